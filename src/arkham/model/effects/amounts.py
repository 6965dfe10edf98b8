"""Numbers on cards: amounts that are settled in play, and costs."""

from typing import Annotated, Final, Literal, TypeAlias

from attrs import frozen

from arkham.model.effects.base import IdOf, Positive, Signed


@frozen(cache_hash=True)
class Dice:
    """The sum of this many dice."""

    count: Positive[int] = 1


@frozen(cache_hash=True)
class Result:
    """The number that the enclosing effect settled, `times` over.

    That is the successes of a `Check`, an `Ordeal` or a casting, the face of a `Roll`, or the
    number picked in `PickAmount`.
    """

    needs_one_of = ("times",)
    times: Signed[int] = 1


@frozen(cache_hash=True)
class ByRound:
    """A modifier that is `first` in the first round of the final battle, and moves by `step`."""

    first: Signed[int] = 1
    step: Signed[int] = -1

    def in_round(self, number: int) -> int:
        return self.first + self.step * (max(1, number) - 1)


# "all" is everything the investigator has, or for a gain all that they lack. "half" rounds down.
Amount: TypeAlias = int | Literal["all", "half", "half_up"] | Dice | Result


@frozen(kw_only=True, cache_hash=True)
class Cost:
    """What must be there to be paid. Nothing reduces or prevents it."""

    money: int = 0
    clues: int = 0
    sanity: int = 0
    stamina: int = 0
    movement: int = 0
    toughness: int = 0  # of monster trophies, with no change given
    gate_trophies: int = 0
    discard: Annotated[str, IdOf.CARD_OR_GROUP] = ""  # a `CardGroup` or a card's id
    count: Positive[int] = 1  # of the cards to discard


FREE: Final = Cost()
