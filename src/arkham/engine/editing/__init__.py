"""The one way to build or change a position: change it, derive again, validate, ask again."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TypeAlias

from attrs import evolve

from arkham.engine.board.places import closed_places
from arkham.engine.cards.standing_abilities import update_town_abilities
from arkham.engine.core.agenda_loop import run
from arkham.engine.core.chance import shuffle_decks
from arkham.engine.core.draft import Draft, freeze, thaw
from arkham.engine.core.pausing import PauseAt, PauseWatch
from arkham.engine.editing.consequences import follow_up, tell_changes
from arkham.engine.invariants import Violations, playability_faults, seating_faults, violations
from arkham.engine.phases.setup import lay_out, pick_ancient_one, pick_herald, pick_team
from arkham.model.components import AncientOne, Content, Herald, Sheet
from arkham.model.errors import Fault, SetupError
from arkham.model.state import Game, Rules
from arkham.model.state.tasks import AwaitChance

__all__ = [
    "Change",
    "ImpossiblePosition",
    "ask_again",
    "changed",
    "edited",
    "empty_town",
    "pick_ancient_one",
    "pick_herald",
    "pick_team",
]

# A function of `changes`, given all its arguments but the draft.
Change: TypeAlias = Callable[[Draft], None]


class ImpossiblePosition(SetupError):
    """A position breaks an invariant. `field` says where, and `cause` says how."""

    def __init__(self, field: str, cause: Fault) -> None:
        super().__init__(Fault("impossible_position", field=field, cause=cause))
        self.field, self._cause = field, cause

    @property
    def cause(self) -> str:
        return str(self._cause)

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.field, self._cause)


def empty_town(
    sheets: Sequence[Sheet],
    ancient_one: AncientOne,
    seed: int,
    rules: Rules,
    content: Content,
    herald: Herald | None = None,
) -> Game:
    """A position to build on, with every piece in its pile and nothing on the agenda."""
    draft = lay_out(sheets, ancient_one, seed, rules, content, herald)
    shuffle_decks(draft)
    return freeze(draft, None, ())


def changed(game: Game, changes: Iterable[Change] = ()) -> Game:
    """The position after the changes, known to be sound. It has no decision until `ask_again`."""
    _refuse(seating_faults(game))
    draft = thaw(game)
    for change in changes:
        change(draft)
    _derive(draft)
    game = freeze(draft, None, ())
    # The invariant on the agenda needs the decision, which only a sound position can give.
    _refuse(it for it in violations(game) if it[0] != "agenda")
    _refuse(playability_faults(game))
    return game


def edited(
    game: Game, changes: Iterable[Change], stacked: Iterable[str], pause_at: PauseAt | None
) -> Game:
    """A game in progress after the changes and what follows from them, at its next decision.

    `stacked` names the piles that the changes stack, and `"dice"` if they load those.
    """
    # A step that waits for a roll or a draw is under way like any other, so it is unwrapped here.
    asking = game.agenda[-1]
    bare = (asking[0].step, *asking[1:]) if isinstance(asking[0], AwaitChance) else asking
    game = evolve(game, agenda=(*game.agenda[:-1], bare))

    def wait_again(draft: Draft) -> None:
        draft.agenda[:] = [asking if task is bare else task for task in draft.agenda]

    afterward = (partial(tell_changes, game, stacked), partial(follow_up, game), wait_again)
    return ask_again(changed(game, [*changes, *afterward]), pause_at)


def ask_again(game: Game, pause_at: PauseAt | None) -> Game:
    """The game at its next real decision, or at `pause_at` if that comes first."""
    draft = thaw(game)
    draft.pending_events += game.pending_events
    return run(draft, watch=None if pause_at is None else PauseWatch(game, pause_at))


def _derive(draft: Draft) -> None:
    """Work out the closed places, the abilities in force and the maximums, and change no more."""
    agenda = list(draft.agenda)
    health = [(who.sanity, who.stamina) for who in draft.investigators]
    draft.closed = closed_places(draft)
    update_town_abilities(draft)
    # That also lowers what is above its maximum, which would hide a fault from validation.
    draft.agenda[:] = agenda
    for seat, (sanity, stamina) in enumerate(health):
        who = draft.actor(seat)
        who.sanity, who.stamina = sanity, stamina


def _refuse(faults: Violations) -> None:
    for field, cause in faults:
        raise ImpossiblePosition(field, cause)
