import os
import signal
import sys

import pexpect
import pytest

from arkham.cli import main


@pytest.fixture(autouse=True)
def _own_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("HOME", "IPYTHONDIR", "TMPDIR"):
        monkeypatch.setenv(name, str(tmp_path))


@pytest.fixture
def arkham(capsys, monkeypatch):
    """Run a command in this process. Gives its exit code, its output and its errors."""

    def run(*arguments, typed=()):
        lines = iter(typed)

        def read(prompt):
            for line in lines:
                return line() if callable(line) else line
            raise EOFError

        monkeypatch.setattr("builtins.input", read)
        try:
            code = main([str(argument) for argument in arguments])
        except SystemExit as exit:
            code = exit.code
        return code, *capsys.readouterr()

    return run


def _heed_hang_ups():
    """Under `nohup`, the command would inherit the wish to ignore them."""
    signal.signal(signal.SIGHUP, signal.SIG_DFL)


@pytest.fixture
def terminal():
    """Start `python -m arkham` on a terminal of its own."""
    children = []

    def spawn(*arguments):
        env = {**os.environ, "TERM": "xterm", "NO_COLOR": "1", "PROMPT_TOOLKIT_NO_CPR": "1"}
        command = ["-m", "arkham", *arguments]
        options = {"env": env, "encoding": "utf-8", "preexec_fn": _heed_hang_ups}
        children.append(pexpect.spawn(sys.executable, command, **options))
        children[-1].delaybeforesend = None
        children[-1].timeout = 30
        return children[-1]

    yield spawn
    for child in children:
        child.close(force=True)
