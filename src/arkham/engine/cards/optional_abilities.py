"""Optional abilities: which are offered in a window, and using one."""

from collections.abc import Iterable
from functools import lru_cache

from arkham.engine.board.monsters import monster_concerned
from arkham.engine.cards.conditions import card_topics, cards_of, condition_holds, source_topics
from arkham.engine.cards.hand import add_wear_tokens, discard, remove_from_game
from arkham.engine.cards.relevance import can_matter
from arkham.engine.cards.standing_abilities import (
    exhaust,
    has_trait,
    is_ready,
    without_maximums_from,
)
from arkham.engine.cards.triggers import fire_triggers
from arkham.engine.checks.dice_pool import dice_count, most_dice
from arkham.engine.core.dispatch import Options, answer, rule
from arkham.engine.core.draft import Actor, Draft
from arkham.engine.investigators.costs import (
    casting_cost,
    check_collapse_later,
    cost_words,
    pay,
    pay_for_spell,
    why_not_cast,
    why_not_pay,
)
from arkham.model.causes import Cause
from arkham.model.components import (
    ONCE_A_TURN,
    SHARED,
    Card,
    Casting,
    MonsterKind,
    Mythos,
    Place,
    Sheet,
    Use,
    Window,
)
from arkham.model.effects import FREE, NOTHING, Cast, Gain, Nothing, Step, Wear
from arkham.model.events import Used
from arkham.model.names import to_id
from arkham.model.state import NOBODY, PASS, AbilityUse, Action, InvestigatorState, Position, tasks

# Most menus meet these two causes, so they are made once, and name no piece.
_CONDITION_UNMET, _NO_EFFECT = Cause("condition_unmet"), Cause("no_effect")
_FORBIDDEN = Cause("forbidden")
# The window that each of these steps opens before anything more can befall the investigator.
_NEXT_WINDOW: dict[type[Step], Window] = {
    tasks.EndTurn: "upkeep",
    tasks.BattleRound: "upkeep",
    tasks.Upkeep: "upkeep",
    tasks.Moving: "movement",
    tasks.Combat: "combat_round",
}


def use_actions(
    game: Position, who: InvestigatorState, window: Window, about: tuple[str, ...] = ()
) -> list[Action]:
    """The abilities that the investigator can use now, and that could change something."""
    uses = who.abilities.get(window)
    found = _usable(game, who, who, uses, about) if uses else []
    if window == "after_roll":
        for owner in game.investigators:
            if SHARED in owner.abilities and not (owner.devoured or owner.waiting):
                found += _usable(game, who, owner, owner.abilities[SHARED], about)
    elif window == "location":
        place = game.content.places[who.place]
        own = [(place.id, use) for use in place.abilities if isinstance(use, Use)]
        found += _usable(game, who, who, own, about)
    return _with_distinct_texts(found) if len(found) > 1 else found


def with_any_phase_uses(game: Position, who: InvestigatorState, menu: list[Action]) -> list[Action]:
    """A menu with the abilities that work in any phase added, if it is a question without them."""
    if len(menu) < 2 or "any_phase" not in who.abilities:
        return menu
    return menu + [it for it in use_actions(game, who, "any_phase") if it not in menu]


@rule(tasks.AnyPhaseOffer)
def any_phase_offer(draft: Draft, who: Actor, step: tasks.AnyPhaseOffer) -> Options:
    if who.absent and draft.phase != "mythos":
        return None
    uses = use_actions(draft, who, "any_phase")
    if (index := draft.next_break(in_combat=True)) is not None:
        following, seat, _, _ = draft.agenda[index]
        window = _NEXT_WINDOW.get(type(following)) if seat in (who.seat, NOBODY) else None
        if all(window in it.detail_as(AbilityUse).use.windows for it in uses):
            return None
    return [PASS, *uses]


