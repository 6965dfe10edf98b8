"""Meeting a monster: evading it, the horror of it, its damage and its defeat."""

from functools import partial

from attrs import evolve

from arkham.engine.board.monsters import (
    draw_monster,
    effective_monster,
    find_monster,
    gain_trophy,
    marker_topics,
    monster_topics,
    remove_marker,
    return_to_cup,
    set_aside,
)
from arkham.engine.board.places import blocks_appearance
from arkham.engine.cards.relevance import gets_through
from arkham.engine.cards.triggers import fire_triggers
from arkham.engine.combat.opponents import is_ignored, opponent
from arkham.engine.combat.weapons_and_spells import cast_by_itself, casting_actions
from arkham.engine.core.dispatch import Options, answer, rule
from arkham.engine.core.draft import Actor, Draft
from arkham.engine.investigators.gains_and_losses import push_loss
from arkham.model import effects as fx
from arkham.model.components import Moment, MonsterKind
from arkham.model.effects import NOTHING, Step
from arkham.model.events import Checked, Fought, MonsterMoved
from arkham.model.state import NOBODY, PASS, Action, Monster, Position, WieldedCard, action, tasks
from arkham.model.terms import IN_ENCOUNTER
from arkham.model.values import distinct, less_one


def meeting_actions(monster: str) -> tuple[Action, Action]:
    return action("fight", monster), action("evade", monster)


def evade_check(foe: MonsterKind, ok: Step, fail: Step) -> tasks.SkillCheck:
    return tasks.SkillCheck("evade", "sneak", foe.awareness, 1, ok, fail, monster_topics(foe))


def horror_check(foe: MonsterKind, ok: Step, fail: Step) -> tasks.SkillCheck:
    rating = foe.horror_rating or 0
    return tasks.SkillCheck("horror", "will", rating, 1, ok, fail, monster_topics(foe))


def meet(draft: Draft, who: Actor, chosen: Action, at: str) -> None:
    """Push the fight with the monster that an action names, or the check to evade it."""
    draft.source = monster = chosen.args[0]
    if chosen.verb == "fight":
        draft.push(tasks.BeginCombat(monster, at))
    else:
        spotted = tasks.BeginCombat(monster, at, spotted=True)
        draft.push(evade_check(effective_monster(draft, monster), tasks.Evaded(monster), spotted))


@rule(fx.MonsterAppears)
def monster_appears(draft: Draft, who: Actor, effect: fx.MonsterAppears) -> None:
    count = 1
    while draft.agenda and draft.agenda[-1][:3] == (effect, draft.owner, draft.source):
        draft.agenda.pop()  # monsters that appear together are all drawn first
        count += 1
    if blocks_appearance(draft, who.place, who.area):
        return
    drawn = [
        kind.id for _ in range(count) if (kind := set_aside(draft, IN_ENCOUNTER, effect.kinds))
    ]
    if drawn:
        draft.push_for(NOBODY, tasks.ReturnSetAside(IN_ENCOUNTER))
        if effect.reward is not NOTHING or not effect.trophy:
            draft.push(tasks.Reward(effect))
        _push_meeting(draft, who, tuple(drawn), IN_ENCOUNTER)


@rule(tasks.Reward)
def give_reward(draft: Draft, who: Actor, step: tasks.Reward) -> None:
    if step.toughness:
        draft.push_counted(step.terms.reward, step.toughness)


@rule(fx.MeetMonsters)
def meet_monsters(draft: Draft, who: Actor, effect: fx.MeetMonsters) -> None:
    here = [it.id for it in draft.monsters if it.place == who.place]
    if met := [it for it in here if effective_monster(draft, it).is_of(effect.kinds)]:
        _push_meeting(draft, who, tuple(met), who.place)


def _push_meeting(draft: Draft, who: Actor, monsters: tuple[str, ...], at: str) -> None:
    draft.push_for(who.seat, tasks.Meet(monsters[0], at, monsters[1:]), monsters[0])


@rule(tasks.Meet)
def fight_or_evade(draft: Draft, who: Actor, step: tasks.Meet) -> Options:
    standing = [
        it for it in distinct((step.monster, *step.others)) if find_monster(draft, it, step.at)
    ]
    return [it for name in standing for it in meeting_actions(name)]


