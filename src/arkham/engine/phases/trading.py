"""Trading. A card changes hands once in a movement, and money once between each pair."""

from functools import lru_cache

from arkham.engine.cards.conditions import cards_of, in_same_place
from arkham.engine.cards.hand import add_to_hand, card_actions, remove_from_hand
from arkham.engine.cards.standing_abilities import exhaust, has_trait, notice_change
from arkham.engine.core.dispatch import LISTED_AMOUNTS, Options, answer, rule, with_amount
from arkham.engine.core.draft import Actor, Draft
from arkham.engine.investigators.costs import can_walk
from arkham.model.causes import Cause
from arkham.model.components import Card
from arkham.model.effects import Give
from arkham.model.events import Gave
from arkham.model.state import (
    PASS,
    Action,
    Dollars,
    HeldCard,
    InvestigatorState,
    Position,
    Seat,
)
from arkham.model.state.tasks import LastTrades, Trading
from arkham.model.terms import MONEY_TRADED, TRADE_DECLINED

_trading = lru_cache(maxsize=16)(Trading)
_MONEY_HAS_PASSED = Cause("already_traded")


def trade_actions(game: Position, who: InvestigatorState) -> list[Action]:
    """One action for each investigator with whom something could change hands."""
    actions = []
    for other in game.investigators:
        is_here = other.seat != who.seat and in_same_place(game, who, other)
        if is_here and not why_no_deal(game, who, other):
            actions.append(_trade(other.sheet.id, other.seat))
    return actions


@lru_cache(maxsize=256)
def _trade(name: str, seat: int) -> Action:
    return Action("trade", (name,), Seat(seat))


def why_no_deal(game: Position, who: InvestigatorState, other: InvestigatorState) -> Cause | None:
    """Why two investigators in one place cannot open a trade, or None if they can."""
    if (other.seat, TRADE_DECLINED) in who.trades:
        return Cause("trade_declined", other)
    for giver in (who, other):
        if not why_not_pass_money(game, who, other.seat, giver, 1):
            return None
    if _can_trade_items(game, who, other) and (_tradable(who, who) or _tradable(who, other)):
        return None
    return Cause("nothing_to_trade", other)


def _can_trade_items(game: Position, one: InvestigatorState, other: InvestigatorState) -> bool:
    return not (has_trait(game, one, "no_item_trades") or has_trait(game, other, "no_item_trades"))


def why_not_pass_money(
    game: Position, mover: InvestigatorState, partner: int, giver: InvestigatorState, money: int
) -> Cause | None:
    """Why one side of the mover's trade cannot give the other a sum, or None if they can."""
    if (partner, MONEY_TRADED) in mover.trades:
        return _MONEY_HAS_PASSED
    if has_trait(game, giver, "no_giving_money"):
        return Cause("forbidden")
    if money > giver.money:
        return Cause("cannot_give", who=giver, has=giver.money, needs=money)
    return None


def why_not_pass_card(
    game: Position, mover: InvestigatorState, partner: int, giver: InvestigatorState, card: Card
) -> Cause | None:
    """Why one side of the mover's trade cannot give the other a card, or None if they can."""
    if not _can_trade_items(game, mover, game.investigators[partner]):
        return Cause("forbidden")
    if any(held.id == card.id for held in _tradable(mover, giver)):
        return None
    if not cards_of(giver, card.id):
        return Cause("not_held", card, who=giver)
    return Cause("already_traded" if card.item else "not_an_item", card)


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
    """Forget the trades that were declined, so that they are offered again."""
    who.trades = tuple([trade for trade in who.trades if trade[1] != TRADE_DECLINED])


def open_trade(draft: Draft, chosen: Action) -> None:
    draft.push(_trading(chosen.detail_as(Seat).seat))


@lru_cache(maxsize=64)
def _money_actions(verb: str, most: int) -> tuple[Action, ...]:
    return tuple([_money_action(verb, money) for money in range(1, min(most, LISTED_AMOUNTS) + 1)])


def _money_action(verb: str, money: int) -> Action:
    return Action(verb, (f"${money}",), Dollars(money))


def _sides(
    game: Position, who: InvestigatorState, trading: Trading
) -> tuple[tuple[str, InvestigatorState], ...]:
    """The two verbs of a trade, each with the investigator who then parts with something."""
    return ("give", who), ("take", game.investigators[trading.partner])


@with_amount(Trading)
def any_sum(game: Position, who: InvestigatorState, trading: Trading, money: int) -> list[Action]:
    return [
        _money_action(verb, money)
        for verb, giver in _sides(game, who, trading)
        if not why_not_pass_money(game, who, trading.partner, giver, money)
    ]


@rule(Trading)
def trade_menu(draft: Draft, who: Actor, trading: Trading) -> Options:
    cards = [PASS]
    sums: list[Action] = []
    may_trade_items = _can_trade_items(draft, who, draft.investigators[trading.partner])
    for verb, giver in _sides(draft, who, trading):
        if may_trade_items:
            cards += card_actions(verb, _tradable(who, giver))
        if not why_not_pass_money(draft, who, trading.partner, giver, 1):
            sums += _money_actions(verb, giver.money)
    return cards + sums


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
        _hand_over(draft, giver, receiver, gift)
        who.trades += ((receiver.seat, gift.card.id),)
    else:
        money = chosen.detail_as(Dollars).amount
        _hand_over(draft, giver, receiver, money)
        who.trades += ((other.seat, MONEY_TRADED),)
        if receiver is other:  # the other's own menu does not come back
            notice_change(draft, other, "money", money)


def _hand_over(draft: Draft, giver: Actor, receiver: Actor, gift: HeldCard | int) -> None:
    """Pass a card or a sum of money from one investigator to another."""
    if isinstance(gift, HeldCard):
        remove_from_hand(draft, giver, gift)
        add_to_hand(draft, receiver, gift)
        draft.emit(Gave, giver.sheet.id, receiver.sheet.id, gift.card.id, 0)
    else:
        giver.money -= gift
        receiver.money += gift
        draft.emit(Gave, giver.sheet.id, receiver.sheet.id, None, gift)


@rule(Give)
def give(draft: Draft, who: Actor, effect: Give) -> None:
    seats = {it.id: it.seat for it in draft.in_play()}
    if not (effect.giver in seats and effect.receiver in seats) or effect.giver == effect.receiver:
        return
    giver, receiver = draft.actor(seats[effect.giver]), draft.actor(seats[effect.receiver])
    for held in cards_of(giver, effect.card)[:1]:
        is_second = held.card.deck == "special" and cards_of(receiver, held.id) + cards_of(
            receiver, held.card.cancels
        )
        if not is_second and (not held.card.item or _can_trade_items(draft, giver, receiver)):
            _hand_over(draft, giver, receiver, held)
    if (money := min(effect.money, giver.money)) and not has_trait(draft, giver, "no_giving_money"):
        _hand_over(draft, giver, receiver, money)


def _start_new_cards(draft: Draft, who: Actor) -> None:
    """Fire the triggers for the start of a movement on the ready cards that were just received."""
    for source, trigger in who.abilities.get("movement_begins", ()):
        if trigger.exhausts and (who.seat, source) in who.trades and exhaust(who, source):
            draft.push_for(who.seat, trigger.effect, source)
