"""A line of the story, and how an event finds its own."""

from functools import singledispatch
from typing import Final, NamedTuple

from arkham.display.words import Words
from arkham.model.events import Event

GOOD: Final = "green"
BAD: Final = "red"
OMINOUS: Final = "magenta"
HEADING: Final = "dim"


class Line(NamedTuple):
    text: str
    style: str = ""
    card_text: str = ""  # what the card in it says


@singledispatch
def line(event: Event, words: Words) -> Line:
    raise TypeError(f"There is no sentence for {event!r}.")
