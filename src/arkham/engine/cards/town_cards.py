"""The cards that nobody holds: those in play for the whole town, and those in a deck or the box."""

from attrs import evolve

from arkham.engine.cards.conditions import cards_of
from arkham.engine.cards.expanding import expands
from arkham.engine.cards.hand import (
    empty_card,
    put_away,
    put_under,
    remove_from_deck,
    remove_from_game,
    remove_from_hand,
    source_card,
)
from arkham.engine.cards.standing_abilities import update_town_abilities
from arkham.engine.checks.rolls import amount_of
from arkham.engine.core import chance
from arkham.engine.core.dispatch import rule
from arkham.engine.core.draft import Actor, Draft
from arkham.engine.phases.mythos import leave_play
from arkham.model import effects as fx
from arkham.model.events import TownCardMoved
from arkham.model.state import NOBODY, TownCard
from arkham.model.state.tasks import ReturnSetAside, TownEffect
from arkham.model.terms import ON_RUMOR, on_top
from arkham.model.values import less_one


def _enter(draft: Draft, card: TownCard) -> None:
    draft.town_cards += (card,)
    draft.emit(TownCardMoved, card.id, "enters", card.place)
    update_town_abilities(draft)


@rule(fx.PutInPlay)
def put_in_play(draft: Draft, who: Actor, effect: fx.PutInPlay) -> None:
    if expands(draft, who, effect):
        return
    everyone, cards, at = tuple(draft.seats()), draft.content.cards, effect.at
    is_arrow = at in ("white", "black")
    if at and (
        lying := next((it for it in draft.town_cards if it.id == effect.what and it.place), None)
    ):
        place = getattr(draft.content.places[lying.place], at) if is_arrow else at
        draft.town_cards = less_one(draft.town_cards, lying)
        _enter(draft, evolve(lying, place=place or lying.place))
        return
    if is_arrow:
        return
    if deck := draft.content.card_decks.get(effect.what):
        if not draft.decks[deck.id]:
            draft.push_for(NOBODY, TownEffect(deck.on_empty, everyone), deck.id)
            return
        card = cards[chance.draw_card(draft, deck.id)]
    elif (card := cards[effect.what]).id not in draft.decks[card.deck]:
        return
    remove_from_deck(draft, card)
    draft.push_for(NOBODY, TownEffect(card.on_gain, everyone), card.id)
    if card.abilities or at:
        _enter(draft, TownCard(card, at))
    else:
        put_away(draft, card)
        draft.emit(TownCardMoved, card.id, "resolved")


@rule(fx.LayIt)
def lay_it(draft: Draft, who: Actor, effect: fx.LayIt) -> None:
    if not expands(draft, who, effect) and (held := source_card(draft, who)):
        wait = amount_of(draft, who, effect.wait, 0)
        remove_from_hand(draft, who, held)
        empty_card(draft, held)
        _enter(draft, TownCard(held.card, effect.place, wait))


def count_down(draft: Draft) -> None:
    """Let one upkeep go by for each card that waits in a place."""
    if any(it.wait for it in draft.town_cards):
        draft.town_cards = tuple([evolve(it, wait=max(0, it.wait - 1)) for it in draft.town_cards])
        update_town_abilities(draft)


@rule(fx.RemoveFromPlay)
def remove_from_play(draft: Draft, who: Actor, effect: fx.RemoveFromPlay) -> None:
    if expands(draft, who, effect):
        return
    if mythos := [it for it in draft.mythos_in_play if effect.what in (it.id, it.kind)]:
        if draft.rumor in mythos:
            draft.push_for(NOBODY, ReturnSetAside(ON_RUMOR))
        leave_play(draft, *mythos)
    named = [it for it in draft.town_cards if effect.what in (it.id, it.card.deck)]
    if there := [it for it in named if effect.at in ("", it.place)]:
        card = min(there, key=lambda it: it.wait)
        draft.town_cards = less_one(draft.town_cards, card)
        put_away(draft, card.card)
        draft.emit(TownCardMoved, card.id, "leaves", card.place)
        update_town_abilities(draft)


@rule(fx.Banish)
def banish(draft: Draft, who: Actor, effect: fx.Banish) -> None:
    if card := draft.content.cards.get(effect.what):
        for seat in range(len(draft.investigators)):
            for held in cards_of(draft.investigators[seat], card.id):
                remove_from_game(draft, draft.actor(seat), held)
        for _ in range(draft.decks[card.deck].count(card.id)):
            _box_from_deck(draft, card.id)
        return
    for _ in range(min(amount_of(draft, who, effect.count, 0), len(draft.decks[effect.what]))):
        _box_from_deck(draft, chance.draw_card(draft, effect.what))


def _box_from_deck(draft: Draft, card: str) -> None:
    remove_from_deck(draft, draft.content.cards[card])
    draft.boxed += (card,)
    draft.emit(TownCardMoved, card, "banished")


@rule(fx.Restore)
def restore(draft: Draft, who: Actor, effect: fx.Restore) -> None:
    if effect.card in draft.boxed:
        card = draft.content.cards[effect.card]
        draft.boxed = less_one(draft.boxed, card.id)
        put_under(draft, card)
        chance.shuffle_deck(draft, card.deck)
        draft.emit(TownCardMoved, card.id, "restored")


@rule(fx.PutOnTop)
def put_on_top(draft: Draft, who: Actor, effect: fx.PutOnTop) -> None:
    for card in reversed(effect.cards):
        pile = "mythos" if card in draft.content.mythos else draft.content.cards[card].deck
        if card in draft.pile(pile):
            draft.take_out(pile, card)
            draft.set_pile(pile, (card, *draft.pile(pile)))
            draft.know_top(pile, draft.seen[on_top(pile)] + 1)
            draft.emit(TownCardMoved, card, "on_top")


@rule(fx.Shuffle)
def shuffle(draft: Draft, who: Actor, effect: fx.Shuffle) -> None:
    chance.shuffle_deck(draft, effect.deck)
