"""Which pieces of a game's content differ from the base box, so that a save can ask for them."""

from typing import Final

from arkham.content import BASE
from arkham.languages import Message, all_of, say
from arkham.model.components import Content, Piece, piece_id
from arkham.model.names import as_printable
from arkham.saves.fault_messages import Damage, expect, with_keys

KEY: Final = "homebrew"
WAYS: Final = ("added", "replaced", "removed")
_CHANGES: Final = {
    "added": Message("{ids} added"),
    "replaced": Message("{ids} replaced"),
    "removed": Message("{ids} removed"),
}


def _by_id(content: Content) -> dict[str, Piece]:
    return {piece_id(piece): piece for piece in content.pieces}


_BASE: Final = _by_id(BASE)


def differences(content: Content) -> dict[str, list[str]]:
    own = _BASE if content is BASE else _by_id(content)
    return {
        "added": sorted(own.keys() - _BASE.keys()),
        "replaced": sorted(it for it in own.keys() & _BASE.keys() if not _same(own[it], _BASE[it])),
        "removed": sorted(_BASE.keys() - own.keys()),
    }


def _same(one: Piece, other: Piece) -> bool:
    return one is other or one == other


def check_homebrew(recorded: object, content: Content) -> None:
    """Refuse content that lacks a change which the game was played with.

    Only ids are recorded, and not what the pieces were. So correcting the base box refuses nothing,
    even where the correction is the very change that somebody had made.
    """
    own, lists = _by_id(content), with_keys(recorded, WAYS, WAYS)
    is_met = {
        "added": lambda name: name in own,
        "replaced": lambda name: name in own and own[name] is not _BASE.get(name),
        "removed": lambda name: name not in own,
    }
    lacking = []
    for way in WAYS:
        names = [expect(it, str) for it in expect(lists[way], list)]
        if unmet := [as_printable(name) for name in names if not is_met[way](name)]:
            lacking.append(_CHANGES[way](ids=", ".join(unmet)))
    if lacking:
        raise Damage(
            say(
                "the game was played with {changes}. Pass the same `content` to open it",
                changes=all_of(lacking),
            )
        )
