"""Finding the mistakes in homebrew content when it is built, and not in the middle of a game."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Final, cast, get_args

from arkham.model import effects as e
from arkham.model import terms
from arkham.model.components import (
    AncientOne,
    Card,
    CardDeck,
    Component,
    Content,
    EncounterDeck,
    GateCard,
    GateMarker,
    Herald,
    HouseRule,
    LocationCard,
    MonsterKind,
    Mythos,
    Pack,
    Piece,
    Place,
    Sheet,
    TokenTrack,
    Wield,
    customs_of,
)
from arkham.model.errors import Fault, SetupError, WrongType
from arkham.model.names import quoted, to_id
from arkham.model.validation.fields import check_types, value_mistakes
from arkham.model.validation.ids import (
    DESTINATIONS,
    NEARNESS,
    OTHER_WORLD,
    Ids,
    ids_of,
    reference_mistakes,
)
from arkham.model.validation.misplaced_effects import returned_timing_mistakes, timing_mistakes

__all__ = [
    "Ids",
    "check_pieces",
    "ids_of",
    "piece_label",
    "reference_mistakes",
    "returned_mistakes",
]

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
        *("gate_markers", "this_card", "trophies"),
        *terms.STAND_INS,
    }
) - {"spawn"}  # which is a natural name for a monster
# These are piles or have a level, so no track or deck can be named like one.
_LEVELS: Final = frozenset(
    {
        *get_args(terms.TrackName),
        *get_args(terms.Symbol),
        *get_args(terms.Movement),
        *("mythos", "gate_cards", "spawn"),
        "successes",
        "penalty",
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
            if id in _RESERVED or (isinstance(piece, TokenTrack | CardDeck) and id in _LEVELS):
                yield Fault("reserved_id", what=what)
        case LocationCard():
            key, what = (LocationCard, piece.neighborhood, piece.number), Fault("this_number")
        case GateCard():
            key, what = (GateCard, piece.number), Fault("this_number")
        case GateMarker():
            key, what = (GateMarker, piece.world), Fault("this_world")
        case _:
            return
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
    Herald,
    TokenTrack,
    CardDeck,
    EncounterDeck,
    e.CustomEffect,
    e.CustomCondition,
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
        _refuse(piece_label(piece), identity_mistakes(piece, seen))
    ids = Ids(box)
    _refuse(Fault("unplayable"), gaps(box, ids))
    functions: dict[str, object] = {}
    for piece, inside in zip(box, nodes, strict=True):
        label = piece_label(piece)
        is_empowered = any(isinstance(node, e.Empower) for node in inside)
        for node in inside:
            if not (is_empowered and isinstance(node, Wield) and not node.bonus):
                _refuse(label, value_mistakes(node))
            _refuse(label, reference_mistakes(node, ids))
        _refuse(label, timing_mistakes(piece, ids))
        for custom in (node for node in inside if isinstance(node, e.Custom)):
            if functions.setdefault(custom.name, custom.function) is not custom.function:
                _refuse(label, iter([Fault("custom_named_twice", name=custom.name)]))
    return box


def returned_mistakes(effect: e.Effect, content: Content, known: tuple[str, ...]) -> list[Fault]:
    """The mistakes in an effect that a function has returned in the middle of a game.

    The `known` words, such as "it", stand for something where the function was called.
    """
    try:
        return _returned_mistakes(effect, content, known)
    except TypeError:  # it cannot be hashed, so one of its fields is of a wrong type
        return _returned_mistakes.__wrapped__(effect, content, known)


@lru_cache(maxsize=4096)
def _returned_mistakes(effect: e.Effect, content: Content, known: tuple[str, ...]) -> list[Fault]:
    try:
        nodes = check_types(effect)
    except WrongType as error:
        return [cast(Fault, error.fault)]
    ids, mistakes = ids_of(content), list[Fault]()
    for node in nodes:
        mistakes += reference_mistakes(node, ids)
        if isinstance(node, e.Custom) and node.name not in customs_of(content):
            mistakes.append(Fault("custom_not_listed", name=node.name))
        # An effect that comes to nothing, such as a gain of 0, is natural where it is worked out.
        mistakes += (it for it in value_mistakes(node) if it.key != "needs_one_of")
    return mistakes or list(returned_timing_mistakes(effect, ids, known))


def _typed_nodes(piece: Piece) -> list[object]:
    if isinstance(piece, Pack):
        raise SetupError(Fault("pack_as_piece", typed=quoted(piece.name)))
    if type(piece) not in _KINDS:
        kinds = tuple(kind.__name__ for kind in _KINDS if not issubclass(kind, e.Custom))
        raise SetupError(Fault("not_a_piece", typed=quoted(piece), kinds=kinds))
    try:
        return check_types(piece)
    except WrongType as error:
        mistake = error.fault
    except RecursionError:
        mistake = Fault("nested_too_deeply")
    raise SetupError(Fault("mistake_in", label=piece_label(piece), mistake=mistake))


def piece_label(piece: Piece) -> Fault:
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
