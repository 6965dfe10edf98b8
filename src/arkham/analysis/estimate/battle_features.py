"""The numbers from which the chance to win the final battle is estimated."""

from math import log, sqrt, tanh
from typing import NamedTuple

from arkham.bots.heuristic.battle_forecast import attack_of, fighter, success_faces
from arkham.engine import queries
from arkham.model.components import SHARED
from arkham.model.state import Game, Investigator, tasks
from arkham.model.terms import LOST


class Contribution(NamedTuple):
    """The successes that one investigator is expected to score in the rest of the battle."""

    lives: int  # the number of failed checks at which they are devoured
    rounds: float  # the attacks that they have still to make
    per_round: float  # the successes of one attack
    from_clues: float  # the successes that their clues add, over the whole battle
    variance: float  # of their total of successes

    @property
    def successes(self) -> float:
        return self.rounds * self.per_round + self.from_clues


def _contribution(game: Game, who: Investigator) -> Contribution:
    """The investigator's forecast, with their clues added and any attack of this round left out."""
    own, losses = fighter(game, who), dict(attack_of(game.ancient_one).losses)
    dice, hit, rounds = max(0, own.dice + own.undone_dice), own.faces / 6, own.rounds()
    if own.lives and game.round and _has_attacked(game, who):
        rounds -= 1
    clue_dice = 0.0
    if rounds and "clues" not in losses and (dice or game.rules.clues == "extra_die"):
        clue_dice = who.clues * (1 + queries.modifier_total(game, who, "clue_dice"))
    variance = (rounds * dice + clue_dice) * hit * (1 - hit)
    variance += own.rounds_variance() * (dice * hit) ** 2
    return Contribution(own.lives, rounds, dice * hit, clue_dice * hit, variance)


def rerolls(who: Investigator) -> int:
    """The investigator's abilities that improve a roll: at most two, and one for anyone's roll."""
    return min(len(who.abilities.get("after_roll", ())), 2) + (SHARED in who.abilities)


def _has_attacked(game: Game, who: Investigator) -> bool:
    return not (queries.are_attacks_to_come(game) or queries.combat_of(game, who))


def battle_features(game: Game) -> dict[str, float]:
    """The battle network's inputs. Before the awakening, they suppose that it came now."""
    foe, attack, players = game.ancient_one, attack_of(game.ancient_one), len(game.investigators)
    team = [it for it in game.investigators if not it.devoured and it.place != LOST]
    forecasts = [_contribution(game, who) for who in team]
    doom = game.doom if game.awakened_by else foe.doom_track
    needed = max(
        0.5, doom * queries.successes_per_doom(game) - game.successes - _successes_under_way(game)
    )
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
        "rerolls": sum(map(rerolls, team)) / players,
        "extra_die": game.rules.clues == "extra_die",
        "regains_doom": attack.regained_doom,
        "takes_sanity": losses.get("sanity", 0),
        "takes_stamina": losses.get("stamina", 0),
        "takes_clues": "clues" in losses,
        "takes_trophies": "monster_trophies" in losses or "gate_trophies" in losses,
        "defense_is_will": bool(attack.check and attack.check.kind == "will"),
    }


def _successes_under_way(game: Game) -> float:
    """The successes of an attack that has begun: those rolled, or else those to expect."""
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
