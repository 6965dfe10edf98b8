"""`arkham demo`, `replay` and `simulate`, and the conventions that all commands keep."""

import csv
import json
import os
import shlex
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pexpect
import psutil
import pytest
from attrs import evolve

import arkham as ah

COMMAND = [sys.executable, "-m", "arkham"]


@pytest.fixture
def table():
    table = ah.Table(ah.new_game(2, seed=5, rules=ah.Rules.rulebook()), ah.bots.Random())
    table.auto(3)
    return table


def rows(path):
    with open(path, newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.slow
def test_the_demo_tells_one_game_to_its_outcome_under_any_hash_seed():
    told = {
        subprocess.check_output(
            [*COMMAND, "demo", "--seed", "3", "--investigators", "2"],
            env={**os.environ, "PYTHONHASHSEED": seed},
            text=True,
        )
        for seed in "12"
    }
    outcome = ah.playout(ah.new_game(2, seed=3), ah.bots.Heuristic()).outcome
    assert len(told) == 1
    assert told.pop().endswith(f"{outcome}\n")


def test_help_and_version(arkham):
    assert arkham("--version") == (0, f"arkham {ah.__version__}\n", "")
    for command in ("demo", "play", "shell", "replay", "simulate"):
        assert command in arkham("--help")[1]
        code, out, _ = arkham(command, "--help")
        assert (code, "--ancient-one" in out) == (0, True)


@pytest.mark.parametrize(
    ("line", "code", "cause"),
    [
        ("", 2, "usage"),
        ("dmeo", 2, "invalid choice"),
        ("demo --seed x", 2, "--seed"),
        ("demo --rules house", 2, "rulebook"),
        ("simulate 0", 2, "from 1"),
        ("simulate 1 --jobs 0", 2, "from 1"),
        ("simulate 1 --start a.json --rules beginner", 2, "no --rules"),
        ("play a.json --seed 1", 2, "no --seed"),
        ("demo --investigators 9", 1, "1 to 8"),
        ("demo --investigators joe,jeny", 1, "jenny_barnes"),
        ("demo --ancient-one ctulhu", 1, "cthulhu"),
        ("play missing.json", 1, "missing.json"),
        ("play --save no/where.json", 1, "no/where.json"),
        ("replay missing.txt", 1, "missing.txt"),
        ("review missing.json", 1, "missing.json"),
        ("replay .", 1, "directory"),
        ("simulate 1 --start missing.json", 1, "missing.json"),
        ("simulate 1 --csv no/where.csv", 1, "no directory"),
    ],
)
def test_a_mistake_gives_its_cause_and_exit_code(arkham, line, code, cause):
    result = arkham(*line.split())
    assert result[:2] == (code, "")
    assert cause in result[2]


@pytest.mark.parametrize(
    "team", ["joe,jenny", "joe jenny", "joe, jenny", "joe --investigators jenny"]
)
def test_a_team_can_be_listed_in_any_usual_way(arkham, team):
    Path("game.txt").write_text("# seed: 1\npass\n")
    code, out, _ = arkham("replay", "--investigators", *team.split(), "game.txt")
    assert (code, out.partition(" against")[0]) == (0, "Joe Diamond, Jenny Barnes")


@pytest.mark.slow
@pytest.mark.parametrize("command", ["demo", "play"])
def test_a_closed_pipe_is_quiet(command):
    reader, writer = os.pipe()
    os.close(reader)
    result = subprocess.run(
        [*COMMAND, command, "--seed", "1", "--investigators", "1"],
        input=b"pass\n",
        stdout=writer,
        stderr=subprocess.PIPE,
    )
    os.close(writer)
    assert result.returncode == 141
    saved = "Saved to arkham-1.json. To resume: arkham play arkham-1.json"
    assert result.stderr.decode().strip() == (saved if command == "play" else "")


@pytest.mark.slow
def test_a_console_that_is_not_utf8():
    result = subprocess.run(
        [*COMMAND, "play", "--seed", "1"],
        input=b"map\nlook \xe9\xff\nsheet\nauto\n",
        capture_output=True,
        env={**os.environ, "PYTHONIOENCODING": "ascii"},
    )
    assert (result.returncode, result.stderr) == (0, b"")
    assert "Turn 1" in result.stdout.decode("ascii")


@pytest.mark.parametrize(
    "encode",
    [
        lambda script: script.encode(),
        lambda script: script.upper().replace("\n", " \r\n\r\n").encode("utf-8-sig"),
        lambda script: f"# Mardi, \u00e0 deux\n{script}".replace("\n", " # ok\n").encode("utf-16"),
    ],
    ids=["clean", "upper case, BOM and CRLF", "comments and UTF-16"],
)
def test_a_script_replays_by_itself_like_its_save(arkham, table, encode):
    table.save("game.json")
    Path("game.txt").write_bytes(encode(table.script))
    code, out, errors = arkham("replay", "game.txt")
    assert (code, out, errors) == (0, arkham("replay", "game.json")[1], "")
    assert str(table.log) in out
    assert out.endswith(f"{evolve(table.game, pending_events=())}\n")


@pytest.mark.slow
def test_a_save_replays_from_a_pipe(arkham, table):
    table.save("game.json")
    piped = subprocess.check_output(
        [*COMMAND, "replay", "/dev/stdin"], input=Path("game.json").read_text(), text=True
    )
    assert piped == arkham("replay", "game.json")[1]


def test_ctrl_c_is_caught_from_the_first_slow_import():
    program = """
import sys

class Impatient:
    def find_spec(self, name, *_):
        if name in ("argparse", "attrs", "rich", "arkham.content"):
            raise KeyboardInterrupt

sys.meta_path.insert(0, Impatient())
import runpy
runpy.run_module("arkham", run_name="__main__")
"""
    result = subprocess.run([sys.executable, "-c", program, "demo"], capture_output=True)
    assert (result.returncode, result.stderr) == (-signal.SIGINT, b"")


def test_options_stand_in_for_a_header(arkham, table):
    Path("game.txt").write_text(table.script.partition("# Setup")[2])
    code, _, errors = arkham("replay", "game.txt")
    assert (code, "--seed" in errors) == (1, True)
    options = ["--seed", 5, "--investigators", 2, "--rules", "rulebook"]
    assert str(table.log) in arkham("replay", "game.txt", *options)[1]


def test_a_mistyped_header_is_refused_unless_an_option_overrides_it(arkham):
    Path("game.txt").write_text("# seed: 1\n# players: joe\n1. set speed 6; set fight 2\n")
    code, out, errors = arkham("replay", "game.txt")
    assert (code, out, '"# investigators: joe"' in errors) == (1, "", True)
    code, out, _ = arkham("replay", "game.txt", "--investigators", "joe")
    assert (code, "Fight 2" in out) == (0, True)


def test_an_option_with_no_value_is_refused(arkham):
    for option in ("rules", "ancient one", "investigators"):
        Path("game.txt").write_text(f"# seed: 1\n# {option}:\npass\n")
        assert arkham("replay", "game.txt")[:2] == (1, "")


def test_an_illegal_line_gives_its_number_and_what_was_legal(arkham):
    Path("game.txt").write_text("# seed: 1\n# investigators: joe\npass\nmove woods\n")
    code, out, errors = arkham("replay", "game.txt")
    assert (code, "Setup" in out) == (1, True)
    assert "Line 4" in errors
    assert "Legal now: pass, set " in errors


def test_replay_says_when_a_script_no_longer_leads_to_its_position(arkham, table):
    table.save("game.json")
    save = json.loads(Path("game.json").read_text())
    Path("game.json").write_text(json.dumps({**save, "script": save["script"][:8]}))
    code, _, errors = arkham("replay", "game.json")
    assert (code, "no longer leads" in errors) == (1, True)


def test_simulate_reports_what_the_library_does(arkham, table):
    table.save("game.json")
    code, out, _ = arkham(
        "simulate", 3, "--bot", "random", "--start", "game.json", "--csv", "a.csv"
    )
    report = ah.simulate(3, bot=ah.bots.Random(), start=table.game)
    assert (code, out) == (0, f"{report}\n")
    assert [int(row["seed"]) for row in rows("a.csv")] == [row.seed for row in report.results]


@pytest.mark.slow
def test_ctrl_c_keeps_the_finished_games(terminal):
    child = terminal("simulate", "999999", "--bot", "random", "--jobs", "2", "--csv", "a.csv")
    child.expect(r"[1-9]\d*/999")
    child.sendintr()
    child.expect(pexpect.EOF)
    assert (child.wait(), child.signalstatus) == (None, signal.SIGINT)
    assert "Traceback" not in child.before
    assert f"of {len(rows('a.csv'))}, interrupted" in child.before


@pytest.mark.slow
def test_ctrl_c_stops_a_loop_of_the_shell():
    simulate = shlex.join([*COMMAND, "simulate", "999999", "--bot", "random"])
    loop = f"for seed in 1 2; do {simulate} --csv $seed.csv; done"
    env = os.environ | {"TERM": "xterm"}

    def heed_ctrl_c():  # which a test run in the background has been told to ignore
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    options = {"encoding": "utf-8", "env": env, "preexec_fn": heed_ctrl_c}
    with pexpect.spawn("bash", ["-c", loop], **options) as shell:
        shell.expect(r"[1-9]\d*/999")
        shell.sendintr()
        shell.expect(pexpect.EOF)
    assert (shell.signalstatus, Path("2.csv").exists()) == (signal.SIGINT, False)
    assert rows("1.csv")


@pytest.mark.slow
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_during_the_report_waits_for_it_and_is_not_forgotten(number):
    program = f"""
import multiprocessing, signal, sys, arkham.cli

write = arkham.Report.to_csv
arkham.Report.to_csv = lambda *given: (signal.raise_signal({number}), write(*given))
signal.signal(signal.SIGHUP, signal.SIG_DFL)
multiprocessing.set_start_method("spawn")
sys.exit(arkham.cli.main())
"""
    options = ["simulate", "2", "--bot", "random", "--jobs", "2", "--csv", "a.csv"]
    done = subprocess.run([sys.executable, "-c", program, *options], capture_output=True, text=True)
    assert (done.returncode, done.stderr, len(rows("a.csv"))) == (-number, "", 2)
    assert "of 2" in done.stdout


@pytest.fixture
def simulation(terminal):
    """A long run that has finished some games, and its workers."""
    if os.cpu_count() < 2:
        pytest.skip("needs two cores")
    child = terminal("simulate", "999999", "--bot", "random", "--jobs", "2", "--csv", "a.csv")
    child.expect(r"[1-9]\d*/999")
    return child, psutil.Process(child.pid).children(recursive=True)


def assert_all_end(workers):
    for worker in workers:
        with suppress(psutil.NoSuchProcess):
            for _ in range(600):
                if worker.status() == psutil.STATUS_ZOMBIE:
                    break
                time.sleep(0.05)
            assert worker.status() == psutil.STATUS_ZOMBIE


@pytest.mark.slow
@pytest.mark.parametrize("send", [os.kill, os.killpg], ids=["the command", "its workers too"])
@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP])
def test_a_signal_keeps_the_finished_games_and_leaves_no_worker(simulation, send, number):
    child, workers = simulation
    send(child.pid, number)
    child.expect(pexpect.EOF)
    assert (child.wait(), child.signalstatus) == (None, number)
    assert "Traceback" not in child.before
    assert f"of {len(rows('a.csv')):,}, interrupted" in child.before
    assert_all_end(workers)


