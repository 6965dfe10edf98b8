"""Effects that befall an investigator: gains, losses, fates, moves, and cards that come or go."""

from typing import Annotated, Literal

from attrs import field, frozen

from arkham.model.effects.base import (
    NOTHING,
    Amount,
    CardId,
    DeckId,
    Effect,
    Facts,
    IdOf,
    Positive,
    Quantity,
    Signed,
    as_effect,
    as_names,
)
from arkham.model.effects.conditions import Condition
from arkham.model.terms import HERE, CardGroup, Skill


@frozen(kw_only=True, cache_hash=True, repr=False)
class Gain(Effect):
    """A `treatment` works even while gaining sanity or stamina is barred."""

    facts = Facts("gain")
    needs_one_of = ("sanity", "stamina", "money", "clues", "movement")
    sanity: Amount = 0
    stamina: Amount = 0
    money: Amount = 0
    clues: Amount = 0
    movement: int = 0
    treatment: bool = False

    def label(self) -> str:
        return self.label_with_first(*self.needs_one_of)


@frozen(cache_hash=True, repr=False)
class GainSplit(Effect):
    """The investigator gains points, and shares them between sanity and stamina as they like."""

    facts = Facts("gain_split")
    points: Positive[Amount]

    def label(self) -> str:
        return self.facts.label + "_all" * (self.points == "all")


@frozen(kw_only=True, cache_hash=True, repr=False)
class Lose(Effect):
    """The investigator loses as much of this as they have. Sanity and stamina are one loss."""

    facts = Facts("lose", wears_down=True)
    needs_one_of = ("sanity", "stamina", "money", "clues", "monster_trophies", "gate_trophies")
    sanity: Amount = 0
    stamina: Amount = 0
    money: Amount = 0
    clues: Amount = 0
    monster_trophies: int = 0
    gate_trophies: int = 0
    during: Annotated[str, IdOf.CHECK] = ""  # the check that `During` takes the loss to be part of

    def label(self) -> str:
        return self.label_with_first(*self.needs_one_of)


@frozen(kw_only=True, cache_hash=True, repr=False)
class ReduceTo(Effect):
    """Sanity or stamina falls to this, if it is higher. It is no loss, so nothing lessens it."""

    facts = Facts("reduce_to", wears_down=True)
    needs_one_of = ("sanity", "stamina")
    sanity: int | None = None
    stamina: int | None = None

    def label(self) -> str:
        return "reduce_stamina" if self.sanity is None else "reduce_sanity"


@frozen(cache_hash=True, repr=False)
class Slide(Effect):
    """A slider moves up to so many stops toward more of this skill, or less, and takes no focus."""

    facts = Facts("slide_{skill}")
    needs_one_of = ("stops",)
    skill: Skill
    stops: Signed[int] = 1


@frozen(cache_hash=True, repr=False)
class Ordeal(Effect):
    """The investigator rolls a die for each point they have, and loses one for each failure.

    If any is left, `then` follows. At 0, a `fatal` ordeal devours them.
    """

    facts = Facts("ordeal_{of}", sets_result=True, wears_down=True)
    of: Literal["sanity", "stamina"]
    then: Effect = field(default=NOTHING, converter=as_effect)
    fatal: bool = False


@frozen(kw_only=True, cache_hash=True, repr=False)
class LowerMax(Effect):
    """The investigator's maximum falls for good. At 0 they are devoured."""

    facts = Facts("lower_max", wears_down=True)
    needs_one_of = ("sanity", "stamina")
    sanity: int = 0
    stamina: int = 0

    def label(self) -> str:
        return self.label_with_first(*self.needs_one_of)


@frozen(cache_hash=True, repr=False)
class Boost(Effect):
    """The investigator has more dice until the turn ends, on all checks or `when` it holds."""

    facts = Facts("boost")
    needs_one_of = ("dice",)
    dice: Signed[int]
    when: Condition | None = None


@frozen(cache_hash=True, repr=False)
class Penalty(Effect):
    """The team loses points from its final score."""

    facts = Facts("penalty", befalls="town")
    points: Positive[int] = 1


@frozen(cache_hash=True, repr=False)
class Delayed(Effect):
    """The investigator is delayed."""

    facts = Facts("delayed")


@frozen(cache_hash=True, repr=False)
class LoseTurn(Effect):
    """The investigator loses their next turn."""

    facts = Facts("lose_turn")


@frozen(cache_hash=True, repr=False)
class Reprieve(Effect):
    """The investigator no longer loses their next turn, nor, with `stand_up`, is delayed."""

    facts = Facts("reprieve")
    stand_up: bool = False


