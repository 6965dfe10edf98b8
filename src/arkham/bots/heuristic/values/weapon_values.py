"""The value of a set of weapons and combat spells."""

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.evaluation import TYPICAL_STOPS, Evaluation, cached
from arkham.bots.heuristic.weapon_dice import Weapons, average_dice, weapon_dice, weapons_of


@cached
def held_weapons(evaluation: Evaluation) -> Weapons:
    return weapons_of(evaluation.who)


def weapons_value(evaluation: Evaluation, weapons: Weapons) -> float:
    """The value of holding exactly these weapons, against monsters and the Ancient One."""
    game, value = evaluation.game, 0.0
    lore = evaluation.who.sheet.lore[TYPICAL_STOPS[2]] + evaluation.bonus("spell")
    if not game.awakened_by:
        dice = average_dice(weapons, lore)
        value += weights.WEAPON_DIE * dice / (1 + dice * weights.WEAPON_SURPLUS)
    if per_die := evaluation.battle.weapon_die:
        value += per_die * weapon_dice(weapons, game.ancient_one.defenses, lore, True)
    return value
