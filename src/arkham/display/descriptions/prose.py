"""Putting clauses together, so that it is always clear which "if" a clause belongs to."""

from collections.abc import Iterable, Sequence

from attrs import frozen

from arkham.content import BASE
from arkham.model.content import Content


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

    def place(self, id: str) -> str:
        """A street says that it is one, since it shares its name with a neighborhood."""
        place = self.content.places.get(id)
        if place and place.kind == "street":
            return f"the {place.name} street"
        if place and place.kind == "area":
            return id.replace("_", " ") if " " in place.name else f"the {place.name.lower()}"
        return self.name(id)


@frozen
class Statement:
    """Something to do, and the ways it can turn out. Either part may be missing."""

    head: str = ""
    branches: tuple[str, ...] = ()

    def inline(self) -> str:
        """As one clause, with parentheses to keep its branches apart from any around it."""
        if not self.branches:
            return self.head
        return f"{self.head} ({'; '.join(self.branches)})".lstrip()


def branching(head: str, *branches: str) -> Statement:
    return Statement(head, tuple(filter(None, branches)))


def sentence(clause: str) -> str:
    return f"{clause[0].upper()}{clause[1:]}." if clause else ""


def sentences(*clauses: str) -> str:
    return paragraph(map(sentence, clauses))


def paragraph(texts: Iterable[str]) -> str:
    return " ".join(filter(None, texts))


def listed(items: Iterable[str], word: str = "and") -> str:
    """ "a, b and c", leaving out what is empty."""
    kept = [item for item in items if item]
    return f"{', '.join(kept[:-1])} {word} {kept[-1]}" if len(kept) > 1 else "".join(kept)


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if abs(count) == 1 else many or one + 's'}"


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def spaced(terms: str | Sequence[str]) -> str:
    """One of the game's terms, or a list of them, in ordinary spelling."""
    return (terms if isinstance(terms, str) else listed(terms)).replace("_", " ")


def infinitive(clause: str) -> str:
    """A clause as it reads after "may" or "to". Most are imperatives, which need no change."""
    if clause.startswith("you are "):
        return f"be {clause.removeprefix('you are ')}"
    return clause.removeprefix("you may ")
