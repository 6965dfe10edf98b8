"""The effects that draw, search for, buy, sell and discard cards."""

from attrs import evolve

from arkham.engine.cards.binding import bound
from arkham.engine.cards.conditions import card_topics, cards_of, modifier_total
from arkham.engine.cards.hand import (
    add_wear_tokens,
    banish_ally,
    card_actions,
    discard,
    is_available,
    remove_from_game,
    replace_card,
    source_card,
    take_card,
)
from arkham.engine.cards.standing_abilities import has_trait, is_safe
from arkham.engine.cards.triggers import fire_triggers, replaced
from arkham.engine.checks.rolls import amount_of, signed_amount
from arkham.engine.core import chance
from arkham.engine.core.dispatch import Options, answer, rule
from arkham.engine.core.draft import Actor, Draft
from arkham.engine.investigators.costs import charge, why_short
from arkham.model import effects as fx
from arkham.model.causes import Cause
from arkham.model.components import Card, Stat
from arkham.model.events import CardsShown
from arkham.model.state import (
    PASS,
    Action,
    BottomCard,
    Dollars,
    HeldCard,
    InvestigatorState,
    Position,
    action,
)
from arkham.model.state.tasks import Dealing, Discarding, Keeping, Shopping
from arkham.model.terms import IT, SHOWN
from arkham.model.values import distinct, less_one

KNOWN_BOTTOMS: tuple[str, ...] = ("common", "unique", "spell")  # to one who draws from there
_EXTRA_DRAWS: dict[str, Stat] = {
    "common": "common_draws",
    "unique": "unique_draws",
    "spell": "spell_draws",
    "skill": "skill_draws",
    "ally": "ally_draws",
}
_FROM_TOP = action("draw", "top")


def cards_to_deal(game: Position, who: InvestigatorState, deck: str, count: int) -> tuple[str, ...]:
    """The deck, repeated once for each card that the investigator sees when drawing `count`."""
    extra = modifier_total(game, who, _EXTRA_DRAWS[deck]) if deck in _EXTRA_DRAWS else 0
    return (deck,) * (count + extra)


def on_show(game: Position, cards: tuple[str, ...], deck: str) -> int:
    """How many of these cards belong to a deck."""
    return sum(game.content.cards[card].deck == deck for card in cards)


@rule(fx.Draw)
def draw(draft: Draft, who: Actor, effect: fx.Draw) -> None:
    count, own = amount_of(draft, who, effect.count, 0), draft.content.card_decks.get(effect.deck)
    if own and count and not draft.decks[own.id]:
        draft.push_for(who.seat, own.on_empty, own.id)
    elif own and count > 1 and effect.keep is None:  # one by one, since the deck may run out
        draft.push(fx.Repeat(count, fx.Draw(own.id)))
    elif count:
        keep = count if effect.keep is None else effect.keep
        draft.push(Dealing(cards_to_deal(draft, who, effect.deck, count), keep))


@rule(fx.Buy)
def buy(draft: Draft, who: Actor, effect: fx.Buy) -> None:
    count, most = amount_of(draft, who, effect.count, 0), amount_of(draft, who, effect.most, 0)
    also = cards_to_deal(draft, who, effect.also, effect.also_count) if effect.also else ()
    if count and most:
        terms = evolve(effect, count=count, most=most)
        draft.push(Dealing(cards_to_deal(draft, who, effect.deck, count) + also, terms))


@rule(fx.Reveal)
def reveal(draft: Draft, who: Actor, effect: fx.Reveal) -> None:
    cards: list[str] = []
    if effect.first:
        wanted = set(effect.first)
        card = chance.draw_first_card(
            draft, effect.deck, lambda it: bool(wanted & {*card_topics(it)})
        )
        cards += [card.id] if card else []
    else:
        count = min(amount_of(draft, who, effect.count, 0), len(draft.pile(effect.deck)))
        cards += [chance.draw_card(draft, effect.deck, shown) for shown in range(count)]
    if effect.also and draft.decks[effect.also]:
        cards.append(chance.draw_card(draft, effect.also))
    if cards:
        draft.emit(CardsShown, who.id, tuple(cards))
        draft.push(bound(draft, effect.then, {IT: (cards[0],), SHOWN: tuple(cards)}))


@rule(Dealing)
def deal(draft: Draft, who: Actor, dealing: Dealing) -> Options:
    if not dealing.decks:
        _dealt(draft, who, dealing)
        return None
    deck = dealing.decks[0]
    if deck in KNOWN_BOTTOMS and has_trait(draft, who, "draws_from_bottom"):
        shown = on_show(draft, dealing.cards, deck)
        if len(draft.decks[deck]) - shown > 1:
            bottom = BottomCard(chance.look_at_bottom(draft, deck, shown))
            return [_FROM_TOP, Action("draw", ("bottom",), bottom)]
    return [_FROM_TOP]


