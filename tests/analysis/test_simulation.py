"""`simulate`: its rows, its figures, its executors, and what goes wrong."""

import csv
import io
import json
import math
import multiprocessing
import os
import pickle
import signal
import subprocess
import sys
import threading
from concurrent.futures import (
    Executor,
    Future,
    ProcessPoolExecutor,
    ThreadPoolExecutor,
)
from operator import attrgetter
from pkgutil import resolve_name

import pytest
from rich.console import Console

import arkham as ah
from arkham import effects as fx
from arkham.analysis.executors import WINDOW
from arkham.analysis.one_game import BotError, Row

BOT = ah.bots.Random(3)
QUICK = {"bot": BOT, "investigators": 1, "ancient_one": "azathoth"}


def row(seed=0, reason="devoured", score=None, turns=10, ancient_one="yig", team=("joe", "jenny")):
    return Row(seed, score is not None, reason, score, turns, ancient_one, team, None, 0, 0)


def report_of(wins, games):
    return ah.Report(tuple(row(n, score=1 if n < wins else None) for n in range(games)))


@pytest.fixture(scope="module")
def start():
    return ah.new_game(2, ancient_one="ithaqua", seed=5)  # whose games reach a final battle


@pytest.fixture(scope="module")
def serial(start):
    return ah.simulate(16, seed=2, **QUICK), ah.simulate(8, bot=BOT, start=start)


# Rows and seeds


def test_each_row_tells_the_game_that_its_seed_replays():
    options = {"investigators": 2, "rules": ah.Rules.rulebook()}
    for result in ah.simulate(3, bot=BOT, seed=1, **options).results:
        first = ah.new_game(seed=result.seed, **options)
        end = ah.playout(first, BOT)
        assert result == Row(
            seed=first.seed,
            won=end.outcome.won,
            reason=end.outcome.reason,
            score=end.outcome.score,
            turns=end.turn,
            ancient_one=end.ancient_one.id,
            investigators=tuple(who.id for who in first.investigators),
            awakened_by=end.awakened_by,
            terror=end.terror,
            seals=len(end.seals),
        )


def test_from_a_position_every_game_has_its_own_future(start, serial):
    results = serial[1].results
    ends = [ah.playout(ah.reshuffle(start, result.seed), BOT) for result in results]
    assert len({end.mythos_deck for end in ends}) == 8
    assert [(end.turn, end.terror) for end in ends] == [(it.turns, it.terror) for it in results]


def test_the_default_bot_is_the_heuristic_one():
    assert ah.simulate(1) == ah.simulate(1, bot=ah.bots.Heuristic(), investigators=4)


def test_different_seeds_share_no_game_and_all_fit_a_spreadsheet():
    seeds = (
        0,
        1,
        -1,
        999_999,
        10**6,
        20261225,
        20261226,
        4_503_598,
        4_503_599,
        2**53,
        2**64,
        10**40,
    )
    games = [it.seed for seed in seeds for it in ah.simulate(2, seed=seed, **QUICK).results]
    assert len(set(games)) == 2 * len(seeds)
    assert all(0 <= seed < 10**15 for seed in games)


@pytest.mark.parametrize("seed", [0, 7, 999_999])
def test_a_seed_of_up_to_six_digits_has_its_own_billion_games(seed):
    assert ah.simulate(1, seed=seed, **QUICK).results[0].seed == seed * 10**9


def test_a_longer_run_begins_with_the_games_of_a_shorter_one(serial):
    assert ah.simulate(3, seed=2, **QUICK).results == serial[0].results[:3]


def test_a_team_may_come_from_a_generator():
    report = ah.simulate(2, bot=BOT, investigators=(name for name in ["joe"]))
    assert [it.investigators for it in report.results] == [("joe_diamond",)] * 2


def test_a_row_is_read_by_name_or_position():
    result = row(7)
    assert result.seed == result["seed"] == result[0] == 7
    assert result[:2] == (7, False)
    with pytest.raises(KeyError, match="turns"):
        result["count"]


