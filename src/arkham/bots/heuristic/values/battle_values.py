"""What weapons, cards, clues, trophies and health are worth for the final battle."""

from typing import NamedTuple

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.battle_forecast import (
    HEALTH,
    Fighter,
    attack_of,
    awakening_chance,
    fighter,
    turns_to_awakening,
)
from arkham.bots.heuristic.dice_odds import USUAL_FACES, pass_chance
from arkham.engine.queries import modifier_total
from arkham.model.components import Stat
from arkham.model.state import Game, Investigator
from arkham.model.terms import SKILL_OF


class BattleValues(NamedTuple):
    """What one more of each thing is worth to an investigator, for the final battle alone."""

    stats: dict[Stat, float]  # a point of a skill or of another stat
    holdings: dict[str, float]  # a clue, a trophy, or a point of sanity or stamina
    weapon_die: float = 0  # a die from a weapon
    safety: float = 0  # the chance that the battle comes, and is won
    absence: float = 0  # the cost of being lost in time and space, should it come just then
    chance: float = 0  # that the battle comes


_NO_BATTLE = BattleValues({}, {})


def battle_values(game: Game, who: Investigator) -> BattleValues:
    """What things are worth for the final battle, by how likely, near and close that will be."""
    if game.ancient_one.attack is None:
        return _NO_BATTLE
    if game.awakened_by:
        return _by_successes(game, who, fighter(game, who), weights.SUCCESS, weights.SUCCESS)
    turns_left = turns_to_awakening(game)
    chance = awakening_chance(game, who, turns_left)
    if chance < weights.UNLIKELY_BATTLE:
        return _NO_BATTLE
    own, players = fighter(game, who), len(game.investigators)
    # Each must score a success for every doom token. The others are taken to be average.
    scored = own.successes() + (own.lives > 0) * who.clues * own.faces / 6
    shares = scored / game.ancient_one.doom_track + (players - 1) * weights.AVERAGE_FIGHTER
    surplus = shares / players - 1
    # A success matters most to a team that would only just win, or only just lose.
    closeness = 1 / (1 + ((surplus + weights.STILL_TO_ARM) / weights.CLOSE_BATTLE) ** 2)
    stakes = weights.BATTLE_SUCCESS + weights.SHARED_BATTLE_SUCCESS / players
    success = stakes * (chance - weights.UNLIKELY_BATTLE) * closeness
    nearness = 1 / (1 + (turns_left / weights.BATTLE_IS_NEAR) ** 2)
    lasting = success * (nearness + weights.EARLY_ARMING * (1 - nearness))
    stats, holdings, weapon_die, *_ = _by_successes(game, who, own, lasting, success * nearness)
    safety = chance * min(1, max(0, surplus + 0.5))
    absence = success * scored / (1 + turns_left**2 / 2)
    return BattleValues(stats, holdings, weapon_die, safety, absence, chance)


def _by_successes(
    game: Game, who: Investigator, own: Fighter, lasting: float, fleeting: float
) -> BattleValues:
    """Value each thing by the successes that it adds in the final battle.

    A success counts for `lasting` if it comes from a card or a trophy, and for `fleeting` if it
    comes from a clue, health or being blessed, which may be gone before the battle.
    """
    attack, asleep, hit = attack_of(game.ancient_one), not game.awakened_by, own.faces / 6
    # Without weapons more rounds would be worth nothing, and without rounds so would weapons.
    dice = max(own.dice, weights.LEAST_BATTLE_DICE if asleep else 1)
    has_one_life = own.lives <= 1
    own = own._replace(lives=1) if has_one_life else own
    rounds, per_round = own.rounds(), dice * hit
    life = per_round * (own.rounds(more_lives=1) - rounds)
    die = lasting * rounds * hit
    blessed = own.rounds(more_faces=own.faces < 6) * (own.faces + 1) / 6
    face = (blessed - rounds * hit) * dice
    face += rounds * attack.regained_doom / max(USUAL_FACES, own.faces)
    stats: dict[Stat, float] = {"fight": die, "combat_checks": die}
    stats["success_faces"] = fleeting * face * weights.BLESSING_IN_BATTLE
    if attack.lowers_maximums:
        stats["max_sanity"] = stats["max_stamina"] = lasting * life
    clue = pass_chance(1 + modifier_total(game, who, "clue_dice"), 1, own.faces)
    if attack.check:
        skill, resisting = SKILL_OF[attack.check.kind], own.rounds(more_dice=1) - rounds
        stats[skill] = stats.get(skill, 0) + lasting * per_round * resisting
        clue *= max(1, life)  # it is spent to resist, if another round brings more than a success
    holdings = {"clues": fleeting * clue}
    for holding, lost in attack.losses:
        if holding in HEALTH:
            holdings[holding] = fleeting * life / lost / len(attack.losses)
        else:  # the first one also buys the rounds before the first failure
            whole_battle = per_round * rounds + clue * who.clues * (holding != "clues")
            gain = max(clue, whole_battle if asleep and has_one_life else life)
            holdings[holding] = (fleeting if holding == "clues" else lasting) * gain / lost
    kept = weights.ITEMS_KEPT if asleep and attack.takes_items else 1
    return BattleValues(stats, holdings, die * kept)