@answer(Dealing, "draw")
def deal_one(draft: Draft, who: Actor, dealing: Dealing, chosen: Action) -> None:
    deck, cards = dealing.decks[0], dealing.cards
    if isinstance(chosen.detail, BottomCard):
        cards += (chosen.detail.card,)
    elif len(draft.decks[deck]) > (shown := on_show(draft, cards, deck)):
        cards += (chance.draw_card(draft, deck, shown),)
    draft.push(Dealing(dealing.decks[1:], dealing.then, cards))


def _dealt(draft: Draft, who: Actor, dealing: Dealing) -> None:
    cards, then = dealing.cards, dealing.then
    if cards and (isinstance(then, fx.Buy) or len(cards) > then):
        draft.emit(CardsShown, who.id, cards)
    if isinstance(then, fx.Buy):
        waiting = tuple(draft.seats(who.seat)[1:]) if then.everyone else ()
        draft.push(Shopping(cards, then, 0, waiting))
    elif then:
        draft.push(Keeping(cards, then))


@rule(Keeping)
def keep(draft: Draft, who: Actor, keeping: Keeping) -> Options:
    keeps_all = len(keeping.cards) <= keeping.count
    return [action("take", card) for card in distinct(keeping.cards)[: 1 if keeps_all else None]]


@answer(Keeping, "keep")
def keep_one(draft: Draft, who: Actor, keeping: Keeping, chosen: Action) -> None:
    if keeping.count > 1:
        draft.push(Keeping(less_one(keeping.cards, chosen.args[0]), keeping.count - 1))
    take_card(draft, who, draft.content.cards[chosen.args[0]])


