"""Finding the mistakes in homebrew content when it is built, and not in the middle of a game."""

from collections.abc import Iterable, Iterator

from arkham.languages import speaking
from arkham.languages.language import SOURCE_LANGUAGE
from arkham.model.components import (
    AncientOne,
    Card,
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
from arkham.model.errors import SetupError
from arkham.model.names import quoted
from arkham.model.validation.field_types import check_types
from arkham.model.validation.field_values import value_mistakes
from arkham.model.validation.misplaced_effects import timing_mistakes
from arkham.model.validation.pieces import Ids, gaps, identity_mistakes, reference_mistakes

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


@speaking(SOURCE_LANGUAGE)  # these errors are for a programmer
def check_pieces(pieces: Iterable[Piece]) -> tuple[Piece, ...]:
    """The pieces, or a `SetupError` that names the first mistake and the piece that has it."""
    if not isinstance(pieces, Iterable):
        raise SetupError(f"Content is made of a list of pieces, not {quoted(pieces)}.")
    box = tuple(pieces)
    # Each pass relies on those before it: no id is looked up until it is known to be a string.
    nodes = [_typed_nodes(piece) for piece in box]
    seen: set[object] = set()
    for piece in box:
        _refuse(_label(piece), identity_mistakes(piece, seen))
    ids = Ids(box)
    _refuse("The content cannot be played", gaps(box, ids))
    for piece, inside in zip(box, nodes, strict=True):
        label = _label(piece)
        for node in inside:
            _refuse(label, value_mistakes(node))
            _refuse(label, reference_mistakes(node, ids))
        _refuse(label, timing_mistakes(piece))
    return box


def _typed_nodes(piece: Piece) -> list[object]:
    if type(piece) not in _KINDS:
        kinds = ", ".join(kind.__name__ for kind in _KINDS)
        raise SetupError(f"{quoted(piece)} is no piece. A piece is one of: {kinds}.")
    try:
        return check_types(piece)
    except TypeError as mistake:
        raise SetupError(f"{_label(piece)}: {mistake}.") from None
    except RecursionError:
        raise SetupError(f"{_label(piece)}: its effects are nested too deeply.") from None


def _label(piece: Piece) -> str:
    match piece:
        case LocationCard():
            return f"LocationCard {piece.neighborhood} {piece.number}"
        case GateCard():
            return f"GateCard {piece.number}"
        case GateMarker():
            return f"GateMarker {quoted(piece.world)}"
    return f"{type(piece).__name__} {quoted(piece.name)}"


def _refuse(label: str, mistakes: Iterator[str]) -> None:
    for mistake in mistakes:
        raise SetupError(f"{label}: {mistake}.")
