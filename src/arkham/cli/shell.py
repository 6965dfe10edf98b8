"""arkham shell: open IPython with a table ready."""

import sys
from argparse import ArgumentParser, Namespace
from importlib import import_module
from textwrap import fill
from typing import Any

import arkham as ah
from arkham.cli.exit_codes import BAD_INPUT, DONE
from arkham.cli.setup_options import add_table_arguments, open_table
from arkham.table import ipython_completion

_MISSING = """\
arkham: The shell needs IPython, which comes with the `repl` extra. In your clone of arkham, run:
    python -m pip install ".[repl]\""""
_BANNER = """\
`ah` is arkham, and `table` is your game. Tab completes actions and names.
  table           the situation           table.game.map()   the board
  table.do(1)     a menu number, or text  table.go("woods")  walk there
  table.hint()    ask the bot             table.auto()       let it play a turn
  table.undo()    and table.redo()        table["rifle"]     look anything up
Nothing is saved until you call table.save("my_game.json").
"""


def add_arguments(parser: ArgumentParser) -> None:
    add_table_arguments(parser)


def run(options: Namespace) -> int:
    table = open_table(options, options.file)
    try:
        ipython, settings = import_module("IPython"), import_module("traitlets.config").Config()
    except ImportError:
        print(_MISSING, file=sys.stderr)
        return BAD_INPUT
    settings.TerminalInteractiveShell.banner1 = f"{table}\n\n{_BANNER}"
    settings.TerminalInteractiveShell.enable_tip = False
    settings.InteractiveShellApp.extensions = [__name__]
    ipython.start_ipython(argv=[], config=settings, user_ns={"ah": ah, "table": table})
    return DONE


def load_ipython_extension(shell: Any) -> None:
    """Complete actions and names, and answer a typo with its message and no traceback."""

    def explain(_shell: object, _kind: object, error: Exception, *_: object, **__: object) -> None:
        print(*(fill(line, 79) for line in str(error).splitlines()), sep="\n", file=sys.stderr)

    ipython_completion.install()
    shell.set_custom_exc((ah.ArkhamError,), explain)
