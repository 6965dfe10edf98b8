"""The standing abilities in force: summing modifiers, asking for traits and firing triggers."""

from collections.abc import Sequence
from typing import Final, Literal

from arkham.engine.cards.conditions import condition_holds
from arkham.engine.core.draft import Actor, Draft, as_actor
from arkham.model.components import (
    Moment,
    Source,
    Stat,
    TownTrait,
    TraitName,
    Trigger,
    index_abilities,
)
from arkham.model.components.abilities import TOWN_MOMENTS
from arkham.model.effects import NOTHING, Condition, Gain, befalls_town, parts
from arkham.model.state import NOBODY, InvestigatorState, Position
from arkham.model.state.tasks import AnyPhaseOffer, CheckCollapse, TownEffect
from arkham.model.terms import Skill

Gauge = Literal["sanity", "stamina"]
GAUGES: Final[tuple[Gauge, ...]] = ("sanity", "stamina")
LOSS_STATS: Final[dict[str, Stat]] = {"sanity": "sanity_loss", "stamina": "stamina_loss"}


def modifier_total(
    game: Position, who: InvestigatorState, stat: Stat, about: tuple[str, ...] = ()
) -> int:
    """The sum of the modifiers to one of an investigator's numbers."""
    amount = 0
    for _, modifier in who.abilities.get(stat, ()):
        if modifier.when is None or condition_holds(game, who, modifier.when, about):
            amount += modifier.amount
    return amount


def reduced_loss(
    game: Position, who: InvestigatorState, gauge: str, loss: int, about: tuple[str, ...] = ()
) -> int:
    """A loss of "sanity" or "stamina", after the investigator's abilities that always change it."""
    if not loss or (stat := LOSS_STATS[gauge]) not in who.abilities:
        return loss
    return max(0, loss + modifier_total(game, who, stat, about))


def skill_value(game: Position, who: InvestigatorState, skill: Skill) -> int:
    """The value of a skill: that of its slider, with the cards that change the skill itself."""
    shown: int = getattr(who, skill)
    return shown + modifier_total(game, who, skill)


def has_trait(
    game: Position, who: InvestigatorState, name: TraitName, about: tuple[str, ...] = ()
) -> bool:
    traits = who.abilities.get(name)
    return traits is not None and any(
        condition_holds(game, who, it.when, about) for _, it in traits
    )


def town_has_trait(game: Position, name: TownTrait) -> bool:
    return has_trait(game, game.investigators[game.first_player], name)


def fire_triggers(draft: Draft, who: Actor, moment: Moment, about: tuple[str, ...] = ()) -> None:
    """Push an investigator's triggers for a moment: the sheet's, the cards', then the town's."""
    if moment in who.abilities:
        for source, trigger in reversed(due_triggers(draft, who, moment, about)):
            if _is_the_towns(draft, source, trigger):
                if moment not in TOWN_MOMENTS:
                    draft.push_for(NOBODY, TownEffect(trigger.effect, (who.seat,)), source)
            elif not trigger.exhausts or exhaust(who, source):
                draft.push_for(who.seat, trigger.effect, source)


def fire_town_triggers(draft: Draft, *moments: Moment) -> None:
    """Push, once each, the triggers that befall the town at these moments of `TOWN_MOMENTS`."""
    everyone = draft.seats() or [draft.first_player]  # the town goes on with nobody in play
    for moment in reversed(moments):
        for source, trigger in reversed(draft.town_abilities.get(moment, ())):
            if befalls_town(trigger.effect) and (
                seats := seats_where(draft, everyone, trigger.when)
            ):
                draft.push_for(NOBODY, TownEffect(trigger.effect, seats), source)


def _is_the_towns(game: Position, source: str, trigger: Trigger) -> bool:
    """Whether a trigger is on a piece that belongs to nobody, and befalls the town."""
    ownerless = game.town_abilities.get(trigger.moment, ())
    return (source, trigger) in ownerless and befalls_town(trigger.effect)


def seats_where(
    game: Position, seats: Sequence[int], condition: Condition | None
) -> tuple[int, ...]:
    """The seats, among these, for whose investigator a condition holds."""
    seated = game.investigators
    return tuple([seat for seat in seats if condition_holds(game, seated[seat], condition)])


