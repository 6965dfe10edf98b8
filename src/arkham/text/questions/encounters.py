"""The questions of encounters and gates, of the choices that cards give, and of shopping."""

from arkham.languages import Message, listed, occupation_of, say
from arkham.model import effects as fx
from arkham.model.state import (
    PASS,
    Action,
    BottomCard,
    Dollars,
    HeldCard,
    Investigator,
    Monster,
    Seat,
    tasks,
)
from arkham.text.descriptions.amounts import (
    check_name,
    payment,
    quantity,
    trophies_worth,
)
from arkham.text.descriptions.components import card_text, health, toughness
from arkham.text.descriptions.nested_effects import clause, clause_if_any, effect_text
from arkham.text.descriptions.subjects import deck_name
from arkham.text.phrases import MONSTER_ABILITIES, clues, colon, commas, dollars, with_note
from arkham.text.questions.wording import QuestionContext, Wording, asks, wording


def _health(who: Investigator, more_sanity: int = 0, more_stamina: int = 0) -> str:
    sanity, stamina = who.sanity + more_sanity, who.stamina + more_stamina
    return health(f"{sanity}/{who.max_sanity}", f"{stamina}/{who.max_stamina}")


def _declining(otherwise: fx.Effect, context: QuestionContext) -> str:
    return colon(say("decline"), clause_if_any(otherwise, context))


@wording.register
def _arkham_encounter(step: tasks.ArkhamEncounter, context: QuestionContext) -> Wording:
    if PASS in context.options:
        return Wording(context.ask("{who} may use an ability {here:at}."), say("do nothing"))
    return Wording(
        context.ask("{who} has an encounter {here:at}, or uses an ability instead."),
        note=lambda action: say("draw a location card") if action.verb == "encounter" else "",
    )


@wording.register
def _pick_encounter(step: tasks.PickEncounter, context: QuestionContext) -> Wording:
    where = context.for_encounter(step.entry)
    question = context.ask("{who} picks the encounter to have {where}.", where=where)
    return Wording(question, note=lambda action: _effect(action, context))


@wording.register
def _encountering(step: tasks.Encountering, context: QuestionContext) -> Wording:
    where = context.for_encounter(step.entry)
    effect = context.content.encounter(step.entry, step.number)
    question = context.ask("{who} has drawn an encounter {where}. Keep it?", where=where)
    return Wording(question, say("keep it: {do}", do=clause(effect, context)))


@wording.register
def _at_gate(step: tasks.AtGate, context: QuestionContext) -> Wording:
    who, asked = context.who, context.question
    gate = next(gate for gate in context.view.gates if gate.place == who.place)

    def note(action: Action) -> str:
        if action.verb != "close":
            return ""
        return colon(check_name(action.args[0], gate.modifier), context.pool(action))

    world = context.piece(gate.world)
    question = context.ask("{who} may try to close the gate to {world:the}.", world=world)
    seal = context.ask(
        "A seal then takes {clues}, and {who} has {held}.",
        clues=clues(asked.seal_cost),
        held=asked.spendable_clues,
    )
    return Wording(question, say("leave it open"), note, (seal,))


@wording.register
def _offer_seal(step: tasks.OfferSeal, context: QuestionContext) -> Wording:
    asked, seals = context.question, context.view.tracks["seals"]
    sealing = say(
        "spend {cost} of your {clues}, for seal {number} of the {needed} that win",
        cost=asked.seal_cost,
        clues=clues(asked.spendable_clues),
        number=seals.level + 1,
        needed=seals.limit,
    )
    said = Message("{who} may seal {place:the}, so that no gate opens there again.")
    question = context.ask(said, place=context.piece(step.place))
    return Wording(question, say("keep the clues"), lambda action: sealing)


@wording.register
def _may(effect: fx.May, context: QuestionContext) -> Wording:
    return Wording(
        context.ask("{who} has an offer{cause}."),
        _declining(effect.otherwise, context),
        lambda action: clause(effect.effect, context, "infinitive"),
    )


@wording.register
def _pay(effect: fx.Pay, context: QuestionContext) -> Wording:
    cost = payment(effect.cost, context.in_form("infinitive"))
    bought = clause_if_any(effect.then, context)
    question = context.ask("{who} may {pay}{cause}.", pay=cost)
    return Wording(question, _declining(effect.otherwise, context), lambda _: colon(cost, bought))


@wording.register
def _pick_amount(effect: fx.PickAmount, context: QuestionContext) -> Wording:
    def note(action: Action) -> str:
        amount = int(action.args[0])
        return quantity(amount, effect.paying, context) if effect.paying else ""

    facts = (effect_text(effect, context),)
    return Wording(context.ask("{who} may pick an amount{cause}."), say("decline"), note, facts)


