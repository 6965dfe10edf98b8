"""Gaining and losing sanity, stamina, money and clues, and foreseeing the fate of a sure loss."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from attrs import evolve

from arkham.engine.board.monsters import effective_monster, monster_topics
from arkham.engine.cards.conditions import condition_holds, known_amount
from arkham.engine.cards.optional_abilities import use_ability, use_actions
from arkham.engine.cards.relevance import room_to_gain
from arkham.engine.cards.standing_abilities import (
    GAUGES,
    LOSS_STATS,
    Gauge,
    has_trait,
    reduced_loss,
    update_abilities,
)
from arkham.engine.cards.triggers import is_replaceable
from arkham.engine.checks.dice_pool import count_successes
from arkham.engine.checks.rolls import amount_of, roll_successes, share_of
from arkham.engine.core.dispatch import Options, answer, question, rule
from arkham.engine.core.draft import Actor, Draft
from arkham.engine.investigators.costs import casting_cost, change_supply, cost_of
from arkham.engine.investigators.fates import fate_at_zero
from arkham.model import effects as fx
from arkham.model.components import MonsterKind
from arkham.model.effects import (
    NOTHING,
    Step,
)
from arkham.model.events import Changed, Fate, Prevented
from arkham.model.state import (
    PASS,
    AbilityUse,
    Action,
    Game,
    Investigator,
    TurnBonus,
    WeaponSet,
    WieldedCard,
    tasks,
)

_MONEY_AND_CLUES: tuple[Literal["money", "clues"], ...] = ("money", "clues")


@rule(fx.Gain)
def gain(draft: Draft, who: Actor, effect: fx.Gain) -> None:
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


@rule(fx.GainSplit)
def split(draft: Draft, who: Actor, effect: fx.GainSplit) -> Options:
    if isinstance(effect.points, fx.Dice):
        draft.push(fx.GainSplit(amount_of(draft, who, effect.points, 0)))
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
            fx.Gain(sanity=sanity, stamina=points - sanity),
        )
        for sanity in range(max(0, points - stamina_room), min(sanity_room, points) + 1)
    ]


@answer(fx.GainSplit, "choice")
def share(draft: Draft, who: Actor, effect: fx.GainSplit, chosen: Action) -> None:
    draft.push(chosen.detail_as(fx.Gain))


@rule(fx.Lose)
def lose(draft: Draft, who: Actor, effect: fx.Lose) -> None:
    sanity = amount_of(draft, who, effect.sanity, who.sanity)
    stamina = amount_of(draft, who, effect.stamina, who.stamina)
    push_loss(draft, who, sanity, stamina, (effect.during,) if effect.during else ())
    for means in _MONEY_AND_CLUES:
        if means == "money" and has_trait(draft, who, "no_money_loss", (draft.source,)):
            continue
        if amount := getattr(effect, means):
            change_supply(draft, who, means, -amount_of(draft, who, amount, getattr(who, means)))
    if effect.monster_trophies:
        draft.push(tasks.SpendTrophies("monsters", effect.monster_trophies))
    if effect.gate_trophies:
        draft.push(tasks.SpendTrophies("gates", effect.gate_trophies))


@rule(fx.ReduceTo)
def reduce_to(draft: Draft, who: Actor, effect: fx.ReduceTo) -> None:
    draft.push(tasks.CheckCollapse())
    for gauge in GAUGES:
        if (level := getattr(effect, gauge)) is not None and level < getattr(who, gauge):
            fall = level - getattr(who, gauge)
            setattr(who, gauge, level)
            draft.emit(Changed, who.id, gauge, fall, draft.source)


def push_loss(
    draft: Draft,
    who: Actor,
    sanity: int,
    stamina: int,
    about: tuple[str, ...] = (),
    fatal: bool = False,
    along_with: fx.Effect = NOTHING,
) -> None:
    """Push a loss, less what the investigator's abilities always take off it."""
    sanity = sanity and _reduce(draft, who, "sanity", sanity, about)
    stamina = stamina and _reduce(draft, who, "stamina", stamina, about)
    if sanity > 0 or stamina > 0:
        draft.push_for(
            who.seat, tasks.Loss(sanity, stamina, about, fatal, along_with), draft.source
        )
    else:
        draft.push(along_with)