# The report


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(5, 10, (0.2366, 0.7634)), (81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611))],
)
def test_the_interval_is_wilsons(wins, games, interval):
    report = report_of(wins, games)
    assert report.win_rate == wins / games
    assert report.interval == pytest.approx(interval, abs=5e-5)


def test_the_interval_of_a_sure_thing_reaches_the_end():
    assert (report_of(0, 7).interval[0], report_of(7, 7).interval[1]) == (0, 1)


MIXED = ah.Report(
    (row(0, turns=8), row(1, "sealed", 20, 9), row(2, turns=8), row(3, "closed", 15, 9))
)


def test_a_report_sums_up_its_rows():
    assert MIXED.endings == {"devoured": 2, "sealed": 1, "closed": 1}
    assert (MIXED.mean_turns, MIXED.mean_score) == (8.5, 17.5)
    assert pickle.loads(pickle.dumps(MIXED)) == MIXED


def test_a_report_prints_itself_everywhere():
    from IPython.lib.pretty import pretty

    assert repr(MIXED) == "<Report: Won 2 of 4: 50.0% (95% interval 15.0% to 85.0%)>"
    text = str(MIXED)
    assert text.isascii()
    assert f"lost: devoured 2 50.0% {'#' * 30} won: sealed 1 25.0% {'#' * 15} " in " ".join(
        text.split()
    )
    console = Console(file=io.StringIO(), width=80)
    console.print(MIXED)
    assert console.file.getvalue() == f"{text}\n"
    assert pretty(MIXED) == text
    assert "won: sealed" in MIXED._repr_html_()


def test_the_histogram_counts_every_game_in_a_few_bars():
    report = ah.Report(tuple(row(turns, turns=turns) for turns in range(5, 45)))
    bars = [line.split()[:2] for line in str(report).partition("Turns\n")[2].splitlines()]
    assert bars == [[f"{first}-{first + 4}", "5"] for first in range(5, 45, 5)]


def test_a_report_of_no_games_claims_nothing():
    report = ah.Report((), interrupted=True)
    assert math.isnan(report.win_rate)
    assert (report.interval, report.mean_score) == ((0, 1), None)
    assert str(report) == "No game finished, interrupted"


def test_in_csv_text_stays_text_and_numbers_numbers(tmp_path):
    awkward = row(1, "sealed", -3, ancient_one='=SUM(1,"é")\nx', team=("@a", "b"))
    ah.Report((row(), awkward)).to_csv(tmp_path / "games.csv")
    with open(tmp_path / "games.csv", encoding="utf-8", newline="") as file:
        plain, escaped = csv.DictReader(file)
    assert tuple(plain) == Row._fields
    assert (plain["won"], plain["score"], plain["investigators"]) == ("False", "", "joe jenny")
    assert escaped["ancient_one"] == '\'=SUM(1,"é")\nx'
    assert (escaped["investigators"], escaped["score"]) == ("'@a b", "-3")
    with pytest.raises(ah.SaveError, match="nowhere"):
        MIXED.to_csv(tmp_path / "nowhere" / "games.csv")


def test_the_bar_shows_on_a_terminal_or_when_asked_for(capsys, monkeypatch):
    ah.simulate(1, **QUICK)
    assert capsys.readouterr() == ("", "")
    ah.simulate(2, progress=True, **QUICK)
    assert "2/2" in capsys.readouterr().err
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    ah.simulate(1, progress=False, **QUICK)
    assert capsys.readouterr() == ("", "")
    ah.simulate(1, **QUICK)
    assert "1/1" in capsys.readouterr().err


# Executors


def assert_works_on(executor, start, serial):
    assert ah.simulate(16, seed=2, executor=executor, **QUICK) == serial[0]
    assert ah.simulate(8, bot=BOT, start=start, executor=executor) == serial[1]
    with pytest.raises(BotError, match="AttributeError") as caught:
        ah.simulate(50, bot=attrgetter("nothing"), seed=3, executor=executor)
    assert (caught.value.seed, caught.value.script) == (3 * 10**9, "")


