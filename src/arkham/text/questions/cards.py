"""The questions of drawing, buying, selling and giving up."""

from arkham.languages import listed, say
from arkham.model import effects as fx
from arkham.model.state import PASS, Action, BottomCard, Dollars, HeldCard, tasks
from arkham.text.descriptions.amounts import deck_name, quantity, trophies_worth
from arkham.text.descriptions.components import card_text, toughness
from arkham.text.phrases import clues, dollars, with_note
from arkham.text.questions.wording import QuestionContext, Wording, wording


def _card(action: Action, context: QuestionContext) -> str:
    """The card that the action names, and any price."""
    text = card_text(action.args[0], context)
    return f"{dollars(action.detail_as(Dollars).amount)}. {text}" if action.verb == "buy" else text


@wording.register
def _dealing(step: tasks.Dealing, context: QuestionContext) -> Wording:
    def note(action: Action) -> str:
        if not action.detail:
            return say("an unseen card")
        card = action.detail_as(BottomCard).card
        return f"{context.name(card)}. {card_text(card, context)}"

    deck = deck_name(step.decks[0])
    return Wording(
        context.ask("{who} draws from the {deck}. From the top or the bottom?", deck=deck),
        note=note,
    )


@wording.register
def _keeping(step: tasks.Keeping, context: QuestionContext) -> Wording:
    question = context.ask(
        "{who} keeps {count} of these {shown} cards. Which?",
        count=step.count,
        shown=len(step.cards),
    )
    return Wording(question, note=lambda action: _card(action, context))


@wording.register
def _shopping(step: tasks.Shopping, context: QuestionContext) -> Wording:
    money, prices = context.who.money, context.question.prices
    dear = listed(
        with_note(context.name(card), dollars(cost)) for card, cost in prices if cost > money
    )
    if PASS in context.options:
        question = context.ask(
            "{who} has {money}, and may buy a card{cause}.", money=dollars(money)
        )
    else:
        question = context.ask(
            "{who} has {money}, and must buy a card{cause}.", money=dollars(money)
        )
    return Wording(
        question,
        say("buy no more") if step.bought else say("buy nothing"),
        lambda action: _card(action, context),
        (dear and say("Too dear: {cards}.", cards=dear),),
    )


@wording.register
def _search(effect: fx.Search, context: QuestionContext) -> Wording:
    deck, money = deck_name(effect.deck), dollars(context.who.money)
    if effect.buying:
        question = context.ask(
            "{who} has {money}, and may buy any card of the {deck}{cause}.", money=money, deck=deck
        )
    else:
        question = context.ask("{who} takes any card of the {deck}{cause}.", deck=deck)
    return Wording(question, say("buy nothing"), lambda action: _card(action, context))


@wording.register
def _discarding(step: tasks.Discarding, context: QuestionContext) -> Wording:
    cards = quantity(step.count, step.what, context)
    question = context.ask("{who} must discard {cards}{cause}. Which?", cards=cards)
    return Wording(question, note=lambda action: _card(action, context))


@wording.register
def _sell(effect: fx.Sell, context: QuestionContext) -> Wording:
    def note(action: Action) -> str:
        price = dollars(effect.times * action.detail_as(HeldCard).card.price)
        return say("for {price}. {text}", price=price, text=_card(action, context))

    question = context.ask("{who} may sell {card}{cause}.", card=quantity(1, effect.group, context))
    return Wording(question, say("sell nothing"), note)


@wording.register
def _spend_clues(step: tasks.SpendClues, context: QuestionContext) -> Wording:
    tokens = say("{count} of the {clues} in hand", count=step.count, clues=clues(context.who.clues))
    return Wording(
        context.ask(
            "{who} must spend {clues}{cause}, or a card that counts as one.",
            clues=clues(step.count),
        ),
        note=lambda action: tokens if action.verb == "spend" else "",
    )


@wording.register
def _spend_trophies(step: tasks.SpendTrophies, context: QuestionContext) -> Wording:
    def note(action: Action) -> str:
        if step.what == "gates":
            return say("the gate to {world:the}", world=context.piece(action.args[0]))
        return toughness(context.view.monster_kinds[action.args[0]])

    owed = {
        "gates": quantity(step.count, "gate_trophies", context),
        "monsters": quantity(step.count, "monster_trophies", context),
        "toughness": trophies_worth(step.count),
    }[step.what]
    return Wording(
        context.ask("{who} must give up {trophies}{cause}. Which?", trophies=owed), note=note
    )
