"""Questions that a card can ask about the position."""

from typing import Annotated

from attrs import field, frozen

from arkham.model.effects.base import IdOf, Number, Positive, as_names
from arkham.model.values import ShortValue


class Condition(ShortValue):
    __slots__ = ()


@frozen(cache_hash=True, repr=False)
class Has(Condition):
    """The investigator has at least `count` of a `Holding`, a `CardGroup`, a deck or a card."""

    what: Annotated[str, IdOf.POSSESSION]
    count: Positive[int] = 1


@frozen(cache_hash=True, repr=False)
class Reached(Condition):
    """The track stands at `level` or higher.

    `track` is a `TrackName`, the id of a `TokenTrack`, or some monsters, to count those in town.
    """

    track: Annotated[str, IdOf.TRACK]
    level: Positive[Number]


@frozen(cache_hash=True, repr=False)
class At(Condition):
    """The investigator is in this place, or in this `Region`."""

    place: Annotated[str, IdOf.INVESTIGATOR_REGION]


@frozen(cache_hash=True, repr=False)
class InPlay(Condition):
    """This card or herald is in play for the whole town, or any `"environment"` or `"rumor"`."""

    mythos: Annotated[str, IdOf.IN_PLAY]


@frozen(cache_hash=True, repr=False)
class InFinalBattle(Condition):
    """The Ancient One is awake."""


@frozen(cache_hash=True, repr=False)
class During(Condition):
    """The check at hand is of this `CheckKind`, or for `"closing"` a gate; or it is this phase.

    A special check is also a check of its skill. The damage for a failed combat check counts as
    during `"combat"`.
    """

    check: Annotated[str, IdOf.CHECK]


@frozen(cache_hash=True, repr=False)
class Against(Condition):
    """The investigator faces this monster or the gate to this world.

    A monster can also be named by its symbol, its movement, an ability, or as `"toughness_1"`.
    """

    target: Annotated[str, IdOf.FOE]


@frozen(cache_hash=True, repr=False)
class About(Condition):
    """The moment, the step or the check at hand concerns one of these places, cards or topics."""

    needs_one_of = ("topics",)
    topics: Annotated[tuple[str, ...], IdOf.TOPIC] = field(converter=as_names)


@frozen(cache_hash=True, repr=False)
class Is(Condition):
    """The investigator is this one."""

    investigator: Annotated[str, IdOf.INVESTIGATOR]


@frozen(cache_hash=True, repr=False)
class Not(Condition):
    """The condition does not hold."""

    condition: Condition


@frozen(cache_hash=True, repr=False)
class Both(Condition):
    """The two conditions hold."""

    first: Condition
    second: Condition


@frozen(cache_hash=True, repr=False)
class Either(Condition):
    """At least one of the two conditions holds."""

    first: Condition
    second: Condition
