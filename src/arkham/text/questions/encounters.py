"""The questions of encounters and gates, and the choices that cards give."""

from arkham.languages import occupation_of, say
from arkham.model import effects as fx
from arkham.model.state import PASS, Action, Investigator, Monster, Seat, tasks
from arkham.text.descriptions.amounts import check_name, payment
from arkham.text.descriptions.components import health, toughness
from arkham.text.descriptions.nested_effects import clause, effect_text
from arkham.text.phrases import clues, colon, commas, dollars
from arkham.text.questions.wording import QuestionContext, Wording, wording
from arkham.text.vocabulary import MONSTER_ABILITIES


def _health(who: Investigator, more_sanity: int = 0, more_stamina: int = 0) -> str:
    sanity, stamina = who.sanity + more_sanity, who.stamina + more_stamina
    return health(f"{sanity}/{who.max_sanity}", f"{stamina}/{who.max_stamina}")


def _declining(otherwise: fx.Effect, context: QuestionContext) -> str:
    return colon(say("decline"), "" if otherwise == fx.NOTHING else clause(otherwise, context))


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
    question = context.ask(
        "{who} picks the encounter to have {place:at}.", place=context.piece(step.entry)
    )
    return Wording(question, note=lambda action: clause(action.detail_as(fx.Effect), context))


@wording.register
def _encountering(step: tasks.Encountering, context: QuestionContext) -> Wording:
    effect = context.content.encounter(step.entry, step.number)
    question = context.ask(
        "{who} has drawn an encounter {place:at}. Keep it?", place=context.piece(step.entry)
    )
    return Wording(question, say("keep it: {do}", do=clause(effect, context)))


@wording.register
def _at_gate(step: tasks.AtGate, context: QuestionContext) -> Wording:
    who, asked = context.who, context.question
    gate = next(gate for gate in context.view.gates if gate.place == who.place)

    def note(action: Action) -> str:
        if action.verb != "close":
            return ""
        return colon(check_name(action.args[0], gate.modifier), context.pool(action))

    question = context.ask(
        "{who} may try to close the gate to {world:the}.", world=context.piece(gate.world)
    )
    seal = context.ask(
        "A seal then takes {clues}, and {who} has {held}.",
        clues=clues(asked.seal_cost),
        held=asked.spendable_clues,
    )
    return Wording(question, say("leave it open"), note, (seal,))


@wording.register
def _offer_seal(step: tasks.OfferSeal, context: QuestionContext) -> Wording:
    asked, seals = context.question, context.view.tracks.seals
    sealing = say(
        "spend {cost} of your {clues}, for seal {number} of the {needed} that win",
        cost=asked.seal_cost,
        clues=clues(asked.spendable_clues),
        number=seals.level + 1,
        needed=seals.limit,
    )
    question = context.ask(
        "{who} may seal {place:the}, so that no gate opens there again.",
        place=context.piece(step.place),
    )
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
    bought = "" if effect.then == fx.NOTHING else clause(effect.then, context)
    question = context.ask("{who} may {pay}{cause}.", pay=cost)
    return Wording(
        question, _declining(effect.otherwise, context), lambda action: colon(cost, bought)
    )


@wording.register
def _pick_amount(effect: fx.PickAmount, context: QuestionContext) -> Wording:
    def note(action: Action) -> str:
        amount = int(action.args[0])
        return {"money": dollars(amount), "clues": clues(amount), None: ""}[effect.paying]

    facts = (effect_text(effect, context),)
    return Wording(context.ask("{who} may pick an amount{cause}."), say("decline"), note, facts)


@wording.register
def _choose(effect: fx.Choose, context: QuestionContext) -> Wording:
    return Wording(
        context.ask("{who} must choose{cause}."),
        note=lambda action: clause(action.detail_as(fx.Effect), context),
    )


@wording.register
def _gain_split(effect: fx.GainSplit, context: QuestionContext) -> Wording:
    def note(action: Action) -> str:
        return say(
            "to {health}", health=_health(context.who, int(action.args[0]), int(action.args[2]))
        )

    return Wording(context.ask("{who} shares a gain between sanity and stamina{cause}."), note=note)


@wording.register
def _chosen_investigator(effect: fx.ChosenInvestigator, context: QuestionContext) -> Wording:
    def note(action: Action) -> str:
        who = context.view.investigators[action.detail_as(Seat).seat]
        return commas(_health(who), dollars(who.money), clues(who.clues))

    does = clause(effect.effect, context, "infinitive")
    return Wording(context.ask("{who} chooses who is to {do}{cause}.", do=does), note=note)


@wording.register
def _retire(effect: fx.Retire, context: QuestionContext) -> Wording:
    def note(action: Action) -> str:
        sheet = context.content.investigators[action.args[0]]
        return commas(occupation_of(sheet), health(sheet.sanity, sheet.stamina))

    return Wording(context.ask("{who} leaves the investigation. Who takes over?"), note=note)


@wording.register
def _claim_monster(effect: fx.ClaimMonster, context: QuestionContext) -> Wording:
    def note(action: Action) -> str:
        foe = context.view.monster_kinds[action.detail_as(Monster).id]
        return commas(toughness(foe), MONSTER_ABILITIES["endless"]() * ("endless" in foe.abilities))

    question = context.ask("{who} takes a monster from the board as a trophy{cause}. Which?")
    return Wording(question, note=note)
