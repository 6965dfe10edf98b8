"""What the commands of one call on a table lead to. It keeps the moves only if all succeed."""

import sys
from collections.abc import Callable
from typing import Any, NamedTuple

from attrs import Factory, define

from arkham.commands.causes import cause_of
from arkham.commands.edits import changes_in, read_edit
from arkham.commands.grammar import ACTIONS, PROMPT_COMMANDS, TABLE_COMMANDS
from arkham.commands.playing import Bot, bot_action
from arkham.commands.reading import (
    SPEND_CLUE,
    actions_meant,
    investigators_called,
    likeliest,
    line_in,
    next_command,
    own_command,
    read_action,
    refusal,
    split_actor,
    why_unread,
)
from arkham.commands.reasons import Reason
from arkham.commands.scripts import Move, edit_move
from arkham.commands.slots import Command, Line, Name, Part
from arkham.commands.tokens import parts_of, script_lines
from arkham.commands.walking import moving_investigator, shortfall, walk
from arkham.engine import take_action
from arkham.engine.editing.edit import Edit, is_edit_of
from arkham.engine.queries import chance_request, question, seeded_answer_with_faces
from arkham.languages import name_of, say
from arkham.languages.typed_names import id_text, name_text, verb_text
from arkham.model.components import Place
from arkham.model.errors import IllegalAction, SetupError
from arkham.model.events import Checked, Moved
from arkham.model.names import ambiguous_name, quoted
from arkham.model.state import PASS, Action, DiceRequest, Game, Investigator, tasks
from arkham.model.terms import Phase

_LONGEST_COMMAND = 400


class Goal(NamedTuple):
    place: Place
    stop: bool


