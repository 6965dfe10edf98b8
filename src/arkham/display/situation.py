"""A whole game on one screen: the town, the team, what has just happened, and the question.

A terminal leaves out details until the rest fits. A notebook has the board, and folds them away.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import cycle
from typing import Final, Literal, NamedTuple

from rich.text import Text

from arkham.display.blocks import (
    BLANK_ROW,
    Block,
    Column,
    Columns,
    Fitted,
    Flow,
    Fold,
    Image,
    Indented,
    Table,
    joined_lines,
    labelled,
    meter,
)
from arkham.display.board.plan import areas_of, tokens_at
from arkham.display.board.svg_board import small_drawing
from arkham.display.components import component, health, investigator
from arkham.display.menu import Reach, question_and_menu
from arkham.display.story import excerpt, story, told_paragraphs
from arkham.display.terminal import WIDTH, height, padded, terminal_height
from arkham.languages import name_of, say
from arkham.model.state import Investigator
from arkham.model.terms import SKILLS
from arkham.text.board import SituationText, map_text, situation_text
from arkham.text.labels import label_text
from arkham.text.phrases import colon, dollars
from arkham.text.view import View

_MOST_ROWS: Final = 28
_METER_COLORS: Final = ("magenta", "yellow")
_WIDEST_GAP: Final = 3  # between the columns of the team
# What fits beside the board, in a notebook's window.
_TEAM_AND_MENU_ROWS, _STORY_ROWS, _ROW_LETTERS, _BOARD_PIXELS = 16, 4, 65, 660


class _Detail(NamedTuple):
    """How much a terminal shows of each part of the situation."""

    town: Literal["rows", "short_rows", "shortest_rows", "counts"]
    holdings: Literal["everyone", "deciding", "nobody"]  # whose cards and trophies are listed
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
# These are harder to read, so they are shown only if they do fit.
_TIGHTER: Final = (
    _Detail("shortest_rows", "nobody", 4, "hint", notes_run_on=True),
    _Detail("shortest_rows", "nobody", 2, "hint", notes_run_on=True),
    _Detail("counts", "nobody", 2, "hint", notes_run_on=True),
)


def situation(view: View) -> Block:
    """The page of a game."""
    return Fitted(lambda width: on_one_screen(view, width), lambda: _beside_the_board(view))


def on_one_screen(view: View, width: int, told: list[Block] | None = None) -> Block:
    """The situation with as much detail as fits a terminal.

    What is `told` replaces the latest events, uncut. Since that can be long, the page may then
    fill a tall terminal, but for the row of the prompt.
    """
    most_rows = _MOST_ROWS if told is None else max(_MOST_ROWS, terminal_height() - 1)
    said = situation_text(view)
    paragraphs = list(told_paragraphs(view.events, view.content)) if told is None else []
    # A narrow terminal gets what one of the usual width does, in more rows.
    page = max(width, WIDTH)

    @cache
    def latest(rows: int) -> Block:
        lines = excerpt(paragraphs, rows, page) if told is None else told
        return [lines, BLANK_ROW] if lines else []

    @cache
    def question(reach: Reach, notes_run_on: bool) -> tuple[Block, int]:
        asked = question_and_menu(view, reach=reach, notes_run_on=notes_run_on)
        block = _question_or_ending(view, said, *asked)
        return block, height(block, page)

    def spare_rows(detail: _Detail) -> int:
        above = height([_status(view, said, detail, page), latest(detail.story_rows)], page)
        return most_rows - above - question(detail.reach, detail.notes_run_on)[1]

    details = _DETAILS + _TIGHTER
    if told is not None:  # the status may then scroll away, so no place within reach is left out
        details = tuple(it._replace(reach="every_place") for it in details)
    detail = next((it for it in details if spare_rows(it) >= 0), details[len(_DETAILS) - 1])
    story_rows = height(latest(detail.story_rows), page) - 1 + max(0, spare_rows(detail))
    asked, _ = question(detail.reach, detail.notes_run_on)
    return [_status(view, said, detail, width), latest(story_rows), asked]


def in_every_detail(view: View, width: int) -> Block:
    """The situation in a terminal with nothing left out, however many rows that takes."""
    said = situation_text(view)
    asked = _question_or_ending(view, said, *question_and_menu(view, in_full=True))
    return [_status(view, said, _DETAILS[0], width), asked]


def board_description(view: View) -> str:
    """What a picture of the board shows, in words: each place that is not empty, and its pieces."""
    sentences, gate = [map_text(view).heading], label_text("gate")
    for place in view.content.places.values():
        if tokens := [token for area in areas_of(place) for token in tokens_at(view, place, area)]:
            names = (f"{gate} {it.label}" if it.kind == "gate" else it.label for it in tokens)
            sentences.append(colon(name_of(place), ", ".join(names)))
    return ". ".join(sentences)


def _question_or_ending(view: View, said: SituationText, question: Text, menu: Block) -> Block:
    return [question, said.first_citizen if view.outcome else menu]


def _headline(view: View, said: SituationText, most_meters: int) -> Block:
    """The moment of the game, the Ancient One, and the main tracks, the first few with meters."""
    first, *others = (
        joined_lines([words, meter(*track, color) if number < most_meters else ""])
        for number, ((words, track), color) in enumerate(zip(said.tracks, cycle(_METER_COLORS)))
    )
    ancient_one = Text.assemble((name_of(view.ancient_one), "bold magenta"), ", ", first)
    return Flow([Text(said.moment, "bold"), ancient_one, *others], " | ", indent=2)


def _is_deciding(view: View, who: Investigator) -> bool:
    return view.asked is not None and view.asked.who.seat == who.seat


def _name(view: View, who: Investigator) -> Text:
    return Text(name_of(who), "bold cyan" if _is_deciding(view, who) else "bold")


def _numbers(who: Investigator) -> list[Text]:
    """An investigator's sanity, stamina, money, clues and skills, or blanks if devoured."""
    numbers = [
        *health(who),
        Text(dollars(who.money), "yellow"),
        Text(str(who.clues), "green"),
        *(Text(str(getattr(who, skill))) for skill in SKILLS),
    ]
    return [Text() for _ in numbers] if who.devoured else numbers


