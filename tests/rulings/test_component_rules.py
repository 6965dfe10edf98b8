"""Rules of single components that have no numbered ruling."""

import arkham as ah
from tests.harness.scenes import SIXES
from tests.rulings.helpers import check_results, town


def test_the_science_building_starts_without_a_clue_when_kate_plays():
    assert ah.new_game(["joe"], seed=1).clues["science_building"] == 1
    game = ah.new_game(["joe", "kate"], seed=1)
    assert (game.clues["science_building"], sum(game.clues.values())) == (0, 10)


def test_under_happy_days_the_failed_experiment_keeps_to_the_monster_limit():
    campus = town().in_play("the_terrible_experiment").in_play("happy_days_are_here_again")
    game = campus.investigator("joe", at="uptown").run("mythos").do(*["pass"] * 4).game
    assert (game.rumor, game.terror) == (None, 0)
    assert (
        sorted(monster.place for monster in game.monsters)
        == ["miskatonic_university"] * 4 + ["outskirts"] * 4
    )


def test_a_visitor_who_is_lost_in_time_and_space_stays_lost():
    shop = (
        town()
        .investigator("amanda", at="curiositie_shoppe", fight=1, speed=1)
        .investigator("joe", at="uptown")
    )
    game = shop.stack(northside=[2], other_world=[32]).start("encounter")
    assert game.investigator("amanda").place == "lost_in_time_and_space"


def test_a_delayed_investigator_can_cast_spells_in_a_fight():
    street = (
        town()
        .investigator("dexter", at="uptown", delayed=True, cards=["wither"])
        .monster("cultist", at="uptown")
    )
    run = street.dice(*SIXES).run("movement").do("fight cultist", "attack wither")
    assert check_results(run) == [("spell", True), ("combat", True)]
