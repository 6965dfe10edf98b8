"""Playing the commands of a table, each of which may stand for many actions, or for none."""

import sys
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from attrs import Factory, define

from arkham.commands.causes import cause_of
from arkham.commands.edits import changes_in, read_edit
from arkham.commands.grammar import ACTIONS, TABLE_COMMANDS
from arkham.commands.playing import Bot, Move, bot_action, edit_move
from arkham.commands.reading import (
    LONGEST_COMMAND,
    actions_meant,
    is_name_of,
    next_command,
    only_meaning,
    skipped_as_far_as,
    split_actor,
)
from arkham.commands.refusing import (
    numbered_action,
    own_command,
    read_action,
    read_table_action,
    refusal,
)
from arkham.commands.shown import command_text
from arkham.commands.slots import Command, Line, Name
from arkham.commands.tokens import parts_of, script_lines
from arkham.engine import take_action
from arkham.engine.editing.edit import Edit, is_edit_of
from arkham.engine.queries import (
    SPEND_CLUE,
    chance_request,
    is_at_surge,
    legal_action,
    movement_points,
    question,
    seeded_answer_with_faces,
    shortest_way,
    why_out_of_reach,
)
from arkham.languages import name_of, say, say_count
from arkham.languages.typed_names import name_text, verb_text
from arkham.model.causes import Cause
from arkham.model.components import Place
from arkham.model.errors import IllegalAction, SetupError
from arkham.model.events import Checked, Moved
from arkham.model.names import quoted
from arkham.model.state import PASS, Action, Game, Investigator
from arkham.model.terms import Phase


def walk(game: Game, goal: Place, typed: str = "") -> Iterator[Move]:
    """Each step toward the goal and the position after it, up to the first interruption."""
    who, typed = moving_investigator(game), typed or command_text(f"go {goal.id}", game.content)
    way = shortest_way(game, who.place, goal.id) if who else (goal.id,)
    if way is None:
        raise refusal(game, typed, why_out_of_reach(game, goal))
    if way and not legal_action(game, "move", way[:1]):
        raise refusal(game, typed, cause_of(game, "move", (goal.id,)))
    turn = game.turn
    for place in way:
        if not (step := legal_action(game, "move", (place,))):
            return
        game = take_action(game, step)
        yield Move(step, game)
        now = moving_investigator(game)
        if not (who and now) or (now.id, now.place, game.turn) != (who.id, place, turn):
            return


def shortfall(game: Game, goal: Place) -> str:
    """A sentence on how far a walk will get, if its goal is beyond reach. Otherwise it is empty."""
    who = moving_investigator(game)
    way = who and shortest_way(game, who.place, goal.id)
    if not (who and way and 0 < (points := movement_points(game, who)) < len(way)):
        return ""
    return say_count(
        points,
        "It is {steps} steps to {goal:the}. With {count} movement point, {who} gets no farther "
        "than {place:the}.",
        "It is {steps} steps to {goal:the}. With {count} movement points, {who} gets no farther "
        "than {place:the}.",
        steps=len(way),
        goal=goal,
        who=who,
        place=game.content.places[way[points - 1]],
    )


def moving_investigator(game: Game) -> Investigator | None:
    """The investigator who is being asked where to move, if any."""
    asked = game.decision
    return game.investigator(asked.investigator) if asked and asked.kind == "movement" else None


class Goal(NamedTuple):
    """The place that a walk leads to, and whether the movement is to end there."""

    place: Place
    stop: bool


