"""The value of going through a gate, of closing it and of sealing it."""

from functools import lru_cache
from typing import NamedTuple

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.battle_forecast import seals_needed
from arkham.bots.heuristic.dice_odds import add_up, pass_chance
from arkham.bots.heuristic.evaluation import Evaluation, cached
from arkham.bots.heuristic.values.effect_values import value_of, value_rule
from arkham.bots.heuristic.values.monster_values import meetings_value
from arkham.engine.queries import gate_limit, modifier_total, seal_cost
from arkham.model import effects as fx
from arkham.model.state import Game, Gate, Investigator
from arkham.model.state.tasks import WinGate

_CLOSING_TRIES = 2  # the tries at closing a gate that the bot allows for
_NEARLY_FAILED = 2  # the tokens that a rumor's counter lacks, when it is about to fail


class Readiness(NamedTuple):
    """The spare clues and the health that an investigator would take into another world."""

    spare_clues: int
    sanity: int
    stamina: int


class GateValue(NamedTuple):
    """What an investigator can expect from a gate after exploring it."""

    closing: float
    sealing: float  # what sealing adds to closing, for one who has the clues
    encounters: float  # how much better than usual those in its world are

    def explored(self, spare_clues: int) -> float:
        """The value of standing at the explored gate with these clues beyond a seal's cost."""
        return self.closing + self.sealing * (spare_clues >= 0)

    def trip(self, readiness: Readiness) -> float:
        """The value of being drawn through the gate."""
        keeping_clues, risk = _trip_chances(readiness)
        gain = self.closing + self.sealing * keeping_clues
        return (1 - risk) * gain - risk * weights.FAILED_TRIP - weights.TRIP + self.encounters


@lru_cache(maxsize=1024)
def _trip_chances(readiness: Readiness) -> tuple[float, float]:
    """The chance of coming back with the clues for a seal, and the chance of not coming back."""
    spare, sanity, stamina = readiness
    risk = min(1, weights.TRIP_RISK * (max(1, sanity) ** -2 + max(1, stamina) ** -2))
    return weights.CLUES_LAST_THE_TRIP[max(-2, min(2, spare))], risk


def gate_of(game: Game, who: Investigator) -> Gate | None:
    """The gate that the investigator is about to enter, to come back through, or to close."""
    if not who.area:
        return game.gate_at(who.place)
    ways = [gate for gate in game.gates if gate.world == who.place]
    return next((gate for gate in ways if gate.place == who.entered_by), ways[0] if ways else None)


@cached
def taken_gates(evaluation: Evaluation) -> list[str]:
    """The places of the gates that other investigators are dealing with."""
    return [gate.place for who in evaluation.others if (gate := gate_of(evaluation.game, who))]


def sealing_cards(who: Investigator) -> list[str]:
    """The ids of the investigator's cards that seal a gate for certain, with no check or roll."""
    uses = who.abilities.get("gate", ())
    return [card for card, use in uses if fx.SealGate() in use.effect.sure_parts()]


def has_means_to_seal(game: Game, who: Investigator) -> bool:
    return who.clues >= seal_cost(game, who) or bool(sealing_cards(who))


def _awakening_matters(evaluation: Evaluation) -> float:
    """How much it matters to keep the Ancient One asleep: 1, or less if the team can beat it."""
    return 1 - weights.GIVING_UP_SEALS * evaluation.battle.safety


