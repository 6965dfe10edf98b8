"""`Effect`, the facts that each effect declares, the one traversal of effects, and amounts."""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, StrEnum
from functools import lru_cache
from typing import Annotated, Any, ClassVar, Final, Literal, NamedTuple, TypeAlias, TypeVar

import attrs
from attrs import field, frozen

from arkham.model.printing import Described
from arkham.model.terms import HERE
from arkham.model.values import ShortValue, as_tuple


class Step(ShortValue):
    """Something that can stand on the agenda: an effect, or one of the engine's own tasks."""

    __slots__ = ()


class Facts(NamedTuple):
    """What validation, the odds and the stalemate rule know of an effect without running it."""

    # Its name in a `choose` action, which is public. Braces stand for its fields.
    label: str
    # "as_its_parts" is for an effect that only arranges others.
    befalls: Literal["investigator", "town", "as_its_parts"] = "investigator"
    picks_investigators: bool = False  # for its parts to befall
    draws_hidden: bool = False  # from a deck, the cup or the gate stack
    sets_result: bool = False  # the number that `Result` stands for in its parts
    wears_down: bool = False  # it takes what there is only so much of, or ends a combat
    only_in: tuple[str, ...] = ()  # the windows, moments or fields in which it works
    acts_on: Literal["card", "rumor"] | None = None  # what it must be printed on


class Effect(Step, Described):
    """Something that a card does. Each kind declares its `facts`."""

    __slots__ = ()
    facts: ClassVar[Facts]

    def label(self) -> str:
        """The effect's name as an option of `Choose`, such as `draw_spell`."""
        return self.facts.label.format_map(attrs.asdict(self, recurse=False))

    def befalls(self) -> str:
        """Whom the effect befalls. One on the town is an investigator's if it names their place."""
        if self.facts.befalls == "town" and _OF_AN_INVESTIGATOR.intersection(words_in(self)):
            return "investigator"
        return self.facts.befalls

    def sure_parts(self) -> list["Effect"]:
        """What is sure to happen, without the effects that only wrap it. Each is given once."""
        return [self]

    def label_with_first(self, *names: str) -> str:
        """The label, and after it the first of these fields that is set: `lose_sanity`."""
        first = [name for name in names if getattr(self, name)][:1]
        return "_".join([Effect.label(self), *first])


_OF_AN_INVESTIGATOR: Final = frozenset({HERE, "trophy", "trophies", "this_card"})
Effects: TypeAlias = Effect | Sequence[Effect]


@frozen(cache_hash=True, repr=False)
class Nothing(Effect):
    """No effect. There is only the one, `NOTHING`, even after pickling or loading."""

    facts = Facts("nothing", befalls="as_its_parts")

    def __new__(cls) -> "Nothing":
        return NOTHING


NOTHING: Final[Nothing] = object.__new__(Nothing)
Nothing()  # which runs the `__init__` of NOTHING, so that attrs can cache its hash


def as_effect(effects: Effects) -> Effect:
    return InOrder(effects) if isinstance(effects, list | tuple) else effects  # type: ignore[return-value]


def as_optional(effects: Effects | None) -> Effect | None:
    return None if effects is None else as_effect(effects)


def as_effects(effects: Iterable[Effects]) -> tuple[Effect, ...]:
    return tuple(map(as_effect, as_tuple(effects, "effects")))


def as_names(names: str | Iterable[str]) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else as_tuple(names, "names")


@frozen(cache_hash=True, repr=False)
class InOrder(Effect):
    """One effect after another; a plain list means the same."""

    facts = Facts("in_order", befalls="as_its_parts")
    effects: tuple[Effect, ...] = field(converter=as_effects)

    def label(self) -> str:
        return self.effects[0].label() if self.effects else self.facts.label

    def sure_parts(self) -> list[Effect]:
        return [part for effect in self.effects for part in effect.sure_parts()]


def _fields_of(value: Any) -> list[Any]:
    return [getattr(value, it.name) for it in value.__attrs_attrs__]


def nested_in(value: object) -> Iterator[object]:
    """The effects, conditions, amounts and other values one level inside a value or a tuple."""
    for inner in value if isinstance(value, tuple) else _fields_of(value):
        if isinstance(inner, tuple):
            yield from nested_in(inner)
        elif hasattr(inner, "__attrs_attrs__"):
            yield inner


def words_in(value: object) -> list[str]:
    """The ids and other words in a value's own fields."""
    flat = [it for own in _fields_of(value) for it in (own if isinstance(own, tuple) else (own,))]
    return [word for word in flat if isinstance(word, str)]


def inner_effects(effect: Effect) -> list[Effect]:
    """The effects that an effect can lead to directly."""
    found = []
    for attribute in effect.__attrs_attrs__:
        value = getattr(effect, attribute.name)
        if isinstance(value, Effect):
            found.append(value)
        elif isinstance(value, tuple):
            found += [inner for inner in nested_in(value) if isinstance(inner, Effect)]
    return found


@lru_cache(maxsize=1024)
def befalls_town(effect: Effect) -> bool:
    """Whether a part of the effect concerns the whole town, whatever any one investigator does."""
    if effect.befalls() != "as_its_parts":
        return effect.befalls() == "town"
    return effect.facts.picks_investigators or any(map(befalls_town, inner_effects(effect)))


def parts(value: object) -> Iterator[object]:
    """A value and everything nested in it, at any depth."""
    yield value
    for inner in nested_in(value):
        yield from parts(inner)


# A number is 0 or more, unless it is `Positive` or `Signed`.

Limited = TypeVar("Limited")


class Least(Enum):
    ONE = 1
    UNLIMITED = None


