"""The effects that order, roll for and choose between other effects."""

from collections.abc import Callable, Iterable
from itertools import accumulate
from operator import ne
from typing import Any

from attrs import evolve

from arkham.engine.cards.conditions import condition_holds, known_amount
from arkham.engine.cards.expanding import expanded
from arkham.engine.cards.relevance import (
    amounts_to_pick,
    any_matters,
    can_matter,
    can_meet,
    highest_amount,
    investigators_to_choose,
    why_not_pick,
)
from arkham.engine.cards.standing_abilities import seats_where
from arkham.engine.checks.rolls import amount_of, roll_openly, roll_successes
from arkham.engine.core.dispatch import (
    LISTED_AMOUNTS,
    RULES,
    Options,
    answer,
    rule,
    unlisted,
    with_amount,
)
from arkham.engine.core.draft import Actor, Draft
from arkham.engine.investigators.costs import can_pay, check_collapse_later, cost_of, pay
from arkham.model import effects as fx
from arkham.model.state import (
    NOBODY,
    PASS,
    Action,
    DiceReading,
    InvestigatorState,
    Position,
    Seat,
    action,
)
from arkham.model.state.tasks import Price, TownEffect

# A penalty that takes nothing is worth choosing, but a gift that gives nothing is not.
_PENALTIES = (fx.Lose, fx.Discard, fx.ReduceTo, fx.Nothing)


@rule(fx.Nothing)
def nothing(draft: Draft, who: Actor, effect: fx.Nothing) -> None:
    pass


@rule(fx.InOrder)
def in_order(draft: Draft, who: Actor, effect: fx.InOrder) -> None:
    for part in reversed(effect.effects):
        draft.push(part)


@rule(fx.Repeat)
def repeat(draft: Draft, who: Actor, effect: fx.Repeat) -> None:
    for _ in range(amount_of(draft, who, effect.times, 0)):
        draft.push(effect.effect)


@rule(fx.When)
def when(draft: Draft, who: Actor, effect: fx.When) -> None:
    draft.push(effect.then if condition_holds(draft, who, effect.condition) else effect.otherwise)


@rule(fx.Roll)
def roll(draft: Draft, who: Actor, effect: fx.Roll) -> None:
    (face,) = roll_openly(draft, who, 1, lambda: _table_reading(effect))
    for (lowest, highest), outcome in effect.outcomes:
        if lowest <= face <= highest:
            draft.push_counted(outcome, face)
            return


def _table_reading(roll: fx.Roll) -> DiceReading:
    """The reading of a die for a table, in which neighboring faces with one outcome are alike."""
    rows: list[object] = [fx.NOTHING] * 6
    for (lowest, highest), outcome in roll.outcomes:
        counts_face = fx.Result in map(type, fx.parts(outcome))
        for face in range(lowest, highest + 1):
            rows[face - 1] = face if counts_face else outcome
    runs = accumulate(map(ne, rows, rows[1:]), initial=0)
    return DiceReading(tuple(runs), "row")


@rule(fx.RollSuccess)
def roll_success(draft: Draft, who: Actor, effect: fx.RollSuccess) -> None:
    draft.push(effect.ok if roll_successes(draft, who, 1) else effect.fail)


@rule(fx.RollDice)
def roll_dice(draft: Draft, who: Actor, effect: fx.RollDice) -> None:
    if not isinstance(effect.count, int):
        draft.push(
            evolve(effect, count=count)
            if (count := amount_of(draft, who, effect.count, 0))
            else effect.fail
        )
        return
    scored = roll_successes(draft, who, effect.count)
    draft.push_counted(effect.ok if scored else effect.fail, scored)


@rule(fx.Labeled)
def labeled(draft: Draft, who: Actor, effect: fx.Labeled) -> None:
    draft.push(effect.effect)


@rule(fx.Pick)
def pick(draft: Draft, who: Actor, effect: fx.Pick) -> None:
    draft.push(expanded(draft, who, effect, draft.number))


@rule(fx.PayAny)
def pay_any(draft: Draft, who: Actor, effect: fx.PayAny) -> None:
    draft.push(expanded(draft, who, effect, draft.number))


@rule(fx.CustomEffect)
def custom(draft: Draft, who: Actor, effect: fx.CustomEffect) -> None:
    if draft.owner == NOBODY:
        draft.push(TownEffect(effect, tuple(draft.seats() or [draft.first_player])))
    else:
        draft.push(expanded(draft, who, effect, draft.number))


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
    if effect.must and can_pay(draft, who, effect.cost):
        return [Action("pay", (), effect.then)]
    if can_pay(draft, who, effect.cost) and any_matters(draft, who, effect.then, effect.otherwise):
        return [PASS, Action("pay", (), effect.then)]
    return [PASS]


@answer(fx.Pay, "offer")
def pay_or_not(draft: Draft, who: Actor, effect: fx.Pay, chosen: Action) -> None:
    if chosen.verb == "pass":
        draft.push(effect.otherwise)
        return
    check_collapse_later(draft, who, effect.cost.sanity, effect.cost.stamina)
    draft.push(effect.then)
    pay(draft, who, effect.cost)


@rule(fx.PickAmount)
def pick_amount(draft: Draft, who: Actor, effect: fx.PickAmount) -> Options:
    if not isinstance(effect.most, int):
        if (most := known_amount(draft, who, effect.most, draft.number)) > 0:
            draft.push(evolve(effect, most=most))
        return None
    return [PASS, *_amount_actions(effect, amounts_to_pick(draft, who, effect))]


@unlisted(fx.PickAmount)
def small_amounts(game: Position, who: InvestigatorState, effect: fx.PickAmount) -> list[Action]:
    return _amount_actions(
        effect, range(1, min(highest_amount(game, who, effect), LISTED_AMOUNTS) + 1)
    )


