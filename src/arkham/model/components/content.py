"""`Content`: everything that is in the box."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Final, Self, TypeAlias, TypeVar
from weakref import WeakValueDictionary, finalize

from attrs import evolve, field, frozen

from arkham.model.components.abilities import Ability
from arkham.model.components.pieces import (
    AncientOne,
    Card,
    CardDeck,
    Component,
    EncounterDeck,
    GateCard,
    GateMarker,
    Herald,
    HouseRule,
    LocationCard,
    MonsterKind,
    Mythos,
    Place,
    Sheet,
    TokenTrack,
    steps_from,
)
from arkham.model.effects import NOTHING, Custom, Effect, parts
from arkham.model.errors import Fault, SetupError
from arkham.model.mappings import Catalog, FrozenMap
from arkham.model.names import quoted
from arkham.model.values import as_pairs, as_tuple

T = TypeVar("T")
Piece: TypeAlias = Component | LocationCard | GateCard | GateMarker | Custom
# Every content that is still in use, the oldest first, by `id`.
CONTENTS_IN_USE: "WeakValueDictionary[int, Content]" = WeakValueDictionary()


def _as_pieces(pieces: Iterable[Piece]) -> tuple[Piece, ...]:
    return as_tuple(pieces, "pieces")


def _as_copies(
    copies: Mapping[str, int] | Iterable[tuple[str, int]],
) -> tuple[tuple[str, int], ...]:
    return as_pairs(copies, "counts by id")


@frozen(repr=False)
class Pack(Component):
    """Pieces that are added to a box together, and shared under one name. See `arkham.box`.

    A pack can also put pieces in the place of those with their ids (`replacing`), and add copies
    of cards and monsters that are there already (`more`, a count by id).
    """

    pieces: tuple[Piece, ...] = field(converter=_as_pieces)
    replacing: tuple[Piece, ...] = field(default=(), converter=_as_pieces, kw_only=True)
    more: tuple[tuple[str, int], ...] = field(default=(), converter=_as_copies, kw_only=True)


class _Indexes:
    """The pieces of a content, and the tables in which they are looked up."""

    __slots__ = (
        "__weakref__",
        "_get_again",
        "ability_keys",
        "ancient_ones",
        "card_decks",
        "cards",
        "closing_terror",
        "distances",
        "encounters",
        "gate_cards",
        "gate_markers",
        "heralds",
        "house_rules",
        "investigators",
        "location_cards",
        "monsters",
        "mythos",
        "named",
        "packs",
        "pieces",
        "places",
        "token_tracks",
    )

    def __init__(
        self,
        pieces: tuple[Piece, ...],
        packs: tuple[Pack, ...],
        get_again: Callable[[], Any] | None,
    ) -> None:
        def every(kind: type[T]) -> list[T]:
            return [piece for piece in pieces if isinstance(piece, kind)]

        self.pieces: Final = pieces
        self._get_again: Final = get_again
        self.packs: Final = packs  # whose pieces are among these
        self.heralds: Final[Catalog[Herald]] = Catalog("herald", every(Herald))
        self.token_tracks: Final[Catalog[TokenTrack]] = Catalog("track", every(TokenTrack))
        self.card_decks: Final[Catalog[CardDeck]] = Catalog("deck", every(CardDeck))
        # Nothing listens for a moment that is not among these, so the engine need not look.
        self.ability_keys: Final = frozenset(
            key
            for piece in pieces
            for ability in (*getattr(piece, "abilities", ()), *getattr(piece, "laid", ()))
            if isinstance(ability, Ability)
            for key in ability.keys
        )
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
        self.encounters: Final = _encounters_by_entry(every(LocationCard), every(EncounterDeck))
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
        super().__init__(checked(pieces), (), None)
        CONTENTS_IN_USE[id(self)] = self

    @classmethod
    def _unchecked(
        cls,
        pieces: Iterable[Piece],
        packs: tuple[Pack, ...],
        get_again: Callable[[], "Content"] | None = None,
    ) -> Self:
        """Content that is known to be sound. If it has `get_again`, it is pickled as that call."""
        content = object.__new__(cls)
        _Indexes.__init__(content, tuple(pieces), packs, get_again)
        CONTENTS_IN_USE[id(content)] = content
        return content

    def encounter(self, entry: str, number: int) -> Effect:
        """What a card says for a location, an inner room, a deck of encounters or another world."""
        if by_number := self.encounters.get(entry):
            return by_number.get(number, NOTHING)
        card = self.gate_cards.get(number)
        entries = dict(card.entries) if card else {}
        return entries.get(entry) or entries.get("other", NOTHING)

    def card_numbers(self, deck: str) -> list[int]:
        """The numbers of the cards in a neighborhood's deck, or in an `EncounterDeck`."""
        of_street = [number for street, number in self.location_cards if street == deck]
        return of_street or list(self.encounters.get(deck, ()))

    def adding(self, *pieces: Piece) -> "Content":
        """This content and more. The neighbors of a new place are made to lead back to it."""
        return Content._unchecked(checked(_added(self.pieces, pieces)), self.packs)

    def without(self, *names: str) -> "Content":
        """This content, less the named components."""
        ids = {self.named[name].id for name in names}
        kept = (piece for piece in self.pieces if getattr(piece, "id", None) not in ids)
        return Content._unchecked(checked(kept), self.packs)

    def replacing(self, *pieces: Piece) -> "Content":
        """This content, with these pieces in place of those with their ids or their numbers."""
        return Content._unchecked(checked(_replaced(self.pieces, pieces)), self.packs)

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
        if self._get_again:
            return self._get_again, ()
        return Content._unchecked, (self.pieces, self.packs)

    def __repr__(self) -> str:
        return (
            f"<Content: {len(self.investigators)} investigators, {len(self.monsters)} kinds of "
            f"monster, {len(self.cards)} of card, {len(self.ancient_ones)} Ancient Ones>"
        )


