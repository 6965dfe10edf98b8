"""Rulings 124 to 128: the Ancient One."""

import pytest

import arkham as ah
from tests.harness.readers import monsters
from tests.rulings.helpers import town


def _gate_is_due(scenario):
    return scenario.stack(mythos=["an_evil_fog"]).start("mythos")


def test_r124_it_awakens_when_a_monster_is_due_and_the_cup_is_empty():
    cup = [kind for kind in ah.BASE.monsters.values() if "mask" not in kind.abilities]
    every_monster = [kind.id for kind in cup for _ in range(kind.count)]
    game = _gate_is_due(town("hastur").investigator("joe", monster_trophies=every_monster))
    assert game.awakened_by == "no_monsters"


def test_r124_it_awakens_when_a_gate_is_due_and_no_marker_is_left():
    every_gate = [place.id for place in ah.BASE.places.values() if place.kind == "world"] * 2
    game = _gate_is_due(town("hastur").investigator("joe", gate_trophies=every_gate))
    assert game.awakened_by == "no_gate_markers"


@pytest.mark.parametrize(
    ("seventh_at", "awakened_by"), [("sky", "overrun"), ("woods", "overrun"), ("outskirts", None)]
)
def test_r125_at_terror_ten_it_awakens_with_twice_the_limit_in_streets_locations_and_sky(
    seventh_at, awakened_by
):
    crowded = town("yig").tracks(terror=10).investigator("joe").monster("byakhee", at=seventh_at)
    for _ in range(6):
        crowded = crowded.monster("cultist", at="uptown")
    assert _gate_is_due(crowded).awakened_by == awakened_by


def test_r126_its_slumber_power_lasts_through_the_final_battle():
    game = town("cthulhu").investigator("joe").start("final_battle")
    assert (game.investigator("joe").max_sanity, game.investigator("joe").max_stamina) == (
        4 - 1,
        6 - 1,
    )


def test_r127_against_ithaqua_a_weather_card_does_all_but_enter_play():
    winter = (
        town("ithaqua")
        .in_play("the_festival")
        .investigator("joe")
        .monster("zombie", at="uptown")
        .stack(cup=["ghoul"])
    )
    game = _gate_is_due(winter)
    assert ([gate.place for gate in game.gates], game.clues["unvisited_isle"]) == (["graveyard"], 1)
    assert monsters(game) == [("ghoul", "graveyard"), ("zombie", "southside")]
    assert [card.id for card in game.mythos_in_play] == ["the_festival"]


@pytest.mark.parametrize(("dice", "closed"), [((6, 1), False), ((6, 6), True)])
def test_r128_against_yog_sothoth_closing_takes_two_successes(dice, closed):
    woods = (
        town("yog_sothoth")
        .gate("another_dimension", at="woods")
        .investigator("joe", at="woods", explored=True)
    )
    game = woods.dice(*dice).run("encounter").do("close fight").game
    assert (game.gates == ()) == closed


def test_r128_against_yog_sothoth_a_seal_takes_the_usual_five_clues():
    woods = (
        town("yog_sothoth")
        .gate("another_dimension", at="woods")
        .investigator("joe", at="woods", explored=True, clues=6)
    )
    game = woods.dice(6, 6).run("encounter").do("close fight", "seal").game
    assert (game.seals, game.investigator("joe").clues) == ({"woods"}, 1)
