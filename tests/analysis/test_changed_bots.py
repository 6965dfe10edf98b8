"""A pool never plays an earlier version of a bot in place of the one that it was given."""

import subprocess
import sys

import pytest

BOTS = """
import attrs

def choose(game):
    return game.actions[0]

def function(game):
    return choose(game)

@attrs.frozen
class Class:
    def __call__(self, game):
        return function(game)
"""
PROGRAM = """
import importlib, multiprocessing, pathlib, sys
from concurrent.futures import ProcessPoolExecutor
import arkham as ah, my_bots

def play(bot):
    try:
        print(ah.simulate(1, bot=bot, investigators=1, executor=pool).games)
    except ah.SetupError as error:
        print(error)

with ProcessPoolExecutor(1, multiprocessing.get_context(sys.argv[1])) as pool:
    for change in ("[0]", "[-1]"):
        file = pathlib.Path("my_bots.py")
        file.write_text(file.read_text().replace("[0]", change))
        importlib.reload(my_bots)
        play(my_bots.function)
        play(my_bots.Class())
    play(ah.bots.Random())
"""


@pytest.mark.slow
@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_a_bot_that_changed_since_the_workers_loaded_it_is_refused(method, tmp_path):
    (tmp_path / "my_bots.py").write_text(BOTS)
    printed = subprocess.check_output([sys.executable, "-c", PROGRAM, method], cwd=tmp_path)
    refusal = "The workers have another version of my_bots.choose. Make a new pool."
    assert printed.decode().splitlines() == ["1", "1", refusal, refusal, "1"]
