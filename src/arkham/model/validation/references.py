"""Ids that name nothing, or the wrong kind of thing."""

from collections.abc import Collection, Iterator, Sequence
from typing import Final, get_args

from arkham.model import abilities as a
from arkham.model import conditions as c
from arkham.model import effects as e
from arkham.model.amounts import Cost
from arkham.model.board import GateMarker, Place
from arkham.model.components import (
    Card,
    GateCard,
    LocationCard,
    MonsterKind,
    Mythos,
    Sheet,
    Stalk,
)
from arkham.model.names import nearest, quoted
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

DESTINATIONS: Final = ("street", "any_place", "any_location", "next_gate")
NEARNESS: Final = ("anywhere", "here")
OTHER_WORLD: Final = "other"

# For each field that holds ids, the entry of `Ids.of` that they must be in.
_FIELDS: Final[dict[type, dict[str, str]]] = {
    Card: {"cancels": "card"},
    Cost: {"discard": "card or group of cards"},
    GateMarker: {"world": "other world"},
    LocationCard: {"neighborhood": "street"},
    Mythos: {
        "gate": "location",
        "clue": "location",
        "closes": "street or location",
        "activity": "street or location",
    },
    Place: {
        "street": "street",
        "neighbors": "street or location",
        "white": "street or location",
        "black": "street or location",
    },
    Sheet: {"home": "street or location", "fixed": "card"},
    Stalk: {"avoiding": "location"},
    a.MonsterChange: {"monsters": "monster or monster ability"},
    a.Refuge: {"place": "street or location"},
    c.Against: {"target": "monster, monster ability or other world"},
    c.At: {"place": "place or region for an investigator"},
    c.During: {"check": "kind of check"},
    c.Has: {"what": "holding, card or group of cards"},
    c.InPlay: {"mythos": "mythos card"},
    e.ChosenInvestigator: {"place": "place to choose from"},
    e.Discard: {"what": "card or group of cards"},
    e.Move: {"to": "place to move to"},
    e.ReleaseMonsters: {"place": "street or location"},
    e.ReleaseRumorMonsters: {"place": "street or location"},
    e.ReleaseTrophies: {"monster": "monster", "place": "street or location"},
    e.ReturnMonsters: {"places": "place or region for a monster", "kinds": "monster"},
    e.Take: {"card": "card"},
    e.Visit: {"world": "other world"},
}
_OPTIONAL: Final = ("cancels", "discard", "street", "white", "black")  # "" stands for none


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
            "card": cards,
            "card or group of cards": [*cards, *groups],
            "holding, card or group of cards": [*get_args(Holding), *cards, *groups],
            "monster": monsters,
            "monster or monster ability": [*monsters, *abilities],
            "monster, monster ability or other world": [*monsters, *abilities, *worlds],
            "mythos card": [piece.id for piece in pieces if isinstance(piece, Mythos)],
            "kind of check": [*get_args(CheckKind), "closing"],
            "street": streets,
            "location": locations,
            "street or location": town,
            "other world": worlds,
            "place to move to": [*town, *worlds, *DESTINATIONS],
            "place to choose from": [*town, *worlds, JAIL, LOST, *NEARNESS],
            "place or region for an investigator": [*town, *worlds, JAIL, LOST, *regions],
            "place or region for a monster": [
                *town,
                *(SKY, OUTSKIRTS),
                *(region for region in regions if region != "other_worlds"),
            ],
        }

    def entries(self, street: str) -> list[str]:
        """What a location card of this neighborhood can have an encounter for."""
        here = [p for p in self.places.values() if p.street == street and p.kind == "location"]
        return [*(p.id for p in here), *(p.inner_room[1] for p in here if p.inner_room)]


def reference_mistakes(node: object, ids: Ids) -> Iterator[str]:
    for name, what in _FIELDS.get(type(node), {}).items():
        value = getattr(node, name)
        if value is None or (value == "" and name in _OPTIONAL):
            continue
        for id in e.as_names(value):
            yield from _unknown(id, what, ids.of[what], f"{type(node).__name__}.{name}")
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
        yield from _unknown(world, "other world", [*ids.of["other world"], OTHER_WORLD], "entries")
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
        yield from _unknown(place.inner_room[0], "card", ids.of["card"], "Place.inner_room")
