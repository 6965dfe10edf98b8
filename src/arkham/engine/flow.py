"""The effects that order, roll for and choose between other effects."""

import re

from attrs import fields

from arkham.engine.conditions import holds
from arkham.engine.costs import can_pay, pay, settle_later
from arkham.engine.dice import roll_openly, roll_successes
from arkham.engine.dispatch import Options, answer, rule
from arkham.engine.draft import Actor, Draft
from arkham.engine.relevance import (
    amounts_to_pick,
    any_matters,
    can_matter,
    can_meet,
    candidates,
)
from arkham.model import effects as fx
from arkham.model.actions import PASS, Action, action
from arkham.model.amounts import Cost

# Choosing a penalty that takes nothing spares him the others, but an empty gift is no choice.
_PENALTIES = (fx.Lose, fx.Discard, fx.Nothing)


@rule(fx.Nothing)
def nothing(draft: Draft, who: Actor, effect: fx.Nothing) -> None:
    pass


@rule(fx.InOrder)
def in_order(draft: Draft, who: Actor, effect: fx.InOrder) -> None:
    for part in reversed(effect.effects):
        draft.push(part)


@rule(fx.Repeat)
def repeat(draft: Draft, who: Actor, effect: fx.Repeat) -> None:
    for _ in range(effect.times):
        draft.push(effect.effect)


@rule(fx.When)
def when(draft: Draft, who: Actor, effect: fx.When) -> None:
    draft.push(effect.then if holds(draft, who, effect.condition) else effect.otherwise)


@rule(fx.Roll)
def roll(draft: Draft, who: Actor, effect: fx.Roll) -> None:
    (face,) = roll_openly(draft, who, 1)
    for (lowest, highest), outcome in effect.outcomes:
        if lowest <= face <= highest:
            draft.push_counted(outcome, face)
            return


@rule(fx.RollSuccess)
def roll_success(draft: Draft, who: Actor, effect: fx.RollSuccess) -> None:
    draft.push(effect.ok if roll_successes(draft, who, 1) else effect.fail)


@rule(fx.May)
def may(draft: Draft, who: Actor, effect: fx.May) -> Options:
    if any_matters(draft, who, effect.effect, effect.otherwise):
        return [PASS, Action("accept", (), effect.effect)]
    return None


@answer(fx.May, "offer")
def accept_or_not(draft: Draft, who: Actor, effect: fx.May, chosen: Action) -> None:
    draft.push(effect.otherwise if chosen.verb == "pass" else effect.effect)


@rule(fx.Pay)
def may_pay(draft: Draft, who: Actor, effect: fx.Pay) -> Options:
    if can_pay(draft, who, effect.cost) and any_matters(draft, who, effect.then, effect.otherwise):
        return [PASS, Action("pay", (), effect.then)]
    return [PASS]


@answer(fx.Pay, "offer")
def pay_or_not(draft: Draft, who: Actor, effect: fx.Pay, chosen: Action) -> None:
    if chosen.verb == "pass":
        draft.push(effect.otherwise)
        return
    settle_later(draft, who, effect.cost.sanity, effect.cost.stamina)
    draft.push(effect.then)
    pay(draft, who, effect.cost)


@rule(fx.PickAmount)
def pick_amount(draft: Draft, who: Actor, effect: fx.PickAmount) -> Options:
    verb = "pay" if effect.paying else "choose"
    return [PASS, *(action(verb, str(amount)) for amount in amounts_to_pick(draft, who, effect))]


@answer(fx.PickAmount, "offer")
def amount_picked(draft: Draft, who: Actor, effect: fx.PickAmount, chosen: Action) -> None:
    if chosen.args:
        amount = int(chosen.args[0])
        draft.push_counted(effect.then, amount)
        if effect.paying:
            pay(draft, who, Cost(money=amount) if effect.paying == "money" else Cost(clues=amount))


@rule(fx.Choose)
def choose(draft: Draft, who: Actor, effect: fx.Choose) -> Options:
    met = [option for option in effect.options if can_meet(draft, who, option)]
    if not met and effect.otherwise:
        draft.push(effect.otherwise)
        return None
    open_to_him = met or effect.options
    idle = [option for option in open_to_him if not can_matter(draft, who, option)]
    options = [option for option in open_to_him if option not in idle]
    if met:
        options += [option for option in idle if isinstance(option, _PENALTIES)][:1]
    names = [_label(option) for option in options]
    return [
        Action("choose", (name, str(number)) if names.count(name) > 1 else (name,), option)
        for number, (name, option) in enumerate(zip(names, options, strict=True), 1)
    ]


def _label(effect: fx.Effect) -> str:
    """A short name for an option, such as `lose_sanity` or `draw_spell`."""
    if isinstance(effect, fx.InOrder) and effect.effects:
        return _label(effect.effects[0])
    verb = re.sub(r"(?<=.)([A-Z])", r"_\1", type(effect).__name__).lower()
    for field in fields(type(effect)):  # type: ignore[arg-type]
        value = getattr(effect, field.name)
        if field.kw_only and field.default == 0 and value:
            return f"{verb}_{field.name}"
        if isinstance(value, str):
            return f"{verb}_{value}"
    return verb


@answer(fx.Choose, "choice")
def option_chosen(draft: Draft, who: Actor, effect: fx.Choose, chosen: Action) -> None:
    draft.push(chosen.detail)


@rule(fx.EachInvestigator)
def each_investigator(draft: Draft, who: Actor, effect: fx.EachInvestigator) -> None:
    seats = [
        seat for seat in draft.seats() if holds(draft, draft.investigators[seat], effect.where)
    ]
    draft.push_each(seats, effect.effect, draft.source)


@rule(fx.FirstPlayer)
def first_player(draft: Draft, who: Actor, effect: fx.FirstPlayer) -> None:
    draft.push_each(draft.seats()[:1], effect.effect, draft.source)


@rule(fx.ChosenInvestigator)
def choose_investigator(draft: Draft, who: Actor, effect: fx.ChosenInvestigator) -> Options:
    return [Action("choose", (other.id,), other.seat) for other in candidates(draft, who, effect)]


@answer(fx.ChosenInvestigator, "investigator")
def investigator_chosen(
    draft: Draft, who: Actor, effect: fx.ChosenInvestigator, chosen: Action
) -> None:
    draft.push_each([chosen.detail], effect.effect, draft.source)
