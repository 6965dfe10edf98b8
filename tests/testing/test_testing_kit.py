"""`arkham.testing`, as its users meet it."""

import subprocess
import sys

import pytest
from attrs import evolve, fields
from hypothesis import Phase, assume, find, given, note, settings
from hypothesis import strategies as st
from hypothesis.errors import InvalidArgument
from hypothesis.stateful import invariant, precondition, rule, run_state_machine_as_test

import arkham as ah
from arkham import effects as fx
from arkham.model.state import with_usual_numbers
from arkham.testing import check_invariants
from arkham.testing.game_machine import GameMachine
from arkham.testing.game_strategies import actions, games, rules
from arkham.testing.replay_code import RecordedGame
from arkham.testing.scenario_strategy import scenarios
from tests.harness.readers import of_kind

SEEDED = settings(derandomize=True, deadline=None, phases=[Phase.generate, Phase.shrink])
UNSHRUNK = settings(SEEDED, phases=[Phase.generate], stateful_step_count=8, max_examples=10)
HOMEBREW = ah.BASE.adding(fx.Card("Lucky Coin", deck="common"))
HOUSE_RULES = ah.Rules(clues="extra_die", mythos_abilities=False)
STREET = ah.Scenario().investigator("joe", at="rivertown")


def drawn(strategy, count=12):
    """Examples, under all of the health checks."""
    seen = []

    @settings(SEEDED, max_examples=count, suppress_health_check=[])
    @given(strategy)
    def keep(example):
        seen.append(example)

    keep()
    return seen


def pasted(failure, **names):
    """The names left by running the Python in a failure's report, and that Python."""
    code = [note for note in failure.__notes__ if note.startswith(("game = ", "scenario = "))]
    names["ah"] = ah
    exec("\n".join(code), names)
    return names, "\n".join(code)


def refuted(strategy, claim, options=SEEDED, **names):
    """The last example that a false claim was tried on, and what the report builds."""
    tried = []

    @options
    @given(strategy)
    def test(example):
        tried.append(example)
        assert claim(example)

    with pytest.raises(AssertionError) as failure:
        test()
    return tried[-1], *pasted(failure.value, **names)


@pytest.mark.slow
@pytest.mark.parametrize("phase", ah.Phase)
def test_every_phase_is_reached(phase):
    seen = drawn(games(phase=phase))
    assert {(game.phase, game.outcome) for game in seen} == {(phase, None)}
    assert len(set(seen)) > 5


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["combat", "trade", "buy", "seal", "pause"])
def test_a_kind_of_decision_is_reached(kind):
    assert {game.decision.kind for game in drawn(games(kind=kind), 4)} == {kind}


def test_games_are_unfinished_unless_asked():
    assert all(game.actions for game in drawn(games(investigators=1)))
    assert all(game.outcome for game in drawn(games(finished=True), 4))
    assert {bool(game.outcome) for game in drawn(games(finished=None, investigators=1), 30)} == {
        True,
        False,
    }


def test_the_setup_filters_hold():
    assert {len(game.investigators) for game in drawn(games(investigators=3, phase="mythos"))} == {
        3
    }
    options = {"ancient_one": "Yig", "rules": HOUSE_RULES, "content": HOMEBREW}
    for game in drawn(games(investigators=iter(["Joe", "jenny"]), phase="Movement", **options)):
        assert [who.id for who in game.investigators] == ["joe_diamond", "jenny_barnes"]
        assert (game.ancient_one.id, game.rules, game.content) == ("yig", HOUSE_RULES, HOMEBREW)
    presets = {ah.Rules.rulebook(), HOUSE_RULES}
    assert {game.rules for game in drawn(games(rules=st.sampled_from([*presets])))} == presets


@pytest.mark.parametrize(
    ("filters", "cause"),
    [
        ({"phase": "mithos"}, "Nearest: mythos"),
        ({"kind": "combta"}, "Nearest: combat"),
        ({"investigators": 9}, "1 to 8"),
        ({"investigators": ["joe", "joe"]}, "twice"),
        ({"ancient_one": "Dagon"}, "No Ancient One"),
        ({"rules": "rulebook"}, "must be a Rules"),
        ({"content": None}, "must be a Content"),
        ({"finished": "yes"}, "True, False or None"),
        ({"finished": True, "kind": "combat"}, "no decision"),
    ],
)
def test_a_bad_filter_is_refused_at_once(filters, cause):
    with pytest.raises(ah.ArkhamError, match=cause):
        games(**filters)


@pytest.mark.slow
def test_filters_that_no_game_meets_are_reported():
    with pytest.raises(InvalidArgument, match="phase='final_battle'"):
        drawn(games(phase="final_battle", ancient_one="Azathoth", investigators=1))


