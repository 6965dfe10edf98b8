"""How soon the Ancient One may awaken, and how one investigator would fare against it."""

from functools import lru_cache
from math import ceil, pow, sqrt
from typing import NamedTuple

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.dice_odds import add_up, pass_chance
from arkham.bots.heuristic.weapon_dice import weapon_dice, weapons_of
from arkham.engine import queries
from arkham.model import effects as fx
from arkham.model.components import AncientOne, Content, Modifier, Trigger
from arkham.model.state import Game, Investigator
from arkham.model.terms import IT, MAX_TERROR, SKILL_OF, SLIDERS, STOPS, CheckKind

SLIDER_OF = {skill: slider for slider, pair in enumerate(SLIDERS) for skill in pair}
SPEED_SLIDER, FIGHT_SLIDER, LORE_SLIDER = (SLIDER_OF[it] for it in ("speed", "fight", "lore"))
HEALTH = ("sanity", "stamina")
_MOST_ROUNDS = 20  # a forecast looks no further ahead
_STEEPNESS = 2.5  # how sharply the chance of an awakening rises as the turns left run out
_HOLDINGS = (*HEALTH, "clues", "monster_trophies", "gate_trophies")
_ROLLED_LOSS = 3  # the points assumed for a loss that is not a fixed number


class Attack(NamedTuple):
    """What an Ancient One does in the final battle, as far as its effects show it."""

    check: fx.Check | None  # the check that spares an investigator the attack
    # What one attack takes, by holding. Only holdings that it is fatal to run out of are listed.
    losses: tuple[tuple[str, int], ...]
    lowers_maximums: bool  # whether an attack lowers maximum sanity or stamina
    regained_doom: int  # the doom tokens that it regains in each round
    takes_items: bool  # whether the investigators may lose items as it awakens
    gives: tuple[str, ...]  # the cards that each investigator gets as it awakens

    def faces_given(self, content: Content) -> int:
        """How many more faces of a die are a success with the cards given at the awakening."""
        abilities = [it for card in self.gives for it in content.cards[card].abilities]
        faces = [it for it in abilities if isinstance(it, Modifier) and it.stat == "success_faces"]
        return sum(it.amount for it in faces if isinstance(it.amount, int))


@lru_cache(maxsize=64)
def attack_of(ancient_one: AncientOne) -> Attack:
    """Read what an Ancient One does in the final battle from its effects."""
    attack = list(fx.parts(ancient_one.attack or fx.NOTHING))
    triggers = [it for it in ancient_one.abilities if isinstance(it, Trigger)]
    awakening = list(fx.parts(tuple(it for it in triggers if it.moment == "awakening")))
    fatal = {*HEALTH} | {it.what for it in attack if isinstance(it, fx.Has)}
    amounts = [
        (holding, getattr(loss, holding))
        for loss in attack
        if isinstance(loss, fx.Lose)
        for holding in _HOLDINGS
        if holding in fatal and getattr(loss, holding)
    ]
    return Attack(
        check=next((it for it in attack if isinstance(it, fx.Check)), None),
        losses=tuple((it, lost if isinstance(lost, int) else _ROLLED_LOSS) for it, lost in amounts),
        lowers_maximums=any(isinstance(it, fx.LowerMax) for it in attack),
        regained_doom=sum(
            it.tokens if isinstance(it.tokens, int) else 1
            for it in fx.parts(ancient_one.after_attack)
            if isinstance(it, fx.Doom)
        ),
        takes_items=any(isinstance(it, fx.EachItem) for it in awakening),
        gives=tuple(it.card for it in awakening if isinstance(it, fx.Take) and it.card != IT),
    )


@lru_cache(maxsize=4096)
def rounds_survived(
    lives: int, dice: int, change: int, needed: int, faces: int
) -> tuple[float, float]:
    """The mean and the variance of the number of rounds in which an investigator gets to attack.

    Each round they roll for `needed` successes, with `dice` at first and `change` more in each
    later round. They are devoured once they have failed `lives` of these checks.
    """
    by_failures = [1.0] + [0.0] * (lives - 1) if lives else []
    mean = mean_square = 0.0
    for number in range(_MOST_ROUNDS):
        alive = add_up(by_failures)
        mean, mean_square = mean + alive, mean_square + (2 * number + 1) * alive
        spared = pass_chance(dice + number * change, needed, faces)
        by_failures = [
            same * spared + one_fewer * (1 - spared)
            for same, one_fewer in zip(by_failures, [0, *by_failures], strict=False)
        ]
    return mean, max(0, mean_square - mean**2)


def turns_to_awakening(game: Game) -> float:
    """A guess at the turns before the Ancient One awakens, by doom, open gates or terror.

    A herald can bring it sooner, if surges add doom tokens or fill a track that awakens it.
    """
    by_doom = weights.TURNS_PER_DOOM * max(1, game.ancient_one.doom_track - game.doom)
    by_gates = weights.TURNS_PER_GATE * max(1, queries.gate_limit(game) - len(game.gates))
    by_terror = weights.TURNS_PER_TERROR * (MAX_TERROR + 1 - game.terror)
    for _, trigger in game.town_abilities.get("monster_surge", ()):
        if isinstance(effect := trigger.effect, fx.Doom):
            by_doom /= 1 + weights.TURNS_PER_DOOM / weights.TURNS_PER_SURGE
        elif isinstance(effect, fx.AddTokens):
            track = game.content.token_tracks.get(effect.track)
            if track and track.top and track.on_full == fx.Awaken():
                room = max(1, track.top - game.tracks[track.id])
                by_doom = min(by_doom, weights.TURNS_PER_SURGE * room)
    return 1 / sqrt(by_doom**-2 + by_gates**-2 + by_terror**-2)


