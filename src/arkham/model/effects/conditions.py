"""Questions that a card can ask about the position."""

from typing import Annotated

from arkham.model.effects.field_limits import IdOf, Positive
from arkham.model.frozen_values import ShortValue, frozen_value
from arkham.model.terms import Track


class Condition(ShortValue):
    __slots__ = ()


@frozen_value
class Has(Condition):
    """The investigator has at least `count` of a `Holding`, a `CardGroup`, or the card named."""

    what: Annotated[str, IdOf.POSSESSION]
    count: Positive[int] = 1


@frozen_value
class Reached(Condition):
    """The track stands at `level` or higher."""

    track: Track
    level: Positive[int]


@frozen_value
class At(Condition):
    """The investigator is in this place, or in this `Region`."""

    place: Annotated[str, IdOf.INVESTIGATOR_REGION]


@frozen_value
class InPlay(Condition):
    """This mythos card is in play."""

    mythos: Annotated[str, IdOf.MYTHOS]


@frozen_value
class InFinalBattle(Condition):
    """The Ancient One is awake."""


@frozen_value
class During(Condition):
    """The check at hand is of this `CheckKind`, or is one for `"closing"` a gate.

    A special check is also a check of its skill. The damage for a failed combat check counts as
    during `"combat"`.
    """

    check: Annotated[str, IdOf.CHECK]


@frozen_value
class Against(Condition):
    """The investigator faces this monster, one with this ability, or the gate to this world."""

    target: Annotated[str, IdOf.FOE]


@frozen_value
class Not(Condition):
    condition: Condition


@frozen_value
class Both(Condition):
    first: Condition
    second: Condition
