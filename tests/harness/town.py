"""Fills the town with investigators, monsters, gates and mythos cards."""

import arkham as ah
from tests.harness.run import after
from tests.harness.scenes import AMANDA, DEXTER, SUMMARY

TEAM = (
    DEXTER,
    AMANDA,
    "bob_jenkins",
    "monterey_jack",
    "jenny_barnes",
    "gloria_goldberg",
    "joe_diamond",
    "michael_mcglen",
)

# Its gate is at the Woods and its clue at the Historical Society. It moves none of the monsters
# below, and takes none away.
GATE_AT_WOODS = "the_festival"
STATIONARY = ("ghost",) * 3 + ("dark_young",) * 3 + ("warlock",) * 2
_CROWD = ("byakhee", "ghoul", "mi_go") * 3 + 2 * (
    "chthonian",
    "dimensional_shambler",
    "elder_thing",
    "fire_vampire",
    "formless_spawn",
    "gug",
    "nightgaunt",
    "shoggoth",
)
_GATES = (
    ("abyss", "graveyard"),
    ("yuggoth", "black_cave"),
    ("rlyeh", "witch_house"),
    ("plateau_of_leng", "the_unnamable"),
    ("the_dreamlands", "unvisited_isle"),
    ("great_hall_of_celeano", "hibbs_roadhouse"),
    ("city_of_the_great_race", "science_building"),
)


def team(size, *, against="azathoth", rules=SUMMARY):
    """So many investigators, out of the way in the library."""
    scenario = ah.Scenario(against, rules=rules)
    for name in TEAM[:size]:
        scenario = scenario.investigator(name, at="library")
    return scenario


def with_monsters(scenario, *, town=0, sky=0, outskirts=0):
    """So many monsters at the train station, in the sky and in the outskirts."""
    places = ["train_station"] * town + ["sky"] * sky + ["outskirts"] * outskirts
    for monster, place in zip(_CROWD[: len(places)], places, strict=True):
        scenario = scenario.monster(monster, at=place)
    return scenario


def with_gates(scenario, count):
    """Gates anywhere but at the Woods: first at the Graveyard, then at the Black Cave."""
    for world, place in _GATES[:count]:
        scenario = scenario.gate(world, at=place)
    return scenario


def with_next_mythos(scenario, *cards):
    """These mythos cards come next, and seals keep their gates from opening."""
    gates = {ah.BASE.mythos[card].gate for card in cards}
    return scenario.stack(mythos=cards).seal(*sorted(gates - {None}))


def after_gate_at_woods(scenario):
    """The game once a mythos card has opened a gate at the Woods, or made it surge."""
    return after(scenario.stack(mythos=[GATE_AT_WOODS], cup=STATIONARY).start("mythos"))
