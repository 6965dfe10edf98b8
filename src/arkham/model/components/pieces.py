"""What is printed in the box: sheets, markers, cards and places. None of it changes in play."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Literal

from attrs import Factory, field, frozen

from arkham.model.components.abilities import Ability, Wield, as_abilities, as_monster_abilities
from arkham.model.effects import (
    NOTHING,
    Condition,
    Effect,
    Effects,
    as_effect,
    as_effects,
    as_names,
    as_optional,
    as_symbols,
)
from arkham.model.effects.base import CardId, CardIds, DeckId, IdOf, MonsterIds, Positive, Signed
from arkham.model.names import as_printable, to_id
from arkham.model.printing import Described
from arkham.model.terms import Color, MonsterAbility, Movement, Skill, Symbol
from arkham.model.values import ShortValue, as_pairs


@frozen(cache_hash=True, repr=False)
class Translation(ShortValue):
    """A name, and what a language needs in order to put it in a sentence.

    >>> import arkham as ah
    >>> from arkham import effects as fx
    >>> french = fx.Translation("Barre à Mine", gender="f")
    >>> crowbar = fx.Card("Crowbar", deck="common", translations={"fr": french})
    >>> ah.describe(fx.Take("crowbar"), ah.BASE.adding(crowbar), language="fr")
    'Prenez la carte Barre à Mine.'
    """

    name: str = field(converter=as_printable)
    gender: Literal["m", "f"] | None = field(default=None, kw_only=True)
    plural: bool = field(default=False, kw_only=True)
    proper: bool = field(default=False, kw_only=True)  # it takes no article
    ability: str = field(default="", converter=as_printable, kw_only=True)  # or a slumber's name
    occupation: str = field(default="", converter=as_printable, kw_only=True)


@frozen(cache_hash=True, repr=False, kw_only=True)
class ShippedTranslation(Translation):
    """The translation of a piece that ships with the library. A renamed copy does not keep it."""

    of: str  # the English name
    other_names: tuple[str, ...] = ()  # by which a player may ask for the piece


def as_translations(
    given: Mapping[str, Translation | str] | Iterable[tuple[str, Translation]],
) -> tuple[tuple[str, Translation], ...]:
    """Translations as pairs of a language's code and a `Translation`, for which text may stand."""
    if given == ():
        return ()
    rows = dict(as_pairs(given, "translations by language")).items()
    return tuple((code, Translation(it) if isinstance(it, str) else it) for code, it in rows)


def _id_from_name(component: "Component") -> str:
    return to_id(str(component.name))


@frozen(cache_hash=True)
class Component(Described):
    """Something with a name. Its id is the name in snake case, unless another is given."""

    name: str = field(converter=as_printable)
    id: str = field(default=Factory(_id_from_name, takes_self=True), kw_only=True)
    translations: tuple[tuple[str, Translation], ...] = field(
        default=(), converter=as_translations, kw_only=True
    )  # by the code of a language

    def __attrs_post_init__(self) -> None:
        kept = [it for it in self.translations if getattr(it[1], "of", self.name) == self.name]
        object.__setattr__(self, "translations", tuple(kept))

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.id}>"


def _as_stops(values: Iterable[int]) -> tuple[int, ...]:
    return tuple(values) if isinstance(values, Iterable) else (values,)


def _as_draws(draws: Mapping[str, int] | Iterable[tuple[str, int]]) -> tuple[tuple[str, int], ...]:
    return tuple(dict(as_pairs(draws, "counts by deck")).items())


@frozen(kw_only=True, cache_hash=True, repr=False)
class Sheet(Component):
    """An investigator's sheet. Each skill lists its value at the four stops of its slider."""

    occupation: str = field(default="", converter=as_printable)
    home: Annotated[str, IdOf.TOWN_PLACE]
    sanity: Positive[int]
    stamina: Positive[int]
    focus: int
    speed: tuple[int, ...] = field(converter=_as_stops)
    sneak: tuple[int, ...] = field(converter=_as_stops)
    fight: tuple[int, ...] = field(converter=_as_stops)
    will: tuple[int, ...] = field(converter=_as_stops)
    lore: tuple[int, ...] = field(converter=_as_stops)
    luck: tuple[int, ...] = field(converter=_as_stops)
    money: int = 0
    clues: int = 0
    fixed: CardIds = field(default=(), converter=as_names)
    random: tuple[tuple[str, int], ...] = field(default=(), converter=_as_draws)
    ability_name: str = field(default="", converter=as_printable)
    abilities: tuple[Ability, ...] = field(default=(), converter=as_abilities)