@answer(tasks.AnyPhaseOffer, "offer")
def use_or_keep(draft: Draft, who: Actor, step: tasks.AnyPhaseOffer, chosen: Action) -> None:
    if chosen.verb == "use":
        use_ability(draft, who, chosen, step)


def is_any_phase_use(option: Action) -> bool:
    return isinstance(option.detail, AbilityUse) and "any_phase" in option.detail.use.windows


def _usable(
    game: Position,
    who: InvestigatorState,
    owner: InvestigatorState,
    uses: Iterable[tuple[str, Use]],
    about: tuple[str, ...],
) -> list[Action]:
    """An action for each of the owner's abilities that can now be used for the investigator."""
    usable = []
    for source, use in uses:
        if not why_not_use(game, who, owner, source, use, about):
            name = getattr(game.content.named[source], "ability_name", "")
            usable.append(_action(owner.seat, source, name, use))
    return usable


def why_not_use(
    game: Position,
    who: InvestigatorState,
    owner: InvestigatorState,
    source: str,
    use: Use,
    about: tuple[str, ...],
) -> Cause | None:
    """Why the owner cannot use an ability for the investigator in its window, or None."""
    if use.when is not None and not condition_holds(game, who, use.when, about):
        return _CONDITION_UNMET
    if "no_uses" in owner.abilities and has_trait(
        game, owner, "no_uses", _topics(game, source, use)
    ):
        return _FORBIDDEN
    if cause := why_not_at_hand(game, owner, source) or why_not_pay(game, owner, use.cost):
        return cause
    if use.casting and (cause := why_not_cast(game, owner, use.casting)):
        return cause
    if not _could_change_something(game, who, source, use):
        return _NO_EFFECT
    is_hopeless = use.casting and not _worth_casting(game, owner, use.casting, about)
    return _NO_EFFECT if is_hopeless else None


def why_not_at_hand(game: Position, who: InvestigatorState, source: str) -> Cause | None:
    """Why the investigator can use no ability of a piece, or None if it is theirs and ready."""
    if is_ready(who, source) or source == who.place:
        return None
    if source in who.used:
        return Cause("used_this_turn", game.content.named[source])
    match piece := game.content.named[source]:
        case Card() if not any(it.id == source for it in game.town_cards):
            return Cause("exhausted" if cards_of(who, source) else "not_held", piece)
        case Sheet():
            return Cause("used_this_turn" if source == who.id else "not_their_ability", piece)
        case Place():
            return Cause("elsewhere", who, game.content.places[who.place])
        case Mythos() if piece not in game.mythos_in_play:
            return Cause("not_here", piece)
    return None


def _topics(game: Position, source: str, use: Use) -> tuple[str, ...]:
    """The topics of the use of an ability: its piece, and whether it is paid for."""
    card = game.content.cards.get(source)
    return (*(card_topics(card) if card else (source, "")), "paid" * (use.cost != FREE))


@lru_cache(maxsize=1024)
def _action(owner: int, source: str, ability_name: str, use: Use) -> Action:
    return Action("use", (to_id(ability_name) or source,), AbilityUse(owner, source, use))


def _worth_casting(
    game: Position, who: InvestigatorState, casting: Casting, about: tuple[str, ...]
) -> bool:
    """False if a roll or a loss would be held up for a spell with too few dice to succeed."""
    if not (game.pending(tasks.Loss) or game.pending(tasks.RolledCheck)):
        return True
    test = spell_check(casting, NOTHING, monster_concerned(game, about))
    return most_dice(game, who, test, dice_count(game, who, test)) >= test.difficulty


def _could_change_something(game: Position, who: InvestigatorState, source: str, use: Use) -> bool:
    """False only if using an ability is sure to change nothing now."""
    if type(use.effect) is Nothing:  # such a use is there to be rid of its card
        return True
    match use.effect:
        case Wear(tokens=int(tokens)) if tokens < 0:
            return any(held.tokens for held in cards_of(who, source))
    if use.spend == "discard" and Gain in map(type, use.effect.sure_parts()):
        # A maximum that the card raises falls as it goes.
        who = without_maximums_from(game, who, source)
    return can_matter(game, who, use.effect)


