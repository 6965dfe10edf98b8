"""What gains, losses and fates are worth, and changes to the tracks."""

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.outlook import Outlook, vitality
from arkham.bots.heuristic.sums import add_up
from arkham.bots.heuristic.worth import (
    expected,
    gate_trophy_worth,
    monster_trophy_worth,
    weighs,
    worth,
)
from arkham.engine.queries import cards_of, modifier_total
from arkham.model import effects as fx
from arkham.model.components.abilities import Stat
from arkham.model.effects.amounts import Amount
from arkham.model.terms import MAX_TERROR

_HEAVY_LOSS = 3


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


def suffered(outlook: Outlook, stat: Stat, loss: int) -> int:
    """A loss, less what he always shrugs off."""
    return (
        max(0, loss + modifier_total(outlook.game, outlook.who, stat))
        if loss and outlook.who.abilities.get(stat)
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
    return -add_up(
        weights.DEVOURED if points >= most else points * (weights.MAXIMUM + 1 / most)
        for points, most in lowered
        if points
    )


@weighs(fx.Prevent)
def _prevent(outlook: Outlook, effect: fx.Prevent, result: int) -> float:
    """For a card kept in reserve. With a loss at hand, that loss is weighed instead."""
    return weights.PREVENTED * add_up(
        expected(it, _HEAVY_LOSS, 0) for it in (effect.sanity, effect.stamina)
    )


@weighs(fx.Boost)
def _boost(outlook: Outlook, effect: fx.Boost, result: int) -> float:
    busy = outlook.who.explored or outlook.who.area or outlook.game.awakened_by
    return effect.dice * weights.BOOST * bool(busy)


# Fates and tracks


@weighs(fx.Devoured)
def _devoured(outlook: Outlook, effect: fx.Devoured, result: int) -> float:
    return (
        -weights.DEVOURED - outlook.who.clues * weights.CLUE - len(cards_of(outlook.who, "items"))
    )


@weighs(fx.LostInTimeAndSpace)
def _lost(outlook: Outlook, effect: fx.LostInTimeAndSpace, result: int) -> float:
    triggers = outlook.who.abilities.get("becomes_lost", ())
    others = [it.effect for _, it in triggers if effect not in fx.parts(it.effect)]
    return add_up(worth(outlook, other) for other in others) - weights.LOST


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
    left = MAX_TERROR - outlook.game.terror
    points = left if effect.points == "max" else effect.points
    return -weights.TERROR * points - weights.OVERRUN * (0 < left <= points)


@weighs(fx.RemoveSeals)
def _remove_seals(outlook: Outlook, effect: fx.RemoveSeals, result: int) -> float:
    return -weights.SEAL * len(outlook.game.seals)