def test_actions_are_the_legal_ones():
    game = STREET.start("movement")
    assert set(drawn(actions(game), 50)) == set(game.actions)
    with pytest.raises(ah.IllegalAction, match="over"):
        actions(ah.playout(game, ah.bots.Random()))
    with pytest.raises(ah.SetupError, match="takes a Game"):
        actions(games())


@pytest.mark.slow
def test_rules_cover_every_combination_and_shrink_to_the_default():
    seen = drawn(rules(), 300)
    for option in fields(ah.Rules):
        assert {getattr(it, option.name) for it in seen} > {option.default}, option.name
    assert len(set(drawn(rules().map(with_usual_numbers), 4000))) == 2**8
    assert find(rules(), lambda _: True, settings=SEEDED) == ah.Rules()


def test_house_rules_are_dealt_only_to_those_who_can_play_by_them():
    hard = ah.Rules(starting_doom=12, extra_gates=-5)
    started = [it.start() for it in drawn(scenarios(rules=hard))]
    for game in (*drawn(games(rules=hard)), *started):
        assert game.ancient_one.doom_track > 12
        assert len(game.investigators) <= 4
    with pytest.raises(ah.SetupError, match="starting_doom"):
        games(rules=hard, ancient_one="yig")


def test_drawn_rules_make_a_game_with_a_short_doom_track():
    content = ah.BASE.adding(fx.AncientOne("Hasty", doom_track=2))
    for wanted in (None, rules()):
        seen = drawn(games(ancient_one="hasty", content=content, rules=wanted))
        assert {game.rules.starting_doom for game in seen} <= {0, 1}


def test_scenarios_are_varied_and_start_in_every_phase():
    seen = drawn(scenarios(content=HOMEBREW), 25)
    started = [scenario.start(phase) for scenario in seen for phase in list(ah.Phase)[1:]]
    for game in started:
        check_invariants(game)
    upkeeps = [game for game in started if game.phase == "upkeep" and game.turn == 1]
    for part in ("gates", "seals", "monsters", "clues", "doom", "terror", "mythos_in_play"):
        assert any(getattr(game, part) for game in upkeeps), part
    for part in ("cards", "area", "explored", "monster_trophies", "gate_trophies"):
        assert any(getattr(who, part) for game in upkeeps for who in game.investigators), part


@pytest.mark.slow
def test_a_failure_shrinks_to_a_short_script():
    def nobody_has_walked(game):
        return not any(getattr(event, "how", "") == "walks" for event in game.events)

    game, names, code = refuted(games(), nobody_has_walked)
    assert names["game"] == game
    assert (len(game.investigators), game.rules) == (1, ah.Rules())
    assert code.count("'move ") == 1
    assert game.turn == 1


@pytest.mark.parametrize("filters", [{"phase": "final_battle"}, {"kind": "buy"}])
def test_the_report_replays_a_long_game_with_its_rules_and_content(filters):
    strategy = games(rules=HOUSE_RULES, content=HOMEBREW, **filters)
    game, names, _ = refuted(strategy, lambda it: not it.seed, UNSHRUNK, content=HOMEBREW)
    assert names["game"] == game


@pytest.mark.parametrize("moment", ["end of the phase", "is paused."])
def test_the_report_replays_a_paused_game(moment):
    def claim(game):
        return not (game.turn and moment in ah.view(game).question)

    options = settings(UNSHRUNK, max_examples=50)
    game, names, _ = refuted(games(kind="pause", investigators=1), claim, options)
    assert names["game"] == game


def offered(test):
    """The position of the scenario that a failing test offers, and its Python."""
    with pytest.raises((AssertionError, pytest.fail.Exception)) as failure:
        test()
    code, names = "".join(it for it in failure.value.__notes__ if "Scenario" in it), {"ah": ah}
    exec(code, names)
    return names.get("game"), code


def test_a_failure_offers_a_scenario_with_only_what_matters():
    def nothing_is_sealed(game):
        note("A test may note, assume, fail by pytest, and give its argument another value.")
        assume(not game.seals)
        game = ah.step(game, "seal")
        if game.seals:
            pytest.fail("sealed")

    game, code = offered(UNSHRUNK(given(games(kind="seal", rules=ah.Rules()))(nothing_is_sealed)))
    assert ah.step(game, "seal").seals
    (who,) = game.investigators
    assert (who.clues, who.money, who.cards, game.doom, game.monsters) == (5, 0, (), 0, ())
    assert len(code.splitlines()) <= 10