@frozen(cache_hash=True, repr=False)
class Arrested(Effect):
    """The investigator goes to the jail, and loses half their money and their next turn."""

    facts = Facts("arrested", wears_down=True)


@frozen(cache_hash=True, repr=False)
class LostInTimeAndSpace(Effect):
    """The investigator is lost in time and space."""

    facts = Facts("lost_in_time_and_space", wears_down=True)


@frozen(cache_hash=True, repr=False)
class Devoured(Effect):
    """The investigator is devoured."""

    facts = Facts("devoured", wears_down=True)


@frozen(cache_hash=True, repr=False)
class Retire(Effect):
    """The investigator leaves the game with all they have, and the player picks an unused one."""

    facts = Facts("retire", wears_down=True)


@frozen(cache_hash=True, repr=False)
class Move(Effect):
    """The investigator is put in a place, with no monsters to face and no clues to take.

    `to` is a place, `"street"` (of this neighborhood), `"any_place"` or `"any_location"` (their
    choice), or `"next_gate"` (the gate location of the next mythos card that names one).
    """

    facts = Facts("move_{to}", wears_down=True)
    to: Annotated[str, IdOf.DESTINATION]
    area: Positive[int] = field(default=1, kw_only=True)  # of another world


@frozen(cache_hash=True, repr=False)
class Ride(Effect):
    """In place of all walking, the investigator goes straight to any open place of a region."""

    facts = Facts("ride", only_in=("movement",))
    to: Annotated[str, IdOf.INVESTIGATOR_REGION] = "arkham"


@frozen(cache_hash=True, repr=False)
class Encounter(Effect):
    """The investigator has a new encounter where they now are: the one picked of these `cards`.

    They come from an `EncounterDeck`, if `deck` names one.
    """

    facts = Facts("encounter", draws_hidden=True)
    cards: Positive[Quantity] = 1
    deck: Annotated[str, IdOf.ENCOUNTER_DECK] = field(default="", kw_only=True)


@frozen(cache_hash=True, repr=False)
class Visit(Effect):
    """The investigator has one encounter in another world, and is then back where they were."""

    facts = Facts("visit_{world}", wears_down=True)
    world: Annotated[str, IdOf.WORLD]


@frozen(cache_hash=True, repr=False)
class Advance(Effect):
    """In another world, the investigator goes to the second area, or from there back to Arkham."""

    facts = Facts("advance", wears_down=True)


@frozen(cache_hash=True, repr=False)
class ReturnToArkham(Effect):
    """The investigator comes out of a gate to their world, or is lost if there is none.

    With `same_gate` it is the gate that they entered by, and without that gate they stay.
    """

    facts = Facts("return_to_arkham", wears_down=True)
    same_gate: bool = field(default=False, kw_only=True)


@frozen(cache_hash=True, repr=False)
class CarriedOff(Effect):
    """The combat ends. The investigator goes through the nearest gate, or back to Arkham."""

    facts = Facts(
        "carried_off",
        wears_down=True,
        only_in=("MonsterKind.on_damage", "MonsterKind.before_horror", "combat_round"),
    )


@frozen(cache_hash=True, repr=False)
class RevealLocationCard(Effect):
    """A random card of a chosen location deck is turned up, and is the next one drawn from it."""

    facts = Facts("reveal_location_card", draws_hidden=True)


@frozen(cache_hash=True, repr=False)
class Draw(Effect):
    """Draw `count` cards, and keep `keep` of them, or all. The rest go under the deck."""

    facts = Facts("draw_{deck}", draws_hidden=True)
    deck: DeckId
    count: Positive[Quantity] = 1
    keep: Positive[int | None] = None


@frozen(cache_hash=True, repr=False)
class Reveal(Effect):
    """Turn up `count` cards, and one from the deck `also`, or else the `first` of some kinds.

    In `then` the first is `"it"`, and all are `"shown_cards"`. The rest go under their deck.
    """

    facts = Facts("reveal_{deck}", draws_hidden=True)
    deck: Annotated[str, IdOf.DECK_OR_MYTHOS]
    then: Effect = field(converter=as_effect)
    count: Positive[Quantity] = field(default=1, kw_only=True)
    also: Annotated[str | None, IdOf.DECK] = field(default=None, kw_only=True)
    first: Annotated[tuple[str, ...], IdOf.CARD_OR_GROUP] = field(
        default=(), converter=as_names, kw_only=True
    )


@frozen(cache_hash=True, repr=False)
class Take(Effect):
    """Take this very card if it is to be had, and get `otherwise` if not."""

    facts = Facts("take_{card}")
    card: CardId
    otherwise: Effect = field(default=NOTHING, converter=as_effect)
    shuffles: bool = field(default=True, kw_only=True)  # its deck, as after any search


