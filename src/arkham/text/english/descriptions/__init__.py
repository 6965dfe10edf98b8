"""What cards do. Their words are generated from their effects, so the two cannot disagree."""

from arkham.model.components import Ability, Content, Wield
from arkham.model.effects import Condition, Cost, Effect
from arkham.text.english.context import Context
from arkham.text.english.descriptions.abilities import ability_texts
from arkham.text.english.descriptions.amounts import payment
from arkham.text.english.descriptions.components import lines
from arkham.text.english.descriptions.conditions import holds
from arkham.text.english.descriptions.nested_effects import effect_text
from arkham.text.english.descriptions.uses import wield_text
from arkham.text.english.grammar import sentence


def describe(thing: object, content: Content) -> str:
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
