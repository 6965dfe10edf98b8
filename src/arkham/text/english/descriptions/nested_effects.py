"""Effects that hold other effects, worded so that it is clear which "if" a clause belongs to."""

import re
from collections.abc import Iterator
from functools import singledispatch
from itertools import groupby
from typing import Final

from attrs import evolve

from arkham.model import effects as e
from arkham.model.effects import At
from arkham.text.english.context import Context
from arkham.text.english.descriptions.amounts import check_name, payment
from arkham.text.english.descriptions.conditions import holds, whereabouts
from arkham.text.english.descriptions.simple_effects import simple_effect
from arkham.text.english.grammar import (
    MAY,
    TAKE,
    Form,
    Statement,
    branching,
    counted,
    in_order,
    listed,
    sentences,
    successes,
    times,
)

_AREAS: Final = {
    "arkham": "Arkham (the sky included)",
    "streets": "the streets and the sky",
    "locations": "the locations",
    "other_worlds": "the other worlds",
}
# These have one verb, and so can be said of somebody else.
_ONE_VERB: Final = (e.Gain, e.Lose, e.LowerMax, e.Discard, e.LoseTurn, e.Move, e.ReturnToArkham)
_ONE_VERB_FATES: Final = (e.Delayed, e.Arrested, e.LostInTimeAndSpace, e.Devoured)


def effect_text(
    effect: e.Effect, context: Context, lead: str = "", form: Form = "second_person"
) -> str:
    """The effect in whole sentences, the first of which begins with `lead`."""
    clauses: list[str] = []
    for part in _statements(effect, context):
        first, *rest = part.clauses(form)
        if form == "infinitive" and not part.head():
            first = f"do this: {first}"
        clauses += [lead + first, *rest]
        lead, form = "then, in any case, " if part.branches else "then ", "second_person"
    return sentences(*clauses)


def clause(effect: e.Effect, context: Context, form: Form = "second_person") -> str:
    """The effect as one lower-case clause, such as "gain 2 clues"."""
    return _as_one(effect, context).head(form)


def _as_one(effect: e.Effect, context: Context) -> Statement:
    return in_order(*(_nested(step, context) for step in _steps(effect)))


def branch(lead: str, effect: e.Effect, context: Context) -> str:
    """One way in which things can turn out, or "" if nothing comes of it."""
    return "" if effect == e.NOTHING else f"{lead} {clause(effect, context)}"


def _steps(effect: e.Effect) -> Iterator[e.Effect]:
    if isinstance(effect, e.InOrder):
        for step in effect.effects or (e.NOTHING,):
            yield from _steps(step)
    else:
        yield effect


def _statements(effect: e.Effect, context: Context) -> Iterator[Statement]:
    """Its steps, with each run of plain ones made into one."""
    for plain, run in groupby(_steps(effect), _is_plain):
        parts = [statement(step, context) for step in run]
        yield from [in_order(*parts)] if plain and parts[1:] else parts


def _is_plain(effect: e.Effect) -> bool:
    """Whether it holds no other effect."""
    _, *inside = e.parts(effect)
    return not any(isinstance(part, e.Effect) and part != e.NOTHING for part in inside)


def _nested(effect: e.Effect, context: Context) -> Statement:
    """A statement that can follow an "if": a `When` must not begin with another."""
    if not isinstance(effect, e.When):
        return statement(effect, context)
    fact, then, otherwise = _tested(effect, context)
    if _is_plain(then):
        said = _as_one(then, context)
        both = branching(f"{said.words} if {fact}", branch("otherwise", otherwise, context))
        return evolve(both, verb=said.verb)
    return branching(
        f"see whether {fact}",
        branch("if so,", then, context),
        branch("if not,", otherwise, context),
    )


def _tested(when: e.When, context: Context) -> tuple[str, e.Effect, e.Effect]:
    """The condition and its two outcomes, turned round if only the second does anything."""
    if when.then == e.NOTHING:
        return holds(when.condition, context, true=False), when.otherwise, when.then
    return holds(when.condition, context), when.then, when.otherwise


@singledispatch
def statement(effect: e.Effect, context: Context) -> Statement:
    said = simple_effect(effect, context)
    return Statement(said) if isinstance(said, str) else said


@statement.register
def _repeat(repeat: e.Repeat, context: Context) -> Statement:
    return _under(f"do this {times(repeat.times)}", repeat.effect, context)


def _under(lead: str, effect: e.Effect, context: Context) -> Statement:
    """An effect that is governed as a whole by what leads it in."""
    if isinstance(effect, e.When):
        return Statement(lead, statement(effect, context).branches, introduces=True)
    return Statement(lead, (clause(effect, context),), introduces=True)


@statement.register
def _when(when: e.When, context: Context) -> Statement:
    fact, then, otherwise = _tested(when, context)
    return branching(
        "", f"if {fact}, {clause(then, context)}", branch("otherwise", otherwise, context)
    )


@statement.register
def _check(check: e.Check, context: Context) -> Statement:
    context = evolve(context, unit="success")
    needs = f", needing {check.difficulty} successes" if check.difficulty != 1 else ""
    rows = [next(run) for _, run in groupby(check.by_successes, key=lambda row: row[1])]
    ceilings = [*(floor - 1 for floor, _ in rows[1:]), None]
    return branching(
        f"make {check_name(check.kind, check.modifier)}{needs}",
        branch("if you pass,", check.ok, context),
        branch("if you fail,", check.fail, context),
        *(
            branch(f"with {_success_range(floor, ceiling)},", effect, context)
            for (floor, effect), ceiling in zip(rows, ceilings, strict=False)
        ),
    )


