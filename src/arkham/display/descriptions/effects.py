"""Effects in words, and above all those that hold other effects."""

from collections.abc import Iterator
from functools import singledispatch
from typing import Final

from attrs import evolve

from arkham.display.descriptions.amounts import check_name, payment
from arkham.display.descriptions.conditions import holds, whereabouts
from arkham.display.descriptions.deeds import deed
from arkham.display.descriptions.prose import (
    Context,
    Statement,
    branching,
    counted,
    infinitive,
    listed,
    sentences,
    times,
)
from arkham.model import effects as e
from arkham.model.conditions import At

_AREAS: Final = {
    "arkham": "Arkham (the sky included)",
    "streets": "the streets and the sky",
    "locations": "the locations",
    "other_worlds": "the other worlds",
}
# These have one verb, and so can be said of somebody else.
_ONE_VERB: Final = (e.Gain, e.Lose, e.LowerMax, e.Discard, e.LoseTurn, e.Move, e.ReturnToArkham)
_FATES: Final = (e.Delayed, e.Arrested, e.LostInTimeAndSpace, e.Devoured)


def told(effect: e.Effect, context: Context, lead: str = "", as_infinitive: bool = False) -> str:
    """The effect in whole sentences, the first of which begins with `lead`."""
    clauses: list[str] = []
    for part in _statements(effect, context):
        first, *rest = filter(None, (part.head, "; ".join(part.branches)))
        if as_infinitive and not clauses:
            first = infinitive(first) if part.head else f"do this: {first}"
        clauses += [lead + first, *rest]
        lead = "then, in any case, " if part.branches else "then "
    return sentences(*clauses)


def clause(effect: e.Effect, context: Context) -> str:
    """The effect as one lower-case clause."""
    return ", then ".join(_inline(step, context) for step in _steps(effect))


def branch(lead: str, effect: e.Effect, context: Context) -> str:
    """One way in which things can turn out, or "" if nothing comes of it."""
    return "" if effect == e.NOTHING else f"{lead} {clause(effect, context)}"


def _steps(effect: e.Effect) -> Iterator[e.Effect]:
    if isinstance(effect, e.InOrder):
        for step in effect.effects or (e.NOTHING,):
            yield from _steps(step)
    else:
        yield effect


def _statements(effect: e.Effect, context: Context) -> list[Statement]:
    """Its steps, with each run of plain ones made into one."""
    merged: list[Statement] = []
    was_plain = False
    for step in _steps(effect):
        part, plain = statement(step, context), _is_plain(step)
        if plain and was_plain:
            part = Statement(f"{merged.pop().head}, then {part.head}")
        merged.append(part)
        was_plain = plain
    return merged


def _is_plain(effect: e.Effect) -> bool:
    """Whether it holds no other effect."""
    _, *inside = e.parts(effect)
    return not any(isinstance(part, e.Effect) and part != e.NOTHING for part in inside)


def _inline(effect: e.Effect, context: Context) -> str:
    if isinstance(effect, e.When):
        then, otherwise, true = effect.then, effect.otherwise, True
        if then == e.NOTHING:
            then, otherwise, true = otherwise, then, False
        if _is_plain(then):
            head = f"{clause(then, context)} if {holds(effect.condition, context, true)}"
            return branching(head, branch("otherwise", otherwise, context)).inline()
    return statement(effect, context).inline()


def _whole(effect: e.Effect, context: Context) -> str:
    """A clause that nothing after it can be taken to belong to."""
    steps = [_inline(step, context) for step in _steps(effect)]
    return steps[0] if len(steps) == 1 else f"({', then '.join(steps)})"


@singledispatch
def statement(effect: e.Effect, context: Context) -> Statement:
    return Statement(deed(effect, context))


@statement.register
def _repeat(repeat: e.Repeat, context: Context) -> Statement:
    return _under(f"do this {times(repeat.times)}", repeat.effect, context)


def _under(lead: str, effect: e.Effect, context: Context) -> Statement:
    """An effect that is governed as a whole by what leads it in."""
    if isinstance(effect, e.InOrder | e.When):
        return Statement(f"{lead}: {_whole(effect, context)}")
    inner = statement(effect, context)
    return Statement(f"{lead}: {inner.head}", inner.branches)


