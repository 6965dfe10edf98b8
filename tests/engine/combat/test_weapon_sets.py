"""The weapons and spells that two hands can hold, and how long a spell lasts."""

import pytest

from tests.harness.readers import attack_texts, checks, investigator, texts
from tests.harness.run import Run, in_phase
from tests.harness.scenes import MISSES, SIXES, for_rules


def combat_dice(game, *script):
    return [dice for kind, dice, _ in checks(Run(game).do(*script)) if kind == "combat"]


def test_two_hands_hold_two_small_weapons_or_one_large():
    game = for_rules.fight(
        "cultist", dice=MISSES, cards=["revolver_38", "automatic_45", "cavalry_saber"]
    ).game
    assert max(len(action.args) for action in game.actions) == 2
    assert combat_dice(game, "attack automatic_45 revolver_38") == [1 + 1 + 4 + 3]
    assert attack_texts(for_rules.fight("cultist", cards=["rifle", "knife"]).game) == {
        "attack",
        "attack rifle",
    }


def test_spells_need_hands_too():
    game = for_rules.fight("cultist", cards=["rifle", "shrivelling", "knife"]).game
    assert attack_texts(game) == {"attack", "attack rifle", "attack knife shrivelling"}


def test_weapons_are_chosen_anew_each_round():
    game = for_rules.fight("cultist", dice=MISSES, cards=["dynamite", "knife"]).game
    assert combat_dice(game, "attack knife", "attack dynamite", "attack") == [3, 10, 2]


@pytest.mark.parametrize(("face", "bonus"), [(5, 6), (4, 0)])
def test_a_spell_is_exhausted_and_paid_for_whether_or_not_it_works(face, bonus):
    game = in_phase(
        for_rules.fight("cultist", dice=[face, *MISSES], cards=["shrivelling"]).game,
        "attack shrivelling",
    )
    assert checks(game) == [("spell", 2 - 1, face == 5), ("combat", 2 + bonus, False)]
    assert (investigator(game).sanity, investigator(game).cards[0].exhausted) == (4, True)
    assert ("attack shrivelling" in game.actions) == (face == 5)


def test_a_failed_spell_takes_its_hands_for_the_round():
    game = for_rules.fight(
        "cultist", dice=MISSES, cards=["dread_curse_of_azathoth", "knife"], lore=3
    ).game
    assert combat_dice(game, "attack dread_curse_of_azathoth", "attack knife") == [2, 3]


def test_a_cast_spell_goes_on_working_without_a_new_check_or_cost():
    game = in_phase(
        for_rules.fight("cultist", dice=[5, *MISSES], cards=["shrivelling"]).game,
        "attack shrivelling",
    )
    game = in_phase(game, "attack shrivelling")
    assert (checks(game), investigator(game).sanity) == ([("combat", 2 + 6, False)], 4)


def test_a_spell_stops_working_once_its_hands_are_freed():
    game = for_rules.fight("cultist", dice=[5, *MISSES], cards=["shrivelling", "dynamite"]).game
    game = in_phase(game, "attack shrivelling", "attack dynamite")
    assert attack_texts(game) == {"attack"}


def test_a_spell_stops_working_when_the_combat_ends():
    scenario = for_rules.scene(cards=["wither"]).monster("cultist", "rivertown")
    game = scenario.monster("maniac", "rivertown").dice(*SIXES).start("movement")
    game = in_phase(game, "pass", "fight cultist", "attack wither", "fight maniac")
    assert attack_texts(game) == {"attack"}


@pytest.mark.parametrize(("sanity", "castable"), [(1, False), (2, True)])
def test_the_investigator_needs_the_sanity_that_a_spell_costs(sanity, castable):
    game = for_rules.fight("cultist", cards=["dread_curse_of_azathoth"], sanity=sanity, lore=3).game
    assert ("attack dread_curse_of_azathoth" in game.actions) == castable


@pytest.mark.parametrize(("sanity", "castable"), [(1, False), (2, True)])
def test_two_spells_need_the_sanity_for_both(sanity, castable):
    game = for_rules.fight("cultist", cards=["shrivelling"] * 2, sanity=sanity).game
    assert ("attack shrivelling shrivelling" in game.actions) == castable


@pytest.mark.parametrize(
    ("monster", "cards", "dice"),
    [
        ("vampire", ["automatic_45"], 4 - 3 + 2),
        ("vampire", ["revolver_38"], 4 - 3 + 2),
        ("vampire", ["knife", "revolver_38"], 4 - 3 + 1 + 2),
        ("vampire", ["enchanted_blade"], 4 - 3 + 4),
        ("witch", ["enchanted_blade"], 4 - 3 + 2),
        ("witch", ["enchanted_knife", "enchanted_knife"], 4 - 3 + 2 + 2),
        ("witch", ["wither"], 4 - 3 + 2),
        ("witch", ["automatic_45"], 4 - 3 + 4),
        ("ghost", ["enchanted_blade"], 4 - 3 + 4),
        ("high_priest", ["automatic_45"], 4 - 2 + 4),
    ],
)
def test_resistance_halves_each_bonus_of_its_kind_rounding_up(monster, cards, dice):
    game = for_rules.fight(monster, dice=SIXES, fight=4, cards=cards).game
    assert combat_dice(game, " ".join(["attack", *cards])) == [dice]


@pytest.mark.parametrize(
    ("monster", "card"),
    [("ghost", "rifle"), ("high_priest", "enchanted_blade"), ("high_priest", "wither")],
)
def test_a_card_to_which_it_is_immune_is_not_worth_holding(monster, card):
    assert attack_texts(for_rules.fight(monster, dice=SIXES, cards=[card]).game) == {"attack"}


def test_an_enchanted_weapon_is_ordinary_again_in_the_next_combat():
    game = for_rules.beside("ghost", "ghost", cards=["enchant_weapon", "rifle"]).dice(*SIXES)
    game = in_phase(game.start("movement"), "pass", "fight ghost", "use enchant_weapon")
    game = in_phase(game, "attack rifle", "fight ghost")
    assert (investigator(game).monster_trophies, texts(game)) == (("ghost",), ["attack", "flee"])


def test_the_red_sign_does_not_weaken_the_next_monster():
    gloria = {"who": "gloria", "fight": 1, "lore": 2, "cards": ["red_sign_of_shudde_mell"]}
    game = for_rules.beside("elder_thing", "elder_thing", **gloria).dice(*SIXES).start("movement")
    game = in_phase(game, "pass", "fight elder_thing", "attack red_sign_of_shudde_mell")
    assert checks(game)[-1] == ("combat", 1, True)
    game = in_phase(game, "fight elder_thing", "attack")
    assert checks(game) == [("combat", 1, False)]


def test_two_withers_share_an_action_but_are_exhausted_one_by_one():
    game = in_phase(
        for_rules.meet("cultist", dice=MISSES, cards=["wither", "wither"]).game, "fight cultist"
    )
    attacks = ["attack", "attack wither", "attack wither wither"]
    assert sorted(texts(game)) == [*attacks, "flee", "use wither"]
    game = in_phase(game, "attack wither")
    assert sorted(card.exhausted for card in investigator(game).cards) == [False, True]
    assert texts(in_phase(game, "attack wither")) == ["attack", "flee"]
