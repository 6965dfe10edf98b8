"""Answers about dice and losses: when to spend a clue, and when a card."""

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.chances import chance, gamble, pressing_on
from arkham.bots.heuristic.outlook import Outlook
from arkham.bots.heuristic.questions import answers, face_value, offer_worth, rates
from arkham.bots.heuristic.worth import expected, worth
from arkham.engine.dice import lowest_success
from arkham.engine.pools import dice_count, dice_per_clue, next_goal, successes
from arkham.engine.uses import Offer
from arkham.model import effects as fx
from arkham.model.actions import Action
from arkham.model.tasks import Loss, Rolled, Test

_EXHAUSTING = 0.15  # a card that comes back next turn may still be wanted in this one


def _stakes(outlook: Outlook, test: Test, scored: int, goal: int) -> float:
    now = test.ok if scored >= test.difficulty else test.fail
    return worth(outlook, test.ok, goal) - worth(outlook, now, scored)


@rates(Test)
def _before_roll(outlook: Outlook, test: Test, choice: Action) -> float:
    if choice.verb == "pass" or not isinstance(choice.detail.use.effect, fx.PassCheck):
        return face_value(outlook, choice)
    stakes = _stakes(outlook, test, 0, test.difficulty)
    dice = dice_count(outlook.game, outlook.who, test)
    rolling = gamble(dice, test.difficulty, stakes, outlook.luck)
    return offer_worth(outlook, choice.detail, stakes - rolling)


@answers(Rolled)
def _after_roll(outlook: Outlook, rolled: Rolled) -> Action:
    game, who, test = outlook.game, outlook.who, rolled.test
    scored = successes(game, who, rolled)
    goal = next_goal(game, who, test, scored) or scored + 1
    stakes = _stakes(outlook, test, scored, goal)
    luck = outlook.luck
    luck = luck._replace(dice_per_clue=dice_per_clue(game, who, test) + luck.rerolling)
    by_clue = pressing_on(goal - scored, stakes, luck)

    def rating(choice: Action) -> float:
        if isinstance(choice.detail, Offer):
            return _second_try(outlook, rolled, choice.detail, scored, goal, stakes, by_clue)
        # A card that stands in for a clue goes first: it cannot be halved, but it can be stolen.
        return 0 if choice.verb == "pass" else by_clue + weights.TRIFLE * (choice.verb == "use")

    return max(game.options, key=rating)


def _second_try(
    outlook: Outlook,
    rolled: Rolled,
    offer: Offer,
    scored: int,
    goal: int,
    stakes: float,
    by_clue: float,
) -> float:
    effect, faces = offer.use.effect, outlook.faces
    if isinstance(effect, fx.PassCheck):
        passing = 1.0
    elif not isinstance(effect, fx.Reroll):
        return offer_worth(outlook, offer)
    elif effect.dice == "all":
        passing = chance(len(rolled.dice), goal, faces)
        if scored >= rolled.test.difficulty:  # the successes that he has are at stake too
            passing -= 1 - chance(len(rolled.dice), scored, faces)
    else:
        lowest = lowest_success(outlook.game, outlook.who)
        failures = sum(face < lowest for face in rolled.dice)
        passing = chance(failures if effect.dice == "failures" else 1, goal - scored, faces)
    clues_after = max(0, by_clue)  # if it fails, he can still turn to them
    gain = passing * (stakes - clues_after)
    return clues_after + offer_worth(outlook, offer, gain) - _EXHAUSTING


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
    return offer_worth(outlook, choice.detail, _prevented(outlook, loss, choice.detail.use.effect))


@rates(fx.Choose)
def _choice(outlook: Outlook, step: fx.Choose, choice: Action) -> float:
    loss = outlook.game.pending(Loss)
    return _prevented(outlook, loss, choice.detail) if loss else face_value(outlook, choice)
