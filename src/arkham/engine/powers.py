"""The standing abilities in force: summing modifiers, asking for traits and firing triggers."""

from arkham.engine.conditions import holds
from arkham.engine.draft import Actor, Draft, as_actor
from arkham.model.abilities import Moment, Stat, TownTrait, TraitName, index_powers
from arkham.model.game import Position
from arkham.model.investigator import InvestigatorState
from arkham.model.tasks import Settle
from arkham.model.terms import Skill


def total(game: Position, who: InvestigatorState, stat: Stat, about: tuple[str, ...] = ()) -> int:
    """The sum of the modifiers to one of his numbers."""
    amount = 0
    for _, modifier in who.powers.get(stat, ()):
        if modifier.when is None or holds(game, who, modifier.when, about):
            amount += modifier.amount
    return amount


def skill_value(game: Position, who: InvestigatorState, skill: Skill) -> int:
    """His slider's value, with the cards that change the skill itself."""
    shown: int = getattr(who, skill)
    return shown + total(game, who, skill)


def has_trait(
    game: Position, who: InvestigatorState, name: TraitName, about: tuple[str, ...] = ()
) -> bool:
    traits = who.powers.get(name)
    return traits is not None and any(holds(game, who, it.when, about) for _, it in traits)


def town_has(game: Position, name: TownTrait) -> bool:
    return has_trait(game, game.investigators[game.first_player], name)


def fire(draft: Draft, who: Actor, moment: Moment, about: tuple[str, ...] = ()) -> None:
    """Push his triggers for a moment. His sheet's go first, then his cards', then the town's."""
    for source, trigger in reversed(who.powers.get(moment, ())):
        if moment == "upkeep_roll" and any(held.fresh and held.id == source for held in who.cards):
            continue
        if holds(draft, who, trigger.when, about) and (
            not trigger.exhausts or exhaust(who, source)
        ):
            draft.push_for(who.seat, trigger.effect, source)


def is_ready(who: InvestigatorState, source: str) -> bool:
    """Whether his sheet, or one of his copies of a card, is not exhausted."""
    for held in who.cards:
        if held.card.id == source and not held.exhausted:
            return True
    return source == who.sheet.id and not who.ability_used


def exhaust(who: Actor, source: str) -> bool:
    """Exhaust his sheet or one copy of a card, and say whether it was ready."""
    if source == who.sheet.id:
        was_used, who.ability_used = who.ability_used, True
        return not was_used
    for index, held in enumerate(who.cards):
        if held.card.id == source and not held.exhausted:
            who.cards = (*who.cards[:index], held.turned(True), *who.cards[index + 1 :])
            return True
    return False


def reindex(draft: Draft, who: Actor) -> None:
    """Bring all that derives from his abilities up to date."""
    cards = [held.card for held in who.cards if held.card.abilities]
    who.powers = index_powers((who.sheet, *cards), draft.town_powers)
    who.max_sanity = max(0, who.sheet.sanity + total(draft, who, "max_sanity") - who.lowered[0])
    who.max_stamina = max(0, who.sheet.stamina + total(draft, who, "max_stamina") - who.lowered[1])
    who.sanity = min(who.sanity, who.max_sanity)
    who.stamina = min(who.stamina, who.max_stamina)
    if not ((who.max_sanity and who.max_stamina) or who.devoured):
        draft.push_for(who.seat, Settle())


def without_maximums_from(who: InvestigatorState, card: str) -> InvestigatorState:
    """A copy of him, with the maximum sanity and stamina that he would have without a card."""
    actor = as_actor(who)
    actor.max_sanity -= sum(it.amount for by, it in who.powers.get("max_sanity", ()) if by == card)
    actor.max_stamina -= sum(
        it.amount for by, it in who.powers.get("max_stamina", ()) if by == card
    )
    return actor


def reindex_town(draft: Draft) -> None:
    """Do that for everyone, when a mythos card has come or gone."""
    draft.town_powers = index_powers((draft.ancient_one, *draft.mythos_in_play))
    for seat in range(len(draft.investigators)):
        reindex(draft, draft.actor(seat))
