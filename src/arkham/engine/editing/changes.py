"""The changes that can be made to a position. Each takes its pieces out of their piles."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from attrs import frozen

from arkham.engine.board.gates import new_gate
from arkham.engine.cards.conditions import cards_of
from arkham.engine.cards.hand import add_to_hand, remove_from_deck
from arkham.engine.core.draft import Actor, Draft, Interrupted
from arkham.engine.phases.endings import awaken
from arkham.engine.phases.mythos import enter_play, stays_in_play, update_town
from arkham.model.arguments import integer
from arkham.model.components import Card, MonsterKind, Mythos, Sheet
from arkham.model.errors import SetupError
from arkham.model.mappings import PileCounts
from arkham.model.state import NOBODY, HeldCard, Monster, Rigged
from arkham.model.state.tasks import BeginPhase
from arkham.model.terms import DECKS, JAIL, LOST, PILES, ChanceMode, Phase, Pile
from arkham.model.tuples import less_one

T = TypeVar("T")


@frozen(kw_only=True)
class Seating:
    sheet: Sheet
    place: str
    area: int | None
    sanity: int | None
    stamina: int | None
    money: int
    clues: int
    stops: tuple[int, ...]
    cards: tuple[Card, ...]
    monster_trophies: tuple[str, ...]
    gate_trophies: tuple[str, ...]
    explored: bool
    delayed: bool


def _without(pile: tuple[T, ...], pieces: Iterable[T], where: str) -> tuple[T, ...]:
    for piece in pieces:
        if piece not in pile:
            raise SetupError(f"The scenario needs one more {piece} than the {where} holds.")
        pile = less_one(pile, piece)
    return pile


def seat_investigator(seat: int, seating: Seating, phase: Phase, draft: Draft) -> None:
    who = draft.actor(seat)
    for card in seating.cards:
        _hand_over(draft, who, card)
    who.place, who.area, who.stops = seating.place, seating.area, seating.stops
    who.money, who.clues = seating.money, seating.clues
    who.sanity = _vital(f"{who.name}'s sanity", seating.sanity, who.max_sanity)
    who.stamina = _vital(f"{who.name}'s stamina", seating.stamina, who.max_stamina)
    who.explored, who.delayed = seating.explored, seating.delayed
    who.monster_trophies, who.gate_trophies = seating.monster_trophies, seating.gate_trophies
    draft.cup = _without(draft.cup, who.monster_trophies, "cup")
    draft.gate_stack = _without(draft.gate_stack, who.gate_trophies, "gate stack")
    if who.place == JAIL or (who.place == LOST and who.delayed):
        # There is still a turn to miss: this one, unless its movement is already over.
        who.delayed, who.absent = True, True
        who.loses_turn = phase not in (Phase.UPKEEP, Phase.MOVEMENT)


def _vital(what: str, wanted: int | None, most: int) -> int:
    return most if wanted is None else integer(what, wanted, least=1, most=most)


def _hand_over(draft: Draft, who: Actor, card: Card) -> None:
    if card.deck == "special" and (clash := cards_of(who, card.id) + cards_of(who, card.cancels)):
        raise SetupError(f"{who.name} cannot hold both {clash[0].name} and {card.name}.")
    if card.count is not None:
        _without(draft.decks[card.deck], [card.id], f"{card.deck} deck")
    remove_from_deck(draft, card)
    add_to_hand(draft, who, HeldCard(card))


def put_monster(kind: MonsterKind, place: str, draft: Draft) -> None:
    draft.cup = _without(draft.cup, [kind.id], "cup")
    draft.monsters += (Monster(kind, place),)


def put_gate(world: str, place: str, draft: Draft) -> None:
    _check_vacant(draft, place)
    draft.gate_stack = _without(draft.gate_stack, [world], "gate stack")
    draft.gates += (new_gate(draft, world, place),)


def put_seals(places: Sequence[str], draft: Draft) -> None:
    for place in places:
        _check_vacant(draft, place)
        draft.seals |= {place}


def _check_vacant(draft: Draft, place: str) -> None:
    if draft.gate_at(place) or place in draft.seals:
        raise SetupError(f"{draft.content.places[place].name} already has a gate or a seal.")


def put_clues(count: int, place: str, draft: Draft) -> None:
    if count:
        draft.clues = draft.clues.with_item(place, draft.clues[place] + count)


def set_tracks(doom: int | None, terror: int | None, draft: Draft) -> None:
    draft.doom = draft.doom if doom is None else doom
    draft.terror = draft.terror if terror is None else terror


def put_in_play(card: Mythos, draft: Draft) -> None:
    if not stays_in_play(card):
        raise SetupError(f"{card.name} never stays in play. Use stack(mythos=[...]) to draw it.")
    if card.rumor and draft.rumor:
        raise SetupError(f"{card.name} cannot join {draft.rumor.name}: there is one rumor at most.")
    _without(draft.mythos_deck, [card.id], "mythos deck")
    enter_play(draft, card)
    if card.rumor:
        draft.push_for(NOBODY, card.effect, card.id)


def stack_piles(piles: Iterable[tuple[str, tuple[Any, ...]]], draft: Draft) -> None:
    tops: dict[str, tuple[Any, ...]] = {}
    for name, pieces in piles:
        tops[name] = tops.get(name, ()) + pieces

    def stacked(pile: tuple[T, ...], name: str, where: str) -> tuple[T, ...]:
        top = tops.pop(name, ())
        return top + _without(pile, top, where)

    named: dict[str, Pile] = {**{pile: pile for pile in PILES}, "other_world": "gate_cards"}
    counts = PileCounts(
        (named[name], len(top)) for name, top in tops.items() if name in named and top
    )
    dice, cup = tops.pop("dice", ()), len(tops.get("cup", ()))
    draft.cup = stacked(draft.cup, "cup", "cup")
    draft.mythos_deck = stacked(draft.mythos_deck, "mythos", "mythos deck")
    draft.gate_stack = stacked(draft.gate_stack, "gates", "gate stack")
    draft.gate_deck = stacked(draft.gate_deck, "other_world", "gate deck")
    for deck in DECKS:
        draft.set_pile(deck, stacked(draft.decks[deck], deck, f"{deck} deck"))
    location_cards = tuple((street, number) for street, top in tops.items() for number in top)
    if dice or cup or location_cards or counts:
        draft.rigged = Rigged(dice, cup, location_cards, counts)


def set_chance(mode: ChanceMode, draft: Draft) -> None:
    draft.chance = mode


def start_in(phase: Phase, draft: Draft) -> None:
    """The last change to a new position: it will begin with this phase of turn 1."""
    _link_to_gates(draft)
    update_town(draft)
    draft.agenda.insert(0, (BeginPhase(phase), NOBODY, "", 0))
    draft.turn, draft.phase = 1, phase
    draft.pending_events.clear()
    if phase == Phase.FINAL_BATTLE:
        with suppress(Interrupted):
            awaken(draft, "doom")


def _link_to_gates(draft: Draft) -> None:
    """One in another world came by the first gate to it, and an explored marker needs a gate."""
    for who in map(draft.actor, draft.seats()):
        if who.explored and not draft.gate_at(who.place):
            raise SetupError(
                f"{who.name} cannot have explored a gate: there is none in that place."
            )
        if who.area:
            who.entered_by = next((it.place for it in draft.gates if it.world == who.place), None)
