"""Why something happens when no card, monster or place is its source."""

from typing import Literal

from arkham.model import events as ev
from arkham.model.effects import Step
from arkham.model.state.tasks import Discarding

Cause = Literal["seal", "collapse", "clue", "starting_possessions"]


def implied_cause(happening: ev.Event | Step, source: str) -> Cause | None:
    """The one rule that brings about each of these without a source."""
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
