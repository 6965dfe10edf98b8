"""What a place has to offer in the encounter phase."""

from collections.abc import Iterator

from attrs import evolve

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.almanac import almanac, typical
from arkham.bots.heuristic.outlook import Outlook, remembered
from arkham.bots.heuristic.worth import use_worth, worth
from arkham.engine import monsters
from arkham.engine.conditions import holds
from arkham.engine.costs import can_pay
from arkham.engine.powers import total
from arkham.model.abilities import Use
from arkham.model.amounts import Cost
from arkham.model.board import Place
from arkham.model.conditions import At
from arkham.model.effects import NOTHING, Effect, parts


def encounters_now(outlook: Outlook) -> dict[str, float]:
    """The worth of an encounter in each place in town, with the risk that it fells him."""
    who, usual = outlook.who, _encounters(typical(outlook))
    frailty = max(1, who.sanity) ** -3 + max(1, who.stamina) ** -3
    risk = weights.BAD_ENCOUNTER * frailty * outlook.collapse
    return {place: gain and gain - risk for place, gain in usual.items()}


@remembered
def _encounters(ordinary: Outlook) -> dict[str, float]:
    """The average worth of the cards for each place in town."""
    return {place: _average(ordinary, place) for place in almanac(ordinary.game.content).town}


def _average(ordinary: Outlook, place: str) -> float:
    worths = [
        worth(ordinary, it) for it in ordinary.game.content.encounters.get(place, {}).values()
    ]
    if total(ordinary.game, ordinary.who, "location_draws") > 0:
        worths = [max(one, other) for one in worths for other in worths]
    return weights.ENCOUNTERS * sum(worths) / max(1, len(worths))


def _affords(outlook: Outlook, cost: Cost) -> bool:
    who = outlook.who
    if cost.gate_trophies > len(who.gate_trophies) or cost.toughness > _toughness_held(outlook):
        return False
    return can_pay(outlook.game, who, cost)


@remembered
def _toughness_held(outlook: Outlook) -> int:
    return monsters.worth(outlook.game, outlook.who.monster_trophies)


def best_offer(outlook: Outlook, place: Place) -> tuple[float, Effect]:
    """The best of what a location offers in place of an encounter, and its worth."""
    game, who = outlook.game, outlook.who
    best: tuple[float, Effect] = (-weights.VICTORY, NOTHING)
    for use in place.abilities:
        if isinstance(use, Use) and _affords(outlook, use.cost) and holds(game, who, use.when):
            gain = use_worth(outlook, use)
            best = (gain, use.effect) if gain > best[0] else best
    return best


def errands(outlook: Outlook) -> Iterator[tuple[str, float]]:
    """The streets in which a rumor or another card offers him something, and its worth."""
    game, who = outlook.game, outlook.who
    for _, use in who.powers.get("street", ()):
        if can_pay(game, who, use.cost) and (gain := use_worth(outlook, use)) > 0:
            for at in parts(use.when):
                if isinstance(at, At) and holds(game, evolve(who, place=at.place), use.when):
                    yield at.place, gain


def triggered(outlook: Outlook) -> Iterator[tuple[str, float]]:
    """The places in which something befalls whoever stops there, and its worth."""
    game, powers = outlook.game, outlook.who.powers
    for _, trigger in (*powers.get("movement_ends", ()), *powers.get("mythos_ends", ())):
        if isinstance(trigger.when, At):
            gain = worth(outlook, trigger.effect)
            yield from ((it, gain) for it in almanac(game.content).within(trigger.when.place))
