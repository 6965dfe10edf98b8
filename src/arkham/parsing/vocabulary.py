"""The words of a typed action that are not names."""

import re
from itertools import dropwhile
from typing import Final

_VERBS = """
    accept attack buy choose close discard draw encounter evade fight flee gain give move pass pay
    reveal roll seal sell set spend take trade use
"""
VERBS: Final = frozenset(_VERBS.split())
# These may stand before a name or a number: "attack with the rifle and a knife".
FILLERS: Final = frozenset(
    {"a", "an", "and", "at", "from", "into", "my", "the", "to", "using", "with"}
)
# These are not accepted, but a refusal suggests the verb that is.
SYNONYMS: Final = {
    **dict.fromkeys(("go", "walk"), "move"),
    **dict.fromkeys(("cast", "read"), "use"),
    **dict.fromkeys(("done", "end", "no", "skip", "stop"), "pass"),
    **{"run": "flee", "sneak": "evade", "yes": "accept", "drop": "discard", "keep": "take"},
}
_LIST_NUMBER = re.compile(r"\A\(?\d+ ?[.):\t]\s*(?=[^\d\s])")  # as in "1. pass" or "2) flee"


def without_list_number(text: str) -> str:
    return _LIST_NUMBER.sub("", text.strip())


def after_fillers(typed: list[str]) -> list[str]:
    return list(dropwhile(FILLERS.__contains__, typed))
