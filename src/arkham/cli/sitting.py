"""The conversation of `arkham play`: read a line, carry it out, and show what came of it."""

import sys
from collections.abc import Callable
from contextlib import suppress

import arkham as ah
from arkham.cli.keeper import Keeper
from arkham.cli.screen import Screen
from arkham.model.names import matches, quoted, words

_WELCOME = 'Type a number from the menu, or an action. "help" lists the other commands.'
_HELP = """\
Answer with a number from the menu, or with an action such as "move rivertown".
A word of a name is enough, and Tab completes. An empty line shows the menu again.

  go PLACE      walk the shortest open way, and stop at any interruption
  hint          what the bot would do
  auto [TURNS]  let the bot play to the end of this turn, or of so many
  undo, redo    take back your last command, or play it again
  look [NAME]   the whole situation, or any card, monster, investigator or place
  sheet [NAME]  an investigator's skills and cards
  map           the board
  log           everything that has happened
  save [FILE]   save now, and after every move from now on
  quit          save and leave, as Ctrl-D and Ctrl-C do"""
_SYNONYMS = {"?": "help", "q": "quit", "exit": "quit", "walk": "go", "l": "look", "u": "undo"}


class Sitting:
    def __init__(self, keeper: Keeper, screen: Screen) -> None:
        self.keeper, self.table, self.screen = keeper, keeper.table, screen
        self.is_over = False
        # Each takes the rest of the line, and gives what to show.
        self.commands: dict[str, Callable[[str], object]] = {
            "go": self._go,
            "hint": self._hint,
            "auto": self._auto,
            "undo": lambda times: self._repeat(self.table.undo, times),
            "redo": lambda times: self._repeat(self.table.redo, times),
            "look": lambda name: self.table[name] if name else self.table,
            "sheet": self._sheet,
            "map": lambda _: self.table.game.map(),
            "log": lambda _: self.table.log,
            "save": self._save,
            "help": lambda name: _HELP if not name or name in self.commands else self.table[name],
            "quit": self._quit,
        }

    def play(self, resumed: bool) -> None:
        """Until the player leaves or the game ends."""
        self._complete_with_tab()
        self.screen.introduce(self.table.game)
        if not resumed:
            self.screen.print(self.table.log)
        self.screen.print(self.table, _WELCOME, sep="\n")
        while not self.is_over:
            try:
                line = input("> ") if sys.stdin else "quit"
            except EOFError:
                return
            if not sys.stdin or not sys.stdin.isatty():
                self.screen.say(line)
            self._answer(line.partition("#")[0].replace("\ufeff", "").strip())

    def _answer(self, line: str) -> None:
        before = self.table.game
        try:
            self.screen.print(self._carry_out(line))
            if self.keeper.path and self.keeper.is_behind and (detours := self.keeper.save()):
                self.screen.say("\n".join([*detours, self.keeper.receipt()]), "red")
        except ah.ArkhamError as error:
            self.screen.print(str(error), style="red")
        if self.table.game.outcome and not before.outcome:
            self.is_over = True

    def _carry_out(self, line: str) -> object:
        game = self.table.game
        if not line:
            return game.outcome or game.actions
        first, *rest = line.split(maxsplit=1)
        if command := self.commands.get(_SYNONYMS.get(first.lower(), first.lower())):
            return command("".join(rest))
        try:
            return self.table.do(line)
        except ah.IllegalAction as error:
            if meant := self._shorthand(line):
                return self.table.do(meant)
            raise ah.IllegalAction(f'{error}\n"help" lists the other commands.') from None

    def _shorthand(self, line: str) -> "ah.Action | None":
        """The one legal action that has this verb alone, or this name alone."""
        actions = self.table.game.actions
        found = [action for action in actions if [action.verb] == words(line)]
        if not found:
            named = matches(line, {" ".join(action.args): () for action in actions})
            found = [action for action in actions if " ".join(action.args) in named]
        return found[0] if len(found) == 1 else None

    def _go(self, place: str) -> object:
        if not place:
            raise ah.IllegalAction('Go where? For instance: "go woods".')
        return self.table.go(place.removeprefix("to "))

    def _hint(self, _: str) -> str:
        action = self.table.hint()
        return f"The bot would choose {self.table.game.actions.index(action) + 1}: {action}"

    def _auto(self, turns: str) -> object:
        return self.table.auto(_count(turns))

    def _repeat(self, call: Callable[[], object], times: str) -> object:
        count, shown = _count(times), call()
        with suppress(ah.IllegalAction):  # as far as it goes
            for _ in range(count - 1):
                shown = call()
        return shown

    def _sheet(self, name: str) -> object:
        game = self.table.game
        deciding = game.decision.investigator if game.decision else game.investigators[0].id
        return game.investigator(name or deciding)

    def _save(self, name: str) -> str:
        if name:
            self.keeper.save_as(name.strip("\"'"))
        return "\n".join([*([] if name else self.keeper.save()), self.keeper.receipt()])

    def _quit(self, _: str) -> str:
        self.is_over = True
        return "Farewell."

    def _complete_with_tab(self) -> None:
        try:
            import readline
        except ImportError:  # on Windows
            return
        readline.set_completer_delims(" ")

        def complete(word: str, index: int) -> str | None:
            before = readline.get_line_buffer()[: readline.get_begidx()].lower().split()
            offers = [it for it in self._next_words(before) if it.startswith(word.lower())]
            return f"{offers[index]} " if index < len(offers) else None

        readline.set_completer(complete)
        libedit = "libedit" in (readline.__doc__ or "")
        readline.parse_and_bind("bind ^I rl_complete" if libedit else "tab: complete")

    def _next_words(self, typed: list[str]) -> list[str]:
        game = self.table.game
        lines = [
            *(str(action).split() for action in game.actions),
            *([command] for command in self.commands),
            *(["go", place.id] for place in game.content.places.values() if place.neighbors),
            *(["look", name] for name in game.content.named),
            *(["sheet", who.id] for who in game.investigators),
        ]
        at = len(typed)
        return sorted({line[at] for line in lines if line[:at] == typed and line[at:]})


def _count(text: str) -> int:
    if text and not (text.isdecimal() and len(text) < 10 and int(text)):
        raise ah.IllegalAction(f"Expected a whole number from 1, not {quoted(text)}.")
    return int(text or 1)