def checked(pieces: Iterable[Piece]) -> tuple[Piece, ...]:
    """The pieces, if they make a box that can be played. Otherwise `SetupError` is raised."""
    from arkham.model.validation import check_pieces  # which imports the components

    return check_pieces(pieces)


def with_packs(pieces: tuple[Piece, ...], packs: Iterable[Pack]) -> tuple[Piece, ...]:
    """The pieces as these packs leave them, still to be checked. A pack may need a later one."""
    for pack in packs:
        pieces = _replaced(_added(pieces, pack.pieces), pack.replacing)
        counted = Catalog(
            "card or monster", (p for p in pieces if isinstance(p, Card | MonsterKind))
        )
        copies: list[Any] = [(counted[name], more) for name, more in pack.more]
        larger = [evolve(piece, count=piece.count + more) for piece, more in copies if piece.count]
        pieces = _replaced(pieces, larger)
    return pieces


def _added(pieces: tuple[Piece, ...], new: tuple[Piece, ...]) -> tuple[Piece, ...]:
    new_places = [piece for piece in new if isinstance(piece, Place)]
    return tuple(_leading_back(piece, new_places) for piece in (*pieces, *new))


def _replaced(pieces: tuple[Piece, ...], others: Iterable[Piece]) -> tuple[Piece, ...]:
    known, new = set(map(piece_id, pieces)), {piece_id(piece): piece for piece in others}
    for key, piece in new.items():
        if key not in known:
            raise SetupError(Fault("nothing_to_replace", typed=quoted(piece)))
    return tuple(new.get(piece_id(piece), piece) for piece in pieces)


def customs_of(content: Content) -> Mapping[str, tuple[Custom, Piece]]:
    """Each effect and condition in Python by its name, with the first piece that has it."""
    if id(content) not in _CUSTOMS:
        found: dict[str, tuple[Custom, Piece]] = {}
        for piece in content.pieces:
            for part in parts(piece):
                if isinstance(part, Custom):
                    found.setdefault(part.name, (part, piece))
        _CUSTOMS[id(content)] = found
        finalize(content, _CUSTOMS.pop, id(content))
    return _CUSTOMS[id(content)]


# By the `id` of a content, since two that are equal can have different functions of one name.
_CUSTOMS: Final[dict[int, Mapping[str, tuple[Custom, Piece]]]] = {}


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
        case Custom():
            return f"function {piece.name}"
    return getattr(piece, "id", "")


def _encounters_by_entry(
    cards: list[LocationCard], decks: list[EncounterDeck]
) -> FrozenMap[str, FrozenMap[int, Effect]]:
    table = {deck.id: dict(enumerate(deck.encounters, 1)) for deck in decks}
    for card in cards:
        for entry, effect in card.entries:
            table.setdefault(entry, {})[card.number] = effect
    return FrozenMap((entry, FrozenMap(effects)) for entry, effects in table.items())
