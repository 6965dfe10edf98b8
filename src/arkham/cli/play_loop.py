"""The loop of `arkham play`: read a line, run its commands, and show the result."""

import sys
from collections.abc import Callable
from contextlib import suppress
from difflib import get_close_matches

from attrs import evolve
from rich.console import Group

import arkham as ah
from arkham.cli.autosave import Autosave
from arkham.cli.play_completion import complete_with_tab
from arkham.cli.screen import Screen
from arkham.display.board.terminal import pieces_at
from arkham.model.components import Place
from arkham.model.events import Story
from arkham.model.names import quoted
from arkham.parsing.parse_edit import EXAMPLES, OPTIONS
from arkham.parsing.script_lines import parts_of
from arkham.table.script_header import is_option_line
from arkham.table.shortest_walk import moving_investigator
from arkham.table.table import Update
from arkham.views.game_view import game_view

_WELCOME = 'Type a number from the menu, or an action. "help" lists the other commands.'
_HELP = """\
Answer with a number from the menu, or with an action such as "move rivertown".
A word of a name is enough, and Tab completes. An empty line repeats the menu.
Several moves can share a line, as in "pass; go woods; pass".

  go PLACE      walk the shortest open way, up to any interruption
  go            walk on toward that investigator's last goal
  hint          what the bot would do
  auto [TURNS]  let the bot play to the end of this turn, or of so many
  edit CHANGE   change the position, as in "edit joe stamina 2"; see "help edit"
  undo, redo    take back your last command, or play it again
  look [NAME]   the whole situation, or any card, monster, investigator or place
  sheet [NAME]  an investigator's skills and cards
  map           the board
  log           everything that has happened
  save [FILE]   save now, and after every move from now on
  quit          save and leave, as Ctrl-D and Ctrl-C do"""
_EDIT_HELP = "\n".join(
    [
        'Change the position. Commas separate changes, and "undo" takes them back.\n',
        *(f"  edit {example}" for example in EXAMPLES.values()),
        f"\nAn investigator has: {', '.join(OPTIONS)}.",
        'Each takes a place, a number, a list of names or "none", or "yes" or "no".',
    ]
)
_SYNONYMS = {
    **{"?": "help", "q": "quit", "exit": "quit", "walk": "go", "l": "look", "u": "undo"},
    **{"status": "look", "board": "map", "inventory": "sheet"},
}


