"""Actions that the rules allow, and that the menu leaves out to stay short."""

import arkham as ah
from arkham import effects as fx
from arkham.engine.queries import unlisted_actions
from tests.harness.readers import texts
from tests.harness.scenes import for_rules


def unlisted(game):
    return sorted(map(str, unlisted_actions(game)))


def test_weaker_sets_of_weapons_that_fit_two_hands():
    game = for_rules.fight("cultist", "rifle", "knife", "revolver_38").game
    assert texts(game) == ["attack", "attack rifle", "flee"]
    assert unlisted(game) == ["attack knife", "attack knife revolver_38", "attack revolver_38"]
    assert all(ah.is_legal(game, action) for action in unlisted_actions(game))
    assert not ah.is_legal(game, "attack knife rifle")


def test_an_amount_that_buys_more_than_is_of_use():
    # The diner sells up to six points at $1 each, and Dexter lacks two.
    diner = for_rules.scene(at="velmas_diner", money=4, stamina=3).stack(easttown=[1])
    run = diner.run("encounter")
    assert (run.options, unlisted(run.game)) == (["pass", "pay 1", "pay 2"], ["pay 3", "pay 4"])
    assert not ah.is_legal(run.game, "pay 5")
    assert (run.do("pay 4").investigator.money, run.health) == (0, (5, 5))


def test_an_encounter_card_that_says_the_same_as_another():
    gains = {8: fx.Gain(money=1), 9: fx.Gain(money=1), 10: fx.Gain(clues=1)}
    cards = [fx.LocationCard("uptown", number, {"woods": it}) for number, it in gains.items()]
    twice = fx.LocationCard("uptown", 11, {"woods": fx.Encounter(cards=2)})
    scenario = ah.Scenario(content=ah.BASE.adding(*cards, twice)).investigator(
        "darrell", at="woods"
    )
    game = scenario.stack(uptown=[11, 1, 8, 9, 10]).start("encounter")
    game = ah.step(game, "choose card 11")
    assert (texts(game), unlisted(game)) == (["choose card 8", "choose card 10"], ["choose card 9"])
    assert ah.step(game, "choose card 9").investigator("darrell").money == 1


def test_none_at_another_question_or_once_the_game_is_over():
    assert unlisted(for_rules.with_partner.scene().start()) == []
    assert unlisted(for_rules.with_partner.scene().start("final_battle")) == []
