"""Whether an effect could change anything, so that no needless question is asked."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, Final

from arkham.engine.board.monsters import monsters_to_put
from arkham.engine.board.places import gates_back_to_arkham
from arkham.engine.board.tracks import successes_per_doom
from arkham.engine.cards.conditions import (
    cards_of,
    condition_holds,
    count_of,
    in_same_place,
    level_of,
    number_of,
)
from arkham.engine.cards.expanding import expanded
from arkham.engine.cards.hand import is_available, is_rolled_for
from arkham.engine.cards.standing_abilities import Gauge, has_trait, is_safe, reduced_loss
from arkham.engine.checks.rolls import lowest_success
from arkham.engine.combat.opponents import worth_enchanting
from arkham.engine.investigators.costs import (
    can_pay,
    can_walk,
    cost_of,
    spendable_clues,
    why_not_cast,
    why_not_pay,
)
from arkham.model import effects as fx
from arkham.model.causes import Cause
from arkham.model.components import Casting
from arkham.model.effects import Step
from arkham.model.state import InvestigatorState as Who
from arkham.model.state import Position, SliderSetting, tasks
from arkham.model.terms import ON_RUMOR, SLIDERS, STOPS

UNLIMITED = 1000
_inner_effects = lru_cache(maxsize=256)(fx.inner_effects)


def can_matter(game: Position, who: Who, step: Step) -> bool:
    """False only if the step is sure to change nothing now."""
    test = RELEVANCE_TESTS.get(type(step))
    return test is None or bool(test(game, who, step))


def any_matters(game: Position, who: Who, *steps: Step) -> bool:
    """False only if every one of the steps is sure to change nothing now."""
    for step in steps:  # noqa: SIM110 (a generator would cost more than the tests do)
        if step is not fx.NOTHING and can_matter(game, who, step):
            return True
    return False


def room_to_gain(game: Position, who: Who, what: Gauge, treatment: bool) -> int:
    """How much sanity or stamina the investigator could gain. One who is at 0 can gain none."""
    now, most = (who.sanity, who.max_sanity) if what == "sanity" else (who.stamina, who.max_stamina)
    ban: Any = "no_sanity_gain" if what == "sanity" else "no_stamina_gain"
    return 0 if now == 0 or (not treatment and has_trait(game, who, ban)) else max(0, most - now)


def _room_for_both(game: Position, who: Who) -> int:
    return room_to_gain(game, who, "sanity", False) + room_to_gain(game, who, "stamina", False)


def investigators_to_choose(game: Position, who: Who, effect: fx.ChosenInvestigator) -> list[Who]:
    """The investigators for whom the effect could change something."""
    return [
        other
        for other in [game.investigators[seat] for seat in game.seats(who.seat)]
        if effect.place in ("anywhere", other.place)
        or (effect.place == "here" and in_same_place(game, who, other))
        if not (effect.others and other.seat == who.seat)
        if condition_holds(game, other, effect.where) and can_matter(game, other, effect.effect)
    ]


def highest_useful_result(game: Position, who: Who, step: Step) -> int:
    """The highest `Result` that still gives more in a step, or 0 if it does not depend on it."""
    if step is fx.NOTHING:
        return 0
    match step:
        case fx.Gain():
            if isinstance(step.money, fx.Result) or isinstance(step.clues, fx.Result):
                return UNLIMITED
            return max(
                isinstance(step.sanity, fx.Result)
                * room_to_gain(game, who, "sanity", step.treatment),
                isinstance(step.stamina, fx.Result)
                * room_to_gain(game, who, "stamina", step.treatment),
            )
        case fx.GainSplit(points=fx.Result()):
            return _room_for_both(game, who)
        case fx.AddToRumor(counter=fx.Result()):
            return game.rumor_counter
        case tasks.HitAncientOne():
            return game.doom * successes_per_doom(game) - game.successes
        case fx.ChosenInvestigator():
            others = investigators_to_choose(game, who, step)
            return max(
                (highest_useful_result(game, other, step.effect) for other in others), default=0
            )
        case fx.Effect() if fx.Result in map(type, fx.nested_in(step)):
            return UNLIMITED if _is_more_better(step) else 0
        case fx.Effect() if not step.facts.sets_result:
            inner = _inner_effects(step)
            return max((highest_useful_result(game, who, part) for part in inner), default=0)
    return 0


def _is_more_better(effect: fx.Effect) -> bool:
    """False for an effect with a `Result` of which nobody would want more."""
    return not isinstance(effect, fx.Lose | fx.Discard | fx.Terror)


def _most(game: Position, who: Who, effect: fx.PickAmount) -> int:
    return UNLIMITED if isinstance(effect.most, fx.Result) else number_of(game, who, effect.most)


def highest_amount(game: Position, who: Who, effect: fx.PickAmount) -> int:
    """The highest amount that the effect allows, and that the investigator can pay."""
    return min(_most(game, who, effect), _means_for(who, effect))


def why_not_pick(game: Position, who: Who, effect: fx.PickAmount, amount: int) -> Cause | None:
    """Why the investigator cannot pick an amount, or None if they can."""
    if amount > (most := _most(game, who, effect)):
        return Cause("above_limit", needs=most)
    return why_not_pay(game, who, cost_of(effect.paying, amount))


def _means_for(who: Who, effect: fx.PickAmount) -> int:
    if effect.paying is None:
        return UNLIMITED
    return spendable_clues(who) if effect.paying == "clues" else count_of(who, effect.paying)


def amounts_to_pick(game: Position, who: Who, effect: fx.PickAmount) -> range:
    if not can_matter(game, who, effect.then):
        return range(0)
    useful = highest_useful_result(game, who, effect.then) or UNLIMITED
    return range(1, min(highest_amount(game, who, effect), useful) + 1)


def can_meet(game: Position, who: Who, effect: fx.Effect) -> bool:
    """Whether the investigator has all that an effect would take."""
    return all(_has_all_for(game, who, part) for part in effect.sure_parts())


def _has_all_for(game: Position, who: Who, effect: fx.Effect) -> bool:
    match effect:
        case fx.Discard(what, count):
            return _is_enough(count_of(who, what), count)
        case fx.Lose():
            return all(_is_enough(count_of(who, it), getattr(effect, it)) for it in _LOSABLE)
        case fx.Pay(must=True):
            return can_pay(game, who, effect.cost)
    return True


def _is_enough(had: int, amount: fx.Amount) -> bool:
    return amount <= had if isinstance(amount, int) else amount != "all" or had > 0


_LOSABLE = ("sanity", "stamina", "money", "clues", "monster_trophies", "gate_trophies")


def _gain(game: Position, who: Who, effect: fx.Gain) -> object:
    return (
        (effect.movement and can_walk(who) and not _cannot_spend_movement(game, who))
        or ((effect.money or effect.clues) and not game.awakened_by)
        or (effect.sanity and room_to_gain(game, who, "sanity", effect.treatment))
        or (effect.stamina and room_to_gain(game, who, "stamina", effect.treatment))
    )


def _lose(game: Position, who: Who, effect: fx.Lose) -> bool:
    return (
        gets_through(game, who, "sanity", effect.sanity)
        or gets_through(game, who, "stamina", effect.stamina)
        or any(getattr(effect, what) and count_of(who, what) for what in _LOSABLE[2:])
    )


def gets_through(
    game: Position, who: Who, gauge: Gauge, loss: fx.Amount, about: tuple[str, ...] = ()
) -> bool:
    """Whether a loss can be more than the investigator's abilities always take off it."""
    return not isinstance(loss, int) or reduced_loss(game, who, gauge, loss, about) > 0


