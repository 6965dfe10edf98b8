"""The loop of `arkham play`: read a line, run its commands, and show the result."""

import sys
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from difflib import get_close_matches

from rich.console import Group

import arkham as ah
from arkham.cli.screen import Screen
from arkham.commands.at_table import goal_named, moving_investigator, shortfall, typed_count
from arkham.commands.completion import endings
from arkham.commands.edits import changes_in
from arkham.commands.grammar import (
    ACTION_VERBS,
    ANY_VERB,
    EXAMPLES,
    INVESTIGATOR_OPTIONS,
    PROMPT_COMMANDS,
)
from arkham.commands.reading import next_command
from arkham.commands.shown import command_text
from arkham.commands.slots import Line
from arkham.commands.tokens import parts_of, without_comment
from arkham.content import BASE
from arkham.engine.queries import question
from arkham.languages import name_of, say
from arkham.languages.typed_names import keyword_text, name_text, verb_text
from arkham.model.events import Story
from arkham.model.names import clipped
from arkham.table.autosave import Autosave
from arkham.table.find_by_name import names_to_look_at
from arkham.table.script_header import is_option_line
from arkham.table.table import Table, Update, do_one, set_goal
from arkham.text.play_help import EDIT_HELP, HELP

_COMMAND_NAMES = sorted(set(ANY_VERB.keywords) - ACTION_VERBS - {"reroll"})


class _BeyondReach(ah.ArkhamError):
    """A walk that would not reach its goal waits for the player to say `go`."""


