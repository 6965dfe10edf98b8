"""Building a `Scenario`, and what it refuses."""

import numpy as np
import pytest

import arkham as ah
from arkham.events import GateChanged
from tests.harness.readers import of_kind
from tests.harness.scenes import MISSES, for_rules


def test_a_scenario_has_the_investigator_come_by_a_gate_to_their_own_world():
    scenario = for_rules.unpaused(at="another_dimension", cards=["gate_box"]).gate(
        "yuggoth", at="graveyard"
    )
    scenario = scenario.gate("another_dimension", at="woods").stack(other_world=[2])
    game = scenario.dice(*MISSES).start("encounter")
    closed = [it.place for it in of_kind(game.events, GateChanged) if it.how == "closes"]
    assert closed == ["woods"]


JOE = ah.Scenario().investigator("joe")


@pytest.mark.parametrize(
    ("build", "message"),
    [
        (lambda: ah.Scenario(), "at least one investigator"),
        (lambda: JOE.investigator("joe"), "named twice"),
        (lambda: JOE.investigator("kate", fight=9), "fight can be 1, 2, 3, 4"),
        (lambda: JOE.investigator("kate", fight=4, will=3), "share a slider"),
        (lambda: JOE.investigator("kate", charm=1), 'no "charm"'),
        (lambda: JOE.investigator("kate", sanity=7), "sanity must be from 1 to 6"),
        (lambda: JOE.investigator("kate", money=-1), "money must be"),
        (lambda: JOE.investigator("kate", at="sky"), "not a street"),
        (lambda: JOE.investigator("kate", area=2), "no areas"),
        (lambda: JOE.investigator("kate", explored=True), "cannot have explored"),
        (lambda: JOE.investigator("kate", cards=["rifle"] * 3), "one more Rifle"),
        (lambda: JOE.investigator("kate", cards=["blessing", "curse"]), "cannot hold both"),
        (lambda: JOE.monster("dhole", at="woods").stack(cup=["dhole"]), "one more Dhole"),
        (lambda: JOE.monster("ghost", at="abyss"), "not a street"),
        (lambda: JOE.gate("abyss", at="uptown"), "not a location"),
        (lambda: JOE.gate("abyss", at="woods").seal("woods"), "already has a gate"),
        (lambda: JOE.tracks(doom=14), "from 0 to 13"),
        (lambda: JOE.seal(["woods"]), "as text"),
        (lambda: JOE.dice(7), "from 1 to 6"),
        (lambda: JOE.stack(northside=[8]), "no card number 8"),
        (lambda: JOE.stack(common=["wither"]), "common deck"),
        (lambda: JOE.stack(mithos=["blue_flu"]), "Nearest: mythos"),
        (lambda: JOE.in_play("feds_raid_arkham"), "never stays in play"),
    ],
)
def test_a_scenario_that_cannot_be_built(build, message):
    with pytest.raises(ah.ArkhamError, match=message):
        build().start()


def test_a_scenario_is_immutable():
    JOE.monster("ghoul", at="woods").tracks(doom=3).dice(6)
    game = JOE.start()
    assert (game.monsters, game.doom, game.rigged) == ((), 0, None)


NUMBERS = {
    "seed": lambda number: ah.Scenario(seed=number(3)).investigator("joe"),
    "sanity": lambda number: JOE.investigator("kate", sanity=number(3)),
    "stamina": lambda number: JOE.investigator("kate", stamina=number(3)),
    "money": lambda number: JOE.investigator("kate", money=number(3)),
    "clues held": lambda number: JOE.investigator("kate", clues=number(3)),
    "skill": lambda number: JOE.investigator("kate", fight=number(3)),
    "area": lambda number: JOE.investigator("kate", at="abyss", area=number(2)),
    "clues laid": lambda number: JOE.clues(number(3), at="woods"),
    "doom": lambda number: JOE.tracks(doom=number(3)),
    "terror": lambda number: JOE.tracks(terror=number(3)),
    "die": lambda number: JOE.dice(number(3)),
    "location card": lambda number: JOE.stack(uptown=[number(3)]),
    "gate card": lambda number: JOE.stack(other_world=number(3)),
}


@pytest.mark.parametrize("number", [np.int64, np.uint8])
@pytest.mark.parametrize("what", NUMBERS)
def test_a_numpy_integer_is_taken_as_a_plain_one(what, number):
    assert ah.dumps(NUMBERS[what](number).start()) == ah.dumps(NUMBERS[what](int).start())


@pytest.mark.parametrize("number", [float, np.float64, np.float32, np.bool_])
@pytest.mark.parametrize("what", NUMBERS)
def test_a_float_or_a_truth_value_is_refused(what, number):
    with pytest.raises(ah.SetupError, match="must be an integer"):
        NUMBERS[what](number).start()


def test_a_numpy_array_stacks_a_pile():
    assert JOE.stack(uptown=np.array([3, 1])).start() == JOE.stack(uptown=[3, 1]).start()


THREE = JOE.investigator("jenny", speed=2).investigator("bob", at="curiositie_shoppe", money=9)


def test_a_scenario_can_start_in_the_middle_of_a_later_turn():
    game = THREE.turn(6).first_player("bob").start("movement", to_act="joe")
    assert (game.turn, game.first_player, game.decision.investigator) == (6, 2, "joe_diamond")
    game = ah.step(game, "pass")
    assert game.decision == ah.Decision("jenny_barnes", "movement")
    assert ah.step(game, "pass").phase == "encounter"


def test_the_go_of_one_in_another_world_comes_after_all_encounters_in_arkham():
    scenario = ah.Scenario(chance="manual").investigator("kate", at="abyss")
    game = scenario.investigator("bob", at="woods").start("encounter", to_act="kate")
    assert game.decision == ah.Decision("kate_winthrop", "reveal")


def test_to_act_is_for_the_phases_that_go_round_the_table():
    with pytest.raises(ah.SetupError, match="to_act is for upkeep"):
        THREE.start("mythos", to_act="bob")


def test_exhausted_cards_stay_so_until_an_upkeep():
    scenario = ah.Scenario().investigator("joe", cards=["wither"] * 2, exhausted=["wither"])
    assert [it.exhausted for it in scenario.start("movement").investigators[0].cards] == [1, 0]
    assert [it.exhausted for it in scenario.start("upkeep").investigators[0].cards] == [0, 0]


def test_starting_possessions_are_those_of_the_sheet():
    (joe,) = JOE.starting_possessions().start().investigators
    assert (joe.money, joe.clues, joe.cards[0].id) == (8, 3, "automatic_45")
    assert [it.card.deck for it in joe.cards[1:]] == ["common", "common", "skill"]


def test_random_possessions_can_be_named_or_asked_for():
    pete = ah.Scenario().investigator("pete", cards=["rifle"])
    (who,) = pete.starting_possessions("pete", random=False).start().investigators
    assert ([it.id for it in who.cards], who.sanity) == (["duke", "rifle"], who.max_sanity)
    manual = ah.Scenario(chance="manual").investigator("joe").starting_possessions()
    assert manual.start().decision.kind == "reveal"
