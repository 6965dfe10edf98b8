"""Costs: they must be there to be paid, and nothing reduces them."""

from functools import lru_cache
from typing import Any, Final, Literal, get_args

from arkham.engine.board.monsters import effective_monster, spend_trophy, total_toughness
from arkham.engine.cards.conditions import (
    card_topics,
    cards_of,
    condition_holds,
    count_of,
    modifier_total,
    number_of,
)
from arkham.engine.cards.hand import card_actions, discard
from arkham.engine.cards.standing_abilities import exhaust, has_trait, is_ready, notice_change
from arkham.engine.cards.triggers import fire_triggers, is_replaceable, replaced
from arkham.engine.core.dispatch import Options, answer, rule
from arkham.engine.core.draft import Actor, Draft
from arkham.model.causes import Cause, Means
from arkham.model.components import Casting, Moment
from arkham.model.effects import FREE, Cost
from arkham.model.events import Changed, Used
from arkham.model.state import Action, HeldCard, InvestigatorState, Position, action
from arkham.model.state.tasks import (
    CheckCollapse,
    Discarding,
    SkillCheck,
    SpellPayment,
    SpendClues,
    SpendTrophies,
)
from arkham.model.values import distinct, less_one

Supply = Literal["sanity", "stamina", "money", "clues"]

SPEND_CLUE = action("spend", "clue")
# The moment that comes with a gain (True) or a loss.
_MOMENTS: Final[dict[tuple[str, bool], Moment]] = {
    ("clues", True): "gains_clues",
    ("sanity", False): "loses_sanity",
    ("stamina", False): "loses_stamina",
}


def can_walk(who: InvestigatorState) -> bool:
    return who.area is None and not who.halted


def movement_points(game: Position, who: InvestigatorState) -> int:
    """The movement points that the investigator has left. They follow any change of speed."""
    if not can_walk(who):
        return 0
    points = who.sheet.speed[who.stops[0]]
    if "speed" in who.abilities or "movement_points" in who.abilities:
        points += modifier_total(game, who, "speed") + modifier_total(game, who, "movement_points")
    left = (points if points > 0 else 0) - who.points_spent  # `max` would slow every movement menu
    return left if left > 0 else 0


def clue_cards(who: InvestigatorState) -> list[HeldCard]:
    return [held for held in who.cards if held.card.counts_as_clue]


def spendable_clues(who: InvestigatorState) -> int:
    return who.clues + len(clue_cards(who))


def clues_for_checks(who: InvestigatorState) -> int:
    """How many clues the investigator could spend on a check."""
    return 0 if "no_clues_on_checks" in who.abilities else spendable_clues(who)


def casting_cost(game: Position, who: InvestigatorState, casting: Casting) -> int:
    if has_trait(game, who, "free_spells"):
        return 0
    return max(0, casting.sanity + modifier_total(game, who, "spell_cost"))


def sanity_to_cast(game: Position, who: InvestigatorState, casting: Casting) -> int:
    """The sanity that the investigator must have for a spell: none, if a piece may pay instead."""
    return 0 if is_replaceable(game, who, "spell_payment") else casting_cost(game, who, casting)


def pay_for_spell(draft: Draft, who: Actor, sanity: int) -> None:
    """Take the sanity for the spell that is being cast, unless a piece replaces that payment."""
    if sanity and is_replaceable(draft, who, "spell_payment"):
        card = draft.content.cards.get(draft.source)
        about = card_topics(card) if card else (draft.source, "")
        if replaced(draft, who, "spell_payment", SpellPayment(sanity), about, sanity):
            return
    charge(draft, who, "sanity", sanity)


@rule(SpellPayment)
def pay_as_usual(draft: Draft, who: Actor, step: SpellPayment) -> None:
    if who.sanity < step.sanity:
        draft.cancel(SkillCheck)
    else:
        charge(draft, who, "sanity", step.sanity)


def why_no_spells(game: Position, who: InvestigatorState) -> Cause | None:
    """Why the investigator can cast no spell at all, or None if they can."""
    return Cause("no_spells") if has_trait(game, who, "no_spells") else None


