"""The private, mutable copy of a game that one step works on."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar, TypeVarTuple, cast

from arkham.engine.core.copying import comparer, copier
from arkham.model.effects import NOTHING, Effect, Step
from arkham.model.events import Event, PendingEvent
from arkham.model.state import (
    NOBODY,
    PASS,
    PILE_FIELDS,
    Action,
    Decision,
    DrawRequest,
    Game,
    Investigator,
    InvestigatorState,
    Position,
    Task,
    tasks,
)
from arkham.model.terms import Pile, on_top

S = TypeVar("S", bound=Step)
Values = TypeVarTuple("Values")

# Before one of these steps no card is half resolved, unless it is the combat of an encounter.
_BREAKS = (
    *(tasks.BeginPhase, tasks.BeginUpkeep, tasks.Upkeep, tasks.BeginMovement, tasks.Moving),
    *(tasks.EndMovement, tasks.ArkhamEncounter, tasks.OtherWorldEncounters, tasks.RumorFight),
    *(tasks.DrawMythos, tasks.MythosStep, tasks.EndMythos, tasks.EndTurn),
    *(tasks.BattleRound, tasks.BeforeAncientOneAttacks),
)
_BREAKS_IN_COMBAT = (tasks.HorrorCheck, tasks.Combat)


class Interrupted(Exception):
    """The agenda has been replaced, so the rule that was running must not go on."""


class Actor(InvestigatorState):
    """An investigator who can be changed."""

    __slots__ = ()


class GivenOutcomes:
    """The rolls and draws that the players have given, in the words of their actions."""

    def __init__(self, remaining: list[str]) -> None:
        self.remaining = remaining
        self.used: list[str] = []
        self.events_so_far = 0  # when the last of them was used

    def draw(self, request: DrawRequest) -> str:
        """The piece for a draw that nobody has given an outcome for, under seeded chance."""
        return request.seeded


class Draft(Position):
    """A game that can be changed. `thaw` makes one."""

    __slots__ = ()
    investigators: list[InvestigatorState]
    agenda: list[Task]
    pending_events: list[PendingEvent]
    skipped: tuple[tuple[int, Action], ...]
    thawed: list[InvestigatorState]  # as they were, before being copied
    # The task being run. What it pushes inherits its seat, source and number.
    step: Step
    owner: int
    source: str
    number: int
    given: GivenOutcomes | None

    def actor(self, seat: int) -> Actor:
        """The investigator in a seat, copied when first asked for."""
        who = self.investigators[seat]
        if type(who) is not Actor:
            self.thawed.append(who)
            who = self.investigators[seat] = as_actor(who)
        return who

    def set_pile(self, name: Pile, pieces: tuple[Any, ...], seen: int | None = None) -> None:
        if field := PILE_FIELDS.get(name):
            setattr(self, field, pieces)
        else:
            self.decks = self.decks.with_item(name, pieces)
        seen_before = self.seen.get(name, 0)
        seen = min(seen_before if seen is None else seen, len(pieces))
        if seen != seen_before and name != "special":
            self.seen = self.seen.with_item(name, seen) if seen else self.seen.without(name)

    def put_under(self, name: Pile, piece: str | int) -> None:
        self.set_pile(name, (*self.pile(name), piece), self.seen[name] + 1)

    def take_out(self, name: Pile, piece: str | int) -> None:
        """Take the lowest copy out of a pile, since cards on show lie at the bottom."""
        pile = self.pile(name)
        if piece in pile:
            below = pile[::-1].index(piece)
            rest = pile[: -below - 1] + pile[len(pile) - below :]
            seen = self.seen[name]
            self.set_pile(name, rest, seen - (below < seen))
            if len(pile) - below <= (known := self.seen[on_top(name)]):
                self.know_top(name, known - 1)

    def know_top(self, name: Pile, count: int) -> None:
        """Note how many pieces on top of a pile the players know."""
        key = on_top(name)
        self.seen = self.seen.with_item(key, count) if count else self.seen.without(key)

    def emit(self, kind: Callable[[*Values], Event], *values: *Values) -> None:
        """Record an event. It is built only if somebody reads it."""
        self.pending_events.append((kind, values, self.turn, self.phase))

    def pass_unasked(self, who: InvestigatorState) -> None:
        """Record that a rule has skipped its question, since `pass` was the only answer."""
        if self.given is None:  # or else the rule is running again, and has recorded it before
            self.skipped += ((who.seat, PASS),)

    def push(self, step: Step) -> None:
        """Put a step on the agenda. The last one pushed happens first."""
        if step is not NOTHING:
            self.agenda.append((step, self.owner, self.source, self.number))

    def push_for(self, seat: int, step: Step, source: str = "", number: int = 0) -> None:
        if step is not NOTHING:
            self.agenda.append((step, seat, source, number))

    def push_counted(self, step: Step, number: int) -> None:
        """Push a step, with the number that `Result` stands for in it."""
        if step is not NOTHING:
            self.agenda.append((step, self.owner, self.source, number))

    def push_each(self, seats: Sequence[int], step: Step, source: str = "") -> None:
        """Push a step for each of the seats, to happen in their order."""
        for seat in reversed(seats):
            self.agenda.append((step, seat, source, self.number))

    def push_price(self, seat: int, price: Effect, source: str) -> None:
        if price is not NOTHING:
            self.push_for(seat, tasks.Price(price), source)

    def next_break(self, in_combat: bool = False) -> int | None:
        """The index on the agenda of the next break, a step such as an upkeep or a movement.

        Everything that is now being resolved ends before it. With `in_combat`, a horror check or a
        combat round is a break too, except in the encounter phase.
        """
        return self.locate(*_BREAKS, *_BREAKS_IN_COMBAT * (in_combat and self.phase != "encounter"))

    def push_at_break(self, seat: int, step: Step, in_combat: bool = False) -> None:
        """Have a step happen at the next break, in place of any of its kind that waits."""
        self.drop(seat, type(step))
        if (index := self.next_break(in_combat)) is not None:
            self.agenda.insert(index + 1, (step, seat, "", 0))

    def pending(self, kind: type[S]) -> S | None:
        return self.step if isinstance(self.step, kind) else Position.pending(self, kind)

    def locate(self, *kinds: type[Step]) -> int | None:
        """The index on the agenda of the innermost step of these kinds, if there is one."""
        for index in range(len(self.agenda) - 1, -1, -1):
            if isinstance(self.agenda[index][0], kinds):
                return index
        return None

    def amend(self, kind: type[S], change: Callable[[S], Step]) -> None:
        """Replace the innermost step of a kind, if there is one."""
        if (index := self.locate(kind)) is not None:
            step, seat, source, number = self.agenda[index]
            self.agenda[index] = (change(cast(S, step)), seat, source, number)

    def cancel(self, kind: type[S]) -> S | None:
        """Take the innermost step of a kind off the agenda, if there is one."""
        index = self.locate(kind)
        return None if index is None else cast(S, self.agenda.pop(index)[0])

    def take_prices(self, seat: int) -> list[Task]:
        """Take all the prices that an investigator owes off the agenda."""
        owed = [task for task in self.agenda if task[1] == seat and type(task[0]) is tasks.Price]
        self.drop(seat, tasks.Price)
        return owed

    def drop(self, seat: int, kind: type[Step] = Step, but: type[Step] | None = None) -> None:
        """Take an investigator's steps of a kind off the agenda."""
        self.agenda[:] = [
            task
            for task in self.agenda
            if task[1] != seat or not isinstance(task[0], kind) or type(task[0]) is but
        ]


