"""Triggers, uses, weapons and spells in words: when they work, at what price, and to what end."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from attrs import evolve

from arkham.languages import Message, listed, say, say_count
from arkham.model.components import ONCE_A_TURN, Casting, Moment, Trigger, Use, Wield, Window
from arkham.model.effects import (
    NOTHING,
    Against,
    At,
    Cost,
    During,
    Prevent,
    Wear,
    When,
    befalls_town,
    parts,
)
from arkham.text.context import SUCCESS, Context
from arkham.text.descriptions.amounts import THINGS, check_name, payment, payments, quantity
from arkham.text.descriptions.conditions import (
    check_at_hand,
    conjuncts,
    monster_quality,
    only_if,
    opponent,
)
from arkham.text.descriptions.nested_effects import (
    THEN,
    branch,
    clause,
    effect_text,
    price_and_purpose,
)
from arkham.text.descriptions.town_triggers import how_often
from arkham.text.phrases import colon, joined, needing, sentence, sentences

_MOMENTS: Final[dict[Moment, Message]] = {
    "upkeep_begins": Message("at the start of your upkeep"),
    "upkeep_roll": Message("in each upkeep except the first after you gain this"),
    "movement_begins": Message("when you start your movement free to walk"),
    "movement_ends": Message("at the end of your movement"),
    "mythos_ends": Message("at the end of each mythos phase"),
    "defeats_monster": Message("when you defeat {monster}"),
    "wins_combat": Message("when you defeat {monster} with a Combat check"),
    "combat_ends": Message("when your combat with {monster} ends"),
    "returns": Message("when you return from another world"),
    "becomes_lost": Message("when you become lost in time and space"),
    "collapses": Message("when you go insane or fall unconscious"),
    "awakening": Message("when the Ancient One awakens"),
}
_WINDOWS: Final[dict[Window, Message]] = {
    "upkeep": Message("in your upkeep"),
    "movement": Message("in your movement"),
    "street": Message("in your encounter phase in {street}"),
    "location": Message("instead of drawing a location card"),
    "gate": Message("instead of trying to close a gate"),
    "card_drawn": Message("when you draw an encounter card"),
    "combat_round": Message("in a round of combat"),
    "before_roll": Message("before you roll {check}"),
    "after_roll": Message("after you roll {check}"),
    "loss": Message("when you would lose {guarded}{cause}"),
    "ancient_one_attacks": Message("when the Ancient One attacks"),
    "any_phase": Message("in any phase, but not during an encounter"),
}
_AFTER_ANY_ROLL: Final = Message("after any investigator rolls {check}")
_ABOUT_A_MONSTER: Final = {"defeats_monster", "wins_combat", "combat_ends"}
_ABOUT_A_CHECK: Final = {"before_roll", "after_roll", "loss"}
_SPENDING: Final = {
    "exhaust": Message("exhaust this card"),
    "discard": Message("discard this card"),
    "box": Message("remove this card from the game"),
}
_IF_IT_WORKS: Final = Message("if the spell works, {do}")


def trigger_text(trigger: Trigger, context: Context, on_card: bool, ownerless: bool) -> str:
    effect, conditions = trigger.effect, conjuncts(trigger.when)
    if isinstance(effect, When) and effect.otherwise == NOTHING and not trigger.exhausts:
        conditions, effect = [*conditions, effect.condition], effect.then
    monster = say("a monster")
    if trigger.moment in _ABOUT_A_MONSTER and conditions and isinstance(conditions[0], Against):
        monster, conditions = opponent(conditions[0].target, context), conditions[1:]
    occasion = _MOMENTS[trigger.moment](monster=monster)
    if ownerless and trigger.moment.startswith("upkeep") and befalls_town(trigger.effect):
        occasion = say("at the start of each upkeep phase")
    moment = only_if(occasion, conditions, context)
    if not trigger.exhausts:
        lead = Message("{moment}, {do}")
    elif on_card:
        lead = Message("{moment}, if this card is ready, exhaust it and {do}")
    else:
        lead = Message("once a turn, {moment}, {do}")
    text = effect_text(effect, context, partial(lead, moment=moment))
    return joined([text, how_often(trigger)]) if ownerless else text


def use_text(use: Use, costs: Sequence[Cost], context: Context, on_card: bool) -> str:
    """`costs` stand in for the use's own: any one of them pays for it."""
    offer = _offer_text(use, costs, context, on_card)
    if use.drawback == NOTHING:
        return offer
    return f"{offer} {effect_text(use.drawback, context, THEN)}"


def _offer_text(use: Use, costs: Sequence[Cost], context: Context, on_card: bool) -> str:
    moment = _occasion(use, context)
    if not on_card and use.spend != "keep" and not ONCE_A_TURN.issuperset(use.windows):
        moment = say("once a turn, {moment}", moment=moment)
    you_may = partial(Message("{moment}, you may {do}"), moment=moment)
    losses, purpose = ([], use.effect) if use.casting else price_and_purpose(use.effect, context)
    price = _price(use, costs, context.in_form("infinitive"), on_card, losses)
    if use.casting:
        works = branch(_IF_IT_WORKS, use.effect, evolve(context, unit=SUCCESS))
        return sentences(colon(you_may(do=price), _casting(use.casting, context)), works)
    if purpose == NOTHING and price:
        return sentence(you_may(do=price))

    def lead(do: str) -> str:
        bargain = Message("{pay}, to {do}") if costs[1:] else Message("{pay} to {do}")
        return you_may(do=bargain(pay=price, do=do) if price else do)

    return effect_text(purpose, context, lead, "infinitive")


