"""Finding what a user means by a name, whatever its case, accents, spaces and punctuation."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import IntEnum
from functools import partial

from arkham.model.errors import UnknownName
from arkham.model.printing import id_text, kind_of_name, say

_LONGEST_QUOTE = 60
_CONTROLS = r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"


def words(text: str) -> list[str]:
    """The lower-case words of a text: "Velma's Diner" gives `velmas` and `diner`."""
    bare = _decomposed(text)
    if not bare.isascii():
        bare = "".join(letter for letter in bare if not unicodedata.combining(letter))
    return re.findall(r"[^\W_]+", bare)


def _decomposed(text: str) -> str:
    """In lower case, without apostrophes, and with each mark apart from its letter."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    return letters.replace("\u0153", "oe").replace("'", "").replace("\u2019", "")


def to_id(name: str) -> str:
    """A name in snake case. Only Latin letters lose their marks: in other scripts they matter."""
    if name.isascii():
        return "_".join(words(name))
    kept = ""
    for letter in _decomposed(name):
        if not unicodedata.category(letter).startswith("M"):
            kept += letter if letter.isalnum() else " "
        elif kept and not unicodedata.name(kept[-1], "").startswith(("LATIN", "DIGIT", "SPACE")):
            kept += letter
    return unicodedata.normalize("NFC", "_".join(kept.split()))


def as_printable(text: str) -> str:
    """Text with a space for each character that would steer a terminal or break a line."""
    if not isinstance(text, str) or text.isprintable():
        return text
    return re.sub(_CONTROLS, " ", text)


def quoted(text: object) -> str:
    """User input, short enough for an error message."""
    if isinstance(text, int) and text.bit_length() > 4 * _LONGEST_QUOTE:
        return say("a huge number")  # Python refuses to write the longest ones
    shown = say('"{text}"', text=text) if isinstance(text, str) else repr(text)
    return as_printable(clipped(shown))


def clipped(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "..."


def matches(name: str, known: Mapping[str, Iterable[str]]) -> list[str]:
    """The ids that `name` could mean in English, given each id's other names.

    The closest kind of match wins: the whole name, then whole words, then a prefix.
    """
    if not name.isascii() and to_id(name) in known:  # its marks may tell it from another
        return [to_id(name)]
    letters = "".join(words(name))
    fits = {key: max(fit(letters, words(it)) for it in (key, *known[key])) for key in known}
    best = max(fits.values(), default=Fit.NONE)
    return [key for key in fits if fits[key] == best != Fit.NONE]


def matches_in_any_language(
    name: str, known: Mapping[str, Iterable[str]], pieces: Mapping[str, object] | None = None
) -> list[str]:
    """The ids that `name` could mean. An id that is not among the `pieces` is a keyword."""
    from arkham.languages.typed_names import ids_meant

    return ids_meant(name, known, pieces or {})


class Fit(IntEnum):
    """How much of a name has been typed."""

    NONE = 0
    PREFIX = 1
    WORDS = 2
    WHOLE = 3


def fit(letters: str, name: Sequence[str]) -> Fit:
    """How typed letters fit the words of a name. A number fits only as a whole word."""
    if not letters or letters not in (whole := "".join(name)):
        return Fit.NONE
    if letters == whole:
        return Fit.WHOLE
    starts = [i for i in range(len(name)) if "".join(name[i:]).startswith(letters)]
    if any(letters == "".join(name[i : j + 1]) for i in starts for j in range(i, len(name))):
        return Fit.WORDS
    return Fit.PREFIX if starts and not letters[-1].isdecimal() else Fit.NONE


def resolve(
    name: object,
    known: Mapping[str, Iterable[str]],
    what: str,
    shown: Callable[[str], str] | None = None,
    pieces: Mapping[str, object] | None = None,
) -> str:
    """The one id that `name` means. For an error, `what` is its kind and `shown` words an id."""
    if not isinstance(name, str):
        raise UnknownName(f"Expected the name of the {what} as text, not {quoted(name)}.")
    if name in known:
        return name
    found = matches_in_any_language(name, known, pieces)
    if len(found) == 1:
        return found[0]
    shown = shown or partial(id_text, pieces=pieces)
    if not found:
        raise unknown_name(name, known, what, shown)
    raise ambiguous_name(name, found, what, shown)


def ambiguous_name(
    name: str, found: Iterable[str], what: str, shown: Callable[[str], str]
) -> UnknownName:
    called = {key: shown(key) for key in found}
    is_clear = len(set(called.values())) == len(called)  # or else only their ids tell them apart
    what, typed = kind_of_name(what), quoted(name)
    names = ", ".join(called.values() if is_clear else called)
    return UnknownName(
        say("The {what} {typed} is ambiguous: {names}.", what=what, typed=typed, names=names)
    )


def unknown_name(
    name: str, known: Iterable[str], what: str, shown: Callable[[str], str]
) -> UnknownName:
    what, typed, names = kind_of_name(what), quoted(name), nearest(name, known, shown)
    return UnknownName(
        say("No {what} is called {typed}. Nearest: {names}.", what=what, typed=typed, names=names)
    )


def nearest(name: str, known: Iterable[str], shown: Callable[[str], str] = str) -> str:
    """The three known ids most like `name`, as they are shown, which may also be what is alike."""
    from difflib import SequenceMatcher  # slow to import, and needed only for errors

    wanted = to_id(name[:_LONGEST_QUOTE])

    def likeness(key: str) -> float:
        parts = {key, *key.split("_")}
        if (other := shown(key)) != key:
            parts |= {to_id(other), *words(other)}
        return max(SequenceMatcher(None, wanted, part).ratio() for part in parts)

    return ", ".join(map(shown, sorted(known, key=likeness, reverse=True)[:3])) or say("none")
