"""The vocabulary that every card is written in, for homebrew. See docs/homebrew.md."""

from arkham.model.components.abilities import (
    Ability,
    Casting,
    Modifier,
    MonsterChange,
    Refuge,
    Trait,
    Trigger,
    Use,
    Wield,
)
from arkham.model.components.kinds import (
    AncientOne,
    Card,
    GateCard,
    LocationCard,
    MonsterKind,
    Mythos,
    Rumor,
    Sheet,
    Stalk,
)
from arkham.model.effects import *
from arkham.model.effects.amounts import ByRound, Cost, Dice, Result
from arkham.model.effects.conditions import (
    Against,
    At,
    Both,
    Condition,
    During,
    Has,
    InFinalBattle,
    InPlay,
    Not,
    Reached,
)

__all__ = [
    "NOTHING",
    "Ability",
    "Against",
    "AncientOne",
    "At",
    "Both",
    "ByRound",
    "Card",
    "Casting",
    "Condition",
    "Cost",
    "Dice",
    "During",
    "Effect",
    "GateCard",
    "Has",
    "InFinalBattle",
    "InPlay",
    "LocationCard",
    "Modifier",
    "MonsterChange",
    "MonsterKind",
    "Mythos",
    "Not",
    "Reached",
    "Refuge",
    "Result",
    "Rumor",
    "Sheet",
    "Stalk",
    "Trait",
    "Trigger",
    "Use",
    "Wield",
]
__all__ += [kind.__name__ for kind in ALL_EFFECTS if kind is not Nothing]


def __dir__() -> list[str]:
    return __all__
