"""The weapons and spells that can be held in a round of combat, and casting those spells."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from operator import attrgetter

from attrs import evolve

from arkham.engine.cards.conditions import card_topics, cards_of, modifier_total, source_topics
from arkham.engine.cards.hand import discard
from arkham.engine.cards.optional_abilities import spell_check
from arkham.engine.cards.standing_abilities import exhaust
from arkham.engine.cards.triggers import fire_triggers
from arkham.engine.combat.opponents import (
    opponent,
    removable_abilities,
    weapon_bonus,
    worth_enchanting,
)
from arkham.engine.core.dispatch import Options, answer, rule
from arkham.engine.core.draft import Actor, Draft
from arkham.engine.investigators.costs import (
    casting_cost,
    check_collapse_later,
    pay_for_spell,
    sanity_to_cast,
    why_no_spells,
    why_short,
)
from arkham.model import effects as fx
from arkham.model.causes import Cause
from arkham.model.components import MonsterKind, Wield
from arkham.model.effects import NOTHING
from arkham.model.events import MonsterAltered, Used
from arkham.model.state import (
    PASS,
    Action,
    HeldCard,
    InvestigatorState,
    Position,
    WeaponSet,
    WieldedCard,
    action,
)
from arkham.model.state.tasks import CastSpell, Combat, Empowered, SpellCast
from arkham.model.terms import HANDS
from arkham.model.values import distinct, less_each, less_one

BARE_HANDS = WeaponSet((), 0, ())
_ONLY_WEAKENS = [fx.WeakenMonster()]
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
    bonuses = []
    for index, card in enumerate(cards):
        if wield := game.content.cards[card].wield:
            copy = cards[:index].count(card)
            more = [it.bonus for it in combat.empowered if it.card == card][copy : copy + 1]
            enchanted = copy < combat.enchanted.count(card)
            bonuses.append((card, weapon_bonus(game, who, wield, foe, alone, enchanted, *more)))
    return bonuses


def is_one_in_hand(game: Position, cards: Sequence[str]) -> bool:
    """True if only one of these weapons and spells takes a hand."""
    wields = [game.content.cards[card].wield for card in cards]
    return len([wield for wield in wields if wield and wield.hands]) == 1


def allowed_weapon_sets(
    game: Position, who: InvestigatorState, combat: Combat, foe: MonsterKind
) -> Iterator[WeaponSet]:
    """Every set of weapons and spells that can be held, smallest first, with those just cast."""
    wieldable, free = _cards_to_wield(game, who, combat, foe), free_hands(game, who, combat)
    just_cast = spells_in_hand(game, combat.new_spells)
    for size in range(free + 1 + sum(not it.wield.hands for it in wieldable)):
        for added in combinations(wieldable, size):
            if _why_not_hold(game, who, added, free):
                continue
            held = tuple(sorted((*just_cast, *added), key=_by_card)) if just_cast else added
            if not held:
                yield BARE_HANDS
                continue
            cards = tuple([item.card for item in held])
            bonuses = weapon_bonuses(game, who, combat, foe, cards, is_one_in_hand(game, cards))
            yield WeaponSet(cards, sum(dice for _, dice in bonuses), held)


def hands_of(game: Position, who: InvestigatorState) -> int:
    """How many hands the investigator has for weapons and spells."""
    return max(0, HANDS + modifier_total(game, who, "hands"))


def free_hands(game: Position, who: InvestigatorState, combat: Combat) -> int:
    """The hands that no spell cast in this round has taken."""
    if not (combat.new_spells or combat.failed_spells):
        return hands_of(game, who)
    taken = spells_in_hand(game, combat.new_spells + combat.failed_spells)
    return max(0, hands_of(game, who) - sum(item.wield.hands for item in taken))


def castable_spells(
    game: Position, who: InvestigatorState, combat: Combat, foe: MonsterKind
) -> list[WieldedCard]:
    """The spells that the investigator has the hands and the sanity to cast now, each once."""
    spells = [
        it for it in _cards_to_wield(game, who, combat, foe) if it.costly and it.wield.casting
    ]
    return [
        it
        for it in distinct(spells)
        if not _why_not_hold(game, who, [it], free_hands(game, who, combat))
    ]


def sensible_weapon_sets(
    game: Position, who: InvestigatorState, combat: Combat, foe: MonsterKind
) -> list[WeaponSet]:
    """The weapon sets to offer: the smallest, and then each that no cheaper set is as good as."""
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
    """True if a weapon set with only some of the `notable` cards gives at least as many dice.

    That set must keep all the special cards.
    """
    for size in range(len(notable)):
        for fewer in combinations(notable, size):
            keeps_specials = sum(item.special for item in fewer) == sum(a.special for a in notable)
            if keeps_specials and fewer in best and best[fewer].dice >= weapons.dice:
                return True
    return False


def spells_in_hand(game: Position, spells: Sequence[str]) -> list[WieldedCard]:
    return [
        WieldedCard(card, wield, 0, False, wield.on_cast is not NOTHING or _is_special(wield))
        for card in spells
        if (wield := game.content.cards[card].wield)
    ]


def _cards_to_wield(
    game: Position, who: InvestigatorState, combat: Combat, foe: MonsterKind
) -> list[WieldedCard]:
    """The spells of earlier rounds, and the weapons and spells that can be taken up in this one."""
    earlier_spells = combat.spells and less_each(combat.spells, combat.new_spells)
    wieldable = spells_in_hand(game, earlier_spells) if earlier_spells else []
    for held in who.cards:
        if (wield := held.card.wield) and not _why_not_take_up(game, who, held):
            wieldable.append(_taken_up(game, who, held.id, wield, foe))
    return sorted(wieldable, key=_by_card)


def _taken_up(
    game: Position, who: InvestigatorState, card: str, wield: Wield, foe: MonsterKind
) -> WieldedCard:
    """A weapon or a spell that is still to be cast, with what it costs in this round."""
    if wield.casting:
        sanity = sanity_to_cast(game, who, wield.casting)
        return WieldedCard(
            card, wield, sanity, True, _cast_matters(game, wield, foe) or _is_special(wield)
        )
    costly = wield.one_use or wield.sanity > 0 or wield.drawback is not NOTHING
    return WieldedCard(card, wield, wield.sanity, costly, _is_special(wield))


def _is_special(wield: Wield) -> bool:
    """True if a weapon or a spell changes the combat check by more than its dice."""
    return wield.double_sixes or wield.skill is not None or "endless" in wield.pierces


def _why_not_take_up(game: Position, who: InvestigatorState, held: HeldCard) -> Cause | None:
    """Why a combat spell cannot be cast, or None. A weapon can always be taken up."""
    if not (held.card.wield and held.card.wield.casting):
        return None
    return Cause("exhausted", held.card) if held.exhausted else why_no_spells(game, who)


def _why_not_hold(
    game: Position, who: InvestigatorState, cards: Sequence[WieldedCard], free: int
) -> Cause | None:
    """Why the free hands or the investigator's sanity are too few for these cards, or None."""
    hands = sanity = 0
    for card in cards:
        hands, sanity = hands + card.wield.hands, sanity + card.sanity
    if hands > free:
        return Cause("too_many_hands", has=(has := hands_of(game, who)), needs=has - free + hands)
    return why_short("sanity", who.sanity, sanity)


