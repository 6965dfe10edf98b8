"""Meeting a monster: the evade check and the horror check."""

import pytest

from tests.harness.readers import asked, checks, investigator, monsters, texts
from tests.harness.run import Run, in_phase
from tests.harness.scenes import DEXTER, MISSES, MOVEMENT_OVER, SIXES, for_rules


@pytest.mark.parametrize(("monster", "dice"), [("cultist", 4 - 3), ("zombie", 4 + 1)])
def test_an_evaded_monster_stays_and_does_no_harm(monster, dice):
    game = in_phase(for_rules.meet(monster, dice=[5, *MISSES]).game, f"evade {monster}")
    assert checks(game) == [("evade", dice, True)]
    assert (monsters(game), asked(game)) == ([(monster, "rivertown")], MOVEMENT_OVER)
    assert (investigator(game).sanity, investigator(game).stamina) == (5, 5)


def test_a_failed_evade_brings_combat_damage_and_then_a_combat():
    game = in_phase(for_rules.meet("zombie", dice=MISSES).game, "evade zombie")
    assert checks(game) == [("evade", 5, False), ("horror", 2, False)]
    assert (investigator(game).stamina, texts(game)) == (5 - 2, ["attack", "flee"])


@pytest.mark.parametrize(("face", "sanity"), [(5, 5), (4, 5 - 2)])
def test_a_failed_horror_check_costs_the_horror_damage(face, sanity):
    game = for_rules.fight("ghost", dice=[face]).game
    assert checks(game) == [("horror", 3 - 2, face == 5)]
    assert (investigator(game).sanity, investigator(game).stamina) == (sanity, 5)


def test_there_is_one_horror_check_in_a_combat():
    run = Run(for_rules.fight("zombie", dice=MISSES, fight=2).game).do("attack", "flee")
    assert [kind for kind, _, _ in checks(run)] == ["horror", "combat", "evade"]


def test_a_monster_without_a_horror_rating_calls_for_no_check():
    game = for_rules.fight("cultist").game
    assert (checks(game), asked(game)) == ([], (DEXTER, "combat"))


def test_a_horror_rating_of_zero_still_calls_for_one():
    assert checks(for_rules.fight("vampire", dice=MISSES).game) == [("horror", 3, False)]


@pytest.mark.parametrize("first", [["evade cultist"], ["fight cultist", "attack"]])
def test_two_cultists_share_their_actions_but_are_faced_one_by_one(first):
    game = in_phase(for_rules.beside("cultist", "cultist").dice(*SIXES).start("movement"), "pass")
    assert texts(game) == ["fight cultist", "evade cultist"]
    game = in_phase(game, *first)
    assert texts(game) == ["fight cultist", "evade cultist"]
    game = in_phase(game, "fight cultist", "attack")
    assert (asked(game), len(game.monsters)) == (MOVEMENT_OVER, int(first == ["evade cultist"]))
