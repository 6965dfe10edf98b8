"""IPython shows our errors without our frames, and with all else that Python would show."""

import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.slow

CELLS = {
    "setup": "import arkham as ah; game = ah.new_game(1, seed=1)",
    "one line": "ah.step(game, 'fly')",
    "two lines": "doom = game.doom\nah.step(game, 'fly')",
    "file": "%run mine.py",
    "context": "try:\n    {}['key']\nexcept KeyError:\n    ah.step(game, 'fly')",
    "cause": "def bot(game):\n    return 1 / 0\nah.simulate(1, bot=bot)",
    "notes": "from hypothesis import given\n"
    "given(ah.testing.rules())(lambda rules: ah.step(game, 'fly'))()",
}
PROGRAM = f"""
from IPython.core.interactiveshell import InteractiveShell

for cell in {list(CELLS.values())}:
    InteractiveShell.instance().run_cell(cell, store_history=True)
    print("=====")
"""


@pytest.fixture(scope="module")
def shown(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ipython")
    (folder / "mine.py").write_text("import arkham as ah\n\nah.Rules(seal_clues=-1)\n")
    env = os.environ | {"IPYTHONDIR": str(folder), "ARKHAM_LANG": "en"}
    out = subprocess.check_output([sys.executable, "-c", PROGRAM], cwd=folder, env=env, text=True)
    return dict(zip(CELLS, out.split("=====\n"), strict=False))


def test_a_cell_of_one_line_gets_only_the_message(shown):
    assert shown["one line"].startswith("IllegalAction: ")


@pytest.mark.parametrize(
    ("cell", "texts"),
    [
        ("two lines", ["line 2", "ah.step(game, 'fly')", "\nIllegalAction: "]),
        ("file", ['mine.py", line 3', "ah.Rules(seal_clues=-1)", "\nSetupError: "]),
        ("context", ["KeyError: 'key'", "During handling", "line 4"]),
        ("cause", ["return 1 / 0", "ZeroDivisionError", "\nBotError: "]),
        ("notes", ["IllegalAction: ", "rules=Rules("]),
    ],
)
def test_the_users_frames_the_context_and_the_notes_are_kept(shown, cell, texts):
    assert [text for text in texts if text not in shown[cell]] == [], shown[cell]
    files = [line for line in shown[cell].splitlines() if line.startswith("  File ")]
    assert [it for it in files if "/arkham/" in it or "arkham." in it or "/IPython/" in it] == []
