"""What cards do. Their words are generated from their effects, so the two cannot disagree."""

from arkham.model.components import Ability, Content, Wield
from arkham.model.effects import Condition, Cost, Effect
from arkham.text.context import Context
from arkham.text.descriptions.abilities import ability_texts, wield_text
from arkham.text.descriptions.amounts import payment
from arkham.text.descriptions.components import lines
from arkham.text.descriptions.conditions import holds
from arkham.text.descriptions.nested_effects import effect_text
from arkham.text.phrases import sentence


def description(thing: object, content: Content) -> str:
    context = Context(content)
    match thing:
        case Effect():
            return effect_text(thing, context)
        case Ability():
            return next(ability_texts([thing], context, on_card=True))
        case Wield():
            return wield_text(thing, context)
        case Cost():
            return sentence(payment(thing, context))
        case Condition():
            return sentence(holds(thing, context))
    return "\n".join(filter(None, lines(thing, context)))
