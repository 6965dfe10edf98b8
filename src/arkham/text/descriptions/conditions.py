"""Conditions in words, as clauses that follow "if" or "while"."""

from collections import defaultdict
from collections.abc import Iterable
from functools import reduce
from typing import Final

from arkham.languages import Message, current_language, listed, say
from arkham.languages.messages import spelled
from arkham.model.effects import Custom, CustomCondition
from arkham.model.effects import conditions as c
from arkham.text.context import THAT_MONSTER, Context
from arkham.text.descriptions.amounts import (
    check_name,
    formula,
    is_one_card,
    quantity,
    things_name,
)
from arkham.text.descriptions.subjects import (
    deck_name,
    is_quality,
    one_monster,
    one_place,
    track_name,
    whereabouts,
)
from arkham.text.phrases import CHECKS, PHASES, SYMBOLS

# The clause that says that a moment or a step has one of these topics, and its denial.
_TOPICS: Final = {
    "burst": (Message("it is a gate burst"), Message("it is no gate burst")),
    "appears": (Message("it has just come into play"), Message("it was in play already")),
    "step": (Message("you go on foot"), Message("you do not go on foot")),
    "paid": (Message("you pay for it"), Message("it is free")),
    "insane": (Message("the cause is a loss of sanity"), Message("the cause is no loss of sanity")),
    "unconscious": (
        Message("the cause is a loss of stamina"),
        Message("the cause is no loss of stamina"),
    ),
    "at_zero": (
        Message("you have no sanity or no stamina left"),
        Message("you have both sanity and stamina left"),
    ),
}
CLAUSES: Final = frozenset(_TOPICS)
_MYTHOS_CARDS: Final = {
    "environment": Message("an environment"),
    "headline": Message("a headline"),
    "rumor": Message("a rumor"),
    "weather": Message("a weather environment"),
    "urban": Message("an urban environment"),
    "mystic": Message("a mystic environment"),
}
_ARROWS: Final = {"white": Message("the white arrows"), "black": Message("the black arrows")}


def holds(condition: c.Condition, context: Context, true: bool = True) -> str:
    """The clause that says that a condition holds, or with `true=False` that it does not."""

    def either(yes: Message, no: Message, **values: object) -> str:
        return (yes if true else no)(**values)

    match condition:
        case c.Not(inner):
            return holds(inner, context, not true)
        case c.Both(first, second):
            return either(
                Message("{first} and {second}", "facts"),
                Message("(either {first}, or {second})"),
                first=holds(first, context, true),
                second=holds(second, context, true),
            )
        case c.Either(first, second):
            return either(
                Message("(either {first}, or {second})"),
                Message("{first} and {second}", "facts"),
                first=holds(first, context, true),
                second=holds(second, context, true),
            )
        case CustomCondition():
            fact = custom_text(condition, context)
            return fact if true else say("it is not so that {fact}", fact=fact)
        case c.About((topic,)) if topic in _TOPICS:
            return either(*_TOPICS[topic])
        case c.About(topics) if _TOPICS.keys() & topics:
            first, rest = c.About(topics[:1]), c.About(topics[1:])
            return holds(c.Either(first, rest), context, true)
        case c.About(topics):
            yes, no = Message("this concerns {topics}"), Message("this does not concern {topics}")
            return either(yes, no, topics=topic_names(topics, context))
        case c.Is(investigator):
            yes, no = Message("you are {who}"), Message("you are not {who}")
            return either(yes, no, who=context.piece(investigator))
        case c.Has(what, 1) if not is_one_card(what, context):
            yes, no = Message("you have any {things}"), Message("you have no {things}")
            return either(yes, no, things=things_name(what, context))
        case c.Has(card, 1):
            yes = Message("you have {card}")
            return either(yes, Message("you do not have {card}"), card=context.the_card(card))
        case c.Has(what, count):
            less, fewer = (
                Message("you have less than {amount}"),
                Message("you have fewer than {amount}"),
            )
            return either(
                Message("you have at least {amount}"),
                less if what == "money" else fewer,
                amount=quantity(count, what, context),
            )
        case c.Reached(track, 1) if not true:
            return say("{track} is 0", track=track_name(track, context))
        case c.Reached(track, level):
            yes, no = Message("{track} is {level} or more"), Message("{track} is below {level}")
            return either(yes, no, track=track_name(track, context), level=formula(level, context))
        case c.At(place):
            yes, no = Message("you are {where}"), Message("you are not {where}")
            return either(yes, no, where=whereabouts(place, context))
        case c.InPlay("environment"):
            return either(
                Message("an environment is in play"), Message("no environment is in play")
            )
        case c.InPlay("rumor"):
            return either(Message("a rumor is in play"), Message("no rumor is in play"))
        case c.InPlay(deck) if deck in context.content.card_decks:
            yes, no = (
                Message("a card of the {deck} is in play"),
                Message("no card of the {deck} is in play"),
            )
            return either(yes, no, deck=deck_name(deck, context))
        case c.InPlay(mythos):
            yes, no = Message("{card} is in play"), Message("{card} is not in play")
            return either(yes, no, card=context.piece(mythos))
        case c.InFinalBattle():
            return either(Message("the Ancient One is awake"), Message("the Ancient One is asleep"))
        case c.During(phase) if phase in PHASES:
            yes, no = Message("it is the {phase} phase"), Message("it is not the {phase} phase")
            return either(yes, no, phase=PHASES[phase]())
        case c.During(check):
            yes, no = Message("you are making {check}"), Message("you are not making {check}")
            return either(yes, no, check=check_at_hand(check))
        case c.Against(target):
            yes, no = Message("you are facing {foe}"), Message("you are not facing {foe}")
            return either(yes, no, foe=opponent(target, context))
    raise TypeError(f"There are no words for the condition {condition!r}.")


