"""Answers about monsters: fighting or evading, and what to do in each round."""

from math import inf

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.answers.dispatch import ability_value, answers, rates
from arkham.bots.heuristic.dice_odds import add_up, check_value
from arkham.bots.heuristic.evaluation import Evaluation
from arkham.bots.heuristic.values.card_values import card_value
from arkham.bots.heuristic.values.effect_values import casting_chance, value_of
from arkham.bots.heuristic.values.monster_values import meeting
from arkham.bots.heuristic.values.rumor_values import rumor_fight_value
from arkham.engine import queries
from arkham.model import effects as fx
from arkham.model.state import PASS, AbilityUse, Action, Monster, WeaponSet, WieldedCard, tasks

_PREFER_MORE_DICE = 1e-6  # breaks a tie between attacks of equal value
_DOUBLE_SIXES = 2  # the dice that it is worth to count each 6 twice
_WORST_ABILITIES = ("physical_immunity", "physical_resistance", "overwhelming")


@rates(tasks.Meet, tasks.FaceMonsters)
def _fight_or_evade(evaluation: Evaluation, step: fx.Step, choice: Action) -> float:
    if choice.verb not in ("fight", "evade"):
        return -inf  # the movement menu has just offered the same cards and trades
    met = meeting(evaluation, choice.args[0], evaluation.who.stops)
    if choice.verb == "fight":
        return met.fighting
    moving_on = queries.is_leaving_place(evaluation.game)
    return met.evading + (met.evade_chance * weights.KEEPING_MOVEMENT if moving_on else 0)


@rates(tasks.RumorFight)
def _rumor_fight(evaluation: Evaluation, step: tasks.RumorFight, choice: Action) -> float:
    return rumor_fight_value(evaluation, choice.args[0]) if choice.verb == "fight" else 0


class _CombatRound:
    """Rates the actions of one round of combat, by how much better they are than failing it."""

    def __init__(self, evaluation: Evaluation, combat: tasks.Combat) -> None:
        game, who = evaluation.game, evaluation.who
        self.evaluation, self.combat, self.foe = evaluation, combat, queries.opponent(game, combat)
        test = queries.combat_check(game, who, combat, (), alone=False)
        bonuses = sum(dice for _, dice in queries.check_bonuses(game, who, test))
        self.unarmed_dice: int = getattr(who, test.skill) + test.modifier + bonuses
        self.failing = value_of(evaluation, test.fail, 0)
        self.stakes = value_of(evaluation, test.ok, test.difficulty) - self.failing
        self.is_final_battle = isinstance(test.ok, tasks.HitAncientOne)

    def rating(self, choice: Action) -> float:
        if isinstance(choice.detail, WeaponSet):
            return self._attack_value(choice.detail) + choice.detail.dice * _PREFER_MORE_DICE
        if isinstance(choice.detail, AbilityUse):
            return self._use_value(choice.detail)
        if isinstance(choice.detail, WieldedCard):
            return -inf  # it is rated as a part of an attack
        if choice.verb == "flee":
            dice = self.evaluation.dice("evade") + self.foe.awareness
            return check_value(dice, 1, -self.failing, self.evaluation.roll_terms)
        return 0

    def _roll_value(self, weapon_dice: int, needed: int) -> float:
        dice = self.unarmed_dice + weapon_dice
        if self.is_final_battle:  # every success counts
            return max(0, dice) * self.evaluation.faces / 6 * weights.SUCCESS
        return check_value(dice, max(0, needed), self.stakes, self.evaluation.roll_terms)

    def _attack_value(self, weapons: WeaponSet) -> float:
        if sum(it.sanity for it in weapons.wielded) >= self.evaluation.who.sanity:
            return -self.evaluation.damage_cost(self.evaluation.who.sanity, 0)  # before any check
        outcomes = self._casting_outcomes(weapons)
        value = add_up(odds * self._roll_value(dice, needed) for odds, dice, needed in outcomes)
        value += add_up(value_of(self.evaluation, it.wield.drawback) for it in weapons.wielded)
        value -= add_up(self._used_up_cost(it.card) for it in weapons.wielded if it.wield.one_use)
        return value - self.evaluation.damage_cost(sum(it.sanity for it in weapons.wielded), 0)

    def _casting_outcomes(self, weapons: WeaponSet) -> list[tuple[float, int, int]]:
        """Each way that the spells can go: its chance, the dice added, and the successes needed."""
        evaluation, foe = self.evaluation, self.foe
        sixes = _DOUBLE_SIXES * any(it.wield.double_sixes for it in weapons.wielded)
        ways = [(1.0, weapons.dice + sixes, foe.toughness)]
        for wield in [it.wield for it in weapons.wielded if it.costly]:
            if wield.casting:
                cast = casting_chance(evaluation, wield.casting, foe.toughness)
                lost = queries.weapon_bonus(evaluation.game, evaluation.who, wield, foe)
                saved = _successes_saved(wield.on_cast, foe.toughness)
                passing = [(odds * cast, dice, needed - saved) for odds, dice, needed in ways]
                failing = [(odds * (1 - cast), dice - lost, needed) for odds, dice, needed in ways]
                ways = passing + failing
        return ways

    def _used_up_cost(self, card_id: str) -> float:
        if self.is_final_battle:
            return weights.TIE_BREAK
        card = self.evaluation.game.content.cards[card_id]
        return card_value(self.evaluation, card, held=True) + weights.USING_UP_WEAPON

    def _empowered_value(self, card: str, effect: fx.Empower, attacks: list[WeaponSet]) -> float:
        """The value of the best attack that an empowered weapon would join, or make alone."""
        game, who = self.evaluation.game, self.evaluation.who
        if not (wield := game.content.cards[card].wield):
            return 0
        dice = queries.weapon_bonus(game, who, wield, self.foe, False, effect.magical, effect.bonus)
        room = queries.hands_of(game, who) - wield.hands
        others = [it for it in attacks if card not in it.cards and _hands(it) <= room]
        joined = [it._replace(dice=it.dice + dice) for it in others]
        return max(map(self._attack_value, joined), default=0)

    def _use_value(self, ability: AbilityUse) -> float:
        evaluation, game, effect = self.evaluation, self.evaluation.game, ability.use.effect
        if isinstance(effect, fx.PassCheck | fx.DefeatMonstersHere):
            return ability_value(evaluation, ability, self.stakes)
        attacks = [it.detail for it in game.options if isinstance(it.detail, WeaponSet)]
        best, gain = max(map(self._attack_value, attacks), default=0), None
        if isinstance(effect, fx.Empower):
            gain = self._empowered_value(ability.source, effect, attacks) - best
        if isinstance(effect, fx.EnchantWeapon):
            weapons = queries.worth_enchanting(game, evaluation.who, self.combat)
            dice = max((card.wield.bonus for card in weapons if card.wield), default=0)
            gain = max(0, self._roll_value(dice, self.foe.toughness) - best)
        return best + ability_value(evaluation, ability, gain)


