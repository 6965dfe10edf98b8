"""Standing abilities in words."""

from collections.abc import Iterable, Iterator
from functools import singledispatch
from itertools import groupby
from typing import Final, get_args

from attrs import evolve

from arkham.model.components import abilities as a
from arkham.model.effects import FREE, During
from arkham.model.terms import SKILLS, MonsterAbility
from arkham.text.english.context import Context
from arkham.text.english.descriptions.amounts import NOUNS
from arkham.text.english.descriptions.conditions import (
    ADJECTIVES,
    check_at_hand,
    monster_quality,
    provided,
)
from arkham.text.english.descriptions.uses import trigger_text, use_text
from arkham.text.english.grammar import listed, sentence, spaced

_STATS: Final = {
    "success_faces": "a die is a success on {faces}",
    "clue_dice": "each clue you spend on {check} adds {n} bonus {dice}",
    "max_sanity": "your maximum sanity is {n} {higher}",
    "max_stamina": "your maximum stamina is {n} {higher}",
    "sanity_loss": "each loss of sanity you suffer is {n} {larger}",
    "stamina_loss": "each loss of stamina you suffer is {n} {larger}",
    "movement_points": "{signed} movement point{s}",
    "seal_clues": "sealing a gate takes {n} {more} clue{s}",
    "close_difficulty": "closing a gate takes {n} {more} success{es}",
    "score": "{signed} to the final score",
}
_DRAWS: Final = {"location": "location cards", "gate": "gate cards"}
_TRAITS: Final[dict[a.TraitName, str]] = {
    "no_terror": "the terror level cannot rise",
    "no_weather": "weather cards are discarded without their ability taking effect",
    "no_flying": "flying monsters do not move",
    "no_haste": "fast monsters move only one step",
    "masks_in_cup": "the mask monsters are in the cup",
    "draws_from_bottom": (
        "you may look at the bottom card of the common item, unique item or spell deck "
        "and draw from there"
    ),
    "wards_place": "no gate opens and no monster appears where you are",
    "any_gate": "you may return from another world through any open gate",
    "ignores_endless": "you may keep endless monsters as trophies",
    "ignores_nightmarish": "you ignore the nightmarish ability",
    "ignores_overwhelming": "you ignore the overwhelming ability",
    "ignores_physical_resistance": "you ignore physical resistance",
    "ignores_magical_resistance": "you ignore magical resistance",
    "no_sanity_gain": "you cannot gain sanity, except by treatment",
    "no_stamina_gain": "you cannot gain stamina, except by treatment",
    "no_arrest": "you cannot be arrested",
    "no_sealing": "you cannot seal gates",
    "no_spells": "you cannot cast spells",
    "free_spells": "your spells cost no sanity",
}


def ability_texts(abilities: Iterable[a.Ability], context: Context, on_card: bool) -> Iterator[str]:
    """Uses that differ only in their cost share a sentence.

    Off a card there is nothing to exhaust, and an ability works once a turn instead.
    """
    for ability, run in groupby(abilities, _cost_aside):
        if isinstance(ability, a.Use):
            costs = [use.cost for use in run if isinstance(use, a.Use)]
            yield use_text(ability, costs, context, on_card)
        elif isinstance(ability, a.Trigger):
            yield from (trigger_text(ability, context, on_card) for _ in run)
        else:
            yield from (sentence(_standing(ability, context)) for _ in run)


def _cost_aside(ability: a.Ability) -> a.Ability:
    return evolve(ability, cost=FREE) if isinstance(ability, a.Use) else ability


@singledispatch
def _standing(ability: a.Ability, context: Context) -> str:
    raise TypeError(f"There are no words for the ability {ability!r}.")


@_standing.register
def _modifier(modifier: a.Modifier, context: Context) -> str:
    when, check = modifier.when, "a check"
    if modifier.stat == "clue_dice" and isinstance(when, During):
        check, when = check_at_hand(when.check), None
    return _change(modifier.stat, modifier.amount, check) + provided(" while", [when], context)


def _change(stat: str, amount: int, check: str) -> str:
    subject, _, suffix = stat.rpartition("_")
    size, more = abs(amount), "more" if amount > 0 else "fewer"
    if stat in SKILLS:
        return f"{amount:+} {stat.title()}"
    if suffix == "checks":
        return f"{amount:+} to {subject.title()} checks"
    if suffix == "draws":
        drawn = _DRAWS.get(subject) or NOUNS[subject][1]
        purpose = "resolve" if subject in _DRAWS else "keep"
        return f"when you draw {drawn}, look at {size} {more} and choose which to {purpose}"
    lowest = 5 - amount
    return _STATS[stat].format(
        n=size,
        signed=f"{amount:+}",
        more=more,
        check=check,
        higher="higher" if amount > 0 else "lower",
        larger="larger" if amount > 0 else "smaller",
        faces={6: "6 only"}.get(lowest, f"{lowest} or more"),
        dice=("die" if size == 1 else "dice") + ("" if amount > 0 else " fewer"),
        s="s" * (size != 1),
        es="es" * (size != 1),
    )


@_standing.register
def _trait(trait: a.Trait, context: Context) -> str:
    return _TRAITS[trait.name] + provided(" while", [trait.when], context)


@_standing.register
def _refuge(refuge: a.Refuge, context: Context) -> str:
    return (
        f"when you would be lost in time and space, go to {context.place(refuge.place)} instead, "
        "or to the asylum or the hospital if you have gone insane or fallen unconscious"
    )


@_standing.register
def _monster_change(change: a.MonsterChange, context: Context) -> str:
    changed = listed(
        f"monster that {monster_quality(key)}"
        if key in get_args(MonsterAbility)
        else context.name(key)
        for key in change.monsters
    )
    return changes(f"every {changed or 'monster'}", change, context)


def changes(who: str, change: a.MonsterChange, context: Context) -> str:
    has = [
        f"{change.toughness:+} toughness" if change.toughness else "",
        "" if change.horror_rating is None else f"horror rating {change.horror_rating:+}",
        "" if change.horror_damage is None else f"horror damage {change.horror_damage}",
        "" if change.combat_rating is None else f"combat rating {change.combat_rating:+}",
        "" if change.combat_damage is None else f"combat damage {change.combat_damage}",
        f"{change.movement} movement" if change.movement else "",
    ]
    has += [spaced(ability) for ability in change.gains if ability not in ADJECTIVES]
    facts = [
        f"has {listed(has)}" if any(has) else "",
        *(monster_quality(ability) for ability in change.gains if ability in ADJECTIVES),
        "is put back and replaced when drawn from the cup" if change.banned else "",
    ]
    return f"{who} {', and '.join(filter(None, facts)) or 'is unchanged'}" + provided(
        " while", [change.when], context
    )
