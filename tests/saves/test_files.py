"""Reading and writing files, and the saves of a table."""

import errno
import json
import os
import subprocess
import sys

import pytest

import arkham as ah
from arkham.files import MAX_SIZE, script_from_bytes, write_text
from arkham.saves.table_saves import SavedTable, parse_table, table_text
from tests.saves.playing import mid_fight

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")
START = mid_fight()
SCRIPT = '# the café fight, "round 1"\nspend clue\n\npass\n'
GAME = ah.play(START, SCRIPT)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.json"


def write_table(path, start, game, script):
    write_text(path, table_text(SavedTable(game, script, start)))


def read_table(path):
    return parse_table(path.read_bytes(), path.name)[:3]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32", "utf-32-be", "cp1252"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "script",
    [SCRIPT, "", "1", "pass", "éviter\n", "aller à l\u2019église\n", "#" * 70 + "\n# «œuf» …"],
)
def test_a_script_reads_the_same_from_any_editor(script, encoding, newline):
    raw = script.replace("\n", newline).encode(encoding)
    assert script_from_bytes(raw, "game.txt").splitlines() == script.splitlines()


def test_a_comment_in_another_code_page_spares_the_actions():
    raw = "# après la bibliothèque\npass\n".encode("mac_roman")
    assert script_from_bytes(raw, "game.txt").splitlines()[1:] == ["pass"]


def test_a_picture_is_no_script():
    with pytest.raises(ah.SaveError, match="it is not text"):
        script_from_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x10\0", "game.png")


def test_what_cannot_be_read_is_named(path):
    with pytest.raises(ah.SaveError, match=r"Cannot read .*game\.json: No such file"):
        ah.load(path)
    with pytest.raises(ah.SaveError, match="Cannot read"):
        ah.load(path.parent)
    path.write_bytes(b" " * (MAX_SIZE + 1))
    with pytest.raises(ah.SaveError, match=r"game\.json: it is larger than the limit"):
        ah.load(path)
    path.write_bytes(b"")
    with pytest.raises(ah.SaveError, match=r"game\.json: it is empty"):
        ah.load(path)


@pytest.mark.parametrize("wrong", [None, 1, "", "a\0b"])
def test_what_is_no_path(wrong):
    with pytest.raises(ah.SaveError):
        ah.load(wrong)
    with pytest.raises(ah.SaveError):
        ah.save(GAME, wrong)


def test_saving_replaces_the_file_and_leaves_no_other(path):
    ah.save(START, path)
    ah.save(GAME, str(path))
    assert ah.load(path) == GAME
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("call", ["fsync", "replace"])
@pytest.mark.parametrize(
    ("failure", "raised"),
    [
        (OSError(errno.ENOSPC, "No space left"), ah.SaveError),
        (KeyboardInterrupt, KeyboardInterrupt),
    ],
)
def test_a_failed_write_leaves_the_earlier_file_whole(path, monkeypatch, call, failure, raised):
    def fail(*args):
        raise failure

    ah.save(START, path)
    monkeypatch.setattr(os, call, fail)
    with pytest.raises(raised):
        ah.save(GAME, path)
    assert ah.load(path) == START
    assert list(path.parent.iterdir()) == [path]


@posix
def test_a_write_that_runs_out_of_room_halfway_leaves_the_earlier_file_whole(path):
    program = (
        "import resource, sys\n"
        "from arkham.files import write_text\n"
        "resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))\n"
        "write_text(sys.argv[1], 'x' * 50_000)"
    )
    ah.save(START, path)
    ran = subprocess.run([sys.executable, "-c", program, path], capture_output=True, text=True)
    assert "SaveError: Cannot write" in ran.stderr
    assert ah.load(path) == START
    assert list(path.parent.iterdir()) == [path]


@posix
def test_a_file_keeps_its_mode_and_a_new_one_gets_the_usual(path):
    usual = path.with_name("usual")
    usual.touch()
    write_text(path, "one")
    assert path.stat().st_mode == usual.stat().st_mode
    path.chmod(0o640)
    write_text(path, "two")
    assert path.stat().st_mode & 0o777 == 0o640


@pytest.mark.skipif(os.name != "posix" or os.geteuid() != 0, reason="only root gives files away")
def test_a_file_keeps_its_owner_and_group(path):
    write_text(path, "one")
    os.chown(path, 1234, 5678)
    write_text(path, "two")
    assert (path.stat().st_uid, path.stat().st_gid) == (1234, 5678)


@posix
def test_a_file_is_written_where_its_owner_cannot_be_kept(path, monkeypatch):
    def refuse(*args):
        raise PermissionError

    write_text(path, "one")
    monkeypatch.setattr(os, "chown", refuse)
    write_text(path, "two")
    assert path.read_text() == "two"


@posix
def test_a_link_is_followed(path):
    link = path.with_name("latest.json")
    link.symlink_to(path.name)
    for text in ("new", "again"):
        write_text(link, text)
        assert link.is_symlink()
        assert path.read_text() == text


@posix
def test_only_an_ordinary_file_is_replaced(path):
    os.mkfifo(path)
    for target, cause in (
        (path, "no ordinary file"),
        (path.parent, "a directory"),
        (path.parent / "missing" / "game.json", "No such file"),
    ):
        with pytest.raises(ah.SaveError, match=cause):
            write_text(target, "text")
    assert path.is_fifo()


def test_a_read_only_file_is_not_replaced(path, monkeypatch):
    path.write_text("kept")
    monkeypatch.setattr(os, "access", lambda *args: False)  # no mode stops root
    with pytest.raises(ah.SaveError, match="read-only"):
        write_text(path, "new")
    assert path.read_text() == "kept"


@pytest.mark.parametrize("script", [SCRIPT, "", "pass", "a, b\n" * 50, "pass\n" * 200 + "pass"])
def test_a_table_keeps_its_position_script_and_start(path, script):
    write_table(path, START, GAME, script)
    assert read_table(path) == (GAME, script, START)
    assert ah.load(path) == ah.loads(path.read_bytes()) == GAME


def test_a_plain_save_opens_as_a_table(path):
    ah.save(GAME, path)
    assert read_table(path) == (GAME, "", None)


@pytest.mark.parametrize(
    "start",
    ["null", "[]", '{"doom": NaN}', '{"a": 1, "a": 1}', "9" * 5000, "[" * 200 + "]" * 200],
    ids=range(6),
)
@pytest.mark.parametrize("script", ["7", '["pass", null]'])
def test_the_position_opens_whatever_became_of_the_start_and_the_script(path, start, script):
    ah.save(GAME, path)
    path.write_text(f'{{"start": {start}, "script": {script}, {path.read_text()[1:]}')
    assert read_table(path) == (GAME, "", None)


def test_a_damaged_start_spares_the_script_but_a_damaged_position_is_refused(path):
    write_table(path, START, GAME, SCRIPT)
    document = json.loads(path.read_text())
    document["start"]["doom"] = -1
    path.write_text(json.dumps(document))
    assert read_table(path) == (GAME, SCRIPT, None)
    document["game"]["doom"] = -1
    path.write_text(json.dumps(document))
    with pytest.raises(ah.SaveError, match=r"game\.doom"):
        read_table(path)
