"""What a step caused, as values. `str(event)` tells it in a sentence.

Investigators, cards, monsters and places are given by id. A `source` is the id of the card,
monster, place, sheet or Ancient One that brought the event about, or empty for the rules at large.

`dice` holds only the faces that are known. Where the players gave a result without its faces,
`unnamed` counts those dice, and `successes` is what the whole roll is worth.
"""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, Literal, SupportsIndex, TypeAlias, overload

from attrs import asdict, frozen

from arkham.model.printing import Printable
from arkham.model.terms import Awakening, CheckKind, Ending, Phase, Skill
from arkham.model.values import ShortValue

if TYPE_CHECKING:
    from arkham.model.components.content import Content

Resource = Literal["sanity", "stamina", "money", "clues", "movement", "max_sanity", "max_stamina"]
Fate = Literal[
    "joins",
    "insane",
    "unconscious",
    "devoured",
    "retires",
    "lost",
    "arrested",
    "delayed",
    "loses_turn",
    "misses_turn",
    "stands_up",
    "reprieved",
    "spared",
]
Travel = Literal["walks", "rides", "sent", "drawn", "swallowed", "advances", "returns", "visits"]
Editable = Literal[
    # Of an investigator. A place has "clues" too.
    "place", "area", "sanity", "stamina", "money", "clues", "explored", "delayed", "loses_turn",
    "cards", "exhausted", "monster_trophies", "gate_trophies", Skill,
    # Of a place.
    "monsters", "gate", "sealed",
    # Of the whole table.
    "doom", "terror", "turn", "first_player", "chance", "in_play", "rumor_counter", "town_cards",
    "tokens",  # of the `TokenTrack` that `place` names
    "stack", "dice", "nothing",
]  # fmt: skip
EditedValue = int | str | tuple[str, ...] | None


class Event(ShortValue, Printable):
    """Something that a step caused."""

    __slots__ = ("_content", "_when")
    _when: tuple[int, Phase]  # for `Story.records`. It is no part of equality.

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy keeps the turn and the phase, which attrs would drop since they are no fields."""
        return _rebuilt, (type(self), asdict(self, recurse=False), getattr(self, "_when", None))


def _rebuilt(kind: type[Event], fields: dict[str, Any], when: tuple[int, Phase] | None) -> Event:
    return dated(kind(**fields), *when) if when else kind(**fields)


def dated(event: Event, turn: int, phase: Phase) -> Event:
    object.__setattr__(event, "_when", (turn, phase))
    return event


# An event that is yet to be built: its class, its fields, and the turn and phase that it is in.
PendingEvent: TypeAlias = tuple[Callable[..., Event], tuple[object, ...], int, Phase]


def built(pending: Iterable[PendingEvent], content: "Content") -> "Story":
    """The events that the engine has recorded, as values."""
    events = [dated(kind(*values), turn, phase) for kind, values, turn, phase in pending]
    return Story.of(events, content)


def _record(event: Any) -> dict[str, Any]:
    turn, phase = event._when
    fields = asdict(event, recurse=False)
    if isinstance(event, PhaseBegan):
        fields = {"round": event.turn} if phase == Phase.FINAL_BATTLE else {}
    flat = {name: _scalar(value) for name, value in fields.items()}
    return {"turn": turn, "phase": phase.value, "event": type(event).__name__, **flat}


def _scalar(value: object) -> object:
    """A tuple becomes text: `"5 2 1"`, or for pairs `"speed:4 sneak:1"`."""
    if not isinstance(value, tuple):
        return value
    return " ".join(":".join(map(str, it)) if isinstance(it, tuple) else str(it) for it in value)


class Story(Printable, tuple[Event, ...]):
    """The events of a step, which print as a story. So does a slice, or a sum of two."""

    content: "Content"

    @classmethod
    def of(cls, events: Iterable[Event], content: "Content") -> "Story":
        story = cls(events)
        story.content = content
        for event in story:  # so that one event by itself has its game's names too
            object.__setattr__(event, "_content", content)
        return story

    def records(self) -> list[dict[str, Any]]:
        """A flat dict for each event: its `turn`, `phase`, class (as `event`) and fields.

        >>> import arkham as ah
        >>> game = ah.Scenario().investigator("joe", at="rivertown").start("movement")
        >>> ah.step(game, "move french_hill").events.records()
        [{'turn': 1, 'phase': 'movement', 'event': 'Moved', 'investigator': 'joe_diamond',
          'place': 'french_hill', 'area': None, 'how': 'walks'}]
        """
        return [_record(event) for event in self]

    @overload
    def __getitem__(self, index: SupportsIndex) -> Event: ...
    @overload
    def __getitem__(self, index: slice) -> "Story": ...
    def __getitem__(self, index: SupportsIndex | slice) -> "Event | Story":
        if isinstance(index, slice):
            return Story.of(super().__getitem__(index), self.content)
        return super().__getitem__(index)

    @overload  # type: ignore[override]
    def __add__(self, other: "Story") -> "Story": ...
    @overload
    def __add__(self, other: tuple[Any, ...]) -> tuple[Any, ...]: ...
    def __add__(self, other: tuple[Any, ...]) -> tuple[Any, ...]:
        events = super().__add__(other)
        return Story.of(events, self.content) if isinstance(other, Story) else events

    def __repr__(self) -> str:
        return f"<Story of {len(self)} events>"


@frozen(match_args=False, cache_hash=True, repr=False)
class PhaseBegan(Event):
    """A phase began. In the final battle, `turn` is the round."""

    phase: Phase
    turn: int


@frozen(match_args=False, cache_hash=True, repr=False)
class Befell(Event):
    """An investigator's fate: `"loses_turn"` when that is decided, and `"misses_turn"` in the turn.

    They are `"reprieved"` of a lost turn, and `"spared"` an arrest or being lost.
    """

    investigator: str
    fate: Fate
    source: str


@frozen(match_args=False, cache_hash=True, repr=False)
class SliderSet(Event):
    """The slider's two skills, each with its new value."""

    investigator: str
    skills: tuple[tuple[Skill, int], ...]


