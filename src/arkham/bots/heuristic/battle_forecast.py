"""How soon the Ancient One may awaken, and how one investigator would fare against it."""

from math import ceil, pow, sqrt
from typing import NamedTuple

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.ancient_one_attack import MOST_ROUNDS, Attack, attack_of, rounds_survived
from arkham.bots.heuristic.weapon_dice import weapon_dice, weapons_of
from arkham.engine import queries
from arkham.model.components import Stat
from arkham.model.state import Game, Investigator
from arkham.model.terms import MAX_TERROR, SKILL_OF, SLIDERS, STOPS, CheckKind

SLIDER_OF = {skill: slider for slider, pair in enumerate(SLIDERS) for skill in pair}
LOSS_STATS: dict[str, Stat] = {"sanity": "sanity_loss", "stamina": "stamina_loss"}
_FIGHT, _LORE = SLIDER_OF["fight"], SLIDER_OF["lore"]
_STEEPNESS = 2.5  # with which the chance of an awakening follows the turns left and needed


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
    return 1 / (1 + pow(turns_left / turns_needed, _STEEPNESS))


class Fighter(NamedTuple):
    """One investigator's numbers in the final battle."""

    dice: float  # in each of their attacks, less those that the doom regained undoes
    faces: int
    lives: int  # the failed checks at which they are devoured
    resisting: int = 0  # the dice against the Ancient One's next attack
    change: int = 0  # in those dice, from round to round
    needed: int = 1  # successes, to resist

    def rounds(self, more_lives: int = 0, more_dice: int = 0, more_faces: int = 0) -> float:
        """How many attacks they can expect to make."""
        dice, lives = self.resisting + more_dice, self.lives + more_lives
        return rounds_survived(lives, dice, self.change, self.needed, self.faces + more_faces)[0]

    def successes(self) -> float:
        return self.rounds() * max(0, self.dice) * self.faces / 6


def check_bonus(game: Game, who: Investigator, kind: CheckKind) -> int:
    """The dice that abilities add to the slider's value in a check."""
    about, dice = (kind, SKILL_OF[kind]), 0
    for stat in queries.CHECK_STATS[about]:
        if stat in who.abilities:
            dice += queries.modifier_total(game, who, stat, about)
    return dice


def _lives(game: Game, who: Investigator, attack: Attack) -> int:
    lives = who.max_sanity + who.max_stamina - 1 if attack.lowers_maximums else MOST_ROUNDS
    for holding, lost in attack.losses:
        held = getattr(who, holding)
        if holding in LOSS_STATS:
            lost += queries.modifier_total(game, who, LOSS_STATS[holding])
        if lost > 0:
            lives = min(lives, ceil((held if isinstance(held, int) else len(held)) / lost))
    return lives


def fighter(game: Game, who: Investigator, stops: tuple[int, ...] | None = None) -> Fighter:
    """With the sliders on these stops, or else where they serve the battle best."""
    sheet, foe, attack = who.sheet, game.ancient_one, attack_of(game.ancient_one)
    fight_stop = stops[_FIGHT] if stops else sheet.fight.index(max(sheet.fight))
    lore = sheet.lore[stops[_LORE] if stops else STOPS // 2] + check_bonus(game, who, "spell")
    weapons = weapon_dice(weapons_of(who), foe.defenses, lore, True)
    faces = 7 - queries.lowest_success(game, who)
    if not game.awakened_by:
        weapons *= weights.ITEMS_KEPT if attack.takes_items else 1
        faces += attack.faces_given(game.content) if attack.gives else 0
    faces = min(6, max(1, faces))
    dice = sheet.fight[fight_stop] + check_bonus(game, who, "combat") + weapons
    dice += foe.combat_rating + foe.rating_per_terror * game.terror
    dice -= attack.regained_doom * 6 / faces
    lives = _lives(game, who, attack)
    if not (check := attack.check):
        return Fighter(dice, faces, lives)
    skill = SKILL_OF[check.kind]
    slider, shown = SLIDER_OF[skill], getattr(sheet, skill)
    own = shown[fight_stop] if slider == _FIGHT else shown[stops[slider]] if stops else max(shown)
    resisting = own + check_bonus(game, who, check.kind) + check.modifier_in(game.round)
    change = check.modifier_in(2) - check.modifier_in(1)
    return Fighter(dice, faces, lives, resisting, change, check.difficulty)
