"""The value of fighting a monster, and of evading it."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.battle_forecast import FIGHT_SLIDER, LORE_SLIDER, SPEED_SLIDER, fighter
from arkham.bots.heuristic.dice_odds import RollTerms, add_up, check_value, pass_chance
from arkham.bots.heuristic.evaluation import (
    TYPICAL_STOPS,
    Evaluation,
    Stops,
    armed_with,
    cached,
    loss_cost,
)
from arkham.bots.heuristic.values import effect_values
from arkham.bots.heuristic.values.card_values import held_weapons
from arkham.bots.heuristic.values.effect_values import value_of, value_rule
from arkham.bots.heuristic.weapon_dice import weapon_dice
from arkham.engine import queries
from arkham.model import effects as fx
from arkham.model.components import MonsterKind
from arkham.model.state import tasks


class Threat(NamedTuple):
    """What a monster can do to one investigator, whatever the sliders."""

    foe: MonsterKind
    reward: float  # the value of defeating it
    horror: int  # the sanity lost on a failed horror check
    damage: int  # the stamina lost in a round
    side_effects: float  # the cost of all else that comes with its damage


class CombatTerms(NamedTuple):
    """The numbers of a combat that stay the same from round to round."""

    attack_dice: int
    toughness: int
    flee_dice: int | None  # None against an ambush
    reward: float
    overwhelming: int
    damage: int
    side_effects: float
    collapse_cost: float
    roll_terms: RollTerms

    def win_value(self, stamina: int) -> float:
        """The value of defeating the monster, less the stamina that an overwhelming one takes."""
        return self.reward - loss_cost(stamina, self.overwhelming, self.collapse_cost)

    def wound_value(self, stamina: int) -> float:
        """The value of taking the monster's damage, and of the rounds that follow."""
        damage = self.damage
        value = -self.side_effects - loss_cost(stamina, damage, self.collapse_cost)
        return value + _combat_value(self, stamina - damage) if 0 < damage < stamina else value


class MeetingValue(NamedTuple):
    """The value of fighting a monster, the value of evading it, and the chance of evading it."""

    fighting: float
    evading: float
    evade_chance: float

    @property
    def best(self) -> float:
        return max(self.fighting, self.evading)


@cached
def one_monster_fewer(evaluation: Evaluation) -> float:
    """The value of removing a monster. It is higher near the monster limit, where terror rises."""
    game = evaluation.game
    crowd = queries.monsters_in_town(game) / max(1, queries.monster_limit(game))
    crowding = weights.CROWDING + weights.CROWDING_PER_TERROR * game.terror
    return weights.MONSTER_GONE + crowding * min(1, crowd) ** 2


@cached
def defeat_value(evaluation: Evaluation) -> float:
    """What defeating any monster gains, for the town and as a trophy for the final battle."""
    return one_monster_fewer(evaluation) + evaluation.survival_value("monster_trophies")


def _harm_stopped(evaluation: Evaluation, monster: str) -> float:
    """What defeating a monster saves, if its own way of moving raises one of the tracks."""
    raises = evaluation.facts.raised_on_move[monster]
    return -add_up([value_of(evaluation, it) for it in raises]) if raises else 0


@cached
def _threat(evaluation: Evaluation, monster: str) -> Threat:
    game, who = evaluation.game, evaluation.who
    foe = queries.effective_monster(game, monster)
    # A monster that appears in an encounter goes back to the cup even if it is not defeated.
    stays = evaluation.is_typical or any(it.kind.id == monster for it in game.monsters)
    reward = one_monster_fewer(evaluation) if stays else 0
    if game.aside and any(it.kind.id == monster for it in queries.on_rumor(game)):
        reward += weights.RUMOR_MONSTER
    reward += value_of(evaluation, foe.on_defeat)
    if stays and not evaluation.is_typical:
        reward += _harm_stopped(evaluation, monster)
    if foe.reward:
        reward += value_of(evaluation, foe.reward)
    elif not foe.is_of(("endless", "spawn")):
        reward += effect_values.monster_trophy_value(evaluation, foe.toughness)
    for moment in ("defeats_monster", "wins_combat"):
        for _, trigger in who.abilities.get(moment, ()):
            if queries.condition_holds(game, who, trigger.when, queries.monster_topics(foe)):
                reward += value_of(evaluation, trigger.effect)
    horror = queries.reduced_loss(game, who, "sanity", foe.horror_damage)
    damage = queries.reduced_loss(game, who, "stamina", foe.combat_damage)
    side_effects = -value_of(evaluation, foe.on_damage)
    return Threat(foe, round(reward, 1), horror, damage, round(side_effects, 1))