@cached
def _one_gate_fewer(evaluation: Evaluation) -> float:
    """The value of closing any one gate: for the gate limit, surges and a closing victory."""
    game, taken = evaluation.game, taken_gates(evaluation)
    players, free = len(game.investigators), sum(gate.place not in taken for gate in game.gates)
    room = gate_limit(game) - (len(game.gates) + free) / 2
    value = (
        weights.CLOSED_GATE
        + weights.GATE_LIMIT_NEAR * _awakening_matters(evaluation) / max(1, room) ** 3
    )
    if len(game.gates) > players:  # each gate then adds a monster to every surge
        value += weights.SURGING_GATE + weights.SURGING_GATE_PER_TERROR * game.terror
    if evaluation.spare_trophies >= 0 and free <= players - len(taken):
        blocked = sorted(game.seals) + [gate.place for gate in game.gates]
        no_new_gate = add_up(evaluation.facts.gate_frequency.get(place, 0) for place in blocked)
        value += weights.CLOSING_VICTORY * no_new_gate ** (1 + free / 2)
    return value + evaluation.survival_value("gate_trophies")


def closing_value(evaluation: Evaluation, place: str) -> float:
    """The value of closing the gate in this place without sealing it."""
    frequency = evaluation.facts.gate_frequency.get(place, 0)
    game, gate = evaluation.game, evaluation.game.gate_at(place)
    banished = sum(it.kind.symbol == gate.symbol for it in game.monsters) if gate else 0
    value = _one_gate_fewer(evaluation) + banished * weights.BANISHED_MONSTER
    return value - weights.REOPENING * frequency


def _seal_value(evaluation: Evaluation, place: str) -> float:
    """The value of having a seal in this place. It is lower where a mythos card may burst it."""
    facts, team = evaluation.facts, min(len(evaluation.game.investigators), weights.FULL_TEAM)
    frequency = facts.gate_frequency.get(place, 0)
    seal = weights.SEAL + weights.SEAL_PER_INVESTIGATOR * team
    seal += weights.SEAL_BY_FREQUENCY * frequency
    seal *= max(0, 1 - facts.burst_frequency.get(place, 0) * weights.BURST_TURNS)
    seal *= min(1, weights.HOPELESS_SEAL + weights.HOPE_OF_SEALS * (1 - evaluation.battle.chance))
    return _awakening_matters(evaluation) * seal + weights.REOPENING * frequency


def sealing_value(evaluation: Evaluation, place: str) -> float:
    """What a seal adds to closing the gate in this place."""
    wins = seals_needed(evaluation.game) == 1
    return _seal_value(evaluation, place) + weights.VICTORY * wins


@value_rule(fx.SealGate)
def _seal_gate(evaluation: Evaluation, effect: fx.SealGate, result: int) -> float:
    """A seal for nothing saves its clues."""
    return weights.SAVED_SEAL_CLUE * seal_cost(evaluation.game, evaluation.who)


@value_rule(fx.RemoveSeals)
def _remove_seals(evaluation: Evaluation, effect: fx.RemoveSeals, result: int) -> float:
    if effect.place:
        return -_seal_value(evaluation, effect.place)
    standing = add_up(_seal_value(evaluation, place) for place in sorted(evaluation.game.seals))
    return -standing - weights.SEALS_UNDER_WAY * _seal_value(evaluation, "")


@cached
def _closing_terms(evaluation: Evaluation) -> tuple[int, int]:
    """The successes that close a gate, and the clues that the investigator would spend on it."""
    game, who, spare = evaluation.game, evaluation.who, evaluation.spare_clues
    needed = max(1, 1 + modifier_total(game, who, "close_difficulty", ("closing",)))
    return needed, min(2, spare if spare >= 0 else who.clues)


def closing_chance(evaluation: Evaluation, gate: Gate, dice: int) -> float:
    """The chance of closing a gate in one try. `dice` does not include the gate's modifier."""
    needed, clues = _closing_terms(evaluation)
    dice = max(0, dice + gate.modifier)
    if evaluation.game.rules.clues == "reroll" and dice < needed:
        return 0
    return pass_chance(dice + clues, needed, evaluation.faces)


def _best_closing_dice(evaluation: Evaluation) -> int:
    """The investigator's dice in the better of fight and lore, with its slider at the top."""
    sheet = evaluation.who.sheet
    fight, lore = max(sheet.fight), max(sheet.lore)
    return max(fight + evaluation.bonus("fight"), lore + evaluation.bonus("lore"))


