"""The ids in a box by what they name, and the fields that name something which is not there."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache, lru_cache
from typing import Any, Final, get_args

import attrs

from arkham.model import effects as e
from arkham.model import terms
from arkham.model.components import (
    TOPICS,
    AncientOne,
    Card,
    CardDeck,
    Component,
    Content,
    EncounterDeck,
    GateCard,
    GateMarker,
    Herald,
    LocationCard,
    MonsterKind,
    Mythos,
    Place,
    Sheet,
    Stat,
    TokenTrack,
)
from arkham.model.effects.base import IdOf
from arkham.model.errors import Fault
from arkham.model.names import nearest, quoted
from arkham.model.terms import JAIL, LOST, ON_RUMOR, OUTSKIRTS, SKY, Color
from arkham.model.validation.fields import declared_limits

DESTINATIONS: Final = ("street", "any_place", "any_location", "next_gate")
NEARNESS: Final = ("anywhere", "here")
OTHER_WORLD: Final = "other"
_TOUGHEST: Final = 12  # that a topic such as "toughness_1" can name


class Ids:
    """The ids in a box, by the kind of thing that they name."""

    def __init__(self, pieces: Sequence[object]) -> None:
        def every(kind: type[Component]) -> list[str]:
            return [piece.id for piece in pieces if isinstance(piece, kind)]

        self.named: dict[str, Any] = {it.id: it for it in pieces if isinstance(it, Component)}
        self.places = {piece.id: piece for piece in pieces if isinstance(piece, Place)}
        streets, locations, worlds = (
            [place.id for place in self.places.values() if place.kind == kind]
            for kind in ("street", "location", "world")
        )
        town, symbols = [*streets, *locations], get_args(terms.Symbol)
        self.regions = [*get_args(terms.Region), *(it + terms.NEIGHBORHOOD for it in streets)]
        town_regions = [region for region in self.regions if region != "other_worlds"]
        monster_places = [*town, SKY, OUTSKIRTS]
        cards, mythos, monsters = every(Card), every(Mythos), every(MonsterKind)
        decks = [*terms.DECKS, *every(CardDeck)]
        self.groups = [*get_args(terms.CardGroup), *every(CardDeck)]
        possessions = [*get_args(terms.Holding), *cards, *self.groups]
        kinds = [*monsters, *get_args(terms.MonsterAbility), *symbols, *get_args(terms.Movement)]
        foes = [*kinds, *worlds, *(f"toughness_{it}" for it in range(1, _TOUGHEST + 1))]
        checks = [*get_args(terms.CheckKind), "closing"]
        stats = [it for it in get_args(Stat) if not it.endswith("_checks")]
        arrows = [f"{color}_{symbol}" for color in ("white", "black") for symbol in symbols]
        rooms = [it.inner_room[1] for it in self.places.values() if it.inner_room]
        self.entries_with_cards = [*locations, *worlds, *rooms, *every(EncounterDeck)]
        of: dict[str, Collection[str]] = {
            IdOf.CARD: cards,
            IdOf.CARD_OR_GROUP: [*cards, *self.groups],
            IdOf.POSSESSION: possessions,
            IdOf.COUNTABLE: [*possessions, *get_args(terms.Tally), *stats],
            IdOf.PAYMENT: ["money", "clues", "sanity", "stamina", *cards, *self.groups],
            IdOf.DECK: decks,
            IdOf.DECK_OR_MYTHOS: [*decks, "mythos"],
            IdOf.DECK_OR_CARD: [*decks, *cards],
            IdOf.SHOWN_CARD: [*cards, *mythos],
            IdOf.ENCOUNTER_DECK: every(EncounterDeck),
            IdOf.MONSTER: monsters,
            IdOf.MONSTERS: kinds,
            IdOf.FOE: foes,
            IdOf.MYTHOS: mythos,
            IdOf.IN_PLAY: [
                *mythos,
                "environment",
                "rumor",
                *cards,
                *every(CardDeck),
                *every(Herald),
            ],
            IdOf.HERALD: every(Herald),
            IdOf.INVESTIGATOR: every(Sheet),
            IdOf.TOKEN_TRACK: [*every(TokenTrack), *get_args(terms.RuleTrack)],
            IdOf.TRACK: [*every(TokenTrack), *get_args(terms.TrackName), *every(CardDeck), *kinds],
            IdOf.CHECK: [*checks, *terms.Phase],
            IdOf.TOPIC: [
                *(*self.named, *self.groups, *self.regions, *foes, *checks),
                *(*arrows, *rooms, *TOPICS),
            ],
            IdOf.THINGS_TO_PICK: [
                *(*town, *worlds, *self.regions, *cards, *self.groups, *mythos),
                *(*symbols, *monsters, *every(Sheet), "gate_markers"),
            ],
            IdOf.STREET: streets,
            IdOf.LOCATION: locations,
            IdOf.TOWN_PLACE: town,
            IdOf.WORLD: worlds,
            IdOf.DESTINATION: [*town, *worlds, *DESTINATIONS],
            IdOf.PLACE_TO_CHOOSE_FROM: [*town, *worlds, JAIL, LOST, *NEARNESS],
            IdOf.INVESTIGATOR_REGION: [*town, *worlds, JAIL, LOST, *self.regions],
            IdOf.MONSTER_PLACE: monster_places,
            IdOf.MONSTER_REGION: [*monster_places, *town_regions],
            IdOf.MONSTER_ORIGIN: [*monster_places, *town_regions, ON_RUMOR, "trophies"],
            IdOf.MONSTER_DESTINATION: [
                *monster_places,
                ON_RUMOR,
                "cup",
                "box",
                "trophy",
                "this_card",
            ],
            IdOf.PLACE_OR_ARROW: [*town, "white", "black"],
            IdOf.MONSTER_GOAL: [*town, SKY, *town_regions, "white", "black"],
            IdOf.COMPONENT: ["", *self.named],
            IdOf.BOXED: [*cards, *mythos, *monsters],
            IdOf.TRADED: [*cards, terms.MONEY_TRADED, terms.TRADE_DECLINED],
            IdOf.OPPONENT: ["", *monsters, *every(AncientOne)],
            IdOf.LOST_ABILITY: ["", "nightmarish", "overwhelming", *get_args(terms.MonsterAbility)],
            IdOf.GATE_MARKER: [it.world for it in pieces if isinstance(it, GateMarker)],
            IdOf.INVESTIGATOR_PLACE: [*town, *worlds, JAIL, LOST],
            IdOf.MARKER_PLACE: [*self.places, terms.IN_ENCOUNTER, ON_RUMOR],
            IdOf.ENTRY: [*streets, *self.entries_with_cards],
        }
        self.of: dict[str, Collection[str]] = {what: dict.fromkeys(ids) for what, ids in of.items()}

    def names_places(self, word: str) -> bool:
        """True for a place, a region, or a word that stands for a place."""
        return word in self.places or word in self.regions or word in (terms.HERE, terms.THERE)

    def is_known(self, word: str, what: IdOf) -> bool:
        """True if a word names something of a kind, or stands for an id that is known later."""
        if word in self.of[what] or word in terms.STAND_INS:
            return True
        # A topic may name an encounter card that only another pack has.
        entry, _, number = word.rpartition("_")
        return what == IdOf.TOPIC and number.isdecimal() and entry in self.entries_with_cards

    def entries(self, street: str) -> list[str]:
        """What a location card of this neighborhood can have an encounter for."""
        here = [p for p in self.places.values() if p.street == street and p.kind == "location"]
        return [*(p.id for p in here), *(p.inner_room[1] for p in here if p.inner_room)]


@lru_cache(maxsize=16)
def ids_of(content: Content) -> Ids:
    return Ids(content.pieces)


@cache
def id_fields(kind: type) -> list[tuple[str, IdOf, object]]:
    """The fields of a class that hold ids, each with what those name and with its default."""
    fields = attrs.fields_dict(kind)
    return [(name, what, fields[name].default) for name, what in declared_limits(kind, IdOf)]


def reference_mistakes(node: object, ids: Ids) -> Iterator[Fault]:
    kind: type = type(node)
    for name, what, default in id_fields(kind):
        if (value := getattr(node, name)) != default:
            for id in e.as_names(value):
                if not ids.is_known(id, what):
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
        case Sheet():
            for deck, _ in node.random:
                yield from _unknown(deck, IdOf.DECK, ids.of[IdOf.DECK], "Sheet.random")
        case e.Pick() if len(set(map(ids.names_places, node.among))) > 1:
            yield Fault("mixed_pick")
        case e.Draw() | e.Buy() | e.Search() | e.TakeFirst() if is_for_town(node.deck, ids):
            yield Fault("town_deck_drawn", deck=node.deck)
        case e.Take() if is_for_town(node.card, ids):
            yield Fault("town_deck_drawn", deck=ids.named[node.card].deck)
        case e.PutInPlay() if node.what not in terms.STAND_INS and not is_for_town(node.what, ids):
            yield Fault("not_for_town", typed=quoted(node.what))
        case Card() if node.layer and node.deck in terms.DECKS:
            yield Fault("stray_layer")


def is_for_town(id: str, ids: Ids) -> bool:
    """True for the id of a deck whose cards nobody holds, or of one of those cards."""
    piece = ids.named.get(id)
    deck = ids.named.get(piece.deck) if isinstance(piece, Card) else piece
    return isinstance(deck, CardDeck) and deck.for_town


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
