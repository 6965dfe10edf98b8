"""Effects that hold other effects, worded so that it is clear which "if" a clause belongs to."""

from collections.abc import Callable, Iterable, Iterator
from functools import singledispatch
from itertools import groupby, takewhile
from typing import Final, NamedTuple

from attrs import evolve

from arkham.languages import Form, Message, listed, say
from arkham.model import effects as e
from arkham.model.effects import At
from arkham.text.context import SUCCESS, Context
from arkham.text.descriptions.amounts import THINGS, check_name, payment
from arkham.text.descriptions.conditions import holds, whereabouts
from arkham.text.descriptions.simple_effects import offered, simple_effect
from arkham.text.phrases import (
    clues,
    colon,
    dollars,
    every_kind,
    needing,
    semicolons,
    sentences,
    successes,
    then,
    times,
    with_note,
)


class Statement(NamedTuple):
    """A clause that says what to do, and the ways it can turn out. Either may be missing."""

    head: str = ""
    branches: tuple[str, ...] = ()
    introduces: bool = False  # the head only leads in to the branches

    def clauses(self) -> list[str]:
        """The statement as the clauses of one or two sentences."""
        parts = self.head, semicolons(self.branches)
        return [colon(*parts)] if self.introduces else [part for part in parts if part]

    def inline(self) -> str:
        """The statement as one clause, with its branches kept apart in parentheses."""
        return with_note(self.head, semicolons(self.branches))


def _branching(head: str, *branches: str) -> Statement:
    return Statement(head, tuple(filter(None, branches)))


def _one_after_another(*statements: Statement) -> Statement:
    """Several statements joined into one, as in "a, b, then c"."""
    *earlier, last = (statement.inline() for statement in statements)
    return Statement(then(", ".join(earlier), last))


# A message with the placeholder `do`, for what is to be done.
Lead = Callable[..., str]

THEN: Final = Message("then {do}")
_OTHERWISE: Final = Message("otherwise {do}")
_IF_YOU_DO: Final = Message("if you do, {do}")
_AREAS: Final = {
    "arkham": Message("in Arkham (the sky included)"),
    "streets": Message("in the streets and the sky"),
    "locations": Message("in the locations"),
    "other_worlds": Message("in the other worlds"),
}
# These have one verb, and so can be said of somebody else.
_ONE_VERB: Final = (e.Gain, e.Lose, e.LowerMax, e.Discard, e.LoseTurn, e.Move, e.ReturnToArkham)
_ONE_VERB_FATES: Final = (e.Delayed, e.Arrested, e.LostInTimeAndSpace, e.Devoured)
_OFFERS: Final = (e.May, e.Pay, e.PickAmount, e.Sell)
_PRICES: Final = (e.Penalty, e.Lose, e.LowerMax, e.Discard, e.LoseTurn)
_WORDS_IN_A_SHORT_OPTION: Final = 4


def effect_text(
    effect: e.Effect, context: Context, lead: Lead | None = None, form: Form = "second_person"
) -> str:
    """The effect in whole sentences, the first of which is put into `lead`."""
    clauses: list[str] = []
    for steps in _sentences(effect):
        said = _in_order(steps, context.in_form(form), statement)
        first, *rest = said.clauses()
        if form == "infinitive" and not said.head:
            first = say("do this: {do}", do=first)
        clauses += [lead(do=first) if lead else first, *rest]
        lead = Message("then, in any case, {do}") if said.branches else THEN
        form = "second_person"
    return sentences(*clauses)


def clause(effect: e.Effect, context: Context, form: Form = "second_person") -> str:
    """The effect as one lower-case clause, such as "gain 2 clues"."""
    return _in_order(_steps(effect), context.in_form(form), _nested).inline()


def clause_if_any(effect: e.Effect, context: Context) -> str:
    """The effect as one clause, or "" if it does nothing."""
    return "" if effect == e.NOTHING else clause(effect, context)


def branch(lead: Lead, effect: e.Effect, context: Context, **values: object) -> str:
    """The clause for one way in which things can turn out, or "" if nothing comes of it."""
    return "" if effect == e.NOTHING else lead(do=clause(effect, context), **values)


