"""A location, a world and a gate marker of one's own are played, drawn and saved."""

from xml.etree import ElementTree

import pytest

import arkham as ah
from arkham import effects as fx
from tests.harness.readers import checks, encounters, monsters
from tests.harness.run import Run
from tests.harness.scenes import SIXES
from tests.saves.playing import play_to_the_end

CONTENT = ah.BASE.adding(
    fx.Place("Old Mill", kind="location", street="uptown", neighbors=["uptown"], unstable=True),
    fx.LocationCard("uptown", 8, {"old_mill": fx.Gain(money=3)}),
    fx.Place("Carcosa", kind="world", colors=["yellow"]),
    fx.GateCard(50, "yellow", {"carcosa": fx.Gain(clues=2)}),
    fx.GateMarker("carcosa", modifier=-1, symbol="star"),
    fx.Mythos("The Wheel Turns", kind="headline", gate="old_mill"),
)
TOWN = ah.Scenario(content=CONTENT)


def test_the_location_is_a_step_from_its_street_and_has_its_encounter():
    run = Run(TOWN.investigator("joe", at="uptown").start("movement")).do("move old_mill")
    assert run.options == ["pass", "move uptown"]
    assert encounters(run.do("pass")) == [("joe_diamond", "old_mill")]
    assert run.investigator.money == 3


def test_the_location_starts_with_a_clue():
    assert ah.new_game(["joe"], seed=1, content=CONTENT).clues["old_mill"] == 1


def test_a_mythos_card_opens_a_gate_there_to_the_world():
    scenario = TOWN.investigator("joe").stack(mythos=["the_wheel_turns"], gates=["carcosa"])
    game = scenario.stack(cup=["ghoul"]).start("mythos")
    assert [(it.place, it.world, it.modifier) for it in game.gates] == [("old_mill", "carcosa", -1)]
    assert monsters(game) == [("ghoul", "old_mill")]


def test_the_gate_leads_to_the_world_and_its_encounter():
    scenario = TOWN.gate("carcosa", at="old_mill").investigator("joe", at="old_mill")
    run = Run(scenario.stack(other_world=[50]).start("encounter"))
    assert (run.investigator.place, run.investigator.clues) == ("carcosa", 2)


def test_the_gate_is_closed_with_its_modifier_and_sealed():
    scenario = TOWN.gate("carcosa", at="old_mill").dice(*SIXES)
    scenario = scenario.investigator("joe", at="old_mill", explored=True, clues=5, fight=4)
    run = Run(scenario.start("encounter")).do("close fight", "seal")
    assert checks(run)[0] == ("fight", 4 - 1, True)
    assert (run.investigator.gate_trophies, run.game.seals) == (("carcosa",), {"old_mill"})


def test_both_places_are_drawn():
    game = TOWN.investigator("joe").start()
    for picture in (str(game.map()), " ".join(ElementTree.fromstring(game.svg()).itertext())):
        assert ("Old Mill" in picture, "Carcosa" in picture) == (True, True)


def test_both_places_are_described():
    assert "Uptown" in ah.describe("old_mill", CONTENT)
    assert "yellow" in ah.describe("carcosa", CONTENT)


def test_a_game_is_saved_and_played_to_its_end():
    game = TOWN.gate("carcosa", at="old_mill").investigator("joe", at="carcosa").start()
    assert ah.loads(ah.dumps(game), CONTENT) == game
    with pytest.raises(ah.SaveError, match="carcosa, carcosa gate marker, gate card 50, old_mill"):
        ah.loads(ah.dumps(game))
    play_to_the_end(game)
    assert ah.playout(game, ah.bots.Heuristic()).outcome
