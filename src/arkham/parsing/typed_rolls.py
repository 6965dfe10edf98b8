"""Reading a roll of real dice: its faces in any order, or only its number of successes."""

import re

from arkham.engine.queries import outcome_action, outcome_actions
from arkham.model.names import words
from arkham.model.state import Action, DiceRequest

_SUCCESSES = re.compile(r"(\d{1,4}|no) success(es)?")


def typed_successes(typed: list[str]) -> int | None:
    """The number in "2 successes", or in "no success"."""
    counted = _SUCCESSES.fullmatch(" ".join(typed))
    return counted and (0 if counted[1] == "no" else int(counted[1]))


def rolls_meant(request: DiceRequest, text: str) -> tuple[Action, ...]:
    """`roll` may be left out, except before a single face."""
    if re.search(r"[-.]\d", text):  # a sign is no part of a face or of a count
        return ()
    typed = [word for word in words(text) if word != "and"]
    typed = typed[1:] if typed[:1] == ["roll"] else typed
    if (wanted := typed_successes(typed)) is not None and request.reading.unit == "successes":
        rolls = outcome_actions(request)
        return tuple(
            it for it in rolls if request.reading.total(tuple(map(int, it.args))) == wanted
        )
    if len(typed) == 1 and words(text) == typed:  # a bare number is a line of the menu
        return ()
    action = outcome_action(request, tuple(typed))
    return (action,) if action else ()
