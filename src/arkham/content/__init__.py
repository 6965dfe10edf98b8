"""The cards, monsters, investigators and board of the base game, as data."""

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
from arkham.languages.typed_names import with_translations
from arkham.model.components import Content, Pack, Piece, with_packs

__all__ = ["BASE", "box"]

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
BASE: Final = Content._shipped(map(with_translations, _PIECES), origin="arkham.content:BASE")


def box(*packs: Pack) -> Content:
    """The base box with these packs.

    >>> import arkham as ah
    >>> from arkham import effects as fx
    >>> fog = fx.Herald("The Fog", abilities=[fx.Modifier("speed", -1)])
    >>> content = ah.box(fx.Pack("Foul Weather", [fog]))
    >>> ah.new_game(2, content=content, herald="fog").herald.name
    'The Fog'
    """
    return Content(with_packs(BASE.pieces, packs), packs=packs) if packs else BASE
