"""Finding out why an action is illegal.

Each verb has a function that yields the causes that it has checked, the most telling first. Only
the first is taken. If there is none, the refusal gives a general one.
"""

from collections.abc import Callable
from typing import Final

from arkham.commands.causes import cards, chance, clues_and_gates, combat, movement, sliders, trades
from arkham.commands.causes.attempt import Attempt, Causes
from arkham.commands.reasons import Reason
from arkham.engine.queries import chance_request, question
from arkham.model.state import DiceRequest, Game

_CAUSES: Final[dict[str, Callable[[Attempt], Causes]]] = {
    "set": sliders.why_not_set,
    "move": movement.why_not_move,
    "fight": combat.why_not_meet,
    "evade": combat.why_not_meet,
    "flee": combat.why_not_flee,
    "attack": combat.why_not_attack,
    "spend": clues_and_gates.why_not_spend,
    "reroll": clues_and_gates.why_not_reroll,
    "close": clues_and_gates.why_not_close,
    "seal": clues_and_gates.why_not_seal,
    "use": cards.why_not_use,
    "discard": cards.why_not_part_with,
    "sell": cards.why_not_part_with,
    "buy": trades.why_not_buy,
    "pay": trades.why_not_pay,
    "trade": trades.why_not_trade,
    "give": trades.why_not_hand_over,
    "take": trades.why_not_hand_over,
}


def cause_of(game: Game, verb: str, args: tuple[str, ...] = ()) -> Reason:
    """Why an action is illegal. Its arguments are ids, keywords and numbers."""
    if game.decision is None:
        return Reason("wrong_verb")
    step, who, _, _ = question(game)
    return next(_causes(Attempt(game, who, step, verb, args)))


def _causes(attempt: Attempt) -> Causes:
    verb, args, offered = attempt.verb, attempt.args, attempt.offered
    if request := chance_request(attempt.game):  # the position is in the middle of an action
        if not offered:
            yield Reason("question_comes_first")
        elif isinstance(request, DiceRequest):
            yield from chance.why_not_roll(attempt, request)
        elif args:
            yield from chance.why_not_reveal(attempt, request)
    begun = [option for option in offered if option.args[: len(args)] == args]
    if begun and not (args and verb == "attack"):
        yield Reason("incomplete", nearest=str(begun[0]) if len(begun) == 1 else "")
    if verb in _CAUSES:
        yield from _CAUSES[verb](attempt)
    yield Reason("wrong_arguments" if offered else "wrong_verb")
