"""Triggers, which fire at a moment, and the abilities that replace a step of the rules."""

from collections.abc import Sequence
from typing import Any, Final

from attrs import evolve

from arkham.engine.cards.binding import for_occasion
from arkham.engine.cards.conditions import card_topics, condition_holds, once_a_copy
from arkham.engine.cards.standing_abilities import exhaust, seats_where
from arkham.engine.core.dispatch import ANSWERS, RULES, rule
from arkham.engine.core.draft import Actor, Draft
from arkham.model import effects as fx
from arkham.model.components import INSTEAD_OF, TOWN_MOMENTS, Moment, RuleStep, Trigger
from arkham.model.components.abilities import MOMENTS_IN_TURN
from arkham.model.events import Replaced
from arkham.model.state import NOBODY, InvestigatorState, Position
from arkham.model.state.tasks import Announce, Replacement, TownEffect, Withheld
from arkham.model.values import distinct

# A card that is among the topics of these is one copy of it, or those in hand for a combat.
_OF_A_COPY: Final = frozenset(
    {"passes_check", "fails_check", "gains_card", "refreshes_card", "uses_ability"}
)


def fire_triggers(
    draft: Draft, who: Actor, moment: Moment, about: tuple[str, ...] = (), number: int = 0
) -> None:
    """Push an investigator's triggers for a moment: the sheet's, the cards', then the town's.

    `number` is what `Result` stands for in them.
    """
    if moment not in who.abilities:
        return
    for source, trigger in reversed(due_triggers(draft, who, moment, about)):
        effect = for_occasion(draft, trigger.effect, moment, about)
        if _is_the_towns(draft, source, trigger):
            if moment not in MOMENTS_IN_TURN:
                draft.push_for(NOBODY, TownEffect(effect, (who.seat,)), source, number)
        elif moment == "upkeep_roll" and _is_roll_replaced(draft, who, source, effect):
            continue
        elif not trigger.exhausts or exhaust(who, source):
            draft.push_for(who.seat, effect, source, number)


def _is_roll_replaced(draft: Draft, who: Actor, source: str, roll: fx.Effect) -> bool:
    if INSTEAD_OF["card_roll"] not in who.abilities or not (
        card := draft.content.cards.get(source)
    ):
        return False
    return replaced(draft, who, "card_roll", fx.AsCard(source, roll), card_topics(card))


def fire_town_triggers(draft: Draft, *moments: Moment) -> None:
    """Push the ownerless triggers of these moments whose effects concern the whole town.

    Each is pushed only once, although the moment also comes to each investigator in turn.
    """
    for moment in reversed(moments):
        for source, trigger in reversed(draft.town_abilities.get(moment, ())):
            if fx.befalls_town(trigger.effect):
                _push_for_town(draft, source, trigger, ())


def _everyone(game: Position) -> list[int]:
    return game.seats() or [game.first_player]  # the town goes on with nobody in play


def _push_for_town(draft: Draft, source: str, trigger: Trigger, about: tuple[str, ...]) -> None:
    if seats := seats_where(draft, _everyone(draft), trigger.when, about):
        effect = for_occasion(draft, trigger.effect, trigger.moment, about)
        draft.push_for(NOBODY, TownEffect(effect, seats), source)


def _is_the_towns(game: Position, source: str, trigger: Trigger) -> bool:
    """Whether a trigger is on a piece that belongs to nobody, and befalls the town."""
    ownerless = game.town_abilities.get(trigger.moment, ())
    return (source, trigger) in ownerless and fx.befalls_town(trigger.effect)


def due_triggers(
    game: Position, who: InvestigatorState, moment: Moment, about: tuple[str, ...] = ()
) -> list[tuple[str, Trigger]]:
    """The investigator's triggers that fire at a moment, each with the id of its source.

    A new card is spared its first upkeep roll.
    """
    spared = [held.id for held in who.cards if held.fresh] if moment == "upkeep_roll" else []
    return [
        (source, trigger)
        for source, trigger in once_a_copy(
            who.abilities.get(moment, ()), about if moment in _OF_A_COPY else ()
        )
        if source not in spared and condition_holds(game, who, trigger.when, about)
    ]


def _own_abilities(game: Position, who: InvestigatorState, key: str) -> Sequence[tuple[str, Any]]:
    """The abilities of the investigator's sheet and cards, which come before the town's."""
    abilities = who.abilities.get(key, ())
    return abilities[: len(abilities) - len(game.town_abilities.get(key, ()))]


def announce(draft: Draft, moment: Moment, about: tuple[str, ...] = (), seat: int = NOBODY) -> None:
    """Put a step on the agenda that fires a moment's triggers, for the town or for one seat.

    They fire after every step that is pushed from now on.
    """
    if moment in draft.content.ability_keys:
        draft.push_for(NOBODY, Announce(moment, seat, about))


