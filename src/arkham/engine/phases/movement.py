"""The movement phase."""

from functools import lru_cache

from arkham.engine.board.places import (
    may_enter,
    move_actions,
    open_places,
    relocate,
    set_place,
    shortest_way,
)
from arkham.engine.cards.conditions import in_same_place, lies_in
from arkham.engine.cards.optional_abilities import use_ability, use_actions, with_any_phase_uses
from arkham.engine.cards.triggers import announce, fire_triggers
from arkham.engine.combat.evade_horror_defeat import meet, meeting_actions
from arkham.engine.core.dispatch import Options, answer, question, rule
from arkham.engine.core.draft import Actor, Draft
from arkham.engine.investigators.costs import change_supply, movement_points
from arkham.engine.phases.trading import allow_reopening, open_trade, trade_actions
from arkham.model.causes import Cause
from arkham.model.components import MonsterKind, Place
from arkham.model.effects import Advance, Ride
from arkham.model.events import Befell
from arkham.model.state import (
    PASS,
    AbilityUse,
    Action,
    Game,
    InvestigatorState,
    Position,
    action,
    tasks,
)
from arkham.model.terms import JAIL, LOST, POLICE_STATION
from arkham.model.values import distinct, less_each

_WALKING = tasks.Moving("walking")
_MOVEMENT_OVER, _NO_POINTS_LEFT = Cause("movement_over"), Cause("no_points_left")


@rule(tasks.BeginMovement)
def begin_movement(draft: Draft, who: Actor, step: tasks.BeginMovement) -> None:
    if who.waiting or (who.absent and who.loses_turn):  # the lost turn is the next one
        return
    _forget_movement(who)
    was_delayed, who.delayed = who.delayed, False
    if was_delayed:
        draft.emit(Befell, who.id, "stands_up", "")
    if is_let_out := who.place == JAIL:
        relocate(draft, who, POLICE_STATION)
        who.absent = True
    if who.absent or who.place == LOST:
        # Anyone else here is asked in their own movement, if they have one and it is not too early.
        earlier = [other for other, is_earlier in _others_here(draft, who) if is_earlier]
        if any(other.absent or is_let_out for other in earlier):
            draft.push(tasks.Moving("absent"))
    elif was_delayed:
        who.halted = True
        draft.push(tasks.Moving("delayed"))
    elif who.area:
        draft.push(tasks.Moving("before"))
    else:
        draft.push(_WALKING)
        fire_triggers(draft, who, "movement_begins")


def _others_here(game: Position, who: InvestigatorState) -> list[tuple[InvestigatorState, bool]]:
    """The others in an investigator's place, each with whether their movement came earlier."""
    first, team = game.first_player, len(game.investigators)
    return [
        (other, (other.seat - first) % team < (who.seat - first) % team)
        for other in game.investigators
        if other.seat != who.seat and in_same_place(game, who, other)
    ]


def _forget_movement(who: Actor) -> None:
    who.points_spent, who.moved, who.halted, who.faced, who.trades = 0, False, False, (), ()


def unfaced_monsters(game: Position, who: InvestigatorState) -> list[str]:
    """The monsters that the investigator has neither evaded nor fled here, each kind once."""
    place = who.place
    here = [monster.kind.id for monster in game.monsters if monster.place == place]
    return distinct(less_each(here, who.faced)) if here else []


def why_not_face(game: Position, who: InvestigatorState, foe: MonsterKind) -> Cause | None:
    """Why a monster is not there for the investigator to fight or evade, or None if it is."""
    if foe.id in unfaced_monsters(game, who):
        return None
    places = [monster.place for monster in game.monsters if monster.id == foe.id]
    if places and who.place not in places:
        return Cause("elsewhere", foe, game.content.places[places[0]])
    if foe.id in who.faced:
        return Cause("already_faced", foe)
    return None if any(it.id == foe.id for it in game.aside) else Cause("not_here", foe)


