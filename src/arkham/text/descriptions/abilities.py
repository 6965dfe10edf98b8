"""Abilities, weapons and spells in words: when they work, at what price, and to what end."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import Final, NamedTuple, get_args

from attrs import evolve

from arkham.languages import CountMessage, Message, listed, say, say_count
from arkham.model import effects as fx
from arkham.model.components import abilities as a
from arkham.model.terms import SKILLS, MonsterAbility
from arkham.text.context import SUCCESS, Context
from arkham.text.descriptions.amounts import THINGS, check_name, payment, payments, quantity
from arkham.text.descriptions.conditions import (
    ADJECTIVES,
    check_at_hand,
    conjuncts,
    monster_quality,
    only_if,
    only_while,
    opponent,
)
from arkham.text.descriptions.nested_effects import (
    THEN,
    branch,
    clause,
    effect_text,
    price_and_purpose,
)
from arkham.text.phrases import (
    CHECKS,
    MONSTER_ABILITIES,
    MOVEMENTS,
    colon,
    every_kind,
    joined,
    needing,
    sentence,
    sentences,
)


class _Rule:
    """The words for a moment or a trait, and the terms of the glossary whose rule it changes."""

    def __init__(self, said: Message, *terms: str) -> None:
        self.said, self.terms = said, terms


_MOMENTS: Final[dict[a.Moment, _Rule]] = {
    "upkeep_begins": _Rule(Message("at the start of your upkeep"), "upkeep"),
    "upkeep_roll": _Rule(Message("in each upkeep except the first after you gain this")),
    "movement_begins": _Rule(Message("when you start your movement free to walk"), "movement"),
    "movement_ends": _Rule(Message("at the end of your movement"), "movement"),
    "mythos_ends": _Rule(Message("at the end of each mythos phase"), "mythos"),
    "defeats_monster": _Rule(Message("when you defeat {monster}")),
    "wins_combat": _Rule(Message("when you defeat {monster} with a Combat check")),
    "combat_ends": _Rule(Message("when your combat with {monster} ends")),
    "returns": _Rule(Message("when you return from another world")),
    "becomes_lost": _Rule(
        Message("when you become lost in time and space"), "lost_in_time_and_space"
    ),
    "collapses": _Rule(Message("when you go insane or fall unconscious"), "insane", "unconscious"),
    "awakening": _Rule(Message("when the Ancient One awakens"), "final_battle"),
}
_WINDOWS: Final[dict[a.Window, Message]] = {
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
_ABOUT_A_CHECK: Final = {
    it for it, said in _WINDOWS.items() if said.placeholders & {"check", "cause"}
}
_SPENDING: Final = {
    "exhaust": Message("exhaust this card"),
    "discard": Message("discard this card"),
    "box": Message("remove this card from the game"),
}
_IF_IT_WORKS: Final = Message("if the spell works, {do}")


def _trigger_text(trigger: a.Trigger, context: Context, on_card: bool, ownerless: bool) -> str:
    effect, conditions = trigger.effect, conjuncts(trigger.when)
    if isinstance(effect, fx.When) and effect.otherwise == fx.NOTHING and not trigger.exhausts:
        conditions, effect = [*conditions, effect.condition], effect.then
    said, monster = _MOMENTS[trigger.moment].said, say("a monster")
    if "monster" in said.placeholders and conditions and isinstance(conditions[0], fx.Against):
        monster, conditions = opponent(conditions[0].target, context), conditions[1:]
    occasion = said(monster=monster)
    if ownerless and trigger.moment.startswith("upkeep") and fx.befalls_town(trigger.effect):
        occasion = say("at the start of each upkeep phase")
    moment = only_if(occasion, conditions, context)
    if not trigger.exhausts:
        lead = Message("{moment}, {do}")
    elif on_card:
        lead = Message("{moment}, if this card is ready, exhaust it and {do}")
    else:
        lead = Message("once a turn, {moment}, {do}")
    text = effect_text(effect, context, partial(lead, moment=moment))
    return joined([text, _how_often(trigger)]) if ownerless else text


def _how_often(trigger: a.Trigger) -> str:
    """The sentence that says how often an ownerless trigger acts, if "you" leaves a doubt."""
    effects = [it for it in fx.parts(trigger.effect) if isinstance(it, fx.Effect)]
    if not any(map(fx.befalls_town, effects)):
        return ""
    if trigger.moment in a.TOWN_MOMENTS and fx.befalls_town(trigger.effect):
        once = say(
            "What befalls the town happens once, and the rest to each investigator concerned."
        )
        return once if _concerns_you(trigger) else ""
    if trigger.moment in a.TOWN_MOMENTS or trigger.moment.startswith("movement"):
        return say("All this happens for each investigator.")
    return ""


def _concerns_you(value: object) -> bool:
    """True if a value asks about or befalls an investigator whom it has not picked itself."""
    if isinstance(value, fx.Effect) and value.facts.befalls == "investigator":
        return True
    if isinstance(value, fx.Effect) and value.facts.picks_investigators:
        return False
    return isinstance(value, fx.Has | fx.At) or any(map(_concerns_you, fx.nested_in(value)))


def _use_text(use: a.Use, costs: Sequence[fx.Cost], context: Context, on_card: bool) -> str:
    """The sentences for a use, which any one of `costs` pays for in place of its own cost."""
    offer = _offer_text(use, costs, context, on_card)
    if use.drawback == fx.NOTHING:
        return offer
    return f"{offer} {effect_text(use.drawback, context, THEN)}"


def _offer_text(use: a.Use, costs: Sequence[fx.Cost], context: Context, on_card: bool) -> str:
    moment = _occasion(use, context)
    if not on_card and use.spend != "keep" and not a.ONCE_A_TURN.issuperset(use.windows):
        moment = say("once a turn, {moment}", moment=moment)
    you_may = partial(Message("{moment}, you may {do}"), moment=moment)
    losses, purpose = ([], use.effect) if use.casting else price_and_purpose(use.effect, context)
    price = _price(use, costs, context.in_form("infinitive"), on_card, losses)
    if use.casting:
        works = branch(_IF_IT_WORKS, use.effect, evolve(context, unit=SUCCESS))
        return sentences(colon(you_may(do=price), _casting(use.casting, context)), works)
    if purpose == fx.NOTHING and price:
        return sentence(you_may(do=price))

    def lead(do: str) -> str:
        bargain = Message("{pay}, to {do}") if costs[1:] else Message("{pay} to {do}")
        return you_may(do=bargain(pay=price, do=do) if price else do)

    return effect_text(purpose, context, lead, "infinitive")


def _price(
    use: a.Use, costs: Sequence[fx.Cost], context: Context, on_card: bool, losses: list[str]
) -> str:
    if use.wear:
        spent = clause(fx.Wear(use.wear), context, "infinitive")
    else:
        spent = _SPENDING[use.spend]() if on_card and use.spend != "keep" else ""
    cast = say("cast it") if use.casting else ""
    prices = [listed([*payments(cost, context), spent, *losses, cast]) for cost in costs]
    if not prices[1:]:
        return prices[0]
    return say(", or ").join(
        it or payment(cost, context) for it, cost in zip(prices, costs, strict=True)
    )


def _occasion(use: a.Use, context: Context) -> str:
    """The words for when a use works, with its first condition worked in if it fits there."""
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
        case [fx.During(kind), *rest] if _ABOUT_A_CHECK.issuperset(use.windows):
            check, conditions = check_at_hand(kind), rest
            cause = say(" from {check}", check=check)
        case [fx.At(place), *rest] if (
            use.windows == ("street",) and place in context.content.places
        ):
            street, conditions = say("{piece:the}", piece=context.place(place)), rest
    said = (it(check=check, cause=cause, street=street, guarded=_guarded(use)) for it in windows)
    return only_if(listed(said, either=True), conditions, context)


def _guarded(use: a.Use) -> str:
    """The words for what a use in the `"loss"` window guards: sanity, stamina or either."""
    guards = [part for part in fx.parts(use.effect) if isinstance(part, fx.Prevent)]
    vitals = [it for it in ("sanity", "stamina") if any(getattr(guard, it) for guard in guards)]
    return THINGS[vitals[0]].name() if len(vitals) == 1 else say("sanity or stamina")


def _casting(casting: a.Casting, context: Context) -> str:
    if isinstance(casting.modifier, str):
        check = say("{check} modified by the monster's awareness", check=check_name("spell"))
    else:
        check = check_name("spell", casting.modifier)
    if isinstance(casting.difficulty, str):
        check += say(", needing as many successes as the monster's toughness")
    else:
        check += needing(casting.difficulty)
    cost = payments(fx.Cost(sanity=casting.sanity), context)
    return listed([*cost, context.say("{you:make} {check}", check=check)])


def wield_text(wield: a.Wield, context: Context) -> str:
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


def _spell_in_combat(wield: a.Wield, casting: a.Casting, hands: str, context: Context) -> list[str]:
    bonus, does_more = _bonus(wield), wield.on_cast != fx.NOTHING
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


def _bonus(wield: a.Wield) -> str:
    cases = [(wield.bonus, "")] if wield.bonus else []
    if wield.alone is not None:
        cases.append((wield.alone, say(" if your other hand is empty")))
    for ability, bonus in wield.versus:
        cases.append(
            (bonus, say(" against a monster that {is_so}", is_so=monster_quality(ability)))
        )
    return say(", or ").join(
        (f"{bonus:+}" if index else say("{bonus:+} to Combat checks", bonus=bonus)) + case
        for index, (bonus, case) in enumerate(cases)
    )


class _Stat(NamedTuple):
    """The words for a modifier that raises a stat, and for one that lowers it."""

    raised: CountMessage
    lowered: CountMessage
    terms: tuple[str, ...] = ()  # the terms of the glossary whose rule such a modifier changes


_STATS: Final = {
    "clue_dice": _Stat(
        CountMessage(
            "each clue you spend on {check} adds {count} bonus die",
            "each clue you spend on {check} adds {count} bonus dice",
        ),
        CountMessage(
            "each clue you spend on {check} adds {count} bonus die fewer",
            "each clue you spend on {check} adds {count} bonus dice fewer",
        ),
        terms=("clue",),
    ),
    "max_sanity": _Stat(
        CountMessage("your maximum sanity is {count} higher"),
        CountMessage("your maximum sanity is {count} lower"),
        terms=("sanity",),
    ),
    "max_stamina": _Stat(
        CountMessage("your maximum stamina is {count} higher"),
        CountMessage("your maximum stamina is {count} lower"),
        terms=("stamina",),
    ),
    "sanity_loss": _Stat(
        CountMessage("each loss of sanity you suffer is {count} larger"),
        CountMessage("each loss of sanity you suffer is {count} smaller"),
        terms=("sanity",),
    ),
    "stamina_loss": _Stat(
        CountMessage("each loss of stamina you suffer is {count} larger"),
        CountMessage("each loss of stamina you suffer is {count} smaller"),
        terms=("stamina",),
    ),
    "movement_points": _Stat(
        CountMessage("+{count} movement point", "+{count} movement points"),
        CountMessage("-{count} movement point", "-{count} movement points"),
        terms=("movement",),
    ),
    "seal_clues": _Stat(
        CountMessage(
            "sealing a gate takes {count} more clue", "sealing a gate takes {count} more clues"
        ),
        CountMessage(
            "sealing a gate takes {count} fewer clue", "sealing a gate takes {count} fewer clues"
        ),
    ),
    "close_difficulty": _Stat(
        CountMessage(
            "closing a gate takes {count} more success",
            "closing a gate takes {count} more successes",
        ),
        CountMessage(
            "closing a gate takes {count} fewer success",
            "closing a gate takes {count} fewer successes",
        ),
        terms=("close",),
    ),
    "score": _Stat(
        CountMessage("+{count} to the final score"),
        CountMessage("-{count} to the final score"),
    ),
}
_ENCOUNTER_CARDS: Final = {"location": Message("location cards"), "gate": Message("gate cards")}
_TRAITS: Final[dict[a.TraitName, _Rule]] = {
    "no_terror": _Rule(Message("the terror level cannot rise"), "terror"),
    "no_weather": _Rule(
        Message("weather cards are discarded without their ability taking effect"), "environment"
    ),
    "no_flying": _Rule(Message("flying monsters do not move"), "flying"),
    "no_haste": _Rule(Message("fast monsters move only one step"), "fast"),
    "masks_in_cup": _Rule(Message("the mask monsters are in the cup"), "mask"),
    "draws_from_bottom": _Rule(
        Message(
            "you may look at the bottom card of the common item, unique item or spell deck "
            "and draw from there"
        )
    ),
    "wards_place": _Rule(Message("no gate opens and no monster appears where you are")),
    "any_gate": _Rule(Message("you may return from another world through any open gate")),
    "ignores_endless": _Rule(Message("you may keep endless monsters as trophies"), "endless"),
    "ignores_nightmarish": _Rule(Message("you ignore the nightmarish ability"), "nightmarish"),
    "ignores_overwhelming": _Rule(Message("you ignore the overwhelming ability"), "overwhelming"),
    "ignores_physical_resistance": _Rule(
        Message("you ignore physical resistance"), "physical_resistance"
    ),
    "ignores_magical_resistance": _Rule(
        Message("you ignore magical resistance"), "magical_resistance"
    ),
    "no_sanity_gain": _Rule(Message("you cannot gain sanity, except by treatment"), "sanity"),
    "no_stamina_gain": _Rule(Message("you cannot gain stamina, except by treatment"), "stamina"),
    "no_arrest": _Rule(Message("you cannot be arrested"), "arrested"),
    "no_sealing": _Rule(Message("you cannot seal gates"), "seal", "how_to_win"),
    "no_spells": _Rule(Message("you cannot cast spells"), "spell"),
    "free_spells": _Rule(Message("your spells cost no sanity"), "spell"),
}
_REFUGE: Final = _Rule(
    Message(
        "when you would be lost in time and space, go to {place:the} instead, "
        "or to the asylum or the hospital if you have gone insane or fallen unconscious"
    ),
    "lost_in_time_and_space",
)


def ability_texts(
    abilities: Iterable[a.Ability], context: Context, on_card: bool, ownerless: bool = False
) -> Iterator[str]:
    """The sentences for some abilities. Uses that differ only in their cost share one.

    Off a card there is nothing to exhaust, and an ability works once a turn instead.
    """
    for ability, run in groupby(abilities, _cost_aside):
        if isinstance(ability, a.Use):
            costs = [use.cost for use in run if isinstance(use, a.Use)]
            yield _use_text(ability, costs, context, on_card)
        elif isinstance(ability, a.Trigger):
            yield from (_trigger_text(ability, context, on_card, ownerless) for _ in run)
        else:
            yield from (sentence(_standing(ability, context)) for _ in run)


def _cost_aside(ability: a.Ability) -> a.Ability:
    return evolve(ability, cost=fx.FREE) if isinstance(ability, a.Use) else ability


def keys_that_change(term: str) -> list[str]:
    """The keys, in an ability index, of the abilities that change the rule of a glossary term."""
    rows: list[tuple[str, _Stat | _Rule]]
    rows = [*_STATS.items(), *_MOMENTS.items(), *_TRAITS.items(), ("refuge", _REFUGE)]
    return [key for key, row in rows if term in row.terms]


def _standing(ability: a.Ability, context: Context) -> str:
    """The clause for an ability that is neither used nor triggered."""
    match ability:
        case a.Modifier(stat="clue_dice", when=fx.During(check)):
            return _change(ability.stat, ability.amount, check_at_hand(check))
        case a.Modifier():
            change = _change(ability.stat, ability.amount, say("a check"))
            return only_while(change, ability.when, context)
        case a.Trait():
            return only_while(_TRAITS[ability.name].said(), ability.when, context)
        case a.Refuge():
            return _REFUGE.said(place=context.place(ability.place))
        case a.MonsterChange():
            return changes(_every_monster(ability.monsters, context), ability, context)
    raise TypeError(f"There are no words for the ability {ability!r}.")


def _every_monster(keys: Iterable[str], context: Context) -> str:
    """The words for every monster that has one of these ids or abilities."""
    kinds = [
        say("monster that {is_so}", is_so=monster_quality(key))
        if key in get_args(MonsterAbility)
        else context.name(key)
        for key in keys
    ]
    return say("every {monster}", monster=every_kind(kinds)) if kinds else say("every monster")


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
    said = _STATS[stat].raised if amount > 0 else _STATS[stat].lowered
    return said(abs(amount), check=check)


def _wider_draw(pile: str, amount: int) -> str:
    more = say_count(amount, "{count} more") if amount > 0 else say_count(-amount, "{count} fewer")
    if pile in _ENCOUNTER_CARDS:
        said = Message("when you draw {cards}, look at {more} and choose which to resolve")
        return said(cards=_ENCOUNTER_CARDS[pile](), more=more)
    said = Message("when you draw {cards}, look at {more} and choose which to keep")
    return said(cards=THINGS[pile].name(), more=more)


def changes(who: str, change: a.MonsterChange, context: Context) -> str:
    numbers = (
        (change.toughness or None, Message("{number:+} toughness")),
        (change.horror_rating, Message("horror rating {number:+}")),
        (change.horror_damage, Message("horror damage {number}")),
        (change.combat_rating, Message("combat rating {number:+}")),
        (change.combat_damage, Message("combat damage {number}")),
    )
    has = [said(number=number) for number, said in numbers if number is not None]
    if change.movement:
        has.append(say("{movement}", "that it has", movement=MOVEMENTS[change.movement]()))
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
