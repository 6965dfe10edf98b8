"""Choices made where the published rules are silent, as the manual lists them."""

import pytest

import arkham as ah
from arkham.events import DiceRolled, GateChanged, MonsterMoved
from tests.rules.support import HITS, MISSES, alone
from tests.support import held, of_kind, texts, told


def with_company(situation):
    """A second investigator, whose movement is the next decision."""
    return situation.investigator("amanda", at="uptown")


def test_the_loan_of_a_devoured_investigator_still_costs_a_point():
    def score(cards):
        game = (
            ah.Scenario("nyarlathotep")
            .investigator("dexter", cards=cards)  # with no clue, he is devoured as it awakens
            .investigator("amanda", clues=1, fight=4, lore=4, cards=["tommy_gun"])
            .dice(*HITS)
            .start("final_battle")
        )
        while game.decision:
            game = ah.step(game, "attack tommy_gun" if game.decision.kind == "combat" else "pass")
        return game.outcome.score

    assert (score([]), score(["bank_loan"])) == (11 + 1, 11 + 1 - 1)


def test_a_gate_that_opens_where_his_own_was_is_not_the_gate_he_came_by():
    game = (
        ah.Scenario()
        .investigator("amanda", at="woods", explored=True, lore=4)
        .investigator("dexter", at="another_dimension")
        .gate("another_dimension", at="woods")
        .stack(other_world=[18, 2], mythos=["the_festival"], gates=["the_dreamlands"])
        .stack(cup=["ghost"])
        .dice(*HITS)
        .start("encounter")
    )
    game = ah.step(game, "close lore")
    assert game.gate_at("woods").world == "the_dreamlands"
    assert game.investigator("dexter").entered_by is None


def test_ithaqua_cannot_take_the_derringer():
    situation = ah.Scenario("ithaqua").investigator("dexter", cards=["derringer_18", "knife"])
    assert held(situation.dice(*MISSES).start("final_battle"), "dexter") == ["derringer_18"]


def test_the_flute_pays_for_overwhelming_and_keeps_no_endless_monster():
    situation = alone(against="nyarlathotep", cards=["flute_of_the_outer_gods"])
    situation = situation.monster("cultist", at="rivertown").monster("gug", at="rivertown")
    game, _ = told(with_company(situation).start("movement"), "pass", "fight cultist", "use flute")
    dexter = game.investigator("dexter")
    assert (dexter.stamina, dexter.monster_trophies, game.monsters) == (5 - 3 - 1, ("gug",), ())


def test_bind_monster_earns_the_reward_of_a_passed_combat_check():
    situation = alone(cards=["bind_monster"]).monster("warlock", at="rivertown").dice(*HITS)
    game = with_company(situation).start("movement")
    game, _ = told(game, "pass", "fight warlock", "attack bind_monster")
    assert (game.investigator("dexter").clues, game.investigator("dexter").monster_trophies) == (
        2,
        (),
    )


def test_the_red_sign_ends_when_he_frees_its_hand():
    situation = alone(cards=["red_sign_of_shudde_mell", "rifle"], lore=5)
    situation = situation.monster("ghoul", at="rivertown").dice(6, 6, 6, 6, 6, 6, 6, *MISSES)
    game = with_company(situation).start("movement")
    game, _ = told(game, "pass", "fight ghoul", "attack red_sign_of_shudde_mell")
    assert "flee" in texts(game)
    assert "flee" not in texts(ah.step(game, "attack rifle"))


@pytest.mark.parametrize(("area", "gate"), [(1, "yuggoth"), (2, "abyss")])
def test_find_gate_is_not_offered_with_no_way_home_or_on_the_way_there(area, gate):
    situation = alone(at="abyss", area=area, cards=["find_gate"]).gate(gate, at="woods")
    game = with_company(situation).start("movement")
    assert game.decision == ah.Decision("amanda_sharpe", "movement")


def test_the_patrol_wagon_is_not_rolled_for_after_an_evade():
    situation = alone(cards=["patrol_wagon"]).monster("zombie", at="rivertown").dice(6, *MISSES)
    game, events = told(with_company(situation).start("movement"), "pass", "evade zombie")
    assert (of_kind(events, DiceRolled), held(game, "dexter")) == ([], ["patrol_wagon"])


@pytest.mark.parametrize(("stamina", "offered"), [(1, False), (2, True)])
def test_food_is_not_offered_if_he_would_fall_all_the_same(stamina, offered):
    situation = alone(stamina=stamina, cards=["food"]).monster("witch", at="rivertown")
    game, _ = told(with_company(situation).dice(*MISSES).start("movement"), "pass", "evade witch")
    assert ("use food" in texts(game)) == offered


def test_the_gate_that_fills_the_doom_track_never_opens():
    game = alone(against="yig", mythos=["the_festival"]).tracks(doom=9).start("mythos")
    assert (game.awakened_by, game.gates, of_kind(game.events, GateChanged)) == ("doom", (), [])


def test_a_nightgaunt_in_another_world_just_ends_the_fight_with_no_gate_open():
    situation = alone(at="abyss").stack(other_world=[6], cup=["nightgaunt"]).dice(*MISSES)
    game, _ = told(situation.start("encounter"), "evade nightgaunt")
    assert game.investigator("dexter").place == "abyss"


def test_the_last_sanity_paid_for_the_dragons_eye_ends_the_encounter():
    situation = alone(at="abyss", sanity=1, cards=["dragons_eye"]).gate("abyss", at="woods")
    game = situation.stack(other_world=[1, 6], cup=["cultist"]).start("encounter")
    game, events = told(game, "use dragons_eye")
    assert game.investigator("dexter").place == "lost_in_time_and_space"
    assert not [it for it in of_kind(events, MonsterMoved) if it.place == "encounter"]


def test_an_elder_thing_takes_a_weapon_even_as_it_knocks_him_out():
    situation = alone(stamina=1, cards=["knife"]).monster("elder_thing", at="rivertown")
    game = with_company(situation).dice(*MISSES).start("movement")
    game, _ = told(game, "pass", "evade elder_thing")
    assert (game.investigator("dexter").place, held(game, "dexter")) == ("st_marys_hospital", [])


def test_a_scenario_has_him_come_by_a_gate_to_his_own_world():
    situation = alone(at="another_dimension", cards=["gate_box"]).gate("yuggoth", at="graveyard")
    situation = situation.gate("another_dimension", at="woods").stack(other_world=[2])
    game = situation.dice(*MISSES).start("encounter")
    closed = [it.place for it in of_kind(game.events, GateChanged) if it.how == "closes"]
    assert closed == ["woods"]
