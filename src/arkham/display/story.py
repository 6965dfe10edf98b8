"""The story on the page: a paragraph for each thing that happened, colored by what it means."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Final

from rich.text import Text

from arkham.display.blocks import DICE, Block, Fold, Heading
from arkham.display.terminal import height
from arkham.model import events as ev
from arkham.model.components import Content
from arkham.model.state import Outcome
from arkham.text.board import MAIN_TRACKS
from arkham.text.context import content_of
from arkham.text.paragraphs import Paragraph, begins_turn, paragraphs
from arkham.text.story import paragraph_text, repeated

_OPEN_TURNS: Final = 2  # the one that has just been played, and the start of the next
_ROLLS: Final = (ev.CheckRolled, ev.Rerolled, ev.Checked, ev.DiceRolled)
_GOOD, _BAD, _OMINOUS = "green", "red", "magenta"
_FATES: Final[dict[str, str]] = {
    **dict.fromkeys(("insane", "unconscious", "lost", "arrested", "delayed", "loses_turn"), _BAD),
    **dict.fromkeys(("reprieved", "spared"), _GOOD),
    "devoured": f"bold {_BAD}",
}


def story(events: Iterable[ev.Event], content: Content) -> list[Block]:
    """The events as paragraphs, with a fold for each turn. Only the last turns are open."""
    before_any_turn: list[Block] = []
    turns: list[tuple[str, list[Block]]] = []
    for paragraph, text in told_paragraphs(events, content):
        first, lines = paragraph.events[0], turns[-1][1] if turns else before_any_turn
        if not isinstance(first, ev.PhaseBegan):
            lines.append(text)
        elif begins_turn(first):
            turns.append((text.plain, []))
        else:
            lines.append(Heading(text.plain, is_minor=True))
    first_open = len(turns) - _OPEN_TURNS
    folds = (Fold(*turn, is_open=number >= first_open) for number, turn in enumerate(turns))
    return [*before_any_turn, *folds]


def told_paragraphs(
    events: Iterable[ev.Event], content: Content
) -> Iterator[tuple[Paragraph, Text]]:
    """Each paragraph of the story with its text. One that is repeated comes once, with a count."""
    told = ((paragraph, _paragraph(paragraph, content)) for paragraph in paragraphs(events))
    for _, ((paragraph, text), *same) in groupby(told, lambda it: it[1].plain):
        if same:
            text.append(f" {repeated(1 + len(same))}")
        yield paragraph, text


def excerpt(told: Sequence[tuple[Paragraph, Text]], rows: int, width: int) -> list[Block]:
    """As much of a story as fits these rows, without its headings. Dots mark what is left out.

    The rolls before any mythos phase have the first claim, since the last answer led to them. Then
    come the first paragraph, the last, and the others from the start. One paragraph is always kept.
    """
    texts: list[Text] = []
    rolls: list[int] = []
    is_past_mythos = False
    for paragraph, text in told:
        first = paragraph.events[0]
        if isinstance(first, ev.PhaseBegan):
            is_past_mythos |= first.phase == "mythos"
        elif not isinstance(first, ev.Ended):  # the outcome takes the place of the question
            if isinstance(first, _ROLLS) and not is_past_mythos:
                rolls.append(len(texts))
            texts.append(text)
    if not texts:
        return []
    last = len(texts) - 1

    def shown(kept: set[int]) -> list[Block]:
        return [
            Text.assemble(
                ("... " * (number == min(kept) and number > 0), "dim"),
                texts[number],
                (" ..." * (number + 1 not in kept and number < last), "dim"),
            )
            for number in sorted(kept)
        ]

    kept = set(rolls[:1] or [0])
    for number in (*rolls, 0, last, *range(last)):
        if height(shown(kept | {number}), width) <= rows:
            kept.add(number)
        elif number not in (*rolls, 0, last):
            break
    return shown(kept)


def event_line(event: ev.Event) -> Text:
    """The sentence that tells one event, without the text of any card."""
    return Text(paragraph_text(Paragraph((event,)), content_of(event)).text, _style(event))


def outcome_line(outcome: Outcome) -> Text:
    return event_line(ev.Ended(outcome.won, outcome.reason, outcome.score, outcome.source))


def _paragraph(paragraph: Paragraph, content: Content) -> Text:
    first, said = paragraph.events[0], paragraph_text(paragraph, content)
    if isinstance(first, ev.PhaseBegan):
        return Text(said.text)
    text = Text.assemble((said.text, _style(first)))
    text.highlight_regex(DICE, "bold")
    if said.card_text:
        text.append(f" {said.card_text}", "italic")
    return text.append(f" {said.verdict}", _style(paragraph.verdict)) if paragraph.verdict else text


def _style(event: ev.Event) -> str:
    match event:
        case ev.PhaseBegan():
            return "dim"
        case ev.Befell():
            return _FATES.get(event.fate, "")
        case ev.Changed():
            return _GOOD if event.amount > 0 else "" if event.paid else _BAD
        case ev.Prevented() | ev.TrophyMoved(gained=True) | ev.Fought(what="defeats"):
            return _GOOD
        case ev.Checked(passed=True) | ev.MythosChanged(how="passed"):
            return _GOOD
        case ev.Checked() | ev.MythosChanged(how="failed"):
            return _BAD
        case ev.GateChanged(how="closes") | ev.PlaceChanged(how="sealed") | ev.Ended(won=True):
            return f"bold {_GOOD}"
        case ev.GateChanged() | ev.MythosChanged(how="drawn"):
            return _OMINOUS
        case ev.TrackMoved() if event.track in MAIN_TRACKS:
            return _OMINOUS if event.amount > 0 else _GOOD
        case ev.AncientOneAttacked():
            return _GOOD if event.cancelled else _OMINOUS
        case ev.Awakened():
            return f"bold {_OMINOUS}"
        case ev.Ended():
            return f"bold {_BAD}"
    return ""
