"""The heuristic bot values every effect, and so plays homebrew cards too."""

import pytest

import arkham as ah
from arkham import effects as fx
from arkham.bots.heuristic.values.effect_values import VALUE_RULES
from arkham.bots.heuristic.weights import FIXED_VALUES, WORTH_NOTHING
from arkham.model.effects import ALL_EFFECTS
from tests.bots.support import BOT, choice, destination, joe, town


@pytest.mark.parametrize("kind", ALL_EFFECTS, ids=lambda kind: kind.__name__)
def test_every_effect_is_valued_in_one_way_or_listed_as_worth_nothing(kind):
    listed = [kind in VALUE_RULES, kind in FIXED_VALUES, kind in WORTH_NOTHING]
    assert listed.count(True) == 1, "It needs a value_rule, a fixed value, or to be WORTH_NOTHING."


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