@pytest.mark.slow
def test_closing_the_terminal_keeps_the_finished_games(simulation):
    child, workers = simulation
    child.ptyproc.fileobj.close()
    child.wait()
    assert rows("a.csv")
    assert_all_end(workers)


@pytest.mark.slow
def test_no_worker_outlives_a_command_that_is_killed(simulation):
    child, workers = simulation
    child.kill(signal.SIGKILL)
    assert_all_end(workers)


@pytest.mark.slow
def test_a_killed_worker_gives_one_line_and_the_finished_games(simulation):
    child, workers = simulation
    workers[-1].kill()
    child.expect(pexpect.EOF)
    assert child.wait() == 1
    assert (child.before.count("worker process died"), "Traceback" in child.before) == (1, False)
    assert f"of {len(rows('a.csv')):,}, interrupted" in child.before
    assert_all_end(workers)


def test_a_csv_path_may_begin_with_a_tilde(arkham):
    assert arkham("simulate", 1, "--bot", "random", "--csv=~/r.csv")[0] == 0
    assert len(rows(Path.home() / "r.csv")) == 1


@pytest.mark.parametrize(
    "path", ["", ".", "x" * 300, "a\0", "link.csv", "game.json/a.csv", "~/game.json", os.devnull]
)
def test_a_csv_path_that_will_fail_is_refused_before_any_game(arkham, table, monkeypatch, path):
    table.save("game.json")
    Path("link.csv").symlink_to("no/where.csv")
    monkeypatch.setattr(ah, "simulate", lambda *_, **__: pytest.fail("It played."))
    code, out, errors = arkham("simulate", "--start", "game.json", f"--csv={path}")
    assert (code, out, "write" in errors) == (1, "", True)
    assert sorted(os.listdir()) == ["game.json", "link.csv"]
