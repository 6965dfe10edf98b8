"""The changes to the board, the piles and who stands where. Each keeps every piece somewhere."""

from collections.abc import Iterable, Sequence
from typing import Any

from attrs import evolve

from arkham.engine.board.gates import new_gate, remove_gate_marker
from arkham.engine.board.monsters import return_to_cup, spare_spawn
from arkham.engine.board.places import closed_places, set_place_quietly
from arkham.engine.board.tracks import set_track
from arkham.engine.cards.hand import put_under
from arkham.engine.core.draft import Actor, Draft
from arkham.engine.phases.mythos import enter_play, leave_play, on_rumor, stays_in_play
from arkham.model.components import Card, CardDeck, MonsterKind, Mythos, TokenTrack
from arkham.model.effects import Move
from arkham.model.errors import Fault, SetupError
from arkham.model.state import NOBODY, Monster, Position, Rigged, TownCard, tasks
from arkham.model.state.tasks import Dealing, Keeping, MythosStep, Shopping, TownEffect
from arkham.model.terms import JAIL, LOST, ON_RUMOR, ChanceMode, Phase, Pile
from arkham.model.values import distinct, less_one


def move_investigator(draft: Draft, who: Actor, place: str, area: int | None) -> None:
    """Put an investigator in a place. A movement under way goes on from there."""
    origin = who.place
    set_place_quietly(draft, who, place, "sent", area)
    if place == origin:
        return
    who.entered_by = who.visiting_from = None
    if origin in (JAIL, LOST):  # they no longer miss a turn for being there
        who.delayed, who.loses_turn, who.absent = False, False, who.waiting
        draft.agenda[:] = [it for it in draft.agenda if it != (Move("any_place"), who.seat, "", 0)]
    if place in (JAIL, LOST):
        draft.drop(who.seat, tasks.EndsOnRelocation)
    if _is_due(draft, who.seat, tasks.Arrive):
        draft.drop(who.seat, tasks.Arrive)
        draft.drop(who.seat, tasks.FaceMonsters)
    if _is_due(draft, who.seat, tasks.Moving):
        draft.amend(tasks.Moving, lambda moving: _going_on(who, moving))
    if not _is_due(draft, who.seat, tasks.ArkhamEncounter):
        _queue_encounter(draft, who.seat)


def _is_due(game: Position, seat: int, kind: type) -> bool:
    return any(isinstance(task[0], kind) and task[1] == seat for task in game.agenda)


def _going_on(who: Actor, moving: tasks.Moving) -> tasks.Moving:
    if moving.stage == "delayed":
        return moving
    who.halted |= moving.stage == "after"
    if not who.area:
        return tasks.Moving("walking")
    return tasks.Moving("after" if who.moved or who.halted else "before")


def _queue_encounter(draft: Draft, seat: int) -> None:
    """Give an encounter to one who was in a street as the phase began, if their go is to come."""
    if (end := draft.locate(tasks.OtherWorldEncounters)) is None:
        return
    order, index = draft.seats(), end + 1
    if seat not in order:
        return
    later = order[order.index(seat) + 1 :]
    queued = [(tasks.ArkhamEncounter(), other) for other in later]
    while index < len(draft.agenda) and draft.agenda[index][:2] in queued:
        index += 1
    acting = next((task[1] for task in draft.agenda[index:] if task[1] != NOBODY), seat)
    if acting not in (seat, *later):
        draft.agenda.insert(index, (tasks.ArkhamEncounter(), seat, "", 0))


def stand_up(draft: Draft, who: Actor) -> None:
    """Give one who is no longer delayed the movement that they were about to lose."""
    if any(task[:2] == (tasks.Moving("delayed"), who.seat) for task in draft.agenda):
        who.halted = False
        draft.amend(tasks.Moving, lambda _: tasks.Moving("before" if who.area else "walking"))


