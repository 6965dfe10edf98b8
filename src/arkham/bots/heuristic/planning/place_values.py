"""The value of spending this turn in each place in town."""

from math import inf
from typing import NamedTuple

from attrs import evolve

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.dice_odds import add_up
from arkham.bots.heuristic.evaluation import Evaluation, cached
from arkham.bots.heuristic.values.effect_values import use_value, value_of
from arkham.bots.heuristic.values.gate_values import GateValue, Readiness, gate_value, taken_gates
from arkham.bots.heuristic.values.rumor_values import rumor_setback
from arkham.bots.heuristic.values.shop_values import shopping_value
from arkham.engine.queries import can_pay, condition_holds, modifier_total, total_toughness
from arkham.model.components import Card, Use
from arkham.model.effects import At, Effect, Gain, parts

Clues = tuple[tuple[str, int], ...]  # the clues on the board, by place


class Rival(NamedTuple):
    """Another investigator in town, who may want the same clues or the same gate."""

    place: str
    speed: int
    clues: int
    can_seal: bool


class PlaceValues:
    """The value of a turn in each place, and how ready for a trip it leaves the investigator."""

    def __init__(self, evaluation: Evaluation, clues: Clues, rivals: tuple[Rival, ...]) -> None:
        who, self._evaluation = evaluation.who, evaluation
        self.gates = _free_gates(evaluation)
        self.readiness = Readiness(evaluation.spare_clues, who.sanity, who.stamina)
        # The readiness after a turn in a place, for the places that change it.
        self.readiness_after: dict[str, Readiness] = {}
        self.contested: list[str] = []  # the places of clues and gates that a rival can reach
        self.values = encounter_values(evaluation).copy()
        for place, (gain, effect) in _location_abilities(evaluation).items():
            self.values[place] = gain
            if isinstance(effect, Gain):
                self._improve_readiness(place, effect)
        self._add_clues(clues, [rival for rival in rivals if not rival.can_seal])
        self._add_gates([rival for rival in rivals if rival.can_seal])
        for place, gain in _street_abilities(evaluation) + _triggers(evaluation):
            self.values[place] += gain
        self._add_next_gate()

    def _add_next_gate(self) -> None:
        """Add the risk that the next gate opens on the investigator, or the gain of warding it."""
        game, who = self._evaluation.game, self._evaluation.who
        wards = "wards_place" in who.abilities
        blocked = {*game.seals, *[gate.place for gate in game.gates]}
        for place, frequency in self._evaluation.facts.gate_frequency.items():
            if frequency and place not in blocked:
                is_ready = self.readiness_after.get(place, self.readiness).spare_clues >= 0
                swallowed = weights.SWALLOWED_READY if is_ready else -weights.SWALLOWED
                self.values[place] += frequency * (weights.GATE_PREVENTED if wards else swallowed)

    def _add_clues(self, piles: Clues, gatherers: list[Rival]) -> None:
        """Add the clues on the board. They count less if a rival nearer to a seal wants them."""
        evaluation = self._evaluation
        mine = evaluation.who.clues if evaluation.spare_clues < 0 else -1
        for place, clues in piles:
            if place in self.values:
                gain = weights.CLUES_CAN_WAIT * evaluation.clues_value(clues)
                needier = any(rival.clues > mine for rival in self._note_rivals(place, gatherers))
                self.values[place] += gain * weights.NEEDIER_DISCOUNT if needier else gain
                spare, sanity, stamina = self.readiness_after.get(place, self.readiness)
                self.readiness_after[place] = Readiness(spare + clues, sanity, stamina)

    def _add_gates(self, sealers: list[Rival]) -> None:
        """Give each gate's place the value of a trip, or a prohibitive cost if it is taken."""
        for gate in self._evaluation.game.gates:
            free = self.gates.get(gate.place)
            self.values[gate.place] = free.trip(self.readiness) if free else -weights.VICTORY
            self._note_rivals(gate.place, sealers)

    def _note_rivals(self, place: str, others: list[Rival]) -> list[Rival]:
        """The rivals within one move of a place. If there are any, it is marked as contested."""
        distances = self._evaluation.facts.distances[place]
        if rivals := [other for other in others if distances[other.place] <= other.speed]:
            self.contested.append(place)
        return rivals

    def _improve_readiness(self, place: str, gain: Gain) -> None:
        who = self._evaluation.who
        expected = self._evaluation.expected
        self.readiness_after[place] = Readiness(
            self.readiness.spare_clues + expected(gain.clues),
            min(who.max_sanity, who.sanity + expected(gain.sanity, who.max_sanity)),
            min(who.max_stamina, who.stamina + expected(gain.stamina, who.max_stamina)),
        )


@cached
def _free_gates(evaluation: Evaluation) -> dict[str, GateValue]:
    """The value of each gate that no other investigator is dealing with, by place."""
    taken = taken_gates(evaluation)
    free = [gate for gate in evaluation.game.gates if gate.place not in taken]
    return {gate.place: gate_value(evaluation, gate) for gate in free}


