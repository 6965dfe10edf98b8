"""The sets of weapons and spells that can be held, and are worth holding, in a round of combat."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from operator import attrgetter

from arkham.engine.combat.opponents import removable_abilities, weapon_bonus
from arkham.engine.investigators.costs import can_cast, casting_cost
from arkham.model.components import MonsterKind, Wield
from arkham.model.effects import NOTHING, WeakenMonster
from arkham.model.state import InvestigatorState, Position, WeaponSet, WieldedCard
from arkham.model.state.tasks import Combat
from arkham.model.terms import HANDS
from arkham.model.values import distinct, less_each

BARE_HANDS = WeaponSet((), 0, ())
_ONLY_WEAKENS = [WeakenMonster()]
_by_card = attrgetter("card")


def weapon_bonuses(
    game: Position,
    who: InvestigatorState,
    combat: Combat,
    foe: MonsterKind,
    cards: Sequence[str],
    alone: bool,
) -> list[tuple[str, int]]:
    """The dice that each of these cards adds. A failed spell leaves no hand empty."""
    alone = alone and not combat.failed_spells
    return [
        (card, weapon_bonus(game, who, wield, foe, alone, enchanted))
        for index, card in enumerate(cards)
        if (wield := game.content.cards[card].wield)
        for enchanted in [cards[:index].count(card) < combat.enchanted.count(card)]
    ]


def allowed_weapon_sets(
    game: Position, who: InvestigatorState, combat: Combat, foe: MonsterKind
) -> Iterator[WeaponSet]:
    """Every set that fits the free hands, the smallest first. Spells just cast are in them all."""
    wieldable, free = _cards_to_wield(game, who, combat, foe), free_hands(game, combat)
    just_cast = spells_in_hand(game, combat.new_spells)
    for size in range(free + 1):
        for added in combinations(wieldable, size):
            hands = sanity = 0
            for item in added:
                hands, sanity = hands + item.wield.hands, sanity + item.sanity
            if hands > free or sanity > who.sanity:
                continue
            held = tuple(sorted((*just_cast, *added), key=_by_card)) if just_cast else added
            if not held:
                yield BARE_HANDS
                continue
            cards = tuple([item.card for item in held])
            bonuses = weapon_bonuses(game, who, combat, foe, cards, len(cards) == 1)
            yield WeaponSet(cards, sum(dice for _, dice in bonuses), held)


def free_hands(game: Position, combat: Combat) -> int:
    """The hands that no spell cast in this round has taken."""
    if not (combat.new_spells or combat.failed_spells):
        return HANDS
    taken = spells_in_hand(game, combat.new_spells + combat.failed_spells)
    return HANDS - sum(item.wield.hands for item in taken)


def castable_spells(
    game: Position, who: InvestigatorState, combat: Combat, foe: MonsterKind
) -> list[WieldedCard]:
    """The spells that the investigator has the hands and the sanity to cast now, each once."""
    spells = [
        it for it in _cards_to_wield(game, who, combat, foe) if it.costly and it.wield.casting
    ]
    return [it for it in distinct(spells) if it.wield.hands <= free_hands(game, combat)]


def sensible_weapon_sets(
    game: Position, who: InvestigatorState, combat: Combat, foe: MonsterKind
) -> list[WeaponSet]:
    """The smallest set, and each that no other matches at a lower cost, the strongest first."""
    if not combat.spells and not any(held.card.wield for held in who.cards):
        return [BARE_HANDS]
    smallest, *others = allowed_weapon_sets(game, who, combat, foe)
    if len(others) == 1 and others[0].dice > smallest.dice:  # the usual case: one weapon
        return [smallest, *others]
    # Among the sets that use the same costly and special cards, only the strongest matters.
    best: dict[tuple[WieldedCard, ...], WeaponSet] = {}
    for weapons in (smallest, *others):
        notable = tuple([item for item in weapons.wielded if item.costly or item.special])
        if notable not in best or weapons.dice > best[notable].dice:
            best[notable] = weapons
    sensible = {
        weapons.cards: weapons
        for notable, weapons in reversed(best.items())
        if weapons is not smallest and not _wasteful(notable, weapons, best)
    }
    return [smallest, *sorted(sensible.values(), key=lambda it: (-it.dice, it.cards))]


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


def spells_in_hand(game: Position, spells: Sequence[str]) -> list[WieldedCard]:
    return [
        WieldedCard(card, wield, 0, False, wield.on_cast is not NOTHING)
        for card in spells
        if (wield := game.content.cards[card].wield)
    ]


def _cards_to_wield(
    game: Position, who: InvestigatorState, combat: Combat, foe: MonsterKind
) -> list[WieldedCard]:
    earlier_spells = combat.spells and less_each(combat.spells, combat.new_spells)
    wieldable = spells_in_hand(game, earlier_spells) if earlier_spells else []
    for held in who.cards:
        if not (wield := held.card.wield):
            continue
        if not wield.casting:
            costly = wield.one_use or wield.sanity > 0 or wield.drawback is not NOTHING
            wieldable.append(
                WieldedCard(held.card.id, wield, wield.sanity, costly, wield.double_sixes)
            )
        elif not held.exhausted and can_cast(game, who, wield.casting):
            sanity = casting_cost(game, who, wield.casting)
            wieldable.append(
                WieldedCard(held.card.id, wield, sanity, True, _cast_matters(game, wield, foe))
            )
    return sorted(wieldable, key=_by_card)


def _cast_matters(game: Position, wield: Wield, foe: MonsterKind) -> bool:
    if game.awakened_by:
        return False
    if wield.on_cast.sure_parts() == _ONLY_WEAKENS:
        return bool(foe.id) and (foe.toughness > 1 or bool(removable_abilities(game, foe)))
    return wield.on_cast is not NOTHING