class PlayLoop:
    def __init__(self, autosave: Autosave, screen: Screen) -> None:
        self.autosave, self.table, self.screen = autosave, autosave.table, screen
        self.is_finished = False
        self.goals: dict[str, str] = {}  # each investigator's last `go` destination
        # Each takes the rest of the line, and gives what to show.
        self.commands: dict[str, Callable[[str], object]] = {
            "go": self._go,
            "hint": self._hint,
            "auto": self._auto,
            "edit": lambda text: self.table.edit(text) if text else _EDIT_HELP,
            "undo": lambda times: self._repeat(self.table.undo, times),
            "redo": lambda times: self._repeat(self.table.redo, times),
            "look": self._look,
            "sheet": lambda name: self.table.game.investigator(name or self._deciding()),
            "map": lambda _: self.table.game.map(),
            "log": lambda _: self.table.log,
            "save": self._save,
            "help": self._help,
            "quit": self._quit,
        }

    def play(self) -> None:
        """Until the player leaves or the game ends."""
        complete_with_tab(self.table, self.commands)
        self.screen.introduce(self.table.game)
        self.screen.print(self.table, _WELCOME, sep="\n")
        while sys.stdin and sys.stdout and not self.is_finished:
            try:
                line = input("> ")
            except EOFError:
                return
            if not sys.stdin.isatty():
                self.screen.say(line)
            if is_option_line(line):  # a script is being piped or pasted in
                self.screen.say(
                    "Ignored: only `arkham replay` sets a game up from a header.", "red"
                )
            else:
                self._answer(line)

    def _answer(self, line: str) -> None:
        before = self.table.game
        try:
            self._run_line(line)
            if (
                self.autosave.path
                and self.autosave.has_unsaved_changes
                and (failures := self.autosave.save())
            ):
                self.screen.say("\n".join([*failures, self.autosave.saved_message()]), "red")
        except ah.ArkhamError as error:
            self.screen.print(str(error), style="red")
        if self.table.game.outcome and not before.outcome:
            self.is_finished = True

    def _run_line(self, line: str) -> None:
        """Stop at the first mistake. Moves in a row are shown together, with one menu."""
        before, moves = self.table.game, list[Update]()
        for part in parts_of(line.partition("#")[0].replace("\ufeff", "")) or [""]:
            try:
                reply = self._run_command(part)
            except ah.ArkhamError as error:
                self._show_moves(moves, before)
                self.screen.print(str(error), style="red")
                return
            if isinstance(reply, Update):
                moves.append(reply)
                continue
            self._show_moves(moves, before)
            self.screen.print(reply)
            before, moves = self.table.game, []
            if self.is_finished:
                return
        self._show_moves(moves, before)

    def _show_moves(self, moves: list[Update], before: "ah.Game") -> None:
        """A new turn or the final battle comes with the whole situation, not just the question."""
        if not moves:
            return
        reply, game = _combined(moves), self.table.game
        is_new = (game.turn, game.awakened_by) != (before.turn, before.awakened_by)
        if is_new and not game.outcome:
            told = [reply.events] if reply.events else []
            self.screen.print(*told, reply.note, evolve(game, pending_events=()), sep="\n")
        else:
            self.screen.print(reply)

    def _run_command(self, line: str) -> object:
        game = self.table.game
        if not line:
            return game.outcome or game.actions
        first, *rest = line.split(maxsplit=1)
        if command := self.commands.get(_SYNONYMS.get(first.lower(), first.lower())):
            return command("".join(rest))
        try:
            return self.table.do(line)
        except ah.IllegalAction as error:
            raise ah.IllegalAction(f"{error}\n{self._suggestion(first, line)}") from None

    def _suggestion(self, first: str, line: str) -> str:
        verbs = [action.verb for action in self.table.game.actions]
        if first.lower() not in verbs and not line.isdecimal():
            close = get_close_matches(first.lower()[:20], [*verbs, *self.commands], 1, 0.7)
            if close and close[0] in self.commands:  # the refusal itself suggests an action
                return f'Did you mean "{close[0]}"?'
            with suppress(ah.UnknownName):
                return f'To read about it: "look {self.table.game.content.named[line].id}".'
        elif first.lower() == "move" and moving_investigator(self.table.game):
            return '"go PLACE" walks several steps at once.'
        return '"help" lists the other commands.'

    def _go(self, place: str) -> object:
        who = self._deciding()
        if not (goal := place.removeprefix("to ") or self.goals.get(who)):
            raise ah.IllegalAction('Go where? For instance: "go woods".')
        update = self.table.go(goal)
        self.goals[who] = goal
        return update

    def _look(self, name: str) -> object:
        found = self.table[name.removeprefix("at ")] if name else self.table
        return (
            Group(found, pieces_at(game_view(self.table.game), found))
            if isinstance(found, Place)
            else found
        )

    def _help(self, name: str) -> object:
        if name == "edit":
            return _EDIT_HELP
        return _HELP if not name or name in self.commands else self._look(name)

    def _hint(self, _: str) -> str:
        action = self.table.hint()
        return f"The bot would choose {self.table.game.actions.index(action) + 1}: {action}"

    def _auto(self, turns: str) -> object:
        return self.table.auto(_count(turns))

    def _repeat(self, call: Callable[[], Update], times: str) -> Update:
        count, updates = _count(times), [call()]
        with suppress(ah.IllegalAction):  # stop when the history runs out
            while len(updates) < count:
                updates.append(call())
        return _combined(updates)

    def _deciding(self) -> str:
        game = self.table.game
        return game.decision.investigator if game.decision else game.investigators[0].id

    def _save(self, name: str) -> str:
        if name:
            self.autosave.save_as(name.strip("\"'"))
        return "\n".join([*([] if name else self.autosave.save()), self.autosave.saved_message()])

    def _quit(self, _: str) -> object:
        self.is_finished = True
        return Group()


def _combined(updates: list[Update]) -> Update:
    game = updates[-1].game
    events = Story.of((event for update in updates for event in update.events), game.content)
    return Update(events, game, " ".join(update.note for update in updates if update.note))


def _count(text: str) -> int:
    if text and not (text.isdecimal() and len(text) < 10 and int(text)):
        raise ah.IllegalAction(f"Expected a whole number from 1, not {quoted(text)}.")
    return int(text or 1)
