"""What a user's `mypy --strict` makes of the package."""

import re
import shutil
import subprocess
import sys

import arkham as ah
from tests.test_docs import PAGES, ROOT, blocks


def mypy(folder, settings=""):
    (folder / "pyproject.toml").write_text(f"[tool.mypy]\n{settings}")
    command = [sys.executable, "-m", "mypy", "--strict", "."]
    command += ["--untyped-calls-exclude=distributed", "--untyped-calls-exclude=hypothesis"]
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


def test_the_code_of_the_manual_and_the_examples_is_well_typed(tmp_path):
    for page in PAGES:
        code = "\n".join(blocks(page, "python"))
        (tmp_path / f"page_{page.stem}.py").write_text(code, encoding="utf-8")
    not_to_copy = (
        "advice_worth",
        "benchmark",
        "fit_win_chance",
        "tune_heuristic",
        "win_rates",
    )  # they measure
    for example in ROOT.glob("examples/*.py"):
        if example.stem not in not_to_copy:
            shutil.copy(example, tmp_path)
    [for_gymnasium] = blocks(ROOT / "docs/gym.md", "toml")
    printed = mypy(tmp_path, for_gymnasium)
    assert printed.startswith("Success"), printed
