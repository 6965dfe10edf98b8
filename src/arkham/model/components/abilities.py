"""Standing abilities: the one mechanism of cards, investigators, mythos cards and Ancient Ones.

On a card or a sheet an ability applies to its owner. On a piece that belongs to nobody, such as a
mythos card or a herald, it applies to every investigator, but what befalls the town happens once.
"""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Annotated, Any, Final, Literal, NamedTuple, Protocol, TypeAlias, get_args

from attrs import field, frozen

from arkham.model.effects import FREE, NOTHING, Condition, Cost, Effect, as_effect, as_names
from arkham.model.effects.base import IdOf, Level, MonsterKinds, Number, Positive, Signed
from arkham.model.printing import Described
from arkham.model.terms import MonsterAbility, Movement, Skill
from arkham.model.values import as_pairs, as_tuple

# These concern no investigator, so a card or a sheet cannot change them.
TownStat = Literal[
    "monster_limit",
    "outskirts_limit",
    "gate_limit",
    "gate_monsters",  # that come with a new gate, if it brings any
    "surge_monsters",
    "seals_to_win",
    "successes_per_doom",  # in the final battle
    "ancient_one_rating",
]
Stat = Literal[
    TownStat,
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
    "focus",
    "hands",
    "spell_cost",
    "list_price",  # of an item that is bought, before any discount
    "surcharge",  # on an item that is bought, after any discount
    "trophy_toughness",  # in one payment, for which a card is exhausted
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
TownTrait = Literal[
    "no_terror", "no_weather", "no_flying", "no_haste", "masks_in_cup", "no_sky", "no_gate_monsters"
]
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
    "passes_checks",  # with no roll
    "no_clues_on_checks",  # which takes no condition
    "no_closing",
    "no_entry",  # into a place, by a step or by a move of the investigator's choice
    "no_uses",  # of the abilities of cards, sheets and locations
    "no_money_loss",
    "no_giving_money",
    "no_item_trades",
    "safe_items",  # none is lost against the investigator's will
    "ignores_penalties",  # to checks
]
# When a trigger fires. These come to the whole town at once.
TownMoment = Literal[
    "setup_ends",
    "upkeep_begins",
    "upkeep_roll",  # not in the first upkeep after the card was gained
    "mythos_begins",
    "mythos_drawn",  # before any of it is resolved, and only if its ability is due
    "mythos_ends",
    "awakening",
    "clue_appears",  # by a mythos card
    "gate_opens",  # once its monsters have come
    "monster_surge",  # once its monsters have come
    "monsters_moved",  # by a mythos card, even if none was there to move
    "monster_arrives",
    "terror_rises",  # once for each point
    "doom_rises",  # once for each token
    "ally_leaves",
]
# Every other moment is one investigator's doing.
Moment = Literal[
    TownMoment,
    "movement_begins",  # only for an investigator who is free to walk
    "enters_place",
    "movement_ends",
    "is_joined",  # another investigator ends their movement in the same place
    "encounter_begins",  # in a street or a location, whether or not a card is then drawn
    "combat_begins",
    "evades_monster",
    "defeats_monster",
    "wins_combat",  # defeats a monster by passing a combat check
    "gains_trophy",
    "combat_ends",
    "enters_other_world",
    "returns",  # from another world
    "gate_closes",
    "gate_sealed",
    "passes_check",
    "fails_check",
    "gains_card",  # but not as a starting possession, or in a trade
    "loses_card",
    "refreshes_card",
    "uses_ability",  # or casts a spell
    "gains_clues",
    "loses_sanity",
    "loses_stamina",
    "becomes_lost",
    "collapses",  # goes insane or falls unconscious
    "devoured",
]
TOWN_MOMENTS: Final = frozenset(get_args(TownMoment))
# These are the whole town's, but come to each investigator in turn as well.
MOMENTS_IN_TURN: Final = frozenset({"upkeep_begins", "upkeep_roll", "mythos_ends", "awakening"})
# The steps of the rules that a piece can replace. These are the whole town's.
TownStep = Literal["gate_at_seal", "surge", "terror_rise", "doom_rise", "monster_move"]
RuleStep = Literal[
    TownStep,
    "upkeep",
    "refreshing",  # of all the investigator's cards
    "card_refresh",
    "card_roll",  # in the upkeep
    "location_deck",
    "encounter_card",
    "gaining_card",
    "spell_payment",
    "delay",
    "arrest",
    "being_lost",
    "collapse",
    "devouring",
]


class Subject(NamedTuple):
    """What the effect of a trigger or of an `Instead` can refer to."""

    it: IdOf | None = None
    there: bool = False
    result: bool = False


