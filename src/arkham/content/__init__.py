"""The base game and two expansions as data, and `box`, which puts packs together."""

from collections.abc import Callable
from functools import cache, partial
from typing import Final

from arkham.content.base.allies_and_skills import ALLIES, SKILL_CARDS, SPECIAL_CARDS
from arkham.content.base.ancient_ones import ANCIENT_ONES
from arkham.content.base.board import GATE_MARKERS, PLACES
from arkham.content.base.gate_cards import GATE_CARDS
from arkham.content.base.investigators import INVESTIGATORS
from arkham.content.base.items import COMMON_ITEMS, SPELLS, UNIQUE_ITEMS
from arkham.content.base.location_cards import LOCATION_CARDS
from arkham.content.base.monsters import MASKS, MONSTERS
from arkham.content.base.mythos import MYTHOS
from arkham.languages.typed_names import resolve, with_translations
from arkham.model.components import Content, Pack, Piece, checked, with_packs
from arkham.model.errors import Fault, SetupError
from arkham.model.names import quoted, to_id
from arkham.model.values import distinct

__all__ = ["BASE", "OUR_PACKS", "box", "is_ours", "pack_named", "without_homebrew"]

_PIECES: Final[list[Piece]] = [
    *PLACES,
    *GATE_MARKERS,
    *INVESTIGATORS,
    *MONSTERS,
    *MASKS,
    *ANCIENT_ONES,
    *COMMON_ITEMS,
    *UNIQUE_ITEMS,
    *SPELLS,
    *SKILL_CARDS,
    *ALLIES,
    *SPECIAL_CARDS,
    *MYTHOS,
    *LOCATION_CARDS,
    *GATE_CARDS,
]


def box(*packs: Pack | str) -> Content:
    """The base box with these packs: each is a `Pack`, or the name of ours or an installed one.

    Ours are `"black goat"`, `"king in yellow"` and `"king in yellow without acts"`.

    >>> import arkham as ah
    >>> from arkham import effects as fx
    >>> fog = fx.Herald("The Fog", abilities=[fx.Modifier("speed", -1)])
    >>> content = ah.box("black goat", fx.Pack("Foul Weather", [fog]))
    >>> ah.new_game(2, content=content, herald="fog").herald.name
    'The Fog'
    """
    found = distinct(it if isinstance(it, Pack) else pack_named(it) for it in packs)
    own = tuple(pack for pack in found if not is_ours(pack))
    shipped = _with_ours(*(id for id in _OURS if any(it.id == id for it in found if is_ours(it))))
    if not own:
        return shipped
    return Content._unchecked(checked(with_packs(shipped.pieces, own)), shipped.packs + own)


@cache
def _with_ours(*ids: str) -> Content:
    """The base box with some of our own packs. The tests check these, so no import has to."""
    if set(ids) >= {"king_in_yellow", "king_in_yellow_without_acts"}:
        raise SetupError(Fault("with_and_without_acts"))
    packs = tuple(_OURS[id]() for id in ids)
    pieces = with_packs(BASE.pieces, packs) if packs else map(with_translations, _PIECES)
    return Content._unchecked(pieces, packs, partial(box, *ids))


def _black_goat() -> Pack:
    from arkham.content import black_goat  # only now, since a game of the base box needs none

    return black_goat.PACK


def _king_in_yellow(with_acts: bool = True) -> Pack:
    from arkham.content import king_in_yellow

    return king_in_yellow.PACK if with_acts else king_in_yellow.WITHOUT_ACTS


_OURS: Final[dict[str, Callable[[], Pack]]] = {
    "black_goat": _black_goat,
    "king_in_yellow": _king_in_yellow,
    "king_in_yellow_without_acts": partial(_king_in_yellow, with_acts=False),
}
_ALIASES: Final = {
    "black_goat": ("The Black Goat of the Woods", "La Chèvre Noire des Bois"),
    "king_in_yellow": ("The King in Yellow", "Le Roi en Jaune"),
    "king_in_yellow_without_acts": ("Le Roi en Jaune sans les Actes",),
}
OUR_PACKS: Final = tuple(_OURS)
BASE: Final[Content] = _with_ours()


def is_ours(pack: Pack) -> bool:
    """True if a pack ships with the library."""
    return pack.id in _OURS and pack == _OURS[pack.id]()


def without_homebrew(content: Content) -> Content:
    """The base box with those packs of a content that ship with the library, and nothing else."""
    return box(*filter(is_ours, content.packs))


def pack_named(name: str) -> Pack:
    """One of our packs, or one that is installed under the entry point `arkham.packs`."""
    if isinstance(name, str) and to_id(name) in _OURS:
        return _OURS[to_id(name)]()
    from importlib.metadata import entry_points  # a slow import

    installed = {to_id(it.name): it for it in entry_points(group="arkham.packs")}
    id = resolve(name, {**dict.fromkeys(installed, ()), **_ALIASES}, "pack")
    if id in _OURS:
        return _OURS[id]()
    try:
        pack = installed[id].load()
    except Exception as error:
        raise SetupError(Fault("pack_failed", name=id, error=repr(error))) from error
    if not isinstance(pack, Pack):
        raise SetupError(Fault("not_a_pack", name=id, typed=quoted(pack)))
    return pack
