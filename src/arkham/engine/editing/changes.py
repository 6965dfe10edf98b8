"""The changes that can be made to the board and the piles. Each keeps every piece somewhere."""

from collections.abc import Iterable, Sequence
from typing import Any

from attrs import evolve

from arkham.engine.board.gates import new_gate, remove_gate_marker
from arkham.engine.board.monsters import return_to_cup
from arkham.engine.board.places import closed_places
from arkham.engine.core.draft import Draft
from arkham.engine.editing.moving import leave_closed
from arkham.engine.phases.mythos import enter_play, leave_play, stays_in_play
from arkham.engine.phases.rumors import on_rumor
from arkham.languages import Message, all_of, any_of, current_language, name_of, say
from arkham.languages.language import SOURCE_LANGUAGE
from arkham.languages.shown_commands import id_text
from arkham.model.components import MonsterKind, Mythos
from arkham.model.errors import SetupError
from arkham.model.state import NOBODY, Monster, Position, Rigged
from arkham.model.state.tasks import Dealing, Keeping, MythosStep, Shopping
from arkham.model.terms import ON_RUMOR, PILES, ChanceMode, Phase, Pile
from arkham.model.tuples import distinct, less_one

_PILE_NAMES = {
    "common": Message("the common deck", "pile"),
    "unique": Message("the unique deck", "pile"),
    "spell": Message("the spell deck", "pile"),
    "skill": Message("the skill deck", "pile"),
    "ally": Message("the ally deck", "pile"),
    "special": Message("the special deck", "pile"),
    "mythos": Message("the mythos deck", "pile"),
    "gates": Message("the gate stack", "pile"),
    "gate_cards": Message("the gate deck", "pile"),
    "cup": Message("the cup", "pile"),
}
_BEING_RESOLVED = Message("{card} is being resolved, and {pile} holds no other.")
_ON_OFFER = Message("{card} is on offer, and {pile} holds no other.")


def cards_on_show(game: Position) -> list[str]:
    """Those being dealt, offered or resolved. They lie under their decks meanwhile."""
    steps = [task[0] for task in game.agenda]
    shown = [it for s in steps if isinstance(s, Dealing | Keeping | Shopping) for it in s.cards]
    return [*shown, *{step.card for step in steps if isinstance(step, MythosStep)}]


def take_from_pile(draft: Draft, name: Pile, piece: str | int, lowest: bool = False) -> None:
    """Take the highest copy, or the lowest. One that was stacked goes only if there is no other."""
    pile = draft.pile(name)
    if piece not in pile:
        raise _none_left(draft, piece, name)
    shown = cards_on_show(draft).count(str(piece))
    copies = [index for index, it in enumerate(pile) if it == piece]
    if not (copies := copies[: len(copies) - shown]):
        in_use = _BEING_RESOLVED if name == "mythos" else _ON_OFFER
        raise SetupError(in_use(card=draft.content.named[str(piece)], pile=_PILE_NAMES[name]()))
    stacked = draft.rigged.stacked[name] if draft.rigged else 0
    index = ([it for it in copies if it >= stacked] or copies)[-1 if lowest else 0]
    if draft.rigged and index < stacked:
        counts = draft.rigged.stacked.with_item(name, stacked - 1)
        draft.rigged = evolve(draft.rigged, stacked=counts if stacked > 1 else counts.without(name))
    was_seen = index >= len(pile) - draft.seen[name]
    draft.set_pile(name, pile[:index] + pile[index + 1 :], draft.seen[name] - was_seen)


def take_from_gate_stack(draft: Draft, world: str) -> None:
    take_from_pile(draft, "gates", world)


def take_from_cup(draft: Draft, monster: str) -> None:
    if monster not in draft.cup:
        raise _none_left(draft, monster, "cup")
    count = draft.rigged.cup if draft.rigged else 0
    stacked, rest = draft.cup[:count], draft.cup[count:]
    if draft.rigged and monster not in rest:
        draft.cup, draft.rigged = less_one(draft.cup, monster), evolve(draft.rigged, cup=count - 1)
    else:
        draft.cup = stacked + less_one(rest, monster)


def _none_left(draft: Draft, piece: str | int, pile: str) -> SetupError:
    name, where = id_text(str(piece), draft.content.named), _PILE_NAMES[pile]()
    return SetupError(say("That needs one more {piece} than {pile} holds.", piece=name, pile=where))


