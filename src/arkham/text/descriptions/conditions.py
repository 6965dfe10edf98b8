"""Conditions in words, as clauses that follow "if" or "while"."""

from collections.abc import Iterable
from typing import Final, get_args

from arkham.languages import Message, say
from arkham.model.effects import conditions as c
from arkham.model.terms import JAIL, LOST, MonsterAbility
from arkham.text.context import Context
from arkham.text.descriptions.amounts import THINGS, check_name, quantity
from arkham.text.phrases import MONSTER_ABILITIES

_REGIONS: Final = {
    "arkham": Message("in Arkham"),
    "streets": Message("in a street"),
    "locations": Message("in a location"),
    "other_worlds": Message("in another world"),
    JAIL: Message("in jail"),
    LOST: Message("lost in time and space"),
}
# A monster "is" one of these, and "has" any other ability.
ADJECTIVES: Final = {
    "mask": Message("is a mask"),
    "endless": Message("is endless"),
    "undead": Message("is undead"),
}
_TRACKS: Final = {
    "terror": Message("the terror level"),
    "doom": Message("the doom track"),
    "players": Message("the number of players"),
    "allies_left": Message("the number of allies in the deck"),
    "rumor_counter": Message("the rumor's counter"),
    "rumor_monsters": Message("the number of monsters on the rumor"),
}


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
        case c.Has(what, 1) if what in THINGS:
            yes, no = Message("you have any {things}"), Message("you have no {things}")
            return either(yes, no, things=THINGS[what].name())
        case c.Has(card, 1):
            yes = Message("you have the {card} card")
            return either(yes, Message("you do not have the {card} card"), card=context.piece(card))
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
            return say("{track} is 0", track=_TRACKS[track]())
        case c.Reached(track, level):
            yes, no = Message("{track} is {level} or more"), Message("{track} is below {level}")
            return either(yes, no, track=_TRACKS[track](), level=level)
        case c.At(place):
            yes, no = Message("you are {where}"), Message("you are not {where}")
            return either(yes, no, where=whereabouts(place, context))
        case c.InPlay(mythos):
            yes, no = Message("{card} is in play"), Message("{card} is not in play")
            return either(yes, no, card=context.piece(mythos))
        case c.InFinalBattle():
            return either(Message("the Ancient One is awake"), Message("the Ancient One is asleep"))
        case c.During(check):
            yes, no = Message("you are making {check}"), Message("you are not making {check}")
            return either(yes, no, check=check_at_hand(check))
        case c.Against(target):
            yes, no = Message("you are facing {foe}"), Message("you are not facing {foe}")
            return either(yes, no, foe=opponent(target, context))
    raise TypeError(f"There are no words for the condition {condition!r}.")


def only_if(moment: str, conditions: Iterable[c.Condition], context: Context) -> str:
    facts = say(" and ", "facts").join(holds(condition, context) for condition in conditions)
    return say("{moment}, if {facts}", moment=moment, facts=facts) if facts else moment


def only_while(rule: str, condition: c.Condition | None, context: Context) -> str:
    return (
        say("{rule} while {fact}", rule=rule, fact=holds(condition, context)) if condition else rule
    )


def conjuncts(condition: c.Condition | None) -> list[c.Condition]:
    """The conditions that must all hold for this one to hold."""
    if isinstance(condition, c.Both):
        return [*conjuncts(condition.first), *conjuncts(condition.second)]
    return [condition] if condition else []


def whereabouts(place: str, context: Context) -> str:
    return _REGIONS[place]() if place in _REGIONS else say("{place:at}", place=context.place(place))


def check_at_hand(check: str) -> str:
    return say("a check to close a gate") if check == "closing" else check_name(check)


def opponent(target: str, context: Context) -> str:
    if target in get_args(MonsterAbility):
        return say("a monster that {is_so}", is_so=monster_quality(target))
    if target in context.content.places:
        return say("a gate to {world:the}", world=context.piece(target))
    return say("{monster:one}", monster=context.piece(target))


def monster_quality(ability: str) -> str:
    """The words for an ability that follow "a monster that", such as "is undead"."""
    if ability in ADJECTIVES:
        return ADJECTIVES[ability]()
    return say("has {ability}", ability=MONSTER_ABILITIES[ability]())
