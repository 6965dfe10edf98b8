"""The function with which each kind of event registers its sentence."""

from functools import singledispatch

from arkham.model.events import Event
from arkham.text.english.context import Context
from arkham.text.language import ParagraphText


@singledispatch
def line(event: Event, context: Context, *more: Event) -> str | ParagraphText:
    """`more` are the events that share its paragraph."""
    raise TypeError(f"There is no sentence for {event!r}.")
