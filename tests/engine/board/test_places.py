"""Which places are in Arkham, and which count as the same place."""

import pytest

from tests.harness.readers import investigator
from tests.harness.scenes import for_rules


@pytest.mark.parametrize(
    ("place", "stamina"),
    [("rivertown", 4), ("library", 4), ("jail", 4), ("abyss", 5), ("lost_in_time_and_space", 5)],
)
def test_arkham_is_the_streets_the_locations_and_the_jail(place, stamina):
    scenario = for_rules.scene(at=place).stack(mythos=["blue_flu"]).seal("the_unnamable")
    game = scenario.monster("chthonian", at="woods").dice(6).start("mythos")
    assert (
        investigator(game).stamina == stamina
    )  # the chthonian's quake hurts all who are in Arkham


@pytest.mark.parametrize(("area", "together"), [(1, True), (2, False)])
def test_each_area_of_another_world_is_a_place_of_its_own(area, together):
    scenario = for_rules.with_partner.in_other_world(money=1, delayed=True)
    game = scenario.investigator("bob", at="another_dimension", area=area).start("movement")
    assert ("trade bob_jenkins" in game.actions) == together
