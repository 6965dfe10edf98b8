"""Reading an edit as a person would type it: `joe stamina 2, give jenny rifle, doom +1`."""

from collections.abc import Callable
from functools import partial
from typing import Any, Final

from arkham.commands.grammar import CHANGES, EDIT, EXAMPLES, INVESTIGATOR_OPTIONS
from arkham.commands.reading import only_meaning
from arkham.commands.shown import command_text, edit_text
from arkham.commands.slots import Command, Keyword, Line, Name, Number
from arkham.engine.editing.edit import Edit, edit, position_so_far
from arkham.engine.queries import level_of
from arkham.languages import say
from arkham.languages.typed_names import id_text, keyword_text
from arkham.model.errors import ArkhamError, SetupError, UnknownName
from arkham.model.names import closest, nearest, quoted, unknown_name
from arkham.model.state import Game
from arkham.model.terms import ON_RUMOR

_LONGEST_EDIT: Final = 10_000
_LONGEST_VERB: Final = 30


def changes_in(game: Game, text: object) -> str | None:
    """What follows `edit`, if a command begins with that verb."""
    if not isinstance(text, str):
        return None
    line = Line(text[:_LONGEST_VERB], game.content)
    verb = EDIT.slots[0].read(line, 0)
    return verb and text[line.tokens[verb.end - 1].end :].strip()


def read_edit(game: Game, text: str) -> Edit:
    """The unfinished edit that a text stands for. Commas separate its changes."""
    result = edit(game)
    if len(text) > _LONGEST_EDIT:
        raise SetupError(
            say("An edit can be {most:,} characters long at most.", most=_LONGEST_EDIT)
        )
    lines = [line for part in text.split(",") if (line := Line(part, game.content)).tokens]
    if not lines:
        example = command_text(f"edit {EXAMPLES[0]}", game.content)
        raise SetupError(say("Say what to change, as in: {example}", example=example))
    for line in lines:
        result = _Change(game, line, result).made()
    return result


def _begins_with_keyword(command: Command) -> bool:
    return not (command.parts or command.clauses[0].parts)[0].slot.is_argument


