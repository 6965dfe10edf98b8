"""Questions that a card can ask about the position."""

from attrs import frozen

from arkham.model.terms import Track
from arkham.model.values import Value


class Condition(Value):
    __slots__ = ()


@frozen(repr=False)
class Has(Condition):
    """He has at least `count` of a `Holding`, of a `CardGroup`, or of the card with this id."""

    what: str
    count: int = 1


@frozen(repr=False)
class Reached(Condition):
    """The track stands at `level` or higher."""

    track: Track
    level: int


@frozen(repr=False)
class At(Condition):
    """He is in this place, or in this `Region`."""

    place: str


@frozen(repr=False)
class InPlay(Condition):
    """This mythos card is in play."""

    mythos: str


@frozen(repr=False)
class InFinalBattle(Condition):
    """The Ancient One is awake."""


@frozen(repr=False)
class During(Condition):
    """The check at hand is of this `CheckKind`, or is one for `"closing"` a gate.

    A special check is also a check of its skill. The damage for a failed combat check counts as
    during `"combat"`.
    """

    check: str


@frozen(repr=False)
class Against(Condition):
    """He faces this monster, a monster with this ability, or the gate to this world."""

    target: str


@frozen(repr=False)
class Not(Condition):
    condition: Condition


@frozen(repr=False)
class Both(Condition):
    first: Condition
    second: Condition
