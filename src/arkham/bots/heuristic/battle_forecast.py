"""How likely the final battle is, how it would go, and so what is worth having for it."""

from functools import lru_cache
from math import ceil, pow, sqrt
from typing import NamedTuple

from attrs import frozen

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.content_facts import ContentFacts
from arkham.bots.heuristic.dice_odds import USUAL_FACES, pass_chance
from arkham.bots.heuristic.float_sum import add_up
from arkham.bots.heuristic.weapon_dice import weapon_dice, weapons_of
from arkham.engine import queries
from arkham.model import effects as fx
from arkham.model.components import AncientOne, Modifier, Stat, Trigger
from arkham.model.state import Game, Investigator
from arkham.model.terms import MAX_TERROR, SKILL_OF, SLIDERS, STOPS, CheckKind

_LONGEST_BATTLE = 16  # rounds
_HOLDINGS = ("clues", "monster_trophies", "gate_trophies")
SLIDER_OF = {skill: slider for slider, pair in enumerate(SLIDERS) for skill in pair}
_FIGHT, _LORE = SLIDER_OF["fight"], SLIDER_OF["lore"]


@frozen(eq=False)
class Attack:
    """What an Ancient One does in the final battle, as read from its effects."""

    check: fx.Check | None  # passing it avoids the toll
    toll: tuple[tuple[str, int], ...]  # what an investigator loses, and is devoured without
    healing: int  # the doom tokens that it gains each round
    faces: int  # the change in the faces that are a success, from a card given as it awakens
    takes_items: bool  # as it awakens


@lru_cache(maxsize=64)
def attack_of(facts: ContentFacts, ancient_one: AncientOne) -> Attack:
    steps = list(fx.parts(ancient_one.attack))
    triggers = [it for it in ancient_one.abilities if isinstance(it, Trigger)]
    opening = list(fx.parts(tuple(it.effect for it in triggers if it.moment == "awakening")))
    demanded = [it.what for it in steps if isinstance(it, fx.Has) and it.what in _HOLDINGS]
    toll = {
        name: amount if isinstance(amount, int) else 2
        for loss in steps
        if isinstance(loss, fx.Lose)
        for name in ("sanity", "stamina", *demanded)
        if (amount := getattr(loss, name))
    }
    if any(isinstance(it, fx.LowerMax) for it in steps):
        toll["maximums"] = 1
    given = [facts.content.cards[it.card] for it in opening if isinstance(it, fx.Take)]
    modifiers = [it for card in given for it in card.abilities if isinstance(it, Modifier)]
    return Attack(
        next((it for it in steps if isinstance(it, fx.Check)), None),
        tuple(toll.items()),
        sum(it.tokens for it in fx.parts(ancient_one.after_attack) if isinstance(it, fx.Doom)),
        sum(it.amount for it in modifiers if it.stat == "success_faces"),
        any(isinstance(it, fx.EachItem) for it in opening),
    )


def check_bonus(game: Game, who: Investigator, kind: CheckKind) -> int:
    """The dice that abilities add to the slider's value in a check."""
    about, dice = (kind, SKILL_OF[kind]), 0
    for stat in queries.CHECK_STATS[about]:
        if who.abilities.get(stat):
            dice += queries.modifier_total(game, who, stat, about)
    return dice


@lru_cache(maxsize=4096)
def _rounds_fought(dice: int, step: int, needed: int, faces: int, lives: int) -> float:
    """How many attacks an investigator can expect to make, who is devoured at `lives` failures.

    They roll `dice` against the first attack, and `step` more against each later one.
    """
    rounds, by_failures = 0.0, [1.0] + [0.0] * (min(lives, _LONGEST_BATTLE) - 1)
    for number in range(_LONGEST_BATTLE if lives > 0 else 0):
        rounds += add_up(by_failures)
        passing = pass_chance(dice + step * number, needed, faces)
        pairs = zip(by_failures, [0, *by_failures], strict=False)
        by_failures = [passing * same + (1 - passing) * fewer for same, fewer in pairs]
    return rounds


