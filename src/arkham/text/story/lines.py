"""`line`, with which each kind of event registers its sentence, and the context for it."""

from functools import singledispatch
from typing import Final, NamedTuple

from attrs import frozen

from arkham.languages import Message
from arkham.model.events import Event
from arkham.text.context import Context

_FIELDS: Final = {"who": "investigator", "because": "source"}


class ParagraphText(NamedTuple):
    text: str
    card_text: str = ""  # what the card in it says
    verdict: str = ""


@frozen(kw_only=True)
class EventContext(Context):
    """The context of an event, whose messages may name its fields without being given them."""

    event: Event

    def say(self, message: Message | str, /, sense: str = "", **values: object) -> str:
        """The message filled in, by default from the event.

        `who` is its investigator, and `because` tells its source. Any other placeholder is the
        field of that name, where an id stands for its piece.
        """
        said = Message(message, sense) if isinstance(message, str) else message
        known = {"you": self.you, **values}
        return said(**known, **{it: self._field(it) for it in said.placeholders - known.keys()})

    def _field(self, name: str) -> object:
        value = getattr(self.event, _FIELDS.get(name, name))
        if name == "because":
            return self.because(value)
        return self.piece(value) if isinstance(value, str) else value


@singledispatch
def line(event: Event, context: EventContext, *more: Event) -> str | ParagraphText:
    """The sentence for an event, and for any `more` that share its paragraph."""
    raise TypeError(f"There is no sentence for {event!r}.")
