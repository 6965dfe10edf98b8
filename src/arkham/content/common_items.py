"""The common items: two copies of each."""

from functools import partial
from typing import Final

from arkham.content.shared_effects import read_tome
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
