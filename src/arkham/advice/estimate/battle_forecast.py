"""A rough forecast of the final battle: how long each investigator lasts, and what they score."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from arkham.bots.heuristic.dice_odds import pass_chance
from arkham.bots.heuristic.weapon_dice import weapon_dice
from arkham.engine import queries
from arkham.model import effects as fx
from arkham.model.components import AncientOne, Modifier, Trigger
from arkham.model.state import Game, Investigator, tasks
from arkham.model.terms import SKILL_OF, CheckKind

_HOLDINGS = ("sanity", "stamina", "clues", "monster_trophies", "gate_trophies")
_MOST_ROUNDS = 20
_ITEMS_KEPT = 0.4  # the share of its weapons' dice that a team keeps if it must roll for each item


class Threat(NamedTuple):
    """What an Ancient One does, as far as its effects show it."""

    check: fx.Check | None  # that spares an investigator its attack
    losses: tuple[tuple[str, int], ...]  # to one attack, of holdings that are fatal to run out of
    lowers_maximums: bool
    regained_doom: int  # in each round
    takes_items: bool  # as it awakens
    gives: tuple[str, ...]  # cards, as it awakens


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


@lru_cache(maxsize=64)
def threat_of(ancient_one: AncientOne) -> Threat:
    attack = list(fx.parts(ancient_one.attack or fx.NOTHING))
    triggers = [it for it in ancient_one.abilities if isinstance(it, Trigger)]
    awakening = list(fx.parts(tuple(it for it in triggers if it.moment == "awakening")))
    fatal = {"sanity", "stamina"} | {it.what for it in attack if isinstance(it, fx.Has)}
    amounts = [
        (holding, getattr(loss, holding))
        for loss in attack
        if isinstance(loss, fx.Lose)
        for holding in _HOLDINGS
        if holding in fatal and getattr(loss, holding)
    ]
    return Threat(
        check=next((it for it in attack if isinstance(it, fx.Check)), None),
        losses=tuple((holding, lost if isinstance(lost, int) else 3) for holding, lost in amounts),
        lowers_maximums=any(isinstance(it, fx.LowerMax) for it in attack),
        regained_doom=sum(
            it.tokens for it in fx.parts(ancient_one.after_attack) if isinstance(it, fx.Doom)
        ),
        takes_items=any(isinstance(it, fx.EachItem) for it in awakening),
        gives=tuple(it.card for it in awakening if isinstance(it, fx.Take)),
    )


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
    foe, threat = game.ancient_one, threat_of(game.ancient_one)
    faces, weapons = success_faces(game, who), weapons_dice(game, who, foe.defenses)
    if not game.awakened_by:
        faces = min(max(faces + _faces_given(game, threat), 1), 5)
        weapons *= _ITEMS_KEPT if threat.takes_items else 1
    rating = foe.combat_rating + foe.rating_per_terror * game.terror
    dice, hit = max(0, best_dice(game, who, "combat") + weapons + rating), faces / 6
    lives = _lives(who, threat)
    if check := threat.check:
        first, second = (check.modifier_in(max(1, game.round) + it) for it in (0, 1))
        defense = best_dice(game, who, check.kind) + first
        rounds, spread = _rounds(lives, defense, second - first, check.difficulty, faces)
    else:
        rounds, spread = lives, 0
    if lives and game.round and _has_attacked(game, who):
        rounds -= 1
    clue_dice = 0.0
    if rounds and "clues" not in dict(threat.losses) and (dice or game.rules.clues == "extra_die"):
        clue_dice = who.clues * (1 + queries.modifier_total(game, who, "clue_dice"))
    variance = (rounds * dice + clue_dice) * hit * (1 - hit) + spread * (dice * hit) ** 2
    return Forecast(lives, rounds, dice * hit, clue_dice * hit, variance)


def _faces_given(game: Game, threat: Threat) -> int:
    abilities = [it for card in threat.gives for it in game.content.cards[card].abilities]
    modifiers = [it for it in abilities if isinstance(it, Modifier)]
    return sum(it.amount for it in modifiers if it.stat == "success_faces")


def _has_attacked(game: Game, who: Investigator) -> bool:
    return not (game.pending(tasks.InvestigatorsAttack) or queries.combat_of(game, who))


def _lives(who: Investigator, threat: Threat) -> int:
    lives = [who.max_sanity + who.max_stamina - 1] if threat.lowers_maximums else []
    for holding, lost in threat.losses:
        held = getattr(who, holding)
        lives.append(ceil((held if isinstance(held, int) else len(held)) / lost))
    return max(0, min([*lives, _MOST_ROUNDS]))


@lru_cache(maxsize=4096)
def _rounds(lives: int, dice: int, change: int, needed: int, faces: int) -> tuple[float, float]:
    """The mean and variance of the rounds that someone lasts, whose dice `change` each round."""
    by_failures = [1.0] + [0.0] * (lives - 1) if lives else []
    mean = mean_square = 0.0
    for number in range(_MOST_ROUNDS):
        alive = sum(by_failures)
        mean, mean_square = mean + alive, mean_square + (2 * number + 1) * alive
        spared = pass_chance(dice + number * change, needed, faces)
        by_failures = [
            same * spared + one_fewer * (1 - spared)
            for same, one_fewer in zip(by_failures, [0, *by_failures], strict=False)
        ]
    return mean, max(0, mean_square - mean**2)
