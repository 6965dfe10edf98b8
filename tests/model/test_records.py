"""`trace` and `records`: a game as a sequence of positions, and its events as a table."""

import json

import pytest

import arkham as ah
from tests.support import positions, varied_game


def test_a_trace_is_every_position_in_order():
    game = varied_game(9)
    traced = ah.trace(game, ah.bots.Random(9))
    assert traced == tuple(positions(game))
    assert (traced[0], traced[-1]) == (game, ah.playout(game, ah.bots.Random(9)))
    assert ah.trace(traced[-1], ah.bots.Random()) == traced[-1:]
    with pytest.raises(ah.SetupError, match="bot must be an instance"):
        ah.trace(game, ah.bots.Random)


@pytest.mark.parametrize("seed", [1, 10, 27])
def test_records_say_when_each_event_happened(seed):
    table = ah.Table(varied_game(seed), ah.bots.Random(seed))
    table.auto(1000)
    log, expected, turn, phase = table.log, [], 0, "setup"
    for event in log:
        if isinstance(event, ah.events.Awakened):
            phase = "final_battle"
        elif isinstance(event, ah.events.PhaseBegan) and phase != "final_battle":
            turn, phase = event.turn, event.phase
        expected.append((turn, phase, type(event).__name__))
    rows = log.records()
    assert [(row["turn"], row["phase"], row["event"]) for row in rows] == expected
    assert {type(it) for row in rows for it in row.values()} <= {int, str, bool, type(None)}
    assert json.loads(json.dumps(rows)) == rows
    assert (log[41:90:3].records(), (log[-5:] + log[:2]).records()) == (
        rows[41:90:3],
        rows[-5:] + rows[:2],
    )
    steps = positions(varied_game(seed))
    assert [row for game in steps for row in ah.reshuffle(game, 1).events.records()] == rows


def test_a_tables_history_follows_its_moves():
    table = ah.Table(varied_game(9), ah.bots.Random(9))
    assert table.history == (varied_game(9),)
    table.auto(2)
    earlier = table.history
    table.auto(1000)
    assert table.history == ah.trace(varied_game(9), ah.bots.Random(9))
    table.undo()
    assert table.history == earlier
    assert table.history[-1] is table.game


def test_tuples_become_text():
    town = ah.Scenario().investigator("joe", at="woods", fight=2, cards=["knife"])
    game = town.monster("cultist", at="woods").dice(5, 2, 1, 1).start("movement")
    rows = ah.play(game, "pass; fight cultist; attack knife").events.records()
    rolled = next(row for row in rows if row["event"] == "CheckRolled")
    assert (rolled["dice"], rolled["bonuses"], rolled["modifier"]) == ("5 2 1 1", "knife:1", 1)


def test_a_round_of_the_final_battle_is_no_turn():
    rows = ah.Scenario("yig").investigator("joe", clues=1).start("final_battle").events.records()
    assert {"turn": 1, "phase": "final_battle", "event": "PhaseBegan", "round": 1} in rows
