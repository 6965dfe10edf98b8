"""The rounds of a combat, and how it ends."""

import pytest

from tests.harness.readers import asked, checks, fates, investigator, monsters, texts
from tests.harness.run import Run, in_phase
from tests.harness.scenes import DEXTER, MISSES, MOVEMENT_OVER, for_rules


def test_a_successful_flight_ends_the_combat():
    game = in_phase(for_rules.fight("witch", dice=[1, 1, 5]).game, "flee")
    assert checks(game) == [("evade", 4 - 1, True)]
    assert (investigator(game).stamina, asked(game)) == (5, MOVEMENT_OVER)
    assert monsters(game) == [("witch", "rivertown")]


@pytest.mark.parametrize("round", ["attack", "flee"])
def test_a_failed_round_brings_combat_damage_and_another_round(round):
    game = in_phase(for_rules.fight("witch", dice=MISSES, fight=4).game, round)
    assert (investigator(game).stamina, texts(game)) == (5 - 2, ["attack", "flee"])


def test_a_defeated_monster_becomes_a_trophy():
    game = in_phase(for_rules.fight("cultist", dice=[1, 1, 1, 5], fight=3).game, "attack")
    assert checks(game) == [("combat", 3 + 1, True)]
    assert (investigator(game).monster_trophies, game.monsters, investigator(game).stamina) == (
        ("cultist",),
        (),
        5,
    )


@pytest.mark.parametrize(("dice", "won"), [((5, 1), False), ((5, 5), True)])
def test_its_toughness_is_the_difficulty(dice, won):
    game = in_phase(for_rules.fight("high_priest", dice=[6, *dice], fight=4).game, "attack")
    assert checks(game) == [("combat", 4 - 2, won)]


def test_successes_do_not_carry_over():
    game = in_phase(
        for_rules.fight("high_priest", dice=[6, 5, 1, 5, 1], fight=4).game, "attack", "attack"
    )
    assert (investigator(game).monster_trophies, investigator(game).stamina) == ((), 5 - 2 - 2)


@pytest.mark.parametrize(
    ("monster", "script", "sheet", "fate"),
    [
        ("zombie", ["fight zombie"], {"sanity": 1}, "insane"),
        ("zombie", ["evade zombie"], {"stamina": 2}, "unconscious"),
        ("witch", ["fight witch", "attack"], {"stamina": 2}, "unconscious"),
        ("dimensional_shambler", ["evade dimensional_shambler"], {}, "lost"),
    ],
)
def test_a_combat_ends_when_the_investigator_collapses_or_is_moved_away(
    monster, script, sheet, fate
):
    run = Run(for_rules.meet(monster, dice=MISSES, **sheet).game, "phase_end").do(*script)
    assert (fates(run, DEXTER), len(checks(run)), asked(run.game)) == ([fate], 1, MOVEMENT_OVER)
    assert monsters(run.game) == [(monster, "rivertown")]


def test_a_combat_ends_when_the_investigator_is_devoured():
    # A failed Flesh Ward takes the last sanity, and the cultist the last stamina.
    run = for_rules.fight("cultist", "flesh_ward", dice=MISSES, lore=3, sanity=1, stamina=1)
    game = in_phase(run.game, "attack", "use flesh_ward")
    assert fates(game, DEXTER)[0] == "devoured"
    assert game.decision.kind in ("keep", "sliders")
    assert monsters(game) == [("cultist", "rivertown")]
