"""`Value`, the base of the model's frozen classes, and `frozen_value`, which declares one.

They are attrs classes, and to a type checker `frozen_value` and `field` are attrs' own. But attrs
compiles several methods for each class, which for 200 classes doubles the wait for a first game.
So they share their methods, and attrs sees a class only when something asks for what it adds.
"""

from collections.abc import Callable, Iterable
from functools import cache, partial
from inspect import isfunction
from operator import attrgetter
from typing import TYPE_CHECKING, Any, ClassVar

import attrs

from arkham.model.frozen_init import Field, init_of

__all__ = ["ShortValue", "Value", "field", "frozen_value"]

_LEFT_TO_ATTRS = (
    *("__attrs_attrs__", "__attrs_props__"),
    *("__setattr__", "__delattr__", "__getstate__", "__setstate__"),
)


class Value:
    """It is compared and hashed by its class and its fields. The hash is worked out once."""

    __slots__ = ("__weakref__", "_hash")
    _hash: int
    __attrs_attrs__: ClassVar[Any]
    __replace__ = attrs.evolve  # for `copy.replace`
    _declared_fields: ClassVar[dict[str, Field]] = {}
    _compared: ClassVar[Callable[[Any], object]] = id

    def __eq__(self, other: object) -> bool:
        if type(other) is not type(self):
            return NotImplemented
        compared = type(self)._compared
        return compared(self) == compared(other)

    def __hash__(self) -> int:
        try:
            return self._hash
        except AttributeError:
            object.__setattr__(self, "_hash", hash(type(self)._compared(self)))
            return self._hash

    def __repr__(self) -> str:
        return _as_call(self, self.__attrs_attrs__)


class ShortValue(Value):
    """Its `repr` leaves out defaults."""

    __slots__ = ()

    def __repr__(self) -> str:
        changed = [it for it in self.__attrs_attrs__ if getattr(self, it.name) != it.default]
        return _as_call(self, changed)


def _as_call(value: Value, fields: Iterable["attrs.Attribute[Any]"]) -> str:
    shown = [f"{field.name}={getattr(value, field.name)!r}" for field in fields]
    return f"{type(value).__name__}({', '.join(shown)})"


def _frozen_value(declared: Any = None, *, kw_only: bool = False, match_args: bool = True) -> Any:
    """The declared subclass of `Value`, made again with a slot for each field."""
    if declared is None:
        return partial(_frozen_value, kw_only=kw_only, match_args=match_args)
    body = dict(vars(declared))
    del body["__dict__"]
    own = {}
    for name, annotation in declared.__annotations__.items():
        given = body.pop(name, attrs.NOTHING)
        options = given if isinstance(given, Field) else Field(default=given)
        own[name] = options._replace(kw_only=kw_only or options.kw_only, type=annotation)
    fields = declared._declared_fields | own
    attrs_class = cache(partial(_attrs_class, declared, own))
    body |= {name: _FromAttrsOnFirstUse(attrs_class) for name in _LEFT_TO_ATTRS}
    body |= {
        "__slots__": tuple(own),
        "__match_args__": tuple(it for it in fields if match_args and not fields[it].kw_only),
        "_declared_fields": fields,
        "_compared": attrgetter("__class__", *[it for it in fields if fields[it].eq]),
    }
    kind: Any = type(declared.__name__, declared.__bases__, body)
    kind.__init__ = init_of(kind, fields)
    return kind


def _attrs_class(declared: type, fields: dict[str, Field]) -> type:
    these = {name: attrs.field(**it._replace(type=None)._asdict()) for name, it in fields.items()}
    return attrs.frozen(declared, these=these, eq=False, repr=False)


class _FromAttrsOnFirstUse:
    """Stands in for something that attrs adds to a class, until it is first looked up."""

    def __init__(self, attrs_class: Callable[[], type]) -> None:
        self.attrs_class = attrs_class

    def __set_name__(self, owner: type, name: str) -> None:
        self.owner, self.name = owner, name

    def __get__(self, instance: object, owner: type) -> Any:
        added = getattr(self.attrs_class(), self.name)
        setattr(self.owner, self.name, added)
        return added.__get__(instance, owner) if isfunction(added) else added


if TYPE_CHECKING:
    from attrs import field
    from attrs import frozen as frozen_value
else:
    field, frozen_value = Field, _frozen_value