@statement.register
def _when(when: e.When, context: Context) -> Statement:
    if when.then == e.NOTHING:
        unless = holds(when.condition, context, true=False)
        return branching("", f"if {unless}, {clause(when.otherwise, context)}")
    return branching(
        "",
        branch(f"if {holds(when.condition, context)},", when.then, context),
        branch("otherwise", when.otherwise, context),
    )


@statement.register
def _check(check: e.Check, context: Context) -> Statement:
    context = evolve(context, unit="success")
    needs = f", needing {check.difficulty} successes" if check.difficulty != 1 else ""
    floors = [floor for floor, _ in check.by_successes]
    ceilings = [*(floor - 1 for floor in floors[1:]), None]
    return branching(
        f"make {check_name(check.kind, check.modifier)}{needs}",
        branch("if you pass,", check.ok, context),
        branch("if you fail,", check.fail, context),
        *(
            branch(f"with {_successes(floor, ceiling)},", effect, context)
            for (floor, effect), ceiling in zip(check.by_successes, ceilings, strict=False)
        ),
    )


def _successes(least: int, most: int | None) -> str:
    if most is None:
        return f"{least} or more successes"
    if least != most:
        return f"{least}-{most} successes"
    return counted(least, "success", "successes") if least else "no successes"


@statement.register
def _roll(roll: e.Roll, context: Context) -> Statement:
    context = evolve(context, unit="pip on the die")
    return branching(
        "roll a die",
        *(
            branch(f"on {low}," if low == high else f"on {low}-{high},", effect, context)
            for (low, high), effect in roll.outcomes
        ),
    )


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
    offer = statement(first, context)
    if not offer.head:
        return branching(f"you may do this: {_whole(may.effect, context)}", declined)
    if not rest:
        return branching(f"you may {infinitive(offer.head)}", *offer.branches, declined)
    accepted = branch("if you do,", e.InOrder(rest), context)
    return branching(f"you may {infinitive(offer.inline())}", accepted, declined)


@statement.register
def _choose(choose: e.Choose, context: Context) -> Statement:
    options = [_whole(option, context) for option in choose.options]
    options = ["do nothing" if text == deed(e.NOTHING, context) else text for text in options]
    head = f"either {', or '.join(map(infinitive, options))}"
    if choose.otherwise is None:
        return Statement(head)
    unable = "neither" if len(options) == 2 else "none of these"
    return branching(head, f"if you can do {unable}, {clause(choose.otherwise, context)}")


@statement.register
def _pay(pay: e.Pay, context: Context) -> Statement:
    offer = f"you may {payment(pay.cost, context)}"
    if pay.otherwise == e.NOTHING and pay.then != e.NOTHING and _is_plain(pay.then):
        return Statement(f"{offer} to {infinitive(clause(pay.then, context))}")
    return branching(
        offer,
        branch("if you do,", pay.then, context),
        branch("if you do not,", pay.otherwise, context),
    )


@statement.register
def _pick_amount(pick: e.PickAmount, context: Context) -> Statement:
    offer, unit = {
        "money": (f"pay up to ${pick.most}", "dollar paid"),
        "clues": (f"spend up to {counted(pick.most, 'clue')}", "clue spent"),
        None: (f"pick up to {counted(pick.most, 'point')}", "point picked"),
    }[pick.paying]
    accepted = branch("if you do,", pick.then, evolve(context, unit=unit))
    return branching(f"you may {offer}", accepted)


def _done_by(who: str, effect: e.Effect, context: Context) -> Statement:
    words = statement(next(_steps(effect)), context).head
    if isinstance(effect, _FATES):
        return Statement(f"{who} is {words.removeprefix('you are ')}")
    keeps_all = isinstance(effect, e.Draw) and effect.keep is None
    if isinstance(effect, _ONE_VERB) or keeps_all or (type(effect) is e.Take and _is_plain(effect)):
        verb, _, rest = words.partition(" ")
        return Statement(f"{who} {verb}s {rest.replace('your ', 'their ')}")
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
    return branching(f"take the {context.name(take.card)} card", missing)


@statement.register
def _each_item(each: e.EachItem, context: Context) -> Statement:
    return _under("for each of your items", each.effect, evolve(context, it="that item"))


@statement.register
def _return_monsters(back: e.ReturnMonsters, context: Context) -> Statement:
    who = listed(map(context.name, back.kinds)) or "monster"
    where = listed(_AREAS.get(place) or context.place(place) for place in back.places)
    went = branch("if there were any,", back.if_any, context)
    return branching(f"return every {who} in {where} to the cup", went)
