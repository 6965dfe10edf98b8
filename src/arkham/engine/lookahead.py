"""Playing ahead, for the odds and for advice: with the dice left open, or with all dealt anew."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from fractions import Fraction
from functools import cache, lru_cache
from operator import attrgetter
from typing import Any, NamedTuple, TypeAlias, cast

from attrs import evolve

from arkham.engine.cards.hand import discard
from arkham.engine.cards.optional_abilities import use_ability, use_actions
from arkham.engine.cards.standing_abilities import update_abilities
from arkham.engine.cards.unseen import seen_in
from arkham.engine.checks.dice_pool import check_topics, is_passed_unrolled
from arkham.engine.combat.evade_horror_defeat import meet
from arkham.engine.core import chance
from arkham.engine.core.agenda_loop import run
from arkham.engine.core.dispatch import RULES, Options, Rule
from arkham.engine.core.draft import Actor, Draft, GivenOutcomes, freeze, thaw
from arkham.engine.core.manual_chance import (
    OutcomeNeeded,
    chance_request,
    outcome_actions,
    stacked_and_used,
)
from arkham.engine.investigators.costs import clue_cards
from arkham.engine.investigators.fates import fate_at_zero
from arkham.model import effects as fx
from arkham.model.arguments import check_game, checked_seed
from arkham.model.components import SHARED, Card
from arkham.model.effects import Step
from arkham.model.state import (
    NOBODY,
    AbilityUse,
    Action,
    DrawRequest,
    Game,
    HeldCard,
    Investigator,
    Monster,
    Task,
    action,
    tasks,
)
from arkham.model.terms import DECKS, IN_ENCOUNTER, Phase

# A check or a meeting is played ahead by the same rules and loop as a real step, but stops wherever
# dice decide. Effects that draw what is hidden, or that befall the town or only other
# investigators, are passed over.

_CERTAIN = Fraction(1)


class Payment(NamedTuple):
    """The answer to a check that pays for more dice, and leaves the odds to throw them."""

    action: Action  # `spend clue`, or the `use` of a reroll


# The answer to a stop. A number is the successes with which a check ends.
Answer: TypeAlias = Action | Payment | int | None
# A function that runs a step as its rule would, passes it over, or stops. It is given the seat.
Player: TypeAlias = Callable[[int, Draft, Actor, Step], Options]


class Stop(NamedTuple):
    """The point at which playing ahead has stopped. Its game has the events since the last one."""

    game: Game
    check: tasks.SkillCheck | tasks.RolledCheck | None = None  # that awaits its successes
    fate: str = ""  # that takes the investigator out of what is being played
    passed_over: str = ""  # what an encounter has brought that is counted, and not played

    @property
    def is_final(self) -> bool:
        return bool(self.fate) or not self.game.agenda

    def state(self, seat: int) -> Hashable:
        """A key that is equal for two stops from which a meeting goes on in the same way."""
        game = self.game
        return game.agenda, game.investigators[seat], game.decision, self.check is None


class Stopped(Exception):
    """Raised to stop playing ahead. Its arguments are the fields of the `Stop` after `game`."""


def _play_meeting(seat: int, draft: Draft, who: Actor, step: Step) -> Options:
    if isinstance(step, fx.Effect) and not _is_followed(step, is_own=who.seat == seat):
        return None
    if isinstance(step, tasks.RolledCheck) or (
        isinstance(step, tasks.SkillCheck) and not is_passed_unrolled(draft, who, step)
    ):
        raise Stopped(step)
    if who.seat == seat and (fate := fate_in(draft, who, step)):
        raise Stopped(None, "carried_off" if fate == "retires" else fate)
    return RULES[type(step)](draft, who, step)


def next_stops(
    game: Game,
    seat: int,
    answer: Answer,
    player: Player = _play_meeting,
    outcomes: tuple[str, ...] = (),
) -> list[tuple[Stop, Fraction]]:
    """The next stop and its chance, for each way in which a roll or a draw on the way can go."""
    draft = thaw(game)
    draft.chance, draft.rigged, draft.given = "manual", None, GivenOutcomes(list(outcomes))
    if isinstance(answer, Payment | int):
        _answer_check(draft, answer)
    chosen = answer if isinstance(answer, Action) else None
    try:
        stop = Stop(run(draft, chosen, _stopping_rules(player, seat, bool(outcomes))))
    except Stopped as stopped:
        draft.push(draft.step)
        stop = Stop(freeze(draft, None, ()), *stopped.args)
    except OutcomeNeeded as needed:
        return [
            (stop, (it.probability or 0) * share)
            for it in outcome_actions(needed.request)
            for stop, share in next_stops(
                game, seat, answer, player, (*outcomes, " ".join(it.args))
            )
        ]
    return [(stop, _CERTAIN)]


@cache
def _stopping_rules(player: Player, seat: int, has_outcomes: bool) -> dict[type[Step], Rule[Any]]:
    """Rules that hand every step to the player, and stop once the given outcomes are used."""

    def rule(draft: Draft, who: Actor, step: Step) -> Options:
        if has_outcomes and draft.given and not draft.given.remaining:
            raise Stopped
        return player(seat, draft, who, step)

    return defaultdict(lambda: rule)


def _is_followed(effect: fx.Effect, is_own: bool) -> bool:
    if effect.facts.draws_hidden or effect.facts.befalls == "town":
        return False
    # What befalls another investigator matters only if it can come back to this one.
    return is_own or any(
        it.facts.picks_investigators for it in fx.parts(effect) if isinstance(it, fx.Effect)
    )


def fate_in(draft: Draft, who: Actor, step: Step) -> str | None:
    """The fate by which a step is about to take the investigator out of play, if any."""
    if isinstance(step, tasks.CheckCollapse):
        return None if draft.pending(tasks.Price) else fate_at_zero(draft, who)
    if isinstance(step, fx.Retire):
        return "retires"
    return "devoured" if isinstance(step, fx.Devoured) else None


def _answer_check(draft: Draft, answer: Payment | int) -> None:
    step, draft.owner, draft.source, draft.number = draft.agenda[-1]
    who = draft.actor(draft.owner)
    if isinstance(answer, int):
        draft.agenda.pop()
        check = step.test if isinstance(step, tasks.RolledCheck) else cast(tasks.SkillCheck, step)
        outcome = check.ok if answer >= check.difficulty else check.fail
        draft.push_counted(outcome, answer if reads_result(outcome) else 0)
    elif answer.action.verb == "use":
        # The odds throw the dice themselves, so the reroll is paid for and taken off the agenda.
        reroll, top = answer.action.detail_as(AbilityUse).use.effect, len(draft.agenda)
        use_ability(draft, who, answer.action)
        draft.agenda[top:] = [task for task in draft.agenda[top:] if task[0] is not reroll]
    elif who.clues:
        who.clues -= 1
    else:
        discard(draft, who, clue_cards(who)[0])


@lru_cache(maxsize=4096)
def reads_result(step: Step) -> bool:
    """True if what a step does depends on the number that a check or a roll has handed to it."""
    return any(isinstance(it, fx.Result | tasks.OutcomeBySuccesses) for it in fx.parts(step))


def rerolls_in_hand(game: Game, who: Investigator, check: tasks.SkillCheck) -> list[Action]:
    """The investigator's own abilities that could reroll dice of a check."""
    if not ("after_roll" in who.abilities or SHARED in who.abilities):
        return []
    # An ability is offered only if it could change a roll, so the engine is shown a failed die.
    failed = (tasks.RolledCheck(check, (1,)), *game.agenda[-1][1:])
    rolled = _with_agenda(game, (*game.agenda[:-1], failed))
    uses = use_actions(rolled, who, "after_roll", check_topics(check))
    offers = ((it, it.detail_as(AbilityUse)) for it in uses)
    return [it for it, offer in offers if offer.rerolls and offer.owner == who.seat]