def _price(
    use: Use, costs: Sequence[Cost], context: Context, on_card: bool, losses: list[str]
) -> str:
    if use.wear:
        spent = clause(Wear(use.wear), context, "infinitive")
    else:
        spent = _SPENDING[use.spend]() if on_card and use.spend != "keep" else ""
    cast = say("cast it") if use.casting else ""
    prices = [listed([*payments(cost, context), spent, *losses, cast]) for cost in costs]
    if not prices[1:]:
        return prices[0]
    return say(", or ").join(
        it or payment(cost, context) for it, cost in zip(prices, costs, strict=True)
    )


def _occasion(use: Use, context: Context) -> str:
    """The windows, with a first condition worked into them where it fits them all."""
    named, conditions = use.windows, conjuncts(use.when)
    if "any_phase" in named:
        named = tuple(it for it in named if it not in ("upkeep", "movement", "combat_round"))
    windows = [
        _AFTER_ANY_ROLL if it == "after_roll" and use.anyone else _WINDOWS[it] for it in named
    ]
    if named == ("before_roll", "after_roll"):
        windows = [Message("before or after you roll {check}")]
    check, cause, street = say("a check"), "", say("a street")
    match conditions:
        case [During(kind), *rest] if _ABOUT_A_CHECK.issuperset(use.windows):
            check, conditions = check_at_hand(kind), rest
            cause = say(" from {check}", check=check)
        case [At(place), *rest] if use.windows == ("street",) and place in context.content.places:
            street, conditions = say("{piece:the}", piece=context.place(place)), rest
    said = (it(check=check, cause=cause, street=street, guarded=_guarded(use)) for it in windows)
    return only_if(listed(said, either=True), conditions, context)


def _guarded(use: Use) -> str:
    """What a use in the `"loss"` window is good against."""
    guards = [part for part in parts(use.effect) if isinstance(part, Prevent)]
    vitals = [it for it in ("sanity", "stamina") if any(getattr(guard, it) for guard in guards)]
    return THINGS[vitals[0]].name() if len(vitals) == 1 else say("sanity or stamina")


def _casting(casting: Casting, context: Context) -> str:
    if isinstance(casting.modifier, str):
        check = say("{check} modified by the monster's awareness", check=check_name("spell"))
    else:
        check = check_name("spell", casting.modifier)
    if isinstance(casting.difficulty, str):
        check += say(", needing as many successes as the monster's toughness")
    else:
        check += needing(casting.difficulty)
    cost = payments(Cost(sanity=casting.sanity), context)
    return listed([*cost, context.say("{you:make} {check}", check=check)])


def wield_text(wield: Wield, context: Context) -> str:
    hands, bonus = say_count(wield.hands, "{count} hand", "{count} hands"), _bonus(wield)
    if wield.casting:
        use = _spell_in_combat(wield, wield.casting, hands, context)
    else:
        kind = say("magical weapon") if wield.magical else say("physical weapon")
        use = [colon(f"{kind}, {hands}", bonus or say("no bonus"))]
    cost = quantity(wield.sanity, "sanity", context)
    return sentences(
        *use,
        say("each 6 counts as two successes") if wield.double_sixes else "",
        say("each use costs {cost}", cost=cost) if wield.sanity else "",
        branch(Message("after each check with it, {do}"), wield.drawback, context),
        say("discard it after use") if wield.one_use else "",
    )


def _spell_in_combat(wield: Wield, casting: Casting, hands: str, context: Context) -> list[str]:
    bonus, does_more = _bonus(wield), wield.on_cast != NOTHING
    outcome = [
        say("get {bonus} (a magical bonus)", bonus=bonus) if bonus else "",
        clause(wield.on_cast, evolve(context, unit=SUCCESS)) if does_more or not bonus else "",
    ]
    offer = say("in combat, with {hands}, you may exhaust this card and cast it", hands=hands)
    said = [colon(offer, _casting(casting, context)), _IF_IT_WORKS(do=listed(outcome))]
    if does_more and bonus:
        said.append(say("in the final battle only its bonus works"))
    elif does_more:
        said.append(say("in the final battle it does not work"))
    return said


def _bonus(wield: Wield) -> str:
    cases = [(wield.bonus, "")] if wield.bonus else []
    if wield.alone is not None:
        cases.append((wield.alone, say(" if your other hand is empty")))
    if wield.versus:
        ability, bonus = wield.versus
        cases.append(
            (bonus, say(" against a monster that {is_so}", is_so=monster_quality(ability)))
        )
    return say(", or ").join(
        (f"{bonus:+}" if index else say("{bonus:+} to Combat checks", bonus=bonus)) + case
        for index, (bonus, case) in enumerate(cases)
    )