@frozen(kw_only=True, cache_hash=True, repr=False)
class Card(Component):
    """An item, a spell, a skill, an ally, a special card, or a card of a `CardDeck`."""

    deck: DeckId
    count: Positive[int | None] = 1  # None: a special card that never runs out
    price: int = 0
    wield: Wield | None = None
    abilities: tuple[Ability, ...] = field(default=(), converter=as_abilities)
    on_gain: Effect = field(default=NOTHING, converter=as_effect)  # not when it is traded
    tome: bool = False
    item: bool = Factory(lambda card: card.deck in ("common", "unique", "spell"), takes_self=True)
    safe: bool = False  # never lost against its owner's will
    counts_as_clue: bool = False  # may be discarded in place of spending a clue
    cancels: CardId = ""  # gained by a holder of that card, it only takes that card away
    # These apply to everyone once `LayIt` has put the card in a place, which they call "there".
    laid: tuple[Ability, ...] = field(default=(), converter=as_abilities)
    layer: int = 0  # in a `CardDeck`, the cards of a lower layer come first

    @property
    def weapon(self) -> bool:
        return self.wield is not None and self.wield.casting is None


@frozen(cache_hash=True)
class Stalk:
    """A unique move: straight to the nearest location with an investigator, save for some."""

    avoiding: Annotated[tuple[str, ...], IdOf.LOCATION] = field(default=(), converter=as_names)


def _as_move(move: Effects | Stalk) -> Effect | Stalk:
    return move if isinstance(move, Stalk) else as_effect(move)


@frozen(kw_only=True, cache_hash=True, repr=False)
class MonsterKind(Component):
    """A monster marker. With no horror rating it calls for no horror check."""

    count: Positive[int] = 1
    movement: Movement = "normal"
    symbol: Symbol
    awareness: Signed[int]
    horror_rating: Signed[int | None] = None
    horror_damage: int = 0
    combat_rating: Signed[int] = 0
    combat_damage: int = 0
    toughness: Positive[int] = 1
    abilities: tuple[MonsterAbility, ...] = field(default=(), converter=as_monster_abilities)
    nightmarish: int = 0
    overwhelming: int = 0
    combat_skill: Skill = "fight"
    changes: tuple[Ability, ...] = field(default=(), converter=as_abilities)  # `MonsterChange`s
    on_move: Effect | Stalk = field(default=NOTHING, converter=_as_move)  # of a "unique" mover
    before_horror: Effect = field(default=NOTHING, converter=as_effect)
    on_damage: Effect = field(default=NOTHING, converter=as_effect)
    # For passing a combat check, in place of the trophy. The marker leaves the game.
    reward: Effect | None = field(default=None, converter=as_optional)
    # In place of any combat. The marker goes back to the cup.
    instead_of_combat: Effect | None = field(default=None, converter=as_optional)
    on_defeat: Effect = field(default=NOTHING, converter=as_effect)  # besides the trophy
    # All that names one of these monsters applies to this one too.
    counts_as: MonsterIds = field(default=(), converter=as_names)

    def is_of(self, kinds: tuple[str, ...]) -> bool:
        """True if `kinds` is empty, or if one of its words describes this monster.

        A word may be the monster's id, symbol or movement, one of its abilities, or something that
        it counts as.
        """
        for kind in kinds:
            is_printed = kind in (self.id, self.symbol, self.movement) or kind in self.abilities
            if is_printed or kind in self.counts_as:
                return True
        return not kinds


