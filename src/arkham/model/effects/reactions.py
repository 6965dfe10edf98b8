"""Effects that change the check, loss, combat or encounter that is under way."""

from typing import Literal

from attrs import frozen

from arkham.model.effects.base import Effect, Facts, Signed


@frozen(kw_only=True, cache_hash=True, repr=False)
class Prevent(Effect):
    """The loss is this much smaller."""

    facts = Facts("prevent", only_in=("loss",))
    needs_one_of = ("sanity", "stamina")
    sanity: int | Literal["all"] = 0
    stamina: int | Literal["all"] = 0

    def label(self) -> str:
        return self.label_with_first(*self.needs_one_of)


@frozen(cache_hash=True, repr=False)
class Reroll(Effect):
    """Reroll `"all"` the dice, the `"failures"`, or the worst `"one"`."""

    facts = Facts("reroll_{dice}", only_in=("after_roll",))
    dice: Literal["all", "failures", "one"] = "all"


@frozen(cache_hash=True, repr=False)
class AddDice(Effect):
    """The check has this many more dice. After the roll, they are rolled at once."""

    facts = Facts("add_dice", only_in=("before_roll", "after_roll"))
    needs_one_of = ("dice",)
    dice: Signed[int] = 1


@frozen(cache_hash=True, repr=False)
class PassCheck(Effect):
    """The check is passed, whatever the dice show."""

    facts = Facts(
        "pass_check", only_in=("before_roll", "after_roll", "combat_round", "Wield.on_cast")
    )


@frozen(cache_hash=True, repr=False)
class DefeatMonstersHere(Effect):
    """Every monster in the investigator's place is defeated, with no combat check."""

    facts = Facts("defeat_monsters_here", only_in=("combat_round",))


@frozen(cache_hash=True, repr=False)
class EnchantWeapon(Effect):
    """One of the investigator's physical weapons is magical until the combat ends."""

    facts = Facts("enchant_weapon", only_in=("combat_round",))


@frozen(kw_only=True, cache_hash=True, repr=False)
class Empower(Effect):
    """This weapon's bonus is higher or is magical, until the combat ends or for `one_check`."""

    facts = Facts("empower", only_in=("combat_round",), acts_on="card")
    needs_one_of = ("bonus", "magical")
    bonus: int = 0
    magical: bool = False
    one_check: bool = False


@frozen(cache_hash=True, repr=False)
class WeakenMonster(Effect):
    """While this spell is in hand, the monster has 1 toughness less, but at least 1.

    It also loses one ability of the caster's choice, though never magical immunity.
    """

    facts = Facts("weaken_monster", only_in=("Wield.on_cast",))


@frozen(cache_hash=True, repr=False)
class CaughtOffGuard(Effect):
    """The investigator fails the horror check and the first combat check."""

    facts = Facts("caught_off_guard", only_in=("MonsterKind.before_horror",))


@frozen(cache_hash=True, repr=False)
class Redraw(Effect):
    """The investigator draws another encounter card instead."""

    facts = Facts("redraw", draws_hidden=True, only_in=("card_drawn",))


@frozen(cache_hash=True, repr=False)
class CancelAttack(Effect):
    """This round's attack of the Ancient One does not happen, to anyone."""

    facts = Facts("cancel_attack", only_in=("ancient_one_attacks",))


@frozen(cache_hash=True, repr=False)
class AsUsual(Effect):
    """The step of the rules that an `Instead` replaces happens after all."""

    facts = Facts("as_usual", befalls="town", only_in=("Instead.effect",))
