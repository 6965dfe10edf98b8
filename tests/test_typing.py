"""What a user's `mypy --strict` makes of the package."""

import re
import subprocess
import sys

import arkham as ah


def mypy(folder):
    command = [sys.executable, "-m", "mypy", "--strict", "--config-file=", "."]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True).stdout


def test_every_public_name_is_known_and_a_misspelled_one_is_not(tmp_path):
    modules = (ah, ah.events, ah.testing, ah.types)
    names = [f"{module.__name__}.{name}" for module in modules for name in module.__all__]
    misspelled = [f"{module.__name__}.misspelled" for module in modules]
    lines = ["import arkham", "from arkham import *", "new_game", *names, *misspelled]
    (tmp_path / "program.py").write_text("\n".join(lines))
    printed = mypy(tmp_path)
    refused = [lines[int(line) - 1] for line in re.findall(r"program.py:(\d+): error", printed)]
    assert refused == misspelled, printed