def seals_needed(game: Game) -> int:
    return max(1, queries.seals_to_win(game) - len(game.seals))


def turns_to_seal(game: Game, who: Investigator) -> float:
    """A guess at the turns that the team needs to place the last seal."""
    work = weights.WORK_PER_SEAL + weights.WORK_PER_CLUE * queries.seal_cost(game, who)
    per_seal = weights.TURNS_PER_SEAL + work / len(game.investigators)
    return seals_needed(game) * per_seal


def awakening_chance(game: Game, who: Investigator, turns_left: float) -> float:
    """The chance that the Ancient One awakens before the last seal is placed."""
    return 1 / (1 + pow(turns_left / turns_to_seal(game, who), _STEEPNESS))


class Fighter(NamedTuple):
    """One investigator's prospects in the final battle. The bot and `win_chance` both read them."""

    dice: float  # in each of their attacks, less `undone_dice`
    undone_dice: float  # the dice whose successes the doom regained each round takes back
    faces: int  # how many faces of a die are a success
    lives: int  # the number of failed checks at which they are devoured
    resisting: int = 0  # the dice of their check against the Ancient One's next attack
    change: int = 0  # how those dice change from one round to the next
    needed: int = 1  # the successes that pass that check

    def rounds(self, more_lives: int = 0, more_dice: int = 0, more_faces: int = 0) -> float:
        """How many attacks the investigator can expect to make before being devoured."""
        dice, lives = self.resisting + more_dice, self.lives + more_lives
        return rounds_survived(lives, dice, self.change, self.needed, self.faces + more_faces)[0]

    def rounds_variance(self) -> float:
        """The variance of the number of attacks that the investigator makes."""
        return rounds_survived(self.lives, self.resisting, self.change, self.needed, self.faces)[1]

    def successes(self) -> float:
        """The successes to expect over the whole battle, less those that are taken back."""
        return self.rounds() * max(0, self.dice) * self.faces / 6


def success_faces(game: Game, who: Investigator) -> int:
    """How many faces of a die are a success for the investigator."""
    return 7 - queries.lowest_success(game, who)


def check_bonus(game: Game, who: Investigator, kind: CheckKind) -> int:
    """The dice that abilities add to the slider's value in a check."""
    about, dice = (kind, SKILL_OF[kind]), 0
    for stat in queries.CHECK_STATS[about]:
        if stat in who.abilities:
            dice += queries.modifier_total(game, who, stat, about)
    return dice


def _lives(game: Game, who: Investigator, attack: Attack) -> int:
    """The number of failed checks against the attack at which the investigator is devoured."""
    lives = who.max_sanity + who.max_stamina - 1 if attack.lowers_maximums else _MOST_ROUNDS
    for holding, lost in attack.losses:
        held = getattr(who, holding)
        if holding in HEALTH:
            lost = queries.reduced_loss(game, who, holding, lost)
        if lost > 0:
            lives = min(lives, ceil((held if isinstance(held, int) else len(held)) / lost))
    return lives


def fighter(game: Game, who: Investigator, stops: tuple[int, ...] | None = None) -> Fighter:
    """Forecast an investigator's final battle. Before the awakening, it supposes one now.

    The sliders are on the given `stops`, or else where they serve the battle best.
    """
    sheet, foe, attack = who.sheet, game.ancient_one, attack_of(game.ancient_one)
    fight_stop = stops[FIGHT_SLIDER] if stops else sheet.fight.index(max(sheet.fight))
    lore = sheet.lore[stops[LORE_SLIDER] if stops else STOPS // 2] + check_bonus(game, who, "spell")
    weapons = weapon_dice(weapons_of(who), foe.defenses, lore, True)
    faces = success_faces(game, who)
    if not game.awakened_by:
        weapons *= weights.ITEMS_KEPT if attack.takes_items else 1
        faces += attack.faces_given(game.content) if attack.gives else 0
    faces = min(6, max(1, faces))
    dice = sheet.fight[fight_stop] + check_bonus(game, who, "combat") + weapons
    dice += foe.combat_rating + foe.rating_per_terror * game.terror
    dice += queries.town_total(game, "ancient_one_rating")
    undone = attack.regained_doom * 6 / faces
    lives = _lives(game, who, attack)
    if not (check := attack.check):
        return Fighter(dice - undone, undone, faces, lives)
    skill = SKILL_OF[check.kind]
    slider, shown = SLIDER_OF[skill], getattr(sheet, skill)
    if slider == FIGHT_SLIDER:
        own = shown[fight_stop]
    else:
        own = shown[stops[slider]] if stops else max(shown)
    resisting = (
        own
        + check_bonus(game, who, check.kind)
        + queries.check_modifier(game, who, check, game.round)
    )
    change = queries.check_modifier(game, who, check, 2) - queries.check_modifier(
        game, who, check, 1
    )
    return Fighter(dice - undone, undone, faces, lives, resisting, change, check.difficulty)
