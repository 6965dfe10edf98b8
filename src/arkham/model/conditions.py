"""Questions that a card can ask about the position."""

from attrs import frozen

from arkham.model.terms import Track


class Condition:
    __slots__ = ()


@frozen
class Has(Condition):
    """He has at least `count` of a `Holding`, of a `CardGroup`, or of the card with this id."""

    what: str
    count: int = 1


@frozen
class Reached(Condition):
    """The track stands at `level` or higher."""

    track: Track
    level: int


@frozen
class At(Condition):
    """He is in this place, or in this `Region`."""

    place: str


@frozen
class InPlay(Condition):
    """This mythos card is in play."""

    mythos: str


@frozen
class InFinalBattle(Condition):
    """The Ancient One is awake."""


@frozen
class During(Condition):
    """The check at hand is of this `CheckKind`, or is one for `"closing"` a gate.

    A special check is also a check of its skill. The damage for a failed combat check counts as
    during `"combat"`.
    """

    check: str


@frozen
class Against(Condition):
    """He faces this monster, a monster with this ability, or the gate to this world."""

    target: str


@frozen
class Not(Condition):
    condition: Condition


@frozen
class Both(Condition):
    first: Condition
    second: Condition
