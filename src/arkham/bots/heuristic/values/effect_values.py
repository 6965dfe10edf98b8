"""The value of an effect to the investigator whom it befalls, and of costs and abilities."""

from collections.abc import Callable
from typing import Any, TypeVar

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.dice_odds import add_up, pass_chance, success_odds
from arkham.bots.heuristic.evaluation import Evaluation, health_value
from arkham.engine import queries
from arkham.model import effects as fx
from arkham.model.components import Casting, Use
from arkham.model.effects import FREE, Amount, Cost, Dice, Result
from arkham.model.state.tasks import OutcomeBySuccesses
from arkham.model.terms import MAX_TERROR

S = TypeVar("S", bound=fx.Step)
ValueRule = Callable[[Evaluation, S, int], float]

VALUE_RULES: dict[type[fx.Step], ValueRule[Any]] = {}
_TYPICAL_RESULT = 2
_HEAVY_LOSS = 3


def value_of(evaluation: Evaluation, step: fx.Step, result: int = _TYPICAL_RESULT) -> float:
    """The value of an effect or a step to the investigator, which is positive if it helps.

    `result` is the number that a `Result` inside the effect stands for.
    """
    rule = VALUE_RULES.get(type(step))
    return rule(evaluation, step, result) if rule else weights.FIXED_VALUES.get(type(step), 0)


def value_rule(kind: type[S]) -> Callable[[ValueRule[S]], ValueRule[S]]:
    """Register the function that works out the value of a kind of step."""
    return lambda rule: VALUE_RULES.setdefault(kind, rule)


def expected(amount: Amount, whole: int, result: int) -> int:
    """The number that an amount is expected to come to. `whole` is what "all" stands for."""
    if isinstance(amount, int):
        return amount
    if isinstance(amount, Dice):
        return amount.count * 7 // 2
    if isinstance(amount, Result):
        return amount.times * result
    return whole if amount == "all" else (whole + (amount == "half_up")) // 2


# Costs and abilities


def _gate_trophy_value(evaluation: Evaluation) -> float:
    """The value of a gate trophy. It is higher if a closing victory is near and needs it."""
    game, usual = evaluation.game, weights.GATE_TROPHY
    if evaluation.spare_trophies <= 0:
        within_reach = min(1, len(game.investigators) / max(1, len(game.gates)))
        usual += weights.NEEDED_GATE_TROPHY * within_reach**2
    return usual + evaluation.survival_value("gate_trophies")


def monster_trophy_value(evaluation: Evaluation, toughness: int) -> float:
    return toughness * weights.TOUGHNESS + evaluation.survival_value("monster_trophies")


def price_of(evaluation: Evaluation, cost: Cost) -> float:
    """The value of all that the investigator gives up in paying a cost."""
    if cost is FREE:
        return 0
    price = cost.movement * weights.MOVEMENT_POINT
    if cost.money:
        price -= evaluation.money_value(-cost.money)
    if cost.sanity or cost.stamina:
        price += evaluation.damage_cost(cost.sanity, cost.stamina)
    if cost.clues:
        price -= evaluation.clues_value(-cost.clues)
    if cost.toughness:
        price += cost.toughness / 2 * monster_trophy_value(evaluation, 2)
    if cost.gate_trophies:
        price += cost.gate_trophies * _gate_trophy_value(evaluation)
    if cost.discard:
        price -= value_of(evaluation, fx.Discard(cost.discard, cost.count))
    return price


def casting_chance(evaluation: Evaluation, casting: Casting, toughness: int = 1) -> float:
    modifier = casting.modifier if isinstance(casting.modifier, int) else -1
    needed = casting.difficulty if isinstance(casting.difficulty, int) else toughness
    return pass_chance(evaluation.dice("spell") + modifier, needed, evaluation.faces)


