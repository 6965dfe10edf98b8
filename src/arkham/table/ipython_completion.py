"""Tab completion in IPython, inside the quotes of calls such as `table.do("` and `ah.step(game, "`.

IPython is never imported from here unless it is already running.
"""

import re
import sys
from collections.abc import Iterable, Mapping
from inspect import getattr_static
from typing import Any, NamedTuple

_LONGEST_CELL = 4000
_STRING = r""""[^"\n]*"|'[^'\n]*'"""
_TOKEN = re.compile(rf"""{_STRING}|#.*|["'].*|[^"'#]+""")
_CALLED = "()"  # stands for the arguments of a finished call
_CALLEE = re.compile(r"(?<![\w.)\]])\w+(?:\(\)|\s*\.\s*\w+)*\Z")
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
        earlier_lines = context.full_text.split("\n")[: context.cursor_line]
        cell = "\n".join([*earlier_lines, context.text_until_cursor])
        typed, offers = completions(cell, shell.user_ns)
        # Every front end can replace the last word, but not all of them can replace more.
        start = max(map(typed.rfind, " ;:")) + 1
        return {
            "completions": [completer.SimpleCompletion(it[start:], type="arkham") for it in offers],
            "matched_fragment": typed[start:],
            "suppress": bool(offers),
            "ordered": True,
        }

    matchers.append(completer.context_matcher(identifier="arkham", priority=100)(matcher))


class _Call(NamedTuple):
    """A call that is being typed, up to a string that is still open."""

    callee: str  # such as "ah.Scenario().monster"
    arguments: str  # those before the string, with every other string left empty
    strings: list[str]  # what those strings hold
    typed: str
    quote: str  # that opened it


def completions(cell: str, namespace: Mapping[str, Any]) -> tuple[str, list[str]]:
    """What is typed in the open string at the end of a cell, and the ways to finish it."""
    call = _open_call(cell[-_LONGEST_CELL:])
    if not call:
        return "", []
    apostrophe = "\u2019" if call.quote == "'" else "'"  # or it would end the string
    return call.typed, [it.replace("'", apostrophe) for it in _offers(call, namespace)]


def _open_call(cell: str) -> _Call | None:
    *tokens, last = _TOKEN.findall(cell) or [""]
    if not last.startswith(("'", '"')) or re.fullmatch(_STRING, last):
        return None
    code, strings = "", list[str]()
    opened: list[tuple[int, int]] = []  # the lengths of those two at each unclosed parenthesis
    for token in tokens:
        if token[0] in "\"'":
            code += '""'
            strings.append(token[1:-1])
        elif token[0] != "#":
            for part in re.split(r"([()])", token):
                if part == "(":
                    opened.append((len(code), len(strings)))
                if part == ")" and opened:
                    start, count = opened.pop()
                    code, strings = code[:start] + _CALLED, strings[:count]
                else:
                    code += part
    if not opened:
        return None
    start, count = opened[-1]
    callee = _CALLEE.search(code[:start])
    return callee and _Call(
        "".join(callee[0].split()), code[start + 1 :], strings[count:], last[1:], last[0]
    )


def _offers(call: _Call, namespace: Mapping[str, Any]) -> list[str]:
    import arkham as ah
    from arkham.commands.completion import endings, finished, in_first_language_with_any

    path, _, function = call.callee.rpartition(".")
    if isinstance(owner := _value(path, namespace), ah.Table) and function == "do":
        return endings(owner.game, call.strings, call.typed, at_table=True)
    if (called := _value(call.callee, namespace)) is ah.step or called is ah.play:
        game = _value(call.arguments.partition(",")[0].strip(), namespace)
        is_game = isinstance(game, ah.Game)
        return endings(game, call.strings, call.typed, at_table=False) if is_game else []
    return in_first_language_with_any(lambda: finished(call.typed, _names(call, namespace)))


def _names(call: _Call, namespace: Mapping[str, Any]) -> Iterable[str]:
    import arkham as ah
    from arkham.commands.completion import edit_endings
    from arkham.languages.typed_names import name_text
    from arkham.table.find_by_name import names_to_look_at

    path, _, function = call.callee.rpartition(".")
    match _value(path, namespace), function:
        case ah.Table() as table, "go":
            content = table.game.content
            return [name_text(it.id, content) for it in content.places.values() if it.neighbors]
        case ah.Table() as table, "look":
            return names_to_look_at(table.game)
        case ah.Table() as table, "edit":
            return edit_endings(table.game, call.typed)
        case ah.Game() as game, "investigator":
            return [name_text(who.id, game.content) for who in game.investigators]
    # A scenario or an edit is a chain of calls, which is ours if its first call is.
    first = call.callee.partition(_CALLED)[0]
    called, owner = _value(first, namespace), _value(first.rpartition(".")[0], namespace)
    sets_up = any(called is it for it in (ah.new_game, ah.Scenario, ah.edit))
    if not (sets_up or isinstance(owner, ah.Scenario | ah.types.Edit)):
        return ()
    keywords = re.findall(r"(\w+)\s*=", call.arguments)
    part = _KEYWORDS.get(keywords[-1]) if keywords else _FIRST_ARGUMENTS.get(function)
    return [name_text(it, ah.BASE) for it in getattr(ah.BASE, part)] if part else ()


def _value(dotted: str, namespace: Mapping[str, Any]) -> Any:
    """What a dotted name stands for. It runs no property but our own, so Tab has no effects."""
    first, *rest = dotted.split(".")
    value = namespace.get(first)
    for name in rest:
        ours = value is sys.modules["arkham"] or type(value).__module__.startswith("arkham.")
        value = getattr(value, name, None) if ours else getattr_static(value, name, None)
    return value
