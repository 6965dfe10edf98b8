"""Drawing from a deck that has run out, or never does."""

import pytest

import arkham as ah
from tests.harness.readers import asked, checks, copies, encounters, held, investigator
from tests.harness.run import Run, after, in_phase
from tests.harness.scenes import DEXTER, ENCOUNTERS_OVER, QUIET_MYTHOS, SIXES, for_rules
from tests.harness.town import TEAM


def test_drawing_from_an_empty_deck_gives_nothing():
    scenario = for_rules.scene(at="general_store").investigator(
        "bob", at="uptown", cards=copies("common")
    )
    run = Run(scenario.stack(rivertown=[7]).start("encounter"))
    assert encounters(run) == [(DEXTER, "general_store")]
    assert held(run.game, DEXTER) == []


def test_blessings_never_run_out():
    scenario = ah.Scenario().stack(southside=[2] * 8, mythos=QUIET_MYTHOS)
    for name in TEAM:
        scenario = scenario.investigator(name, at="south_church")
    game = after(scenario.seal("independence_square").start("encounter"))
    assert [held(game, name) for name in TEAM] == [["blessing"]] * 8


@pytest.mark.parametrize(
    ("place", "stack"),
    [("general_store", {"rivertown": [2]}), ("hibbs_roadhouse", {"easttown": [5]})],
)
def test_a_shop_with_an_empty_deck_sells_nothing(place, stack):
    scenario = for_rules.scene(at=place, money=9).investigator(
        "bob", at="uptown", cards=copies("common")
    )
    game = in_phase(scenario.stack(**stack).start("encounter"))
    assert (investigator(game).money, held(game, DEXTER), asked(game)) == (9, [], ENCOUNTERS_OVER)


def test_taking_the_first_tome_when_none_is_left_takes_nothing():
    tomes = [card for card in copies("unique") if ah.BASE.cards[card].tome]
    scenario = for_rules.scene(at="library").investigator("bob", at="uptown", cards=tomes)
    game = in_phase(scenario.stack(miskatonic_university=[1]).dice(*SIXES).start("encounter"))
    assert (checks(game), held(game, DEXTER)) == ([("will", 2, True)], [])
    assert sorted(game.decks["unique"] + tuple(tomes)) == sorted(copies("unique"))
