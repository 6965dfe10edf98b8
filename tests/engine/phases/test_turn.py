"""The order of a turn, and what holds in all its phases."""

from itertools import islice

import pytest

import arkham as ah
from arkham.events import PhaseBegan
from tests.harness.readers import asked, encounters, of_kind
from tests.harness.run import Run, after
from tests.harness.scenes import AMANDA, DEXTER, QUIET_MYTHOS, for_rules
from tests.harness.town import TEAM
from tests.support import PRESETS, positions


def three_in_the_street():
    scenario = ah.Scenario().seal("independence_square").stack(mythos=QUIET_MYTHOS)
    for name in TEAM[:3]:
        scenario = scenario.investigator(name, at="rivertown")
    return scenario


def test_a_turn_is_upkeep_movement_encounter_and_mythos():
    run = for_rules.scene().run("upkeep").until("upkeep", turn=2)
    assert [(it.turn, it.phase) for it in of_kind(run.events, PhaseBegan)] == [
        (1, "upkeep"),
        (1, "movement"),
        (1, "encounter"),
        (1, "mythos"),
        (2, "upkeep"),
    ]


@pytest.mark.parametrize(
    ("turn", "order"), [(1, (0, 1, 2)), (2, (1, 2, 0)), (3, (2, 0, 1)), (4, (0, 1, 2))]
)
def test_all_act_in_order_from_a_first_player_who_changes_each_turn(turn, order):
    game = Run(three_in_the_street().start()).until("upkeep", turn=turn).game
    for phase in ("upkeep", "movement"):
        for seat in order:
            assert asked(game) == (TEAM[seat], phase)
            game = after(game, "pass")


def test_those_in_arkham_have_their_encounters_before_those_in_other_worlds():
    game = (
        for_rules.with_partner.in_other_world()
        .investigator("bob", at="newspaper")
        .stack(northside=[2])
        .start("encounter")
    )
    assert asked(game) == (AMANDA, "encounter")
    run = Run(game).until("upkeep", turn=2)
    assert encounters(run) == [("bob_jenkins", "newspaper"), (DEXTER, "another_dimension")]


def test_encounters_too_go_round_from_the_first_player():
    scenario = for_rules.scene(at="newspaper").investigator("bob", at="newspaper")
    run = Run(scenario.stack(northside=[2, 2, 2, 2]).start("encounter")).until("upkeep", turn=3)
    assert [who for who, _ in encounters(run)] == [DEXTER, "bob_jenkins", "bob_jenkins", DEXTER]


@pytest.mark.parametrize(("cards", "first"), [([], DEXTER), (["strange_tremors_cease"], AMANDA)])
def test_the_first_player_decides_for_everyone(cards, first):
    game = (
        ah.Scenario()
        .investigator(DEXTER, at="rivertown")
        .investigator(AMANDA, at="uptown")
        .seal("independence_square")
        .monster("byakhee", at="sky")
        .stack(mythos=[*cards, "campus_security_increased"])
        .start("mythos")
    )
    while game.phase != "mythos":
        game = after(game, "pass")
    assert asked(game) == (first, "place")


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("favorite", ["trade", "flee", "use", "give", "set"])
def test_no_stubborn_policy_keeps_a_turn_going(favorite, seed):
    def stubborn(game):
        return next((it for it in game.actions if it.verb == favorite), game.actions[-seed % 2])

    scenario = ah.Scenario(seed=seed, rules=PRESETS[seed % 2])
    cards = ["motorcycle", "patrol_wagon", "necronomicon", "heal", "wither"]
    scenario = scenario.investigator("michael", at="rivertown", cards=cards, money=3, clues=2)
    scenario = scenario.investigator(DEXTER, at="rivertown", cards=["knife"], money=3)
    game = scenario.monster("warlock", "rivertown").monster("ghoul", "easttown").start()
    assert any(later.turn == 2 for later in islice(positions(game, stubborn), 200))
