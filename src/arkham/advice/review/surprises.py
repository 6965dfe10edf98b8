"""What explains a stroke of luck: weighty events that were unlikely, or likely and did not come."""

from collections import Counter
from collections.abc import Sequence
from typing import Final, NamedTuple

from arkham.advice.review.records import Missed
from arkham.model import events as ev

_MOST_TOLD: Final = 3
_LIKELY: Final = 0.3


class _Topic(NamedTuple):
    """Events with equal topics count as the same thing happening."""

    weight: float  # roughly how good it is for the players
    about: str = ""
    missed: Missed | None = None  # how to say that it did not happen
    cuts_both_ways: bool = False  # it can explain good luck and bad


def surprises(
    happened: Sequence[ev.Event], futures: Sequence[Sequence[ev.Event]], is_good: bool
) -> tuple[tuple[ev.Event, ...], tuple[Missed, ...]]:
    """The few events to tell, in their order, and what failed to happen."""
    counts = Counter(topic for events in futures for topic in dict.fromkeys(map(_topic, events)))
    sign, real = 1 if is_good else -1, {_topic(event): event for event in happened}
    scores = {
        it: (1 if it.cuts_both_ways else sign) * it.weight * (1 - counts[it] / len(futures))
        for it in real
    }
    for topic, count in counts.items():
        is_absent = all(topic.missed != it.missed for it in real)
        if topic.missed and is_absent and count >= _LIKELY * len(futures):
            scores[topic] = -sign * topic.weight * count / len(futures)
    best = sorted(scores, key=lambda topic: -scores[topic])[:_MOST_TOLD]
    told = [topic for topic in best if scores[topic] > max(0, scores[best[0]] / 4)]
    if not told:  # the least bad of bad things, or the least good of good ones
        weightiest = sorted(filter(_weight, real), key=_weight, reverse=True)[:1]
        return tuple(real[it] for it in weightiest), ("worse" if is_good else "better",)
    return (
        tuple(event for topic, event in real.items() if topic in told),
        tuple(dict.fromkeys(it.missed for it in told if it.missed and it not in real)),
    )


def _weight(topic: _Topic) -> float:
    return abs(topic.weight)


def _topic(event: ev.Event) -> _Topic:
    match event:
        case ev.Ended():
            return _Topic(30, missed="win") if event.won else _Topic(-30, missed="loss")
        case ev.Awakened():
            return _Topic(-20, missed="awakening")
        case ev.Befell(fate="devoured"):
            return _Topic(-12, event.investigator)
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
        case ev.MonsterMoved(origin="cup"):
            return _Topic(-0.5, event.monster)
    return _Topic(0)