def price_and_purpose(effect: e.Effect, context: Context) -> tuple[list[str], e.Effect]:
    """The losses with which an effect begins, as infinitives, and the rest, which they pay for."""
    steps = list(_steps(effect))
    prices = list(takewhile(lambda step: isinstance(step, _PRICES), steps))
    rest = steps[len(prices) :]
    return [clause(it, context, "infinitive") for it in prices], (
        e.InOrder(rest) if prices and rest else e.NOTHING if prices else effect
    )


def _steps(effect: e.Effect) -> Iterator[e.Effect]:
    if isinstance(effect, e.InOrder):
        for step in effect.effects or (e.NOTHING,):
            yield from _steps(step)
    else:
        yield effect


def _sentences(effect: e.Effect) -> Iterator[list[e.Effect]]:
    """The steps of an effect, grouped by sentence. Each run of plain steps shares one."""
    for plain, run in groupby(_steps(effect), _is_plain):
        steps = list(run)
        yield from [steps] if plain else ([step] for step in steps)


def _in_order(
    steps: Iterable[e.Effect], context: Context, worded: Callable[[e.Effect, Context], Statement]
) -> Statement:
    """The steps as one statement. An offer after another step says "you may" in any form."""
    first, *rest = steps
    to_you = context.in_form("second_person")
    later = [worded(step, to_you if isinstance(step, _OFFERS) else context) for step in rest]
    return _one_after_another(worded(first, context), *later) if later else worded(first, context)


def _is_plain(effect: e.Effect) -> bool:
    """True if the effect holds no other effect."""
    _, *inside = e.parts(effect)
    return not any(isinstance(part, e.Effect) and part != e.NOTHING for part in inside)


def _nested(effect: e.Effect, context: Context) -> Statement:
    """The statement for an effect that follows an "if", and so must not begin with one."""
    if not isinstance(effect, e.When) or _takes_one_at_most(effect):
        return statement(effect, context)
    fact, then, otherwise = _tested(effect, context)
    if _is_plain(then):
        head = say("{do} if {fact}", do=clause(then, context, context.you.form), fact=fact)
        return _branching(head, branch(_OTHERWISE, otherwise, context))
    return _branching(
        context.say("{you:see} whether {fact}", fact=fact),
        branch(Message("if so, {do}"), then, context),
        branch(Message("if not, {do}"), otherwise, context),
    )


def _takes_one_at_most(effect: e.Effect) -> bool:
    """True if the effect only takes a card, on condition of not having it already."""
    match effect:
        case e.When(e.Not(e.Has(lacking, 1)), e.Take(card, e.NOTHING), e.NOTHING):
            return lacking == card
    return False


def _tested(when: e.When, context: Context) -> tuple[str, e.Effect, e.Effect]:
    """The condition and its two outcomes, turned round if only the second does anything."""
    if when.then == e.NOTHING:
        return holds(when.condition, context, true=False), when.otherwise, when.then
    return holds(when.condition, context), when.then, when.otherwise


@singledispatch
def statement(effect: e.Effect, context: Context) -> Statement:
    """The words for an effect: a head in the context's form, and branches said to "you"."""
    return Statement(simple_effect(effect, context))


@statement.register
def _repeat(repeat: e.Repeat, context: Context) -> Statement:
    lead = context.say("{you:do} this {times}", times=times(repeat.times))
    return _under(lead, repeat.effect, context)


def _under(lead: str, effect: e.Effect, context: Context) -> Statement:
    """The statement for an effect that is governed as a whole by the words that lead it in."""
    if isinstance(effect, e.When) and not _takes_one_at_most(effect):
        return Statement(lead, statement(effect, context).branches, introduces=True)
    return Statement(lead, (clause(effect, context),), introduces=True)


@statement.register
def _when(when: e.When, context: Context) -> Statement:
    if _takes_one_at_most(when):
        take = clause(when.then, context, context.you.form)
        return Statement(say("{do}, but never a second one", do=take))
    fact, then, otherwise = _tested(when, context)
    first = say("if {fact}, {do}", fact=fact, do=clause(then, context))
    return _branching("", first, branch(_OTHERWISE, otherwise, context))