@frozen(kw_only=True, cache_hash=True, repr=False)
class AncientOne(Component):
    """An Ancient One's sheet. One without an `attack` ends the world on awakening.

    Its worshippers, its slumber and the start of its battle (an `"awakening"` trigger) are all
    `abilities`.
    """

    doom_track: Positive[int]
    combat_rating: Signed[int] = 0
    rating_per_terror: Signed[int] = 0
    defenses: tuple[MonsterAbility, ...] = field(default=(), converter=as_monster_abilities)
    slumber_name: str = field(default="", converter=as_printable)
    abilities: tuple[Ability, ...] = field(default=(), converter=as_abilities)
    attack: Effect | None = field(default=None, converter=as_optional)  # on each investigator
    after_attack: Effect = field(default=NOTHING, converter=as_effect)  # once a round
    for_beginners: bool = False


@frozen(kw_only=True, cache_hash=True, repr=False)
class HouseRule(Component):
    """Abilities that apply to everyone, from setup to the end of every game with this content.

    >>> import arkham as ah
    >>> from arkham import effects as fx
    >>> thin_air = fx.HouseRule("Thin Air", abilities=[fx.Modifier("max_stamina", -1)])
    >>> content = ah.BASE.adding(thin_air)
    >>> ah.new_game(["joe"], ancient_one="yig", content=content).investigator("joe").max_stamina
    5
    """

    needs_one_of = ("abilities",)
    abilities: tuple[Ability, ...] = field(default=(), converter=as_abilities)


@frozen(kw_only=True, cache_hash=True, repr=False)
class Herald(Component):
    """A sheet of abilities that apply to everyone, in a game that names it as its `herald`."""

    needs_one_of = ("abilities",)
    abilities: tuple[Ability, ...] = field(default=(), converter=as_abilities)


@frozen(kw_only=True, cache_hash=True, repr=False)
class Fixture(Component):
    """A track or a deck. It is in every game with its content, or only in those with its `herald`.

    Its `abilities` then apply to everyone.
    """

    herald: Annotated[str, IdOf.HERALD] = ""
    abilities: tuple[Ability, ...] = field(default=(), converter=as_abilities)


@frozen(kw_only=True, cache_hash=True, repr=False)
class TokenTrack(Fixture):
    """A count of its own, from 0 up to `top` if it has one. `on_full` happens as it gets there."""

    top: Positive[int | None] = None
    start: int = 0
    on_full: Effect = field(default=NOTHING, converter=as_effect)


@frozen(kw_only=True, cache_hash=True, repr=False)
class CardDeck(Fixture):
    """A deck of its own, for the cards that name it. `on_empty` happens in place of a draw.

    Its discards go `"under"` it, or to the `"box"`. Nobody holds the cards of a deck `for_town`:
    `PutInPlay` resolves their `on_gain`, and those with abilities then stay in play for everyone.
    """

    discards: Literal["under", "box"] = "under"
    on_empty: Effect = field(default=NOTHING, converter=as_effect)
    for_town: bool = False


@frozen(cache_hash=True, repr=False)
class EncounterDeck(Component):
    """Encounters for `Encounter(deck=)`, numbered from 1, and drawn like a location's."""

    needs_one_of = ("encounters",)
    encounters: tuple[Effect, ...] = field(converter=as_effects)


@frozen(kw_only=True, cache_hash=True)
class Rumor:
    """How a rumor runs. Once passed or failed, it leaves the game."""

    counter: int = 0
    ongoing: Effect = field(default=NOTHING, converter=as_effect)
    passes_when: Condition | None = None
    fails_when: Condition | None = None
    passed: Effect = field(default=NOTHING, converter=as_effect)
    failed: Effect = field(default=NOTHING, converter=as_effect)


@frozen(kw_only=True, cache_hash=True, repr=False)
class Mythos(Component):
    """A mythos card. Its `effect` happens once, and befalls nobody in particular.

    `abilities` and `closes` hold while it is in play, which for a headline is until the next turn
    ends. A `"special"` card is only its effect, resolved as soon as it is drawn.
    """

    kind: Literal["headline", "environment", "rumor", "special"]
    count: Positive[int] = 1
    subtype: Literal["weather", "urban", "mystic"] | None = None
    gate: Annotated[str | None, IdOf.LOCATION] = None
    clue: Annotated[str | None, IdOf.LOCATION] = None
    white: tuple[Symbol, ...] = field(default=(), converter=as_symbols)
    black: tuple[Symbol, ...] = field(default=(), converter=as_symbols)
    effect: Effect = field(default=NOTHING, converter=as_effect)
    abilities: tuple[Ability, ...] = field(default=(), converter=as_abilities)
    closes: Annotated[tuple[str, ...], IdOf.TOWN_PLACE] = field(default=(), converter=as_names)
    activity: Annotated[str | None, IdOf.TOWN_PLACE] = None  # where its marker lies, as a reminder
    rumor: Rumor | None = None
    # A seal in the gate's location is removed, and the gate opens with no doom. All fliers move.
    burst: bool = False
    second_clue: Annotated[str | None, IdOf.LOCATION] = None
    gate_step: Effect = field(default=NOTHING, converter=as_effect)  # as well as any gate


