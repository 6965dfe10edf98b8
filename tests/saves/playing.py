"""Playing an opened game on, and editing a save as a person would."""

import json
from functools import reduce
from itertools import islice
from operator import getitem

import arkham as ah
from arkham.engine.invariants import check_invariants
from arkham.saves.positions import DIGEST, digest
from tests.support import positions

STALLED = 20_000
REMOVED = object()


def play_to_the_end(game):
    """Damage shows soon, or stays: so the first steps are all checked, and then one in forty."""
    for number, position in enumerate(islice(positions(game), STALLED)):
        if number < 12 or number % 40 == 0 or position.outcome:
            check_invariants(position)
    assert position.outcome is not None


def mid_fight():
    """Joe has failed a combat check against a cultist, and may spend a clue."""
    game = (
        ah.Scenario("yig", seed=3)
        .investigator("joe_diamond", at="rivertown", clues=2, money=3, cards=["revolver_38"])
        .investigator("jenny_barnes")
        .monster("cultist", at="rivertown")
        .gate("abyss", at="woods")
        .dice(*[1] * 12)
        .start(phase="movement")
    )
    return ah.play(game, ["pass", "fight cultist", "attack revolver_38"])


def edited(game, changes, new_digest=False):
    """The game's save, with new values at paths such as "investigators.0.money"."""
    document = json.loads(ah.dumps(game))
    for path, value in changes.items():
        *outer, last = (int(key) if key.lstrip("-").isdigit() else key for key in path.split("."))
        holder = reduce(getitem, outer, document["game"])
        if value is REMOVED:
            del holder[last]
        else:
            holder[last] = value
    if new_digest:
        document["game"][DIGEST] = digest(document["game"]["agenda"])
    return json.dumps(document)
