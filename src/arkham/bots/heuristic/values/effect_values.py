"""The value of an effect to the investigator whom it befalls, and of costs and abilities."""

from collections.abc import Callable
from typing import Any, TypeVar

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.dice_odds import add_up, pass_chance, success_odds
from arkham.bots.heuristic.evaluation import Evaluation, health_value
from arkham.engine import queries
from arkham.model import effects as fx
from arkham.model.components import Casting, Use
from arkham.model.effects import FREE, Amount, Cost
from arkham.model.errors import SetupError
from arkham.model.state.tasks import OutcomeBySuccesses
from arkham.model.terms import STAND_INS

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


def value_rule(*kinds: type[S]) -> Callable[[ValueRule[S]], ValueRule[S]]:
    """Register the function that works out the value of some kinds of step."""

    def register(rule: ValueRule[S]) -> ValueRule[S]:
        VALUE_RULES.update(dict.fromkeys(kinds, rule))
        return rule

    return register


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
    if cost.trophies:
        price += cost.trophies * monster_trophy_value(evaluation, 2)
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
    return evaluation.expected(effect.times, 0, result) * value_of(
        evaluation, effect.effect, result
    )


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


@value_rule(fx.RollDice)
def _roll_dice(evaluation: Evaluation, roll: fx.RollDice, result: int) -> float:
    odds = enumerate(success_odds(evaluation.expected(roll.count, 0, result), evaluation.faces))
    return add_up(it * value_of(evaluation, roll.ok if n else roll.fail, n) for n, it in odds)


@value_rule(fx.Cast)
def _cast(evaluation: Evaluation, cast: fx.Cast, result: int) -> float:
    casting = Casting(cast.modifier, cast.sanity)
    return use_value(evaluation, Use("any_phase", cast.ok, cost=cast.cost, casting=casting))


@value_rule(fx.Labeled, fx.AsCard)
def _wrapped(evaluation: Evaluation, wrapper: fx.Effect, result: int) -> float:
    return value_of(evaluation, fx.inner_effects(wrapper)[0], result)


@value_rule(fx.Pick, fx.PayAny, fx.CustomEffect)
def _expansion(evaluation: Evaluation, effect: fx.Effect, result: int) -> float:
    """The value of what an effect comes down to in this position."""
    name = effect.label()
    if isinstance(effect, fx.CustomEffect):
        needs_unseen_card = any(it in STAND_INS for it in effect.args if isinstance(it, str))
        if needs_unseen_card or name in evaluation.valuing:  # it may lead to itself
            return 0
    try:
        outcome = queries.expanded(evaluation.game, evaluation.who, effect, result)
    except SetupError:  # a function need not work in a position that the bot only imagines
        return 0
    return value_of(evaluation.while_valuing(name), outcome, result)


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
    paid = value_of(evaluation, pay.then, result) - price_of(evaluation, pay.cost)
    return paid if pay.must else max(refused, paid)


def amount_value(evaluation: Evaluation, pick: fx.PickAmount, amount: int) -> float:
    """The value of picking this amount, less what it costs to pay it."""
    cost = queries.cost_of(pick.paying, amount)
    return value_of(evaluation, pick.then, amount) - price_of(evaluation, cost)


@value_rule(fx.PickAmount)
def _pick_amount(evaluation: Evaluation, pick: fx.PickAmount, result: int) -> float:
    most = evaluation.expected(pick.most, 0, result)
    if pick.paying:
        most = min(most, queries.count_of(evaluation.who, pick.paying))
    return max([0, *(amount_value(evaluation, pick, amount + 1) for amount in range(most))])


@value_rule(fx.EachInvestigator)
def _each(evaluation: Evaluation, effect: fx.EachInvestigator, result: int) -> float:
    game, seat = evaluation.game, evaluation.who.seat
    if effect.where is None or isinstance(effect.where, fx.At):  # anyone may be there by then
        return (len(game.investigators) - effect.others) * value_of(
            evaluation, effect.effect, result
        )
    concerned = [it for it in game.in_play() if not (effect.others and it.seat == seat)]
    seats = [it.seat for it in concerned if queries.condition_holds(game, it, effect.where)]
    return add_up(value_of(evaluation.for_seat(it), effect.effect, result) for it in seats)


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
    gained = min(most - points, evaluation.expected(amount, most, result))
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
        value += evaluation.money_value(evaluation.expected(gain.money, who.money, result))
    if gain.clues:
        value += evaluation.clues_value(evaluation.expected(gain.clues, who.clues, result))
    return value


@value_rule(fx.GainSplit)
def _gain_split(evaluation: Evaluation, split: fx.GainSplit, result: int) -> float:
    either = (fx.Gain(sanity=split.points), fx.Gain(stamina=split.points))
    return max(value_of(evaluation, gain, result) for gain in either)


@value_rule(fx.Lose)
def _lose(evaluation: Evaluation, loss: fx.Lose, result: int) -> float:
    game, who = evaluation.game, evaluation.who
    cost = evaluation.damage_cost(
        queries.reduced_loss(
            game, who, "sanity", evaluation.expected(loss.sanity, who.sanity, result)
        ),
        queries.reduced_loss(
            game, who, "stamina", evaluation.expected(loss.stamina, who.stamina, result)
        ),
    )
    if loss.money:
        cost -= evaluation.money_value(-evaluation.expected(loss.money, who.money, result))
    if loss.clues:
        cost -= evaluation.clues_value(
            -min(who.clues, evaluation.expected(loss.clues, who.clues, result))
        )
    if loss.monster_trophies and who.monster_trophies:
        cost += loss.monster_trophies * monster_trophy_value(evaluation, 2)
    if loss.gate_trophies and who.gate_trophies:
        cost += loss.gate_trophies * _gate_trophy_value(evaluation)
    return -cost


@value_rule(fx.ReduceTo)
def _reduce_to(evaluation: Evaluation, effect: fx.ReduceTo, result: int) -> float:
    who = evaluation.who
    sanity = 0 if effect.sanity is None else max(0, who.sanity - effect.sanity)
    stamina = 0 if effect.stamina is None else max(0, who.stamina - effect.stamina)
    return -evaluation.damage_cost(sanity, stamina)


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
    points = evaluation.expected(effect.sanity, _HEAVY_LOSS) + evaluation.expected(
        effect.stamina, _HEAVY_LOSS
    )
    return weights.PREVENTED_LOSS * points


@value_rule(fx.Boost)
def _boost(evaluation: Evaluation, effect: fx.Boost, result: int) -> float:
    many_checks = evaluation.who.explored or evaluation.who.area or evaluation.game.awakened_by
    return effect.dice * weights.BOOST if many_checks else 0


# Being devoured, lost or moved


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
