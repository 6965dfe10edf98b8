"""Standing abilities: the one mechanism of cards, investigators, mythos cards and Ancient Ones.

On a card or a sheet an ability applies to its owner. On a mythos card in play, an Ancient One or a
house rule it applies to every investigator, but what befalls the town happens only once.
"""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Annotated, Any, Final, Literal, Protocol, TypeAlias

from attrs import field, frozen

from arkham.model.effects import FREE, NOTHING, Condition, Cost, Effect, as_effect, as_names
from arkham.model.effects.base import IdOf, Positive, Signed
from arkham.model.printing import Described
from arkham.model.terms import MonsterAbility, Movement, Skill
from arkham.model.values import as_tuple

Stat = Literal[
    Skill,  # the skill itself, so speed also gives movement points
    "speed_checks",
    "sneak_checks",
    "fight_checks",
    "will_checks",
    "lore_checks",
    "luck_checks",
    "evade_checks",
    "horror_checks",
    "combat_checks",
    "spell_checks",
    "success_faces",  # faces of a die that are a success, beyond the usual two
    "clue_dice",  # bonus dice for each clue spent
    "max_sanity",
    "max_stamina",
    "sanity_loss",
    "stamina_loss",
    "movement_points",
    "seal_clues",
    "close_difficulty",
    "score",
    # More cards seen in each draw, with no more kept.
    "common_draws",
    "unique_draws",
    "spell_draws",
    "skill_draws",
    "ally_draws",
    "location_draws",
    "gate_draws",
]
# These concern no investigator, so a card or a sheet cannot have them.
TownTrait = Literal["no_terror", "no_weather", "no_flying", "no_haste", "masks_in_cup"]
TraitName = Literal[
    TownTrait,
    "draws_from_bottom",
    "wards_place",  # no gate opens and no monster appears in the investigator's place
    "any_gate",  # any open gate leads back from another world
    "ignores_endless",
    "ignores_nightmarish",
    "ignores_overwhelming",
    "ignores_physical_resistance",
    "ignores_magical_resistance",
    "no_sanity_gain",
    "no_stamina_gain",
    "no_arrest",
    "no_sealing",
    "no_spells",
    "free_spells",
]
# When a trigger fires.
Moment = Literal[
    "upkeep_begins",
    "upkeep_roll",  # not in the first upkeep after the card was gained
    "movement_begins",  # only for an investigator who is free to walk
    "movement_ends",
    "mythos_ends",
    "defeats_monster",
    "wins_combat",  # defeats a monster by passing a combat check
    "combat_ends",
    "returns",  # from another world
    "becomes_lost",
    "collapses",  # goes insane or falls unconscious
    "awakening",
]
# These come to the whole town at once. Every other moment is one investigator's doing.
TOWN_MOMENTS: Final = frozenset({"upkeep_begins", "upkeep_roll", "mythos_ends", "awakening"})
# When a use is offered.
Window = Literal[
    "upkeep",
    "movement",
    "street",  # the encounter phase, in a street
    "location",  # the encounter phase, in place of drawing a card
    "gate",  # the encounter phase, in place of trying to close the gate
    "card_drawn",
    "combat_round",
    "before_roll",
    "after_roll",
    "loss",
    "ancient_one_attacks",
    "any_phase",  # in the owner's menus and after a loss, but never inside an encounter
]
# A use in one of these is offered once a turn, and in the others until it is spent.
ONCE_A_TURN: Final = frozenset({"street", "location", "gate"})


class Ability(Described):
    __slots__ = ()

    @property
    def keys(self) -> tuple[str, ...]:
        """The names under which the engine looks the ability up."""
        raise NotImplementedError


@frozen(cache_hash=True)
class Modifier(Ability):
    """A number is higher or lower. A bonus to a skill's checks helps its special check too."""

    needs_one_of = ("amount",)
    stat: Stat
    amount: Signed[int]
    when: Condition | None = None

    @property
    def keys(self) -> tuple[str, ...]:
        return (self.stat,)


@frozen(cache_hash=True)
class Trait(Ability):
    """A rule is switched on or off."""

    name: TraitName
    when: Condition | None = None

    @property
    def keys(self) -> tuple[str, ...]:
        return (self.name,)


@frozen(cache_hash=True)
class Trigger(Ability):
    """An effect that happens by itself. If it `exhausts` its card, it needs the card ready."""

    needs_one_of = ("effect",)
    moment: Moment
    effect: Effect = field(converter=as_effect)
    when: Condition | None = None
    exhausts: bool = False

    @property
    def keys(self) -> tuple[str, ...]:
        return (self.moment,)


@frozen(cache_hash=True)
class Casting:
    """A spell check and its cost in sanity. The monster can set the modifier or the difficulty."""

    modifier: Signed[int | Literal["awareness"]]
    sanity: int = 0
    difficulty: Positive[int | Literal["toughness"]] = 1


def _as_windows(windows: Window | Iterable[Window]) -> tuple[Window, ...]:
    return as_names(windows)  # type: ignore[return-value]


