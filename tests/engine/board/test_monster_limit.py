"""The monster limit and the outskirts."""

import pytest

import arkham as ah
from tests.harness.readers import count_at, monsters
from tests.harness.town import after_gate_at_woods, team, with_monsters

REACHED, EXCEEDED = ah.Rules(outskirts="when_reached"), ah.Rules(outskirts="when_exceeded")


@pytest.mark.parametrize("size", range(1, 9))
@pytest.mark.parametrize("room", [0, 1])
def test_the_town_holds_three_monsters_more_than_there_are_investigators(size, room):
    game = after_gate_at_woods(with_monsters(team(size), town=size + 3 - room))
    assert count_at(game, "woods") == room


def test_a_monster_over_the_limit_goes_to_the_outskirts():
    game = after_gate_at_woods(with_monsters(team(1), town=4))
    assert (("ghost", "outskirts") in monsters(game), game.terror, game.doom) == (True, 0, 1)


def test_the_sky_counts_toward_the_limit_and_the_outskirts_do_not():
    assert count_at(after_gate_at_woods(with_monsters(team(1), town=2, sky=2)), "woods") == 0
    assert count_at(after_gate_at_woods(with_monsters(team(1), town=3, outskirts=3)), "woods") == 1


@pytest.mark.parametrize("size", [1, 2, 3, 4])
@pytest.mark.parametrize(("rules", "fewer"), [(REACHED, 1), (EXCEEDED, 0)])
def test_the_outskirts_empty_on_reaching_or_on_exceeding_their_number(size, rules, fewer):
    most = 8 - size - fewer
    game = after_gate_at_woods(
        with_monsters(team(size, rules=rules), town=size + 3, outskirts=most - 1)
    )
    assert (count_at(game, "outskirts"), game.terror) == (most, 0)
    game = after_gate_at_woods(
        with_monsters(team(size, rules=rules), town=size + 3, outskirts=most)
    )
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
    game = after_gate_at_woods(with_monsters(team(size, rules=rules), town=size + 3))
    assert (game.terror, count_at(game, "outskirts")) == (terror, left)


@pytest.mark.parametrize(("rules", "left"), [(EXCEEDED, 1), (REACHED, 2)])
def test_three_investigators_with_four_in_the_outskirts_and_three_more_to_come(rules, left):
    scenario = team(3, rules=rules).gate("abyss", at="woods")
    game = after_gate_at_woods(with_monsters(scenario, town=6, outskirts=4))
    assert (game.terror, count_at(game, "outskirts"), len(game.monsters)) == (1, left, 6 + left)
