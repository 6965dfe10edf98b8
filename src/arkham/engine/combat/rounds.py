"""The rounds of a combat, and the stalemate with a monster that cannot hurt the investigator."""

from collections.abc import Sequence
from fractions import Fraction
from math import comb

from attrs import evolve

from arkham.engine.board.monsters import effective_monster, find_monster, monster_topics
from arkham.engine.cards.conditions import cards_of
from arkham.engine.cards.hand import discard
from arkham.engine.cards.optional_abilities import (
    is_any_phase_use,
    use_ability,
    use_actions,
    with_any_phase_uses,
)
from arkham.engine.cards.relevance import can_matter, gets_through
from arkham.engine.checks.dice_pool import check_topics, dice_count, most_dice
from arkham.engine.checks.rolls import lowest_success
from arkham.engine.checks.skill_checks import round_outcomes
from arkham.engine.combat.evade_horror_defeat import defeat, evade_check
from arkham.engine.combat.opponents import opponent
from arkham.engine.combat.weapons_and_spells import (
    allowed_weapon_sets,
    cast_by_itself,
    castable_spells,
    casting_actions,
    holding_only,
    holds_combat_spell,
    is_one_in_hand,
    sensible_weapon_sets,
    weapon_bonuses,
)
from arkham.engine.core.dispatch import Options, answer, rule, unlisted
from arkham.engine.core.draft import Actor, Draft
from arkham.engine.investigators.costs import change_supply, charge
from arkham.model import effects as fx
from arkham.model.causes import Cause
from arkham.model.components import MonsterKind, Wield
from arkham.model.effects import NOTHING
from arkham.model.events import Checked, Fought
from arkham.model.state import (
    PASS,
    Action,
    InvestigatorState,
    Position,
    WeaponSet,
    WieldedCard,
    action,
    tasks,
)
from arkham.model.terms import ON_RUMOR, Skill
from arkham.model.values import less_each

# A homebrew monster's effect may give back all that it takes, which only playing on can show.
MOST_FUTILE_ROUNDS = 100
# Against a harmless monster: the rounds in which clues or cards may be declined, and offered again.
MOST_TRIES = 10
# A round that wins less often than this could be repeated for longer than any player would bear.
_LEAST_CHANCE = Fraction(1, 500)


def is_harmless(
    game: Position, who: InvestigatorState, combat: tasks.Combat, foe: MonsterKind
) -> bool:
    """True if the monster's damage brings the end of the combat no nearer."""
    if not combat.against_monster or combat.new_spells or combat.failed_spells:
        return False  # hands that a spell has taken are free again in the next round
    if combat.futile_rounds >= MOST_FUTILE_ROUNDS:
        return True
    in_flight = monster_topics(foe)
    if all(
        gets_through(game, who, "stamina", foe.combat_damage, about)
        for about in (in_flight, ("combat", *in_flight))
    ):
        return False
    return not _wears_down(game, who, foe.on_damage)


def worth_trying(
    game: Position,
    who: InvestigatorState,
    combat: tasks.Combat,
    foe: MonsterKind,
    ways: list[Action],
) -> list[Action]:
    """The attacks and flights to offer: against a harmless monster, those that can succeed."""
    if not is_harmless(game, who, combat, foe):
        return ways
    ends = sure_to_end if combat.futile_rounds >= MOST_TRIES else could_end
    return [way for way in ways if ends(game, who, foe, way)]


def after_trying(
    game: Position, who: InvestigatorState, combat: tasks.Combat, foe: MonsterKind, way: Action
) -> tasks.Combat:
    """The combat with this round counted as futile, if the dice alone cannot end it."""
    harmless = is_harmless(game, who, combat, foe)
    if (not harmless and foe.on_damage is NOTHING) or sure_to_end(game, who, foe, way):
        return combat
    return evolve(combat, futile_rounds=combat.futile_rounds + 1)


def _wears_down(game: Position, who: InvestigatorState, effect: fx.Effect) -> bool:
    """Whether an effect ends the combat, or takes something of which there is only so much."""
    if not can_matter(game, who, effect):
        return False
    inner = fx.inner_effects(effect)
    return effect.facts.wears_down or any(_wears_down(game, who, part) for part in inner)


def _check(foe: MonsterKind, way: Action) -> tasks.SkillCheck:
    if not isinstance(weapons := way.detail, WeaponSet):
        return evade_check(foe, NOTHING, NOTHING)
    return tasks.SkillCheck(
        "combat",
        _skill(foe, [item.wield for item in weapons.wielded]),
        foe.combat_rating + weapons.dice,
        foe.toughness,
        about=monster_topics(foe),
        double_sixes=any(item.wield.double_sixes for item in weapons.wielded),
    )


