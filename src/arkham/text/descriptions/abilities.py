"""Standing abilities in words."""

from collections.abc import Iterable, Iterator
from functools import singledispatch
from itertools import groupby
from typing import Final, get_args

from attrs import evolve

from arkham.languages import CountMessage, Message, listed, say, say_count
from arkham.model.components import abilities as a
from arkham.model.effects import FREE, During
from arkham.model.terms import SKILLS, MonsterAbility
from arkham.text.context import Context
from arkham.text.descriptions.amounts import THINGS
from arkham.text.descriptions.conditions import (
    ADJECTIVES,
    check_at_hand,
    monster_quality,
    only_while,
)
from arkham.text.descriptions.uses import trigger_text, use_text
from arkham.text.phrases import every_kind, sentence
from arkham.text.vocabulary import CHECKS, MONSTER_ABILITIES, MOVEMENTS

# What a modifier says when it raises each stat, and when it lowers it.
_STATS: Final = {
    "clue_dice": (
        CountMessage(
            "each clue you spend on {check} adds {count} bonus die",
            "each clue you spend on {check} adds {count} bonus dice",
        ),
        CountMessage(
            "each clue you spend on {check} adds {count} bonus die fewer",
            "each clue you spend on {check} adds {count} bonus dice fewer",
        ),
    ),
    "max_sanity": (
        CountMessage("your maximum sanity is {count} higher"),
        CountMessage("your maximum sanity is {count} lower"),
    ),
    "max_stamina": (
        CountMessage("your maximum stamina is {count} higher"),
        CountMessage("your maximum stamina is {count} lower"),
    ),
    "sanity_loss": (
        CountMessage("each loss of sanity you suffer is {count} larger"),
        CountMessage("each loss of sanity you suffer is {count} smaller"),
    ),
    "stamina_loss": (
        CountMessage("each loss of stamina you suffer is {count} larger"),
        CountMessage("each loss of stamina you suffer is {count} smaller"),
    ),
    "movement_points": (
        CountMessage("+{count} movement point", "+{count} movement points"),
        CountMessage("-{count} movement point", "-{count} movement points"),
    ),
    "seal_clues": (
        CountMessage(
            "sealing a gate takes {count} more clue", "sealing a gate takes {count} more clues"
        ),
        CountMessage(
            "sealing a gate takes {count} fewer clue", "sealing a gate takes {count} fewer clues"
        ),
    ),
    "close_difficulty": (
        CountMessage(
            "closing a gate takes {count} more success",
            "closing a gate takes {count} more successes",
        ),
        CountMessage(
            "closing a gate takes {count} fewer success",
            "closing a gate takes {count} fewer successes",
        ),
    ),
    "score": (
        CountMessage("+{count} to the final score"),
        CountMessage("-{count} to the final score"),
    ),
}
_ENCOUNTER_CARDS: Final = {"location": Message("location cards"), "gate": Message("gate cards")}
_TRAITS: Final[dict[a.TraitName, Message]] = {
    "no_terror": Message("the terror level cannot rise"),
    "no_weather": Message("weather cards are discarded without their ability taking effect"),
    "no_flying": Message("flying monsters do not move"),
    "no_haste": Message("fast monsters move only one step"),
    "masks_in_cup": Message("the mask monsters are in the cup"),
    "draws_from_bottom": Message(
        "you may look at the bottom card of the common item, unique item or spell deck "
        "and draw from there"
    ),
    "wards_place": Message("no gate opens and no monster appears where you are"),
    "any_gate": Message("you may return from another world through any open gate"),
    "ignores_endless": Message("you may keep endless monsters as trophies"),
    "ignores_nightmarish": Message("you ignore the nightmarish ability"),
    "ignores_overwhelming": Message("you ignore the overwhelming ability"),
    "ignores_physical_resistance": Message("you ignore physical resistance"),
    "ignores_magical_resistance": Message("you ignore magical resistance"),
    "no_sanity_gain": Message("you cannot gain sanity, except by treatment"),
    "no_stamina_gain": Message("you cannot gain stamina, except by treatment"),
    "no_arrest": Message("you cannot be arrested"),
    "no_sealing": Message("you cannot seal gates"),
    "no_spells": Message("you cannot cast spells"),
    "free_spells": Message("your spells cost no sanity"),
}


