"""Why an investigator cannot move."""

from arkham.commands.causes.attempt import Attempt, Causes
from arkham.commands.reasons import Reason
from arkham.engine.queries import movement_points, shortest_way
from arkham.model.components import Place
from arkham.model.events import Befell, Fought, Moved, PhaseBegan
from arkham.model.state.tasks import Combat, EndMovement, FaceMonsters, Moving, Upkeep
from arkham.model.terms import Phase


def why_not_move(it: Attempt) -> Causes:
    places = it.game.content.places
    goal = it.piece(places)
    if isinstance(it.step, Moving | EndMovement):
        yield from _why_no_step(it)
        if goal:
            yield from _why_not_there(it, goal)
    elif it.offered:  # a card, a gate or a monster is to send someone somewhere
        return
    elif isinstance(it.step, FaceMonsters):
        yield Reason("monsters_come_first")
    elif isinstance(it.step, Combat) and it.step.against_monster:
        yield Reason("already_fighting", it.game.content.monsters[it.step.foe])
    else:
        yield from _how_movement_ended(it)
        if isinstance(it.step, Upkeep) and it.game.phase == Phase.UPKEEP:
            yield Reason("upkeep_comes_first")
        is_near = it.game.phase in (Phase.SETUP, Phase.UPKEEP, Phase.MOVEMENT)
        yield Reason("question_comes_first" if is_near else "not_in_movement")


def _why_no_step(it: Attempt) -> Causes:
    stage = it.step.stage if isinstance(it.step, Moving) else None
    if stage == "absent":
        yield Reason("lost_turn")
    if stage == "delayed" or it.step == EndMovement(was_delayed=True):
        yield Reason("delayed")
    if it.who.area:
        yield Reason("in_other_world", place=it.here)
    if stage is None or it.who.halted:
        has_fought = any(_ends_a_fight(event, it.who.id) for event in it.game.events)
        yield Reason("fight_ended_movement" if has_fought else "movement_over")
    if not movement_points(it.game, it.who):
        yield Reason("no_points_left")
    if it.here.id in it.game.closed:
        yield Reason("closed", place=it.here)


def _why_not_there(it: Attempt, goal: Place) -> Causes:
    if goal.id == it.here.id:
        yield Reason("already_there", place=goal)
    if goal.id in it.game.closed:
        yield Reason("closed", place=goal)
    way = shortest_way(it.game, it.here.id, goal.id)
    if not way:
        yield Reason("no_open_way", place=goal)
    elif len(way) > 1:
        yield Reason("too_far", goal, it.here, needs=len(way), nearest=f"move {way[0]}")


def _how_movement_ended(it: Attempt) -> Causes:
    """A movement with nothing left to do ends unasked, so the last action's events must tell."""
    found: list[Reason] = []
    for event in it.game.events:
        if isinstance(event, PhaseBegan) and event.phase == Phase.ENCOUNTER:
            yield from found[-1:]
        elif isinstance(event, Befell) and (event.investigator, event.fate) == (
            it.who.id,
            "stands_up",
        ):
            found.append(Reason("delayed"))
        elif isinstance(event, Moved) and (event.investigator, event.how) == (it.who.id, "walks"):
            found.append(Reason("movement_over"))
        elif _ends_a_fight(event, it.who.id):
            found.append(Reason("fight_ended_movement"))
        if isinstance(event, PhaseBegan):
            found = []


def _ends_a_fight(event: object, who: str) -> bool:
    return (
        isinstance(event, Fought)
        and event.investigator == who
        and event.what in ("defeats", "flees")
    )