def why_no_step(
    game: Position, who: InvestigatorState, step: tasks.Moving | tasks.EndMovement
) -> Cause | None:
    """Why the investigator can walk nowhere at this point of their movement, or None."""
    stage = (
        step.stage if isinstance(step, tasks.Moving) else "delayed" if step.was_delayed else "over"
    )
    if stage in ("absent", "delayed"):
        return Cause("lost_turn" if stage == "absent" else "delayed")
    if who.area:
        return Cause("in_other_world", place=game.content.places[who.place])
    if stage == "over" or who.halted:
        return _MOVEMENT_OVER
    if not movement_points(game, who):
        return _NO_POINTS_LEFT
    if who.place in game.closed:
        return Cause("closed", place=game.content.places[who.place])
    return None


def why_not_reach(game: Game, start: Place, goal: Place) -> Cause | None:
    """Why one step does not lead from a place to another, or None if it does."""
    if goal.id in start.neighbors and not may_enter(
        game, question(game).who, start.id, goal.id, "step"
    ):
        return Cause("barred", place=goal)
    way = shortest_way(game, start.id, goal.id)
    if way is None:
        return why_out_of_reach(game, goal)
    if len(way) > 1:
        return Cause("too_far", goal, start, needs=len(way), nearest=f"move {way[0]}")
    return None if way else Cause("already_there", place=goal)


def why_out_of_reach(game: Position, goal: Place) -> Cause:
    """Why there is no way at all to a place."""
    return Cause("closed" if goal.id in game.closed else "no_open_way", place=goal)


@lru_cache(maxsize=256)
def _steps(neighbors: tuple[str, ...]) -> tuple[Action, ...]:
    return tuple(move_actions(neighbors))


@rule(tasks.Moving)
def movement_menu(draft: Draft, who: Actor, moving: tasks.Moving) -> Options:
    if moving.stage == "absent":
        return [PASS, *trade_actions(draft, who)]
    menu = [PASS]
    if moving.stage == "returned":
        menu += [action("fight", monster) for monster in unfaced_monsters(draft, who)]
    elif not why_no_step(draft, who, moving):
        steps = _steps(draft.content.places[who.place].neighbors)
        if "no_entry" in who.abilities:
            steps = tuple(
                [it for it in steps if may_enter(draft, who, who.place, it.args[0], "step")]
            )
        menu += [it for it in steps if it.args[0] not in draft.closed] if draft.closed else steps
    # From the second area the investigator is on the way home, and can use cards once there.
    if "movement" in who.abilities and not (moving.stage == "before" and who.area == 2):
        uses = use_actions(draft, who, "movement")
        if moving.stage == "delayed":
            uses = [it for it in uses if not it.detail_as(AbilityUse).use.casting]
        menu += uses
    return with_any_phase_uses(draft, who, menu + trade_actions(draft, who))


@answer(tasks.Moving, "movement")
def do_movement(draft: Draft, who: Actor, moving: tasks.Moving, chosen: Action) -> None:
    if chosen.verb == "pass":
        _move_on(draft, who, moving)
        return
    draft.push(moving)
    if chosen.verb == "move":
        _leave_for(draft, who, chosen.args[0], riding=False)
    else:
        _use_trade_or_face(draft, who, chosen)


def _move_on(draft: Draft, who: Actor, moving: tasks.Moving) -> None:
    if moving.stage == "before":
        draft.push(tasks.Moving("after"))
        draft.push(Advance())
    elif moving.stage == "absent":
        _forget_movement(who)
    elif moving.stage != "returned" and unfaced_monsters(draft, who):
        draft.push(tasks.EndMovement(was_delayed=moving.stage == "delayed"))
        draft.push(tasks.FaceMonsters())
    else:
        _end(draft, who, was_delayed=moving.stage == "delayed")


def _leave_for(draft: Draft, who: Actor, place: str, riding: bool) -> None:
    if unfaced_monsters(draft, who):
        draft.push(tasks.Arrive(place, riding))
        draft.push(tasks.FaceMonsters())
    else:
        _arrive(draft, who, place, riding)