def sealing_price(evaluation: Evaluation) -> float:
    """What the clues for a seal would be worth if they were kept."""
    clue = max(weights.SEALING_CLUE, evaluation.survival_value("clues"))
    return clue * seal_cost(evaluation.game, evaluation.who)


@cached
def _world_values(typical: Evaluation) -> dict[str, float]:
    """How much better a trip's encounters are in each other world than in the average one."""
    content, means = typical.game.content, {}
    for world in content.gate_markers:
        colors = content.places[world].colors
        cards = [it.number for it in content.gate_cards.values() if it.color in colors]
        values = [value_of(typical, content.encounter(world, card)) for card in cards]
        means[world] = add_up(values) / max(1, len(values))
    usual = add_up(means.values()) / len(means)
    return {world: weights.WORLD_ENCOUNTERS * (mean - usual) for world, mean in means.items()}


def gate_value(evaluation: Evaluation, gate: Gate) -> GateValue:
    """What the investigator can expect from closing and sealing a gate, once it is explored."""
    who = evaluation.who
    closing, seal = closing_value(evaluation, gate.place), sealing_value(evaluation, gate.place)
    encounters = _world_values(evaluation.typical)[gate.world]
    if sealing_cards(who):
        return GateValue(closing + seal - weights.SEALING_CARD_USED, 0, encounters)
    failing = 1 - closing_chance(evaluation, gate, _best_closing_dice(evaluation))
    in_time = 1 - failing**_CLOSING_TRIES
    sealing = max(0, seal - sealing_price(evaluation))
    return GateValue(
        in_time * closing - failing * weights.FAILED_CLOSING, in_time * sealing, encounters
    )


def must_wait_to_seal(evaluation: Evaluation) -> bool:
    """True if the investigator has the means for a seal, but a mythos card forbids it for now.

    It is also true while a rumor is about to remove every seal, unless the game can be won first.
    """
    game, who = evaluation.game, evaluation.who
    if not has_means_to_seal(game, who) or closing_wins(evaluation):
        return False
    if _seals_are_doomed(evaluation) and seals_needed(game) > 1 + len(taken_gates(evaluation)):
        return True
    forbidding = [source for source, _ in who.abilities.get("no_sealing", ())]
    return any(card.id in forbidding for card in game.mythos_in_play)


def _seals_are_doomed(evaluation: Evaluation) -> bool:
    """True if the rumor's counter has nearly reached the number at which it removes every seal."""
    game = evaluation.game
    rumor = game.rumor and game.rumor.rumor
    if (
        not rumor
        or rumor.failed != fx.RemoveSeals()
        or not isinstance(rumor.fails_when, fx.Reached)
    ):
        return False
    return evaluation.expected(rumor.fails_when.level) - game.rumor_counter <= _NEARLY_FAILED


def closing_wins(evaluation: Evaluation) -> bool:
    """True if only one gate is open, and closing it wins the game."""
    return len(evaluation.game.gates) == 1 and evaluation.spare_trophies >= 0


@value_rule(WinGate)
def _win_gate(evaluation: Evaluation, step: WinGate, result: int) -> float:
    """Unless it wins the game, passing now saves the turns that further tries would take."""
    game, who = evaluation.game, evaluation.who
    if closing_wins(evaluation) or not (gate := game.gate_at(who.place)):
        return weights.VICTORY
    needed, _ = _closing_terms(evaluation)
    chance = pass_chance(_best_closing_dice(evaluation) + gate.modifier, needed, evaluation.faces)
    monsters = [it.id for it in game.monsters if it.place == who.place]
    turn = weights.WAIT_AT_GATE - min(0, meetings_value(evaluation, monsters, who.stops))
    return turn / max(chance, weights.LEAST_CLOSING_CHANCE)
