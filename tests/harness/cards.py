"""The steps that the tests of common items, unique items and special cards share."""

from tests.harness.readers import checks
from tests.harness.scenes import HITS, for_cards


def assert_weapon(card, bonus, hands, magical):
    """It adds its bonus, takes its hands, and is useless against immunity to its kind."""
    fight = for_cards.fight
    run = fight("cultist", card, dice=HITS).do(f"attack {card}")
    assert checks(run) == [("combat", 1 + 1 + bonus, True)]

    paired = " ".join(["attack", *sorted([card, "automatic_45"])])
    assert (paired in fight("cultist", card, "automatic_45").options) == (hands == 1)

    immune, exposed = ("high_priest", "ghost") if magical else ("ghost", "high_priest")
    assert f"attack {card}" not in fight(immune, card, dice=HITS).options
    assert f"attack {card}" in fight(exposed, card, dice=HITS).options


def use_in_movement(card, dice, **state):
    """Carolyn Fern uses the card, with sanity 6, stamina 4, speed 3 and lore 4."""
    scene = for_cards.scene(card, who="carolyn_fern", speed=3, lore=4, **state)
    scene = scene.stack(spell=["wither", "heal"], skill=["luck"])
    return scene.run("movement", dice).do(f"use {card}")