def _reduce(draft: Draft, who: Actor, gauge: Gauge, loss: int, about: tuple[str, ...]) -> int:
    """What is left of a loss after the investigator's abilities. An event tells what they saved."""
    left = reduced_loss(draft, who, gauge, loss, about)
    if left < loss:
        source, _ = who.abilities[LOSS_STATS[gauge]][0]
        draft.emit(Prevented, who.id, gauge, loss - left, source)
    return left


@rule(tasks.Loss)
def before_loss(draft: Draft, who: Actor, loss: tasks.Loss) -> Options:
    if (loss.sanity or loss.stamina) and (uses := use_actions(draft, who, "loss", loss.about)):
        return [PASS, *uses]
    draft.pass_unasked(who)
    _suffer(draft, who, loss)
    return None


@answer(tasks.Loss, "loss")
def suffer_or_prevent(draft: Draft, who: Actor, loss: tasks.Loss, chosen: Action) -> None:
    if chosen.verb == "pass":
        _suffer(draft, who, loss)
    else:
        use_ability(draft, who, chosen, loss)


def _suffer(draft: Draft, who: Actor, loss: tasks.Loss) -> None:
    change_supply(draft, who, "sanity", -loss.sanity)
    change_supply(draft, who, "stamina", -loss.stamina)
    if (loss.sanity and not who.sanity) or (loss.stamina and not who.stamina):
        draft.push(fx.Devoured() if loss.fatal else tasks.CheckCollapse())
    draft.push(loss.along_with)


@rule(fx.Prevent)
def prevent(draft: Draft, who: Actor, effect: fx.Prevent) -> None:
    def lessen(loss: tasks.Loss) -> tasks.Loss:
        for what in GAUGES:
            whole = getattr(loss, what)
            if amount := min(whole, amount_of(draft, who, getattr(effect, what), whole)):
                loss = evolve(loss, **{what: whole - amount})
                draft.emit(Prevented, who.id, what, amount, draft.source)
        return loss

    draft.amend(tasks.Loss, lessen)


@rule(fx.Ordeal)
def ordeal(draft: Draft, who: Actor, effect: fx.Ordeal) -> None:
    dice = getattr(who, effect.of)
    scored = roll_successes(draft, who, dice)
    draft.push_counted(effect.then, scored)
    sanity, stamina = (dice - scored, 0) if effect.of == "sanity" else (0, dice - scored)
    push_loss(draft, who, sanity, stamina, fatal=effect.fatal)


@rule(fx.LowerMax)
def lower_max(draft: Draft, who: Actor, effect: fx.LowerMax) -> None:
    who.lowered = (who.lowered[0] + effect.sanity, who.lowered[1] + effect.stamina)
    if effect.sanity:
        draft.emit(Changed, who.id, "max_sanity", -effect.sanity, draft.source)
    if effect.stamina:
        draft.emit(Changed, who.id, "max_stamina", -effect.stamina, draft.source)
    update_abilities(draft, who)


@rule(fx.Boost)
def boost(draft: Draft, who: Actor, effect: fx.Boost) -> None:
    who.boosts += (TurnBonus(draft.source, effect.dice, effect.when),)


class Downfall(NamedTuple):
    """An investigator whom a choice is sure to devour, drive insane or knock out."""

    who: Investigator
    fate: Fate