def only_if(moment: str, conditions: Iterable[c.Condition], context: Context) -> str:
    if not (facts := [holds(condition, context) for condition in conditions]):
        return moment
    both = reduce(
        lambda one, other: say("{first} and {second}", "facts", first=one, second=other), facts
    )
    return say("{moment}, if {facts}", moment=moment, facts=both)


def only_while(rule: str, condition: c.Condition | None, context: Context) -> str:
    return (
        say("{rule} while {fact}", rule=rule, fact=holds(condition, context)) if condition else rule
    )


def conjuncts(condition: c.Condition | None) -> list[c.Condition]:
    """The conditions that must all hold for this one to hold."""
    if isinstance(condition, c.Both):
        return [*conjuncts(condition.first), *conjuncts(condition.second)]
    return [condition] if condition else []


def custom_text(custom: Custom, context: Context) -> str:
    """The words of an effect or a condition in Python, with its arguments for `{0}` and so on."""
    language = current_language()
    own = dict(custom.translations).get(language.code)
    text = language.grammar.typeset(own) if own else custom.text
    for index, it in enumerate(custom.args):
        said = topic_names([it], context) if isinstance(it, str) else formula(it, context)
        text = text.replace(f"{{{index}}}", said)
    ids = (it for it in custom.args if isinstance(it, str))
    return spelled(text.replace("{*}", topic_names(ids, context)) if "{*}" in text else text)


def topic_names(topics: Iterable[str], context: Context) -> str:
    """The words for any one of the things that a moment can be about."""
    names, numbers = [], defaultdict[str, list[str]](list)
    for topic in topics:
        entry, _, number = topic.rpartition("_")
        if number.isdecimal() and topic not in context.content.named and not is_quality(topic):
            numbers[entry].append(number)
        else:
            names.append(_topic_name(topic, context))
    for entry, some in numbers.items():
        said = Message("encounter {numbers} {where}")
        names.append(said(numbers=listed(some, either=True), where=context.at(entry)))
    return listed(names, either=True)


def _topic_name(topic: str, context: Context) -> str:
    color, _, symbol = topic.partition("_")
    if topic in SYMBOLS:
        return say("the {symbol} symbol", symbol=SYMBOLS[topic]())
    if color in _ARROWS and (symbol in SYMBOLS or not symbol):
        arrows = _ARROWS[color]()
        return (
            say("{arrows} for the {symbol}", arrows=arrows, symbol=SYMBOLS[symbol]())
            if symbol
            else arrows
        )
    if topic in _MYTHOS_CARDS:
        return _MYTHOS_CARDS[topic]()
    if topic in CHECKS or topic == "closing":
        return check_at_hand(topic)
    is_item = topic == "unique" and context.subject is not THAT_MONSTER  # and no way to move
    if (is_quality(topic) and not is_item) or topic in context.content.monsters:
        return one_monster([topic], context)
    if not is_one_card(topic, context):
        return quantity(1, topic, context)
    is_card = topic in context.content.cards or topic in context.content.mythos
    return context.the_card(topic) if is_card else one_place(topic, context)


def check_at_hand(check: str) -> str:
    return say("a check to close a gate") if check == "closing" else check_name(check)


def opponent(target: str, context: Context) -> str:
    if target in context.content.places:
        return say("a gate to {world:the}", world=context.piece(target))
    return one_monster([target], context)
