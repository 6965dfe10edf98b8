"""What a field allows beyond its type, written in its annotation. `validation` enforces it.

A number is 0 or more, unless it is `Positive` or `Signed`.
"""

from enum import Enum, StrEnum
from typing import Annotated, TypeAlias, TypeVar

T = TypeVar("T")


class Least(Enum):
    ONE = 1
    UNLIMITED = None


Positive: TypeAlias = Annotated[T, Least.ONE]
Signed: TypeAlias = Annotated[T, Least.UNLIMITED]


class IdOf(StrEnum):
    """What the id in a field must name, in the words that an error uses."""

    CARD = "card"
    CARD_OR_GROUP = "card or group of cards"
    POSSESSION = "holding, card or group of cards"
    MONSTER = "monster"
    MONSTER_OR_ABILITY = "monster or monster ability"
    FOE = "monster, monster ability or other world"
    MYTHOS = "mythos card"
    CHECK = "kind of check"
    STREET = "street"
    LOCATION = "location"
    TOWN_PLACE = "street or location"
    WORLD = "other world"
    DESTINATION = "place to move to"
    PLACE_TO_CHOOSE_FROM = "place to choose from"
    INVESTIGATOR_REGION = "place or region for an investigator"
    MONSTER_REGION = "place or region for a monster"
