"""Effects, conditions and abilities that several decks share."""

from typing import Final, TypeAlias

from arkham.effects import *
from arkham.model.effects import Effects

# What one location card or gate card holds.
EncountersByPlace: TypeAlias = dict[str, Effects]

BLESSED: Final = Take("blessing")
CURSED: Final = Take("curse")

IN_ARKHAM: Final = At("arkham")
BEFORE_FINAL_BATTLE: Final = Not(InFinalBattle())

DISCARDED_ON_AWAKENING: Final = Trigger("awakening", DiscardIt())


def read_tome(*, movement: int, lore: int, ok: Effects) -> Use:
    """A tome's ability: spend movement points on a lore check with the modifier `lore`."""
    return Use("movement", Check("lore", lore, ok=ok), cost=Cost(movement=movement))