@answer(tasks.Meet, "monster")
def fight_or_evade_chosen(draft: Draft, who: Actor, step: tasks.Meet, chosen: Action) -> None:
    if step.others:
        _push_meeting(draft, who, less_one((step.monster, *step.others), chosen.args[0]), step.at)
    meet(draft, who, chosen, step.at)


@rule(tasks.ReturnSetAside)
def return_set_aside(draft: Draft, who: Actor, step: tasks.ReturnSetAside) -> None:
    return_to_cup(draft, [monster for monster in draft.aside if monster.place == step.at])


@rule(tasks.Evaded)
def evaded(draft: Draft, who: Actor, step: tasks.Evaded) -> None:
    draft.emit(Fought, who.id, step.monster, "evades")
    _fire(draft, who, "evades_monster", effective_monster(draft, step.monster))


def _fire(draft: Draft, who: Actor, moment: Moment, foe: MonsterKind) -> None:
    if moment in who.abilities:
        fire_triggers(draft, who, moment, marker_topics(foe, who.place))


@rule(tasks.BeginCombat)
def begin_combat(draft: Draft, who: Actor, step: tasks.BeginCombat) -> None:
    if not (monster := find_monster(draft, step.monster, step.at)):
        return
    foe = monster.kind
    who.halted = draft.phase == "movement"
    draft.emit(Fought, who.id, foe.id, "begins")
    if foe.instead_of_combat:
        who.faced = less_one(who.faced, foe.id)
        return_to_cup(draft, [monster])
        draft.push(foe.instead_of_combat)
        return
    draft.push(tasks.CheckCollapse())
    draft.push(tasks.CombatEnds(foe.id))
    draft.push(tasks.Combat(foe.id, step.at))
    draft.push(tasks.HorrorCheck(foe.id))
    if foe.before_horror is not NOTHING:
        draft.push(tasks.BeforeHorror(foe.id))
    if step.spotted:
        draft.push(tasks.CombatDamage(foe.id, False))
    if "combat_begins" in who.abilities:
        _fire(draft, who, "combat_begins", effective_monster(draft, foe.id))


@rule(tasks.BeforeHorror)
def before_horror(draft: Draft, who: Actor, step: tasks.BeforeHorror) -> None:
    draft.push(draft.content.monsters[step.monster].before_horror)


@rule(fx.CaughtOffGuard)
def caught_off_guard(draft: Draft, who: Actor, effect: fx.CaughtOffGuard) -> None:
    draft.amend(tasks.HorrorCheck, lambda horror_check: evolve(horror_check, off_guard=True))


@rule(tasks.HorrorCheck)
def before_horror_check(draft: Draft, who: Actor, step: tasks.HorrorCheck) -> Options:
    """Offer spells before the horror check, but only if one could take nightmarish away."""
    combat = draft.pending(tasks.Combat)
    foe = _foe(draft, step)
    if combat and not step.off_guard and _is_nightmare(draft, who, foe):
        casts = casting_actions(draft, who, combat, foe)
        does = [it.detail_as(WieldedCard).wield.on_cast.sure_parts() for it in casts]
        if gets_through(draft, who, "sanity", foe.nightmarish) and [fx.WeakenMonster()] in does:
            # A spell that passes the combat check waits for that check.
            early = zip(casts, does, strict=True)
            return [PASS, *(cast for cast, parts in early if fx.PassCheck() not in parts)]
    return [PASS]


def _foe(game: Position, step: tasks.HorrorCheck) -> MonsterKind:
    combat = game.pending(tasks.Combat)
    return opponent(game, combat) if combat else effective_monster(game, step.monster)


def _is_nightmare(game: Position, who: Actor, foe: MonsterKind) -> bool:
    return foe.nightmarish > 0 and not is_ignored(game, who, "ignores_nightmarish", foe)


