"""Pausing: ending a step at a moment that the caller names, although nobody has to decide there.

A pause is a task on top of the agenda, so a paused game is saved and edited like any other.
"""

from collections.abc import Callable
from typing import Any, Final, Literal, TypeAlias

from arkham.engine.core.dispatch import Options, answer, rule
from arkham.engine.core.draft import Actor, Draft
from arkham.engine.core.manual_chance import events_of_waiting_step
from arkham.model.errors import Fault, SetupError
from arkham.model.events import Event, built
from arkham.model.names import quoted
from arkham.model.state import NOBODY, PASS, Action, Game, tasks

PauseAt: TypeAlias = Literal["phase_end", "turn_end"] | type[Event] | Callable[[Any], object]

# Several moments can lie between the same two tasks. They come in this order.
_ORDER: Final = ("event", "phase_end", "turn_end")


@rule(tasks.Pause)
def wait(draft: Draft, who: Actor, step: tasks.Pause) -> Options:
    return [PASS]


@answer(tasks.Pause, "pause")
def play_on(draft: Draft, who: Actor, step: tasks.Pause, chosen: Action) -> None:
    """Nothing happens: the task under the pause comes next."""


def check_pause_at(pause_at: object) -> None:
    """Raise `SetupError` unless this names a moment to pause at, or is None."""
    if isinstance(pause_at, type):
        is_moment = issubclass(pause_at, Event)
    elif isinstance(pause_at, str):
        is_moment = pause_at in ("phase_end", "turn_end")
    else:
        is_moment = pause_at is None or callable(pause_at)
    if not is_moment:
        raise SetupError(Fault("not_a_pause", typed=quoted(pause_at)))


class PauseWatch:
    """Looks for the moment to pause at, between the tasks of one step from `game`.

    An event's moment is the end of the task that tells it. No moment counts until the step has
    skipped `after_skipped` questions.
    """

    def __init__(self, game: Game, pause_at: PauseAt, after_skipped: int = 0) -> None:
        check_pause_at(pause_at)
        self._pause_at, self._after_skipped = pause_at, after_skipped
        self._events_seen = 0
        # A task that waits for a roll or a draw has not ended, so its events are still to count.
        self._earlier_events = [] if after_skipped else events_of_waiting_step(game)
        asking = game.agenda[-1][0] if game.decision else None
        self._passed = asking.moment if isinstance(asking, tasks.Pause) else None

    def pause_if_due(self, draft: Draft) -> None:
        """Put a pause on the agenda, if the moment has come."""
        events = [*self._earlier_events, *draft.pending_events[self._events_seen :]]
        self._earlier_events, self._events_seen = [], len(draft.pending_events)
        passed, self._passed = self._passed, None
        if len(draft.skipped) < self._after_skipped or type(draft.agenda[-1][0]) is tasks.Pause:
            return
        if isinstance(wanted := self._pause_at, str):
            is_new = passed is None or _ORDER.index(passed) < _ORDER.index(wanted)
            if is_new and _is_at(draft, wanted):
                draft.push_for(NOBODY, tasks.Pause(wanted))
        elif events and any(_is_wanted(it, wanted) for it in built(events, draft.content)):
            draft.push_for(NOBODY, tasks.Pause("event"))


def _is_wanted(event: Event, wanted: type[Event] | Callable[[Any], object]) -> bool:
    return isinstance(event, wanted) if isinstance(wanted, type) else bool(wanted(event))


def _is_at(draft: Draft, moment: Literal["phase_end", "turn_end"]) -> bool:
    """True if nothing is left of the phase, or of the turn. A round of the battle is both."""
    coming = draft.agenda[-1][0]
    if isinstance(coming, tasks.BeginPhase):
        return moment == "phase_end" and coming == tasks.AFTER_PHASE[draft.phase]
    return isinstance(coming, tasks.EndTurn | tasks.BattleRound)
