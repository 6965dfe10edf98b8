"""The heuristic bot values every effect, and so plays homebrew cards too."""

import pytest

import arkham as ah
from arkham import effects as fx
from arkham.bots.heuristic.evaluation import Evaluation
from arkham.bots.heuristic.planning.place_values import encounter_values
from arkham.bots.heuristic.values.effect_values import VALUE_RULES, value_of
from arkham.bots.heuristic.values.gate_values import closing_value
from arkham.bots.heuristic.weights import FIXED_VALUES, WORTH_NOTHING
from arkham.model.effects import ALL_EFFECTS
from tests.bots.support import BOT, choice, destination, joe, town


@pytest.mark.parametrize("kind", ALL_EFFECTS, ids=lambda kind: kind.__name__)
def test_every_effect_is_valued_in_one_way_or_listed_as_worth_nothing(kind):
    listed = [kind in VALUE_RULES, kind in FIXED_VALUES, kind in WORTH_NOTHING]
    assert listed.count(True) == 1, "It needs a value_rule, a fixed value, or to be WORTH_NOTHING."


def value(effect, scenario):
    game = scenario.start()
    return value_of(Evaluation(game, game.investigator("joe")), effect)


def test_a_seal_makes_the_encounters_of_a_location_safer():
    def encounter(scenario):
        game = scenario.start()
        return encounter_values(Evaluation(game, game.investigator("joe")))["woods"]

    assert encounter(joe(town()).seal("woods")) > encounter(joe(town()))


def test_a_shop_is_worth_less_once_its_best_cards_are_gone():
    shop, scenario = fx.Buy("unique", 3), joe(town(), money=8)
    gone = scenario.investigator("bob", cards=["elder_sign"] * 4)
    assert 0 < value(shop, gone) < value(shop, scenario.investigator("bob"))


def test_a_shop_is_worth_more_with_money_for_a_second_visit():
    shop = fx.Buy("unique", 3)
    assert value(shop, joe(town(), money=16)) > value(shop, joe(town(), money=10))


def test_risking_each_item_costs_more_the_more_there_are():
    risk = fx.EachItem(fx.RollSuccess(fail=fx.DiscardIt()))
    one, two = (value(risk, joe(town(), cards=["knife"] * count)) for count in (1, 2))
    assert two < one < 0


def test_closing_a_gate_is_worth_more_if_it_takes_monsters_with_it():
    def closing(monster):
        game = joe(town()).gate("abyss", at="woods").monster(monster, at="downtown").start()
        return closing_value(Evaluation(game, game.investigator("joe")), "woods")

    assert closing("ghoul") > closing("zombie")  # the ghoul has the Abyss's hexagon


# Homebrew


WARD = fx.Card(
    "Brass Ward", deck="unique", price=4, abilities=[fx.Use("gate", fx.SealGate(), spend="box")]
)
HARPOON = fx.Card("Harpoon", deck="unique", price=4, wield=fx.Wield(hands=1, bonus=7))
MILLSTONE = fx.Card("Millstone", deck="unique", price=4, abilities=[fx.Modifier("speed", -2)])
# Each of these two leads to the other.
HEN = fx.Card("Hen", deck="common", abilities=[fx.Use("upkeep", fx.Take("egg"), spend="discard")])
EGG = fx.Card("Egg", deck="common", abilities=[fx.Use("upkeep", fx.Take("hen"), spend="discard")])
HOMEBREW = ah.BASE.adding(WARD, HARPOON, MILLSTONE, HEN, EGG)


@pytest.mark.parametrize("best", ["brass_ward", "harpoon"])
def test_it_buys_a_homebrew_card_for_what_it_does(best):
    scenario = joe(town(content=HOMEBREW), at="curiositie_shoppe", money=4)
    game = scenario.stack(unique=["millstone", best, "gate_box"]).start(phase="encounter")
    assert choice(ah.step(game, "use shop")) == f"buy {best}"


def test_it_takes_a_homebrew_card_through_a_gate_and_seals_with_it():
    scenario = joe(town(content=HOMEBREW), cards=["brass_ward"]).gate("abyss", at="graveyard")
    assert destination(scenario) == "graveyard"
    scenario = joe(town(content=HOMEBREW), at="woods", explored=True, cards=["brass_ward"])
    assert choice(scenario.gate("abyss", at="woods").start(phase="encounter")) == "use brass_ward"


def test_it_plays_on_with_cards_that_lead_to_each_other():
    game = joe(town(content=HOMEBREW), cards=["hen"]).start(phase="upkeep")
    assert ah.playout(game, BOT).outcome
