"""The monster limit, the outskirts and the terror track."""

import pytest

import arkham as ah
from tests.rules.support import (
    after,
    copies,
    count_at,
    crowded,
    team,
    woods_card,
)
from tests.support import monsters, positions

REACHED, EXCEEDED = ah.Rules(outskirts="when_reached"), ah.Rules(outskirts="when_exceeded")


def more_terror(situation):
    return after(situation.seal("graveyard").stack(mythos="family_found_butchered").start("mythos"))


@pytest.mark.parametrize("size", range(1, 9))
@pytest.mark.parametrize("room", [0, 1])
def test_the_town_holds_three_monsters_more_than_there_are_investigators(size, room):
    game = woods_card(crowded(team(size), town=size + 3 - room))
    assert count_at(game, "woods") == room


def test_a_monster_over_the_limit_goes_to_the_outskirts():
    game = woods_card(crowded(team(1), town=4))
    assert (("ghost", "outskirts") in monsters(game), game.terror, game.doom) == (True, 0, 1)


def test_the_sky_counts_toward_the_limit_and_the_outskirts_do_not():
    assert count_at(woods_card(crowded(team(1), town=2, sky=2)), "woods") == 0
    assert count_at(woods_card(crowded(team(1), town=3, outskirts=3)), "woods") == 1


@pytest.mark.parametrize("size", [1, 2, 3, 4])
@pytest.mark.parametrize(("rules", "fewer"), [(REACHED, 1), (EXCEEDED, 0)])
def test_the_outskirts_empty_on_reaching_or_on_exceeding_their_number(size, rules, fewer):
    most = 8 - size - fewer
    game = woods_card(crowded(team(size, rules=rules), town=size + 3, outskirts=most - 1))
    assert (count_at(game, "outskirts"), game.terror) == (most, 0)
    game = woods_card(crowded(team(size, rules=rules), town=size + 3, outskirts=most))
    assert (count_at(game, "outskirts"), game.terror, len(game.cup)) == (0, 1, 55 - size - 3)


@pytest.mark.parametrize(
    ("size", "rules", "terror", "left"),
    [
        (5, REACHED, 0, 2),
        (6, REACHED, 1, 0),
        (6, EXCEEDED, 0, 2),
        (7, REACHED, 2, 0),
        (7, EXCEEDED, 1, 0),
        (8, REACHED, 2, 0),
        (8, EXCEEDED, 2, 0),
    ],
)
def test_the_outskirts_are_checked_after_each_of_two_monsters(size, rules, terror, left):
    game = woods_card(crowded(team(size, rules=rules), town=size + 3))
    assert (game.terror, count_at(game, "outskirts")) == (terror, left)


@pytest.mark.parametrize(("rules", "left"), [(EXCEEDED, 1), (REACHED, 2)])
def test_three_investigators_with_four_in_the_outskirts_and_three_more_to_come(rules, left):
    situation = team(3, rules=rules).gate("abyss", at="woods")
    game = woods_card(crowded(situation, town=6, outskirts=4))
    assert (game.terror, count_at(game, "outskirts"), len(game.monsters)) == (1, left, 6 + left)


@pytest.mark.parametrize("terror", [0, 5, 9])
def test_each_point_of_terror_takes_an_ally_out_of_the_game(terror):
    game = more_terror(team(1).tracks(terror=terror))
    assert (game.terror, len(game.decks["ally"])) == (terror + 1, 11 - 1)
    assert set(game.boxed) == set(copies("ally")) - set(game.decks["ally"])


def test_the_ally_who_leaves_is_drawn_at_random():
    situations = (ah.Scenario(seed=seed).investigator("joe") for seed in range(12))
    assert len({more_terror(situation).boxed for situation in situations}) > 3


def test_terror_rises_even_with_no_ally_left_to_leave():
    game = more_terror(team(1).investigator("bob", at="uptown", cards=copies("ally")))
    assert (game.terror, len(game.investigator("bob").cards)) == (1, 11)


@pytest.mark.parametrize("terror", range(1, 11))
def test_the_shops_close_at_three_six_and_nine(terror):
    shops = ("general_store", "curiositie_shoppe", "ye_olde_magick_shoppe")
    assert more_terror(team(1).tracks(terror=terror - 1)).closed == set(shops[: terror // 3])


def test_a_shop_that_closes_turns_everyone_out_into_the_street():
    situation = team(1).investigator("bob", at="general_store").monster("ghost", "general_store")
    game = more_terror(situation.tracks(terror=2))
    assert (game.investigator("bob").place, monsters(game)) == (
        "rivertown",
        [("ghost", "rivertown")],
    )


@pytest.mark.parametrize(("terror", "doom", "outskirts"), [(9, 0, 2), (10, 1, 0)])
def test_terror_ten_adds_a_doom_token_and_empties_the_outskirts(terror, doom, outskirts):
    game = more_terror(crowded(team(1), town=4, outskirts=2).tracks(terror=terror - 1))
    assert (game.doom, count_at(game, "outskirts")) == (doom, outskirts)
    assert len(game.cup) == 55 - 4 - outskirts


@pytest.mark.parametrize(("terror", "arrivals"), [(9, 0), (10, 1)])
def test_at_terror_ten_there_is_no_limit(terror, arrivals):
    assert count_at(woods_card(crowded(team(1), town=4).tracks(terror=terror)), "woods") == arrivals


def test_the_limit_is_lifted_for_the_rest_of_a_surge():
    situation = team(3, rules=REACHED).gate("abyss", at="woods").tracks(terror=9)
    game = woods_card(crowded(situation, town=6, outskirts=4))
    assert (game.terror, game.doom, count_at(game, "woods")) == (10, 1, 2)


def test_each_further_point_is_a_doom_token_instead():
    game = more_terror(team(1).tracks(terror=10, doom=4))
    assert (game.terror, game.doom, len(game.decks["ally"])) == (10, 5, 11)


@pytest.mark.parametrize("seed", range(4))
def test_terror_never_falls(seed):
    levels = [game.terror for game in positions(ah.new_game(8, ancient_one="azathoth", seed=seed))]
    assert levels == sorted(levels)
    assert levels[-1] > 0
