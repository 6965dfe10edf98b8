"""The sets of weapons and spells that are worth holding in a round of combat."""

from collections.abc import Sequence
from itertools import combinations

from arkham.engine.combat.opponents import removable_abilities, weapon_bonus
from arkham.engine.investigators.costs import can_cast, casting_cost
from arkham.model.components import MonsterKind, Wield
from arkham.model.effects import NOTHING, WeakenMonster
from arkham.model.state import InvestigatorState, Position, WeaponSet, WieldedCard
from arkham.model.state.tasks import Combat
from arkham.model.terms import HANDS

BARE_HANDS = WeaponSet((), 0, ())


def weapon_bonuses(
    game: Position,
    who: InvestigatorState,
    combat: Combat,
    foe: MonsterKind,
    cards: Sequence[str],
    alone: bool,
) -> list[tuple[str, int]]:
    """The dice that each of these cards adds."""
    return [
        (card, weapon_bonus(game, who, wield, foe, alone, enchanted))
        for index, card in enumerate(cards)
        if (wield := game.content.cards[card].wield)
        for enchanted in [cards[:index].count(card) < combat.enchanted.count(card)]
    ]


def sensible_weapon_sets(
    game: Position, who: InvestigatorState, combat: Combat, foe: MonsterKind
) -> list[WeaponSet]:
    """Bare hands, and each set that no other matches at a lower cost, the strongest first."""
    if not (wieldable := _cards_to_wield(game, who, combat, foe)):
        return [BARE_HANDS]
    # Among the sets that use the same costly and special cards, only the strongest matters.
    best: dict[tuple[WieldedCard, ...], WeaponSet] = {(): BARE_HANDS}
    for size in range(1, HANDS + 1):
        for held in combinations(wieldable, size):
            if sum(item.wield.hands for item in held) > HANDS:
                continue
            if sum(item.sanity for item in held) > who.sanity:
                continue
            cards = tuple(item.card for item in held)
            dice = sum(dice for _, dice in weapon_bonuses(game, who, combat, foe, cards, size == 1))
            notable = tuple(item for item in held if item.costly or item.special)
            if notable not in best or dice > best[notable].dice:
                best[notable] = WeaponSet(cards, dice, held)
    sensible = {
        weapons.cards: weapons
        for notable, weapons in reversed(best.items())
        if weapons.cards and not _wasteful(notable, weapons, best)
    }
    return [BARE_HANDS, *sorted(sensible.values(), key=lambda it: (-it.dice, it.cards))]


def _wasteful(
    notable: tuple[WieldedCard, ...],
    weapons: WeaponSet,
    best: dict[tuple[WieldedCard, ...], WeaponSet],
) -> bool:
    """Whether a set that spends fewer of these cards gives as many dice."""
    for size in range(len(notable)):
        for fewer in combinations(notable, size):
            keeps_specials = sum(item.special for item in fewer) == sum(a.special for a in notable)
            if keeps_specials and fewer in best and best[fewer].dice >= weapons.dice:
                return True
    return False


def _cards_to_wield(
    game: Position, who: InvestigatorState, combat: Combat, foe: MonsterKind
) -> list[WieldedCard]:
    wieldable = [
        WieldedCard(card, wield, 0, False, wield.on_cast != NOTHING)
        for card in combat.spells
        if (wield := game.content.cards[card].wield)
    ]
    for held in who.cards:
        if not (wield := held.card.wield):
            continue
        if not wield.casting:
            costly = wield.one_use or wield.sanity > 0
            wieldable.append(
                WieldedCard(held.card.id, wield, wield.sanity, costly, wield.double_sixes)
            )
        elif not held.exhausted and can_cast(game, who, wield.casting):
            sanity = casting_cost(game, who, wield.casting)
            wieldable.append(
                WieldedCard(held.card.id, wield, sanity, True, _cast_matters(game, wield, foe))
            )
    return sorted(wieldable, key=lambda item: item.card)


def _cast_matters(game: Position, wield: Wield, foe: MonsterKind) -> bool:
    if game.awakened_by:
        return False
    if wield.on_cast.sure_parts() == [WeakenMonster()]:
        return bool(foe.id) and (foe.toughness > 1 or bool(removable_abilities(foe)))
    return wield.on_cast != NOTHING
