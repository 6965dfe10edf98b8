"""The value of working toward passing the rumor."""

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.dice_odds import add_up
from arkham.bots.heuristic.evaluation import Evaluation, cached
from arkham.bots.heuristic.values.card_values import rumor_uses
from arkham.bots.heuristic.values.effect_values import value_of, value_rule
from arkham.bots.heuristic.values.monster_values import defeat_chance, meeting
from arkham.engine.queries import can_pay, on_rumor
from arkham.model import effects as fx
from arkham.model.components import Use


@cached
def _rumor_stakes(evaluation: Evaluation) -> float:
    """The value of passing the rumor, as against letting it run."""
    card = evaluation.game.rumor
    if not card or not card.rumor or card.id in evaluation.valuing:
        return 0
    inner = evaluation.while_valuing(card.id)
    turns = min(weights.RUMOR_TURNS, evaluation.turns_left + weights.RUMOR_MARGIN)
    running = turns * value_of(inner, card.rumor.ongoing)
    failing = weights.RUMOR_FAILS * value_of(inner, card.rumor.failed)
    return value_of(inner, card.rumor.passed) - running - failing


def rumor_setback(evaluation: Evaluation, use: Use) -> float:
    """The cost of spending trophies that would pass the rumor, or recruit the ally it asks for."""
    game, spent = evaluation.game, use.cost
    if not (spent.gate_trophies or spent.toughness) or isinstance(use.effect, fx.Search):
        return 0
    for asked in [it.cost for it in rumor_uses(game)]:
        if asked.discard == "allies" and game.decks["ally"]:
            payers = game.investigators
        elif asked.gate_trophies and spent.gate_trophies:
            payers = evaluation.others
        else:
            continue
        if not any(can_pay(game, who, asked) for who in payers):
            return weights.SAVING_FOR_RUMOR * _rumor_stakes(evaluation)
    return 0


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
    winning = defeat_chance(evaluation, monster)
    return fight + (winning - weights.LOST_RUMOR_FIGHT * (1 - winning)) * share


@value_rule(fx.FightRumorMonsters)
def _rumor_fights(evaluation: Evaluation, effect: fx.FightRumorMonsters, result: int) -> float:
    """Each fight wears the investigator down, so the later ones count for less."""
    values = [max(0, rumor_fight_value(evaluation, it.id)) for it in on_rumor(evaluation.game)]
    ranked = enumerate(sorted(values, reverse=True))
    return add_up(value * weights.NEXT_FIGHT**earlier for earlier, value in ranked)