def test_the_scenario_keeps_to_the_filters_and_to_what_the_test_drew():
    drawn_actions = []

    @settings(UNSHRUNK, max_examples=100)
    @given(games(kind="combat", investigators=2), st.data())
    def no_monster_dies(game, data):
        drawn_actions.append(data.draw(actions(game)))
        assert not of_kind(ah.step(game, drawn_actions[-1]).events, ah.events.TrophyMoved)

    game, _ = offered(no_monster_dies)
    assert (len(game.investigators), game.decision.kind) == (2, "combat")
    assert of_kind(ah.step(game, drawn_actions[-1]).events, ah.events.TrophyMoved)


def test_no_scenario_is_offered_if_it_would_fail_in_another_way():
    @UNSHRUNK
    @given(games())
    def test(game):
        assert game.turn == 0  # every scenario fails here
        assert game.turn > 0  # and the first example here, in the setup

    assert offered(test) == (None, "")


def test_find_still_gives_a_position_that_play_reaches():
    assert find(games(investigators=1), lambda it: it.turn, settings=UNSHRUNK).gates


def test_the_report_builds_a_scenario():
    scenario, names, _ = refuted(scenarios(), lambda it: not it.start().seals, UNSHRUNK)
    assert names["scenario"].start() == scenario.start()


def test_a_step_that_raises_reports_the_script_that_led_to_it():
    record = RecordedGame.of(ah.new_game(1, seed=0))
    with pytest.raises(ah.IllegalAction) as failure:
        list(record.play(lambda game: ah.Action("dance")))
    with pytest.raises(ah.IllegalAction, match=r'Line 1: .* cannot "dance"'):
        pasted(failure.value)


@pytest.mark.parametrize(
    "attributes",
    [
        {},
        {"game_rules": HOUSE_RULES, "content": HOMEBREW},
        {"start": STREET},
        {"start": STREET.start("movement")},
        {"start": games(phase="movement", investigators=2)},
        {"start": scenarios(investigators=1)},
    ],
)
def test_a_machines_report_replays_its_failure(attributes):
    last = []

    @invariant()
    def nobody_moves(self):
        last[:] = [self.game]
        assert not [it for it in self.game.events if isinstance(it, ah.events.Moved)]

    machine = type("Mine", (GameMachine,), {"nobody_moves": nobody_moves, **attributes})
    with pytest.raises(AssertionError) as failure:
        run_state_machine_as_test(machine, settings=settings(UNSHRUNK, max_examples=100))
    game = pasted(failure.value, Mine=machine)[0]["game"]
    assert game == last[0]
    assert game.content == machine.content
    assert machine.game_rules in (None, game.rules)


def test_a_machine_records_a_subclasss_rules_and_shrinks():
    class Walker(GameMachine):
        start = STREET.start("movement")

        @precondition(lambda self: "move graveyard" in self.game.actions)
        @rule()
        def visit(self):
            self.do("move graveyard")

        @invariant()
        def stays_out(self):
            places = [game.investigators[0].place for game in (self.before, self.game)]
            assert places != ["rivertown", "graveyard"]

    with pytest.raises(AssertionError) as failure:
        run_state_machine_as_test(Walker, settings=SEEDED)
    code = pasted(failure.value, Walker=Walker)[1]
    assert code == "game = ah.play(Walker.start, ['move graveyard'])"


def test_a_machine_checks_the_invariants():
    class Impossible(GameMachine):
        start = evolve(STREET.start(), terror=11)

    with pytest.raises(AssertionError, match="terror: 11"):
        run_state_machine_as_test(Impossible, settings=UNSHRUNK)


def test_a_machine_refuses_options_that_it_would_ignore():
    with pytest.raises(ah.SetupError, match="game_rules"):
        type("Mine", (GameMachine,), {"rules": HOUSE_RULES})
    with pytest.raises(ah.SetupError, match="its own rules and content"):
        type("Mine", (GameMachine,), {"start": STREET, "content": HOMEBREW})
    with pytest.raises(ah.SetupError, match="a Game or a Scenario"):
        run_state_machine_as_test(type("Mine", (GameMachine,), {"start": 3}), settings=UNSHRUNK)


def test_without_hypothesis_only_the_invariants_are_there():
    program = (
        "import sys; sys.modules['hypothesis'] = None\n"
        "import arkham as ah\n"
        "from arkham.testing import check_invariants\n"
        "check_invariants(ah.new_game(seed=0)); print('checked')\n"
        "from arkham.testing import games"
    )
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert run.stdout == "checked\n"
    assert "ImportError: arkham.testing.games needs hypothesis" in run.stderr
    assert 'pip install ".[testing]"' in run.stderr