def why_not_cast(game: Position, who: InvestigatorState, casting: Casting) -> Cause | None:
    """Why the investigator cannot try to cast a spell, or None if they can."""
    sanity = sanity_to_cast(game, who, casting)
    return why_no_spells(game, who) or why_short("sanity", who.sanity, sanity)


def why_short(means: Means, has: int, needs: int) -> Cause | None:
    """The cause for having too little of something, or None if there is enough."""
    return Cause("cannot_afford", has=has, needs=needs, means=means) if has < needs else None


def why_not_pay(game: Position, who: InvestigatorState, cost: Cost) -> Cause | None:
    """The first part of a cost that the investigator cannot pay, or None if they can pay it all."""
    for means, needs in () if cost is FREE else _parts_of(cost):
        if (has := _held(game, who, means, cost)) < needs:
            return why_short(means, has, needs)
    return None


def can_pay(game: Position, who: InvestigatorState, cost: Cost) -> bool:
    return why_not_pay(game, who, cost) is None


@lru_cache(maxsize=256)
def _parts_of(cost: Cost) -> list[tuple[Means, int]]:
    """Each thing that a cost takes, with how much of it."""
    cards = {"cards": cost.count if cost.discard else 0, "ready_cards": int(bool(cost.exhaust))}
    parts = ((it, cards[it] if it in cards else getattr(cost, it)) for it in get_args(Means))
    return [(means, amount) for means, amount in parts if amount]


def _held(game: Position, who: InvestigatorState, means: Means, cost: Cost) -> int:
    """How much the investigator has with which to pay one part of a cost."""
    if means == "clues":
        return spendable_clues(who)
    if means == "movement":
        return movement_points(game, who)
    if means == "toughness":
        toughness = total_toughness(game, who.monster_trophies)
        return toughness and toughness + sum(more for _, more in _toughness_bonuses(game, who))
    if means == "ready_cards":
        return is_ready(who, cost.exhaust)
    return count_of(who, cost.discard if means == "cards" else means)


def _toughness_bonuses(game: Position, who: InvestigatorState) -> list[tuple[str, int]]:
    """What each piece that is not exhausted adds to the trophies of a payment."""
    return [
        (source, number_of(game, who, it.amount))
        for source, it in who.abilities.get("trophy_toughness", ())
        if (is_ready(who, source) or not cards_of(who, source))
        and condition_holds(game, who, it.when)
    ]


def cost_of(means: str | None, amount: int) -> Cost:
    """The cost of so much money, sanity, stamina or clues, or of so many cards of a group."""
    if means in get_args(Supply):
        amounts: dict[str, Any] = {str(means): amount}
        return Cost(**amounts)
    return Cost(discard=means, count=amount) if means else FREE


def cost_words(cost: Cost, money: str = "") -> list[str]:
    """The words that name the parts of a cost in an action. Money is its sum, or else `money`."""
    parts = {
        money or f"${cost.money}": cost.money,
        "clues": cost.clues,
        "sanity": cost.sanity,
        "stamina": cost.stamina,
        "monsters": cost.toughness,
        "gates": cost.gate_trophies,
        "trophies": cost.trophies,
    }
    cards = [name for name in (cost.discard, cost.exhaust) if name]
    return [word for word, amount in parts.items() if amount] + cards


def check_collapse_later(draft: Draft, who: Actor, sanity: int, stamina: int) -> None:
    """Push a collapse to follow what is bought, if its cost takes the last sanity or stamina."""
    if 0 < who.sanity <= sanity or 0 < who.stamina <= stamina:
        draft.push_for(who.seat, CheckCollapse())


def change_supply(draft: Draft, who: Actor, what: Supply, amount: int, paid: bool = False) -> None:
    """Add to an investigator's sanity, stamina, money or clues, or take as much as there is."""
    had = getattr(who, what)
    if amount := max(amount, -had):
        setattr(who, what, had + amount)
        draft.emit(Changed, who.sheet.id, what, amount, draft.source, paid)
        if "any_phase" in who.abilities:
            notice_change(draft, who, what, amount)
        if (moment := _MOMENTS.get((what, amount > 0))) in who.abilities and moment and not paid:
            fire_triggers(draft, who, moment, (draft.source,), abs(amount))