@define
class Commands:
    """Plays commands one after another, from a position."""

    game: Game
    bot: Bot
    look: Callable[[Game, str], str]  # gives the text about a name
    goals: dict[str, Goal] = Factory(dict)  # of each investigator's last walk
    # If the last command used up a movement or an upkeep, which then ended by itself, this is the
    # position before it. The next command was typed in the belief that it goes on.
    before_ending: Game | None = None
    moves: list[Move] = Factory(list)
    notes: list[str] = Factory(list)

    def do(self, typed: object) -> None:
        """Play an action, its number in the menu, or text with any number of commands."""
        if not isinstance(typed, str):
            self._take(_numbered(self.game, typed))
            self.before_ending = None
            return
        lines = [parts for _, line in script_lines(typed) if (parts := parts_of(str(line)))]
        for parts in lines or [[typed]]:
            is_same_line = False
            while parts:
                command, parts = next_command(self.game, parts)
                is_plain_action = self.run(command, is_same_line)
                is_same_line = True
            if is_plain_action:  # a script has an action a line, and means each as it stands
                self.before_ending = None

    def run(self, text: str, is_same_line: bool) -> bool:
        """Play one command, and say whether it was a plain action, as a script has them."""
        start, count = self.game, len(self.moves)
        before_ending, self.before_ending = self.before_ending, None
        if before_ending and self._is_settled(before_ending, text, is_same_line):
            return False
        if (changes := changes_in(start, text)) is not None:
            self.edit(changes)
            return False
        text = own_command(start, text)
        meant = actions_meant(start, text)
        command = None if meant else _table_command(start, text)
        if command:
            self._obey(command, text)
        else:
            self._take(_numbered(start, text) if text.isdecimal() else _action(start, text))
        if len(self.moves) > count and self._may_be_passed(start, command):
            self.before_ending = start
        return not command

    def _may_be_passed(self, start: Game, command: Command | None) -> bool:
        """True if a step or a slider has ended a question that the player had still to end."""
        who, (action, game) = question(start).who.id, self.moves[-1]
        is_over = (game.decision, _moment(game)) != (start.decision, _moment(start))
        if action.verb != "move" or not moving_investigator(start):
            return is_over and action.verb == "set"
        has_walked = any(isinstance(it, Moved) and it.investigator == who for it in game.events)
        return is_over and has_walked and not (command and self.goals[who].stop)

    def _is_settled(self, before: Game, text: str, is_same_line: bool) -> bool:
        """True for a `pass` that was meant to end what has ended by itself.

        Any other command for that investigator is refused, and does not go to the next one.
        """
        game, who = self.game, question(before).who
        name, rest = split_actor(game, text)
        if name and [it.id for it in investigators_called(game, name)] != [who.id]:
            return False
        line = Line(rest[:_LONGEST_COMMAND], game.content)
        for command in line.commands((*ACTIONS, *TABLE_COMMANDS)):
            if command.form.name in ("pass", "stop") and not command.arguments:
                return True
            if (
                command.form.name == "pass"
                and _is_at_sliders(before)
                and _moment(game) != _moment(before)
            ):
                return True  # "pass all" must not end the next turn's upkeeps
            if command.form.name in ("pass", "auto", "edit", "look", "rules"):
                return False
        is_theirs = game.decision and (question(game).who.id, game.turn) == (who.id, before.turn)
        if is_same_line and game.decision and not name and not is_theirs:
            named = f"{name_text(game.decision.investigator, game.content)}: {rest}"
            raise refusal(game, rest, Reason("ended_by_itself", who=who, word=named), who)
        return False

    def _obey(self, command: Command, text: str) -> None:
        game, places = self.game, self.game.content.places
        match command.form.name, [_only(game, part, text) for part in command.arguments]:
            case "auto", count:
                self.auto(typed_count("".join(count)))
            case "look" | "rules" as verb, name:
                self.notes.append(
                    self.look(game, "".join(name) or ("all" if verb == "look" else verb))
                )
            case _ if game.decision is None:
                raise refusal(game, text, Reason("wrong_verb"))
            case "go", []:
                self._walk_on()
            case "stop", [] if moving_investigator(game):
                self._take(PASS)
            case "go" | "stop" as verb, [place]:
                self._walk(Goal(places[place], verb == "stop"), text)
            case "place", _ if is_at_surge(game):
                while is_at_surge(self.game):
                    self._take(bot_choice(self.game, self.bot))
            case "spend", [most] if SPEND_CLUE in game.options:
                self._spend_clues(
                    sys.maxsize if most == "all" else checked_count("spend", int(most))
                )
            case "pass", [until]:
                self._end_upkeeps(
                    text,
                    game.investigator(until)
                    if isinstance(command.arguments[0].slot, Name)
                    else None,
                )
            case "sliders", _:
                settings = (
                    [_only(game, part, text) for part in it.arguments] for it in command.clauses
                )
                self._set_sliders(text, [(skill, value) for skill, value in settings])
            case "spend", _:
                raise refusal(game, text, cause_of(game, "spend", SPEND_CLUE.args))
            case verb, _:
                raise refusal(game, text, Reason("wrong_verb", nearest="pass" * (verb == "stop")))

    def go(self, place: str, stop: bool) -> None:
        self._walk(Goal(self.game.content.places[place], stop))

    def auto(self, turns: object) -> None:
        end = self.game.turn + self.game.round + checked_count("auto", turns)
        if turns == 1 and (outcome := seeded_answer_with_faces(self.game)):
            self._take(outcome)
            if outcome.probability == 0 and chance_request(self.game):  # it was passed over
                self.auto(1)
            return
        self._take(bot_choice(self.game, self.bot))
        while self.game.outcome is None and self.game.turn + self.game.round < end:
            self._take(bot_choice(self.game, self.bot))

    def edit(self, changes: str | Edit) -> None:
        if isinstance(changes, str):
            text = changes_in(self.game, changes)
            changes = read_edit(self.game, changes if text is None else text)
        elif not isinstance(changes, Edit):
            raise SetupError(
                say(
                    "edit takes text or an unfinished edit(table.game), without done(), "
                    "not {typed}.",
                    typed=quoted(changes),
                )
            )
        if not is_edit_of(self.game, changes):
            raise SetupError(
                say("That edit is of another position. Begin it with edit(table.game).")
            )
        if not str(changes):
            raise SetupError(say("That edit changes nothing."))
        self._add(edit_move(changes))

    def _walk_on(self) -> None:
        if not (goal := self.goals.get(question(self.game).who.id)):
            raise IllegalAction(say('Go where? For instance: "go woods".'), self.game.options)
        self._walk(goal)

    def _walk(self, goal: Goal, typed: str = "") -> None:
        start, place = self.game, goal.place
        moves = list(walk(start, place, typed))
        for move in moves:
            self._add(move)
        who = question(start).who.id
        self.goals[who] = goal
        # With the last movement point spent, the movement may have ended by itself.
        now = moving_investigator(self.game)
        is_asked_there = now and (now.id, now.place, self.game.turn) == (who, place.id, start.turn)
        if goal.stop and is_asked_there and moving_investigator(start):
            self._take(PASS)
        elif not moves:
            self.notes.append(say("Already there ({place}).", place=name_of(place)))
        elif not any(isinstance(it, Moved) and it.place == place.id for it in self.game.events):
            stops_short = say("The walk stops short of its goal ({place}).", place=name_of(place))
            self.notes.append(shortfall(start, place) or stops_short)

    def _spend_clues(self, most: int) -> None:
        """Spend clues one at a time, so that none is spent once the check is settled."""
        for _ in range(most):
            self._take(SPEND_CLUE)
            is_settled = any(isinstance(it, Checked) for it in self.game.events)
            if is_settled or SPEND_CLUE not in self.game.options:
                return

    def _end_upkeeps(self, typed: str, until: Investigator | None) -> None:
        """Pass up to any other question, such as a roll. Sliders at setup count as an upkeep."""
        start = self.game
        if not _is_at_sliders(start):
            if start.phase != Phase.MOVEMENT or until:
                raise refusal(start, typed, Reason("no_upkeep_to_end"))
            # A slider that takes the last focus may have ended it, so this is no mistake.
            self.notes.append(say("The upkeep is already over."))
        if until and _place_in_turn(start, until) < _place_in_turn(start, question(start).who):
            raise refusal(start, typed, Reason("upkeep_already_over", who=until))
        while _is_at_sliders(game := self.game) and _moment(game) == _moment(start):
            if until and _place_in_turn(game, question(game).who) >= _place_in_turn(game, until):
                break
            self._take(PASS)

    def _set_sliders(self, typed: str, settings: list[tuple[str, str]]) -> None:
        """Set one investigator's sliders. Their upkeep may end by itself with the last focus."""
        start, count, who = self.game, len(self.moves), question(self.game).who
        for skill, value in settings:
            if _is_at_sliders(start) and getattr(self.game.investigator(who.id), skill) == int(
                value
            ):
                continue
            text = f"set {skill} {value}"
            is_theirs = (self.game.decision, _moment(self.game)) == (start.decision, _moment(start))
            if not (found := is_theirs and actions_meant(self.game, text)):
                # Nothing is played, so the refusal must describe the position at the start.
                was_legal = actions_meant(start, text)
                reason = (
                    Reason("focus_spent") if was_legal else cause_of(start, "set", (skill, value))
                )
                raise refusal(start, typed, reason)
            self._take(found[0])
        if len(self.moves) == count:
            raise refusal(start, typed, cause_of(start, "set", settings[0]))

    def _take(self, action: Action) -> None:
        self._add(Move(action, take_action(self.game, action)))

    def _add(self, move: Move) -> None:
        self.moves.append(move)
        self.game = move.game


