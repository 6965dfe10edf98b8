"""`Statement`: a clause that says what to do, with the ways in which it can turn out."""

from typing import NamedTuple

from arkham.text.phrases import colon, semicolons, then, with_note


class Statement(NamedTuple):
    """Either part may be missing."""

    head: str = ""
    branches: tuple[str, ...] = ()
    introduces: bool = False  # the head only leads in to the branches

    def clauses(self) -> list[str]:
        """As one or two sentences."""
        parts = self.head, semicolons(self.branches)
        return [colon(*parts)] if self.introduces else [part for part in parts if part]

    def inline(self) -> str:
        """As one clause, with parentheses to keep its branches apart from any around it."""
        return with_note(self.head, semicolons(self.branches))


def branching(head: str, *branches: str) -> Statement:
    return Statement(head, tuple(filter(None, branches)))


def in_order(*statements: Statement) -> Statement:
    """Such as "a, b, then c"."""
    *earlier, last = (statement.inline() for statement in statements)
    return Statement(then(", ".join(earlier), last))
