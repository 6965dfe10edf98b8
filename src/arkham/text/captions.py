"""The caption of a card, a piece or a decision that is shown by itself."""

from collections.abc import Sequence
from typing import Final

from arkham.languages import Message, name_of, say
from arkham.model.components import Component, Content, GateCard, LocationCard
from arkham.model.state import Decision, DecisionKind, Gate, HeldCard, Monster
from arkham.model.terms import IN_ENCOUNTER, ON_RUMOR
from arkham.text.context import Context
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
}
_ASIDE: Final = {IN_ENCOUNTER: Message("in an encounter"), ON_RUMOR: Message("on the rumor")}


def caption(thing: object, content: Content) -> str:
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


def some_names(names: Sequence[str], left_out: int) -> str:
    shown = ", ".join(names)
    if not left_out:
        return shown
    return say('{names}, and {count} more, which "look all" lists', names=shown, count=left_out)
