"""Effects by which an investigator gets or loses cards."""

from typing import Annotated, Literal

from attrs import field, frozen

from arkham.model.effects.amounts import Amount
from arkham.model.effects.base import NOTHING, Effect, Facts, IdOf, Positive, Signed, as_effect
from arkham.model.terms import CardGroup, Deck


@frozen(cache_hash=True, repr=False)
class Draw(Effect):
    """Draw `count` cards, and keep `keep` of them, or all. The rest go under the deck."""

    facts = Facts("draw_{deck}", draws_hidden=True)
    deck: Deck
    count: Positive[int] = 1
    keep: Positive[int | None] = None


@frozen(cache_hash=True, repr=False)
class Take(Effect):
    """Take this very card if it is to be had, and get `otherwise` if not."""

    facts = Facts("take_{card}")
    card: Annotated[str, IdOf.CARD]
    otherwise: Effect = field(default=NOTHING, converter=as_effect)


@frozen(cache_hash=True, repr=False)
class Search(Effect):
    """Take any card of the deck, or if `buying` buy one or none. The deck is then shuffled."""

    facts = Facts("search_{deck}", draws_hidden=True)
    deck: Deck
    buying: bool = False


@frozen(cache_hash=True, repr=False)
class TakeFirst(Effect):
    """Take the first card of a kind from the top. Those above it go under the deck."""

    facts = Facts("take_first_{deck}", draws_hidden=True)
    deck: Deck
    kind: Literal["weapon", "tome"]


@frozen(cache_hash=True, repr=False)
class Buy(Effect):
    """See `count` cards, and one from the deck `also`, and buy up to `most` of them.

    With `must`, whoever can afford any buys one. With `everyone`, all may buy in turn.
    """

    facts = Facts("buy_{deck}", draws_hidden=True)
    deck: Deck
    count: Positive[int] = 1
    also: Deck | None = field(default=None, kw_only=True)
    most: Positive[int] = field(default=1, kw_only=True)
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
    """Once for each item that can be lost against its owner's will, with that item as "it"."""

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
    """A token goes on this card, which is discarded when it bears `limit` tokens."""

    facts = Facts("wear", wears_down=True, acts_on="card")
    limit: Positive[int]


@frozen(cache_hash=True, repr=False)
class BanishAlly(Effect):
    """A random card of the ally deck leaves the game."""

    facts = Facts("banish_ally", befalls="town", draws_hidden=True)
