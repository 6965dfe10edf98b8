"""What it is worth to work on the rumor."""

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.chances import chance
from arkham.bots.heuristic.fights import bout_at_hand, meeting
from arkham.bots.heuristic.outlook import Outlook, remembered
from arkham.bots.heuristic.sums import add_up
from arkham.bots.heuristic.worth import expected, weighs, worth
from arkham.engine.queries import on_rumor
from arkham.model import effects as fx


@remembered
def rumor_stakes(outlook: Outlook) -> float:
    """What it is worth to pass the rumor, as against letting it run."""
    card = outlook.game.rumor
    rumor = card.rumor if card else None
    if not card or not rumor or card.id in outlook.pondering:
        return 0
    inner = outlook.about(card.id)
    running = weights.RUMOR_TURNS * worth(inner, rumor.ongoing)
    failing = weights.RUMOR_FAILS * worth(inner, rumor.failed)
    return worth(inner, rumor.passed) - running - failing


@weighs(fx.EndRumor)
def _end_rumor(outlook: Outlook, effect: fx.EndRumor, result: int) -> float:
    return rumor_stakes(outlook) if effect.passed else 0


@weighs(fx.AddToRumor)
def _add_to_rumor(outlook: Outlook, effect: fx.AddToRumor, result: int) -> float:
    removed = -expected(effect.counter, 0, result)
    if removed <= 0:
        return 0
    return rumor_stakes(outlook) * min(1, removed / max(1, outlook.game.rumor_counter))


def rumor_fight_worth(outlook: Outlook, monster: str) -> float:
    """Each monster on the rumor bears a share of its stakes, for one who can defeat it."""
    left = len(on_rumor(outlook.game))
    bout = bout_at_hand(outlook, monster)
    winning_soon = 1 - (1 - chance(bout.attack, bout.toughness, outlook.faces)) ** 2
    bounty = rumor_stakes(outlook) / (left + weights.RUMOR_TURNS / 2)
    return meeting(outlook, monster, outlook.who.stops).fighting + winning_soon * bounty


@weighs(fx.FightRumorMonsters)
def _rumor_fights(outlook: Outlook, effect: fx.FightRumorMonsters, result: int) -> float:
    waiting = on_rumor(outlook.game)
    return add_up(max(0, rumor_fight_worth(outlook, monster.id)) for monster in waiting)