@frozen(match_args=False, cache_hash=True, repr=False)
class Moved(Event):
    """An investigator arrives: `"drawn"` through an open gate, or `"swallowed"` by a new one."""

    investigator: str
    place: str
    area: int | None
    how: Travel


@frozen(match_args=False, cache_hash=True, repr=False)
class Changed(Event):
    """A gain, or with a negative amount a loss. If `paid`, it was a cost."""

    investigator: str
    what: Resource
    amount: int
    source: str
    paid: bool = False


@frozen(match_args=False, cache_hash=True, repr=False)
class Prevented(Event):
    """A loss is this much smaller."""

    investigator: str
    what: Literal["sanity", "stamina"]
    amount: int
    source: str


@frozen(match_args=False, cache_hash=True, repr=False)
class CardsShown(Event):
    """An investigator sees cards, in order to keep or buy some."""

    investigator: str
    cards: tuple[str, ...]


@frozen(match_args=False, cache_hash=True, repr=False)
class CardMoved(Event):
    """A card comes into an investigator's hand, goes under its deck, or leaves the game."""

    investigator: str
    card: str
    how: Literal["gains", "discards", "boxes"]
    source: str


@frozen(match_args=False, cache_hash=True, repr=False)
class Used(Event):
    """An investigator uses the ability of a card, a sheet or a location, or casts a spell."""

    investigator: str
    source: str


@frozen(match_args=False, cache_hash=True, repr=False)
class Gave(Event):
    """A card, or else money."""

    investigator: str
    receiver: str
    card: str | None
    money: int


@frozen(match_args=False, cache_hash=True, repr=False)
class TrophyMoved(Event):
    """A trophy came or went. `trophy` is a monster, or the world of a gate."""

    investigator: str
    trophy: str
    gained: bool


@frozen(match_args=False, cache_hash=True, repr=False)
class CheckRolled(Event):
    """A check's first roll: the slider's `value`, the `modifier` and (source, dice) bonuses."""

    investigator: str
    kind: CheckKind
    skill: Skill
    value: int
    modifier: int
    bonuses: tuple[tuple[str, int], ...]
    difficulty: int
    dice: tuple[int, ...]
    source: str
    closing: bool = False  # a check to close a gate, whose world is the `source`
    unnamed: int = 0
    successes: int | None = None


@frozen(match_args=False, cache_hash=True, repr=False)
class Rerolled(Event):
    """The dice of a check after a clue (with no `source`) or a card has changed them."""

    investigator: str
    rolled: tuple[int, ...]
    dice: tuple[int, ...]
    source: str
    unnamed: int = 0
    successes: int | None = None


@frozen(match_args=False, cache_hash=True, repr=False)
class Checked(Event):
    """A finished skill check, with the final faces. One decided `outright` needed no dice."""

    investigator: str
    kind: CheckKind
    dice: tuple[int, ...]
    passed: bool
    successes: int = 0
    outright: bool = False
    lowest: int = 5  # the lowest face that was a success
    unnamed: int = 0


@frozen(match_args=False, cache_hash=True, repr=False)
class DiceRolled(Event):
    """A roll that is no skill check. `investigator` is None if it is nobody's in particular."""

    investigator: str | None
    dice: tuple[int, ...]
    source: str
    unnamed: int = 0
    successes: int | None = None
    between: tuple[int, ...] = ()  # the least and the most that it adds up to, if that was given


