"""A loss as the investigator would suffer it, less what their abilities always take off."""

from collections.abc import Sequence
from typing import Literal, get_args

from attrs import evolve

from arkham.engine import queries
from arkham.model.components import MonsterKind
from arkham.model.effects import NOTHING, Effect, InOrder, Lose, Step
from arkham.model.state import Game, Investigator, tasks

Gauge = Literal["sanity", "stamina"]


def with_reduced_losses(
    game: Game, who: Investigator, rolled: tasks.RolledCheck
) -> tasks.RolledCheck:
    """The same check, with what passing and failing it would cost this investigator."""

    def reduced(step: Step) -> Step:
        return _reduced_effect(game, who, step) if isinstance(step, Effect) else step

    check = rolled.test
    return evolve(rolled, test=evolve(check, ok=reduced(check.ok), fail=reduced(check.fail)))


def combat_damage(game: Game, who: Investigator, foe: MonsterKind) -> int:
    change = queries.modifier_total(game, who, "stamina_loss", queries.monster_topics(foe))
    return _changed(foe.combat_damage, change)


def emptied_by(game: Game, who: Investigator, step: Step) -> tuple[Gauge, ...]:
    """Which of sanity and stamina a step is sure to take the last of, unless a card prevents it."""
    parts: Sequence[Effect] = ()
    if isinstance(step, tasks.CombatDamage | tasks.BeginCombat):
        foe = queries.effective_monster(game, step.monster)
        parts = [Lose(stamina=combat_damage(game, who, foe))]
    elif isinstance(step, Effect):
        parts = _reduced_effect(game, who, step).sure_parts()

    def is_emptied(gauge: Gauge) -> bool:
        amounts = [getattr(it, gauge) for it in parts if isinstance(it, Lose)]
        return bool(0 < getattr(who, gauge) <= sum(it for it in amounts if isinstance(it, int)))

    return tuple(filter(is_emptied, get_args(Gauge)))


def _reduced_effect(game: Game, who: Investigator, effect: Effect) -> Effect:
    if isinstance(effect, InOrder):
        parts = [_reduced_effect(game, who, it) for it in effect.effects]
        return InOrder(left) if (left := [it for it in parts if it != NOTHING]) else NOTHING
    if not isinstance(effect, Lose):
        return effect
    if isinstance(effect.sanity, int):
        change = queries.modifier_total(game, who, "sanity_loss")
        effect = evolve(effect, sanity=_changed(effect.sanity, change))
    if isinstance(effect.stamina, int):
        change = queries.modifier_total(game, who, "stamina_loss")
        effect = evolve(effect, stamina=_changed(effect.stamina, change))
    return effect if any(getattr(effect, it) for it in Lose.needs_one_of) else NOTHING


def _changed(loss: int, change: int) -> int:
    return loss and max(0, loss + change)
