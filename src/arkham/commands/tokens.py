"""Cutting typed text into lines, commands and tokens, with no sign or sum lost on the way."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import Final, Literal, NamedTuple

from arkham.model.errors import IllegalAction
from arkham.model.names import ELISION, quoted, to_id, words
from arkham.model.state import Action

# As in "1. pass", "2) flee" or "* seal".
_LIST_NUMBER: Final = re.compile(r"\A(\(?\d+ ?[.):\t]|[-*>\u2013\u2014\u2022])\s*(?=[^\d\s$])")
_PLUS: Final = "+\uff0b"
_MINUS: Final = "\\-\u2010-\u2015\u2212\uff0d"
_DOLLAR: Final = "[$\uff04]"
# Anything but spaces and punctuation, so that the marks of any script stay in their word.
_LETTER: Final = rf"[^\s!-&(-/:-@\[-^`{{-~{_PLUS}{_MINUS}\uff04«»“”€£\N{{MULTIPLICATION SIGN}}]"


class Token(NamedTuple):
    """A word, a number with its sign and its `$`, or a mark that would change a number."""

    kind: Literal["word", "number", "mark"]
    start: int
    end: int
    words: tuple[str, ...]  # more than one in an id, such as "black_cave"
    id: str
    digits: str = ""
    sign: str = ""  # "+" or "-"
    is_sum: bool = False
    is_elided: bool = False


@cache
def _token_pattern() -> re.Pattern[str]:
    return re.compile(
        rf"""(?P<elided>{ELISION})
        | (?P<calibre>\.\d+)
        | (?:(?P<sign>[{_PLUS}{_MINUS}])\s*=?\s*)? (?P<before>{_DOLLAR}\s*)?
          (?P<digits>\d{{1,15}})(?!{_LETTER}) (?P<after>\s*{_DOLLAR}(?!\d))?
        | {_LETTER}+
        | (?P<joint>(?<=\S)[{_MINUS}](?=\w))
        | \S""",
        re.VERBOSE,
    )


@lru_cache(maxsize=256)
def tokens_of(text: str) -> tuple[Token, ...]:
    """The tokens of one command. Plain punctuation, and a hyphen between words, are left out."""
    tokens = []
    for found in _token_pattern().finditer(text):
        typed = found[0]
        token = Token("word", *found.span(), tuple(words(typed)), to_id(typed))
        if found["digits"]:
            sign = found["sign"] and ("+" if found["sign"] in _PLUS else "-")
            is_sum = bool(found["before"] or found["after"])
            digits = str(int(found["digits"]))
            tokens.append(
                token._replace(kind="number", digits=digits, sign=sign or "", is_sum=is_sum)
            )
        elif token.words:
            tokens.append(token._replace(is_elided=bool(found["elided"])))
        elif not found["joint"] and any(map(_is_arithmetic, typed)):
            tokens.append(token._replace(kind="mark"))
    return tuple(tokens)


def _is_arithmetic(mark: str) -> bool:
    return mark in "%*/^" or (mark != "=" and unicodedata.category(mark) in ("Sm", "Sc", "Pd"))


def without_list_number(text: str) -> str:
    return _LIST_NUMBER.sub("", text.strip())


def script_lines(script: str | Iterable[Action | str]) -> Iterator[tuple[int, Action | str]]:
    """Each line that holds more than a comment, with its number."""
    if isinstance(script, Action):
        script = [script]
    if isinstance(script, bytes) or not isinstance(script, Iterable):
        raise IllegalAction(f"A script is text or a list of actions, not {quoted(script)}.")
    for number, line in enumerate(script.splitlines() if isinstance(script, str) else script, 1):
        if not isinstance(line, str):
            yield number, line
        elif text := without_comment(line):
            yield number, text


def without_comment(line: str) -> str:
    return line.partition("#")[0].replace("\ufeff", "").strip()


def parts_of(line: str) -> list[str]:
    """What stands between the semicolons of a line, without list numbers."""
    return [text for part in line.split(";") if (text := without_list_number(part))]
