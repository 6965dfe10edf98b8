"""Events as a story, in plain sentences."""

from arkham.languages import say
from arkham.model.components import Content
from arkham.model.events import PhaseBegan
from arkham.text.paragraphs import Paragraph
from arkham.text.phrases import times
from arkham.text.story import investigators, town
from arkham.text.story.lines import EventContext, ParagraphText, line


def paragraph_text(paragraph: Paragraph, content: Content) -> ParagraphText:
    first, *more = paragraph.events
    if paragraph.is_heading and isinstance(first, PhaseBegan):
        return ParagraphText(town.phase_title(first))
    said = line(first, EventContext(content, event=first), *more)
    verdict = investigators.verdict(paragraph.verdict) if paragraph.verdict else ""
    return ParagraphText(said, verdict=verdict) if isinstance(said, str) else said


def repeated(count: int) -> str:
    """The sentence that follows a paragraph in place of its repeats."""
    return say("This happens {times}.", times=times(count))
