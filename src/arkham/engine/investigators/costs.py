"""Costs: they must be there to be paid, and nothing reduces them."""

from functools import lru_cache
from typing import Literal, get_args

from arkham.engine.board.monsters import effective_monster, spend_trophy, total_toughness
from arkham.engine.cards.conditions import count_of
from arkham.engine.cards.hand import card_actions, discard
from arkham.engine.cards.standing_abilities import has_trait, modifier_total, notice_change
from arkham.engine.core.dispatch import Options, answer, rule
from arkham.engine.core.draft import Actor, Draft
from arkham.model.causes import Cause, Means
from arkham.model.components import Casting
from arkham.model.effects import FREE, Cost
from arkham.model.events import Changed
from arkham.model.state import Action, HeldCard, InvestigatorState, Position, action
from arkham.model.state.tasks import CheckCollapse, Discarding, SpendClues, SpendTrophies
from arkham.model.values import distinct, less_one

Supply = Literal["sanity", "stamina", "money", "clues"]

SPEND_CLUE = action("spend", "clue")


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


def casting_cost(game: Position, who: InvestigatorState, casting: Casting) -> int:
    return 0 if has_trait(game, who, "free_spells") else casting.sanity


def why_no_spells(game: Position, who: InvestigatorState) -> Cause | None:
    """Why the investigator can cast no spell at all, or None if they can."""
    return Cause("no_spells") if has_trait(game, who, "no_spells") else None


def why_not_cast(game: Position, who: InvestigatorState, casting: Casting) -> Cause | None:
    """Why the investigator cannot try to cast a spell, or None if they can."""
    sanity = casting_cost(game, who, casting)
    return why_no_spells(game, who) or why_short("sanity", who.sanity, sanity)


def why_short(means: Means, has: int, needs: int) -> Cause | None:
    """The cause for having too little of something, or None if there is enough."""
    return Cause("cannot_afford", has=has, needs=needs, means=means) if has < needs else None


def why_not_pay(game: Position, who: InvestigatorState, cost: Cost) -> Cause | None:
    """The first part of a cost that the investigator cannot pay, or None if they can pay it all."""
    for means, needs in () if cost is FREE else _parts_of(cost):
        if (has := _held(game, who, means, cost.discard)) < needs:
            return why_short(means, has, needs)
    return None


def can_pay(game: Position, who: InvestigatorState, cost: Cost) -> bool:
    return why_not_pay(game, who, cost) is None


@lru_cache(maxsize=256)
def _parts_of(cost: Cost) -> list[tuple[Means, int]]:
    """Each thing that a cost takes, with how much of it."""
    cards = cost.count if cost.discard else 0
    parts = ((it, cards if it == "cards" else getattr(cost, it)) for it in get_args(Means))
    return [(means, amount) for means, amount in parts if amount]


def _held(game: Position, who: InvestigatorState, means: Means, cards: str) -> int:
    """How much the investigator has to pay with. `cards` names those that may be discarded."""
    if means == "clues":
        return spendable_clues(who)
    if means == "movement":
        return movement_points(game, who)
    if means == "toughness":
        return total_toughness(game, who.monster_trophies)
    return count_of(who, cards if means == "cards" else means)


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
    if cost.toughness:
        draft.push_for(who.seat, SpendTrophies("toughness", cost.toughness), draft.source)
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