def with_reduced_losses(
    game: Game, who: Investigator, rolled: tasks.RolledCheck
) -> tasks.RolledCheck:
    """A rolled check whose outcomes have the losses that this investigator would really suffer."""

    def reduced(step: Step) -> Step:
        return _reduced_effect(game, who, step) if isinstance(step, fx.Effect) else step

    check = rolled.test
    return evolve(rolled, test=evolve(check, ok=reduced(check.ok), fail=reduced(check.fail)))


def combat_damage(game: Game, who: Investigator, foe: MonsterKind) -> int:
    """The stamina that a monster's damage would take from this investigator."""
    return reduced_loss(game, who, "stamina", foe.combat_damage, monster_topics(foe))


def downfall(game: Game, action: Action) -> Downfall | None:
    """The fate that an action's price and sure losses bring, unless a card then prevents a loss."""
    found = _downfall(game, action)
    if found and is_replaceable(
        game, found.who, "devouring" if found.fate == "devoured" else "collapse"
    ):
        return None
    return found


def _downfall(game: Game, action: Action) -> Downfall | None:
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
        if isinstance(part, fx.Lose | tasks.Loss | fx.LowerMax | fx.ReduceTo):
            left = _after(game, left, part, picked)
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
            outcome = fx.InOrder([effect if seat == who.seat else NOTHING, use.drawback])
            return owner, evolve(use.cost, sanity=use.cost.sanity + sanity), outcome
        case WieldedCard(sanity=sanity), _:
            return who, fx.Cost(sanity=sanity), NOTHING
        case WeaponSet(wielded=wielded), _:
            costly = [it for it in wielded if it.costly]
            drawbacks = fx.InOrder([it.wield.drawback for it in costly if not it.wield.casting])
            return who, fx.Cost(sanity=sum(it.sanity for it in costly)), drawbacks
        case fx.Effect() as effect, _:
            return who, step.cost if isinstance(step, fx.Pay) else fx.FREE, effect
        case _, fx.PickAmount(then=then, paying=paying) if action.args:
            return who, cost_of(paying, int(action.args[0])), then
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
        yield fx.Lose(stamina=combat_damage(game, who, effective_monster(game, step.monster)))
    elif not isinstance(step, fx.Effect):
        yield step
    else:
        for part in step.sure_parts():
            if isinstance(part, fx.When):
                holds = condition_holds(game, who, part.condition)
                yield from _sure_parts(game, who, part.then if holds else part.otherwise)
            else:
                yield _reduced_effect(game, who, part)


def _after(
    game: Game,
    who: Investigator,
    loss: fx.Lose | tasks.Loss | fx.LowerMax | fx.ReduceTo,
    picked: int,
) -> Investigator:
    """The investigator after the least that a loss can take. `picked` is what `Result` means."""
    changes: dict[str, Any] = {}
    for gauge in GAUGES:
        level = f"max_{gauge}" if isinstance(loss, fx.LowerMax) else gauge
        had = getattr(who, level)
        match getattr(loss, gauge):
            case None:
                lost = 0
            case int(level_left) if isinstance(loss, fx.ReduceTo):
                lost = max(0, had - level_left)
            case fx.Dice(lost):
                pass
            case str(share):
                lost = share_of(had, share)
            case amount:
                lost = max(0, known_amount(game, who, amount, picked))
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


def _reduced_effect(game: Game, who: Investigator, effect: fx.Effect) -> fx.Effect:
    """An effect with its fixed losses reduced by the investigator's abilities."""
    if isinstance(effect, fx.InOrder):
        parts = [_reduced_effect(game, who, it) for it in effect.effects]
        return fx.InOrder(rest) if (rest := [it for it in parts if it != NOTHING]) else NOTHING
    if not isinstance(effect, fx.Lose):
        return effect
    for gauge in GAUGES:
        if isinstance(loss := getattr(effect, gauge), int):
            left: dict[str, Any] = {gauge: reduced_loss(game, who, gauge, loss, (effect.during,))}
            effect = evolve(effect, **left)
    return effect if any(getattr(effect, it) for it in fx.Lose.needs_one_of) else NOTHING
