"""Cards coming into a hand from their decks, and going back."""

from functools import lru_cache

from attrs import evolve

from arkham.engine.cards.conditions import card_topics, cards_of
from arkham.engine.cards.standing_abilities import notice_card, update_abilities
from arkham.engine.cards.triggers import announce, fire_triggers, is_replaceable, replaced
from arkham.engine.core import chance
from arkham.engine.core.draft import Actor, Draft
from arkham.model.components import Card
from arkham.model.effects import Take
from arkham.model.events import AllyLeft, CardMoved, MonsterMoved
from arkham.model.state import Action, HeldCard, InvestigatorState, Position
from arkham.model.state.pieces import held_card


def is_available(game: Position, who: InvestigatorState, card: Card) -> bool:
    return card.id not in who.barred and (card.count is None or card.id in game.decks[card.deck])


def is_rolled_for(card: Card) -> bool:
    return any("upkeep_roll" in ability.keys for ability in card.abilities)


def make_upkeep_rolls(draft: Draft, who: Actor) -> None:
    """Push the rolls for the investigator's cards. A new card is spared its first one."""
    fire_triggers(draft, who, "upkeep_roll")
    for held in who.cards:
        if held.fresh:
            replace_card(
                who, held, held_card(held.card, held.exhausted, held.tokens, False, held.monsters)
            )


def remove_from_deck(draft: Draft, card: Card) -> None:
    if card.count is not None:
        draft.take_out(card.deck, card.id)


def take_card(draft: Draft, who: Actor, card: Card) -> None:
    """Give the investigator a card from its deck, if it is there."""
    if not is_available(draft, who, card):
        return
    is_in_play = draft.phase != "setup" and not who.waiting
    if (
        is_in_play
        and is_replaceable(draft, who, "gaining_card")
        and replaced(draft, who, "gaining_card", Take(card.id, shuffles=False), card_topics(card))
    ):
        return
    if card.cancels and (opposite := cards_of(who, card.cancels)):
        discard(draft, who, opposite[0])
        return
    fresh = is_rolled_for(card)
    if card.deck == "special" and (copies := cards_of(who, card.id)):
        replace_card(who, copies[0], evolve(copies[0], fresh=fresh))
        return
    remove_from_deck(draft, card)
    add_to_hand(draft, who, held_card(card, False, 0, fresh, ()))
    draft.emit(CardMoved, who.id, card.id, "gains", draft.source)
    if is_in_play and "gains_card" in who.abilities:
        fire_triggers(draft, who, "gains_card", card_topics(card))
    draft.push_for(who.seat, card.on_gain, card.id)
    notice_card(draft, who, card.id)


def add_to_hand(draft: Draft, who: Actor, held: HeldCard) -> None:
    who.cards += (held,)
    if held.card.abilities:
        update_abilities(draft, who)


def remove_quietly(draft: Draft, who: Actor, held: HeldCard) -> None:
    """Take a card out of a hand, and fire no trigger."""
    index = _index_of(who, held)
    who.cards = who.cards[:index] + who.cards[index + 1 :]
    if held.card.abilities:
        update_abilities(draft, who)


def remove_from_hand(draft: Draft, who: Actor, held: HeldCard) -> None:
    remove_quietly(draft, who, held)
    if "loses_card" in who.abilities:
        fire_triggers(draft, who, "loses_card", card_topics(held.card))


def source_card(draft: Draft, who: InvestigatorState) -> HeldCard | None:
    """The held card that the running effect comes from. Of several copies, it is the one used."""
    copies = cards_of(who, draft.source)
    return max(copies, key=lambda held: (held.exhausted, held.monsters != ()), default=None)


def replace_card(who: Actor, old: HeldCard, new: HeldCard) -> None:
    index = _index_of(who, old)
    who.cards = (*who.cards[:index], new, *who.cards[index + 1 :])


def _index_of(who: InvestigatorState, wanted: HeldCard) -> int:
    """The position of a card in a hand. Ids are tried first, since whole cards compare slowly."""
    for index, held in enumerate(who.cards):
        if held is wanted or (held.card.id == wanted.card.id and held == wanted):
            return index
    raise LookupError(wanted)


def put_under(draft: Draft, card: Card) -> None:
    if card.count is not None:
        draft.put_under(card.deck, card.id)


def put_away(draft: Draft, card: Card) -> None:
    """Put a card that is discarded under its deck, or in the box if its deck says so."""
    deck = draft.content.card_decks.get(card.deck)
    if deck and deck.discards == "box":
        draft.boxed += (card.id,)
    else:
        put_under(draft, card)
    for gate_card in draft.content.gate_cards.values() if card.deck == "special" else ():
        if gate_card.kept_as == card.id:
            draft.take_out("gate_cards", gate_card.number)
            draft.put_under("gate_cards", gate_card.number)


def empty_card(draft: Draft, held: HeldCard) -> None:
    """Return the monsters on a card that leaves play to the cup."""
    for monster in held.monsters:
        draft.cup += (monster,)
        draft.emit(MonsterMoved, monster, held.id, "cup")


def discard(draft: Draft, who: Actor, held: HeldCard) -> None:
    remove_from_hand(draft, who, held)
    put_away(draft, held.card)
    empty_card(draft, held)
    draft.emit(CardMoved, who.id, held.id, "discards", draft.source)


def remove_from_game(draft: Draft, who: Actor, held: HeldCard) -> None:
    remove_from_hand(draft, who, held)
    empty_card(draft, held)
    if held.card.count is not None:
        draft.boxed += (held.id,)
    draft.emit(CardMoved, who.id, held.id, "boxes", draft.source)


def add_wear_tokens(
    draft: Draft, who: Actor, held: HeldCard, limit: int | None, tokens: int = 1
) -> None:
    if limit and held.tokens + tokens >= limit:
        discard(draft, who, held)
    else:
        replace_card(who, held, evolve(held, tokens=max(0, held.tokens + tokens)))


def banish_ally(draft: Draft) -> None:
    """Remove a random ally from the game, if any is left in the deck."""
    if draft.decks["ally"]:
        ally = chance.take_ally(draft)
        draft.boxed += (ally,)
        draft.emit(AllyLeft, ally)
        announce(draft, "ally_leaves", card_topics(draft.content.cards[ally]))


def card_actions(verb: str, cards: list[HeldCard]) -> list[Action]:
    """An action for each card. Identical copies share one, and others say how they differ."""
    if len({held.card.id for held in cards}) == len(cards):
        return [_card_action(verb, held) for held in cards]
    copies: dict[str, dict[tuple[str, ...], HeldCard]] = {}
    for held in cards:
        copies.setdefault(held.card.id, {}).setdefault(tuple(_state(held)), held)
    return [
        Action(verb, (name, *_state(held)), held) if len(states) > 1 else _card_action(verb, held)
        for name, states in copies.items()
        for held in states.values()
    ]


@lru_cache(maxsize=1024)
def _card_action(verb: str, held: HeldCard) -> Action:
    return Action(verb, (held.card.id,), held)


def _state(held: HeldCard) -> list[str]:
    wear = held.tokens + len(held.monsters)  # a monster on a card tells it apart as a token does
    return ["exhausted"] * held.exhausted + (["worn", str(wear)] if wear else [])
