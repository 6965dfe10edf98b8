"""JSON text: a strict parser, and a layout that people can read."""

import json
from collections.abc import Iterable
from textwrap import wrap
from typing import Any, Final

from arkham.languages import Message, current_language, say
from arkham.languages.language import SOURCE_LANGUAGE
from arkham.saves.fault_messages import Damage, Unreadable, shown

MAX_DEPTH: Final = 100
MAX_VALUES: Final = 20_000
MAX_DIGITS: Final = 15  # so that every JSON tool keeps a number exact
_TOO_DEEP: Final = Message("it is nested deeper than the limit of {most} levels")
_TOO_LONG: Final = Message("a number has at most {most} digits")
_WIDTH: Final = 100


def parse(text: str | bytes) -> object:
    try:
        return json.loads(
            text.lstrip("\ufeff") if isinstance(text, str) else text,
            object_pairs_hook=_object,
            parse_int=_whole_number,
            parse_float=_other_number,
            parse_constant=_other_number,
        )
    except RecursionError:
        raise Damage(_TOO_DEEP(most=MAX_DEPTH)) from None
    except UnicodeDecodeError as error:
        if error.end == len(error.object):
            raise Damage(say("it is cut off in the middle of a character")) from None
        raise Damage(say("it is not text in UTF-8, UTF-16 or UTF-32")) from None
    except json.JSONDecodeError as error:
        raise Damage(_syntax_fault(error)) from None


def _syntax_fault(error: json.JSONDecodeError) -> str:
    if not (text := error.doc.strip()):
        return say("it is empty")
    if not text.startswith(("{", "[")):
        return say("it is not JSON, and begins {start}", start=shown(text[:40]))
    where = say("line {line}, column {column}", line=error.lineno, column=error.colno)
    if current_language().code == SOURCE_LANGUAGE:  # the only one that `json` speaks
        where = f"{error.msg}: {where}"
    if text.count("{") <= text.count("}"):
        return say("it is not valid JSON ({where})", where=where)
    return say("it seems cut off ({where})", where=where)


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for key, value in pairs:
        fields[key] = Unreadable(say("it is given twice")) if key in fields else value
    return fields


def _whole_number(digits: str) -> int | Unreadable:
    if len(digits.lstrip("-")) > MAX_DIGITS:
        return Unreadable(_TOO_LONG(most=MAX_DIGITS))
    return int(digits)


def _other_number(text: str) -> Unreadable:
    return Unreadable(say("{value} is no whole number", value=text[:20]))


def check_extent(position: dict[str, Any]) -> None:
    """Refuse at once what would take long to check in full."""
    level: list[Any] = [position]
    count = 0
    for _ in range(MAX_DEPTH + 1):
        level = [inner for it in level if isinstance(it, dict | list) for inner in _inside(it)]
        if any(type(it) is int and abs(it) >= 10**MAX_DIGITS for it in level):
            raise Damage(_TOO_LONG(most=MAX_DIGITS))
        if (count := count + len(level)) > MAX_VALUES:
            raise Damage(say("it holds more than the limit of {most:,} values", most=MAX_VALUES))
    if level:
        raise Damage(_TOO_DEEP(most=MAX_DEPTH))


def _inside(value: dict[str, Any] | list[Any]) -> Iterable[Any]:
    return value.values() if isinstance(value, dict) else value


def laid_out(value: object, indent: str = "", label: str = "") -> str:
    """JSON in which what fits on a line takes one, and a long pile fills its lines."""
    line = indent + label + json.dumps(value)
    if len(line) < _WIDTH or not isinstance(value, dict | list):
        return line
    deeper = indent + "  "
    if isinstance(value, dict):
        lines = [laid_out(inner, deeper, f"{json.dumps(key)}: ") for key, inner in value.items()]
    elif all(str(inner).replace("_", "").isalnum() for inner in value):
        rows = wrap(json.dumps(value)[1:-1], _WIDTH - len(deeper), break_long_words=False)
        lines = [deeper + row.rstrip(",") for row in rows]
    else:
        lines = [laid_out(inner, deeper) for inner in value]
    opening, closing = "{}" if isinstance(value, dict) else "[]"
    return "\n".join((indent + label + opening, ",\n".join(lines), indent + closing))
