"""Rulings 44 to 48: insane, unconscious, devoured."""

import pytest

from arkham import effects as fx
from tests.harness.readers import fates, held
from tests.harness.scenes import MISSES, SIXES
from tests.rulings.helpers import BOX, dice_rolled, encounter_places, town


def _both_at_zero():
    square = town().investigator("joe", at="independence_square", sanity=1, stamina=1)
    return square.stack(downtown=[3]).dice(1, 1)


def _through_setup(run):
    """Play on to the next upkeep, answering what the newcomer's setup asks."""
    while run.game.decision.kind != "upkeep":
        run.do(run.game.actions[0])
    return run


def test_r44_sanity_and_stamina_reaching_zero_together_devour():
    run = _both_at_zero().run("encounter")
    assert fates(run)[0] == "devoured"


@pytest.mark.parametrize("maximum", ["sanity", "stamina"])
def test_r44_a_maximum_of_zero_devours(maximum):
    wasting = fx.Mythos(
        "Wasting", kind="headline", effect=fx.FirstPlayer(fx.LowerMax(**{maximum: 5}))
    )
    street = town(content=BOX.adding(wasting)).investigator("amanda", at="uptown")
    run = street.stack(mythos=["wasting"]).run("mythos")
    assert fates(run)[0] == "devoured"


@pytest.mark.parametrize(("items", "kept"), [(1, 1), (2, 1), (3, 2), (5, 3)])
@pytest.mark.parametrize("last", ["sanity", "stamina"])
def test_r45_the_half_of_the_items_that_is_lost_is_rounded_down(last, items, kept):
    square = town().investigator(
        "joe", at="independence_square", cards=["wither"] * items, **{last: 1}
    )
    game = square.stack(downtown=[3]).dice(*MISSES).start("encounter")
    assert held(game, "joe") == ["wither"] * kept


SAFE_GUNS = ["deputys_revolver", "derringer_18"]


@pytest.mark.parametrize("last", ["sanity", "stamina"])
def test_r46_the_safe_guns_survive_insanity_and_unconsciousness(last):
    square = town().investigator("joe", at="independence_square", cards=SAFE_GUNS, **{last: 1})
    game = square.stack(downtown=[3]).dice(*MISSES).start("encounter")
    assert (game.turn, held(game, "joe")) == (2, SAFE_GUNS)


def test_r46_the_safe_guns_survive_a_defaulted_loan():
    game = (
        town().investigator("joe", cards=[*SAFE_GUNS, "knife", "bank_loan"]).dice(1).start("upkeep")
    )
    assert held(game, "joe") == SAFE_GUNS


def test_r46_the_safe_guns_survive_a_theft():
    woods = town().investigator("joe", at="woods", cards=SAFE_GUNS).stack(uptown=[4]).dice(*MISSES)
    game = woods.start("encounter")
    assert (game.turn, held(game, "joe")) == (2, SAFE_GUNS)


def test_r47_a_replacement_plays_from_the_next_upkeep():
    run = _through_setup(_both_at_zero().run("encounter"))
    assert (run.game.turn, fates(run), encounter_places(run)) == (
        2,
        ["devoured", "joins"],
        ["independence_square"],
    )


def test_r47_a_replacement_is_not_in_play_for_the_mythos_phase_before():
    fever = fx.Mythos("Fever", kind="headline", effect=fx.EachInvestigator(fx.Lose(stamina=2)))
    square = town(content=BOX.adding(fever)).investigator(
        "joe", at="independence_square", sanity=1, stamina=1
    )
    game = _through_setup(
        square.stack(downtown=[3], mythos=["fever"]).dice(1, 1).run("encounter")
    ).game
    (newcomer,) = game.investigators
    assert newcomer.stamina == newcomer.max_stamina


def test_r48_one_devoured_as_the_ancient_one_awakens_is_not_replaced_and_still_counts():
    # Joe's being lost gives Yig its last doom token, and the awakening devours the lost.
    docks = town("yig").tracks(doom=9).investigator("joe", at="river_docks", will=0)
    docks = (
        docks.investigator("michael", at="uptown", fight=6)
        .stack(merchant_district=[6])
        .dice(1, *SIXES)
    )
    run = docks.run("encounter").do("pass")
    assert run.game.investigator("joe").devoured
    assert "joins" not in fates(run)
    assert (dice_rolled(run, "combat"), run.game.doom, run.game.successes) == ([3], 9, 1)
