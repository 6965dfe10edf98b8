"""Events as a story, in plain sentences."""

from arkham.model.components import Content
from arkham.model.events import PhaseBegan
from arkham.text.english.context import Context
from arkham.text.english.grammar import times
from arkham.text.english.story import investigators, rolls, town  # noqa: F401
from arkham.text.english.story.lines import line
from arkham.text.language import ParagraphText
from arkham.views.story_paragraphs import Paragraph


def paragraph_text(paragraph: Paragraph, content: Content) -> ParagraphText:
    first, *more = paragraph.events
    if paragraph.is_heading and isinstance(first, PhaseBegan):
        return ParagraphText(town.phase_title(first))
    said = line(first, Context(content), *more)
    verdict = rolls.verdict(paragraph.verdict) if paragraph.verdict else ""
    return ParagraphText(said, verdict=verdict) if isinstance(said, str) else said


def repeated(count: int) -> str:
    return f"This happens {times(count)}."
