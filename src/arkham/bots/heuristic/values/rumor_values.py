"""The value of working toward passing the rumor."""

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.dice_odds import pass_chance
from arkham.bots.heuristic.evaluation import Evaluation, cached
from arkham.bots.heuristic.float_sum import add_up
from arkham.bots.heuristic.values.effect_values import expected, value_of, value_rule
from arkham.bots.heuristic.values.monster_values import combat_terms, meeting
from arkham.engine.queries import on_rumor
from arkham.model import effects as fx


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


@value_rule(fx.EndRumor)
def _end_rumor(evaluation: Evaluation, effect: fx.EndRumor, result: int) -> float:
    return _rumor_stakes(evaluation) if effect.passed else 0


@value_rule(fx.AddToRumor)
def _add_to_rumor(evaluation: Evaluation, effect: fx.AddToRumor, result: int) -> float:
    share_removed = -expected(effect.counter, 0, result) / max(1, evaluation.game.rumor_counter)
    return _rumor_stakes(evaluation) * min(1, share_removed) if share_removed > 0 else 0


def rumor_fight_value(evaluation: Evaluation, monster: str) -> float:
    """The fight itself, and the monster's share of the rumor's stakes if it can be defeated."""
    combat = combat_terms(evaluation, monster)
    miss = 1 - pass_chance(combat.attack_dice, combat.toughness, evaluation.faces)
    share = _rumor_stakes(evaluation) / (len(on_rumor(evaluation.game)) + weights.RUMOR_TURNS / 2)
    return meeting(evaluation, monster, evaluation.who.stops).fighting + (1 - miss**2) * share


@value_rule(fx.FightRumorMonsters)
def _rumor_fights(evaluation: Evaluation, effect: fx.FightRumorMonsters, result: int) -> float:
    return add_up(max(0, rumor_fight_value(evaluation, it.id)) for it in on_rumor(evaluation.game))
