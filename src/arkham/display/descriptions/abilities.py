"""Standing abilities, weapons and spells in words."""

from functools import singledispatch
from typing import Final, get_args

from attrs import evolve

from arkham.display.descriptions.amounts import NOUNS, check_name, payments
from arkham.display.descriptions.conditions import check_at_hand, monster_quality, provided
from arkham.display.descriptions.effects import branch, told
from arkham.display.descriptions.prose import (
    Context,
    counted,
    listed,
    sentence,
    sentences,
)
from arkham.model import abilities as a
from arkham.model.conditions import During
from arkham.model.terms import SKILLS, MonsterAbility

ONCE_A_TURN: Final = frozenset({"street", "location", "gate"})
# `{n}` is the size of the change, and `{more}` its direction.
_STATS: Final = {
    "success_faces": "a die is a success on {faces}",
    "clue_dice": "each clue you spend on a check adds {n} bonus {dice}",
    "max_sanity": "{signed} maximum sanity",
    "max_stamina": "{signed} maximum stamina",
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
    "draws_from_bottom": "you may look at the bottom card of a deck and draw from there",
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
_MOMENTS: Final[dict[a.Moment, str]] = {
    "upkeep_begins": "at the start of your upkeep",
    "upkeep_roll": "in every upkeep but the first",
    "movement_begins": "at the start of your movement, when you are free to walk",
    "movement_ends": "at the end of your movement",
    "mythos_ends": "at the end of each mythos phase",
    "defeats_monster": "when you defeat a monster",
    "wins_combat": "when you defeat a monster with a Combat check",
    "combat_ends": "when your combat ends",
    "returns": "when you return from another world",
    "becomes_lost": "when you become lost in time and space",
    "collapses": "when you go insane or fall unconscious",
    "awakening": "when the Ancient One awakens",
}
_WINDOWS: Final[dict[a.Window, str]] = {
    "upkeep": "in your upkeep",
    "movement": "in your movement",
    "street": "in a street in your encounter phase",
    "location": "instead of an encounter",
    "gate": "instead of trying to close a gate",
    "card_drawn": "when you draw an encounter card",
    "combat_round": "in a round of combat",
    "before_roll": "before you roll {check}",
    "after_roll": "after {you_roll} {check}",
    "loss": "when you would lose sanity or stamina",
    "ancient_one_attacks": "when the Ancient One attacks",
}
_SPENDING: Final = {
    "exhaust": "exhaust this card",
    "discard": "discard this card",
    "box": "remove this card from the game",
    "keep": "",
}


def ability_text(ability: a.Ability, context: Context, on_card: bool = True) -> str:
    """Off a card there is nothing to exhaust, and the ability works once a turn instead."""
    match ability:
        case a.Use():
            return _use(ability, context, on_card)
        case a.Trigger():
            return _trigger(ability, context, on_card)
    return sentence(_standing(ability, context))


@singledispatch
def _standing(ability: a.Ability, context: Context) -> str:
    raise TypeError(f"There are no words for the ability {ability!r}.")


@_standing.register
def _modifier(modifier: a.Modifier, context: Context) -> str:
    return _change(modifier.stat, modifier.amount) + provided(modifier.when, context, "while")


def _change(stat: str, amount: int) -> str:
    subject, _, suffix = stat.rpartition("_")
    size, more = abs(amount), "more" if amount > 0 else "fewer"
    if stat in SKILLS:
        return f"{amount:+} {stat.title()}"
    if suffix == "checks":
        return f"{amount:+} to {subject.title()} checks"
    if suffix == "draws":
        drawn = _DRAWS.get(subject) or NOUNS[subject][1]
        return f"when you draw {drawn}, look at {size} {more} and choose which to keep"
    lowest = 5 - amount
    return _STATS[stat].format(
        n=size,
        signed=f"{amount:+}",
        more=more,
        larger="larger" if amount > 0 else "smaller",
        faces={6: "6 only"}.get(lowest, f"{lowest} or more"),
        dice=("die" if size == 1 else "dice") + ("" if amount > 0 else " fewer"),
        s="s" * (size != 1),
        es="es" * (size != 1),
    )


@_standing.register
def _trait(trait: a.Trait, context: Context) -> str:
    return _TRAITS[trait.name] + provided(trait.when, context, "while")


@_standing.register
def _refuge(refuge: a.Refuge, context: Context) -> str:
    return f"when you would be lost in time and space, go to {context.place(refuge.place)} instead"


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
    facts = [
        f"has {listed(has)}" if any(has) else "",
        *map(monster_quality, change.gains),
        "is put back and replaced when drawn from the cup" if change.banned else "",
    ]
    return f"{who} {listed(facts) or 'is unchanged'}{provided(change.when, context, 'while')}"


def _trigger(trigger: a.Trigger, context: Context, on_card: bool) -> str:
    lead = _MOMENTS[trigger.moment] + provided(trigger.when, context).replace(" if", ", if", 1)
    if trigger.exhausts:
        lead += ", exhaust this card if it is ready, and" if on_card else ", once a turn,"
    else:
        lead += ","
    return told(trigger.effect, context, f"{lead} ")


def _use(use: a.Use, context: Context, on_card: bool) -> str:
    price = payments(use.cost, context)
    if use.wear:
        price.append(f"put a token on this card (discard it at {counted(use.wear, 'token')})")
    elif on_card:
        price.append(_SPENDING[use.spend])
    if use.casting:
        context = evolve(context, unit="success")
        price.append("cast it")
    lead = _occasion(use, context)
    if not on_card and use.spend != "keep" and not set(use.windows) <= ONCE_A_TURN:
        lead = f"once a turn, {lead}"
    if use.casting:
        offer = f"{lead}, you may {listed(price)}: {casting_text(use.casting)}"
        return sentences(offer, branch("if you pass,", use.effect, context))
    offer = f"{lead}, you may {listed(price)} to " if any(price) else f"{lead}, you may "
    return told(use.effect, context, offer, as_infinitive=True)


def _occasion(use: a.Use, context: Context) -> str:
    when, check = use.when, "a check"
    if isinstance(when, During) and all("{check}" in _WINDOWS[w] for w in use.windows):
        check, when = check_at_hand(when.check), None
    you_roll = "any investigator rolls" if use.anyone else "you roll"
    windows = listed(
        (_WINDOWS[w].format(check=check, you_roll=you_roll) for w in use.windows), "or"
    )
    return windows + ("," if when else "") + provided(when, context)


def casting_text(casting: a.Casting) -> str:
    if isinstance(casting.modifier, str):
        check = f"{check_name('spell')} modified by the monster's awareness"
    else:
        check = check_name("spell", casting.modifier)
    if isinstance(casting.difficulty, str):
        check += ", needing as many successes as the monster's toughness"
    elif casting.difficulty != 1:
        check += f", needing {casting.difficulty} successes"
    return f"{f'pay {casting.sanity} sanity and ' if casting.sanity else ''}make {check}"


def wield_text(wield: a.Wield, context: Context) -> str:
    hands = counted(wield.hands, "hand")
    bonus = f"{wield.bonus:+} to Combat checks" if wield.bonus else ""
    instead = [
        "" if wield.alone is None else f"{wield.alone:+} if your other hand is empty",
        f"{wield.versus[1]:+} against a monster that {monster_quality(wield.versus[0])}"
        if wield.versus
        else "",
    ]
    if any(instead):
        bonus = f"{bonus or 'no bonus'}, or {listed(instead, 'or')}"
    on_cast = evolve(context, unit="success")
    if wield.casting:
        gains = [f"get {bonus} (magical)" if bonus else "", branch("", wield.on_cast, on_cast)]
        use = [
            f"combat spell, {hands}",
            f"to cast it, exhaust it, {casting_text(wield.casting)}",
            f"if you pass, {listed(gain.strip() for gain in gains) or 'nothing happens'}",
            "only its bonus works in the final battle" if all(gains) else "",
            "it does not work in the final battle" if not bonus else "",
        ]
    else:
        kind = "magical" if wield.magical else "physical"
        use = [f"{kind} weapon, {hands}{f': {bonus}' if bonus else ''}"]
    return sentences(
        *use,
        "each 6 counts as two successes" if wield.double_sixes else "",
        f"each use costs {wield.sanity} sanity" if wield.sanity else "",
        "discard it after use" if wield.one_use else "",
    )
