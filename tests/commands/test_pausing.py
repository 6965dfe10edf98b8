"""`pause_at`: where a step stops, and that stopping changes nothing."""

from fractions import Fraction
from itertools import cycle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import arkham as ah
from arkham import events as ev
from arkham.testing import actions, check_invariants, games
from tests.harness.readers import of_kind, texts

AT_GATE = (
    ah.Scenario()
    .investigator("joe", at="woods", explored=True, cards=["elder_sign"])
    .gate("abyss", at="woods")
    .gate("yuggoth", at="graveyard")
    .tracks(doom=3)
)
STREET = ah.Scenario().investigator("joe", at="rivertown", fight=4).monster("cultist", "rivertown")
PAUSED = ah.step(AT_GATE.start("encounter"), "use elder sign", pause_at="phase_end")
MOMENTS = [None, "phase_end", "turn_end", ev.Event, ev.Changed, lambda it: "o" in repr(it)[:4]]
BOT = ah.bots.Random()


def where(game):
    return game.turn, game.phase, game.decision.kind


def test_at_the_end_of_the_encounters_the_mythos_card_is_not_yet_drawn():
    assert (PAUSED.doom, PAUSED.seals, of_kind(PAUSED.events, ev.MythosChanged)) == (
        2,
        {"woods"},
        [],
    )
    assert (where(PAUSED), texts(PAUSED)) == ((1, "encounter", "pause"), ["pass"])


def test_a_decision_that_comes_first_ends_the_step():
    game = STREET.start("movement")
    assert ah.step(game, "pass", pause_at="phase_end") == ah.step(game, "pass")


def test_each_phase_and_each_turn_ends_once():
    def pauses(pause_at, count):
        game = ah.new_game(["joe"], seed=1)
        return [where(game := ah.playout(game, BOT, pause_at=pause_at)) for _ in range(count)]

    phases = ["upkeep", "movement", "encounter", "mythos"]
    expected = [(0, "setup"), *((1, it) for it in phases), (2, "upkeep")]
    assert pauses("phase_end", 6) == [(*it, "pause") for it in expected]
    assert [it[:2] for it in pauses("turn_end", 3)] == [(0, "setup"), (1, "mythos"), (2, "mythos")]


def test_a_round_of_the_final_battle_is_a_turn():
    game = ah.Scenario("yig").investigator("joe").dice(*[6] * 30).start("final_battle")
    game = ah.playout(game, BOT, pause_at="turn_end")
    assert (game.round, game.decision.kind) == (1, "pause")
    assert of_kind(game.events, ev.AncientOneAttacked)


def test_moments_with_nothing_between_them_each_come():
    last_event = lambda it: isinstance(it, ev.MythosChanged) and it.how == "enters"  # noqa: E731
    game = STREET.stack(mythos=["blackest_night"]).start("mythos", pause_at=last_event)
    for moment in ("phase_end", "turn_end"):
        game = ah.step(game, "pass", pause_at=moment)
        assert where(game) == (1, "mythos", "pause")
    assert where(ah.step(game, "pass", pause_at="phase_end")) == (2, "upkeep", "upkeep")


def test_a_scenario_pauses_at_an_event_before_what_follows_from_it():
    game = AT_GATE.stack(mythos=["blackest_night"]).start("mythos", pause_at=ev.GateChanged)
    assert (len(game.gates), game.monsters, game.environment) == (3, (), None)


def test_play_pauses_only_in_its_last_action():
    game = ah.play(
        STREET.dice(5).start("movement"), "pass; fight cultist; attack", pause_at=ev.Event
    )
    assert game.decision.kind == "pause"
    game = ah.play(AT_GATE.start("upkeep"), "pass; pass", pause_at="phase_end")
    assert where(game) == (1, "movement", "pause")


def test_play_pauses_in_a_last_line_that_is_an_edit():
    game = ah.play(STREET.start("movement"), "pass; edit remove cultist", pause_at="phase_end")
    assert where(game) == (1, "movement", "pause")


def test_trace_plays_through_decisions_until_the_moment_comes():
    positions = ah.trace(STREET.start(), BOT, pause_at=ev.MythosChanged)
    assert [it.decision.kind == "pause" for it in positions] == [False] * (len(positions) - 1) + [
        True
    ]
    assert ah.playout(STREET.start(), BOT, pause_at=lambda event: False).outcome


