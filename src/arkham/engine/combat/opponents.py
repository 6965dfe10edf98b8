"""The opponent's numbers in a combat, and the dice that a weapon adds against it."""

from functools import lru_cache

from attrs import evolve

from arkham.engine.board.monsters import effective_monster, monster_topics
from arkham.engine.cards.conditions import check_modifier, town_total
from arkham.engine.cards.standing_abilities import has_trait
from arkham.model.components import Card, MonsterKind, TraitName, Wield
from arkham.model.state import InvestigatorState, Position
from arkham.model.state.tasks import Combat, HorrorCheck
from arkham.model.terms import MonsterAbility
from arkham.model.values import less_each

_REMOVABLE = ("physical_resistance", "physical_immunity", "magical_resistance", "ambush", "endless")


def opponent(game: Position, combat: Combat) -> MonsterKind:
    """The numbers of a combat's foe. The Ancient One and a bare check are given as monsters too."""
    if combat.check:
        rating = check_modifier(game, game.investigators[0], combat.check, game.round)
        return _stand_in("", rating, combat.check.difficulty, ())
    if not combat.against_monster:
        ancient_one = game.ancient_one
        rating = ancient_one.combat_rating + ancient_one.rating_per_terror * game.terror
        rating += town_total(game, "ancient_one_rating")
        return _stand_in(ancient_one.id, rating, 1, ancient_one.defenses)
    foe = effective_monster(game, combat.foe)
    if not combat.weakened:
        return foe
    removed = [ability for _, ability in combat.weakened]
    return evolve(
        foe,
        toughness=max(1, foe.toughness - len(removed)),
        abilities=[ability for ability in foe.abilities if ability not in removed],
        nightmarish=0 if "nightmarish" in removed else foe.nightmarish,
        overwhelming=0 if "overwhelming" in removed else foe.overwhelming,
    )


@lru_cache(maxsize=256)
def _stand_in(
    name: str, rating: int, toughness: int, defenses: tuple[MonsterAbility, ...]
) -> MonsterKind:
    return MonsterKind(
        name,
        id=name,
        count=0,
        symbol="circle",
        awareness=0,
        combat_rating=rating,
        toughness=toughness,
        abilities=defenses,
    )


def is_ignored(game: Position, who: InvestigatorState, trait: TraitName, foe: MonsterKind) -> bool:
    """True if a trait lets the investigator ignore an ability of this foe."""
    return has_trait(game, who, trait, monster_topics(foe))


def removable_abilities(game: Position, foe: MonsterKind) -> list[str]:
    """The monster's abilities that are still worth cancelling in this combat."""
    removable: list[str] = [ability for ability in foe.abilities if ability in _REMOVABLE]
    if foe.nightmarish and game.pending(HorrorCheck):
        removable.append("nightmarish")
    return [*removable, "overwhelming"] if foe.overwhelming else removable


def weapon_bonus(
    game: Position,
    who: InvestigatorState,
    wield: Wield,
    foe: MonsterKind,
    alone: bool = False,
    enchanted: bool = False,
    more: int = 0,
) -> int:
    """The dice that a weapon or a spell adds against a foe, if its bonus is `more` higher."""
    dice = wield.alone if alone and wield.alone is not None else wield.bonus
    if wield.versus:
        dice = next((bonus for ability, bonus in wield.versus if ability in foe.abilities), dice)
    dice += more
    ignoring: TraitName
    if wield.magical or wield.casting or enchanted:
        immunity, resistance = "magical_immunity", "magical_resistance"
        ignoring = "ignores_magical_resistance"
    else:
        immunity, resistance = "physical_immunity", "physical_resistance"
        ignoring = "ignores_physical_resistance"
    defenses = less_each(foe.abilities, wield.pierces) if wield.pierces else foe.abilities
    if immunity in defenses:
        return 0
    is_halved = resistance in defenses and not is_ignored(game, who, ignoring, foe)
    return (dice + 1) // 2 if is_halved else dice


def worth_enchanting(game: Position, who: InvestigatorState, combat: Combat) -> list[Card]:
    """The investigator's physical weapons that would add more dice if they were magical."""
    foe = opponent(game, combat)
    enchanted = list(combat.enchanted)
    cards = []
    for held in who.cards:
        if held.id in enchanted:
            enchanted.remove(held.id)
        elif (wield := held.card.wield) and any(
            weapon_bonus(game, who, wield, foe, alone, True)
            > weapon_bonus(game, who, wield, foe, alone)
            for alone in (False, True)
        ):
            cards.append(held.card)
    return cards