def test_on_threads(start, serial):
    with ThreadPoolExecutor(3) as pool:
        assert_works_on(pool, start, serial)


@pytest.mark.slow
@pytest.mark.parametrize(
    "method", sorted({"fork", "spawn"} & {*multiprocessing.get_all_start_methods()})
)
def test_on_processes(method, start, serial):
    homebrew = {"content": ah.BASE.adding(fx.Card("Pebble", deck="common")), **QUICK}
    with ProcessPoolExecutor(2, multiprocessing.get_context(method)) as pool:
        assert_works_on(pool, start, serial)
        assert ah.simulate(2, executor=pool, **homebrew) == ah.simulate(2, **homebrew)
        with pytest.raises(ah.SetupError, match="another process"):
            ah.simulate(1, bot=lambda game: "pass", executor=pool)


PROMPT_PROGRAM = """
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from functools import partial
import arkham as ah

def idler(game):
    return game.actions[0]

class Idler:
    __call__ = staticmethod(idler)

with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
    for bot in (idler, Idler(), partial(idler), ah.bots.Random()):
        try:
            print(ah.simulate(2, bot=bot, investigators=1, executor=pool).games)
        except ah.SetupError as error:
            print(error)
"""


@pytest.mark.slow
def test_a_bot_from_the_prompt_is_refused_with_advice_and_the_pool_survives():
    done = subprocess.run([sys.executable, "-c", PROMPT_PROGRAM], capture_output=True, text=True)
    *refusals, games = done.stdout.splitlines()
    assert (len(refusals), games, done.stderr) == (3, "2", "")
    assert all("at the prompt" in line and "import them" in line for line in refusals)


@pytest.mark.slow
def test_a_pool_whose_workers_cannot_start_is_explained(tmp_path):
    (tmp_path / "unguarded.py").write_text(PROMPT_PROGRAM)
    done = subprocess.run([sys.executable, tmp_path / "unguarded.py"], capture_output=True)
    assert b"could not start" in done.stdout
    assert b'if __name__ == "__main__"' in done.stdout


@pytest.mark.parametrize("death", ["concurrent.futures.BrokenExecutor", "distributed.KilledWorker"])
def test_the_death_of_a_worker_keeps_the_other_games(death, serial, caplog):
    class Dying(Executor):
        def submit(self, function, /, play, seeds):
            future = Future()
            if 5 in seeds:
                future.set_exception(resolve_name(death)("task", None, 3))
            else:
                future.set_result(function(play, seeds))
            return future

    report = ah.simulate(16, seed=2, executor=Dying(), **QUICK)
    assert report == ah.Report(serial[0].results[:5] + serial[0].results[6:], interrupted=True)
    (message,) = caplog.messages
    assert "worker process died" in message
    assert "15 of 16" in message


@pytest.mark.slow
def test_on_dask(start, serial):
    from distributed import Client, LocalCluster

    local = {"host": "127.0.0.1", "dashboard_address": None, "scheduler_port": 0}
    local["scheduler_kwargs"] = {"dashboard_address": "127.0.0.1:0", "dashboard": False}
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster,
        Client(cluster) as client,
    ):
        assert_works_on(client.get_executor(), start, serial)


def test_a_billion_games_are_not_all_sent_at_once():
    class Stuck(Executor):
        """Runs nothing, and hands back an error for the first chunk alone."""

        def submit(self, function, /, *args):
            sent.append(Future())
            if len(sent) == 1:
                sent[0].set_exception(MemoryError())
            return sent[-1]

    sent = []
    with pytest.raises(MemoryError):
        ah.simulate(10**9, executor=Stuck(), **QUICK)
    assert len(sent) == WINDOW
    assert all(future.cancelled() for future in sent[1:])


# Ctrl-C