@define
class Commands:
    """Plays commands one after another, and collects their moves and notes for the table."""

    game: Game
    bot: Bot
    look: Callable[[Game, str], str]  # gives the text about a name
    goals: dict[str, Goal] = Factory(dict)  # of each investigator's last walk
    # If the last command used up a movement or an upkeep, which then ended by itself, this is the
    # position before it. The next command was typed in the belief that it goes on.
    before_ending: Game | None = None
    passed_over: int = 0  # how many of `game.skipped` the commands have used up
    moves: list[Move] = Factory(list)
    notes: list[str] = Factory(list)

    def do(self, typed: object) -> None:
        """Play an action, its number in the menu, or text with any number of commands."""
        if not isinstance(typed, str):
            if not self._pass_over(typed):
                self._take(numbered_action(self.game, typed))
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
            self.passed_over = self._skipped_as_far_as(text) or self.passed_over
            return False
        if self._pass_over(text):
            return True
        if (changes := changes_in(start, text)) is not None:
            self.edit(changes)
            self.before_ending = before_ending
            return False
        text = own_command(start, text)
        command = None if actions_meant(start, text) else _table_command(start, text)
        if command:
            self._obey(command, text)
        else:
            self._take(read_table_action(start, text))
        if len(self.moves) > count and self._may_be_passed(start, command):
            self.before_ending = start
        elif len(self.moves) == count and command and command.form.name in ("look", "rules"):
            self.before_ending = before_ending
        return not command

    def _pass_over(self, typed: object) -> bool:
        """Pass over an action that the game has just taken unasked. True if this is one."""
        if count := self._skipped_as_far_as(typed):
            self.passed_over, (_, action) = count, self.game.skipped[count - 1]
            text = command_text(action, self.game.content)
            self.notes.append(say('"{text}" was the only choice, and is already done.', text=text))
        return count > 0

    def _skipped_as_far_as(self, typed: object) -> int:
        return skipped_as_far_as(self.game, typed, self.passed_over, at_table=True)

    def _may_be_passed(self, start: Game, command: Command | None) -> bool:
        """True if a step or a slider has ended a question that the player may still try to pass."""
        who, (action, game) = question(start).who.id, self.moves[-1]
        is_over = not _is_same_question(start, game)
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
        if name and not is_name_of(game, name, who):
            return False
        has_turn_ended = _is_at_sliders(before) and _moment(game) != _moment(before)
        line = Line(rest[:LONGEST_COMMAND], game.content)
        for command in line.commands((*ACTIONS, *TABLE_COMMANDS)):
            if command.form.name in ("pass", "stop") and not command.arguments:
                return True
            if command.form.name == "pass" and has_turn_ended:
                return True  # "pass all" must not end the next turn's upkeeps
            if command.form.name in ("pass", "auto", "edit", "look", "rules"):
                return False
        is_theirs = game.decision and (question(game).who.id, game.turn) == (who.id, before.turn)
        if is_same_line and game.decision and not name and not is_theirs:
            named = f"{name_text(game.decision.investigator, game.content)}: {rest}"
            raise refusal(game, rest, Cause("ended_by_itself", who=who, word=named), who)
        return False

    def _obey(self, command: Command, text: str) -> None:
        """Carry out a command that only a table takes."""
        game, places = self.game, self.game.content.places
        match command.form.name, _values(game, command, text):
            case "auto", count:
                self.auto(typed_count("".join(count)))
            case "look" | "rules" as verb, name:
                subject = "".join(name) or ("all" if verb == "look" else "rules")
                self.notes.append(self.look(game, subject))
            case _ if game.decision is None:
                raise refusal(game, text, Cause("wrong_verb"))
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
                clues = sys.maxsize if most == "all" else checked_count("spend", int(most))
                self._spend_clues(clues)
            case "pass", [until]:
                is_named = isinstance(command.arguments[0].slot, Name)
                self._end_upkeeps(text, game.investigator(until) if is_named else None)
            case "sliders", _:
                self._set_sliders(text, [_values(game, it, text) for it in command.clauses])
            case "spend", _:
                raise refusal(game, text, cause_of(game, "spend", SPEND_CLUE.args))
            case verb, _:
                raise refusal(game, text, Cause("wrong_verb", nearest="pass" * (verb == "stop")))

    def go(self, place: str, stop: bool) -> None:
        """Walk to a place, and with `stop` end the movement there."""
        self._walk(Goal(self.game.content.places[place], stop))

    def auto(self, turns: object) -> None:
        """Let the bot play so many turns. At a roll or a draw, one turn means only that outcome."""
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
        """Change the position, by text or by an unfinished edit of it."""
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
        """Walk on toward the goal of the investigator's last walk."""
        if not (goal := self.goals.get(question(self.game).who.id)):
            raise IllegalAction(say('Go where? For instance: "go woods".'), self.game.options)
        self._walk(goal)

    def _walk(self, goal: Goal, typed: str = "") -> None:
        """Walk toward a goal, and note it if the walk does not get there."""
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
        """Pass every upkeep before that of `until`, but stop at any other question."""
        start = self.game
        if not _is_at_sliders(start):
            if start.phase != Phase.MOVEMENT or until:
                raise refusal(start, typed, Cause("no_upkeep_to_end"))
            # A slider that takes the last focus may have ended it, so this is no mistake.
            self.notes.append(say("The upkeep is already over."))
        if until and _place_in_turn(start, until) < _place_in_turn(start, question(start).who):
            raise refusal(start, typed, Cause("upkeep_already_over", who=until))
        while _is_at_sliders(game := self.game) and _moment(game) == _moment(start):
            if until and _place_in_turn(game, question(game).who) >= _place_in_turn(game, until):
                break
            self._take(PASS)

    def _set_sliders(self, typed: str, settings: list[tuple[str, ...]]) -> None:
        """Set one investigator's sliders. Their upkeep may end by itself with the last focus."""
        start, count, who = self.game, len(self.moves), question(self.game).who
        for skill, value in settings:
            is_there = getattr(self.game.investigator(who.id), skill) == int(value)
            if is_there and _is_at_sliders(start):
                continue
            text = f"set {skill} {value}"
            found = actions_meant(self.game, text) if _is_same_question(start, self.game) else ()
            if not found:
                # Nothing is played, so the refusal must describe the position at the start.
                if actions_meant(start, text):
                    raise refusal(start, typed, Cause("focus_spent"))
                raise refusal(start, typed, cause_of(start, "set", (skill, value)))
            self._take(found[0])
        if len(self.moves) == count:
            raise refusal(start, typed, cause_of(start, "set", settings[0]))

    def _take(self, action: Action) -> None:
        self._add(Move(action, take_action(self.game, action)))

    def _add(self, move: Move) -> None:
        self.moves.append(move)
        self.game, self.passed_over = move.game, 0


