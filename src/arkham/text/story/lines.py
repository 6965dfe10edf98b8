"""`line`, with which each kind of event registers its sentence, and the context for it."""

from functools import singledispatch
from typing import NamedTuple

from attrs import frozen

from arkham.languages import Message
from arkham.model.events import Event
from arkham.text.context import Context


class ParagraphText(NamedTuple):
    text: str
    card_text: str = ""  # what the card in it says
    verdict: str = ""


@frozen(kw_only=True)
class EventContext(Context):
    """The context of an event, in which any message may name its investigator and its source."""

    event: Event

    def say(self, message: str, /, sense: str = "", **values: object) -> str:
        return self.tell(Message(message, sense), **values)

    def tell(self, said: Message, /, **values: object) -> str:
        """The message filled in. By default `who` is the investigator, and `because` the source."""
        who, source = (getattr(self.event, it, None) or "" for it in ("investigator", "source"))
        usual = {"you": self.you, "who": self.piece(who), "because": self.because(source)}
        return said(**{**usual, **values})


@singledispatch
def line(event: Event, context: EventContext, *more: Event) -> str | ParagraphText:
    """The sentence for an event, and for any `more` that share its paragraph."""
    raise TypeError(f"There is no sentence for {event!r}.")
