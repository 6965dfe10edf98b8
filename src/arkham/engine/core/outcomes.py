"""The outcomes of a roll or a draw, each with its chance, and taking the one that is given."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from arkham.engine.core.draft import Draft
from arkham.model.state import Action, ChanceRequest, DiceReading, DiceRequest, Probability

_FACES = ("1", "2", "3", "4", "5", "6")
_PLURALS = {"success": "successes", "failure": "failures", "point": "points"}


class _Roll(NamedTuple):
    """A line of the menu, and faces that give its result. The rules read them, and nobody else."""

    action: Action
    stand_ins: tuple[int, ...]


class OutcomeNeeded(Exception):
    """Drop the draft, ask for this, and run the step again with one more outcome."""

    def __init__(self, request: ChanceRequest) -> None:
        self.request = request


def is_open(draft: Draft) -> bool:
    """True if the players, or the odds, give the rolls and draws."""
    return draft.chance == "manual" or draft.given is not None


def decide(draft: Draft, request: ChanceRequest) -> str:
    """The outcome, as the words of its action. A chance with one outcome is not asked."""
    if isinstance(request, DiceRequest):
        seeded = " ".join(map(str, request.seeded))
        if len(set(request.reading.worths)) == 1:
            return " ".join(listed_roll(request, request.seeded).args)
    else:
        seeded = request.seeded
        if len(request.weights) == 1:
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
        return tuple(it.action for it in _rolls(request.dice, request.reading).values())
    total = sum(request.weights.values())
    pieces = sorted(request.weights, key=lambda it: (int(it) if it.isdecimal() else 0, it))
    return tuple(_reveal(piece, request.weights[piece], total) for piece in pieces)


def outcome_action(request: ChanceRequest, words: tuple[str, ...]) -> Action | None:
    """The action for a piece, faces or a result, such as `("2", "successes")`, if it can be."""
    if isinstance(request, DiceRequest):
        if not (faces := faces_meant(request, words)):
            return None
        listed = listed_roll(request, faces)
        return Action("roll", words, listed.detail) if words == _as_words(faces) else listed
    if len(words) != 1 or words[0] not in request.allowed:
        return None
    return _reveal(words[0], request.weights.get(words[0], 0), sum(request.weights.values()))


def faces_meant(request: DiceRequest, words: tuple[str, ...]) -> tuple[int, ...]:
    """The faces that the words name, or some that stand in for their result. Else it is empty."""
    if len(words) == request.dice and all(word in _FACES for word in words):
        return tuple(map(int, words))
    wanted = [_PLURALS.get(word, word) for word in words]
    for roll in _rolls(request.dice, request.reading).values():
        if [_PLURALS.get(word, word) for word in roll.action.args] == wanted:
            return roll.stand_ins
    return ()


def listed_roll(request: DiceRequest, faces: tuple[int, ...]) -> Action:
    """The roll of the menu that stands for these faces."""
    return _rolls(request.dice, request.reading)[request.reading.result(faces)].action


@lru_cache(maxsize=4096)
def _reveal(piece: str, weight: int, total: int) -> Action:
    return Action("reveal", (piece,), Probability(Fraction(weight, total)))


@lru_cache(maxsize=256)
def _rolls(dice: int, reading: DiceReading) -> dict[tuple[int, int], _Roll]:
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
    totals = Counter(total for total, _ in ways)
    return {
        result: _Roll(
            Action(
                "roll",
                _result_words(reading, examples[result], totals[result[0]] > 1),
                Probability(Fraction(ways[result], 6**dice)),
            ),
            tuple(sorted(examples[result], reverse=True)),
        )
        for result in sorted(ways)
    }


def _result_words(
    reading: DiceReading, faces: tuple[int, ...], by_failures: bool
) -> tuple[str, ...]:
    """What the rules read in these faces, as the arguments of `roll`."""
    total, failures = reading.result(faces)
    if reading.unit == "successes":
        return _counted(total, "success") + (_counted(failures, "failure") if by_failures else ())
    if len(faces) > 1:
        return _counted(total, "point")
    lowest, highest = reading.alike(faces[0])
    return _as_words(faces if lowest == highest else (lowest, "to", highest))


def _counted(count: int, unit: str) -> tuple[str, ...]:
    return str(count), unit if count == 1 else _PLURALS[unit]


def _as_words(parts: Iterable[object]) -> tuple[str, ...]:
    return tuple(map(str, parts))