@answer(tasks.HorrorCheck, "combat")
def face_horror(draft: Draft, who: Actor, step: tasks.HorrorCheck, chosen: Action) -> None:
    if isinstance(chosen.detail, WieldedCard):
        draft.push(step)
        cast_by_itself(draft, who, chosen.detail)
        return
    foe = _foe(draft, step)
    if step.off_guard:
        draft.push(tasks.CombatCheck((), hopeless=True))
    if foe.horror_rating is None:
        return
    fail = fx.Lose(sanity=foe.horror_damage, during="horror")
    if step.off_guard:
        draft.emit(Checked, who.id, "horror", (), False, 0, True)
        draft.push(fail)
        return
    ok = fx.Lose(sanity=foe.nightmarish) if _is_nightmare(draft, who, foe) else NOTHING
    draft.push(horror_check(foe, ok, fail))


@rule(tasks.CombatDamage)
def deal_combat_damage(draft: Draft, who: Actor, step: tasks.CombatDamage) -> None:
    foe = effective_monster(draft, step.monster)
    draft.source = foe.id
    reward = draft.pending(tasks.Reward) if step.in_attack else None
    if reward and reward.terms.earned_by == "first_check":  # which has just been failed
        draft.amend(tasks.Reward, partial(evolve, terms=evolve(reward.terms, reward=NOTHING)))
    about = ("combat", *monster_topics(foe)) if step.in_attack else monster_topics(foe)
    push_loss(draft, who, 0, foe.combat_damage, about, along_with=foe.on_damage)


@rule(tasks.CombatEnds)
def combat_ends(draft: Draft, who: Actor, step: tasks.CombatEnds) -> None:
    if "combat_ends" in who.abilities:
        foe = step.monster and effective_monster(draft, step.monster)
        fire_triggers(draft, who, "combat_ends", marker_topics(foe, who.place) if foe else ())


def defeat(
    draft: Draft, who: Actor, beaten: list[tuple[Monster, MonsterKind]], by_check: bool
) -> None:
    """Have the investigator defeat these monsters, each given with its numbers in this combat."""
    for _, foe in beaten:  # pushed first, so that every reward comes before a collapse
        if foe.overwhelming and not is_ignored(draft, who, "ignores_overwhelming", foe):
            draft.push_price(who.seat, fx.Lose(stamina=foe.overwhelming), foe.id)
    for monster, foe in beaten:
        draft.emit(Fought, who.id, foe.id, "defeats")
        who.faced = less_one(who.faced, foe.id)
        _fire(draft, who, "defeats_monster", foe)
        if by_check:
            _fire(draft, who, "wins_combat", foe)
        draft.push_for(who.seat, foe.on_defeat, foe.id)
        reward = draft.pending(tasks.Reward) if monster.place == IN_ENCOUNTER else None
        if reward and (by_check or reward.terms.earned_by == "defeat"):
            draft.amend(tasks.Reward, partial(evolve, toughness=foe.toughness))
        if by_check and foe.reward:
            remove_marker(draft, monster)
            draft.boxed += (foe.id,)
            draft.emit(MonsterMoved, foe.id, monster.place, "box")
            draft.push_for(who.seat, foe.reward, foe.id)
        elif reward and not reward.terms.trophy:
            return_to_cup(draft, [monster])
        else:
            _claim(draft, who, monster, foe)


def _claim(draft: Draft, who: Actor, monster: Monster, foe: MonsterKind) -> None:
    is_endless = "endless" in foe.abilities and not is_ignored(draft, who, "ignores_endless", foe)
    if is_endless or "spawn" in monster.abilities:
        return_to_cup(draft, [monster])
    else:
        remove_marker(draft, monster)
        gain_trophy(draft, who, foe.id)


@rule(fx.ClaimMonster)
def monsters_to_claim(draft: Draft, who: Actor, effect: fx.ClaimMonster) -> Options:
    if effect.origin == "board":
        pieces = {
            (monster.id, monster.place): monster
            for monster in draft.monsters
            if "spawn" not in monster.abilities
        }
        return [Action("take", names, monster) for names, monster in pieces.items()]
    if kind := draw_monster(draft, as_trophy=True):
        gain_trophy(draft, who, kind.id)
    return None


@answer(fx.ClaimMonster, "choice")
def claim(draft: Draft, who: Actor, effect: fx.ClaimMonster, chosen: Action) -> None:
    if monster := find_monster(draft, chosen.args[0], chosen.args[1]):
        _claim(draft, who, monster, effective_monster(draft, monster.id))
