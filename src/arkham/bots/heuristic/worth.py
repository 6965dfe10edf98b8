"""What an effect is worth to the investigator whom it befalls."""

from collections.abc import Callable
from typing import Any, TypeVar

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.chances import chance, spread
from arkham.bots.heuristic.outlook import Outlook, vitality
from arkham.bots.heuristic.sums import add_up
from arkham.engine.queries import can_pay, casting_cost, condition_holds, in_same_place
from arkham.model import effects as fx
from arkham.model.components.abilities import Casting, Use
from arkham.model.effects import Step
from arkham.model.effects.amounts import FREE, Amount, Cost, Dice, Result
from arkham.model.state.game import Game
from arkham.model.state.tasks import OutcomeBySuccesses

S = TypeVar("S", bound=Step)
Scale = Callable[[Outlook, S, int], float]

_SCALES: dict[type[Step], Scale[Any]] = {}
_TYPICAL_RESULT = 2


def worth(outlook: Outlook, step: Step, result: int = _TYPICAL_RESULT) -> float:
    """Above 0 for what he would welcome. `result` is the number that `Result` stands for."""
    scale = _SCALES.get(type(step))
    return scale(outlook, step, result) if scale else weights.EFFECTS.get(type(step), 0)


def weighs(kind: type[S]) -> Callable[[Scale[S]], Scale[S]]:
    """Register how to weigh a kind of step."""

    def register(scale: Scale[S]) -> Scale[S]:
        _SCALES[kind] = scale
        return scale

    return register


def expected(amount: Amount, whole: int, result: int) -> int:
    """An amount as a number, where `whole` is what "all" stands for."""
    if isinstance(amount, int):
        return amount
    if isinstance(amount, Dice):
        return amount.count * 7 // 2
    if isinstance(amount, Result):
        return amount.times * result
    return whole if amount == "all" else (whole + (amount == "half_up")) // 2


def modifier(game: Game, check: fx.Check) -> int:
    printed = check.modifier
    return printed if isinstance(printed, int) else printed.in_round(game.round)


# Costs and uses


def gate_trophy_worth(outlook: Outlook) -> float:
    """They count toward a closing victory, until the table has more than enough."""
    usual = weights.GATE_TROPHY if outlook.spare_trophies > 0 else weights.COUNTING_TROPHY
    return usual + weights.LIFELINE * outlook.needs("gate_trophies")


def monster_trophy_worth(outlook: Outlook, toughness: int) -> float:
    return toughness * weights.TOUGHNESS + weights.LIFELINE * outlook.needs("monster_trophies")


def price_of(outlook: Outlook, cost: Cost) -> float:
    if cost is FREE:
        return 0
    price = cost.movement * weights.MOVEMENT_POINT
    if cost.money:
        price -= outlook.money_worth(-cost.money)
    if cost.sanity or cost.stamina:
        price += outlook.harm(cost.sanity, cost.stamina)
    if cost.clues:
        price -= outlook.clues_worth(-cost.clues)
    if cost.toughness:
        price += cost.toughness / 2 * monster_trophy_worth(outlook, 2)
    if cost.gate_trophies:
        price += cost.gate_trophies * gate_trophy_worth(outlook)
    if cost.discard:
        price -= worth(outlook, fx.Discard(cost.discard, cost.count))
    return price


def casting_chance(outlook: Outlook, casting: Casting, toughness: int = 1) -> float:
    handicap = casting.modifier if isinstance(casting.modifier, int) else -1
    needed = casting.difficulty if isinstance(casting.difficulty, int) else toughness
    return chance(outlook.dice("spell") + handicap, needed, outlook.faces)


def use_worth(outlook: Outlook, use: Use, gain: float | None = None) -> float:
    """What using an ability gains after its costs. `gain` is the worth of its effect, if known."""
    gain = worth(outlook, use.effect) if gain is None else gain
    if use.casting:
        sanity = casting_cost(outlook.game, outlook.who, use.casting)
        gain = gain * casting_chance(outlook, use.casting) - outlook.harm(sanity, 0)
    return gain - price_of(outlook, use.cost)


# Order, chance and choice


@weighs(fx.InOrder)
def _in_order(outlook: Outlook, effect: fx.InOrder, result: int) -> float:
    return add_up(worth(outlook, part, result) for part in effect.effects)


@weighs(fx.Repeat)
def _repeat(outlook: Outlook, effect: fx.Repeat, result: int) -> float:
    return effect.times * worth(outlook, effect.effect, result)