@with_amount(fx.PickAmount)
def any_amount(
    game: Position, who: InvestigatorState, effect: fx.PickAmount, amount: int
) -> list[Action]:
    return [] if why_not_pick(game, who, effect, amount) else _amount_actions(effect, [amount])


def _amount_actions(effect: fx.PickAmount, amounts: Iterable[int]) -> list[Action]:
    return [action("pay" if effect.paying else "choose", str(amount)) for amount in amounts]


@answer(fx.PickAmount, "offer")
def amount_picked(draft: Draft, who: Actor, effect: fx.PickAmount, chosen: Action) -> None:
    if chosen.args:
        amount = int(chosen.args[0])
        cost = cost_of(effect.paying, amount)
        check_collapse_later(draft, who, cost.sanity, cost.stamina)
        draft.push_counted(effect.then, amount)
        pay(draft, who, cost)


@rule(fx.Choose)
def choose(draft: Draft, who: Actor, effect: fx.Choose) -> Options:
    met = [option for option in effect.options if can_meet(draft, who, option)]
    if not met and effect.otherwise:
        draft.push(effect.otherwise)
        return None
    allowed = met or effect.options
    idle = [option for option in allowed if not can_matter(draft, who, option)]
    options = [option for option in allowed if option not in idle]
    if met:
        options += [option for option in idle if _is_penalty(option)][:1]
    names = [option.label() for option in options]
    return [
        Action("choose", (*name.split(), *[str(number)] * (names.count(name) > 1)), option)
        for number, (name, option) in enumerate(zip(names, options, strict=True), 1)
    ]


def _is_penalty(effect: fx.Effect) -> bool:
    return all(isinstance(part, _PENALTIES) for part in effect.sure_parts())


@answer(fx.Choose, "choice")
def option_chosen(draft: Draft, who: Actor, effect: fx.Choose, chosen: Action) -> None:
    draft.push(chosen.detail_as(fx.Effect))


@rule(fx.EachInvestigator)
def each_investigator(draft: Draft, who: Actor, effect: fx.EachInvestigator) -> None:
    seats = [seat for seat in draft.seats() if not (effect.others and seat == draft.owner)]
    draft.push_each(seats_where(draft, seats, effect.where), effect.effect, draft.source)


@rule(fx.FirstPlayer)
def first_player(draft: Draft, who: Actor, effect: fx.FirstPlayer) -> None:
    draft.push_each(draft.seats()[:1], effect.effect, draft.source)


@rule(fx.ChosenInvestigator)
def choose_investigator(draft: Draft, who: Actor, effect: fx.ChosenInvestigator) -> Options:
    return [
        Action("choose", (other.id,), Seat(other.seat))
        for other in investigators_to_choose(draft, who, effect)
    ]


@answer(fx.ChosenInvestigator, "investigator")
def investigator_chosen(
    draft: Draft, who: Actor, effect: fx.ChosenInvestigator, chosen: Action
) -> None:
    draft.push_each([chosen.detail_as(Seat).seat], effect.effect, draft.source)


@rule(Price)
def pay_price(draft: Draft, who: Actor, price: Price) -> None:
    _unfold(draft, who, price.effect, Price)


@rule(TownEffect)
def town_effect(draft: Draft, who: Actor, step: TownEffect) -> None:
    effect, seats = step.effect, [seat for seat in draft.seats() if seat in step.seats]
    if isinstance(effect, fx.CustomEffect):
        _push_outcomes(draft, effect, step.seats)
    elif not fx.befalls_town(effect):
        in_upkeep = draft.phase == "upkeep"  # which one who has lost the turn does not have
        seats = [seat for seat in seats if not (in_upkeep and draft.investigators[seat].absent)]
        draft.push_each(seats, effect, draft.source)
    elif isinstance(effect, fx.When):
        met = seats_where(draft, step.seats, effect.condition)
        unmet = tuple(seat for seat in step.seats if seat not in met)
        for branch, concerned in ((effect.otherwise, unmet), (effect.then, met)):
            if concerned and branch is not fx.NOTHING:
                draft.push(TownEffect(branch, concerned))
    else:
        _unfold(draft, who, effect, lambda part: TownEffect(part, step.seats))


def _push_outcomes(draft: Draft, custom: fx.CustomEffect, seats: tuple[int, ...]) -> None:
    """Ask a function about each of the seats. What it gives for the town happens only once."""
    seats_by_part: dict[tuple[Any, ...], list[int]] = {}
    for seat in seats:
        outcome = expanded(draft, draft.investigators[seat], custom, draft.number)
        parts = outcome.effects if isinstance(outcome, fx.InOrder) else (outcome,)
        for index, part in enumerate(parts):
            own = () if fx.befalls_town(part) else (seat,)
            seats_by_part.setdefault((part, parts[:index].count(part), *own), []).append(seat)
    for (part, *_), concerned in reversed(seats_by_part.items()):
        draft.push(TownEffect(part, tuple(concerned)))


def _unfold(
    draft: Draft, who: Actor, effect: fx.Effect, wrap: Callable[[fx.Effect], fx.Step]
) -> None:
    """Push an effect. If it only leads to others, such as a list or a roll, push those wrapped."""
    is_whole = effect.befalls() == "investigator" or effect.facts.picks_investigators
    if is_whole or isinstance(effect, fx.Awaken) or not fx.inner_effects(effect):
        draft.push(effect)
        return
    depth, draft.step = len(draft.agenda), effect
    RULES[type(effect)](draft, who, effect)
    draft.agenda[depth:] = [
        (wrap(step) if isinstance(step, fx.Effect) else step, seat, source, number)
        for step, seat, source, number in draft.agenda[depth:]
    ]
