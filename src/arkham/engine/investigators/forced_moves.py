"""Being moved by an effect, and coming back from other worlds."""

from arkham.engine.board.places import (
    enter_gate,
    gates_back_to_arkham,
    move_actions,
    nearest,
    open_places,
    relocate,
    send_away,
    set_place,
)
from arkham.engine.cards.standing_abilities import fire_triggers
from arkham.engine.core import chance
from arkham.engine.core.dispatch import Options, answer, rule
from arkham.engine.core.draft import Actor, Draft
from arkham.model import effects as fx
from arkham.model.events import MythosChanged
from arkham.model.state import Action
from arkham.model.state.tasks import (
    BeforeHorror,
    Combat,
    EndMovement,
    EndVisit,
    HorrorCheck,
    Moving,
)
from arkham.model.terms import LOST


@rule(fx.Move)
def destinations(draft: Draft, who: Actor, effect: fx.Move) -> Options:
    if effect.to == "any_place":
        return move_actions(open_places(draft))
    if effect.to == "any_location":
        return move_actions(open_places(draft, ("location",)))
    if effect.to == "street":
        street = draft.content.places[who.place].street
        if not street or street == who.place:
            return None
        # One who is thrown out does not stay in a closed street.
        return move_actions(nearest(draft, street, open_places(draft, ("street",))) or [street])
    if effect.to == "next_gate":
        _follow_mythos(draft, who)
        return None
    return move_actions([effect.to])


@answer(fx.Move, "place")
def move(draft: Draft, who: Actor, effect: fx.Move, chosen: Action) -> None:
    send_away(draft, who, chosen.args[0])


def _follow_mythos(draft: Draft, who: Actor) -> None:
    for _ in draft.mythos_deck:
        card = chance.draw_mythos_card(draft)
        draft.emit(MythosChanged, card.id, "skipped")
        if card.gate:
            relocate(draft, who, card.gate)
            return


@rule(fx.Advance)
def advance(draft: Draft, who: Actor, effect: fx.Advance) -> None:
    if who.area == 1:
        set_place(draft, who, who.place, "advances", 2)
    else:
        draft.push(fx.ReturnToArkham())


@rule(fx.ReturnToArkham)
def gates_home(draft: Draft, who: Actor, effect: fx.ReturnToArkham) -> Options:
    if who.visiting_from:
        relocate(draft, who, who.visiting_from)
    elif who.area:
        if gates := gates_back_to_arkham(draft, who):
            return move_actions(gates)
        draft.push(fx.LostInTimeAndSpace())
    return None


@answer(fx.ReturnToArkham, "place")
def come_home(draft: Draft, who: Actor, effect: fx.ReturnToArkham, chosen: Action) -> None:
    resume = _own_movement(draft, who)
    relocate(draft, who, chosen.args[0], "returns")
    who.explored = True
    _resume_movement(draft, who, resume, Moving("returned"))
    fire_triggers(draft, who, "returns")


def _own_movement(draft: Draft, who: Actor) -> int | None:
    """Where on the agenda the investigator's movement is, if it is under way."""
    index = draft.locate(Moving, EndMovement)
    return index if index is not None and draft.agenda[index][1] == who.seat else None


def _resume_movement(draft: Draft, who: Actor, index: int | None, menu: Moving) -> None:
    """Being moved has dropped the movement, which goes on with this menu and no more steps."""
    if index is not None:
        who.halted = True
        draft.agenda.insert(index, (menu, who.seat, "", 0))


@rule(fx.Visit)
def visit(draft: Draft, who: Actor, effect: fx.Visit) -> None:
    origin = who.visiting_from or who.place
    if who.area is None or who.visiting_from:
        relocate(draft, who, effect.world, "visits")
        who.visiting_from, who.entered_by = origin, None
        draft.push(EndVisit(origin))
    draft.push(fx.Encounter())


@rule(EndVisit)
def end_visit(draft: Draft, who: Actor, step: EndVisit) -> None:
    if step.place and who.place not in (step.place, LOST):
        relocate(draft, who, step.place)


@rule(fx.CarriedOff)
def nearest_gates(draft: Draft, who: Actor, effect: fx.CarriedOff) -> Options:
    if who.area is None and draft.gates:
        return move_actions(nearest(draft, who.place, (gate.place for gate in draft.gates)))
    for part_of_combat in (BeforeHorror, HorrorCheck, Combat):
        draft.drop(who.seat, part_of_combat)
    if draft.gates or who.visiting_from:
        draft.push(fx.ReturnToArkham())
    return None


@answer(fx.CarriedOff, "place")
def carry_off(draft: Draft, who: Actor, effect: fx.CarriedOff, chosen: Action) -> None:
    if gate := draft.gate_at(chosen.args[0]):
        resume = _own_movement(draft, who)
        was_delayed = draft.pending(EndMovement) == EndMovement(was_delayed=True)
        enter_gate(draft, who, gate)
        _resume_movement(draft, who, resume, Moving("delayed" if was_delayed else "after"))
