"""Line editing and Tab completion at the prompt of `arkham play`."""

from collections.abc import Collection

from arkham.model.state import Game
from arkham.table.edit_completion import next_edit_words
from arkham.table.shortest_walk import destinations
from arkham.table.table import Table


def complete_with_tab(table: Table, commands: Collection[str]) -> None:
    try:
        import readline
    except ImportError:  # on Windows
        return

    def complete(word: str, index: int) -> str | None:
        typed = readline.get_line_buffer()[: readline.get_begidx()].lower().split()
        words = _next_words(table.game, commands, typed)
        offers = [offer for offer in words if offer.startswith(word.lower())]
        return f"{offers[index]} " if index < len(offers) else None

    readline.set_completer_delims(" ")
    readline.set_completer(complete)
    libedit = "libedit" in (readline.__doc__ or "")
    readline.parse_and_bind("bind ^I rl_complete" if libedit else "tab: complete")


def _next_words(game: Game, commands: Collection[str], typed: list[str]) -> list[str]:
    if typed[:1] == ["edit"]:
        return next_edit_words(game, " ".join(typed[1:]))
    lines = [
        *(str(action).split() for action in game.actions),
        *([command] for command in commands),
        *(["go", place] for place in destinations(game)),
        *(["look", name] for name in game.content.named),
        *(["sheet", who.id] for who in game.investigators),
    ]
    at = len(typed)
    return sorted({line[at] for line in lines if line[:at] == typed and line[at:]})