Positive: TypeAlias = Annotated[Limited, Least.ONE]
Signed: TypeAlias = Annotated[Limited, Least.UNLIMITED]


class IdOf(StrEnum):
    """What the id in a field must name, in the words that an error uses."""

    CARD = "card"
    CARD_OR_GROUP = "card or group of cards"
    POSSESSION = "holding, card or group of cards"
    MONSTER = "monster"
    MONSTERS = "monster, symbol, movement or monster ability"
    FOE = "monster, monster ability or other world"
    MYTHOS = "mythos card"
    IN_PLAY = "card or kind of card that can be in play"
    DECK = "deck"
    DECK_OR_MYTHOS = "deck of cards to reveal"
    DECK_OR_CARD = "deck or card"
    SHOWN_CARD = "card or mythos card"
    ENCOUNTER_DECK = "deck of encounters"
    TRACK = "track"
    TOKEN_TRACK = "track of tokens"
    COUNTABLE = "thing to count"
    PAYMENT = "means of payment"
    TOPIC = "topic"
    THINGS_TO_PICK = "thing to pick"
    INVESTIGATOR = "investigator"
    HERALD = "herald"
    CHECK = "kind of check"
    STREET = "street"
    LOCATION = "location"
    TOWN_PLACE = "street or location"
    WORLD = "other world"
    DESTINATION = "place to move to"
    PLACE_TO_CHOOSE_FROM = "place to choose from"
    INVESTIGATOR_REGION = "place or region for an investigator"
    MONSTER_REGION = "place or region for a monster"
    MONSTER_PLACE = "place for a monster"
    MONSTER_ORIGIN = "place to take monsters from"
    MONSTER_DESTINATION = "place to put monsters"
    MONSTER_GOAL = "place for a monster to move to"
    PLACE_OR_ARROW = "place or color of arrows"
    # These are for the fields of a position, and of the engine's own tasks.
    COMPONENT = "component"
    BOXED = "card, mythos card or monster"
    TRADED = "card or mark of a trade"
    OPPONENT = "foe"
    LOST_ABILITY = "monster ability"
    GATE_MARKER = "gate marker"
    INVESTIGATOR_PLACE = "place for an investigator"
    MARKER_PLACE = "place for a marker"
    ENTRY = "place with encounters"


CardId: TypeAlias = Annotated[str, IdOf.CARD]
CardIds: TypeAlias = Annotated[tuple[str, ...], IdOf.CARD]
MonsterId: TypeAlias = Annotated[str, IdOf.MONSTER]
MonsterIds: TypeAlias = Annotated[tuple[str, ...], IdOf.MONSTER]
LocationId: TypeAlias = Annotated[str, IdOf.LOCATION]
MarkerPlace: TypeAlias = Annotated[str, IdOf.MARKER_PLACE]
DeckId: TypeAlias = Annotated[str, IdOf.DECK]
MonsterKinds: TypeAlias = Annotated[tuple[str, ...], IdOf.MONSTERS]  # any of them, or all if none


@frozen(cache_hash=True)
class Dice:
    """The sum of this many dice."""

    count: Positive[int] = 1


@frozen(cache_hash=True, repr=False)
class Result(ShortValue):
    """The number that the enclosing effect settled, `times` over, and `plus` more.

    That is the successes of a `Check`, an `Ordeal`, a `RollDice` or a casting, the face of a
    `Roll`, the number picked in `PickAmount`, or the number that a trigger's moment is about.
    """

    needs_one_of = ("times",)
    times: Signed[int] = 1
    plus: Signed[int] = 0


@frozen(kw_only=True, cache_hash=True, repr=False)
class Measure(ShortValue):
    """A number that is read off the position: `times` for each full `per`, and `plus` more."""

    needs_one_of = ("times",)
    times: Signed[int] = 1
    per: Positive[int] = 1
    plus: Signed[int] = 0

    def scaled(self, count: int) -> int:
        return count // self.per * self.times + self.plus


@frozen(cache_hash=True, repr=False)
class Level(Measure):
    """The level of a track, as an amount. It takes all that `Reached` takes."""

    track: Annotated[str, IdOf.TRACK]


@frozen(cache_hash=True, repr=False)
class Count(Measure):
    """How much the investigator has of something, as an amount.

    It takes all that `Has` takes, a skill, another stat such as `"focus"`, or a `Tally`.
    """

    what: Annotated[str, IdOf.COUNTABLE]


@frozen(cache_hash=True)
class ByRound:
    """A modifier that is `first` in the first round of the final battle, and moves by `step`."""

    first: Signed[int] = 1
    step: Signed[int] = -1

    def in_round(self, number: int) -> int:
        return self.first + self.step * (max(1, number) - 1)


Number: TypeAlias = int | Level | Count  # which can be read at any time, with no roll
Quantity: TypeAlias = Number | Dice | Result
# "all" is everything the investigator has, or for a gain all that they lack. "half" rounds down.
Amount: TypeAlias = Quantity | Literal["all", "half", "half_up"]


@frozen(kw_only=True, cache_hash=True)
class Cost:
    """A price, which must be there in full to be paid. Nothing reduces or prevents it."""

    money: int = 0
    clues: int = 0
    sanity: int = 0
    stamina: int = 0
    movement: int = 0
    toughness: int = 0  # of monster trophies, with no change given
    gate_trophies: int = 0
    discard: Annotated[str, IdOf.CARD_OR_GROUP] = ""  # a `CardGroup` or a card's id
    count: Positive[int] = 1  # of the cards to discard
    trophies: int = 0  # of monsters and gates, in any mix
    exhaust: Annotated[str, IdOf.CARD] = ""  # a card that is ready


FREE: Final = Cost()