as_actor = copier(InvestigatorState, Actor)
_as_draft = copier(Position, Draft)
_unchanged = comparer(InvestigatorState)


def thaw(game: Game) -> Draft:
    """A mutable copy of a game, which shares its investigators until one is changed."""
    draft = _as_draft(game)
    draft.investigators, draft.agenda = [*game.investigators], [*game.agenda]
    draft.pending_events, draft.skipped, draft.thawed = [], (), []
    draft.step, draft.owner, draft.source, draft.number = NOTHING, NOBODY, "", 0
    draft.given = None
    return draft


def checkpoint(draft: Draft) -> Draft:
    """A copy that no later change to the draft reaches."""
    copy = _as_draft(draft)
    copy.investigators = [as_actor(it) if type(it) is Actor else it for it in draft.investigators]
    copy.agenda, copy.thawed = list(draft.agenda), list(draft.thawed)
    copy.step, copy.owner, copy.source, copy.number, copy.given = NOTHING, NOBODY, "", 0, None
    return copy


def freeze(draft: Draft, decision: Decision | None, options: tuple[Action, ...]) -> Game:
    """Turn the draft into a game, which shares all that did not change with the one it came from.

    A mutable class has the same slots as its frozen twin, so changing `__class__` freezes a value.
    """
    seated = draft.investigators
    for earlier in draft.thawed:
        if _unchanged(seated[earlier.seat], earlier):
            seated[earlier.seat] = earlier
        else:
            seated[earlier.seat].__class__ = Investigator
    game: Any = draft
    game.investigators, game.agenda = tuple(seated), tuple(draft.agenda)
    game.decision, game.options = decision, options
    game.pending_events = tuple(draft.pending_events)
    del game.thawed, game.step, game.owner, game.source, game.number, game.given
    game.__class__ = Game
    return game  # type: ignore[no-any-return]


def snapshot(game: Position, who: InvestigatorState) -> tuple[Game, Investigator]:
    """A frozen copy of a position and of one investigator, for code that must not change them."""
    if not isinstance(game, Game):
        copy: Any = _as_draft(game)
        copy.investigators = tuple(map(_frozen, game.investigators))
        copy.agenda, copy.decision, copy.options = tuple(game.agenda), None, ()
        copy.pending_events = copy.skipped = ()
        copy.__class__ = Game
        game = copy
    return cast(Game, game), _frozen(who)


def _frozen(who: InvestigatorState) -> Investigator:
    if type(who) is not Investigator:
        who = as_actor(who)
        who.__class__ = Investigator  # type: ignore[assignment]
    return cast(Investigator, who)
