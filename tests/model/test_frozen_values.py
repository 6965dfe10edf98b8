"""A `frozen_value` behaves as the class that attrs would have made."""

import copy
import inspect
import pickle
import subprocess
import sys
import weakref

import attrs
import pytest

import arkham as ah
from arkham import effects as fx
from arkham.model import components, effects, events, state
from arkham.model.frozen_values import Value
from arkham.model.state import tasks

KINDS = {
    name: kind
    for module in (components, effects, events, state, tasks)
    for name, kind in vars(module).items()
    if isinstance(kind, type) and issubclass(kind, Value) and attrs.has(kind)
}
VALUES = [
    fx.NOTHING,
    fx.Dice(2),
    fx.Check("luck", -1, ok=[fx.Doom()]),
    ah.BASE.cards["knife"],
    tasks.Moving("walking"),
    events.Befell("joe_diamond", "joins", ""),
]


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_the_signature_is_the_one_that_attrs_gives(kind):
    by_attrs = attrs.make_class("ByAttrs", {}, bases=(kind,), frozen=True, collect_by_mro=True)
    assert inspect.signature(kind.__init__) == inspect.signature(by_attrs.__init__)


@pytest.mark.parametrize("value", VALUES, ids=repr)
def test_copies_are_equal_and_hash_alike(value):
    for other in (attrs.evolve(value), copy.deepcopy(value), pickle.loads(pickle.dumps(value))):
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


def test_a_wrong_call_names_the_class():
    with pytest.raises(TypeError, match=r"Dice.__init__\(\) got an unexpected keyword argument"):
        fx.Dice(faces=6)


def test_a_first_game_gives_no_value_to_attrs_and_loads_no_parsing():
    program = (
        "import linecache, sys, arkham as ah\n"
        "ah.new_game(seed=0)\n"
        "print(*linecache.cache, *sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert "arkham.model.state.game.Game>" in loaded  # attrs names the code that it compiles
    assert not [name for name in KINDS if f".{name}>" in loaded]
    assert "arkham.parsing" not in loaded
