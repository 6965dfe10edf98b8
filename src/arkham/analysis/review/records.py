"""A review and its parts, and the steps of a history from which it is made."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from attrs import field, frozen

from arkham.bots import Heuristic
from arkham.model.events import Event
from arkham.model.printing import Printable
from arkham.model.state import Action, Game

Cause: TypeAlias = Literal["choice", "edit", "luck"]
# Something that was likely, and did not happen.
Missed: TypeAlias = Literal["gate", "collapse", "awakening", "closing", "win", "loss"]


class TurnFigures(NamedTuple):
    """How the game stood at the end of a turn, or of a round of the final battle."""

    turn: int
    round: int
    win_chance: float
    doom: int
    terror: int
    seals: int


@frozen(repr=False, kw_only=True)
class TurningPoint(Printable):
    """A moment that changed the win chance by `change`, give or take one standard `error`."""

    cause: Cause
    change: float
    error: float
    turn: int
    round: int
    index: int  # the index of `position` in the table's history
    action: Action
    bot_action: Action | None = None  # for a choice, the action that it is measured against
    events: tuple[Event, ...] = ()  # for luck or an edit, the events of the log that explain it
    missed: tuple[Missed, ...] = ()  # for luck, what was likely and did not happen
    position: Game = field(eq=False)  # the position in which `action` was taken
    walk: tuple[str, ...] = ()  # for a choice, the places really entered in that turn from there on

    def __repr__(self) -> str:
        return f"<TurningPoint on turn {self.turn}: {self.cause}, {self.change:+.0%}>"


@frozen(repr=False, kw_only=True)
class Review(Printable):
    """What `Table.review` gives. It prints as a chart, with the turning points below it."""

    turns: tuple[TurnFigures, ...]
    turning_points: tuple[TurningPoint, ...]  # the largest few, in the order of play
    # These three add up to the change in the win chance since the first position.
    luck: float
    edits: float
    rest: float  # the choices, and the error of the estimate
    game: Game
    has_history: bool
    unmeasured_choices: int = 0  # departures from the bot's play that seemed too small to measure

    def __repr__(self) -> str:
        return f"<Review of {self.game!r}>"


class HistoryStep(NamedTuple):
    """One action, roll, draw or edit of the history."""

    number: int
    before: Game
    action: Action
    after: Game
    bot_action: Action | None  # what the bot would have done, if the players chose otherwise

    @property
    def is_edit(self) -> bool:
        return self.action.verb == "edit"

    @property
    def is_jump(self) -> bool:
        """True for the edit with no words by which a loaded history skips to its saved position."""
        return self.is_edit and not any(self.action.args)

    @property
    def when(self) -> tuple[int, int]:
        """The turn and the round that the step belongs to."""
        game = self.after if self.is_jump else self.before
        return game.turn, game.round

    def turning_point(self, cause: Cause, change: float, error: float) -> TurningPoint:
        """A turning point at this step, with the given change in the win chance."""
        return TurningPoint(
            cause=cause,
            change=change,
            error=error,
            turn=self.before.turn,
            round=self.before.round,
            index=self.number,
            action=self.action,
            position=self.before,
        )


def steps_of(history: Sequence[Game], actions: Sequence[Action]) -> list[HistoryStep]:
    """Pair each action of a history with the positions before and after it."""
    return [
        HistoryStep(number, before, action, history[number + 1], _bot_alternative(before, action))
        for number, (before, action) in enumerate(zip(history, actions, strict=False))
    ]


def _bot_alternative(game: Game, action: Action) -> Action | None:
    """The bot's action, if it differs from the one taken. It is None for an edit, roll or draw."""
    if action.verb == "edit" or action.probability is not None:
        return None
    preferred = Heuristic()(game)
    return None if preferred == action else preferred
