"""How many dice a set of weapons and combat spells can be expected to add."""

from functools import lru_cache

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.dice_odds import USUAL_FACES, add_up, pass_chance
from arkham.model.components import Card, Wield
from arkham.model.state import Investigator

Weapons = tuple[Card, ...]  # combat spells count as weapons here
# The defenses that monsters are expected to have, and how often.
_DEFENSES = (((), 0.6), (("physical_resistance",), 0.2), (("physical_immunity",), 0.2))
_SPELL_EFFECT_DICE = 3  # the dice that a spell is worth if it helps without adding any


def weapons_of(who: Investigator) -> Weapons:
    return tuple([held.card for held in who.cards if held.card.wield])


@lru_cache(maxsize=4096)
def _dice(wield: Wield, defenses: tuple[str, ...], lore: int, in_battle: bool) -> float:
    """The dice that one weapon is worth, less something for a spell's risks or for a single use."""
    dice: float = next((it for foe, it in wield.versus if foe in defenses), wield.bonus)
    kind = "magical" if wield.magical or wield.casting else "physical"
    if f"{kind}_immunity" in defenses:
        return 0
    if f"{kind}_resistance" in defenses:
        dice = (dice + 1) // 2
    if casting := wield.casting:
        modifier = casting.modifier if isinstance(casting.modifier, int) else 0
        dice = dice if dice or in_battle else _SPELL_EFFECT_DICE
        dice *= pass_chance(lore + modifier, 1, USUAL_FACES)
        return max(0, dice - casting.sanity * weights.SPELL_SANITY)
    if wield.one_use:
        return dice * (weights.ONE_USE_IN_BATTLE if in_battle else weights.ONE_USE_SHARE)
    return dice + wield.double_sixes


@lru_cache(maxsize=8192)
def weapon_dice(
    weapons: Weapons, defenses: tuple[str, ...], lore: int, in_battle: bool = False
) -> float:
    """The dice of the best weapons that fit in two hands, against these defenses."""
    by_hands: dict[int, list[float]] = {0: [], 1: [0, 0], 2: [0]}
    for card in weapons:
        if wield := card.wield:
            by_hands.setdefault(wield.hands, []).append(_dice(wield, defenses, lore, in_battle))
    return add_up(by_hands[0]) + max(add_up(sorted(by_hands[1])[-2:]), *by_hands[2])


@lru_cache(maxsize=8192)
def average_dice(weapons: Weapons, lore: int) -> float:
    """The dice that the best of these weapons add on average, against a monster not yet known."""
    return add_up(share * weapon_dice(weapons, defenses, lore) for defenses, share in _DEFENSES)
