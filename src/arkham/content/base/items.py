"""The common items, the unique items and the spells."""

from functools import partial
from typing import Final

from arkham.content.shared import BEFORE_FINAL_BATTLE, DISCARDED_ON_AWAKENING, read_tome
from arkham.effects import *

_common = partial(Card, deck="common", count=2)

COMMON_ITEMS: Final = (
    _common(".18 Derringer", id="derringer_18", price=3, wield=Wield(hands=1, bonus=2), safe=True),
    _common(".38 Revolver", id="revolver_38", price=4, wield=Wield(hands=1, bonus=3)),
    _common(".45 Automatic", id="automatic_45", price=5, wield=Wield(hands=1, bonus=4)),
    _common(
        "Ancient Tome",
        price=4,
        tome=True,
        abilities=[read_tome(movement=2, lore=-1, ok=[Draw("spell"), DiscardIt()])],
    ),
    _common("Axe", price=3, wield=Wield(hands=1, bonus=2, alone=3)),
    _common(
        "Bullwhip",
        price=2,
        wield=Wield(hands=1, bonus=1),
        abilities=[Use("after_roll", Reroll("one"), when=During("combat"))],
    ),
    _common("Cavalry Saber", price=3, wield=Wield(hands=1, bonus=2)),
    _common(
        "Cross",
        price=3,
        wield=Wield(hands=1, magical=True, versus=("undead", 3)),
        abilities=[Modifier("horror_checks", +1)],
    ),
    _common("Dark Cloak", price=2, abilities=[Modifier("evade_checks", +1)]),
    _common("Dynamite", price=4, wield=Wield(hands=2, bonus=8, one_use=True)),
    _common("Food", price=1, abilities=[Use("loss", Prevent(stamina=1), spend="discard")]),
    _common("Knife", price=2, wield=Wield(hands=1, bonus=1)),
    _common("Lantern", price=3, abilities=[Modifier("luck_checks", +1)]),
    _common(
        "Lucky Cigarette Case",
        price=1,
        abilities=[Use("after_roll", Reroll("all"), spend="discard")],
    ),
    _common("Map of Arkham", price=2, abilities=[Use("movement", Gain(movement=1))]),
    _common("Motorcycle", price=4, abilities=[Use("movement", Gain(movement=2))]),
    _common(
        "Old Journal",
        price=1,
        tome=True,
        abilities=[read_tome(movement=1, lore=-1, ok=[Gain(clues=3), DiscardIt()])],
    ),
    _common("Research Materials", price=1, counts_as_clue=True),
    _common("Rifle", price=6, wield=Wield(hands=2, bonus=5)),
    _common("Shotgun", price=6, wield=Wield(hands=2, bonus=4, double_sixes=True)),
    _common("Tommy Gun", price=7, wield=Wield(hands=2, bonus=6)),
    _common("Whiskey", price=1, abilities=[Use("loss", Prevent(sanity=1), spend="discard")]),
)


_unique = partial(Card, deck="unique")

