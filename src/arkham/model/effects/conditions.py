"""Questions that a card can ask about the position."""

from typing import Annotated

from attrs import frozen

from arkham.model.effects.base import IdOf, Positive
from arkham.model.terms import TrackName
from arkham.model.values import ShortValue


class Condition(ShortValue):
    __slots__ = ()


@frozen(cache_hash=True, repr=False)
class Has(Condition):
    """The investigator has at least `count` of a `Holding`, a `CardGroup`, or the card named."""

    what: Annotated[str, IdOf.POSSESSION]
    count: Positive[int] = 1


@frozen(cache_hash=True, repr=False)
class Reached(Condition):
    """The track stands at `level` or higher."""

    track: TrackName
    level: Positive[int]


@frozen(cache_hash=True, repr=False)
class At(Condition):
    """The investigator is in this place, or in this `Region`."""

    place: Annotated[str, IdOf.INVESTIGATOR_REGION]


@frozen(cache_hash=True, repr=False)
class InPlay(Condition):
    """This mythos card is in play."""

    mythos: Annotated[str, IdOf.MYTHOS]


@frozen(cache_hash=True, repr=False)
class InFinalBattle(Condition):
    """The Ancient One is awake."""


@frozen(cache_hash=True, repr=False)
class During(Condition):
    """The check at hand is of this `CheckKind`, or is one for `"closing"` a gate.

    A special check is also a check of its skill. The damage for a failed combat check counts as
    during `"combat"`.
    """

    check: Annotated[str, IdOf.CHECK]


@frozen(cache_hash=True, repr=False)
class Against(Condition):
    """The investigator faces this monster, one with this ability, or the gate to this world."""

    target: Annotated[str, IdOf.FOE]


@frozen(cache_hash=True, repr=False)
class Not(Condition):
    condition: Condition


@frozen(cache_hash=True, repr=False)
class Both(Condition):
    first: Condition
    second: Condition