def leave_closed(draft: Draft, closed: Iterable[str]) -> None:
    """Send whoever is in one of these locations out into the street, and let nobody walk in."""
    for place in closed:
        street = draft.content.places[place].street
        for who in list(draft.investigators):
            if who.place == place != street and not who.devoured:
                move_investigator(draft, draft.actor(who.seat), street, None)
        draft.agenda[:] = [
            task
            for task in draft.agenda
            if not (isinstance(task[0], tasks.Arrive) and task[0].place == place)
        ]


def settle_in(draft: Draft, who: Actor) -> None:
    """Give a newly placed investigator what goes with the place, once all changes are made."""
    if who.area:
        who.entered_by = next((it.place for it in draft.gates if it.world == who.place), None)
    if who.place == JAIL or (who.place == LOST and who.delayed):
        # There is still a turn to miss: this one, unless their movement in it is already over.
        who.delayed, who.absent = True, True
        who.loses_turn |= not (
            draft.phase == Phase.UPKEEP
            or _is_due(draft, who.seat, tasks.BeginMovement)
            or draft.agenda[0][0] == tasks.BeginPhase(Phase.MOVEMENT)
        )


def check_explored(game: Position) -> None:
    for who in game.investigators:
        if who.explored and not game.gate_at(who.place):
            raise SetupError(Fault("no_gate_explored", who=who.sheet))


def cards_on_show(game: Position) -> list[str]:
    """The cards being dealt, offered or resolved. They lie under their decks meanwhile."""
    steps = [task[0] for task in game.agenda]
    shown = [it for s in steps if isinstance(s, Dealing | Keeping | Shopping) for it in s.cards]
    return [*shown, *{step.card for step in steps if isinstance(step, MythosStep)}]


def take_from_pile(draft: Draft, name: Pile, piece: str | int, lowest: bool = False) -> None:
    """Take the highest copy of a piece, or the lowest. A stacked one is taken only as the last."""
    pile = draft.pile(name)
    if piece not in pile:
        raise _none_left(draft, piece, name)
    shown = cards_on_show(draft).count(str(piece))
    copies = [index for index, it in enumerate(pile) if it == piece]
    if not (copies := copies[: len(copies) - shown]):
        card, where = draft.content.named[str(piece)], Fault("pile", name=name)
        if name == "mythos":
            raise SetupError(Fault("last_copy_being_resolved", card=card, pile=where))
        raise SetupError(Fault("last_copy_on_offer", card=card, pile=where))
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
    name, where = draft.content.named.get(str(piece), piece), Fault("pile", name=pile)
    return SetupError(Fault("none_left", piece=name, pile=where))


def check_open(place: str, draft: Draft) -> None:
    if place in closed_places(draft) and draft.content.places[place].kind == "location":
        raise SetupError(Fault("place_closed", place=draft.content.places[place]))


def put_monster(kind: MonsterKind, place: str, draft: Draft) -> None:
    if "spawn" not in kind.abilities or not spare_spawn(draft, kind):
        take_from_cup(draft, kind.id)
    if place == ON_RUMOR:
        _check_rumor(draft)
        draft.aside += (Monster(kind, place),)
    else:
        draft.monsters += (Monster(kind, place),)


def _check_rumor(draft: Draft) -> None:
    if not draft.rumor:
        raise SetupError(Fault("no_rumor"))


def remove_monster(kind: MonsterKind, place: str | None, draft: Draft) -> None:
    markers = [it for it in draft.monsters + draft.aside if it.id == kind.id]
    places = distinct(it.place for it in markers)
    if not markers:
        raise SetupError(Fault("monster_not_in_play", monster=kind))
    if place is None and len(places) > 1:
        raise SetupError(_say_which(draft, Fault("name", piece=kind), places))
    if place is not None and place not in places:
        wrong, right = _at(draft, place), Fault("all_of", items=[_at(draft, it) for it in places])
        raise SetupError(
            Fault("monster_elsewhere", monster=Fault("name", piece=kind), wrong=wrong, right=right)
        )
    return_to_cup(draft, [it for it in markers if place in (None, it.place)][-1:])


