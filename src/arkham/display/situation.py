"""A whole game on one screen: the town, the team, what has just happened, and the question."""

from collections.abc import Sequence
from functools import cache
from typing import Final, Literal, NamedTuple

from rich.console import Group, RenderableType
from rich.text import Text

from arkham.display.menu import Reach, question_and_menu
from arkham.display.story import excerpt, told_paragraphs
from arkham.display.team import Holdings, team
from arkham.display.text_rows import WIDTH, flowed, height, labelled, terminal_height, track_bar
from arkham.languages import current_language, name_of
from arkham.languages.language import SOURCE_LANGUAGE
from arkham.text.board import SituationText, situation_text
from arkham.text.labels import label_text
from arkham.text.view import View

_MOST_ROWS: Final = 28


class _Detail(NamedTuple):
    town: Literal["rows", "short_rows", "shortest_rows", "counts"]
    holdings: Holdings
    story_rows: int
    reach: Reach = "gates_and_clues"
    notes_run_on: bool = False


# The first of these that fits is shown.
_DETAILS: Final[tuple[_Detail, ...]] = (
    _Detail("rows", "everyone", 6, "every_place"),
    _Detail("rows", "everyone", 6),
    _Detail("short_rows", "everyone", 6),
    _Detail("short_rows", "deciding", 6),
    _Detail("shortest_rows", "deciding", 6),
    _Detail("shortest_rows", "nobody", 6),
    _Detail("shortest_rows", "nobody", 4),
    _Detail("shortest_rows", "nobody", 2),
    _Detail("shortest_rows", "nobody", 2, "hint"),
)
# A translation is longer than the English, and so has further ways to fit.
_TIGHTER: Final = (
    _Detail("shortest_rows", "nobody", 4, "hint", notes_run_on=True),
    _Detail("shortest_rows", "nobody", 2, "hint", notes_run_on=True),
    _Detail("counts", "nobody", 2, "hint", notes_run_on=True),
)


def situation(
    view: View, width: int = WIDTH, told: Sequence[RenderableType] | None = None
) -> RenderableType:
    """With as much detail as fits a screen. What is `told` replaces the latest events, uncut.

    Since that can be long, it may then fill a tall terminal, but for the row of the prompt.
    """
    most_rows = _MOST_ROWS if told is None else max(_MOST_ROWS, terminal_height() - 1)
    said = situation_text(view)
    paragraphs = list(told_paragraphs(view.events, view.content)) if told is None else []
    # A narrow terminal gets what one of the usual width does, in more rows.
    page = max(width, WIDTH)

    @cache
    def story(rows: int) -> Group:
        texts = excerpt(paragraphs, rows, page) if told is None else told
        return Group(*texts, *[Text()] * bool(texts))

    @cache
    def room(reach: Reach, run_on: bool) -> int:
        return most_rows - height(_question(view, said, page, run_on=run_on, reach=reach), page)

    def spare_rows(detail: _Detail) -> int:
        above = Group(_status(view, said, detail, page), story(detail.story_rows))
        return room(detail.reach, detail.notes_run_on) - height(above, page)

    details = _DETAILS if current_language().code == SOURCE_LANGUAGE else _DETAILS + _TIGHTER
    if told is not None:  # the status may then scroll away, so no place within reach is left out
        details = tuple(it._replace(reach="every_place") for it in details)
    detail = next((it for it in details if spare_rows(it) >= 0), details[len(_DETAILS) - 1])
    story_rows = height(story(detail.story_rows), page) - 1 + max(0, spare_rows(detail))
    question = _question(view, said, width, run_on=detail.notes_run_on, reach=detail.reach)
    return Group(_status(view, said, detail, width), story(story_rows), question)


def full_situation(view: View, width: int = WIDTH) -> RenderableType:
    """Every detail, however many rows that takes."""
    said = situation_text(view)
    return Group(_status(view, said, _DETAILS[0], width), _question(view, said, width, True))


def _status(view: View, said: SituationText, detail: _Detail, width: int) -> Group:
    ancient_one = Text.assemble((name_of(view.ancient_one), "bold magenta"), f", {said.doom} ")
    headline = (
        Text(said.moment, "bold"),
        ancient_one + track_bar(view.tracks["doom"], "magenta"),
        Text(said.terror),
    )
    more = "" if detail.town == "rows" else f"-- {label_text('more_to_see')} "
    return Group(
        *flowed(headline, width, " | "),
        labelled(getattr(said, detail.town)),
        *team(view, said, detail.holdings, width),
        Text(more.ljust(width, "-"), "dim"),
    )


def _question(
    view: View,
    said: SituationText,
    width: int,
    in_full: bool = False,
    run_on: bool = False,
    reach: Reach = "every_place",
) -> Group:
    question, menu = question_and_menu(view, width, in_full=in_full, run_on=run_on, reach=reach)
    ending = [Text(said.first_citizen)] if said.first_citizen else []
    return Group(question, *ending if view.outcome else [menu])
