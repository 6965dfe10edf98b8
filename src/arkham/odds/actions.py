"""The chance to show beside an action."""

from fractions import Fraction

from arkham.commands.refusing import read_action
from arkham.engine.lookahead import question_alone
from arkham.engine.queries import (
    clues_for_checks,
    condition_holds,
    count_successes,
    question,
    successes_to_improve,
)
from arkham.model import effects as fx
from arkham.model.arguments import check_game
from arkham.model.state import AbilityUse, Action, Game, Investigator, WieldedCard
from arkham.model.state.tasks import Combat, HorrorCheck, RolledCheck, SkillCheck
from arkham.odds.arguments import clues_kept
from arkham.odds.assumed_play import AssumedPlay
from arkham.odds.branches import TooManyWays
from arkham.odds.checks import MOST_DICE, Pool, Throw, chance_of_reaching, throw_for_reroll
from arkham.odds.fight_endings import chance_of_passing
from arkham.odds.meetings import meeting, meeting_within

_BRANCHES_IN_A_MENU = 300  # which is drawn at every click
_CHECK_OF = {"attack": "combat", "evade": "evade", "flee": "evade"}


def of_action(game: Game, action: Action | str, *, clues: int = 0) -> Fraction | None:
    """The chance of passing the check that an action leads to, or None if it leads to none.

    For `fight` it is the chance to kill in the whole meeting. To be quick enough for a menu, that
    assumes plainer play than `meeting` if no clues are given and the hand is rich in choices.
    Up to `clues` are spent, except that `spend clue` counts on all that the investigator has.

    >>> import arkham as ah
    >>> scenario = ah.Scenario().investigator("joe", at="woods", sneak=4)
    >>> game = ah.step(scenario.monster("cultist", at="woods").start("movement"), "pass")
    >>> ah.odds.of_action(game, "evade cultist")
    Fraction(1, 3)
    """
    check_game(game)
    action = next((it for it in game.options if it is action), None) or read_action(game, action)
    if action.probability is not None:
        return action.probability
    asking, who, _, _ = question(game)
    kept = clues_kept(who, clues)
    try:
        if action.verb == "fight" and clues:
            return meeting(game, action.args[0], who, clues=clues).killed
        if action.verb == "fight":
            return meeting_within(_BRANCHES_IN_A_MENU, game, action.args[0], who).killed
        if isinstance(asking, RolledCheck) and _throws_again(action):
            if clues_for_checks(who) > MOST_DICE:
                return None
            return _second_try(game, who, asking, action, clues_for_checks(who) - kept)
        if kind := _check_ahead(game, who, asking, action):
            # To pass before a roll is to roll, and the engine would do that with the hidden dice.
            first = None if isinstance(asking, SkillCheck) and action.verb == "pass" else action
            play = AssumedPlay(clues_for_checks(who) - kept, kept)
            return chance_of_passing(question_alone(game, who.seat), who.seat, play, first, kind)
    except TooManyWays:
        pass
    return None


def _throws_again(action: Action) -> bool:
    """True if an answer to a rolled check throws dice at once: a clue, or a reroll."""
    if isinstance(action.detail, AbilityUse):
        return action.detail.rerolls is not None and not action.detail.use.casting
    return action.verb != "pass"


def _second_try(
    game: Game, who: Investigator, rolled: RolledCheck, action: Action, clues: int
) -> Fraction:
    """The chance of a better result than the dice on the table give."""
    pool, test = Pool.of(game, who, rolled.test), rolled.test
    goal = (
        successes_to_improve(game, who, test, count_successes(game, who, rolled)) or test.difficulty
    )
    dice = pool.read(rolled.dice)
    reroll = action.detail.rerolls if isinstance(action.detail, AbilityUse) else None
    if reroll is None:
        return chance_of_reaching(pool, Throw(0, dice), goal, clues_for_checks(who))
    return chance_of_reaching(pool, throw_for_reroll(dice, reroll), goal, clues)


def _check_ahead(game: Game, who: Investigator, asking: fx.Step, action: Action) -> str | None:
    """The kind of check that an action leads straight to."""
    if action.verb in _CHECK_OF:
        return _CHECK_OF[action.verb]
    if isinstance(action.detail, WieldedCard):
        return "spell"
    if action.verb == "close":
        return action.args[0]
    if isinstance(action.detail, AbilityUse):
        use = action.detail.use
        return "spell" if use.casting else _opening_check(game, who, asking, use.effect)
    if action.verb == "pass":
        if isinstance(asking, fx.May | fx.Pay):
            return _opening_check(game, who, asking, asking.otherwise)
        if isinstance(asking, HorrorCheck):
            return "horror"
        return asking.kind if isinstance(asking, SkillCheck) else None
    if isinstance(asking, fx.PickAmount):
        return _opening_check(game, who, asking, asking.then)
    if isinstance(asking, fx.May | fx.Pay | fx.Choose):
        return _opening_check(game, who, asking, action.detail_as(fx.Effect))
    return None


def _opening_check(game: Game, who: Investigator, asking: fx.Step, effect: fx.Effect) -> str | None:
    """The kind of check that an effect begins with, if it begins with one."""
    match next(iter(effect.sure_parts()), effect), asking:
        case fx.Check(kind), _:
            return kind
        case fx.When(condition, then, otherwise), _:
            branch = then if condition_holds(game, who, condition) else otherwise
            return _opening_check(game, who, asking, branch)
        case fx.PassCheck(), RolledCheck(test) | (SkillCheck() as test):
            return test.kind
        case fx.PassCheck(), Combat():
            return "combat"
    return None