def _as_entries(
    entries: Mapping[str, Effects] | tuple[tuple[str, Effect], ...],
) -> tuple[tuple[str, Effect], ...]:
    rows = as_pairs(entries, "effects by place")
    return tuple((place, as_effect(effect)) for place, effect in dict(rows).items())


@frozen(cache_hash=True)
class LocationCard(Described):
    """A card of a neighborhood's deck, with an encounter for some or all of its locations."""

    needs_one_of = ("entries",)
    neighborhood: Annotated[str, IdOf.STREET]
    number: int
    entries: tuple[tuple[str, Effect], ...] = field(converter=_as_entries)

    def __repr__(self) -> str:
        return f"<LocationCard {self.neighborhood} {self.number}>"


@frozen(cache_hash=True)
class GateCard(Described):
    """A card with encounters by other world, and under `"other"` for the rest.

    A card with no color and no entries has the deck shuffled when it is drawn.
    """

    number: int
    color: Color | None
    entries: tuple[tuple[str, Effect], ...] = field(default=(), converter=_as_entries)
    # While somebody holds this special card, the gate card is out of its deck.
    kept_as: CardId = field(default="", kw_only=True)

    def __repr__(self) -> str:
        return f"<GateCard {self.number}>"


@frozen(kw_only=True, cache_hash=True, repr=False)
class Place(Component):
    """A street, a location, another world, or an area such as the sky or the jail."""

    # It only gives `translations` their French, and is empty afterwards.
    _french_name: str = field(default="", alias="french_name")
    kind: Literal["street", "location", "world", "area"]
    x: int = 0  # its centre on the board, from 0 to 100
    y: int = 0
    street: Annotated[str, IdOf.STREET] = ""  # of its neighborhood; a street's is itself
    neighbors: Annotated[tuple[str, ...], IdOf.TOWN_PLACE] = field(
        default=(), converter=as_names
    )  # one step away
    white: Annotated[str, IdOf.TOWN_PLACE] = ""  # where a monster goes along each arrow
    black: Annotated[str, IdOf.TOWN_PLACE] = ""
    colors: tuple[str, ...] = field(default=(), converter=as_names)  # a street's, or a world's
    unstable: bool = False
    closes_at_terror: int | None = None
    ability_name: str = field(default="", converter=as_printable)
    abilities: tuple[Ability, ...] = field(default=(), converter=as_abilities)  # "location" uses
    # (card, entry): holders of that card resolve that entry of the location card instead.
    inner_room: tuple[str, str] | None = None

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        if self._french_name not in ("", self.french_name):
            given = {**dict(self.translations), "fr": Translation(self._french_name)}
            object.__setattr__(self, "translations", tuple(given.items()))
        object.__setattr__(self, "_french_name", "")

    @property
    def french_name(self) -> str:
        """The name in the place's French translation, or empty text if it has none."""
        return getattr(dict(self.translations).get("fr"), "name", "")


@frozen(cache_hash=True)
class GateMarker:
    world: Annotated[str, IdOf.WORLD]
    modifier: Signed[int]
    symbol: Symbol
    count: Positive[int] = 2


def steps_from(start: str, places: Iterable[Place]) -> dict[str, int]:
    """How many steps each place is from `start`, nearest first."""
    neighbors = {place.id: place.neighbors for place in places}
    steps = {start: 0}
    frontier = [start]
    for place in frontier:
        for neighbor in neighbors[place]:
            if neighbor not in steps:
                steps[neighbor] = steps[place] + 1
                frontier.append(neighbor)
    return steps
