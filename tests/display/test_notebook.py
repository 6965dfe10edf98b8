"""A real IPython shell and a real Jupyter kernel, with no set-up call."""

import os
import re
import subprocess
import sys

import pexpect
import pytest
from jupyter_client.manager import start_new_kernel

import arkham as ah

START = "import arkham as ah; game = ah.new_game(['joe', 'jenny'], ancient_one='yig', seed=7)"
GAME = ah.new_game(["joe", "jenny"], ancient_one="yig", seed=7)
IPYTHON = ["-m", "IPython", "--quick", "--no-banner", "--colors=nocolor", "--simple-prompt"]


@pytest.fixture(scope="module")
def env(tmp_path_factory):
    home = str(tmp_path_factory.mktemp("home"))
    return {"PATH": os.environ["PATH"], "HOME": home, "IPYTHONDIR": home, "TERM": "xterm"}


@pytest.mark.slow
def test_ipython_through_a_pipe_prints_everything_plainly(env):
    typed = f"{START}\ngame\ngame.investigators[0]\ngame.events\ngame.investigators\n"
    shown = subprocess.check_output([sys.executable, *IPYTHON], input=typed, env=env, text=True)
    assert "\x1b" not in shown
    for thing in (GAME, GAME.investigators[0], GAME.events):
        assert f"\n{thing}\n" in shown
    assert "({!r},\n {!r})".format(*GAME.investigators) in shown


@pytest.mark.slow
@pytest.mark.parametrize(("setting", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_ipython_in_a_terminal_has_colour_unless_told_not_to(env, setting, coloured):
    arguments = [*IPYTHON, "-c", f"{START}; display(game.actions)"]
    shown = pexpect.spawn(sys.executable, arguments, env=env | setting, encoding="utf-8").read()
    assert "keep them as they are" in shown
    assert bool(re.search(r"\x1b\[[\d;]+m", shown)) == coloured


@pytest.mark.slow
def test_a_notebook_shows_the_board_the_sheets_and_the_menu(env):
    manager, client = start_new_kernel(env=env)
    shown = []
    try:
        code = f"{START}; display(game, game.investigators[0], game.actions, game.map())"
        reply = client.execute_interactive(code, output_hook=shown.append, timeout=60)
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)
    assert reply["content"]["status"] == "ok"
    game, sheet, actions, board = (
        message["content"]["data"] for message in shown if message["msg_type"] == "display_data"
    )
    assert game["text/plain"] == str(GAME)
    for part in ("<img", "Hunches", "Trust Fund", "keep them as they are"):
        assert part in game["text/html"]
    assert "Private Eye" in sheet["text/html"]
    assert "keep them as they are" in actions["text/html"]
    assert "<svg" in board["image/svg+xml"]
