"""What it is worth to end a movement in each place, this turn and with an eye to the next."""

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.almanac import TYPICAL_STOPS, almanac, typical
from arkham.bots.heuristic.fights import Stops, meeting
from arkham.bots.heuristic.gates import Fitness, can_seal, prospect, taken_gates
from arkham.bots.heuristic.outlook import Outlook
from arkham.bots.heuristic.places import best_offer, encounters_now, errands, triggered
from arkham.bots.heuristic.worth import expected
from arkham.engine.powers import total
from arkham.model.effects import Effect, Gain
from arkham.model.investigator import Investigator


def extra_points(who: Investigator) -> int:
    """The movement points that his cards give him each turn."""
    abilities = (*who.powers.get("movement", ()), *who.powers.get("movement_begins", ()))
    return sum(getattr(ability.effect, "movement", 0) for _, ability in abilities)


class Survey:
    """The worth of each place in town to one investigator, wherever he stands."""

    def __init__(self, outlook: Outlook) -> None:
        game, who = outlook.game, outlook.who
        self.outlook, self.almanac = outlook, almanac(game.content)
        pace = max(1, who.sheet.speed[-1] + total(game, who, "speed") + extra_points(who))
        self._discounts = self.almanac.discounts(pace)
        self._ordinary = typical(outlook)
        self.lurking: dict[str, list[str]] = {}
        for monster in game.monsters:
            self.lurking.setdefault(monster.place, []).append(monster.kind.id)
        taken = taken_gates(outlook)
        self.gates = {it.place: prospect(outlook, it) for it in game.gates if it.place not in taken}
        self.fitness = Fitness(outlook.spare_clues, who.sanity, who.stamina)
        self.fitter: dict[str, Fitness] = {}  # after a turn in each place that changes it
        self.now = encounters_now(outlook)
        self._others: dict[bool, list[Investigator]] = {False: [], True: []}  # by who can seal
        for other in game.investigators:
            if other.seat != who.seat and other.place in self.now:
                self._others[can_seal(game, other)].append(other)
        self._weigh_locations()
        self._weigh_board()
        self._hindrances = self._hindrances_by_place()
        self._stays: dict[str, float] = {}
        self._goals = self._goals_ahead()
        self._ahead: dict[Fitness, list[tuple[str, float]]] = {}

    def _weigh_locations(self) -> None:
        """The better of a location's encounters and of what it offers instead."""
        outlook, closed = self.outlook, self.outlook.game.closed
        for place in self.almanac.with_offers:
            if place.id not in closed:
                gain, effect = best_offer(outlook, place)
                if gain > self.now[place.id]:
                    self.now[place.id] = gain
                    self._improve(place.id, effect)

    def _weigh_board(self) -> None:
        outlook, game = self.outlook, self.outlook.game
        for place in game.clues:
            if place in self.now:
                self.now[place] += self._clues_worth(place)
                self._improve(place, Gain(clues=game.clues[place]))
        for gate in game.gates:
            free = self.gates.get(gate.place)
            self.now[gate.place] = free.trip(self.fitness) if free else -weights.VICTORY
        for place, gain in (*errands(outlook), *triggered(outlook)):
            if place in self.now:
                self.now[place] += gain

    def _clues_worth(self, place: str) -> float:
        """Clues cannot be traded, so they are left to whoever is nearer to a seal."""
        game, who = self.outlook.game, self.outlook.who
        gain = weights.FOUND_CLUE * self.outlook.clues_worth(game.clues[place])
        mine = who.clues if self.fitness.spare_clues < 0 else -1
        needier = any(it.clues > mine for it in self._rivals(place, sealing=False))
        return gain * weights.YIELDING if needier else gain

    def _rivals(self, place: str, sealing: bool) -> list[Investigator]:
        """The others within a move of a place who can seal, or those who cannot."""
        steps = self.almanac.steps[place]
        return [it for it in self._others[sealing] if steps[it.place] <= it.speed]

    def _improve(self, place: str, effect: Effect) -> None:
        if isinstance(effect, Gain):
            who = self.outlook.who
            spare, sanity, stamina = self.fitter.get(place, self.fitness)
            self.fitter[place] = Fitness(
                spare + expected(effect.clues, 0, 0),
                min(who.max_sanity, sanity + expected(effect.sanity, who.max_sanity, 0)),
                min(who.max_stamina, stamina + expected(effect.stamina, who.max_stamina, 0)),
            )

    def _goals_ahead(self) -> list[tuple[str, float]]:
        """The best places without a gate for later turns."""
        game = self.outlook.game
        places = [it for it in self.now if it not in self.gates and it not in game.closed]
        best = sorted(places, key=self.now.__getitem__)[-weights.GOALS_AHEAD :]
        return [(it, self._from_afar(it, self.now[it] + self._unlocked(it))) for it in best]

    def _unlocked(self, place: str) -> float:
        """How much better his best trip would be after a turn in a place."""
        if place not in self.fitter or not self.gates:
            return 0
        after = max([gate.trip(self.fitter[place]) for gate in self.gates.values()])
        before = max([0, *[self.now[gate] for gate in self.gates]])
        return weights.PATIENCE * max(0, after - before)

    def _trips_ahead(self, fitness: Fitness) -> list[tuple[str, float]]:
        trips = [(place, gate.trip(fitness)) for place, gate in self.gates.items()]
        return [(place, self._from_afar(place, gain)) for place, gain in trips if gain > 0]

    def _from_afar(self, place: str, gain: float) -> float:
        """A later goal's worth, less its monsters and the chance that another gets there first."""
        is_gate = place in self.gates
        if (is_gate or place in self.outlook.game.clues) and self._rivals(place, sealing=is_gate):
            gain *= weights.RIVALRY
        return gain + self._hindrances[place]

    def _hindrances_by_place(self) -> dict[str, float]:
        """What the monsters in each place and in its street may cost him in a later turn."""
        tolls = dict.fromkeys(self.now, 0.0)
        for place, monsters in self.lurking.items():
            if place in tolls:
                met = [meeting(self._ordinary, it, TYPICAL_STOPS).best for it in monsters]
                toll = weights.LINGERING * min(0, sum(met))
                for affected in self.almanac.behind[place]:
                    tolls[affected] += toll
        return tolls

    def staying(self, place: str) -> float:
        """The worth of ending his movement in a place, this turn's monsters aside."""
        if (known := self._stays.get(place)) is None:
            later = weights.AFTER_TRIP if place in self.gates else self._going_on(place)
            known = self._stays[place] = self.now[place] + later
        return known

    def _going_on(self, place: str) -> float:
        fitness = self.fitter.get(place, self.fitness)
        if fitness not in self._ahead:
            self._ahead[fitness] = self._goals + self._trips_ahead(fitness)
        discounts = self._discounts[place]
        best = max([0, *[gain * discounts[goal] for goal, gain in self._ahead[fitness]]])
        return best + weights.PATIENCE * self._hindrances[place]

    def meeting_monsters(self, place: str, stops: Stops) -> float:
        monsters = self.lurking.get(place)
        return sum([meeting(self.outlook, it, stops).best for it in monsters]) if monsters else 0
