"""The gate deck: twelve cards of each color, and one that reshuffles the deck."""

from typing import Final

from arkham.content.gate_cards import blue, green, red, yellow
from arkham.content.shared_effects import EncountersByPlace
from arkham.effects import *
from arkham.model.terms import Color

_BY_COLOR: Final[dict[Color, dict[int, EncountersByPlace]]] = {
    "blue": blue.CARDS,
    "green": green.CARDS,
    "red": red.CARDS,
    "yellow": yellow.CARDS,
}

GATE_CARDS: Final = (
    *(
        GateCard(number, color, entries)
        for color, cards in _BY_COLOR.items()
        for number, entries in cards.items()
    ),
    GateCard(49, None),
)