UNIQUE_ITEMS: Final = (
    _unique(
        "Alien Statue",
        price=5,
        abilities=[
            Use(
                "movement",
                RollSuccess(ok=Choose([Draw("spell"), Gain(clues=3)]), fail=Lose(stamina=2)),
                cost=Cost(movement=2, sanity=1),
            )
        ],
    ),
    _unique(
        "Ancient Tablet",
        price=8,
        abilities=[
            Use(
                "movement",
                Repeat(2, RollSuccess(ok=Draw("spell"), fail=Gain(clues=2))),
                cost=Cost(movement=3),
                spend="discard",
            )
        ],
    ),
    _unique(
        "Blue Watcher of the Pyramid",
        price=4,
        abilities=[
            Use(
                "combat_round",
                PassCheck(),
                drawback=Lose(stamina=2),
                when=BEFORE_FINAL_BATTLE,
                spend="discard",
            ),
            Use(
                "before_roll",
                PassCheck(),
                drawback=Lose(stamina=2),
                when=During("closing"),
                spend="discard",
            ),
        ],
    ),
    _unique(
        "Book of Dzyan",
        price=3,
        tome=True,
        abilities=[read_tome(movement=2, lore=-1, ok=[Draw("spell"), Wear(2), Lose(sanity=1)])],
    ),
    _unique(
        "Cabala of Saboth",
        count=2,
        price=5,
        tome=True,
        abilities=[read_tome(movement=2, lore=-2, ok=[Draw("skill"), DiscardIt()])],
    ),
    _unique(
        "Cultes des Goules",
        count=2,
        price=3,
        tome=True,
        abilities=[
            read_tome(
                movement=2, lore=-2, ok=[Draw("spell"), Gain(clues=1), DiscardIt(), Lose(sanity=2)]
            )
        ],
    ),
    _unique(
        "Dragon's Eye", price=6, abilities=[Use("card_drawn", Redraw(), drawback=Lose(sanity=1))]
    ),
    _unique(
        "Elder Sign",
        count=4,
        price=5,
        abilities=[
            Use(
                "gate",
                [Penalty(1), Doom(-1), SealGate()],
                drawback=Lose(sanity=1, stamina=1),
                spend="box",
            )
        ],
    ),
    _unique("Enchanted Blade", count=2, price=6, wield=Wield(hands=1, bonus=4, magical=True)),
    _unique("Enchanted Jewelry", price=3, abilities=[Use("loss", Prevent(stamina=1), wear=3)]),
    _unique("Enchanted Knife", count=2, price=5, wield=Wield(hands=1, bonus=3, magical=True)),
    _unique(
        "Flute of the Outer Gods",
        price=8,
        abilities=[
            Use(
                "combat_round",
                DefeatMonstersHere(),
                drawback=Lose(sanity=3, stamina=3),
                when=BEFORE_FINAL_BATTLE,
                spend="discard",
            )
        ],
    ),
    _unique("Gate Box", price=4, abilities=[Trait("any_gate")]),
    _unique(
        "Healing Stone",
        price=8,
        abilities=[
            Use("upkeep", Choose([Gain(sanity=1), Gain(stamina=1)])),
            DISCARDED_ON_AWAKENING,
        ],
    ),
    _unique(
        "Holy Water", count=4, price=4, wield=Wield(hands=2, bonus=6, magical=True, one_use=True)
    ),
    _unique("Lamp of Alhazred", price=7, wield=Wield(hands=2, bonus=5, magical=True)),
    _unique(
        "Nameless Cults",
        count=2,
        price=3,
        tome=True,
        abilities=[read_tome(movement=1, lore=-1, ok=[Draw("spell"), DiscardIt(), Lose(sanity=1)])],
    ),
    _unique(
        "Necronomicon",
        price=6,
        tome=True,
        abilities=[read_tome(movement=2, lore=-2, ok=[Draw("spell"), Lose(sanity=2)])],
    ),
    _unique(
        "Obsidian Statue",
        price=4,
        abilities=[
            Use("loss", Choose([Prevent(sanity="all"), Prevent(stamina="all")]), spend="discard")
        ],
    ),
    _unique("Pallid Mask", price=4, abilities=[Modifier("evade_checks", +2)]),
    _unique(
        "Powder of Ibn-Ghazi",
        count=2,
        price=6,
        wield=Wield(hands=2, bonus=9, magical=True, one_use=True, drawback=Lose(sanity=1)),
    ),
    _unique(
        "Ruby of R'lyeh",
        price=8,
        abilities=[Trigger("movement_begins", Gain(movement=3), exhausts=True)],
    ),
    _unique(
        "Silver Key",
        price=4,
        abilities=[Use("before_roll", PassCheck(), when=During("evade"), wear=3)],
    ),
    _unique("Sword of Glory", price=8, wield=Wield(hands=2, bonus=6, magical=True)),
    _unique(
        "The King in Yellow",
        count=2,
        price=2,
        tome=True,
        abilities=[read_tome(movement=2, lore=-2, ok=[Gain(clues=4), DiscardIt(), Lose(sanity=1)])],
    ),
    _unique(
        "Warding Statue",
        price=6,
        abilities=[
            Use("loss", Prevent(stamina="all"), when=During("combat"), spend="discard"),
            Use("ancient_one_attacks", CancelAttack(), spend="discard"),
        ],
    ),
)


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
