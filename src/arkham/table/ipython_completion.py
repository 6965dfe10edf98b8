"""Tab completion in IPython, inside the quotes of calls such as `table.do("` and `ah.step(game, "`.

IPython is never imported from here unless it is already running.
"""

import re
import sys
from collections.abc import Iterable, Mapping
from inspect import getattr_static
from typing import Any

_OPEN_STRING = re.compile(
    r"""(?P<callee>[\w.]*\.)?(?P<function>\w+)\((?P<before>[^()]*?)["'](?P<typed>[^"'(),]*)$"""
)
# The parts of the box whose names a function takes first, and those that a keyword takes.
_FIRST_ARGUMENTS = {
    "new_game": "investigators",
    "Scenario": "ancient_ones",
    "investigator": "investigators",
    "monster": "monsters",
    "gate": "places",
    "seal": "places",
    "in_play": "mythos",
}
_KEYWORDS = {
    "investigators": "investigators",
    "ancient_one": "ancient_ones",
    "at": "places",
    "cards": "cards",
    "monster_trophies": "monsters",
    "gate_trophies": "places",
    "cup": "monsters",
    "mythos": "mythos",
}


def install() -> None:
    """Add our completions to the running IPython shell, if there is one. Safe to repeat."""
    shell: Any = getattr(sys.modules.get("IPython"), "get_ipython", lambda: None)()
    matchers = getattr(getattr(shell, "Completer", None), "custom_matchers", None)
    if matchers is None or any(getattr(it, "__module__", "") == __name__ for it in matchers):
        return
    completer = sys.modules["IPython.core.completer"]

    def matcher(context: Any) -> dict[str, Any]:
        typed, offers = completions(context.text_until_cursor, shell.user_ns)
        # Every front end can replace the last word, but not all of them can replace more.
        start = typed.rfind(" ") + 1
        return {
            "completions": [completer.SimpleCompletion(it[start:], type="arkham") for it in offers],
            "matched_fragment": typed[start:],
            "suppress": bool(offers),
            "ordered": True,
        }

    matchers.append(completer.context_matcher(identifier="arkham", priority=100)(matcher))


def completions(line: str, namespace: Mapping[str, Any]) -> tuple[str, list[str]]:
    """What is typed in the open string at the end of a line, and the ways to finish it."""
    call = _OPEN_STRING.search(line[-300:])
    if not call or sum(map(call["before"].count, "\"'")) % 2:
        return "", []
    typed = call["typed"]
    return typed, [text for text in _texts(call, namespace) if text.startswith(typed.lower())]


def _texts(call: re.Match[str], namespace: Mapping[str, Any]) -> Iterable[str]:
    import arkham as ah
    from arkham.table.edit_completion import next_edit_words
    from arkham.table.shortest_walk import destinations

    function, before = call["function"], call["before"]
    owner = _value((call["callee"] or "").rstrip("."), namespace)
    if isinstance(owner, ah.Table) and function == "do":
        return map(str, owner.game.actions)
    if isinstance(owner, ah.Table) and function == "go":
        return destinations(owner.game)
    if isinstance(owner, ah.Table) and function == "edit":
        whole_words = call["typed"][: call["typed"].rfind(" ") + 1].lower()
        return [whole_words + word for word in next_edit_words(owner.game, whole_words)]
    if isinstance(owner, ah.Game) and function == "investigator":
        return [who.id for who in owner.investigators]
    if isinstance(game := _value(before.partition(",")[0].strip(), namespace), ah.Game):
        return map(str, game.actions) if function in ("step", "play") else ()
    # A scenario is built in a chain of calls, so there is no name to look its owner up by.
    ours = owner is ah or isinstance(owner, ah.Scenario) or "Scenario" in call.string
    if not (ours or function in ("new_game", "Scenario") or call["callee"] == "."):
        return ()
    keywords = re.findall(r"(\w+)\s*=", before)
    part = _KEYWORDS.get(keywords[-1]) if keywords else _FIRST_ARGUMENTS.get(function)
    return getattr(ah.BASE, part) if part else ()


def _value(dotted: str, namespace: Mapping[str, Any]) -> object:
    """What a dotted name stands for. It runs no property but our own, so Tab has no effects."""
    first, *rest = dotted.split(".")
    value = namespace.get(first)
    for name in rest:
        ours = type(value).__module__.startswith("arkham.")
        value = getattr(value, name, None) if ours else getattr_static(value, name, None)
    return value