@weighs(fx.When)
def _when(outlook: Outlook, effect: fx.When, result: int) -> float:
    met = condition_holds(outlook.game, outlook.who, effect.condition)
    return worth(outlook, effect.then if met else effect.otherwise, result)


@weighs(fx.Check)
def _check(outlook: Outlook, check: fx.Check, result: int) -> float:
    dice = outlook.dice(check.kind) + modifier(outlook.game, check)
    if check.by_successes:
        graded = OutcomeBySuccesses(check.by_successes)
        odds = enumerate(spread(dice, outlook.faces))
        return add_up(share * worth(outlook, graded, scored) for scored, share in odds)
    passing = chance(dice, check.difficulty, outlook.faces)
    return passing * worth(outlook, check.ok) + (1 - passing) * worth(outlook, check.fail, 0)


@weighs(OutcomeBySuccesses)
def _graded(outlook: Outlook, graded: OutcomeBySuccesses, result: int) -> float:
    return worth(outlook, graded.outcome(result), result)


@weighs(fx.Roll)
def _roll(outlook: Outlook, roll: fx.Roll, result: int) -> float:
    return add_up(
        (highest - lowest + 1) / 6 * worth(outlook, outcome, (lowest + highest) // 2)
        for (lowest, highest), outcome in roll.outcomes
    )


@weighs(fx.RollSuccess)
def _roll_success(outlook: Outlook, roll: fx.RollSuccess, result: int) -> float:
    hit = outlook.faces / 6
    return hit * worth(outlook, roll.ok, result) + (1 - hit) * worth(outlook, roll.fail, result)


@weighs(fx.Ordeal)
def _ordeal(outlook: Outlook, ordeal: fx.Ordeal, result: int) -> float:
    points, outcome = getattr(outlook.who, ordeal.of), 0.0
    for left, share in enumerate(spread(points, outlook.faces)):
        if left:
            kept = vitality(left) - vitality(points)
            outcome += share * (kept + worth(outlook, ordeal.then, left))
        else:
            outcome -= share * (outlook.collapse + ordeal.fatal * weights.DEVOURED)
    return outcome


@weighs(fx.May)
def _may(outlook: Outlook, effect: fx.May, result: int) -> float:
    return max(worth(outlook, effect.effect, result), worth(outlook, effect.otherwise, result))


@weighs(fx.Choose)
def _choose(outlook: Outlook, effect: fx.Choose, result: int) -> float:
    return max((worth(outlook, option, result) for option in effect.options), default=0)


@weighs(fx.Pay)
def _pay(outlook: Outlook, effect: fx.Pay, result: int) -> float:
    refused = worth(outlook, effect.otherwise, result)
    if not can_pay(outlook.game, outlook.who, effect.cost):
        return refused
    return max(refused, worth(outlook, effect.then, result) - price_of(outlook, effect.cost))


def amount_worth(outlook: Outlook, effect: fx.PickAmount, amount: int) -> float:
    cost = Cost(**{effect.paying: amount}) if effect.paying else FREE  # type: ignore[arg-type]
    return worth(outlook, effect.then, amount) - price_of(outlook, cost)


@weighs(fx.PickAmount)
def _pick_amount(outlook: Outlook, effect: fx.PickAmount, result: int) -> float:
    most = min(effect.most, getattr(outlook.who, effect.paying)) if effect.paying else effect.most
    return max([0, *(amount_worth(outlook, effect, amount + 1) for amount in range(most))])


@weighs(fx.EachInvestigator)
def _each(outlook: Outlook, effect: fx.EachInvestigator, result: int) -> float:
    return len(outlook.game.investigators) * worth(outlook, effect.effect, result)


@weighs(fx.FirstPlayer)
def _first_player(outlook: Outlook, effect: fx.FirstPlayer, result: int) -> float:
    return worth(outlook, effect.effect, result)


@weighs(fx.ChosenInvestigator)
def _chosen(outlook: Outlook, effect: fx.ChosenInvestigator, result: int) -> float:
    """He thinks of himself first, and then of those beside him."""
    if (own := worth(outlook, effect.effect, result)) or effect.place != "here":
        return own
    game, who = outlook.game, outlook.who
    others = [it for it in game.investigators if it.seat != who.seat and in_same_place(who, it)]
    return max(
        (
            worth(Outlook(game, it, pondering=outlook.pondering), effect.effect, result)
            for it in others
        ),
        default=0,
    )