@lru_cache(maxsize=16384)
def _combat_value(combat: CombatTerms, stamina: int) -> float:
    """The value of a combat from the start of a round, attacking or fleeing as is best."""
    failing = combat.wound_value(stamina)
    stakes = combat.win_value(stamina) - failing
    best = check_value(combat.attack_dice, combat.toughness, stakes, combat.roll_terms)
    if combat.flee_dice is not None:
        best = max(best, check_value(combat.flee_dice, 1, -failing, combat.roll_terms))
    return failing + best


def combat_terms(evaluation: Evaluation, monster: str, stops: Stops | None = None) -> CombatTerms:
    """The numbers of a combat against a monster, with the sliders on `stops` or as they are."""
    threat, stops = _threat(evaluation, monster), stops or evaluation.who.stops
    sheet, foe = evaluation.who.sheet, threat.foe
    lore = sheet.lore[stops[LORE_SLIDER]]
    skill = lore if foe.combat_skill == "lore" else sheet.fight[stops[FIGHT_SLIDER]]
    weapons = weapon_dice(held_weapons(evaluation), foe.abilities, lore + evaluation.bonus("spell"))
    return CombatTerms(
        skill + evaluation.bonus("combat") + foe.combat_rating + round(weapons),
        foe.toughness,
        None if "ambush" in foe.abilities else _evade_dice(evaluation, foe, stops),
        threat.reward,
        foe.overwhelming,
        threat.damage,
        threat.side_effects,
        evaluation.collapse_cost,
        evaluation.roll_terms,
    )


def _evade_dice(evaluation: Evaluation, foe: MonsterKind, stops: Stops) -> int:
    return max(
        0,
        evaluation.who.sheet.sneak[stops[SPEED_SLIDER]] + evaluation.bonus("evade") + foe.awareness,
    )


def _with_horror(evaluation: Evaluation, threat: Threat, stops: Stops, combat: float) -> float:
    """The value of the horror check, and of the `combat` that follows if any sanity is left."""
    foe, who = threat.foe, evaluation.who
    if foe.horror_rating is None:
        return combat
    sanity, collapse = who.sanity, evaluation.collapse_cost
    passing = combat * (foe.nightmarish < sanity) - loss_cost(sanity, foe.nightmarish, collapse)
    failing = combat * (threat.horror < sanity) - loss_cost(sanity, threat.horror, collapse)
    dice = who.sheet.will[stops[FIGHT_SLIDER]] + evaluation.bonus("horror") + foe.horror_rating
    return failing + check_value(dice, 1, passing - failing, evaluation.roll_terms)


@cached
def meeting(evaluation: Evaluation, monster: str, stops: Stops) -> MeetingValue:
    """How meeting a monster would go with the sliders on these stops."""
    threat, stamina = _threat(evaluation, monster), evaluation.who.stamina
    if threat.foe.instead_of_combat:
        fighting = caught = value_of(evaluation, threat.foe.instead_of_combat)
    else:
        combat = combat_terms(evaluation, monster, stops)
        fighting = _with_horror(evaluation, threat, stops, _combat_value(combat, stamina))
        caught = _with_horror(evaluation, threat, stops, combat.wound_value(stamina))
    dice = _evade_dice(evaluation, threat.foe, stops)
    evading = caught + check_value(dice, 1, -caught, evaluation.roll_terms)
    return MeetingValue(fighting, evading, pass_chance(dice, 1, evaluation.faces))


