"""The standing abilities in force: summing modifiers, asking for traits and firing triggers."""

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
from arkham.model.state import InvestigatorState, Position
from arkham.model.state.tasks import CheckCollapse
from arkham.model.terms import Skill


def modifier_total(
    game: Position, who: InvestigatorState, stat: Stat, about: tuple[str, ...] = ()
) -> int:
    """The sum of the modifiers to one of an investigator's numbers."""
    amount = 0
    for _, modifier in who.abilities.get(stat, ()):
        if modifier.when is None or condition_holds(game, who, modifier.when, about):
            amount += modifier.amount
    return amount


def skill_value(game: Position, who: InvestigatorState, skill: Skill) -> int:
    """The slider's value, with the cards that change the skill itself."""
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
            if not trigger.exhausts or exhaust(who, source):
                draft.push_for(who.seat, trigger.effect, source)


def due_triggers(
    game: Position, who: InvestigatorState, moment: Moment, about: tuple[str, ...] = ()
) -> list[tuple[str, Trigger]]:
    """Each with the id of its source. A new card is spared its first upkeep roll."""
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
    """Bring the index of an investigator's abilities up to date, and their maximums with it."""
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
    """Do that for everyone, when a mythos card has come or gone."""
    sources: tuple[Source, ...] = (
        draft.ancient_one,
        *draft.content.house_rules,
        *draft.mythos_in_play,
    )
    draft.town_abilities = index_abilities(sources)
    for seat in range(len(draft.investigators)):
        update_abilities(draft, draft.actor(seat))
