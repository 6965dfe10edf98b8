"""Playing ahead, for the odds and for advice: with the dice left open, or with all dealt anew."""

from collections.abc import Hashable, Sequence
from functools import cache, partial
from operator import attrgetter
from typing import Any, NamedTuple

from attrs import evolve

from arkham.engine.cards.hand import discard
from arkham.engine.cards.unseen import seen_in
from arkham.engine.combat.evade_horror_defeat import meet
from arkham.engine.core import chance
from arkham.engine.core.agenda_loop import run
from arkham.engine.core.dispatch import RULES, Options, Rule
from arkham.engine.core.draft import Actor, Draft, GivenOutcomes, freeze, thaw
from arkham.engine.core.manual_chance import OutcomeNeeded as OutcomeNeeded
from arkham.engine.core.manual_chance import chance_request, stacked_and_used
from arkham.engine.investigators.costs import clue_cards
from arkham.engine.investigators.fates import fate_at_zero
from arkham.model import effects as fx
from arkham.model.arguments import check_game, checked_seed
from arkham.model.effects import Step
from arkham.model.state import Action, Game, Monster, Task, action, tasks
from arkham.model.terms import DECKS, IN_ENCOUNTER

# A check or a meeting is played ahead by the same rules and loop as a real step, but stops wherever
# dice decide. Effects that draw what is hidden, or that befall the town or only other
# investigators, are passed over.


class CheckResult(NamedTuple):
    successes: int
    clues_spent: int


class Stop(NamedTuple):
    """The point at which playing ahead has stopped. Its game has the events since the last one."""

    game: Game
    check: tasks.SkillCheck | tasks.RolledCheck | None = None  # that awaits its `CheckResult`
    fate: str = ""  # that takes the investigator out of the fight

    @property
    def is_final(self) -> bool:
        return bool(self.fate) or not self.game.agenda

    def state(self, seat: int) -> Hashable:
        """A key that is equal for two stops from which play goes on in the same way."""
        return self.game.agenda, self.game.investigators[seat]


class _Stopped(Exception):
    """Raised to stop playing ahead, with the `check` and the `fate` of the stop."""


def play_on(
    game: Game, seat: int, answer: Action | CheckResult | None, outcomes: Sequence[str]
) -> Stop:
    """Play to the next decision, check or fate, or to just after the last of `outcomes`.

    It raises `OutcomeNeeded` if it comes to a roll or a draw that is not given.
    """
    draft = thaw(game)
    draft.chance, draft.rigged, draft.given = "manual", None, GivenOutcomes(list(outcomes))
    if isinstance(answer, CheckResult):
        _finish_check(draft, answer)
        answer = None
    try:
        return Stop(run(draft, answer, _stopping_rules(seat, bool(outcomes))))
    except _Stopped as stopped:
        draft.push(draft.step)
        return Stop(freeze(draft, None, ()), *stopped.args)


@cache
def _stopping_rules(seat: int, has_outcomes: bool) -> dict[type[fx.Step], Rule[Any]]:
    return dict.fromkeys(RULES, partial(_run_or_stop, seat, has_outcomes))


def _run_or_stop(seat: int, has_outcomes: bool, draft: Draft, who: Actor, step: fx.Step) -> Options:
    if has_outcomes and draft.given and not draft.given.remaining:
        raise _Stopped
    if isinstance(step, fx.Effect) and not _is_followed(step, is_own=who.seat == seat):
        return None
    if isinstance(step, tasks.SkillCheck | tasks.RolledCheck):
        raise _Stopped(step)
    if who.seat == seat and (fate := _fate(draft, who, step)):
        raise _Stopped(None, fate)
    return RULES[type(step)](draft, who, step)


def _is_followed(effect: fx.Effect, is_own: bool) -> bool:
    if effect.facts.draws_hidden or effect.facts.befalls == "town":
        return False
    # What befalls another investigator matters only if it can come back to this one.
    return is_own or any(
        it.facts.picks_investigators for it in fx.parts(effect) if isinstance(it, fx.Effect)
    )


def _fate(draft: Draft, who: Actor, step: fx.Step) -> str | None:
    if isinstance(step, tasks.CheckCollapse):
        return None if draft.pending(tasks.Price) else fate_at_zero(draft, who)
    if isinstance(step, fx.Retire):
        return "carried_off"
    return "devoured" if isinstance(step, fx.Devoured) else None


def _finish_check(draft: Draft, result: CheckResult) -> None:
    step, draft.owner, draft.source, _ = draft.agenda.pop()
    check = step.test if isinstance(step, tasks.RolledCheck) else step
    who = draft.actor(draft.owner)
    tokens = min(result.clues_spent, who.clues)
    who.clues -= tokens
    for _ in range(result.clues_spent - tokens):
        discard(draft, who, clue_cards(who)[0])
    if isinstance(check, tasks.SkillCheck):
        passed = result.successes >= check.difficulty
        draft.push_counted(check.ok if passed else check.fail, result.successes)


# Positions to start from: each has nothing on its agenda but what the odds are asked about