def notice_card(draft: Draft, who: InvestigatorState, card: str) -> None:
    """Have a new any-phase card offered as this phase ends, unless it has no effect."""
    uses = [use for source, use in who.abilities.get("any_phase", ()) if source == card]
    task = (AnyPhaseOffer(), who.seat, "", 0)
    is_due = any(use.effect is not NOTHING for use in uses) and task not in draft.agenda
    if is_due and draft.phase != "setup" and not who.waiting:
        draft.agenda.insert(1, task)


def notice_change(draft: Draft, who: InvestigatorState, what: str, amount: int) -> None:
    """Have any-phase cards offered that give back what was lost, or that can now be paid for."""
    now = getattr(who, what)
    for source, use in who.abilities.get("any_phase", ()):
        if amount < 0:
            is_called_for = any(type(it) is Gain and getattr(it, what) for it in parts(use.effect))
        else:
            is_called_for = now - amount < getattr(use.cost, what) <= now
        if is_called_for and source != draft.source:
            draft.push_at_break(who.seat, AnyPhaseOffer(), in_combat=True)


def due_triggers(
    game: Position, who: InvestigatorState, moment: Moment, about: tuple[str, ...] = ()
) -> list[tuple[str, Trigger]]:
    """The investigator's triggers that fire at a moment, each with the id of its source.

    A new card is spared its first upkeep roll.
    """
    spared = [held.id for held in who.cards if held.fresh] if moment == "upkeep_roll" else []
    return [
        (source, trigger)
        for source, trigger in who.abilities.get(moment, ())
        if source not in spared and condition_holds(game, who, trigger.when, about)
    ]


def is_ready(who: InvestigatorState, source: str) -> bool:
    """Whether the investigator's sheet, or one of their copies of a card, is not exhausted."""
    for held in who.cards:
        if held.card.id == source and not held.exhausted:
            return True
    return source == who.sheet.id and not who.ability_used


def exhaust(who: Actor, source: str) -> bool:
    """Exhaust the investigator's sheet or one copy of a card, and say whether it was ready."""
    if source == who.sheet.id:
        was_used, who.ability_used = who.ability_used, True
        return not was_used
    for index, held in enumerate(who.cards):
        if held.card.id == source and not held.exhausted:
            who.cards = (*who.cards[:index], held.turned(True), *who.cards[index + 1 :])
            return True
    return False


def update_abilities(draft: Draft, who: Actor) -> None:
    """Rebuild an investigator's ability index, and work out their maximums again."""
    cards = [held.card for held in who.cards if held.card.abilities]
    who.abilities = index_abilities((who.sheet, *cards), draft.town_abilities)
    sanity, stamina = who.sheet.sanity - who.lowered[0], who.sheet.stamina - who.lowered[1]
    if "max_sanity" in who.abilities or "max_stamina" in who.abilities:
        sanity += modifier_total(draft, who, "max_sanity")
        stamina += modifier_total(draft, who, "max_stamina")
    who.max_sanity, who.max_stamina = max(0, sanity), max(0, stamina)
    who.sanity = min(who.sanity, who.max_sanity)
    who.stamina = min(who.stamina, who.max_stamina)
    if not ((who.max_sanity and who.max_stamina) or who.devoured):
        draft.push_for(who.seat, CheckCollapse())


def without_maximums_from(who: InvestigatorState, card: str) -> InvestigatorState:
    """The investigator, with the maximums that they would have without a card."""
    if "max_sanity" not in who.abilities and "max_stamina" not in who.abilities:
        return who
    actor = as_actor(who)
    actor.max_sanity -= sum(
        it.amount for by, it in who.abilities.get("max_sanity", ()) if by == card
    )
    actor.max_stamina -= sum(
        it.amount for by, it in who.abilities.get("max_stamina", ()) if by == card
    )
    return actor


def update_town_abilities(draft: Draft) -> None:
    """Rebuild the ability index of the town and of every investigator."""
    sources: tuple[Source, ...] = (
        draft.ancient_one,
        *draft.content.house_rules,
        *draft.mythos_in_play,
    )
    draft.town_abilities = index_abilities(sources)
    for seat in range(len(draft.investigators)):
        update_abilities(draft, draft.actor(seat))