def ability_texts(
    abilities: Iterable[a.Ability], context: Context, on_card: bool, ownerless: bool = False
) -> Iterator[str]:
    """Uses that differ only in their cost share a sentence.

    Off a card there is nothing to exhaust, and an ability works once a turn instead.
    """
    for ability, run in groupby(abilities, _cost_aside):
        if isinstance(ability, a.Use):
            costs = [use.cost for use in run if isinstance(use, a.Use)]
            yield use_text(ability, costs, context, on_card)
        elif isinstance(ability, a.Trigger):
            yield from (trigger_text(ability, context, on_card, ownerless) for _ in run)
        else:
            yield from (sentence(_standing(ability, context)) for _ in run)


def _cost_aside(ability: a.Ability) -> a.Ability:
    return evolve(ability, cost=FREE) if isinstance(ability, a.Use) else ability


@singledispatch
def _standing(ability: a.Ability, context: Context) -> str:
    raise TypeError(f"There are no words for the ability {ability!r}.")


@_standing.register
def _modifier(modifier: a.Modifier, context: Context) -> str:
    when, check = modifier.when, say("a check")
    if modifier.stat == "clue_dice" and isinstance(when, During):
        check, when = check_at_hand(when.check), None
    return only_while(_change(modifier.stat, modifier.amount, check), when, context)


def _change(stat: str, amount: int, check: str) -> str:
    for kind, name in CHECKS.items():
        if stat == kind and kind in SKILLS:
            return say("{amount:+} {skill}", amount=amount, skill=name())
        if stat == f"{kind}_checks":
            return say("{amount:+} to {skill} checks", amount=amount, skill=name())
    if stat.endswith("_draws"):
        return _wider_draw(stat.removesuffix("_draws"), amount)
    if stat == "success_faces":
        if amount == -1:
            return say("a die is a success on 6 only")
        return say("a die is a success on {face} or more", face=5 - amount)
    return _STATS[stat][amount <= 0](abs(amount), check=check)


def _wider_draw(pile: str, amount: int) -> str:
    more = say_count(amount, "{count} more") if amount > 0 else say_count(-amount, "{count} fewer")
    if pile in _ENCOUNTER_CARDS:
        said = Message("when you draw {cards}, look at {more} and choose which to resolve")
        return said(cards=_ENCOUNTER_CARDS[pile](), more=more)
    said = Message("when you draw {cards}, look at {more} and choose which to keep")
    return said(cards=THINGS[pile].name(), more=more)


@_standing.register
def _trait(trait: a.Trait, context: Context) -> str:
    return only_while(_TRAITS[trait.name](), trait.when, context)


@_standing.register
def _refuge(refuge: a.Refuge, context: Context) -> str:
    return say(
        "when you would be lost in time and space, go to {place:the} instead, "
        "or to the asylum or the hospital if you have gone insane or fallen unconscious",
        place=context.place(refuge.place),
    )


@_standing.register
def _monster_change(change: a.MonsterChange, context: Context) -> str:
    kinds = [
        say("monster that {is_so}", is_so=monster_quality(key))
        if key in get_args(MonsterAbility)
        else context.name(key)
        for key in change.monsters
    ]
    who = say("every {monster}", monster=every_kind(kinds)) if kinds else say("every monster")
    return changes(who, change, context)


def changes(who: str, change: a.MonsterChange, context: Context) -> str:
    numbers = (
        (change.toughness or None, Message("{number:+} toughness")),
        (change.horror_rating, Message("horror rating {number:+}")),
        (change.horror_damage, Message("horror damage {number}")),
        (change.combat_rating, Message("combat rating {number:+}")),
        (change.combat_damage, Message("combat damage {number}")),
    )
    has = [said(number=number) for number, said in numbers if number is not None]
    has += (
        [say("{movement}", "that it has", movement=MOVEMENTS[change.movement]())]
        if change.movement
        else []
    )
    has += [
        say("{ability}", "that it has", ability=MONSTER_ABILITIES[ability]())
        for ability in change.gains
        if ability not in ADJECTIVES
    ]
    facts = [
        say("has {things}", things=listed(has)) if has else "",
        *(monster_quality(ability) for ability in change.gains if ability in ADJECTIVES),
        say("is put back and replaced when drawn from the cup") if change.banned else "",
    ]
    does = say(", and ").join(filter(None, facts)) or say("is unchanged")
    return only_while(say("{who} {does}", who=who, does=does), change.when, context)
