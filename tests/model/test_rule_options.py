"""The options of `Rules`, and its presets."""

import pytest

import arkham as ah


def test_the_presets_differ_from_the_default_in_their_own_options():
    assert ah.Rules() == ah.Rules(
        clues="reroll",
        gate_victory="more_than_players",
        outskirts="when_reached",
        overrun="more_than_double",
        swallowed="loses_turn",
        devoured_keeps_trophies=False,
        mythos_abilities=True,
        fliers="nearest",
    )
    assert ah.Rules.rulebook() == ah.Rules(
        clues="extra_die",
        gate_victory="at_least_players",
        outskirts="when_exceeded",
        overrun="double",
        swallowed="delayed",
        devoured_keeps_trophies=True,
        fliers="adjacent",
    )
    assert ah.Rules.beginner() == ah.Rules(mythos_abilities=False)


def test_an_option_that_does_not_exist():
    with pytest.raises(ah.SetupError, match="'reroll' or 'extra_die'"):
        ah.Rules(clues="extra")
    with pytest.raises(ah.SetupError, match="True or False"):
        ah.Rules(mythos_abilities=0)
