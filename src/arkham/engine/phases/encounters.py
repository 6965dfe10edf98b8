"""The encounter phase: location cards, location abilities and gate cards."""

from arkham.engine.board.places import enter_gate, move_actions
from arkham.engine.cards.conditions import cards_of, modifier_total
from arkham.engine.cards.optional_abilities import (
    is_any_phase_use,
    use_ability,
    use_actions,
    with_any_phase_uses,
)
from arkham.engine.cards.triggers import replaced
from arkham.engine.checks.rolls import amount_of
from arkham.engine.core import chance
from arkham.engine.core.dispatch import Options, answer, rule, unlisted
from arkham.engine.core.draft import Actor, Draft
from arkham.model.causes import Cause
from arkham.model.components import EncounterDeck, Place
from arkham.model.effects import NOTHING, Encounter, InOrder, Redraw, RevealLocationCard
from arkham.model.events import EncounterDrawn, LocationCardRevealed
from arkham.model.state import PASS, Action, InvestigatorState, Position, action, tasks
from arkham.model.values import less_one

_DRAW_A_CARD = action("encounter")


def may_have_encounters(game: Position) -> list[int]:
    """The seats of the investigators who are in a location, or who have an ability for streets."""
    seated, places = game.investigators, game.content.places
    return [
        seat
        for seat in game.seats()
        if places[seated[seat].place].kind == "location" or "street" in seated[seat].abilities
    ]


@rule(tasks.ArkhamEncounter)
def arkham_encounter(draft: Draft, who: Actor, step: tasks.ArkhamEncounter) -> Options:
    if who.absent:
        return None
    kind = draft.content.places[who.place].kind
    if kind == "street" and (uses := use_actions(draft, who, "street")):
        return with_any_phase_uses(draft, who, [PASS, *uses])
    if kind != "location":
        return None
    uses = [] if draft.gate_at(who.place) else use_actions(draft, who, "location")
    return with_any_phase_uses(draft, who, [_DRAW_A_CARD, *uses])


@answer(tasks.ArkhamEncounter, "encounter")
def card_or_ability(draft: Draft, who: Actor, step: tasks.ArkhamEncounter, chosen: Action) -> None:
    if chosen.verb == "encounter":
        _have_encounter(draft, who, 1)
    elif chosen.verb == "use":
        use_ability(draft, who, chosen, step if is_any_phase_use(chosen) else NOTHING)


@rule(tasks.OtherWorldEncounters)
def other_world_encounters(draft: Draft, who: Actor, step: tasks.OtherWorldEncounters) -> None:
    if away := [it.seat for it in draft.investigators if it.area and not it.absent]:
        draft.push_each([seat for seat in draft.seats() if seat in away], Encounter())


@rule(Encounter)
def encounter(draft: Draft, who: Actor, effect: Encounter) -> None:
    _have_encounter(draft, who, amount_of(draft, who, effect.cards, 0), effect.deck)


def why_not_close(game: Position, who: InvestigatorState) -> Cause | None:
    """Why the investigator's encounter cannot be a try at closing a gate, or None if it can."""
    place = game.content.places[who.place]
    if not game.gate_at(who.place):
        return Cause("in_other_world" if who.area else "no_gate", place=place)
    return None if who.explored else Cause("unexplored", place=place)


def _have_encounter(draft: Draft, who: Actor, cards: int, deck: str = "") -> None:
    place = draft.content.places[who.place]
    if not deck and (gate := draft.gate_at(who.place)):
        if why_not_close(draft, who):
            enter_gate(draft, who, gate)
        else:
            draft.push_for(who.seat, tasks.AtGate())
        return
    if deck:
        entry, count = deck, cards + modifier_total(draft, who, "location_draws") * (not who.area)
    elif place.kind == "world":
        entry, count = place.id, cards + modifier_total(draft, who, "gate_draws")
    elif place.kind != "location" or replaced(
        draft, who, "location_deck", Encounter(cards), ("", place.id), cards
    ):
        return
    else:
        card, inner_room = place.inner_room or ("", "")
        entry = inner_room if card and cards_of(who, card) else place.id
        count = cards + modifier_total(draft, who, "location_draws")
    drawn: tuple[int, ...] = ()
    for _ in range(max(1, count)):
        drawn += _draw(draft, place, entry, drawn)
    for number in drawn:
        draft.emit(EncounterDrawn, who.id, entry, number)
    step = (
        tasks.Encountering(entry, drawn[0])
        if len(drawn) == 1
        else tasks.PickEncounter(entry, drawn)
    )
    draft.push_for(who.seat, step, place.id)


