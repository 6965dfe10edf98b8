"""The allies."""

import pytest

from tests.harness.readers import checks, fates
from tests.harness.scenes import HITS, for_cards

SKILLS = ["speed", "sneak", "fight", "will", "lore", "luck"]
MAXIMUM_RAISERS = [("duke", "sanity"), ("william_brinton", "stamina")]


def recruit(ally, **state):
    town = for_cards.scene(at="mas_boarding_house", gate_trophies=["abyss", "abyss"], **state)
    town = town.stack(common=["knife"], unique=["gate_box"], spell=["wither"])
    return town.run("encounter").do("use recruit", f"take {ally}")


@pytest.mark.parametrize(
    ("ally", "bonuses", "gifts", "clues"),
    [
        ("anna_kaslow", {"luck": 2}, [], 2),
        ("duke", {}, [], 0),
        ("eric_colt", {"speed": 2}, [], 0),
        ("john_legrasse", {"will": 2}, [], 0),
        ("professor_armitage", {"lore": 2}, [], 0),
        ("richard_pickman", {"speed": 1, "luck": 1}, [], 0),
        ("ruby_standish", {"sneak": 2}, ["gate_box"], 0),
        ("ryan_dean", {"sneak": 1, "will": 1}, ["knife"], 0),
        ("william_brinton", {}, [], 0),
        ("thomas_malone", {"fight": 1, "lore": 1}, ["wither"], 0),
        ("tom_murphy", {"fight": 2}, [], 0),
    ],
)
def test_what_an_ally_brings_and_adds(ally, bonuses, gifts, clues):
    run = recruit(ally)
    assert (run.cards, run.investigator.clues) == (sorted([ally, *gifts]), clues)
    for skill in SKILLS:
        assert checks(for_cards.skill_check(skill, ally, dice=HITS)) == [
            (skill, 3 + bonuses.get(skill, 0), True)
        ]
    assert for_cards.scene(ally).run("movement").count_steps() == 1 + bonuses.get("speed", 0)


@pytest.mark.parametrize(("ally", "what"), MAXIMUM_RAISERS)
def test_duke_and_brinton_raise_only_the_maximum(ally, what):
    investigator = recruit(ally).investigator
    assert (getattr(investigator, what), getattr(investigator, f"max_{what}")) == (5, 6)
    assert investigator.max_sanity + investigator.max_stamina == 11


@pytest.mark.parametrize("phase", ["upkeep", "movement"])
@pytest.mark.parametrize(("ally", "what"), MAXIMUM_RAISERS)
def test_duke_and_brinton_are_discarded_to_restore_sanity_or_stamina(ally, what, phase):
    run = for_cards.scene(ally, **{what: 1}).run(phase).do(f"use {ally}")
    assert (run.health, run.cards) == ((5, 5), [])


@pytest.mark.parametrize(("ally", "what"), MAXIMUM_RAISERS)
def test_duke_and_brinton_help_before_a_combat_round(ally, what):
    run = for_cards.fight("cultist", ally, **{what: 1}).do(f"use {ally}")
    assert (run.health, run.options) == ((5, 5), ["attack", "flee"])


@pytest.mark.parametrize("points", [5, 6])
@pytest.mark.parametrize(("ally", "what"), MAXIMUM_RAISERS)
def test_duke_and_brinton_are_not_offered_when_their_leaving_gives_nothing(ally, what, points):
    assert f"use {ally}" not in for_cards.scene(ally, **{what: points}).run("movement").options


def test_duke_and_brinton_come_too_late_at_zero():
    assert fates(for_cards.fight("zombie", "duke", sanity=1, fight=4)) == ["insane"]
    assert fates(for_cards.fight("witch", "william_brinton", stamina=1).do("attack")) == [
        "unconscious"
    ]


def test_duke_is_not_offered_after_the_last_point_paid_for_a_spell():
    run = for_cards.fight("ghost", "duke", "enchant_weapon", "rifle", sanity=1, dice=HITS)
    assert "use duke" not in run.do("use enchant_weapon").options


def test_eric_colt_cancels_nightmarish_but_not_a_failed_horror_check():
    assert for_cards.fight("shoggoth", "eric_colt", dice="555").investigator.sanity == 5
    assert for_cards.fight("shoggoth", "eric_colt", dice="111").investigator.sanity == 2


def test_john_legrasse_keeps_endless_monsters():
    run = for_cards.fight("cultist", "john_legrasse", against="nyarlathotep", dice=HITS).do(
        "attack"
    )
    assert run.investigator.monster_trophies == ("cultist",)


@pytest.mark.parametrize(
    ("ally", "weapon", "bonus"),
    [
        ("professor_armitage", "sword_of_glory", 6),
        ("professor_armitage", "tommy_gun", 3),
        ("richard_pickman", "tommy_gun", 6),
        ("richard_pickman", "sword_of_glory", 3),
    ],
)
def test_armitage_and_pickman_each_ignore_one_resistance(ally, weapon, bonus):
    run = for_cards.fight("dhole", ally, weapon, fight=3, dice=HITS).do(f"attack {weapon}")
    assert checks(run)[-1] == ("combat", bonus, True)


def test_neither_ignores_an_immunity():
    priest = for_cards.fight("high_priest", "professor_armitage", "sword_of_glory", dice=HITS)
    ghost = for_cards.fight("ghost", "richard_pickman", "tommy_gun", dice=HITS)
    assert priest.options == ghost.options == ["attack", "flee"]


def test_tom_murphy_cancels_overwhelming():
    run = for_cards.fight("gug", "tom_murphy", "rifle", dice=HITS).do("attack rifle")
    assert (run.investigator.monster_trophies, run.investigator.stamina) == (("gug",), 5)