def put_gate(world: str, place: str, draft: Draft) -> None:
    _check_vacant(draft, place)
    take_from_gate_stack(draft, world)
    draft.gates += (new_gate(draft, world, place),)


def remove_gate(world: str | None, place: str | None, draft: Draft) -> None:
    gates = [it for it in draft.gates if world in (None, it.world)]
    what = Fault("gate_to", world=draft.content.places[world]) if world else Fault("gate")
    place = _only_place(draft, what, [gate.place for gate in gates], place)
    gate = next(gate for gate in gates if gate.place == place)
    remove_gate_marker(draft, gate)
    draft.put_under("gates", gate.world)


def put_seals(places: Sequence[str], draft: Draft) -> None:
    for place in places:
        _check_vacant(draft, place)
        draft.seals |= {place}


def remove_seal(place: str | None, draft: Draft) -> None:
    draft.seals -= {_only_place(draft, Fault("seal"), sorted(draft.seals), place)}


def remove_gate_or_seal(place: str, draft: Draft) -> None:
    places = [*draft.seals, *(it.place for it in draft.gates)]
    _only_place(draft, Fault("gate_or_seal"), places, place)
    if place in draft.seals:
        remove_seal(place, draft)
    else:
        remove_gate(None, place, draft)


def _only_place(draft: Draft, what: Fault, places: Sequence[str], wanted: str | None) -> str:
    """The place that an edit means among `places`: the one named, or else the only one there is.

    It raises `SetupError` if there is no such place, or if there are several and none is named.
    """
    if wanted is not None and wanted not in places:
        where = _where(draft, wanted)
        raise SetupError(Fault("none_there", what=what, where=where))
    if not places:
        raise SetupError(Fault("none_on_the_board", what=what))
    if wanted is None and len(places) > 1:
        raise SetupError(_say_which(draft, what, places))
    return wanted or places[0]


def _say_which(draft: Draft, what: Fault, places: Sequence[str]) -> Fault:
    either = Fault("any_of", items=[_at(draft, place) for place in places])
    return Fault("say_which", what=what, places=either)


def _at(draft: Draft, place: str) -> Fault:
    """Where a piece is, in the words that an edit would take to pick it out."""
    return Fault("typed_place", id=place, where=_where(draft, place))


def _where(draft: Draft, place: str) -> Fault:
    if place == ON_RUMOR:
        return Fault("on_the_rumor")
    return Fault("at_place", place=draft.content.places[place])


def _check_vacant(draft: Draft, place: str) -> None:
    if draft.gate_at(place) or place in draft.seals:
        raise SetupError(Fault("place_taken", place=draft.content.places[place]))


def add_clues(count: int, place: str, draft: Draft) -> None:
    """Lay more clues on a place. On the rumor, the count replaces the card's own counter."""
    set_clues(draft.clues[place] + count, place, draft)


def set_clues(count: int, place: str, draft: Draft) -> None:
    if place == ON_RUMOR:
        _check_rumor(draft)
        set_track(draft, "rumor_counter", count)
    else:
        draft.clues = draft.clues.with_item(place, count) if count else draft.clues.without(place)


def set_tracks(doom: int | None, terror: int | None, draft: Draft) -> None:
    draft.doom = draft.doom if doom is None else doom
    draft.terror = draft.terror if terror is None else terror


def set_tokens(track: TokenTrack, level: int, draft: Draft) -> None:
    _check_in_use(draft, track)
    set_track(draft, track.id, level)


def _check_in_use(draft: Draft, piece: TokenTrack | CardDeck | None) -> None:
    if piece and piece not in (*draft.token_tracks, *draft.card_decks):
        herald = draft.content.heralds[piece.herald]
        raise SetupError(Fault("not_in_this_game", piece=piece, herald=herald))


