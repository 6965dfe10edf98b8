"""The box as a whole: every piece is told apart from the rest, and none is missing."""

from collections.abc import Iterator, Sequence
from typing import Final, get_args

from arkham.model import terms
from arkham.model.components import (
    AncientOne,
    Component,
    GateCard,
    GateMarker,
    LocationCard,
    MonsterKind,
    Mythos,
    Piece,
    Sheet,
)
from arkham.model.names import quoted, to_id
from arkham.validation.unknown_ids import DESTINATIONS, NEARNESS, OTHER_WORLD, Ids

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
