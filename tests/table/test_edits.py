"""Edits at a table: as text, in the history, and as lines of a script."""

import pytest

import arkham as ah
from arkham.commands.completion import edit_endings
from arkham.table.ipython_completion import completions

START = ah.new_game(["joe", "jenny"], ancient_one="yig", seed=7)
TOWN = ah.Scenario("yig").investigator("joe", cards=["rifle"]).investigator("jenny")
TOWN = TOWN.monster("ghoul", at="uptown").gate("abyss", at="woods").in_play("blue_flu")
GAME = TOWN.start("movement")


@pytest.mark.parametrize(
    ("text", "change"),
    [
        ("joe stamina 2", lambda it: it.investigator("joe", stamina=2)),
        ("edit Joe Diamond money=$3", lambda it: it.investigator("joe", money=3)),
        ("jenny at black cave luck 3", lambda it: it.investigator("jenny", at="cave", luck=3)),
        ("jenny at rlyeh area 2", lambda it: it.investigator("jenny", at="rlyeh", area=2)),
        ("joe cards lore will 1", lambda it: it.investigator("joe", cards=["lore"], will=1)),
        ("joe cards none delayed", lambda it: it.investigator("joe", cards=[], delayed=True)),
        ("joe loses turn yes", lambda it: it.investigator("joe", loses_turn=True)),
        ("give jenny tommy gun knife", lambda it: it.give("jenny", "tommy_gun", "knife")),
        ("take joe rifle, doom 5", lambda it: it.take("joe", "rifle").tracks(doom=5)),
        ("tracks doom 1 terror 2", lambda it: it.tracks(doom=1, terror=2)),
        ("monster dark young at sky", lambda it: it.monster("dark_young", at="sky")),
        ("gate yuggoth at black cave", lambda it: it.gate("yuggoth", at="black_cave")),
        ("seal black cave graveyard", lambda it: it.seal("black_cave", "graveyard")),
        ("clues 2 at graveyard", lambda it: it.clues(2, at="graveyard")),
        ("remove ghoul at uptown", lambda it: it.remove("ghoul")),
        ("remove gate at woods, remove blue flu", lambda it: it.remove("gate").remove("blue_flu")),
        ("in play good work undone", lambda it: it.in_play("good_work_undone")),
        ("stack french hill 3 1", lambda it: it.stack(french_hill=[3, 1])),
        ("stack cup dhole, dice 6 6", lambda it: it.stack(cup=["dhole"]).dice(6, 6)),
        ("turn 4, first player jenny", lambda it: it.turn(4).first_player("jenny")),
        ("chance manual", lambda it: it.chance("manual")),
    ],
)
def test_text_means_the_same_as_the_methods(text, change):
    table, expected = ah.Table(GAME), change(ah.edit(GAME)).done()
    assert table.edit(text).game == expected != GAME
    assert ah.play(GAME, table.script) == expected
    assert ah.Table(GAME).do(table.script.splitlines()[-1]).game == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "Say what to change"),
        ("joe", 'Say what to change about "joe"'),
        ("jo3 stamina 2", "Nearest: joe_diamond"),
        ("dom 5", "Nearest: doom"),
        ("kate stamina 2", "Kate Winthrop is not at the table"),
        ("joe stamna 2", "Nearest: stamina"),
        ("joe stamina", "followed by a number"),
        ("joe clues $1", 'plain number, not "\\$1"'),
        ("joe clues 1 clues 2", "given twice"),
        ("joe delayed maybe", "yes or no"),
        ("doom 3, joe stamina 9", "stamina must be from 1 to 6"),
        ("monster ghoul", "like: monster ghoul at woods"),
        ("give joe rifel", "Nearest: rifle"),
        ("dice 7", "from 1 to 6"),
        (3, "text or an unfinished edit"),
        (GAME, r"without done\(\)"),
        (ah.edit(START).dice(6), "another position"),
        (ah.edit(GAME), "changes nothing"),
    ],
)
def test_an_edit_that_is_refused_changes_nothing(text, message):
    table = ah.Table(GAME)
    with pytest.raises(ah.ArkhamError, match=message):
        table.edit(text)
    assert table.history == (GAME,)


def test_an_edit_is_undone_redone_saved_and_replayed(tmp_path):
    table = ah.Table(START)
    table.do("pass")
    before = table.game
    after = table.edit(ah.edit(before).investigator("joe", stamina=2).give("jenny", "duke")).game
    assert (table.undo().game, table.redo().game) == (before, after)
    table.auto(2)
    assert "\nedit joe_diamond stamina 2, give jenny_barnes duke\n" in table.script
    assert ah.play(START, table.script) == table.game
    table.save(tmp_path / "table.json")
    assert ah.Table.load(tmp_path / "table.json").history == table.history


def test_a_script_names_the_line_of_an_edit_that_cannot_be_made():
    with pytest.raises(ah.IllegalAction, match="Line 2: Joe Diamond has no Knife"):
        ah.play(GAME, "edit doom 1; pass\nedit take joe knife")


def test_tab_offers_the_next_word_of_an_edit():
    def next_words(typed):
        return [it.removeprefix(typed) for it in edit_endings(GAME, typed)]

    assert {"joe_diamond", "give", "doom"} <= set(next_words("doom 3, "))
    assert "stamina" in next_words("joe ")
    assert next_words("take joe ") == ["rifle"]
    assert next_words("remove ") == ["blue_flu", "gate", "ghoul", "seal"]
    offered = completions('table.edit("joe stam', {"table": ah.Table(GAME)})
    assert offered == ("joe stam", ["joe stamina"])
