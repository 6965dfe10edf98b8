"""What the commands of one call lead to. The table keeps the moves only if all succeed."""

import re
import sys
from collections.abc import Iterator
from typing import Any, Final, NamedTuple

from attrs import Factory, define

from arkham.bots.errors import nothing_to_choose
from arkham.engine.queries import chance_request, listed_roll, question, seeded_answer_with_faces
from arkham.languages import name_of, say
from arkham.languages.shown_commands import edit_text, verb_text
from arkham.model.arguments import Bot
from arkham.model.components import Place
from arkham.model.errors import IllegalAction, SetupError, UnknownName
from arkham.model.events import Checked, Moved
from arkham.model.names import quoted, words
from arkham.model.state import PASS, Action, DiceRequest, Game, Investigator, action, tasks
from arkham.model.terms import SKILLS, Phase
from arkham.parsing.matching import LONGEST_ACTION, actions_meant
from arkham.parsing.other_languages import translated_actions
from arkham.parsing.parse_action import own_command, parse_action, quoting, refusal
from arkham.parsing.parse_edit import edit_in, parse_edit
from arkham.parsing.refusals import Reason
from arkham.parsing.script_lines import actions_in, script_lines
from arkham.parsing.vocabulary import FILLERS, VERBS, without_list_number
from arkham.playing import bot_action, step
from arkham.playing_scripts import Move, edit_move
from arkham.scenario.from_game import Edit, is_edit_of
from arkham.table.find_by_name import bare_name, find_action
from arkham.table.shortest_walk import moving_investigator, walk
from arkham.table.translated_commands import command_in_english

COMMANDS: Final = frozenset({"go", "walk", "stop", "auto", "edit", "place"})
SPEND_CLUE: Final = action("spend", "clue")
_SETTING = re.compile(rf"({'|'.join(SKILLS)}) (\d{{1,9}})")
_SETTINGS = re.compile(rf"(?:set )?{_SETTING.pattern}(?: (?:set )?{_SETTING.pattern})+")


class Goal(NamedTuple):
    place: Place
    stop: bool


@define
class Commands:
    game: Game
    bot: Bot
    goals: dict[str, Goal]  # of each investigator's last walk
    moves: list[Move] = Factory(list)
    notes: list[str] = Factory(list)

    def do(self, typed: object) -> None:
        """An action, its number in the menu, or text with any number of commands."""
        if not isinstance(typed, str):
            self._take(_read(self.game, typed))
            return
        is_one_action = len(actions_meant(self.game, typed)) == 1
        lines = [] if is_one_action else [line for _, line in script_lines(typed)]
        for line in lines or [typed]:
            for command in actions_in(self.game, line, VERBS | COMMANDS) or [line]:
                self._run(str(command))

    def go(self, place: str, stop: bool) -> None:
        places = self.game.content.places
        self._walk(Goal(places[bare_name(place, places)], stop))

    def auto(self, turns: object) -> None:
        end = self.game.turn + self.game.round + checked_count("auto", turns)
        if turns == 1 and (outcome := seeded_answer_with_faces(self.game)):
            self.do(outcome)
            return
        self._take(bot_choice(self.game, self.bot))
        while self.game.outcome is None and self.game.turn + self.game.round < end:
            self._take(bot_choice(self.game, self.bot))

    def edit(self, changes: str | Edit) -> None:
        if isinstance(changes, str):
            text = edit_in(changes)
            changes = parse_edit(self.game, changes if text is None else text)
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
        self.notes.append(
            say("Edited: {changes}.", changes=edit_text(str(changes), self.game.content))
        )

    def _run(self, command: str) -> None:
        """English is tried first, so that no other language changes what a command means."""
        start = self.game
        try:
            self._run_english(command)
            return
        except (IllegalAction, UnknownName) as error:
            refused = error
        if self.game is not start or not (english := command_in_english(start, command)):
            raise refused
        if len(found := translated_actions(start, command)) == 1:
            self._take(found[0])
            return
        with quoting(command):
            self._run_english(english)

    def _run_english(self, command: str) -> None:
        if edit_in(command) is not None:
            self.edit(command)
            return
        text = own_command(self.game, without_list_number(command), VERBS | COMMANDS)
        verb, *rest = text.split() or [""]
        match verb.lower(), words(" ".join(rest)[:LONGEST_ACTION]):
            case "go" | "walk", []:
                self._walk_on()
            case "stop", [] | ["here"] if moving_investigator(self.game):
                self._take(PASS)
            case "go" | "walk" | "stop" as verb, [_, *_]:
                self.go(" ".join(rest), stop=verb == "stop")
            case "auto", _:
                self.auto(typed_count(" ".join(rest)))
            case "place", ["rest"] | ["the", "rest"] if is_at_surge(self.game):
                while is_at_surge(self.game):
                    self._take(bot_choice(self.game, self.bot))
            case "spend", [most] | [most, "clue" | "clues"] if _can_spend(self.game, most):
                self._spend_clues(sys.maxsize if most == "all" else int(most))
            case "pass", ["all"]:
                self._end_upkeeps(text, None)
            case "pass", ["to", _, *_]:
                self._end_upkeeps(text, self.game.investigator(" ".join(rest[1:])))
            case _ if settings := list(_slider_settings(text)):
                self._set_sliders(settings)
            case _:
                self._take(_read(self.game, text))

    def _walk_on(self) -> None:
        asked = self.game.decision
        if not (goal := asked and self.goals.get(asked.investigator)):
            raise IllegalAction(say('Go where? For instance: "go woods".'))
        self._walk(goal)

    def _walk(self, goal: Goal) -> None:
        start, place = self.game, goal.place
        moves = [Move(*taken) for taken in walk(start, place)]
        for move in moves:
            self._add(move)
        assert start.decision is not None  # or the walk would have been refused
        who = start.decision.investigator
        self.goals[who] = goal
        # With the last movement point spent, the movement may have ended by itself.
        now = moving_investigator(self.game)
        is_asked_there = now and (now.id, now.place, self.game.turn) == (who, place.id, start.turn)
        if goal.stop and is_asked_there and moving_investigator(start):
            self._take(PASS)
        elif not moves:
            self.notes.append(say("Already there ({place}).", place=name_of(place)))
        elif not any(isinstance(it, Moved) and it.place == place.id for it in self.game.events):
            self.notes.append(
                say("The walk stops short of its goal ({place}).", place=name_of(place))
            )

    def _spend_clues(self, most: int) -> None:
        """One at a time, so that none is spent once the check is settled."""
        for _ in range(most):
            self._take(SPEND_CLUE)
            is_settled = any(isinstance(it, Checked) for it in self.game.events)
            if is_settled or SPEND_CLUE not in self.game.options:
                return

    def _end_upkeeps(self, typed: str, until: Investigator | None) -> None:
        """Up to any other question, such as a roll. Setting the sliders at setup counts too."""
        start = self.game
        if not _is_at_sliders(start):
            if start.phase != Phase.MOVEMENT or until:
                raise refusal(start, typed, Reason("no_upkeep_to_end"))
            # A slider that takes the last focus may have ended it, so this is no mistake.
            self.notes.append(say("The upkeep is already over."))
        if until and _place_in_turn(start, until) < _place_in_turn(start, _deciding(start)):
            raise refusal(start, typed, Reason("upkeep_already_over", who=until))
        while _is_at_sliders(self.game) and _moment(self.game) == _moment(start):
            game = self.game
            if until and _place_in_turn(game, _deciding(game)) >= _place_in_turn(game, until):
                break
            self._take(PASS)

    def _set_sliders(self, settings: list[tuple[str, int]]) -> None:
        """All are one investigator's, whose upkeep may end by itself once the focus is spent."""
        start = self.game
        for skill, value in settings:
            text = f"set {skill} {value}"
            if not _is_at_sliders(start):
                parse_action(start, text)  # which gives the cause
            who = self.game.investigator(_deciding(start).id)
            if getattr(who, skill) == value:
                continue
            is_theirs = self.game.decision == start.decision and _moment(self.game) == _moment(
                start
            )
            if not is_theirs:
                raise refusal(start, text, Reason("focus_spent"))
            if self.game is not start and not actions_meant(self.game, text):
                # Nothing is played, so the refusal must describe the position at the start.
                parse_action(start, text)
                raise refusal(start, text, Reason("focus_spent"))
            self._take(parse_action(self.game, text))

    def _take(self, action: Action) -> None:
        self._add(Move(action, step(self.game, action)))

    def _add(self, move: Move) -> None:
        self.moves.append(move)
        self.game = move.game


