"""The `__init__` of a frozen value: like the one that attrs makes, but from shared code."""

from collections.abc import Callable
from functools import cache
from types import CodeType, FunctionType
from typing import Any, NamedTuple

from attrs import NOTHING, Factory


class Field(NamedTuple):
    """Those options of `attrs.field` that the model uses, and the field's annotation."""

    default: Any = NOTHING
    converter: Callable[[Any], object] | None = None
    kw_only: bool = False
    eq: bool = True
    type: object = None


def init_of(kind: type, fields: dict[str, Field]) -> FunctionType:
    positional = {name: it for name, it in fields.items() if not it.kw_only}
    by_keyword = {name: it for name, it in fields.items() if it.kw_only}
    names = [*positional, *by_keyword]
    code = _code(len(names)).replace(
        co_varnames=("self", *names),
        co_argcount=1 + len(positional),
        co_kwonlyargcount=len(by_keyword),
    )
    setters = {
        f"set_{index}": _setter(kind, name, fields[name]) for index, name in enumerate(names)
    }
    init = FunctionType(code, setters)
    init.__module__, init.__qualname__ = kind.__module__, f"{kind.__name__}.__init__"
    init.__defaults__ = tuple(_defaults(positional).values())
    init.__kwdefaults__ = _defaults(by_keyword)
    init.__annotations__ = {name: _taken_type(it) for name, it in fields.items()} | {"return": None}
    return init


@cache
def _code(field_count: int) -> CodeType:
    """For one field: `def __init__(self, value_0): set_0(self, value_0)`."""
    values = [f"value_{index}" for index in range(field_count)]
    calls = [f"set_{index}(self, {value})" for index, value in enumerate(values)]
    defined: dict[str, FunctionType] = {}
    exec(f"def __init__(self, {', '.join(values)}): {'; '.join(calls) or 'pass'}", defined)
    return defined["__init__"].__code__


def _setter(kind: type, name: str, field: Field) -> Callable[[Any, Any], None]:
    """It writes to the slot itself, since the class refuses assignment."""
    store: Callable[[Any, Any], None] = getattr(kind, name).__set__
    if convert := field.converter:
        return lambda self, given: store(self, convert(given))
    if _is_factory(default := field.default):
        make = default.factory if default.takes_self else lambda self: default.factory()
        return lambda self, given: store(self, make(self) if given is NOTHING else given)
    return store


def _defaults(fields: dict[str, Field]) -> dict[str, object]:
    return {
        name: NOTHING if _is_factory(it.default) else it.default
        for name, it in fields.items()
        if it.default is not NOTHING
    }


def _is_factory(default: object) -> bool:
    return isinstance(default, Factory)  # type: ignore[arg-type]


def _taken_type(field: Field) -> object:
    return next(iter(field.converter.__annotations__.values())) if field.converter else field.type
