"""Abilities, weapons and spells in words: when they work, at what price, and to what end."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import Final, NamedTuple

from attrs import evolve

from arkham.languages import CountMessage, Message, listed, say, say_count
from arkham.model import effects as fx
from arkham.model.components import abilities as a
from arkham.model.effects.base import IdOf
from arkham.text.context import SUCCESS, THAT_MONSTER, Context
from arkham.text.descriptions.amounts import (
    THINGS,
    by_sign,
    check_name,
    counted,
    payment,
    payments,
    quantity,
    with_amount,
    with_sign,
)
from arkham.text.descriptions.conditions import (
    CLAUSES,
    check_at_hand,
    conjuncts,
    only_if,
    only_while,
    opponent,
    topic_names,
)
from arkham.text.descriptions.nested_effects import (
    THAT_CARD,
    THEN,
    branch,
    clause,
    effect_text,
    price_and_purpose,
)
from arkham.text.descriptions.subjects import ADJECTIVES, every_monster, monster_quality
from arkham.text.phrases import (
    CHECKS,
    MONSTER_ABILITIES,
    MOVEMENTS,
    PHASES,
    colon,
    joined,
    monsters,
    needing,
    semicolons,
    sentence,
    sentences,
    skill_name,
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
    "setup_ends": _Rule(Message("at the end of setup")),
    "mythos_begins": _Rule(Message("at the start of each mythos phase"), "mythos"),
    "mythos_drawn": _Rule(Message("when {mythos} is drawn"), "mythos"),
    "clue_appears": _Rule(Message("when a mythos card puts a clue in {location}"), "clue"),
    "gate_opens": _Rule(Message("when a gate opens"), "gate"),
    "monster_surge": _Rule(Message("after each monster surge"), "surge"),
    "monsters_moved": _Rule(Message("after monsters move for a mythos card"), "mythos"),
    "monster_arrives": _Rule(Message("when {monster} arrives in a place")),
    "terror_rises": _Rule(Message("for each point by which terror rises"), "terror"),
    "doom_rises": _Rule(Message("for each doom token that is added"), "doom"),
    "ally_leaves": _Rule(Message("when an ally leaves town"), "terror"),
    "enters_place": _Rule(Message("when you enter {place}"), "movement"),
    "is_joined": _Rule(Message("when another investigator ends their movement where you are")),
    "encounter_begins": _Rule(Message("at the start of your encounter phase in Arkham")),
    "combat_begins": _Rule(Message("when your combat with {monster} begins")),
    "evades_monster": _Rule(Message("when you evade {monster}")),
    "gains_trophy": _Rule(Message("when you take {monster} as a trophy")),
    "enters_other_world": _Rule(Message("when you enter another world")),
    "gate_closes": _Rule(Message("when you close a gate"), "close"),
    "gate_sealed": _Rule(Message("when you seal a gate"), "seal"),
    "passes_check": _Rule(Message("when you pass {check}")),
    "fails_check": _Rule(Message("when you fail {check}")),
    "gains_card": _Rule(Message("when you gain {card}, other than at setup or by trade")),
    "loses_card": _Rule(Message("when you part with {card}")),
    "refreshes_card": _Rule(Message("when you refresh {card}")),
    "uses_ability": _Rule(Message("after you use an ability or cast a spell")),
    "gains_clues": _Rule(Message("when you gain clues"), "clue"),
    "loses_sanity": _Rule(Message("when you lose sanity"), "sanity"),
    "loses_stamina": _Rule(Message("when you lose stamina"), "stamina"),
    "devoured": _Rule(Message("when you are devoured"), "devoured"),
}
_STEPS: Final[dict[a.RuleStep, _Rule]] = {
    "gate_at_seal": _Rule(Message("when a seal would keep a gate from opening"), "seal"),
    "surge": _Rule(Message("when monsters would surge"), "surge"),
    "terror_rise": _Rule(Message("when terror would rise by a point"), "terror"),
    "doom_rise": _Rule(Message("when a doom token would be added"), "doom"),
    "monster_move": _Rule(Message("when {monster} would move from a place")),
    "upkeep": _Rule(Message("when you would have your upkeep"), "upkeep"),
    "refreshing": _Rule(Message("when you would refresh your cards"), "upkeep"),
    "card_refresh": _Rule(Message("when you would refresh {card}")),
    "card_roll": _Rule(Message("when you would make the upkeep roll for {card}")),
    "location_deck": _Rule(Message("when you would draw an encounter for {location}")),
    "encounter_card": _Rule(Message("when you would resolve {encounter}")),
    "gaining_card": _Rule(Message("when you would gain {card}")),
    "spell_payment": _Rule(Message("when you would pay sanity to cast {card}"), "spell"),
    "delay": _Rule(Message("when you would be delayed"), "delayed"),
    "arrest": _Rule(Message("when you would be arrested"), "arrested"),
    "being_lost": _Rule(
        Message("when you would be lost in time and space"), "lost_in_time_and_space"
    ),
    "collapse": _Rule(
        Message("when you would go insane or fall unconscious"), "insane", "unconscious"
    ),
    "devouring": _Rule(Message("when you would be devoured"), "devoured"),
}
# What those words name, unless a condition says which.
_ANY: Final = {
    "monster": Message("a monster"),
    "card": Message("a card"),
    "mythos": Message("a mythos card"),
    "check": Message("a check"),
    "place": Message("a place"),
    "location": Message("a location"),
    "encounter": Message("an encounter card"),
}
# What "it" is called at a moment or a step, by the kind of its id.
_SUBJECTS: Final = {
    IdOf.CARD: THAT_CARD,
    IdOf.INVESTIGATOR: Message("that investigator"),
    IdOf.MYTHOS: THAT_CARD,
    IdOf.MONSTER: THAT_MONSTER,
    IdOf.WORLD: Message("that world"),
}
# The words for these moments say "you" nowhere.
_NOBODYS: Final = a.TOWN_MOMENTS - a.MOMENTS_IN_TURN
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
    occasion, conditions = _narrowed(_MOMENTS[trigger.moment].said, conditions, context)
    context = at_occasion(trigger.moment, context)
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


def at_occasion(occasion: str, context: Context) -> Context:
    """The context with the words for what "it" and a `Result` are at a moment or a step."""
    subject = a.SUBJECTS.get(occasion, a.Subject())
    unit = SUCCESS if occasion.endswith("_check") else Message("point of that")
    context = evolve(context, unit=unit) if subject.result else context
    return evolve(context, subject=_SUBJECTS[subject.it]) if subject.it in _SUBJECTS else context


def _narrowed(
    said: Message, conditions: list[fx.Condition], context: Context
) -> tuple[str, list[fx.Condition]]:
    """The words for an occasion with its first condition worked in if it fits, and the others."""
    named = {name: _ANY[name]() for name in said.placeholders}
    match conditions:
        case [fx.Against(target), *rest] if "monster" in named:
            return said(monster=opponent(target, context)), rest
        case [fx.During(check), *rest] if "check" in named and check not in PHASES:
            return said(check=check_at_hand(check)), rest
        case [fx.About(topics), *rest] if named.keys() - {
            "monster",
            "check",
        } and CLAUSES.isdisjoint(topics):
            return said(**dict.fromkeys(named, topic_names(topics, context))), rest
    return said(**named), conditions


def _instead_text(instead: a.Instead, context: Context) -> str:
    occasion, conditions = _narrowed(_STEPS[instead.step].said, conjuncts(instead.when), context)
    moment, context = only_if(occasion, conditions, context), at_occasion(instead.step, context)
    if instead.effect == fx.NOTHING:
        return sentence(say("{moment}, that does not happen", moment=moment))
    lead = partial(Message("{moment}, do this instead: {do}"), moment=moment)
    return effect_text(instead.effect, context, lead)


def _how_often(trigger: a.Trigger) -> str:
    """The sentence that says how often an ownerless trigger acts, if "you" leaves a doubt."""
    effects = [it for it in fx.parts(trigger.effect) if isinstance(it, fx.Effect)]
    if trigger.moment in _NOBODYS and not any(map(fx.befalls_town, effects)):
        return say("All this happens for each investigator.")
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
    if isinstance(value, fx.Effect) and value.befalls() == "investigator":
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
        case [fx.During(kind), *rest] if (
            _ABOUT_A_CHECK.issuperset(use.windows) and kind not in PHASES
        ):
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
    hands = (
        say_count(wield.hands, "{count} hand", "{count} hands") if wield.hands else say("no hands")
    )
    bonus, pierced = _bonus(wield), listed(MONSTER_ABILITIES[it]() for it in wield.pierces)
    if wield.casting:
        use = _spell_in_combat(wield, wield.casting, hands, context)
    else:
        kind = say("magical weapon") if wield.magical else say("physical weapon")
        use = [colon(f"{kind}, {hands}", bonus or say("no bonus"))]
    cost = quantity(wield.sanity, "sanity", context)
    return sentences(
        *use,
        say("each 6 counts as two successes") if wield.double_sixes else "",
        say("while it is in hand, your Combat checks use {skill}", skill=skill_name(wield.skill))
        if wield.skill
        else "",
        say("against it, these abilities do not count: {abilities}", abilities=pierced)
        if pierced
        else "",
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
    "focus": _Stat(
        CountMessage("your focus is {count} higher"),
        CountMessage("your focus is {count} lower"),
        terms=("focus",),
    ),
    "hands": _Stat(
        CountMessage(
            "you have {count} more hand in combat", "you have {count} more hands in combat"
        ),
        CountMessage(
            "you have {count} fewer hand in combat", "you have {count} fewer hands in combat"
        ),
    ),
    "spell_cost": _Stat(
        CountMessage("each spell costs {count} more sanity"),
        CountMessage("each spell costs {count} less sanity"),
        terms=("spell",),
    ),
    "list_price": _Stat(
        CountMessage("the list price of an item that you buy is ${count} higher"),
        CountMessage("the list price of an item that you buy is ${count} lower"),
    ),
    "surcharge": _Stat(
        CountMessage("each item that you buy costs ${count} more"),
        CountMessage("each item that you buy costs ${count} less"),
    ),
    "trophy_toughness": _Stat(
        CountMessage(
            "monster trophies that you spend are worth {count} more toughness in all, "
            "for which a card is exhausted"
        ),
        CountMessage("monster trophies that you spend are worth {count} less toughness in all"),
    ),
    "monster_limit": _Stat(
        CountMessage("the monster limit is {count} higher"),
        CountMessage("the monster limit is {count} lower"),
    ),
    "outskirts_limit": _Stat(
        CountMessage("the limit of the outskirts is {count} higher"),
        CountMessage("the limit of the outskirts is {count} lower"),
    ),
    "gate_limit": _Stat(
        CountMessage(
            "it takes {count} more open gate to awaken the Ancient One",
            "it takes {count} more open gates to awaken the Ancient One",
        ),
        CountMessage(
            "it takes {count} fewer open gate to awaken the Ancient One",
            "it takes {count} fewer open gates to awaken the Ancient One",
        ),
    ),
    "gate_monsters": _Stat(
        CountMessage(
            "a new gate brings {count} more monster", "a new gate brings {count} more monsters"
        ),
        CountMessage(
            "a new gate brings {count} fewer monster", "a new gate brings {count} fewer monsters"
        ),
        terms=("gate",),
    ),
    "surge_monsters": _Stat(
        CountMessage("a surge brings {count} more monster", "a surge brings {count} more monsters"),
        CountMessage(
            "a surge brings {count} fewer monster", "a surge brings {count} fewer monsters"
        ),
        terms=("surge",),
    ),
    "seals_to_win": _Stat(
        CountMessage("it takes {count} more seal to win", "it takes {count} more seals to win"),
        CountMessage("it takes {count} fewer seal to win", "it takes {count} fewer seals to win"),
        terms=("how_to_win",),
    ),
    "successes_per_doom": _Stat(
        CountMessage(
            "in the final battle, each doom token takes {count} more success",
            "in the final battle, each doom token takes {count} more successes",
        ),
        CountMessage(
            "in the final battle, each doom token takes {count} fewer success",
            "in the final battle, each doom token takes {count} fewer successes",
        ),
        terms=("final_battle",),
    ),
    "ancient_one_rating": _Stat(
        CountMessage("the Ancient One's combat rating is {count} higher"),
        CountMessage("the Ancient One's combat rating is {count} lower"),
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
    "passes_checks": _Rule(Message("you pass your checks with no roll")),
    "no_clues_on_checks": _Rule(Message("you cannot spend clues on checks"), "clue"),
    "no_sky": _Rule(
        Message("a flying monster that would go to the sky stays where it is"), "flying"
    ),
    "no_gate_monsters": _Rule(Message("no monster comes out of a gate"), "gate"),
    "no_closing": _Rule(Message("you cannot close or seal a gate"), "close"),
    "no_entry": _Rule(Message("you cannot enter {place}"), "movement"),
    "no_uses": _Rule(Message("you cannot use the ability of {card}")),
    "no_money_loss": _Rule(Message("no effect takes your money against your will")),
    "no_giving_money": _Rule(Message("you cannot give money away")),
    "no_item_trades": _Rule(Message("no item passes to or from you in a trade")),
    "safe_items": _Rule(Message("you never lose an item against your will")),
    "ignores_penalties": _Rule(Message("you ignore penalties to your checks")),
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
        elif isinstance(ability, a.Instead):
            yield from (_instead_text(ability, context) for _ in run)
        else:
            yield from (sentence(_standing(ability, context)) for _ in run)


def _cost_aside(ability: a.Ability) -> a.Ability:
    return evolve(ability, cost=fx.FREE) if isinstance(ability, a.Use) else ability


def keys_that_change(term: str) -> list[str]:
    """The keys, in an ability index, of the abilities that change the rule of a glossary term."""
    rows: list[tuple[str, _Stat | _Rule]]
    rows = [*_STATS.items(), *_MOMENTS.items(), *_TRAITS.items(), ("refuge", _REFUGE)]
    rows += [(a.INSTEAD_OF[step], rule) for step, rule in _STEPS.items()]
    return [key for key, row in rows if term in row.terms]


def _standing(ability: a.Ability, context: Context) -> str:
    """The clause for an ability that is neither used nor triggered."""
    match ability:
        case a.Modifier(stat="clue_dice", when=fx.During(check)):
            return _change(ability.stat, ability.amount, check_at_hand(check), context)
        case a.Modifier():
            change = _change(ability.stat, ability.amount, say("a check"), context)
            return only_while(change, ability.when, context)
        case a.Trait():
            said = _TRAITS[ability.name].said
            if not said.placeholders:
                return only_while(said(), ability.when, context)
            return only_if(*_narrowed(said, conjuncts(ability.when), context), context)
        case a.SecondCup():
            return _second_cup(ability, context)
        case a.Refuge():
            return _REFUGE.said(place=context.place(ability.place))
        case a.MonsterChange():
            return changes(every_monster(ability.monsters, context), ability, context)
    raise TypeError(f"There are no words for the ability {ability!r}.")


def _second_cup(cup: a.SecondCup, context: Context) -> str:
    more = Message("each new gate also brings {monsters} from it")
    return semicolons(
        [
            say(
                "{monsters} is kept in a second cup", monsters=every_monster(cup.monsters, context)
            ),
            more(monsters=monsters(cup.at_gates)) if cup.at_gates else "",
            say("every second monster of a surge comes from it") if cup.in_surges else "",
        ]
    )


def _change(stat: str, amount: fx.Number, check: str, context: Context) -> str:
    for kind, name in CHECKS.items():
        if stat in (kind, f"{kind}_checks"):
            said = (
                Message("{amount} {skill}")
                if stat == kind
                else Message("{amount} to {skill} checks")
            )
            return with_sign(amount, context, partial(_with_skill, said, name()))
    rises, size = by_sign(amount)
    if stat.endswith("_draws"):
        more = counted(
            size, CountMessage("{count} more") if rises else CountMessage("{count} fewer"), context
        )
        return _wider_draw(stat.removesuffix("_draws"), more)
    if stat != "success_faces":
        return counted(
            size, _STATS[stat].raised if rises else _STATS[stat].lowered, context, check=check
        )
    if amount == -1:
        return say("a die is a success on 6 only")
    if isinstance(amount, int):
        return say("a die is a success on {face} or more", face=5 - amount)
    lowest = evolve(amount, times=-amount.times, plus=5 - amount.plus)
    return with_amount(
        lowest, context, lambda _, face: say("a die is a success on {face} or more", face=face)
    )


def _with_skill(said: Message, skill: str, amount: str) -> str:
    return said(amount=amount, skill=skill)


def _wider_draw(pile: str, more: str) -> str:
    if pile in _ENCOUNTER_CARDS:
        said = Message("when you draw {cards}, look at {more} and choose which to resolve")
        return said(cards=_ENCOUNTER_CARDS[pile](), more=more)
    said = Message("when you draw {cards}, look at {more} and choose which to keep")
    return said(cards=THINGS[pile].name(), more=more)


def changes(who: str, change: a.MonsterChange, context: Context) -> str:
    numbers = (
        (change.awareness or None, Message("{number:+} awareness")),
        (change.extra_horror or None, Message("{number:+} horror damage if it deals any")),
        (change.extra_damage or None, Message("{number:+} combat damage if it deals any")),
        (change.horror_rating, Message("horror rating {number:+}")),
        (change.horror_damage, Message("horror damage {number}")),
        (change.combat_rating, Message("combat rating {number:+}")),
        (change.combat_damage, Message("combat damage {number}")),
    )
    tougher = Message("{number} toughness", "a change")
    has = [with_sign(change.toughness, context, lambda it: tougher(number=it))] * bool(
        change.toughness
    )
    has += [said(number=number) for number, said in numbers if number is not None]
    numbered = {"nightmarish": change.nightmarish, "overwhelming": change.overwhelming}
    has += [
        say("{ability}", "that it has", ability=f"{MONSTER_ABILITIES[name]()} {number}")
        for name, number in numbered.items()
        if number
    ]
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
        say("stays when a gate with its symbol closes") if change.outlasts_gates else "",
    ]
    does = say(", and ").join(filter(None, facts)) or say("is unchanged")
    return only_while(say("{who} {does}", who=who, does=does), change.when, context)
