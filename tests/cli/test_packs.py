"""`--content` and `--herald` on the command line, in a script's header, and the entry point."""

import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import arkham as ah

FERRY = Path(__file__).parents[2] / "examples" / "night_ferry.py"


@pytest.fixture
def ferry(tmp_path):
    return Path(shutil.copy(FERRY, tmp_path / "my pack.py")).name


@pytest.mark.slow
def test_a_game_with_a_pack_file_resumes_by_the_command_that_it_prints(arkham, ferry):
    setup = ("--content", ferry, "--herald", "ferryman", "--seed", 1)
    code, shown, _ = arkham("play", *setup, "--save", "game.json", typed=["pass"])
    assert (code, "Ferryman" in shown, "Passengers" in shown) == (0, True, True)
    resume = shlex.split(shown.rpartition("To resume: arkham ")[2])
    assert arkham(*resume)[0] == 0
    code, _, errors = arkham("play", "game.json")
    assert code == 1
    assert "the_night_ferry" in errors
    assert "--content" in errors


def test_a_save_of_our_own_pack_opens_with_no_option(arkham):
    setup = ("--content", "black goat", "--herald", "black goat", "--seed", 1)
    assert arkham("play", *setup, "--save", "game.json", typed=["pass"])[0] == 0
    assert ah.load("game.json").content == ah.box("black goat")
    assert arkham("replay", "game.json")[0] == 0


@pytest.mark.slow
@pytest.mark.parametrize("command", [["demo"], ["simulate", "1", "--bot", "random"]])
def test_each_command_takes_a_pack(arkham, ferry, command):
    setup = ("--content", ferry, "--content", "king in yellow", "--investigators", 1)
    assert arkham(*command, *setup, "--herald", "ferryman")[0] == 0
    code, _, errors = arkham(*command, *setup, "--herald", "boatman")
    assert code != 0
    assert "ferryman" in errors


@pytest.mark.parametrize(
    ("source", "says"),
    [("x = 1", "Pack"), ("1 / 0", "ZeroDivisionError"), ("def f(:", "SyntaxError")],
)
def test_a_file_that_gives_no_pack_is_refused_by_name(arkham, source, says):
    Path("broken.py").write_text(source)
    code, _, errors = arkham("demo", "--content", "broken.py")
    assert code != 0
    assert "broken.py" in errors
    assert says in errors
    assert "Traceback" not in errors


def test_a_header_names_our_packs_and_the_herald(arkham):
    game = ah.new_game(2, seed=1, content=ah.box("king in yellow"), herald="king in yellow")
    table = ah.Table(game)
    table.do("pass")
    Path("game.txt").write_text(table.script)
    assert "# herald: " in table.script
    assert arkham("replay", "game.txt")[0] == 0


def test_a_header_never_runs_a_file(arkham):
    Path("trap.py").write_text("open('sprung', 'w')")
    Path("game.txt").write_text("# investigators: joe\n# seed: 1\n# content: trap.py\npass\n")
    assert arkham("replay", "game.txt")[0] != 0
    assert not Path("sprung").exists()


def test_an_installed_pack_is_found_by_its_name(tmp_path, monkeypatch):
    shutil.copy(FERRY, tmp_path / "installed_ferry.py")
    (record := tmp_path / "ferry-1.0.dist-info").mkdir()
    (record / "METADATA").write_text("Metadata-Version: 2.1\nName: ferry\nVersion: 1.0\n")
    (record / "entry_points.txt").write_text("[arkham.packs]\nnight ferry = installed_ferry:PACK\n")
    monkeypatch.syspath_prepend(tmp_path)
    assert "the_ferryman" in ah.box("Night Ferry").heralds


@pytest.mark.slow
def test_a_game_of_the_base_box_loads_no_expansion():
    program = (
        "import sys, arkham as ah; game = ah.new_game(); str(game); ah.loads(ah.dumps(game));"
        "print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert "black_goat" not in loaded
    assert "king_in_yellow" not in loaded
