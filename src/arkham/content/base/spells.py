"""The spells."""

from functools import partial
from typing import Final

from arkham.content.base.shared_effects import DISCARDED_ON_AWAKENING
from arkham.effects import *

_spell = partial(Card, deck="spell")

SPELLS: Final = (
    _spell(
        "Bind Monster",
        count=2,
        wield=Wield(
            hands=2,
            casting=Casting(+4, sanity=2, difficulty="toughness"),
            on_cast=[DiscardIt(), PassCheck()],
        ),
    ),
    _spell(
        "Dread Curse of Azathoth",
        count=4,
        wield=Wield(hands=2, bonus=9, magical=True, casting=Casting(-2, sanity=2)),
    ),
    _spell(
        "Enchant Weapon",
        count=3,
        abilities=[Use("combat_round", EnchantWeapon(), casting=Casting(0, sanity=1))],
    ),
    _spell(
        "Find Gate",
        count=4,
        abilities=[
            Use(
                "movement", ReturnToArkham(), when=At("other_worlds"), casting=Casting(-1, sanity=1)
            )
        ],
    ),
    _spell(
        "Flesh Ward",
        count=4,
        abilities=[
            Use("loss", Prevent(stamina="all"), casting=Casting(-2, sanity=1)),
            DISCARDED_ON_AWAKENING,
        ],
    ),
    _spell(
        "Heal",
        count=3,
        abilities=[
            Use(
                "upkeep",
                ChosenInvestigator(Gain(stamina=Result()), place="here"),
                casting=Casting(+1, sanity=1),
            )
        ],
    ),
    _spell(
        "Mists of Releh",
        count=4,
        abilities=[
            Use(
                ("before_roll", "after_roll"),
                PassCheck(),
                when=During("evade"),
                casting=Casting("awareness"),
            )
        ],
    ),
    _spell(
        "Red Sign of Shudde M'ell",
        count=2,
        wield=Wield(hands=1, casting=Casting(-1, sanity=1), on_cast=WeakenMonster()),
    ),
    _spell(
        "Shrivelling",
        count=5,
        wield=Wield(hands=1, bonus=6, magical=True, casting=Casting(-1, sanity=1)),
    ),
    _spell(
        "Voice of Ra", count=3, abilities=[Use("upkeep", Boost(1), casting=Casting(-1, sanity=1))]
    ),
    _spell("Wither", count=6, wield=Wield(hands=1, bonus=3, magical=True, casting=Casting(0))),
)
