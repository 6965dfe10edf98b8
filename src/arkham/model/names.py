"""Finding what a user means by a name, whatever its case, accents, spaces and punctuation."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import IntEnum
from functools import lru_cache
from itertools import dropwhile
from typing import Final, NamedTuple, TypeAlias

from arkham.model.errors import Fault, UnknownName

# The names of each id, every one with the code of its language.
NamesById: TypeAlias = Mapping[str, Iterable[tuple[str, str]]]

ENGLISH: Final = "en"
# The articles and prepositions that may be typed with a name or left out, by language.
_FILLERS: Final = {
    ENGLISH: "a an at in into my the to using with",
    "fr": """
        à au aux avec chez contre d dans de des du en jusqu l la le les ma mes mon par pour sa ses
        son sur un une vers
    """,
}
_AND: Final = ("and", "et")
# A regular expression for a word that an apostrophe joins to the next, as in "l'asile".
ELISION: Final = r"(?i:\b(?:d|l|n|qu|jusqu|s)['\u2019])"

LONGEST_NAME: Final = 200
LONGEST_QUOTE: Final = 60
_CONTROLS = r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"


def words(text: str) -> list[str]:
    """The lower-case words of a text: "Velma's Diner" gives `velmas` and `diner`."""
    bare = _decomposed(text)
    if not bare.isascii():
        bare = "".join(letter for letter in bare if not unicodedata.combining(letter))
    return re.findall(r"[^\W_]+", bare)


def _decomposed(text: str) -> str:
    """The text in lower case, without apostrophes, and with each mark apart from its letter."""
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


def quoted(given: object) -> Fault:
    """What a user gave, as the part of a message that shows it in short."""
    if isinstance(given, int) and given.bit_length() > 4 * LONGEST_QUOTE:
        return Fault("huge_number")  # Python refuses to write the longest ones
    if isinstance(given, str):
        return Fault("quoted", text=given[:LONGEST_QUOTE])
    return Fault("value", text=as_printable(clipped(repr(given))))


def clipped(text: str) -> str:
    return text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "..."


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


class Match(NamedTuple):
    """How well typed words fit a name. Of two matches, the greater is the closer."""

    is_whole: bool
    preference: int  # of equal fits, one in the expected language, and with the name's articles
    fit: Fit


EXACT: Final = Match(True, 3, Fit.WHOLE)
# The ids or keywords that some words could mean.
Meant: TypeAlias = dict[str, Match]


@lru_cache(maxsize=8192)
def plain_words(text: str) -> tuple[str, ...]:
    """The lower-case words of a text, with an elided article apart from its noun."""
    return tuple(words(re.sub(ELISION, r"\g<0> ", text)))


_FILLERS_OF: Final = {code: frozenset(words(listed)) for code, listed in _FILLERS.items()}
_ANY_FILLER: Final = frozenset[str]().union(*_FILLERS_OF.values())
# The words that may stand before a name.
LEADING_WORDS: Final = _ANY_FILLER.union(_AND)


def is_small_word(word: str, language: str) -> bool:
    """True for "and" in any language, and for an article or a preposition of this one."""
    return word in _AND or word in _FILLERS_OF.get(language, ())


def _bare_words(typed: Sequence[str]) -> list[str]:
    """The words of a name that count, which leaves out its articles and prepositions."""
    return [it for it in dropwhile(LEADING_WORDS.__contains__, typed) if it not in _ANY_FILLER]


class NameIndex:
    """The names of some ids in every language, taken apart into words. An id is a name too."""

    def __init__(self, names: NamesById) -> None:
        self._names = [
            (key, code, typed, _bare_words(typed))
            for key, own in names.items()
            for code, typed in {(code, plain_words(it)) for code, it in [(ENGLISH, key), *own]}
        ]

    def meant(self, typed: Sequence[str], language: str = ENGLISH, is_last: bool = True) -> Meant:
        """The ids that the words could mean. The whole name of one is never a part of another's.

        A part of a name is preferred in the `language` of the command. If no word follows, an
        article of another language can be such a part, as "mon" is of Monterey Jack.
        """
        letters, bare = "".join(typed), "".join(_bare_words(typed))
        ends_small = bool(typed) and typed[-1] in LEADING_WORDS
        if ends_small:  # as "Pension de Ma" does, so that word is read with the others
            kept = list(dropwhile(LEADING_WORDS.__contains__, typed))
            is_foreign = len(typed) == 1 and not is_small_word(typed[0], language)
            bare = letters if is_foreign else "".join(kept)
        found: Meant = {}
        for key, its_language, name, bare_name in self._names:
            if letters and letters == "".join(name):
                match = Match(True, 1 + (its_language == ENGLISH), Fit.WHOLE)
            elif ends_small and (_bare_words(typed), typed[-1:]) == (bare_name, name[-1:]):
                match = Match(True, 0, Fit.WHOLE)
            elif ends_small and not is_last and fit(bare, name) != Fit.WHOLE:
                continue
            elif (how := fit(bare, name if ends_small else bare_name)) == Fit.WHOLE:
                match = Match(True, 0, how)
            elif how:
                match = Match(False, its_language == language, how)
            else:
                continue
            found[key] = max(match, found.get(key, match))
        best = max(found.values(), default=EXACT)
        return {key: it for key, it in found.items() if it == best or not best.is_whole}


def closest(meant: Meant) -> list[str]:
    """The ids that fit best: one, unless the words are ambiguous."""
    best = max(meant.values(), default=EXACT)
    return [key for key, match in meant.items() if match == best]


def ids_meant(name: str, names: NamesById) -> list[str]:
    """The ids that a name could mean, in any language. A sum of money is never a name."""
    if re.fullmatch(r"(?=.*[$+-])[\W\d]*", name := name[:LONGEST_NAME]):
        return []
    if to_id(name) in names:  # its marks may tell it from another
        return [to_id(name)]
    if found := closest(NameIndex(names).meant(plain_words(name))):
        return found
    english = {key: [it for code, it in names[key] if code == ENGLISH] for key in names}
    return matches(name, english)  # where the name is all the text, "to" can begin one


def only_id(name: object, names: NamesById, what: str, shown: Callable[[str], object]) -> str:
    """The one id that `name` means. For an error, `what` is its kind and `shown` names an id."""
    if not isinstance(name, str):
        raise UnknownName(Fault("name_not_text", what=what, typed=quoted(name)))
    found = ids_meant(name, names)
    if not found:
        raise unknown_name(name, names, what, shown)
    if len(found) > 1:
        raise ambiguous_name(name, found, what, shown)
    return found[0]


def shown_id(key: str, pieces: Mapping[str, object] | None = None) -> Fault:
    """The id of one of the pieces, or else a keyword, as the part of a message that names it."""
    return Fault("id", key=key, piece=pieces.get(key) if pieces else None)


def ambiguous_name(
    name: str, found: Iterable[str], what: str, shown: Callable[[str], object]
) -> UnknownName:
    """The error for a name that fits several ids, which it lists."""
    kind, names = Fault("kind", what=what), Fault("distinct", names={it: shown(it) for it in found})
    return UnknownName(Fault("ambiguous_name", what=kind, typed=quoted(name), names=names))


def unknown_name(
    name: str, known: Iterable[str], what: str, shown: Callable[[str], object]
) -> UnknownName:
    """The error for a name that fits no id, which suggests the nearest."""
    kind, names = Fault("kind", what=what), nearest(name, known, shown)
    return UnknownName(Fault("unknown_name", what=kind, typed=quoted(name), names=names))


def nearest(name: str, known: Iterable[str], shown: Callable[[str], object] = str) -> Fault:
    """The part of a message that lists the three known ids which are most like `name`."""
    return Fault("nearest", name=name[:LONGEST_QUOTE], names={key: shown(key) for key in known})
