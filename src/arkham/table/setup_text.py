"""The options of `new_game` as text, for a script's header and for the command line."""

import re
from collections.abc import Callable, Mapping
from typing import Any, Final, get_args

from attrs import evolve, fields_dict

from arkham.content import box
from arkham.languages import say
from arkham.languages.typed_names import as_keyword, resolve
from arkham.model.arguments import checked_chance
from arkham.model.errors import SetupError
from arkham.model.names import matches, quoted, to_id
from arkham.model.state import (
    HOUSE_NUMBERS,
    Rules,
    changed_options,
    house_numbers,
    with_usual_numbers,
)
from arkham.model.terms import ChanceMode

PRESETS: Final = {"summary": Rules(), "rulebook": Rules.rulebook(), "beginner": Rules.beginner()}
SETUP_OPTIONS: Final = (
    "investigators",
    "ancient_one",
    "seed",
    "rules",
    "chance",
    "content",
    "herald",
)
_INTEGER: Final = re.compile(r"\s*[-+]?\d{1,9}\s*")


def rules_text(rules: Rules) -> str:
    preset = next((name for name, it in PRESETS.items() if it == with_usual_numbers(rules)), None)
    changes = house_numbers(rules) if preset else changed_options(rules)
    return ", ".join([preset or "summary", *(f"{name}={value}" for name, value in changes.items())])


def read_options(texts: Mapping[str, str]) -> dict[str, Any]:
    """`new_game`'s options, from their text in a header or on the command line."""
    readers: dict[str, Callable[[str], object]]
    readers = {"investigators": _team, "ancient_one": str, "seed": _seed, "rules": _rules}
    readers["chance"] = lambda text: checked_chance(chance_word(text))
    readers |= {"content": lambda text: box(*listed(text)), "herald": str}
    return {name: readers[name](text) for name, text in texts.items()}


def chance_word(text: str) -> str:
    return as_keyword(text.strip().lower(), get_args(ChanceMode))


def listed(text: str) -> list[str]:
    return [part.strip() for part in re.split("[,;]", text) if part.strip()]


def _team(text: str) -> int | list[str]:
    return int(text) if _INTEGER.fullmatch(text) else listed(text)


def _seed(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise SetupError(
            say("The seed must be an integer, not {typed}.", typed=quoted(text))
        ) from None


def _rules(text: str) -> Rules:
    """A preset and any changes to it, such as "rulebook, clues=reroll, seal_clues=4"."""
    parts = listed(text)
    preset = "summary" if parts and "=" in parts[0] else (parts or [""]).pop(0)
    rules = PRESETS[resolve(preset, dict.fromkeys(PRESETS, ()), "set of rules")]
    for part in parts:
        name, _, value = part.partition("=")
        option = _rule_option(name)
        rules = evolve(rules, **{option: _rule_value(option, value)})
    return rules


def _rule_option(name: str) -> str:
    """The field of `Rules` that a typed name, which may be shortened, stands for.

    The options that are not numbers are tried first, so that "clue" is not `seal_clues`.
    """
    options = dict.fromkeys(fields_dict(Rules), ())
    found = matches(name, {it: () for it in options if it not in HOUSE_NUMBERS})
    return found[0] if len(found) == 1 else resolve(name, options, "rule option")


def _rule_value(option: str, text: str) -> Any:
    """The value of a rule option, read from text: a number, True, False or a keyword.

    Text that is no value of the option stays text, so that `Rules` refuses it.
    """
    if option in HOUSE_NUMBERS:
        return int(text) if _INTEGER.fullmatch(text) else text.strip()
    word = to_id(as_keyword(text, get_args(fields_dict(Rules)[option].type) or ("true", "false")))
    return {"true": True, "false": False}.get(word, word)
