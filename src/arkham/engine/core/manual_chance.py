"""Chance as a decision: a step that needs an outcome is set aside, and run again once it has it.

A step is pure and cheap, so no rule has to be written in two halves.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from arkham.engine.core.dispatch import ANSWERS, RULES, UNLISTED, answer, question, rule, unlisted
from arkham.engine.core.draft import Actor, Draft, GivenOutcomes, freeze, thaw
from arkham.model.causes import Cause
from arkham.model.components import Card, Component, MonsterKind, Mythos
from arkham.model.events import PendingEvent
from arkham.model.mappings import PileCounts
from arkham.model.state import (
    NOBODY,
    Action,
    ChanceRequest,
    Decision,
    DiceReading,
    DiceRequest,
    DrawRequest,
    Game,
    InvestigatorState,
    Position,
    Probability,
    Rigged,
)
from arkham.model.state.tasks import AwaitChance
from arkham.model.values import less_each

_FACES = ("1", "2", "3", "4", "5", "6")
_PLURALS = {"success": "successes", "failure": "failures", "point": "points"}


class _Roll(NamedTuple):
    """A roll of the menu, with faces that give its result. Only the rules see those faces."""

    action: Action
    stand_ins: tuple[int, ...]


class OutcomeNeeded(Exception):
    """Raised when a step needs a roll or a draw that the players have yet to give."""

    def __init__(self, request: ChanceRequest) -> None:
        self.request = request


def players_give_outcomes(draft: Draft) -> bool:
    """True if the players, or the odds, give the rolls and draws."""
    return draft.chance == "manual" or draft.given is not None


def decide(draft: Draft, request: ChanceRequest) -> str:
    """The outcome of a roll or a draw, as the words of its action. A sure outcome is not asked."""
    if isinstance(request, DiceRequest):
        seeded = " ".join(map(str, request.seeded))
        if len(set(request.reading.worths)) == 1:
            return " ".join(listed_roll(request, request.seeded).args)
    else:
        seeded = request.seeded
        if len(request.weights) == 1:
            return seeded
    if (given := draft.given) and given.remaining:
        # After an edit, an outcome that was given earlier may no longer be possible.
        if outcome_action(request, tuple((outcome := given.remaining.pop(0)).split())):
            given.used.append(outcome)
            given.events_so_far = len(draft.pending_events)
            return outcome
        given.remaining.clear()
    if draft.chance == "manual":
        raise OutcomeNeeded(request)
    return given.draw(request) if given and isinstance(request, DrawRequest) else seeded


def outcome_actions(request: ChanceRequest) -> tuple[Action, ...]:
    """One action for each outcome that the rules can tell apart. Their chances add up to 1."""
    if isinstance(request, DiceRequest):
        return tuple(it.action for it in _rolls(request.dice, request.reading).values())
    total = sum(request.weights.values())
    pieces = sorted(request.weights, key=lambda it: (int(it) if it.isdecimal() else 0, it))
    return tuple(_reveal(piece, request.weights[piece], total) for piece in pieces)


def outcome_action(request: ChanceRequest, words: tuple[str, ...]) -> Action | None:
    """The action for a piece, faces or a result such as `("2", "successes")`, if it is possible."""
    if isinstance(request, DiceRequest):
        if not (faces := faces_meant(request, words)):
            return None
        listed = listed_roll(request, faces)
        return Action("roll", words, listed.detail) if words == _as_words(faces) else listed
    if len(words) != 1 or words[0] not in request.allowed:
        return None
    return _reveal(words[0], request.weights.get(words[0], 0), sum(request.weights.values()))


def faces_meant(request: DiceRequest, words: tuple[str, ...]) -> tuple[int, ...]:
    """The faces that the words name, or some that give their result. It is empty if none can."""
    if len(words) == request.dice and all(word in _FACES for word in words):
        return tuple(map(int, words))
    wanted = [_PLURALS.get(word, word) for word in words]
    for roll in _rolls(request.dice, request.reading).values():
        if [_PLURALS.get(word, word) for word in roll.action.args] == wanted:
            return roll.stand_ins
    return ()


def listed_roll(request: DiceRequest, faces: tuple[int, ...]) -> Action:
    """The roll of the menu that stands for these faces."""
    return _rolls(request.dice, request.reading)[request.reading.result(faces)].action


@lru_cache(maxsize=4096)
def _reveal(piece: str, weight: int, total: int) -> Action:
    return Action("reveal", (piece,), Probability(Fraction(weight, total)))


@lru_cache(maxsize=256)
def _rolls(dice: int, reading: DiceReading) -> dict[tuple[int, int], _Roll]:
    """Each distinct roll of so many dice, keyed by its result, from the lowest."""
    faces = {
        reading.worths.index(worth) + 1: reading.worths.count(worth) for worth in reading.worths
    }
    examples: dict[tuple[int, int], tuple[int, ...]] = {(0, 0): ()}
    ways = {(0, 0): 1}
    for _ in range(dice):
        earlier, examples, earlier_ways, ways = examples, {}, ways, defaultdict(int)
        for result, example in earlier.items():
            for face, alike in faces.items():
                key = reading.result((*example, face))
                examples.setdefault(key, (*example, face))
                ways[key] += earlier_ways[result] * alike
    totals = Counter(total for total, _ in ways)
    return {
        result: _Roll(
            Action(
                "roll",
                _result_words(reading, examples[result], totals[result[0]] > 1),
                Probability(Fraction(ways[result], 6**dice)),
            ),
            tuple(sorted(examples[result], reverse=True)),
        )
        for result in sorted(ways)
    }


def _result_words(
    reading: DiceReading, faces: tuple[int, ...], by_failures: bool
) -> tuple[str, ...]:
    """What the rules read in these faces, as the arguments of `roll`."""
    total, failures = reading.result(faces)
    if reading.unit == "successes":
        return _counted(total, "success") + (_counted(failures, "failure") if by_failures else ())
    if len(faces) > 1:
        return _counted(total, "point")
    lowest, highest = reading.alike(faces[0])
    return _as_words(faces if lowest == highest else (lowest, "to", highest))


def _counted(count: int, unit: str) -> tuple[str, ...]:
    return str(count), unit if count == 1 else _PLURALS[unit]


def _as_words(parts: Iterable[object]) -> tuple[str, ...]:
    return tuple(map(str, parts))


def ask_for_outcome(
    before: Draft, dropped: Draft, action: Action | None, request: ChanceRequest
) -> Game:
    """The position from before a step, which asks for the roll or draw that the step needs."""
    step, seat, source, number = before.agenda.pop()
    if isinstance(step, AwaitChance) and dropped.given:
        waiting = AwaitChance(step.step, step.action, tuple(dropped.given.used), request)
    else:
        waiting = AwaitChance(step, str(action or ""), (), request)
    before.agenda.append((waiting, seat, source, number))
    before.pending_events, before.skipped = dropped.pending_events, dropped.skipped
    who = before.investigators[before.first_player if seat == NOBODY else seat]
    decision = Decision(who.id, "dice" if isinstance(request, DiceRequest) else "reveal")
    return freeze(before, decision, outcome_actions(request))


@rule(AwaitChance)
def ask_again(draft: Draft, who: Actor, waiting: AwaitChance) -> None:
    """Run the waiting step again, so that a loaded or edited game finds out what it needs."""
    told = len(draft.pending_events)
    try:
        _run_again(draft, who, waiting, waiting.outcomes)
    except OutcomeNeeded:
        del draft.pending_events[told:]
        raise


@answer(AwaitChance, "dice")
def take_outcome(draft: Draft, who: Actor, waiting: AwaitChance, chosen: Action) -> None:
    _run_again(draft, who, waiting, (*waiting.outcomes, " ".join(chosen.args)))


def _run_again(draft: Draft, who: Actor, waiting: AwaitChance, outcomes: tuple[str, ...]) -> None:
    first_event, given = len(draft.pending_events), GivenOutcomes(list(outcomes))
    try:
        _run_with(draft, who, waiting, given)
    finally:
        # The events up to the last outcome were told before it was asked for.
        del draft.pending_events[first_event : given.events_so_far]


def _run_with(
    draft: Draft, who: InvestigatorState, waiting: AwaitChance, given: GivenOutcomes
) -> None:
    step, kind, who = waiting.step, type(waiting.step), draft.actor(who.seat)
    draft.step, draft.given = step, given
    options = RULES[kind](draft, who, step) or ()
    if waiting.action:
        others = UNLISTED[kind](draft, who, step) if kind in UNLISTED else ()
        options = [it for it in (*options, *others) if str(it) == waiting.action][:1] or options
    if len(options) == 1:
        ANSWERS[kind](draft, who, step, options[0])
    elif options:
        draft.push(step)
    draft.given = None


@unlisted(AwaitChance)
def any_piece_in_the_pile(
    game: Position, who: InvestigatorState, waiting: AwaitChance
) -> list[Action]:
    request = waiting.request
    pieces = request.allowed if isinstance(request, DrawRequest) else ()
    return [it for piece in pieces if request and (it := outcome_action(request, (piece,)))]


def why_not_drawn(game: Game, request: DrawRequest, piece: Component) -> Cause:
    """Why a piece that the request does not allow cannot be the one drawn: where it is instead."""
    if isinstance(piece, Mythos) and piece in game.mythos_in_play:
        return Cause("in_play", piece)
    is_of_the_pile = {
        "cup": isinstance(piece, MonsterKind),
        "mythos": isinstance(piece, Mythos),
        "gates": piece.id in game.content.gate_markers,
        "investigators": piece.id in game.content.investigators,
    }.get(request.pile, isinstance(piece, Card) and piece.deck == request.pile)
    if not is_of_the_pile:
        return Cause("of_another_pile", piece)
    if piece.id in game.cup or (isinstance(piece, Card) and piece.id in game.decks[piece.deck]):
        return Cause("cannot_be_drawn", piece)
    for who in game.investigators:
        if piece.id in (*(it.id for it in who.cards), *who.monster_trophies, *who.gate_trophies):
            return Cause("in_a_hand", piece, who=who)
    return Cause("none_left", piece)


def chance_request(game: Game) -> ChanceRequest | None:
    """What the players are asked to roll or to draw, if that is the decision."""
    step = game.agenda[-1][0] if game.agenda else None
    return step.request if isinstance(step, AwaitChance) else None


def with_step_so_far(game: Game) -> Position:
    """The position with all that the waiting step has rolled and drawn so far, if one waits."""
    return _step_so_far(game) if chance_request(game) else game


def events_of_waiting_step(game: Game) -> list[PendingEvent]:
    """All that the step which waits for a roll or a draw has told so far, if one waits."""
    return _step_so_far(game).pending_events if chance_request(game) else []


def _step_so_far(game: Game) -> Draft:
    draft = thaw(game)
    waiting, draft.owner, draft.source, draft.number = draft.agenda.pop()
    assert isinstance(waiting, AwaitChance)
    with suppress(OutcomeNeeded):
        _run_with(draft, question(game).who, waiting, GivenOutcomes(list(waiting.outcomes)))
    return draft


def stacked_and_used(game: Game) -> Rigged | None:
    """The stacked dice and pieces that the waiting step has already used, which are not hidden."""
    if not ((before := game.rigged) and (left := with_step_so_far(game).rigged)) or before == left:
        return None
    piles = ((pile, count - left.stacked[pile]) for pile, count in before.stacked.items())
    return Rigged(
        before.dice[: len(before.dice) - len(left.dice)],
        before.cup - left.cup,
        tuple(less_each(before.location_cards, left.location_cards)),
        PileCounts((pile, count) for pile, count in piles if count),
    )


def seeded_answer_with_faces(game: Game) -> Action | None:
    """The answer with the exact faces or card that the seed gives, which the menu may lack.

    In a search that may be a card to pass over, whose `probability` is 0. The question then stays.
    """
    request = chance_request(game)
    if isinstance(request, DiceRequest):
        return outcome_action(request, tuple(map(str, request.seeded)))
    return request and outcome_action(request, (request.top or request.seeded,))


def seeded_answer(game: Game) -> Action | None:
    """The action of the menu that the seed would give, if the decision is a roll or a draw."""
    request = chance_request(game)
    if isinstance(request, DiceRequest):
        return listed_roll(request, request.seeded)
    return request and next(it for it in game.options if it.args == (request.seeded,))
