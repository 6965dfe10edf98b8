"""The question and its menu, in as few rows as stay easy to read."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial
from itertools import groupby
from typing import Final, Literal, NamedTuple
from unicodedata import normalize

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Column, Table
from rich.text import Text

from arkham.commands.shown import command_text
from arkham.display.story import outcome_line
from arkham.display.text_rows import WIDTH, flowed, labelled, unbroken
from arkham.languages import name_of, written_number
from arkham.languages.typed_names import keyword_text, verb_text
from arkham.model.components import Content
from arkham.model.state import Action, Dollars, HeldCard, SliderSetting, tasks
from arkham.model.terms import SLIDERS
from arkham.model.values import distinct
from arkham.text.captions import some_names
from arkham.text.labels import label_text
from arkham.text.questions import question_text
from arkham.text.questions.turn import reach_rows, what_matters_at
from arkham.text.view import View
from arkham.text.view_parts import Option

Reach = Literal["every_place", "gates_and_clues", "hint"]  # how much is said of the far places
_LONGEST_TABLE: Final = 12
_GROUP_ORDER: Final = ("move", "trade", "give", "take", "set")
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

    @property
    def cell(self) -> Text:
        """The entry as it stands in a row with others of its group."""
        return Text(" ").join(filter(None, [self.head, Text(self.note)]))


def question_and_menu(
    view: View,
    width: int = WIDTH,
    *,
    in_full: bool = False,
    run_on: bool = False,
    reach: Reach = "every_place",
) -> tuple[Text, RenderableType]:
    """The actions are numbered from 1. Once the game is over, the outcome replaces the question.

    With `run_on`, a note that takes several rows has the whole width of the page.
    """
    if view.asked is None:
        assert view.outcome is not None
        return outcome_line(view.outcome), Text(label_text("game_over"))
    said, options = question_text(view.asked, view), view.asked.options
    entries = menu_entries(options, said.notes, view.content)
    if len(entries) > 4 and all(it.action.verb == "reveal" and not it.note for it in entries):
        chances = [option.chance or Fraction() for option in options]
        rows = list(_names_by_chance(entries, chances, view.content, in_full))
    elif options[0].color:
        is_brief = in_full or len(options) <= _LONGEST_TABLE
        rows = list(_table(entries, width) if is_brief else _colors(options, view.content))
    else:
        single, groups = grouped(entries, view)
        rows = [*_rows(single, width, run_on), *_group_rows(groups, width)]
    if isinstance(view.asked.step, tasks.Surge):
        rows.append(
            Text.assemble(
                "    ",
                (command_text("place rest", view.content), "cyan"),
                f"  {label_text('place_rest')}",
            )
        )
    footnote = [Text(f"    {said.footnote}", "dim")] if said.footnote else []
    question = Text.assemble((said.sentence, "bold"), *(f"\n{fact}" for fact in said.facts))
    return question, Group(*rows, *footnote, *_within_reach(view, reach, width))


def menu_of_color(view: View, color: str, width: int) -> RenderableType:
    """The lines of the menu that reveal a gate card of this color."""
    assert view.asked is not None
    options = view.asked.options
    entries = menu_entries(options, question_text(view.asked, view).notes, view.content)
    return Group(*_table([it for it in entries if options[it.number - 1].color == color], width))


def brief_view(view: View, width: int = WIDTH) -> RenderableType:
    """Where the game stands, and then the question with its options, or the outcome."""
    if view.outcome:
        return Group(Text(view.summary), outcome_line(view.outcome))
    rows = _table(view_entries(view), width)
    return Group(Text(view.summary), Text(view.question or "", "bold"), *rows)


def view_entries(view: View) -> list[Entry]:
    return menu_entries(view.options, [option.label for option in view.options], view.content)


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


def menu_entries(options: Sequence[Option], notes: Sequence[str], content: Content) -> list[Entry]:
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
        yield Text.assemble(
            (lead, "bold yellow"), (f"{verb_text('look')} {keyword_text(color)}", "cyan")
        )


def grouped(entries: Sequence[Entry], view: View) -> tuple[list[Entry], list[list[Entry]]]:
    """The entries that stand alone, which are read first, and the groups of those that are alike.

    The groups are the partners in trade, each slider, what can be given or taken, and the places
    of each neighborhood. A place with a gate or a clue stands alone.
    """
    assert view.asked is not None
    step, sheet = view.asked.step, view.asked.who.sheet
    is_long = len(entries) > _LONGEST_TABLE
    partners = sum(it.action.verb == "trade" for it in entries)
    single: list[Entry] = []
    groups: dict[tuple[object, ...], list[Entry]] = {}

    def add(entry: Entry, note: str, *alike: object) -> None:
        group = groups.setdefault((entry.action.verb, *alike), [])
        group.append(entry._replace(note=note and f"({note})"))

    for entry in entries:
        match entry.action:
            case Action(verb="trade") if partners > 1:
                add(entry, "")
            case Action(detail=SliderSetting(slider, stop)):
                other = SLIDERS[slider][1]  # the command names the first skill
                add(entry, f"{label_text(other)} {getattr(sheet, other)[stop]}", slider)
            case Action(verb="give" | "take") if is_long and isinstance(step, tasks.Trading):
                add(entry, entry.note, isinstance(entry.action.detail, Dollars))
            case Action(verb="move", args=(id,)) if (
                is_long and not isinstance(step, tasks.Moving) and not view.has_gate_or_clue(id)
            ):
                place = view.content.places[id]
                named = entry._replace(command=name_of(place))
                add(named, what_matters_at(id, view), place.street)
            case _:
                single.append(entry)
    rows = sorted(groups.values(), key=lambda row: _GROUP_ORDER.index(row[0].action.verb))
    return single, [_with_sums_as_a_range(row) for row in rows]


def _with_sums_as_a_range(group: list[Entry]) -> list[Entry]:
    """Sums of money go up a dollar at a time, so the first and the last say it all."""
    if len(group) > 2 and isinstance(group[0].action.detail, Dollars):
        return [group[0]._replace(note="..."), group[-1]]
    return group


def _rows(entries: Sequence[Entry], width: int, run_on: bool) -> Iterator[RenderableType]:
    """In a long menu, the short entries go in columns."""
    is_long = len(entries) > _LONGEST_TABLE
    for is_short, run in groupby(entries, lambda it: is_long and it.line.cell_len < width // 2):
        if is_short:
            yield from _columns([entry.line for entry in run], width)
        else:
            yield from _table(list(run), width, run_on)


def _group_rows(groups: Sequence[Sequence[Entry]], width: int) -> Iterator[Text]:
    """Each group starts a row. The stops of the sliders and the cards in a trade are in columns."""
    stops = (it.cell.cell_len for group in groups for it in group if it.action.verb == "set")
    stop_width = max([WIDTH // 3 - 1, *stops])
    for group in groups:
        cells = [entry.cell for entry in group]
        match group[0].action.detail:
            case SliderSetting():
                yield from _columns(cells, width, stop_width)
            case HeldCard():
                yield from flowed([_padded(it, WIDTH // 2 - 1) for it in cells], width, indent=0)
            case _:
                yield from flowed(cells, width, indent=_NUMBER_WIDTH)


def _within_reach(view: View, reach: Reach, width: int) -> Iterator[RenderableType]:
    """What is left out is said to be, with the way to see it."""
    every_row = list(reach_rows(view))
    rows = every_row if reach == "every_place" else list(reach_rows(view, is_brief=True))
    if every_row and (reach == "hint" or not rows):
        yield Text(label_text("reach_left_out"), "cyan")
    elif rows:
        yield Text(label_text("within_reach" if rows == every_row else "reach_in_part"), "cyan")
        yield labelled((f"  {steps}", _places(places, width)) for steps, places in rows)


def _places(words: str, width: int) -> Text:
    """A list of places with their notes marked. On a wide enough page, a row ends between two."""
    text = Text(re.sub(r"\w[^,;:]*", unbroken, words) if width >= WIDTH else words)
    text.highlight_regex(r"\(.*?\)", "yellow")
    return text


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
    return flowed([_padded(cell, widest) for cell in cells], width, indent=0)


def _padded(cell: Text, width: int) -> Text:
    return Text.assemble(cell, " " * (width - cell.cell_len))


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
