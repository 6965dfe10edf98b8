"""The pure step: thaw a game, run its agenda to the next real decision, and freeze it."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from arkham.engine.dispatch import ANSWERS, QUESTIONS, RULES
from arkham.engine.draft import Actor, Draft, Interrupted, freeze, thaw
from arkham.engine.reading import read_action, script_lines
from arkham.model.actions import Action, Decision
from arkham.model.arguments import Bot, check_game, checked_bot
from arkham.model.effects import Effect
from arkham.model.errors import IllegalAction
from arkham.model.game import NOBODY, Game

_decision = cache(Decision)


def step(game: Game, action: Action | str) -> Game:
    """The position after an action, given as one of `game.actions` or as its text."""
    if type(game) is not Game:
        check_game(game)
    for option in game.options:
        if option is action:
            break
    else:
        option = read_action(game, action)
    return run(thaw(game), option)


def is_legal(game: Game, action: Action | str) -> bool:
    """Whether `step` would accept this action or text."""
    check_game(game)
    try:
        read_action(game, action)
    except IllegalAction:
        return False
    return True


def play(game: Game, script: str | Iterable[Action | str]) -> Game:
    """The position after many actions: an iterable, or text with one a line and `#` comments."""
    for number, action in script_lines(script):
        try:
            game = step(game, action)
        except IllegalAction as error:
            raise IllegalAction(f"Line {number}: {error}") from None
    return game


def playout(game: Game, bot: Bot) -> Game:
    """The finished game, with the bot making every decision."""
    check_game(game)
    checked_bot(bot)
    while game.outcome is None:
        game = step(game, bot(game))
    return game


def run(draft: Draft, chosen: Action | None = None) -> Game:
    """Run the agenda until a decision or the end. `chosen` answers the task on top."""
    agenda, seated = draft.agenda, draft.investigators
    while agenda:
        task = agenda.pop()
        current, seat, draft.source, draft.number = task
        draft.step, draft.owner = current, seat
        who: Any = seated[draft.first_player if seat == NOBODY else seat]
        # The engine's own ownerless steps only look at him, so they need no copy.
        if type(who) is not Actor and (seat != NOBODY or isinstance(current, Effect)):
            who = draft.actor(who.seat)
        kind = type(current)
        try:
            if chosen is None:
                options = RULES[kind](draft, who, current)
                if not options:
                    continue
                if len(options) > 1:
                    agenda.append(task)
                    decision = _decision(who.sheet.id, QUESTIONS[kind])
                    return freeze(draft, decision, tuple(options))
                chosen = options[0]
            action, chosen = chosen, None
            ANSWERS[kind](draft, who, current, action)
        except Interrupted:
            pass
    return freeze(draft, None, ())