def purchase_price(
    game: Position, who: InvestigatorState, card: Card, terms: fx.Buy | None = None
) -> int:
    """What the investigator pays for a card, on the terms of a sale or at its list price."""
    price, surcharge = card.price, terms.surcharge if terms else 0
    if card.item and ("list_price" in who.abilities or "surcharge" in who.abilities):
        price += modifier_total(game, who, "list_price", card_topics(card))
        surcharge += modifier_total(game, who, "surcharge", card_topics(card))
    return max(0, ((price + 1) // 2 if terms and terms.half_price else price) + surcharge)


def prices_on_offer(
    game: Position, who: InvestigatorState, sale: Shopping | fx.Search
) -> dict[str, int]:
    """The price of each card that is for sale, by its id."""
    cards = game.content.cards
    if isinstance(sale, fx.Search):
        return {key: purchase_price(game, who, cards[key]) for key in sorted(game.decks[sale.deck])}
    return {key: purchase_price(game, who, cards[key], sale.terms) for key in sale.cards}


def why_not_buy(who: InvestigatorState, card: Card, prices: dict[str, int]) -> Cause | None:
    """Why the investigator cannot buy a card at these prices, or None if they can."""
    if card.id not in prices:
        return Cause("not_on_offer", card)
    return why_short("money", who.money, prices[card.id])


def _purchases(game: Position, who: InvestigatorState, sale: Shopping | fx.Search) -> list[Action]:
    prices = prices_on_offer(game, who, sale)
    return [
        Action("buy", (key,), Dollars(price))
        for key, price in prices.items()
        if not why_not_buy(who, game.content.cards[key], prices)
    ]


@rule(Shopping)
def shop(draft: Draft, who: Actor, shopping: Shopping) -> Options:
    terms = shopping.terms
    purchases = _purchases(draft, who, shopping) if shopping.bought != terms.most else []
    return purchases if purchases and terms.must and not shopping.bought else [PASS, *purchases]


@answer(Shopping, "buy")
def buy_one(draft: Draft, who: Actor, shopping: Shopping, chosen: Action) -> None:
    if chosen.verb == "buy":
        (card,) = chosen.args
        draft.push(
            evolve(shopping, cards=less_one(shopping.cards, card), bought=shopping.bought + 1)
        )
        charge(draft, who, "money", chosen.detail_as(Dollars).amount)
        take_card(draft, who, draft.content.cards[card])
    elif shopping.waiting:
        customer, *waiting = shopping.waiting
        following = Shopping(shopping.cards, shopping.terms, 0, tuple(waiting))
        draft.push_for(customer, following, draft.source)


@rule(fx.Take)
def take(draft: Draft, who: Actor, effect: fx.Take) -> None:
    card = draft.content.cards[effect.card]
    if is_available(draft, who, card):
        take_card(draft, who, card)
        if effect.shuffles and card.deck != "special":
            chance.shuffle_deck(draft, card.deck)
    else:
        draft.push(effect.otherwise)


@rule(fx.Search)
def search(draft: Draft, who: Actor, effect: fx.Search) -> Options:
    if effect.buying:
        return [PASS, *_purchases(draft, who, effect)]
    return [action("take", card) for card in sorted(set(draft.decks[effect.deck]))]


@answer(fx.Search, "keep")
def found(draft: Draft, who: Actor, effect: fx.Search, chosen: Action) -> None:
    if isinstance(chosen.detail, Dollars):
        charge(draft, who, "money", chosen.detail.amount)
    if chosen.args:
        take_card(draft, who, draft.content.cards[chosen.args[0]])
    chance.shuffle_deck(draft, effect.deck)


@rule(fx.TakeFirst)
def take_first(draft: Draft, who: Actor, effect: fx.TakeFirst) -> None:
    if card := chance.draw_first_card(draft, effect.deck, lambda it: getattr(it, effect.kind)):
        take_card(draft, who, card)


@rule(fx.Discard)
def must_discard(draft: Draft, who: Actor, effect: fx.Discard) -> None:
    if count := amount_of(draft, who, effect.count, len(cards_of(who, effect.what))):
        draft.push(Discarding(effect.what, count))


@rule(Discarding)
def pick_discard(draft: Draft, who: Actor, discarding: Discarding) -> Options:
    cards = cards_of(who, discarding.what)
    exposed = [held for held in cards if discarding.willing or not is_safe(draft, who, held.card)]
    # With so many to go, giving up a safe card would save no other.
    if not exposed or discarding.count >= len(cards):
        return card_actions("discard", exposed[:1])
    return card_actions("discard", cards)


@answer(Discarding, "discard")
def discard_one(draft: Draft, who: Actor, discarding: Discarding, chosen: Action) -> None:
    if discarding.count > 1:
        draft.push(Discarding(discarding.what, discarding.count - 1, discarding.willing))
    discard(draft, who, chosen.detail_as(HeldCard))


@rule(fx.Sell)
def may_sell(draft: Draft, who: Actor, effect: fx.Sell) -> Options:
    return [PASS, *card_actions("sell", cards_of(who, effect.group))]


@answer(fx.Sell, "offer")
def sell(draft: Draft, who: Actor, effect: fx.Sell, chosen: Action) -> None:
    if chosen.verb == "sell":
        draft.push(fx.Gain(money=effect.times * chosen.detail_as(HeldCard).card.price))
        discard(draft, who, chosen.detail_as(HeldCard))


@rule(fx.EachItem)
def each_item(draft: Draft, who: Actor, effect: fx.EachItem) -> None:
    for held in reversed(cards_of(who, "items")):
        if not is_safe(draft, who, held.card):
            draft.push_for(who.seat, effect.effect, held.id, draft.number)


@rule(fx.DiscardIt)
def discard_it(draft: Draft, who: Actor, effect: fx.DiscardIt) -> None:
    if effect.barred:
        who.barred += (draft.source,)
    if held := source_card(draft, who):
        discard(draft, who, held)


@rule(fx.BoxIt)
def box_it(draft: Draft, who: Actor, effect: fx.BoxIt) -> None:
    if held := source_card(draft, who):
        remove_from_game(draft, who, held)


@rule(fx.Wear)
def wear_it(draft: Draft, who: Actor, effect: fx.Wear) -> None:
    if held := source_card(draft, who):
        tokens = signed_amount(draft, who, effect.tokens)
        if effect.limit and held.tokens + tokens >= effect.limit:
            draft.push(effect.then)
        add_wear_tokens(draft, who, held, effect.limit, tokens)


@rule(fx.AsCard)
def as_card(draft: Draft, who: Actor, effect: fx.AsCard) -> None:
    draft.push_for(who.seat, effect.effect, effect.card, draft.number)


@rule(fx.Refresh)
def refresh(draft: Draft, who: Actor, effect: fx.Refresh) -> None:
    exhausted = [held for held in cards_of(who, effect.what) if held.exhausted]
    if effect.what not in draft.content.cards:
        draft.push(fx.InOrder([fx.Refresh(held.id) for held in exhausted]))
    elif exhausted:
        held, about = exhausted[0], card_topics(exhausted[0].card)
        if not replaced(draft, who, "card_refresh", effect, about):
            replace_card(who, held, held.turned(exhausted=False))
            fire_triggers(draft, who, "refreshes_card", about)


@rule(fx.BanishAlly)
def ally_leaves(draft: Draft, who: Actor, effect: fx.BanishAlly) -> None:
    banish_ally(draft)
