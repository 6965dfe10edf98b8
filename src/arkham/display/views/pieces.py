"""A card, a marker or a decision by itself."""

from typing import Final

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from arkham.display.descriptions import describe
from arkham.display.words import Words
from arkham.model.components.kinds import Component, GateCard, LocationCard
from arkham.model.state.actions import Decision, DecisionKind
from arkham.model.state.pieces import Gate, HeldCard, Monster
from arkham.model.terms import IN_ENCOUNTER, ON_RUMOR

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
}
_ASIDE: Final = {IN_ENCOUNTER: "in an encounter", ON_RUMOR: "on the rumor"}


def decision(asked: Decision, words: Words) -> Text:
    return Text(f"{words.name(asked.investigator)} must decide {_DECISIONS[asked.kind]}.")


def piece(thing: object, words: Words) -> RenderableType:
    """Its name, and under that what it does."""
    match thing:
        case Gate(place, world, modifier, symbol):
            text = (
                f"Closing it takes a Lore or Fight {modifier:+} check. Its symbol is the {symbol}."
            )
            return _titled(f"Gate to {words.the(world)}, {words.at(place)}", text)
        case Monster(kind, place):
            title = f"{kind.name}, {_ASIDE.get(place) or words.at(place)}"
        case Component() | HeldCard():
            title = thing.name
        case LocationCard(neighborhood, number):
            title = f"{words.name(neighborhood)} card {number}"
        case GateCard(number):
            title = f"Gate card {number}"
        case _:
            raise TypeError(f"There is no picture of {thing!r}.")
    return _titled(title, describe(thing, words.content))


def _titled(title: str, text: str) -> RenderableType:
    return Group(Text(title, "bold"), Padding(Text(text), (0, 0, 0, 2)))