def why_not_wield(
    game: Position, who: InvestigatorState, combat: Combat, cards: Sequence[str], anew: bool = False
) -> Cause | None:
    """Why the investigator cannot attack with these cards, or None if they can.

    With `anew`, a spell that is in hand already would be cast again.
    """
    added = tuple(cards) if anew else less_each(cards, combat.spells)
    wielded = spells_in_hand(game, less_each(less_each(cards, added), combat.new_spells))
    for key in added:
        card, count = game.content.cards[key], added.count(key)
        copies = sorted(cards_of(who, key), key=attrgetter("exhausted"))
        if not copies:
            return Cause("not_held", card)
        if not card.wield:
            return Cause("no_weapon", card, nearest=f"use {key}")
        if len(copies) < count:
            return Cause("too_few_copies", card, has=len(copies))
        if cause := _why_not_take_up(game, who, copies[count - 1]):
            return cause
        wielded.append(_taken_up(game, who, key, card.wield, opponent(game, combat)))
    return _why_not_hold(game, who, wielded, free_hands(game, who, combat))


def _cast_matters(game: Position, wield: Wield, foe: MonsterKind) -> bool:
    if game.awakened_by:
        return False
    if wield.on_cast.sure_parts() == _ONLY_WEAKENS:
        return bool(foe.id) and (foe.toughness > 1 or bool(removable_abilities(game, foe)))
    return wield.on_cast is not NOTHING


def holds_combat_spell(who: InvestigatorState) -> bool:
    return any(held.card.wield and held.card.wield.casting for held in who.cards)


def casting_actions(
    game: Position, who: InvestigatorState, combat: Combat, foe: MonsterKind
) -> list[Action]:
    """An action for each spell that could be cast by itself, and would do something to this foe."""
    return [
        Action("use", (spell.card,), spell)
        for spell in castable_spells(game, who, combat, foe)
        if spell.special or weapon_bonus(game, who, spell.wield, foe)
    ]


