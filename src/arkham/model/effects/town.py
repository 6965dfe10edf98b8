"""Effects on gates, monsters, the tracks, the decks, the rumor in play and the end of the game."""

from collections.abc import Iterable
from typing import Annotated, Literal

from attrs import field, frozen

from arkham.model.effects.base import (
    NOTHING,
    CardId,
    DeckId,
    Effect,
    Facts,
    IdOf,
    LocationId,
    MonsterId,
    MonsterKinds,
    Number,
    Positive,
    Quantity,
    Result,
    Signed,
    as_effect,
    as_names,
)
from arkham.model.terms import ARROW, IT, THERE, Symbol

MythosPart = Literal["gate", "clue", "movement", "ability"]


def as_symbols(symbols: Iterable[Symbol]) -> tuple[Symbol, ...]:
    return as_names(symbols)  # type: ignore[return-value]


def _as_mythos_parts(steps: MythosPart | Iterable[MythosPart]) -> tuple[MythosPart, ...]:
    return as_names(steps)  # type: ignore[return-value]


@frozen(cache_hash=True, repr=False)
class GateAppears(Effect):
    """A gate opens where the investigator is, with this many monsters."""

    facts = Facts("gate_appears", draws_hidden=True)
    monsters: int = 1


@frozen(cache_hash=True, repr=False)
class OpenGate(Effect):
    """A gate opens in a location as it would for a mythos card, or the one that is there surges.

    It can bring another number of `monsters`, add no `doom`, or lead to a given `world`.
    """

    facts = Facts("open_gate_{place}", befalls="town", draws_hidden=True)
    place: LocationId
    monsters: int | None = field(default=None, kw_only=True)
    doom: bool = field(default=True, kw_only=True)
    world: Annotated[str, IdOf.WORLD] = field(default="", kw_only=True)


@frozen(cache_hash=True, repr=False)
class MonsterSurge(Effect):
    """The gate in this place surges, or else the open gate that the players pick."""

    facts = Facts("monster_surge", befalls="town", draws_hidden=True)
    place: LocationId = ""


@frozen(cache_hash=True, repr=False)
class CloseGate(Effect):
    """A gate closes, with no trophy and no seal.

    It is the one `"chosen"`, the one `"entered"` by, or each for which a success is `"rolled"`.
    """

    facts = Facts("close_gate_{which}")
    which: Literal["chosen", "entered", "rolled"] = "chosen"


@frozen(cache_hash=True, repr=False)
class SealGate(Effect):
    """The investigator closes and seals the gate they have explored, with no check and no clues."""

    facts = Facts("seal_gate", only_in=("gate",))


@frozen(cache_hash=True, repr=False)
class RemoveSeals(Effect):
    """Every seal leaves the board, or only the one in a `place`."""

    facts = Facts("remove_seals", befalls="town")
    place: LocationId = ""


@frozen(cache_hash=True, repr=False)
class PlaceClues(Effect):
    """Clues are put in a location that has no gate, or with a negative number taken from it."""

    facts = Facts("place_clues_{place}", befalls="town")
    needs_one_of = ("count",)
    place: LocationId
    count: Signed[Quantity] = 1


@frozen(cache_hash=True, repr=False)
class ClosePlace(Effect):
    """A street or a location is closed until this effect comes again with `reopen`."""

    facts = Facts("close_place_{place}", befalls="town")
    place: Annotated[str, IdOf.TOWN_PLACE]
    reopen: bool = field(default=False, kw_only=True)


@frozen(cache_hash=True, repr=False)
class MonsterAppears(Effect):
    """The investigator fights or evades a monster from the cup, which never stays.

    A `reward` follows what it is `earned_by`, with the monster's toughness as its `Result`.
    """

    facts = Facts("monster_appears", draws_hidden=True, sets_result=True)
    kinds: MonsterKinds = field(default=(), converter=as_names)
    reward: Effect = field(default=NOTHING, converter=as_effect, kw_only=True)
    earned_by: Literal["defeat", "combat_check", "first_check"] = field(
        default="defeat", kw_only=True
    )
    trophy: bool = field(default=True, kw_only=True)


@frozen(cache_hash=True, repr=False)
class MeetMonsters(Effect):
    """The investigator fights or evades each of these monsters in their place."""

    facts = Facts("meet_monsters")
    kinds: MonsterKinds = field(default=(), converter=as_names)


@frozen(cache_hash=True, repr=False)
class ClaimMonster(Effect):
    """A trophy without a fight: drawn from the `"cup"`, or picked from the `"board"`.

    An endless monster from the board goes to the cup instead.
    """

    facts = Facts("claim_monster_{origin}", draws_hidden=True)
    origin: Literal["cup", "board"]


