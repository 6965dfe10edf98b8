"""Effects that hold other effects, worded so that it is clear which "if" a clause belongs to."""

from collections.abc import Callable, Iterable, Iterator
from functools import singledispatch
from itertools import groupby, takewhile
from typing import Final, NamedTuple

from attrs import evolve

from arkham.languages import CountMessage, Form, Message, listed, say
from arkham.languages.typed_names import keyword_text
from arkham.model import effects as e
from arkham.model.effects import At
from arkham.model.terms import HERE, SHOWN, THERE
from arkham.text.context import SUCCESS, Context
from arkham.text.descriptions.amounts import (
    THINGS,
    check_name,
    check_with_modifier,
    counted,
    formula,
    is_one_card,
    payment,
    payments,
    quantity,
    with_amount,
)
from arkham.text.descriptions.conditions import custom_text, holds, topic_names
from arkham.text.descriptions.simple_effects import offered, simple_effect
from arkham.text.descriptions.subjects import (
    deck_name,
    every_monster,
    is_region,
    monsters_whereabouts,
    one_monster,
    whereabouts,
)
from arkham.text.phrases import (
    colon,
    joined,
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

THAT_CARD: Final = Message("that card")
THEN: Final = Message("then {do}")
_OTHERWISE: Final = Message("otherwise {do}")
_IF_YOU_DO: Final = Message("if you do, {do}")
_PAYING: Final = {
    "money": (Message("pay up to {most}"), Message("dollar paid")),
    "clues": (Message("spend up to {most}"), Message("clue spent")),
    "sanity": (Message("pay up to {most}"), Message("point paid")),
    "stamina": (Message("pay up to {most}"), Message("point paid")),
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
        has_forked = said.branches or isinstance(steps[-1], e.Choose)
        lead = Message("then, in any case, {do}") if has_forked else THEN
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
        for step in [it for it in effect.effects if it != e.NOTHING] or [e.NOTHING]:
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
    opening = worded(first, context)
    if later and isinstance(first, e.Choose):  # or what follows would seem part of its last option
        later[0] = later[0]._replace(head=say("in any case {do}", do=later[0].head))
    return _one_after_another(opening, *later) if later else opening


def _is_plain(effect: e.Effect) -> bool:
    """True if the effect holds no other effect."""
    _, *inside = e.parts(effect)
    if isinstance(effect, e.CustomEffect):  # whose words may be whole sentences
        return False
    return not any(isinstance(part, e.Effect) and part != e.NOTHING for part in inside)


def _nested(effect: e.Effect, context: Context) -> Statement:
    """The statement for an effect that follows an "if", and so must not begin with one."""
    if isinstance(effect, e.CustomEffect):
        (text,) = statement(effect, context).branches  # which is in the second person
        if context.you.form == "second_person" and not set(text) & set(",;."):
            return Statement(text)
        return Statement(context.say("{you:do} this"), (text,))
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
    def how_often(number: int, shown: str) -> str:
        often = times(number) if shown == str(number) else say("{count} times", count=shown)
        return context.say("{you:do} this {times}", times=often)

    lead = with_amount(repeat.times, context, how_often)
    return _under(lead, repeat.effect, context)


def _under(lead: str, effect: e.Effect, context: Context) -> Statement:
    """The statement for an effect that is governed as a whole by the words that lead it in."""
    if isinstance(effect, e.CustomEffect) or (
        isinstance(effect, e.When) and not _takes_one_at_most(effect)
    ):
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
    name = check_with_modifier(check, context) + needing(check.difficulty)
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
def _roll_dice(roll: e.RollDice, context: Context) -> Statement:
    dice = counted(roll.count, CountMessage("{count} die", "{count} dice"), context)
    context = evolve(context, unit=SUCCESS)
    return _branching(
        context.say("{you:roll} {dice}", dice=dice),
        branch(Message("with any success, {do}"), roll.ok, context),
        branch(Message("with none, {do}"), roll.fail, context),
    )


@statement.register
def _cast(cast: e.Cast, context: Context) -> Statement:
    check = context.say("{you:make} {check}", check=check_name("spell", cast.modifier))
    return _branching(
        listed(
            [*payments(evolve(cast.cost, sanity=cast.cost.sanity + cast.sanity), context), check]
        ),
        branch(Message("if the spell works, {do}"), cast.ok, evolve(context, unit=SUCCESS)),
    )


@statement.register
def _custom(custom: e.CustomEffect, context: Context) -> Statement:
    text = custom_text(custom, context).strip().removesuffix(".")
    # Only a first word that has no other capital is sure to be no name.
    return Statement("", (text if text[1:2].isupper() else text[:1].lower() + text[1:],))


@statement.register
def _labeled(labeled: e.Labeled, context: Context) -> Statement:
    return _in_order(_steps(labeled.effect), context, statement)


@statement.register
def _as_card(printed: e.AsCard, context: Context) -> Statement:
    lead = context.say("{you:resolve} this as {card}", card=context.the_card(printed.card))
    return _under(lead, printed.effect, context)


@statement.register
def _pick(pick: e.Pick, context: Context) -> Statement:
    first = pick.among[0]
    if first == "gate_markers":
        things, subject = say("a gate marker from the stack"), Message("that world")
    else:
        things = topic_names(pick.among, context)
        is_card = (
            first in context.content.cards or first == SHOWN or not is_one_card(first, context)
        )
        things = say("{card} of yours", card=things) if not is_one_card(first, context) else things
        is_place = is_region(first) or first in (HERE, THERE) or first in context.content.places
        subject = context.subject if is_place else THAT_CARD if is_card else Message("that one")
    picking = Statement(context.say("{you:pick} {things}", things=things))
    inside = evolve(context, subject=subject)
    return _one_after_another(picking, Statement(clause(pick.then, inside, context.you.form)))


@statement.register
def _reveal(reveal: e.Reveal, context: Context) -> Statement:
    shown = quantity(reveal.count, reveal.deck, context)
    if reveal.first:
        kinds, deck = topic_names(reveal.first, context), deck_name(reveal.deck, context)
        shown = say("the first card of the {deck} that is {kinds}", deck=deck, kinds=kinds)
    also = quantity(1, reveal.also, context) if reveal.also else ""
    lead = context.say("{you:turn} up {cards}", cards=listed([shown, also]))
    return _under(lead, reveal.then, evolve(context, subject=THAT_CARD))


@statement.register
def _wear(wear: e.Wear, context: Context) -> Statement:
    return _branching(
        simple_effect(wear, context), branch(Message("when it is, {do}"), wear.then, context)
    )


@statement.register
def _awaken(awaken: e.Awaken, context: Context) -> Statement:
    return _branching(
        context.say("{you:awaken} the Ancient One"),
        branch(Message("before the battle, {do}"), awaken.then, context),
    )


_EARNED_BY: Final = {
    "defeat": Message("if you defeat it, {do}"),
    "combat_check": Message("if you pass a Combat check against it, {do}"),
    "first_check": Message("if you pass your first Combat check against it, {do}"),
}


@statement.register
def _monster_appears(appears: e.MonsterAppears, context: Context) -> Statement:
    monster = one_monster(appears.kinds, context)
    return _branching(
        context.say("{you:fight} or evade {monster} from the cup", monster=monster),
        "" if appears.trophy else say("it is no trophy"),
        branch(
            _EARNED_BY[appears.earned_by],
            appears.reward,
            evolve(context, unit=Message("point of its toughness")),
        ),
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
    if isinstance(effect, e.Labeled):
        if effect.effect in (e.NOTHING, e.AsUsual()) and effect.name != "nothing":
            return say(
                "{do}", "after either", do=say('choose "{name}"', name=keyword_text(effect.name))
            )
        effect = effect.effect
    does = say("do nothing") if effect == e.NOTHING else clause(effect, context, "infinitive")
    text = say("{do}", "after either", do=does)
    return f"({text})" if isinstance(effect, e.InOrder) else text


@statement.register
def _pay(pay: e.Pay | e.PayAny, context: Context) -> Statement:
    costs = pay.costs if isinstance(pay, e.PayAny) else (pay.cost,)
    paying = context if pay.must else context.in_form("infinitive")
    price = say(", or ").join(payment(cost, paying) for cost in costs)
    if pay.must:
        cannot = branch(Message("if you cannot, {do}"), pay.otherwise, context)
        return _branching(price, branch(_IF_YOU_DO, pay.then, context), cannot)
    if (
        pay.otherwise == e.NOTHING
        and len(costs) == 1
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
    most = formula(pick.most, context)
    offer, unit = Message("pick a number from 1 to {most}"), Message("point picked")
    if pick.paying:
        usual = (Message("discard up to {most}"), Message("card discarded"))
        offer, unit = _PAYING.get(pick.paying, usual)
        most = quantity(pick.most, pick.paying, context)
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
    who = say("each other investigator") if each.others else say("each investigator")
    if isinstance(each.where, At):
        return _done_by(f"{who} {whereabouts(each.where.place, context)}", each.effect, context)
    if isinstance(each.where, e.Is):
        return _done_by(context.name(each.where.investigator), each.effect, context)
    return _done_by(who, e.When(each.where, each.effect) if each.where else each.effect, context)


@statement.register
def _first_player(first: e.FirstPlayer, context: Context) -> Statement:
    return _done_by(say("the first player"), first.effect, context)


@statement.register
def _chosen_investigator(chosen: e.ChosenInvestigator, context: Context) -> Statement:
    places = [] if chosen.place == "anywhere" else [chosen.place]
    places += [chosen.where.place] if isinstance(chosen.where, At) else []
    where = [say("where you are") if it == HERE else whereabouts(it, context) for it in places]
    if chosen.where and not isinstance(chosen.where, At):
        where.append(say('for whom "{fact}" is true', fact=holds(chosen.where, context)))
    if chosen.others:
        who = context.say(
            "{you:choose} {who}, who", who=joined([say("another investigator"), *where])
        )
    else:
        anyone = joined([say("an investigator"), *where])
        who = context.say("{you:choose} {who} (yourself if you like), who", who=anyone)
    return _done_by(who, chosen.effect, context)


@statement.register
def _take(take: e.Take, context: Context) -> Statement:
    return _branching(
        context.say("{you:take} {card}", card=context.the_card(take.card)),
        branch(Message("if it is not available, {do}"), take.otherwise, context),
    )


@statement.register
def _each_item(each: e.EachItem, context: Context) -> Statement:
    lead = context.say("{you:do} this for each of your items")
    return _under(lead, each.effect, evolve(context, it=Message("that item")))


@statement.register
def _return_monsters(back: e.ReturnMonsters, context: Context) -> Statement:
    said = Message("{you:return} every monster {where} to the cup")
    if back.kinds:
        said = Message("{you:return} {monsters} {where} to the cup")
    where = monsters_whereabouts(back.places, context)
    head = said(you=context.you, monsters=every_monster(back.kinds, context), where=where)
    return _branching(head, branch(Message("if there were any, {do}"), back.if_any, context))
