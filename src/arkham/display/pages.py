"""What a table shows: the result of a call, and a close look at one thing."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from html import escape
from typing import Final

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from arkham.display.board.terminal import pieces_at
from arkham.display.menu import menu_of_color, question_and_menu
from arkham.display.sheets import sheet
from arkham.display.situation import full_situation, situation
from arkham.display.story import excerpt, told_paragraphs
from arkham.display.text_rows import height, terminal_height
from arkham.model.components import Content, MonsterKind, Mythos, Place
from arkham.model.events import Awakened, PhaseBegan, Story
from arkham.model.printing import Printable
from arkham.model.state import Game, Investigator, Monster
from arkham.text.captions import caption
from arkham.text.describe import describe
from arkham.text.labels import label_text
from arkham.text.paragraphs import Paragraph, begins_turn
from arkham.text.phrases import lead_in, titled
from arkham.text.terms import term_called
from arkham.text.view import wordless_view
from arkham.text.view_parts import rules_view

_MOST_ROWS_RECALLED: Final = 6


class Page(Printable):
    """Laid out only once the width is known."""

    def __init__(self, at_width: Callable[[int], RenderableType]) -> None:
        self.at_width = at_width

    def _repr_html_(self) -> str:
        return f"<pre>{escape(str(self))}</pre>"

    def __repr__(self) -> str:
        return "<Page to print>"


def after_moves(events: Story, note: str, game: Game) -> Page:
    """The note, what happened, and the question. Before an upkeep or a movement, the situation."""

    def at_width(width: int) -> RenderableType:
        paragraphs = list(told_paragraphs(events, events.content))
        told = [*[Text(note, "italic")] * bool(note), *(text for _, text in paragraphs)]
        if game.outcome and events:  # which have told the outcome
            return Group(*told)
        view = wordless_view(game, with_odds=True)
        question = Group(*question_and_menu(view, width))
        if sum(isinstance(it, PhaseBegan) and begins_turn(it) for it in events) <= 1:
            room = terminal_height() - height(question, width) - 2  # a blank row, and the prompt
            told += _scrolled_away(paragraphs, room, width)
        if _calls_for_the_situation(events):
            return situation(view, width, told)
        return Group(*told, *[Text()] * bool(told), question)

    return Page(at_width)


def _scrolled_away(told: Sequence[tuple[Paragraph, Text]], room: int, width: int) -> list[Text]:
    """The start of a story once more, if the story is taller than the room left for it."""
    heights = [height(text, width) for _, text in told]
    rows = min(_MOST_ROWS_RECALLED, room - 1)
    if rows < 1 or sum(heights) <= room:
        return []
    hidden = [it for number, it in enumerate(told) if sum(heights[number:]) > room - rows - 1]
    recalled = excerpt(hidden, rows, width)
    return [Text(f"-- {label_text('out_of_sight')}", "dim"), *recalled] if recalled else []


def _calls_for_the_situation(events: Story) -> bool:
    """Not for a phase that began and ended within these moves."""
    phases = [event.phase for event in events if isinstance(event, PhaseBegan)]
    is_planning = bool(phases) and phases[-1] in ("upkeep", "movement")
    return is_planning or any(isinstance(event, Awakened) for event in events)


def close_look(game: Game, thing: object) -> Page:
    """At one thing, or with None at the whole situation."""
    return Page(partial(_close_look, game, thing))  # unlike a lambda, this can be pickled


def _close_look(game: Game, thing: object, width: int) -> RenderableType:
    if thing is None:
        return full_situation(wordless_view(game, with_odds=True), width)
    if isinstance(thing, Investigator):
        return sheet(thing, game.content, width)
    card = Group(described(thing, game.content, in_force=True), *_terms_explained(thing, game))
    if isinstance(thing, Place):
        return Group(card, pieces_at(wordless_view(game), thing, width))
    return card


def gate_cards_of_color(game: Game, color: str) -> Page | None:
    """While a gate card is asked for, those of one color. None if the menu has no such card."""
    if not color or game.decision is None or game.decision.kind != "reveal":
        return None
    view = wordless_view(game, with_odds=True)
    assert view.asked is not None
    if all(option.color != color for option in view.asked.options):
        return None
    return Page(partial(menu_of_color, view, color))


def described(thing: object, content: Content, in_force: bool = False) -> RenderableType:
    """A title and a description. With `in_force`, a monster has its game's numbers."""
    piece = thing.kind if in_force and isinstance(thing, Monster) else thing
    title, text = caption(thing, content), describe(piece, content)
    return Group(Text(title, "bold"), Padding(Text(text), (0, 0, 0, 2)))


def _terms_explained(thing: object, game: Game) -> Iterator[Text]:
    """The terms on a monster's marker, or the term that a card or a place is named after."""
    kind = thing.kind if isinstance(thing, Monster) else thing
    names: list[str] = [getattr(thing, "id", "")]
    if isinstance(kind, MonsterKind):
        numbered = (name for name in ("nightmarish", "overwhelming") if getattr(kind, name))
        names = [kind.movement, *kind.abilities, *numbered]
    elif isinstance(kind, Mythos) and not game.rules.mythos_abilities:
        names = ["mythos"]
    for name in names:
        if term := term_called(name, rules_view(game)):
            line = Text(titled(term.name, term.description))
            line.stylize("bold", end=len(lead_in(term.name)))
            yield line
