"""Each effect declares its facts, and each reader of effects handles it or opts out by name."""

import pytest

from arkham import effects as fx
from arkham.engine.cards.relevance import ALWAYS_RELEVANT, RELEVANCE_TESTS
from arkham.engine.core.dispatch import RULES
from arkham.model.effects import ALL_EFFECTS, inner_effects, parts
from arkham.saves.schema import KINDS

each_effect = pytest.mark.parametrize("kind", ALL_EFFECTS, ids=lambda kind: kind.__name__)


def test_every_declared_effect_is_listed():
    # attrs leaves an unslotted twin of each class behind, so they are compared by name.
    ours = [it for it in fx.Effect.__subclasses__() if it.__module__.startswith("arkham.")]
    assert {it.__name__ for it in ours} == {it.__name__ for it in ALL_EFFECTS}


@each_effect
def test_an_effect_has_its_own_facts_a_rule_and_a_name_in_saves(kind):
    assert "facts" in vars(kind)
    assert kind in RULES
    assert KINDS[kind.__name__] is kind


@each_effect
def test_an_effect_has_a_test_of_relevance_or_is_named_as_always_relevant(kind):
    assert (kind in RELEVANCE_TESTS) != (kind in ALWAYS_RELEVANT)


@pytest.mark.parametrize(
    ("effect", "label"),
    [
        (fx.Draw("spell"), "draw_spell"),
        (fx.Lose(stamina=1, clues=1), "lose_stamina"),
        (fx.Gain(money=fx.Dice()), "gain_money"),
        (fx.InOrder([fx.Discard("items"), fx.Delayed()]), "discard_items"),
        (fx.Check("luck", ok=fx.Doom()), "check_luck"),
        (fx.PickAmount(3, fx.Doom(), paying="clues"), "pick_amount_clues"),
        (fx.Terror("max"), "terror_max"),
        (fx.Terror(2), "terror"),
        (fx.LostInTimeAndSpace(), "lost_in_time_and_space"),
        (fx.NOTHING, "nothing"),
    ],
)
def test_an_option_keeps_its_released_text(effect, label):
    assert effect.label() == label


def test_the_traversal_finds_what_is_nested_in_tables_too():
    loss = fx.Lose(sanity=fx.Dice(2))
    effect = fx.When(fx.Has("clues"), fx.Roll({(1, 2): loss}))
    assert inner_effects(effect) == [effect.then, fx.NOTHING]
    assert list(parts(effect)) == [
        effect,
        fx.Has("clues"),
        effect.then,
        loss,
        fx.Dice(2),
        fx.NOTHING,
    ]
