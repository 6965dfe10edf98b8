"""Combats that could go on for ever, because the monster cannot hurt the investigator."""

from attrs import evolve

from arkham.engine.cards.optional_abilities import use_actions
from arkham.engine.cards.relevance import can_matter, gets_through
from arkham.engine.checks.dice_pool import check_topics, dice_count, most_dice
from arkham.engine.combat.evade_horror_defeat import evade_check
from arkham.engine.combat.opponents import monster_topics
from arkham.model.components import MonsterKind
from arkham.model.effects import (
    NOTHING,
    Effect,
    inner_effects,
)
from arkham.model.state import Action, InvestigatorState, Position, WeaponSet
from arkham.model.state.tasks import Combat, SkillCheck

# A homebrew monster's effect may give back all that it takes, which only playing on can show.
MOST_FUTILE_ROUNDS = 100
# Against a harmless monster: the rounds in which clues or cards may be declined, and offered again.
MOST_TRIES = 10


def is_harmless(game: Position, who: InvestigatorState, combat: Combat, foe: MonsterKind) -> bool:
    """Whether the monster's damage brings the end of the combat no nearer."""
    if not combat.against_monster or combat.new_spells or combat.failed_spells:
        return False  # hands that a spell has taken are free again in the next round
    if combat.futile_rounds >= MOST_FUTILE_ROUNDS:
        return True
    in_flight = monster_topics(foe)
    if foe.combat_damage > 0 and "stamina_loss" not in who.abilities:
        return False
    if all(
        gets_through(game, who, "stamina_loss", foe.combat_damage, about)
        for about in (in_flight, ("combat", *in_flight))
    ):
        return False
    return not _wears_down(game, who, foe.on_damage)


def worth_trying(
    game: Position, who: InvestigatorState, combat: Combat, foe: MonsterKind, ways: list[Action]
) -> list[Action]:
    """Against a harmless monster, only the attacks and flights that could end the combat."""
    if not is_harmless(game, who, combat, foe):
        return ways
    ends = sure_to_end if combat.futile_rounds >= MOST_TRIES else could_end
    return [way for way in ways if ends(game, who, foe, way)]


def after_trying(
    game: Position, who: InvestigatorState, combat: Combat, foe: MonsterKind, way: Action
) -> Combat:
    """The combat, counting this round if the investigator's own dice cannot win it."""
    harmless = is_harmless(game, who, combat, foe)
    if (not harmless and foe.on_damage is NOTHING) or sure_to_end(game, who, foe, way):
        return combat
    return evolve(combat, futile_rounds=combat.futile_rounds + 1)


def _wears_down(game: Position, who: InvestigatorState, effect: Effect) -> bool:
    """Whether an effect ends the combat, or takes something of which there is only so much."""
    if not can_matter(game, who, effect):
        return False
    inner = inner_effects(effect)
    return effect.facts.wears_down or any(_wears_down(game, who, part) for part in inner)


def _check(foe: MonsterKind, way: Action) -> SkillCheck:
    if not isinstance(weapons := way.detail, WeaponSet):
        return evade_check(foe, NOTHING, NOTHING)
    return SkillCheck(
        "combat",
        foe.combat_skill,
        foe.combat_rating + weapons.dice,
        foe.toughness,
        about=monster_topics(foe),
        double_sixes=any(item.wield.double_sixes for item in weapons.wielded),
    )


def _enough(test: SkillCheck, dice: int) -> bool:
    return dice * (2 if test.double_sixes else 1) >= test.difficulty


def sure_to_end(game: Position, who: InvestigatorState, foe: MonsterKind, way: Action) -> bool:
    """Whether repeating the round must end the combat, even with no clue or card spent."""
    if isinstance(way.detail, WeaponSet) and any(
        it.costly and it.special for it in way.detail.wielded
    ):
        return True
    test = _check(foe, way)
    return _enough(test, dice_count(game, who, test))


def could_end(game: Position, who: InvestigatorState, foe: MonsterKind, way: Action) -> bool:
    """Whether the round could end the combat, with the help of clues and cards."""
    test = _check(foe, way)
    return (
        sure_to_end(game, who, foe, way)
        or _enough(test, most_dice(game, who, test, dice_count(game, who, test)))
        or bool(use_actions(game, who, "before_roll", check_topics(test)))
        or bool(use_actions(game, who, "after_roll", check_topics(test)))
    )
