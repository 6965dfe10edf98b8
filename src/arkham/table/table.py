"""`Table`: a game in progress, with its history. It is the one mutable object, for the prompt."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from os import PathLike
from typing import TYPE_CHECKING, Any, Self

from attrs import evolve, frozen

from arkham import bots
from arkham.bots.errors import nothing_to_choose
from arkham.content import BASE
from arkham.engine.queries import chance_request, listed_roll, seeded_answer, seeded_outcome
from arkham.model.arguments import Bot, check_game, checked_bot
from arkham.model.components import Content
from arkham.model.errors import IllegalAction, SetupError
from arkham.model.events import Moved, Story
from arkham.model.names import quoted
from arkham.model.printing import Printable, display
from arkham.model.state import Action, DiceRequest, Game
from arkham.parsing.matching import actions_meant
from arkham.parsing.parse_action import parse_action, refusal
from arkham.parsing.parse_edit import edit_in, parse_edit
from arkham.parsing.refusals import Reason
from arkham.parsing.script_lines import script_lines
from arkham.playing import Move, bot_action, edit_move, replay, step
from arkham.scenario.from_game import Edit, is_edit_of
from arkham.table import ipython_completion, scripts
from arkham.table.find_by_name import bare_name, find_action, look_up
from arkham.table.script_header import header, set_up_again
from arkham.table.shortest_walk import walk
from arkham.table.watchers import tell_watchers

if TYPE_CHECKING:
    from arkham.widget.live_board import LiveBoard


@frozen(repr=False)
class Update(Printable):
    """What a call on a table caused, and where it led. It prints as that and the next question."""

    events: Story
    game: Game
    note: str = ""

    def __rich__(self) -> Any:
        from rich.console import Group
        from rich.text import Text

        told: list[Any] = [self.events] if self.events else []
        told += [Text(self.note, "italic")] if self.note else []
        # A game that has just ended has told its outcome.
        ahead = [] if self.game.outcome and self.events else [self.game.actions]
        return display().renderable(Group(*told, *[Text()] * bool(told and ahead), *ahead))

    def _repr_html_(self) -> str:
        return str(display().update_html(self.events, self.note, self.game))

    def __repr__(self) -> str:
        return f"<Update: {len(self.events)} events, then {self.game!r}>"


class Table(Printable):
    """Play a game move by move. A call that fails changes nothing.

    `hint` and `auto` ask the `bot`, which is `bots.Heuristic()` unless another is given.

    >>> import arkham as ah
    >>> table = ah.Table(ah.Scenario().investigator("joe", at="rivertown").start("movement"))
    >>> table.go("graveyard").game.investigator("joe").place
    'graveyard'
    >>> table.undo().game.investigator("joe").place
    'rivertown'
    """

    __slots__ = ("__weakref__", "_base", "_done", "_stale_script", "_start", "_undone", "bot")
    __iter__ = None  # or `__getitem__` would make it a sequence

    def __init__(self, game: Game, bot: Bot | None = None) -> None:
        check_game(game, "A Table takes a Game, such as new_game()")
        self.bot: Bot = bots.Heuristic() if bot is None else checked_bot(bot)
        # The history runs from `_base`. That is `_start`, unless a loaded script no longer
        # replays: `_stale_script` then keeps its text.
        self._start = self._base = game
        self._stale_script = ""
        # The moves of each call.
        self._done: tuple[tuple[Move, ...], ...] = ()
        self._undone: tuple[tuple[Move, ...], ...] = ()
        ipython_completion.install()

    @property
    def game(self) -> Game:
        """The position now."""
        return self._done[-1][-1].game if self._done else self._base

    @property
    def history(self) -> tuple[Game, ...]:
        """Every position in order, from the first to the one now."""
        return (self._base, *(move.game for move in self._moves()))

    @property
    def log(self) -> Story:
        """Every event so far."""
        return self._story(self.history)

    @property
    def script(self) -> str:
        """Every action so far, as text that `play` replays from the first position."""
        earlier = self._stale_script or header(self._start)
        return earlier + scripts.script_text(self._base, self._moves())

    def do(self, action: Action | str | int) -> Update:
        """Take an action, given by its text or by its number in the menu, from 1."""
        if (text := edit_in(action)) is not None:  # so that any line of a script will do
            return self.edit(text)
        chosen = self._read(action)
        return self._record([Move(chosen, step(self.game, chosen))])

    def go(self, place: str) -> Update:
        """Walk the shortest open way to a place, and stop there or at any interruption."""
        places = self.game.content.places
        goal = places[bare_name(place, places)]
        moves = [Move(*taken) for taken in walk(self.game, goal)]
        if not moves:
            return Update(self._story([]), self.game, f"Already there ({goal.name}).")
        events = moves[-1].game.events
        arrived = any(isinstance(event, Moved) and event.place == goal.id for event in events)
        short = f"The walk stops short of its goal ({goal.name})."
        return self._record(moves, "" if arrived else short)

    def edit(self, changes: str | Edit) -> Update:
        """Change the position, as text says or as an unfinished `edit(table.game)` does.

        >>> import arkham as ah
        >>> table = ah.Table(ah.new_game(["joe"], seed=7))
        >>> table.edit("joe stamina 2, doom 5").game.doom
        5
        """
        if isinstance(changes, str):
            text = edit_in(changes)
            changes = parse_edit(self.game, changes if text is None else text)
        elif not isinstance(changes, Edit):
            raise SetupError(
                "edit takes text or an unfinished edit(table.game), without done(), "
                f"not {quoted(changes)}."
            )
        if not is_edit_of(self.game, changes):
            raise SetupError("That edit is of another position. Begin it with edit(table.game).")
        if not str(changes):
            raise SetupError("That edit changes nothing.")
        return self._record([edit_move(changes)], f"Edited: {changes}.")

    def undo(self) -> Update:
        """Take back the last `do`, `go`, `auto` or `edit`."""
        if not self._done:
            why = ": the saved script no longer replays" if self._stale_script else ""
            raise IllegalAction(f"There is nothing to undo{why}.")
        moves = self._done[-1]
        self._set_history(self._done[:-1], (*self._undone, moves))
        return Update(self._story([]), self.game, f"Took back {_in_brief(moves)}.")

    def redo(self) -> Update:
        """Play again what `undo` took back."""
        if not self._undone:
            raise IllegalAction("There is nothing to redo.")
        moves = self._undone[-1]
        self._set_history((*self._done, moves), self._undone[:-1])
        return Update(self._story(move.game for move in moves), self.game)

    def hint(self) -> Action:
        """What the bot would do now."""
        return seeded_answer(self.game) or self._bot_choice(self.game)

    def auto(self, turns: int = 1) -> Update:
        """Let the bot play to the end of this turn, or of so many. A battle round is a turn.

        At a roll or a draw that the players are asked for, `auto()` lets the seed give just that.
        """
        if isinstance(turns, bool) or not hasattr(turns, "__index__") or turns < 1:
            raise IllegalAction(f"auto takes a number of turns from 1, not {quoted(turns)}.")
        if turns == 1 and (outcome := seeded_outcome(self.game)):
            return self.do(outcome)
        game, moves = self.game, list[Move]()
        end = game.turn + game.round + turns
        while not moves or (game.outcome is None and game.turn + game.round < end):
            action = self._bot_choice(game)
            game = step(game, action)
            moves.append(Move(action, game))
        return self._record(moves)

    def widget(self) -> "LiveBoard":
        """A live board for a notebook, to play this table on. It needs the `notebook` extra.

        >>> import arkham as ah
        >>> table = ah.Table(ah.new_game(["Joe Diamond"], ancient_one="Yig", seed=7))
        >>> table.widget()  # as the last line of a cell, this shows the board
        <LiveBoard of <Table at ...>>
        """
        from arkham.widget.live_board import LiveBoard

        return LiveBoard(self)

    def save(self, path: str | PathLike[str]) -> None:
        """Write the position, the script and the position that the script starts from."""
        from arkham.saves.table_saves import write_table  # `saves` is slow to import

        write_table(path, self._start, self.game, self.script)

    @classmethod
    def load(
        cls, path: str | PathLike[str], content: Content = BASE, bot: Bot | None = None
    ) -> Self:
        """The table that was saved. If its script no longer replays, only `undo` is lost."""
        from arkham.saves.table_saves import read_table

        game, script, start = read_table(path, content)
        has_actions = any(script_lines(script))
        start = start if start and has_actions else game
        table = cls(set_up_again(start) or start, bot)
        with suppress(IllegalAction):
            moves = list(replay(start, script))
            # Format 1 did not record what the players saw go under the piles.
            moves[-1:] = [Move(it.action, evolve(it.game, seen=game.seen)) for it in moves[-1:]]
            table._done = tuple((move,) for move in moves)
        if has_actions and not (table._done and table.game == game):
            table._base, table._done, table._stale_script = game, (), script.rstrip() + "\n"
        return table

    def __getitem__(self, name: str) -> Any:
        """A legal action by its text, or any investigator, monster, card or place by its name."""
        with suppress(IllegalAction):
            return parse_action(self.game, name)
        return look_up(self.game, name)

    def _ipython_key_completions_(self) -> list[str]:
        return [*map(str, self.game.actions), *self.game.content.named]

    def __rich__(self) -> Any:
        return display().renderable(self.game)

    def _repr_html_(self) -> str:
        return self.game._repr_html_()

    def __repr__(self) -> str:
        return f"<Table at {self.game!r}>"

    def _read(self, action: Any) -> Action:
        options = self.game.options
        if isinstance(action, str) and action.strip().isdecimal() and len(action) < 20:
            self._refuse_a_face(action.strip())
            action = int(action)
        if isinstance(action, bool) or not hasattr(action, "__index__"):
            return find_action(self.game, action)
        if not 1 <= action <= len(options):
            raise refusal(self.game, f"choose {quoted(action)}", Reason("not_on_menu"))
        return options[int(action) - 1]

    def _refuse_a_face(self, number: str) -> None:
        """One who has rolled a 2 on one die must not get the second line, which is a success."""
        for roll in actions_meant(self.game, f"roll {number}"):
            request, line = chance_request(self.game), self.game.options[int(number) - 1 :][:1]
            if (
                isinstance(request, DiceRequest)
                and listed_roll(request, (int(number),)) not in line
            ):
                raise refusal(self.game, number, Reason("face_or_menu_line", nearest=str(roll)))

    def _bot_choice(self, game: Game) -> Action:
        if game.outcome:
            raise nothing_to_choose()
        return parse_action(game, bot_action(game, self.bot))

    def _record(self, moves: list[Move], note: str = "") -> Update:
        self._set_history((*self._done, tuple(moves)), ())
        return Update(self._story(move.game for move in moves), self.game, note)

    def _set_history(
        self, done: tuple[tuple[Move, ...], ...], undone: tuple[tuple[Move, ...], ...]
    ) -> None:
        """Every change goes through here, so that the table's widgets are redrawn."""
        self._done, self._undone = done, undone
        tell_watchers(self)

    def _moves(self) -> Iterator[Move]:
        return (move for moves in self._done for move in moves)

    def _story(self, games: Iterable[Game]) -> Story:
        return Story.of((event for game in games for event in game.events), self._base.content)


def _in_brief(moves: tuple[Move, ...]) -> str:
    if len(moves) > 5:
        return f"{len(moves)} actions"
    return ", ".join(f'"{move.action}"' for move in moves)