@frozen(cache_hash=True)
class Use(Ability):
    """An effect that the investigator may choose in these windows, where it could change something.

    They pay the `cost`, and the card is spent: `"exhaust"`ed (for a sheet, until the next turn),
    `"discard"`ed, put in the `"box"`, or they `"keep"` it. With `wear` it takes a token instead,
    and is discarded at that many. With `casting` the effect needs a passed spell check. With
    `anyone` it is offered to every investigator, after a roll, and spent by its owner.
    A `drawback` follows the effect. Unlike a cost it can be lessened, and need not be affordable.
    It is still suffered if the effect fells the investigator or awakens the Ancient One.
    """

    needs_one_of = ("windows",)
    windows: tuple[Window, ...] = field(converter=_as_windows)
    effect: Effect = field(converter=as_effect)
    cost: Cost = field(default=FREE, kw_only=True)
    when: Condition | None = field(default=None, kw_only=True)
    spend: Literal["exhaust", "discard", "box", "keep"] = field(default="exhaust", kw_only=True)
    wear: int = field(default=0, kw_only=True)
    casting: Casting | None = field(default=None, kw_only=True)
    anyone: bool = field(default=False, kw_only=True)
    drawback: Effect = field(default=NOTHING, converter=as_effect, kw_only=True)

    @property
    def keys(self) -> tuple[str, ...]:
        return (SHARED,) if self.anyone else self.windows


@frozen(cache_hash=True)
class Refuge(Ability):
    """The investigator is never lost in time and space, and goes to this place instead."""

    place: Annotated[str, IdOf.TOWN_PLACE]

    @property
    def keys(self) -> tuple[str, ...]:
        return (REFUGE,)


def as_monster_abilities(abilities: Iterable[MonsterAbility]) -> tuple[MonsterAbility, ...]:
    return as_names(abilities)  # type: ignore[return-value]


@frozen(cache_hash=True)
class MonsterChange(Ability):
    """A change to the monsters with these ids or abilities, or to all, wherever they are.

    `toughness` is added, and the other numbers replace the marker's. A `banned` monster is never
    drawn to enter play. On a monster itself, it changes that monster alone.
    """

    needs_one_of = (
        "toughness",
        "gains",
        "movement",
        "horror_rating",
        "horror_damage",
        "combat_rating",
        "combat_damage",
        "banned",
    )
    monsters: Annotated[tuple[str, ...], IdOf.MONSTER_OR_ABILITY] = field(
        default=(), converter=as_names
    )
    toughness: Signed[int] = field(default=0, kw_only=True)
    gains: tuple[MonsterAbility, ...] = field(
        default=(), converter=as_monster_abilities, kw_only=True
    )
    movement: Movement | None = field(default=None, kw_only=True)
    horror_rating: Signed[int | None] = field(default=None, kw_only=True)
    horror_damage: int | None = field(default=None, kw_only=True)
    combat_rating: Signed[int | None] = field(default=None, kw_only=True)
    combat_damage: int | None = field(default=None, kw_only=True)
    banned: bool = field(default=False, kw_only=True)
    when: Condition | None = field(default=None, kw_only=True)

    @property
    def keys(self) -> tuple[str, ...]:
        return (MONSTER_CHANGES,)

    def concerns(self, monster: str, abilities: tuple[str, ...]) -> bool:
        for name in self.monsters:
            if name == monster or name in abilities:
                return True
        return not self.monsters


@frozen(kw_only=True, cache_hash=True)
class Wield:
    """What a weapon or a combat spell does in hand. A spell's bonus is always magical."""

    needs_one_of = ("bonus", "alone", "versus", "double_sixes", "on_cast")
    hands: Positive[int]
    bonus: Signed[int] = 0
    magical: bool = False
    one_use: bool = False
    sanity: int = 0  # the cost of each use of a weapon
    alone: Signed[int | None] = None  # the bonus instead, with the other hand empty
    versus: tuple[MonsterAbility, int] | None = None  # the bonus instead, against such a monster
    double_sixes: bool = False
    casting: Casting | None = None
    on_cast: Effect = field(default=NOTHING, converter=as_effect)  # never in the final battle
    drawback: Effect = field(default=NOTHING, converter=as_effect)  # after each combat check


SHARED: Final = "shared"
REFUGE: Final = "refuge"
MONSTER_CHANGES: Final = "monster_changes"

# The abilities in force, as (id of the source, ability) by key: no step scans every card.
# An index is never changed. It is a plain dict because a step looks into one some ten times.
AbilityIndex: TypeAlias = Mapping[str, tuple[tuple[str, Any], ...]]
NO_ABILITIES: Final[AbilityIndex] = {}


class Source(Hashable, Protocol):
    @property
    def id(self) -> str: ...
    @property
    def abilities(self) -> tuple[Ability, ...]: ...


def index_abilities(sources: Sequence[Source], later: AbilityIndex = NO_ABILITIES) -> AbilityIndex:
    """The abilities of these sources in their order, and after them some already indexed."""
    index = {**later}
    for source in reversed(sources):
        for key, entry in _entries(source):
            index[key] = entry + index[key] if key in index else entry
    return index


@lru_cache(maxsize=1024)
def _entries(source: Source) -> list[tuple[str, tuple[tuple[str, Ability]]]]:
    """What a source adds to an index, the last first."""
    return [(key, ((source.id, it),)) for it in reversed(source.abilities) for key in it.keys]


def as_abilities(abilities: Iterable[Ability]) -> tuple[Ability, ...]:
    return as_tuple(abilities, "abilities")
