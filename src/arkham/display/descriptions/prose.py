"""Putting clauses together, so that it is always clear which "if" a clause belongs to."""

import re
from collections.abc import Iterable, Sequence
from typing import Final

from attrs import frozen

from arkham.content import BASE
from arkham.model.components.board import Place
from arkham.model.components.content import Content
from arkham.model.components.kinds import MonsterKind
from arkham.model.terms import JAIL, LOST, OUTSKIRTS, SKY

_NO_ARTICLE: Final = re.compile(r"'s |^Ye |^Arkham | Square$")
_OFF_THE_STREETS: Final = {
    JAIL: "the jail",
    SKY: "the sky",
    OUTSKIRTS: "the outskirts",
    LOST: "the void beyond time and space",
}


def name_of(id: str, content: Content = BASE) -> str:
    """The name of the component with this id, or else the id in title case."""
    component = content.named.get(id)
    return component.name if component else id.replace("_", " ").title()


@frozen
class Context:
    """What the words of an effect depend on, besides the effect."""

    content: Content
    unit: str = "point of the result"  # what a `Result` counts
    it: str = "this card"

    def name(self, id: str) -> str:
        return name_of(id, self.content)

    def the(self, id: str) -> str:
        """A name with its article, if it takes one."""
        thing, name = self.content.named.get(id), self.name(id)
        if name.startswith("The "):
            return _OFF_THE_STREETS.get(id, f"the{name[3:]}")
        if isinstance(thing, Place):
            common = thing.kind == "location" and not _NO_ARTICLE.search(name)
            common = common or " of " in name or name.endswith(" District")
            return _OFF_THE_STREETS.get(id, f"the {name}" if common else name)
        return f"the {name}" if isinstance(thing, MonsterKind) else name

    def place(self, id: str) -> str:
        """A street says that it is one, since it shares its name with a neighborhood."""
        place = self.content.places.get(id)
        if place and place.kind == "street":
            return f"the {place.name} street"
        return self.name(id) if id == LOST else self.the(id)

    def preposition(self, place: str) -> str:
        """One is at a location, and in anything else."""
        known = self.content.places.get(place)
        return "at" if known and known.kind == "location" else "in"


@frozen
class Statement:
    """Something to do, and the ways it can turn out. Either part may be missing."""

    head: str = ""
    branches: tuple[str, ...] = ()
    introduces: bool = False  # the head only leads in to what follows

    def clauses(self) -> list[str]:
        """As one or two sentences."""
        parts = [part for part in (self.head, "; ".join(self.branches)) if part]
        return [": ".join(parts)] if self.introduces else parts

    def inline(self) -> str:
        """As one clause, with parentheses to keep its branches apart from any around it."""
        return f"{self.head} ({'; '.join(self.branches)})" if self.branches else self.head


def branching(head: str, *branches: str) -> Statement:
    return Statement(head, tuple(filter(None, branches)))


def sentence(clause: str) -> str:
    return f"{clause[0].upper()}{clause[1:]}." if clause else ""


def sentences(*clauses: str) -> str:
    return paragraph(map(sentence, clauses))


def paragraph(texts: Iterable[str]) -> str:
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


def in_order(clauses: Sequence[str]) -> str:
    """Such as "a, b, then c"."""
    *earlier, last = clauses
    return f"{', '.join(earlier)}, then {last}" if earlier else last


def spaced(term: str) -> str:
    return term.replace("_", " ")


def infinitive(clause: str) -> str:
    """A clause as it reads after "may" or "to". Most are imperatives, which need no change."""
    if clause.startswith("you are "):
        return f"be {clause.removeprefix('you are ')}"
    return clause.removeprefix("you may ")
