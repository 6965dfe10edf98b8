"""Which events make one paragraph of the story."""

from collections.abc import Hashable, Iterable
from itertools import groupby
from typing import Literal, NamedTuple

from arkham.model import events as ev
from arkham.model.effects import Step
from arkham.model.state.tasks import Discarding

Cause = Literal["seal", "collapse", "clue", "starting_possessions"]


def implied_cause(happening: ev.Event | Step, source: str) -> Cause | None:
    """The rule that must have caused an event or a step that names no source, if only one can."""
    match None if source else happening:
        case ev.Changed(amount=amount, paid=paid) if amount <= 0:
            return "seal" if paid else "collapse"
        case ev.PlaceChanged(how="warded"):
            return "seal"
        case Discarding():
            return "collapse"
        case ev.Rerolled():
            return "clue"
        case ev.CardMoved(how="gains"):
            return "starting_possessions"
    return None


class Paragraph(NamedTuple):
    events: tuple[ev.Event, ...]  # of one kind, such as the steps of a walk
    verdict: ev.Checked | None = None  # the result of the check whose dice it shows
    is_heading: bool = False


def paragraphs(events: Iterable[ev.Event]) -> list[Paragraph]:
    """Group events into paragraphs. A phase in which nothing happened gets no heading."""
    found: list[Paragraph] = []
    before: ev.Event | None = None
    for _, (first, *rest) in groupby(events, _topic):
        if isinstance(first, ev.Checked) and _follows_its_dice(first, before):
            found[-1] = found[-1]._replace(verdict=first)
        else:
            is_heading = isinstance(first, ev.PhaseBegan)
            if is_heading and isinstance(before, ev.PhaseBegan) and not begins_turn(before):
                found.pop()  # nothing happened in that phase
            found.append(Paragraph((first, *rest), is_heading=is_heading))
        before = first
    return found


def begins_turn(event: ev.PhaseBegan) -> bool:
    return event.phase in ("setup", "upkeep", "final_battle")


def _topic(event: ev.Event) -> Hashable:
    """What an event is about. Neighboring events with equal topics share a sentence."""
    match event:
        case ev.Moved(how="walks"):
            return "walk", event.investigator
        case ev.CardMoved() if event.how != "gains" or implied_cause(event, event.source):
            return event.how, event.investigator, event.source
        case ev.MonsterMoved():
            return "monster", event.place, "" if event.place == "cup" else event.origin
        case ev.SliderSet() | ev.TrophyMoved(gained=False):
            return type(event).__name__, event.investigator
        case ev.EncounterDrawn():
            return "draw", event.investigator, event.entry
    return object()


def _follows_its_dice(event: ev.Checked, before: ev.Event | None) -> bool:
    if event.outright or not isinstance(before, ev.CheckRolled | ev.Rerolled):
        return False
    return (before.investigator, before.dice) == (event.investigator, event.dice)
