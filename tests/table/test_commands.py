"""The commands that save keystrokes: each call is all or nothing, and one step of `undo`."""

import pytest

import arkham as ah
from tests.engine.board.test_surge import surge
from tests.harness.readers import count_at
from tests.table.test_table import actions, new_table, walker, walking


def in_upkeep():
    town = ah.Scenario().investigator("joe", at="uptown", speed=4, fight=3, lore=1)
    town = town.investigator("jenny", speed=2, fight=2).investigator("harvey", speed=2)
    return ah.Table(town.start("upkeep"))


def test_do_takes_several_commands_and_undo_takes_them_all_back():
    table = in_upkeep()
    start = table.game
    update = table.do("pass", 1, "pass; go woods; pass")
    assert actions(table) == ["pass"] * 3 + ["move woods", "pass"]
    assert tuple(update.events) == tuple(table.log)[len(start.events) :]
    assert table.undo().game == start


def test_do_takes_a_script_and_an_attack_with_a_semicolon():
    town = ah.Scenario().investigator("joe", at="uptown", cards=["axe", "knife"])
    town = town.monster("cultist", at="uptown").investigator("jenny", speed=2)
    table = walking(town.dice(*[6] * 20))
    table.do("# a fight\npass\nfight; attack axe; knife; go northside")
    assert actions(table) == ["pass", "fight cultist", "attack axe knife", "move northside"]


@pytest.mark.parametrize(
    ("commands", "cause"),
    [
        (["pass", "dance"], "is no action"),
        (["pass all; go woods; jenny: pass"], "the decision is Joe Diamond's"),
        (["pass; joe: speed 3 fight 3"], "the decision is Jenny Barnes's"),
        (["pass; speed 3 fight 3"], "leave Jenny Barnes too little focus"),
        (["speed 5 lore 9"], "lore can be 0, 1, 2 or 3"),
        (["pass all; speed 5 lore 2"], "only during an upkeep"),
        (["pass; pass to joe"], "Joe Diamond's upkeep is already over"),
        (["pass all; pass to harvey"], "for ending upkeeps"),
        (["pass all; go"], "Go where"),
        (["auto two"], "whole number from 1"),
        ([";"], "Legal now"),
    ],
)
def test_a_mistake_anywhere_changes_nothing(commands, cause):
    table = in_upkeep()
    before = table.game
    with pytest.raises(ah.IllegalAction, match=cause):
        table.do(*commands)
    assert (table.game, actions(table)) == (before, [])


@pytest.mark.parametrize(
    "typed", ["speed 5 lore 2", "Set speed to 5, and set luck to 1", "joe: speed 5 fight 3 lore 2"]
)
def test_several_sliders_are_set_at_once(typed):
    table = in_upkeep()
    table.do(typed)
    assert actions(table) == ["set speed 5", "set lore 2"]


def test_pass_all_ends_one_phase_and_pass_to_stops_at_an_investigator():
    table = new_table()
    assert table.do("pass all").game.decision == ah.Decision("joe_diamond", "upkeep")
    assert table.do("pass to jenny").game.decision == ah.Decision("jenny_barnes", "upkeep")
    assert table.do("speed 2; pass all").note == "The upkeep is already over."
    assert table.game.decision == ah.Decision("joe_diamond", "movement")


@pytest.mark.parametrize("speed", [3, 4])
def test_a_walk_that_stops_ends_only_the_walkers_movement(speed):
    table = walking(walker(speed=speed))
    table.go("south church", stop=True)
    assert table.game.investigator("joe").place == "south_church"
    assert table.game.decision == ah.Decision("jenny_barnes", "movement")


def test_an_interrupted_walk_goes_on_to_the_same_stop():
    table = walking(walker(speed=5).monster("zombie", at="french_hill").dice(6, 6, 6, 6))
    assert table.do("stop at the south church").game.decision.kind == "monster"
    table.do("evade; go")
    assert actions(table)[-2:] == ["move south_church", "pass"]


def test_undo_and_redo_take_a_count_and_stop_where_the_history_does():
    table = new_table()
    seen = [table.game, *(table.do(1).game for _ in range(3))]
    assert [table.undo(2).game, table.undo(9).game] == [seen[1], seen[0]]
    assert [table.redo(2).game, table.redo(9).game] == seen[2:]


def test_look_gives_what_the_summary_leaves_out():
    table = walking(walker().monster("gug", at="woods").in_play("things_of_darkness"))
    assert "has +1 toughness" in " ".join(str(table.look()).split())
    assert "Overwhelming: You lose" in str(table.look("gug"))
    assert "Encounter 7" in str(table.look("the woods")).partition("There now: !Gug")[0]
    manual = ah.Table(ah.Scenario(chance="manual").investigator("joe").start("mythos"))
    listed = " ".join(str(manual.look()).split())
    assert all(ah.BASE.mythos[it.args[0]].name in listed for it in manual.game.actions)


def test_place_rest_leaves_to_the_bot_only_what_is_left_of_a_surge():
    table = ah.Table(surge(2, 4, town=2))  # four monsters, and room for three
    table.do("move witch_house")
    update = table.do("place the rest")
    assert len(actions(table)) == 3
    assert (update.game.turn, count_at(update.game, "witch_house")) == (2, 1)
    assert count_at(update.game, "outskirts") == 1
    with pytest.raises(ah.IllegalAction):
        table.do("place rest")


@pytest.mark.parametrize(
    ("typed", "left", "kind"),
    [("spend 2", 3, "check"), ("spend 4 clues", 2, "upkeep"), ("spend all", 2, "upkeep")],
)
def test_several_clues_are_spent_only_until_the_check_passes(typed, left, kind):
    town = ah.Scenario().investigator("jenny", at="woods", fight=1, clues=5, explored=True)
    town = town.gate("another_dimension", at="woods").gate("yuggoth", at="graveyard")
    table = ah.Table(town.dice(1, 1, 1, 6).start("encounter"))
    table.do("close fight", typed)
    assert (table["jenny"].clues, table.game.decision.kind) == (left, kind)


def test_sliders_that_take_too_much_focus_are_refused_as_the_game_stands():
    table = in_upkeep()
    with pytest.raises(ah.IllegalAction, match="the sliders before it") as refused:
        table.do("speed 6 lore 3")
    assert "set speed 6" in str(refused.value).partition("Legal now")[2]


def test_the_situation_is_not_shown_for_a_movement_phase_that_is_already_over():
    town = ah.Scenario().investigator("joe", at="uptown", speed=4, money=9)
    assert "terror" in str(ah.Table(town.start("upkeep")).do("pass"))
    update = ah.Table(town.start("upkeep")).do("pass; stop magick")
    assert update.game.phase == "encounter"
    assert "terror" not in str(update)
