"""The changes that can be made to an investigator."""

from collections.abc import Callable, Sequence

from attrs import frozen

from arkham.engine.board.monsters import spend_trophy
from arkham.engine.cards.conditions import cards_of
from arkham.engine.cards.hand import add_to_hand, empty_card, remove_quietly
from arkham.engine.core.draft import Actor, Draft
from arkham.engine.editing.changes import (
    move_investigator,
    put_back,
    stand_up,
    take_from_cup,
    take_from_gate_stack,
    take_from_pile,
)
from arkham.model.components import Card
from arkham.model.errors import Fault, SetupError
from arkham.model.state import HeldCard
from arkham.model.state.tasks import StartAtFullHealth
from arkham.model.terms import JAIL, LOST
from arkham.model.validation.ids import ids_of, is_for_town
from arkham.model.values import integer, less_each


@frozen(kw_only=True)
class InvestigatorChange:
    """What an investigator is to have. `None` leaves a thing as it is."""

    at: str | None = None
    area: int | None = None
    sanity: int | None = None
    stamina: int | None = None
    money: int | None = None
    clues: int | None = None
    cards: tuple[str, ...] | None = None
    exhausted: tuple[str, ...] | None = None
    monster_trophies: tuple[str, ...] | None = None
    gate_trophies: tuple[str, ...] | None = None
    explored: bool | None = None
    delayed: bool | None = None
    loses_turn: bool | None = None
    stops: tuple[int | None, ...] = (None, None, None)


def seat_investigator(seat: int, change: InvestigatorChange, draft: Draft) -> None:
    """Apply a change to a newcomer, who is at full health unless the change says otherwise."""
    change_investigator(seat, change, draft)
    who = draft.actor(seat)
    who.sanity, who.stamina = change.sanity or who.max_sanity, change.stamina or who.max_stamina


def change_investigator(seat: int, change: InvestigatorChange, draft: Draft) -> None:
    who = _living(draft, seat)
    if change.cards is not None:
        _set_hand(draft, who, change.cards)
    if change.exhausted is not None:
        _set_exhausted(draft, who, change.exhausted)
    if change.sanity is not None or change.stamina is not None:
        _set_health(draft, who, change.sanity, change.stamina)
    if change.at is not None or change.area is not None:
        _set_place(draft, who, change.at or who.place, change.area)
    if change.monster_trophies is not None:
        _exchange(draft, who, who.monster_trophies, change.monster_trophies, take_from_cup)
    if change.gate_trophies is not None:
        _exchange(draft, who, who.gate_trophies, change.gate_trophies, take_from_gate_stack)
    trophies = ("monster_trophies", "gate_trophies")
    for field in ("money", "clues", "explored", "delayed", "loses_turn", *trophies):
        if (value := getattr(change, field)) is not None:
            setattr(who, field, value)
    if change.delayed is False:
        stand_up(draft, who)
    stops = zip(who.stops, change.stops, strict=True)
    who.stops = tuple(old if new is None else new for old, new in stops)


def give_cards(seat: int, cards: Sequence[Card], draft: Draft) -> None:
    who = _living(draft, seat)
    for card in cards:
        if is_for_town(card.id, ids_of(draft.content)):
            raise SetupError(Fault("held_by_nobody", card=card))
        if card.deck == "special" and (
            clash := cards_of(who, card.id) + cards_of(who, card.cancels)
        ):
            raise SetupError(Fault("cards_clash", who=who.sheet, one=clash[0].card, other=card))
        if card.count is not None:
            take_from_pile(draft, card.deck, card.id, lowest=True)
        add_to_hand(draft, who, HeldCard(card))


def take_cards(seat: int, cards: Sequence[Card], draft: Draft) -> None:
    who = _living(draft, seat)
    for card in cards:
        if not (copies := [held for held in who.cards if held.id == card.id]):
            raise SetupError(Fault("no_card_to_take", who=who.sheet, card=card))
        remove_quietly(draft, who, copies[-1])
        empty_card(draft, copies[-1])
        put_back(draft, card)


def _living(draft: Draft, seat: int) -> Actor:
    who = draft.actor(seat)
    if who.devoured:
        raise SetupError(Fault("devoured", who=who.sheet))
    return who


def _set_hand(draft: Draft, who: Actor, wanted: tuple[str, ...]) -> None:
    held, cards = [it.id for it in who.cards], draft.content.cards
    sanity, stamina = who.sanity, who.stamina
    take_cards(who.seat, [cards[it] for it in less_each(held, wanted)], draft)
    give_cards(who.seat, [cards[it] for it in less_each(wanted, held)], draft)
    # A maximum that fell only in between costs nothing.
    who.sanity, who.stamina = min(sanity, who.max_sanity), min(stamina, who.max_stamina)


def _set_exhausted(draft: Draft, who: Actor, exhausted: tuple[str, ...]) -> None:
    left, cards = list(exhausted), []
    for held in who.cards:
        cards.append(held.turned(exhausted=held.id in left))
        if held.id in left:
            left.remove(held.id)
    if left:
        raise SetupError(
            Fault("no_card_to_exhaust", who=who.sheet, card=draft.content.cards[left[0]])
        )
    who.cards = tuple(cards)


def _set_health(draft: Draft, who: Actor, sanity: int | None, stamina: int | None) -> None:
    if any(task[:2] == (StartAtFullHealth(), who.seat) for task in draft.agenda):
        draft.drop(who.seat, StartAtFullHealth)  # it would undo this change
        who.sanity, who.stamina = who.max_sanity, who.max_stamina
    if sanity is not None:
        who.sanity = integer(
            Fault("sanity_of", who=who.sheet), sanity, least=1, most=who.max_sanity
        )
    if stamina is not None:
        who.stamina = integer(
            Fault("stamina_of", who=who.sheet), stamina, least=1, most=who.max_stamina
        )


def _set_place(draft: Draft, who: Actor, name: str, area: int | None) -> None:
    place = draft.content.places[name]
    if place.kind == "world":
        area = area or (who.area if name == who.place else 1)
    elif area is not None:
        raise SetupError(Fault("no_areas", place=place))
    if (name, area) == (who.place, who.area):
        return
    if draft.awakened_by and name in (JAIL, LOST):
        raise SetupError(Fault("sent_away_in_battle", place=place))
    move_investigator(draft, who, name, area)


def _exchange(
    draft: Draft,
    who: Actor,
    had: tuple[str, ...],
    wanted: tuple[str, ...],
    take_from_pile: Callable[[Draft, str], None],
) -> None:
    """Put back the trophies that are not wanted, and take the new ones out of their pile."""
    for trophy in less_each(had, wanted):
        spend_trophy(draft, who, trophy)
    for trophy in less_each(wanted, had):
        take_from_pile(draft, trophy)
