"""The movement phase."""

from functools import lru_cache

from arkham.engine.costs import change, movement_points
from arkham.engine.dispatch import Options, answer, rule
from arkham.engine.draft import Actor, Draft
from arkham.engine.meeting import meet, meeting_actions
from arkham.engine.places import moves, open_places, put, relocate
from arkham.engine.powers import fire
from arkham.engine.trade import allow_reopening, open_trade, trade_offers
from arkham.engine.uses import activate, offers
from arkham.model.actions import PASS, Action, action
from arkham.model.effects import Advance, Ride
from arkham.model.events import Befell
from arkham.model.game import Position
from arkham.model.investigator import InvestigatorState
from arkham.model.tasks import Arrive, BeginMovement, EndMovement, FaceMonsters, Moving
from arkham.model.terms import JAIL, LOST, POLICE_STATION
from arkham.model.tuples import distinct, less_each

_WALKING = Moving("walking")


@rule(BeginMovement)
def begin_movement(draft: Draft, who: Actor, step: BeginMovement) -> None:
    if who.absent and who.loses_turn:  # the turn that he loses is the next one
        return
    _forget_movement(who)
    was_delayed, who.delayed = who.delayed, False
    if was_delayed:
        draft.tell(Befell, who.id, "stands_up", "")
    if who.place == JAIL:
        relocate(draft, who, POLICE_STATION)
    elif who.absent or who.place == LOST:
        return
    elif was_delayed:
        who.halted = True
        draft.push(Moving("delayed"))
    elif who.area:
        draft.push(Moving("before"))
    else:
        draft.push(_WALKING)
        fire(draft, who, "movement_begins")


def _forget_movement(who: Actor) -> None:
    who.points_spent, who.moved, who.halted, who.faced, who.trades = 0, False, False, (), ()


def unfaced(game: Position, who: InvestigatorState) -> list[str]:
    """The monsters in his place that he has neither evaded nor fled, each kind once."""
    place = who.place
    here = [monster.kind.id for monster in game.monsters if monster.place == place]
    return distinct(less_each(here, who.faced)) if here else here


@lru_cache(maxsize=256)
def _steps(neighbors: tuple[str, ...]) -> tuple[Action, ...]:
    return tuple(moves(neighbors))


@rule(Moving)
def movement_menu(draft: Draft, who: Actor, moving: Moving) -> Options:
    menu = [PASS]
    if moving.stage == "returned":
        menu += [action("fight", monster) for monster in unfaced(draft, who)]
    elif movement_points(draft, who) and who.place not in draft.closed:
        steps = _steps(draft.content.places[who.place].neighbors)
        menu += [it for it in steps if it.args[0] not in draft.closed] if draft.closed else steps
    # From the second area he is on his way home, and can use his cards once he is there.
    if who.powers.get("movement") and not (moving.stage == "before" and who.area == 2):
        uses = offers(draft, who, "movement")
        menu += [use for use in uses if moving.stage != "delayed" or not use.detail.use.casting]
    return menu + trade_offers(draft, who)


@answer(Moving, "movement")
def do_movement(draft: Draft, who: Actor, moving: Moving, chosen: Action) -> None:
    if chosen.verb == "pass":
        _move_on(draft, who, moving)
        return
    draft.push(moving)
    if chosen.verb == "move":
        _leave_for(draft, who, chosen.args[0], riding=False)
    elif chosen.verb == "use":
        activate(draft, who, chosen.detail)
    elif chosen.verb == "trade":
        open_trade(draft, chosen)
    else:
        _face(draft, who, chosen)


def _move_on(draft: Draft, who: Actor, moving: Moving) -> None:
    if moving.stage == "before":
        draft.push(Moving("after"))
        draft.push(Advance())
    elif moving.stage != "returned" and unfaced(draft, who):
        draft.push(EndMovement())
        draft.push(FaceMonsters())
    else:
        _end(draft, who)


def _leave_for(draft: Draft, who: Actor, place: str, riding: bool) -> None:
    if unfaced(draft, who):
        draft.push(Arrive(place, riding))
        draft.push(FaceMonsters())
    else:
        _arrive(draft, who, place, riding)


@rule(Arrive)
def arrive(draft: Draft, who: Actor, step: Arrive) -> None:
    if not who.halted:
        _arrive(draft, who, step.place, step.riding)


def _arrive(draft: Draft, who: Actor, place: str, riding: bool) -> None:
    who.points_spent += 1
    who.moved, who.halted = True, riding
    if who.trades:
        allow_reopening(who)
    put(draft, who, place, "rides" if riding else "walks")


@rule(Ride)
def pick_destination(draft: Draft, who: Actor, effect: Ride) -> Options:
    return moves(place for place in open_places(draft) if place != who.place)


@answer(Ride, "place")
def ride(draft: Draft, who: Actor, effect: Ride, chosen: Action) -> None:
    _leave_for(draft, who, chosen.args[0], riding=True)


@rule(FaceMonsters)
def monsters_to_face(draft: Draft, who: Actor, step: FaceMonsters) -> Options:
    return [option for monster in unfaced(draft, who) for option in meeting_actions(monster)]


@answer(FaceMonsters, "monster")
def face_one(draft: Draft, who: Actor, step: FaceMonsters, chosen: Action) -> None:
    draft.push(step)
    _face(draft, who, chosen)


def _face(draft: Draft, who: Actor, chosen: Action) -> None:
    who.faced += chosen.args
    meet(draft, who, chosen, who.place)


@rule(EndMovement)
def end_movement(draft: Draft, who: Actor, step: EndMovement) -> None:
    _end(draft, who)


def _end(draft: Draft, who: Actor) -> None:
    _forget_movement(who)
    if clues := draft.clues.get(who.place):
        draft.clues, draft.source = draft.clues.without(who.place), who.place
        change(draft, who, "clues", clues)
    fire(draft, who, "movement_ends")
