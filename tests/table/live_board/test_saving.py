"""A live board keeps its game on disk, and says where."""

import arkham as ah
from tests.table.live_board.test_live_board import board_of, click, joe, shown_board


def test_a_table_with_no_file_gets_one_at_its_first_move(tmp_path):
    table, board = board_of(joe().start("movement"))
    assert list(tmp_path.iterdir()) == []
    assert table.path.name not in board._state["saving"]["after_restart"]
    for command, text in (("go", "easttown"), ("do", "move downtown"), ("undo", "")):
        click(board, command, text)
        (file,) = tmp_path.iterdir()
        assert ah.Table.load(file).history == table.history
    assert file.name in board._state["saving"]["status"]
    assert f"ah.Table.open({file.name!r})" in board._state["saving"]["after_restart"]


def test_the_moves_made_before_the_board_are_saved_at_once():
    table = ah.Table(joe().start("movement"))
    table.go("easttown")
    table.widget()
    assert ah.Table.load(table.path).game == table.game


def test_the_board_of_a_new_table_leads_to_the_game_that_came_before():
    game = joe().start("movement")
    played, board = board_of(game)
    click(board, "go", "easttown")
    _, board = board_of(game)  # as when all cells are run again
    click(board, "go", "graveyard")
    assert f"ah.Table.open({played.path.name!r})" in board._state["saving"]["status"]
    resumed = ah.Table.open(played.path.name)
    assert resumed["joe"].place == "easttown"
    assert "earlier" not in shown_board(resumed)._state["saving"]["status"]


def test_a_game_that_cannot_be_saved_is_not_said_to_be(monkeypatch):
    def full_disk(*_, **__):
        raise ah.SaveError("The disk is full.")

    table, board = board_of(joe().start("movement"))
    monkeypatch.setattr("arkham.table.autosave.write_text", full_disk)
    click(board, "go", "easttown")
    assert table["joe"].place == "easttown"
    assert "The disk is full." in board._notice["text"]
    assert "not saved" in board._state["saving"]["status"]