def _with_distinct_texts(found: list[Action]) -> list[Action]:
    """The actions with one for all copies of a card, and with costs that tell the others apart."""
    if len({option.args for option in found}) == len(found):
        return found
    by_name: dict[tuple[str, ...], dict[Use, Action]] = {}
    for option in found:
        by_name.setdefault(option.args, {}).setdefault(option.detail_as(AbilityUse).use, option)
    actions: dict[tuple[str, ...], Action] = {}
    for name, same in by_name.items():
        for number, (use, option) in enumerate(same.items(), 1):
            args = (*name, *cost_words(use.cost)) if len(same) > 1 else name
            args = (*args, str(number)) if args in actions else args
            actions[args] = option if args == name else Action("use", args, option.detail)
    return list(actions.values())


def use_ability(
    draft: Draft,
    who: Actor,
    chosen: Action,
    within: Step = NOTHING,
    foe: MonsterKind | None = None,
) -> None:
    """Pay for a use and push its effect. `within` is the step that it interrupts, to be resumed.

    If the cost is a last point of sanity or stamina, that step is finished before the collapse.
    """
    offer = chosen.detail_as(AbilityUse)
    owner, use = draft.actor(offer.owner), offer.use
    sanity = casting_cost(draft, owner, use.casting) if use.casting else 0
    check_collapse_later(draft, owner, use.cost.sanity + sanity, use.cost.stamina)
    draft.push(within)
    draft.source = offer.source
    draft.emit(Used, owner.id, offer.source)
    effect: Step = use.effect
    if use.casting:
        effect = spell_check(use.casting, effect, foe, source_topics(draft, offer.source))
    if "uses_ability" in owner.abilities:
        fire_triggers(draft, owner, "uses_ability", _topics(draft, offer.source, use))
    draft.push_price(owner.seat, use.drawback, offer.source)
    draft.push_for(who.seat, effect, offer.source)
    pay_for_spell(draft, owner, sanity)
    pay(draft, owner, use.cost)
    _spend(draft, owner, offer)


def _spend(draft: Draft, owner: Actor, offer: AbilityUse) -> None:
    use = offer.use
    held = next((it for it in owner.cards if it.id == offer.source and not it.exhausted), None)
    if held and use.wear:
        add_wear_tokens(draft, owner, held, use.wear)
    elif held and use.spend == "discard":
        discard(draft, owner, held)
    elif held and use.spend == "box":
        remove_from_game(draft, owner, held)
    elif use.spend == "exhaust":
        is_the_towns = not exhaust(owner, offer.source)
        if is_the_towns and not ONCE_A_TURN.issuperset(use.windows):
            owner.used += (offer.source,)


@rule(Cast)
def cast(draft: Draft, who: Actor, effect: Cast) -> None:
    casting = Casting(effect.modifier, effect.sanity)
    if not (why_not_cast(draft, who, casting) or why_not_pay(draft, who, effect.cost)):
        sanity = casting_cost(draft, who, casting)
        check_collapse_later(draft, who, sanity + effect.cost.sanity, effect.cost.stamina)
        draft.push(spell_check(casting, effect.ok, None, source_topics(draft, draft.source)))
        pay_for_spell(draft, who, sanity)
        pay(draft, who, effect.cost)


def spell_check(
    casting: Casting, ok: Step, foe: MonsterKind | None, about: tuple[str, ...] = ()
) -> tasks.SkillCheck:
    modifier, difficulty = casting.modifier, casting.difficulty
    if modifier == "awareness":
        modifier = foe.awareness if foe else 0
    if difficulty == "toughness":
        difficulty = foe.toughness if foe else 1
    return tasks.SkillCheck("spell", "lore", modifier, difficulty, ok, about=about)