def use_value(evaluation: Evaluation, use: Use, gain: float | None = None) -> float:
    """What using an ability gains after its costs. `gain` is the value of its effect, if known."""
    gain = value_of(evaluation, use.effect) if gain is None else gain
    if use.casting:
        sanity = queries.casting_cost(evaluation.game, evaluation.who, use.casting)
        gain = gain * casting_chance(evaluation, use.casting) - evaluation.damage_cost(sanity, 0)
    if use.drawback is not fx.NOTHING:
        gain += value_of(evaluation, use.drawback)
    return gain - price_of(evaluation, use.cost)


# Effects that contain other effects


@value_rule(fx.InOrder)
def _in_order(evaluation: Evaluation, effect: fx.InOrder, result: int) -> float:
    return add_up(value_of(evaluation, part, result) for part in effect.effects)


@value_rule(fx.Repeat)
def _repeat(evaluation: Evaluation, effect: fx.Repeat, result: int) -> float:
    return effect.times * value_of(evaluation, effect.effect, result)


@value_rule(fx.When)
def _when(evaluation: Evaluation, effect: fx.When, result: int) -> float:
    met = queries.condition_holds(evaluation.game, evaluation.who, effect.condition)
    return value_of(evaluation, effect.then if met else effect.otherwise, result)


@value_rule(fx.Check)
def _check(evaluation: Evaluation, check: fx.Check, result: int) -> float:
    game = evaluation.game
    dice = evaluation.dice(check.kind) + queries.check_modifier(
        game, evaluation.who, check, game.round
    )
    if check.by_successes:
        table = OutcomeBySuccesses(check.by_successes)
        odds = enumerate(success_odds(dice, evaluation.faces))
        return add_up(share * value_of(evaluation, table, scored) for scored, share in odds)
    odds_ok = pass_chance(dice, check.difficulty, evaluation.faces)
    ok, fail = value_of(evaluation, check.ok), value_of(evaluation, check.fail, 0)
    return odds_ok * ok + (1 - odds_ok) * fail


@value_rule(OutcomeBySuccesses)
def _by_successes(evaluation: Evaluation, table: OutcomeBySuccesses, result: int) -> float:
    return value_of(evaluation, table.outcome(result), result)


