"""The movement phase: walking, monsters in the way, other worlds, delays and trades."""

import pytest

from tests.rules.support import (
    AMANDA,
    DEXTER,
    HITS,
    MISSES,
    abroad,
    after,
    asked,
    at_gate,
    encounters,
    fates,
    hero,
    scene,
    verbs,
    wait,
)
from tests.support import held, monsters, texts, told

BOB = "bob_jenkins"
HER_MOVE = (AMANDA, "movement")


def beside(*kinds, at="rivertown", **sheet):
    situation = scene(at=at, **sheet)
    for kind in kinds:
        situation = situation.monster(kind, at=at)
    return situation


@pytest.mark.parametrize("speed", [2, 3, 4, 5])
def test_he_takes_as_many_steps_as_his_speed(speed):
    game = scene(speed=speed).start("movement")
    for street in ("easttown", "downtown", "northside", "merchant_district", "rivertown")[:speed]:
        assert asked(game) == (DEXTER, "movement")
        game = after(game, f"move {street}")
    assert (hero(game).place, asked(game)) == (street, HER_MOVE)


def test_with_no_speed_there_is_nothing_to_ask():
    assert asked(scene("jenny", speed=0).start("movement")) == HER_MOVE


def test_a_step_leads_to_a_connected_street_or_location():
    places = ("easttown", "french_hill", "merchant_district", "graveyard", "black_cave")
    ways = {"pass", *(f"move {place}" for place in places)}
    assert set(texts(scene().start("movement"))) == {*ways, "move general_store"}
    assert set(texts(scene().tracks(terror=3).start("movement"))) == ways
    assert texts(scene(at="woods").start("movement")) == ["pass", "move uptown"]


def test_pass_ends_his_movement_and_points_are_not_saved():
    game = after(scene(speed=2).start("movement"), "pass")
    assert (hero(game).place, asked(game)) == ("rivertown", HER_MOVE)
    game = after(wait(game, 2, "movement")[0], "pass", "move easttown", "move downtown")
    assert game.phase == "encounter"


@pytest.mark.parametrize("intent", ["pass", "move easttown"])
def test_he_must_face_the_monsters_to_leave_or_to_stay(intent):
    game = beside("cultist", "zombie").start("movement")
    assert verbs(game) == {"pass", "move"}
    game = after(game, intent)
    assert hero(game).place == "rivertown"
    assert set(texts(game)) == {"fight cultist", "evade cultist", "fight zombie", "evade zombie"}


@pytest.mark.parametrize(("first", "second"), [("cultist", "zombie"), ("zombie", "cultist")])
def test_he_faces_every_monster_in_the_order_he_likes(first, second):
    game = beside("cultist", "zombie").dice(*HITS).start("movement")
    game = after(game, "move easttown", f"evade {first}")
    assert texts(game) == [f"fight {second}", f"evade {second}"]
    game = after(game, f"evade {second}")
    assert (hero(game).place, asked(game)) == ("easttown", (DEXTER, "movement"))


def test_entering_a_place_with_a_monster_calls_for_nothing_yet():
    game = after(scene().monster("cultist", at="easttown").start("movement"), "move easttown")
    assert asked(game) == (DEXTER, "movement")


def test_with_his_last_point_spent_he_still_faces_the_monster():
    game = scene().monster("cultist", at="downtown").start("movement")
    assert asked(after(game, "move easttown", "move downtown")) == (DEXTER, "monster")


def test_an_evaded_monster_is_not_faced_again_while_he_stays():
    game = beside("cultist", "zombie", fight=2).dice(*HITS).start("movement")
    game = after(game, "move easttown", "evade cultist", "fight zombie", "attack")
    assert (monsters(game), asked(game)) == ([("cultist", "rivertown")], HER_MOVE)


def test_an_evaded_monster_is_faced_again_if_he_comes_back():
    game = beside("cultist").dice(*HITS).start("movement")
    game = after(game, "move easttown", "evade cultist", "move rivertown")
    assert texts(game) == ["fight cultist", "evade cultist"]


def test_an_evaded_monster_is_faced_again_next_turn():
    game = after(beside("cultist").dice(*HITS).start("movement"), "pass", "evade cultist")
    game = after(wait(game, 2, "movement")[0], "pass", "pass")
    assert asked(game) == (DEXTER, "monster")


@pytest.mark.parametrize("round", ["attack", "flee"])
def test_after_a_combat_won_or_not_he_moves_no_further(round):
    game = beside("cultist").dice(*HITS).start("movement")
    game = after(game, "move easttown", "fight cultist", round)
    assert (hero(game).place, asked(game)) == ("rivertown", HER_MOVE)
    assert "move easttown" in after(wait(game, 2, "movement")[0], "pass").actions


def test_after_a_combat_he_still_faces_the_other_monsters():
    game = beside("cultist", "zombie").dice(*HITS).start("movement")
    game = after(game, "move easttown", "fight cultist", "attack")
    assert texts(game) == ["fight zombie", "evade zombie"]
    assert hero(after(game, "evade zombie")).place == "rivertown"


