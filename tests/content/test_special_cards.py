"""Blessing, curse, retainer, bank loan and the deputy's cards."""

import pytest

import arkham as ah
from arkham.events import DiceRolled
from tests.harness.cards import assert_weapon
from tests.harness.readers import checks, held, of_kind
from tests.harness.run import Run
from tests.harness.scenes import HITS, MISSES, for_cards, for_rules


def upkeep(*cards, die, **state):
    return for_cards.scene(*cards, **state).run("upkeep", str(die))


@pytest.mark.parametrize(("cards", "lowest"), [(["blessing"], 4), ([], 5), (["curse"], 6)])
def test_the_faces_that_succeed(cards, lowest):
    for face in range(1, 7):
        run = for_cards.skill_check("luck", *cards, luck=2, dice=str(face))
        assert checks(run) == [("luck", 1, face >= lowest)]


@pytest.mark.parametrize("card", ["blessing", "curse", "retainer"])
def test_an_upkeep_roll_of_one_discards_it(card):
    assert upkeep(card, die=1, clues=3).cards == []
    assert upkeep(card, die=2).cards == [card]


@pytest.mark.parametrize(
    ("had", "dice", "has"),
    [
        ([], "66", ["blessing"]),
        ([], "11", ["curse"]),
        (["curse"], "66", []),
        (["blessing"], "11", []),
        (["blessing"], "66", ["blessing"]),
        (["curse"], "11", ["curse"]),
    ],
)
def test_a_blessing_and_a_curse_cancel_each_other(had, dice, has):
    # This encounter blesses whoever passes a luck check, and curses whoever fails.
    bank = for_cards.scene(*had, at="bank_of_arkham").stack(downtown=[4])
    assert bank.run("encounter", dice).do("encounter").cards == has


@pytest.mark.parametrize("die", [1, 6])
def test_a_retainer_pays_two_dollars_before_its_roll(die):
    assert upkeep("retainer", die=die).investigator.money == 2


def test_a_new_card_is_spared_one_upkeep_roll():
    run = for_cards.scene(at="newspaper").stack(northside=[3]).run("encounter", MISSES)
    run.until("movement", turn=2, own_decision=True)
    assert (run.cards, run.investigator.money) == (["retainer"], 2)
    run.do("move northside").until("upkeep", turn=3, own_decision=True)
    assert (run.cards, run.investigator.money) == ([], 4)


def test_a_retainer_is_lost_on_going_insane():
    assert for_cards.fight("zombie", "retainer", sanity=1, dice=MISSES).cards == []


def test_in_the_final_battle_nothing_is_earned_or_owed_but_a_blessing_is_rolled_for():
    cards = ("retainer", "bank_loan", "deputy_of_arkham", "blessing")
    run = for_cards.scene(*cards, money=1, against="hastur").run("final_battle", MISSES)
    assert (run.cards, run.investigator.money) == (["bank_loan", "deputy_of_arkham", "retainer"], 1)


@pytest.mark.parametrize("die", range(1, 7))
def test_interest_is_paid_on_one_to_three(die):
    assert upkeep("bank_loan", die=die, money=1).investigator.money == (0 if die <= 3 else 1)


def test_paying_interest_keeps_everything():
    run = upkeep("bank_loan", "knife", die=3, money=2)
    assert (run.cards, run.investigator.money) == (["bank_loan", "knife"], 1)


def test_a_default_takes_all_the_items_and_the_loan():
    cards = ("bank_loan", "knife", "gate_box", "wither", "patrol_wagon", "duke", "luck")
    run = upkeep(*cards, die=3, money=0)
    assert (run.cards, run.investigator.money) == (["duke", "luck"], 0)


def test_a_default_spares_what_cannot_be_taken():
    safe = ["deputys_revolver", "derringer_18"]
    assert upkeep("bank_loan", "knife", *safe, die=1).cards == safe


def test_a_defaulter_gets_no_further_loan():
    run = (
        upkeep("bank_loan", die=1, at="bank_of_arkham")
        .until("movement", own_decision=True)
        .do("pass")
        .idle()
    )
    assert of_kind(run.events, ah.events.EncounterDrawn)
    assert "use bank_loan" not in run.options


def test_a_loan_is_paid_off_for_ten_dollars_and_can_be_taken_again():
    assert "use bank_loan" not in upkeep("bank_loan", die=6, money=9).options
    run = upkeep("bank_loan", die=6, money=10, at="bank_of_arkham").do("use bank_loan")
    assert (run.cards, run.investigator.money) == ([], 0)
    assert run.until("encounter", own_decision=True).do("use bank_loan").investigator.money == 10


