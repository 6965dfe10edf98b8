"""The latest part of a game's story, a paragraph at a time."""

from collections.abc import Iterator, Sequence
from typing import Any, Final

from arkham.model.state import Game
from arkham.text.story import paragraph_text
from arkham.views.story_paragraphs import paragraphs

_POSITIONS: Final = 80  # about two turns, so that a late click costs no more than an early one


def recent_story(history: Sequence[Game], positions_drawn: int) -> list[dict[str, Any]]:
    first_new = max(positions_drawn, len(history) - 2 * _POSITIONS)
    old, new = history[:first_new], history[first_new:]
    old = old[max(0, len(history) - _POSITIONS) :]
    return [*_told(old, is_new=False), *_told(new, is_new=True)]


def _told(games: Sequence[Game], is_new: bool) -> Iterator[dict[str, Any]]:
    for paragraph in paragraphs(event for game in games for event in game.events):
        yield {
            **paragraph_text(paragraph, games[0].content)._asdict(),
            "is_heading": paragraph.is_heading,
            "passed": bool(paragraph.verdict and paragraph.verdict.passed),
            "is_new": is_new,
        }
