"""The rule option `fliers`: how far a flying monster looks for an investigator in a street."""

import pytest

import arkham as ah
from tests.harness.readers import monsters, texts
from tests.rulings.helpers import town


def _byakhee_moves(rules, start, *investigators):
    """The game after the move. Each investigator is a name, a place and a sneak."""
    scenario = town(rules=rules).monster("byakhee", at=start).seal("the_unnamable")
    for name, place, sneak in investigators:
        scenario = scenario.investigator(name, at=place, sneak=sneak)
    return scenario.stack(mythos=["vigilante_guards_the_night"]).start("mythos")


def test_the_summary_says_nearest_and_the_rulebook_adjacent():
    presets = (ah.Rules(), ah.Rules.beginner(), ah.Rules.rulebook())
    assert [rules.fliers for rules in presets] == ["nearest", "nearest", "adjacent"]


def test_another_value_is_refused():
    with pytest.raises(ah.SetupError, match="fliers"):
        ah.Rules(fliers="far")


def test_by_default_a_byakhee_in_rivertown_flies_to_joe_in_southside():
    game = _byakhee_moves(ah.Rules(), "rivertown", ("joe", "southside", 4))
    assert monsters(game) == [("byakhee", "southside")]


@pytest.mark.parametrize("start", ["rivertown", "graveyard"])
@pytest.mark.parametrize(("fliers", "goal"), [("nearest", "southside"), ("adjacent", "sky")])
def test_only_the_nearest_option_reaches_a_distant_street(start, fliers, goal):
    game = _byakhee_moves(ah.Rules(fliers=fliers), start, ("joe", "southside", 4))
    assert monsters(game) == [("byakhee", goal)]


def test_a_nearer_street_goes_before_a_lower_sneak():
    game = _byakhee_moves(
        ah.Rules(fliers="nearest"), "rivertown", ("joe", "southside", 4), ("amanda", "uptown", 1)
    )
    assert monsters(game) == [("byakhee", "southside")]


def test_among_equally_near_streets_the_lowest_sneak_is_hunted():
    game = _byakhee_moves(
        ah.Rules(fliers="nearest"), "rivertown", ("joe", "southside", 4), ("amanda", "northside", 1)
    )
    assert monsters(game) == [("byakhee", "northside")]


def test_the_first_player_breaks_a_tie():
    game = _byakhee_moves(
        ah.Rules(fliers="nearest"), "rivertown", ("joe", "southside", 2), ("amanda", "northside", 2)
    )
    assert (game.decision.investigator, sorted(texts(game))) == (
        "joe_diamond",
        ["move northside", "move southside"],
    )


@pytest.mark.parametrize("fliers", ["nearest", "adjacent"])
@pytest.mark.parametrize("start", ["rivertown", "sky"])
def test_with_nobody_in_a_street_a_flier_ends_in_the_sky(fliers, start):
    game = _byakhee_moves(ah.Rules(fliers=fliers), start, ("joe", "graveyard", 4))
    assert monsters(game) == [("byakhee", "sky")]


@pytest.mark.parametrize("fliers", ["nearest", "adjacent"])
def test_from_the_sky_every_street_is_equally_near(fliers):
    game = _byakhee_moves(
        ah.Rules(fliers=fliers), "sky", ("joe", "northside", 4), ("amanda", "uptown", 1)
    )
    assert monsters(game) == [("byakhee", "uptown")]
