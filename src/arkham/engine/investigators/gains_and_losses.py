"""Gaining and losing sanity, stamina, money and clues."""

from typing import Literal

from attrs import evolve

from arkham.engine.cards.optional_abilities import use_ability, use_actions
from arkham.engine.cards.relevance import room_to_gain
from arkham.engine.cards.standing_abilities import (
    GAUGES,
    LOSS_STATS,
    Gauge,
    reduced_loss,
    update_abilities,
)
from arkham.engine.checks.rolls import amount_of, roll_successes
from arkham.engine.core.dispatch import Options, answer, rule
from arkham.engine.core.draft import Actor, Draft
from arkham.engine.investigators.costs import change_supply
from arkham.model.effects import (
    NOTHING,
    Boost,
    Devoured,
    Dice,
    Effect,
    Gain,
    GainSplit,
    Lose,
    LowerMax,
    Ordeal,
    Prevent,
)
from arkham.model.events import Changed, Prevented
from arkham.model.state import PASS, Action
from arkham.model.state.tasks import CheckCollapse, Loss, SpendTrophies

_MONEY_AND_CLUES: tuple[Literal["money", "clues"], ...] = ("money", "clues")


@rule(Gain)
def gain(draft: Draft, who: Actor, effect: Gain) -> None:
    for gauge in GAUGES:
        if amount := getattr(effect, gauge):
            lacking = room_to_gain(draft, who, gauge, effect.treatment)
            change_supply(draft, who, gauge, min(lacking, amount_of(draft, who, amount, lacking)))
    for means in _MONEY_AND_CLUES:
        if (amount := getattr(effect, means)) and not draft.awakened_by:
            change_supply(draft, who, means, amount_of(draft, who, amount, getattr(who, means)))
    if effect.movement:
        who.points_spent -= effect.movement
        draft.emit(Changed, who.id, "movement", effect.movement, draft.source)


@rule(GainSplit)
def split(draft: Draft, who: Actor, effect: GainSplit) -> Options:
    if isinstance(effect.points, Dice):
        draft.push(GainSplit(amount_of(draft, who, effect.points, 0)))
        return None
    sanity_room, stamina_room = (
        room_to_gain(draft, who, "sanity", False),
        room_to_gain(draft, who, "stamina", False),
    )
    points = min(
        sanity_room + stamina_room, amount_of(draft, who, effect.points, sanity_room + stamina_room)
    )
    return [
        Action(
            "gain",
            (str(sanity), "sanity", str(points - sanity), "stamina"),
            Gain(sanity=sanity, stamina=points - sanity),
        )
        for sanity in range(max(0, points - stamina_room), min(sanity_room, points) + 1)
    ]


@answer(GainSplit, "choice")
def share(draft: Draft, who: Actor, effect: GainSplit, chosen: Action) -> None:
    draft.push(chosen.detail_as(Gain))


@rule(Lose)
def lose(draft: Draft, who: Actor, effect: Lose) -> None:
    sanity = amount_of(draft, who, effect.sanity, who.sanity)
    push_loss(draft, who, sanity, amount_of(draft, who, effect.stamina, who.stamina))
    for means in _MONEY_AND_CLUES:
        if amount := getattr(effect, means):
            change_supply(draft, who, means, -amount_of(draft, who, amount, getattr(who, means)))
    if effect.monster_trophies:
        draft.push(SpendTrophies("monsters", effect.monster_trophies))
    if effect.gate_trophies:
        draft.push(SpendTrophies("gates", effect.gate_trophies))


def push_loss(
    draft: Draft,
    who: Actor,
    sanity: int,
    stamina: int,
    about: tuple[str, ...] = (),
    fatal: bool = False,
    along_with: Effect = NOTHING,
) -> None:
    """Push a loss, less what the investigator's abilities always take off it."""
    sanity = _reduce(draft, who, "sanity", sanity, about)
    stamina = _reduce(draft, who, "stamina", stamina, about)
    if sanity > 0 or stamina > 0:
        draft.push_for(who.seat, Loss(sanity, stamina, about, fatal, along_with), draft.source)
    else:
        draft.push(along_with)


def _reduce(draft: Draft, who: Actor, gauge: Gauge, loss: int, about: tuple[str, ...]) -> int:
    """What is left of a loss after the investigator's abilities. An event tells what they saved."""
    left = reduced_loss(draft, who, gauge, loss, about)
    if left < loss:
        source, _ = who.abilities[LOSS_STATS[gauge]][0]
        draft.emit(Prevented, who.id, gauge, loss - left, source)
    return left


@rule(Loss)
def before_loss(draft: Draft, who: Actor, loss: Loss) -> Options:
    if (loss.sanity or loss.stamina) and (uses := use_actions(draft, who, "loss", loss.about)):
        return [PASS, *uses]
    _suffer(draft, who, loss)
    return None


@answer(Loss, "loss")
def suffer_or_prevent(draft: Draft, who: Actor, loss: Loss, chosen: Action) -> None:
    if chosen.verb == "pass":
        _suffer(draft, who, loss)
    else:
        use_ability(draft, who, chosen, loss)


def _suffer(draft: Draft, who: Actor, loss: Loss) -> None:
    change_supply(draft, who, "sanity", -loss.sanity)
    change_supply(draft, who, "stamina", -loss.stamina)
    if (loss.sanity and not who.sanity) or (loss.stamina and not who.stamina):
        draft.push(Devoured() if loss.fatal else CheckCollapse())
    draft.push(loss.along_with)


@rule(Prevent)
def prevent(draft: Draft, who: Actor, effect: Prevent) -> None:
    def lessen(loss: Loss) -> Loss:
        for what in GAUGES:
            whole = getattr(loss, what)
            if amount := min(whole, amount_of(draft, who, getattr(effect, what), whole)):
                loss = evolve(loss, **{what: whole - amount})
                draft.emit(Prevented, who.id, what, amount, draft.source)
        return loss

    draft.amend(Loss, lessen)


@rule(Ordeal)
def ordeal(draft: Draft, who: Actor, effect: Ordeal) -> None:
    dice = getattr(who, effect.of)
    scored = roll_successes(draft, who, dice)
    draft.push_counted(effect.then, scored)
    sanity, stamina = (dice - scored, 0) if effect.of == "sanity" else (0, dice - scored)
    push_loss(draft, who, sanity, stamina, fatal=effect.fatal)


@rule(LowerMax)
def lower_max(draft: Draft, who: Actor, effect: LowerMax) -> None:
    who.lowered = (who.lowered[0] + effect.sanity, who.lowered[1] + effect.stamina)
    if effect.sanity:
        draft.emit(Changed, who.id, "max_sanity", -effect.sanity, draft.source)
    if effect.stamina:
        draft.emit(Changed, who.id, "max_stamina", -effect.stamina, draft.source)
    update_abilities(draft, who)


@rule(Boost)
def boost(draft: Draft, who: Actor, effect: Boost) -> None:
    who.boosts += ((draft.source, effect.dice),)