@value_rule(fx.Roll)
def _roll(evaluation: Evaluation, roll: fx.Roll, result: int) -> float:
    return add_up(
        (highest - lowest + 1) / 6 * value_of(evaluation, outcome, (lowest + highest) // 2)
        for (lowest, highest), outcome in roll.outcomes
    )


@value_rule(fx.RollSuccess)
def _roll_success(evaluation: Evaluation, roll: fx.RollSuccess, result: int) -> float:
    hit = evaluation.faces / 6
    ok, fail = value_of(evaluation, roll.ok, result), value_of(evaluation, roll.fail, result)
    return hit * ok + (1 - hit) * fail


@value_rule(fx.Ordeal)
def _ordeal(evaluation: Evaluation, ordeal: fx.Ordeal, result: int) -> float:
    points, value = getattr(evaluation.who, ordeal.of), 0.0
    for left, share in enumerate(success_odds(points, evaluation.faces)):
        if left:
            change = health_value(left) - health_value(points)
            value += share * (change + value_of(evaluation, ordeal.then, left))
        else:
            value -= share * (evaluation.collapse_cost + ordeal.fatal * weights.DEVOURED)
    return value


@value_rule(fx.May)
def _may(evaluation: Evaluation, may: fx.May, result: int) -> float:
    return max(value_of(evaluation, option, result) for option in (may.effect, may.otherwise))


@value_rule(fx.Choose)
def _choose(evaluation: Evaluation, effect: fx.Choose, result: int) -> float:
    return max((value_of(evaluation, option, result) for option in effect.options), default=0)


@value_rule(fx.Pay)
def _pay(evaluation: Evaluation, pay: fx.Pay, result: int) -> float:
    refused = value_of(evaluation, pay.otherwise, result)
    if not queries.can_pay(evaluation.game, evaluation.who, pay.cost):
        return refused
    return max(refused, value_of(evaluation, pay.then, result) - price_of(evaluation, pay.cost))


def amount_value(evaluation: Evaluation, pick: fx.PickAmount, amount: int) -> float:
    """The value of picking this amount, less what it costs to pay it."""
    cost = Cost(**{pick.paying: amount}) if pick.paying else FREE  # type: ignore[arg-type]
    return value_of(evaluation, pick.then, amount) - price_of(evaluation, cost)


@value_rule(fx.PickAmount)
def _pick_amount(evaluation: Evaluation, pick: fx.PickAmount, result: int) -> float:
    most = min(pick.most, getattr(evaluation.who, pick.paying)) if pick.paying else pick.most
    return max([0, *(amount_value(evaluation, pick, amount + 1) for amount in range(most))])


@value_rule(fx.EachInvestigator)
def _each(evaluation: Evaluation, effect: fx.EachInvestigator, result: int) -> float:
    return len(evaluation.game.investigators) * value_of(evaluation, effect.effect, result)


@value_rule(fx.FirstPlayer)
def _first_player(evaluation: Evaluation, effect: fx.FirstPlayer, result: int) -> float:
    return value_of(evaluation, effect.effect, result)


@value_rule(fx.ChosenInvestigator)
def _chosen(evaluation: Evaluation, choice: fx.ChosenInvestigator, result: int) -> float:
    """The effect's value to the investigator or, if that is 0, to the best other choice."""
    if own := value_of(evaluation, choice.effect, result):
        return own
    here = [
        it.seat
        for it in evaluation.others
        if choice.place != "here" or queries.in_same_place(evaluation.game, evaluation.who, it)
    ]
    return max((value_of(evaluation.for_seat(it), choice.effect, result) for it in here), default=0)


# Sanity, stamina, money, clues and trophies


def _recovery_value(evaluation: Evaluation, name: str, amount: Amount, result: int) -> float:
    """The value of regaining an amount of "sanity" or "stamina", up to the maximum."""
    points, most = getattr(evaluation.who, name), getattr(evaluation.who, f"max_{name}")
    gained = min(most - points, expected(amount, most, result))
    value = gained * evaluation.survival_value(name)
    if evaluation.game.awakened_by:
        return value + gained * weights.HEALTH_IN_BATTLE
    return value + health_value(points + gained) - health_value(points)


@value_rule(fx.Gain)
def _gain(evaluation: Evaluation, gain: fx.Gain, result: int) -> float:
    who, value = evaluation.who, gain.movement * weights.MOVEMENT_POINT
    if gain.sanity:
        value += _recovery_value(evaluation, "sanity", gain.sanity, result)
    if gain.stamina:
        value += _recovery_value(evaluation, "stamina", gain.stamina, result)
    if gain.money:
        value += evaluation.money_value(expected(gain.money, who.money, result))
    if gain.clues:
        value += evaluation.clues_value(expected(gain.clues, who.clues, result))
    return value


@value_rule(fx.GainSplit)
def _gain_split(evaluation: Evaluation, split: fx.GainSplit, result: int) -> float:
    either = (fx.Gain(sanity=split.points), fx.Gain(stamina=split.points))
    return max(value_of(evaluation, gain, result) for gain in either)


@value_rule(fx.Lose)
def _lose(evaluation: Evaluation, loss: fx.Lose, result: int) -> float:
    game, who = evaluation.game, evaluation.who
    cost = evaluation.damage_cost(
        queries.reduced_loss(game, who, "sanity", expected(loss.sanity, who.sanity, result)),
        queries.reduced_loss(game, who, "stamina", expected(loss.stamina, who.stamina, result)),
    )
    if loss.money:
        cost -= evaluation.money_value(-expected(loss.money, who.money, result))
    if loss.clues:
        cost -= evaluation.clues_value(-min(who.clues, expected(loss.clues, who.clues, result)))
    if loss.monster_trophies and who.monster_trophies:
        cost += loss.monster_trophies * monster_trophy_value(evaluation, 2)
    if loss.gate_trophies and who.gate_trophies:
        cost += loss.gate_trophies * _gate_trophy_value(evaluation)
    return -cost


@value_rule(fx.LowerMax)
def _lower_max(evaluation: Evaluation, effect: fx.LowerMax, result: int) -> float:
    who = evaluation.who
    return -add_up(
        weights.DEVOURED if points >= most else points * (weights.MAX_HEALTH + 1 / most)
        for points, most in ((effect.sanity, who.max_sanity), (effect.stamina, who.max_stamina))
        if points
    )


@value_rule(fx.Prevent)
def _prevent(evaluation: Evaluation, effect: fx.Prevent, result: int) -> float:
    """The value of preventing some later loss. `answers.checks` values a loss that is at hand."""
    points = expected(effect.sanity, _HEAVY_LOSS, 0) + expected(effect.stamina, _HEAVY_LOSS, 0)
    return weights.PREVENTED_LOSS * points


@value_rule(fx.Boost)
def _boost(evaluation: Evaluation, effect: fx.Boost, result: int) -> float:
    many_checks = evaluation.who.explored or evaluation.who.area or evaluation.game.awakened_by
    return effect.dice * weights.BOOST if many_checks else 0


# Being devoured, lost or moved, and the tracks


@value_rule(fx.Devoured)
def _devoured(evaluation: Evaluation, effect: fx.Devoured, result: int) -> float:
    who = evaluation.who
    return -weights.DEVOURED - who.clues * weights.CLUE - len(queries.cards_of(who, "items"))


@value_rule(fx.LostInTimeAndSpace)
def _lost(evaluation: Evaluation, effect: fx.LostInTimeAndSpace, result: int) -> float:
    triggers = evaluation.who.abilities.get("becomes_lost", ())
    others = [it.effect for _, it in triggers if effect not in fx.parts(it.effect)]
    cost = weights.LOST + evaluation.battle.absence
    return add_up(value_of(evaluation, other) for other in others) - cost


@value_rule(fx.Move)
def _move(evaluation: Evaluation, effect: fx.Move, result: int) -> float:
    return weights.FREE_MOVE if effect.to in ("any_place", "any_location") else 0


@value_rule(fx.Doom)
def _doom(evaluation: Evaluation, effect: fx.Doom, result: int) -> float:
    return -effect.tokens * weights.DOOM


@value_rule(fx.GateAppears)
def _gate_appears(evaluation: Evaluation, effect: fx.GateAppears, result: int) -> float:
    return 0 if _is_warded(evaluation) else -weights.GATE_APPEARS


@value_rule(fx.MonsterAppears)
def _monster_appears(evaluation: Evaluation, effect: fx.MonsterAppears, result: int) -> float:
    return 0 if _is_warded(evaluation) else -weights.MONSTER_APPEARS


def _is_warded(evaluation: Evaluation) -> bool:
    game, who = evaluation.game, evaluation.who
    return who.place in game.seals or queries.has_trait(game, who, "wards_place")


@value_rule(fx.Terror)
def _terror(evaluation: Evaluation, effect: fx.Terror, result: int) -> float:
    left = MAX_TERROR - evaluation.game.terror
    points = left if effect.points == "max" else effect.points
    lost_dice = -evaluation.game.ancient_one.rating_per_terror * len(evaluation.game.investigators)
    each = weights.TERROR + lost_dice * evaluation.battle.stats.get("combat_checks", 0)
    return -each * points - weights.OVERRUN * (0 < left <= points)


@value_rule(fx.RemoveSeals)
def _remove_seals(evaluation: Evaluation, effect: fx.RemoveSeals, result: int) -> float:
    return -weights.SEAL * len(evaluation.game.seals)