def _cannot_spend_movement(game: Position, who: Who) -> bool:
    """Whether movement points would buy neither a step nor the use of a card."""
    ways = game.content.places[who.place].neighbors
    if who.place not in game.closed and not game.closed.issuperset(ways):
        return False
    return not any(use.cost.movement for _, use in who.abilities.get("movement", ()))


def _take(game: Position, who: Who, effect: fx.Take) -> bool:
    card = game.content.cards[effect.card]
    if not is_available(game, who, card):
        return can_matter(game, who, effect.otherwise)
    copies = cards_of(who, card.id) if card.deck == "special" else []
    return not copies or (is_rolled_for(card) and not copies[0].fresh)


def why_unsealable(game: Position, who: Who, place: str) -> Cause | None:
    """Why the investigator could not seal a place at any price, or None if they could."""
    if not (location := game.content.places[place]).unstable:
        return Cause("stable", place=location)
    return Cause("no_sealing") if has_trait(game, who, "no_sealing") else None


def can_seal(game: Position, who: Who, place: str) -> bool:
    return why_unsealable(game, who, place) is None


def _in_order(game: Position, who: Who, effect: fx.InOrder) -> bool:
    # What comes with sealing a gate is not to be had without it.
    if fx.SealGate in map(type, effect.sure_parts()) and not can_seal(game, who, who.place):
        return False
    return any_matters(game, who, *effect.effects)


