"""Answers about skill checks and losses: when to spend a clue, and when to use a card."""

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.answers.dispatch import ability_value, action_value, answers, rates
from arkham.bots.heuristic.dice_odds import (
    check_value,
    double_six_odds,
    next_clue_value,
    pass_chance,
)
from arkham.bots.heuristic.evaluation import Evaluation
from arkham.bots.heuristic.values.effect_values import value_of
from arkham.engine import queries
from arkham.model import effects as fx
from arkham.model.state import AbilityUse, Action
from arkham.model.state.tasks import Loss, RolledCheck, SkillCheck


def _stakes(evaluation: Evaluation, test: SkillCheck, scored: int, goal: int) -> float:
    """What the investigator gains by having `goal` successes instead of the `scored` ones."""
    now = test.ok if scored >= test.difficulty else test.fail
    return value_of(evaluation, test.ok, goal) - value_of(evaluation, now, scored)


@rates(SkillCheck)
def _before_roll(evaluation: Evaluation, test: SkillCheck, choice: Action) -> float:
    ability = choice.detail
    if not (isinstance(ability, AbilityUse) and isinstance(ability.use.effect, fx.PassCheck)):
        return action_value(evaluation, choice)
    stakes = _stakes(evaluation, test, 0, test.difficulty)
    dice = queries.dice_count(evaluation.game, evaluation.who, test)
    rolling = check_value(dice, test.difficulty, stakes, evaluation.roll_terms)
    return ability_value(evaluation, ability, stakes - rolling)


class _RolledDice:
    """Rates the ways to improve a check whose dice have been rolled."""

    def __init__(self, evaluation: Evaluation, rolled: RolledCheck) -> None:
        game, who, test = evaluation.game, evaluation.who, rolled.test
        self.evaluation, self.rolled = evaluation, rolled
        self.scored = queries.count_successes(game, who, rolled)
        self.goal = queries.successes_to_improve(game, who, test, self.scored) or self.scored + 1
        self.stakes = _stakes(evaluation, test, self.scored, self.goal)
        card = game.content.cards.get(queries.question(game).source)
        if card and card.tome and test.fail == fx.NOTHING:
            self.stakes *= weights.READING_NOW
        each = queries.dice_per_clue(game, who, test) + evaluation.roll_terms.clues_reroll
        terms = evaluation.roll_terms._replace(dice_per_clue=each)
        self.clue_value = next_clue_value(self.goal - self.scored, self.stakes, terms)
        if terms.clues_reroll and test.double_sixes:
            has_failure = min(rolled.dice, default=6) < queries.lowest_success(game, who)
            exact = self._clue_with_double_sixes(each)
            self.clue_value = max(self.clue_value, exact) if has_failure else exact

    def _clue_with_double_sixes(self, thrown: int) -> float:
        """The net gain of a clue that replaces the worst die, even a success, by `thrown` dice."""
        evaluation, test = self.evaluation, self.rolled.test
        others = RolledCheck(test, tuple(sorted(self.rolled.dice)[1:]))
        kept = queries.count_successes(evaluation.game, evaluation.who, others)
        gain = 0.0
        for scored, odds in double_six_odds(thrown, evaluation.faces):
            if self.scored >= test.difficulty:  # every success counts, and one can be lost
                gain += odds * (kept + scored - self.scored) / (self.goal - self.scored)
            elif kept + scored >= self.goal:
                gain += odds
        return gain * self.stakes - evaluation.roll_terms.clue_cost

    def rating(self, choice: Action) -> float:
        if isinstance(choice.detail, AbilityUse):
            return self._use_value(choice.detail)
        if choice.verb == "use":  # a card that counts as a clue is spent before a clue token
            return self.clue_value + weights.TIE_BREAK
        return 0 if choice.verb == "pass" else self.clue_value

    def _use_value(self, ability: AbilityUse) -> float:
        effect = ability.use.effect
        if not isinstance(effect, fx.PassCheck | fx.Reroll):
            return ability_value(self.evaluation, ability)
        passing = self._reroll_chance(effect) if isinstance(effect, fx.Reroll) else 1
        fallback = max(0, self.clue_value)  # clues can still be spent if the card fails
        gain = ability_value(self.evaluation, ability, passing * (self.stakes - fallback))
        return fallback + gain - weights.EXHAUSTING

    def _reroll_chance(self, reroll: fx.Reroll) -> float:
        """The chance of reaching the goal, less that of losing the successes already scored."""
        evaluation, dice = self.evaluation, self.rolled.dice
        if reroll.dice == "all":
            at_risk = self.scored if self.scored >= self.rolled.test.difficulty else 0
            keeping = pass_chance(len(dice), at_risk, evaluation.faces)
            return pass_chance(len(dice), self.goal, evaluation.faces) - (1 - keeping)
        lowest = queries.lowest_success(evaluation.game, evaluation.who)
        again = sum(face < lowest for face in dice) if reroll.dice == "failures" else 1
        return pass_chance(again, self.goal - self.scored, evaluation.faces)


@answers(RolledCheck)
def _after_roll(evaluation: Evaluation, rolled: RolledCheck) -> Action:
    return max(evaluation.game.options, key=_RolledDice(evaluation, rolled).rating)


def _value_during(evaluation: Evaluation, loss: Loss, effect: fx.Effect) -> float:
    """The value of an effect while a loss is about to happen, which it may reduce."""
    if isinstance(effect, fx.Choose):
        return max(_value_during(evaluation, loss, option) for option in effect.options)
    if not isinstance(effect, fx.Prevent):
        return value_of(evaluation, effect)
    sanity = loss.sanity - evaluation.expected(effect.sanity, loss.sanity)
    stamina = loss.stamina - evaluation.expected(effect.stamina, loss.stamina)
    in_full = evaluation.damage_cost(loss.sanity, loss.stamina)
    return in_full - evaluation.damage_cost(sanity, stamina)


@rates(Loss)
def _prevent_or_not(evaluation: Evaluation, loss: Loss, choice: Action) -> float:
    if not isinstance(ability := choice.detail, AbilityUse):
        return 0
    return ability_value(evaluation, ability, _value_during(evaluation, loss, ability.use.effect))


@rates(fx.Choose)
def _option(evaluation: Evaluation, step: fx.Choose, choice: Action) -> float:
    if loss := queries.pending_loss(evaluation.game):
        return _value_during(evaluation, loss, choice.detail_as(fx.Effect))
    return value_of(
        evaluation, choice.detail_as(fx.Effect), queries.question(evaluation.game).result
    )
