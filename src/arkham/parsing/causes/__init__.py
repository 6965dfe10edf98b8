"""Finding out why a typed action is illegal.

Each verb has a function that yields the causes that it has checked, the most telling first. Only
the first is taken. If there is none, the refusal gives a general one.
"""

from collections.abc import Callable
from typing import Final

from arkham.engine.queries import chance_request, question
from arkham.model.names import words
from arkham.model.state import DiceRequest, DrawRequest, Game
from arkham.parsing.causes import cards, chance, clues_and_gates, combat, movement, sliders, trades
from arkham.parsing.causes.attempt import Attempt, Causes
from arkham.parsing.causes.spelling import respelled
from arkham.parsing.matching import LONGEST_ACTION, actions_meant
from arkham.parsing.refusals import MISSPELLINGS, Reason
from arkham.parsing.script_lines import parts_of
from arkham.parsing.vocabulary import VERBS, after_fillers, without_list_number

_CAUSES: Final[dict[str, Callable[[Attempt], Causes]]] = {
    "set": sliders.why_not_set,
    "move": movement.why_not_move,
    "fight": combat.why_not_meet,
    "evade": combat.why_not_meet,
    "flee": combat.why_not_flee,
    "attack": combat.why_not_attack,
    "spend": clues_and_gates.why_not_spend,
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


def cause_of(game: Game, text: str) -> Reason:
    """Why a text means no legal action, with the nearest text that does, if there is one."""
    if game.decision is None:
        return Reason("wrong_verb")
    text = without_list_number(text[:LONGEST_ACTION])
    if len(parts := parts_of(text)) > 1 and not VERBS.isdisjoint(words(parts[1])[:1]):
        return Reason("several_actions")
    verb, *rest = words(text) or [""]
    step, who, _, _ = question(game)
    reason = next(_causes(Attempt(game, who, step, verb, after_fillers(rest))))
    if reason.rule in MISSPELLINGS:
        return reason._replace(nearest=reason.nearest or respelled(game, verb, rest))
    return reason if len(actions_meant(game, reason.nearest)) == 1 else reason._replace(nearest="")


def _causes(it: Attempt) -> Causes:
    if request := chance_request(it.game):  # the position is in the middle of an action
        if it.verb in VERBS and not it.offered:
            yield Reason("question_comes_first")
        if isinstance(request, DiceRequest) and (it.offered or it.verb.isdecimal()):
            yield from chance.why_not_roll(it, request)
        if isinstance(request, DrawRequest) and it.offered and it.rest:
            yield from chance.why_not_reveal(it, request)
    if it.verb and it.verb not in VERBS:
        yield Reason("unknown_verb", word=it.verb)
    if it.offered and not any(option.args for option in it.offered) and it.verb != "attack":
        yield Reason("extra_words", word=it.verb, nearest=it.verb)
    begun = [option for option in it.offered if it.is_start_of(option)]
    if begun:
        yield Reason("incomplete", nearest=str(begun[0]) if len(begun) == 1 else "")
    if it.verb in _CAUSES:
        yield from _CAUSES[it.verb](it)
    yield Reason("wrong_arguments" if it.offered else "wrong_verb")