def _buy(game: Position, who: Who, effect: fx.Buy) -> bool:
    in_stock = game.decks[effect.deck] or (effect.also and game.decks[effect.also])
    return bool(in_stock) and (who.money > 0 or effect.everyone or effect.surcharge < 0)


def _prevent(game: Position, who: Who, effect: fx.Prevent) -> object:
    loss = game.pending(tasks.Loss)
    return loss and any(
        getattr(effect, what) and _worth_lessening(who, what, getattr(loss, what))
        for what in ("sanity", "stamina")
    )


def _worth_lessening(who: Who, what: str, loss: int) -> bool:
    """True unless the loss would leave the investigator at 0 whatever they used against it."""
    if not count_of(who, what):
        return False
    excess = loss - count_of(who, what)
    for _, use in who.abilities.get("loss", ()) if excess > 0 else ():
        for part in fx.parts(use.effect):
            if isinstance(part, fx.Prevent):
                amount = getattr(part, what)
                excess -= UNLIMITED if amount == "all" else amount * max(1, use.wear)
    return 0 < loss <= count_of(who, what) or (loss > 0 and excess < 0)


def _reroll(game: Position, who: Who, effect: fx.Reroll) -> object:
    rolled = game.pending(tasks.RolledCheck)
    if not rolled or effect.dice == "all":
        return rolled and rolled.dice
    if effect.dice == "one":
        return min(rolled.dice, default=6) < best_face(game, who, rolled.test)
    return min(rolled.dice, default=6) < lowest_success(game, who)


def best_face(game: Position, who: Who, test: tasks.SkillCheck) -> int:
    """The lowest face that no reroll can improve: any success, or a 6 where that counts twice."""
    return 6 if test.double_sixes else lowest_success(game, who)


def _enchant(game: Position, who: Who, effect: fx.EnchantWeapon) -> object:
    combat = game.pending(tasks.Combat)
    return combat and worth_enchanting(game, who, combat)


def _against_monster(game: Position, who: Who, effect: fx.DefeatMonstersHere) -> object:
    combat = game.pending(tasks.Combat)
    return combat and combat.against_monster and combat.at != ON_RUMOR


def _any_part(game: Position, who: Who, effect: fx.Effect) -> bool:
    return any_matters(game, who, *_inner_effects(effect))


def _pay(game: Position, who: Who, effect: fx.Pay) -> bool:
    return can_matter(game, who, effect.otherwise) or (
        can_pay(game, who, effect.cost) and (effect.must or can_matter(game, who, effect.then))
    )


def _expansion(game: Position, who: Who, effect: fx.Effect) -> bool:
    """False only if the effect that this one expands to is sure to change nothing now.

    A custom effect in the expansion is taken to matter, since its function may lead back to itself.
    """
    if fx.Result in map(type, fx.nested_in(effect)):
        return True
    outcome = expanded(game, who, effect)
    if isinstance(outcome, fx.PutMonsters):
        return bool(monsters_to_put(game, who, outcome))
    if outcome == effect or fx.CustomEffect in map(type, fx.parts(outcome)):
        return True
    return can_matter(game, who, outcome)


def _reduce_to(game: Position, who: Who, effect: fx.ReduceTo) -> bool:
    levels = ((effect.sanity, who.sanity), (effect.stamina, who.stamina))
    return any(level is not None and level < now for level, now in levels)


def stop_after(who: Who, effect: fx.Slide) -> SliderSetting:
    """The slider that an effect moves, and the stop at which it leaves it."""
    slider = next(number for number, pair in enumerate(SLIDERS) if effect.skill in pair)
    values = getattr(who.sheet, effect.skill)
    stop = who.stops[slider] + (effect.stops if values[-1] >= values[0] else -effect.stops)
    return SliderSetting(slider, min(STOPS - 1, max(0, stop)))


def _slide(game: Position, who: Who, effect: fx.Slide) -> bool:
    slider, stop = stop_after(who, effect)
    return who.stops[slider] != stop


def _return(game: Position, who: Who, effect: fx.ReturnToArkham) -> object:
    if effect.same_gate:
        return who.area and who.entered_by
    return who.visiting_from or gates_back_to_arkham(game, who)


def _draw(game: Position, who: Who, effect: fx.Draw) -> object:
    own = game.content.card_decks.get(effect.deck)
    return game.decks[effect.deck] or (own and own.on_empty is not fx.NOTHING)


def _when(game: Position, who: Who, effect: fx.When) -> bool:
    return can_matter(
        game, who, effect.then if condition_holds(game, who, effect.condition) else effect.otherwise
    )


