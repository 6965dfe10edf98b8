"""`arkham shell`, and Tab in a real IPython."""

import json
import subprocess
import sys
from pathlib import Path

import pexpect
import pytest

import arkham as ah

SESSION = """
import json, sys
from IPython.core.completer import provisionalcompleter
from IPython.core.interactiveshell import InteractiveShell

shell = InteractiveShell.instance()
shell.Completer.use_jedi = False
shell.run_cell(
    "import arkham as ah\\n"
    "game = ah.Scenario().investigator('joe', at='rivertown').start('movement')"
)
results = {}
for line in json.loads(sys.argv[1]):
    if "table" in line:
        shell.run_cell("table = ah.Table(game)")
    with provisionalcompleter():
        found = shell.Completer.completions(line, len(line))
        results[line] = sorted(line[: it.start] + it.text for it in found)
print(json.dumps(results))
"""
# What is typed, and each way to finish it.
COMPLETIONS = {
    'ah.step(game, "move g': ["eneral_store", "raveyard"],
    "later = ah.play(game, ['pass', 'pa": ["ss"],
    'game.investigator("': ["joe_diamond"],
    'ah.new_game(["joe", "jen': ["ny_barnes"],
    'ah.new_game(2, ancient_one="y': ["ig", "og_sothoth"],
    'ah.Scenario().investigator("joe", cards=["rif': ["le"],
    'ah.Scenario().monster("ghoul", at="woo': ["ds"],
    'ah.BASE.cards["rif': ["le"],
    'table.do("move f': ["rench_hill"],
    'table.do("move woo': [],
    'ah.step(table.game, "p': ["ass"],
    'table.go("w': ["itch_house", "oods"],
    'table["move b': ["lack_cave"],
    'table["rif': ["le"],
    'print("move gra': [],
    'ah.new_game(\n    ["joe"],  # who\'s playing\n    ancient_one="yi': ["g"],
    '(\n    ah.Scenario()\n    .investigator("joe")\n    .monster("gho': ["st", "ul"],
    'x = "a"; table.do("move easttown; joe: move vel': ["mas_diner"],
    'table.do("move easttown", "stop woo': ["ds"],
    'ah.play(game, "move easttown;move vel': ["mas_diner"],
    'table.look("ambu': ["sh"],
    'chart().bar(at="woo': [],
    'Scenario_of_mine().monster("gho': [],
    'chess.new_game("jen': [],
    'mine.step(game, "move gra': [],
}


@pytest.mark.slow
def test_tab_completes_with_no_set_up_call():
    printed = subprocess.check_output([sys.executable, "-c", SESSION, json.dumps([*COMPLETIONS])])
    assert json.loads(printed) == {
        line: [line + ending for ending in endings] for line, endings in COMPLETIONS.items()
    }


@pytest.mark.slow
def test_the_shell_has_a_table_ready(terminal):
    child = terminal("shell", "--investigators", "joe", "--seed", "7")
    for shown in ("Joe Diamond", "table.undo()", "In ["):
        child.expect_exact(shown)
    child.send('table.do("pa\t')
    child.expect("ss")
    child.sendline('")')
    for shown in ("Turn 1", "end the upkeep", "In ["):
        child.expect_exact(shown)
    child.sendline('table.do("dance")')
    child.expect("Legal now")
    assert "Traceback" not in child.before
    child.expect("In ")
    child.sendline('table.save("game.json"); exit()')
    child.expect(pexpect.EOF)
    assert child.wait() == 0
    assert ah.load("game.json") == ah.step(ah.new_game("joe", seed=7), "pass")


@pytest.mark.slow
def test_the_shell_keeps_the_users_profile(terminal):
    Path("profile_default").mkdir()
    Path("profile_default/ipython_config.py").write_text(
        "c.InteractiveShellApp.extensions = ['autoreload']\n"
        "c.InteractiveShellApp.exec_lines = ['answer = 6 * 7']\n"
    )
    child = terminal("shell", "--investigators", "joe", "--seed", "7")
    child.expect_exact("In [")
    child.sendline("print(answer, sorted(get_ipython().extension_manager.loaded)); exit()")
    child.expect(r"42 \[.*autoreload")


def test_without_ipython_the_shell_says_how_to_install_it(arkham, monkeypatch):
    monkeypatch.setitem(sys.modules, "IPython", None)
    code, _, errors = arkham("shell")
    assert code == 1
    assert 'pip install ".[repl]"' in errors


@pytest.mark.slow
def test_a_table_does_not_import_ipython():
    program = "import sys, arkham as ah; ah.Table(ah.new_game()).do(1); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "IPython" not in loaded


@pytest.mark.slow
def test_in_ipython_a_mistake_is_a_few_lines_with_only_the_users_frames():
    cells = [
        "import arkham as ah; game = ah.new_game(['joe'], seed=7)",
        "ah.step(game, 'dance')",
        "ah.describe('rifel')",
        "def mine():\n    ah.new_game('jo jo')\nmine()",
    ]
    program = (
        "from IPython.core.interactiveshell import InteractiveShell\n"
        f"for cell in {cells!r}: InteractiveShell.instance().run_cell(cell)"
    )
    lines = subprocess.check_output([sys.executable, "-c", program], text=True).splitlines()
    lines = [line for line in lines if line.strip(" ~^")]  # later Pythons underline each call
    starts = [
        "IllegalAction: Joe",
        "Legal now",
        "UnknownName",
        "Traceback",
        "  File",
        "    mine()",
        "  File",
        "    ah.new",
        "UnknownName",
    ]
    assert [line[: len(start)] for line, start in zip(lines, starts, strict=True)] == starts
    assert lines[6].endswith("in mine")
