"""Skill checks: the dice, the successes, clues and rerolls."""

import pytest

from arkham.events import Checked
from tests.harness.readers import asked, checks, held, investigator, of_kind, texts
from tests.harness.run import Run, in_phase
from tests.harness.scenes import (
    DEXTER,
    ENCOUNTERS_OVER,
    EXTRA_DIE,
    MISSES,
    REROLL,
    SIXES,
    either_clue_rule,
    for_rules,
)


def closing(*dice, skill="lore", **options):
    """The game after the roll to close a gate, whose modifier is 0 unless a world is named."""
    return in_phase(for_rules.at_gate(**options).dice(*dice).start("encounter"), f"close {skill}")


def final_dice(game):
    (check,) = of_kind(game.events, Checked)
    return check.dice


@pytest.mark.parametrize(
    ("lore", "world", "cards", "dice"),
    [
        (2, "another_dimension", [], 2),
        (5, "another_dimension", [], 5),
        (2, "the_dreamlands", [], 2 + 1),
        (4, "rlyeh", [], 4 - 3),
        (2, "rlyeh", ["lore", "professor_armitage"], 2 - 3 + 1 + 2),
    ],
)
def test_the_dice_are_the_skill_plus_the_modifier_plus_all_bonuses(lore, world, cards, dice):
    assert final_dice(closing(*MISSES, lore=lore, world=world, cards=cards)) == (1,) * dice


@pytest.mark.parametrize("face", range(1, 7))
@pytest.mark.parametrize(("cards", "lowest"), [([], 5), (["blessing"], 4), (["curse"], 6)])
def test_a_success_is_five_or_six_and_a_blessing_or_a_curse_shifts_it(cards, lowest, face):
    assert checks(closing(1, face, cards=cards)) == [("lore", 2, face >= lowest)]


@pytest.mark.parametrize(("dice", "passed"), [((5, 4, 4), False), ((5, 4, 5), True), (SIXES, True)])
def test_a_check_needs_as_many_successes_as_its_difficulty(dice, passed):
    game = closing(*dice, lore=3, against="yog_sothoth")  # whose gates take two
    assert checks(game) == [("lore", 3, passed)]


@pytest.mark.parametrize("will", [2, 3])
def test_with_zero_dice_or_fewer_nothing_is_rolled(will):
    game = for_rules.meet("star_spawn", dice=[6, *MISSES], will=will).game
    run = Run(game).do("fight star_spawn", "flee")
    assert checks(run) == [("horror", 0, False), ("evade", 3, True)]  # the 6 was still to come


def dice_of_each_special_check(cards):
    game = for_rules.meet("byakhee", dice=MISSES, cards=["wither", *cards], fight=2).game
    run = Run(game).do("evade byakhee", "attack wither")
    return {kind: dice for kind, dice, _ in checks(run)}


@pytest.mark.parametrize(
    ("card", "helped"),
    [("sneak", "evade"), ("will", "horror"), ("fight", "combat"), ("lore", "spell"), ("luck", "")],
)
def test_a_bonus_to_a_skill_helps_its_special_check(card, helped):
    plain = {"evade": 4 - 2, "horror": 2 - 1, "spell": 2, "combat": 2}
    assert dice_of_each_special_check([card]) == {
        kind: dice + (kind == helped) for kind, dice in plain.items()
    }


def test_a_bonus_to_a_special_check_helps_it():
    dice = dice_of_each_special_check(["dark_cloak", "cross"])
    assert (dice["evade"], dice["horror"]) == (4 - 2 + 1, 2 - 1 + 1)


@pytest.mark.parametrize(
    ("place", "stack", "check"),
    [
        ("unvisited_isle", {"merchant_district": [7]}, ("sneak", 4 - 1, False)),
        ("police_station", {"easttown": [3]}, ("will", 3 - 1, False)),
    ],
)
def test_a_bonus_to_a_special_check_does_not_help_the_skill(place, stack, check):
    scenario = for_rules.scene(at=place, cards=["dark_cloak", "cross"]).stack(**stack).dice(*MISSES)
    assert checks(scenario.start("encounter")) == [check]


@either_clue_rule
def test_clues_are_spent_one_at_a_time_seeing_each_result(rules):
    game = closing(1, 2, 3, 5, rules=rules, clues=4)
    assert (asked(game), texts(game)) == ((DEXTER, "check"), ["pass", "spend clue"])
    game = in_phase(game, "spend clue")
    assert (investigator(game).clues, texts(game)) == (3, ["pass", "spend clue"])
    game = in_phase(game, "spend clue")
    assert (investigator(game).clues, game.gates) == (2, ())


@either_clue_rule
def test_the_investigator_may_keep_their_clues_and_fail(rules):
    game = in_phase(closing(1, 2, rules=rules, clues=1), "pass")
    assert (investigator(game).clues, checks(game)) == (1, [("lore", 2, False)])


def test_under_the_extra_die_rule_a_clue_adds_a_die():
    assert final_dice(in_phase(closing(1, 2, 3, rules=EXTRA_DIE, clues=1), "spend clue")) == (
        1,
        2,
        3,
    )


@pytest.mark.parametrize("lore", [2, 3])
def test_an_extra_die_is_rolled_even_from_none_and_no_deficit_is_made_up(lore):
    game = closing(5, rules=EXTRA_DIE, clues=1, world="rlyeh", lore=lore)
    assert checks(in_phase(game, "spend clue")) == [("lore", 1, True)]


