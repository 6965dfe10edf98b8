"""From the model's values to plain JSON data."""

from collections.abc import Callable
from functools import cache
from typing import Any, get_args

import attrs
from cattrs import Converter
from cattrs.gen import make_dict_unstructure_fn, override

from arkham.model.components import Component
from arkham.model.errors import SaveError
from arkham.model.mappings import Counts, FrozenMap
from arkham.model.state import Game, Gate
from arkham.model.terms import Phase
from arkham.saves import schema

Writer = Callable[[Any], Any]


def as_data(game: Game) -> dict[str, Any]:
    data: dict[str, Any] = _converter().unstructure(game, Game)
    return data


@cache
def _converter() -> Converter:
    converter = Converter()
    # The last to be registered is tried first.
    converter.register_unstructure_hook_factory(attrs.has, _object_writer)
    converter.register_unstructure_hook_factory(schema.generic(tuple), _list_writer)
    converter.register_unstructure_hook_func(schema.is_tagged, _tagged)
    converter.register_unstructure_hook_func(
        schema.generic(FrozenMap), lambda decks: {name: [*cards] for name, cards in decks.items()}
    )
    converter.register_unstructure_hook_func(schema.generic(frozenset), sorted)
    converter.register_unstructure_hook_func(lambda it: it in (schema.Seed, schema.Stream), str)
    converter.register_unstructure_hook(Phase, str)
    converter.register_unstructure_hook(Counts, lambda counts: dict(sorted(counts.items())))
    converter.register_unstructure_hook(Component, lambda component: component.id)
    converter.register_unstructure_hook(Gate, lambda gate: _object_writer(schema.GateInPlay)(gate))
    return converter


def _list_writer(hint: Any) -> Writer:
    write = _converter().get_unstructure_hook(get_args(hint)[0])
    return lambda items: [write(item) for item in items]


def _tagged(value: object) -> dict[str, Any]:
    kind: type = type(value)
    if kind not in schema.NAMES:
        raise SaveError(f"A {kind.__name__} cannot be saved: it is not in arkham.effects.")
    return {schema.TAG: schema.NAMES[kind], **_object_writer(kind)(value)}


@cache
def _object_writer(kind: type) -> Writer:
    converter = _converter()
    options: dict[str, Any] = {name: override(omit=True) for name in schema.DERIVED.get(kind, ())}
    for field in schema.saved_fields(kind):
        options[field.name] = override(
            rename=field.key,
            omit_if_default=not field.needed,
            unstruct_hook=converter.get_unstructure_hook(field.hint),
        )
    write: Writer = make_dict_unstructure_fn(kind, converter, **options)
    return (lambda row: write(kind(*row))) if issubclass(kind, schema.Row) else write
