"""Effects on an investigator: what they gain and lose, their fates, and where they go."""

from typing import Annotated, Literal

from attrs import field, frozen

from arkham.model.effects.amounts import Amount
from arkham.model.effects.base import NOTHING, Effect, Facts, IdOf, Positive, Signed, as_effect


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


@frozen(cache_hash=True, repr=False)
class Delayed(Effect):
    """The investigator is delayed."""

    facts = Facts("delayed")


@frozen(cache_hash=True, repr=False)
class LoseTurn(Effect):
    """The investigator loses their next turn."""

    facts = Facts("lose_turn")


@frozen(cache_hash=True, repr=False)
class Reprieve(Effect):
    """The investigator no longer loses their next turn, nor, with `stand_up`, is delayed."""

    facts = Facts("reprieve")
    stand_up: bool = False


@frozen(cache_hash=True, repr=False)
class Arrested(Effect):
    """The investigator goes to the jail, and loses half their money and their next turn."""

    facts = Facts("arrested", wears_down=True)


@frozen(cache_hash=True, repr=False)
class LostInTimeAndSpace(Effect):
    """The investigator is lost in time and space."""

    facts = Facts("lost_in_time_and_space", wears_down=True)


@frozen(cache_hash=True, repr=False)
class Devoured(Effect):
    """The investigator is devoured."""

    facts = Facts("devoured", wears_down=True)


@frozen(cache_hash=True, repr=False)
class Retire(Effect):
    """The investigator leaves the game with all they have, and the player picks an unused one."""

    facts = Facts("retire", wears_down=True)


@frozen(cache_hash=True, repr=False)
class Move(Effect):
    """The investigator is put in a place, with no monsters to face and no clues to take.

    `to` is a place, `"street"` (of this neighborhood), `"any_place"` or `"any_location"` (their
    choice), or `"next_gate"` (the gate location of the next mythos card that names one).
    """

    facts = Facts("move_{to}", wears_down=True)
    to: Annotated[str, IdOf.DESTINATION]


@frozen(cache_hash=True, repr=False)
class Ride(Effect):
    """In place of all walking, the investigator goes straight to any street or open location."""

    facts = Facts("ride", only_in=("movement",))


@frozen(cache_hash=True, repr=False)
class Encounter(Effect):
    """The investigator has a new encounter where they now are: the one picked of these `cards`."""

    facts = Facts("encounter", draws_hidden=True)
    cards: Positive[int] = 1


@frozen(cache_hash=True, repr=False)
class Visit(Effect):
    """The investigator has one encounter in another world, and is then back where they were."""

    facts = Facts("visit_{world}", wears_down=True)
    world: Annotated[str, IdOf.WORLD]


@frozen(cache_hash=True, repr=False)
class Advance(Effect):
    """In another world, the investigator goes to the second area, or from there back to Arkham."""

    facts = Facts("advance", wears_down=True)


@frozen(cache_hash=True, repr=False)
class ReturnToArkham(Effect):
    """The investigator comes out of a gate to their world, or is lost if there is none."""

    facts = Facts("return_to_arkham", wears_down=True)


@frozen(cache_hash=True, repr=False)
class CarriedOff(Effect):
    """The combat ends. The investigator goes through the nearest gate, or back to Arkham."""

    facts = Facts(
        "carried_off",
        wears_down=True,
        only_in=("MonsterKind.on_damage", "MonsterKind.before_horror", "combat_round"),
    )


@frozen(cache_hash=True, repr=False)
class RevealLocationCard(Effect):
    """A random card of a chosen location deck is turned up, and is the next one drawn from it."""

    facts = Facts("reveal_location_card", draws_hidden=True)
