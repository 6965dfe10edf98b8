"""Why an action is illegal, as data that a language puts into words."""

from typing import Literal, NamedTuple

from arkham.model.components import Place
from arkham.model.errors import IllegalAction
from arkham.model.names import words
from arkham.model.printing import language
from arkham.model.state import Action, Game, Investigator

Rule = Literal[
    "not_an_action",
    "ambiguous",
    "wrong_verb",  # no legal action has it
    "wrong_arguments",
    "incomplete",
    "no_step_left",
    "not_adjacent",
    "not_on_menu",
    "closed",
    "no_open_way",
    "upkeep_comes_first",
    "question_comes_first",
]


class Reason(NamedTuple):
    """The rule that is broken, and whichever details it needs."""

    rule: Rule
    verb: str = ""
    place: Place | None = None
    candidates: tuple[Action, ...] = ()


class Refusal(NamedTuple):
    wanted: object
    who: Investigator | None  # None once the game is over
    reason: Reason
    legal: tuple[Action, ...]


def refusal(game: Game, wanted: object, reason: Reason | None = None) -> IllegalAction:
    """The error to raise. If no reason is given, it is worked out from what was typed."""
    who = game.investigator(game.decision.investigator) if game.decision else None
    reason = reason or (_reason(game, who, str(wanted)[:100]) if who else Reason("wrong_verb"))
    return IllegalAction(language().refusal_text(Refusal(wanted, who, reason, game.options)))


def _reason(game: Game, who: Investigator, text: str) -> Reason:
    verb, *rest = words(text) or [""]
    walks = verb == "move" and game.decision and game.decision.kind == "movement"
    here = game.content.places[who.place]
    if not any(option.verb == verb for option in game.options):
        return Reason("no_step_left", place=here) if walks else Reason("wrong_verb")
    if not rest:
        return Reason("incomplete")
    return Reason("not_adjacent", place=here) if walks else Reason("wrong_arguments", verb)
