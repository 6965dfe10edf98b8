"""Any sum can be traded, and no menu grows with it."""

import pytest
from attrs import evolve

import arkham as ah
from arkham import effects as fx
from arkham.engine.queries import chance_request, legal_action, unlisted_actions


def trading():
    scenario = ah.Scenario().investigator("joe", at="uptown", money=0, cards=["knife"])
    scenario = scenario.investigator("jenny", at="uptown", money=3)
    game = scenario.start("movement")
    joe, jenny = game.investigators  # a scenario stops at $1,000, but a save can hold more
    rich = evolve(game, investigators=(evolve(joe, money=900_000), jenny))
    return ah.step(rich, "trade jenny")


def test_a_fortune_makes_no_long_menu():
    game = trading()
    assert len(game.actions) + len(unlisted_actions(game)) < 200


@pytest.mark.parametrize("money", [1, 101, 654_321, 900_000])
def test_any_sum_can_be_given_once(money):
    game = ah.step(trading(), f"give ${money}")
    assert [who.money for who in game.investigators] == [900_000 - money, 3 + money]
    assert legal_action(game, "give", ["$101"]) is None


@pytest.mark.parametrize(
    "text", ["give $900001", "take $4", "give $0", "give $0101", "give 101", "buy $101", "give"]
)
def test_other_words_are_no_action(text):
    verb, *args = text.split()
    assert legal_action(trading(), verb, args) is None


def test_listed_and_unlisted_actions_are_found_by_their_words():
    scenario = ah.Scenario(chance="manual").investigator(
        "joe", at="uptown", cards=["knife", "rifle"]
    )
    game = ah.play(
        scenario.monster("cultist", at="uptown").start("movement"), "pass; fight cultist"
    )
    assert legal_action(game, "flee") in game.actions
    game = ah.step(game, legal_action(game, "attack", ["knife"]))
    faces = ["4"] * chance_request(game).dice
    assert legal_action(game, "roll", faces).args == tuple(faces)


def test_a_card_takes_any_amount_up_to_its_most():
    offer = fx.PickAmount(10**6, fx.Gain(sanity=fx.Result()), paying="money")
    content = ah.BASE.adding(fx.Card("Tonic", deck="common", abilities=[fx.Use("upkeep", offer)]))
    scenario = ah.Scenario(content=content).investigator(
        "joe", sanity=3, money=1000, cards=["tonic"]
    )
    game = ah.step(scenario.start(), "use tonic")
    assert len(game.actions) + len(unlisted_actions(game)) < 200
    assert ah.step(game, "pay 999").investigators[0].money == 1
    assert legal_action(game, "pay", ["1001"]) is None
