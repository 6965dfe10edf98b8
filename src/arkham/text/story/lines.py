"""The function with which each kind of event registers its sentence."""

from functools import singledispatch
from typing import NamedTuple

from arkham.model.events import Event
from arkham.text.context import Context


class ParagraphText(NamedTuple):
    text: str
    card_text: str = ""  # what the card in it says
    verdict: str = ""


@singledispatch
def line(event: Event, context: Context, *more: Event) -> str | ParagraphText:
    """`more` are the events that share its paragraph."""
    raise TypeError(f"There is no sentence for {event!r}.")
