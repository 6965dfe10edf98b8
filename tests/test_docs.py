"""The manual: its code runs, and its links lead somewhere."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import Phase

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# `.ci/run` itself runs these, in order to get here.
RUN_BY_CI = ("python3 -m venv", ". .venv/bin/activate", "pip install", "pytest")


def blocks(page, language):
    text = page.read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```$", text, flags=re.MULTILINE | re.DOTALL)


def run(command, folder):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    done = subprocess.run(
        command,
        cwd=folder,
        env=os.environ | {"PATH": path},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_block_is_code_that_is_run_or_is_marked_as_text(page):
    fences = re.findall(r"^\s*```(\w*)", page.read_text(encoding="utf-8"), flags=re.MULTILINE)
    mypy_settings = {"toml"} if page.name == "gym.md" else set()  # test_typing.py runs with them
    assert set(fences[::2]) <= {"python", "sh", "text"} | mypy_settings


@pytest.mark.slow
@pytest.mark.parametrize("page", [it for it in PAGES if blocks(it, "python")], ids=lambda p: p.name)
def test_the_python_of_a_page_runs(page, tmp_path):
    (tmp_path / "page.py").write_text("\n".join(blocks(page, "python")), encoding="utf-8")
    run([sys.executable, "page.py"], tmp_path)


@pytest.mark.slow
@pytest.mark.parametrize("page", [it for it in PAGES if blocks(it, "sh")], ids=lambda p: p.name)
def test_the_commands_of_a_page_run(page, tmp_path):
    commands = [part for block in blocks(page, "sh") for part in re.split(r"\n| && ", block)]
    script = "\n".join(part for part in commands if not part.startswith(RUN_BY_CI))
    run(["bash", "-e", "-c", script], tmp_path)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_each_command_that_installs_makes_a_virtual_environment_first():
    """Debian's and Homebrew's Python refuse `pip install` anywhere else."""
    commands = [block for page in PAGES for block in blocks(page, "sh") if "pip install" in block]
    assert commands
    assert all(
        it.startswith("python3 -m venv .venv && . .venv/bin/activate && ") for it in commands
    )


def test_the_manuals_hypothesis_settings_leave_out_the_slow_explain_phase():
    namespace = {}
    for block in blocks(ROOT / "docs" / "testing.md", "python"):
        exec(re.sub(r"(?m)^(test_\w+|run_state_machine_as_test)\(.*", "", block), namespace)
    for settings in (namespace["quick"], namespace["TestRulebook"].settings):
        assert set(Phase) - set(settings.phases) == {Phase.explain}


@pytest.mark.slow
def test_the_french_page_plays_as_it_says(tmp_path):
    page = ROOT / "docs" / "fr.md"
    lines = "".join(blocks(page, "text")).splitlines()
    typed = [line.removeprefix("> ") for line in lines if line.startswith("> ")]
    (command,) = (block.split() for block in blocks(page, "sh") if "arkham play" in block)
    done = subprocess.run(
        [sys.executable, "-m", *command],
        cwd=tmp_path,
        env=os.environ | {"PYTHONIOENCODING": "utf-8"},
        input="\n".join(typed),
        capture_output=True,
        encoding="utf-8",
    )
    screen = " ".join(done.stdout.split())
    assert "Actions possibles" not in screen  # as after a refusal
    for line in lines:
        _, found, screen = screen.partition(line)
        assert found, line
