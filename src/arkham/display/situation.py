"""A whole game on one screen: the town, the team, what has just happened, and the question."""

from collections.abc import Sequence
from functools import cache
from typing import Final, Literal, NamedTuple

from rich.console import Group, RenderableType
from rich.text import Text

from arkham.display.menu import question_and_menu
from arkham.display.story import story
from arkham.display.team import Holdings, team
from arkham.display.text_rows import WIDTH, flowed, height, labelled, terminal_height, track_bar
from arkham.languages import current_language, name_of
from arkham.languages.language import SOURCE_LANGUAGE
from arkham.model.events import Ended, PhaseBegan
from arkham.text.board import SituationText, situation_text
from arkham.text.labels import label_text
from arkham.views.game_view import GameView

_MOST_ROWS: Final = 28


class _Detail(NamedTuple):
    town: Literal["rows", "short_rows", "shortest_rows", "counts"]
    holdings: Holdings
    story_rows: int
    notes_run_on: bool = False


# The first of these that fits is shown.
_DETAILS: Final = (
    _Detail("rows", "everyone", 6),
    _Detail("short_rows", "everyone", 6),
    _Detail("short_rows", "deciding", 6),
    _Detail("shortest_rows", "deciding", 6),
    _Detail("shortest_rows", "nobody", 6),
    _Detail("shortest_rows", "nobody", 4),
    _Detail("shortest_rows", "nobody", 2),
)
# A translation is longer than the English, and so has further ways to fit.
_TIGHTER: Final = (
    _Detail("shortest_rows", "nobody", 4, notes_run_on=True),
    _Detail("shortest_rows", "nobody", 2, notes_run_on=True),
    _Detail("counts", "nobody", 2, notes_run_on=True),
)


def situation(
    view: GameView, width: int = WIDTH, told: Sequence[RenderableType] | None = None
) -> RenderableType:
    """With as much detail as fits a screen. What is `told` replaces the latest events, uncut.

    Since that can be long, it may then fill a tall terminal, but for the row of the prompt.
    """
    most_rows = _MOST_ROWS if told is None else max(_MOST_ROWS, terminal_height() - 1)
    said = situation_text(view)
    events = [event for event in view.events if not isinstance(event, PhaseBegan | Ended)]
    texts = story(events, view.content)
    # A narrow terminal gets what one of the usual width does, in more rows.
    page = max(width, WIDTH)

    def above_the_question(detail: _Detail, width: int) -> Group:
        latest = _latest(texts, detail.story_rows, page) if told is None else told
        return Group(_status(view, said, detail, width), *latest, *[Text()] * bool(latest))

    @cache
    def room(run_on: bool) -> int:
        return most_rows - height(_question(view, said, page, run_on=run_on), page)

    def fits(detail: _Detail) -> bool:
        return height(above_the_question(detail, page), page) <= room(detail.notes_run_on)

    details = _DETAILS if current_language().code == SOURCE_LANGUAGE else _DETAILS + _TIGHTER
    detail = next(filter(fits, details), _DETAILS[-1])
    question = _question(view, said, width, run_on=detail.notes_run_on)
    return Group(above_the_question(detail, width), question)


def full_situation(view: GameView, width: int = WIDTH) -> RenderableType:
    """Every detail, however many rows that takes."""
    said = situation_text(view)
    return Group(_status(view, said, _DETAILS[0], width), _question(view, said, width, True))


def _status(view: GameView, said: SituationText, detail: _Detail, width: int) -> Group:
    ancient_one = Text.assemble((name_of(view.ancient_one), "bold magenta"), f", {said.doom} ")
    headline = (
        Text(said.moment, "bold"),
        ancient_one + track_bar(view.tracks.doom, "magenta"),
        Text(said.terror),
    )
    more = "" if detail == _DETAILS[0] else f"-- {label_text('more_to_see')} "
    return Group(
        *flowed(headline, width, " | "),
        labelled(getattr(said, detail.town)),
        *team(view, said, detail.holdings, width),
        Text(more.ljust(width, "-"), "dim"),
    )


def _question(
    view: GameView, said: SituationText, width: int, in_full: bool = False, run_on: bool = False
) -> Group:
    question, menu = question_and_menu(view, width, in_full=in_full, run_on=run_on)
    ending = [Text(said.first_citizen)] if said.first_citizen else []
    return Group(question, *ending if view.outcome else [menu])


def _latest(texts: list[Text], rows: int, width: int) -> list[Text]:
    """As much of what has just happened as fits these rows, and at least the last of it."""
    shown = texts[-1:]
    for text in reversed(texts[:-1]):
        if sum(it.cell_len // width + 1 for it in (text, *shown)) > rows:
            return [Text.assemble(("... ", "dim"), shown[0]), *shown[1:]]
        shown.insert(0, text)
    return shown