def _success_range(least: int, most: int | None) -> str:
    if most is None:
        return f"{least} or more successes"
    if least != most:
        return f"{least}-{most} successes"
    return successes(least)


@statement.register
def _roll(roll: e.Roll, context: Context) -> Statement:
    context = evolve(context, unit="pip on the die")
    outcomes = (branch(_faces(*faces), effect, context) for faces, effect in roll.outcomes)
    return branching("roll a die", *outcomes)


def _faces(low: int, high: int) -> str:
    if (low, high) == (1, 6):
        return "whatever it shows,"
    return f"on a {low}," if low == high else f"on a {low}-{high},"


@statement.register
def _roll_success(roll: e.RollSuccess, context: Context) -> Statement:
    return branching(
        "roll a die",
        branch("on a success,", roll.ok, context),
        branch("on a failure,", roll.fail, context),
    )


@statement.register
def _ordeal(ordeal: e.Ordeal, context: Context) -> Statement:
    return branching(
        f"roll a die for each point of {ordeal.of} you have, "
        f"and lose 1 {ordeal.of} for each that is not a success",
        "if you have none left, you are devoured" if ordeal.fatal else "",
        branch("if you have any left,", ordeal.then, evolve(context, unit="success")),
    )


@statement.register
def _may(may: e.May, context: Context) -> Statement:
    first, *rest = _steps(may.effect)
    declined = branch("if you decline,", may.otherwise, context)
    offer = _nested(first, context)
    if not rest and not offer.introduces:
        return MAY(offer.head("infinitive"), *offer.branches, declined)
    accepted = branch("if you do,", e.InOrder(rest), context) if rest else ""
    return MAY(offer.inline("infinitive"), accepted, declined)


@statement.register
def _choose(choose: e.Choose, context: Context) -> Statement:
    options = [_option(option, context) for option in choose.options]
    # Punctuation only: a comma keeps the "or" apart from any conjunction inside an option.
    plain = len(options) == 2 and not any(re.search(",| or | and | if ", text) for text in options)
    head = f"either {(' or ' if plain else ', or ').join(options)}"
    if choose.otherwise is None:
        return Statement(head)
    unable = "neither" if len(options) == 2 else "none of these"
    return branching(head, f"if you can do {unable}, {clause(choose.otherwise, context)}")


def _option(effect: e.Effect, context: Context) -> str:
    if effect == e.NOTHING:
        return "do nothing"
    text = clause(effect, context, "infinitive")
    return f"({text})" if isinstance(effect, e.InOrder) else text


@statement.register
def _pay(pay: e.Pay, context: Context) -> Statement:
    offer = payment(pay.cost, context)
    if pay.otherwise == e.NOTHING and pay.then != e.NOTHING and _is_plain(pay.then):
        return MAY(f"{offer} to {clause(pay.then, context, 'infinitive')}")
    return MAY(
        offer,
        branch("if you do,", pay.then, context),
        branch("if you do not,", pay.otherwise, context),
    )


@statement.register
def _pick_amount(pick: e.PickAmount, context: Context) -> Statement:
    offer, unit = {
        "money": (f"pay up to ${pick.most}", "dollar paid"),
        "clues": (f"spend up to {counted(pick.most, 'clue')}", "clue spent"),
        None: (f"pick a number from 1 to {pick.most}", "point picked"),
    }[pick.paying]
    accepted = branch("if you do,", pick.then, evolve(context, unit=unit))
    return MAY(offer, accepted)


def _done_by(who: str, effect: e.Effect, context: Context) -> Statement:
    """The effect with somebody else as its subject."""
    if (
        isinstance(effect, _ONE_VERB + _ONE_VERB_FATES)
        or (isinstance(effect, e.Draw) and effect.keep is None)
        or (isinstance(effect, e.Take) and _is_plain(effect))
    ):
        said = statement(effect, evolve(context, your="their"))
        return Statement(f"{who} {said.head('third_person')}")
    return _under(f"{who} does this", effect, context)


@statement.register
def _each_investigator(each: e.EachInvestigator, context: Context) -> Statement:
    if isinstance(each.where, At):
        who = f"each investigator {whereabouts(each.where.place, context)}"
        return _done_by(who, each.effect, context)
    effect = e.When(each.where, each.effect) if each.where else each.effect
    return _done_by("each investigator", effect, context)


@statement.register
def _first_player(first: e.FirstPlayer, context: Context) -> Statement:
    return _done_by("the first player", first.effect, context)


@statement.register
def _chosen_investigator(chosen: e.ChosenInvestigator, context: Context) -> Statement:
    where = {"anywhere": "", "here": " where you are"}.get(chosen.place)
    if where is None:
        where = f" {whereabouts(chosen.place, context)}"
    lead = f"choose an investigator{where} (yourself if you like), who"
    return _done_by(lead, chosen.effect, context)


@statement.register
def _take(take: e.Take, context: Context) -> Statement:
    missing = branch("if it is not available,", take.otherwise, context)
    return TAKE(f"the {context.name(take.card)} card", missing)


@statement.register
def _each_item(each: e.EachItem, context: Context) -> Statement:
    return _under("do this for each of your items", each.effect, evolve(context, it="that item"))


@statement.register
def _return_monsters(back: e.ReturnMonsters, context: Context) -> Statement:
    who = listed(map(context.name, back.kinds)) or "monster"
    where = listed(_AREAS.get(place) or context.place(place) for place in back.places)
    went = branch("if there were any,", back.if_any, context)
    return branching(f"return every {who} in {where} to the cup", went)
