"""Every program in examples/ runs, says what it should, and writes only where it is run."""

import re
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

pytestmark = pytest.mark.slow

FOLDER = Path(__file__).parent.parent / "examples"
ARGUMENTS = {
    "advice_worth": ["1", "--futures", "1"],
    "benchmark": ["0.05"],
    "fit_win_chance": ["30"],
    "front_end": ["7"],
    "reinforcement_learning": ["2"],
    "tune_heuristic": ["1", "2"],
}
EXPECTED = {
    "advice_worth": r"1 .* instead of .*Advice wins [-+]\d.*over 1 positions",
    "benchmark": r"random decisions/s.*\d.*ms to import",
    "close_and_seal": r"Sealed: woods\. Harvey has 0 clues left",
    "draw_board": r"Rivertown.*The drawing is in board\.svg",
    "expectimax": r"fight ghoul: \d\.\d\d\nevade ghoul: \d\.\d\d",
    "first_game": r"Joe Diamond walks to Easttown.*The game ended on turn \d+",
    "fit_win_chance": r"\| all \| 3 \| 0\.\d+ against.*after an edit.*\| tenth \|",
    "front_end": r"Joe Diamond may set each slider.*1\. Keep them as they are.*Game over on turn",
    "homebrew": r"<Card storm_lantern>.*Outcome\(won=",
    "house_rule_property": r"breaks no invariant.*can get rich.*game = ah\.play\(",
    "night_ferry": r"<Herald the_ferryman>.*Outcome\(won=.*'passengers'",
    "reinforcement_learning": r"\d+ decisions.*agrees with the bot on \d+%.*Outcome\(won=",
    "scripted_fight": r"> spend clue.*Joe has 6 stamina and these trophies: ghoul",
    "tune_heuristic": r"Generation 1: won \d+ of 28 games\nCLUE = \d.*\nSTATS\[speed\] = \d",
    "what_if": r"fight dark_young +\d+%.*evade dark_young +\d+%",
}
DRAWINGS = {"draw_board": 1}


def pictures_in_checkout():
    paths = [*FOLDER.glob("*"), *FOLDER.parent.glob("*.svg"), *FOLDER.parent.glob("docs/*.svg")]
    return {path: path.stat().st_mtime_ns for path in paths if path.suffix == ".svg"}


@pytest.mark.parametrize("name", sorted({path.stem for path in FOLDER.glob("*.py")} | {*EXPECTED}))
def test_an_example_runs(name, tmp_path):
    before = pictures_in_checkout()
    done = subprocess.run(
        [sys.executable, "-X", "utf8", FOLDER / f"{name}.py", *ARGUMENTS.get(name, [])],
        cwd=tmp_path,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr
    assert re.search(EXPECTED[name], done.stdout, flags=re.DOTALL), done.stdout
    assert len(list(tmp_path.glob("*.svg"))) == DRAWINGS.get(name, 0)
    assert pictures_in_checkout() == before


def test_the_tour_runs_and_shows_what_it_tells(tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    tour = nbformat.read(FOLDER / "tour.ipynb", as_version=4)
    assert not any(cell.get("outputs") for cell in tour.cells)
    NotebookClient(tour, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = [output for cell in tour.cells for output in cell.get("outputs", ())]
    assert "stderr" not in [output.get("name") for output in outputs]  # a red box
    shown = "".join(output.get("data", {}).get("text/html", "") for output in outputs)
    for part in ("walks to Hibb", "meets the Gug", "defeats the Gug", " of 20: "):
        assert part in shown
    assert "application/vnd.jupyter.widget-view+json" in outputs[-1]["data"]
    assert re.findall(r'<progress value="(\d+)" max="20"', shown) == ["20"]


def test_the_benchmark_measures_a_long_run_by_itself():
    command = [sys.executable, FOLDER / "benchmark.py", "--long-run", "10"]
    _, row = subprocess.check_output(command, text=True).splitlines()
    assert row.startswith("peak kB beyond the rows, 10 games to 1 ")
