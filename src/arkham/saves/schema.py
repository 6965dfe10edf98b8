"""Where a save differs from the model's classes. Every other field is kept under its own name."""

from collections.abc import Callable
from typing import Any, Final, NewType, get_origin, get_type_hints

import attrs
from attrs import frozen

from arkham.model import effects
from arkham.model.components import Mythos
from arkham.model.effects import Effect, Step, conditions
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
    source: str = ""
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
    source: str
    dice: int


@frozen
class Trade(Row):
    seat: int
    what: str


@frozen
class Weakening(Row):
    spell: str
    ability: str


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
class OpenGate:
    """A `Gate` without the numbers that are printed on its marker."""

    place: str
    world: str


TAG: Final = "type"
# The tasks that have another name in a save than in the source.
_SAVED_NAMES: Final[dict[type, str]] = {
    tasks.BeforeAncientOneAttacks: "Brace",
    tasks.BeforeHorror: "Dread",
    tasks.CheckCollapse: "Settle",
    tasks.CombatCheck: "Strike",
    tasks.CombatDamage: "Wounded",
    tasks.HitAncientOne: "StrikeHome",
    tasks.HorrorCheck: "Horror",
    tasks.OutcomeBySuccesses: "Graded",
    tasks.ReturnSetAside: "Dismiss",
    tasks.RolledCheck: "Rolled",
    tasks.SkillCheck: "Test",
    tasks.SpellCast: "SpellHolds",
    tasks.StartAtFullHealth: "Outfitted",
}
# The classes that are written with their name under `TAG`.
KINDS: Final[dict[str, type]] = {
    _SAVED_NAMES.get(kind, name): kind
    for module in (tasks, conditions, amounts)
    for name, kind in vars(module).items()
    if isinstance(kind, type) and attrs.has(kind) and kind.__module__ == module.__name__
} | {kind.__name__: kind for kind in effects.ALL_EFFECTS}
NAMES: Final = {kind: name for name, kind in KINDS.items()}
# These are written in full, and must be. The rest leave out what is at its default.
IN_FULL: Final = (Game, Investigator, Outcome, Rigged, Rules)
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
}
WRITTEN_AS: Final[dict[type, dict[str, Any]]] = {
    Game: {
        "seed": Seed,
        "headlines": tuple[Headline, ...],
        "face_up": tuple[LocationCardId, ...],
        "agenda": tuple[Task, ...],
        **{name: Stream for name in attrs.fields_dict(Game) if name.endswith("_stream")},
    },
    Investigator: {"lowered": Lowered, "boosts": tuple[Bonus, ...], "trades": tuple[Trade, ...]},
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
    """A test for hints such as `tuple[str, ...]`."""
    return lambda hint: get_origin(hint) in origins


def is_tagged(hint: Any) -> bool:
    return hint in (Step, Effect, conditions.Condition, *KINDS.values())