@frozen(cache_hash=True, repr=False)
class ReleaseMonsters(Effect):
    """Monsters from the cup come to a place, as far as the monster limit lets them.

    With `kinds`, only those come, while there are any. A spawn monster comes only in this way.
    """

    facts = Facts("release_monsters_{place}", befalls="town", draws_hidden=True)
    place: Annotated[str, IdOf.MONSTER_PLACE]
    count: Positive[Quantity] = 1
    kinds: MonsterKinds = field(default=(), converter=as_names)
    despite_wards: bool = field(default=False, kw_only=True)  # such as a seal


@frozen(cache_hash=True, repr=False)
class ReleaseTrophies(Effect):
    """Every trophy of this monster comes alive in a place."""

    facts = Facts("release_trophies_{monster}", befalls="town")
    monster: MonsterId
    place: Annotated[str, IdOf.TOWN_PLACE]


@frozen(cache_hash=True, repr=False)
class ReturnMonsters(Effect):
    """The monsters in these places or `Region`s go to the cup, or only those of some `kinds`.

    Here the sky counts among the streets and as in Arkham. `if_any` happens once if any went.
    """

    facts = Facts("return_monsters", befalls="town")
    needs_one_of = ("places",)
    places: Annotated[tuple[str, ...], IdOf.MONSTER_REGION] = field(converter=as_names)
    kinds: MonsterKinds = field(default=(), converter=as_names)
    if_any: Effect = field(default=NOTHING, converter=as_effect)


@frozen(cache_hash=True, repr=False)
class PutMonsters(Effect):
    """The monsters in these places, or those of some `kinds`, are put elsewhere at once.

    They can come from the `"rumor"` or the investigator's `"trophies"`, and go to the `"cup"`, the
    `"box"`, the `"rumor"`, `"this_card"`, or become a `"trophy"`. With `most`, so many are picked,
    or fewer if that is `optional`. A spawn monster is spared unless `kinds` names it.
    """

    facts = Facts("put_monsters_{to}", befalls="town")
    needs_one_of = ("places",)
    places: Annotated[tuple[str, ...], IdOf.MONSTER_ORIGIN] = field(converter=as_names)
    to: Annotated[str, IdOf.MONSTER_DESTINATION]
    kinds: MonsterKinds = field(default=(), converter=as_names)
    most: Positive[Number | Result | None] = field(default=None, kw_only=True)
    optional: bool = field(default=False, kw_only=True)


@frozen(cache_hash=True, repr=False)
class MoveMonster(Effect):
    """One monster, by default the one that is due to move, goes to a place or along arrows.

    `to` is a place, the nearest place of a region, `"white"`, `"black"`, or `"its_arrow"` on the
    mythos card. With `steps` it goes no farther than that, and stops at an investigator.
    """

    facts = Facts("move_monster_{to}", befalls="town")
    to: Annotated[str, IdOf.MONSTER_GOAL] = ARROW
    steps: Positive[int | None] = None
    monster: MonsterId = field(default=IT, kw_only=True)
    at: Annotated[str, IdOf.MONSTER_PLACE] = field(default=THERE, kw_only=True)


@frozen(kw_only=True, cache_hash=True, repr=False)
class MoveMonsters(Effect):
    """Monsters move as if a mythos card showed these symbols, `but` for some kinds."""

    facts = Facts("move_monsters", befalls="town")
    needs_one_of = ("white", "black")
    white: tuple[Symbol, ...] = field(default=(), converter=as_symbols)
    black: tuple[Symbol, ...] = field(default=(), converter=as_symbols)
    but: MonsterKinds = field(default=(), converter=as_names)


@frozen(cache_hash=True, repr=False)
class Terror(Effect):
    """Terror rises by this much; `"max"` takes it to the top of its track."""

    facts = Facts("terror", befalls="town")
    points: Positive[Quantity | Literal["max"]] = 1

    def label(self) -> str:
        return self.facts.label + "_max" * (self.points == "max")


@frozen(cache_hash=True, repr=False)
class Doom(Effect):
    """Doom tokens are added, or with a negative number removed."""

    facts = Facts("doom", befalls="town")
    needs_one_of = ("tokens",)
    tokens: Signed[Quantity] = 1


@frozen(cache_hash=True, repr=False)
class AddTokens(Effect):
    """Tokens go on a `TokenTrack`, or with a negative number come off it."""

    facts = Facts("add_tokens_{track}", befalls="town")
    needs_one_of = ("tokens",)
    track: Annotated[str, IdOf.TOKEN_TRACK]
    tokens: Signed[Quantity] = 1


@frozen(cache_hash=True, repr=False)
class Win(Effect):
    """The investigators win the game at once."""

    facts = Facts("win", befalls="town", wears_down=True)


