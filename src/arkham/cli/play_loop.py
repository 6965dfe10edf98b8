"""The loop of `arkham play`: read a line, run its commands, and show the result."""

import sys
from collections.abc import Callable
from contextlib import suppress
from difflib import get_close_matches

from rich.console import Group

import arkham as ah
from arkham.cli.autosave import Autosave
from arkham.cli.play_completion import complete_with_tab
from arkham.cli.screen import Screen
from arkham.content import BASE
from arkham.engine.queries import question
from arkham.languages import name_of, say
from arkham.languages.shown_commands import command_text, keyword_text, name_text, verb_text
from arkham.model.events import Story
from arkham.model.names import clipped
from arkham.parsing.edit_words import EXAMPLES, OPTIONS
from arkham.parsing.other_languages import translated_verb
from arkham.parsing.script_lines import parts_of
from arkham.table.commands import COMMANDS, typed_count
from arkham.table.find_by_name import is_english_answer, translated_name
from arkham.table.script_header import is_option_line
from arkham.table.shortest_walk import moving_investigator
from arkham.table.table import Update
from arkham.text.play_help import EDIT_HELP, HELP

_SYNONYMS = {
    **{"?": "help", "q": "quit", "exit": "quit", "l": "look", "u": "undo"},
    **{"status": "look", "board": "map", "inventory": "sheet", "advice": "advise"},
}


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
            "save": self._save,
            "help": self._help,
            "quit": self._quit,
        }
        self.command_names = sorted({*self.commands, *COMMANDS})

    def play(self) -> None:
        """Until the player leaves or the game ends."""
        complete_with_tab(self.table, self.command_names)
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
        moves = list[Update]()
        parts = parts_of(line.partition("#")[0].replace("\ufeff", "")) or [""]
        for number, part in enumerate(parts, 1):
            try:
                reply = self._run_command(part)
            except ah.ArkhamError as error:
                self._show_moves(moves)
                self.screen.print(str(error), style="red")
                if rest := clipped("; ".join(parts[number:])):
                    self.screen.print(say("Not played: {commands}", commands=rest), style="red")
                return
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

    def _run_command(self, line: str) -> object:
        game = self.table.game
        if not line:
            return game.outcome or game.actions
        first, rest = self._first_word_and_rest(line)
        if command := self.commands.get(first):
            return command(rest)
        if first == "edit" and not rest:
            return self._help(first)
        try:
            return self.table.do(line)
        except ah.IllegalAction as error:
            if first in COMMANDS or ":" in line:
                raise
            raise ah.IllegalAction(f"{error}\n{self._suggestion(first, line)}") from None

    def _first_word_and_rest(self, line: str) -> tuple[str, str]:
        """A command in another language comes out in English, with the name that it looks at."""
        game, (first, *rest) = self.table.game, line.split(maxsplit=1)
        first = _SYNONYMS.get(first.lower(), first.lower())
        is_english = first in self.command_names or is_english_answer(game, line)
        if is_english or not (verb := translated_verb(line)):
            return first, "".join(rest)
        if verb.english == "help" and (topic := translated_verb(verb.rest)):
            is_command = topic.english in (*self.command_names, "move") and not topic.rest
            if is_command:
                return "help", topic.english if topic.english == "edit" else ""
        if verb.english in ("help", "look") and verb.rest:
            return verb.english, translated_name(game, verb.rest)
        return "go" if verb.english == "move" else verb.english, verb.rest

    def _suggestion(self, first: str, line: str) -> str:
        verbs = [action.verb for action in self.table.game.actions]
        if first not in verbs and not line.isdecimal():
            known = {
                word: it for it in (*self.command_names, *verbs) for word in (it, verb_text(it))
            }
            close = [known[it] for it in get_close_matches(first[:20], known, 1, 0.7)]
            if close and close[0] in self.command_names:  # the refusal itself suggests an action
                return say('Did you mean "{command}"?', command=verb_text(close[0]))
            with suppress(ah.UnknownName):
                content = self.table.game.content
                name = name_text(content.named[line].id, content)
                return say('To read about it: "look {name}".', name=name)
        elif first == "move" and moving_investigator(self.table.game):
            return say('"go PLACE" walks several steps at once.')
        return say('"help" lists the other commands.')

    def _look(self, name: str) -> object:
        return self.table.look(name.removeprefix("at ")) if name else self.table

    def _sheet(self, name: str) -> object:
        game = self.table.game
        deciding = game.decision.investigator if game.decision else game.investigators[0].id
        return self.table.look(game.investigator(name or deciding).id)

    def _help(self, name: str) -> object:
        if name == "edit":
            examples = "\n".join(
                f"  {command_text(f'edit {it}', BASE)}" for it in EXAMPLES.values()
            )
            return EDIT_HELP(examples=examples, options=", ".join(map(keyword_text, OPTIONS)))
        return HELP() if not name or name in self.command_names else self._look(name)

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