def _status(view: View, said: SituationText, detail: _Detail, width: int) -> Block:
    """The top of a terminal's page: the headline, the town and the team, over a rule."""
    more = "" if detail.town == "rows" else f"-- {label_text('more_to_see')} "
    return [
        _headline(view, said, most_meters=1),
        labelled(getattr(said, detail.town)),
        *_team_in_rows(view, said, detail, width),
        Text(more.ljust(width, "-"), "dim"),
    ]


def _team_in_rows(view: View, said: SituationText, detail: _Detail, width: int) -> Iterator[Block]:
    """The team for a terminal. A place, or the numbers, go under the name if they do not fit."""
    team = view.investigators
    names = [Text(f"* {label_text('first_player')}")]
    names += (Text("* " if it.seat == view.first_player else "  ") + _name(view, it) for it in team)
    places = [
        Text(say("devoured", who=who), "red") if who.devoured else Text(row.place)
        for who, row in zip(team, said.team, strict=True)
    ]
    right = [[Text(it) for it in said.columns], *map(_numbers, team)]
    room = width - max(it.cell_len for it in names) - sum(_widths(right)) - len(said.columns) - 1
    below = [it if width >= WIDTH and it.cell_len > room else Text() for it in places]
    beside = [Text() if moved else it for it, moved in zip(places, below, strict=True)]
    left = list(zip(names, [Text(), *beside], strict=True))
    spare = width - sum(_widths(left)) - sum(_widths(right))
    gap = min(_WIDEST_GAP, spare // (len(said.columns) + 1))
    if gap > 0:
        halves = zip(_aligned(left, gap), _aligned(right, gap, flush_right=True), strict=True)
        heading, *rows = (Text(" " * gap).join(pair) for pair in halves)
    else:
        stacked = zip(left, _aligned(right, 1, flush_right=True), strict=True)
        heading, *rows = (Text.assemble(a, "  ", b, "\n  ", numbers) for (a, b), numbers in stacked)
    heading.stylize("dim")
    yield heading
    for who, texts, row, place in zip(team, said.team, rows, below, strict=True):
        yield row
        parts = [place, Text(texts.states, "yellow")]
        if detail.holdings == "everyone" or (
            detail.holdings == "deciding" and _is_deciding(view, who)
        ):
            parts += [Text(texts.cards, "dim"), Text(texts.trophies, "dim")]
        if not who.devoured:
            yield Indented(joined_lines(parts, say("; ")), 4)


def _widths(rows: Sequence[Sequence[Text]]) -> list[int]:
    return [max(cell.cell_len for cell in column) for column in zip(*rows, strict=True)]


def _aligned(rows: Sequence[Sequence[Text]], gap: int, flush_right: bool = False) -> list[Text]:
    """Each row as one line, with its cells padded to the widths of their columns."""
    widths = _widths(rows)
    return [
        Text(" " * gap).join(padded(*it, flush_right) for it in zip(row, widths, strict=True))
        for row in rows
    ]


def _beside_the_board(view: View) -> Block:
    """The situation in a notebook: the team and the question beside the board, and folds below."""
    said, words, content = situation_text(view), map_text(view), view.content
    team, town = _team_table(view, said), labelled(said.rows)
    latest = excerpt(list(told_paragraphs(view.events, content)), _STORY_ROWS, _ROW_LETTERS)
    menu = question_and_menu(view, most_rows=_TEAM_AND_MENU_ROWS - len(view.investigators))
    question = _question_or_ending(view, said, *menu)
    left: Block
    right: Block
    if view.awakened_by:  # the town no longer matters, so the question takes the board's place
        left, right, counts, town = [team, town], [latest, question], "", ""
    else:
        left = [team, latest, question]
        right = Image(small_drawing(view), board_description(view), _BOARD_PIXELS)
        rules = (colon(*row) for row in said.rules)
        counts = " · ".join([*words.limits, *words.mythos_in_play, *rules])
    kinds = {it.id: it.kind for it in view.monsters} | {it.id: it for it in view.rumor_monsters}
    threats = view.ancient_one, *kinds.values()
    folds: dict[str, Block] = {
        "story": story(view.events, content),
        "sheets": Columns([Column(investigator(it, content)) for it in view.investigators]),
        "town": town,
        "threats": Columns([Column(component(it, content)) for it in threats]),
    }
    return [
        _headline(view, said, most_meters=len(said.tracks)),
        Text(counts, "dim"),
        Columns([Column(left, 400, 640), Column(right, 500, 700)]),
        *(Fold(label_text(key), inside) for key, inside in folds.items() if inside),
    ]


def _team_table(view: View, said: SituationText) -> Block:
    """The team for a notebook, which leaves the skills and the cards to the sheets."""
    rows = []
    for who, texts in zip(view.investigators, said.team, strict=True):
        star = "\N{NO-BREAK SPACE}★" if who.seat == view.first_player else ""
        place = "" if who.devoured or view.awakened_by else texts.place
        state = joined_lines([place, Text(texts.states, "yellow")], ", ")
        rows.append((_name(view, who) + star, state, *_numbers(who)[:4]))
    place = "" if view.awakened_by else label_text("place")
    return Table(rows, "hlrrrr", (f"★ {label_text('first_player')}", place, *said.columns[:4]))
