"""How the heuristic bot foresees the final battle, prepares for it and fights it."""

import pytest

import arkham as ah
from arkham import effects as fx
from arkham.bots.heuristic.battle_forecast import fighter
from tests.bots.support import BOT, choice, destination, joe, town
from tests.support import held


def forecast(scenario):
    game = scenario.start()
    return fighter(game, game.investigator("joe"))


def first_question(game, kind):
    while game.decision.kind != kind:
        game = ah.step(game, BOT(game))
    return game


@pytest.mark.parametrize(
    ("ancient_one", "lives"),
    [
        ("cthulhu", 7),  # maximums of 3 and 5, until either is 0
        ("hastur", 2),  # 4 sanity, 2 at a time
        ("ithaqua", 3),  # 6 stamina, 2 at a time
        ("nyarlathotep", 5),
        ("shub_niggurath", 2),
        ("yig", 4),
        ("yog_sothoth", 1),
    ],
)
def test_it_counts_the_attacks_that_an_investigator_can_fail(ancient_one, lives):
    holdings = {"clues": 5, "monster_trophies": ["gug", "ghoul"], "gate_trophies": ["abyss"]}
    assert forecast(joe(town(ancient_one), **holdings)).lives == lives


def test_it_reads_a_homebrew_ancient_one():
    attack = fx.Check("will", -9, fail=fx.Lose(stamina=2))
    content = ah.BASE.adding(fx.AncientOne("Dagon", doom_track=9, combat_rating=-4, attack=attack))
    own = forecast(joe(town("dagon", content=content), cards=["rifle"]))
    # Fight 5, the rifle's 5 and a rating of -4, for the 3 rounds that 6 stamina last.
    assert own.successes() == pytest.approx(6 / 3 * 3)


@pytest.mark.parametrize(
    ("ancient_one", "bought"), [("shub_niggurath", "enchanted_knife"), ("azathoth", "elder_sign")]
)
def test_alone_and_with_no_seal_it_arms_if_there_will_be_a_battle(ancient_one, bought):
    scenario = joe(town(ancient_one), at="curiositie_shoppe", money=5, monster_trophies=["gug"] * 2)
    scenario = scenario.stack(unique=["elder_sign", "enchanted_knife", "gate_box"]).tracks(doom=10)
    assert choice(ah.step(scenario.start(phase="encounter"), "use shop")) == f"buy {bought}"


def test_it_is_blessed_rather_than_gather_clues_just_before_the_battle():
    scenario = joe(town("cthulhu"), at="southside", cards=["tommy_gun"], gate_trophies=["abyss"])
    assert destination(scenario.clues(2, at="historical_society").tracks(doom=12)) == "south_church"


@pytest.mark.parametrize(
    ("ancient_one", "answer"), [("nyarlathotep", "pass"), ("azathoth", "seal")]
)
def test_it_gives_up_a_seal_whose_clues_will_keep_it_alive(ancient_one, answer):
    scenario = joe(town(ancient_one), at="woods", explored=True, clues=5, cards=["tommy_gun"])
    scenario = scenario.gate("the_dreamlands", at="woods").gate("abyss", at="graveyard")
    game = scenario.tracks(doom=10).dice(6).start(phase="encounter")
    assert choice(ah.step(game, "close fight")) == answer


def test_a_strong_attacker_keeps_clues_to_resist_and_so_to_attack_again():
    scenario = joe(town("ithaqua"), fight=5, clues=2, cards=["tommy_gun"]).dice(6, *[1] * 30)
    attacked = first_question(scenario.start(phase="final_battle"), "check")
    assert choice(attacked) == "pass"
    assert choice(first_question(ah.step(attacked, "pass"), "check")) == "spend clue"


def test_the_weapon_goes_to_the_one_who_will_last():
    scenario = joe(town("nyarlathotep"), clues=1, cards=["tommy_gun"])
    game = scenario.investigator("michael", at="woods", clues=8).start(phase="final_battle")
    while game.decision.kind in ("upkeep", "trade"):
        game = ah.step(game, BOT(game))
    assert held(game, "michael") == ["tommy_gun"]


@pytest.mark.parametrize(("sanity", "answer"), [(4, "pass"), (1, "use warding_statue")])
def test_it_cancels_only_an_attack_that_would_hurt(sanity, answer):
    scenario = joe(town("hastur"), sanity=sanity, clues=0, cards=["warding_statue"])
    assert choice(first_question(scenario.start(phase="final_battle"), "offer")) == answer
