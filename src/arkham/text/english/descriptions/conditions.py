"""Conditions in words, as clauses that follow "if" or "while"."""

from collections.abc import Iterable
from typing import Final, get_args

from arkham.model.effects import conditions as c
from arkham.model.terms import JAIL, LOST, MonsterAbility
from arkham.text.english.context import Context
from arkham.text.english.descriptions.amounts import NOUNS, check_name, quantity
from arkham.text.english.grammar import indefinite, spaced

_REGIONS: Final = {
    "arkham": "in Arkham",
    "streets": "in a street",
    "locations": "in a location",
    "other_worlds": "in another world",
    JAIL: "in jail",
    LOST: "lost in time and space",
}
# A monster "is" one of these, and "has" any other ability.
ADJECTIVES: Final = {"mask": "a mask", "endless": "endless", "undead": "undead"}
_TRACKS: Final = {
    "terror": "the terror level",
    "doom": "the doom track",
    "players": "the number of players",
    "allies_left": "the number of allies in the deck",
    "rumor_counter": "the rumor's counter",
    "rumor_monsters": "the number of monsters on the rumor",
}


def holds(condition: c.Condition, context: Context, true: bool = True) -> str:
    """That the condition holds, or with `true=False` that it does not."""
    no = "" if true else " not"
    match condition:
        case c.Not(inner):
            return holds(inner, context, not true)
        case c.Both(first, second):
            one, other = holds(first, context, true), holds(second, context, true)
            return f"{one} and {other}" if true else f"(either {one}, or {other})"
        case c.Has():
            return _has(condition, context, true)
        case c.Reached(track, 1) if not true:
            return f"{_TRACKS[track]} is 0"
        case c.Reached(track, level):
            return f"{_TRACKS[track]} is {f'{level} or more' if true else f'below {level}'}"
        case c.At(place):
            return f"you are{no} {whereabouts(place, context)}"
        case c.InPlay(mythos):
            return f"{context.name(mythos)} is{no} in play"
        case c.InFinalBattle():
            return f"the Ancient One is {'awake' if true else 'asleep'}"
        case c.During(check):
            return f"you are{no} making {check_at_hand(check)}"
        case c.Against(target):
            return f"you are{no} facing {opponent(target, context)}"
    raise TypeError(f"There are no words for the condition {condition!r}.")


def provided(word: str, conditions: Iterable[c.Condition | None], context: Context) -> str:
    """What to append to a clause that holds only under these conditions, if there are any."""
    facts = " and ".join(holds(condition, context) for condition in conditions if condition)
    return f"{word} {facts}" if facts else ""


def conjuncts(condition: c.Condition | None) -> list[c.Condition]:
    """The conditions that must all hold for this one to."""
    if isinstance(condition, c.Both):
        return [*conjuncts(condition.first), *conjuncts(condition.second)]
    return [condition] if condition else []


def whereabouts(place: str, context: Context) -> str:
    return _REGIONS.get(place) or context.at_place(place)


def check_at_hand(check: str) -> str:
    return "a check to close a gate" if check == "closing" else check_name(check)


def _has(has: c.Has, context: Context, true: bool) -> str:
    if has.count != 1:
        bound = "at least" if true else "less than" if has.what == "money" else "fewer than"
        return f"you have {bound} {quantity(has.count, has.what, context)}"
    if has.what in NOUNS:
        return f"you have {'any' if true else 'no'} {NOUNS[has.what][1]}"
    return f"you {'have' if true else 'do not have'} the {context.name(has.what)} card"


def opponent(target: str, context: Context) -> str:
    if target in get_args(MonsterAbility):
        return f"a monster that {monster_quality(target)}"
    if target in context.content.places:
        return f"a gate to {context.the(target)}"
    name = context.name(target)
    return name if name.startswith("The ") else indefinite(name)


def monster_quality(ability: str) -> str:
    """What follows "a monster that"."""
    return f"is {ADJECTIVES[ability]}" if ability in ADJECTIVES else f"has {spaced(ability)}"
