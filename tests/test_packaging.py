"""What a source distribution holds."""

import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
STRAYS = ["arkham-7.json", "games.csv", "board.svg", "mine.py", "examples/game.json"]
STRAYS += ["docs/script.txt", "tests/game.json", "src/arkham/game.json", "notes/README.md"]


@pytest.mark.slow
def test_the_sdist_holds_the_whole_package_and_no_stray_file(tmp_path):
    clone = tmp_path / "clone"
    for folder in ("src", "docs", "examples", "tests"):
        shutil.copytree(ROOT / folder, clone / folder, ignore=shutil.ignore_patterns("__py*", ".*"))
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, clone)
    needed = [*clone.glob("src/**/*.*"), *clone.glob("tests/saves/samples/**/*.*")]
    for stray in STRAYS:
        (clone / stray).parent.mkdir(exist_ok=True)
        (clone / stray).write_text("mine")
    build = [sys.executable, "-m", "hatchling", "build", "-t", "sdist", "-d", tmp_path]
    subprocess.run(build, cwd=clone, check=True, capture_output=True)
    with tarfile.open(next(tmp_path.glob("*.tar.gz"))) as sdist:
        held = {name.partition("/")[2] for name in sdist.getnames()}
    assert held & set(STRAYS) == set()
    assert {path.relative_to(clone).as_posix() for path in needed} - held == set()
    assert {"README.md", "LICENSE", "docs/board.svg", "tests/public_api.txt"} <= held
