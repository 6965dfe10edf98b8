"""The common items."""

import pytest

from tests.harness.cards import assert_weapon, use_in_movement
from tests.harness.readers import checks, texts
from tests.harness.run import in_phase
from tests.harness.scenes import HITS, MISSES, RULEBOOK, for_cards, for_rules


@pytest.mark.parametrize(
    ("card", "bonus", "hands"),
    [
        ("derringer_18", 2, 1),
        ("revolver_38", 3, 1),
        ("automatic_45", 4, 1),
        ("axe", 3, 1),  # with the other hand empty
        ("bullwhip", 1, 1),
        ("cavalry_saber", 2, 1),
        ("dynamite", 8, 2),
        ("knife", 1, 1),
        ("rifle", 5, 2),
        ("tommy_gun", 6, 2),
    ],
)
def test_a_physical_weapon(card, bonus, hands):
    assert_weapon(card, bonus, hands, magical=False)
    for dice in (HITS, MISSES):
        run = for_cards.fight("cultist", card, dice=dice).do(f"attack {card}")
        assert run.cards == ([] if card == "dynamite" else [card])


def test_dynamite_stays_if_it_is_not_thrown():
    assert for_cards.fight("cultist", "dynamite", dice=HITS).do("attack").cards == ["dynamite"]


def test_the_axe_gives_two_dice_with_the_other_hand_full():
    run = for_cards.fight("cultist", "axe", "revolver_38", dice=HITS).do("attack axe revolver_38")
    assert checks(run) == [("combat", 2 + 2 + 3, True)]


def test_a_failed_spell_still_fills_the_axes_other_hand():
    run = for_cards.fight("cultist", "axe", "wither", dice=["1", *HITS]).do("attack axe wither")
    assert checks(run)[-1] == ("combat", 2 + 2, True)


def test_the_derringer_cannot_be_taken():
    assert for_cards.evade("elder_thing", "derringer_18", dice="11 5").cards == ["derringer_18"]


def test_the_derringer_may_be_picked_when_items_must_go():
    run = for_cards.fight("zombie", "derringer_18", "rifle", sanity=1, dice=MISSES)
    assert run.do("discard derringer_18").cards == ["rifle"]


def test_the_bullwhip_rerolls_one_combat_die_even_when_it_is_not_in_hand():
    run = for_cards.fight("cultist", "bullwhip", "rifle", dice="1111111 5 1").do("attack rifle")
    run.do("use bullwhip")
    assert (checks(run), run.exhausted) == ([("combat", 7, True)], ["bullwhip"])
    assert run.game.rigged.dice == (1,)


def test_an_exhausted_bullwhip_adds_its_die_and_rerolls_no_more():
    run = for_cards.fight("cultist", "bullwhip", dice=MISSES).do("attack bullwhip", "use bullwhip")
    assert checks(run.do("attack bullwhip")) == [("combat", 3, False)] * 2


def test_the_bullwhip_may_reroll_a_five_for_the_shotgun():
    run = for_cards.fight(
        "formless_spawn", "bullwhip", "shotgun", fight=3, dice="5 5 6"
    )  # toughness 2
    assert checks(run.do("attack shotgun", "use bullwhip"))[-1] == ("combat", 1, True)


def test_the_bullwhip_is_for_combat_checks_only():
    assert checks(for_cards.skill_check("fight", "bullwhip", dice=MISSES)) == [("fight", 3, False)]


def test_the_cross_adds_a_horror_die_and_three_magical_ones_against_the_undead():
    run = for_cards.fight("ghost", "cross", "automatic_45", fight=2, dice=HITS).do("attack cross")
    assert checks(run) == [("horror", 3 - 2 + 1, True), ("combat", 2 - 3 + 3, True)]
    assert "attack cross knife" in for_cards.fight("zombie", "cross", "knife", dice=HITS).options


def test_the_cross_does_nothing_against_the_living_or_for_will():
    assert for_cards.fight("cultist", "cross").options == ["attack", "flee"]
    assert checks(for_cards.skill_check("will", "cross", dice=HITS)) == [("will", 3, True)]


