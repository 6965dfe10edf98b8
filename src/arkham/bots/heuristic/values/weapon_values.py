"""How many dice a set of weapons and combat spells can be expected to add."""

from functools import lru_cache

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.dice_odds import USUAL_FACES, pass_chance
from arkham.bots.heuristic.evaluation import TYPICAL_STOPS, Evaluation, cached
from arkham.bots.heuristic.float_sum import add_up
from arkham.model.components import Card, Wield

Weapons = tuple[Card, ...]  # combat spells included
# The defenses that monsters are expected to have, and how often.
_DEFENSES = (((), 0.6), (("physical_resistance",), 0.2), (("physical_immunity",), 0.2))
_SPELL_EFFECT_DICE = 3  # what a spell that adds no dice counts for


@cached
def held_weapons(evaluation: Evaluation) -> Weapons:
    return tuple(held.card for held in evaluation.who.cards if held.card.wield)


def _dice(wield: Wield, defenses: tuple[str, ...], lore: int) -> float:
    dice: float = wield.versus[1] if wield.versus and wield.versus[0] in defenses else wield.bonus
    kind = "magical" if wield.magical or wield.casting else "physical"
    if f"{kind}_immunity" in defenses:
        return 0
    if f"{kind}_resistance" in defenses:
        dice = (dice + 1) // 2
    if casting := wield.casting:
        modifier = casting.modifier if isinstance(casting.modifier, int) else 0
        dice = (dice or _SPELL_EFFECT_DICE) * pass_chance(lore + modifier, 1, USUAL_FACES)
        return max(0, dice - casting.sanity * weights.SPELL_SANITY)
    return dice * weights.ONE_USE_SHARE if wield.one_use else dice + wield.double_sixes


@lru_cache(maxsize=8192)
def weapon_dice(weapons: Weapons, defenses: tuple[str, ...], lore: int) -> float:
    """The dice of the best weapons that fit in two hands, against these defenses."""
    by_hands: dict[int, list[float]] = {0: [], 1: [0, 0], 2: [0]}
    for card in weapons:
        if card.wield:
            by_hands.setdefault(card.wield.hands, []).append(_dice(card.wield, defenses, lore))
    return add_up(by_hands[0]) + max(add_up(sorted(by_hands[1])[-2:]), *by_hands[2])


@lru_cache(maxsize=8192)
def _average_dice(weapons: Weapons, lore: int) -> float:
    return add_up(share * weapon_dice(weapons, defenses, lore) for defenses, share in _DEFENSES)


def weapons_value(evaluation: Evaluation, weapons: Weapons) -> float:
    """The value of holding exactly these weapons, against monsters and the Ancient One."""
    lore = evaluation.who.sheet.lore[TYPICAL_STOPS[2]] + evaluation.bonus("spell")
    dice = _average_dice(weapons, lore)
    if nearness := evaluation.battle_nearness:
        in_battle = weapon_dice(weapons, evaluation.game.ancient_one.defenses, lore)
        dice += nearness * (2 * in_battle - dice)
    return weights.WEAPON_DIE * dice