class PlayLoop:
    def __init__(self, autosave: Autosave, screen: Screen) -> None:
        self.autosave, self.table, self.screen = autosave, autosave.table, screen
        self.is_finished = False
        # Each takes the rest of the line, and gives what to show. All others go to `Table.do`.
        self.commands: dict[str, Callable[[str], object]] = {
            "hint": self._hint,
            "advise": lambda _: self.table.advise(),
            "undo": lambda times: self.table.undo(typed_count(times)),
            "redo": lambda times: self.table.redo(typed_count(times)),
            "look": self._look,
            "sheet": self._sheet,
            "map": lambda _: self.table.game.map(),
            "log": lambda _: self.table.log,
            "review": lambda _: self.table.review(),
            "rules": lambda _: self.table.look("rules"),
            "save": self._save,
            "help": self._help,
            "quit": self._quit,
        }

    def play(self) -> None:
        """Until the player leaves or the game ends."""
        complete_with_tab(self.table, _COMMAND_NAMES)
        self.screen.introduce(self.table.game)
        self.screen.print(
            say(
                "Answer with an action, or its number if it has one. "
                '"help" lists the other commands.'
            ),
            self.table,
            sep="\n",
        )
        while sys.stdin and sys.stdout and not self.is_finished:
            try:
                line = input("> ")
            except EOFError:
                return
            if not sys.stdin.isatty():
                self.screen.say(line)
            if is_option_line(line):  # a script is being piped or pasted in
                self.screen.say(
                    say("Ignored: only `arkham replay` sets a game up from a header."), "red"
                )
            else:
                self._answer(line)

    def _answer(self, line: str) -> None:
        before = self.table.game
        try:
            self._run_line(line)
        except ah.ArkhamError as error:
            self.screen.print(str(error), style="red")
        if self.table.game.outcome and not before.outcome:
            self.is_finished = True

    def _run_line(self, line: str) -> None:
        """Stop at the first mistake. Moves in a row are shown together, with one menu."""
        moves = list[Update]()
        parts = parts_of(without_comment(line)) or [""]
        is_same_line = False
        while parts:
            command, parts = next_command(self.table.game, parts)
            try:
                reply = self._run_command(command, is_same_line)
            except ah.ArkhamError as error:
                self._show_moves(moves)
                style = "yellow" if isinstance(error, _BeyondReach) else "red"
                self.screen.print(str(error), style=style)
                if rest := clipped("; ".join(parts)):
                    self.screen.print(say("Not played: {commands}", commands=rest), style=style)
                return
            is_same_line = True
            if isinstance(reply, Update):
                moves.append(reply)
                continue
            self._show_moves(moves)
            self.screen.print(reply)
            moves = []
            if self.is_finished:
                return
        self._show_moves(moves)

    def _show_moves(self, updates: list[Update]) -> None:
        if updates:
            game, notes = self.table.game, (update.note for update in updates if update.note)
            events = Story.of((event for it in updates for event in it.events), game.content)
            self.screen.print(Update(events, game, " ".join(notes)))

    def _run_command(self, text: str, is_same_line: bool) -> object:
        game = self.table.game
        line = Line("help" if text == "?" else text, game.content)
        if not text:
            return game.outcome or game.actions
        for command in line.commands(PROMPT_COMMANDS):
            rest = "".join(typed for part in command.arguments for typed in part.meant)
            return self.commands[command.form.name](rest)
        if changes_in(game, text) == "":
            return self._help("edit")
        self._wait_if_beyond_reach(text)
        try:
            return do_one(self.table, text, is_same_line)
        except ah.IllegalAction as error:
            if ":" in text or _verb_of(line) in _COMMAND_NAMES:
                raise
            raise ah.IllegalAction(f"{error}\n{self._suggestion(line)}") from None

    def _wait_if_beyond_reach(self, text: str) -> None:
        """A player at the keyboard is told how far a walk would get, before it spends anything."""
        game = self.table.game
        goal = goal_named(game, text) if sys.stdin.isatty() else None
        if goal and (how_far := shortfall(game, goal.place)):
            set_goal(self.table, goal)
            advice = say('Type "{go}" to set off, or name another place.', go=verb_text("go"))
            raise _BeyondReach(f"{how_far} {advice}")

    def _suggestion(self, line: Line) -> str:
        game, verb = self.table.game, _verb_of(line)
        if not verb and not line.text.isdecimal():
            verbs = (*_COMMAND_NAMES, *(action.verb for action in game.actions))
            known = {word: it for it in verbs for word in (it, verb_text(it))}
            close = [known[it] for it in get_close_matches(line.typed(0, 1)[:20], known, 1, 0.7)]
            if close and close[0] in _COMMAND_NAMES:  # the refusal itself suggests an action
                return say('Did you mean "{command}"?', command=verb_text(close[0]))
            with suppress(ah.UnknownName):
                name = name_text(game.content.named[line.text].id, game.content)
                return say('To read about it: "look {name}".', name=name)
        elif verb == "move" and moving_investigator(game):
            return say('"go PLACE" walks several steps at once.')
        return say('"help" lists the other commands.')

    def _look(self, name: str) -> object:
        return self.table.look(name) if name else self.table

    def _sheet(self, name: str) -> object:
        game = self.table.game
        deciding = game.decision.investigator if game.decision else game.investigators[0].id
        return self.table.look(game.investigator(name or deciding).id)

    def _help(self, name: str) -> object:
        line = Line(name, BASE)
        verb = _verb_of(line) if len(line.tokens) == 1 else ""
        if verb == "edit":
            examples = "\n".join(f"  {command_text(f'edit {it}', BASE)}" for it in EXAMPLES)
            options = ", ".join(map(keyword_text, INVESTIGATOR_OPTIONS))
            return EDIT_HELP(examples=examples, options=options)
        is_a_command = verb in _COMMAND_NAMES and verb != "rules"
        return HELP() if not name or is_a_command else self._look(name)

    def _hint(self, _: str) -> str:
        game, hint = self.table.game, self.table.hint()
        number, name = game.actions.index(hint) + 1, name_of(question(game).who)
        return say(
            "The bot would choose {number}: {action}\n{name} {reason}.",
            number=number,
            action=command_text(hint, game.content),
            name=name,
            reason=hint.reason,
        )

    def _save(self, name: str) -> str:
        if name:
            self.autosave.save_as(name.strip("\"'"))
        return "\n".join([*([] if name else self.autosave.save()), self.autosave.saved_message()])

    def _quit(self, _: str) -> object:
        self.is_finished = True
        return Group()


def _verb_of(line: Line) -> str:
    """The English for the verb that a line begins with, if it begins with one."""
    verb = ANY_VERB.read(line, 0)
    return "".join(verb.meant) if verb else ""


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
