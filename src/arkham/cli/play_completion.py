"""Line editing and Tab completion at the prompt of `arkham play`."""

from collections.abc import Collection, Iterator

from arkham.commands.completion import endings
from arkham.languages.shown_commands import name_text, verb_text
from arkham.table.find_by_name import names_to_look_at
from arkham.table.table import Table


def complete_with_tab(table: Table, commands: Collection[str]) -> None:
    try:
        import readline
    except ImportError:  # on Windows
        return

    offers: list[str] = []

    def complete(_word: str, index: int) -> str | None:
        if index == 0:
            line = readline.get_line_buffer()[: readline.get_endidx()]
            offers[:] = _next_words(table, commands, line, readline.get_begidx())
        return f"{offers[index]} " if index < len(offers) else None

    readline.set_completer_delims(" ;:")
    readline.set_completer(complete)
    libedit = "libedit" in (readline.__doc__ or "")
    readline.parse_and_bind("bind ^I rl_complete" if libedit else "tab: complete")


def _next_words(table: Table, commands: Collection[str], line: str, start: int) -> list[str]:
    game = table.game

    def more() -> Iterator[str]:
        yield from map(verb_text, commands)
        yield from (f"{verb_text('look')} {name}" for name in names_to_look_at(game))
        yield from (
            f"{verb_text('sheet')} {name_text(who.id, game.content)}" for who in game.investigators
        )

    lines = endings(game, [], line, at_table=True, more=more)
    found = sorted({word for text in lines for word in text[start:].split(" ")[:1] if word})
    # Readline cuts the word back to what all offers share, so they keep its accents as typed.
    begun = line[start:]
    return [begun + word[len(begun) :] for word in found] if len(found) > 1 else found
