"""`Content`: everything that is in the box."""

from collections.abc import Iterable
from pkgutil import resolve_name
from typing import Any, Final, Self, TypeAlias, TypeVar
from weakref import WeakValueDictionary

from attrs import evolve

from arkham.model.components.pieces import (
    AncientOne,
    Card,
    Component,
    GateCard,
    GateMarker,
    HouseRule,
    LocationCard,
    MonsterKind,
    Mythos,
    Place,
    Sheet,
    steps_from,
)
from arkham.model.effects import NOTHING, Effect
from arkham.model.errors import Fault, SetupError
from arkham.model.mappings import Catalog, FrozenMap
from arkham.model.names import quoted

T = TypeVar("T")
Piece: TypeAlias = Component | LocationCard | GateCard | GateMarker
# Every content that is still in use, the oldest first, by `id`.
CONTENTS_IN_USE: "WeakValueDictionary[int, Content]" = WeakValueDictionary()


class _Indexes:
    """The pieces of a content, and the tables in which they are looked up."""

    __slots__ = (
        "__weakref__",
        "_origin",
        "ancient_ones",
        "cards",
        "closing_terror",
        "distances",
        "encounters",
        "gate_cards",
        "gate_markers",
        "house_rules",
        "investigators",
        "location_cards",
        "monsters",
        "mythos",
        "named",
        "pieces",
        "places",
    )

    def __init__(self, pieces: tuple[Piece, ...], origin: str | None) -> None:
        def every(kind: type[T]) -> list[T]:
            return [piece for piece in pieces if isinstance(piece, kind)]

        self.pieces: Final = pieces
        self._origin: Final = origin
        self.investigators: Final[Catalog[Sheet]] = Catalog("investigator", every(Sheet))
        self.monsters: Final[Catalog[MonsterKind]] = Catalog("monster", every(MonsterKind))
        self.ancient_ones: Final[Catalog[AncientOne]] = Catalog("Ancient One", every(AncientOne))
        self.cards: Final[Catalog[Card]] = Catalog("card", every(Card))
        self.mythos: Final[Catalog[Mythos]] = Catalog("mythos card", every(Mythos))
        self.places: Final[Catalog[Place]] = Catalog("place", every(Place))
        self.house_rules: Final = tuple(every(HouseRule))
        self.named: Final[Catalog[Component]] = Catalog("component", every(Component))
        self.gate_markers: Final = FrozenMap((marker.world, marker) for marker in every(GateMarker))
        self.gate_cards: Final = FrozenMap((card.number, card) for card in every(GateCard))
        self.location_cards: Final = FrozenMap(
            ((card.neighborhood, card.number), card) for card in every(LocationCard)
        )
        self.encounters: Final = _encounters_by_entry(every(LocationCard))
        places = every(Place)
        self.closing_terror: Final = tuple(
            (place.id, place.closes_at_terror) for place in places if place.closes_at_terror
        )
        self.distances: Final = FrozenMap(
            (place.id, FrozenMap(steps_from(place.id, places))) for place in places
        )


class Content(_Indexes):
    """The components that a game is played with. Mistakes in them raise `SetupError`.

    Games share their content, and never copy it. Most homebrew starts from `BASE.adding(...)`.

    >>> import arkham as ah
    >>> from arkham import effects as fx
    >>> crowbar = fx.Card("Crowbar", deck="common", price=3, wield=fx.Wield(hands=1, bonus=2))
    >>> ah.BASE.adding(crowbar).cards["crowbar"].price
    3
    """

    __slots__ = ()

    def __init__(self, pieces: Iterable[Piece]) -> None:
        from arkham.model.validation import check_pieces  # which imports the components

        super().__init__(check_pieces(pieces), origin=None)
        CONTENTS_IN_USE[id(self)] = self

    @classmethod
    def _shipped(cls, pieces: Iterable[Piece], origin: str) -> Self:
        """Content that the tests validate in place of every import, and that pickles by name."""
        content = object.__new__(cls)
        _Indexes.__init__(content, tuple(pieces), origin)
        return content

    def encounter(self, entry: str, number: int) -> Effect:
        """What a card says for a location, an inner room or another world."""
        if by_number := self.encounters.get(entry):
            return by_number.get(number, NOTHING)
        card = self.gate_cards.get(number)
        entries = dict(card.entries) if card else {}
        return entries.get(entry) or entries.get("other", NOTHING)

    def adding(self, *pieces: Piece) -> "Content":
        """This content and more. The neighbors of a new place are made to lead back to it."""
        new_places = [piece for piece in pieces if isinstance(piece, Place)]
        return Content(_leading_back(piece, new_places) for piece in (*self.pieces, *pieces))

    def without(self, *names: str) -> "Content":
        """This content, less the named components."""
        ids = {self.named[name].id for name in names}
        return Content(piece for piece in self.pieces if getattr(piece, "id", None) not in ids)

    def replacing(self, *pieces: Piece) -> "Content":
        """This content, with these pieces in place of those with their ids or their numbers."""
        known, new = set(map(piece_id, self.pieces)), {piece_id(piece): piece for piece in pieces}
        for key, piece in new.items():
            if key not in known:
                raise SetupError(Fault("nothing_to_replace", typed=quoted(piece)))
        return Content(new.get(piece_id(piece), piece) for piece in self.pieces)

    def __setattr__(self, name: str, value: object) -> None:
        if hasattr(self, name):
            raise AttributeError(Fault("content_is_frozen"))
        super().__setattr__(name, value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Content) and self.pieces == other.pieces

    def __hash__(self) -> int:
        return len(self.pieces)

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        if self._origin:
            return resolve_name, (self._origin,)
        return _unpickled, (self.pieces,)

    def __repr__(self) -> str:
        return (
            f"<Content: {len(self.investigators)} investigators, {len(self.monsters)} kinds of "
            f"monster, {len(self.cards)} of card, {len(self.ancient_ones)} Ancient Ones>"
        )


def _leading_back(piece: Piece, places: list[Place]) -> Piece:
    if not isinstance(piece, Place):
        return piece
    back = [it.id for it in places if piece.id in it.neighbors and it.id not in piece.neighbors]
    return evolve(piece, neighbors=(*piece.neighbors, *back)) if back else piece


def piece_id(piece: Piece) -> str:
    """What tells a piece from the others. It is part of the save format."""
    match piece:
        case LocationCard():
            return f"{piece.neighborhood} card {piece.number}"
        case GateCard():
            return f"gate card {piece.number}"
        case GateMarker():
            return f"{piece.world} gate marker"
    return getattr(piece, "id", "")


def _unpickled(pieces: tuple[Piece, ...]) -> Content:
    return Content._shipped(pieces, origin="")


def _encounters_by_entry(cards: list[LocationCard]) -> FrozenMap[str, FrozenMap[int, Effect]]:
    table: dict[str, dict[int, Effect]] = {}
    for card in cards:
        for entry, effect in card.entries:
            table.setdefault(entry, {})[card.number] = effect
    return FrozenMap((entry, FrozenMap(effects)) for entry, effects in table.items())
