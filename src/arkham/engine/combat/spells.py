"""Combat spells: casting one, alone or for an attack, and what it does while it stays in hand."""

from collections.abc import Iterable

from attrs import evolve

from arkham.engine.cards.conditions import cards_of
from arkham.engine.cards.hand import discard
from arkham.engine.cards.optional_abilities import spell_check
from arkham.engine.cards.standing_abilities import exhaust
from arkham.engine.combat.opponents import (
    opponent,
    removable_abilities,
    weapon_bonus,
    worth_enchanting,
)
from arkham.engine.combat.weapon_sets import castable_spells, free_hands, spells_in_hand
from arkham.engine.core.dispatch import Options, answer, rule
from arkham.engine.core.draft import Actor, Draft
from arkham.engine.investigators.costs import casting_cost, charge, check_collapse_later
from arkham.model import effects as fx
from arkham.model.components import MonsterKind
from arkham.model.events import MonsterAltered, Used
from arkham.model.state import PASS, Action, InvestigatorState, Position, WieldedCard, action
from arkham.model.state.tasks import CastSpell, Combat, SpellCast
from arkham.model.values import distinct, less_each, less_one


def holds_combat_spell(who: InvestigatorState) -> bool:
    return any(held.card.wield and held.card.wield.casting for held in who.cards)


def casting_actions(
    game: Position, who: InvestigatorState, combat: Combat, foe: MonsterKind
) -> list[Action]:
    """A `use` for each spell that could be cast by itself, and would do something to this foe."""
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
        free, kept = free_hands(draft, combat), list(combat.new_spells)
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
    charge(draft, who, "sanity", sanity)
    if spell.wield.one_use:
        discard(draft, who, next(it for it in cards_of(who, spell.id) if it.exhausted))
    draft.push(spell_check(spell.wield.casting, SpellCast(), opponent(draft, combat)))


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
