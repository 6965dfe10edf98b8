"""Phrases that several decks share."""

from typing import Final, TypeAlias

from arkham.model.components.abilities import Trigger, Use
from arkham.model.effects import Check, DiscardIt, Effects, Take
from arkham.model.effects.amounts import Cost
from arkham.model.effects.conditions import At, InFinalBattle, Not

# The encounters on one card, by place.
Entries: TypeAlias = dict[str, Effects]

BLESSED: Final = Take("blessing")
CURSED: Final = Take("curse")

IN_ARKHAM: Final = At("arkham")
ASLEEP: Final = Not(InFinalBattle())

DISCARDED_ON_AWAKENING: Final = Trigger("awakening", DiscardIt())


def reading(*, movement: int, lore: int, ok: Effects) -> Use:
    """A tome's use: movement points spent on a lore check with this modifier."""
    return Use("movement", Check("lore", lore, ok=ok), cost=Cost(movement=movement))
