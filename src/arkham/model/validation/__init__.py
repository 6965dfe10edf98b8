"""Finding the mistakes in homebrew content when it is built, and not in the middle of a game."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from typing import Final, get_args

import attrs

from arkham.model import effects as e
from arkham.model import terms
from arkham.model.components import (
    AncientOne,
    Card,
    Component,
    GateCard,
    GateMarker,
    HouseRule,
    LocationCard,
    MonsterKind,
    Mythos,
    Piece,
    Place,
    Sheet,
)
from arkham.model.effects.base import IdOf
from arkham.model.errors import Fault, SetupError, WrongType
from arkham.model.names import nearest, quoted, to_id
from arkham.model.terms import (
    JAIL,
    LOST,
    OUTSKIRTS,
    SKY,
    CardGroup,
    CheckKind,
    Color,
    Holding,
    MonsterAbility,
    Region,
)
from arkham.model.validation.fields import check_types, declared_limits, value_mistakes
from arkham.model.validation.misplaced_effects import timing_mistakes

DESTINATIONS: Final = ("street", "any_place", "any_location", "next_gate")
NEARNESS: Final = ("anywhere", "here")
OTHER_WORLD: Final = "other"


class Ids:
    """The ids in a box, by the kind of thing that they name."""

    def __init__(self, pieces: Sequence[object]) -> None:
        self.places = {piece.id: piece for piece in pieces if isinstance(piece, Place)}
        streets, locations, worlds = (
            [place.id for place in self.places.values() if place.kind == kind]
            for kind in ("street", "location", "world")
        )
        cards = [piece.id for piece in pieces if isinstance(piece, Card)]
        monsters = [piece.id for piece in pieces if isinstance(piece, MonsterKind)]
        town = [*streets, *locations]
        groups, abilities = get_args(CardGroup), get_args(MonsterAbility)
        regions = get_args(Region)
        self.of: dict[str, Collection[str]] = {
            IdOf.CARD: cards,
            IdOf.CARD_OR_GROUP: [*cards, *groups],
            IdOf.POSSESSION: [*get_args(Holding), *cards, *groups],
            IdOf.MONSTER: monsters,
            IdOf.MONSTER_OR_ABILITY: [*monsters, *abilities],
            IdOf.FOE: [*monsters, *abilities, *worlds],
            IdOf.MYTHOS: [piece.id for piece in pieces if isinstance(piece, Mythos)],
            IdOf.CHECK: [*get_args(CheckKind), "closing"],
            IdOf.STREET: streets,
            IdOf.LOCATION: locations,
            IdOf.TOWN_PLACE: town,
            IdOf.WORLD: worlds,
            IdOf.DESTINATION: [*town, *worlds, *DESTINATIONS],
            IdOf.PLACE_TO_CHOOSE_FROM: [*town, *worlds, JAIL, LOST, *NEARNESS],
            IdOf.INVESTIGATOR_REGION: [*town, *worlds, JAIL, LOST, *regions],
            IdOf.MONSTER_REGION: [
                *town,
                *(SKY, OUTSKIRTS),
                *(region for region in regions if region != "other_worlds"),
            ],
        }

    def entries(self, street: str) -> list[str]:
        """What a location card of this neighborhood can have an encounter for."""
        here = [p for p in self.places.values() if p.street == street and p.kind == "location"]
        return [*(p.id for p in here), *(p.inner_room[1] for p in here if p.inner_room)]


@cache
def _id_fields(kind: type) -> list[tuple[str, IdOf, object]]:
    fields = attrs.fields_dict(kind)
    return [(name, what, fields[name].default) for name, what in declared_limits(kind, IdOf)]


def reference_mistakes(node: object, ids: Ids) -> Iterator[Fault]:
    kind: type = type(node)
    for name, what, default in _id_fields(kind):
        if (value := getattr(node, name)) != default:
            for id in e.as_names(value):
                yield from _unknown(id, what, ids.of[what], f"{kind.__name__}.{name}")
    match node:
        case LocationCard(neighborhood=street):
            for entry, _ in node.entries:
                yield from _unknown(
                    entry, Fault("location_of", street=street), ids.entries(street), "entries"
                )
        case GateCard():
            yield from _gate_card(node, ids)
        case Place():
            yield from _place(node, ids)


def _unknown(id: str, what: str | Fault, known: Collection[str], where: str) -> Iterator[Fault]:
    if id not in known:
        yield Fault(
            "unknown_id", typed=quoted(id), where=where, what=what, names=nearest(id, known)
        )


def _gate_card(card: GateCard, ids: Ids) -> Iterator[Fault]:
    for world, _ in card.entries:
        yield from _unknown(world, "other world", [*ids.of[IdOf.WORLD], OTHER_WORLD], "entries")
        if world != OTHER_WORLD and card.color not in ids.places[world].colors:
            yield Fault("color_never_resolved", color=card.color, world=world)


def _place(place: Place, ids: Ids) -> Iterator[Fault]:
    if place.kind in ("street", "location") and not (place.street and place.neighbors):
        yield Fault("place_off_the_map", kind=place.kind)
    for neighbor in place.neighbors:
        if place.id not in ids.places[neighbor].neighbors:
            yield Fault("one_way_street", neighbor=neighbor)
    if place.kind == "world":
        for color in place.colors:
            yield from _unknown(color, "color of gate card", get_args(Color), "Place.colors")
    if place.inner_room:
        yield from _unknown(place.inner_room[0], "card", ids.of[IdOf.CARD], "Place.inner_room")


# Words that can stand where an id does.
_RESERVED: Final = frozenset(
    {
        *get_args(terms.Region),
        *get_args(terms.CardGroup),
        *get_args(terms.Holding),
        *get_args(terms.MonsterAbility),
        *terms.DECKS,
        *DESTINATIONS,
        *NEARNESS,
        OTHER_WORLD,
        terms.IN_ENCOUNTER,
        terms.ON_RUMOR,
        *("cup", "box", "trophy", "movement", "points"),
    }
)
_RULE_PLACES: Final = {
    **dict.fromkeys((terms.SKY, terms.OUTSKIRTS, terms.LOST, terms.JAIL), "area"),
    **dict.fromkeys((terms.POLICE_STATION, terms.ASYLUM, terms.HOSPITAL), "location"),
}
_NEEDED: Final = {
    Sheet: "investigator",
    AncientOne: "Ancient One",
    MonsterKind: "monster",
    GateMarker: "gate marker",
}


def identity_mistakes(piece: Piece, seen: set[object]) -> Iterator[Fault]:
    """The mistakes in what tells a piece from the others. `seen` gathers that for each piece."""
    key: object
    match piece:
        case Component(id=id):
            key, what = id, Fault("the_id", typed=quoted(id))
            if not id or id != to_id(id):
                yield Fault("not_snake_case", what=what, example=to_id(id) or "my_card")
            if id in _RESERVED:
                yield Fault("reserved_id", what=what)
        case LocationCard():
            key, what = (LocationCard, piece.neighborhood, piece.number), Fault("this_number")
        case GateCard():
            key, what = (GateCard, piece.number), Fault("this_number")
        case GateMarker():
            key, what = (GateMarker, piece.world), Fault("this_world")
    if key in seen:
        yield Fault("used_twice", what=what)
    seen.add(key)


def gaps(pieces: Sequence[Piece], ids: Ids) -> Iterator[Fault]:
    for id, kind in _RULE_PLACES.items():
        if id not in ids.places or ids.places[id].kind != kind:
            yield Fault("place_needed", kind=kind, typed=quoted(id))
    for needed, name in _NEEDED.items():
        if not any(isinstance(piece, needed) for piece in pieces):
            yield Fault("kind_needed", name=name)
    if not any(isinstance(p, Mythos) and p.gate and p.kind != "rumor" for p in pieces):
        yield Fault("no_first_mythos")
    yield from _places_without_encounters(pieces, ids)


def _places_without_encounters(pieces: Sequence[Piece], ids: Ids) -> Iterator[Fault]:
    gate_entries = {
        (card.color, entry)
        for card in pieces
        if isinstance(card, GateCard)
        for entry, _ in card.entries
    }
    for world in ids.of["other world"]:
        wanted = {(c, entry) for c in ids.places[world].colors for entry in (world, OTHER_WORLD)}
        if not wanted & gate_entries:
            yield Fault("world_without_encounter", typed=quoted(world))
    entries = {e for card in pieces if isinstance(card, LocationCard) for e, _ in card.entries}
    for street in ids.of["street"]:
        for entry in ids.entries(street):
            if entry not in entries:
                yield Fault("location_without_encounter", typed=quoted(entry))


_KINDS = (
    Sheet,
    Card,
    MonsterKind,
    AncientOne,
    Mythos,
    Place,
    LocationCard,
    GateCard,
    GateMarker,
    HouseRule,
)


def check_pieces(pieces: Iterable[Piece]) -> tuple[Piece, ...]:
    """The pieces, or a `SetupError` that names the first mistake and the piece that has it."""
    if not isinstance(pieces, Iterable):
        raise SetupError(Fault("not_pieces", typed=quoted(pieces)))
    box = tuple(pieces)
    # Each pass relies on those before it: no id is looked up until it is known to be a string.
    nodes = [_typed_nodes(piece) for piece in box]
    seen: set[object] = set()
    for piece in box:
        _refuse(_label(piece), identity_mistakes(piece, seen))
    ids = Ids(box)
    _refuse(Fault("unplayable"), gaps(box, ids))
    for piece, inside in zip(box, nodes, strict=True):
        label = _label(piece)
        for node in inside:
            _refuse(label, value_mistakes(node))
            _refuse(label, reference_mistakes(node, ids))
        _refuse(label, timing_mistakes(piece))
    return box


def _typed_nodes(piece: Piece) -> list[object]:
    if type(piece) not in _KINDS:
        kinds = tuple(kind.__name__ for kind in _KINDS)
        raise SetupError(Fault("not_a_piece", typed=quoted(piece), kinds=kinds))
    try:
        return check_types(piece)
    except WrongType as error:
        mistake = error.fault
    except RecursionError:
        mistake = Fault("nested_too_deeply")
    raise SetupError(Fault("mistake_in", label=_label(piece), mistake=mistake))


def _label(piece: Piece) -> Fault:
    """The piece's class and what tells it from the others, as an error about it begins."""
    name: object
    match piece:
        case LocationCard():
            name = f"{piece.neighborhood} {piece.number}"
        case GateCard():
            name = piece.number
        case _:
            name = quoted(piece.world if isinstance(piece, GateMarker) else piece.name)
    return Fault("piece_label", kind=type(piece).__name__, name=name)


def _refuse(label: Fault, mistakes: Iterator[Fault]) -> None:
    for mistake in mistakes:
        raise SetupError(Fault("mistake_in", label=label, mistake=mistake))
