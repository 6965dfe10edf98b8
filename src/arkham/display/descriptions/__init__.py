"""Every card explains itself: its words are generated from its effects, and so cannot drift."""

from arkham.content import BASE
from arkham.display.descriptions.abilities import ability_text
from arkham.display.descriptions.amounts import payment
from arkham.display.descriptions.components import lines
from arkham.display.descriptions.conditions import holds
from arkham.display.descriptions.effects import clause, told
from arkham.display.descriptions.prose import Context, name_of, sentence
from arkham.display.descriptions.uses import wield_text
from arkham.model.components.abilities import Ability, Wield
from arkham.model.components.content import Content
from arkham.model.effects import Effect
from arkham.model.effects.amounts import Cost
from arkham.model.effects.conditions import Condition

__all__ = ["cost_phrase", "describe", "name_of", "phrase"]


def describe(thing: object, content: Content = BASE) -> str:
    """What an effect, an ability or a component does. A component may take several lines."""
    context = Context(content)
    if isinstance(thing, str):
        thing = content.named[thing]
    match thing:
        case Effect():
            return told(thing, context)
        case Ability():
            return ability_text(thing, context)
        case Wield():
            return wield_text(thing, context)
        case Cost():
            return sentence(payment(thing, context))
        case Condition():
            return sentence(holds(thing, context))
    return "\n".join(filter(None, lines(thing, context)))


def phrase(effect: Effect, content: Content = BASE) -> str:
    """An effect as one lower-case clause, such as "gain 2 clues"."""
    return clause(effect, Context(content))


def cost_phrase(cost: Cost, content: Content = BASE) -> str:
    """A cost as one lower-case clause, such as "pay $2 and spend 1 clue"."""
    return payment(cost, Context(content))
