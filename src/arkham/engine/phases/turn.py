"""The order of play: a turn with its four phases, and a round of the final battle."""

from arkham.engine.board.monsters import return_to_cup
from arkham.engine.board.tracks import move_doom, successes_per_doom
from arkham.engine.cards.optional_abilities import use_ability, use_actions
from arkham.engine.cards.town_cards import count_down
from arkham.engine.cards.triggers import announce, fire_town_triggers, fire_triggers
from arkham.engine.core.dispatch import Options, answer, rule
from arkham.engine.core.draft import Actor, Draft
from arkham.engine.phases.encounters import may_have_encounters
from arkham.engine.phases.endings import end_game
from arkham.engine.phases.mythos import discard_all, retire_headlines
from arkham.engine.phases.upkeep import refresh_cards
from arkham.model.effects import CancelAttack, Devoured
from arkham.model.events import AncientOneAttacked, PhaseBegan, TrackMoved
from arkham.model.state import PASS, Action, tasks
from arkham.model.terms import JAIL, LOST, Phase

# Every turn has the same steps, so they are made once.
_NEXT_TURN = tasks.BeginPhase(Phase.UPKEEP)
_UPKEEP, _MOVEMENT = tasks.BeginUpkeep(), tasks.BeginMovement()
_IN_ARKHAM, _IN_OTHER_WORLDS = tasks.ArkhamEncounter(), tasks.OtherWorldEncounters()
_DRAW_MYTHOS, _END_MYTHOS = tasks.DrawMythos(), tasks.EndMythos()


@rule(tasks.BeginPhase)
def begin_phase(draft: Draft, who: Actor, step: tasks.BeginPhase) -> None:
    phase = draft.phase = step.phase
    draft.emit(PhaseBegan, phase, draft.turn)
    draft.push(tasks.AFTER_PHASE[phase])
    if phase == "upkeep":
        draft.push_each(draft.seats(), _UPKEEP)
        fire_town_triggers(draft, "upkeep_begins", "upkeep_roll")
        count_down(draft)
    elif phase == "movement":
        draft.push_each(draft.seats(), _MOVEMENT)
    elif phase == "encounter":
        draft.push(_IN_OTHER_WORLDS)
        having = may_have_encounters(draft)
        for seat in reversed(draft.seats()):
            if seat in having:
                draft.push_for(seat, _IN_ARKHAM)
            seated = draft.investigators[seat]
            if "encounter_begins" in seated.abilities and not (
                seated.absent or seated.area or seated.place in (LOST, JAIL)
            ):
                announce(draft, "encounter_begins", (), seat)
    else:
        draft.push(_END_MYTHOS)
        draft.push(_DRAW_MYTHOS)
        for _ in range(draft.extra_gate_cards):
            draft.push(tasks.DrawMythos(gate_only=True))
        announce(draft, "mythos_begins")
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
        if who.absent or who.loses_turn or who.boosts or who.ability_used or who.used:
            actor = draft.actor(who.seat)
            actor.absent, actor.loses_turn = actor.loses_turn, False
            actor.boosts, actor.used, actor.ability_used, actor.waiting = (), (), False, False


def pass_first_player(draft: Draft) -> None:
    draft.first_player = draft.seats((draft.first_player + 1) % len(draft.investigators))[0]


MAX_ROUNDS = 100


@rule(tasks.BeginBattle)
def begin_battle(draft: Draft, who: Actor, step: tasks.BeginBattle) -> None:
    discard_all(draft)
    return_to_cup(draft, draft.aside)
    if draft.ancient_one.attack is None:
        end_game(draft, "world_ended")
    draft.push(tasks.BattleRound())
    for seated in draft.investigators:
        draft.actor(seated.seat).waiting = False
    fire_town_triggers(draft, "awakening")
    actors = [draft.actor(seat) for seat in draft.seats()]
    for actor in reversed(actors):
        actor.delayed = actor.loses_turn = actor.absent = False
        actor.visiting_from = None
        fire_triggers(draft, actor, "awakening")
    draft.push_each(draft.seats(), tasks.CheckCollapse())
    lost = [actor.seat for actor in actors if actor.place == LOST]
    draft.push_each(lost, Devoured(), draft.ancient_one.id)


@rule(tasks.BattleRound)
def battle_round(draft: Draft, who: Actor, step: tasks.BattleRound) -> None:
    if draft.round >= MAX_ROUNDS:
        end_game(draft, "devoured")
    draft.round += 1
    draft.emit(PhaseBegan, Phase.FINAL_BATTLE, draft.round)
    end_turn_long_effects(draft)
    draft.push(step)
    draft.push(tasks.InvestigatorsAttack())
    draft.push_each(draft.seats(), tasks.BeginUpkeep())
    fire_town_triggers(draft, "upkeep_begins", "upkeep_roll")
    for seat in reversed(draft.seats()):
        refresh_cards(draft, draft.actor(seat))


@rule(tasks.InvestigatorsAttack)
def investigators_attack(draft: Draft, who: Actor, step: tasks.InvestigatorsAttack) -> None:
    pass_first_player(draft)
    seats, foe = draft.seats(), draft.ancient_one.id
    draft.push(tasks.AncientOneAttacks())
    draft.push_each(seats, tasks.BeforeAncientOneAttacks(), foe)
    draft.push_each(seats, tasks.Combat(foe), foe)


@rule(tasks.HitAncientOne)
def hit_ancient_one(draft: Draft, who: Actor, step: tasks.HitAncientOne) -> None:
    pooled = draft.successes + draft.number
    tokens, draft.successes = divmod(pooled, successes_per_doom(draft))
    draft.emit(TrackMoved, "successes", draft.number, pooled)
    move_doom(draft, -tokens)


@rule(tasks.BeforeAncientOneAttacks)
def uses_before_attack(draft: Draft, who: Actor, step: tasks.BeforeAncientOneAttacks) -> Options:
    if not draft.pending(tasks.AncientOneAttacks):
        return None
    return [PASS, *use_actions(draft, who, "ancient_one_attacks")]


@answer(tasks.BeforeAncientOneAttacks, "offer")
def use_before_attack(
    draft: Draft, who: Actor, step: tasks.BeforeAncientOneAttacks, chosen: Action
) -> None:
    if chosen.verb == "use":
        use_ability(draft, who, chosen, step)


@rule(CancelAttack)
def cancel_attack(draft: Draft, who: Actor, effect: CancelAttack) -> None:
    if draft.cancel(tasks.AncientOneAttacks):
        draft.emit(AncientOneAttacked, draft.ancient_one.id, True)


@rule(tasks.AncientOneAttacks)
def ancient_one_attacks(draft: Draft, who: Actor, step: tasks.AncientOneAttacks) -> None:
    ancient_one = draft.ancient_one
    draft.emit(AncientOneAttacked, ancient_one.id, False)
    draft.source = ancient_one.id
    draft.push(ancient_one.after_attack)
    if ancient_one.attack:
        draft.push_each(draft.seats(), ancient_one.attack, ancient_one.id)
