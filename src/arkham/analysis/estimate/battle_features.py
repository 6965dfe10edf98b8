"""The numbers from which the chance to win the final battle is estimated."""

from math import ceil, log, sqrt, tanh
from typing import NamedTuple

from arkham.bots.heuristic.battle_forecast import MOST_ROUNDS, Attack, attack_of, rounds_survived
from arkham.bots.heuristic.weapon_dice import weapon_dice
from arkham.engine import queries
from arkham.model.state import Game, Investigator, tasks
from arkham.model.terms import LOST, SKILL_OF, CheckKind

_ITEMS_KEPT = 0.4  # the share of its weapons' dice that a team keeps if it must roll for each item


class Forecast(NamedTuple):
    """Of one investigator."""

    lives: int  # the attacks that they can fail, counting the fatal one
    rounds: float  # in which they can expect to attack
    per_round: float  # successes
    from_clues: float  # successes, in all
    variance: float  # of all their successes

    @property
    def successes(self) -> float:
        return self.rounds * self.per_round + self.from_clues


def best_dice(game: Game, who: Investigator, kind: CheckKind) -> int:
    """The dice of a check before its modifier, with the slider at its best for it."""
    skill = SKILL_OF[kind]
    dice: int = max(getattr(who.sheet, skill))
    for stat in queries.CHECK_STATS[kind, skill]:
        if stat in who.abilities:
            dice += queries.modifier_total(game, who, stat, (kind, skill))
    return dice


def weapons_dice(game: Game, who: Investigator, defenses: tuple[str, ...] = ()) -> float:
    weapons = tuple(held.card for held in who.cards if held.card.wield)
    return weapon_dice(weapons, defenses, best_dice(game, who, "spell")) if weapons else 0


def success_faces(game: Game, who: Investigator) -> int:
    return 7 - queries.lowest_success(game, who)


def forecast(game: Game, who: Investigator) -> Forecast:
    """From now on, or if the Ancient One still sleeps, as if it awoke now."""
    foe, attack = game.ancient_one, attack_of(game.ancient_one)
    faces, weapons = success_faces(game, who), weapons_dice(game, who, foe.defenses)
    if not game.awakened_by:
        faces = min(max(faces + attack.faces_given(game.content), 1), 5)
        weapons *= _ITEMS_KEPT if attack.takes_items else 1
    rating = foe.combat_rating + foe.rating_per_terror * game.terror
    dice, hit = max(0, best_dice(game, who, "combat") + weapons + rating), faces / 6
    lives = _lives(who, attack)
    if check := attack.check:
        first, second = (check.modifier_in(max(1, game.round) + it) for it in (0, 1))
        defense = best_dice(game, who, check.kind) + first
        rounds, spread = rounds_survived(lives, defense, second - first, check.difficulty, faces)
    else:
        rounds, spread = lives, 0
    if lives and game.round and _has_attacked(game, who):
        rounds -= 1
    clue_dice = 0.0
    if rounds and "clues" not in dict(attack.losses) and (dice or game.rules.clues == "extra_die"):
        clue_dice = who.clues * (1 + queries.modifier_total(game, who, "clue_dice"))
    variance = (rounds * dice + clue_dice) * hit * (1 - hit) + spread * (dice * hit) ** 2
    return Forecast(lives, rounds, dice * hit, clue_dice * hit, variance)


def _has_attacked(game: Game, who: Investigator) -> bool:
    return not (queries.are_attacks_to_come(game) or queries.combat_of(game, who))


def _lives(who: Investigator, attack: Attack) -> int:
    lives = [who.max_sanity + who.max_stamina - 1] if attack.lowers_maximums else []
    for holding, lost in attack.losses:
        held = getattr(who, holding)
        lives.append(ceil((held if isinstance(held, int) else len(held)) / lost))
    return max(0, min([*lives, MOST_ROUNDS]))


def battle_features(game: Game) -> dict[str, float]:
    """Before the awakening, they are those of a battle that began now."""
    foe, attack, players = game.ancient_one, attack_of(game.ancient_one), len(game.investigators)
    team = [it for it in game.investigators if not it.devoured and it.place != LOST]
    forecasts = [forecast(game, who) for who in team]
    doom = game.doom if game.awakened_by else foe.doom_track
    needed = max(0.5, doom * players - game.successes - _successes_under_way(game))
    per_round = sum(it.per_round for it in forecasts if it.lives)
    longest = max((it.rounds for it in forecasts), default=0)
    expected = sum(it.successes for it in forecasts)
    regained = attack.regained_doom * players * max(0, longest - 1)
    margin = (expected - needed - regained) / sqrt(1 + sum(it.variance for it in forecasts))
    losses = dict(attack.losses)
    return {
        "margin": min(max(margin, -8), 8),
        "narrow_margin": tanh(margin / 2),
        "expected_to_needed": log((expected + 1) / (needed + regained + 1)),
        "needed": log(needed),
        "rounds_needed": log(1 + needed / (0.5 + per_round)),
        "longest": longest,
        "round": min(game.round, 10),
        "per_player": 1 / players,
        "standing": sum(it.lives > 0 for it in forecasts) / players,
        "attacking": sum(it.per_round > 0.5 for it in forecasts if it.lives) / players,
        "lives": sum(it.lives for it in forecasts) / players,
        "clues": sum(min(who.clues, 12) for who in team) / players,
        "health": sum(who.sanity + who.stamina for who in team) / players,
        "faces": sum(success_faces(game, who) - 2 for who in team) / players,
        "spells": sum(it.card.deck == "spell" for who in team for it in who.cards) / players,
        "cards": sum(len(who.cards) for who in team) / players,
        "extra_die": game.rules.clues == "extra_die",
        "regains_doom": attack.regained_doom,
        "takes_sanity": losses.get("sanity", 0),
        "takes_stamina": losses.get("stamina", 0),
        "takes_clues": "clues" in losses,
        "takes_trophies": "monster_trophies" in losses or "gate_trophies" in losses,
        "defense_is_will": bool(attack.check and attack.check.kind == "will"),
    }


def _successes_under_way(game: Game) -> float:
    """Of an attack that has begun: those on the table, or those to expect of its dice."""
    if not game.awakened_by:
        return 0
    who = queries.question(game).who
    request = queries.chance_request(game)
    if (rolled := queries.pending_roll(game)) and _is_attack(rolled.test):
        return queries.count_successes(game, who, rolled)
    check = request.step if request else queries.pending_check(game)
    if isinstance(check, tasks.RolledCheck) and _is_attack(check.test):
        return queries.count_successes(game, who, check)
    if isinstance(check, tasks.SkillCheck) and _is_attack(check):
        return queries.dice_count(game, who, check) * success_faces(game, who) / 6
    return 0


def _is_attack(check: tasks.SkillCheck) -> bool:
    return isinstance(check.ok, tasks.HitAncientOne)