@statement.register
def _check(check: e.Check, context: Context) -> Statement:
    context = evolve(context, unit=SUCCESS)
    rows = [next(run) for _, run in groupby(check.by_successes, key=lambda row: row[1])]
    ceilings = [*(floor - 1 for floor, _ in rows[1:]), None]
    name = check_name(check.kind, check.modifier) + needing(check.difficulty)
    graded = Message("with {successes}, {do}")
    return _branching(
        context.say("{you:make} {check}", check=name),
        branch(Message("if you pass, {do}"), check.ok, context),
        branch(Message("if you fail, {do}"), check.fail, context),
        *(
            branch(graded, effect, context, successes=_success_range(floor, ceiling))
            for (floor, effect), ceiling in zip(rows, ceilings, strict=False)
        ),
    )


def _success_range(least: int, most: int | None) -> str:
    if most is None:
        return say("{least} or more successes", least=least)
    if most == least + 1:
        return say("{least}-{most} successes", "one or the other", least=least, most=most)
    if least != most:
        return say("{least}-{most} successes", least=least, most=most)
    return successes(least)


@statement.register
def _roll(roll: e.Roll, context: Context) -> Statement:
    context = evolve(context, unit=Message("pip on the die"))
    outcomes = (
        branch(_faces(low, high), effect, context, low=low, high=high)
        for (low, high), effect in roll.outcomes
    )
    return _branching(context.say("{you:roll} a die"), *outcomes)


def _faces(low: int, high: int) -> Message:
    if (low, high) == (1, 6):
        return Message("whatever it shows, {do}")
    if high == low + 1:
        return Message("on a {low}-{high}, {do}", "one or the other")
    return Message("on a {low}, {do}") if low == high else Message("on a {low}-{high}, {do}")


@statement.register
def _roll_success(roll: e.RollSuccess, context: Context) -> Statement:
    return _branching(
        context.say("{you:roll} a die"),
        branch(Message("on a success, {do}"), roll.ok, context),
        branch(Message("on a failure, {do}"), roll.fail, context),
    )


@statement.register
def _ordeal(ordeal: e.Ordeal, context: Context) -> Statement:
    return _branching(
        context.say(
            "{you:roll} a die for each point of {health} you have, "
            "and lose 1 {health} for each that is not a success",
            health=THINGS[ordeal.of].name(),
        ),
        say("if you have none left, you are devoured") if ordeal.fatal else "",
        branch(Message("if you have any left, {do}"), ordeal.then, evolve(context, unit=SUCCESS)),
    )


@statement.register
def _may(may: e.May, context: Context) -> Statement:
    first, *rest = _steps(may.effect)
    declined = branch(Message("if you decline, {do}"), may.otherwise, context)
    offer = _nested(first, context.in_form("infinitive"))
    if not rest and not offer.introduces:
        return _branching(offered(offer.head, context), *offer.branches, declined)
    accepted = branch(_IF_YOU_DO, e.InOrder(rest), context) if rest else ""
    return _branching(offered(offer.inline(), context), accepted, declined)


@statement.register
def _choose(choose: e.Choose, context: Context) -> Statement:
    options = [_option(option, context) for option in choose.options]
    # A comma keeps the "or" apart from any conjunction inside a longer option.
    if len(options) == 2 and all(len(it.split()) <= _WORDS_IN_A_SHORT_OPTION for it in options):
        head = context.say("either {first} or {second}", first=options[0], second=options[1])
    else:
        head = context.say("either {options}", options=say(", or ", "either").join(options))
    if choose.otherwise is None:
        return Statement(head)
    neither, none = (
        Message("if you can do neither, {do}"),
        Message("if you can do none of these, {do}"),
    )
    return _branching(
        head, (neither if len(options) == 2 else none)(do=clause(choose.otherwise, context))
    )


