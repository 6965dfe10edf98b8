"""The terror track."""

import pytest

import arkham as ah
from tests.harness.readers import copies, count_at, monsters
from tests.harness.run import after
from tests.harness.town import after_gate_at_woods, team, with_monsters
from tests.support import positions


def more_terror(scenario):
    return after(scenario.seal("graveyard").stack(mythos="family_found_butchered").start("mythos"))


@pytest.mark.parametrize("terror", [0, 5, 9])
def test_each_point_of_terror_takes_an_ally_out_of_the_game(terror):
    game = more_terror(team(1).tracks(terror=terror))
    assert (game.terror, len(game.decks["ally"])) == (terror + 1, 11 - 1)
    assert set(game.boxed) == set(copies("ally")) - set(game.decks["ally"])


def test_the_ally_who_leaves_is_drawn_at_random():
    scenarios = (ah.Scenario(seed=seed).investigator("joe") for seed in range(12))
    assert len({more_terror(scenario).boxed for scenario in scenarios}) > 3


def test_terror_rises_even_with_no_ally_left_to_leave():
    game = more_terror(team(1).investigator("bob", at="uptown", cards=copies("ally")))
    assert (game.terror, len(game.investigator("bob").cards)) == (1, 11)


@pytest.mark.parametrize("terror", range(1, 11))
def test_the_shops_close_at_three_six_and_nine(terror):
    shops = ("general_store", "curiositie_shoppe", "ye_olde_magick_shoppe")
    assert more_terror(team(1).tracks(terror=terror - 1)).closed == set(shops[: terror // 3])


def test_a_shop_that_closes_turns_everyone_out_into_the_street():
    scenario = team(1).investigator("bob", at="general_store").monster("ghost", "general_store")
    game = more_terror(scenario.tracks(terror=2))
    assert (game.investigator("bob").place, monsters(game)) == (
        "rivertown",
        [("ghost", "rivertown")],
    )


@pytest.mark.parametrize(("terror", "doom", "outskirts"), [(9, 0, 2), (10, 1, 0)])
def test_terror_ten_adds_a_doom_token_and_empties_the_outskirts(terror, doom, outskirts):
    game = more_terror(with_monsters(team(1), town=4, outskirts=2).tracks(terror=terror - 1))
    assert (game.doom, count_at(game, "outskirts")) == (doom, outskirts)
    assert len(game.cup) == 55 - 4 - outskirts


@pytest.mark.parametrize(("terror", "arrivals"), [(9, 0), (10, 1)])
def test_at_terror_ten_there_is_no_limit(terror, arrivals):
    assert (
        count_at(after_gate_at_woods(with_monsters(team(1), town=4).tracks(terror=terror)), "woods")
        == arrivals
    )


def test_the_limit_is_lifted_for_the_rest_of_a_surge():
    scenario = (
        team(3, rules=ah.Rules(outskirts="when_reached")).gate("abyss", at="woods").tracks(terror=9)
    )
    game = after_gate_at_woods(with_monsters(scenario, town=6, outskirts=4))
    assert (game.terror, game.doom, count_at(game, "woods")) == (10, 1, 2)


def test_each_further_point_is_a_doom_token_instead():
    game = more_terror(team(1).tracks(terror=10, doom=4))
    assert (game.terror, game.doom, len(game.decks["ally"])) == (10, 5, 11)


@pytest.mark.parametrize("seed", range(4))
def test_terror_never_falls(seed):
    levels = [game.terror for game in positions(ah.new_game(8, ancient_one="azathoth", seed=seed))]
    assert levels == sorted(levels)
    assert levels[-1] > 0
