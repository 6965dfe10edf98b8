"""Meeting a monster: evading it, the horror of it, its damage and its defeat."""

from attrs import evolve

from arkham.engine.dispatch import Options, answer, rule
from arkham.engine.draft import Actor, Draft
from arkham.engine.harm import hurt
from arkham.engine.monsters import (
    as_met,
    draw_monster,
    find_monster,
    gain_trophy,
    lift,
    return_to_cup,
    set_aside,
)
from arkham.engine.opponents import tags
from arkham.engine.places import wards_off
from arkham.engine.powers import fire, has_trait
from arkham.model import effects as fx
from arkham.model import tasks
from arkham.model.actions import Action, action
from arkham.model.components import MonsterKind
from arkham.model.effects import NOTHING, Step
from arkham.model.events import Checked, Fought, MonsterMoved
from arkham.model.game import NOBODY
from arkham.model.pieces import Monster
from arkham.model.terms import IN_ENCOUNTER
from arkham.model.tuples import less_one


def meeting_actions(monster: str) -> tuple[Action, Action]:
    return action("fight", monster), action("evade", monster)


def evade_check(foe: MonsterKind, ok: Step, fail: Step) -> tasks.Test:
    return tasks.Test("evade", "sneak", foe.awareness, 1, ok, fail, tags(foe))


def meet(draft: Draft, who: Actor, chosen: Action, at: str) -> None:
    """He fights or tries to evade the monster that the action names."""
    draft.source = monster = chosen.args[0]
    if chosen.verb == "fight":
        draft.push(tasks.BeginCombat(monster, at))
    else:
        spotted = tasks.BeginCombat(monster, at, spotted=True)
        draft.push(evade_check(as_met(draft, monster), tasks.Evaded(monster), spotted))


@rule(fx.MonsterAppears)
def monster_appears(draft: Draft, who: Actor, effect: fx.MonsterAppears) -> None:
    if not wards_off(draft, who.place, who.area) and (kind := set_aside(draft, IN_ENCOUNTER)):
        draft.push_for(NOBODY, tasks.Dismiss(IN_ENCOUNTER))
        draft.push_for(who.seat, tasks.Meet(kind.id, IN_ENCOUNTER), kind.id)


@rule(tasks.Meet)
def fight_or_evade(draft: Draft, who: Actor, step: tasks.Meet) -> Options:
    return meeting_actions(step.monster)


@answer(tasks.Meet, "monster")
def met(draft: Draft, who: Actor, step: tasks.Meet, chosen: Action) -> None:
    meet(draft, who, chosen, step.at)


@rule(tasks.Dismiss)
def dismiss(draft: Draft, who: Actor, step: tasks.Dismiss) -> None:
    return_to_cup(draft, [monster for monster in draft.aside if monster.place == step.at])


@rule(tasks.Evaded)
def evaded(draft: Draft, who: Actor, step: tasks.Evaded) -> None:
    draft.tell(Fought, who.id, step.monster, "evades")


@rule(tasks.BeginCombat)
def begin_combat(draft: Draft, who: Actor, step: tasks.BeginCombat) -> None:
    if not (monster := find_monster(draft, step.monster, step.at)):
        return
    foe = monster.kind
    who.halted = draft.phase == "movement"
    draft.tell(Fought, who.id, foe.id, "begins")
    if foe.instead_of_combat:
        who.faced = less_one(who.faced, foe.id)
        return_to_cup(draft, [monster])
        draft.push(foe.instead_of_combat)
        return
    draft.push(tasks.Settle())
    draft.push(tasks.CombatEnds())
    draft.push(tasks.Combat(foe.id, step.at))
    draft.push(tasks.Horror(foe.id))
    if foe.before_horror != NOTHING:
        draft.push(tasks.Dread(foe.id))
    if step.spotted:
        draft.push(tasks.Wounded(foe.id, False))


@rule(tasks.Dread)
def dread(draft: Draft, who: Actor, step: tasks.Dread) -> None:
    draft.push(draft.content.monsters[step.monster].before_horror)


@rule(fx.CaughtOffGuard)
def caught_off_guard(draft: Draft, who: Actor, effect: fx.CaughtOffGuard) -> None:
    draft.amend(tasks.Horror, lambda horror: evolve(horror, off_guard=True))


@rule(tasks.Horror)
def horror(draft: Draft, who: Actor, step: tasks.Horror) -> None:
    foe = as_met(draft, step.monster)
    if step.off_guard:
        draft.push(tasks.Strike((), hopeless=True))
    if foe.horror_rating is None:
        return
    fail = fx.Lose(sanity=foe.horror_damage)
    if step.off_guard:
        draft.tell(Checked, who.id, "horror", (), False, 0, True)
        draft.push(fail)
        return
    haunted = foe.nightmarish and not has_trait(draft, who, "ignores_nightmarish", tags(foe))
    ok = fx.Lose(sanity=foe.nightmarish) if haunted else NOTHING
    draft.push(tasks.Test("horror", "will", foe.horror_rating, 1, ok, fail, tags(foe)))


@rule(tasks.Wounded)
def wound(draft: Draft, who: Actor, step: tasks.Wounded) -> None:
    foe = as_met(draft, step.monster)
    draft.source = foe.id
    about = ("combat", *tags(foe)) if step.in_attack else tags(foe)
    hurt(draft, who, 0, foe.combat_damage, about, along_with=foe.on_damage)


@rule(tasks.CombatEnds)
def combat_ends(draft: Draft, who: Actor, step: tasks.CombatEnds) -> None:
    fire(draft, who, "combat_ends")


def defeat(
    draft: Draft, who: Actor, beaten: list[tuple[Monster, MonsterKind]], by_check: bool
) -> None:
    """He defeats these markers, each given with its numbers in this combat."""
    for _, foe in beaten:  # pushed first, so that he has every reward even if this fells him
        if foe.overwhelming and not has_trait(draft, who, "ignores_overwhelming", tags(foe)):
            draft.push_for(who.seat, fx.Lose(stamina=foe.overwhelming), foe.id)
    for monster, foe in beaten:
        draft.tell(Fought, who.id, foe.id, "defeats")
        who.faced = less_one(who.faced, foe.id)
        fire(draft, who, "defeats_monster", tags(foe))
        if by_check:
            fire(draft, who, "wins_combat", tags(foe))
        if by_check and foe.reward:
            lift(draft, monster)
            draft.boxed += (foe.id,)
            draft.tell(MonsterMoved, foe.id, monster.place, "box")
            draft.push_for(who.seat, foe.reward, foe.id)
        else:
            _claim(draft, who, monster, foe)


def _claim(draft: Draft, who: Actor, monster: Monster, foe: MonsterKind) -> None:
    if "endless" in foe.abilities and not has_trait(draft, who, "ignores_endless", tags(foe)):
        return_to_cup(draft, [monster])
    else:
        lift(draft, monster)
        gain_trophy(draft, who, foe.id)


@rule(fx.ClaimMonster)
def monsters_to_claim(draft: Draft, who: Actor, effect: fx.ClaimMonster) -> Options:
    if effect.origin == "board":
        pieces = {(monster.id, monster.place): monster for monster in draft.monsters}
        return [Action("take", names, monster) for names, monster in pieces.items()]
    if kind := draw_monster(draft, as_trophy=True):
        gain_trophy(draft, who, kind.id)
    return None


@answer(fx.ClaimMonster, "choice")
def claim(draft: Draft, who: Actor, effect: fx.ClaimMonster, chosen: Action) -> None:
    if monster := find_monster(draft, chosen.args[0], chosen.args[1]):
        _claim(draft, who, monster, as_met(draft, monster.id))
