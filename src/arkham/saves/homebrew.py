"""The packs and the homebrew that a game is played with, so that a save can ask for them."""

from typing import Final

from arkham.content import OUR_PACKS, box, is_ours, without_homebrew
from arkham.languages import Message, all_of, say
from arkham.model.components import Content, Piece, piece_id
from arkham.model.errors import SetupError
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


def _shipped(content: Content) -> dict[str, Piece]:
    return _by_id(without_homebrew(content))


def differences(content: Content) -> dict[str, list[str]]:
    if content is without_homebrew(content):
        return {way: [] for way in WAYS}
    own, shipped = _by_id(content), _shipped(content)
    both = own.keys() & shipped.keys()
    return {
        "added": sorted(own.keys() - shipped.keys()),
        "replaced": sorted(it for it in both if not _same(own[it], shipped[it])),
        "removed": sorted(shipped.keys() - own.keys()),
    }


def with_saved_packs(recorded: object, content: Content) -> Content:
    """The content to open a save with. Our own packs need not be given, and no other is loaded."""
    ids = [expect(it, str) for it in expect(recorded, list)]
    given = [pack.id for pack in content.packs]
    if unused := [it.name for it in content.packs if is_ours(it) and it.id not in ids]:
        raise Damage(say("the game was played without {packs}", packs=all_of(unused)))
    ours = [id for id in ids if id in OUR_PACKS and id not in given]
    if ours and content != box(*content.packs):
        raise _lacking(ours)
    try:
        return box(*ours, *content.packs) if ours else content
    except SetupError as error:
        raise Damage(str(error).removesuffix(".")) from None


def _lacking(packs: list[str]) -> Damage:
    return Damage(
        say(
            "the game was played with the pack {packs}. Give its name or its file with "
            "--content, or in Python pass content=ah.box(...)",
            packs=all_of([as_printable(it) for it in packs]),
        )
    )


def _same(one: Piece, other: Piece) -> bool:
    return one is other or one == other


def check_homebrew(recorded: object, packs: list[str], content: Content) -> None:
    """Refuse content that lacks a change which the game was played with.

    Only ids are recorded, and not what the pieces were. So correcting the base box refuses nothing,
    even where the correction is the very change that somebody had made.
    """
    own, lists = _by_id(content), with_keys(recorded, WAYS, WAYS)
    shipped = _shipped(content)
    is_met = {
        "added": lambda name: name in own,
        "replaced": lambda name: name in own and own[name] is not shipped.get(name),
        "removed": lambda name: name not in own,
    }
    lacking = []
    for way in WAYS:
        names = [expect(it, str) for it in expect(lists[way], list)]
        if unmet := [as_printable(name) for name in names if not is_met[way](name)]:
            lacking.append(_CHANGES[way](ids=", ".join(unmet)))
    if lacking and (absent := [it for it in packs if all(it != own.id for own in content.packs)]):
        raise _lacking(absent)
    if lacking:
        raise Damage(
            say(
                "the game was played with {changes}. Pass the same `content` to open it",
                changes=all_of(lacking),
            )
        )
