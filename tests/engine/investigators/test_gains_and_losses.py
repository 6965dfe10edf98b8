"""Gaining and losing sanity and stamina."""

import pytest

from tests.harness.readers import investigator
from tests.harness.run import in_phase
from tests.harness.scenes import MISSES, for_rules


@pytest.mark.parametrize(("before", "healed"), [(2, 4), (3, 5), (4, 5)])
def test_a_gain_stops_at_the_maximum(before, healed):
    game = for_rules.scene(at="graveyard", sanity=before).stack(rivertown=[6]).start("encounter")
    assert investigator(game).sanity == healed


def test_a_loss_stops_at_zero():
    game = in_phase(for_rules.meet("dhole", dice=MISSES, sanity=2).game, "fight dhole")
    assert (investigator(game).sanity, investigator(game).stamina) == (1, 5)


def test_a_loss_can_be_reduced():
    game = in_phase(for_rules.meet("ghost", dice=MISSES, who="harvey", speed=1).game, "fight ghost")
    assert investigator(game).sanity == 7 - (2 - 1)