def set_turn(turn: int, draft: Draft) -> None:
    if draft.phase == Phase.SETUP:
        raise SetupError(Fault("turn_in_setup"))
    _redate_mythos_cards(draft, draft.mythos_in_play, turn - draft.turn)
    draft.turn = turn


def _redate_mythos_cards(draft: Draft, cards: Sequence[Mythos], turns: int) -> None:
    """Date these cards as if they had come into play so many turns later."""
    draft.headlines = tuple((it, last + turns * (it in cards)) for it, last in draft.headlines)
    if draft.rumor in cards:
        draft.rumor_turn = max(0, draft.rumor_turn + turns)


def set_first_player(seat: int, draft: Draft) -> None:
    if seat not in draft.seats():
        who = draft.investigators[seat].sheet
        raise SetupError(Fault("first_player_out", who=who))
    draft.first_player = seat


def put_in_play(card: Mythos, draft: Draft) -> None:
    if not stays_in_play(card):
        raise SetupError(Fault("never_in_play", card=card))
    if card in draft.mythos_in_play:
        raise SetupError(Fault("already_in_play", card=card))
    if card.rumor and draft.rumor:
        raise SetupError(Fault("second_rumor", card=card, rumor=draft.rumor))
    if draft.awakened_by:
        raise SetupError(Fault("mythos_in_battle"))
    take_from_pile(draft, "mythos", card.id)
    _clear_closed(draft, card.closes)
    enter_play(draft, card)
    if draft.phase not in (Phase.SETUP, Phase.MYTHOS):
        _redate_mythos_cards(draft, [card], -1)
    if card.rumor:
        draft.push_for(NOBODY, card.effect, card.id)


def put_town_card(card: Card, place: str, draft: Draft) -> None:
    _check_in_use(draft, draft.content.card_decks.get(card.deck))
    take_from_pile(draft, card.deck, card.id)
    draft.town_cards += (TownCard(card, place),)
    if not place:
        draft.push_for(NOBODY, TownEffect(card.on_gain, tuple(draft.seats())), card.id)


def remove_town_card(card: Card, place: str | None, draft: Draft) -> None:
    copies = [it for it in draft.town_cards if it.id == card.id and place in (None, it.place)]
    if not copies:
        raise SetupError(Fault("not_in_play", card=card))
    if len(places := distinct(it.place for it in copies)) > 1:
        raise SetupError(_say_which(draft, Fault("name", piece=card), places))
    draft.town_cards = less_one(draft.town_cards, copies[0])
    put_back(draft, card)


def put_back(draft: Draft, card: Card) -> None:
    """Put a card under its deck, or under its own layer of a deck that has layers."""
    put_under(draft, card)
    pile, cards = draft.decks[card.deck], draft.content.cards
    if (in_layers := tuple(sorted(pile, key=lambda it: cards[it].layer))) != pile:
        draft.set_pile(card.deck, in_layers, seen=0)


def remove_from_play(card: Mythos, draft: Draft) -> None:
    if card not in draft.mythos_in_play:
        raise SetupError(Fault("not_in_play", card=card))
    if card.rumor:
        return_to_cup(draft, on_rumor(draft))
        draft.agenda[:] = [task for task in draft.agenda if task[2] != card.id]
    _clear_closed(draft)
    leave_play(draft, card)


def _clear_closed(draft: Draft, closing: Iterable[str] = ()) -> None:
    """Empty the places that are closing, before the engine ends the movement of those inside."""
    places = closed_places(draft).union(it for it in closing if not draft.gate_at(it))
    leave_closed(draft, sorted(places - draft.closed))


def stack_piles(piles: Iterable[tuple[str, tuple[Any, ...]]], draft: Draft) -> None:
    """Stack pieces above any that were stacked earlier. Dice replace any that were."""
    tops: dict[str, tuple[Any, ...]] = {}
    for name, pieces in piles:
        tops[name] = tops.get(name, ()) + pieces
    ordered: dict[str, Pile] = {**{pile: pile for pile in draft.piles}, "other_world": "gate_cards"}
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
