"""What it is worth to go through a gate, to close it and to seal it."""

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.almanac import almanac
from arkham.bots.heuristic.chances import chance
from arkham.bots.heuristic.outlook import Outlook, remembered
from arkham.bots.heuristic.worth import weighs
from arkham.engine.gates import seal_cost
from arkham.engine.powers import total
from arkham.engine.tracks import gate_limit
from arkham.model import effects as fx
from arkham.model.game import Game
from arkham.model.investigator import Investigator
from arkham.model.pieces import Gate
from arkham.model.tasks import WinGate
from arkham.model.terms import SEALS_TO_WIN

_TRIES = 2  # at closing a gate, that he reckons with
# The chance of coming back with the clues for a seal, from two short of them to two over.
_STILL_ENOUGH = (0.0, 0.12, 0.75, 0.9, 0.97)


def gate_of(game: Game, who: Investigator) -> Gate | None:
    """The gate that he is about to enter, or to come back through, or to close."""
    if not who.area:
        return game.gate_at(who.place)
    ways = [gate for gate in game.gates if gate.world == who.place]
    return next((gate for gate in ways if gate.place == who.entered_by), ways[0] if ways else None)


@remembered
def taken_gates(outlook: Outlook) -> dict[str, Investigator]:
    """Who else is seeing to which gate."""
    others = [who for who in outlook.game.investigators if who.seat != outlook.who.seat]
    return {gate.place: who for who in others if (gate := gate_of(outlook.game, who))}


def has_sealing_card(who: Investigator) -> bool:
    return any(_seals(use.effect) for _, use in who.powers.get("gate", ()))


def _seals(effect: fx.Effect) -> bool:
    steps = effect.effects if isinstance(effect, fx.InOrder) else (effect,)
    return any(isinstance(step, fx.SealGate) for step in steps)


def can_seal(game: Game, who: Investigator) -> bool:
    return who.clues >= seal_cost(game, who) or has_sealing_card(who)


@remembered
def urgency(outlook: Outlook) -> float:
    """What it is worth to close any one gate: for the gate limit, and for a closing victory."""
    game = outlook.game
    untended = len(game.gates) - len(taken_gates(outlook))
    room = gate_limit(game) - (len(game.gates) + untended) / 2
    pressing = weights.CROWDING / max(1, room) ** 2
    trophies = sum(len(who.gate_trophies) for who in game.investigators) + len(game.gates)
    needed = len(game.investigators) + (game.rules.gate_victory == "more_than_players")
    free = len(game.investigators) - len(taken_gates(outlook))
    if trophies >= needed and untended <= free:
        traffic = almanac(game.content).traffic
        shut = sorted(game.seals) + [gate.place for gate in game.gates]
        quiet = sum(traffic.get(place, 0) for place in shut)
        pressing += weights.CLEAN_SWEEP * quiet ** (1 + untended)
    return weights.GATE_TROPHY + weights.LIFELINE * outlook.needs("gate_trophies") + pressing


def sealing_worth(outlook: Outlook, place: str) -> float:
    """What a seal adds to closing the gate in this place."""
    game = outlook.game
    traffic = almanac(game.content).traffic.get(place, 0)
    last = weights.VICTORY * (len(game.seals) + 1 >= SEALS_TO_WIN)
    return weights.SEAL + (weights.SEAL_TRAFFIC + weights.REOPENING) * traffic + last


def closing_worth(outlook: Outlook, place: str) -> float:
    traffic = almanac(outlook.game.content).traffic.get(place, 0)
    return urgency(outlook) - weights.REOPENING * traffic


def closing_chance(outlook: Outlook, gate: Gate, fight: int, lore: int) -> float:
    """Of one try with his sliders at these values, and the clues that he can spare."""
    dice = max(fight + outlook.bonus("fight"), lore + outlook.bonus("lore")) + gate.modifier
    spare = outlook.spare_clues()
    helped = max(0, dice) + min(2, spare if spare >= 0 else outlook.who.clues) * (dice > 0)
    return chance(helped, _difficulty(outlook), outlook.faces())


@remembered
def _difficulty(outlook: Outlook) -> int:
    return max(1, 1 + total(outlook.game, outlook.who, "close_difficulty", ("closing",)))


def finishing_worth(outlook: Outlook, gate: Gate, sealing: float) -> float:
    """What he can expect from a gate once he has explored it, if `sealing` is that likely."""
    game, who = outlook.game, outlook.who
    closing, seal = closing_worth(outlook, gate.place), sealing_worth(outlook, gate.place)
    if has_sealing_card(who):
        return closing + seal - weights.SEALING_CARD
    failing = 1 - closing_chance(outlook, gate, max(who.sheet.fight), max(who.sheet.lore))
    gain = closing + sealing * (seal - weights.SEALING_CLUE * seal_cost(game, who))
    return (1 - failing**_TRIES) * gain - failing * weights.TURN


def trip_worth(outlook: Outlook, gate: Gate) -> float:
    """What it is worth to be drawn through a gate now."""
    who = outlook.who
    sealing = _STILL_ENOUGH[max(-2, min(2, outlook.spare_clues())) + 2]
    frailty = sum(weights.FRAILTY / max(1, points) ** 2 for points in (who.sanity, who.stamina))
    gain = finishing_worth(outlook, gate, sealing)
    if rival := taken_gates(outlook).get(gate.place):
        return -weights.TRIP - weights.LOST * (rival is not None)
    surviving = max(0, 1 - frailty / weights.FRAILTY)
    return surviving * gain - weights.TRIP - frailty


@weighs(WinGate)
def _win_gate(outlook: Outlook, step: WinGate, result: int) -> float:
    """He can try again next turn, so passing now only saves the wait."""
    game = outlook.game
    sealing = outlook.spare_clues() >= 0
    last = len(game.gates) == 1 or (sealing and len(game.seals) + 1 >= SEALS_TO_WIN)
    if len(game.gates) == 1 and urgency(outlook) > weights.CLEAN_SWEEP / 4:
        held = sum(len(who.gate_trophies) for who in game.investigators) + 1
        if held >= len(game.investigators) + (game.rules.gate_victory == "more_than_players"):
            return weights.VICTORY
    return weights.CLOSING_NOW + last


@weighs(fx.SealGate)
def _seal_outright(outlook: Outlook, effect: fx.SealGate, result: int) -> float:
    return weights.SEALING_CARD