def _option(effect: e.Effect, context: Context) -> str:
    does = say("do nothing") if effect == e.NOTHING else clause(effect, context, "infinitive")
    text = say("{do}", "after either", do=does)
    return f"({text})" if isinstance(effect, e.InOrder) else text


@statement.register
def _pay(pay: e.Pay, context: Context) -> Statement:
    price = payment(pay.cost, context.in_form("infinitive"))
    if (
        pay.otherwise == e.NOTHING
        and _is_plain(pay.then)
        and not isinstance(pay.then, (e.Nothing, *_PRICES))
    ):
        bargain = say("{pay} to {do}", pay=price, do=clause(pay.then, context, "infinitive"))
        return Statement(offered(bargain, context))
    return _branching(
        offered(price, context),
        branch(_IF_YOU_DO, pay.then, context),
        branch(Message("if you do not, {do}"), pay.otherwise, context),
    )


@statement.register
def _pick_amount(pick: e.PickAmount, context: Context) -> Statement:
    offer, most, unit = {
        "money": (Message("pay up to {most}"), dollars(pick.most), Message("dollar paid")),
        "clues": (Message("spend up to {most}"), clues(pick.most), Message("clue spent")),
        None: (Message("pick a number from 1 to {most}"), pick.most, Message("point picked")),
    }[pick.paying]
    accepted = branch(_IF_YOU_DO, pick.then, evolve(context, unit=unit))
    return _branching(offered(offer(most=most), context), accepted)


def _done_by(who: str, effect: e.Effect, context: Context) -> Statement:
    """The effect with somebody else as its subject."""
    if (
        isinstance(effect, _ONE_VERB + _ONE_VERB_FATES)
        or (isinstance(effect, e.Draw) and effect.keep is None)
        or (isinstance(effect, e.Take) and _is_plain(effect))
        or _takes_one_at_most(effect)
    ):
        return Statement(say("{who} {does}", who=who, does=clause(effect, context, "third_person")))
    return _under(say("{who} does this", who=who), effect, context)


@statement.register
def _each_investigator(each: e.EachInvestigator, context: Context) -> Statement:
    if isinstance(each.where, At):
        who = say("each investigator {where}", where=whereabouts(each.where.place, context))
        return _done_by(who, each.effect, context)
    effect = e.When(each.where, each.effect) if each.where else each.effect
    return _done_by(say("each investigator"), effect, context)


@statement.register
def _first_player(first: e.FirstPlayer, context: Context) -> Statement:
    return _done_by(say("the first player"), first.effect, context)


@statement.register
def _chosen_investigator(chosen: e.ChosenInvestigator, context: Context) -> Statement:
    if chosen.place == "anywhere":
        who = context.say("{you:choose} an investigator (yourself if you like), who")
    else:
        where = (
            say("where you are") if chosen.place == "here" else whereabouts(chosen.place, context)
        )
        who = context.say(
            "{you:choose} an investigator {where} (yourself if you like), who", where=where
        )
    return _done_by(who, chosen.effect, context)


@statement.register
def _take(take: e.Take, context: Context) -> Statement:
    return _branching(
        context.say("{you:take} the {card} card", card=context.piece(take.card)),
        branch(Message("if it is not available, {do}"), take.otherwise, context),
    )


@statement.register
def _each_item(each: e.EachItem, context: Context) -> Statement:
    lead = context.say("{you:do} this for each of your items")
    return _under(lead, each.effect, evolve(context, it=Message("that item")))


@statement.register
def _return_monsters(back: e.ReturnMonsters, context: Context) -> Statement:
    areas = [_AREAS[place]() for place in back.places if place in _AREAS]
    places = [context.place(place) for place in back.places if place not in _AREAS]
    where = listed([*areas, say("in {places:the}", places=places) if places else ""])
    if kinds := every_kind([context.name(kind) for kind in back.kinds]):
        head = context.say(
            "{you:return} every {kinds} {where} to the cup", kinds=kinds, where=where
        )
    else:
        head = context.say("{you:return} every monster {where} to the cup", where=where)
    return _branching(head, branch(Message("if there were any, {do}"), back.if_any, context))