_A_GATE, _A_MONSTER = Subject(IdOf.WORLD, there=True), Subject(IdOf.MONSTER, there=True)
_A_CARD, _A_PLACE, _A_NUMBER = Subject(IdOf.CARD), Subject(there=True), Subject(result=True)
_FALLS: Final = ("collapses", "collapse", "being_lost", "devoured", "devouring")
# At each of these, the topics that conditions see begin with "it", and then "there". Any other
# moment or step has no topics.
SUBJECTS: Final[Mapping[str, Subject]] = {
    **dict.fromkeys(("gate_opens", "monster_surge", "surge", "no_closing"), _A_GATE),
    **dict.fromkeys(("gate_closes", "gate_sealed", "no_gate_monsters"), _A_GATE),
    **dict.fromkeys(("monster_arrives", "monster_move", "MonsterKind.on_move"), _A_MONSTER),
    **dict.fromkeys(("combat_begins", "evades_monster", "defeats_monster"), _A_MONSTER),
    **dict.fromkeys(("wins_combat", "gains_trophy", "combat_ends"), _A_MONSTER),
    **dict.fromkeys(("gains_card", "loses_card", "refreshes_card", "ally_leaves"), _A_CARD),
    **dict.fromkeys(("gaining_card", "card_refresh", "card_roll", "uses_ability"), _A_CARD),
    **dict.fromkeys(("gate_at_seal", "enters_place", "encounter_card", "clue_appears"), _A_PLACE),
    **dict.fromkeys(("passes_check", "fails_check"), _A_NUMBER),
    **dict.fromkeys(("gains_clues", "loses_sanity", "loses_stamina"), _A_NUMBER),
    **dict.fromkeys(("mythos_drawn", "monsters_moved"), Subject(IdOf.MYTHOS)),
    **dict.fromkeys(_FALLS, Subject()),
    "spell_payment": Subject(IdOf.CARD, result=True),  # the sanity that is due
    "enters_other_world": Subject(IdOf.WORLD),
    "is_joined": Subject(IdOf.INVESTIGATOR, there=True),
    "location_deck": Subject(there=True, result=True),  # how many cards are due
    "no_entry": Subject(IdOf.TOWN_PLACE, there=True),  # from "it" to "there"
}

