"""The question and its menu, in as few rows as stay easy to read."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial
from itertools import groupby
from typing import Final, NamedTuple
from unicodedata import normalize

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Column, Table
from rich.text import Text

from arkham.commands.shown import command_text
from arkham.display.story import outcome_line
from arkham.display.text_rows import WIDTH, flowed
from arkham.front_end.view import View
from arkham.languages import name_of, written_number
from arkham.model.components import Content
from arkham.model.state import Action, Dollars, Investigator, SliderSetting, tasks
from arkham.model.terms import SLIDERS
from arkham.model.tuples import distinct
from arkham.text.captions import some_names
from arkham.text.labels import label_text
from arkham.text.questions import question_text
from arkham.views.game_view import GameView
from arkham.views.question_view import Option

_LONGEST_TABLE: Final = 12
_MOST_NAMES: Final = 32  # of one chance. Beyond that, as in the mythos deck, a sample will do.
_SAMPLE: Final = 8
_NARROWEST_NOTE: Final = 28  # with its chance
_INDENT: Final = 6
_NUMBER_WIDTH: Final = 4  # with its space


class Entry(NamedTuple):
    number: int
    action: Action
    command: str  # the action as it is typed in the language in use
    chance: str
    note: str

    @property
    def head(self) -> Text:
        return Text.assemble((f"{self.number:>3}", "bold"), " ", (self.command, "cyan"))

    @property
    def tail(self) -> Text:
        chance = Text(self.chance and self.chance.rjust(_chance_width()), "bold yellow")
        return Text("  ").join(filter(None, [chance, Text(self.note)]))

    @property
    def line(self) -> Text:
        return Text("  ").join(filter(None, [self.head, self.tail]))


def question_and_menu(
    view: GameView, width: int = WIDTH, *, in_full: bool = False, run_on: bool = False
) -> tuple[Text, RenderableType]:
    """The actions are numbered from 1. Once the game is over, the outcome replaces the question.

    With `run_on`, a note that takes several rows has the whole width of the page.
    """
    if view.question is None:
        assert view.outcome is not None
        return outcome_line(view.outcome), Text(label_text("game_over"))
    said, options = question_text(view.question, view), view.question.options
    entries = _entries(options, said.notes, view.content)
    if len(entries) > 4 and all(it.action.verb == "reveal" and not it.note for it in entries):
        chances = [option.chance or Fraction() for option in options]
        rows = list(_names_by_chance(entries, chances, view.content, in_full))
    elif options[0].color:
        is_brief = in_full or len(options) <= _LONGEST_TABLE
        rows = list(_table(entries, width) if is_brief else _colors(options, view.content))
    else:
        rows = list(_rows(entries, view.question.who, width, run_on))
    if isinstance(view.question.step, tasks.Surge):
        rows.append(
            Text.assemble(
                "    ",
                (command_text("place rest", view.content), "cyan"),
                f"  {label_text('place_rest')}",
            )
        )
    footnote = [Text(f"    {said.footnote}", "dim")] if said.footnote else []
    question = Text.assemble((said.sentence, "bold"), *(f"\n{fact}" for fact in said.facts))
    return question, Group(*rows, *footnote)


def menu_of_color(view: GameView, color: str, width: int) -> RenderableType:
    """The lines of the menu that reveal a gate card of this color."""
    assert view.question is not None
    options = view.question.options
    entries = _entries(options, question_text(view.question, view).notes, view.content)
    return Group(*_table([it for it in entries if options[it.number - 1].color == color], width))


def brief_view(view: View, width: int = WIDTH) -> RenderableType:
    """Where the game stands, and then the question with its options, or the outcome."""
    if view.outcome:
        return Group(Text(view.summary), outcome_line(view.outcome))
    entries = [
        Entry(
            number,
            option.action,
            command_text(option.action, view.content),
            percentage(option.chance),
            option.label,
        )
        for number, option in enumerate(view.options, 1)
    ]
    return Group(Text(view.summary), Text(view.question or "", "bold"), *_table(entries, width))


def percentage(chance: Fraction | None) -> str:
    """Only what is certain or impossible reads as 100% or 0%."""
    if chance is None:
        return ""
    percent = round(chance * 100)
    if chance not in (0, 1) and percent in (0, 100):
        return written_number(">99%" if percent else "<1%")
    return written_number(f"{percent}%")


def _chance_width() -> int:
    return len(written_number("100%"))


def _entries(options: Sequence[Option], notes: Sequence[str], content: Content) -> list[Entry]:
    return [
        Entry(
            number,
            option.action,
            command_text(option.action, content),
            percentage(option.chance),
            note,
        )
        for number, (option, note) in enumerate(zip(options, notes, strict=True), 1)
    ]


def _colors(options: Sequence[Option], content: Content) -> Iterator[Text]:
    """All the gate cards would fill two screens, and the player knows the color of theirs."""
    yield Text(f"  {label_text('reveal_by_color')}")
    for color in distinct(option.color for option in options):
        chance = sum((it.chance or Fraction() for it in options if it.color == color), Fraction())
        lead = f"{percentage(chance):>{_INDENT - 1}} "
        yield Text.assemble((lead, "bold yellow"), (command_text(f"look {color}", content), "cyan"))


def _rows(
    entries: Sequence[Entry], who: Investigator, width: int, run_on: bool
) -> Iterator[RenderableType]:
    """A row for each slider, and for each run of sums of money. A long menu goes in columns."""
    is_long = sum(it.action.verb != "set" for it in entries) > _LONGEST_TABLE

    def kind(entry: Entry) -> tuple[str, object]:
        if isinstance(entry.action.detail, SliderSetting):
            return "slider", entry.action.detail.slider
        if is_long and isinstance(entry.action.detail, Dollars) and not entry.note:
            return "sums", entry.action.verb
        return "short" if is_long and entry.line.cell_len < width // 2 else "long", None

    stops = {it.number: _slider_stop(it, who) for it in entries if kind(it)[0] == "slider"}
    stop_width = max([WIDTH // 3 - 1, *(it.cell_len for it in stops.values())])
    for (name, _), group in groupby(entries, kind):
        run = list(group)
        if name == "slider":
            yield from _columns([stops[entry.number] for entry in run], width, stop_width)
        elif name == "sums" and len(run) > 2:  # they go up a dollar at a time
            yield Text.assemble(run[0].line, "  ... ", run[-1].line)
        elif name == "long":
            yield from _table(run, width, run_on)
        else:
            yield from _columns([entry.line for entry in run], width)


def _slider_stop(entry: Entry, who: Investigator) -> Text:
    """The action names one skill, so only the other one needs saying."""
    slider, stop = entry.action.detail_as(SliderSetting)
    other = SLIDERS[slider][1]
    value = f"({label_text(other)} {getattr(who.sheet, other)[stop]})"
    return Text.assemble(entry.head, " ", value)


def _table(entries: Sequence[Entry], width: int, run_on: bool = False) -> Iterator[RenderableType]:
    """The notes stand beside the actions, or under them where that leaves too little room."""
    room = width - _NARROWEST_NOTE
    beside = max((it.head.cell_len for it in entries if it.head.cell_len <= room), default=0)
    for entry in entries:
        if run_on and max(beside, entry.head.cell_len) + 2 + entry.tail.cell_len > width:
            yield _running_on(entry)
        elif entry.head.cell_len > beside:
            yield entry.head
            yield from [Padding(entry.tail, (0, 0, 0, _INDENT))] if entry.tail else []
        else:
            yield _hanging(entry.head, beside + 2, entry)


def _running_on(entry: Entry) -> Table:
    row = Table.grid(Column(width=_NUMBER_WIDTH), Column(overflow="fold", ratio=1), expand=True)
    row.add_row(*entry.line.divide([_NUMBER_WIDTH]))
    return row


def _hanging(lead: Text, indent: int, entry: Entry) -> Table:
    """The later rows of a note start under its first word, and not under its chance."""
    lead = Text.assemble(lead, " " * (indent - lead.cell_len), entry._replace(note="").tail)
    row = Table.grid(
        Column(width=lead.cell_len + 2 * bool(entry.chance)),
        Column(overflow="fold", ratio=1),
        expand=True,
    )
    row.add_row(lead, Text(entry.note))
    return row


def _columns(cells: Sequence[Text], width: int, narrowest: int = 0) -> list[Text]:
    """Across the page, in their order."""
    widest = max(narrowest, *(cell.cell_len for cell in cells))
    padded = [Text.assemble(cell, " " * (widest - cell.cell_len)) for cell in cells]
    return flowed(padded, width, indent=0)


def _names_by_chance(
    entries: Sequence[Entry], chances: Sequence[Fraction], content: Content, in_full: bool
) -> Iterator[RenderableType]:
    """Whoever has drawn a real card types its name, and would not look for its number."""
    names: dict[Fraction, list[str]] = {}
    for entry, chance in zip(entries, chances, strict=True):
        names.setdefault(chance, []).append(name_of(content.named[entry.action.args[0]]))
    yield Text(f"  {label_text('reveal_by_name')}", "cyan")
    for chance in sorted(names, reverse=True):
        row = Table.grid(Column(width=_INDENT), Column(overflow="fold", ratio=1), expand=True)
        lead = Text(f"{percentage(chance):>{_INDENT - 1}}", "bold yellow")
        alike = sorted(names[chance], key=partial(normalize, "NFD"))
        shown = alike if in_full or len(alike) <= _MOST_NAMES else alike[:_SAMPLE]
        row.add_row(lead, Text(some_names(shown, len(alike) - len(shown))))
        yield row