class Fighter(NamedTuple):
    """One investigator's numbers in the final battle."""

    dice: float  # in each of their attacks, less the dice that the Ancient One's healing undoes
    faces: int
    lives: int  # the failed checks at which they are devoured
    resisting: int  # the dice against the Ancient One's next attack
    step: int  # the change in those dice from round to round
    needed: int  # successes, to resist

    def rounds(self, more_lives: int = 0, more_dice: int = 0) -> float:
        dice, lives = self.resisting + more_dice, self.lives + more_lives
        return _rounds_fought(dice, self.step, self.needed, self.faces, lives)

    def successes(self) -> float:
        return self.rounds() * max(0, self.dice) * self.faces / 6


def _lives(game: Game, who: Investigator, attack: Attack) -> int:
    lives = _LONGEST_BATTLE
    for name, lost in attack.toll:
        if name == "maximums":
            held = who.max_sanity + who.max_stamina - 1
        elif name in _HOLDINGS:
            held = who.clues if name == "clues" else len(getattr(who, name))
        else:
            held, stat = getattr(who, name), "sanity_loss" if name == "sanity" else "stamina_loss"
            lost += queries.modifier_total(game, who, stat)  # type: ignore[arg-type]
        if lost > 0:
            lives = min(lives, ceil(held / lost))
    return lives


@lru_cache(maxsize=256)
def _best_stop(values: tuple[int, ...]) -> int:
    return max(range(STOPS), key=values.__getitem__)


