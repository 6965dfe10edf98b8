"""Trading. A card changes hands once in a movement, and money once between each pair."""

from functools import lru_cache

from arkham.engine.cards.conditions import in_same_place
from arkham.engine.cards.hand import add_to_hand, card_actions, remove_from_hand
from arkham.engine.cards.standing_abilities import exhaust, notice_change
from arkham.engine.core.dispatch import LISTED_AMOUNTS, Options, answer, rule, with_amount
from arkham.engine.core.draft import Actor, Draft
from arkham.engine.investigators.costs import can_walk
from arkham.model.events import Gave
from arkham.model.state import (
    MONEY_TRADED,
    PASS,
    TRADE_DECLINED,
    Action,
    Dollars,
    HeldCard,
    InvestigatorState,
    Position,
    Seat,
)
from arkham.model.state.tasks import LastTrades, Trading

_trading = lru_cache(maxsize=16)(Trading)


def trade_actions(game: Position, who: InvestigatorState) -> list[Action]:
    """One action for each investigator with whom something could change hands."""
    actions = []
    for other in game.investigators:
        if other.seat != who.seat and in_same_place(game, who, other) and _can_trade(who, other):
            actions.append(_trade(other.sheet.id, other.seat))
    return actions


def _can_trade(who: InvestigatorState, other: InvestigatorState) -> bool:
    if (other.seat, TRADE_DECLINED) in who.trades:
        return False
    money_can_pass = (who.money or other.money) and (other.seat, MONEY_TRADED) not in who.trades
    return bool(money_can_pass or _tradable(who, who) or _tradable(who, other))


@lru_cache(maxsize=256)
def _trade(name: str, seat: int) -> Action:
    return Action("trade", (name,), Seat(seat))


def _tradable(mover: InvestigatorState, owner: InvestigatorState) -> list[HeldCard]:
    """The owner's items, less one copy for each that the owner has just been given."""
    received = [card for seat, card in mover.trades if seat == owner.seat] if mover.trades else []
    if not received:
        return [held for held in owner.cards if held.card.item]
    cards = []
    for held in reversed(owner.cards):
        if held.card.id in received:
            received.remove(held.card.id)
        elif held.card.item:
            cards.append(held)
    return cards[::-1]


def allow_reopening(who: Actor) -> None:
    who.trades = tuple([trade for trade in who.trades if trade[1] != TRADE_DECLINED])


def open_trade(draft: Draft, chosen: Action) -> None:
    draft.push(_trading(chosen.detail_as(Seat).seat))


@lru_cache(maxsize=64)
def _money_actions(verb: str, most: int) -> tuple[Action, ...]:
    return tuple([_money_action(verb, money) for money in range(1, min(most, LISTED_AMOUNTS) + 1)])


@lru_cache(maxsize=256)
def _money_action(verb: str, money: int) -> Action:
    return Action(verb, (f"${money}",), Dollars(money))


def _most_money(game: Position, who: InvestigatorState, trading: Trading) -> dict[str, int]:
    """The largest sum that may change hands, by the verb of its action."""
    if (trading.partner, MONEY_TRADED) in who.trades:
        return {}
    return {"give": who.money, "take": game.investigators[trading.partner].money}


@with_amount(Trading)
def any_sum(game: Position, who: InvestigatorState, trading: Trading, money: int) -> list[Action]:
    limits = _most_money(game, who, trading)
    return [_money_action(verb, money) for verb, most in limits.items() if money <= most]


@rule(Trading)
def trade_menu(draft: Draft, who: Actor, trading: Trading) -> Options:
    other = draft.investigators[trading.partner]
    menu = [PASS, *card_actions("give", _tradable(who, who))]
    menu += card_actions("take", _tradable(who, other))
    for verb, most in _most_money(draft, who, trading).items():
        menu += _money_actions(verb, most)
    return menu


@answer(Trading, "trade")
def give_or_take(draft: Draft, who: Actor, trading: Trading, chosen: Action) -> None:
    if chosen.verb == "pass":
        if not trading.dealt:
            who.trades += ((trading.partner, TRADE_DECLINED),)
        elif (
            draft.phase == "movement"
            and can_walk(who)
            and not (who.absent or draft.pending(LastTrades))
        ):
            _start_new_cards(draft, who)
        return
    other = draft.actor(trading.partner)
    giver, receiver = (who, other) if chosen.verb == "give" else (other, who)
    draft.push(_trading(trading.partner, True))
    if isinstance(gift := chosen.detail, HeldCard):
        remove_from_hand(draft, giver, gift)
        add_to_hand(draft, receiver, gift)
        who.trades += ((receiver.seat, gift.card.id),)
        draft.emit(Gave, giver.sheet.id, receiver.sheet.id, gift.card.id, 0)
    else:
        money = chosen.detail_as(Dollars).amount
        giver.money -= money
        receiver.money += money
        who.trades += ((other.seat, MONEY_TRADED),)
        draft.emit(Gave, giver.sheet.id, receiver.sheet.id, None, money)
        if receiver is other:  # the other's own menu does not come back
            notice_change(draft, other, "money", money)


def _start_new_cards(draft: Draft, who: Actor) -> None:
    """A card that works as a movement begins also works when received, unless it is exhausted."""
    for source, trigger in who.abilities.get("movement_begins", ()):
        if trigger.exhausts and (who.seat, source) in who.trades and exhaust(who, source):
            draft.push_for(who.seat, trigger.effect, source)