@pytest.mark.parametrize("dice", [(5, 4), (4, 5)])
def test_under_the_reroll_rule_a_clue_rerolls_one_die_that_is_no_success(dice):
    game = closing(*dice, 6, rules=REROLL, clues=1, against="yog_sothoth")
    assert sorted(final_dice(in_phase(game, "spend clue"))) == [5, 6]


def test_a_clue_rerolls_only_one_of_several_failures():
    game = in_phase(closing(2, 2, 3, rules=REROLL, clues=1), "spend clue")
    assert sorted(final_dice(game)) == [2, 3]


@pytest.mark.parametrize("name", [DEXTER, "joe"])
def test_with_no_die_to_reroll_no_clue_can_be_spent(name):
    game = for_rules.meet("star_spawn", who=name, rules=REROLL, clues=3).game
    game = in_phase(game, "fight star_spawn")
    assert (checks(game), game.decision.kind) == ([("horror", 0, False)], "combat")


def test_with_only_successes_on_the_table_no_clue_can_reroll():
    game = closing(6, who="joe", lore=1, rules=REROLL, clues=3, against="yog_sothoth")
    assert (checks(game), investigator(game).clues) == ([("lore", 1, False)], 3)


@pytest.mark.parametrize(("rules", "plain"), [(REROLL, 0), (EXTRA_DIE, 1)])
@pytest.mark.parametrize(
    ("name", "cards", "bonus_dice"),
    [("joe", [], 1), (DEXTER, ["lore"], 1), ("joe", ["lore"], 2), (DEXTER, ["luck"], 0)],
)
def test_a_bonus_die_is_added_for_each_clue(name, cards, bonus_dice, rules, plain):
    game = closing(*MISSES, who=name, lore=2, cards=cards, rules=rules, clues=2)
    game = in_phase(game, "spend clue", "spend clue")
    assert len(final_dice(game)) == 2 + cards.count("lore") + 2 * (plain + bonus_dice)


@pytest.mark.parametrize(("rules", "rerolled"), [(REROLL, (4, 4)), (EXTRA_DIE, (4, 4, 4))])
def test_a_reroll_takes_every_die_so_far_and_the_new_result_stands(rules, rerolled):
    options = {"cards": ["lucky_cigarette_case"], "clues": 1, "against": "yog_sothoth"}
    game = in_phase(closing(6, 1, 1, 4, 4, 4, rules=rules, **options), "spend clue")
    game = in_phase(game, "use lucky_cigarette_case")
    assert (final_dice(game), len(game.gates)) == (rerolled, 1)


@either_clue_rule
def test_nothing_is_offered_on_a_passed_check(rules):
    game = closing(5, 1, rules=rules, clues=2, cards=["lucky_cigarette_case"])
    assert (asked(game), investigator(game).clues) == (ENCOUNTERS_OVER, 2)
    assert held(game, DEXTER) == ["lucky_cigarette_case"]


@either_clue_rule
def test_clues_are_offered_on_a_passed_check_if_further_successes_give_more(rules):
    scenario = for_rules.scene(at="river_docks", rules=rules, fight=2, clues=1).stack(
        merchant_district=[3]
    )
    game = scenario.dice(5, 1, 5).start("encounter")  # $3 for each success
    assert investigator(in_phase(game, "pass")).money == 3
    assert investigator(in_phase(game, "spend clue")).money == 6


@either_clue_rule
@pytest.mark.parametrize(("dice", "offered"), [((5, 1, 1), True), ((5, 5, 1), False)])
def test_clues_stop_being_offered_at_the_best_outcome(dice, offered, rules):
    scenario = for_rules.scene(at="black_cave", rules=rules, clues=1).stack(rivertown=[1])
    game = scenario.dice(*dice).start("encounter")  # two successes find an item
    assert ("spend clue" in game.actions) == offered


@either_clue_rule
@pytest.mark.parametrize(("clues", "offered"), [(1, False), (2, True)])
def test_clues_are_offered_only_if_there_are_enough_to_pass(clues, offered, rules):
    game = closing(1, 1, rules=rules, clues=clues, against="yog_sothoth")
    assert ("spend clue" in game.actions) == offered


@pytest.mark.parametrize(("fight", "offered"), [(1, False), (2, True)])
def test_a_reroll_is_offered_only_if_there_are_dice_enough_to_pass(fight, offered):
    game = for_rules.meet(
        "elder_thing", dice=MISSES, fight=fight, cards=["lucky_cigarette_case"]
    ).game
    game = in_phase(game, "fight elder_thing", "attack")
    assert ("use lucky_cigarette_case" in game.actions) == offered


def test_a_reroll_is_offered_when_it_would_let_a_clue_bring_the_missing_die():
    joe = {"who": "joe", "lore": 1, "clues": 1, "cards": ["lucky_cigarette_case"]}
    game = closing(6, 1, 6, 6, rules=REROLL, against="yog_sothoth", **joe)
    game = in_phase(game, "use lucky_cigarette_case", "spend clue")
    assert checks(game) == [("lore", 2, True)]


def test_a_check_cannot_be_failed_on_purpose():
    game = for_rules.scene(at="unvisited_isle", clues=1).stack(merchant_district=[7]).dice(6)
    game = game.start("encounter")
    assert (checks(game), asked(game)) == ([("sneak", 3, True)], ENCOUNTERS_OVER)