@rule(Announce)
def fire_announced(draft: Draft, who: Actor, step: Announce) -> None:
    moment, about = step.moment, step.about
    if step.concerned != NOBODY:
        if step.concerned in draft.seats():
            fire_triggers(draft, draft.actor(step.concerned), moment, about)
        return
    for source, trigger in reversed(draft.town_abilities.get(moment, ())):
        _push_for_town(draft, source, trigger, about)
    for seat in reversed(draft.seats() if moment in TOWN_MOMENTS else ()):
        for source, trigger in reversed(_own_abilities(draft, draft.investigators[seat], moment)):
            owner = draft.actor(seat)
            if condition_holds(draft, owner, trigger.when, about) and (
                not trigger.exhausts or exhaust(owner, source)
            ):
                effect = for_occasion(draft, trigger.effect, moment, about)
                draft.push_for(NOBODY, _while_held(owner, source, effect), source)


def _while_held(owner: InvestigatorState, source: str, effect: fx.Effect) -> fx.Effect:
    """The effect, wrapped so that it befalls the owner only if they still have the card or sheet.

    The caller pushes it as a step of the town, so it stays on the agenda if the owner collapses.
    """
    is_owner = fx.Is(owner.id)
    return fx.EachInvestigator(
        effect, is_owner if source == owner.id else fx.Both(is_owner, fx.Has(source))
    )


def fire_last_triggers(draft: Draft, who: Actor, about: tuple[str, ...]) -> None:
    """Push what befalls the town and the others when an investigator is devoured."""
    for source, trigger in reversed(due_triggers(draft, who, "devoured", about)):
        effect = for_occasion(draft, trigger.effect, "devoured", about)
        draft.push_for(NOBODY, TownEffect(effect, (who.seat,)), source)


def replaced(
    draft: Draft,
    who: InvestigatorState | None,
    name: RuleStep,
    usual: fx.Step,
    about: tuple[str, ...] = (),
    number: int = 0,
) -> bool:
    """Push the effect that replaces a step of the rules, and return True, if any piece has one.

    The step is `who`'s, or the town's if `who` is None. `usual` is the step as the rules have it.
    Its own rule may call this again, and then gets False.
    """
    if INSTEAD_OF[name] not in draft.content.ability_keys:
        return False
    if isinstance(draft.step, Withheld) and draft.step.name == name:
        return False
    if not (due := _replacements(draft, who, name, about)):
        return False
    withheld = Withheld(name, usual, due)
    _replace(draft, (withheld, who.seat if who else NOBODY, draft.source, number))
    return True


def is_replaceable(game: Position, who: InvestigatorState, name: RuleStep) -> bool:
    """True if the investigator has an ability that may replace a step."""
    return INSTEAD_OF[name] in who.abilities


def _replacements(
    game: Position, who: InvestigatorState | None, name: RuleStep, about: tuple[str, ...]
) -> tuple[Replacement, ...]:
    """The effects that would replace a step: the investigators' own first, and then the town's."""
    key, seated = INSTEAD_OF[name], game.investigators
    if who:
        found = [(who.seat, *it) for it in who.abilities.get(key, ())]
    else:
        found = [
            (seat, *it) for seat in game.seats() for it in _own_abilities(game, seated[seat], key)
        ]
        found += [(NOBODY, *it) for it in game.town_abilities.get(key, ())]
    if not found:
        return ()
    return tuple(
        Replacement(for_occasion(game, instead.effect, name, about), seat, source)
        for seat, source, instead in distinct(found)
        if seats_where(game, _everyone(game) if seat == NOBODY else [seat], instead.when, about)
    )


def _replace(draft: Draft, task: tuple[Withheld, int, str, int]) -> None:
    """Withhold a step, and push the first of the effects that would replace it."""
    withheld, seat, source, number = task
    first, *others = withheld.others
    draft.push_for(seat, evolve(withheld, others=tuple(others)), source, number)
    if not any(isinstance(part, fx.AsUsual | fx.CustomEffect) for part in fx.parts(first.effect)):
        concerned = None if seat == NOBODY else draft.investigators[seat].id
        draft.emit(Replaced, withheld.name, first.source, concerned)
    is_the_towns = first.seat == NOBODY
    step = TownEffect(first.effect, tuple(_everyone(draft))) if is_the_towns else first.effect
    draft.push_for(first.seat, step, first.source, number)


@rule(fx.AsUsual)
def as_usual(draft: Draft, who: Actor, effect: fx.AsUsual) -> None:
    if (index := draft.locate(Withheld)) is None:
        return
    withheld, seat, source, number = draft.agenda.pop(index)
    assert isinstance(withheld, Withheld)
    if withheld.others:
        _replace(draft, (withheld, seat, source, number))
    else:
        draft.push_for(seat, evolve(withheld, released=True), source, number)


@rule(Withheld)
def run_if_released(draft: Draft, who: Actor, step: Withheld) -> None:
    if not step.released:
        return
    if type(step.usual) in ANSWERS:  # a step that asks is never one that asks to be replaced
        draft.push(step.usual)
    else:
        RULES[type(step.usual)](draft, draft.actor(who.seat), step.usual)
