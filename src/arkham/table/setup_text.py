"""The options of `new_game` as text, for a script's header and for the command line."""

import re
from collections.abc import Callable, Mapping
from typing import Any, Final

from attrs import asdict, evolve

from arkham.model.errors import SetupError
from arkham.model.names import quoted, resolve, to_id
from arkham.model.state import Rules, changed_options

PRESETS: Final = {"summary": Rules(), "rulebook": Rules.rulebook(), "beginner": Rules.beginner()}
SETUP_OPTIONS: Final = ("investigators", "ancient_one", "seed", "rules")


def rules_text(rules: Rules) -> str:
    for name, preset in PRESETS.items():
        if rules == preset:
            return name
    changes = changed_options(rules)
    return ", ".join(["summary", *(f"{name}={value}" for name, value in changes.items())])


def read_options(texts: Mapping[str, str]) -> dict[str, Any]:
    """`new_game`'s options, from their text in a header or on the command line."""
    readers: dict[str, Callable[[str], object]]
    readers = {"investigators": _team, "ancient_one": str, "seed": _seed, "rules": _rules}
    return {name: readers[name](text) for name, text in texts.items()}


def listed(text: str) -> list[str]:
    return [part.strip() for part in re.split("[,;]", text) if part.strip()]


def _team(text: str) -> int | list[str]:
    return int(text) if re.fullmatch(r"\s*[-+]?\d{1,9}\s*", text) else listed(text)


def _seed(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise SetupError(f"The seed must be an integer, not {quoted(text)}.") from None


def _rules(text: str) -> Rules:
    """A preset and any changes to it, such as "rulebook, clues=reroll"."""
    parts = listed(text)
    preset = "summary" if parts and "=" in parts[0] else (parts or [""]).pop(0)
    rules = PRESETS[resolve(preset, dict.fromkeys(PRESETS, ()), "set of rules")]
    for part in parts:
        name, _, value = part.partition("=")
        option = resolve(name, dict.fromkeys(asdict(rules), ()), "rule option")
        choice: Any = {"true": True, "false": False}.get(to_id(value), to_id(value))
        rules = evolve(rules, **{option: choice})
    return rules
