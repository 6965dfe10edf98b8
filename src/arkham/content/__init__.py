"""The cards, monsters, investigators and board of the base game, as data."""

from typing import Final

from arkham.content.allies import ALLIES
from arkham.content.ancient_ones import ANCIENT_ONES
from arkham.content.board import GATE_MARKERS, PLACES
from arkham.content.common_items import COMMON_ITEMS
from arkham.content.gate_cards import GATE_CARDS
from arkham.content.investigators import INVESTIGATORS
from arkham.content.location_cards import LOCATION_CARDS
from arkham.content.masks import MASKS
from arkham.content.monsters import MONSTERS
from arkham.content.mythos import MYTHOS
from arkham.content.skills import SKILL_CARDS
from arkham.content.special_cards import SPECIAL_CARDS
from arkham.content.spells import SPELLS
from arkham.content.unique_items import UNIQUE_ITEMS
from arkham.model.components import Content

__all__ = ["BASE"]

BASE: Final = Content._shipped(
    [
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
    ],
    origin="arkham.content:BASE",
)
