"""The model's values are immutable, and are compared and shown by their fields."""

import weakref

import attrs
import pytest

import arkham as ah
from arkham import effects as fx
from arkham.model import components, effects, events, state
from arkham.model.state import tasks
from arkham.model.values import ShortValue

VALUES = [
    fx.NOTHING,
    fx.Dice(2),
    fx.Check("luck", -1, ok=[fx.Doom()]),
    ah.BASE.cards["knife"],
    tasks.Moving("walking"),
    events.Befell("joe_diamond", "joins", ""),
]


@pytest.mark.parametrize("value", VALUES, ids=repr)
def test_a_value_made_again_is_equal_and_hashes_alike(value):
    other = attrs.evolve(value)
    assert (other, hash(other), repr(other)) == (value, hash(value), repr(value))
    assert weakref.ref(value)() is value


@pytest.mark.parametrize("value", VALUES, ids=repr)
def test_nothing_can_be_set_or_deleted(value):
    for name in [*attrs.fields_dict(type(value)), "other"]:
        with pytest.raises(attrs.exceptions.FrozenInstanceError):
            setattr(value, name, 1)
        with pytest.raises(attrs.exceptions.FrozenInstanceError):
            delattr(value, name)


def test_values_differ_by_class_and_by_each_compared_field():
    knife = ah.BASE.cards["knife"]
    assert fx.Delayed() != fx.Arrested()
    assert knife != attrs.evolve(knife, price=1)
    assert ah.Action("pass") == ah.Action("pass", detail=fx.NOTHING)


def test_converters_and_factories_run():
    card = fx.Card("Brass Key", deck="common", on_gain=[fx.Doom()])
    assert (card.id, card.item, card.on_gain) == ("brass_key", True, fx.InOrder([fx.Doom()]))
    assert state.Rigged().stacked == {}


@pytest.mark.parametrize("base", [ShortValue, components.Component])
def test_attrs_does_not_replace_a_short_repr(base):
    declared = [
        it for module in (components, effects, events, tasks) for it in vars(module).values()
    ]
    kinds = [it for it in declared if isinstance(it, type) and issubclass(it, base)]
    assert {it.__repr__ for it in kinds} - {effects.Custom.__repr__} == {base.__repr__}
