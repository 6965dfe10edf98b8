"""The box as a whole: every piece is told apart, none is missing, and every id names one."""

from collections.abc import Collection, Iterator, Sequence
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
    LocationCard,
    MonsterKind,
    Mythos,
    Piece,
    Place,
    Sheet,
)
from arkham.model.effects.base import IdOf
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
from arkham.model.validation.field_types import declared_limits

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


def reference_mistakes(node: object, ids: Ids) -> Iterator[str]:
    kind: type = type(node)
    for name, what, default in _id_fields(kind):
        if (value := getattr(node, name)) != default:
            for id in e.as_names(value):
                yield from _unknown(id, what, ids.of[what], f"{kind.__name__}.{name}")
    match node:
        case LocationCard(neighborhood=street):
            for entry, _ in node.entries:
                yield from _unknown(entry, f"location of {street}", ids.entries(street), "entries")
        case GateCard():
            yield from _gate_card(node, ids)
        case Place():
            yield from _place(node, ids)


def _unknown(id: str, what: str, known: Collection[str], where: str) -> Iterator[str]:
    if id not in known:
        yield f"{quoted(id)} in {where} is no {what}. Nearest: {nearest(id, known)}"


def _gate_card(card: GateCard, ids: Ids) -> Iterator[str]:
    for world, _ in card.entries:
        yield from _unknown(world, "other world", [*ids.of[IdOf.WORLD], OTHER_WORLD], "entries")
        if world != OTHER_WORLD and card.color not in ids.places[world].colors:
            yield f"no {card.color} card is ever resolved in {world}"


def _place(place: Place, ids: Ids) -> Iterator[str]:
    if place.kind in ("street", "location") and not (place.street and place.neighbors):
        yield f"a {place.kind} needs its street and its neighbors"
    for neighbor in place.neighbors:
        if place.id not in ids.places[neighbor].neighbors:
            yield f"it leads to {neighbor}, which does not lead back"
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


def identity_mistakes(piece: Piece, seen: set[object]) -> Iterator[str]:
    """`seen` gathers what tells the earlier pieces apart."""
    key: object
    match piece:
        case Component(id=id):
            key, what = id, f"the id {quoted(id)}"
            if not id or id != to_id(id):
                yield f'{what} is not in lower snake case, such as "{to_id(id) or "my_card"}"'
            if id in _RESERVED:
                yield f"{what} is a reserved word: give it another with id="
        case LocationCard():
            key, what = (LocationCard, piece.neighborhood, piece.number), "this card number"
        case GateCard():
            key, what = (GateCard, piece.number), "this card number"
        case GateMarker():
            key, what = (GateMarker, piece.world), "this world"
    if key in seen:
        yield f"{what} is used twice"
    seen.add(key)


def gaps(pieces: Sequence[Piece], ids: Ids) -> Iterator[str]:
    for id, kind in _RULE_PLACES.items():
        if id not in ids.places or ids.places[id].kind != kind:
            yield f"the rules need the {kind} {quoted(id)}"
    for needed, name in _NEEDED.items():
        if not any(isinstance(piece, needed) for piece in pieces):
            yield f"it has no {name}"
    if not any(isinstance(p, Mythos) and p.gate and p.kind != "rumor" for p in pieces):
        yield "setup needs a mythos card that has a gate and is no rumor"
    yield from _places_without_encounters(pieces, ids)


def _places_without_encounters(pieces: Sequence[Piece], ids: Ids) -> Iterator[str]:
    gate_entries = {
        (card.color, entry)
        for card in pieces
        if isinstance(card, GateCard)
        for entry, _ in card.entries
    }
    for world in ids.of["other world"]:
        wanted = {(c, entry) for c in ids.places[world].colors for entry in (world, OTHER_WORLD)}
        if not wanted & gate_entries:
            yield f'no gate card in a color of {quoted(world)} has an entry for it or for "other"'
    entries = {e for card in pieces if isinstance(card, LocationCard) for e, _ in card.entries}
    for street in ids.of["street"]:
        for entry in ids.entries(street):
            if entry not in entries:
                yield f"no location card has an encounter for {quoted(entry)}"
