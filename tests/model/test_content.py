"""Looking pieces up by name, and replacing them."""

import attrs
import pytest

import arkham as ah


def test_any_piece_can_be_replaced_but_only_if_it_is_there():
    windfall = ah.effects.LocationCard("uptown", 1, {"woods": ah.effects.Gain(money=9)})
    scenario = ah.Scenario(content=ah.BASE.replacing(windfall)).investigator("joe", at="woods")
    game = scenario.stack(uptown=[1], mythos=["feds_raid_arkham"]).start("encounter")
    assert game.investigator("joe").money == 9
    with pytest.raises(ah.SetupError, match="no counterpart"):
        ah.BASE.replacing(attrs.evolve(windfall, number=8))


@pytest.mark.parametrize(
    ("catalog", "name", "expected"),
    [
        ("places", "Velma's Diner", "velmas_diner"),
        ("places", "VELMA\u2019S", "velmas_diner"),
        ("places", "cimetiere", "graveyard"),
        ("places", "R'lyeh", "rlyeh"),
        ("investigators", "jóe", "joe_diamond"),
        ("investigators", "Mc Glen", "michael_mcglen"),
        ("cards", ".38 revolver", "revolver_38"),
        ("cards", "Knife", "knife"),
        ("monsters", "mi go", "mi_go"),
    ],
)
def test_names_are_read_as_a_player_types_them(catalog, name, expected):
    assert getattr(ah.BASE, catalog)[name].id == expected
