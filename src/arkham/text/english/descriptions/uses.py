"""Triggers, uses, weapons and spells in words: when they work, at what price, and to what end."""

from collections.abc import Sequence
from typing import Final

from attrs import evolve

from arkham.model.components import (
    ONCE_A_TURN,
    Casting,
    Moment,
    Trigger,
    Use,
    Wield,
    Window,
)
from arkham.model.effects import NOTHING, Against, At, Cost, During, Prevent, Wear, When, parts
from arkham.text.english.context import Context
from arkham.text.english.descriptions.amounts import check_name, payments
from arkham.text.english.descriptions.conditions import (
    check_at_hand,
    conjuncts,
    monster_quality,
    opponent,
    provided,
)
from arkham.text.english.descriptions.nested_effects import branch, clause, effect_text
from arkham.text.english.grammar import counted, listed, sentence, sentences

_MOMENTS: Final[dict[Moment, str]] = {
    "upkeep_begins": "at the start of your upkeep",
    "upkeep_roll": "in each upkeep except the first after you gain this",
    "movement_begins": "when you start your movement free to walk",
    "movement_ends": "at the end of your movement",
    "mythos_ends": "at the end of each mythos phase",
    "defeats_monster": "when you defeat {monster}",
    "wins_combat": "when you defeat {monster} with a Combat check",
    "combat_ends": "when your combat with {monster} ends",
    "returns": "when you return from another world",
    "becomes_lost": "when you become lost in time and space",
    "collapses": "when you go insane or fall unconscious",
    "awakening": "when the Ancient One awakens",
}
_WINDOWS: Final[dict[Window, str]] = {
    "upkeep": "in your upkeep",
    "movement": "in your movement",
    "street": "in your encounter phase in {street}",
    "location": "instead of drawing a location card",
    "gate": "instead of trying to close a gate",
    "card_drawn": "when you draw an encounter card",
    "combat_round": "in a round of combat",
    "before_roll": "before you roll {check}",
    "after_roll": "after {you_roll} {check}",
    "loss": "when you would lose {guarded}{cause}",
    "ancient_one_attacks": "when the Ancient One attacks",
    "any_phase": "in any phase, but not during an encounter",
}
_ABOUT_A_MONSTER: Final = {"defeats_monster", "wins_combat", "combat_ends"}
_ABOUT_A_CHECK: Final = {"before_roll", "after_roll", "loss"}
_SPENDING: Final = {
    "exhaust": "exhaust this card",
    "discard": "discard this card",
    "box": "remove this card from the game",
    "keep": "",
}


def trigger_text(trigger: Trigger, context: Context, on_card: bool) -> str:
    moment, effect, conditions = _MOMENTS[trigger.moment], trigger.effect, conjuncts(trigger.when)
    if isinstance(effect, When) and effect.otherwise == NOTHING and not trigger.exhausts:
        conditions, effect = [*conditions, effect.condition], effect.then
    monster = "a monster"
    if trigger.moment in _ABOUT_A_MONSTER and conditions and isinstance(conditions[0], Against):
        monster, conditions = opponent(conditions[0].target, context), conditions[1:]
    lead = moment.format(monster=monster) + provided(", if", conditions, context)
    if trigger.exhausts:
        lead = (
            f"{lead}, if this card is ready, exhaust it and" if on_card else f"once a turn, {lead},"
        )
    else:
        lead += ","
    return effect_text(effect, context, f"{lead} ")


def use_text(use: Use, costs: Sequence[Cost], context: Context, on_card: bool) -> str:
    """`costs` stand in for the use's own: any one of them pays for it."""
    offer = _offer_text(use, costs, context, on_card)
    if use.drawback == NOTHING:
        return offer
    return f"{offer} {effect_text(use.drawback, context, 'then ')}"


