"""A table on disk: no move is lost, whatever becomes of the process or of the file."""

import copy
import errno
import json
import os
import pickle
from pathlib import Path

import pytest
from attrs import evolve

import arkham as ah
from arkham.cli import main
from arkham.table import scripts
from arkham.table.autosave import keep_on_disk

START = ah.new_game(["joe", "jenny"], ancient_one="yig", seed=7)
FAST, SLOW = (ah.step(START, f"set speed {speed}") for speed in (6, 3))


@pytest.fixture(autouse=True)
def _own_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))


def files():
    return sorted(path.name for path in Path().iterdir())


def played(script="speed 6"):
    table = ah.Table.open("game.json", START)
    for line in script.split(";"):
        table.do(line)
    return table


def change_save(change):
    save = json.loads(Path("game.json").read_text())
    change(save)
    Path("game.json").write_text(json.dumps(save))


def give_joe_money(amount):
    change_save(lambda save: save["game"]["investigators"][0].update(money=amount))


def test_every_change_is_on_disk_and_opening_again_goes_on(caplog):
    table = ah.Table.open("game.json", START)
    assert (table.path, ah.load("game.json")) == (Path.cwd() / "game.json", START)
    for change in (lambda: table.do(2), lambda: table.edit("doom 3"), table.undo, table.redo):
        assert "Saved" not in change().note
        assert ah.Table.open("game.json", ah.new_game(seed=1)).history == table.history
    assert (files(), caplog.text) == (["game.json"], "")


def test_a_homebrew_game_resumes_with_the_content_of_its_start():
    content = ah.BASE.replacing(evolve(ah.BASE.cards["rifle"], price=1))
    start = ah.new_game(["joe"], seed=7, content=content)
    game = ah.Table.open("game.json", start).do("speed 6").game
    assert ah.Table.open("game.json", start).game == game


def test_with_no_file_a_game_is_needed_and_a_place_to_write():
    with pytest.raises(ah.SaveError, match="No such file"):
        ah.Table.open("game.json")
    with pytest.raises(ah.SaveError, match="Cannot write"):
        ah.Table.open("missing/game.json", START)


def test_a_damaged_file_is_refused_and_left_as_it_is():
    played()
    Path("game.json").write_text(cut := Path("game.json").read_text()[:5000])
    with pytest.raises(ah.SaveError, match="cut off"):
        ah.Table.open("game.json", START)
    assert (files(), Path("game.json").read_text()) == (["game.json"], cut)


def test_the_file_stays_the_same_in_another_directory(tmp_path):
    table = ah.Table.open("game.json", START)
    Path("other").mkdir()
    os.chdir("other")
    table.do("speed 6")
    assert (files(), ah.load(tmp_path / "game.json")) == ([], FAST)


def test_of_two_tables_on_one_file_the_last_to_move_has_it_and_the_other_is_kept():
    one, other = ah.Table.open("game.json", START), ah.Table.open("game.json")
    one.do("speed 6")
    assert "kept as game-earlier.json" in other.do("speed 3").note
    assert (ah.load("game.json"), ah.load("game-earlier.json")) == (SLOW, FAST)
    assert other.do("pass").note == ""


def test_a_full_disk_loses_no_move_and_is_told(monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    table = played()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        note = table.do("pass").note
    assert ("No space left" in note, "not saved" in note) == (True, True)
    assert ah.load("game.json") == FAST
    table.do("pass")
    assert (files(), ah.load("game.json")) == (["game.json"], ah.play(FAST, "pass; pass"))


def test_a_table_goes_elsewhere_only_while_its_file_cannot_be_written(monkeypatch):
    table = played()
    with monkeypatch.context() as patch:
        patch.setattr(os, "access", lambda path, mode: path.name != "game.json")
        for _ in range(2):
            assert "Saved to arkham-7.json" in table.do("pass").note
    assert (files(), ah.load(table.path)) == (["arkham-7.json", "game.json"], table.game)
    table.undo()
    assert (table.path.name, ah.load("game.json")) == ("game.json", table.game)


def test_a_table_with_no_file_gets_a_new_one_at_its_first_move():
    Path("arkham-7.json").write_text("my notes")
    table = ah.Table(START)
    assert table.path is None
    keep_on_disk(table)
    assert (table.path.name, files()) == ("arkham-7-2.json", ["arkham-7.json"])
    table.do("speed 6")
    assert (ah.load(table.path), Path("arkham-7.json").read_text()) == (FAST, "my notes")


@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))]
)
def test_a_copy_leaves_the_file_alone(duplicate):
    twin = duplicate(played())
    twin.do("pass")
    assert (twin.path, files(), ah.load("game.json")) == (None, ["game.json"], FAST)


