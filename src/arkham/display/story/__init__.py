"""Events as a story, in plain sentences."""

from collections.abc import Hashable, Iterable, Iterator
from itertools import groupby
from typing import Any

from rich.text import Text

from arkham.content import BASE
from arkham.display.descriptions.prose import times
from arkham.display.story import investigators, rolls, town
from arkham.display.story.lines import BAD, GOOD, Line, line
from arkham.display.words import Words
from arkham.model import events as ev
from arkham.model.components.content import Content
from arkham.model.events import Event
from arkham.model.state.game import Outcome

__all__ = ["tell", "tell_one", "tell_outcome"]


def tell(events: Iterable[Event], content: Content = BASE) -> list[Text]:
    """The story, as a styled paragraph for each thing that happened."""
    words = Words(content)
    told: list[Text] = []
    before: Event | None = None
    for run in _runs(events):
        event = run[0]
        if isinstance(event, ev.Checked) and _follows_its_dice(event, before):
            told[-1].append(f" {rolls.verdict(event)}", GOOD if event.passed else BAD)
        elif isinstance(event, ev.PhaseBegan):
            if isinstance(before, ev.PhaseBegan) and not _begins_turn(before):
                told.pop()  # nothing happened in that phase
            told.append(_heading(event, words))
        else:
            told.append(_styled(_merged(run, words)))
        before = run[-1]
    return [_said_once(list(same)) for _, same in groupby(told, lambda text: text.plain)]


def tell_one(event: Event) -> Text:
    """One event by itself. It does not know its game, so it reads out no card."""
    told = line(event, Words(BASE))
    return Text(told.text, told.style)


def tell_outcome(outcome: Outcome) -> Text:
    return tell_one(ev.Ended(outcome.won, outcome.reason, outcome.score))


def _runs(events: Iterable[Event]) -> Iterator[list[Event]]:
    """The events, with those that make one sentence together."""
    for _, run in groupby(events, _thread):
        yield list(run)


def _thread(event: Event) -> Hashable:
    match event:
        case ev.Moved(how="walks"):
            return "walk", event.investigator
        case ev.CardMoved() if event.how != "gains" or not event.source:
            return event.how, event.investigator, event.source
        case ev.MonsterMoved():
            return "monster", event.place, "" if event.place == "cup" else event.origin
        case ev.SliderSet() | ev.TrophyMoved(gained=False):
            return type(event).__name__, event.investigator
        case ev.EncounterDrawn():
            return "draw", event.investigator, event.entry
    return object()


def _merged(run: list[Any], words: Words) -> Line:
    match run:
        case [ev.Moved(), *_]:
            return investigators.journey(run, words)
        case [ev.CardMoved(), *_]:
            return investigators.cards_moved(run, words)
        case [ev.MonsterMoved(), *_]:
            return town.monsters_moved(run, words)
        case [ev.SliderSet(), *_]:
            return investigators.sliders_set(run, words)
        case [ev.TrophyMoved(), *_]:
            return investigators.trophies_moved(run, words)
        case [ev.EncounterDrawn(), *_]:
            return investigators.encounters_drawn(run, words)
    return line(run[0], words)


def _said_once(same: list[Text]) -> Text:
    return same[0].append(f" This happens {times(len(same))}.") if same[1:] else same[0]


def _follows_its_dice(event: ev.Checked, before: Event | None) -> bool:
    if event.outright or not isinstance(before, ev.CheckRolled | ev.Rerolled):
        return False
    return (before.investigator, before.dice) == (event.investigator, event.dice)


def _begins_turn(event: ev.PhaseBegan) -> bool:
    return event.phase in ("setup", "upkeep", "final_battle")


def _heading(event: ev.PhaseBegan, words: Words) -> Text:
    told = line(event, words)
    title = told.text.removesuffix(".")
    return (
        Text(f"== {title} ==", "bold") if _begins_turn(event) else Text(f"-- {title}", told.style)
    )


def _styled(told: Line) -> Text:
    text = Text.assemble((told.text, told.style))
    text.highlight_regex(r"\[[1-6 ]+\]", "bold")
    if told.card_text:
        text.append(f" {told.card_text}", "italic")
    return text