def _table_command(game: Game, text: str) -> Command | None:
    line = Line(text, game.content)
    return next(line.commands(TABLE_COMMANDS), None) if len(text) <= _LONGEST_COMMAND else None


def goal_named(game: Game, text: str) -> Goal | None:
    """The goal of a `go` or a `stop` that names one."""
    command = _table_command(game, text := own_command(game, text))
    if not (command and command.form.name in ("go", "stop") and command.arguments):
        return None
    place = game.content.places[_only(game, command.arguments[0], text)]
    return Goal(place, command.form.name == "stop")


def _only(game: Game, part: Part, text: str) -> str:
    """The one thing that a part of a command means."""
    first, *others = found = likeliest(game, part) if game.decision else list(part.meant)
    if others and isinstance(part.slot, Name):
        typed, named = Line(text, game.content).typed(part.start, part.end), game.content.named
        raise ambiguous_name(typed, found, part.slot.kind, lambda key: id_text(key, named))
    return first


def _action(game: Game, text: str) -> Action:
    """The action that a text means. A table's command that is mistyped is refused as that."""
    line = line_in(game, text[:_LONGEST_COMMAND])
    if game.decision and not actions_meant(game, text, at_table=True):
        if any(line.commands(PROMPT_COMMANDS)):
            raise refusal(game, text, Reason("for_the_prompt"))
        begun = [form for form in TABLE_COMMANDS if form.slots[0].read(line, 0)]
        if begun and not any(form.slots[0].read(line, 0) for form in ACTIONS):
            raise refusal(game, text, why_unread(game, line, begun))
    return read_action(game, text, at_table=True)


def _numbered(game: Game, typed: Any) -> Action:
    """The action that a number stands for in the menu, or an `Action` itself."""
    if isinstance(typed, bool) or not (isinstance(typed, str) or hasattr(typed, "__index__")):
        return read_action(game, typed)
    number = int(typed[:20]) if isinstance(typed, str) else typed
    is_listed = 1 <= number <= len(game.options)
    if isinstance(typed, str) and isinstance(chance_request(game), DiceRequest):
        for roll in actions_meant(game, f"roll {typed}"):
            if len(roll.args) > 1 and not is_listed:
                return roll
            # One who has rolled a 2 on one die must not get the second line, which is a success.
            if not is_listed or roll.detail is not game.options[number - 1].detail:
                raise refusal(game, typed, Reason("face_or_menu_line", nearest=str(roll)))
    if not is_listed:
        raise refusal(game, f"{verb_text('choose')} {quoted(number)}", Reason("not_on_menu"))
    return game.options[int(number) - 1]


def bot_choice(game: Game, bot: Bot) -> Action:
    if game.outcome:
        raise IllegalAction(say("There is nothing to choose: the game is over."))
    return read_action(game, bot_action(game, bot))


def is_at_surge(game: Game) -> bool:
    """True if the players are asked where a monster of a surge goes."""
    return game.decision is not None and isinstance(question(game).step, tasks.Surge)


def checked_count(command: str, count: Any) -> int:
    if isinstance(count, bool) or not hasattr(count, "__index__") or count < 1:
        raise IllegalAction(
            say(
                "{command} takes a whole number from 1, not {typed}.",
                command=verb_text(command),
                typed=quoted(count),
            )
        )
    return int(count)


def typed_count(text: str) -> Any:
    """The number after a command, which is 1 if left out. Other text is for `checked_count`."""
    return int(text) if text.isdecimal() and len(text) < 10 else text or 1


def _is_at_sliders(game: Game) -> bool:
    return game.decision is not None and game.decision.kind in ("upkeep", "sliders")


def _place_in_turn(game: Game, who: Investigator) -> int:
    return (who.seat - game.first_player) % len(game.investigators)


def _moment(game: Game) -> tuple[int, int]:
    return game.turn, game.round
