"""`Table`: a game in progress, with its history. It is the one mutable object, for the prompt."""

from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from contextlib import suppress
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, cast

from attrs import frozen

from arkham import bots
from arkham.analysis.advice import Advice, Hint, advise
from arkham.analysis.review import review
from arkham.analysis.review.records import Review
from arkham.commands.at_table import Commands, Goal, bot_choice, checked_count
from arkham.commands.playing import Bot, Move, checked_bot
from arkham.commands.refusing import read_action
from arkham.commands.shown import command_text
from arkham.content import BASE
from arkham.display import pages
from arkham.engine.editing.edit import Edit
from arkham.engine.queries import question, seeded_answer
from arkham.files import absolute_path, has_contents, read_bytes, warn
from arkham.languages import say
from arkham.model.arguments import check_game
from arkham.model.components import Content
from arkham.model.errors import IllegalAction, SetupError
from arkham.model.events import Story
from arkham.model.names import quoted
from arkham.model.printing import Printable
from arkham.model.state import Action, Game
from arkham.table import ipython_completion
from arkham.table.autosave import Autosave, autosave_of
from arkham.table.find_by_name import look_up, page_of
from arkham.table.scripts import Gap, gap_message, restored_history, script_text
from arkham.table.watchers import tell_watchers

if TYPE_CHECKING:
    from arkham.table.live_board.widget import LiveBoard


