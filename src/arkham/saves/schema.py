"""Where a save differs from the model's classes. Every other field is kept under its own name."""

from collections.abc import Callable
from typing import Annotated, Any, Final, NewType, get_origin, get_type_hints

import attrs
from attrs import frozen

from arkham.model import effects
from arkham.model.components import Mythos
from arkham.model.effects import Effect, IdOf, Step, conditions
from arkham.model.effects import base as amounts
from arkham.model.state import (
    NOBODY,
    Game,
    HeldCard,
    Investigator,
    Monster,
    Outcome,
    Rigged,
    Rules,
    TownCard,
    tasks,
)

# These two are written as text, since other JSON tools round large numbers.
Seed = NewType("Seed", int)
Stream = NewType("Stream", int)


class Row:
    """Names for the items of one of the model's plain tuples."""

    __slots__ = ()


@frozen
class Task(Row):
    step: Step
    seat: int = NOBODY
    source: Annotated[str, IdOf.COMPONENT] = ""
    number: int = 0


@frozen
class Headline(Row):
    id: Mythos
    last_turn: int


@frozen
class LocationCardId(Row):
    neighborhood: str
    number: int


@frozen
class Lowered(Row):
    max_sanity: int
    max_stamina: int


@frozen
class Bonus(Row):
    source: Annotated[str, IdOf.COMPONENT]
    dice: int


@frozen
class Trade(Row):
    seat: int
    what: Annotated[str, IdOf.TRADED]


@frozen
class Weakening(Row):
    spell: Annotated[str, IdOf.CARD]
    ability: Annotated[str, IdOf.LOST_ABILITY]


@frozen
class BySuccesses(Row):
    successes: int
    effect: Effect


@frozen
class Faces(Row):
    lowest: int
    highest: int


@frozen
class ByFaces(Row):
    faces: Faces
    effect: Effect


@frozen
class GateInPlay:
    """A `Gate` without the numbers that are printed on its marker."""

    place: Annotated[str, IdOf.LOCATION]
    world: Annotated[str, IdOf.GATE_MARKER]


TAG: Final = "type"
# The classes that are written with their name under `TAG`.
KINDS: Final[dict[str, type]] = {
    name: kind
    for module in (tasks, conditions, amounts)
    for name, kind in vars(module).items()
    if isinstance(kind, type) and attrs.has(kind) and kind.__module__ == module.__name__
    if kind not in (amounts.Measure, tasks.Replacement, tasks.Empowered)
} | {kind.__name__: kind for kind in (*effects.ALL_EFFECTS, effects.CustomCondition)}
NAMES: Final = {kind: name for name, kind in KINDS.items()}
# These are written in full, and must be. The rest leave out what is at its default.
IN_FULL: Final = (Game, Investigator, Outcome, Rigged, Rules)
_OF_THE_FUNCTION: Final = ("text", "function", "translations")  # which the content has by its name
DERIVED: Final[dict[type, tuple[str, ...]]] = {
    Game: (
        "content",
        "closed",
        "town_abilities",
        "decision",
        "options",
        "pending_events",
        "skipped",
    ),
    tasks.AwaitChance: ("request",),
    effects.CustomEffect: _OF_THE_FUNCTION,
    effects.CustomCondition: _OF_THE_FUNCTION,
    Investigator: ("max_sanity", "max_stamina", "abilities"),
}
RENAMED: Final[dict[type, dict[str, str]]] = {
    Game: {
        "aside": "monsters_aside",
        "face_up": "face_up_location_cards",
        "penalty": "score_penalty",
        "seen": "seen_at_bottom",
        "round": "battle_round",
        "successes": "battle_successes",
    },
    Investigator: {
        "sheet": "id",
        "stops": "slider_stops",
        "barred": "barred_cards",
        "points_spent": "movement_spent",
        "faced": "monsters_faced",
    },
    HeldCard: {"card": "id"},
    Monster: {"kind": "id"},
    TownCard: {"card": "id"},
}
WRITTEN_AS: Final[dict[type, dict[str, Any]]] = {
    Game: {
        "seed": Seed,
        "headlines": tuple[Headline, ...],
        "face_up": tuple[LocationCardId, ...],
        "agenda": tuple[Task, ...],
        **{name: Stream for name in attrs.fields_dict(Game) if name.endswith("_stream")},
    },
    Investigator: {"lowered": Lowered, "trades": tuple[Trade, ...]},
    Rigged: {"location_cards": tuple[LocationCardId, ...]},
    effects.Check: {"by_successes": tuple[BySuccesses, ...]},
    effects.Roll: {"outcomes": tuple[ByFaces, ...]},
    tasks.Combat: {"weakened": tuple[Weakening, ...]},
    tasks.OutcomeBySuccesses: {"outcomes": tuple[BySuccesses, ...]},
    tasks.SkillCheck: {"bonuses": tuple[Bonus, ...]},
}


@frozen
class Field:
    name: str
    key: str
    hint: Any
    needed: bool


def key_of(kind: type, name: str) -> str:
    return RENAMED.get(kind, {}).get(name, name)


def saved_fields(kind: type) -> list[Field]:
    hints = get_type_hints(kind)
    return [
        Field(
            name=field.name,
            key=key_of(kind, field.name),
            hint=WRITTEN_AS.get(kind, {}).get(field.name, hints[field.name]),
            needed=kind in IN_FULL or field.default is attrs.NOTHING,
        )
        for field in attrs.fields(kind)
        if field.name not in DERIVED.get(kind, ())
    ]


def generic(*origins: object) -> Callable[[Any], bool]:
    """Make a function that tells if a type hint has one of these origins.

    For example, `generic(tuple)` accepts `tuple[str, ...]`.
    """
    return lambda hint: get_origin(hint) in origins


def is_tagged(hint: Any) -> bool:
    return hint in (Step, Effect, conditions.Condition, *KINDS.values())