def test_the_dark_cloak_helps_to_evade_but_not_to_sneak():
    assert checks(for_cards.evade("cultist", "dark_cloak", dice=HITS)) == [
        ("evade", 4 - 3 + 1, True)
    ]
    assert checks(for_cards.skill_check("sneak", "dark_cloak", dice=HITS)) == [("sneak", 3, True)]


@pytest.mark.parametrize("copies", [1, 2])
def test_each_lantern_adds_a_die_to_luck_checks(copies):
    assert checks(for_cards.skill_check("luck", *["lantern"] * copies, dice=HITS)) == [
        ("luck", 3 + copies, True)
    ]
    assert checks(for_cards.skill_check("lore", "lantern", dice=HITS)) == [("lore", 3, True)]


def test_the_shotgun_counts_each_six_twice():
    def attack(dice):
        return checks(
            for_cards.fight("elder_thing", "shotgun", dice="5" + dice).do("attack shotgun")
        )[-1]

    assert attack("61111") == ("combat", 1 + 4, True)
    assert attack("51111") == ("combat", 1 + 4, False)


def test_the_shotgun_counts_sixes_against_physical_immunity_but_only_in_hand():
    def attack(action):
        return checks(for_cards.fight("formless_spawn", "shotgun", fight=3, dice="5 6").do(action))[
            -1
        ]

    assert attack("attack shotgun") == ("combat", 1, True)
    assert attack("attack") == ("combat", 1, False)


def test_the_shotgun_takes_both_hands():
    assert "attack knife shotgun" not in for_cards.fight("cultist", "shotgun", "knife").options


def test_food_makes_a_loss_of_stamina_one_smaller():
    def wounded():  # a witch deals 2
        return for_cards.fight("witch", "food", "whiskey").do("attack")

    assert wounded().options == ["pass", "use food"]
    eaten = wounded().do("use food")
    assert (eaten.health, eaten.cards) == ((5, 4), ["whiskey"])
    kept = wounded().do("pass")
    assert (kept.health, kept.cards) == ((5, 3), ["food", "whiskey"])


def test_whiskey_makes_a_loss_of_sanity_one_smaller():
    run = for_cards.fight("gug", "food", "whiskey", dice=MISSES)  # its horror costs 2
    assert run.options == ["pass", "use whiskey"]
    assert (run.do("use whiskey").health, run.cards) == ((4, 5), ["food"])


def test_two_copies_are_one_choice_and_both_can_be_used():
    run = for_cards.fight("witch", "food", "food").do("attack")
    assert run.options == ["pass", "use food"]
    assert (run.do("use food", "use food").health, run.cards) == ((5, 5), [])


def test_no_more_food_is_offered_once_the_loss_is_gone():
    run = for_cards.evade("cultist", "food", "food", dice="1").do("use food")
    assert run.options == ["attack", "flee"]


def test_whiskey_does_not_pay_for_a_spell():
    run = for_cards.fight("cultist", "whiskey", "shrivelling", lore=2, dice=HITS).do(
        "attack shrivelling"
    )
    assert (run.health, run.cards, run.done) == ((4, 5), ["shrivelling", "whiskey"], True)


def test_the_cigarette_case_rerolls_every_die_and_the_new_roll_stands():
    run = for_cards.fight(
        "high_priest", "lucky_cigarette_case", fight=4, dice="55 51 15"
    )  # toughness 2
    run.do("attack", "use lucky_cigarette_case")
    assert (checks(run)[-1], run.cards) == (("combat", 2, False), [])


def test_the_cigarette_case_serves_any_failed_check_that_had_dice():
    run = for_cards.skill_check("luck", "lucky_cigarette_case", dice="111 115").do(
        "use lucky_cigarette_case"
    )
    assert checks(run) == [("luck", 3, True)]
    assert for_cards.skill_check("luck", "lucky_cigarette_case", dice=HITS).done
    assert for_cards.skill_check("luck", "lucky_cigarette_case", luck=1).done


