"""Foreseeing a loss as an investigator would suffer it, and the fate that it is sure to bring."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from attrs import evolve

from arkham.engine.board.monsters import effective_monster
from arkham.engine.cards.conditions import condition_holds
from arkham.engine.cards.standing_abilities import GAUGES, reduced_loss
from arkham.engine.checks.dice_pool import count_successes
from arkham.engine.checks.rolls import share_of
from arkham.engine.combat.opponents import monster_topics
from arkham.engine.core.dispatch import question
from arkham.engine.investigators.costs import casting_cost
from arkham.engine.investigators.fates import fate_at_zero
from arkham.model import effects as fx
from arkham.model.components import MonsterKind
from arkham.model.effects import NOTHING, Effect, InOrder, Lose, Step
from arkham.model.events import Fate
from arkham.model.state import (
    AbilityUse,
    Action,
    Game,
    Investigator,
    WeaponSet,
    WieldedCard,
    tasks,
)


class Downfall(NamedTuple):
    """An investigator whom a choice is sure to devour, drive insane or knock out."""

    who: Investigator
    fate: Fate


def with_reduced_losses(
    game: Game, who: Investigator, rolled: tasks.RolledCheck
) -> tasks.RolledCheck:
    """A rolled check whose outcomes have the losses that this investigator would really suffer."""

    def reduced(step: Step) -> Step:
        return _reduced_effect(game, who, step) if isinstance(step, Effect) else step

    check = rolled.test
    return evolve(rolled, test=evolve(check, ok=reduced(check.ok), fail=reduced(check.fail)))


def combat_damage(game: Game, who: Investigator, foe: MonsterKind) -> int:
    """The stamina that a monster's damage would take from this investigator."""
    return reduced_loss(game, who, "stamina", foe.combat_damage, monster_topics(foe))


def downfall(game: Game, action: Action) -> Downfall | None:
    """The fate that an action's price and sure losses bring, unless a card then prevents a loss."""
    step, who, _, _ = question(game)
    payer, price, outcome = _price_and_outcome(game, who, step, action)
    if outcome == NOTHING and not (price.sanity or price.stamina):
        return None
    picked = int(action.args[0]) if isinstance(step, fx.PickAmount) and action.args else 0
    left = evolve(payer, sanity=payer.sanity - price.sanity, stamina=payer.stamina - price.stamina)
    # A price is paid first, but what it buys is resolved before the collapse.
    for part in _sure_parts(game, payer, outcome):
        if isinstance(part, fx.Devoured):
            return Downfall(payer, "devoured")
        if isinstance(part, Lose | tasks.Loss | fx.LowerMax):
            left = _after(left, part, picked)
            if fate := fate_at_zero(game, left):
                return Downfall(payer, "devoured" if getattr(part, "fatal", False) else fate)
        elif left.sanity and left.stamina and _may_heal(part, left):  # at 0 it is too late
            return None
    fate = fate_at_zero(game, left) if price.sanity or price.stamina else None
    return Downfall(payer, fate) if fate else None


def _price_and_outcome(
    game: Game, who: Investigator, step: Step, action: Action
) -> tuple[Investigator, fx.Cost, Step]:
    """Who pays for an action, what they pay, and what then befalls them."""
    match action.detail, step:
        case AbilityUse(seat, _, use), _:
            owner = game.investigators[seat]
            sanity = casting_cost(game, owner, use.casting) if use.casting else 0
            effect = fx.Check("spell", 0, ok=use.effect) if use.casting else use.effect
            outcome = InOrder([effect if seat == who.seat else NOTHING, use.drawback])
            return owner, evolve(use.cost, sanity=use.cost.sanity + sanity), outcome
        case WieldedCard(sanity=sanity), _:
            return who, fx.Cost(sanity=sanity), NOTHING
        case WeaponSet(wielded=wielded), _:
            costly = [it for it in wielded if it.costly]
            drawbacks = InOrder([it.wield.drawback for it in costly if not it.wield.casting])
            return who, fx.Cost(sanity=sum(it.sanity for it in costly)), drawbacks
        case Effect() as effect, _:
            return who, step.cost if isinstance(step, fx.Pay) else fx.FREE, effect
        case _, fx.PickAmount(then=then) if action.args:
            return who, fx.FREE, then
    return who, fx.FREE, _outcome_of_passing(game, who, step) if action.verb == "pass" else NOTHING


def _outcome_of_passing(game: Game, who: Investigator, step: Step) -> Step:
    match step:
        case fx.May() | fx.Pay():
            return step.otherwise
        case tasks.Encountering():
            return game.content.encounter(step.entry, step.number)
        case tasks.RolledCheck(test):
            scored = count_successes(game, who, step)
            outcome = test.ok if scored >= test.difficulty else test.fail
            is_graded = isinstance(outcome, tasks.OutcomeBySuccesses)
            return outcome.outcome(scored) if is_graded else outcome  # type: ignore[attr-defined]
    return step if isinstance(step, tasks.Loss) else NOTHING


def _sure_parts(game: Game, who: Investigator, step: Step) -> Iterator[Step]:
    """The parts of a step that are sure to happen, in order, with their losses reduced."""
    if isinstance(step, tasks.CombatDamage | tasks.BeginCombat):
        yield Lose(stamina=combat_damage(game, who, effective_monster(game, step.monster)))
    elif not isinstance(step, Effect):
        yield step
    else:
        for part in step.sure_parts():
            if isinstance(part, fx.When):
                holds = condition_holds(game, who, part.condition)
                yield from _sure_parts(game, who, part.then if holds else part.otherwise)
            else:
                yield _reduced_effect(game, who, part)


def _after(who: Investigator, loss: Lose | tasks.Loss | fx.LowerMax, picked: int) -> Investigator:
    """The investigator after the least that a loss can take. `picked` is what `Result` means."""
    changes: dict[str, Any] = {}
    for gauge in GAUGES:
        level = f"max_{gauge}" if isinstance(loss, fx.LowerMax) else gauge
        had = getattr(who, level)
        match getattr(loss, gauge):
            case int(lost) | fx.Dice(lost):
                pass
            case fx.Result(times):
                lost = times * picked
            case share:
                lost = share_of(had, share)
        changes[level] = max(0, had - lost)
    after = evolve(who, **changes)
    return evolve(
        after,
        sanity=min(after.sanity, after.max_sanity),
        stamina=min(after.stamina, after.max_stamina),
    )


def _may_heal(step: Step, who: Investigator) -> bool:
    """Whether a step may give back what the investigator is shortest of."""
    gauge = "sanity" if who.sanity <= who.stamina else "stamina"
    return any(
        isinstance(it, fx.GainSplit) or (isinstance(it, fx.Gain) and getattr(it, gauge))
        for it in fx.parts(step)
    )


def _reduced_effect(game: Game, who: Investigator, effect: Effect) -> Effect:
    """An effect with its fixed losses reduced by the investigator's abilities."""
    if isinstance(effect, InOrder):
        parts = [_reduced_effect(game, who, it) for it in effect.effects]
        return InOrder(left) if (left := [it for it in parts if it != NOTHING]) else NOTHING
    if not isinstance(effect, Lose):
        return effect
    for gauge in GAUGES:
        if isinstance(loss := getattr(effect, gauge), int):
            effect = evolve(effect, **{gauge: reduced_loss(game, who, gauge, loss)})
    return effect if any(getattr(effect, it) for it in Lose.needs_one_of) else NOTHING
