"""Effects, conditions and abilities that several decks or boxes share."""

from collections.abc import Iterable, Mapping
from typing import Final, TypeAlias, TypedDict

from attrs import evolve

from arkham.effects import *
from arkham.model.components import Component
from arkham.model.components.content import Piece
from arkham.model.effects import Effects
from arkham.model.state import Game as Game
from arkham.model.state import Investigator as Investigator
from arkham.model.terms import SKILLS as SKILLS
from arkham.model.terms import Color, Symbol

# What one location card or gate card holds.
EncountersByPlace: TypeAlias = dict[str, Effects]
CardsByStreet: TypeAlias = dict[str, dict[int, EncountersByPlace]]
CardsByColor: TypeAlias = dict[Color, dict[int, EncountersByPlace]]

BLESSED: Final = Take("blessing")
CURSED: Final = Take("curse")

IN_ARKHAM: Final = At("arkham")
BEFORE_FINAL_BATTLE: Final = Not(InFinalBattle())

DISCARDED_ON_AWAKENING: Final = Trigger("awakening", DiscardIt())


def read_tome(*, movement: int, lore: int, ok: Effects) -> Use:
    """A tome's ability: spend movement points on a lore check with the modifier `lore`."""
    return Use("movement", Check("lore", lore, ok=ok), cost=Cost(movement=movement))


class Arrows(TypedDict):
    white: tuple[Symbol, ...]
    black: tuple[Symbol, ...]


WHITE_HEXAGON: Final = Arrows(white=("hexagon",), black=("slash", "star", "triangle"))
BLACK_HEXAGON: Final = Arrows(white=("slash", "star", "triangle"), black=("hexagon",))
WHITE_CRESCENT: Final = Arrows(white=("crescent",), black=("plus",))
BLACK_CRESCENT: Final = Arrows(white=("plus",), black=("crescent",))
WHITE_CIRCLE: Final = Arrows(white=("circle",), black=("diamond", "square"))
BLACK_CIRCLE: Final = Arrows(white=("diamond", "square"), black=("circle",))
WHITE_FOUR: Final = Arrows(
    white=("crescent", "diamond", "hexagon", "square"),
    black=("circle", "plus", "slash", "star", "triangle"),
)
BLACK_FOUR: Final = Arrows(white=WHITE_FOUR["black"], black=WHITE_FOUR["white"])


def one_of(options: Mapping[str, Effects]) -> Effect:
    """A choice between these effects, each under its name, or nothing if there is none."""
    return Choose([Labeled(*it) for it in options.items()]) if options else NOTHING


def giving_up(card: str, then: Effects = NOTHING) -> Pay:
    """The investigator discards one of their cards by choice, even a safe one, to get `then`."""
    return Pay(Cost(discard=card), then, must=True)


def with_french(pieces: Iterable[Piece], names: Mapping[str, Translation]) -> list[Piece]:
    """The pieces, each with its French name if `names` has one for its English name."""
    return [
        evolve(it, translations={"fr": names[it.name]})
        if isinstance(it, Component) and it.name in names
        else it
        for it in pieces
    ]


def location_cards(decks: CardsByStreet) -> list[LocationCard]:
    return [LocationCard(street, *card) for street, deck in decks.items() for card in deck.items()]


def gate_cards(colors: CardsByColor, kept_as: Mapping[int, str] | None = None) -> list[GateCard]:
    return [
        GateCard(number, color, entries, kept_as=(kept_as or {}).get(number, ""))
        for color, cards in colors.items()
        for number, entries in cards.items()
    ]
