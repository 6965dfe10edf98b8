"""Why an action is illegal, and what is legal instead."""

from typing import Final

from arkham.model.names import quoted
from arkham.parsing.refusals import Refusal, Rule

_MOST_LISTED: Final = 40
_RULES: Final[dict[Rule, str]] = {
    "not_an_action": "that is neither an action nor its text",
    "ambiguous": "that could be {candidates}",
    "wrong_verb": "that is no answer to the question at hand",
    "wrong_arguments": "that is not among the choices",
    "incomplete": "the action is incomplete",
    "no_step_left": "no step is left to take from {place}",
    "not_adjacent": "that is not an open place one step from {place}",
    "not_on_menu": "the menu runs from 1 to {options}",
    "closed": "{place} is closed",
    "no_open_way": "no open way leads to {place}",
    "upkeep_comes_first": 'movement comes after every upkeep, and "pass" ends this one',
    "question_comes_first": "another question must be answered first",
}
_WRONG_ARGUMENTS: Final = {
    "set": "no slider can reach that value now",
    "fight": "no such monster is to be faced here",
    "evade": "no such monster is to be faced here",
    "attack": "those cards are not a set worth holding in this round",
    "use": "that is not at hand, cannot be paid for, or would change nothing now",
    "trade": "nobody of that name is here with anything left to trade",
    "buy": "that is not on sale at a price within reach",
    "discard": "that is not one of the cards that can go",
}


def refusal_text(refusal: Refusal) -> str:
    wanted, legal = quoted(refusal.wanted), [str(action) for action in refusal.legal]
    if refusal.who is None:
        return f"Nobody can {wanted}: the game is over."
    if len(legal) > _MOST_LISTED:
        legal[_MOST_LISTED:] = [f"and {len(legal) - _MOST_LISTED} more"]
    reason = refusal.reason
    why = _WRONG_ARGUMENTS.get(reason.verb) or _RULES[reason.rule].format(
        place=reason.place and reason.place.name,
        candidates=" or ".join(map(str, reason.candidates)),
        options=len(refusal.legal),
    )
    return f"{refusal.who.name} cannot {wanted}: {why}.\nLegal now: {', '.join(legal)}"
