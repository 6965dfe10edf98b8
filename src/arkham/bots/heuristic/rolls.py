"""Answers about dice and losses: when to spend a clue, and when a card."""

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.chances import chance, gamble, pressing_on
from arkham.bots.heuristic.outlook import Outlook
from arkham.bots.heuristic.questions import answers, face_value, offer_worth, rates
from arkham.bots.heuristic.worth import expected, worth
from arkham.engine.queries import (
    count_successes,
    dice_count,
    dice_per_clue,
    lowest_success,
    successes_to_improve,
)
from arkham.model import effects as fx
from arkham.model.state.actions import Action
from arkham.model.state.details import AbilityUse
from arkham.model.state.tasks import Loss, RolledCheck, SkillCheck


def _stakes(outlook: Outlook, test: SkillCheck, scored: int, goal: int) -> float:
    now = test.ok if scored >= test.difficulty else test.fail
    return worth(outlook, test.ok, goal) - worth(outlook, now, scored)


@rates(SkillCheck)
def _before_roll(outlook: Outlook, test: SkillCheck, choice: Action) -> float:
    if choice.verb == "pass" or not isinstance(
        choice.detail_as(AbilityUse).use.effect, fx.PassCheck
    ):
        return face_value(outlook, choice)
    stakes = _stakes(outlook, test, 0, test.difficulty)
    dice = dice_count(outlook.game, outlook.who, test)
    rolling = gamble(dice, test.difficulty, stakes, outlook.luck)
    return offer_worth(outlook, choice.detail_as(AbilityUse), stakes - rolling)


class _Roll:
    """Dice on the table that could still be improved."""

    def __init__(self, outlook: Outlook, rolled: RolledCheck) -> None:
        game, who, test = outlook.game, outlook.who, rolled.test
        self.outlook, self.rolled = outlook, rolled
        self.scored = count_successes(game, who, rolled)
        self.goal = successes_to_improve(game, who, test, self.scored) or self.scored + 1
        self.stakes = _stakes(outlook, test, self.scored, self.goal)
        each = dice_per_clue(game, who, test) + outlook.luck.rerolling
        luck = outlook.luck._replace(dice_per_clue=each)
        self.by_clue = pressing_on(self.goal - self.scored, self.stakes, luck)

    def rating(self, choice: Action) -> float:
        if isinstance(choice.detail, AbilityUse):
            return self._by_card(choice.detail)
        # A card that stands in for a clue is the first to go.
        return (
            0 if choice.verb == "pass" else self.by_clue + weights.TRIFLE * (choice.verb == "use")
        )

    def _by_card(self, offer: AbilityUse) -> float:
        effect = offer.use.effect
        if not isinstance(effect, fx.PassCheck | fx.Reroll):
            return offer_worth(self.outlook, offer)
        passing = self._after(effect) if isinstance(effect, fx.Reroll) else 1
        fallback = max(0, self.by_clue)  # if the card fails, he can still turn to his clues
        gain = offer_worth(self.outlook, offer, passing * (self.stakes - fallback))
        return fallback + gain - weights.EXHAUSTING

    def _after(self, reroll: fx.Reroll) -> float:
        """The chance of reaching the goal, less that of losing what he has."""
        outlook, dice = self.outlook, self.rolled.dice
        if reroll.dice == "all":
            at_risk = self.scored if self.scored >= self.rolled.test.difficulty else 0
            keeping = chance(len(dice), at_risk, outlook.faces)
            return chance(len(dice), self.goal, outlook.faces) - (1 - keeping)
        lowest = lowest_success(outlook.game, outlook.who)
        again = sum(face < lowest for face in dice) if reroll.dice == "failures" else 1
        return chance(again, self.goal - self.scored, outlook.faces)


@answers(RolledCheck)
def _after_roll(outlook: Outlook, rolled: RolledCheck) -> Action:
    return max(outlook.game.options, key=_Roll(outlook, rolled).rating)


def _prevented(outlook: Outlook, loss: Loss, effect: fx.Effect) -> float:
    if isinstance(effect, fx.Choose):
        return max(_prevented(outlook, loss, option) for option in effect.options)
    if not isinstance(effect, fx.Prevent):
        return worth(outlook, effect)
    sanity = loss.sanity - expected(effect.sanity, loss.sanity, 0)
    stamina = loss.stamina - expected(effect.stamina, loss.stamina, 0)
    return outlook.harm(loss.sanity, loss.stamina) - outlook.harm(sanity, stamina)


@rates(Loss)
def _loss(outlook: Outlook, loss: Loss, choice: Action) -> float:
    if choice.verb == "pass":
        return 0
    return offer_worth(
        outlook,
        choice.detail_as(AbilityUse),
        _prevented(outlook, loss, choice.detail_as(AbilityUse).use.effect),
    )


@rates(fx.Choose)
def _choice(outlook: Outlook, step: fx.Choose, choice: Action) -> float:
    loss = outlook.game.pending(Loss)
    return (
        _prevented(outlook, loss, choice.detail_as(fx.Effect))
        if loss
        else face_value(outlook, choice)
    )