def _skill(foe: MonsterKind, wields: Sequence[Wield]) -> Skill:
    """The skill of a combat check against a foe, with these weapons and spells in hand."""
    return next((wield.skill for wield in wields if wield.skill), foe.combat_skill)


def _enough(test: tasks.SkillCheck, dice: int) -> bool:
    return dice * (2 if test.double_sixes else 1) >= test.difficulty


def sure_to_end(game: Position, who: InvestigatorState, foe: MonsterKind, way: Action) -> bool:
    """Whether repeating the round will end the combat in time, with no clue or card spent."""
    if isinstance(way.detail, WeaponSet) and any(
        it.costly and it.special for it in way.detail.wielded
    ):
        return True
    test = _check(foe, way)
    dice, faces = dice_count(game, who, test), 7 - lowest_success(game, who)
    if test.difficulty <= 1:
        return dice >= test.difficulty
    by_sixes = _chance_of((test.difficulty + 1) // 2, dice, 1) if test.double_sixes else 0
    return max(by_sixes, _chance_of(test.difficulty, dice, faces)) >= _LEAST_CHANCE


def _chance_of(hits: int, dice: int, faces: int) -> Fraction:
    """The chance of at least `hits` hits on the dice, if `faces` of each die's six are hits."""
    dice = max(0, dice)
    ways = [comb(dice, n) * faces**n * (6 - faces) ** (dice - n) for n in range(hits, dice + 1)]
    return Fraction(sum(ways), 6**dice)


def could_end(game: Position, who: InvestigatorState, foe: MonsterKind, way: Action) -> bool:
    """Whether the round could end the combat, with the help of clues and cards."""
    test = _check(foe, way)
    return (
        sure_to_end(game, who, foe, way)
        or _enough(test, most_dice(game, who, test, dice_count(game, who, test)))
        or bool(use_actions(game, who, "before_roll", check_topics(test)))
        or bool(use_actions(game, who, "after_roll", check_topics(test)))
    )


FLEE = action("flee")


@rule(tasks.Combat)
def combat_menu(draft: Draft, who: Actor, combat: tasks.Combat) -> Options:
    if combat.spells:  # one that has been discarded stops at once
        held = holding_only(combat, [it.id for it in who.cards if it.exhausted])
        if held is not combat:
            draft.push(held)
            return None
    if combat.against_monster and not find_monster(draft, combat.foe, combat.at):
        return None  # an effect has taken it away
    foe = opponent(draft, combat)
    menu = [Action("attack", it.cards, it) for it in sensible_weapon_sets(draft, who, combat, foe)]
    if not why_not_flee(who, combat, foe):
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


def why_not_flee(who: InvestigatorState, combat: tasks.Combat, foe: MonsterKind) -> Cause | None:
    """Why the investigator cannot try to flee in this round, or None if they can."""
    if not combat.against_monster:
        return Cause("no_monster_to_flee")
    if "ambush" in foe.abilities:
        return Cause("ambush", foe)
    return None if who.sanity and who.stamina else Cause("wrong_verb")  # they are collapsing


@unlisted(tasks.Combat)
def every_way_to_fight(
    game: Position, who: InvestigatorState, combat: tasks.Combat
) -> list[Action]:
    """Every legal attack and casting. An attack need not name a spell that has just been cast."""
    foe = opponent(game, combat)
    sets = list(allowed_weapon_sets(game, who, combat, foe))
    ways = [Action("attack", it.cards, it) for it in sets]
    ways += [Action("attack", less_each(it.cards, combat.new_spells), it) for it in sets]
    spells = [Action("use", (it.card,), it) for it in castable_spells(game, who, combat, foe)]
    return worth_trying(game, who, combat, foe, ways) + spells


@answer(tasks.Combat, "combat")
def fight_round(draft: Draft, who: Actor, combat: tasks.Combat, chosen: Action) -> None:
    foe = opponent(draft, combat)
    if chosen.verb == "pass":
        draft.emit(Fought, who.id, combat.foe, "stalemate")
        draft.source = foe.id
        change_supply(draft, who, "sanity", -who.sanity)
        draft.push(tasks.CheckCollapse())
    elif isinstance(chosen.detail, WieldedCard):
        draft.push(combat)
        cast_by_itself(draft, who, chosen.detail)
    elif chosen.verb == "use":
        draft.push(combat)  # under the use, so that paying a last point ends the combat at once
        use_ability(draft, who, chosen, foe=foe)
    elif chosen.verb == "flee":
        draft.push(_next_round(after_trying(draft, who, combat, foe, chosen)))
        draft.push(evade_check(foe, tasks.Fled(), tasks.CombatDamage(foe.id, False)))
    else:
        combat = after_trying(draft, who, combat, foe, chosen)
        _attack(draft, who, combat, chosen.detail_as(WeaponSet))


def _next_round(combat: tasks.Combat) -> tasks.Combat:
    if combat.new_spells or combat.failed_spells:
        return evolve(combat, new_spells=(), failed_spells=())
    return combat


def _attack(draft: Draft, who: Actor, combat: tasks.Combat, weapons: WeaponSet) -> None:
    draft.emit(Fought, who.id, combat.foe, "attacks", weapons.cards)
    in_hand = [item.card for item in weapons.wielded if not item.costly]
    draft.push(_next_round(holding_only(combat, in_hand)))
    draft.push(tasks.CheckCollapse())
    for item in weapons.wielded:
        draft.push_price(who.seat, item.wield.drawback, item.card)
    draft.push(tasks.CombatCheck(weapons.cards + combat.failed_spells))
    costly = [item for item in weapons.wielded if item.costly]
    for item in reversed(costly):
        if item.wield.casting:
            draft.push_for(who.seat, tasks.CastSpell(), item.card)
    for item in costly:
        draft.source = item.card
        charge(draft, who, "sanity", item.wield.sanity)
        if item.wield.one_use and not item.wield.casting:
            discard(draft, who, cards_of(who, item.card)[0])


@rule(tasks.CombatCheck)
def make_combat_check(draft: Draft, who: Actor, step: tasks.CombatCheck) -> None:
    if not (combat := draft.pending(tasks.Combat)):
        return
    if step.hopeless:
        draft.emit(Checked, who.id, "combat", (), False, 0, True)
        draft.push(tasks.CombatDamage(combat.foe, True))
        return
    spells = [card for card in step.cards if not draft.content.cards[card].weapon]
    working = less_each(step.cards, less_each(spells, combat.spells))
    draft.push(combat_check(draft, who, combat, working, is_one_in_hand(draft, step.cards)))
    if combat.empowered:
        lasting = tuple([it for it in combat.empowered if not it.one_check])
        draft.amend(tasks.Combat, lambda it: evolve(it, empowered=lasting))
    if not combat.against_monster:  # the Ancient One and an encounter's check get one round only
        draft.cancel(tasks.Combat)


def combat_check(
    game: Position,
    who: InvestigatorState,
    combat: tasks.Combat,
    cards: tuple[str, ...],
    alone: bool,
) -> tasks.SkillCheck:
    """The skill check of a combat round in which these weapons and spells take effect."""
    foe = opponent(game, combat)
    ok, fail = round_outcomes(combat)
    wielded = [wield for card in cards if (wield := game.content.cards[card].wield)]
    if combat.against_monster and (pierced := [it for wield in wielded for it in wield.pierces]):
        ok = tasks.Won(tuple(pierced))
    return tasks.SkillCheck(
        "combat",
        _skill(foe, wielded),
        foe.combat_rating,
        foe.toughness,
        ok,
        fail,
        monster_topics(foe) + cards,
        tuple(weapon_bonuses(game, who, combat, foe, cards, alone)),
        any(wield.double_sixes for wield in wielded),
    )


@rule(tasks.Fled)
def fled(draft: Draft, who: Actor, step: tasks.Fled) -> None:
    if combat := draft.cancel(tasks.Combat):
        draft.emit(Fought, who.id, combat.foe, "flees")


@rule(tasks.Won)
def won(draft: Draft, who: Actor, step: tasks.Won) -> None:
    combat = draft.cancel(tasks.Combat)
    if combat and (monster := find_monster(draft, combat.foe, combat.at)):
        foe = opponent(draft, combat)
        foe = evolve(foe, abilities=less_each(foe.abilities, step.pierced)) if step.pierced else foe
        defeat(draft, who, [(monster, foe)], by_check=True)


@rule(fx.DefeatMonstersHere)
def defeat_all(draft: Draft, who: Actor, effect: fx.DefeatMonstersHere) -> None:
    combat = draft.pending(tasks.Combat)
    if not combat or not (monster := find_monster(draft, combat.foe, combat.at)):
        return
    draft.cancel(tasks.Combat)
    others = [it for it in draft.monsters if it.place == who.place and it is not monster]
    beaten = [
        (monster, opponent(draft, combat)),
        *((it, effective_monster(draft, it.id)) for it in others),
    ]
    defeat(draft, who, beaten, by_check=False)