def test_ending_his_movement_in_a_location_he_takes_all_its_clues():
    game = after(scene(clues=1).clues(3, at="graveyard").start("movement"), "move graveyard")
    assert hero(game).clues == 1
    game = after(game, "pass")
    assert (hero(game).clues, game.clues["graveyard"]) == (4, 0)


def test_passing_through_a_location_gives_no_clue():
    game = scene().clues(3, at="graveyard").start("movement")
    game = after(game, "move graveyard", "move rivertown")
    assert (hero(game).clues, game.clues["graveyard"]) == (0, 3)


@pytest.mark.parametrize(
    "script",
    [["pass", "evade cultist"], ["move rivertown", "fight cultist", "attack"]],
    ids=["evaded", "stopped by a fight"],
)
def test_he_takes_the_clues_once_he_has_faced_the_monsters(script):
    game = beside("cultist", at="graveyard").clues(2, at="graveyard").dice(*HITS).start("movement")
    assert hero(after(game, script[0])).clues == 0
    assert hero(after(game, *script)).clues == 2


def test_being_moved_by_an_effect_gives_no_clue():
    situation = scene(at="newspaper").clues(2, at="graveyard").stack(northside=[1], rivertown=[6])
    game = after(situation.start("encounter"), "move graveyard")
    assert (hero(game).place, hero(game).clues, game.clues["graveyard"]) == ("graveyard", 0, 2)


def test_he_may_pass_through_a_location_with_a_gate():
    game = scene().gate("abyss", at="graveyard").start("movement")
    game, _ = wait(after(game, "move graveyard", "move rivertown"), 2)
    assert hero(game).place == "rivertown"


def test_in_another_world_he_goes_from_the_first_area_to_the_second():
    game = abroad(speed=5).start("movement")
    assert (hero(game).place, hero(game).area, asked(game)) == ("another_dimension", 2, HER_MOVE)


def test_from_the_second_area_he_returns_with_an_explored_marker_and_no_points():
    game = abroad(area=2).start("movement")
    assert (hero(game).place, hero(game).area, hero(game).explored) == ("woods", None, True)
    assert asked(game) == HER_MOVE


def test_he_chooses_among_the_gates_to_his_world():
    situation = abroad(area=2).gate("another_dimension", at="graveyard")
    game = situation.gate("abyss", at="black_cave").start("movement")
    assert set(texts(game)) == {"move woods", "move graveyard"}
    assert hero(after(game, "move graveyard")).place == "graveyard"


def test_with_no_gate_to_his_world_he_is_lost():
    game = scene(at="abyss", area=2).gate("yuggoth", at="woods").start("movement")
    assert (hero(game).place, hero(game).delayed) == ("lost_in_time_and_space", True)


def test_on_returning_he_may_fight_some_monsters_and_ignore_the_rest():
    situation = abroad(area=2).monster("cultist", at="woods").monster("zombie", at="woods")
    game = situation.dice(*HITS).start("movement")
    assert texts(game) == ["pass", "fight cultist", "fight zombie"]
    game = after(game, "fight cultist", "attack")
    assert texts(game) == ["pass", "fight zombie"]
    assert asked(after(game, "pass")) == HER_MOVE


def test_the_explored_marker_stays_while_he_does():
    game, _ = wait(at_gate().start("movement"), 2, "encounter")
    assert hero(game).explored


def test_the_explored_marker_is_lost_when_he_leaves():
    game = after(at_gate().start("movement"), "move uptown", "move woods")
    assert not hero(game).explored
    assert hero(wait(game, 1, "encounter")[0]).place == "another_dimension"


def test_everyone_loses_his_explored_marker_when_the_gate_closes():
    situation = at_gate().investigator(BOB, at="woods", explored=True).dice(*HITS)
    game = after(situation.start("encounter"), "close lore")
    assert (hero(game).explored, game.investigator(BOB).explored) == (False, False)


def test_a_delayed_investigator_only_stands_up():
    game = scene(delayed=True).start("movement")
    assert (hero(game).place, hero(game).delayed, asked(game)) == ("rivertown", False, HER_MOVE)
    assert "move easttown" in after(wait(game, 2, "movement")[0], "pass").actions


def test_delayed_in_another_world_he_neither_moves_nor_casts_a_movement_spell():
    assert "use find_gate" in abroad(cards=["find_gate"]).start("movement").actions
    game = abroad(cards=["find_gate"], delayed=True).start("movement")
    assert (hero(game).area, asked(game)) == (1, HER_MOVE)


def test_a_delayed_investigator_may_trade():
    game = scene(delayed=True, money=1).investigator(BOB, at="rivertown").start("movement")
    assert texts(game) == ["pass", "trade bob_jenkins"]


def test_a_delayed_investigator_must_face_the_monsters_in_his_place():
    assert asked(beside("cultist", delayed=True).start("movement")) == (DEXTER, "monster")


