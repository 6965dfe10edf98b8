"""The rounds of a combat."""

from attrs import evolve

from arkham.engine.board.monsters import effective_monster, find_monster
from arkham.engine.cards.conditions import cards_of
from arkham.engine.cards.hand import discard
from arkham.engine.cards.optional_abilities import spell_check, use_ability, use_actions
from arkham.engine.cards.standing_abilities import exhaust
from arkham.engine.checks.skill_checks import round_outcomes
from arkham.engine.combat.meeting import defeat, evade_check
from arkham.engine.combat.opponents import (
    monster_topics,
    opponent,
    removable_abilities,
    worth_enchanting,
)
from arkham.engine.combat.stalemate import after_trying, could_end, is_harmless, sure_to_end
from arkham.engine.combat.weapon_sets import sensible_weapon_sets, weapon_bonuses
from arkham.engine.core.dispatch import Options, answer, rule
from arkham.engine.core.draft import Actor, Draft
from arkham.engine.investigators.costs import charge
from arkham.model import effects as fx
from arkham.model.components import MonsterKind
from arkham.model.events import Checked, Fought, MonsterAltered, Used
from arkham.model.state import PASS, Action, InvestigatorState, Position, WeaponSet, action
from arkham.model.state.tasks import (
    CheckCollapse,
    Combat,
    CombatCheck,
    CombatDamage,
    Fled,
    SkillCheck,
    SpellCast,
    Won,
)
from arkham.model.tuples import distinct, less_each

FLEE = action("flee")


@rule(Combat)
def combat_menu(draft: Draft, who: Actor, combat: Combat) -> Options:
    foe = opponent(draft, combat)
    menu = [Action("attack", it.cards, it) for it in sensible_weapon_sets(draft, who, combat, foe)]
    if combat.against_monster and "ambush" not in foe.abilities and who.sanity and who.stamina:
        menu.append(FLEE)
    if is_harmless(draft, who, combat, foe):
        ends = sure_to_end if combat.stalled else could_end
        menu = [it for it in menu if ends(draft, who, foe, it)]
    # With no round worth fighting, `pass` ends the combat as a flight would.
    return (menu or [PASS]) + use_actions(draft, who, "combat_round", monster_topics(foe))


@answer(Combat, "combat")
def fight_round(draft: Draft, who: Actor, combat: Combat, chosen: Action) -> None:
    foe = opponent(draft, combat)
    if chosen.verb == "pass":
        draft.emit(Fought, who.id, combat.foe, "stalemate")
        return
    if chosen.verb == "use":
        use_ability(draft, who, chosen, combat, foe, settle=False)
        return
    combat = after_trying(draft, who, combat, foe, chosen)
    if chosen.verb == "flee":
        draft.push(combat)
        draft.push(evade_check(foe, Fled(), CombatDamage(foe.id, False)))
    else:
        _attack(draft, who, combat, foe, chosen.detail_as(WeaponSet))


def _attack(draft: Draft, who: Actor, combat: Combat, foe: MonsterKind, weapons: WeaponSet) -> None:
    draft.emit(Fought, who.id, combat.foe, "attacks", weapons.cards)
    draft.push(_keeping(combat, [item.card for item in weapons.wielded if not item.costly]))
    draft.push(CheckCollapse())
    draft.push(CombatCheck(weapons.cards))
    costly = [item for item in weapons.wielded if item.costly]
    for item in costly:
        draft.source = item.card
        if item.wield.casting:
            exhaust(who, item.card)
            draft.emit(Used, who.id, item.card)
        charge(draft, who, "sanity", item.sanity)
        if item.wield.one_use:
            discard(draft, who, cards_of(who, item.card)[0])
    for item in reversed(costly):
        if item.wield.casting:
            draft.push_for(who.seat, spell_check(item.wield.casting, SpellCast(), foe), item.card)


def _keeping(combat: Combat, in_hand: list[str]) -> Combat:
    """The combat without the spells that the investigator no longer holds."""
    if not (freed := less_each(combat.spells, in_hand)):
        return combat
    weakened = list(combat.weakened)
    for spell in freed:
        if matching := [entry for entry in weakened if entry[0] == spell]:
            weakened.remove(matching[-1])
    return evolve(combat, spells=less_each(combat.spells, freed), weakened=tuple(weakened))


@rule(SpellCast)
def spell_cast(draft: Draft, who: Actor, step: SpellCast) -> None:
    spell = draft.content.cards.get(draft.source)
    if spell and spell.wield:
        draft.amend(Combat, lambda combat: evolve(combat, spells=(*combat.spells, spell.id)))
        if not draft.awakened_by:
            draft.push(spell.wield.on_cast)


@rule(CombatCheck)
def make_combat_check(draft: Draft, who: Actor, step: CombatCheck) -> None:
    if not (combat := draft.pending(Combat)):
        return
    if step.hopeless:
        draft.emit(Checked, who.id, "combat", (), False, 0, True)
        draft.push(CombatDamage(combat.foe, True))
        return
    spells = [card for card in step.cards if not draft.content.cards[card].weapon]
    working = less_each(step.cards, less_each(spells, combat.spells))
    draft.push(combat_check(draft, who, combat, working, alone=len(step.cards) == 1))
    if not combat.against_monster:  # the Ancient One and an encounter's check get one round only
        draft.cancel(Combat)


def combat_check(
    game: Position, who: InvestigatorState, combat: Combat, cards: tuple[str, ...], alone: bool
) -> SkillCheck:
    """The check of a round in which these weapons and spells work."""
    foe = opponent(game, combat)
    ok, fail = round_outcomes(combat)
    wielded = [game.content.cards[card].wield for card in cards]
    return SkillCheck(
        "combat",
        foe.combat_skill,
        foe.combat_rating,
        foe.toughness,
        ok,
        fail,
        monster_topics(foe),
        tuple(weapon_bonuses(game, who, combat, foe, cards, alone)),
        any(wield and wield.double_sixes for wield in wielded),
    )


@rule(Fled)
def fled(draft: Draft, who: Actor, step: Fled) -> None:
    if combat := draft.cancel(Combat):
        draft.emit(Fought, who.id, combat.foe, "flees")


@rule(Won)
def won(draft: Draft, who: Actor, step: Won) -> None:
    combat = draft.cancel(Combat)
    if combat and (monster := find_monster(draft, combat.foe, combat.at)):
        defeat(draft, who, [(monster, opponent(draft, combat))], by_check=True)


@rule(fx.DefeatMonstersHere)
def defeat_all(draft: Draft, who: Actor, effect: fx.DefeatMonstersHere) -> None:
    combat = draft.pending(Combat)
    if not combat or not (monster := find_monster(draft, combat.foe, combat.at)):
        return
    draft.cancel(Combat)
    others = [it for it in draft.monsters if it.place == who.place and it is not monster]
    beaten = [
        (monster, opponent(draft, combat)),
        *((it, effective_monster(draft, it.id)) for it in others),
    ]
    defeat(draft, who, beaten, by_check=False)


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
    abilities = removable_abilities(opponent(draft, combat))
    return [action("choose", ability) for ability in abilities] or [PASS]


@answer(fx.WeakenMonster, "choice")
def weaken(draft: Draft, who: Actor, effect: fx.WeakenMonster, chosen: Action) -> None:
    entry = (draft.source, chosen.args[0] if chosen.args else "")
    draft.amend(Combat, lambda combat: evolve(combat, weakened=(*combat.weakened, entry)))
    draft.emit(MonsterAltered, who.id, "loses", entry[1])
