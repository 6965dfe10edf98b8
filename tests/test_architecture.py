"""The shape of the source: which way imports point, and what the engine may know."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest

import arkham as ah
from arkham.model.terms import SKILLS

SOURCE = Path(ah.__file__).parent


def sources(package):
    files = sorted((SOURCE / package).rglob("*.py"))
    assert files
    return [path.read_text(encoding="utf-8") for path in files]


def imports(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_importing_and_playing_loads_nothing_heavy():
    program = (
        "import sys, arkham as ah\n"
        "ah.playout(ah.new_game(seed=1), ah.bots.Random())\n"
        "ah.Scenario, ah.effects, ah.events\n"
        "print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert not {"rich", "cattrs", "IPython", "hypothesis", "arkham.display"} & set(loaded)


@pytest.mark.parametrize("package", ["engine", "bots", "analysis"])
def test_no_card_is_named(package):
    box = ah.BASE
    ids = {*box.cards, *box.monsters, *box.investigators, *box.ancient_ones, *box.mythos}
    # The examples in the docstrings of the public functions may name what they like.
    code = re.sub(r'(?s)>>> .*?"""', "", "\n".join(sources(package)))
    words = set(re.findall(r"\w+", code.lower()))
    # The six skill cards bear the names of the skills.
    assert words & ids - set(SKILLS) == set()


@pytest.mark.slow
def test_nothing_uses_the_random_module():
    assert not [name for source in sources("") for name in imports(source) if name == "random"]
