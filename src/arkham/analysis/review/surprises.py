"""The events that explain a stroke of luck: rolls and draws, and their least expected results.

Only events of the log are listed. Something is said not to have happened only if the log of the
whole turn agrees.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from arkham.analysis.review.records import Missed
from arkham.model import events as ev

_MOST_TOLD: Final = 3
_LIKELY: Final = 0.3  # what happens in this share of the futures is missed if it does not happen

Events = Sequence[ev.Event]


class _Topic(NamedTuple):
    """What an event is about. Events with equal topics count as the same thing happening."""

    weight: float  # roughly how good it is for the players
    about: str = ""
    missed: Missed | None = None  # how to say that it did not happen
    cuts_both_ways: bool = False  # whether it can explain both good luck and bad


def surprises(
    happened: Events, futures: Sequence[Events], is_good: bool, whole_turn: Events | None
) -> tuple[tuple[ev.Event, ...], tuple[Missed, ...]]:
    """The few events to tell, in their order, and what was likely and failed to happen.

    Each result comes with the roll or the draw that it followed. Nothing is said to have failed to
    happen without `whole_turn`, the log of the turn.
    """
    sign = 1 if is_good else -1
    counts = Counter(topic for events in futures for topic in dict.fromkeys(map(_topic, events)))
    # Each score is that of an event, by its index in `happened`, and of the absence that it caused.
    scores: dict[tuple[int, Missed | None], float] = {}
    for topic, index in {_topic(event): index for index, event in enumerate(happened)}.items():
        weight = topic.weight * (1 if topic.cuts_both_ways else sign)
        scores[index, None] = weight * (1 - counts[topic] / len(futures))
    if whole_turn is not None:
        present = {_topic(event).missed for event in (*happened, *whole_turn)}
        for topic, count in counts.items():
            if topic.missed and topic.missed not in present and count >= _LIKELY * len(futures):
                for index in _deciding(topic, happened, futures)[-1:]:
                    scores[index, topic.missed] = -sign * topic.weight * count / len(futures)
    best = sorted(scores, key=lambda key: -scores[key])[:_MOST_TOLD]
    told = [it for it in best if scores[it] > max(0, scores[best[0]] / 4)]
    indexes = {index for index, _ in told} or set(_oddest_roll(happened, futures, sign))
    indexes |= {cause for index in indexes for cause in _cause(happened, index)}
    events = tuple(_with_their_turns(happened, indexes))
    is_one_turn = not any(isinstance(event, ev.PhaseBegan) for event in events)
    return events, tuple(dict.fromkeys(missed for _, missed in told if missed and is_one_turn))


def _occasion(event: ev.Event) -> str | None:
    """What a roll or a draw was for, whatever it gave. It is None for any other event."""
    match event:
        case ev.Checked() | ev.CheckRolled() | ev.Rerolled():
            return f"{event.investigator} check"
        case ev.DiceRolled():
            return f"{event.investigator} roll"
        case ev.EncounterDrawn() | ev.CardsShown():
            return f"{event.investigator} draw"
        case ev.MythosChanged(how="drawn"):
            return "mythos"
    return None


def _cause(events: Events, index: int) -> list[int]:
    """The index of the last roll or draw up to an event in its phase, as a list of one or none."""
    if isinstance(events[index], ev.MythosChanged):  # it names its own card
        return []
    for earlier in range(index, -1, -1):
        if _occasion(events[earlier]):
            return [earlier]
        if isinstance(events[earlier], ev.PhaseBegan):
            break
    return []


def _deciding(topic: _Topic, happened: Events, futures: Sequence[Events]) -> list[int]:
    """The indexes of the real rolls or draws of the kind that led to this topic in the futures."""
    occasions = Counter(
        _occasion(events[cause])
        for events in futures
        for index, event in enumerate(events)
        if _topic(event) == topic
        for cause in _cause(events, index)
    )
    usual = [occasion for occasion, _ in occasions.most_common(1)]
    return [index for index, event in enumerate(happened) if _occasion(event) in usual]


def _oddest_roll(happened: Events, futures: Sequence[Events], sign: int) -> list[int]:
    """The index of the check whose successes best explain the luck, or else of the last draw."""

    def gap(check: ev.Checked) -> float:
        usual = [
            it.successes
            for events in futures
            for it in events
            if isinstance(it, ev.Checked) and _topic(it).about == _topic(check).about
        ]
        return sign * (check.successes - sum(usual) / len(usual)) if usual else 0

    rolls = {index: it for index, it in enumerate(happened) if _occasion(it)}
    rolls = rolls or {index: it for index, it in enumerate(happened) if _topic(it).weight}
    gaps = {index: gap(it) if isinstance(it, ev.Checked) else 0 for index, it in rolls.items()}
    return sorted(gaps, key=gaps.__getitem__)[-1:]


def _with_their_turns(events: Events, indexes: set[int]) -> Iterator[ev.Event]:
    """The events at these indexes, each preceded by the start of any new turn or round."""
    beginning: list[ev.Event] = []
    for index, event in enumerate(events):
        if isinstance(event, ev.PhaseBegan) and event.phase in ("upkeep", "final_battle"):
            beginning = [event]
        elif index in indexes:
            yield from (*beginning, event)
            beginning = []


def _topic(event: ev.Event) -> _Topic:
    """The topic of an event, with a rough weight for how good or bad it is."""
    match event:
        case ev.Ended():
            return _Topic(30, missed="win") if event.won else _Topic(-30, missed="loss")
        case ev.Awakened():
            return _Topic(-20, missed="awakening")
        case ev.Befell(fate="devoured"):
            return _Topic(-12, event.investigator, "collapse")
        case ev.Befell(fate="insane" | "unconscious" | "lost"):
            return _Topic(-8, event.investigator, "collapse")
        case ev.Befell(fate="arrested" | "delayed" | "loses_turn") | ev.Moved(how="swallowed"):
            return _Topic(-3, event.investigator)
        case ev.GateChanged(how="opens"):
            return _Topic(-8, missed="gate")
        case ev.GateChanged(how="closes"):
            return _Topic(9, missed="closing")
        case ev.GateChanged(how="surges"):
            return _Topic(-2, "surge")
        case ev.PlaceChanged(how="sealed" | "warded"):
            return _Topic(7, event.how)
        case ev.PlaceChanged(how="unsealed") | ev.MythosChanged(how="failed"):
            return _Topic(-9, event.how)
        case ev.MythosChanged(how="passed"):
            return _Topic(6, event.card)
        case ev.MythosChanged(how="enters"):
            return _Topic(-1, event.card)
        case ev.MythosChanged(how="resolved"):
            return _Topic(1, event.card, cuts_both_ways=True)
        case ev.TrackMoved(track="doom" | "terror"):
            return _Topic(-4 if event.amount > 0 else 4, f"{event.track} {event.level}")
        case ev.Moved(how="returns"):
            return _Topic(3, event.investigator)
        case ev.Fought(what="defeats"):
            return _Topic(3, event.foe)
        case ev.CardMoved():
            return _Topic(2 if event.how == "gains" else -1, event.card)
        case ev.Changed(what="sanity" | "stamina" | "clues"):
            return _Topic(event.amount, f"{event.investigator} {event.what}")
        case ev.Checked():
            return _Topic(1 if event.passed else -1, f"{event.investigator} {event.kind}")
        case ev.EncounterDrawn():
            return _Topic(0.5, f"{event.entry} {event.number}", cuts_both_ways=True)
        case ev.Befell(fate="joins"):
            return _Topic(1, event.investigator, cuts_both_ways=True)
        case ev.MonsterMoved(origin="cup"):
            return _Topic(-0.5, event.monster)
    return _Topic(0)
