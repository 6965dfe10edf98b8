"""The positions that the tests of The Black Goat of the Woods start from."""

from attrs import evolve

import arkham as ah
from arkham.effects import Mythos
from tests.harness.notation import ScriptedRun
from tests.harness.scenes import (
    AMANDA,
    TESTER,
    TESTER_CONTENT,
    TOP_CARDS,
    Scene,
    Setting,
    for_decks,
)

BOX = ah.box("black goat")
HERALD = "black_goat_of_the_woods"
SYMBOLS = (
    *("circle", "crescent", "diamond", "hexagon", "plus"),
    *("slash", "square", "star", "triangle"),
)
# Mythos cards such as `only_white_star` show one symbol and do nothing else.
_ONE_SYMBOL = [
    Mythos(f"Only {color} {symbol}", kind="headline", count=3, **{color: [symbol]})
    for color in ("white", "black")
    for symbol in SYMBOLS
]
QUIET = "only_white_crescent"  # no corruption card has the crescent
CONTENT = BOX.adding(
    TESTER_CONTENT.ancient_ones["sleeper"], TESTER_CONTENT.investigators[TESTER], *_ONE_SYMBOL
)
# The top of the corruption deck, unless a test says otherwise.
FIRST, SECOND, THIRD = "creeping_doom_white", "call_the_beast_white", "primal_surge_white"

for_encounters = evolve(for_decks, content=CONTENT)
_by_phase = Setting(who=TESTER, state={}, content=CONTENT)


def town(
    *cards, at="easttown", partner=None, against="sleeper", herald=None, stacked=True, **state
):
    """A scene that pauses after each phase, with `TOP_CARDS` on top if it is `stacked`.

    The Tester has 6 in every skill, 10 of 20 sanity and stamina, $11 and no clues. If `partner` is
    given, Amanda Sharpe sits second with that state, in the Southside street unless it has a place.
    """
    scene = Scene(ah.Scenario(against, content=CONTENT, herald=herald), _by_phase)
    state = {"sanity": 10, "stamina": 10, "money": 11, **state}
    scene = scene.investigator(TESTER, at=at, cards=cards, **state)
    if partner is not None:
        scene = scene.investigator(AMANDA, **{"at": "southside", **partner})
    return scene.stack(**TOP_CARDS) if stacked else scene


def with_monsters(scene, **places):
    """The scene with monsters, given by place as ids that spaces separate."""
    for place, kinds in places.items():
        for kind in kinds.split():
            scene = scene.monster(kind, at=place)
    return scene


def where(run):
    """The monsters on the board, in the form that `with_monsters` takes."""
    found = {}
    for monster in sorted(run.game.monsters, key=lambda it: it.id):
        found.setdefault(monster.place, []).append(monster.id)
    return {place: " ".join(kinds) for place, kinds in found.items()}


def mythos(scene, *cards, dice=()):
    """A run of the mythos phase, in which these cards are drawn."""
    return scene.stack(mythos=cards).run("mythos", dice)


def partner_of(run):
    return run.game.investigator(AMANDA)


class CultRun(ScriptedRun):
    """A scripted run that also knows the step `card cult 3`, for a card of the cult deck."""

    def _read(self, step):
        if not step.startswith("card cult "):
            super()._read(step)
            return
        number = int(step.split()[-1])
        self._cards.append(("cult", number))
        self._scenario = self._scenario.stack(cult=[number])


def added(catalog):
    """What the box adds to a catalog of the base box, such as "cards" or "mythos"."""
    base = getattr(ah.BASE, catalog)
    return [piece for key, piece in getattr(BOX, catalog).items() if key not in set(base)]


def without_a_test(ids, module):
    """Those of the ids that begin the name of no test among a module's globals."""
    return [it for it in ids if not any(name.startswith(f"test_{it}_") for name in module)]
