"""Holding every value to the type hint of its field."""

from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

import attrs

from arkham.model.effects import NOTHING, Effect
from arkham.model.names import nearest, quoted

L = TypeVar("L")

_FEW = 6  # more choices than this are not listed in full
_PLAIN = {int: "a whole number", str: "text", bool: "True or False", NoneType: "None"}


def check_types(piece: object) -> list[object]:
    """The piece and every attrs value nested in it, or a `TypeError` for the first misfit."""
    nodes: list[object] = []
    _check_fields(piece, nodes)
    return nodes


def alternatives(hint: Any) -> tuple[Any, ...]:
    """The members of a union, or else the hint by itself."""
    return get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)


def literal_words(hint: Any) -> tuple[str, ...]:
    """The words that a hint allows by name."""
    literals = [option for option in alternatives(hint) if get_origin(option) is Literal]
    return tuple(word for literal in literals for word in get_args(literal))


def declared_limits(kind: type, limit: type[L]) -> list[tuple[str, L]]:
    """The fields whose annotation has a limit of this sort, each with its limit."""
    return [
        (field.name, note)
        for field in attrs.fields(kind)
        for note in getattr(field.type, "__metadata__", ())
        if isinstance(note, limit)
    ]


@attrs.frozen
class _Shape:
    """A type hint, taken apart once so that values are quick to hold against it."""

    plain: tuple[type, ...]
    words: tuple[str, ...]
    classes: tuple[type, ...]
    items: tuple["_Shape", ...]  # of a tuple
    any_length: bool


def _shape(hint: Any) -> _Shape:
    options = alternatives(hint)
    items = [item for option in options if get_origin(option) is tuple for item in get_args(option)]
    types = [option for option in options if get_origin(option) is None]
    return _Shape(
        plain=tuple(kind for kind in types if kind in _PLAIN),
        words=literal_words(hint),
        classes=tuple(kind for kind in types if kind not in _PLAIN),
        items=tuple(_shape(item) for item in items if item is not ...),
        any_length=... in items,
    )


@cache
def _shapes(kind: type) -> tuple[tuple[str, str, _Shape], ...]:
    hints = get_type_hints(kind)
    return tuple(
        (field.name, f"{kind.__name__}.{field.name}", _shape(hints[field.name]))
        for field in attrs.fields(kind)
        if field.init
    )


def _check_fields(node: object, nodes: list[object]) -> None:
    nodes.append(node)
    kind: type = type(node)
    for name, where, shape in _shapes(kind):
        _check(getattr(node, name), shape, where, nodes)


def _check(value: object, shape: _Shape, where: str, nodes: list[object]) -> None:
    kind = type(value)
    if kind in shape.plain or (kind is str and value in shape.words):
        return
    if value is NOTHING and Effect in shape.classes:  # most fields, so worth a short cut
        return
    if isinstance(value, shape.classes):
        if not (attrs.has(kind) and kind.__module__.startswith("arkham.model.")):
            raise TypeError(f"{where} holds a {kind.__name__}, which is not in arkham.effects")
        _check_fields(value, nodes)
    elif isinstance(value, tuple) and (shape.any_length or 0 < len(value) == len(shape.items)):
        for index, item in enumerate(value):
            _check(item, shape.items[0 if shape.any_length else index], where, nodes)
    elif isinstance(value, type) and issubclass(value, shape.classes):
        raise TypeError(f"{where} holds the class {value.__name__}: write {value.__name__}(...)")
    elif isinstance(value, str) and len(shape.words) > _FEW:
        close = nearest(value, shape.words)
        raise TypeError(f"{where} cannot be {quoted(value)}. Nearest: {close}")
    else:
        raise TypeError(f"{where} takes {_expected(shape)}, not {quoted(value)}")


def _expected(shape: _Shape) -> str:
    words = [quoted(word) for word in shape.words]
    if len(words) > _FEW:
        words = [f"a word such as {words[0]}"]
    size = "a tuple" if shape.any_length else f"a tuple of {len(shape.items)}"
    return " or ".join(
        [
            *(f"{'an' if c.__name__[0] in 'AE' else 'a'} {c.__name__}" for c in shape.classes),
            *([size] if shape.items else []),
            *words,
            *(_PLAIN[kind] for kind in shape.plain),
        ]
    )