@frozen(cache_hash=True, repr=False)
class Search(Effect):
    """Take any card of the deck, or if `buying` buy one or none. The deck is then shuffled."""

    facts = Facts("search_{deck}", draws_hidden=True)
    deck: DeckId
    buying: bool = False


@frozen(cache_hash=True, repr=False)
class TakeFirst(Effect):
    """Take the first card of a kind from the top. Those above it go under the deck."""

    facts = Facts("take_first_{deck}", draws_hidden=True)
    deck: DeckId
    kind: Literal["weapon", "tome"]


@frozen(cache_hash=True, repr=False)
class Buy(Effect):
    """See `count` cards, and `also_count` from the deck `also`, and buy up to `most` of them.

    With `must`, whoever can afford any buys one. With `everyone`, all may buy in turn.
    """

    facts = Facts("buy_{deck}", draws_hidden=True)
    deck: DeckId
    count: Positive[Quantity] = 1
    also: Annotated[str | None, IdOf.DECK] = field(default=None, kw_only=True)
    also_count: Positive[int] = field(default=1, kw_only=True)
    most: Positive[Quantity] = field(default=1, kw_only=True)
    surcharge: Signed[int] = field(default=0, kw_only=True)
    half_price: bool = field(default=False, kw_only=True)
    must: bool = field(default=False, kw_only=True)
    everyone: bool = field(default=False, kw_only=True)


@frozen(cache_hash=True, repr=False)
class Sell(Effect):
    """The investigator may discard one card of the group for `times` its list price."""

    facts = Facts("sell_{group}")
    group: CardGroup
    times: Positive[int] = 1


@frozen(cache_hash=True, repr=False)
class Discard(Effect):
    """The investigator discards cards of their choice: `what` is a `CardGroup` or a card's id."""

    facts = Facts("discard_{what}", wears_down=True)
    what: Annotated[str, IdOf.CARD_OR_GROUP]
    count: Positive[Amount] = 1


@frozen(cache_hash=True, repr=False)
class EachItem(Effect):
    """An effect happens for each item that can be lost unwillingly, with that item as "it"."""

    facts = Facts("each_item")
    effect: Effect = field(converter=as_effect)


@frozen(cache_hash=True, repr=False)
class DiscardIt(Effect):
    """This card goes under its deck. If `barred`, its owner can never take it again."""

    facts = Facts("discard_it", wears_down=True, acts_on="card")
    barred: bool = False


@frozen(cache_hash=True, repr=False)
class BoxIt(Effect):
    """This card leaves the game."""

    facts = Facts("box_it", wears_down=True, acts_on="card")


@frozen(cache_hash=True, repr=False)
class Wear(Effect):
    """Tokens go on this card, or with a negative number come off it.

    If it has a `limit`, it is discarded when it bears that many, and `then` follows.
    """

    facts = Facts("wear", wears_down=True, acts_on="card")
    needs_one_of = ("tokens",)
    limit: Positive[int | None] = None
    then: Effect = field(default=NOTHING, converter=as_effect)
    tokens: Signed[Quantity] = field(default=1, kw_only=True)


@frozen(cache_hash=True, repr=False)
class LayIt(Effect):
    """This card is laid in a place, where its `laid` abilities apply to everyone.

    They do so only once `wait` upkeeps have gone by.
    """

    facts = Facts("lay_it_{place}", wears_down=True, acts_on="card")
    place: Annotated[str, IdOf.TOWN_PLACE] = HERE
    wait: Quantity = 0


@frozen(cache_hash=True, repr=False)
class Refresh(Effect):
    """One exhausted copy of a card is refreshed, or every exhausted card of a group."""

    facts = Facts("refresh_{what}")
    what: Annotated[str, IdOf.CARD_OR_GROUP] = "exhausted_cards"


@frozen(cache_hash=True, repr=False)
class Give(Effect):
    """One investigator hands another a card or some money, wherever the two are."""

    facts = Facts("give", befalls="town")
    needs_one_of = ("card", "money")
    giver: Annotated[str, IdOf.INVESTIGATOR]
    receiver: Annotated[str, IdOf.INVESTIGATOR]
    card: CardId = field(default="", kw_only=True)
    money: int = field(default=0, kw_only=True)


@frozen(cache_hash=True, repr=False)
class BanishAlly(Effect):
    """A random card of the ally deck leaves the game."""

    facts = Facts("banish_ally", befalls="town", draws_hidden=True)