RELEVANCE_TESTS: Final[dict[type[Step], Callable[[Position, Who, Any], object]]] = {
    fx.Nothing: lambda game, who, effect: False,
    fx.InOrder: _in_order,
    fx.Choose: _any_part,
    fx.Repeat: _any_part,
    fx.May: _any_part,
    fx.RollSuccess: _any_part,
    fx.Roll: _any_part,
    fx.When: _when,
    fx.Check: _any_part,
    fx.Pay: _pay,
    fx.PickAmount: amounts_to_pick,
    fx.ChosenInvestigator: investigators_to_choose,
    fx.Gain: _gain,
    fx.GainSplit: lambda game, who, effect: _room_for_both(game, who),
    fx.Lose: _lose,
    fx.Draw: _draw,
    fx.Reveal: lambda game, who, effect: game.pile(effect.deck),
    fx.RollDice: _any_part,
    fx.Labeled: _any_part,
    fx.AsCard: _any_part,
    **dict.fromkeys((fx.CustomEffect, fx.Pick, fx.PayAny, fx.PutMonsters), _expansion),
    fx.Cast: lambda game, who, effect: (
        can_pay(game, who, effect.cost)
        and not why_not_cast(game, who, Casting(effect.modifier, effect.sanity))
    ),
    fx.ReduceTo: _reduce_to,
    fx.Slide: _slide,
    fx.Refresh: lambda game, who, effect: any(it.exhausted for it in cards_of(who, effect.what)),
    fx.Awaken: lambda game, who, effect: not game.awakened_by,
    fx.RemoveFromPlay: lambda game, who, effect: condition_holds(game, who, fx.InPlay(effect.what)),
    fx.Restore: lambda game, who, effect: effect.card in game.boxed,
    fx.Search: lambda game, who, effect: (
        game.decks[effect.deck] and (who.money or not effect.buying)
    ),
    fx.Take: _take,
    fx.Buy: _buy,
    fx.Sell: lambda game, who, effect: cards_of(who, effect.group),
    fx.Discard: lambda game, who, effect: any(
        not is_safe(game, who, it.card) for it in cards_of(who, effect.what)
    ),
    fx.Doom: lambda game, who, effect: (
        not isinstance(effect.tokens, int) or effect.tokens > 0 or game.doom
    ),
    fx.CloseGate: lambda game, who, effect: game.gates,
    fx.SealGate: lambda game, who, effect: can_seal(game, who, who.place),
    fx.ClaimMonster: lambda game, who, effect: effect.origin == "cup" or game.monsters,
    fx.FightRumorMonsters: lambda game, who, effect: level_of(game, "rumor_monsters"),
    fx.ReturnToArkham: _return,
    fx.Ride: lambda game, who, effect: (
        can_walk(who) and (not (who.moved or who.place in game.closed))
    ),
    fx.Prevent: _prevent,
    fx.Reroll: _reroll,
    fx.EnchantWeapon: _enchant,
    fx.DefeatMonstersHere: _against_monster,
}
# These have no test, and are always offered.
ALWAYS_RELEVANT: Final = (
    *(fx.GateAppears, fx.RemoveSeals, fx.MonsterAppears, fx.ReleaseMonsters),
    *(fx.ReleaseTrophies, fx.ReturnMonsters, fx.Terror, fx.TakeFirst),
    *(fx.EachItem, fx.DiscardIt, fx.BoxIt, fx.Wear),
    *(fx.BanishAlly, fx.EachInvestigator, fx.FirstPlayer, fx.Delayed),
    *(fx.LoseTurn, fx.Reprieve, fx.Arrested, fx.LostInTimeAndSpace),
    *(fx.Devoured, fx.Retire, fx.Ordeal, fx.LowerMax),
    *(fx.Boost, fx.Penalty, fx.ReshuffleMythos, fx.ExtraGateCard),
    *(fx.AddToRumor, fx.ReleaseRumorMonsters, fx.EndRumor, fx.PassCheck),
    *(fx.WeakenMonster, fx.CaughtOffGuard, fx.Redraw, fx.CancelAttack),
    *(fx.Move, fx.Encounter, fx.Visit, fx.Advance),
    *(fx.CarriedOff, fx.RevealLocationCard, fx.LayIt, fx.Give),
    *(fx.AddDice, fx.Empower, fx.AsUsual, fx.OpenGate, fx.MonsterSurge),
    *(fx.PlaceClues, fx.ClosePlace, fx.MeetMonsters, fx.MoveMonster, fx.MoveMonsters),
    *(fx.AddTokens, fx.Win, fx.LoseGame, fx.PutInPlay, fx.Banish),
    *(fx.PutOnTop, fx.Shuffle, fx.AnotherMythos),
)