@pytest.mark.parametrize("moment", [ev.MythosChanged, ev.TrackMoved, ev.GateChanged, ev.Checked])
def test_manual_chance_pauses_where_the_seed_does(moment):
    for seed in range(5):
        seeded, manual = (
            ah.playout(ah.new_game(2, seed=seed, chance=it), ah.bots.Heuristic(), pause_at=moment)
            for it in ("seeded", "manual")
        )
        assert seeded.decision.kind == "pause"
        assert (manual.agenda, manual.investigators) == (seeded.agenda, seeded.investigators)


def test_outcomes_stop_at_the_pause():
    game = ah.step(STREET.start("movement"), "pass")
    found = ah.odds.outcomes(game, "evade cultist", pause_at=ev.Checked)
    # Joe has Sneak 4, and the cultist's awareness is -3.
    assert {it.decision.kind for it in found} == {"pause"}
    assert sorted(found.values()) == [Fraction(1, 3), Fraction(2, 3)]


def test_an_edited_game_stays_paused():
    game = ah.edit(PAUSED).stack(mythos=["blackest_night"]).investigator("joe", money=4).done()
    assert (where(game), game.investigator("joe").money) == (where(PAUSED), 4)
    assert ah.step(game, "pass").environment.id == "blackest_night"


def test_an_edit_of_a_paused_game_has_its_consequences_at_once():
    places = "black_cave witch_house the_unnamable unvisited_isle science_building"
    assert ah.play(PAUSED, f"edit seal {places}").outcome.reason == "sealed"


def test_a_paused_game_is_shown_and_explained():
    said = "The game is paused at the end of the phase."
    assert said in str(PAUSED)
    assert said in PAUSED._repr_html_()
    assert ah.view(PAUSED).question == said
    with pytest.raises(ah.IllegalAction, match="the game is paused"):
        ah.step(PAUSED, "move uptown")


def test_a_paused_game_is_played_on_by_tables_bots_and_advice(tmp_path):
    after = ah.step(PAUSED, "pass")
    ah.Table.open(tmp_path / "game.json", PAUSED).do("pass")
    assert ah.Table.open(tmp_path / "game.json").history == (PAUSED, after)
    assert str(ah.bots.Heuristic()(PAUSED)) == str(BOT(PAUSED)) == "pass"
    assert len(ah.advise(PAUSED, futures=2)) == 1
    assert 0 < ah.win_chance(PAUSED) < 1


@pytest.mark.parametrize(
    "wrong", ["phase", "", int, ev.Moved("joe", "woods", None, "walks"), 0, []]
)
def test_a_wrong_moment_is_refused(wrong):
    over = ah.playout(PAUSED, BOT)
    for call in (
        lambda: ah.step(PAUSED, "pass", pause_at=wrong),
        lambda: ah.play(PAUSED, "", pause_at=wrong),
        lambda: ah.playout(over, BOT, pause_at=wrong),
        lambda: ah.trace(PAUSED, BOT, pause_at=wrong),
        lambda: STREET.start(pause_at=wrong),
        lambda: ah.odds.outcomes(PAUSED, "pass", pause_at=wrong),
    ):
        with pytest.raises(ah.SetupError, match='pause_at must be "phase_end", "turn_end"'):
            call()


@pytest.mark.slow
@settings(max_examples=25, derandomize=True, deadline=None)
@given(games(), st.booleans(), st.lists(st.sampled_from(MOMENTS), min_size=1), st.data())
def test_pausing_anywhere_changes_nothing(game, is_manual, moments, data):
    game, moments = ah.edit(game).chance("manual").done() if is_manual else game, cycle(moments)
    for _ in range(12):
        if game.outcome:
            break
        action = data.draw(actions(game))
        paused = ah.step(game, action, pause_at=next(moments))
        events, game = paused.events, ah.step(game, action)
        while paused.decision and paused.decision.kind == "pause":
            check_invariants(paused)
            opened = ah.loads(ah.dumps(paused))
            assert (opened, opened.decision) == (paused, paused.decision)
            paused = ah.step(opened, "pass", pause_at=next(moments))
            events += paused.events
        assert (paused, paused.actions, events) == (game, game.actions, game.events)
