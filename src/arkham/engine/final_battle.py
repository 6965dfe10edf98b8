"""The final battle against the Ancient One."""

from arkham.engine.dispatch import Options, answer, rule
from arkham.engine.draft import Actor, Draft
from arkham.engine.endings import end_game
from arkham.engine.monsters import return_to_cup
from arkham.engine.mythos import discard_all
from arkham.engine.powers import fire
from arkham.engine.tracks import move_doom
from arkham.engine.turn import pass_first_player, renew
from arkham.engine.upkeep import refresh_cards
from arkham.engine.uses import activate, offers
from arkham.model.actions import PASS, Action
from arkham.model.effects import CancelAttack, Devoured
from arkham.model.events import AncientOneAttacked, PhaseBegan, TrackMoved
from arkham.model.tasks import (
    AncientOneAttacks,
    BattleRound,
    BeginBattle,
    BeginUpkeep,
    Brace,
    Combat,
    InvestigatorsAttack,
    Settle,
    StrikeHome,
)
from arkham.model.terms import LOST, Phase

MAX_ROUNDS = 100


@rule(BeginBattle)
def begin_battle(draft: Draft, who: Actor, step: BeginBattle) -> None:
    discard_all(draft)
    return_to_cup(draft, draft.aside)
    if draft.ancient_one.attack is None:
        end_game(draft, "world_ended")
    draft.push(BattleRound())
    actors = [draft.actor(seat) for seat in draft.seats()]
    for actor in reversed(actors):
        actor.delayed = actor.loses_turn = actor.absent = False
        actor.visiting_from = None
        fire(draft, actor, "awakening")
    draft.push_each(draft.seats(), Settle())
    lost = [actor.seat for actor in actors if actor.place == LOST]
    draft.push_each(lost, Devoured(), draft.ancient_one.id)


@rule(BattleRound)
def battle_round(draft: Draft, who: Actor, step: BattleRound) -> None:
    if draft.round >= MAX_ROUNDS:
        end_game(draft, "devoured")
    draft.round += 1
    draft.tell(PhaseBegan, Phase.FINAL_BATTLE, draft.round)
    renew(draft)
    for seat in draft.seats():
        refresh_cards(draft.actor(seat))
    draft.push(step)
    draft.push(InvestigatorsAttack())
    draft.push_each(draft.seats(), BeginUpkeep())


@rule(InvestigatorsAttack)
def investigators_attack(draft: Draft, who: Actor, step: InvestigatorsAttack) -> None:
    pass_first_player(draft)
    seats, foe = draft.seats(), draft.ancient_one.id
    draft.push(AncientOneAttacks())
    draft.push_each(seats, Brace(), foe)
    draft.push_each(seats, Combat(foe), foe)


@rule(StrikeHome)
def strike_home(draft: Draft, who: Actor, step: StrikeHome) -> None:
    pooled = draft.successes + draft.number
    tokens, draft.successes = divmod(pooled, len(draft.investigators))
    draft.tell(TrackMoved, "successes", draft.number, pooled)
    move_doom(draft, -tokens)


@rule(Brace)
def ways_to_brace(draft: Draft, who: Actor, step: Brace) -> Options:
    if not draft.pending(AncientOneAttacks):
        return None
    return [PASS, *offers(draft, who, "ancient_one_attacks")]


@answer(Brace, "offer")
def brace(draft: Draft, who: Actor, step: Brace, chosen: Action) -> None:
    if chosen.verb == "use":
        activate(draft, who, chosen.detail, step)


@rule(CancelAttack)
def cancel_attack(draft: Draft, who: Actor, effect: CancelAttack) -> None:
    if draft.cancel(AncientOneAttacks):
        draft.tell(AncientOneAttacked, draft.ancient_one.id, True)


@rule(AncientOneAttacks)
def ancient_one_attacks(draft: Draft, who: Actor, step: AncientOneAttacks) -> None:
    ancient_one = draft.ancient_one
    draft.tell(AncientOneAttacked, ancient_one.id, False)
    draft.source = ancient_one.id
    draft.push(ancient_one.after_attack)
    if ancient_one.attack:
        draft.push_each(draft.seats(), ancient_one.attack, ancient_one.id)
