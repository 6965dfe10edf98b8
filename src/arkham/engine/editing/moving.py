"""Putting an investigator somewhere else, without costing them their turn."""

from collections.abc import Iterable

from arkham.engine.board.places import set_place
from arkham.engine.core.draft import Actor, Draft
from arkham.languages import say
from arkham.model.effects import Move
from arkham.model.errors import SetupError
from arkham.model.state import NOBODY, Position, tasks
from arkham.model.terms import JAIL, LOST, Phase


def move_investigator(draft: Draft, who: Actor, place: str, area: int | None) -> None:
    """A movement that is under way goes on from the new place, with the points that are left."""
    origin = who.place
    set_place(draft, who, place, "sent", area)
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
    """The encounter phase leaves out those in the streets. One whose go is still to come joins."""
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
    """One who is no longer delayed gets back the movement that they were about to lose."""
    if any(task[:2] == (tasks.Moving("delayed"), who.seat) for task in draft.agenda):
        who.halted = False
        draft.amend(tasks.Moving, lambda _: tasks.Moving("before" if who.area else "walking"))


def leave_closed(draft: Draft, closed: Iterable[str]) -> None:
    """Whoever is in one of these locations goes out into the street, and nobody walks in."""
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
            raise SetupError(
                say(
                    "{who} cannot have explored a gate: there is none in that place.", who=who.sheet
                )
            )
