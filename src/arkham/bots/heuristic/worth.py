"""What an effect is worth to the investigator whom it befalls."""

from collections.abc import Callable
from typing import Any, TypeVar

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.chances import chance, spread
from arkham.bots.heuristic.outlook import Outlook, vitality
from arkham.engine.conditions import cards_of, holds
from arkham.engine.costs import can_pay, casting_cost
from arkham.engine.powers import total
from arkham.model import effects as fx
from arkham.model.abilities import Casting, Use
from arkham.model.amounts import FREE, Amount, Cost, Dice, Result
from arkham.model.effects import Step
from arkham.model.tasks import Graded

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
    modifier = casting.modifier if isinstance(casting.modifier, int) else -1
    needed = casting.difficulty if isinstance(casting.difficulty, int) else toughness
    return chance(outlook.dice("spell") + modifier, needed, outlook.faces)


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
    return sum(worth(outlook, part, result) for part in effect.effects)


@weighs(fx.Repeat)
def _repeat(outlook: Outlook, effect: fx.Repeat, result: int) -> float:
    return effect.times * worth(outlook, effect.effect, result)


@weighs(fx.When)
def _when(outlook: Outlook, effect: fx.When, result: int) -> float:
    met = holds(outlook.game, outlook.who, effect.condition)
    return worth(outlook, effect.then if met else effect.otherwise, result)


@weighs(fx.Check)
def _check(outlook: Outlook, check: fx.Check, result: int) -> float:
    modifier = check.modifier
    if not isinstance(modifier, int):
        modifier = modifier.in_round(outlook.game.round)
    dice = outlook.dice(check.kind) + modifier
    if check.by_successes:
        graded = Graded(check.by_successes)
        odds = enumerate(spread(dice, outlook.faces))
        return sum(share * worth(outlook, graded, scored) for scored, share in odds)
    passing = chance(dice, check.difficulty, outlook.faces)
    return passing * worth(outlook, check.ok) + (1 - passing) * worth(outlook, check.fail, 0)


@weighs(Graded)
def _graded(outlook: Outlook, graded: Graded, result: int) -> float:
    return worth(outlook, graded.outcome(result), result)


