"""The skill cards."""

import pytest

from tests.harness.readers import checks
from tests.harness.scenes import HITS, MISSES, RULEBOOK, SUMMARY, for_cards

SKILLS = ["speed", "sneak", "fight", "will", "lore", "luck"]
REROLLS = ["bravery", "expert_occultist", "marksman", "stealth"]


def special_check(kind, *cards, dice, **state):
    """A special check, of two dice before any card."""
    if kind == "evade":
        return for_cards.evade("gug", *cards, dice=dice, **state)
    if kind == "horror":
        return for_cards.fight("ghost", *cards, dice=dice, **state)
    run = for_cards.fight("cultist", "wither", *cards, lore=2, dice=dice, **state)
    return run.do("attack wither" if kind == "spell" else "attack")


SPECIAL_CHECKS = [
    ("evade", "sneak", "stealth"),
    ("horror", "will", "bravery"),
    ("combat", "fight", "marksman"),
    ("spell", "lore", "expert_occultist"),
]


@pytest.mark.parametrize("skill", SKILLS)
def test_a_skill_card_adds_one_to_its_skill_alone(skill):
    assert checks(for_cards.skill_check(skill, skill, dice=HITS)) == [(skill, 3 + 1, True)]
    others = [other for other in SKILLS if other != skill]
    assert checks(for_cards.skill_check(skill, *others, dice=HITS)) == [(skill, 3, True)]


@pytest.mark.parametrize(("rules", "added"), [(RULEBOOK, 2), (SUMMARY, 1)])
@pytest.mark.parametrize("skill", SKILLS)
def test_a_skill_card_adds_a_bonus_die_to_each_clue(skill, rules, added):
    run = for_cards.skill_check(skill, skill, clues=2, rules=rules, dice=MISSES).do(
        "spend clue", "spend clue"
    )
    assert checks(run) == [(skill, 4 + 2 * added, False)]


@pytest.mark.parametrize("skill", SKILLS)
def test_the_other_skill_cards_add_nothing_to_a_clue(skill):
    others = [other for other in SKILLS if other != skill]
    run = for_cards.skill_check(skill, *others, clues=1, rules=RULEBOOK, dice=MISSES).do(
        "spend clue"
    )
    assert checks(run) == [(skill, 3 + 1, False)]


@pytest.mark.parametrize(("kind", "skill"), [row[:2] for row in SPECIAL_CHECKS])
def test_a_skill_card_serves_the_special_check_too(kind, skill):
    run = special_check(kind, skill, clues=1, rules=RULEBOOK, dice=MISSES).do("spend clue")
    assert checks(run)[0] == (kind, 2 + 1 + 2, False)


def test_each_speed_card_gives_a_movement_point():
    assert for_cards.scene("speed", "speed").run("movement").count_steps() == 1 + 2


@pytest.mark.parametrize(("kind", "skill", "card"), SPECIAL_CHECKS)
def test_a_reroll_card_rerolls_its_own_special_check(kind, skill, card):
    run = special_check(kind, *REROLLS, dice=["11 15", *HITS])
    assert run.options == ["pass", f"use {card}"]
    assert checks(run.do(f"use {card}"))[0] == (kind, 2, True)
    assert card in run.exhausted
    assert checks(for_cards.skill_check(skill, card, dice=MISSES)) == [(skill, 3, False)]


@pytest.mark.parametrize(("kind", "card"), [(row[0], row[2]) for row in SPECIAL_CHECKS])
def test_each_copy_rerolls_once_and_never_a_passed_check(kind, card):
    run = special_check(kind, card, card, dice=MISSES)
    assert run.options == ["pass", f"use {card}"]
    assert checks(run.do(f"use {card}", f"use {card}"))[0] == (kind, 2, False)
    assert checks(special_check(kind, card, dice=HITS))[0] == (kind, 2, True)


def test_a_reroll_takes_the_successes_and_the_dice_from_clues_too():
    run = for_cards.fight(
        "elder_thing", "marksman", clues=1, rules=RULEBOOK, dice="5 5 1 15"
    )  # toughness 2
    assert checks(run.do("attack", "spend clue", "use marksman"))[-1] == ("combat", 2, False)
