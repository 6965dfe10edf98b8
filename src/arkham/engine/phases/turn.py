"""The turn and its four phases."""

from typing import Final

from arkham.engine.cards.standing_abilities import fire_town_triggers
from arkham.engine.core.dispatch import rule
from arkham.engine.core.draft import Actor, Draft
from arkham.engine.phases.encounters import may_have_encounters
from arkham.engine.phases.mythos import retire_headlines
from arkham.model.effects import Step
from arkham.model.events import PhaseBegan
from arkham.model.state import tasks
from arkham.model.terms import Phase

# The bottom of the agenda, which keeps the game going once the phase is over.
AFTER_PHASE: Final[dict[Phase, Step]] = {
    Phase.SETUP: tasks.EndTurn(),
    Phase.UPKEEP: tasks.BeginPhase(Phase.MOVEMENT),
    Phase.MOVEMENT: tasks.BeginPhase(Phase.ENCOUNTER),
    Phase.ENCOUNTER: tasks.BeginPhase(Phase.MYTHOS),
    Phase.MYTHOS: tasks.EndTurn(),
    Phase.FINAL_BATTLE: tasks.BattleRound(),
}
# Every turn has the same steps, so they are made once.
_NEXT_TURN = tasks.BeginPhase(Phase.UPKEEP)
_UPKEEP, _MOVEMENT = tasks.BeginUpkeep(), tasks.BeginMovement()
_IN_ARKHAM, _IN_OTHER_WORLDS = tasks.ArkhamEncounter(), tasks.OtherWorldEncounters()
_DRAW_MYTHOS, _END_MYTHOS = tasks.DrawMythos(), tasks.EndMythos()


@rule(tasks.BeginPhase)
def begin_phase(draft: Draft, who: Actor, step: tasks.BeginPhase) -> None:
    phase = draft.phase = step.phase
    draft.emit(PhaseBegan, phase, draft.turn)
    draft.push(AFTER_PHASE[phase])
    if phase == "upkeep":
        draft.push_each(draft.seats(), _UPKEEP)
        fire_town_triggers(draft, "upkeep_begins", "upkeep_roll")
    elif phase == "movement":
        draft.push_each(draft.seats(), _MOVEMENT)
    elif phase == "encounter":
        draft.push(_IN_OTHER_WORLDS)
        draft.push_each(may_have_encounters(draft), _IN_ARKHAM)
    else:
        draft.push(_END_MYTHOS)
        draft.push(_DRAW_MYTHOS)
        for _ in range(draft.extra_gate_cards):
            draft.push(tasks.DrawMythos(gate_only=True))
        for seated in draft.investigators:
            if seated.absent and "any_phase" in seated.abilities:  # no menu has offered it
                draft.push_at_break(seated.seat, tasks.AnyPhaseOffer())


@rule(tasks.EndTurn)
def end_turn(draft: Draft, who: Actor, step: tasks.EndTurn) -> None:
    retire_headlines(draft)
    end_turn_long_effects(draft)
    if draft.phase != "setup":
        pass_first_player(draft)
    draft.turn += 1
    draft.push(_NEXT_TURN)


def end_turn_long_effects(draft: Draft) -> None:
    """End all that lasts for a turn. Whoever was to lose their next turn now does."""
    for who in draft.investigators:
        if who.absent or who.loses_turn or who.boosts or who.ability_used:
            actor = draft.actor(who.seat)
            actor.absent, actor.loses_turn = actor.loses_turn, False
            actor.boosts, actor.ability_used, actor.waiting = (), False, False


def pass_first_player(draft: Draft) -> None:
    draft.first_player = draft.seats((draft.first_player + 1) % len(draft.investigators))[0]