def _usable(evaluation: Evaluation) -> list[tuple[str, Use]]:
    """The locations' abilities that the investigator could use now, each with its place."""
    game, who = evaluation.game, evaluation.who
    toughness, gates = total_toughness(game, who.monster_trophies), len(who.gate_trophies)
    offered = evaluation.facts.location_abilities + [  # a herald or a card can add its own
        (place, use)
        for _, use in who.abilities.get("location", ())
        if isinstance(use.when, At)
        for place in evaluation.facts.places_in(use.when.place)
    ]
    return [
        (place, use)
        for place, use in offered
        if use.cost.toughness <= toughness and use.cost.gate_trophies <= gates
        if place not in game.closed
        if can_pay(game, who, use.cost)
        if isinstance(use.when, At) or condition_holds(game, who, use.when)
    ]


def _loan_value(evaluation: Evaluation, loan: Card) -> float:
    """The money left of a loan after its interest, and what that will buy, less the risk."""
    game, who = evaluation.game, evaluation.who
    lent = evaluation.expected(loan.on_gain.money) if isinstance(loan.on_gain, Gain) else 0
    interest = round(weights.INTEREST * evaluation.turns_left)
    risk = weights.DEFAULT_RISK * interest * (1 + sum(held.card.item for held in who.cards))
    value = evaluation.money_value(lent - interest) - risk
    if not who.money < weights.SHOPPING_MONEY <= who.money + lent - interest:
        return value
    shops = [buy for place, buy in evaluation.facts.shops if place not in game.closed]
    before, after = (
        max([shopping_value(evaluation, buy, money) for buy in shops], default=0)
        for money in (who.money, who.money + lent - interest)
    )
    return value + weights.LATER_SPENDING * (after - before)


def location_use_value(evaluation: Evaluation, use: Use) -> float:
    """What using a location's ability gains, now and for the turns to come."""
    if loan := evaluation.facts.loans.get(use):
        may_borrow = loan.id not in (*evaluation.held_ids, *evaluation.who.barred)
        return _loan_value(evaluation, loan) if may_borrow else -inf
    return use_value(evaluation, use) - rumor_setback(evaluation, use)


@cached
def _location_abilities(evaluation: Evaluation) -> dict[str, tuple[float, Effect]]:
    """The value and the effect of a location's best ability, where that beats an encounter."""
    encounters = encounter_values(evaluation)
    chosen: dict[str, tuple[float, Effect]] = {}
    for place, use in _usable(evaluation):
        gain = location_use_value(evaluation, use)
        if gain > (chosen[place][0] if place in chosen else encounters[place]):
            chosen[place] = gain, use.effect
    return chosen


@cached
def _street_abilities(evaluation: Evaluation) -> list[tuple[str, float]]:
    """The gain in each street where a rumor or another card lets the investigator do something."""
    game, who, gains = evaluation.game, evaluation.who, []
    for _, use in who.abilities.get("street", ()):
        if can_pay(game, who, use.cost) and (gain := use_value(evaluation, use)) > 0:
            regions = [part.place for part in parts((use.when,)) if isinstance(part, At)]
            for place in evaluation.facts.places_in(regions[0] if regions else "streets"):
                if condition_holds(game, evolve(who, place=place), use.when):
                    gains.append((place, gain))
    return gains


@cached
def _triggers(evaluation: Evaluation) -> list[tuple[str, float]]:
    """The value of what happens to whoever stops in a place."""
    gains = []
    for moment in ("movement_ends", "mythos_ends"):
        for _, trigger in evaluation.who.abilities.get(moment, ()):
            if isinstance(trigger.when, At):
                gain = value_of(evaluation, trigger.effect)
                gains += [(place, gain) for place in evaluation.facts.places_in(trigger.when.place)]
    return gains


@cached
def encounter_values(evaluation: Evaluation) -> dict[str, float]:
    """The value of an encounter in each place in town, less the risk of collapsing in it."""
    who, averages = evaluation.who, _average_encounters(evaluation.typical, False)
    weakness = max(1, who.sanity) ** -3 + max(1, who.stamina) ** -3
    risk = weights.ENCOUNTER_RISK * weakness * evaluation.collapse_cost
    values = {it: averages[it] - risk if it in averages else 0 for it in evaluation.facts.town}
    for place in evaluation.game.seals:
        values[place] = _average_encounters(evaluation.typical, True).get(place, risk) - risk
    return values


@cached
def _average_encounters(typical: Evaluation, sealed: bool) -> dict[str, float]:
    """The average value of the encounters in each place in town that has any."""
    averages, town = {}, typical.facts.town
    if sealed:  # no gate and no monster appears there
        typical = Evaluation(evolve(typical.game, seals=frozenset(town)), typical.who, True)
        town = [place for place in town if typical.game.content.places[place].unstable]
    for place in town:
        if cards := typical.game.content.encounters.get(place):
            values = [value_of(typical, effect) for effect in cards.values()]
            if modifier_total(typical.game, typical.who, "location_draws") > 0:
                values = [max(one, other) for one in values for other in values]
            averages[place] = weights.ENCOUNTER_WEIGHT * add_up(values) / len(values)
            averages[place] += weights.ENCOUNTER
    return averages