def _draw(draft: Draft, place: Place, entry: str, seen: tuple[int, ...]) -> tuple[int, ...]:
    """Draw one more encounter card for an entry: its number, or nothing if all have been seen."""
    if entry == place.id and place.kind == "world":
        held = {it.card.id for who in draft.investigators for it in who.cards}
        cards = [it for it in draft.content.gate_cards.values() if it.color in place.colors]
        fitting = [it.number for it in cards if it.kept_as not in held and it.number not in seen]
        return (chance.draw_gate_card(draft, entry, fitting),) if fitting else ()
    numbers = [number for number in draft.content.encounters.get(entry, ()) if number not in seen]
    if isinstance(draft.content.named.get(entry), EncounterDeck):
        return (chance.draw_location_card(draft, entry, entry, numbers),) if numbers else ()
    for card in draft.face_up:
        if card[0] == place.street and card[1] in numbers:
            draft.face_up = less_one(draft.face_up, card)
            return card[1:]
    return (chance.draw_location_card(draft, place.street, entry, numbers),) if numbers else ()


@rule(tasks.PickEncounter)
def cards_to_pick(draft: Draft, who: Actor, step: tasks.PickEncounter) -> Options:
    cards = list(every_card(draft, who, step))
    return [
        it for n, it in enumerate(cards) if all(it.detail != other.detail for other in cards[:n])
    ]


@unlisted(tasks.PickEncounter)
def every_card(game: Position, who: InvestigatorState, step: tasks.PickEncounter) -> list[Action]:
    """A `choose` action for every encounter card that was drawn.

    The menu itself lists only one of the cards that say the same.
    """
    return [
        Action("choose", ("card", str(number)), game.content.encounter(step.entry, number))
        for number in step.numbers
    ]


@answer(tasks.PickEncounter, "encounter")
def card_picked(draft: Draft, who: Actor, step: tasks.PickEncounter, chosen: Action) -> None:
    draft.push(tasks.Encountering(step.entry, int(chosen.args[1])))


@rule(tasks.Encountering)
def card_seen(draft: Draft, who: Actor, step: tasks.Encountering) -> Options:
    return [PASS, *use_actions(draft, who, "card_drawn")]


@answer(tasks.Encountering, "encounter")
def resolve_or_not(draft: Draft, who: Actor, step: tasks.Encountering, chosen: Action) -> None:
    if chosen.verb == "pass":
        effect = draft.content.encounter(step.entry, step.number)
        about = (step.entry, who.place, f"{step.entry}_{step.number}")
        if not replaced(draft, who, "encounter_card", InOrder([effect]), about):
            draft.push(effect)
    else:
        draft.push(step)  # so that a collapse from the cost drops the encounter
        use_ability(draft, who, chosen)


@rule(Redraw)
def redraw(draft: Draft, who: Actor, effect: Redraw) -> None:
    def another(step: tasks.Encountering) -> tasks.Encountering:
        for number in _draw(draft, draft.content.places[who.place], step.entry, (step.number,)):
            draft.emit(EncounterDrawn, who.id, step.entry, number)
            return tasks.Encountering(step.entry, number)
        return step

    draft.amend(tasks.Encountering, another)


@rule(RevealLocationCard)
def decks_to_reveal(draft: Draft, who: Actor, effect: RevealLocationCard) -> Options:
    showing = dict(draft.face_up)
    neighborhoods = dict.fromkeys(street for street, _ in draft.content.location_cards)
    return move_actions(street for street in neighborhoods if street not in showing)


@answer(RevealLocationCard, "place")
def reveal(draft: Draft, who: Actor, effect: RevealLocationCard, chosen: Action) -> None:
    (street,) = chosen.args
    numbers = [number for deck, number in draft.content.location_cards if deck == street]
    number = chance.pick_location_card(draft, street, numbers)
    draft.face_up += ((street, number),)
    draft.emit(LocationCardRevealed, street, number)
