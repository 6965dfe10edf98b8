"""What a user's `mypy --strict` or pyright makes of the package."""

import inspect
import os
import re
import shutil
import subprocess
import sys

import attrs
import pytest

import arkham as ah
from tests.test_docs import PAGES, ROOT, blocks
from tests.test_public_api import MODULES, members

pytestmark = pytest.mark.slow


def mypy(folder, settings=""):
    (folder / "pyproject.toml").write_text(f"[tool.mypy]\n{settings}")
    command = [sys.executable, "-m", "mypy", "--strict", "."]
    command += ["--untyped-calls-exclude=distributed", "--untyped-calls-exclude=hypothesis"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True).stdout


def pyright(folder):
    command = [sys.executable, "-m", "pyright", "--pythonpath", sys.executable]
    env = os.environ | {"PYRIGHT_PYTHON_IGNORE_WARNINGS": "1"}  # or it looks for a newer release
    return subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True).stdout


def public_fields():
    """Each class of immutable values, with each of its public fields and properties."""
    for module in MODULES:
        for name in module.__all__:
            kind = getattr(module, name)
            if inspect.isclass(kind) and (attrs.has(kind) or kind is ah.Content):
                fields = [it for it in members(kind) if not callable(getattr(kind, it, None))]
                yield f"{module.__name__}.{name}", fields


@pytest.mark.parametrize("checker", [mypy, pyright])
def test_every_public_name_has_a_type_and_no_value_can_be_changed(checker, tmp_path):
    modules = [it for it in MODULES if it is not ah.gym or checker is pyright]
    lines = ["import typing", "import arkham", "from arkham import *", "new_game"]
    lines += ['typing.assert_type(BASE.cards["knife"], effects.Card)']
    lines += ["typing.assert_type(new_game().events + new_game().events[1:], types.Story)"]
    wrong = [f"{module.__name__}.misspelled" for module in modules]
    lines += wrong
    lines += [f"reveal_type({it.__name__}.{name})" for it in modules for name in it.__all__]
    for number, (kind, fields) in enumerate(public_fields()):
        changes = [f"value_{number}.{field} = value_{number}.{field}" for field in fields]
        lines += [f"value_{number} = typing.cast({kind}, None)", *changes]
        lines += [f"reveal_type(value_{number}.{field})" for field in fields]
        wrong += changes
    (tmp_path / "program.py").write_text("\n".join(lines))
    printed = checker(tmp_path)
    refused = re.findall(r"program.py:(\d+):(?:\d+ -)? error", printed)
    assert {lines[int(line) - 1] for line in refused} == set(wrong)
    assert re.findall(r""".*(?:\bUnknown\b|is "Any").*""", printed) == []


def test_the_code_of_the_manual_and_the_examples_is_well_typed(tmp_path):
    for page in PAGES:
        code = "\n".join(blocks(page, "python"))
        (tmp_path / f"page_{page.stem}.py").write_text(code, encoding="utf-8")
    not_to_copy = (
        "advice_worth",
        "benchmark",
        "fit_win_chance",
        "tune_heuristic",
    )  # they measure
    for example in ROOT.glob("examples/*.py"):
        if example.stem not in not_to_copy:
            shutil.copy(example, tmp_path)
    [for_gymnasium] = blocks(ROOT / "docs/gym.md", "toml")
    printed = mypy(tmp_path, for_gymnasium)
    assert printed.startswith("Success"), printed
