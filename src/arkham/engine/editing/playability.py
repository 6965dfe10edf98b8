"""What a position needs, beyond its invariants, for the engine to play it on to an end.

A check here must never refuse a position that play can reach, with any content.
"""

from collections.abc import Iterable
from typing import Final

from arkham.engine.invariants import Violations
from arkham.engine.phases.setup import house_rule_faults
from arkham.engine.phases.turn import AFTER_PHASE
from arkham.languages import say
from arkham.model.effects import Step
from arkham.model.state import NOBODY, Game, tasks
from arkham.model.terms import MAX_INVESTIGATORS, PILES, Phase

MAX_COUNT: Final = 1_000_000  # far above any real game
MAX_BONUS_DICE: Final = 1_000


def seating_faults(game: Game) -> Violations:
    """What must be right before the engine can so much as copy the position."""
    team = len(game.investigators)
    yield from _all_within("investigators", [team], 1, MAX_INVESTIGATORS)
    yield from _all_within("first_player", [game.first_player], 0, team - 1)
    for seat, who in enumerate(game.investigators):
        if who.seat != seat:
            yield f"investigators[{seat}].seat", f"{who.seat} is not its place in the list"


def playability_faults(game: Game) -> Violations:
    yield from (("rules", fault) for fault in house_rule_faults(game))
    yield from _numbers(game)
    yield from _mythos(game)
    yield from _ending(game)
    for index, (step, seat, _, _) in enumerate(game.agenda):
        for fault in _task(game, step, seat):
            yield f"agenda[{index}]", fault


def _all_within(field: str, values: Iterable[int], least: int, most: int) -> Violations:
    for value in values:
        if not least <= value <= most:
            yield (
                field,
                say("{value} is not from {least} to {most}", value=value, least=least, most=most),
            )


def _numbers(game: Game) -> Violations:
    for field in ("turn", "rumor_counter"):
        yield from _all_within(field, [getattr(game, field)], 0, MAX_COUNT)
    yield from _all_within("penalty", [game.penalty], -MAX_COUNT, MAX_COUNT)
    yield from _all_within("clues", game.clues.values(), 1, MAX_COUNT)
    for pile in PILES:
        if pile in game.seen:
            yield from _all_within("seen", [game.seen[pile]], 1, len(game.pile(pile)))
    if game.rigged:
        yield from _all_within("rigged.stacked", game.rigged.stacked.values(), 1, MAX_COUNT)
        yield from _all_within("rigged.dice", game.rigged.dice, 1, 6)
        yield from _all_within("rigged.cup", [game.rigged.cup], 0, len(game.cup))
    last_seat = len(game.investigators) - 1
    for who in game.investigators:
        path = f"investigators[{who.seat}]"
        yield from _all_within(f"{path}.money", [who.money], 0, MAX_COUNT)
        yield from _all_within(f"{path}.clues", [who.clues], 0, MAX_COUNT)
        yield from _all_within(f"{path}.lowered", who.lowered, 0, MAX_COUNT)
        yield from _all_within(f"{path}.points_spent", [who.points_spent], -MAX_COUNT, MAX_COUNT)
        yield from _all_within(f"{path}.trades", [seat for seat, _ in who.trades], 0, last_seat)
        boost = sum(abs(dice) for _, dice in who.boosts)
        yield from _all_within(f"{path}.boosts", [boost], 0, MAX_BONUS_DICE)


def _mythos(game: Game) -> Violations:
    for card, _ in game.headlines:
        if card.kind != "headline":
            yield "headlines", f"{card.id} is no headline"
    for name in game.boxed:  # with all of them gone, no gate would ever open
        if (boxed := game.content.mythos.get(name)) and boxed.kind != "rumor":
            yield "boxed", f"{name} is no rumor, and so never leaves the game"


def _ending(game: Game) -> Violations:
    if outcome := game.outcome:
        if game.agenda:
            yield "outcome", "the game is over, but its agenda is not empty"
        if outcome.won == (outcome.reason in ("devoured", "world_ended")):
            yield "outcome.won", f'it contradicts the reason "{outcome.reason}"'
        if outcome.won == (outcome.score is None):
            yield "outcome.score", "there is a score exactly when the game is won"
    elif not game.agenda:
        yield "agenda", "it is empty, but the game has no outcome"
    elif game.agenda[0][0] not in (AFTER_PHASE[game.phase], _opening(game.phase)):
        yield "phase", f'the agenda is not that of the phase "{game.phase}"'


def _opening(phase: Phase) -> Step:
    """The bottom of the agenda while a `Scenario` still settles what comes before its phase."""
    return tasks.BeginBattle() if phase == Phase.FINAL_BATTLE else tasks.BeginPhase(phase)


def _task(game: Game, step: Step, seat: int) -> Iterable[str]:
    seats = [] if seat == NOBODY else [seat]
    if isinstance(step, tasks.Trading):
        seats.append(step.partner)
    elif isinstance(step, tasks.Shopping):
        seats += step.waiting
    for it in seats:
        if not 0 <= it < len(game.investigators):
            yield f"there is no seat {it} among {len(game.investigators)} investigators"
            return
    who = game.investigators[seat]
    if isinstance(step, tasks.OfferSeal | tasks.Seal) and game.gate_at(step.place):
        yield f"{step.place} is about to be sealed, but has an open gate"
    if isinstance(step, tasks.MythosStep) and step.card not in game.mythos_deck:
        yield f"{step.card} is still being resolved, and so must lie in the mythos deck"
    if isinstance(step, tasks.Arrive) and step.place in game.closed and not who.halted:
        yield f"{who.id} is on the way to {step.place}, which is closed"
