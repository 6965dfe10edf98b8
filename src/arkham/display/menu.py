"""The question and its menu, in as few rows as stay easy to read."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial
from typing import Final, Literal
from unicodedata import normalize

from rich.text import Text

from arkham.commands.shown import command_text
from arkham.display.blocks import (
    COMMAND,
    UNBROKEN,
    Block,
    Choice,
    Choices,
    Fitted,
    Flow,
    Indented,
    Table,
    joined_lines,
    labelled,
)
from arkham.display.story import outcome_line
from arkham.display.terminal import LONG_MENU, NUMBER_WIDTH, WIDTH
from arkham.languages import name_of
from arkham.languages.typed_names import keyword_text, verb_text
from arkham.model.components import Content
from arkham.model.state import Action, Dollars, HeldCard, SliderSetting
from arkham.model.terms import SLIDERS
from arkham.model.values import distinct
from arkham.text.captions import some_names
from arkham.text.labels import label_text
from arkham.text.phrases import percentage
from arkham.text.questions import question_text
from arkham.text.questions.turn import reach_rows, what_matters_at
from arkham.text.view import View
from arkham.text.view_parts import Option

Reach = Literal["every_place", "gates_and_clues", "hint"]  # how much is said of the far places
_GROUP_ORDER: Final = ("move", "trade", "give", "take", "set")
_MOST_NAMES: Final = 32  # of one chance. Beyond that, as in the mythos deck, a sample will do.
_SAMPLE: Final = 8


def question_and_menu(
    view: View,
    *,
    in_full: bool = False,
    reach: Reach = "every_place",
    most_rows: int = LONG_MENU,
    notes_run_on: bool = False,
) -> tuple[Text, Block]:
    """The question, and its menu numbered from 1. A game that is over has its outcome instead.

    A terminal sums up the long menu of a draw, unless it is asked for `in_full`.
    """
    if view.asked is None:
        assert view.outcome is not None
        return outcome_line(view.outcome), label_text("game_over")
    said, options = question_text(view.asked, view), view.asked.options
    choices = _choices(options, said.notes, view.content)
    single, groups = _grouped(choices, view)
    whole: Block = [Choices(single, most_rows, notes_run_on), *groups]
    menu = whole
    if len(options) > 4 and all(it.action.verb == "reveal" for it in options):
        if not any(said.notes):
            menu = Fitted(lambda _: [*_draw_by_name(options, view.content, in_full)], lambda: whole)
        elif options[0].color and len(options) > LONG_MENU and not in_full:
            menu = Fitted(lambda _: [*_draw_by_color(options)], lambda: whole)
    if view.asked.is_surge:
        command = Text(command_text("place rest", view.content), COMMAND)
        shortcut = joined_lines([command, label_text("place_rest")], "  ")
        menu = [menu, Indented(shortcut, NUMBER_WIDTH)]
    footnote = Indented(Text(said.footnote, "dim"), NUMBER_WIDTH)
    return _question(said.sentence, said.facts), [menu, footnote, _within_reach(view, reach)]


def menu_of_color(view: View, color: str) -> Block:
    """The choices of the menu that reveal a gate card of this color."""
    assert view.asked is not None
    options = view.asked.options
    choices = _choices(options, question_text(view.asked, view).notes, view.content)
    return Choices([it for it in choices if options[it.number - 1].color == color])


def brief_view(view: View) -> Block:
    """A line on where the game stands, and then the question with its options, or the outcome."""
    if view.outcome:
        return [view.summary, outcome_line(view.outcome)]
    choices = [
        Choice(number, command_text(it.action, view.content), percentage(it.chance), it.label)
        for number, it in enumerate(view.options, 1)
    ]
    return [view.summary, _question(view.question or "", view.facts), Choices(choices)]


def _question(sentence: str, facts: Sequence[str]) -> Text:
    return joined_lines([Text(sentence, "bold"), *facts], "\n")


def _choices(options: Sequence[Option], notes: Sequence[str], content: Content) -> list[Choice]:
    return [
        Choice(number, command_text(option.action, content), percentage(option.chance), note)
        for number, (option, note) in enumerate(zip(options, notes, strict=True), 1)
    ]


def _grouped(choices: Sequence[Choice], view: View) -> tuple[list[Choice], list[Flow]]:
    """The choices that stand alone, which are read first, and a flow for each group of like ones.

    The groups are the partners in trade, each slider, what can be given or taken, and the places
    of each neighborhood. A place with a gate or a clue stands alone.
    """
    assert view.asked is not None
    kind, sheet = view.decision and view.decision.kind, view.asked.who.sheet
    actions = [option.action for option in view.asked.options]
    is_long = len(choices) > LONG_MENU
    partners = sum(action.verb == "trade" for action in actions)
    single: list[Choice] = []
    groups: dict[tuple[object, ...], list[Text]] = {}

    def add(choice: Choice, note: str, alike: object = None) -> None:
        action = actions[choice.number - 1]
        group = groups.setdefault((action.verb, type(action.detail), alike), [])
        group.append(joined_lines([choice.numbered_command, note and f"({note})"]))

    for choice, action in zip(choices, actions, strict=True):
        match action:
            case Action(verb="trade") if partners > 1:
                add(choice, "")
            case Action(detail=SliderSetting(slider, stop)):
                other = SLIDERS[slider][1]  # the command names the first skill
                add(choice, f"{label_text(other)} {getattr(sheet, other)[stop]}", slider)
            case Action(verb="give" | "take") if is_long and kind == "trade":
                add(choice, choice.note)
            case Action(verb="move", args=(id,)) if (
                is_long and kind != "movement" and not view.has_gate_or_clue(id)
            ):
                place = view.content.places[id]
                named = choice._replace(command=name_of(place))
                add(named, what_matters_at(id, view), place.street)
            case _:
                single.append(choice)
    stops = (it.cell_len for key, cells in groups.items() if SliderSetting in key for it in cells)
    widths: dict[object, int] = {
        SliderSetting: max([WIDTH // 3 - 1, *stops]),
        HeldCard: WIDTH // 2 - 1,
    }
    flows = []
    for key in sorted(groups, key=lambda key: _GROUP_ORDER.index(key[0])):
        cells, width = groups[key], widths.get(key[1], 0)
        if Dollars in key and len(cells) > 2:  # the sums go up a dollar at a time
            cells = [Text.assemble(cells[0], " ..."), cells[-1]]
        flows.append(Flow(cells, cell_width=width, indent=0 if width else NUMBER_WIDTH))
    return single, flows


def _draw_by_color(options: Sequence[Option]) -> Iterator[Block]:
    """The chance of each color of gate card, since all the cards would fill two screens."""
    yield f"  {label_text('reveal_by_color')}"
    for color in distinct(option.color for option in options):
        chance = sum((it.chance or Fraction() for it in options if it.color == color), Fraction())
        command = f"{verb_text('look')} {keyword_text(color)}"
        yield Text.assemble((f"{percentage(chance):>5} ", "bold yellow"), (command, COMMAND))


def _draw_by_name(options: Sequence[Option], content: Content, in_full: bool) -> Iterator[Block]:
    """The names that can be drawn, by their chance. Whoever draws a real card types its name."""
    names: dict[Fraction, list[str]] = {}
    for option in options:
        name = name_of(content.named[option.action.args[0]])
        names.setdefault(option.chance or Fraction(), []).append(name)
    yield Text(f"  {label_text('reveal_by_name')}", "cyan")
    for chance in sorted(names, reverse=True):
        alike = sorted(names[chance], key=partial(normalize, "NFD"))
        shown = alike if in_full or len(alike) <= _MOST_NAMES else alike[:_SAMPLE]
        lead = Text(f"{percentage(chance):>4}", "bold yellow")
        yield Table([(lead, some_names(shown, len(alike) - len(shown)))], "ll")


def _within_reach(view: View, reach: Reach) -> Block:
    """The places that a longer walk can reach. If some are left out, it says how to see them."""
    every_row = list(reach_rows(view))
    rows = every_row if reach == "every_place" else list(reach_rows(view, is_brief=True))
    if not every_row:
        return ""
    if reach == "hint" or not rows:
        return Text(label_text("reach_left_out"), "cyan")
    lead = Text(label_text("within_reach" if rows == every_row else "reach_in_part"), "cyan")
    return [lead, labelled((f"  {steps}", _places(places)) for steps, places in rows)]


def _places(words: str) -> Text:
    """A list of places with their notes marked, in which a row ends only between two places."""
    text = Text(words)
    text.highlight_regex(r"\w[^,;:]*", UNBROKEN)
    text.highlight_regex(r"\(.*?\)", "yellow")
    return text
