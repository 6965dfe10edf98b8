"""A wrong argument to the engine's functions raises one of our errors, which names the cause."""

import attrs
import pytest

import arkham as ah


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"investigators": 0}, ah.SetupError, "1 to 8 investigators, not 0"),
        ({"investigators": 9}, ah.SetupError, "1 to 8 investigators, not 9"),
        ({"investigators": list(ah.BASE.investigators)[:9]}, ah.SetupError, "not 9"),
        ({"investigators": []}, ah.SetupError, "not 0"),
        ({"investigators": 2.0}, ah.SetupError, "as a count or as names"),
        ({"investigators": True}, ah.SetupError, "as a count or as names"),
        ({"investigators": {"joe", "kate"}}, ah.SetupError, "seating order"),
        ({"investigators": ["joe", "Joe Diamond"]}, ah.SetupError, "Joe Diamond is named twice"),
        ({"investigators": ["Joe Dimond"]}, ah.UnknownName, "Nearest: joe_diamond"),
        ({"investigators": ["j"]}, ah.UnknownName, "ambiguous: .*jenny_barnes, joe_diamond"),
        ({"investigators": [3]}, ah.UnknownName, "as text, not 3"),
        ({"ancient_one": "Ctulhu"}, ah.UnknownName, "Nearest: cthulhu"),
        ({"seed": "7"}, ah.SetupError, "must be an integer"),
        ({"seed": 1.0}, ah.SetupError, "must be an integer"),
        ({"seed": True}, ah.SetupError, "must be an integer"),
        ({"rules": "rulebook"}, ah.SetupError, "must be a Rules"),
        ({"content": None}, ah.SetupError, "must be a Content"),
    ],
)
def test_a_game_that_cannot_be_set_up(arguments, error, message):
    with pytest.raises(error, match=message):
        ah.new_game(**arguments)


def test_something_else_in_place_of_a_game_or_a_bot():
    game = ah.Scenario().investigator("joe", at="rivertown", cards=["map"]).start("movement")
    for function, second in ((ah.step, "pass"), (ah.reshuffle, 1), (ah.playout, ah.bots.Random())):
        with pytest.raises(ah.SetupError, match="Expected a Game"):
            function(ah.Scenario(), second)
    with pytest.raises(ah.SetupError, match=r"write Random\(\)"):
        ah.playout(game, ah.bots.Random)


def test_a_piece_stands_for_its_name_unless_it_has_been_changed():
    yig = ah.BASE.ancient_ones["yig"]
    assert ah.new_game(1, ancient_one=yig, seed=1) == ah.new_game(1, ancient_one="yig", seed=1)
    with pytest.raises(ah.SetupError, match="differs from the one in the content"):
        ah.new_game(1, ancient_one=attrs.evolve(yig, doom_track=5))
