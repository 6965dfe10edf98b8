"""Effects on sanity, stamina, money, clues, trophies and the score."""

from typing import Literal

from attrs import field, frozen

from arkham.model.effects.amounts import Amount
from arkham.model.effects.base import NOTHING, Effect, Facts, as_effect
from arkham.model.effects.field_limits import Positive, Signed


@frozen(kw_only=True, cache_hash=True, repr=False)
class Gain(Effect):
    """A `treatment` works even while gaining sanity or stamina is barred."""

    facts = Facts("gain")
    needs_one_of = ("sanity", "stamina", "money", "clues", "movement")
    sanity: Amount = 0
    stamina: Amount = 0
    money: Amount = 0
    clues: Amount = 0
    movement: int = 0
    treatment: bool = False

    def label(self) -> str:
        return self.label_with_first(*self.needs_one_of)


@frozen(cache_hash=True, repr=False)
class GainSplit(Effect):
    """Points that the investigator shares between sanity and stamina as they like."""

    facts = Facts("gain_split")
    points: Positive[Amount]

    def label(self) -> str:
        return self.facts.label + "_all" * (self.points == "all")


@frozen(kw_only=True, cache_hash=True, repr=False)
class Lose(Effect):
    """The investigator loses as much of this as they have. Sanity and stamina are one loss."""

    facts = Facts("lose", wears_down=True)
    needs_one_of = ("sanity", "stamina", "money", "clues", "monster_trophies", "gate_trophies")
    sanity: Amount = 0
    stamina: Amount = 0
    money: Amount = 0
    clues: Amount = 0
    monster_trophies: int = 0
    gate_trophies: int = 0

    def label(self) -> str:
        return self.label_with_first(*self.needs_one_of)


@frozen(cache_hash=True, repr=False)
class Ordeal(Effect):
    """The investigator rolls a die for each point they have, and loses one for each failure.

    If any is left, `then` follows. At 0, a `fatal` ordeal devours them.
    """

    facts = Facts("ordeal_{of}", sets_result=True, wears_down=True)
    of: Literal["sanity", "stamina"]
    then: Effect = field(default=NOTHING, converter=as_effect)
    fatal: bool = False


@frozen(kw_only=True, cache_hash=True, repr=False)
class LowerMax(Effect):
    """The investigator's maximum falls for good. At 0 they are devoured."""

    facts = Facts("lower_max", wears_down=True)
    needs_one_of = ("sanity", "stamina")
    sanity: int = 0
    stamina: int = 0

    def label(self) -> str:
        return self.label_with_first(*self.needs_one_of)


@frozen(cache_hash=True, repr=False)
class Boost(Effect):
    """More dice on all the investigator's checks until the turn ends."""

    facts = Facts("boost")
    needs_one_of = ("dice",)
    dice: Signed[int]


@frozen(cache_hash=True, repr=False)
class Penalty(Effect):
    """Points off the final score."""

    facts = Facts("penalty", befalls="town")
    points: Positive[int] = 1
