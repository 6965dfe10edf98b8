"""The outcomes of a roll or a draw, each with its chance, and taking the one that is given."""

from collections import defaultdict
from fractions import Fraction
from functools import lru_cache

from arkham.engine.core.draft import Draft
from arkham.model.state import Action, ChanceRequest, DiceReading, DiceRequest, Probability

_FACES = ("1", "2", "3", "4", "5", "6")


class OutcomeNeeded(Exception):
    """Drop the draft, ask for this, and run the step again with one more outcome."""

    def __init__(self, request: ChanceRequest) -> None:
        self.request = request


def is_open(draft: Draft) -> bool:
    """Whether the seed may not have the last word."""
    return draft.chance == "manual" or draft.given is not None


def decide(draft: Draft, request: ChanceRequest) -> str:
    """The outcome, as the words of its action. A chance with one outcome is not asked."""
    if isinstance(request, DiceRequest):
        seeded, outcomes = " ".join(map(str, request.seeded)), len(set(request.reading.worths))
    else:
        seeded, outcomes = request.seeded, len(request.weights)
    if outcomes == 1:
        return seeded
    if (given := draft.given) and given.remaining:
        # After an edit, an outcome that was given earlier may no longer be possible.
        if outcome_action(request, tuple((outcome := given.remaining.pop(0)).split())):
            given.used.append(outcome)
            given.events_so_far = len(draft.pending_events)
            return outcome
        given.remaining.clear()
    if draft.chance == "manual":
        raise OutcomeNeeded(request)
    return seeded


def outcome_actions(request: ChanceRequest) -> tuple[Action, ...]:
    """One action for each outcome that the rules can tell apart. Their chances add up to 1."""
    if isinstance(request, DiceRequest):
        return tuple(_rolls(request.dice, request.reading).values())
    total = sum(request.weights.values())
    pieces = sorted(request.weights, key=lambda it: (int(it) if it.isdecimal() else 0, it))
    return tuple(_reveal(piece, request.weights[piece], total) for piece in pieces)


def outcome_action(request: ChanceRequest, words: tuple[str, ...]) -> Action | None:
    """The action for any faces or piece that a real table could give."""
    if isinstance(request, DiceRequest):
        if len(words) != request.dice or not all(word in _FACES for word in words):
            return None
        return Action("roll", words, listed_roll(request, tuple(map(int, words))).detail)
    if len(words) != 1 or words[0] not in request.allowed:
        return None
    return _reveal(words[0], request.weights.get(words[0], 0), sum(request.weights.values()))


def listed_roll(request: DiceRequest, faces: tuple[int, ...]) -> Action:
    """The roll of the menu that stands for these faces."""
    return _rolls(request.dice, request.reading)[request.reading.result(faces)]


@lru_cache(maxsize=4096)
def _reveal(piece: str, weight: int, total: int) -> Action:
    return Action("reveal", (piece,), Probability(Fraction(weight, total)))


@lru_cache(maxsize=256)
def _rolls(dice: int, reading: DiceReading) -> dict[tuple[int, int], Action]:
    """By result, the lowest first. Each face stands for all those that are worth the same."""
    faces = {
        reading.worths.index(worth) + 1: reading.worths.count(worth) for worth in reading.worths
    }
    examples: dict[tuple[int, int], tuple[int, ...]] = {(0, 0): ()}
    ways = {(0, 0): 1}
    for _ in range(dice):
        earlier, examples, earlier_ways, ways = examples, {}, ways, defaultdict(int)
        for result, example in earlier.items():
            for face, alike in faces.items():
                key = reading.result((*example, face))
                examples.setdefault(key, (*example, face))
                ways[key] += earlier_ways[result] * alike
    return {
        result: Action(
            "roll",
            tuple(map(str, sorted(examples[result], reverse=True))),
            Probability(Fraction(ways[result], 6**dice)),
        )
        for result in sorted(ways)
    }