def fighter(
    game: Game, who: Investigator, attack: Attack, stops: tuple[int, ...] | None = None
) -> Fighter:
    """With the sliders on these stops, or else where they serve the battle best."""
    sheet, foe, check = who.sheet, game.ancient_one, attack.check
    fight = sheet.fight[stops[_FIGHT]] if stops else max(sheet.fight)
    lore = sheet.lore[stops[_LORE] if stops else STOPS // 2] + check_bonus(game, who, "spell")
    weapons = weapon_dice(weapons_of(who), foe.defenses, lore, True)
    faces = 7 - queries.lowest_success(game, who)
    if not game.awakened_by:
        weapons *= weights.ITEMS_KEPT if attack.takes_items else 1
        faces = max(1, faces + attack.faces)
    rating = foe.combat_rating + foe.rating_per_terror * game.terror
    dice = fight + check_bonus(game, who, "combat") + weapons + rating - attack.healing * 6 / faces
    lives = _lives(game, who, attack)
    if not check:
        return Fighter(dice, faces, lives, 0, 0, 1)
    skill = SKILL_OF[check.kind]
    slider = SLIDER_OF[skill]
    values = getattr(sheet, skill)
    stop = stops[slider] if stops else _best_stop(sheet.fight if slider == _FIGHT else values)
    resisting = values[stop] + check_bonus(game, who, check.kind) + check.modifier_in(game.round)
    step = check.modifier_in(2) - check.modifier_in(1)
    return Fighter(dice, faces, lives, resisting, step, check.difficulty)


def turns_to_awakening(game: Game) -> float:
    """A guess, from whichever of doom, the open gates and terror is nearest to its limit."""
    by_doom = weights.TURNS_PER_DOOM * max(1, game.ancient_one.doom_track - game.doom)
    by_gates = weights.TURNS_PER_GATE * max(1, queries.gate_limit(game) - len(game.gates))
    by_terror = weights.TURNS_PER_TERROR * (MAX_TERROR + 1 - game.terror)
    return 1 / sqrt(by_doom**-2 + by_gates**-2 + by_terror**-2)


def awakening_chance(game: Game, who: Investigator, turns_left: float) -> float:
    """The chance that the Ancient One awakens before the last seal is placed."""
    work = weights.WORK_PER_SEAL + weights.WORK_PER_CLUE * queries.seal_cost(game, who)
    per_seal = weights.TURNS_PER_SEAL + work / len(game.investigators)
    turns_needed = max(1, game.rules.seals_to_win - len(game.seals)) * per_seal
    return 1 / (1 + pow(turns_left / turns_needed, 2.5))


class BattleValues(NamedTuple):
    """What one more of each thing is worth to an investigator, for the final battle alone."""

    stats: dict[Stat, float]
    holdings: dict[str, float]  # a clue, a trophy, or a point of sanity or stamina
    weapon_die: float = 0
    safety: float = 0  # the chance that the battle comes, and is won
    absence: float = 0  # the cost of being lost in time and space, should it come just then


NO_BATTLE = BattleValues({}, {})


def battle_values(game: Game, who: Investigator, facts: ContentFacts) -> BattleValues:
    if game.ancient_one.attack is None:
        return NO_BATTLE
    turns_left = 0 if game.awakened_by else turns_to_awakening(game)
    chance = awakening_chance(game, who, turns_left)
    if chance < weights.UNLIKELY_BATTLE:
        return NO_BATTLE
    attack = attack_of(facts, game.ancient_one)
    own, players = fighter(game, who, attack), len(game.investigators)
    clue_dice = 1 + queries.modifier_total(game, who, "clue_dice")
    if game.awakened_by:
        return _values(own, attack, clue_dice, success=weights.SUCCESS, nearness=1, awake=True)
    # Each must score a success for every doom token. The others are taken to be average.
    share = own.successes() / game.ancient_one.doom_track
    surplus = (share + (players - 1) * weights.AVERAGE_FIGHTER) / players - 1
    # A success matters most to a team that would only just win, or only just lose.
    closeness = 1 / (1 + ((surplus + weights.STILL_TO_ARM) / weights.CLOSE_BATTLE) ** 2)
    stakes = weights.BATTLE_SUCCESS + weights.SHARED_BATTLE_SUCCESS / players
    success = stakes * (chance - weights.UNLIKELY_BATTLE) * closeness
    nearness = 1 / (1 + (turns_left / weights.BATTLE_IS_NEAR) ** 2)
    values = _values(own, attack, clue_dice, success, nearness, awake=False)
    safety = chance * min(1, max(0, surplus + 0.5))
    absence = success * own.successes() / (1 + turns_left**2 / 2)
    return BattleValues(values.stats, values.holdings, values.weapon_die, safety, absence)


def _values(
    own: Fighter, attack: Attack, clue_dice: int, success: float, nearness: float, awake: bool
) -> BattleValues:
    """Clues, health and a blessing count only as the battle nears, since they may not last."""
    hit = own.faces / 6
    lasting = success * (nearness + weights.EARLY_ARMING * (1 - nearness))
    # Without weapons more rounds would be worth nothing, and without rounds so would weapons.
    dice = max(own.dice, 1 if awake else weights.LEAST_BATTLE_DICE)
    # The first clue or trophy that is demanded also buys the rounds before the first failure.
    is_first = not awake and own.lives <= 1
    own = own._replace(lives=max(1, own.lives))
    rounds = own.rounds()
    life = dice * hit * (own.rounds(more_lives=1) - rounds)
    die = lasting * rounds * hit
    better = own._replace(faces=min(6, own.faces + 1)).rounds() * (own.faces + 1) / 6
    face = (better - rounds * hit) * dice + rounds * attack.healing / max(USUAL_FACES, own.faces)
    stats: dict[Stat, float] = {"fight": die, "combat_checks": die}
    stats["success_faces"] = success * nearness * face * weights.BLESSING_IN_BATTLE
    clue = pass_chance(clue_dice, 1, own.faces)
    if check := attack.check:
        skill = SKILL_OF[check.kind]
        resisting = lasting * dice * hit * (own.rounds(more_dice=1) - rounds)
        stats[skill] = stats.get(skill, 0) + resisting
        clue *= max(1, life)
    holdings = {"clues": success * nearness * clue}
    for name, lost in attack.toll:
        if name == "maximums":
            stats["max_sanity"] = stats["max_stamina"] = lasting * life
        elif name in _HOLDINGS:
            share = lasting if name != "clues" else success * nearness
            holdings[name] = share * max(clue, dice * hit * rounds if is_first else life) / lost
        else:
            holdings[name] = success * nearness * life / lost / len(attack.toll)
    kept = weights.ITEMS_KEPT if not awake and attack.takes_items else 1
    return BattleValues(stats, holdings, die * kept)