def cast_by_itself(draft: Draft, who: Actor, spell: WieldedCard) -> None:
    """Take the hands for a spell, and cast it. It counts as failed until its check is passed.

    Of the spells from earlier rounds, the strongest that still fit stay in hand.
    """

    def take_hands(combat: Combat) -> Combat:
        combat = evolve(combat, failed_spells=(*combat.failed_spells, spell.card))
        free, kept = free_hands(draft, who, combat), list(combat.new_spells)
        older = spells_in_hand(draft, less_each(combat.spells, combat.new_spells))
        for held in sorted(older, key=lambda it: (it.special, it.wield.bonus), reverse=True):
            if held.wield.hands <= free:
                free -= held.wield.hands
                kept.append(held.card)
        return holding_only(combat, kept)

    draft.amend(Combat, take_hands)
    draft.push_for(who.seat, CastSpell(), spell.card)


def holding_only(combat: Combat, in_hand: Iterable[str]) -> Combat:
    """The combat without the spells that the investigator no longer holds."""
    if not (freed := less_each(combat.spells, in_hand)):
        return combat
    weakened = list(combat.weakened)
    for spell in freed:
        if matching := [entry for entry in weakened if entry[0] == spell]:
            weakened.remove(matching[-1])
    spells = less_each(combat.spells, freed)
    new = less_each(combat.new_spells, less_each(combat.new_spells, spells))
    return evolve(combat, spells=spells, new_spells=new, weakened=tuple(weakened))


@rule(CastSpell)
def cast_spell(draft: Draft, who: Actor, step: CastSpell) -> None:
    spell, combat = draft.content.cards[draft.source], draft.pending(Combat)
    if not (combat and spell.wield and spell.wield.casting and exhaust(who, spell.id)):
        return
    sanity = casting_cost(draft, who, spell.wield.casting)
    check_collapse_later(draft, who, sanity, 0)
    draft.emit(Used, who.id, spell.id)
    fire_triggers(draft, who, "uses_ability", card_topics(spell))
    about = source_topics(draft, spell.id)
    draft.push(spell_check(spell.wield.casting, SpellCast(), opponent(draft, combat), about))
    pay_for_spell(draft, who, sanity)
    if spell.wield.one_use:
        discard(draft, who, next(it for it in cards_of(who, spell.id) if it.exhausted))


@rule(SpellCast)
def spell_cast(draft: Draft, who: Actor, step: SpellCast) -> None:
    spell = draft.content.cards.get(draft.source)
    if not (spell and spell.wield):
        return

    def hold(combat: Combat) -> Combat:
        by_itself = (spell.id,) if spell.id in combat.failed_spells else ()
        return evolve(
            combat,
            spells=(*combat.spells, spell.id),
            new_spells=combat.new_spells + by_itself,
            failed_spells=less_one(combat.failed_spells, spell.id),
        )

    draft.amend(Combat, hold)
    if not draft.awakened_by:
        draft.push(spell.wield.on_cast)


@rule(fx.EnchantWeapon)
def weapons_to_enchant(draft: Draft, who: Actor, effect: fx.EnchantWeapon) -> Options:
    combat = draft.pending(Combat)
    weapons = worth_enchanting(draft, who, combat) if combat else []
    return [action("choose", weapon) for weapon in distinct(card.id for card in weapons)]


@answer(fx.EnchantWeapon, "choice")
def enchant(draft: Draft, who: Actor, effect: fx.EnchantWeapon, chosen: Action) -> None:
    draft.amend(Combat, lambda combat: evolve(combat, enchanted=combat.enchanted + chosen.args))
    draft.emit(MonsterAltered, who.id, "magical", chosen.args[0])


@rule(fx.Empower)
def empower(draft: Draft, who: Actor, effect: fx.Empower) -> None:
    weapon = draft.source
    stronger = (Empowered(weapon, effect.bonus, effect.one_check),) * bool(effect.bonus)
    magical = (weapon,) * effect.magical
    draft.amend(
        Combat,
        lambda it: evolve(it, empowered=it.empowered + stronger, enchanted=it.enchanted + magical),
    )
    draft.emit(MonsterAltered, who.id, "magical" if effect.magical else "stronger", weapon)


@rule(fx.WeakenMonster)
def abilities_to_remove(draft: Draft, who: Actor, effect: fx.WeakenMonster) -> Options:
    combat = draft.pending(Combat)
    if not combat or not combat.against_monster:
        return None
    abilities = removable_abilities(draft, opponent(draft, combat))
    return [action("choose", ability) for ability in abilities] or [PASS]


@answer(fx.WeakenMonster, "choice")
def weaken(draft: Draft, who: Actor, effect: fx.WeakenMonster, chosen: Action) -> None:
    entry = (draft.source, chosen.args[0] if chosen.args else "")
    draft.amend(Combat, lambda combat: evolve(combat, weakened=(*combat.weakened, entry)))
    draft.emit(MonsterAltered, who.id, "loses", entry[1])