@rule(tasks.Arrive)
def arrive(draft: Draft, who: Actor, step: tasks.Arrive) -> None:
    if not who.halted and step.place not in draft.closed:
        _arrive(draft, who, step.place, step.riding)


def _arrive(draft: Draft, who: Actor, place: str, riding: bool) -> None:
    who.points_spent += 1
    who.moved, who.halted = True, riding
    if who.trades:
        allow_reopening(who)
    set_place(draft, who, place, "rides" if riding else "walks")


@rule(Ride)
def pick_destination(draft: Draft, who: Actor, effect: Ride) -> Options:
    places = [it for it in open_places(draft) if it != who.place and lies_in(draft, it, effect.to)]
    return move_actions(it for it in places if may_enter(draft, who, who.place, it))


@answer(Ride, "place")
def ride(draft: Draft, who: Actor, effect: Ride, chosen: Action) -> None:
    _leave_for(draft, who, chosen.args[0], riding=True)


@rule(tasks.FaceMonsters)
def monsters_to_face(draft: Draft, who: Actor, step: tasks.FaceMonsters) -> Options:
    menu = [it for monster in unfaced_monsters(draft, who) for it in meeting_actions(monster)]
    return menu and with_any_phase_uses(draft, who, menu + trade_actions(draft, who))


@answer(tasks.FaceMonsters, "monster")
def face_one(draft: Draft, who: Actor, step: tasks.FaceMonsters, chosen: Action) -> None:
    draft.push(step)
    _use_trade_or_face(draft, who, chosen)


def _use_trade_or_face(draft: Draft, who: Actor, chosen: Action) -> None:
    if chosen.verb == "trade":
        open_trade(draft, chosen)
        return
    allow_reopening(who)
    if chosen.verb == "use":
        use_ability(draft, who, chosen)
    else:
        who.faced += chosen.args
        meet(draft, who, chosen, who.place)


@rule(tasks.EndMovement)
def trades_after_fights(draft: Draft, who: Actor, step: tasks.EndMovement) -> Options:
    return _last_menu(draft, who)


def _last_menu(draft: Draft, who: Actor) -> list[Action]:
    # One whose movement is still to come is asked then.
    if any(is_earlier or other.absent for other, is_earlier in _others_here(draft, who)):
        return with_any_phase_uses(draft, who, [PASS, *trade_actions(draft, who)])
    return [PASS]


@answer(tasks.EndMovement, "movement")
def end_movement(draft: Draft, who: Actor, step: tasks.EndMovement, chosen: Action) -> None:
    if chosen.verb == "pass":
        _end(draft, who, step.was_delayed)
    else:
        draft.push(step)
        _use_trade_or_face(draft, who, chosen)


@rule(tasks.LastTrades)
def trades_after_changes(draft: Draft, who: Actor, step: tasks.LastTrades) -> Options:
    return None if step.unless_still == _goods(who) else _last_menu(draft, who)


def _goods(who: InvestigatorState) -> tuple[int, int]:
    return who.money, len(who.cards)


@answer(tasks.LastTrades, "movement")
def trade_or_not(draft: Draft, who: Actor, step: tasks.LastTrades, chosen: Action) -> None:
    if chosen.verb == "pass":
        _forget_movement(who)
    else:
        draft.push(tasks.LastTrades())
        _use_trade_or_face(draft, who, chosen)


def _end(draft: Draft, who: Actor, was_delayed: bool) -> None:
    _forget_movement(who)
    if "is_joined" in draft.content.ability_keys:
        for other, _ in _others_here(draft, who):
            announce(draft, "is_joined", (who.id, who.place), other.seat)
    if "movement_ends" in who.abilities:
        draft.push_for(who.seat, tasks.LastTrades(_goods(who)))
    if not was_delayed and (clues := draft.clues.get(who.place)):
        draft.clues, draft.source = draft.clues.without(who.place), who.place
        change_supply(draft, who, "clues", clues)
    fire_triggers(draft, who, "movement_ends")
