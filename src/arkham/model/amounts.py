"""Numbers on cards: amounts that are settled in play, and costs."""

from typing import Final, Literal, TypeAlias

from attrs import frozen


@frozen
class Dice:
    """The sum of this many dice."""

    count: int = 1


@frozen
class Result:
    """The number that the enclosing effect settled, `times` over.

    That is the successes of a `Check`, an `Ordeal` or a casting, the face of a `Roll`, or the
    number picked in `PickAmount`.
    """

    times: int = 1


@frozen
class ByRound:
    """A modifier that is `first` in the first round of the final battle, and moves by `step`."""

    first: int = 1
    step: int = -1

    def in_round(self, number: int) -> int:
        return self.first + self.step * (max(1, number) - 1)


# "all" is everything he has, or for a gain all that he lacks. "half" rounds down.
Amount: TypeAlias = int | Literal["all", "half", "half_up"] | Dice | Result


@frozen(kw_only=True)
class Cost:
    """What must be there to be paid. Nothing reduces or prevents it."""

    money: int = 0
    clues: int = 0
    sanity: int = 0
    stamina: int = 0
    movement: int = 0
    toughness: int = 0  # of monster trophies, with no change given
    gate_trophies: int = 0
    discard: str = ""  # a `CardGroup` or a card's id
    count: int = 1  # of the cards to discard


FREE: Final = Cost()