@weighs(fx.Roll)
def _roll(outlook: Outlook, roll: fx.Roll, result: int) -> float:
    return sum(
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
@weighs(fx.ChosenInvestigator)
def _somebody(outlook: Outlook, effect: Any, result: int) -> float:
    return worth(outlook, effect.effect, result)


# Sanity, stamina, money, clues and trophies


def _recovery(points: int, most: int, amount: Amount, result: int) -> float:
    return vitality(min(most, points + expected(amount, most, result))) - vitality(points)


@weighs(fx.Gain)
def _gain(outlook: Outlook, gain: fx.Gain, result: int) -> float:
    who, gained = outlook.who, gain.movement * weights.MOVEMENT_POINT
    if gain.sanity:
        gained += _recovery(who.sanity, who.max_sanity, gain.sanity, result)
    if gain.stamina:
        gained += _recovery(who.stamina, who.max_stamina, gain.stamina, result)
    if gain.money:
        gained += outlook.money_worth(expected(gain.money, who.money, result))
    if gain.clues:
        gained += outlook.clues_worth(expected(gain.clues, who.clues, result))
    return gained


@weighs(fx.GainSplit)
def _split(outlook: Outlook, split: fx.GainSplit, result: int) -> float:
    either = (fx.Gain(sanity=split.points), fx.Gain(stamina=split.points))
    return max(worth(outlook, gain, result) for gain in either)


def suffered(outlook: Outlook, stat: Any, loss: int) -> int:
    """A loss, less what he always shrugs off."""
    return (
        max(0, loss + total(outlook.game, outlook.who, stat))
        if loss and outlook.who.powers.get(stat)
        else loss
    )


@weighs(fx.Lose)
def _lose(outlook: Outlook, loss: fx.Lose, result: int) -> float:
    who = outlook.who
    lost = outlook.harm(
        suffered(outlook, "sanity_loss", expected(loss.sanity, who.sanity, result)),
        suffered(outlook, "stamina_loss", expected(loss.stamina, who.stamina, result)),
    )
    if loss.money:
        lost -= outlook.money_worth(-expected(loss.money, who.money, result))
    if loss.clues:
        lost -= outlook.clues_worth(-min(who.clues, expected(loss.clues, who.clues, result)))
    if loss.monster_trophies and who.monster_trophies:
        lost += loss.monster_trophies * monster_trophy_worth(outlook, 2)
    if loss.gate_trophies and who.gate_trophies:
        lost += loss.gate_trophies * gate_trophy_worth(outlook)
    return -lost


@weighs(fx.LowerMax)
def _lower_max(outlook: Outlook, effect: fx.LowerMax, result: int) -> float:
    who = outlook.who
    lowered = ((effect.sanity, who.max_sanity), (effect.stamina, who.max_stamina))
    return -sum(
        weights.DEVOURED if points >= most else points * (weights.MAXIMUM + 1 / most)
        for points, most in lowered
        if points
    )


@weighs(fx.Prevent)
def _prevent(outlook: Outlook, effect: fx.Prevent, result: int) -> float:
    """For a card kept in reserve. With a loss at hand, that loss is weighed instead."""
    return (expected(effect.sanity, 3, 0) + expected(effect.stamina, 3, 0)) * weights.PREVENTED


@weighs(fx.Boost)
def _boost(outlook: Outlook, effect: fx.Boost, result: int) -> float:
    game, who = outlook.game, outlook.who
    return effect.dice * (0.7 if who.explored or who.area or game.awakened_by else 0.2)


# Fates and tracks


@weighs(fx.Devoured)
def _devoured(outlook: Outlook, effect: fx.Devoured, result: int) -> float:
    return (
        -weights.DEVOURED - outlook.who.clues * weights.CLUE - len(cards_of(outlook.who, "items"))
    )


@weighs(fx.LostInTimeAndSpace)
def _lost(outlook: Outlook, effect: fx.LostInTimeAndSpace, result: int) -> float:
    triggers = outlook.who.powers.get("becomes_lost", ())
    others = [it.effect for _, it in triggers if effect not in fx.parts(it.effect)]
    return sum(worth(outlook, other) for other in others) - weights.LOST


@weighs(fx.ReturnToArkham)
def _return(outlook: Outlook, effect: fx.ReturnToArkham, result: int) -> float:
    return 2 * weights.TURN


@weighs(fx.Move)
def _move(outlook: Outlook, effect: fx.Move, result: int) -> float:
    return weights.TURN / 2 if effect.to in ("any_place", "any_location") else 0


@weighs(fx.Doom)
def _doom(outlook: Outlook, effect: fx.Doom, result: int) -> float:
    return -effect.tokens * weights.DOOM


@weighs(fx.Terror)
def _terror(outlook: Outlook, effect: fx.Terror, result: int) -> float:
    return -weights.TERROR * (10 - outlook.game.terror if effect.points == "max" else effect.points)


@weighs(fx.RemoveSeals)
def _remove_seals(outlook: Outlook, effect: fx.RemoveSeals, result: int) -> float:
    return -weights.SEAL * len(outlook.game.seals)


# Rumors


def rumor_stakes(outlook: Outlook) -> float:
    """What it is worth to pass the rumor, as against letting it run."""
    card = outlook.game.rumor
    rumor = card.rumor if card else None
    if not rumor or outlook.known.get((rumor_stakes,)):
        return 0
    outlook.known[rumor_stakes,] = True  # a rumor's own effects may speak of ending it
    running = weights.RUMOR_TURNS * worth(outlook, rumor.ongoing)
    stakes = worth(outlook, rumor.passed) - running - worth(outlook, rumor.failed) / 2
    del outlook.known[rumor_stakes,]
    return stakes


@weighs(fx.EndRumor)
def _end_rumor(outlook: Outlook, effect: fx.EndRumor, result: int) -> float:
    return rumor_stakes(outlook) if effect.passed else 0


@weighs(fx.AddToRumor)
def _add_to_rumor(outlook: Outlook, effect: fx.AddToRumor, result: int) -> float:
    removed = -expected(effect.counter, 0, result)
    if removed <= 0:
        return 0
    return rumor_stakes(outlook) * min(1, removed / max(1, outlook.game.rumor_counter))
