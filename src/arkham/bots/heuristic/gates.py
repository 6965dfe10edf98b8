"""What it is worth to go through a gate, to close it and to seal it."""

from typing import NamedTuple

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.almanac import almanac
from arkham.bots.heuristic.chances import chance
from arkham.bots.heuristic.outlook import Outlook, remembered
from arkham.bots.heuristic.sums import add_up
from arkham.bots.heuristic.worth import weighs
from arkham.engine.queries import gate_limit, modifier_total, seal_cost
from arkham.model import effects as fx
from arkham.model.state.game import Game
from arkham.model.state.investigator import Investigator
from arkham.model.state.pieces import Gate
from arkham.model.state.tasks import WinGate
from arkham.model.terms import SEALS_TO_WIN

_TRIES = 2  # at closing a gate, that he reckons with


class Fitness(NamedTuple):
    """How ready he is for another world."""

    spare_clues: int
    sanity: int
    stamina: int


class Prospect(NamedTuple):
    """What he can expect from a gate once he has explored it."""

    closing: float
    sealing: float  # more, if he then has the clues

    def with_clues(self, spare: int) -> float:
        return self.closing + self.sealing * (spare >= 0)

    def trip(self, fitness: Fitness) -> float:
        """The worth of being drawn through it."""
        spare, sanity, stamina = fitness
        gain = self.closing + self.sealing * weights.STILL_ENOUGH[max(-2, min(2, spare)) + 2]
        peril = min(1, weights.FRAILTY * (max(1, sanity) ** -2 + max(1, stamina) ** -2))
        return (1 - peril) * gain - peril * weights.LOST - weights.TRIP


def gate_of(game: Game, who: Investigator) -> Gate | None:
    """The gate that he is about to enter, or to come back through, or to close."""
    if not who.area:
        return game.gate_at(who.place)
    ways = [gate for gate in game.gates if gate.world == who.place]
    return next((gate for gate in ways if gate.place == who.entered_by), ways[0] if ways else None)


@remembered
def taken_gates(outlook: Outlook) -> list[str]:
    """The places of the gates that others are seeing to."""
    others = [who for who in outlook.game.investigators if who.seat != outlook.who.seat]
    return [gate.place for who in others if (gate := gate_of(outlook.game, who))]


def has_sealing_card(who: Investigator) -> bool:
    return any(_seals(use.effect) for _, use in who.abilities.get("gate", ()))


def _seals(effect: fx.Effect) -> bool:
    steps = effect.effects if isinstance(effect, fx.InOrder) else (effect,)
    return any(isinstance(step, fx.SealGate) for step in steps)


def can_seal(game: Game, who: Investigator) -> bool:
    return who.clues >= seal_cost(game, who) or has_sealing_card(who)


@remembered
def _urgency(outlook: Outlook) -> float:
    """What it is worth to close any one gate: for the gate limit, and for a closing victory."""
    game, taken = outlook.game, taken_gates(outlook)
    untended = sum(gate.place not in taken for gate in game.gates)
    room = gate_limit(game) - (len(game.gates) + untended) / 2
    urgency = weights.CLOSED_GATE + weights.CROWDING * len(game.investigators) / max(1, room) ** 3
    if outlook.spare_trophies >= 0 and untended <= len(game.investigators) - len(taken):
        traffic = almanac(game.content).traffic
        shut = sorted(game.seals) + [gate.place for gate in game.gates]
        quiet = add_up(traffic.get(place, 0) for place in shut)
        urgency += weights.CLEAN_SWEEP * quiet ** (1 + untended / 2)
    return urgency + weights.LIFELINE * outlook.needs("gate_trophies")


def closing_worth(outlook: Outlook, place: str) -> float:
    traffic = almanac(outlook.game.content).traffic.get(place, 0)
    return _urgency(outlook) - weights.REOPENING * traffic


def _sealing_worth(outlook: Outlook, place: str) -> float:
    """What a seal adds to closing the gate in this place."""
    game = outlook.game
    traffic = almanac(game.content).traffic.get(place, 0)
    last = weights.VICTORY * (len(game.seals) + 1 >= SEALS_TO_WIN)
    return weights.SEAL + (weights.SEAL_TRAFFIC + weights.REOPENING) * traffic + last


@remembered
def _closing_terms(outlook: Outlook) -> tuple[int, int]:
    """The successes that close a gate, and the clues that he would spend on it."""
    game, who, spare = outlook.game, outlook.who, outlook.spare_clues
    needed = max(1, 1 + modifier_total(game, who, "close_difficulty", ("closing",)))
    return needed, min(2, spare if spare >= 0 else who.clues)


def closing_chance(outlook: Outlook, gate: Gate, dice: int) -> float:
    """Of one try with so many dice, before the gate's modifier."""
    needed, clues = _closing_terms(outlook)
    dice = max(0, dice + gate.modifier)
    return chance(dice + clues if dice else 0, needed, outlook.faces)


def prospect(outlook: Outlook, gate: Gate) -> Prospect:
    game, who = outlook.game, outlook.who
    closing, seal = closing_worth(outlook, gate.place), _sealing_worth(outlook, gate.place)
    if has_sealing_card(who):
        return Prospect(closing + seal - weights.SEALING_CARD, 0)
    sheet = who.sheet
    dice = max(max(sheet.fight) + outlook.bonus("fight"), max(sheet.lore) + outlook.bonus("lore"))
    failing = 1 - closing_chance(outlook, gate, dice)
    managing = 1 - failing**_TRIES
    sealing = seal - weights.SEALING_CLUE * seal_cost(game, who)
    return Prospect(managing * closing - failing * weights.WAITING, managing * sealing)


def closing_wins(outlook: Outlook) -> bool:
    return len(outlook.game.gates) == 1 and outlook.spare_trophies >= 0


@weighs(WinGate)
def _win_gate(outlook: Outlook, step: WinGate, result: int) -> float:
    """He can try again next turn, so passing now only saves the wait, unless it wins the game."""
    return weights.VICTORY if closing_wins(outlook) else weights.CLOSING_NOW


@weighs(fx.SealGate)
def _seal_outright(outlook: Outlook, effect: fx.SealGate, result: int) -> float:
    return weights.SEALING_CARD