def check_open(place: str, draft: Draft) -> None:
    if place in closed_places(draft) and draft.content.places[place].kind == "location":
        raise SetupError(
            say("{place} is closed: nobody can be put there.", place=draft.content.places[place])
        )


def put_monster(kind: MonsterKind, place: str, draft: Draft) -> None:
    take_from_cup(draft, kind.id)
    if place == ON_RUMOR:
        _check_rumor(draft)
        draft.aside += (Monster(kind, place),)
    else:
        draft.monsters += (Monster(kind, place),)


def _check_rumor(draft: Draft) -> None:
    if not draft.rumor:
        raise SetupError(say("No rumor is in play. Put one in play first, with in_play."))


def remove_monster(kind: MonsterKind, place: str | None, draft: Draft) -> None:
    markers = [it for it in draft.monsters + draft.aside if it.id == kind.id]
    places = distinct(it.place for it in markers)
    if not markers:
        raise SetupError(say("No {monster} is in play.", monster=kind))
    if place is None and len(places) > 1:
        raise SetupError(_say_which(draft, name_of(kind), places))
    if place is not None and place not in places:
        wrong, right = _at(draft, place), all_of(_at(draft, it) for it in places)
        raise SetupError(
            say(
                "No {monster} is {wrong}, only {right}.",
                monster=name_of(kind),
                wrong=wrong,
                right=right,
            )
        )
    return_to_cup(draft, [it for it in markers if place in (None, it.place)][-1:])


def put_gate(world: str, place: str, draft: Draft) -> None:
    _check_vacant(draft, place)
    take_from_gate_stack(draft, world)
    draft.gates += (new_gate(draft, world, place),)


def remove_gate(world: str | None, place: str | None, draft: Draft) -> None:
    gates = [it for it in draft.gates if world in (None, it.world)]
    what = say("gate to {world}", world=draft.content.places[world]) if world else say("gate")
    place = _only_place(draft, what, [gate.place for gate in gates], place)
    gate = next(gate for gate in gates if gate.place == place)
    remove_gate_marker(draft, gate)
    draft.put_under("gates", gate.world)


def put_seals(places: Sequence[str], draft: Draft) -> None:
    for place in places:
        _check_vacant(draft, place)
        draft.seals |= {place}


def remove_seal(place: str | None, draft: Draft) -> None:
    draft.seals -= {_only_place(draft, say("seal", "piece"), sorted(draft.seals), place)}


def remove_gate_or_seal(place: str, draft: Draft) -> None:
    places = [*draft.seals, *(it.place for it in draft.gates)]
    _only_place(draft, say("gate or seal"), places, place)
    if place in draft.seals:
        remove_seal(place, draft)
    else:
        remove_gate(None, place, draft)


def _only_place(draft: Draft, what: str, places: Sequence[str], wanted: str | None) -> str:
    """Which of the places with such a piece is meant. With only one, it need not be named."""
    if wanted is not None and wanted not in places:
        where = _where(draft, wanted)
        raise SetupError(say("There is no {what} {where}.", what=what, where=where))
    if not places:
        raise SetupError(say("There is no {what} on the board.", what=what))
    if wanted is None and len(places) > 1:
        raise SetupError(_say_which(draft, what, places))
    return wanted or places[0]


def _say_which(draft: Draft, what: str, places: Sequence[str]) -> str:
    either = any_of(_at(draft, place) for place in places)
    return say("Say which {what}: {places}.", what=what, places=either)


def _at(draft: Draft, place: str) -> str:
    """English gives the id, as it is typed in an edit."""
    return f"at {place}" if current_language().code == SOURCE_LANGUAGE else _where(draft, place)


def _where(draft: Draft, place: str) -> str:
    if place == ON_RUMOR:
        return say("on the rumor")
    return say("at {place}", "edit", place=draft.content.places[place])


def _check_vacant(draft: Draft, place: str) -> None:
    if draft.gate_at(place) or place in draft.seals:
        raise SetupError(
            say("{place} already has a gate or a seal.", place=draft.content.places[place])
        )


def add_clues(count: int, place: str, draft: Draft) -> None:
    """On the rumor, the count replaces the counter that the card starts with."""
    set_clues(draft.clues[place] + count, place, draft)


def set_clues(count: int, place: str, draft: Draft) -> None:
    if place == ON_RUMOR:
        _check_rumor(draft)
        draft.rumor_counter = count
    else:
        draft.clues = draft.clues.with_item(place, count) if count else draft.clues.without(place)


