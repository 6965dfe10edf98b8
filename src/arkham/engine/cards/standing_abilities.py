"""The standing abilities in force: their index, their traits, and the numbers that they change."""

from collections.abc import Sequence
from typing import Final, Literal, NamedTuple

from arkham.engine.cards.binding import bound
from arkham.engine.cards.conditions import card_topics, condition_holds, modifier_total, number_of
from arkham.engine.core.draft import Actor, Draft, as_actor
from arkham.model.components import (
    Ability,
    Card,
    Source,
    Stat,
    TownTrait,
    TraitName,
    index_abilities,
)
from arkham.model.effects import NOTHING, Condition, Gain, parts
from arkham.model.state import InvestigatorState, Position
from arkham.model.state.tasks import AnyPhaseOffer, CheckCollapse
from arkham.model.terms import THERE, Skill

Gauge = Literal["sanity", "stamina"]
GAUGES: Final[tuple[Gauge, ...]] = ("sanity", "stamina")
LOSS_STATS: Final[dict[str, Stat]] = {"sanity": "sanity_loss", "stamina": "stamina_loss"}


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
    for _, trait in who.abilities.get(name, ()):
        if condition_holds(game, who, trait.when, about):
            return True
    return False


def town_has_trait(game: Position, name: TownTrait, about: tuple[str, ...] = ()) -> bool:
    return has_trait(game, game.investigators[game.first_player], name, about)


def focus_of(game: Position, who: InvestigatorState) -> int:
    """How many stops the investigator's sliders can move in an upkeep."""
    return max(0, who.sheet.focus + modifier_total(game, who, "focus"))


def is_safe(game: Position, who: InvestigatorState, card: Card) -> bool:
    """True if the investigator never loses this card against their will."""
    return card.safe or (card.item and has_trait(game, who, "safe_items", card_topics(card)))


def seats_where(
    game: Position, seats: Sequence[int], condition: Condition | None, about: tuple[str, ...] = ()
) -> tuple[int, ...]:
    """The seats, among these, for whose investigator a condition holds."""
    seated = game.investigators
    return tuple([seat for seat in seats if condition_holds(game, seated[seat], condition, about)])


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


def maximums(game: Position, who: InvestigatorState) -> tuple[int, int]:
    """The most sanity and the most stamina that the investigator can now have."""
    sanity, stamina = who.sheet.sanity - who.lowered[0], who.sheet.stamina - who.lowered[1]
    if "max_sanity" in who.abilities or "max_stamina" in who.abilities:
        sanity += modifier_total(game, who, "max_sanity")
        stamina += modifier_total(game, who, "max_stamina")
    return max(0, sanity), max(0, stamina)


def update_abilities(draft: Draft, who: Actor) -> None:
    """Rebuild an investigator's ability index, and work out their maximums again."""
    cards = [held.card for held in who.cards if held.card.abilities]
    who.abilities = index_abilities((who.sheet, *cards), draft.town_abilities)
    who.max_sanity, who.max_stamina = maximums(draft, who)
    who.sanity = min(who.sanity, who.max_sanity)
    who.stamina = min(who.stamina, who.max_stamina)
    if not ((who.max_sanity and who.max_stamina) or who.devoured):
        draft.push_for(who.seat, CheckCollapse())


def without_maximums_from(game: Position, who: InvestigatorState, card: str) -> InvestigatorState:
    """The investigator, with the maximums that they would have without a card."""
    if "max_sanity" not in who.abilities and "max_stamina" not in who.abilities:
        return who
    actor = as_actor(who)
    actor.max_sanity -= sum(
        number_of(game, who, it.amount)
        for by, it in who.abilities.get("max_sanity", ())
        if by == card
    )
    actor.max_stamina -= sum(
        number_of(game, who, it.amount)
        for by, it in who.abilities.get("max_stamina", ())
        if by == card
    )
    return actor


class _LaidCard(NamedTuple):
    """The abilities of a card that lies in a place, with that place filled in."""

    id: str
    abilities: tuple[Ability, ...]


def town_sources(game: Position) -> list[Source]:
    """The pieces in play that belong to nobody, whose abilities apply to everyone."""
    sources: list[Source] = [game.ancient_one, *game.content.house_rules]
    sources += [game.herald] if game.herald else []
    sources += [*game.token_tracks, *game.card_decks]
    for it in game.town_cards:
        if not it.place:
            sources.append(it.card)
        elif not it.wait:
            sources.append(_LaidCard(it.id, bound(game, it.card.laid, {THERE: (it.place,)})))
    return [*sources, *game.mythos_in_play]


def update_town_abilities(draft: Draft) -> None:
    """Rebuild the ability index of the town and of every investigator."""
    draft.town_abilities = index_abilities(town_sources(draft))
    for seat in range(len(draft.investigators)):
        update_abilities(draft, draft.actor(seat))
