"""The Black Goat of the Woods: a cult, corruption, gate bursts and a herald."""

from typing import Final

from arkham.content.black_goat.corruption import CORRUPTION
from arkham.content.black_goat.cult import CULT
from arkham.content.black_goat.french import FRENCH
from arkham.content.black_goat.gate_cards import GATE_CARDS
from arkham.content.black_goat.items import ITEMS
from arkham.content.black_goat.location_cards import LOCATION_CARDS
from arkham.content.black_goat.mythos import MYTHOS
from arkham.content.shared import WHITE_FOUR, with_french
from arkham.effects import *

_EVERY_SYMBOL: Final = (*WHITE_FOUR["white"], *WHITE_FOUR["black"])

_MONSTERS: Final = (
    MonsterKind(
        "Child of the Goat",
        count=3,
        symbol="hexagon",
        awareness=-3,
        combat_rating=+1,
        on_damage=Delayed(),
        counts_as="cultist",
    ),
    MonsterKind(
        "Dark Druid",
        movement="unique",
        symbol="hexagon",
        awareness=-2,
        horror_rating=-1,
        horror_damage=1,
        combat_rating=-2,
        combat_damage=1,
        toughness=2,
        abilities=["physical_resistance"],
        counts_as="cultist",
        on_move=[
            MoveMonster(),
            When(About("black"), MoveMonsters(black=_EVERY_SYMBOL, but="dark_druid")),
        ],
    ),
    MonsterKind(
        "Goat Spawn",
        count=2,
        movement="fast",
        symbol="hexagon",
        awareness=-1,
        horror_rating=-1,
        horror_damage=1,
        combat_rating=-2,
        combat_damage=1,
        toughness=2,
        abilities=["physical_resistance"],
    ),
)

_HERALD: Final = Herald(
    "The Black Goat of the Woods",
    id="black_goat_of_the_woods",
    abilities=[
        SecondCup("hexagon", at_gates=1, in_surges=True),
        MonsterChange("hexagon", outlasts_gates=True),
        Trigger("defeats_monster", Draw("corruption"), when=Against("hexagon")),
        MonsterChange("dark_young", movement="normal"),
        Trigger("monster_surge", Doom(1)),
    ],
)

PACK: Final = Pack(
    "The Black Goat of the Woods",
    with_french(
        [*ITEMS, *CULT, *CORRUPTION, *_MONSTERS, *MYTHOS, *LOCATION_CARDS, *GATE_CARDS, _HERALD],
        FRENCH,
    ),
    id="black_goat",
    more={"dark_young": 3},
    translations={"fr": FRENCH["The Black Goat of the Woods"]},
)
