"""What it is worth to end a movement in each place, with an eye to the turns that follow."""

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.almanac import TYPICAL_STOPS, almanac, typical
from arkham.bots.heuristic.fights import Stops, meeting
from arkham.bots.heuristic.gates import Fitness
from arkham.bots.heuristic.outlook import Outlook
from arkham.bots.heuristic.places import Attractions
from arkham.bots.heuristic.sums import add_up
from arkham.engine.queries import modifier_total
from arkham.model.state.investigator import Investigator

Goals = list[tuple[str, float]]


def extra_points(who: Investigator) -> int:
    """The movement points that his cards give him each turn."""
    abilities = (*who.abilities.get("movement", ()), *who.abilities.get("movement_begins", ()))
    return sum([getattr(ability.effect, "movement", 0) for _, ability in abilities])


class Survey:
    """The town as one investigator sees it, wherever he stands."""

    def __init__(self, outlook: Outlook) -> None:
        game, who = outlook.game, outlook.who
        self.outlook, self.almanac = outlook, almanac(game.content)
        self.lurking: dict[str, list[str]] = {}
        for monster in game.monsters:
            if monster.place in self.almanac.steps:
                self.lurking.setdefault(monster.place, []).append(monster.kind.id)
        pace = max(who.sheet.speed) + modifier_total(game, who, "speed") + extra_points(who)
        self._discounts = self.almanac.discounts(max(1, pace))
        self._now = now = Attractions(outlook)
        self._hindrances = self._hindrances_by_place()
        self._errands = self._errands_ahead()
        self._goals: dict[Fitness, Goals] = {}
        self._stays: dict[str, float] = {}
        self.hopes = self._hopes(now)

    def _hindrances_by_place(self) -> dict[str, float]:
        """What the monsters in each place and in its street may cost him in a later turn."""
        ordinary, tolls = typical(self.outlook), dict.fromkeys(self.almanac.town, 0.0)
        for place, monsters in self.lurking.items():
            met = add_up([meeting(ordinary, monster, TYPICAL_STOPS).best for monster in monsters])
            for affected in self.almanac.behind[place] if met < 0 else ():
                tolls[affected] += weights.LINGERING * met
        return tolls

    def _hopes(self, now: Attractions) -> dict[str, float]:
        """A quick guess at the most that each place can be worth, to spare a closer look."""
        later = self._best_later(now.fitness)
        hopes = {place: gain + later for place, gain in now.worths.items()}
        for place, fitness in now.fitter.items():
            hopes[place] = now.worths[place] + self._best_later(fitness)
        for place in now.gates:
            hopes[place] = self.staying(place)
        for place, monsters in self.lurking.items():
            hopes[place] += weights.BEST_FIGHT * len(monsters)
        return hopes

    def _best_later(self, fitness: Fitness) -> float:
        return weights.PATIENCE * max([0, *[gain for _, gain in self._goals_for(fitness)]])

    def _errands_ahead(self) -> Goals:
        """The best places without a gate for later turns."""
        now, closed = self._now, self.outlook.game.closed
        places = [place for place in now.worths if place not in now.gates and place not in closed]
        best = sorted(places, key=now.worths.__getitem__)[-weights.GOALS_AHEAD :]
        return [(it, self._from_afar(it, now.worths[it] + self._unlocked(it))) for it in best]

    def _unlocked(self, place: str) -> float:
        """How much better his best trip would be after a turn in a place."""
        now = self._now
        if place not in now.fitter or not now.gates:
            return 0
        after = max([gate.trip(now.fitter[place]) for gate in now.gates.values()])
        before = max([0, *[now.worths[gate] for gate in now.gates]])
        return weights.PATIENCE * max(0, after - before)

    def _goals_for(self, fitness: Fitness) -> Goals:
        """The errands, and the trips that he could make if he were so fit."""
        if fitness not in self._goals:
            trips = [(place, gate.trip(fitness)) for place, gate in self._now.gates.items()]
            good = [(place, self._from_afar(place, gain)) for place, gain in trips if gain > 0]
            self._goals[fitness] = self._errands + good
        return self._goals[fitness]

    def _from_afar(self, place: str, gain: float) -> float:
        """A later goal's worth, less its monsters and the chance that another gets there first."""
        contested = place in self._now.contested
        return gain * (weights.RIVALRY if contested else 1) + self._hindrances[place]

    def staying(self, place: str) -> float:
        """The worth of ending his movement in a place, this turn's monsters aside."""
        if (known := self._stays.get(place)) is None:
            later = weights.AFTER_TRIP if place in self._now.gates else self._going_on(place)
            known = self._stays[place] = self._now.worths.get(place, 0) + later
        return known

    def _going_on(self, place: str) -> float:
        if not (discounts := self._discounts.get(place)):
            return 0
        goals = self._goals_for(self._now.fitter.get(place, self._now.fitness))
        best = max([0, *[gain * discounts[goal] for goal, gain in goals]])
        return best + weights.PATIENCE * self._hindrances[place]

    def meeting_monsters(self, place: str, stops: Stops) -> float:
        monsters = self.lurking.get(place, ())
        return add_up([meeting(self.outlook, monster, stops).best for monster in monsters])
