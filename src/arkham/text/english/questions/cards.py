"""The questions of drawing, buying, selling and giving up."""

from arkham.model import effects as fx
from arkham.model.state import PASS, Action, BottomCard, Dollars, HeldCard, tasks
from arkham.text.english.descriptions.amounts import NOUNS, quantity
from arkham.text.english.descriptions.components import card_text
from arkham.text.english.grammar import counted, listed
from arkham.text.english.questions.wording import QuestionContext, Wording, wording


def _card(action: Action, context: QuestionContext) -> str:
    """The card that the action names, and any price."""
    text = card_text(action.args[0], context)
    return f"${action.detail_as(Dollars).amount}. {text}" if action.verb == "buy" else text


@wording.register
def _dealing(step: tasks.Dealing, context: QuestionContext) -> Wording:
    def note(action: Action) -> str:
        if not action.detail:
            return "an unseen card"
        card = action.detail_as(BottomCard).card
        return f"{context.name(card)}. {card_text(card, context)}"

    drawn = NOUNS[step.decks[0]][0]
    return Wording(f"draws from the {drawn} deck. From the top or the bottom?", note=note)


@wording.register
def _keeping(step: tasks.Keeping, context: QuestionContext) -> Wording:
    question = f"keeps {step.count} of these {len(step.cards)} cards. Which?"
    return Wording(question, note=lambda action: _card(action, context))


@wording.register
def _shopping(step: tasks.Shopping, context: QuestionContext) -> Wording:
    who, prices = context.who, context.question.prices
    dear = listed(f"{context.name(card)} (${cost})" for card, cost in prices if cost > who.money)
    verb = "may" if PASS in context.options else "must"
    return Wording(
        f"has ${who.money}, and {verb} buy a card{context.cause}.",
        "buy no more" if step.bought else "buy nothing",
        lambda action: _card(action, context),
        (f"Too dear: {dear}." if dear else "",),
    )


@wording.register
def _search(effect: fx.Search, context: QuestionContext) -> Wording:
    does = f"has ${context.who.money}, and may buy" if effect.buying else "takes"
    question = f"{does} any card of the {NOUNS[effect.deck][0]} deck{context.cause}."
    return Wording(question, "buy nothing", lambda action: _card(action, context))


@wording.register
def _discarding(step: tasks.Discarding, context: QuestionContext) -> Wording:
    question = f"must discard {quantity(step.count, step.what, context)}{context.cause}. Which?"
    return Wording(question, note=lambda action: _card(action, context))


@wording.register
def _sell(effect: fx.Sell, context: QuestionContext) -> Wording:
    return Wording(
        f"may sell {quantity(1, effect.group, context)}{context.cause}.",
        "sell nothing",
        lambda action: (
            f"for ${effect.times * action.detail_as(HeldCard).card.price}. {_card(action, context)}"
        ),
    )


@wording.register
def _spend_clues(step: tasks.SpendClues, context: QuestionContext) -> Wording:
    tokens = f"{step.count} of the {counted(context.who.clues, 'clue')} in hand"
    return Wording(
        f"must spend {counted(step.count, 'clue')}{context.cause}, or a card that counts as one.",
        note=lambda action: tokens if action.verb == "spend" else "",
    )


@wording.register
def _spend_trophies(step: tasks.SpendTrophies, context: QuestionContext) -> Wording:
    def note(action: Action) -> str:
        if step.what == "gates":
            return f"the gate to {context.the(action.args[0])}"
        return f"toughness {context.view.monster_kinds[action.args[0]].toughness}"

    owed = {
        "gates": quantity(step.count, "gate_trophies", context),
        "monsters": quantity(step.count, "monster_trophies", context),
        "toughness": f"monster trophies worth {step.count} toughness",
    }[step.what]
    return Wording(f"must give up {owed}{context.cause}. Which?", note=note)