def set_tracks(doom: int | None, terror: int | None, draft: Draft) -> None:
    draft.doom = draft.doom if doom is None else doom
    draft.terror = draft.terror if terror is None else terror


def set_turn(turn: int, draft: Draft) -> None:
    if draft.phase == Phase.SETUP:
        raise SetupError(say("The turn cannot be changed during setup: the first has not begun."))
    _redate_mythos_cards(draft, draft.mythos_in_play, turn - draft.turn)
    draft.turn = turn


def _redate_mythos_cards(draft: Draft, cards: Sequence[Mythos], turns: int) -> None:
    """As if these cards had come into play so many turns later."""
    draft.headlines = tuple((it, last + turns * (it in cards)) for it, last in draft.headlines)
    if draft.rumor in cards:
        draft.rumor_turn = max(0, draft.rumor_turn + turns)


def set_first_player(seat: int, draft: Draft) -> None:
    if seat not in draft.seats():
        who = draft.investigators[seat].sheet
        raise SetupError(say("{who} is not in play, and cannot be the first player.", who=who))
    draft.first_player = seat


def put_in_play(card: Mythos, draft: Draft) -> None:
    if not stays_in_play(card):
        raise SetupError(
            say("{card} never stays in play. Use stack(mythos=[...]) to draw it.", card=card)
        )
    if card in draft.mythos_in_play:
        raise SetupError(say("{card} is already in play.", card=card))
    if card.rumor and draft.rumor:
        raise SetupError(
            say(
                "{card} cannot join {rumor}: there is one rumor at most.",
                card=card,
                rumor=draft.rumor,
            )
        )
    if draft.awakened_by:
        raise SetupError(say("No mythos card is in play during the final battle."))
    take_from_pile(draft, "mythos", card.id)
    _clear_closed(draft, card.closes)
    enter_play(draft, card)
    if draft.phase not in (Phase.SETUP, Phase.MYTHOS):
        _redate_mythos_cards(draft, [card], -1)
    if card.rumor:
        draft.push_for(NOBODY, card.effect, card.id)


def remove_from_play(card: Mythos, draft: Draft) -> None:
    if card not in draft.mythos_in_play:
        raise SetupError(say("{card} is not in play.", card=card))
    if card.rumor:
        return_to_cup(draft, on_rumor(draft))
        draft.agenda[:] = [task for task in draft.agenda if task[2] != card.id]
    _clear_closed(draft)
    leave_play(draft, card)


def _clear_closed(draft: Draft, closing: Iterable[str] = ()) -> None:
    """Do this before the engine closes places, which would end the movement of those inside."""
    places = closed_places(draft).union(it for it in closing if not draft.gate_at(it))
    leave_closed(draft, sorted(places - draft.closed))


def stack_piles(piles: Iterable[tuple[str, tuple[Any, ...]]], draft: Draft) -> None:
    """The pieces go above any that were stacked earlier, and the dice replace any that were."""
    tops: dict[str, tuple[Any, ...]] = {}
    for name, pieces in piles:
        tops[name] = tops.get(name, ()) + pieces
    ordered: dict[str, Pile] = {**{pile: pile for pile in PILES}, "other_world": "gate_cards"}
    location_cards: tuple[tuple[str, int], ...] = ()
    for name, top in tops.items():
        if name in ordered:
            _stack_pile(draft, ordered[name], top)
        elif name == "cup":
            _stack_cup(draft, top)
        elif name != "dice":
            location_cards += tuple((name, number) for number in top)
    if tops:
        rigged = draft.rigged or Rigged()
        location_cards += rigged.location_cards
        rigged = evolve(rigged, dice=tops.get("dice", rigged.dice), location_cards=location_cards)
        draft.rigged = None if rigged == Rigged() else rigged


def _stack_pile(draft: Draft, name: Pile, top: tuple[Any, ...]) -> None:
    for piece in top:
        take_from_pile(draft, name, piece)
    draft.set_pile(name, top + draft.pile(name))
    rigged = draft.rigged or Rigged()
    stacked = rigged.stacked.with_item(name, rigged.stacked[name] + len(top))
    draft.rigged = evolve(rigged, stacked=stacked)


def _stack_cup(draft: Draft, top: tuple[str, ...]) -> None:
    for monster in top:
        take_from_cup(draft, monster)
    rigged = draft.rigged or Rigged()
    draft.cup, draft.rigged = top + draft.cup, evolve(rigged, cup=rigged.cup + len(top))


def set_chance(mode: ChanceMode, draft: Draft) -> None:
    draft.chance = mode
