"""The value of working toward passing the rumor."""

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.dice_odds import add_up
from arkham.bots.heuristic.evaluation import Evaluation, cached
from arkham.bots.heuristic.values.effect_values import value_of, value_rule
from arkham.bots.heuristic.values.monster_values import defeat_chance, meeting
from arkham.engine.queries import can_pay, on_rumor
from arkham.model import effects as fx
from arkham.model.components import Use
from arkham.model.state import Game


@cached
def _rumor_stakes(evaluation: Evaluation) -> float:
    """The value of passing the rumor, as against letting it run."""
    card = evaluation.game.rumor
    if not card or not card.rumor or card.id in evaluation.valuing:
        return 0
    inner = evaluation.while_valuing(card.id)
    running = weights.RUMOR_TURNS * value_of(inner, card.rumor.ongoing)
    failing = weights.RUMOR_FAILS * value_of(inner, card.rumor.failed)
    return value_of(inner, card.rumor.passed) - running - failing


@cached
def _rumor_needs_trophies(evaluation: Evaluation) -> bool:
    """True if the rumor is passed with gate trophies, or with an ally, whom nobody has yet."""
    game = evaluation.game
    return any(
        (cost.gate_trophies or cost.discard == "allies")
        and not any(can_pay(game, who, cost) for who in evaluation.others)
        and not (cost.discard and can_pay(game, evaluation.who, cost))
        for cost in rumor_costs(game)
    )


def rumor_setback(evaluation: Evaluation, use: Use) -> float:
    """The cost of spending trophies on a location's ability while the rumor needs them."""
    spends = use.cost.gate_trophies or use.cost.toughness
    if not spends or use.effect == fx.Search("ally") or not _rumor_needs_trophies(evaluation):
        return 0
    if not use.cost.gate_trophies and not any(it.discard for it in rumor_costs(evaluation.game)):
        return 0
    return weights.SAVING_FOR_RUMOR * _rumor_stakes(evaluation)


def rumor_costs(game: Game) -> list[fx.Cost]:
    return [it.cost for it in game.rumor.abilities if isinstance(it, Use)] if game.rumor else []


@value_rule(fx.EndRumor)
def _end_rumor(evaluation: Evaluation, effect: fx.EndRumor, result: int) -> float:
    return _rumor_stakes(evaluation) if effect.passed else 0


@value_rule(fx.AddToRumor)
def _add_to_rumor(evaluation: Evaluation, effect: fx.AddToRumor, result: int) -> float:
    game, change = evaluation.game, evaluation.expected(effect.counter, 0, result)
    share_removed = -change / max(1, game.rumor_counter)
    goal = game.rumor.rumor.passes_when if game.rumor and game.rumor.rumor else None
    if isinstance(goal, fx.Reached) and goal.track == "rumor_counter":  # it counts up
        share_removed = change / max(1, evaluation.expected(goal.level) - game.rumor_counter)
    if share_removed >= 1:
        return _rumor_stakes(evaluation)
    return _rumor_stakes(evaluation) * weights.RUMOR_PROGRESS * max(0, share_removed)


def _share_of_one_monster(evaluation: Evaluation) -> float:
    """The share of the rumor's stakes that is won by defeating one of the monsters on it."""
    game = evaluation.game
    count = len(on_rumor(game))
    share = 1 / (count + weights.RUMOR_GROWTH)
    limit = game.rumor.rumor.fails_when if game.rumor and game.rumor.rumor else None
    if isinstance(limit, fx.Reached) and limit.track == "rumor_monsters":
        share += weights.RUMOR_URGENCY / max(1, evaluation.expected(limit.level) - count) ** 2
    return share


def rumor_fight_value(evaluation: Evaluation, monster: str) -> float:
    """The value of fighting a monster on the rumor, with its share of the rumor's stakes."""
    share = _rumor_stakes(evaluation) * _share_of_one_monster(evaluation)
    fight = meeting(evaluation, monster, evaluation.who.stops).fighting
    return fight + defeat_chance(evaluation, monster) * share


@value_rule(fx.FightRumorMonsters)
def _rumor_fights(evaluation: Evaluation, effect: fx.FightRumorMonsters, result: int) -> float:
    """Each fight wears the investigator down, so the later ones count for less."""
    values = [max(0, rumor_fight_value(evaluation, it.id)) for it in on_rumor(evaluation.game)]
    ranked = enumerate(sorted(values, reverse=True))
    return add_up(value * weights.NEXT_FIGHT**earlier for earlier, value in ranked)
