"""The rounds of a combat."""

from attrs import evolve

from arkham.engine.board.monsters import effective_monster, find_monster
from arkham.engine.cards.conditions import cards_of
from arkham.engine.cards.hand import discard
from arkham.engine.cards.optional_abilities import (
    is_any_phase_use,
    use_ability,
    use_actions,
    with_any_phase_uses,
)
from arkham.engine.checks.skill_checks import round_outcomes
from arkham.engine.combat.evade_horror_defeat import defeat, evade_check
from arkham.engine.combat.opponents import (
    monster_topics,
    opponent,
)
from arkham.engine.combat.spells import (
    cast_by_itself,
    casting_actions,
    holding_only,
    holds_combat_spell,
)
from arkham.engine.combat.stalemate import after_trying, worth_trying
from arkham.engine.combat.weapon_sets import (
    allowed_weapon_sets,
    castable_spells,
    sensible_weapon_sets,
    weapon_bonuses,
)
from arkham.engine.core.dispatch import Options, answer, rule, unlisted
from arkham.engine.core.draft import Actor, Draft
from arkham.engine.investigators.costs import change_supply, charge
from arkham.model import effects as fx
from arkham.model.components import MonsterKind
from arkham.model.events import Checked, Fought
from arkham.model.state import (
    PASS,
    Action,
    InvestigatorState,
    Position,
    WeaponSet,
    WieldedCard,
    action,
)
from arkham.model.state.tasks import (
    CastSpell,
    CheckCollapse,
    Combat,
    CombatCheck,
    CombatDamage,
    Fled,
    SkillCheck,
    Won,
)
from arkham.model.terms import ON_RUMOR
from arkham.model.values import less_each

FLEE = action("flee")


@rule(Combat)
def combat_menu(draft: Draft, who: Actor, combat: Combat) -> Options:
    if combat.spells:  # one that has been discarded stops at once
        held = holding_only(combat, [it.id for it in who.cards if it.exhausted])
        if held is not combat:
            draft.push(held)
            return None
    foe = opponent(draft, combat)
    menu = [Action("attack", it.cards, it) for it in sensible_weapon_sets(draft, who, combat, foe)]
    if _can_flee(who, combat, foe):
        menu.append(FLEE)
    # With no round worth fighting, `pass` accepts the stalemate.
    menu = worth_trying(draft, who, combat, foe, menu) or [PASS]
    if "combat_round" in who.abilities:
        menu += use_actions(draft, who, "combat_round", monster_topics(foe))
    if len(menu) > 1 and holds_combat_spell(who):
        menu += [it for it in casting_actions(draft, who, combat, foe) if it not in menu]
    if draft.phase == "encounter" and combat.at != ON_RUMOR:
        return [option for option in menu if not is_any_phase_use(option)]
    return with_any_phase_uses(draft, who, menu)


def _can_flee(who: InvestigatorState, combat: Combat, foe: MonsterKind) -> bool:
    is_standing = who.sanity > 0 and who.stamina > 0
    return combat.against_monster and "ambush" not in foe.abilities and is_standing


@unlisted(Combat)
def every_way_to_fight(game: Position, who: InvestigatorState, combat: Combat) -> list[Action]:
    """Any set that fits the hands. A spell that has just been cast need not be named again."""
    foe = opponent(game, combat)
    sets = list(allowed_weapon_sets(game, who, combat, foe))
    ways = [Action("attack", it.cards, it) for it in sets]
    ways += [Action("attack", less_each(it.cards, combat.new_spells), it) for it in sets]
    spells = [Action("use", (it.card,), it) for it in castable_spells(game, who, combat, foe)]
    return worth_trying(game, who, combat, foe, ways) + spells


@answer(Combat, "combat")
def fight_round(draft: Draft, who: Actor, combat: Combat, chosen: Action) -> None:
    foe = opponent(draft, combat)
    if chosen.verb == "pass":
        draft.emit(Fought, who.id, combat.foe, "stalemate")
        draft.source = foe.id
        change_supply(draft, who, "sanity", -who.sanity)
        draft.push(CheckCollapse())
    elif isinstance(chosen.detail, WieldedCard):
        draft.push(combat)
        cast_by_itself(draft, who, chosen.detail)
    elif chosen.verb == "use":
        draft.push(combat)  # under the use, so that paying a last point ends the combat at once
        use_ability(draft, who, chosen, foe=foe)
    elif chosen.verb == "flee":
        draft.push(_next_round(after_trying(draft, who, combat, foe, chosen)))
        draft.push(evade_check(foe, Fled(), CombatDamage(foe.id, False)))
    else:
        combat = after_trying(draft, who, combat, foe, chosen)
        _attack(draft, who, combat, chosen.detail_as(WeaponSet))


def _next_round(combat: Combat) -> Combat:
    if combat.new_spells or combat.failed_spells:
        return evolve(combat, new_spells=(), failed_spells=())
    return combat


def _attack(draft: Draft, who: Actor, combat: Combat, weapons: WeaponSet) -> None:
    draft.emit(Fought, who.id, combat.foe, "attacks", weapons.cards)
    in_hand = [item.card for item in weapons.wielded if not item.costly]
    draft.push(_next_round(holding_only(combat, in_hand)))
    draft.push(CheckCollapse())
    for item in weapons.wielded:
        draft.push_price(who.seat, item.wield.drawback, item.card)
    draft.push(CombatCheck(weapons.cards + combat.failed_spells))
    costly = [item for item in weapons.wielded if item.costly]
    for item in reversed(costly):
        if item.wield.casting:
            draft.push_for(who.seat, CastSpell(), item.card)
    for item in costly:
        draft.source = item.card
        charge(draft, who, "sanity", item.wield.sanity)
        if item.wield.one_use and not item.wield.casting:
            discard(draft, who, cards_of(who, item.card)[0])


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