def charge(draft: Draft, who: Actor, what: Supply, amount: int) -> None:
    """Take sanity, stamina, money or clues from an investigator as a payment."""
    if amount:
        change_supply(draft, who, what, -amount, paid=True)


def pay(draft: Draft, who: Actor, cost: Cost) -> None:
    """Pay a cost. Any choice in it is pushed, so push what it pays for first."""
    if cost is FREE:
        return
    charge(draft, who, "money", cost.money)
    charge(draft, who, "sanity", cost.sanity)
    charge(draft, who, "stamina", cost.stamina)
    if cost.movement:
        who.points_spent += cost.movement
        who.moved = True
        draft.emit(Changed, who.id, "movement", -cost.movement, draft.source, True)
    if cost.clues:
        draft.push_for(who.seat, SpendClues(cost.clues), draft.source)
    if cost.gate_trophies:
        draft.push_for(who.seat, SpendTrophies("gates", cost.gate_trophies), draft.source)
    if cost.trophies:
        draft.push_for(who.seat, SpendTrophies("any", cost.trophies), draft.source)
    if owed := cost.toughness:
        for source, more in _toughness_bonuses(draft, who):
            if owed > 1:  # a trophy is spent in any case
                exhaust(who, source)
                draft.emit(Used, who.id, source)
                owed = max(1, owed - more)
        draft.push_for(who.seat, SpendTrophies("toughness", owed), draft.source)
    if cost.exhaust:
        exhaust(who, cost.exhaust)
    if cost.discard:
        draft.push_for(who.seat, Discarding(cost.discard, cost.count, True), draft.source)


@rule(SpendClues)
def spend_clues(draft: Draft, who: Actor, spending: SpendClues) -> Options:
    cards = card_actions("use", clue_cards(who))
    if who.clues < spending.count and cards:
        return cards
    return [action("spend", "clues") if spending.count > 1 else SPEND_CLUE, *cards]


@answer(SpendClues, "spend")
def spend_clue_or_card(draft: Draft, who: Actor, spending: SpendClues, chosen: Action) -> None:
    if chosen.verb == "spend":
        charge(draft, who, "clues", spending.count)
        return
    discard(draft, who, chosen.detail_as(HeldCard))
    if spending.count > 1:
        draft.push(SpendClues(spending.count - 1))


@rule(SpendTrophies)
def spend_trophies(draft: Draft, who: Actor, spending: SpendTrophies) -> Options:
    trophies = who.gate_trophies if spending.what == "gates" else who.monster_trophies
    trophies += who.gate_trophies if spending.what == "any" else ()
    values = [_value(draft, spending, trophy) for trophy in trophies]
    all_must_go = sum(values) - min(values, default=0) < spending.count
    choices = trophies[:1] if all_must_go else distinct(trophies)
    if spending.what == "toughness" and not all_must_go:
        needed = _needed(tuple(sorted(values)), spending.count, spending.smallest or max(values))
        choices = [it for it in choices if _value(draft, spending, it) in needed] or choices
    return [action("spend", trophy) for trophy in choices]


@lru_cache(maxsize=1024)
def _needed(values: tuple[int, ...], owed: int, smallest: int) -> set[int]:
    """The toughnesses that can be spent next in a payment with no trophy to spare."""
    return {
        value
        for value in set(values)
        if (value >= owed and value - owed < smallest)
        or (value < owed and _needed(less_one(values, value), owed - value, min(smallest, value)))
    }


@answer(SpendTrophies, "spend")
def spend_one_trophy(draft: Draft, who: Actor, spending: SpendTrophies, chosen: Action) -> None:
    spend_trophy(draft, who, chosen.args[0])
    value = _value(draft, spending, chosen.args[0])
    if value < spending.count:
        smallest = min(value, spending.smallest or value) if spending.what == "toughness" else 0
        draft.push(SpendTrophies(spending.what, spending.count - value, smallest))


def _value(game: Position, spending: SpendTrophies, trophy: str) -> int:
    return effective_monster(game, trophy).toughness if spending.what == "toughness" else 1
