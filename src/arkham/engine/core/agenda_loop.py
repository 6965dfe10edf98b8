"""The one loop that runs the agenda: thaw a game, run to the next decision, and freeze it."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from arkham.engine.board.tracks import LIMITS, follow_moving_numbers
from arkham.engine.core.dispatch import ANSWERS, QUESTIONS, RULES, Rule
from arkham.engine.core.draft import Actor, Draft, Interrupted, checkpoint, freeze, thaw
from arkham.engine.core.manual_chance import OutcomeNeeded, ask_for_outcome
from arkham.engine.core.pausing import PauseAt, PauseWatch
from arkham.model.components import MOVING_MAXIMUM
from arkham.model.effects import NOTHING, Choose, Effect, Step
from arkham.model.errors import Fault, SetupError
from arkham.model.state import NOBODY, PASS, Action, Decision, Game
from arkham.model.state.tasks import Pause

_MOST_TASKS = 50_000  # far more than a whole game takes
_FIRST_BLAMED = 49_000  # if the step does not end, the sources of the tasks from here are named
# With any of these in the content, a number can change although no rule has touched it.
_MOVING_NUMBERS = frozenset({MOVING_MAXIMUM, *LIMITS})
_decision = cache(Decision)
GO_ON = Choose((NOTHING,))  # a choice whose one option lets the task below it run


def take_action(
    game: Game, chosen: Action, pause_at: PauseAt | None = None, after_skipped: int = 0
) -> Game:
    """The position after one of the game's own actions, at the next decision or at `pause_at`.

    The pause does not come before `after_skipped` questions have been skipped.
    """
    watch = None if pause_at is None else PauseWatch(game, pause_at, after_skipped)
    return run(thaw(game), chosen, RULES, watch)


def ask_as_it_stands(game: Game) -> Game:
    """The same position with its decision worked out, even if only one answer is left.

    A check or a loss can always be passed. Any other task with no answer waits under `GO_ON`.
    """
    if not game.agenda:
        return game
    trial = thaw(game)
    step, seat, trial.source, trial.number = trial.agenda.pop()
    trial.step, trial.owner = step, seat
    who = trial.actor(trial.first_player if seat == NOBODY else seat)
    try:
        options = RULES[type(step)](trial, who, step)
    except OutcomeNeeded as needed:
        if game.chance == "manual":
            return ask_for_outcome(thaw(game), trial, None, needed.request)
        options = None
    except Interrupted:
        options = None
    draft = thaw(game)
    if not options and QUESTIONS.get(type(step)) in ("check", "loss"):
        options = [PASS]
    elif not options:
        step = GO_ON
        draft.agenda.append((step, seat, "", 0))
        options = RULES[Choose](trial, who, step) or ()
    return freeze(draft, _decision(who.sheet.id, QUESTIONS[type(step)]), tuple(options))


def run(
    draft: Draft,
    chosen: Action | None = None,
    rules: Mapping[type[Step], Rule[Any]] = RULES,
    watch: PauseWatch | None = None,
) -> Game:
    """Run the agenda until a decision, a pause or the end. `chosen` answers the task on top."""
    agenda, seated = draft.agenda, draft.investigators
    # The odds bring rules of their own, and follow every outcome themselves.
    asks_players = draft.chance == "manual" and rules is RULES
    has_moving_numbers = not draft.content.ability_keys.isdisjoint(_MOVING_NUMBERS)
    is_followed = bool(has_moving_numbers or watch or asks_players)  # from one task to the next
    blamed: dict[str, None] = {}
    for count in range(_MOST_TASKS):
        if not agenda:
            return freeze(draft, None, ())
        if is_followed or count > _FIRST_BLAMED:
            if has_moving_numbers and chosen is None:
                follow_moving_numbers(draft)
            if count > _FIRST_BLAMED:
                blamed[agenda[-1][2]] = None
            if watch and chosen is None:
                watch.pause_if_due(draft)
            if asks_players:
                before, action = checkpoint(draft), chosen
        current, seat, draft.source, draft.number = task = agenda.pop()
        draft.step, draft.owner = current, seat
        who: Any = seated[draft.first_player if seat == NOBODY else seat]
        # The engine's own ownerless steps only read the first player, and need no copy.
        if type(who) is not Actor and (seat != NOBODY or isinstance(current, Effect)):
            who = draft.actor(who.seat)
        try:
            if chosen is None:
                options = rules[type(current)](draft, who, current)
                if not options:
                    continue
                if len(options) > 1 or type(current) is Pause:
                    agenda.append(task)
                    decision = _decision(who.sheet.id, QUESTIONS[type(current)])
                    return freeze(draft, decision, tuple(options))
                chosen = options[0]
                draft.skipped += ((who.seat, chosen),)
            ANSWERS[type(current)](draft, who, current, chosen)
        except Interrupted:
            draft.given = None
        except OutcomeNeeded as needed:
            if not asks_players:
                raise
            return ask_for_outcome(before, draft, action, needed.request)
        chosen = None
    pieces = [draft.content.named[id] for id in blamed if id in draft.content.named]
    raise SetupError(Fault("endless_effects", pieces=pieces, steps=_MOST_TASKS))
