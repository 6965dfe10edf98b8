"""The cards, monsters, investigators and board of the base game, as data."""

from typing import Final

from arkham.content.base.allies_and_skills import ALLIES, SKILL_CARDS, SPECIAL_CARDS
from arkham.content.base.ancient_ones import ANCIENT_ONES
from arkham.content.base.board import GATE_MARKERS, PLACES
from arkham.content.base.gate_cards import GATE_CARDS
from arkham.content.base.investigators import INVESTIGATORS
from arkham.content.base.items import COMMON_ITEMS, UNIQUE_ITEMS
from arkham.content.base.location_cards import LOCATION_CARDS
from arkham.content.base.monsters import MASKS, MONSTERS
from arkham.content.base.mythos import MYTHOS
from arkham.content.base.spells import SPELLS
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
