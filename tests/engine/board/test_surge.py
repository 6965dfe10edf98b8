"""Monster surges."""

import pytest

from tests.harness.readers import count_at, investigator, texts
from tests.harness.run import after
from tests.harness.scenes import for_rules
from tests.harness.town import (
    GATE_AT_WOODS,
    STATIONARY,
    after_gate_at_woods,
    team,
    with_gates,
    with_monsters,
)

GATES = ("woods", "graveyard", "black_cave", "witch_house")


def surge(size, gates, **crowd):
    scenario = with_gates(team(size).gate("another_dimension", at="woods"), gates - 1)
    return after_gate_at_woods(with_monsters(scenario, **crowd))


def spread(game, gates):
    return [count_at(game, place) for place in GATES[:gates]]


@pytest.mark.parametrize(
    ("size", "shares"),
    [
        (1, [1]),
        (3, [3]),
        (1, [1, 1, 1]),
        (3, [1, 1, 1]),
        (3, [2, 1]),
        (4, [2, 2]),
        (4, [2, 1, 1]),
        (7, [3, 2, 2]),
    ],
)
def test_a_surge_spreads_a_monster_a_gate_or_an_investigator_and_adds_no_doom(size, shares):
    game = surge(size, len(shares))
    assert (game.turn, spread(game, len(shares))) == (2, shares)
    assert (game.doom, len(game.gates), len(game.monsters)) == (0, len(shares), sum(shares))


@pytest.mark.parametrize(("gate", "shares"), [("graveyard", [2, 2, 1]), ("black_cave", [2, 1, 2])])
def test_the_players_place_the_odd_monsters_before_any_is_drawn(gate, shares):
    game = surge(5, 3)
    assert (texts(game), game.monsters) == (["move graveyard", "move black_cave"], ())
    assert spread(after(game, f"move {gate}"), 3) == shares


def test_no_gate_gets_two_of_the_odd_monsters():
    game = after(surge(7, 4), "move witch_house")
    assert texts(game) == ["move graveyard", "move black_cave"]
    assert spread(after(game, "move graveyard"), 4) == [2, 2, 1, 2]


def test_when_the_limit_will_stop_some_the_players_say_first_which_gates_get_theirs():
    game = after(surge(2, 3, town=3), "move black_cave")
    assert (texts(game), len(game.monsters)) == (["move woods", "move graveyard"], 3)
    game = after(game, "move graveyard")
    assert (spread(game, 3), count_at(game, "outskirts")) == ([0, 1, 1], 1)


@pytest.mark.parametrize(("town", "shares", "outskirts"), [(2, [1, 1, 1], 0), (5, [0, 0, 0], 3)])
def test_with_room_for_all_or_for_none_there_is_nothing_to_choose(town, shares, outskirts):
    game = surge(2, 3, town=town)
    assert (game.turn, spread(game, 3), count_at(game, "outskirts")) == (2, shares, outskirts)


def test_with_room_for_one_the_odd_monster_is_not_asked_about():
    game = after(surge(5, 3, town=7), "move black_cave")
    assert (game.turn, spread(game, 3)) == (2, [0, 0, 1])


def test_with_room_for_two_one_gate_can_get_its_share_and_the_odd_monster():
    game = after(surge(5, 3, town=6), "move black_cave", "move black_cave", "move black_cave")
    assert (game.turn, spread(game, 3)) == (2, [0, 0, 2])


def test_at_the_top_of_the_terror_track_no_limit_stops_a_surge():
    scenario = with_gates(team(2).gate("another_dimension", at="woods"), 2).tracks(terror=10)
    assert spread(after_gate_at_woods(with_monsters(scenario, town=4)), 3) == [1, 1, 1]


def test_a_surge_swallows_nobody():
    scenario = (
        for_rules.with_partner.scene(at="woods", explored=True)
        .stack(mythos=[GATE_AT_WOODS])
        .gate("abyss", at="woods")
    )
    game = scenario.stack(cup=STATIONARY).start("mythos")
    assert (investigator(game).place, investigator(game).explored, count_at(game, "woods")) == (
        "woods",
        True,
        2,
    )


def test_a_surge_with_more_gates_than_investigators_and_room_for_one():
    scenario = with_gates(team(2).gate("another_dimension", at="woods"), 3)
    game = after_gate_at_woods(with_monsters(scenario, town=4))
    assert len(game.actions) == 4
    game = after(game, "move witch_house")
    assert (count_at(game, "witch_house"), count_at(game, "outskirts")) == (1, 3)
    assert (len(game.monsters), game.turn) == (4 + 4, 2)