@wording.register
def _chosen_investigator(effect: fx.ChosenInvestigator, context: QuestionContext) -> Wording:
    def note(action: Action) -> str:
        who = context.view.investigators[action.detail_as(Seat).seat]
        return commas(_health(who), dollars(who.money), clues(who.clues))

    does = clause(effect.effect, context, "infinitive")
    return Wording(context.ask("{who} chooses who is to {do}{cause}.", do=does), note=note)


def _effect(action: Action, context: QuestionContext) -> str:
    return clause(action.detail_as(fx.Effect), context)


def _split(action: Action, context: QuestionContext) -> str:
    return say("to {health}", health=_health(context.who, int(action.args[0]), int(action.args[2])))


def _successor(action: Action, context: QuestionContext) -> str:
    sheet = context.content.investigators[action.args[0]]
    return commas(occupation_of(sheet), health(sheet.sanity, sheet.stamina))


def _trophy(action: Action, context: QuestionContext) -> str:
    foe = context.view.monster_kinds[action.detail_as(Monster).id]
    return commas(toughness(foe), MONSTER_ABILITIES["endless"]() * ("endless" in foe.abilities))


asks(fx.Choose, Message("{who} must choose{cause}."), note=_effect)
asks(fx.GainSplit, Message("{who} shares a gain between sanity and stamina{cause}."), note=_split)
asks(fx.Retire, Message("{who} leaves the investigation. Who takes over?"), note=_successor)
asks(
    fx.ClaimMonster,
    Message("{who} takes a monster from the board as a trophy{cause}. Which?"),
    note=_trophy,
)


def _card(action: Action, context: QuestionContext) -> str:
    """The text of the card that an action names, after its price if it is bought."""
    text = card_text(action.args[0], context)
    return f"{dollars(action.detail_as(Dollars).amount)}. {text}" if action.verb == "buy" else text


@wording.register
def _dealing(step: tasks.Dealing, context: QuestionContext) -> Wording:
    def note(action: Action) -> str:
        if not action.detail:
            return say("an unseen card")
        card = action.detail_as(BottomCard).card
        return f"{context.name(card)}. {card_text(card, context)}"

    deck = deck_name(step.decks[0], context)
    question = context.ask("{who} draws from the {deck}. From the top or the bottom?", deck=deck)
    return Wording(question, note=note)


@wording.register
def _keeping(step: tasks.Keeping, context: QuestionContext) -> Wording:
    said = Message("{who} keeps {count} of these {shown} cards. Which?")
    question = context.ask(said, count=step.count, shown=len(step.cards))
    return Wording(question, note=lambda action: _card(action, context))


@wording.register
def _shopping(step: tasks.Shopping, context: QuestionContext) -> Wording:
    money, prices = context.who.money, context.question.prices
    dear = listed(
        with_note(context.name(card), dollars(cost)) for card, cost in prices if cost > money
    )
    if PASS in context.options:
        question = Message("{who} has {money}, and may buy a card{cause}.")
    else:
        question = Message("{who} has {money}, and must buy a card{cause}.")
    return Wording(
        context.ask(question, money=dollars(money)),
        say("buy no more") if step.bought else say("buy nothing"),
        lambda action: _card(action, context),
        (dear and say("Too dear: {cards}.", cards=dear),),
    )


@wording.register
def _search(effect: fx.Search, context: QuestionContext) -> Wording:
    if effect.buying:
        said = Message("{who} has {money}, and may buy any card of the {deck}{cause}.")
    else:
        said = Message("{who} takes any card of the {deck}{cause}.")
    question = context.ask(
        said, money=dollars(context.who.money), deck=deck_name(effect.deck, context)
    )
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
    said = Message("{who} must spend {clues}{cause}, or a card that counts as one.")
    question = context.ask(said, clues=clues(step.count))
    return Wording(question, note=lambda action: tokens if action.verb == "spend" else "")


@wording.register
def _spend_trophies(step: tasks.SpendTrophies, context: QuestionContext) -> Wording:
    def note(action: Action) -> str:
        if action.args[0] in context.content.gate_markers:
            return say("the gate to {world:the}", world=context.piece(action.args[0]))
        return toughness(context.view.monster_kinds[action.args[0]])

    owed = {
        "gates": quantity(step.count, "gate_trophies", context),
        "monsters": quantity(step.count, "monster_trophies", context),
        "toughness": trophies_worth(step.count),
        "any": quantity(step.count, "trophies", context),
    }[step.what]
    question = context.ask("{who} must give up {trophies}{cause}. Which?", trophies=owed)
    return Wording(question, note=note)
