"""What it is worth to fight a monster, and to evade it."""

from functools import lru_cache
from typing import NamedTuple

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.arms import arms_of, firepower
from arkham.bots.heuristic.chances import Luck, chance, gamble
from arkham.bots.heuristic.fortunes import suffered
from arkham.bots.heuristic.outlook import Outlook, loss_cost, remembered
from arkham.bots.heuristic.worth import monster_trophy_worth, weighs, worth
from arkham.engine.queries import (
    condition_holds,
    effective_monster,
    monster_limit,
    monster_topics,
    monsters_in_town,
)
from arkham.model.components.kinds import MonsterKind
from arkham.model.state import tasks

Stops = tuple[int, ...]


class Danger(NamedTuple):
    """A monster as it bears on one investigator, whatever his sliders."""

    foe: MonsterKind
    prize: float  # for defeating it
    horror: int  # the sanity that he loses if he fails the horror check
    damage: int  # the stamina that he loses in a round
    mishap: float  # the cost of all else that comes with its damage


class Meeting(NamedTuple):
    fighting: float
    evading: float
    slipping_by: float  # the chance of that

    @property
    def best(self) -> float:
        return max(self.fighting, self.evading)


@remembered
def _one_monster_fewer(outlook: Outlook) -> float:
    """It counts for more as the town fills up, since the next ones bring terror."""
    crowd = monsters_in_town(outlook.game) / monster_limit(outlook.game)
    return weights.MONSTER_GONE * (1 + crowd**2 * (1 + weights.UNREST * outlook.game.terror))


@remembered
def danger(outlook: Outlook, monster: str) -> Danger:
    game, who = outlook.game, outlook.who
    foe = effective_monster(game, monster)
    prize = _one_monster_fewer(outlook)
    if foe.reward:
        prize += worth(outlook, foe.reward)
    elif "endless" not in foe.abilities:
        prize += monster_trophy_worth(outlook, foe.toughness)
    for _, trigger in (
        *who.abilities.get("defeats_monster", ()),
        *who.abilities.get("wins_combat", ()),
    ):
        if condition_holds(game, who, trigger.when, monster_topics(foe)):
            prize += worth(outlook, trigger.effect)
    horror = suffered(outlook, "sanity_loss", foe.horror_damage)
    damage = suffered(outlook, "stamina_loss", foe.combat_damage)
    return Danger(foe, round(prize, 1), horror, damage, round(-worth(outlook, foe.on_damage), 1))


class Bout(NamedTuple):
    """The numbers that stay the same from round to round."""

    attack: int
    toughness: int
    escape: int | None  # his dice for fleeing, if he may
    prize: float
    overwhelming: int
    damage: int
    mishap: float
    collapse: float
    luck: Luck


def winning(bout: Bout, stamina: int) -> float:
    return bout.prize - loss_cost(stamina, bout.overwhelming, bout.collapse)


def wounding(bout: Bout, stamina: int) -> float:
    """The worth of taking the monster's damage, and of the rounds that follow."""
    hurt = -bout.mishap - loss_cost(stamina, bout.damage, bout.collapse)
    return hurt + _rounds(bout, stamina - bout.damage) if 0 < bout.damage < stamina else hurt


@lru_cache(maxsize=16384)
def _rounds(bout: Bout, stamina: int) -> float:
    """The worth of a combat from the start of a round, if he attacks or flees as is best."""
    failing = wounding(bout, stamina)
    best = gamble(bout.attack, bout.toughness, winning(bout, stamina) - failing, bout.luck)
    if bout.escape is not None:
        best = max(best, gamble(bout.escape, 1, -failing, bout.luck))
    return failing + best


def bout_with(outlook: Outlook, threat: Danger, stops: Stops) -> Bout:
    sheet, foe = outlook.who.sheet, threat.foe
    lore = sheet.lore[stops[2]]
    skill = lore if foe.combat_skill == "lore" else sheet.fight[stops[1]]
    arms = firepower(arms_of(outlook), foe.abilities, lore + outlook.bonus("spell"))
    return Bout(
        skill + outlook.bonus("combat") + foe.combat_rating + round(arms),
        foe.toughness,
        None if "ambush" in foe.abilities else _evade_dice(outlook, foe, stops),
        threat.prize,
        foe.overwhelming,
        threat.damage,
        threat.mishap,
        outlook.collapse,
        outlook.luck,
    )


def _evade_dice(outlook: Outlook, foe: MonsterKind, stops: Stops) -> int:
    return max(0, outlook.who.sheet.sneak[stops[0]] + outlook.bonus("evade") + foe.awareness)


def _facing(outlook: Outlook, threat: Danger, stops: Stops, combat: float) -> float:
    """The worth of the horror check, and of a `combat` that follows if he keeps his mind."""
    foe, who = threat.foe, outlook.who
    if foe.horror_rating is None:
        return combat
    sanity, collapse = who.sanity, outlook.collapse
    passing = combat * (foe.nightmarish < sanity) - loss_cost(sanity, foe.nightmarish, collapse)
    failing = combat * (threat.horror < sanity) - loss_cost(sanity, threat.horror, collapse)
    dice = who.sheet.will[stops[1]] + outlook.bonus("horror") + foe.horror_rating
    return failing + gamble(dice, 1, passing - failing, outlook.luck)


@remembered
def meeting(outlook: Outlook, monster: str, stops: Stops) -> Meeting:
    """How a meeting would go with his sliders on these stops."""
    threat, stamina = danger(outlook, monster), outlook.who.stamina
    if threat.foe.instead_of_combat:
        fighting = spotted = worth(outlook, threat.foe.instead_of_combat)
    else:
        bout = bout_with(outlook, threat, stops)
        fighting = _facing(outlook, threat, stops, _rounds(bout, stamina))
        spotted = _facing(outlook, threat, stops, wounding(bout, stamina))
    dice = _evade_dice(outlook, threat.foe, stops)
    evading = spotted + gamble(dice, 1, -spotted, outlook.luck)
    return Meeting(fighting, evading, chance(dice, 1, outlook.faces))


def bout_at_hand(outlook: Outlook, monster: str) -> Bout:
    return bout_with(outlook, danger(outlook, monster), outlook.who.stops)


@weighs(tasks.Won)
def _won(outlook: Outlook, step: tasks.Won, result: int) -> float:
    combat = outlook.game.pending(tasks.Combat)
    return winning(bout_at_hand(outlook, combat.foe), outlook.who.stamina) if combat else 0


@weighs(tasks.CombatDamage)
def _wounded(outlook: Outlook, step: tasks.CombatDamage, result: int) -> float:
    return wounding(bout_at_hand(outlook, step.monster), outlook.who.stamina)


@weighs(tasks.BeginCombat)
def _spotted(outlook: Outlook, step: tasks.BeginCombat, result: int) -> float:
    threat = danger(outlook, step.monster)
    if threat.foe.instead_of_combat:
        return worth(outlook, threat.foe.instead_of_combat)
    wounded = worth(outlook, tasks.CombatDamage(step.monster, False))
    halted = weights.TURN if outlook.game.pending(tasks.Arrive) else 0
    return _facing(outlook, threat, outlook.who.stops, wounded) - halted


@weighs(tasks.SpellCast)
def _spell_holds(outlook: Outlook, step: tasks.SpellCast, result: int) -> float:
    return weights.SPELL_HOLDS


@weighs(tasks.HitAncientOne)
def _strike_home(outlook: Outlook, step: tasks.HitAncientOne, result: int) -> float:
    game = outlook.game
    banishing = game.successes + result >= game.doom * len(game.investigators)
    return result * weights.SUCCESS + banishing * weights.VICTORY
