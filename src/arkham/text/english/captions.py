"""Fixed labels, and the caption of a card, a piece or a decision that is shown by itself."""

from collections.abc import Sequence
from typing import Final

from arkham.model.components import Component, Content, GateCard, LocationCard
from arkham.model.state import Decision, DecisionKind, Gate, HeldCard, Monster
from arkham.model.terms import IN_ENCOUNTER, ON_RUMOR, SKILLS
from arkham.text.english.context import Context
from arkham.text.language import Label
from arkham.text.terms import Term

labels: Final[dict[Label, str]] = {
    **{skill: skill.title() for skill in SKILLS},
    "place": "Place",
    "has": "Has",
    "sanity": "sanity",
    "stamina": "stamina",
    "sliders": "Sliders",
    "trophies": "Trophies",
    "first_player": "first player",
    "devoured": "devoured",
    "investigator": "investigator",
    "monster": "monster",
    "gate": "gate",
    "seal": "seal",
    "clue": "clue",
    "activity": "activity",
    "closed": "closed",
    "doom": "Doom",
    "terror": "Terror",
    "gate_sign": "GATE",
    "mythos_activity": "mythos activity",
    "unstable": "unstable: gates open there",
    "street": "In the street",
    "worlds": "Other worlds",
    "area": "area",
    "off_the_streets": "Off the streets",
    "there_now": "There now",
    "nothing_there": "Nothing is there now.",
    "nothing_happened": "Nothing happened.",
    "more_to_see": "details: look NAME, or look all",
    "reveal_by_name": 'Answer "reveal" and a word of its name:',
    "game_over": "The game is over.",
}
_DECISIONS: Final[dict[DecisionKind, str]] = {
    "sliders": "where to set the sliders",
    "upkeep": "what to do in upkeep",
    "movement": "how to move",
    "trade": "what to trade",
    "monster": "how to deal with a monster",
    "combat": "what to do in this round of combat",
    "check": "whether to improve a check",
    "loss": "whether to prevent a loss",
    "encounter": "which encounter to have",
    "gate": "how to close a gate",
    "seal": "whether to seal a location",
    "offer": "whether to take an offer",
    "choice": "between several options",
    "place": "on a place",
    "investigator": "on an investigator",
    "draw": "where to draw from",
    "keep": "which card to keep",
    "buy": "what to buy",
    "discard": "what to discard",
    "spend": "what to spend",
    "dice": "what the dice show",
    "reveal": "what is drawn",
}
_ASIDE: Final = {IN_ENCOUNTER: "in an encounter", ON_RUMOR: "on the rumor"}


def caption(thing: object, content: Content) -> str:
    context = Context(content)
    match thing:
        case Decision(investigator, kind):
            return f"{context.name(investigator)} must decide {_DECISIONS[kind]}."
        case Gate(place, world):
            return f"Gate to {context.the(world)}, {context.at(place)}"
        case Monster(place=place):
            return f"{thing.name}, {_ASIDE.get(place) or context.at(place)}"
        case Component() | HeldCard() | Term():
            return thing.name
        case LocationCard(neighborhood, number):
            return f"{context.name(neighborhood)} card {number}"
        case GateCard(number):
            return f"Gate card {number}"
    raise TypeError(f"There is no picture of {thing!r}.")


def some_names(names: Sequence[str], left_out: int) -> str:
    return ", ".join(names) + f', and {left_out} more, which "look all" lists' * (left_out > 0)
