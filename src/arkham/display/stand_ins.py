"""Stand-ins for the characters that a console cannot write."""

import re
from typing import Final
from unicodedata import normalize

from rich.cells import cell_len

# These change the length of a text, and so must be made before it is laid out.
_SPELLINGS: Final = {
    "œ": "oe",
    "Œ": "Oe",
    "æ": "ae",
    "Æ": "Ae",
    "°": "o",
    "«": '"',
    "»": '"',
    "\N{HORIZONTAL ELLIPSIS}": "...",
    "\N{RIGHT SINGLE QUOTATION MARK}": "'",
    "\N{EN DASH}": "-",
    "\N{EM DASH}": "-",
}
# A guillemet takes its space with it.
_RESPELLED: Final = re.compile(rf"«\s?|\s?»|[{''.join(_SPELLINGS)}]")


def respelled(text: str, encoding: str) -> str:
    """Such as "Soeur" for "Sœur", if the encoding has no such letter."""

    def spelling(found: re.Match[str]) -> str:
        sign = found[0].strip()
        return found[0] if sign.encode(encoding, "ignore") else _SPELLINGS[sign]

    return _RESPELLED.sub(spelling, text)


def writable(text: str, encoding: str) -> str:
    if text.isascii():
        return text
    return "".join(_stand_in(letter, encoding) for letter in respelled(text, encoding))


def _stand_in(letter: str, encoding: str) -> str:
    """The letter, or else without its accent, or else question marks that are as wide."""
    for candidate in (letter, normalize("NFKD", letter)[0]):
        if candidate.encode(encoding, "ignore"):
            return candidate
    return "?" * cell_len(letter)
