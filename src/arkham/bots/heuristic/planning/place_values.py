"""The value of spending this turn in each place in town."""

from attrs import evolve

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.evaluation import Evaluation, cached
from arkham.bots.heuristic.float_sum import add_up
from arkham.bots.heuristic.values.effect_values import expected, use_value, value_of
from arkham.bots.heuristic.values.gate_values import Readiness, can_seal, gate_value, taken_gates
from arkham.engine.queries import can_pay, condition_holds, modifier_total, total_toughness
from arkham.model.effects import At, Effect, Gain, parts
from arkham.model.state import Investigator


class PlaceValues:
    """The value of a turn in each place, and how ready for a trip it leaves the investigator."""

    def __init__(self, evaluation: Evaluation) -> None:
        game, who = evaluation.game, evaluation.who
        self._evaluation = evaluation
        free = [gate for gate in game.gates if gate.place not in taken_gates(evaluation)]
        self.gates = {gate.place: gate_value(evaluation, gate) for gate in free}
        self.readiness = Readiness(evaluation.spare_clues, who.sanity, who.stamina)
        self.readiness_after: dict[str, Readiness] = {}  # a turn in each place that changes it
        self.contested: list[str] = []  # clues and gates that another could reach in one move
        self.values = encounter_values(evaluation)
        self._add_location_abilities()
        in_town = [other for other in evaluation.others if other.place in self.values]
        sealers = {other.seat: other for other in in_town if can_seal(game, other)}
        self._add_clues([other for other in in_town if other.seat not in sealers])
        self._add_gates(list(sealers.values()))
        self._add_street_abilities()
        self._add_triggers()

    def _add_location_abilities(self) -> None:
        """A location's ability replaces the encounter, so it counts only where it is better."""
        evaluation, game, who = self._evaluation, self._evaluation.game, self._evaluation.who
        toughness, gates = total_toughness(game, who.monster_trophies), len(who.gate_trophies)
        chosen: dict[str, Effect] = {}
        for place, use in evaluation.facts.location_abilities:
            cost = use.cost
            if cost.toughness > toughness or cost.gate_trophies > gates or place in game.closed:
                continue
            if can_pay(game, who, cost) and condition_holds(game, who, use.when):
                gain = use_value(evaluation, use)
                if gain > self.values[place]:
                    self.values[place], chosen[place] = gain, use.effect
        for place, effect in chosen.items():
            if isinstance(effect, Gain):
                self._improve_readiness(place, effect)

    def _add_clues(self, gatherers: list[Investigator]) -> None:
        """Clues cannot be traded, so they are left to whoever is nearer to affording a seal."""
        evaluation = self._evaluation
        mine = evaluation.who.clues if evaluation.spare_clues < 0 else -1
        for place, clues in evaluation.game.clues.items():
            if place in self.values:
                gain = evaluation.clues_value(clues)
                needier = any(rival.clues > mine for rival in self._note_rivals(place, gatherers))
                self.values[place] += gain * weights.NEEDIER_DISCOUNT if needier else gain
                self._improve_readiness(place, Gain(clues=clues))

    def _add_gates(self, sealers: list[Investigator]) -> None:
        for gate in self._evaluation.game.gates:
            free = self.gates.get(gate.place)
            self.values[gate.place] = free.trip(self.readiness) if free else -weights.VICTORY
            self._note_rivals(gate.place, sealers)

    def _add_street_abilities(self) -> None:
        """What a rumor or another card lets the investigator do in a street."""
        evaluation, game, who = self._evaluation, self._evaluation.game, self._evaluation.who
        for _, use in who.abilities.get("street", ()):
            if can_pay(game, who, use.cost) and (gain := use_value(evaluation, use)) > 0:
                regions = [part.place for part in parts((use.when,)) if isinstance(part, At)]
                for place in evaluation.facts.places_in(regions[0] if regions else "streets"):
                    if condition_holds(game, evolve(who, place=place), use.when):
                        self.values[place] += gain

    def _add_triggers(self) -> None:
        """What happens to whoever stops in a place."""
        for moment in ("movement_ends", "mythos_ends"):
            for _, trigger in self._evaluation.who.abilities.get(moment, ()):
                if isinstance(trigger.when, At):
                    gain = value_of(self._evaluation, trigger.effect)
                    for place in self._evaluation.facts.places_in(trigger.when.place):
                        self.values[place] += gain

    def _note_rivals(self, place: str, others: list[Investigator]) -> list[Investigator]:
        """Those within one move of a place. If there are any, it is marked as contested."""
        distances = self._evaluation.facts.distances[place]
        if rivals := [other for other in others if distances[other.place] <= other.speed]:
            self.contested.append(place)
        return rivals

    def _improve_readiness(self, place: str, gain: Gain) -> None:
        who = self._evaluation.who
        spare, sanity, stamina = self.readiness_after.get(place, self.readiness)
        self.readiness_after[place] = Readiness(
            spare + expected(gain.clues, 0, 0),
            min(who.max_sanity, sanity + expected(gain.sanity, who.max_sanity, 0)),
            min(who.max_stamina, stamina + expected(gain.stamina, who.max_stamina, 0)),
        )


def encounter_values(evaluation: Evaluation) -> dict[str, float]:
    """The value of an encounter in each place in town, less the risk of collapsing in it."""
    who, averages = evaluation.who, _average_encounters(evaluation.typical)
    weakness = max(1, who.sanity) ** -3 + max(1, who.stamina) ** -3
    risk = weights.ENCOUNTER_RISK * weakness * evaluation.collapse_cost
    return {it: averages[it] - risk if it in averages else 0 for it in evaluation.facts.town}


@cached
def _average_encounters(typical: Evaluation) -> dict[str, float]:
    """The average value of the encounters in each place in town that has any."""
    averages = {}
    for place in typical.facts.town:
        if cards := typical.game.content.encounters.get(place):
            values = [value_of(typical, effect) for effect in cards.values()]
            if modifier_total(typical.game, typical.who, "location_draws") > 0:
                values = [max(one, other) for one in values for other in values]
            averages[place] = weights.ENCOUNTER_SHARE * add_up(values) / len(values)
    return averages
