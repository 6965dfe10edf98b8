"""A whole game on one screen."""

from typing import Final

from rich.console import Group, RenderableType
from rich.text import Text

from arkham.display.menu import question_and_menu
from arkham.display.sheets import team
from arkham.display.story import story
from arkham.display.text_rows import WIDTH, labelled, track_bar
from arkham.model.events import Ended, PhaseBegan
from arkham.text import current_language
from arkham.views.game_view import GameView

_STORY_ROWS: Final = 6
_RULE: Final = Text("-" * WIDTH, "dim", no_wrap=True, overflow="crop")


def situation(view: GameView) -> RenderableType:
    said = current_language().situation_text(view)
    headline = Text.assemble(
        *((said.moment, "bold"), " | ", (view.ancient_one.name, "bold magenta")),
        *(f", {said.doom} ", track_bar(view.tracks.doom, "magenta"), f" | {said.terror}"),
    )
    parts = [headline, labelled(said.rows), _RULE, *team(view, said.team), _RULE]
    if latest := _latest(view):
        parts += [*latest, Text()]
    question, menu = question_and_menu(view)
    ending = [Text(said.first_citizen)] if said.first_citizen else []
    return Group(*parts, question, *ending if view.outcome else [menu])


def _latest(view: GameView) -> list[Text]:
    """As much of what has just happened as fits a few rows, and at least the last of it."""
    events = [event for event in view.events if not isinstance(event, PhaseBegan | Ended)]
    texts = story(events, view.content)
    shown = texts[-1:]
    for text in reversed(texts[:-1]):
        if sum(it.cell_len // WIDTH + 1 for it in (text, *shown)) > _STORY_ROWS:
            return [Text("...", "dim"), *shown]
        shown.insert(0, text)
    return shown
