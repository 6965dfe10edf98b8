"""The vocabulary that every card is written in, for homebrew. See docs/homebrew.md."""

from typing import TYPE_CHECKING

from arkham.model.components import *
from arkham.model.effects import *

# A type checker finds every name through the two imports. Tab offers only those that are public.
_BESIDES_EFFECTS = """
    NOTHING Effect Ability Casting Modifier MonsterChange Refuge Trait Trigger Use Wield
    AncientOne Card GateCard LocationCard MonsterKind Mythos Rumor Sheet Stalk Place GateMarker
    HouseRule Translation Herald TokenTrack CardDeck EncounterDeck Pack Instead SecondCup
    ByRound Cost Count Dice Level Result custom_effect custom_condition
    Condition About Against At Both During Either Has InFinalBattle InPlay Is Not Reached
"""

if not TYPE_CHECKING:
    __all__ = _BESIDES_EFFECTS.split() + [
        it.__name__ for it in ALL_EFFECTS if it not in (Nothing, CustomEffect)
    ]

    def __dir__() -> list[str]:
        return __all__
