"""The last changes to a position that is built from an empty town."""

from collections.abc import Sequence
from contextlib import suppress

from arkham.engine.core.draft import Draft, Interrupted
from arkham.engine.editing.changes import set_turn
from arkham.engine.editing.moving import check_explored, settle_in
from arkham.engine.phases.endings import awaken
from arkham.engine.phases.mythos import update_town
from arkham.engine.phases.setup import deal_random_possessions
from arkham.engine.phases.turn import begin_phase
from arkham.model.effects import Encounter
from arkham.model.state import NOBODY
from arkham.model.state.tasks import BeginPhase, OtherWorldEncounters
from arkham.model.terms import Phase


def start_in(
    phase: Phase, turn: int, to_act: int | None, dealt_to: Sequence[int], draft: Draft
) -> None:
    """The position will begin with this phase, once the seats `dealt_to` have their cards."""
    check_explored(draft)
    update_town(draft)
    draft.turn, draft.phase = 1, phase
    set_turn(turn, draft)
    draft.pending_events.clear()
    if to_act is None:
        draft.agenda.insert(0, (BeginPhase(phase), NOBODY, "", 0))
    else:
        _begin_with(draft, phase, to_act)
    for seat in draft.seats():
        settle_in(draft, draft.actor(seat))
    if phase == Phase.FINAL_BATTLE:
        with suppress(Interrupted):
            awaken(draft, "doom")
    for seat in reversed(dealt_to):
        deal_random_possessions(draft, draft.actor(seat))


def _begin_with(draft: Draft, phase: Phase, to_act: int) -> None:
    """Begin the phase without those who come before a seat."""
    beforehand = list(draft.agenda)
    draft.agenda.clear()
    begin_phase(draft, draft.actor(to_act), BeginPhase(phase))
    order = draft.seats()
    done = order[: order.index(to_act)]
    if phase == Phase.ENCOUNTER and draft.investigators[to_act].area:
        # Every encounter in Arkham comes before the first in another world.
        del draft.agenda[draft.locate(OtherWorldEncounters) :]
        away = [draft.investigators[seat] for seat in order if seat not in done]
        draft.push_each([who.seat for who in away if who.area], Encounter())
    draft.agenda[:] = [task for task in draft.agenda if task[1] not in done] + beforehand