def _hands(weapons: WeaponSet) -> int:
    return sum(it.wield.hands for it in weapons.wielded)


def _successes_saved(on_cast: fx.Effect, toughness: int) -> int:
    """How many fewer successes are needed once a spell is cast."""
    if fx.PassCheck() in fx.parts(on_cast):
        return toughness
    return int(isinstance(on_cast, fx.WeakenMonster) and toughness > 1)


@answers(tasks.Combat)
def _combat_round(evaluation: Evaluation, combat: tasks.Combat) -> Action:
    """Pick the best action. If it is an attack with a spell, the spell is cast on its own first.

    That way the investigator can still flee if the spell fails.
    """
    options = evaluation.game.options
    best = max(options, key=_CombatRound(evaluation, combat).rating)
    if isinstance(best.detail, WeaponSet) and combat.against_monster:
        spells = [it.card for it in best.detail.wielded if it.costly and it.wield.casting]
        casts = (it for it in options if isinstance(it.detail, WieldedCard))
        return next((it for it in casts if it.args[0] in spells), best)
    return best


@answers(tasks.HorrorCheck)
def _before_horror(evaluation: Evaluation, step: tasks.HorrorCheck) -> Action:
    """Always roll the Horror check, since a spell costs about as much sanity as it could save."""
    return PASS


@rates(fx.EnchantWeapon)
def _weapon_to_enchant(evaluation: Evaluation, step: fx.EnchantWeapon, choice: Action) -> float:
    wield = evaluation.game.content.cards[choice.args[0]].wield
    return wield.bonus if wield else 0


@rates(fx.WeakenMonster)
def _ability_to_remove(evaluation: Evaluation, step: fx.WeakenMonster, choice: Action) -> float:
    return any(ability in _WORST_ABILITIES for ability in choice.args)


@rates(fx.ClaimMonster)
def _monster_to_claim(evaluation: Evaluation, step: fx.ClaimMonster, choice: Action) -> float:
    monster = choice.detail_as(Monster)
    danger = -meeting(evaluation, monster.id, evaluation.who.stops).best
    return monster.toughness * weights.TOUGHNESS + max(0, danger)
