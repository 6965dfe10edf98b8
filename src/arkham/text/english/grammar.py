"""English grammar: verbs, clauses, lists and numbers."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Final, Literal

from attrs import evolve, frozen

_SAME_PLURAL: Final = re.compile(r"(Byakhee|Mi-Go|Spawn|Young)$")

# "You are delayed" or "gain $1"; after "may" or "to"; and of somebody else.
Form = Literal["second_person", "infinitive", "third_person"]


@frozen
class Verb:
    second_person: str
    infinitive: str
    third_person: str

    def __call__(self, words: str, *branches: str) -> "Statement":
        return evolve(branching(words, *branches), verb=self)


BE: Final = Verb("you are", "be", "is")
MAY: Final = Verb("you may", "", "may")
GAIN: Final = Verb("gain", "gain", "gains")
REGAIN: Final = Verb("regain", "regain", "regains")
LOSE: Final = Verb("lose", "lose", "loses")
DRAW: Final = Verb("draw", "draw", "draws")
TAKE: Final = Verb("take", "take", "takes")
DISCARD: Final = Verb("discard", "discard", "discards")
MOVE: Final = Verb("move", "move", "moves")
RETURN: Final = Verb("return", "return", "returns")


@frozen
class Statement:
    """Something to do, and the ways it can turn out. Either part may be missing."""

    words: str = ""
    branches: tuple[str, ...] = ()
    introduces: bool = False  # the words only lead in to the branches
    verb: Verb | None = None  # before the words, if they need more than one form

    def head(self, form: Form = "second_person") -> str:
        return joined([getattr(self.verb, form) if self.verb else "", self.words])

    def clauses(self, form: Form = "second_person") -> list[str]:
        """As one or two sentences."""
        parts = [part for part in (self.head(form), "; ".join(self.branches)) if part]
        return [": ".join(parts)] if self.introduces else parts

    def inline(self, form: Form = "second_person") -> str:
        """As one clause, with parentheses to keep its branches apart from any around it."""
        head = self.head(form)
        return f"{head} ({'; '.join(self.branches)})" if self.branches else head


def branching(words: str, *branches: str) -> Statement:
    return Statement(words, tuple(filter(None, branches)))


def in_order(first: Statement, *rest: Statement) -> Statement:
    """Such as "a, b, then c". Only the first verb changes its form."""
    *earlier, last = (part.inline() for part in (evolve(first, verb=None), *rest))
    return Statement(f"{', '.join(earlier)}, then {last}" if earlier else last, verb=first.verb)


def unnested(clause: str) -> str:
    """Parentheses that hold others give way to a colon, where nothing follows them."""
    depth = 0
    for start in reversed(range(len(clause))):
        depth += (clause[start] == ")") - (clause[start] == "(")
        if depth == 0:
            inside = clause[start + 1 : -1]
            return f"{clause[:start].rstrip()}: {unnested(inside)}" if "(" in inside else clause
    return clause


def sentence(clause: str) -> str:
    return f"{clause[0].upper()}{unnested(clause)[1:]}." if clause else ""


def sentences(*clauses: str) -> str:
    return joined(map(sentence, clauses))


def joined(texts: Iterable[str]) -> str:
    return " ".join(filter(None, texts))


def listed(items: Iterable[str], word: str = "and") -> str:
    """Such as "a, b and c", leaving out what is empty."""
    kept = [item for item in items if item]
    return f"{', '.join(kept[:-1])} {word} {kept[-1]}" if len(kept) > 1 else "".join(kept)


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if abs(count) == 1 else many or one + 's'}"


def successes(count: int) -> str:
    return counted(count, "success", "successes") if count else "no successes"


def indefinite(name: str) -> str:
    """Such as "a Ghoul" or "an Elder Thing"."""
    return f"{'an' if name[0] in 'AEIOU' else 'a'} {name}"


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def spaced(term: str) -> str:
    return term.replace("_", " ")


def plural(name: str) -> str:
    """Of a monster's name, such as "Hounds of Tindalos"."""
    head, of, rest = name.removeprefix("The ").partition(" of ")
    if not _SAME_PLURAL.search(head):
        head += "es" if head.endswith(("ch", "sh", "s", "x")) else "s"
    return head + of + rest


def tally(names: Iterable[str]) -> str:
    return ", ".join(name if n == 1 else f"{name} x{n}" for name, n in Counter(names).items())


def commas(*parts: str) -> str:
    return ", ".join(filter(None, parts))


def with_note(name: str, note: str) -> str:
    return f"{name} ({note})" if note else name


def dice(count: int) -> str:
    return counted(count, "die", "dice") if count > 0 else "no dice"


def faces(rolled: Iterable[int]) -> str:
    return f"[{' '.join(map(str, rolled))}]"


def what_succeeds(lowest: int) -> str:
    return "only a 6 succeeds" if lowest == 6 else f"a {lowest} or more succeeds"