def _offer_text(use: Use, costs: Sequence[Cost], context: Context, on_card: bool) -> str:
    spent = clause(Wear(use.wear), context) if use.wear else _SPENDING[use.spend] * on_card
    cast = "cast it" if use.casting else ""
    prices = [listed([*payments(cost, context), spent, cast]) for cost in costs]
    price = ", or ".join(p or "pay nothing" for p in prices) if prices[1:] else prices[0]
    lead = _occasion(use, context)
    if not on_card and use.spend != "keep" and not ONCE_A_TURN.issuperset(use.windows):
        lead = f"once a turn, {lead}"
    offer = f"{lead}, you may {price}"
    if use.casting:
        works = branch("if the spell works,", use.effect, evolve(context, unit="success"))
        return sentences(f"{offer}: {_casting(use.casting)}", works)
    if use.effect == NOTHING and price:
        return sentence(offer)
    to = ", to " if prices[1:] else " to " if price else ""
    return effect_text(use.effect, context, offer + to, "infinitive")


def _occasion(use: Use, context: Context) -> str:
    """The windows, with a first condition worked into them where it fits them all."""
    named = use.windows
    if "any_phase" in named:
        named = tuple(it for it in named if it not in ("upkeep", "movement", "combat_round"))
    windows, conditions = [_WINDOWS[window] for window in named], conjuncts(use.when)
    if named == ("before_roll", "after_roll"):
        windows = ["before or after you roll {check}"]
    blanks = {"check": "a check", "cause": "", "street": "a street"}
    match conditions:
        case [During(kind), *rest] if _ABOUT_A_CHECK.issuperset(use.windows):
            blanks |= {"check": check_at_hand(kind), "cause": f" from {check_at_hand(kind)}"}
            conditions = rest
        case [At(place), *rest] if use.windows == ("street",) and place in context.content.places:
            blanks["street"], conditions = context.place(place), rest
    blanks["guarded"] = _guarded(use)
    blanks["you_roll"] = "any investigator rolls" if use.anyone else "you roll"
    return listed((w.format(**blanks) for w in windows), "or") + provided(
        ", if", conditions, context
    )


def _guarded(use: Use) -> str:
    """What a use in the `"loss"` window is good against."""
    guards = [part for part in parts(use.effect) if isinstance(part, Prevent)]
    vitals = (it for it in ("sanity", "stamina") if any(getattr(guard, it) for guard in guards))
    return listed(vitals, "or") or "sanity or stamina"


def _casting(casting: Casting) -> str:
    if isinstance(casting.modifier, str):
        check = f"{check_name('spell')} modified by the monster's awareness"
    else:
        check = check_name("spell", casting.modifier)
    if isinstance(casting.difficulty, str):
        check += ", needing as many successes as the monster's toughness"
    elif casting.difficulty != 1:
        check += f", needing {casting.difficulty} successes"
    return listed([f"pay {casting.sanity} sanity" if casting.sanity else "", f"make {check}"])


def wield_text(wield: Wield, context: Context) -> str:
    hands, bonus = counted(wield.hands, "hand"), _bonus(wield)
    if wield.casting:
        extra = wield.on_cast != NOTHING
        outcome = [
            f"get {bonus} (a magical bonus)" if bonus else "",
            clause(wield.on_cast, evolve(context, unit="success")) if extra or not bonus else "",
        ]
        use = [
            f"in combat, with {hands}, you may exhaust this card and cast it: "
            + _casting(wield.casting),
            f"if the spell works, {listed(outcome)}",
            f"in the final battle {'only its bonus works' if bonus else 'it does not work'}"
            * extra,
        ]
    else:
        use = [
            f"{'magical' if wield.magical else 'physical'} weapon, {hands}: {bonus or 'no bonus'}"
        ]
    return sentences(
        *use,
        "each 6 counts as two successes" if wield.double_sixes else "",
        f"each use costs {wield.sanity} sanity" if wield.sanity else "",
        f"after each check with it, {clause(wield.drawback, context)}"
        * (wield.drawback != NOTHING),
        "discard it after use" if wield.one_use else "",
    )


def _bonus(wield: Wield) -> str:
    cases = [(wield.bonus, "")] if wield.bonus else []
    if wield.alone is not None:
        cases.append((wield.alone, " if your other hand is empty"))
    if wield.versus:
        ability, bonus = wield.versus
        cases.append((bonus, f" against a monster that {monster_quality(ability)}"))
    return ", or ".join(
        f"{bonus:+}{'' if index else ' to Combat checks'}{case}"
        for index, (bonus, case) in enumerate(cases)
    )
