"""Checking what a `Scenario` is given, and taking its pieces out of their piles."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeVar

from attrs import frozen

from arkham.engine.cards import add_to_hand, pull, set_deck
from arkham.engine.conditions import cards_of
from arkham.engine.draft import Actor, Draft
from arkham.engine.gates import new_gate
from arkham.engine.mythos import enter_play, stays_in_play
from arkham.engine.places import ways_home
from arkham.model.board import Place
from arkham.model.components import Card, MonsterKind, Mythos, Sheet
from arkham.model.content import Content
from arkham.model.errors import SetupError
from arkham.model.game import NOBODY, Rigged
from arkham.model.mappings import Catalog
from arkham.model.names import quoted, resolve
from arkham.model.pieces import HeldCard, Monster
from arkham.model.terms import DECKS, JAIL, LOST, OUTSKIRTS, SKILLS, SKY, SLIDERS, Phase
from arkham.model.tuples import less_one

T = TypeVar("T")
_MOST = 1000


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


def whole_number(what: str, value: object, least: int = 0, most: int = _MOST) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not least <= value <= most:
        raise SetupError(
            f"{what} must be a whole number from {least} to {most}, not {quoted(value)}."
        )
    return value


def place_in(content: Content, name: str, *kinds: str, also: tuple[str, ...] = ()) -> str:
    """The id of a place that must be of one of these kinds, or one of `also`."""
    allowed = [
        place for place in content.places.values() if place.kind in kinds or place.id in also
    ]
    if name in content.places and content.places[name] not in allowed:
        raise SetupError(f"{content.places[name].name} is not a {' or a '.join(kinds)}.")
    return Catalog(kinds[0] if len(kinds) == 1 else "place", allowed)[name].id


def standing_place(content: Content, name: str) -> str:
    return place_in(content, name, "street", "location", "world", also=(JAIL, LOST))


def monster_place(content: Content, name: str) -> str:
    return place_in(content, name, "street", "location", also=(SKY, OUTSKIRTS))


def area_in(place: Place, area: int | None) -> int | None:
    if place.kind == "world":
        return 1 if area is None else whole_number("area", area, least=1, most=2)
    if area is not None:
        raise SetupError(f"{place.name} has no areas: only other worlds do.")
    return None


def slider_stops(sheet: Sheet, skills: Mapping[str, int]) -> tuple[int, ...]:
    for skill, value in skills.items():
        if skill not in SKILLS:
            raise SetupError(
                f"An investigator has no {quoted(skill)}. Skills: {', '.join(SKILLS)}."
            )
        if isinstance(value, bool) or value not in getattr(sheet, skill):
            stops = ", ".join(map(str, getattr(sheet, skill)))
            raise SetupError(f"{sheet.name}'s {skill} can be {stops}, but not {quoted(value)}.")
    chosen = []
    for pair in SLIDERS:
        fitting = [
            stop
            for stop in range(len(sheet.speed))
            if all(getattr(sheet, it)[stop] == skills[it] for it in pair if it in skills)
        ]
        if not fitting:
            wanted = " and ".join(f"{skill} {skills[skill]}" for skill in pair)
            raise SetupError(f"{sheet.name} cannot have {wanted}: they share a slider.")
        chosen.append(fitting[0])
    return tuple(chosen)


def read_pile(content: Content, name: str, pile: Any) -> tuple[str, tuple[Any, ...]]:
    """A pile's name and its pieces, by id or by number."""
    streets = [place.id for place in content.places.values() if place.kind == "street"]
    piles = ("mythos", "cup", "gates", "other_world", *DECKS[:-1], *streets)
    name = resolve(name, dict.fromkeys(piles, ()), "pile")
    pieces = list(pile) if isinstance(pile, Iterable) and not isinstance(pile, str) else [pile]
    if name == "other_world" or name in streets:
        numbers = [number for deck, number in content.location_cards if deck == name]
        for piece in pieces:
            if isinstance(piece, bool) or piece not in (numbers or list(content.gate_cards)):
                raise SetupError(f"The {name} deck has no card number {quoted(piece)}.")
        return name, tuple(pieces)
    if name == "gates":
        return name, tuple(place_in(content, piece, "world") for piece in pieces)
    catalogs: dict[str, Catalog[Any]] = {"mythos": content.mythos, "cup": content.monsters}
    return name, tuple(catalogs.get(name, content.cards)[piece].id for piece in pieces)


def _without(pile: tuple[T, ...], pieces: Iterable[T], where: str) -> tuple[T, ...]:
    for piece in pieces:
        if piece not in pile:
            raise SetupError(f"The scenario needs one more {piece} than the {where} holds.")
        pile = less_one(pile, piece)
    return pile


def seat(draft: Draft, who: Actor, seating: Seating, phase: Phase) -> None:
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
        # He still has a turn to miss: this one, unless its movement is already over.
        who.delayed, who.absent = True, True
        who.loses_turn = phase not in (Phase.UPKEEP, Phase.MOVEMENT)


def _vital(what: str, wanted: int | None, most: int) -> int:
    return most if wanted is None else whole_number(what, wanted, least=1, most=most)


def _hand_over(draft: Draft, who: Actor, card: Card) -> None:
    if card.deck == "special" and (clash := cards_of(who, card.id) + cards_of(who, card.cancels)):
        raise SetupError(f"{who.name} cannot hold both {clash[0].name} and {card.name}.")
    if card.count is not None:
        _without(draft.decks[card.deck], [card.id], f"{card.deck} deck")
    pull(draft, card)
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


def stack_piles(draft: Draft, piles: Iterable[tuple[str, tuple[Any, ...]]]) -> None:
    tops: dict[str, tuple[Any, ...]] = {}
    for name, pieces in piles:
        tops[name] = tops.get(name, ()) + pieces

    def stacked(pile: tuple[T, ...], name: str, where: str) -> tuple[T, ...]:
        top = tops.pop(name, ())
        return top + _without(pile, top, where)

    dice, cup = tops.pop("dice", ()), len(tops.get("cup", ()))
    draft.cup = stacked(draft.cup, "cup", "cup")
    draft.mythos_deck = stacked(draft.mythos_deck, "mythos", "mythos deck")
    draft.gate_stack = stacked(draft.gate_stack, "gates", "gate stack")
    draft.gate_deck = stacked(draft.gate_deck, "other_world", "gate deck")
    for deck in DECKS:
        set_deck(draft, deck, stacked(draft.decks[deck], deck, f"{deck} deck"))
    location_cards = tuple((street, number) for street, top in tops.items() for number in top)
    if dice or cup or location_cards:
        draft.rigged = Rigged(dice, cup, location_cards)


def link_to_gates(draft: Draft) -> None:
    """One in another world came by the first gate to it, and an explored marker needs a gate."""
    for who in map(draft.actor, draft.seats()):
        if who.explored and not draft.gate_at(who.place):
            raise SetupError(f"{who.name} cannot have explored a gate: there is none in his place.")
        if who.area:
            who.entered_by = next(iter(ways_home(draft, who)), None)