@frozen(match_args=False, cache_hash=True, repr=False)
class Fought(Event):
    """A turn of a combat. `foe` is a monster or the Ancient One, or empty in an encounter's check.

    `cards` are those in hand for an attack. In a `stalemate` nothing could ever change.
    """

    investigator: str
    foe: str
    what: Literal["begins", "attacks", "evades", "flees", "defeats", "stalemate"]
    cards: tuple[str, ...] = ()


@frozen(match_args=False, cache_hash=True, repr=False)
class MonsterAltered(Event):
    """In this combat a weapon is `"magical"` or `"stronger"`, or a monster `"loses"` toughness.

    `what` is that weapon, or the ability that the monster loses too, if any.
    """

    investigator: str
    how: Literal["magical", "stronger", "loses"]
    what: str


@frozen(match_args=False, cache_hash=True, repr=False)
class MonsterMoved(Event):
    """A monster moved between places, `"cup"`, `"box"`, `"trophy"`, `"encounter"` or `"rumor"`.

    It can also lie on a card, whose id is then its place.
    """

    monster: str
    origin: str
    place: str


@frozen(match_args=False, cache_hash=True, repr=False)
class EncounterDrawn(Event):
    """Card `number` was drawn for `entry`: a location, its inner room, a deck or another world."""

    investigator: str
    entry: str
    number: int


@frozen(match_args=False, cache_hash=True, repr=False)
class LocationCardRevealed(Event):
    """A location card is turned up, to be the next one drawn from its deck."""

    neighborhood: str
    number: int


@frozen(match_args=False, cache_hash=True, repr=False)
class MythosChanged(Event):
    """A mythos card is `"skipped"` unresolved, or `"ignored"` if only its ability is left out."""

    card: str
    how: Literal["drawn", "skipped", "resolved", "enters", "ignored", "leaves", "passed", "failed"]


@frozen(match_args=False, cache_hash=True, repr=False)
class GateChanged(Event):
    """A gate opens, closes, or lets out a surge of monsters."""

    place: str
    world: str
    how: Literal["opens", "closes", "surges"]


@frozen(match_args=False, cache_hash=True, repr=False)
class PlaceChanged(Event):
    """Something changed at a place.

    If it was `"warded"`, the investigator `source`, or else a seal, kept a gate or a monster away.
    """

    place: str
    how: Literal["clue", "clue_removed", "sealed", "unsealed", "closed", "reopened", "warded"]
    source: str = ""


@frozen(match_args=False, cache_hash=True, repr=False)
class TrackMoved(Event):
    """A number of the whole table changes by `amount`, and now stands at `level`.

    An `amount` of 0 is a rise in terror that `source` has prevented.
    """

    track: str  # "doom", "terror", "successes", "penalty", a `RuleTrack`, or a `TokenTrack`'s id
    amount: int
    level: int
    source: str = ""


@frozen(match_args=False, cache_hash=True, repr=False)
class TownCardMoved(Event):
    """Something happens to a card that nobody holds.

    It `"enters"` or `"leaves"` play, in a `place` if it is laid there, or is `"resolved"` and does
    not stay. It is `"banished"` from the game, `"restored"` to its deck, or put `"on_top"` of it.
    """

    card: str
    how: Literal["enters", "leaves", "resolved", "banished", "restored", "on_top"]
    place: str = ""


@frozen(match_args=False, cache_hash=True, repr=False)
class Replaced(Event):
    """The effect of a piece takes the place of a step of the rules, which `Instead` names."""

    step: str
    source: str
    investigator: str | None = None


@frozen(match_args=False, cache_hash=True, repr=False)
class AllyLeft(Event):
    """An ally leaves the deck and the game."""

    card: str


@frozen(match_args=False, cache_hash=True, repr=False)
class Awakened(Event):
    """The Ancient One awakens."""

    ancient_one: str
    cause: Awakening


@frozen(match_args=False, cache_hash=True, repr=False)
class AncientOneAttacked(Event):
    """The Ancient One's attack of this round begins, or is `cancelled`."""

    ancient_one: str
    cancelled: bool


@frozen(match_args=False, cache_hash=True, repr=False)
class Edited(Event):
    """An edit changes one thing, of an investigator, of a place, or else of the whole table.

    What is stacked stays hidden: for `"stack"`, `new` names the pile, and `"dice"` has no values.
    An edit that leaves all as it was changes `"nothing"`.
    """

    what: Editable
    investigator: str | None = None
    place: str | None = None
    old: EditedValue = None
    new: EditedValue = None


@frozen(match_args=False, cache_hash=True, repr=False)
class Ended(Event):
    """The game is over, with this outcome."""

    won: bool
    reason: Ending
    score: int | None
    source: str = ""
