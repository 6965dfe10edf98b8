"""Chance as a decision: a step that needs an outcome is set aside, and run again once it has it.

A step is pure and cheap, so no rule has to be written in two halves.
"""

from contextlib import suppress

from arkham.engine.core.dispatch import ANSWERS, RULES, UNLISTED, answer, rule, unlisted
from arkham.engine.core.draft import Actor, Draft, GivenOutcomes, freeze, thaw
from arkham.engine.core.outcomes import OutcomeNeeded, listed_roll, outcome_action, outcome_actions
from arkham.model.mappings import PileCounts
from arkham.model.state import (
    NOBODY,
    Action,
    ChanceRequest,
    Decision,
    DiceRequest,
    DrawRequest,
    Game,
    InvestigatorState,
    Position,
    Rigged,
)
from arkham.model.state.tasks import AwaitChance
from arkham.model.values import less_each


def ask_for_outcome(
    before: Draft, dropped: Draft, action: Action | None, request: ChanceRequest
) -> Game:
    """The position from `before` the step, with the events so far and the question of chance."""
    step, seat, source, number = before.agenda.pop()
    if isinstance(step, AwaitChance) and dropped.given:
        waiting = AwaitChance(step.step, step.action, tuple(dropped.given.used), request)
    else:
        waiting = AwaitChance(step, str(action or ""), (), request)
    before.agenda.append((waiting, seat, source, number))
    before.pending_events = dropped.pending_events
    who = before.investigators[before.first_player if seat == NOBODY else seat]
    decision = Decision(who.id, "dice" if isinstance(request, DiceRequest) else "reveal")
    return freeze(before, decision, outcome_actions(request))


@rule(AwaitChance)
def ask_again(draft: Draft, who: Actor, waiting: AwaitChance) -> None:
    """In a game that was loaded or edited, the step finds out anew what it needs."""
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
    step, first_event = waiting.step, len(draft.pending_events)
    draft.step, kind, who = step, type(step), draft.actor(who.seat)
    given = draft.given = GivenOutcomes(list(outcomes))
    try:
        options = RULES[kind](draft, who, step) or ()
        if waiting.action:
            others = UNLISTED[kind](draft, who, step) if kind in UNLISTED else ()
            options = [it for it in (*options, *others) if str(it) == waiting.action][:1] or options
        if len(options) == 1:
            ANSWERS[kind](draft, who, step, options[0])
        elif options:
            draft.push(step)
    finally:
        # The events up to the last outcome were told before it was asked for.
        del draft.pending_events[first_event : given.events_so_far]
    draft.given = None


@unlisted(AwaitChance)
def any_piece_in_the_pile(
    game: Position, who: InvestigatorState, waiting: AwaitChance
) -> list[Action]:
    request = waiting.request
    pieces = request.allowed if isinstance(request, DrawRequest) else ()
    return [it for piece in pieces if request and (it := outcome_action(request, (piece,)))]


def chance_request(game: Game) -> ChanceRequest | None:
    """What the players are asked to roll or to draw, if that is the decision."""
    step = game.agenda[-1][0] if game.agenda else None
    return step.request if isinstance(step, AwaitChance) else None


def with_step_so_far(game: Game) -> Position:
    """At a roll or a draw, the position with all that its step has rolled and drawn already."""
    if not chance_request(game):
        return game
    draft = thaw(game)
    waiting, seat, draft.source, draft.number = draft.agenda.pop()
    draft.owner = seat
    with suppress(OutcomeNeeded):
        RULES[AwaitChance](
            draft, draft.actor(draft.first_player if seat == NOBODY else seat), waiting
        )
    return draft


def stacked_and_used(game: Game) -> Rigged | None:
    """The stacked dice and pieces that came before the roll or draw now asked: no longer hidden."""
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
    """The very faces or card that the seed gives, which the menu may lack.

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
