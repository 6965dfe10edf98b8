"""Why something cannot be traded, taken, bought or paid for."""

from arkham.commands.causes.attempt import Attempt, Causes
from arkham.commands.reasons import Reason
from arkham.engine.queries import cards_of, in_same_place, purchase_price, spendable_clues
from arkham.model.effects import PickAmount, Search
from arkham.model.state import MONEY_TRADED, TRADE_DECLINED
from arkham.model.state.tasks import EndMovement, FaceMonsters, Keeping, Moving, Shopping, Trading
from arkham.model.terms import Phase


def why_not_trade(it: Attempt) -> Causes:
    game = it.game
    team = {who.id: who for who in game.investigators if not (who.devoured or who.waiting)}
    if it.args and it.args[0] not in team:
        yield Reason("not_playing", game.content.investigators.get(it.args[0]))
    if other := it.piece(team):
        if other.id == it.who.id:
            yield Reason("trade_with_self")
        if not in_same_place(game, it.who, other):
            place = game.content.places[other.place]
            yield (
                Reason("not_here", other) if place == it.here else Reason("elsewhere", other, place)
            )
        if isinstance(it.step, Moving | FaceMonsters | EndMovement):
            was_declined = (other.seat, TRADE_DECLINED) in it.who.trades
            yield Reason("trade_declined" if was_declined else "nothing_to_trade", other)
    if game.phase not in (Phase.MOVEMENT, Phase.FINAL_BATTLE):
        yield Reason("not_in_movement")


def why_not_hand_over(it: Attempt) -> Causes:
    if isinstance(it.step, Trading):
        yield from _why_not_in_trade(it, it.step.partner)
    elif not it.offered:
        yield Reason("not_trading", nearest=it.only_text("trade"))
    elif isinstance(it.step, Keeping | Search):
        yield from _why_not_on_offer(it, [option.args[0] for option in it.offered])


def _why_not_in_trade(it: Attempt, partner: int) -> Causes:
    giver = it.who if it.verb == "give" else it.game.investigators[partner]
    if card := it.piece(it.game.content.cards):
        if not cards_of(giver, card.id):
            yield Reason("not_held", card, who=giver)
        if not card.item:
            yield Reason("not_an_item", card)
        if (giver.seat, card.id) in it.who.trades:
            yield Reason("already_traded", card)
    elif it.number is None:
        return
    elif (partner, MONEY_TRADED) in it.who.trades:
        yield Reason("already_traded")
    elif it.number > giver.money:
        nearest = f"{it.verb} ${giver.money}"
        yield Reason("cannot_give", who=giver, has=giver.money, needs=it.number, nearest=nearest)


def _why_not_on_offer(it: Attempt, on_offer: list[str]) -> Causes:
    if (card := it.piece(it.game.content.cards)) and card.id not in on_offer:
        yield Reason("not_on_offer", card)


def why_not_buy(it: Attempt) -> Causes:
    cards = it.game.content.cards
    if isinstance(it.step, Shopping):
        prices = {key: purchase_price(cards[key], it.step.terms) for key in it.step.cards}
    elif isinstance(it.step, Search) and it.step.buying:
        prices = {key: cards[key].price for key in it.game.decks[it.step.deck]}
    else:
        yield Reason("nothing_for_sale")
        return
    yield from _why_not_on_offer(it, list(prices))
    if (card := it.piece(cards)) and prices[card.id] > it.who.money:
        yield Reason("cannot_afford", has=it.who.money, needs=prices[card.id])


def why_not_pay(it: Attempt) -> Causes:
    if not it.offered:
        yield Reason("nothing_to_pay")
    if isinstance(it.step, PickAmount) and it.step.paying and it.number:
        if it.step.paying != "money" and it.args[0].startswith("$"):
            yield Reason("paid_in_clues", nearest=f"pay {it.number}")
        has = it.who.money if it.step.paying == "money" else spendable_clues(it.who)
        nearest = f"pay {min(has, it.step.most)}"
        if it.number > it.step.most:
            yield Reason("above_limit", needs=it.step.most, nearest=nearest)
        if it.number > has:
            yield Reason(
                "cannot_afford", means=it.step.paying, has=has, needs=it.number, nearest=nearest
            )
