"""The words of a card, a piece or a decision that is shown by itself."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from arkham.languages import Message, name_of, occupation_of, say
from arkham.model.components import (
    Card,
    Component,
    Content,
    GateCard,
    LocationCard,
    MonsterKind,
    Place,
    Sheet,
)
from arkham.model.state import Decision, DecisionKind, Gate, HeldCard, Monster, TownCard
from arkham.model.terms import IN_ENCOUNTER, ON_RUMOR
from arkham.text.context import Context
from arkham.text.descriptions import components
from arkham.text.phrases import color_name, commas, joined, sentence
from arkham.text.terms import Term

_DECISIONS: Final[dict[DecisionKind, Message]] = {
    "sliders": Message("where to set the sliders"),
    "upkeep": Message("what to do in upkeep"),
    "movement": Message("how to move"),
    "trade": Message("what to trade"),
    "monster": Message("how to deal with a monster"),
    "combat": Message("what to do in this round of combat"),
    "check": Message("whether to improve a check"),
    "loss": Message("whether to prevent a loss"),
    "encounter": Message("which encounter to have"),
    "gate": Message("how to close a gate"),
    "seal": Message("whether to seal a location"),
    "offer": Message("whether to take an offer"),
    "choice": Message("between several options"),
    "place": Message("on a place"),
    "investigator": Message("on an investigator"),
    "draw": Message("where to draw from"),
    "keep": Message("which card to keep"),
    "buy": Message("what to buy"),
    "discard": Message("what to discard"),
    "spend": Message("what to spend"),
    "dice": Message("what the dice show"),
    "reveal": Message("what is drawn"),
    "pause": Message("when to play on"),
}
_ASIDE: Final = {IN_ENCOUNTER: Message("in an encounter"), ON_RUMOR: Message("on the rumor")}


class ComponentText(NamedTuple):
    """What `describe` says, in parts that a notebook can lay out. Some rules may be empty."""

    kind: str = ""  # beside its name
    numbers: tuple[tuple[str, str], ...] = ()  # each under its heading
    rules: tuple[str, ...] = ()
    entries: tuple[tuple[str, str], ...] = ()  # encounters: where or which, and what happens


def caption(thing: object, content: Content) -> str:
    """The title under which a thing is shown."""
    context = Context(content)
    match thing:
        case Decision(investigator, kind):
            return say(
                "{who} must decide {what}.",
                who=context.piece(investigator),
                what=_DECISIONS[kind](),
            )
        case Gate(place, world):
            return say(
                "Gate to {world:the}, {place:at}",
                world=context.piece(world),
                place=context.piece(place),
            )
        case Monster(place=place):
            return f"{name_of(thing)}, {_ASIDE[place]() if place in _ASIDE else context.at(place)}"
        case Component() | HeldCard():
            return name_of(thing)
        case TownCard(card):
            return name_of(card)
        case Term():
            return thing.name
        case LocationCard(neighborhood, number):
            return say(
                "{neighborhood} card {number}",
                neighborhood=context.piece(neighborhood),
                number=number,
            )
        case GateCard(number):
            return say("Gate card {number}", number=number)
    raise TypeError(f"There is no picture of {thing!r}.")


def component_text(thing: object, content: Content) -> ComponentText:
    """The description of a component, divided into its kind, numbers, rules and encounters."""
    context, printed = Context(content), components.as_printed(thing, content)
    match thing:
        case Monster(kind=kind) | (MonsterKind() as kind):
            said = _monster(kind, context)
            return said._replace(rules=(*said.rules, printed))
        case HeldCard():
            said = component_text(thing.card, content)
            return said._replace(rules=(*said.rules, components.held_state(thing, context)))
        case Card():
            rules = components.card_text(thing, context)
            return ComponentText(components.card_kind(thing, context), rules=(rules,))
        case Sheet():
            numbers = (
                (say("Home"), context.name(thing.home)),
                (say("Sanity"), str(thing.sanity)),
                (say("Stamina"), str(thing.stamina)),
                (say("Focus"), str(thing.focus)),
            )
            return ComponentText(
                occupation_of(thing), numbers, tuple(components.sheet_rules(thing, context))
            )
        case Place():
            entries = tuple(components.place_encounters(thing, content))
            return ComponentText(rules=tuple(components.lines(thing, context)), entries=entries)
        case Term():
            return ComponentText(rules=tuple(thing.description.splitlines()))
        case LocationCard():
            return ComponentText(entries=tuple(components.encounters(thing, context)))
        case GateCard() if thing.color:
            return ComponentText(
                color_name(thing.color), entries=tuple(components.encounters(thing, context))
            )
    return ComponentText(rules=(*components.lines(thing, context), printed))


def _monster(kind: MonsterKind, context: Context) -> ComponentText:
    numbers = (
        (say("Awareness"), f"{kind.awareness:+}"),
        (say("Horror"), components.horror_numbers(kind, context) or say("none")),
        (say("Combat"), components.combat_numbers(kind, context) or say("none")),
        (say("Toughness"), str(kind.toughness)),
    )
    abilities = commas(*components.special_abilities(kind))
    rules = sentence(abilities), joined(components.monster_rules(kind, context))
    return ComponentText(components.marker_kind(kind), numbers, rules)


def some_names(names: Sequence[str], left_out: int) -> str:
    """A list of names, which says how to see the others if any were left out."""
    shown = ", ".join(names)
    if not left_out:
        return shown
    return say('{names}, and {count} more, which "look all" lists', names=shown, count=left_out)