def _with_agenda(game: Game, agenda: Sequence[Task]) -> Game:
    return evolve(game, agenda=tuple(agenda))


def question_alone(game: Game, seat: int) -> Game:
    """The position with nothing on its agenda but the question, and any combat that it is in."""
    combats = [index for index, it in enumerate(game.agenda) if isinstance(it[0], tasks.Combat)]
    *rest, (step, _, source, number) = game.agenda[combats[-1] if combats else -1 :]
    return _with_agenda(game, (*rest, (step, seat, source, number)))


def new_meeting(game: Game, seat: int, monster: str, evade: bool) -> Game:
    """A position in which the investigator is about to fight or evade a monster, and no more."""
    draft = thaw(_with_agenda(game, ()))
    draft.owner, draft.aside = seat, (Monster(game.content.monsters[monster], IN_ENCOUNTER),)
    meet(draft, draft.actor(seat), action("evade" if evade else "fight", monster), IN_ENCOUNTER)
    return freeze(draft, None, ())


def meeting_under_way(game: Game, seat: int, monster: str) -> Game | None:
    """The position with only the rest of a meeting with this monster to play, if one has begun."""
    own = [(index, task[0]) for index, task in enumerate(game.agenda) if task[1] == seat]
    fighting = any(isinstance(step, tasks.Combat) and step.foe == monster for _, step in own)
    for index, step in reversed(own):
        check = step.test if isinstance(step, tasks.RolledCheck) else step
        evading = isinstance(check, tasks.SkillCheck) and check.ok == tasks.Evaded(monster)
        if evading or (fighting and isinstance(step, tasks.CombatEnds)):
            return _with_agenda(game, game.agenda[index:])
    return None


# Following every roll and draw of a whole step


def with_manual_chance(game: Game) -> Game:
    """The same position under manual chance, so that even what was stacked is asked for."""
    draft = thaw(game)
    for deck in DECKS:
        draft.set_pile(deck, game.decks[deck], seen_in(game, deck))
    draft.chance, draft.rigged = "manual", stacked_and_used(game)
    return freeze(draft, game.decision, game.options)


def with_chance_of(game: Game, origin: Game, is_final: bool) -> Game:
    """A position with the origin's random numbers, so that two ways to it compare as equal."""
    draft = thaw(game)
    draft.dice_stream, draft.cup_stream = origin.dice_stream, origin.cup_stream
    draft.mythos_stream, draft.deck_stream = origin.mythos_stream, origin.deck_stream
    draft.encounter_stream = origin.encounter_stream
    draft.chance = origin.chance if is_final else draft.chance
    return freeze(draft, game.decision, game.options)


def reshuffle(game: Game, seed: int) -> Game:
    """The same visible position, with the decks, cup, gate stack and dice dealt anew.

    What the players saw go under a deck stays there.

    >>> import arkham as ah
    >>> game = ah.new_game(seed=1)
    >>> future = ah.reshuffle(game, seed=2)
    >>> future.investigators == game.investigators, future == game
    (True, False)
    """
    check_game(game)
    draft = thaw(game)
    draft.rigged = stacked_and_used(game)
    chance.deal_again(draft, checked_seed(seed), lambda deck: seen_in(game, deck))
    draft.pending_events += game.pending_events
    if chance_request(game):  # what the seed would answer has changed
        return run(draft)
    return freeze(draft, game.decision, game.options)


_STREAMS = attrgetter("dice_stream", "cup_stream", "encounter_stream")
_HIDDEN = attrgetter(
    "deck_stream", "mythos_stream", "decks", "mythos_deck", "gate_deck", "gate_stack"
)


class PairedDice:
    """Plays on with separate dice for each investigator in each phase, and for the town.

    With one stream of dice, a check more or less would change everyone's later rolls. An instance
    serves one line of play, and the seed gives every outcome, under manual chance too.
    """

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._rules = dict.fromkeys(RULES, self._run_rule)
        self._roller: tuple[object, ...] = ()
        self._waiting: dict[tuple[object, ...], tuple[int, int, int]] = {}

    def take_action(self, game: Game, chosen: Action) -> Game:
        draft = thaw(game)
        draft.chance = "seeded"
        self._hand_dice_to(draft, game.agenda[-1][1])
        return run(draft, chosen, self._rules)

    def _run_rule(self, draft: Draft, who: Actor, step: Step) -> Options:
        self._hand_dice_to(draft, draft.owner)
        return RULES[type(step)](draft, who, step)

    def _hand_dice_to(self, draft: Draft, seat: int) -> None:
        if (roller := (draft.turn, draft.round, draft.phase, seat)) != self._roller:
            self._waiting[self._roller], self._roller = _STREAMS(draft), roller
            streams = self._waiting.get(roller) or chance.dice_streams(self._seed, repr(roller))
            draft.dice_stream, draft.cup_stream, draft.encounter_stream = streams


def met_chance(before: Game, after: Game) -> bool:
    """Whether the step between two positions rolled, drew or shuffled anything, or asks to."""
    is_same = _STREAMS(before) == _STREAMS(after) and _HIDDEN(before) == _HIDDEN(after)
    return not is_same or chance_request(after) is not None