@frozen(cache_hash=True, repr=False)
class LoseGame(Effect):
    """The investigators lose the game at once, with no final battle."""

    facts = Facts("lose_game", befalls="town", wears_down=True)


@frozen(cache_hash=True, repr=False)
class Awaken(Effect):
    """The Ancient One awakens, if it still sleeps, and `then` happens before the final battle."""

    facts = Facts("awaken", befalls="town", wears_down=True)
    then: Effect = field(default=NOTHING, converter=as_effect)


@frozen(cache_hash=True, repr=False)
class PutInPlay(Effect):
    """The top card of a deck `for_town`, or the one named, comes into play for everyone.

    With `at` it is laid in that place, where its `laid` abilities apply. A named card that already
    lies somewhere moves instead: there, or along the `"white"` or the `"black"` arrow.
    """

    facts = Facts("put_in_play_{what}", befalls="town", draws_hidden=True)
    what: Annotated[str, IdOf.DECK_OR_CARD]
    at: Annotated[str, IdOf.PLACE_OR_ARROW] = field(default="", kw_only=True)


@frozen(cache_hash=True, repr=False)
class RemoveFromPlay(Effect):
    """The `"environment"`, the `"rumor"`, or one card that is in play for everyone is discarded.

    `at` says which copy of a card that is laid in a place.
    """

    facts = Facts("remove_from_play_{what}", befalls="town")
    what: Annotated[str, IdOf.IN_PLAY]
    at: Annotated[str, IdOf.TOWN_PLACE] = field(default="", kw_only=True)


@frozen(cache_hash=True, repr=False)
class Banish(Effect):
    """The top `count` cards of a deck leave the game, or every copy of a card, whoever holds it."""

    facts = Facts("banish_{what}", befalls="town", draws_hidden=True)
    what: Annotated[str, IdOf.DECK_OR_CARD]
    count: Positive[Quantity] = 1


@frozen(cache_hash=True, repr=False)
class Restore(Effect):
    """A card that has left the game is shuffled back into its deck."""

    facts = Facts("restore_{card}", befalls="town")
    card: CardId


@frozen(cache_hash=True, repr=False)
class PutOnTop(Effect):
    """Cards that were revealed go back on top of their deck, the first uppermost."""

    facts = Facts("put_on_top", befalls="town")
    needs_one_of = ("cards",)
    cards: Annotated[tuple[str, ...], IdOf.SHOWN_CARD] = field(converter=as_names)


@frozen(cache_hash=True, repr=False)
class Shuffle(Effect):
    """A deck is shuffled."""

    facts = Facts("shuffle_{deck}", befalls="town", draws_hidden=True)
    deck: DeckId


@frozen(cache_hash=True, repr=False)
class AnotherMythos(Effect):
    """Another mythos card is drawn, and these of its steps are resolved."""

    facts = Facts("another_mythos", befalls="town", draws_hidden=True)
    needs_one_of = ("steps",)
    steps: tuple[MythosPart, ...] = field(
        default=("gate", "clue", "movement", "ability"), converter=_as_mythos_parts
    )


@frozen(cache_hash=True, repr=False)
class ReshuffleMythos(Effect):
    """The mythos deck is shuffled, and another card is resolved."""

    facts = Facts("reshuffle_mythos", befalls="town", draws_hidden=True, only_in=("Mythos.effect",))


@frozen(cache_hash=True, repr=False)
class ExtraGateCard(Effect):
    """From now on each mythos phase begins with one more card, for its gate step alone."""

    facts = Facts("extra_gate_card", befalls="town")


@frozen(cache_hash=True, repr=False)
class AddToRumor(Effect):
    """The rumor's counter changes, and monsters from the cup go onto the card."""

    facts = Facts("add_to_rumor", befalls="town", draws_hidden=True, acts_on="rumor")
    needs_one_of = ("counter", "monsters")
    counter: Signed[Quantity] = field(default=0, kw_only=True)
    monsters: int = field(default=0, kw_only=True)

    def label(self) -> str:
        return self.label_with_first(*self.needs_one_of)


@frozen(cache_hash=True, repr=False)
class FightRumorMonsters(Effect):
    """The investigator fights any of the monsters on the rumor, each at most once."""

    facts = Facts("fight_rumor_monsters", acts_on="rumor")


@frozen(cache_hash=True, repr=False)
class ReleaseRumorMonsters(Effect):
    """The monsters on the rumor come to a place."""

    facts = Facts("release_rumor_monsters_{place}", befalls="town", acts_on="rumor")
    place: Annotated[str, IdOf.TOWN_PLACE]


@frozen(cache_hash=True, repr=False)
class EndRumor(Effect):
    """The rumor is passed or failed, and leaves the game."""

    facts = Facts("end_rumor", befalls="town", acts_on="rumor")
    passed: bool