@pytest.mark.parametrize("save", [ah.Table(START).save, lambda path: ah.save(START, path)])
def test_a_new_game_saved_over_a_played_one_keeps_it(save, caplog):
    table = played()
    for _ in range(3):
        save("game.json")
    assert (files(), ah.load("game.json")) == (["game-earlier.json", "game.json"], START)
    assert ah.Table.load("game-earlier.json").history == table.history
    assert caplog.messages == ["game.json held something else, which is kept as game-earlier.json."]


def test_saving_the_same_game_again_makes_no_other_file(caplog):
    for moves in ("speed 6", "speed 6", "speed 6; pass"):
        table = ah.Table(START)
        table.do(moves)
        table.save("game.json")
    table.undo()
    table.save("game.json")
    assert (files(), caplog.text) == (["game.json"], "")


def test_a_file_that_is_put_aside_twice_is_kept_once():
    for _ in range(3):
        table = ah.Table(START)
        table.save("game.json")
        table.do("speed 6")
        table.save("game.json")
    assert files() == ["game-earlier.json", "game.json"]


@pytest.mark.slow
def test_after_an_edit_of_the_file_every_move_is_kept_at_every_opening(caplog):
    history = played("speed 6; pass; pass").history
    for money in (20, 30):
        give_joe_money(money)
        table = ah.Table.open("game.json")
        assert "no longer leads" in caplog.text
        assert (table.history[:-1], table.game.investigator("joe").money) == (history, money)
        caplog.clear()
        for _ in range(2):
            table.do("pass")
            history, log, script = table.history, str(table.log), table.script
            table = ah.Table.open("game.json")
            assert (table.history, str(table.log), table.script) == (history, log, script)
    assert (files(), caplog.text) == (["game.json"], "")
    assert "win chance" in str(table.review()).lower()
    assert pickle.loads(pickle.dumps(table)).script == table.script
    assert table.undo(99).game == START


def test_replay_tells_the_moves_on_both_sides_of_a_jump(capsys):
    played()
    give_joe_money(20)
    played("pass; pass")
    assert main(["replay", "game.json"]) == 0
    told = capsys.readouterr().out
    assert ("Speed 6" in told, "Turn 1" in told) == (True, True)


def test_the_moves_before_a_refused_line_are_kept_and_so_is_the_text_after_it():
    before = played("speed 6; pass; pass")
    change_save(lambda save: save["script"].insert(save["script"].index("pass"), "dance"))
    table = ah.Table.open("game.json")
    assert table.history == (START, FAST, before.game)
    table.do("pass")
    assert "dance\npass\npass\n" in ah.Table.open("game.json").script
    assert "kept as game-earlier.json" in table.undo(2).note
    assert (ah.load("game.json"), ah.load("game-earlier.json").turn) == (FAST, 1)


@pytest.mark.parametrize("damage", [{"start": None}, {"resumed": [7]}, {"resumed": 7}], ids=str)
def test_later_moves_are_kept_whatever_became_of_the_earlier_positions(damage):
    played()
    give_joe_money(20)
    game = played("pass").game
    change_save(lambda save: save.update(damage))
    table = played("pass")
    again = ah.Table.open("game.json")
    assert (again.game, again.script) == (table.game, table.script)
    assert again.undo().game == game


def test_a_script_over_the_limit_is_kept_but_not_replayed(caplog):
    played()
    change_save(lambda save: save["script"].extend(["edit doom 1"] * scripts.MAX_LINES))
    table = played("pass")
    assert "over the limit of 20,000 lines" in caplog.text
    assert ah.Table.open("game.json").history == (START, FAST, table.game)
    assert table.script.count("edit doom 1") == scripts.MAX_LINES
