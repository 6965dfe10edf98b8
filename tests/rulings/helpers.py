"""What the tests of the rulings add to the harness.

They name every investigator in a scene, and play by the rulebook unless they name other rules.
"""

import arkham as ah
from arkham.effects import Mythos
from arkham.events import CheckRolled
from tests.harness.readers import checks, encounters, of_kind
from tests.harness.scenes import RULEBOOK, Scene, Setting

_BLANK_MYTHOS = tuple(Mythos(f"Quiet Night {number}", kind="headline") for number in range(1, 5))
_NOBODY = Setting(who="", state={}, pause_at=None, mythos=_BLANK_MYTHOS)
BOX = ah.BASE.adding(*_BLANK_MYTHOS)


def town(ancient_one="azathoth", *, rules=RULEBOOK, content=BOX, seed=0):
    """An empty town, in which the mythos cards that a test does not stack are blank."""
    return Scene(ah.Scenario(ancient_one, rules=rules, content=content, seed=seed), _NOBODY)


def dice_rolled(played, kind):
    """How many dice were rolled, before any clue, for each check of a kind."""
    return [len(roll.dice) for roll in of_kind(played.events, CheckRolled) if roll.kind == kind]


def check_results(played):
    """Each finished check, as its kind and whether it was passed."""
    return [(kind, passed) for kind, _, passed in checks(played)]


def encounter_places(played):
    """The location or world of each encounter card drawn."""
    return [place for _, place in encounters(played)]
