"""The mythos phase: the gate, the clue and the card's ability."""

import pytest

import arkham as ah
from arkham.events import GateChanged, MonsterMoved, MythosChanged, PlaceChanged
from tests.harness.readers import asked, encounters, investigator, monsters, of_kind
from tests.harness.run import Run, after
from tests.harness.scenes import DEXTER, SIXES, for_rules
from tests.harness.town import GATE_AT_WOODS, after_gate_at_woods, team


def test_one_card_is_drawn_for_its_gate_clue_movement_and_ability_in_that_order():
    game = after_gate_at_woods(team(1).monster("cultist", at="uptown"))
    steps = [
        event.how
        if isinstance(event, GateChanged | MythosChanged | PlaceChanged)
        else event.monster
        for event in of_kind(game.events, GateChanged | MythosChanged | PlaceChanged | MonsterMoved)
    ]
    assert steps == ["drawn", "opens", "ghost", "clue", "cultist", "enters"]


def test_a_seal_stops_the_gate_and_nothing_else_on_the_card():
    game = after_gate_at_woods(team(2).seal("woods").monster("cultist", at="uptown"))
    assert (game.gates, game.doom, monsters(game)) == ((), 0, [("cultist", "southside")])
    assert (game.clues["historical_society"], game.environment.id) == (1, GATE_AT_WOODS)


@pytest.mark.parametrize(("size", "count"), [(1, 1), (4, 1), (5, 2), (8, 2)])
def test_a_gate_opens_with_a_doom_token_and_its_monsters_and_removes_the_clues(size, count):
    game = after_gate_at_woods(
        team(size).tracks(doom=2).clues(3, at="woods").stack(gates=["rlyeh"])
    )
    assert game.gates == (ah.Gate("woods", "rlyeh", -3, "plus"),)
    assert (game.doom, game.clues["woods"], len(game.gate_stack)) == (3, 0, 15)
    assert monsters(game) == [("ghost", "woods")] * count


def swallowed(option):
    scenario = for_rules.with_partner.scene(at="woods", rules=ah.Rules(swallowed=option)).stack(
        mythos=[GATE_AT_WOODS]
    )
    scenario = scenario.stack(gates=["another_dimension"], cup=["ghost"], other_world=[18, 39])
    return scenario.start("mythos")


@pytest.mark.parametrize("option", ["loses_turn", "delayed"])
def test_an_investigator_on_whom_a_gate_opens_is_swallowed_and_delayed(option):
    game = swallowed(option)
    assert (investigator(game).place, investigator(game).area, investigator(game).delayed) == (
        "another_dimension",
        1,
        True,
    )
    assert (monsters(game), encounters(game)) == ([("ghost", "woods")], [])
    game = Run(game).until("upkeep", turn=3).game
    assert (investigator(game).area, investigator(game).delayed, asked(game)) == (
        1,
        False,
        (DEXTER, "upkeep"),
    )
    assert Run(game).until("encounter", turn=3).investigator.area == 2


@pytest.mark.parametrize(("option", "plays"), [("loses_turn", False), ("delayed", True)])
def test_swallowed_loses_turn_also_takes_the_next_upkeep_and_encounter(option, plays):
    game = after(swallowed(option), "pass")
    assert (asked(game) == (DEXTER, "upkeep")) == plays
    assert encounters(Run(game).until("upkeep", turn=3)) == [(DEXTER, "another_dimension")] * plays


def test_everyone_in_the_location_is_swallowed():
    scenario = team(1).investigator("bob", at="woods").investigator("joe", at="woods")
    game = after_gate_at_woods(scenario.stack(gates=["abyss"]))
    assert [who.place for who in game.investigators] == ["library", "abyss", "abyss"]


def test_the_clue_joins_those_already_there():
    assert (
        after_gate_at_woods(team(1).clues(2, at="historical_society")).clues["historical_society"]
        == 3
    )


def test_a_sealed_location_gets_its_clue():
    assert after_gate_at_woods(team(1).seal("historical_society")).clues["historical_society"] == 1


def test_no_clue_appears_at_an_open_gate():
    assert dict(after_gate_at_woods(team(1).gate("abyss", at="historical_society")).clues) == {}


def test_an_investigator_there_takes_the_clue_at_once():
    scenario = team(1).investigator("bob", at="historical_society")
    game = after_gate_at_woods(scenario.clues(2, at="historical_society"))
    assert (game.investigator("bob").clues, game.clues["historical_society"]) == (1, 2)


def test_the_first_player_says_who_takes_a_shared_clue():
    scenario = team(1).investigator("bob", at="historical_society")
    game = after_gate_at_woods(scenario.investigator("joe", at="historical_society"))
    assert asked(game) == (DEXTER, "investigator")
    game = after(game, "choose joe_diamond")
    assert [who.clues for who in game.investigators] == [0, 0, 1]


def drawing(*cards, **options):
    scenario = (
        for_rules.unpaused(**options).stack(mythos=cards).seal("woods", "graveyard", "black_cave")
    )
    return scenario.dice(*SIXES).start("mythos")


def test_a_headline_is_resolved_and_discarded():
    game = drawing("family_found_butchered")
    assert (game.terror, game.mythos_deck[-1]) == (1, "family_found_butchered")
    assert (game.environment, game.rumor) == (None, None)


def test_an_environment_stays_until_the_next_environment():
    game = drawing("the_festival", "family_found_butchered", "disturbing_the_dead", "heat_wave")
    game = Run(game).until("upkeep", turn=4).game
    assert (game.environment.id, "the_festival" in game.mythos_deck) == ("the_festival", False)
    game = Run(game).until("upkeep", turn=5).game
    assert (game.environment.id, game.mythos_deck[-1]) == ("heat_wave", "the_festival")
    assert game.rumor.id == "disturbing_the_dead"


def test_a_rumor_stays_until_it_is_passed():
    game = (
        Run(drawing("disturbing_the_dead", gate_trophies=["abyss"] * 2))
        .until("encounter", turn=3)
        .game
    )
    assert game.rumor.id == "disturbing_the_dead"
    assert after(game, "use disturbing_the_dead").rumor is None


def test_a_rumor_stays_until_it_is_failed():
    scenario = (
        for_rules.unpaused()
        .stack(mythos=["family_found_butchered"])
        .seal("graveyard")
        .tracks(terror=9)
    )
    assert scenario.in_play("disturbing_the_dead").start("mythos").rumor is None


def test_a_second_rumor_opens_its_gate_but_its_ability_is_ignored():
    scenario = (
        for_rules.unpaused()
        .stack(mythos=["the_terrible_experiment"])
        .in_play("disturbing_the_dead")
    )
    game = scenario.stack(cup=["ghost"]).dice(6).start("mythos")
    assert (game.rumor.id, game.mythos_deck[-1]) == (
        "disturbing_the_dead",
        "the_terrible_experiment",
    )
    assert (monsters(game), len(game.cup)) == ([("ghost", "unvisited_isle")], 55 - 1)


@pytest.mark.parametrize("card", ["family_found_butchered", "the_festival", "disturbing_the_dead"])
@pytest.mark.parametrize("abilities", [True, False])
def test_without_mythos_abilities_only_the_last_step_is_skipped(card, abilities):
    scenario = for_rules.unpaused(rules=ah.Rules(mythos_abilities=abilities)).stack(mythos=[card])
    game = scenario.stack(cup=["ghost"]).start("mythos")
    assert (game.doom, len(game.gates), len(game.monsters)) == (1, 1, 1)
    assert bool(game.terror or game.environment or game.rumor) == abilities