@pytest.mark.parametrize(
    ("die", "money", "script", "penalty"),
    [(6, 0, [], 1), (1, 0, [], 1), (6, 10, ["use bank_loan"], 0)],
    ids=["unpaid", "defaulted", "paid off"],
)
def test_a_loan_costs_a_point_unless_it_is_paid_off(die, money, script, penalty):
    town = for_cards.with_partner.scene(
        "bank_loan", at="graveyard", explored=True, clues=5, money=money
    )
    town = town.gate("another_dimension", at="graveyard")
    town = town.seal("black_cave", "witch_house", "the_unnamable", "unvisited_isle")
    run = (
        town.run("upkeep", f"{die} 5")
        .do(*script)
        .until("encounter", own_decision=True)
        .do("close lore", "seal")
    )
    assert run.game.outcome.score == 14 + 1 + 2 - penalty


def test_the_deputy_earns_a_dollar():
    run = upkeep("deputy_of_arkham", die=1)
    assert (run.cards, run.investigator.money) == (["deputy_of_arkham"], 1)


def test_the_deputys_revolver_is_a_weapon_that_cannot_be_taken():
    assert_weapon("deputys_revolver", bonus=3, hands=1, magical=False)
    assert for_cards.evade("elder_thing", "deputys_revolver", dice="11 5").cards == [
        "deputys_revolver"
    ]


def test_the_revolver_and_the_wagon_are_the_only_special_items():
    cards = ("deputy_of_arkham", "deputys_revolver", "patrol_wagon", "silver_twilight_membership")
    town = for_cards.scene(*cards, "blessing", "retainer", "bank_loan").investigator(
        "joe", at="rivertown"
    )
    gifts = ["pass", "give deputys_revolver", "give patrol_wagon"]
    assert town.run("movement").do("trade joe_diamond").options == gifts


def test_the_wagon_goes_to_any_street_or_open_location_and_no_further():
    run = (
        for_cards.scene("patrol_wagon", speed=4)
        .tracks(terror=3)
        .clues(1, at="witch_house")
        .run("movement")
    )
    assert len(run.do("use patrol_wagon").options) == 9 + 26 - 2  # less here and the closed store
    assert "move general_store" not in run.options
    run.do("move witch_house")
    assert (run.investigator.place, run.investigator.clues, run.done) == ("witch_house", 1, True)


def test_the_wagon_replaces_all_other_movement():
    assert (
        "use patrol_wagon"
        not in for_cards.scene("patrol_wagon", speed=4).run("movement").do("move easttown").options
    )
    assert for_cards.scene("patrol_wagon", at="abyss").run("movement").done
    assert for_cards.scene("patrol_wagon", delayed=True).run("movement").done


@pytest.mark.parametrize(
    ("script", "place"), [(["evade cultist"], "uptown"), (["fight cultist", "attack"], "rivertown")]
)
def test_the_wagon_leaves_only_past_the_monsters(script, place):
    run = (
        for_cards.scene("patrol_wagon")
        .monster("cultist", at="rivertown")
        .run("movement", dice=HITS)
    )
    assert run.do("use patrol_wagon", "move uptown", *script).investigator.place == place


@pytest.mark.parametrize(("die", "cards"), [("1", []), ("2", ["patrol_wagon"])])
def test_the_wagon_may_break_down_after_a_combat_or_a_return(die, cards):
    won = for_cards.fight("cultist", "patrol_wagon", dice="55" + die).do("attack")
    fled = for_cards.fight("cultist", "patrol_wagon", dice="5" + die).do("flee")
    away = for_cards.scene("patrol_wagon", at="abyss", area=2).gate("abyss", at="graveyard")
    for run in (won, fled, away.run("movement", dice=die)):
        assert run.cards == cards
        assert "patrol_wagon" not in run.game.decks["special"]


@pytest.mark.parametrize("monster", ["dimensional_shambler", "nightgaunt"])
def test_the_wagon_is_rolled_for_when_a_combat_ends_with_the_investigator_taken_away(monster):
    town = (
        for_cards.scene("patrol_wagon")
        .monster(monster, at="rivertown")
        .gate("abyss", at="graveyard")
    )
    assert town.run("movement", dice=MISSES).do("pass", f"fight {monster}", "attack").cards == []


def test_evading_does_not_risk_the_wagon():
    assert for_cards.evade("cultist", "patrol_wagon", dice="5 1").cards == ["patrol_wagon"]


def test_the_patrol_wagon_is_not_rolled_for_after_an_evade():
    scenario = (
        for_rules.scene(cards=["patrol_wagon"]).monster("zombie", at="rivertown").dice(6, *MISSES)
    )
    run = Run(scenario.start("movement")).do("pass", "evade zombie")
    assert (of_kind(run.events, DiceRolled), held(run.game, "dexter")) == ([], ["patrol_wagon"])
