"""arkham shell: open IPython with a table ready."""

import sys
from argparse import ArgumentParser, Namespace
from importlib import import_module

import arkham as ah
from arkham.cli.exits import DONE, FAILED
from arkham.cli.setup_options import add_table_arguments, open_table
from arkham.languages import Message, say
from arkham.table import ipython_completion

_BANNER = Message("""\
`ah` is arkham, and `table` is your game. Tab completes actions and names.
  table           the situation           table.game.map()   the board
  table.do(1)     a menu number, or text  table.go("woods")  walk there
  table.hint()    ask the bot             table.auto()       let it play a turn
  table.undo()    and table.redo()        table.look("axe")  look anything up
  table.advise()  rank the actions by the chance to win
Nothing is saved until you call table.save("my_game.json").
""")


def add_arguments(parser: ArgumentParser) -> None:
    add_table_arguments(parser)


def run(options: Namespace) -> int:
    table = open_table(options, options.file)
    try:
        import_module("IPython")
    except ImportError:
        missing = say(
            "The shell needs IPython, which comes with the `repl` extra. In your clone of "
            "arkham, run:"
        )
        print(f'arkham: {missing}\n    python -m pip install ".[repl]"', file=sys.stderr)
        return FAILED
    # Our additions come after the start, since a setting would replace that of the user's profile.
    app = import_module("IPython.terminal.ipapp").TerminalIPythonApp.instance(
        user_ns={"ah": ah, "table": table}
    )
    app.initialize(["--no-banner"])
    ipython_completion.install()
    print(f"{table}\n\n{_BANNER()}", end="")
    app.start()
    return DONE
