"""Why an action is illegal, as data that is put into words when it is shown.

The engine's guards give the causes that are rules of the game, and `commands` gives those that are
about how and when something was typed.
"""

from typing import Literal, NamedTuple

from arkham.model.components import Content, Window
from arkham.model.mappings import Named
from arkham.model.state import Action, Investigator

Means = Literal[
    "money", "clues", "sanity", "stamina", "movement", "toughness", "gate_trophies", "cards",
    "trophies", "ready_cards",
]  # fmt: skip


class Cause(NamedTuple):
    """What stands in the way of an action, with whichever details its sentence needs."""

    kind: str  # a key of the table of sentences in `text.refusals`
    piece: Named | None = None  # the card, monster or investigator concerned
    place: Named | None = None
    who: Named | None = None  # whom it is about, if not the investigator who is deciding
    word: str = ""  # as it was typed, or a skill
    expected: str = "card"  # what that word should have named
    has: int = 0
    needs: int = 0
    means: Means = "money"  # what those two count, in a cost
    stops: tuple[int, ...] = ()
    windows: tuple[Window, ...] = ()
    candidates: tuple[Action, ...] = ()
    nearest: str = ""  # a legal text to suggest


class Refusal(NamedTuple):
    """An action that was refused: what was wanted, by whom, why not, and what is legal."""

    wanted: object
    who: Investigator | None  # None once the game is over
    cause: Cause
    legal: tuple[Action, ...]
    content: Content


class CauseAlone(NamedTuple):
    """A refusal that is shown without what was wanted and what is legal."""

    refusal: Refusal