@pytest.mark.parametrize("threads", [0, 2])
def test_an_interrupted_run_keeps_its_finished_games(threads, serial):
    def bot(game):
        if game.seed == serial[0].results[5].seed:
            raise KeyboardInterrupt
        return BOT(game)

    with ThreadPoolExecutor(2) as pool:
        options = {**QUICK, "bot": bot, "executor": pool if threads else None}
        report = ah.simulate(16, seed=2, **options)
    assert report.interrupted
    assert not serial[0].interrupted
    assert (
        set(serial[0].results[: 3 if threads else 5])
        <= set(report.results)
        < set(serial[0].results)
    )


CTRL_C_PROGRAM = """
import json, os, signal, time
from concurrent.futures import ProcessPoolExecutor
import arkham as ah

def bot(game):
    if game.seed == 20 and game.turn == 0 and game.decision.kind == "sliders":
        os.write(1, b"now\\n")
        while True:  # signal.pause() would miss a signal that came just before it
            time.sleep(0.05)
    return ah.bots.Random()(game)

if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with ProcessPoolExecutor(2) as pool:
        report = ah.simulate(10**6, bot=bot, investigators=1, executor=pool)
    print(json.dumps([report.interrupted, [row.seed for row in report.results]]))
"""


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="needs process groups")
def test_ctrl_c_that_reaches_the_workers_too_keeps_the_finished_games(tmp_path):
    (tmp_path / "run.py").write_text(CTRL_C_PROGRAM)
    command = [sys.executable, str(tmp_path / "run.py")]
    with subprocess.Popen(command, stdout=subprocess.PIPE, start_new_session=True) as child:
        watchdog = threading.Timer(60, os.killpg, (child.pid, signal.SIGKILL))
        watchdog.start()
        assert child.stdout.readline() == b"now\n"
        os.killpg(child.pid, signal.SIGINT)
        interrupted, seeds = json.loads(child.stdout.read())
        watchdog.cancel()
    assert (child.returncode, interrupted) == (0, True)
    assert seeds == sorted(set(seeds))
    assert len(seeds) >= 10
    assert 20 not in seeds


# Mistakes


@pytest.mark.parametrize(
    ("mistake", "problem"),
    [(lambda: 1 / 0, "ZeroDivisionError"), (lambda: "fly", "illegal"), (lambda: None, "illegal")],
)
def test_a_failing_bot_is_reported_with_the_way_there(mistake, problem):
    def bot(game):
        seen.append(game)
        return mistake() if game.seed == 1 and game.turn == 2 else BOT(game)

    seen = []
    with pytest.raises(ah.ArkhamError, match=problem) as caught:
        ah.simulate(3, bot=bot, investigators=2)
    error = pickle.loads(pickle.dumps(caught.value))
    assert ah.play(ah.new_game(2, seed=error.seed), error.script) == seen[-1]
    assert "seed 1" in str(error)
    assert error.script in str(error)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"games": 0}, "games must be from 1 to"),
        ({"games": 1e3}, "games must be an integer"),
        ({"games": 10**10}, "games must be from 1 to"),
        ({"seed": "7"}, "seed"),
        ({"bot": "random"}, "callable"),
        ({"bot": ah.bots.Random}, r"Random\(\)"),
        ({"executor": 4}, "Executor"),
        ({"progress": "yes"}, "progress"),
        ({"investigators": 9}, "1 to 8"),
        ({"ancient_one": "yigg"}, "Nearest: yig"),
        ({"rules": "rulebook"}, "rules"),
        ({"start": "save.json"}, "start must be a Game"),
    ],
)
def test_a_bad_argument_is_refused_before_anything_is_sent(options, cause):
    with pytest.raises(ah.ArkhamError, match=cause):
        ah.simulate(**{"games": 5, "bot": BOT, "executor": Executor(), **options})


def test_a_start_must_be_unfinished_and_takes_no_setup_options(start):
    with pytest.raises(ah.SetupError, match="leave those out"):
        ah.simulate(1, bot=BOT, start=start, rules=ah.Rules.rulebook())
    with pytest.raises(ah.SetupError, match="over"):
        ah.simulate(1, bot=BOT, start=ah.playout(start, BOT))
