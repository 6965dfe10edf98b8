"""Who is on the way to closing which gate, how soon, and with what means."""

from math import ceil
from typing import NamedTuple

from arkham.bots.heuristic.battle_forecast import check_bonus, success_faces
from arkham.bots.heuristic.dice_odds import pass_chance
from arkham.bots.heuristic.values.gate_values import gate_of, sealing_cards
from arkham.bots.heuristic.weapon_dice import weapon_dice, weapons_of
from arkham.engine import queries
from arkham.model.state import Game, Gate, Investigator
from arkham.model.terms import JAIL, LOST, SKILL_OF, CheckKind

TRIP_TURNS = 2  # the turns from being drawn through a gate to trying to close it


def best_dice(game: Game, who: Investigator, kind: CheckKind) -> int:
    """The dice of a check before its modifier, with the slider on its best stop for that check."""
    shown: int = max(getattr(who.sheet, SKILL_OF[kind]))
    return shown + check_bonus(game, who, kind)


def weapons_dice(game: Game, who: Investigator, defenses: tuple[str, ...] = ()) -> float:
    """The dice that the investigator's best weapons add against a foe with these defenses."""
    weapons = weapons_of(who)
    return weapon_dice(weapons, defenses, best_dice(game, who, "spell")) if weapons else 0


class Trip(NamedTuple):
    """An investigator's way to closing a gate, whether they have set out or only could."""

    who: Investigator
    gate: Gate
    turns: int  # the turns until they can try to close it: 0 for this turn
    closing: float  # the chance that one try closes it
    spare_clues: int  # their clues beyond the cost of a seal; negative if some are missing
    has_card: bool  # whether they hold a card that seals with no check and no clues

    @property
    def can_seal(self) -> bool:
        return self.has_card or self.spare_clues >= 0

    @property
    def is_under_way(self) -> bool:
        return bool(self.who.area) or self.who.place == self.gate.place


def gate_trips(game: Game) -> list[Trip]:
    """At most one trip for each gate: one under way, or else that of someone who could seal it."""
    trips: list[Trip] = []
    for who in game.investigators:
        if gate := gate_of(game, who):
            trips.append(_trip(game, who, gate, _turns_left(game, who)))
    trips.sort(key=lambda trip: trip.turns)
    by_gate = {it.gate.place: it for it in reversed(trips)}  # the first to reach each gate
    for who in game.investigators:
        free = [gate for gate in game.gates if gate.place not in by_gate]
        if free and not (who.area or game.gate_at(who.place)) and _could_seal(game, who):
            gate = min(free, key=lambda free_gate: steps_to(game, who, free_gate.place))
            turns = turns_to_reach(game, who, gate.place) + TRIP_TURNS
            by_gate[gate.place] = _trip(game, who, gate, turns)
    return list(by_gate.values())


def _could_seal(game: Game, who: Investigator) -> bool:
    return spare_clues(game, who) >= 0 or bool(sealing_cards(who))


def spare_clues(game: Game, who: Investigator) -> int:
    """The investigator's clues beyond the cost of a seal, after any seal that they are placing."""
    cost = queries.seal_cost(game, who)
    is_sealing = place_being_sealed(game) is not None and queries.question(game).who is who
    return queries.spendable_clues(who) - cost - cost * is_sealing


def place_being_sealed(game: Game) -> str | None:
    """Where a gate has just been closed, if the seal is on offer or being paid for."""
    step = queries.pending_seal(game)
    return step.place if step else None


def _trip(game: Game, who: Investigator, gate: Gate, turns: int) -> Trip:
    spare, has_card = spare_clues(game, who), bool(sealing_cards(who))
    check = queries.closing_check(game, who, gate, "fight")
    dice = max(best_dice(game, who, "fight"), best_dice(game, who, "lore")) + check.modifier
    closing = 1.0 if has_card else pass_chance(dice, check.difficulty, success_faces(game, who))
    return Trip(who, gate, turns, closing, spare, has_card)


def _turns_left(game: Game, who: Investigator) -> int:
    """The turns until an investigator who is at a gate, or beyond it, can try to close it."""
    if who.area:
        return 2 - who.area + _has_had(game, who, "movement") + is_held_up(who)
    return _has_had(game, who, "encounter") + (0 if who.explored else TRIP_TURNS)


def is_held_up(who: Investigator) -> bool:
    """True if the investigator is delayed, lost, in jail or otherwise unable to move."""
    return who.delayed or who.loses_turn or who.absent or who.place in (LOST, JAIL)


def _has_had(game: Game, who: Investigator, phase: str) -> bool:
    """True if the investigator's "movement" or "encounter" of this turn is over.

    It is False in the mythos phase, which counts as the start of the next turn.
    """
    if game.phase != phase:
        return (game.phase, phase) == ("encounter", "movement")
    acting, first, players = queries.question(game).who, game.first_player, len(game.investigators)
    if (who.seat - first) % players < (acting.seat - first) % players:
        return True
    if phase == "encounter":
        return not queries.are_other_worlds_to_come(game)
    moving = queries.pending_movement(game)
    return who is acting and moving is not None and moving.stage == "after"


def steps_to(game: Game, who: Investigator, place: str) -> int:
    """The steps from the investigator to a place. From off the streets it is a typical distance."""
    return game.content.distances[who.place].get(place, 4)


def turns_to_reach(game: Game, who: Investigator, place: str) -> int:
    """The turns that the investigator needs to reach a place: 0 if they can in this turn."""
    speed = max(1, best_dice(game, who, "speed"))
    steps = steps_to(game, who, place)
    if _has_had(game, who, "movement") or is_held_up(who):
        now = 0
    else:
        now = queries.movement_points(game, who) if game.phase == "movement" else speed
    return ceil(max(0, steps - now) / speed)
