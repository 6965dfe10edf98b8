"""How near each investigator is to closing a gate, and to sealing it."""

from math import ceil
from typing import NamedTuple

from arkham.advice.estimate.battle_forecast import best_dice, success_faces
from arkham.bots.heuristic.dice_odds import pass_chance
from arkham.bots.heuristic.values.gate_values import gate_of, has_sealing_card
from arkham.engine import queries
from arkham.model.state import Game, Gate, Investigator, tasks
from arkham.model.terms import JAIL, LOST

TRIP_TURNS = 2  # from being drawn through a gate to trying to close it


class Trip(NamedTuple):
    who: Investigator
    gate: Gate
    turns: int  # until they can try to close it: 0 for this turn
    closing: float  # the chance of one try
    spare_clues: int  # beyond the cost of a seal; negative if some are missing
    has_card: bool  # that seals with no check and no clues

    @property
    def can_seal(self) -> bool:
        return self.has_card or self.spare_clues >= 0

    @property
    def is_under_way(self) -> bool:
        return bool(self.who.area) or self.who.place == self.gate.place


def gate_trips(game: Game) -> list[Trip]:
    """The trips that are under way, and then those of the others who could seal a free gate."""
    trips: list[Trip] = []
    for who in game.investigators:
        if gate := gate_of(game, who):
            trips.append(_trip(game, who, gate, _turns_left(game, who)))
    trips.sort(key=lambda it: it.turns)
    by_gate = {it.gate.place: it for it in reversed(trips)}  # the first to reach each gate
    for who in game.investigators:
        free = [gate for gate in game.gates if gate.place not in by_gate]
        if free and not (who.area or game.gate_at(who.place)) and _could_seal(game, who):
            gate = min(free, key=lambda it: steps_to(game, who, it.place))
            turns = turns_to_reach(game, who, gate.place) + TRIP_TURNS
            by_gate[gate.place] = _trip(game, who, gate, turns)
    return list(by_gate.values())


def _could_seal(game: Game, who: Investigator) -> bool:
    return spare_clues(game, who) >= 0 or has_sealing_card(who)


def spare_clues(game: Game, who: Investigator) -> int:
    cost = queries.seal_cost(game, who)
    is_sealing = place_being_sealed(game) is not None and queries.question(game).who is who
    return queries.spendable_clues(who) - cost - cost * is_sealing


def place_being_sealed(game: Game) -> str | None:
    """Where a gate has just been closed, if the seal is on offer or being paid for."""
    step = game.pending(tasks.OfferSeal) or game.pending(tasks.Seal)
    return step.place if step else None


def _trip(game: Game, who: Investigator, gate: Gate, turns: int) -> Trip:
    spare, has_card = spare_clues(game, who), has_sealing_card(who)
    check = queries.closing_check(game, who, gate, "fight")
    dice = max(best_dice(game, who, "fight"), best_dice(game, who, "lore")) + check.modifier
    closing = 1.0 if has_card else pass_chance(dice, check.difficulty, success_faces(game, who))
    return Trip(who, gate, turns, closing, spare, has_card)


def _turns_left(game: Game, who: Investigator) -> int:
    if who.area:
        return 2 - who.area + _has_had(game, who, "movement") + is_held_up(who)
    return _has_had(game, who, "encounter") + (0 if who.explored else TRIP_TURNS)


def is_held_up(who: Investigator) -> bool:
    return who.delayed or who.loses_turn or who.absent or who.place in (LOST, JAIL)


def _has_had(game: Game, who: Investigator, phase: str) -> bool:
    """Whether their movement or encounter of this turn is over. The mythos phase ends a turn."""
    if game.phase != phase:
        return (game.phase, phase) == ("encounter", "movement")
    acting, first, players = queries.question(game).who, game.first_player, len(game.investigators)
    if (who.seat - first) % players < (acting.seat - first) % players:
        return True
    if phase == "encounter":
        return not game.pending(tasks.OtherWorldEncounters)
    moving = game.pending(tasks.Moving)
    return who is acting and moving is not None and moving.stage == "after"


def steps_to(game: Game, who: Investigator, place: str) -> int:
    """From another world, or from anywhere else off the streets, it is a typical distance."""
    return game.content.distances[who.place].get(place, 4)


def turns_to_reach(game: Game, who: Investigator, place: str) -> int:
    """0 if they can end this turn's movement there."""
    speed = max(1, best_dice(game, who, "speed"))
    steps = steps_to(game, who, place)
    if _has_had(game, who, "movement") or is_held_up(who):
        now = 0
    else:
        now = queries.movement_points(game, who) if game.phase == "movement" else speed
    return ceil(max(0, steps - now) / speed)