# Positions to start from: each has nothing on its agenda but what the odds are asked about


def _with_agenda(game: Game, agenda: Sequence[Task]) -> Game:
    return evolve(game, agenda=tuple(agenda))


def with_hand(game: Game, seat: int, cards: Iterable[Card]) -> Game:
    """The position with these cards in place of all that an investigator holds."""
    draft = thaw(game)
    who = draft.actor(seat)
    who.cards = tuple(map(HeldCard, cards))
    update_abilities(draft, who)
    return freeze(draft, game.decision, game.options)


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


class _RankedDraws(GivenOutcomes):
    """Draws in which each piece has a random rank of its own, and the best that is there comes.

    So a piece more or less in a pile changes a draw only if it is the one drawn.
    """

    def __init__(self, seed: int) -> None:
        super().__init__([])
        self._seed, self._drawn = seed, Counter[tuple[object, ...]]()
        self.when: tuple[int, int, Phase, int] = (0, 0, Phase.SETUP, NOBODY)  # and by which seat

    def draw(self, request: DrawRequest) -> str:
        if request.top:  # a search goes through the pile in its order
            return request.top
        # Possessions and monsters go by when they come. Other cards go by how many came before.
        is_timed = request.pile == "cup" or self.when[2] == Phase.SETUP
        kind = (request.pile, request.entry, request.is_bottom_card, *self.when * is_timed)
        self._drawn[kind] += 1
        return chance.best_ranked(self._seed, repr((kind, self._drawn[kind])), request.weights)


class SharedLuck(PairedDice):
    """Plays one game so that another with the same seed, though it differs, meets the same luck."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self._draws = _RankedDraws(seed)

    def run(self, draft: Draft) -> Game:
        """Run the agenda of a new game to its first decision."""
        return run(draft, None, self._rules)

    def _hand_dice_to(self, draft: Draft, seat: int) -> None:
        super()._hand_dice_to(draft, seat)
        draft.given, self._draws.when = self._draws, (draft.turn, draft.round, draft.phase, seat)


def met_chance(before: Game, after: Game) -> bool:
    """Whether the step between two positions rolled, drew or shuffled anything, or asks to."""
    is_same = _STREAMS(before) == _STREAMS(after) and _HIDDEN(before) == _HIDDEN(after)
    return not is_same or chance_request(after) is not None
