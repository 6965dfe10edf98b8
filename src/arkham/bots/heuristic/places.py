"""What each place in town has to offer him this turn."""

from collections.abc import Iterator

from attrs import evolve

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.almanac import almanac, typical
from arkham.bots.heuristic.gates import Fitness, can_seal, prospect, taken_gates
from arkham.bots.heuristic.outlook import Outlook, remembered
from arkham.bots.heuristic.sums import add_up
from arkham.bots.heuristic.worth import expected, use_worth, worth
from arkham.engine import queries
from arkham.engine.queries import can_pay, condition_holds, modifier_total
from arkham.model.effects import Effect, Gain, parts
from arkham.model.effects.conditions import At
from arkham.model.state.investigator import Investigator


class Attractions:
    """The worth of a turn in each place, and how it would leave him for a trip."""

    def __init__(self, outlook: Outlook) -> None:
        game, who = outlook.game, outlook.who
        self._outlook, self._almanac = outlook, almanac(game.content)
        taken = taken_gates(outlook)
        self.gates = {it.place: prospect(outlook, it) for it in game.gates if it.place not in taken}
        self.fitness = Fitness(outlook.spare_clues, who.sanity, who.stamina)
        self.fitter: dict[str, Fitness] = {}  # after a turn in each place that changes it
        self.contested: list[str] = []  # clues and gates that another could take in one move
        self.worths = encounter_worths(outlook)
        self._weigh_offers()
        town = [it for it in game.investigators if it.seat != who.seat and it.place in self.worths]
        sealing = [can_seal(game, other) for other in town]
        self._weigh_clues([it for it, ready in zip(town, sealing, strict=True) if not ready])
        self._weigh_gates([it for it, ready in zip(town, sealing, strict=True) if ready])
        for place, gain in (*_errands(outlook), *_triggered(outlook)):
            self.worths[place] += gain

    def _weigh_offers(self) -> None:
        """What a location offers in place of an encounter counts where it is better."""
        outlook, game, who = self._outlook, self._outlook.game, self._outlook.who
        toughness, gates = (
            queries.total_toughness(game, who.monster_trophies),
            len(who.gate_trophies),
        )
        chosen: dict[str, Effect] = {}
        for place, use in self._almanac.offers:
            cost = use.cost
            if cost.toughness > toughness or cost.gate_trophies > gates or place in game.closed:
                continue
            if can_pay(game, who, cost) and condition_holds(game, who, use.when):
                gain = use_worth(outlook, use)
                if gain > self.worths[place]:
                    self.worths[place], chosen[place] = gain, use.effect
        for place, effect in chosen.items():
            if isinstance(effect, Gain):
                self._improve(place, effect)

    def _weigh_clues(self, gatherers: list[Investigator]) -> None:
        """Clues cannot be traded, so they are left to whoever is nearer to a seal."""
        outlook = self._outlook
        mine = outlook.who.clues if outlook.spare_clues < 0 else -1
        for place, clues in outlook.game.clues.items():
            if place in self.worths:
                gain = outlook.clues_worth(clues)
                needier = any(rival.clues > mine for rival in self._rivals(place, gatherers))
                self.worths[place] += gain * weights.YIELDING if needier else gain
                self._improve(place, Gain(clues=clues))

    def _weigh_gates(self, sealers: list[Investigator]) -> None:
        for gate in self._outlook.game.gates:
            free = self.gates.get(gate.place)
            self.worths[gate.place] = free.trip(self.fitness) if free else -weights.VICTORY
            self._rivals(gate.place, sealers)

    def _rivals(self, place: str, others: list[Investigator]) -> list[Investigator]:
        """Those within one move of a place, which they make contested."""
        steps = self._almanac.steps[place]
        if rivals := [other for other in others if steps[other.place] <= other.speed]:
            self.contested.append(place)
        return rivals

    def _improve(self, place: str, gain: Gain) -> None:
        who = self._outlook.who
        spare, sanity, stamina = self.fitter.get(place, self.fitness)
        self.fitter[place] = Fitness(
            spare + expected(gain.clues, 0, 0),
            min(who.max_sanity, sanity + expected(gain.sanity, who.max_sanity, 0)),
            min(who.max_stamina, stamina + expected(gain.stamina, who.max_stamina, 0)),
        )


def encounter_worths(outlook: Outlook) -> dict[str, float]:
    """The worth of an encounter in each place in town, with the risk that it fells him."""
    who, usual = outlook.who, _usual_encounters(typical(outlook))
    frailty = max(1, who.sanity) ** -3 + max(1, who.stamina) ** -3
    risk = weights.BAD_ENCOUNTER * frailty * outlook.collapse
    return {place: 0 if gain is None else gain - risk for place, gain in usual.items()}


@remembered
def _usual_encounters(ordinary: Outlook) -> dict[str, float | None]:
    return {place: _average(ordinary, place) for place in almanac(ordinary.game.content).town}


def _average(ordinary: Outlook, place: str) -> float | None:
    """Of the cards for a place, if it has any."""
    cards = ordinary.game.content.encounters.get(place)
    worths = [worth(ordinary, effect) for effect in cards.values()] if cards else []
    if modifier_total(ordinary.game, ordinary.who, "location_draws") > 0:
        worths = [max(one, other) for one in worths for other in worths]
    return weights.ENCOUNTERS * add_up(worths) / len(worths) if worths else None


def _errands(outlook: Outlook) -> Iterator[tuple[str, float]]:
    """The streets in which a rumor or another card offers him something, and its worth."""
    game, who = outlook.game, outlook.who
    for _, use in who.abilities.get("street", ()):
        if can_pay(game, who, use.cost) and (gain := use_worth(outlook, use)) > 0:
            regions = [part.place for part in parts(use.when) if isinstance(part, At)]
            for place in almanac(game.content).within(regions[0] if regions else "streets"):
                if condition_holds(game, evolve(who, place=place), use.when):
                    yield place, gain


def _triggered(outlook: Outlook) -> Iterator[tuple[str, float]]:
    """The places in which something befalls whoever stops there, and its worth."""
    game, powers = outlook.game, outlook.who.abilities
    for _, trigger in (*powers.get("movement_ends", ()), *powers.get("mythos_ends", ())):
        if isinstance(trigger.when, At):
            gain = worth(outlook, trigger.effect)
            yield from ((it, gain) for it in almanac(game.content).within(trigger.when.place))