# The words that `About` can match besides ids, groups of cards, regions and kinds of check, each
# with the moments, steps and traits at which it can.
TOPICS: Final[Mapping[str, tuple[str, ...]]] = {
    "burst": ("gate_opens", "monsters_moved", "mythos_drawn"),
    "appears": ("monster_arrives",),  # a monster comes into play, and does not move
    "step": ("enters_place", "enters_other_world", "no_entry"),  # on foot, and not carried
    "paid": ("uses_ability", "no_uses"),  # the ability has a cost
    "insane": _FALLS,
    "unconscious": _FALLS,
    "at_zero": ("devoured", "devouring"),  # the cause is having no sanity or no stamina
    **dict.fromkeys(("white", "black"), ("monster_move", "MonsterKind.on_move")),  # the arrows
    "environment": ("mythos_drawn", "ignores_penalties"),
    **dict.fromkeys(("headline", "rumor", "weather", "urban", "mystic"), ("mythos_drawn",)),
}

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
    amount: Signed[Number]
    when: Condition | None = None

    @property
    def keys(self) -> tuple[str, ...]:
        is_fixed = isinstance(self.amount, int) and self.when is None
        if self.stat in ("max_sanity", "max_stamina") and not is_fixed:
            return self.stat, MOVING_MAXIMUM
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
class Instead(Ability):
    """An effect that takes the place of a step of the rules. `AsUsual` in it lets the step happen.

    Whoever is spared a `"collapse"` or a `"devouring"` has at least 1 sanity and 1 stamina, and
    their combat and their movement end.
    """

    step: RuleStep
    effect: Effect = field(default=NOTHING, converter=as_effect)
    when: Condition | None = None

    @property
    def keys(self) -> tuple[str, ...]:
        return (INSTEAD_OF[self.step],)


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

    They pay the `cost`, and the card is spent: `"exhaust"`ed, `"discard"`ed, put in the `"box"`, or
    they `"keep"` it. A piece that is no card in hand is exhausted for them until the next turn.
    With `wear` a card takes a token instead, and is discarded at that many.
    With `casting` the effect needs a passed spell check. With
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
    """A change to the monsters of these kinds, or to all, wherever they are.

    `toughness` and `awareness` are added, and so is an extra damage, to a monster that deals any.
    `nightmarish` and `overwhelming` are gained, and the other numbers replace the marker's. A
    `banned` monster is never drawn to enter play, and one that `outlasts_gates` stays when a gate
    with its symbol closes. On a monster itself, it changes that monster alone.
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
        "awareness",
        "extra_horror",
        "extra_damage",
        "nightmarish",
        "overwhelming",
        "outlasts_gates",
    )
    monsters: MonsterKinds = field(default=(), converter=as_names)
    toughness: Signed[int | Level] = field(default=0, kw_only=True)
    gains: tuple[MonsterAbility, ...] = field(
        default=(), converter=as_monster_abilities, kw_only=True
    )
    movement: Movement | None = field(default=None, kw_only=True)
    horror_rating: Signed[int | None] = field(default=None, kw_only=True)
    horror_damage: int | None = field(default=None, kw_only=True)
    combat_rating: Signed[int | None] = field(default=None, kw_only=True)
    combat_damage: int | None = field(default=None, kw_only=True)
    banned: bool = field(default=False, kw_only=True)
    awareness: Signed[int] = field(default=0, kw_only=True)
    extra_horror: Signed[int] = field(default=0, kw_only=True)
    extra_damage: Signed[int] = field(default=0, kw_only=True)
    nightmarish: int = field(default=0, kw_only=True)
    overwhelming: int = field(default=0, kw_only=True)
    outlasts_gates: bool = field(default=False, kw_only=True)
    when: Condition | None = field(default=None, kw_only=True)

    @property
    def keys(self) -> tuple[str, ...]:
        return (MONSTER_CHANGES,)


@frozen(cache_hash=True)
class SecondCup(Ability):
    """These monsters are kept in a cup of their own, which serves when the other is empty.

    A new gate that brings monsters brings `at_gates` more from it. With `in_surges`, every second
    monster of a surge comes from it.
    """

    needs_one_of = ("monsters",)
    monsters: MonsterKinds = field(converter=as_names)
    at_gates: int = field(default=0, kw_only=True)
    in_surges: bool = field(default=False, kw_only=True)

    @property
    def keys(self) -> tuple[str, ...]:
        return (SECOND_CUP,)


_Bonus: TypeAlias = tuple[MonsterAbility, int]


def _as_bonuses(
    bonuses: _Bonus | Mapping[MonsterAbility, int] | Iterable[_Bonus] | None,
) -> tuple[_Bonus, ...]:
    """The bonuses as a tuple of (monster ability, bonus) pairs.

    They may be given as a mapping, as several pairs, as one pair by itself, or as None.
    """
    rows: Any = bonuses or ()
    is_one_pair = isinstance(rows, tuple) and rows and isinstance(rows[0], str)
    return (rows,) if is_one_pair else as_pairs(rows, "bonuses by monster ability")


@frozen(kw_only=True, cache_hash=True)
class Wield:
    """What a weapon or a combat spell does in hand. A spell's bonus is always magical."""

    needs_one_of = ("bonus", "alone", "versus", "double_sixes", "on_cast", "skill")
    hands: int
    bonus: Signed[int] = 0
    magical: bool = False
    one_use: bool = False
    sanity: int = 0  # the cost of each use of a weapon
    alone: Signed[int | None] = None  # the bonus instead, with the other hand empty
    # The bonus instead, against a monster with such an ability. The first that fits counts.
    versus: tuple[_Bonus, ...] = field(default=None, converter=_as_bonuses)
    # The monster's abilities that do not count against it: a resistance, or "endless".
    pierces: tuple[MonsterAbility, ...] = field(default=(), converter=as_monster_abilities)
    skill: Skill | None = None  # for the combat check, in place of fight
    double_sixes: bool = False
    casting: Casting | None = None
    on_cast: Effect = field(default=NOTHING, converter=as_effect)  # never in the final battle
    drawback: Effect = field(default=NOTHING, converter=as_effect)  # after each combat check


SHARED: Final = "shared"
REFUGE: Final = "refuge"
MONSTER_CHANGES: Final = "monster_changes"
SECOND_CUP: Final = "second_cup"
MOVING_MAXIMUM: Final = "moving_maximum"  # a maximum that can change with no card coming or going
INSTEAD_OF: Final[Mapping[str, str]] = {it: f"instead_of_{it}" for it in get_args(RuleStep)}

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
    """The (key, entry) pairs that a source's abilities add to an index, its last ability first."""
    return [(key, ((source.id, it),)) for it in reversed(source.abilities) for key in it.keys]


def as_abilities(abilities: Iterable[Ability]) -> tuple[Ability, ...]:
    return as_tuple(abilities, "abilities")