class _Change:
    """One change of an edit, to be added to those before it."""

    def __init__(self, game: Game, line: Line, earlier: Edit) -> None:
        self.game, self.line, self.edit = game, line, earlier

    def made(self) -> Edit:
        """The earlier edit with this change added."""
        commands = list(self.line.commands(CHANGES))
        if not commands:
            raise self._error()
        # "seal woods" is not the start of an investigator's name.
        command = max(commands, key=_begins_with_keyword)
        values = self._values(command)
        match command.form.name, values:
            case "investigator", [who]:
                return self.edit.investigator(who, **self._options(who, command))
            case "give" | "take", _:
                return self._handed_over(command, values)
            case "clues", [count, place]:
                now = partial(self._clues_at, place)
                return self.edit.clues(self._level(count, now), place)
            case "turn", [number]:
                return self.edit.turn(self._level(number, lambda game: game.turn))
            case "tracks", _:
                for clause in command.clauses:
                    *_, track, typed = clause.form.name, *self._values(clause)
                    level = self._level(typed, partial(level_of, track=track))
                    self.edit = self.edit.tracks(**{track: level})
                return self.edit
            case "stack", [pile, *pieces]:
                is_numbered = isinstance(command.arguments[-1].slot, Number)
                return self.edit.stack(**{pile: [int(it) if is_numbered else it for it in pieces]})
            case "dice", _:
                return self.edit.dice(*map(int, values))
        changed: Edit = getattr(self.edit, command.form.name)(*values)
        return changed

    def _values(self, command: Command) -> list[str]:
        return [only_meaning(self.game, self.line, part) for part in command.arguments]

    def _shown(self, key: str) -> str:
        return id_text(key, self.game.content.named)

    def _level(self, typed: str, now: Callable[[Game], int]) -> int:
        """The level that a typed number gives. A signed number is added to the present level."""
        number = int(typed.replace("$", ""))
        return number + now(position_so_far(self.edit)) if typed[0] in "+-" else number

    @staticmethod
    def _clues_at(place: str, game: Game) -> int:
        return game.rumor_counter if place == ON_RUMOR else game.clues[place]

    def _count_of(self, who: str, option: str, typed: str) -> int:
        """The level that a typed number gives to one of an investigator's counts."""
        self.edit.investigator(who)  # which refuses one who is not at the table
        return self._level(typed, lambda game: getattr(game.investigator(who), option) or 0)

    def _options(self, who: str, command: Command) -> dict[str, Any]:
        """The keyword arguments of `Edit.investigator` that the clauses of a command give."""
        options: dict[str, Any] = {}
        for clause in command.clauses:
            option, values = clause.form.name, self._values(clause)
            option = values.pop(0) if option == "number" else option
            if option in options:
                raise SetupError(say("{option} is given twice.", option=keyword_text(option)))
            slot = clause.form.slots[-1]
            if isinstance(slot, Number):
                options[option] = self._count_of(who, option, values[0])
            elif option == "at":
                options[option] = values[0]
            else:
                options[option] = values != ["no"] if slot.is_optional else values
        return options

    def _handed_over(self, command: Command, values: list[str]) -> Edit:
        """The edit with cards, money or points given to an investigator, or taken away."""
        slots = [part.slot for part in command.arguments]
        who = values.pop([getattr(it, "kind", "") for it in slots].index("investigator"))
        is_given = command.form.name == "give"
        if not any(isinstance(slot, Number) for slot in slots):
            return (self.edit.give if is_given else self.edit.take)(who, *values)
        amount, option, *_ = *values, "money"
        sign = "+" if is_given else "-"
        change: dict[str, Any] = {option: self._count_of(who, option, sign + amount)}
        return self.edit.investigator(who, **change)

    def _error(self) -> ArkhamError:
        """The error that says why the line is no change."""
        line, (start, slot, form, before) = self.line, self.line.failure()
        first = line.first_word(start)
        typed = line.typed(first, first + 1) if start < len(line.tokens) else ""
        option = keyword_text(
            closest(before[-1].meant)[0] if form.name == "number" and before else form.name
        )
        if start == 0:
            known = [
                *(it.split()[0] for it in EXAMPLES[1:]),
                "terror",
                *(it.id for it in self.game.investigators),
            ]
            return UnknownName(
                say(
                    "An edit begins with an investigator or a word such as give, monster or doom, "
                    "not with {typed}. Nearest: {names}.",
                    typed=quoted(typed),
                    names=nearest(typed, dict.fromkeys(known), self._shown),
                )
            )
        if form.name == "number" and not before and not typed:
            options = ", ".join(map(keyword_text, INVESTIGATOR_OPTIONS))
            return SetupError(
                say(
                    "Say what to change about {who}: {options}.",
                    who=quoted(line.typed(0)),
                    options=options,
                )
            )
        if isinstance(slot, Name) and typed and line.tokens[first].kind == "word":
            known_ids = INVESTIGATOR_OPTIONS if form.name == "number" else slot.ids(line)[0]
            shown = keyword_text if slot.are_keywords else self._shown
            return unknown_name(typed, known_ids, slot.kind, shown)
        if isinstance(slot, Number) and not typed:
            return SetupError(say("{option} must be followed by a number.", option=option))
        if isinstance(slot, Number):
            return SetupError(
                say(
                    "{what} takes a plain number, not {typed}.",
                    what=option,
                    typed=quoted(line.typed(start)),
                )
            )
        if isinstance(slot, Keyword) and "yes" in slot.keywords:
            return SetupError(
                say("{option} takes yes or no, not {typed}.", option=option, typed=quoted(typed))
            )
        example = next((it.example for it in CHANGES if it.name == form.name), EXAMPLES[0])
        return SetupError(
            say(
                "{typed} is not understood. Write it like: {example}",
                typed=quoted(line.typed(0)),
                example=edit_text(example, line.content),
            )
        )
