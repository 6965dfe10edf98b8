"""The masks: monsters that join the cup only against Nyarlathotep."""

from typing import Final

from arkham.effects import *

MASKS: Final = (
    MonsterKind(
        "God of the Bloody Tongue",
        symbol="triangle",
        awareness=+1,
        horror_rating=-3,
        horror_damage=3,
        combat_rating=-4,
        combat_damage=4,
        toughness=4,
        abilities=["mask", "endless"],
        nightmarish=1,
        overwhelming=1,
    ),
    MonsterKind(
        "Haunter of the Dark",
        movement="flying",
        symbol="square",
        awareness=-3,
        horror_rating=-2,
        horror_damage=2,
        combat_rating=-2,
        combat_damage=2,
        toughness=2,
        abilities=["mask", "endless"],
        changes=[MonsterChange(combat_rating=-5, when=InPlay("blackest_night"))],
    ),
    MonsterKind(
        "The Black Man",
        symbol="crescent",
        awareness=-3,
        toughness=1,
        abilities=["mask", "endless"],
        instead_of_combat=Check("luck", -1, ok=Gain(clues=2), fail=Devoured()),
    ),
    MonsterKind(
        "The Bloated Woman",
        symbol="hexagon",
        awareness=-1,
        horror_rating=-1,
        horror_damage=2,
        combat_rating=-2,
        combat_damage=2,
        toughness=2,
        abilities=["mask", "endless"],
        before_horror=Check("will", -2, fail=CaughtOffGuard()),
    ),
    MonsterKind(
        "The Dark Pharaoh",
        symbol="slash",
        awareness=-1,
        horror_rating=-1,
        horror_damage=1,
        combat_rating=-3,
        combat_damage=3,
        toughness=2,
        abilities=["mask", "endless"],
        combat_skill="lore",
    ),
)