@frozen(repr=False)
class Update(Printable):
    """What a call on a table caused, and where it led. It prints as that and the next question."""

    events: Story
    game: Game
    note: str = ""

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

    __slots__ = (
        "__weakref__",
        "_autosave",
        "_base",
        "_before_ending",
        "_done",
        "_goals",
        "_passed_over",
        "_start",
        "_undone",
        "bot",
    )
    __iter__ = None  # or `__getitem__` would make it a sequence

    def __init__(self, game: Game, bot: Bot | None = None) -> None:
        check_game(game, "A Table takes a Game, such as new_game()")
        self.bot: Bot = bots.Heuristic() if bot is None else checked_bot(bot)
        # The history runs from `_base`. That is also `_start`, unless a save has lost its start.
        self._base = game
        self._start: Game | None = game
        # The moves of each call.
        self._done: tuple[tuple[Move, ...], ...] = ()
        self._undone: tuple[tuple[Move, ...], ...] = ()
        self._goals: dict[str, Goal] = {}
        self._before_ending: Game | None = None
        self._passed_over = 0  # how many of `game.skipped` the commands have used up
        self._autosave: Autosave | None = None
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
        return script_text(self._start, self._moves())

    @property
    def path(self) -> Path | None:
        """The file that the table saves itself to after every move, or None if it has none."""
        return autosave_of(self).path

    def do(self, action: Action | str | int, *more: Action | str | int) -> Update:
        """Take actions, each given by its text or by its number in the menu, from 1.

        Text may hold several, and the commands of `arkham play` that play, such as `pass all`.

        >>> import arkham as ah
        >>> town = ah.Scenario().investigator("joe", at="uptown").investigator("jenny", speed=2)
        >>> table = ah.Table(town.start("upkeep"))
        >>> table.do("speed 4 lore 1", "pass all; joe: stop woods").game.decision.investigator
        'jenny_barnes'
        """
        commands = self._commands()
        for typed in (action, *more):
            commands.do(typed)
        return self._record(commands)

    def go(self, place: str, stop: bool = False) -> Update:
        """Walk the shortest open way to a place, or as far as an interruption.

        With `stop`, the movement ends on arrival, whatever points are left.

        >>> import arkham as ah
        >>> town = ah.Scenario().investigator("joe", at="uptown").clues(1, at="woods")
        >>> table = ah.Table(town.investigator("jenny").start("movement"))
        >>> table.go("woods", stop=True).game.investigator("joe").clues
        1
        """
        if not isinstance(stop, bool):
            raise SetupError(
                say("{option} is True or False, not {typed}.", option="stop", typed=quoted(stop))
            )
        commands = self._commands()
        commands.go(place, stop)
        return self._record(commands)

    def edit(self, changes: str | Edit) -> Update:
        """Change the position, as text says or as an unfinished `edit(table.game)` does.

        >>> import arkham as ah
        >>> table = ah.Table(ah.new_game(["joe"], seed=7))
        >>> table.edit("joe stamina 2, doom 5").game.doom
        5
        """
        commands = self._commands()
        commands.edit(changes)
        return self._record(commands)

    def undo(self, n: int = 1) -> Update:
        """Take back the last `n` calls of `do`, `go`, `auto` or `edit`, or all that there are.

        >>> import arkham as ah
        >>> table = ah.Table(ah.new_game(["joe"], seed=7))
        >>> _ = table.do("speed 5"), table.do("lore 2")
        >>> table.undo(2).note
        'Took back "set lore 2". Took back "set speed 5".'
        >>> table.redo(2).game.investigator("joe").lore
        2
        """
        n = checked_count("undo", n)
        if not self._start:  # the first call is then a gap, with nothing before it
            n = min(n, len(self._done) - 1)
        if not n:
            raise IllegalAction(
                say("There is nothing to undo: the saved script no longer replays.")
            )
        if not self._done:
            raise IllegalAction(say("There is nothing to undo."))
        calls = self._done[-n:][::-1]
        saving = self._set_history(self._done[:-n], (*self._undone, *calls))
        return self._update((), *map(_took_back, calls), saving)

    def redo(self, n: int = 1) -> Update:
        """Play again the last `n` calls that `undo` took back, or all that there are."""
        n = checked_count("redo", n)
        if not self._undone:
            raise IllegalAction(say("There is nothing to redo."))
        calls = self._undone[-n:][::-1]
        saving = self._set_history((*self._done, *calls), self._undone[:-n])
        return self._update((move for moves in calls for move in moves), saving)

    def look(self, name: str = "all") -> Printable:
        """Every detail of the situation, or else a piece, a place or a term as it stands.

        >>> import arkham as ah
        >>> table = ah.Table(ah.Scenario().investigator("joe", at="uptown").start())
        >>> print(table.look("uptown"))
        Uptown
        ...
        There now: @Joe Diamond
        """
        return page_of(self.game, name)

    def hint(self) -> Hint:
        """What the bot would do now. At a prompt or in a notebook, it shows its reason too."""
        action = seeded_answer(self.game) or bot_choice(self.game, self.bot)
        return Hint(action.verb, action.args, action.detail, game=self.game)

    def advise(
        self, *, futures: int = 100, seed: int = 0, executor: Executor | None = None
    ) -> Advice:
        """The actions ranked by the chance to win after each, as `advise` gives them.

        >>> import arkham as ah
        >>> table = ah.Table(ah.new_game(["joe"], seed=7))
        >>> len(table.advise(futures=4)) == len(table.game.actions)
        True
        """
        return advise(self.game, futures=futures, seed=seed, executor=executor)

    def review(self) -> Review:
        """A chart of the game so far, and the moments when luck, a choice or an edit turned it.

        >>> import arkham as ah
        >>> table = ah.Table(ah.new_game(4, ancient_one="azathoth", seed=1))
        >>> _ = table.edit("doom 13")
        >>> [(point.cause, point.change < 0) for point in table.review().turning_points]
        [('edit', True)]
        """
        return review(self.history, [move.action for move in self._moves()])

    def auto(self, turns: int = 1) -> Update:
        """Let the bot play to the end of this turn, or of so many. A battle round is a turn.

        At a roll or a draw that the players are asked for, `auto()` lets the seed give just that.
        """
        commands = self._commands()
        commands.auto(turns)
        return self._record(commands)

    def widget(self) -> "LiveBoard":
        """A live board for a notebook, to play this table on. It needs the `notebook` extra.

        >>> import arkham as ah
        >>> table = ah.Table(ah.new_game(["Joe Diamond"], ancient_one="Yig", seed=7))
        >>> table.widget()  # as the last line of a cell, this shows the board
        <LiveBoard of <Table at ...>>
        """
        from arkham.table.live_board.widget import LiveBoard

        return LiveBoard(self)

    def save(self, path: str | PathLike[str]) -> None:
        """Write the position, the script and the position that the script starts from.

        A file with moves that this table does not have is kept beside the new one.
        """
        warn(autosave_of(self).write(path))

    @classmethod
    def open(
        cls,
        path: str | PathLike[str],
        game: Game | None = None,
        *,
        content: Content | None = None,
        bot: Bot | None = None,
    ) -> Self:
        """The table in the file, or else a new one at `game`. It saves itself after every move.

        The file is opened with the content of `game`, unless `content` is given.

        >>> import tempfile, arkham as ah
        >>> with tempfile.TemporaryDirectory() as folder:
        ...     _ = ah.Table.open(f"{folder}/game.json", ah.new_game(["joe"])).do("speed 5")
        ...     ah.Table.open(f"{folder}/game.json").game.investigator("joe").speed
        5
        """
        file = absolute_path(path, "read")
        table = None if game is None else cls(game, bot)
        if table is None or has_contents(file):
            if content is None:
                content = BASE if game is None else game.content
            table = cls.load(path, content, bot)
        else:
            table.save(path)
        autosave = autosave_of(table)
        autosave.path = autosave.opened_path = file
        return table

    @classmethod
    def load(
        cls, path: str | PathLike[str], content: Content = BASE, bot: Bot | None = None
    ) -> Self:
        """The table that was saved. If its script no longer replays, a warning says so."""
        from arkham.saves.table_saves import parse_table  # `saves` is slow to import

        raw = read_bytes(path)
        saved = parse_table(raw, str(path), content)
        start, moves = restored_history(saved)
        table = cls(start or moves[0].game, bot)
        table._start, table._done = start, tuple((move,) for move in moves)
        autosave_of(table).remember(path, raw)
        if moves and isinstance(moves[-1], Gap):
            warn(gap_message(str(path), moves[-1]))
        return table

    def __getitem__(self, name: str) -> Any:
        """A legal action by its text, or any piece, place or term of the rules by its name."""
        with suppress(IllegalAction):
            return read_action(self.game, name)
        return look_up(self.game, name)

    def _ipython_key_completions_(self) -> list[str]:
        return [*map(str, self.game.actions), *self.game.content.named]

    def __getstate__(self) -> object:
        """A copy or a pickle has no file, so that moves tried on it leave the save alone."""
        attributes, slots = cast("tuple[object, dict[str, object]]", super().__getstate__())
        return attributes, {**slots, "_autosave": None}

    def __repr__(self) -> str:
        return f"<Table at {self.game!r}>"

    def _commands(self) -> Commands:
        return Commands(
            self.game,
            self.bot,
            lambda game, name: str(page_of(game, name)),
            dict(self._goals),
            passed_over=self._passed_over,
        )

    def _record(self, commands: Commands) -> Update:
        self._goals, moves = commands.goals, tuple(commands.moves)
        self._before_ending = commands.before_ending
        saving = self._set_history((*self._done, moves), ()) if moves else ""
        self._passed_over = commands.passed_over
        return self._update(moves, *commands.notes, saving)

    def _update(self, moves: Iterable[Move], *notes: str) -> Update:
        story = self._story(move.game for move in moves)
        return Update(story, self.game, " ".join(filter(None, notes)))

    def _set_history(
        self, done: tuple[tuple[Move, ...], ...], undone: tuple[tuple[Move, ...], ...]
    ) -> str:
        """Change the history, save it and redraw the widgets. Gives any note about the saving."""
        self._done, self._undone, self._passed_over = done, undone, 0
        note = autosave_of(self).after_move()
        tell_watchers(self)
        return note

    def _moves(self) -> Iterator[Move]:
        return (move for moves in self._done for move in moves)

    def _story(self, games: Iterable[Game]) -> Story:
        return Story.of((event for game in games for event in game.events), self._base.content)


def do_one(table: Table, command: str, is_same_line: bool) -> Update:
    """Play one command of a line as a step of its own for `undo`, and as `do` plays the line."""
    commands = table._commands()
    commands.before_ending = table._before_ending if is_same_line else None
    commands.run(command, is_same_line)
    return table._record(commands)


def set_goal(table: Table, goal: Goal) -> None:
    """Make a place the goal of the one who is moving, for a `go` to come."""
    table._goals[question(table.game).who.id] = goal


def can_redo(table: Table) -> bool:
    return bool(table._undone)


def _took_back(moves: tuple[Move, ...]) -> str:
    if isinstance(moves[0], Gap):
        return say("Went back to the last position that the saved script leads to.")
    if len(moves) > 5:
        return say("Took back {count} actions.", count=len(moves))
    return say(
        "Took back {actions}.",
        actions=", ".join(
            say('"{text}"', text=command_text(it.action, it.game.content)) for it in moves
        ),
    )


pages.page_of.register(
    Update, lambda update: pages.after_moves(update.events, update.note, update.game)
)
pages.page_of.register(Table, lambda table: pages.page_of(table.game))