def bot_choice(game: Game, bot: Bot) -> Action:
    if game.outcome:
        raise nothing_to_choose()
    return parse_action(game, bot_action(game, bot))


def is_at_surge(game: Game) -> bool:
    """Whether the players are asked where a monster of a surge goes."""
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


def _slider_settings(text: str) -> Iterator[tuple[str, int]]:
    """Those of "set speed 5 and lore 2", if there are several."""
    typed = " ".join(word for word in words(text[:LONGEST_ACTION]) if word not in FILLERS)
    if _SETTINGS.fullmatch(typed):
        yield from ((skill, int(value)) for skill, value in _SETTING.findall(typed))


def _can_spend(game: Game, most: str) -> bool:
    """Whether a check can take clues, and this is "all" or a number of them."""
    return SPEND_CLUE in game.options and bool(re.fullmatch(r"all|[1-9]\d{0,8}", most))


def _is_at_sliders(game: Game) -> bool:
    return game.decision is not None and game.decision.kind in ("upkeep", "sliders")


def _deciding(game: Game) -> Investigator:
    assert game.decision is not None
    return game.investigator(game.decision.investigator)


def _place_in_turn(game: Game, who: Investigator) -> int:
    return (who.seat - game.first_player) % len(game.investigators)


def _moment(game: Game) -> tuple[int, int]:
    return game.turn, game.round


def _read(game: Game, action: Any) -> Action:
    if isinstance(action, str) and action.isdecimal() and len(action) < 20:
        _refuse_a_face(game, action)
        action = int(action)
    if isinstance(action, bool) or not hasattr(action, "__index__"):
        return find_action(game, action)
    if not 1 <= action <= len(game.options):
        raise refusal(game, f"choose {quoted(action)}", Reason("not_on_menu"))
    return game.options[int(action) - 1]


def _refuse_a_face(game: Game, number: str) -> None:
    """One who has rolled a 2 on one die must not get the second line, which is a success."""
    for roll in actions_meant(game, f"roll {number}"):
        request, line = chance_request(game), game.options[int(number) - 1 :][:1]
        if isinstance(request, DiceRequest) and listed_roll(request, (int(number),)) not in line:
            raise refusal(game, number, Reason("face_or_menu_line", nearest=str(roll)))