@cached
def defeat_chance(evaluation: Evaluation, monster: str) -> float:
    """The chance of staying sane and winning within two rounds, without clues."""
    who, threat = evaluation.who, _threat(evaluation, monster)
    foe, combat = threat.foe, combat_terms(evaluation, monster)
    miss = 1 - pass_chance(combat.attack_dice, combat.toughness, evaluation.faces)
    chance = 1 - (miss * miss if threat.damage < who.stamina else miss)
    if foe.horror_rating is None or threat.horror < who.sanity:
        return chance
    sane = pass_chance(evaluation.dice("horror") + foe.horror_rating, 1, evaluation.faces)
    return chance * sane * (foe.nightmarish < who.sanity)


def meetings_value(evaluation: Evaluation, monsters: Iterable[str], stops: Stops) -> float:
    """The value of fighting or evading each of these monsters, as is best."""
    return add_up([meeting(evaluation, monster, stops).best for monster in monsters])


def later_meetings(evaluation: Evaluation, monsters: Iterable[str]) -> tuple[float, float]:
    """The value of meeting these monsters in a later turn, and the chance of evading them all.

    The investigator is taken to be in typical health, and the town to be as crowded as it is now.
    """
    armed = armed_with(evaluation.typical, held_weapons(evaluation))
    extra, value, evade_chance = defeat_value(evaluation) - defeat_value(armed), 0.0, 1.0
    for monster in monsters:
        met = meeting(armed, monster, TYPICAL_STOPS)
        gain = (extra + _harm_stopped(evaluation, monster)) * defeat_chance(armed, monster)
        value += max(met.evading, met.fighting + gain)
        evade_chance *= met.evade_chance
    return value, evade_chance


@value_rule(tasks.Won)
def _won(evaluation: Evaluation, step: tasks.Won, result: int) -> float:
    combat = queries.pending_combat(evaluation.game)
    return combat_terms(evaluation, combat.foe).win_value(evaluation.who.stamina) if combat else 0


@value_rule(tasks.CombatDamage)
def _wounded(evaluation: Evaluation, step: tasks.CombatDamage, result: int) -> float:
    return combat_terms(evaluation, step.monster).wound_value(evaluation.who.stamina)


@value_rule(tasks.BeginCombat)
def _failed_to_evade(evaluation: Evaluation, step: tasks.BeginCombat, result: int) -> float:
    threat = _threat(evaluation, step.monster)
    if threat.foe.instead_of_combat:
        return value_of(evaluation, threat.foe.instead_of_combat)
    wounded = value_of(evaluation, tasks.CombatDamage(step.monster, False))
    halted = weights.TURN if queries.is_leaving_place(evaluation.game) else 0
    return _with_horror(evaluation, threat, evaluation.who.stops, wounded) - halted


@value_rule(fx.ReleaseRumorMonsters)
def _rumor_monsters_released(
    evaluation: Evaluation, effect: fx.ReleaseRumorMonsters, result: int
) -> float:
    """So many monsters at once may overrun the town, and so awaken the Ancient One."""
    game = evaluation.game
    released = len(queries.on_rumor(game))
    overrun = min(
        1, (queries.monsters_in_town(game) + released) / max(1, queries.overrun_limit(game))
    )
    return overrun**2 * value_of(evaluation, fx.Awaken()) - weights.MONSTER_GONE * released


@value_rule(fx.CancelAttack)
def _cancel_attack(evaluation: Evaluation, effect: fx.CancelAttack, result: int) -> float:
    """Cancelling is kept for an attack that would hurt, since the first are mostly resisted."""
    game = evaluation.game
    if not game.awakened_by:
        return weights.CANCELLED_ATTACK
    own = fighter(game, evaluation.who, evaluation.who.stops)
    return weights.CANCELLED_ATTACK if own.lives <= 1 or own.resisting <= 0 else -weights.TIE_BREAK


@value_rule(tasks.HitAncientOne)
def _hit_ancient_one(evaluation: Evaluation, step: tasks.HitAncientOne, result: int) -> float:
    game = evaluation.game
    wins = game.successes + result >= game.doom * queries.successes_per_doom(game)
    return result * weights.SUCCESS + wins * weights.VICTORY
