"""How many dice a set of weapons and spells can be expected to add."""

from collections.abc import Iterable
from functools import lru_cache

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.almanac import TYPICAL_STOPS
from arkham.bots.heuristic.chances import USUAL_FACES, chance
from arkham.bots.heuristic.outlook import Outlook, remembered
from arkham.bots.heuristic.sums import add_up
from arkham.model.components.abilities import Wield
from arkham.model.components.kinds import Card

Arms = tuple[Card, ...]
# The defenses that he expects to meet, and how often.
_DEFENSES = (((), 0.6), (("physical_resistance",), 0.2), (("physical_immunity",), 0.2))
_ON_CAST = 3  # the dice that a spell's effect counts for


def arms_among(cards: Iterable[Card]) -> Arms:
    return tuple(card for card in cards if card.wield)


@remembered
def arms_of(outlook: Outlook) -> Arms:
    return arms_among(held.card for held in outlook.who.cards)


def _dice(wield: Wield, defenses: tuple[str, ...], lore: int) -> float:
    dice: float = wield.versus[1] if wield.versus and wield.versus[0] in defenses else wield.bonus
    kind = "magical" if wield.magical or wield.casting else "physical"
    if f"{kind}_immunity" in defenses:
        return 0
    if f"{kind}_resistance" in defenses:
        dice = (dice + 1) // 2
    if casting := wield.casting:
        modifier = casting.modifier if isinstance(casting.modifier, int) else 0
        dice = (dice or _ON_CAST) * chance(lore + modifier, 1, USUAL_FACES)
        return max(0, dice - casting.sanity * weights.SPELL_SANITY)
    return dice * weights.SPENT_WEAPON if wield.one_use else dice + wield.double_sixes


@lru_cache(maxsize=8192)
def firepower(arms: Arms, defenses: tuple[str, ...], lore: int) -> float:
    """The dice of the best two hands against these defenses."""
    by_hands: dict[int, list[float]] = {0: [], 1: [0, 0], 2: [0]}
    for card in arms:
        if card.wield:
            by_hands.setdefault(card.wield.hands, []).append(_dice(card.wield, defenses, lore))
    return add_up(by_hands[0]) + max(add_up(sorted(by_hands[1])[-2:]), *by_hands[2])


@lru_cache(maxsize=8192)
def _all_round(arms: Arms, lore: int) -> float:
    return add_up(share * firepower(arms, defenses, lore) for defenses, share in _DEFENSES)


def arms_worth(outlook: Outlook, arms: Arms) -> float:
    """What it is worth to him to hold just these, against monsters and the Ancient One."""
    lore = outlook.who.sheet.lore[TYPICAL_STOPS[2]] + outlook.bonus("spell")
    dice = _all_round(arms, lore)
    if dread := outlook.dread:
        dice += dread * (2 * firepower(arms, outlook.game.ancient_one.defenses, lore) - dice)
    return weights.WEAPON_DIE * dice