def test_a_delayed_investigator_has_his_upkeep_and_his_encounter():
    game = scene(at="newspaper", delayed=True).stack(northside=[2]).start()
    assert asked(game) == (DEXTER, "upkeep")
    assert encounters(wait(game, 2)[1]) == [(DEXTER, "newspaper")]


def test_one_who_loses_a_turn_skips_one_upkeep_one_movement_and_one_encounter():
    situation = scene("jenny", at="woods", speed=2).stack(uptown=[7]).dice(*MISSES)
    game = after(situation.start("encounter"), "accept")
    game, events = wait(game, 2)
    for phase in ("upkeep", "movement", "encounter"):
        assert asked(game) == (AMANDA, phase)
        game, events = told(game, "pass" if phase != "encounter" else "use psychiatric_care")
        assert encounters(events) == []
    assert (game.turn, asked(game)) == (3, ("jenny_barnes", "upkeep"))
    assert hero(game).money == 1  # her income, for the third turn alone


def test_he_stands_up_in_the_turn_that_he_loses():
    game, events = wait(scene(at="lost_in_time_and_space", delayed=True).start(), 1, "encounter")
    assert (fates(events), hero(game).delayed) == (["misses_turn", "stands_up"], False)


def trading(his=None, **sheet):
    situation = scene(**sheet).investigator(BOB, at="rivertown", **(his or {}))
    return after(situation.dice(*HITS).start("movement"), "trade bob_jenkins")


def test_he_trades_only_with_those_in_his_place():
    game = scene(money=1).investigator(BOB, at="easttown").start("movement")
    assert "trade" not in verbs(game)
    assert "trade bob_jenkins" in after(game, "move easttown").actions


@pytest.mark.parametrize(
    "card", ["knife", "elder_sign", "wither", "deputys_revolver", "patrol_wagon"]
)
def test_items_change_hands_in_both_directions(card):
    game = after(trading(cards=[card]), f"give {card}")
    assert (held(game, DEXTER), held(game, BOB)) == ([], [card])
    game = after(trading({"cards": [card]}), f"take {card}")
    assert (held(game, DEXTER), held(game, BOB)) == ([card], [])


@pytest.mark.parametrize(("gift", "purses"), [("give $2", (0, 3)), ("take $1", (3, 0))])
def test_money_changes_hands_once_between_a_pair(gift, purses):
    game = trading({"money": 1}, money=2)
    assert texts(game) == ["pass", "give $1", "give $2", "take $1"]
    game = after(game, gift)
    assert (hero(game).money, game.investigator(BOB).money) == purses
    assert verbs(game) == {"pass", "move"}


def test_clues_trophies_allies_skills_and_other_special_cards_are_never_traded():
    special = ["blessing", "retainer", "bank_loan", "silver_twilight_membership"]
    cards = ["knife", "duke", "bravery", "deputy_of_arkham", *special]
    game = trading(cards=cards, clues=2, monster_trophies=["ghoul"], gate_trophies=["abyss"])
    assert texts(game) == ["pass", "give knife"]


def test_there_is_no_trading_in_a_combat_or_outside_movement():
    situation = beside("cultist", money=1).investigator(BOB, at="rivertown")
    assert "trade" not in verbs(situation.start())
    game = after(situation.start("movement"), "pass", "fight cultist")
    assert verbs(game) == {"attack", "flee"}


def test_he_may_trade_after_a_combat_has_stopped_him():
    situation = beside("cultist", money=1).investigator(BOB, at="rivertown").dice(*HITS)
    game = after(situation.start("movement"), "move easttown", "fight cultist", "attack")
    assert texts(game) == ["pass", "trade bob_jenkins"]


def test_a_traded_card_keeps_its_exhaustion_and_its_tokens():
    situation = scene(cards=["book_of_dzyan"], speed=3).investigator(BOB, at="rivertown")
    game = situation.stack(spell=["wither", "wither"]).dice(*HITS).start("movement")
    game = after(game, "use book_of_dzyan", "trade bob_jenkins", "give book_of_dzyan")
    (book,) = game.investigator(BOB).cards
    assert (book.exhausted, book.tokens) == (True, 1)


def test_a_card_changes_hands_once_in_a_movement():
    game = after(trading({"cards": ["axe"]}, cards=["knife", "rifle"]), "give knife", "take axe")
    assert texts(game) == ["pass", "give rifle"]


def test_a_card_can_come_back_in_its_new_owners_movement():
    game = after(trading(cards=["knife"]), "give knife", "pass", "pass")
    assert "give knife" in after(game, "trade dexter_drake").actions


def test_opening_and_closing_a_trade_cannot_go_on_for_ever():
    game = after(trading(money=1), "pass")
    assert (asked(game), verbs(game)) == ((DEXTER, "movement"), {"pass", "move"})
    assert "trade" in verbs(after(game, "move easttown", "move rivertown"))


def test_trading_costs_no_movement_point():
    game = after(trading(cards=["knife"]), "give knife", "move easttown", "move downtown")
    assert hero(game).place == "downtown"
