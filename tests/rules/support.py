"""The stage on which the rule tests play.

Dexter Drake is the usual hero, since his ability touches no rule. He has 5 sanity, 5 stamina and
2 focus, and on his first stops speed 2, sneak 4, fight 1, will 3, lore 2 and luck 3.
"""

import pytest

import arkham as ah
from arkham.events import Befell, Checked, EncounterDrawn
from tests.support import of_kind, told

SUMMARY, RULEBOOK = ah.Rules(), ah.Rules.rulebook()
REROLL, EXTRA_DIE = ah.Rules(clues="reroll"), ah.Rules(clues="extra_die")
MISSES, HITS = (1,) * 60, (6,) * 60
DEXTER, AMANDA = "dexter_drake", "amanda_sharpe"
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

# Their gate is at Independence Square, their clue at the Unnamable, and they move no cultist.
QUIET_MYTHOS = (
    "campus_security_increased",
    "merchants_march_on_crime",
    "strange_tremors_cease",
    "goat_like_creature_spotted_in_woods",
)
# In Another Dimension each of these gate cards just gives a clue.
CLUE_CARDS = (18, 39, 44)
# Its gate is at the Woods and its clue at the Historical Society. It moves none of the monsters
# below, and takes none away.
GATE_AT_WOODS = "the_festival"
STATIONARY = ("ghost",) * 3 + ("dark_young",) * 3 + ("warlock",) * 2
_EXTRAS = ("byakhee", "ghoul", "mi_go") * 3 + 2 * (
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

either_clue_rule = pytest.mark.parametrize("rules", [REROLL, EXTRA_DIE], ids=lambda it: it.clues)


def alone(name=DEXTER, *, against="azathoth", rules=SUMMARY, mythos=(), at="rivertown", **sheet):
    """One investigator, in a town where nothing happens once the `mythos` cards are drawn."""
    return (
        ah.Scenario(against, rules=rules)
        .investigator(name, at=at, **sheet)
        .seal("independence_square")
        .stack(mythos=[*mythos, *QUIET_MYTHOS])
    )


def scene(name=DEXTER, **options):
    """The same with Amanda, a patient at the asylum, whose choices pause the game in each phase."""
    return alone(name, **options).investigator(AMANDA, at="arkham_asylum", sanity=1)


def abroad(name=DEXTER, **options):
    """A scene in Another Dimension, whose gate is at the Woods."""
    situation = scene(name, at="another_dimension", **options)
    return situation.gate("another_dimension", at="woods").stack(other_world=CLUE_CARDS)


def at_gate(name=DEXTER, world="another_dimension", **options):
    """A scene at the Woods, where he has explored the gate."""
    return scene(name, at="woods", explored=True, **options).gate(world, at="woods")


def meeting(monster, *dice, name=DEXTER, **options):
    """The game as he ends his movement beside a monster, and must fight or evade it."""
    situation = scene(name, **options).monster(monster, at="rivertown").dice(*dice)
    return after(situation.start("movement"), "pass")


def team(size, *, against="azathoth", rules=SUMMARY):
    """So many investigators, out of the way in the library."""
    situation = ah.Scenario(against, rules=rules)
    for name in TEAM[:size]:
        situation = situation.investigator(name, at="library")
    return situation


def crowded(situation, *, town=0, sky=0, outskirts=0):
    places = ["train_station"] * town + ["sky"] * sky + ["outskirts"] * outskirts
    for monster, place in zip(_EXTRAS[: len(places)], places, strict=True):
        situation = situation.monster(monster, at=place)
    return situation


def with_gates(situation, count):
    """Gates anywhere but at the Woods: first at the Graveyard, then at the Black Cave."""
    for world, place in _GATES[:count]:
        situation = situation.gate(world, at=place)
    return situation


def woods_card(situation):
    """The game once a mythos card has opened a gate at the Woods, or made it surge."""
    return after(situation.stack(mythos=[GATE_AT_WOODS], cup=STATIONARY).start("mythos"))


def after(game, *script):
    return told(game, *script)[0]


def wait(game, turn, phase="upkeep"):
    """The game and its events, once all have done as little as they can until a phase."""
    events = list(game.events)
    phases = list(ah.Phase)
    while (game.turn, phases.index(game.phase)) < (turn, phases.index(phase)):
        game = ah.step(game, "pass" if "pass" in game.actions else "use psychiatric_care")
        events += game.events
    return after(game), events


def hero(game):
    return game.investigators[0]


def asked(game):
    return game.decision.investigator, game.decision.kind


def verbs(game):
    return {action.verb for action in game.actions}


def checks(events):
    """Each finished check, as (kind, number of dice, passed)."""
    return [(check.kind, len(check.dice), check.passed) for check in of_kind(events, Checked)]


def fates(events, name=DEXTER):
    return [event.fate for event in of_kind(events, Befell) if event.investigator == name]


def encounters(events):
    """Each encounter card drawn, as (investigator, location or world)."""
    return [(event.investigator, event.entry) for event in of_kind(events, EncounterDrawn)]


def count_at(game, place):
    return sum(monster.place == place for monster in game.monsters)


def copies(deck):
    """Every card of a deck, by id."""
    cards = ah.BASE.cards.values()
    return [card.id for card in cards if card.deck == deck for _ in range(card.count)]
