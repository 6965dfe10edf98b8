"""Rulings 28 to 37: movement, clues and trading."""

import pytest

import arkham as ah
from arkham import events as ev
from tests.harness.readers import fates, held, of_kind, texts
from tests.harness.scenes import SIXES
from tests.rulings.helpers import town


def test_r28_clues_are_taken_by_ending_a_move_on_them_once_the_monsters_are_faced():
    woods = (
        town().investigator("joe", at="uptown").clues(2, at="woods").monster("zombie", at="woods")
    )
    game = woods.stack(uptown=[1]).dice(*SIXES).run("movement").do("move woods", "pass").game
    assert game.investigator("joe").clues == 0
    game = ah.step(game, "evade zombie")
    assert (game.investigator("joe").clues, game.clues["woods"]) == (2, 0)


def test_r28_clues_cannot_be_taken_in_passing():
    woods = town().investigator("joe", at="uptown").clues(2, at="woods")
    game = woods.run("movement").do("move woods", "move uptown", "pass").game
    assert (game.investigator("joe").clues, game.clues["woods"]) == (0, 2)


def test_r29_the_first_player_says_who_takes_a_clue_that_appears_among_several():
    isle = (
        town().investigator("joe", at="unvisited_isle").investigator("amanda", at="unvisited_isle")
    )
    game = isle.seal("graveyard").stack(mythos=["family_found_butchered"]).start("mythos")
    assert game.decision.investigator == "joe_diamond"
    game = ah.step(game, "choose amanda")
    assert [who.clues for who in game.investigators] == [0, 1]
    assert game.clues["unvisited_isle"] == 0


def test_r30_arriving_in_upkeep_gives_no_clues():
    lost = town().investigator("joe", at="lost_in_time_and_space").clues(2, at="woods")
    game = lost.run("upkeep").do("move woods").game
    assert (game.investigator("joe").place, game.investigator("joe").clues) == ("woods", 0)


def test_r30_arriving_by_an_encounter_gives_no_clues():
    bank = (
        town()
        .investigator("joe", at="bank_of_arkham")
        .clues(2, at="graveyard")
        .stack(downtown=[1], rivertown=[6])
    )
    game = bank.run("encounter").do("encounter", "move graveyard").game
    assert (game.turn, game.investigator("joe").clues, game.clues["graveyard"]) == (2, 0, 2)


@pytest.mark.parametrize("ending_or_leaving", ["pass", "move southside"])
def test_r31_monsters_are_faced_one_by_one_in_any_order_on_leaving_or_stopping(ending_or_leaving):
    street = (
        town()
        .investigator("joe", at="uptown")
        .monster("zombie", at="uptown")
        .monster("gug", at="uptown")
    )
    game = street.dice(*SIXES).run("movement").do(ending_or_leaving).game
    assert sorted(texts(game)) == ["evade gug", "evade zombie", "fight gug", "fight zombie"]
    assert texts(ah.step(game, "evade gug")) == ["fight zombie", "evade zombie"]
    assert texts(ah.step(game, "evade zombie")) == ["fight gug", "evade gug"]


def test_r31_monsters_on_the_board_are_not_faced_in_the_other_phases():
    graveyard = (
        town()
        .investigator("joe", at="graveyard")
        .monster("zombie", at="graveyard")
        .stack(rivertown=[6])
    )
    run = graveyard.run("encounter").do("pass")
    assert (run.game.turn, run.game.phase, of_kind(run.events, ev.Fought)) == (2, "movement", [])


def test_r32_a_monster_that_appears_in_an_encounter_must_be_faced():
    game = (
        town()
        .investigator("joe", at="graveyard")
        .stack(rivertown=[1], cup=["zombie"])
        .start("encounter")
    )
    assert texts(game) == ["fight zombie", "evade zombie"]


def test_r32_monsters_at_a_place_to_which_an_encounter_leads_are_ignored():
    library = town().investigator("joe", at="library").monster("zombie", at="miskatonic_university")
    run = library.stack(miskatonic_university=[6]).run("encounter")
    assert (run.game.turn, run.game.investigator("joe").place) == (2, "miskatonic_university")
    assert of_kind(run.events, ev.Fought) == []


@pytest.mark.parametrize("fought", [[], ["cultist"], ["cultist", "witch"]])
def test_r33_one_who_returns_in_movement_fights_all_some_or_none_at_the_gate(fought):
    woods = (
        town().gate("abyss", at="woods").monster("cultist", at="woods").monster("witch", at="woods")
    )
    script = [action for monster in fought for action in (f"fight {monster}", "attack")]
    script += ["pass"] * (len(fought) < 2)
    game = (
        woods.investigator("joe", at="abyss", area=2, fight=5)
        .dice(*SIXES)
        .run("movement")
        .do(*script)
        .game
    )
    assert (game.decision.kind, list(game.investigator("joe").monster_trophies)) == ("gate", fought)


