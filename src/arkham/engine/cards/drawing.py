"""Drawing, searching for and buying cards."""

from attrs import evolve

from arkham.engine.cards.hand import is_available, take_card
from arkham.engine.cards.standing_abilities import has_trait, modifier_total
from arkham.engine.core import chance
from arkham.engine.core.dispatch import Options, answer, rule
from arkham.engine.core.draft import Actor, Draft
from arkham.engine.investigators.costs import charge
from arkham.model.components import Card, Stat
from arkham.model.effects import Buy, Draw, Search, Take, TakeFirst
from arkham.model.events import CardsShown
from arkham.model.state import (
    PASS,
    Action,
    BottomCard,
    Dollars,
    InvestigatorState,
    Position,
    action,
)
from arkham.model.state.tasks import Dealing, Keeping, Shopping
from arkham.model.terms import Deck
from arkham.model.values import distinct, less_one

KNOWN_BOTTOMS: tuple[Deck, ...] = ("common", "unique", "spell")  # to one who draws from there
_EXTRA_DRAWS: dict[Deck, Stat] = {
    "common": "common_draws",
    "unique": "unique_draws",
    "spell": "spell_draws",
    "skill": "skill_draws",
    "ally": "ally_draws",
}
_FROM_TOP = action("draw", "top")


def cards_to_deal(
    game: Position, who: InvestigatorState, deck: Deck, count: int
) -> tuple[Deck, ...]:
    """The deck once for each card that the investigator sees, in drawing `count` from it."""
    extra = modifier_total(game, who, _EXTRA_DRAWS[deck]) if deck in _EXTRA_DRAWS else 0
    return (deck,) * (count + extra)


def on_show(game: Position, cards: tuple[str, ...], deck: Deck) -> int:
    return sum(game.content.cards[card].deck == deck for card in cards)


@rule(Draw)
def draw(draft: Draft, who: Actor, effect: Draw) -> None:
    keep = effect.count if effect.keep is None else effect.keep
    draft.push(Dealing(cards_to_deal(draft, who, effect.deck, effect.count), keep))


@rule(Buy)
def buy(draft: Draft, who: Actor, effect: Buy) -> None:
    also = cards_to_deal(draft, who, effect.also, 1) if effect.also else ()
    draft.push(Dealing(cards_to_deal(draft, who, effect.deck, effect.count) + also, effect))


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
    if cards and (isinstance(then, Buy) or len(cards) > then):
        draft.emit(CardsShown, who.id, cards)
    if isinstance(then, Buy):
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


def purchase_price(card: Card, terms: Buy) -> int:
    return max(0, ((card.price + 1) // 2 if terms.half_price else card.price) + terms.surcharge)


@rule(Shopping)
def shop(draft: Draft, who: Actor, shopping: Shopping) -> Options:
    terms, cards = shopping.terms, draft.content.cards
    wares = distinct(shopping.cards) if shopping.bought < terms.most else []
    affordable = [
        Action("buy", (card,), Dollars(cost))
        for card in wares
        if (cost := purchase_price(cards[card], terms)) <= who.money
    ]
    return affordable if affordable and terms.must and not shopping.bought else [PASS, *affordable]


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


@rule(Take)
def take(draft: Draft, who: Actor, effect: Take) -> None:
    card = draft.content.cards[effect.card]
    if is_available(draft, who, card):
        take_card(draft, who, card)
        if card.deck != "special":
            chance.shuffle_deck(draft, card.deck)
    else:
        draft.push(effect.otherwise)


@rule(Search)
def search(draft: Draft, who: Actor, effect: Search) -> Options:
    cards = [draft.content.cards[card] for card in sorted(set(draft.decks[effect.deck]))]
    if not effect.buying:
        return [action("take", card.id) for card in cards]
    return [
        PASS,
        *(Action("buy", (c.id,), Dollars(c.price)) for c in cards if c.price <= who.money),
    ]


@answer(Search, "keep")
def found(draft: Draft, who: Actor, effect: Search, chosen: Action) -> None:
    if isinstance(chosen.detail, Dollars):
        charge(draft, who, "money", chosen.detail.amount)
    if chosen.args:
        take_card(draft, who, draft.content.cards[chosen.args[0]])
    chance.shuffle_deck(draft, effect.deck)


@rule(TakeFirst)
def take_first(draft: Draft, who: Actor, effect: TakeFirst) -> None:
    if card := chance.draw_first_card(draft, effect.deck, lambda it: getattr(it, effect.kind)):
        take_card(draft, who, card)