@pytest.mark.parametrize(("card", "points"), [("map_of_arkham", 1), ("motorcycle", 2)])
def test_a_map_or_a_motorcycle_gives_movement_once_a_turn(card, points):
    run = for_cards.scene(card).run("movement").do(f"use {card}")
    assert run.exhausted == [card]
    assert f"use {card}" not in run.options
    assert run.count_steps() == 1 + points
    assert f"use {card}" in run.until("movement", turn=2, own_decision=True).options


def test_two_motorcycles_are_one_choice_and_are_exhausted_one_by_one():
    run = for_cards.scene("motorcycle", "motorcycle").run("movement")
    assert run.options.count("use motorcycle") == 1
    assert run.do("use motorcycle").exhausted == ["motorcycle"]
    assert run.do("use motorcycle").count_steps() == 1 + 2 + 2


@pytest.mark.parametrize("card", ["map_of_arkham", "motorcycle", "old_journal", "ancient_tome"])
def test_what_gives_or_takes_movement_is_no_use_to_one_who_cannot_walk(card):
    assert f"use {card}" in for_cards.scene(card, lore=4, speed=4).run("movement").options
    assert for_cards.scene(card, lore=4, speed=4, delayed=True).run("movement").done
    assert for_cards.scene(card, lore=4, speed=4, at="abyss").run("movement").done
    assert for_cards.scene(card, lore=4, speed=4).run("upkeep").options.count(f"use {card}") == 0
    leaving = (
        for_cards.scene(card, lore=4, speed=4)
        .monster("cultist", at="rivertown")
        .run("movement", dice=HITS)
    )
    assert leaving.do("move easttown", "fight cultist", "attack").done


@pytest.mark.parametrize(
    ("tome", "points", "cards", "clues"),
    [("ancient_tome", 2, ["wither"], 0), ("old_journal", 1, [], 3)],
)
def test_a_tome(tome, points, cards, clues):
    passed = use_in_movement(tome, HITS)
    assert checks(passed) == [("lore", 4 - 1, True)]
    assert (passed.cards, passed.investigator.clues, passed.count_steps()) == (
        cards,
        clues,
        3 - points,
    )
    failed = use_in_movement(tome, MISSES)
    assert f"use {tome}" not in failed.options
    assert (failed.cards, failed.exhausted) == ([tome], [tome])
    assert (failed.investigator.clues, failed.count_steps()) == (0, 3 - points)


def test_a_tome_needs_all_its_movement_points():
    assert (
        "use ancient_tome"
        not in for_cards.scene("ancient_tome", speed=1, lore=4).run("movement").options
    )


def test_of_two_journals_the_one_that_was_read_is_discarded():
    run = for_cards.scene("old_journal", "old_journal", speed=2, lore=2).run("movement", dice=HITS)
    assert (run.do("use old_journal").cards, run.exhausted) == (["old_journal"], [])


def test_research_materials_are_spent_like_a_clue():
    run = for_cards.skill_check("luck", "research_materials", dice="111 5", rules=RULEBOOK)
    assert run.options == ["pass", "use research_materials"]
    assert (checks(run.do("use research_materials")), run.cards) == ([("luck", 4, True)], [])


def test_research_materials_help_to_seal():
    run = for_cards.may_close_gate("research_materials", clues=4, dice=HITS).do(
        "close lore", "seal"
    )
    assert ("graveyard" in run.game.seals, run.cards, run.investigator.clues) == (True, [], 0)


def test_research_materials_are_no_clue_token_otherwise():
    assert (
        for_cards.scene("research_materials", against="nyarlathotep")
        .run("final_battle")
        .investigator.devoured
    )
    assert (
        for_cards.fight(
            "zombie", "research_materials", clues=1, sanity=1, fight=4
        ).investigator.clues
        == 1
    )


@pytest.mark.parametrize(("stamina", "offered"), [(1, False), (2, True)])
def test_food_is_not_offered_if_the_investigator_would_collapse_all_the_same(stamina, offered):
    scenario = for_rules.scene(stamina=stamina, cards=["food"]).monster("witch", at="rivertown")
    game = in_phase(scenario.dice(*MISSES).start("movement"), "pass", "evade witch")
    assert ("use food" in texts(game)) == offered
