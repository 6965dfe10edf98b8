"""The effects that take cards out of a hand."""

from arkham.engine.cards.conditions import cards_of
from arkham.engine.cards.hand import (
    add_wear_token,
    banish_ally,
    card_actions,
    discard,
    remove_from_game,
)
from arkham.engine.checks.rolls import amount_of
from arkham.engine.core.dispatch import Options, answer, rule
from arkham.engine.core.draft import Actor, Draft
from arkham.model.effects import BanishAlly, BoxIt, Discard, DiscardIt, EachItem, Gain, Sell, Wear
from arkham.model.state import PASS, Action, HeldCard
from arkham.model.state.tasks import Discarding


@rule(Discard)
def must_discard(draft: Draft, who: Actor, effect: Discard) -> None:
    if count := amount_of(draft, who, effect.count, len(cards_of(who, effect.what))):
        draft.push(Discarding(effect.what, count))


@rule(Discarding)
def pick_discard(draft: Draft, who: Actor, discarding: Discarding) -> Options:
    cards = cards_of(who, discarding.what)
    exposed = [held for held in cards if discarding.willing or not held.card.safe]
    # With so many to go, giving up a safe card would save no other.
    if not exposed or discarding.count >= len(cards):
        return card_actions("discard", exposed[:1])
    return card_actions("discard", cards)


@answer(Discarding, "discard")
def discard_one(draft: Draft, who: Actor, discarding: Discarding, chosen: Action) -> None:
    if discarding.count > 1:
        draft.push(Discarding(discarding.what, discarding.count - 1, discarding.willing))
    discard(draft, who, chosen.detail_as(HeldCard))


@rule(Sell)
def may_sell(draft: Draft, who: Actor, effect: Sell) -> Options:
    return [PASS, *card_actions("sell", cards_of(who, effect.group))]


@answer(Sell, "offer")
def sell(draft: Draft, who: Actor, effect: Sell, chosen: Action) -> None:
    if chosen.verb == "sell":
        draft.push(Gain(money=effect.times * chosen.detail_as(HeldCard).card.price))
        discard(draft, who, chosen.detail_as(HeldCard))


@rule(EachItem)
def each_item(draft: Draft, who: Actor, effect: EachItem) -> None:
    for held in reversed(cards_of(who, "items")):
        if not held.card.safe:
            draft.push_for(who.seat, effect.effect, held.id, draft.number)


def _it(draft: Draft, who: Actor) -> HeldCard | None:
    """The card that the running effect came from: of several copies, the one just used."""
    return max(cards_of(who, draft.source), key=lambda held: held.exhausted, default=None)


@rule(DiscardIt)
def discard_it(draft: Draft, who: Actor, effect: DiscardIt) -> None:
    if effect.barred:
        who.barred += (draft.source,)
    if held := _it(draft, who):
        discard(draft, who, held)


@rule(BoxIt)
def box_it(draft: Draft, who: Actor, effect: BoxIt) -> None:
    if held := _it(draft, who):
        remove_from_game(draft, who, held)


@rule(Wear)
def wear_it(draft: Draft, who: Actor, effect: Wear) -> None:
    if held := _it(draft, who):
        add_wear_token(draft, who, held, effect.limit)


@rule(BanishAlly)
def ally_leaves(draft: Draft, who: Actor, effect: BanishAlly) -> None:
    banish_ally(draft)