def _table_command(game: Game, text: str) -> Command | None:
    line = Line(text, game.content)
    return next(line.commands(TABLE_COMMANDS), None) if len(text) <= LONGEST_COMMAND else None


def _values(game: Game, command: Command, text: str) -> tuple[str, ...]:
    """The one meaning of each argument of a command that was typed as `text`."""
    return tuple(only_meaning(game, Line(text, game.content), it) for it in command.arguments)


def goal_named(game: Game, text: str) -> Goal | None:
    """The goal of a `go` or a `stop` that names one."""
    command = _table_command(game, text := own_command(game, text))
    if not (command and command.form.name in ("go", "stop") and command.arguments):
        return None
    (place,) = _values(game, command, text)
    return Goal(game.content.places[place], command.form.name == "stop")


def bot_choice(game: Game, bot: Bot) -> Action:
    """The legal action that a bot chooses."""
    if game.outcome:
        raise IllegalAction(say("There is nothing to choose: the game is over."))
    return read_action(game, bot_action(game, bot))


def checked_count(command: str, count: Any) -> int:
    """The count that a command was given, which must be a whole number from 1."""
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
    """How many investigators act before this one in each phase."""
    return (who.seat - game.first_player) % len(game.investigators)


def _is_same_question(one: Game, other: Game) -> bool:
    """True if both positions ask one investigator the same kind of question, in the same turn."""
    return (one.decision, _moment(one)) == (other.decision, _moment(other))


def _moment(game: Game) -> tuple[int, int]:
    """The turn, and the round of the final battle."""
    return game.turn, game.round
