"""A save records which pieces differed from the base box, and asks for them."""

import json

import pytest
from attrs import evolve

import arkham as ah
from arkham import effects as fx
from arkham.saves import homebrew

CHEAP_KNIFE = evolve(ah.BASE.cards["knife"], price=1)
COMPASS = fx.Card("Brass Compass", deck="common")
ALL_THREE = ah.BASE.adding(COMPASS).replacing(CHEAP_KNIFE).without("zombie")


def game_with(content):
    return ah.Scenario(content=content).investigator("joe").start()


def test_the_record_lists_the_ids():
    recorded = json.loads(ah.dumps(game_with(ALL_THREE)))["game"]["homebrew"]
    assert recorded == {"added": ["brass_compass"], "replaced": ["knife"], "removed": ["zombie"]}


@pytest.mark.parametrize(
    ("content", "named"),
    [
        (ah.BASE.replacing(CHEAP_KNIFE), "knife replaced"),
        (ah.BASE.adding(COMPASS), "brass_compass added"),
        (ah.BASE.without("vampire", "zombie"), "vampire, zombie removed"),
        (ah.BASE.adding(fx.LocationCard("uptown", 8, {"woods": []})), "uptown card 8 added"),
        (ah.BASE.replacing(fx.GateMarker("abyss", 1, "star")), "abyss gate marker replaced"),
        (ALL_THREE, "brass_compass added and knife replaced and zombie removed"),
    ],
)
def test_without_its_content_the_pieces_are_named(content, named):
    game = game_with(content)
    assert ah.loads(ah.dumps(game), content) == game
    with pytest.raises(ah.SaveError, match=f"played with {named}. Pass the same `content`"):
        ah.loads(ah.dumps(game))


def test_only_the_pieces_that_are_lacking_are_named():
    with pytest.raises(ah.SaveError, match=r"played with knife replaced\. "):
        ah.loads(ah.dumps(game_with(ALL_THREE)), ah.BASE.adding(COMPASS).without("zombie"))


@pytest.mark.parametrize("played_with", [ah.BASE, ah.BASE.replacing(CHEAP_KNIFE)])
def test_a_later_correction_of_the_base_box_refuses_nothing(played_with, monkeypatch):
    text = ah.dumps(game_with(played_with))
    corrected = ah.BASE.replacing(evolve(CHEAP_KNIFE))
    monkeypatch.setattr(homebrew, "box", lambda: corrected)
    content = corrected if played_with is ah.BASE else corrected.replacing(CHEAP_KNIFE)
    assert ah.loads(text, content).content.cards["knife"].price == 1