def test_r33_one_who_returns_in_another_phase_cannot_fight_before_the_next_movement():
    woods = (
        town()
        .gate("abyss", at="woods")
        .monster("cultist", at="woods")
        .investigator("joe", at="abyss")
    )
    game = woods.stack(other_world=[1]).dice(*SIXES).start("encounter")
    assert (game.turn, game.phase, game.investigator("joe").place) == (2, "upkeep", "woods")
    assert texts(ah.play(game, ["pass", "pass"])) == ["fight cultist", "evade cultist"]


def test_r34_in_another_world_no_card_gives_or_takes_movement_points():
    gear = ["motorcycle", "map_of_arkham", "ruby_of_rlyeh", "old_journal"]
    abyss = town().investigator("joe", at="abyss", cards=gear).investigator("amanda", at="abyss")
    game = abyss.start("movement")
    assert texts(game) == ["pass", "trade amanda_sharpe"]


def test_r35_a_trade_can_be_made_on_the_way_and_does_not_stop_the_move():
    street = (
        town()
        .investigator("joe", at="uptown", cards=["knife"])
        .investigator("amanda", at="southside")
    )
    game = (
        street.run("movement")
        .do("move southside", "trade amanda", "give knife", "move french_hill")
        .game
    )
    assert (game.investigator("joe").place, held(game, "amanda")) == ("french_hill", ["knife"])


def test_r35_one_whose_move_is_over_can_still_be_traded_with():
    street = (
        town().investigator("joe", at="uptown", cards=["knife"]).investigator("amanda", at="uptown")
    )
    game = street.run("movement").do("pass", "trade joe", "take knife").game
    assert held(game, "amanda") == ["knife"]


def _joe_and_harvey_with_a_cultist():
    street = (
        town().investigator("joe", at="uptown").investigator("harvey", at="uptown", cards=["knife"])
    )
    return street.monster("cultist", at="uptown").dice(*SIXES)


def test_r35_there_is_no_trading_inside_a_combat():
    game = _joe_and_harvey_with_a_cultist().run("movement").do("pass", "fight cultist").game
    assert texts(game) == ["attack", "flee"]


def test_r35_a_trade_can_be_made_between_two_fights():
    street = _joe_and_harvey_with_a_cultist().monster("witch", at="uptown")
    game = (
        street.run("movement")
        .do("pass", "fight cultist", "attack", "trade harvey_walters", "take knife")
        .game
    )
    assert held(game, "joe") == ["knife"]
    assert ah.is_legal(game, "fight witch")


def test_r35_the_last_to_move_can_trade_after_the_last_fight():
    street = (
        town()
        .investigator("harvey", at="uptown", cards=["knife"])
        .investigator("joe", at="southside")
    )
    street = street.monster("cultist", at="uptown").dice(*SIXES)
    game = (
        street.run("movement")
        .do("evade cultist", "move uptown", "pass", "fight cultist", "attack")
        .game
    )
    assert texts(game) == ["pass", "trade harvey_walters"]
    assert held(ah.play(game, ["trade harvey_walters", "take knife"]), "joe") == ["knife"]


def test_r36_a_delayed_investigator_can_trade():
    street = (
        town()
        .investigator("joe", at="uptown", delayed=True, cards=["knife"])
        .investigator("amanda", at="uptown")
    )
    game = street.run("movement").do("trade amanda", "give knife").game
    assert held(game, "amanda") == ["knife"]


def test_r36_one_who_has_lost_the_turn_can_trade():
    woods = (
        town()
        .investigator("joe", at="woods", cards=["knife"])
        .investigator("amanda", at="uptown", speed=2)
    )
    run = (
        woods.stack(uptown=[7])
        .run("encounter")
        .do("accept", "pass", "move woods", "trade joe", "take knife")
    )
    assert "misses_turn" in fates(run)
    assert held(run.game, "amanda") == ["knife"]


def test_r37_only_money_and_items_can_be_traded():
    items = ["knife", "gate_box", "wither", "deputys_revolver", "patrol_wagon"]
    others = ["anna_kaslow", "bravery", "deputy_of_arkham", "retainer", "blessing"]
    street = town().investigator(
        "joe",
        at="uptown",
        money=1,
        clues=2,
        cards=items + others,
        monster_trophies=["gug"],
        gate_trophies=["abyss"],
    )
    game = street.investigator("amanda", at="uptown").run("movement").do("trade amanda").game
    assert set(texts(game)) == {"pass", "give $1", *(f"give {item}" for item in items)}
