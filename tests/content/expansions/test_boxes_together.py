"""Both expansions, in each way that they can be combined."""

from itertools import product

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

import arkham as ah
from arkham.testing import actions, check_invariants, games, scenarios
from tests.support import positions

BOTH = ah.box("black goat", "king in yellow")
BOXES = [
    ["black goat"],
    ["king in yellow"],
    ["king in yellow without acts"],
    ["black goat", "king in yellow"],
]
PRESETS = (ah.Rules(), ah.Rules.rulebook(), ah.Rules.beginner())
SETUPS = [(packs, herald) for packs in BOXES for herald in (None, *ah.box(*packs).heralds)]
quick = settings(
    max_examples=12,
    derandomize=True,
    deadline=None,
    database=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)


@pytest.mark.parametrize("packs", BOXES, ids=" and ".join)
def test_our_packs_pass_the_checks_of_homebrew(packs):
    assert ah.Content(ah.box(*packs).pieces) == ah.box(*packs)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("number", "setup"), list(enumerate(product(SETUPS, (0, 1)))), ids=lambda it: str(it)[:60]
)
def test_a_whole_game_keeps_its_invariants_and_opens_with_no_content(number, setup):
    (packs, herald), _ = setup
    start = ah.new_game(
        1 + number % 8,
        ancient_one=list(BOTH.ancient_ones)[number * 3 % 8],
        herald=herald,
        seed=number,
        rules=PRESETS[number % 3],
        content=ah.box(*packs),
    )
    trace = list(positions(start))
    for game in trace[::5]:
        check_invariants(game)
    assert trace[-1].outcome
    for game in (trace[len(trace) // 2], trace[-1]):
        assert ah.loads(ah.dumps(game)) == game
        assert ah.view(game, language="fr").to_dict()


@pytest.mark.slow
@quick
@given(games(content=BOTH, herald="black goat"), st.data())
def test_the_kit_plays_under_a_herald(game, data):
    assert game.herald == BOTH.heralds["black goat"]
    check_invariants(ah.step(game, data.draw(actions(game))))


@quick
@given(scenarios(content=BOTH))
def test_the_kit_lays_out_scenarios_with_both_boxes(scenario):
    check_invariants(scenario.start("mythos"))
