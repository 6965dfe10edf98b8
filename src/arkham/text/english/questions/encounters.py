"""The questions of encounters and gates, and the choices that cards give."""

from arkham.model import effects as fx
from arkham.model.state import PASS, Action, Investigator, Monster, Seat, tasks
from arkham.text.english.descriptions.amounts import payment
from arkham.text.english.descriptions.nested_effects import clause, effect_text
from arkham.text.english.grammar import commas, counted
from arkham.text.english.questions.wording import QuestionContext, Wording, wording


def _health(who: Investigator, more_sanity: int = 0, more_stamina: int = 0) -> str:
    sanity, stamina = who.sanity + more_sanity, who.stamina + more_stamina
    return f"sanity {sanity}/{who.max_sanity}, stamina {stamina}/{who.max_stamina}"


def _declining(otherwise: fx.Effect, context: QuestionContext) -> str:
    return "decline" if otherwise == fx.NOTHING else f"decline: {clause(otherwise, context)}"


@wording.register
def _arkham_encounter(step: tasks.ArkhamEncounter, context: QuestionContext) -> Wording:
    here = context.at(context.who.place)
    if PASS in context.options:
        return Wording(f"may use an ability {here}.", "do nothing")
    return Wording(
        f"has an encounter {here}, or uses an ability instead.",
        note=lambda action: "draw a location card" * (action.verb == "encounter"),
    )


@wording.register
def _pick_encounter(step: tasks.PickEncounter, context: QuestionContext) -> Wording:
    question = f"picks the encounter to have {context.at(step.entry)}."
    return Wording(question, note=lambda action: clause(action.detail_as(fx.Effect), context))


@wording.register
def _encountering(step: tasks.Encountering, context: QuestionContext) -> Wording:
    effect = context.content.encounter(step.entry, step.number)
    question = f"has drawn an encounter {context.at(step.entry)}. Keep it?"
    return Wording(question, f"keep it: {clause(effect, context)}")


@wording.register
def _at_gate(step: tasks.AtGate, context: QuestionContext) -> Wording:
    who, asked = context.who, context.question
    gate = next(gate for gate in context.view.gates if gate.place == who.place)

    def note(action: Action) -> str:
        if action.verb != "close":
            return ""
        return f"a {action.args[0].title()} {gate.modifier:+} check: {context.pool(action)}"

    clues = f"{counted(asked.seal_cost, 'clue')}, and {who.name} has {asked.spendable_clues}"
    question = f"may try to close the gate to {context.the(gate.world)}."
    return Wording(question, "leave it open", note, (f"A seal then takes {clues}.",))


@wording.register
def _offer_seal(step: tasks.OfferSeal, context: QuestionContext) -> Wording:
    asked, seals = context.question, context.view.tracks.seals
    price = f"spend {asked.seal_cost} of your {counted(asked.spendable_clues, 'clue')}"
    return Wording(
        f"may seal {context.the(step.place)}, so that no gate opens there again.",
        "keep the clues",
        lambda action: f"{price}, for seal {seals.level + 1} of the {seals.limit} that win",
    )


@wording.register
def _may(effect: fx.May, context: QuestionContext) -> Wording:
    return Wording(
        f"has an offer{context.cause}.",
        _declining(effect.otherwise, context),
        lambda action: clause(effect.effect, context, "infinitive"),
    )


@wording.register
def _pay(effect: fx.Pay, context: QuestionContext) -> Wording:
    cost = payment(effect.cost, context)
    bought = "" if effect.then == fx.NOTHING else f": {clause(effect.then, context)}"
    declining = _declining(effect.otherwise, context)
    return Wording(f"may {cost}{context.cause}.", declining, lambda action: cost + bought)


@wording.register
def _pick_amount(effect: fx.PickAmount, context: QuestionContext) -> Wording:
    def note(action: Action) -> str:
        amount = int(action.args[0])
        return {"money": f"${amount}", "clues": counted(amount, "clue"), None: ""}[effect.paying]

    facts = (effect_text(effect, context),)
    return Wording(f"may pick an amount{context.cause}.", "decline", note, facts)


@wording.register
def _choose(effect: fx.Choose, context: QuestionContext) -> Wording:
    return Wording(
        f"must choose{context.cause}.",
        note=lambda action: clause(action.detail_as(fx.Effect), context),
    )


@wording.register
def _gain_split(effect: fx.GainSplit, context: QuestionContext) -> Wording:
    def note(action: Action) -> str:
        return f"to {_health(context.who, int(action.args[0]), int(action.args[2]))}"

    return Wording(f"shares a gain between sanity and stamina{context.cause}.", note=note)


@wording.register
def _chosen_investigator(effect: fx.ChosenInvestigator, context: QuestionContext) -> Wording:
    def note(action: Action) -> str:
        who = context.view.investigators[action.detail_as(Seat).seat]
        return commas(_health(who), f"${who.money}", counted(who.clues, "clue"))

    question = f"chooses who is to {clause(effect.effect, context, 'infinitive')}{context.cause}."
    return Wording(question, note=note)


@wording.register
def _retire(effect: fx.Retire, context: QuestionContext) -> Wording:
    def note(action: Action) -> str:
        sheet = context.content.investigators[action.args[0]]
        return commas(sheet.occupation, f"sanity {sheet.sanity}, stamina {sheet.stamina}")

    return Wording("leaves the investigation. Who takes over?", note=note)


@wording.register
def _claim_monster(effect: fx.ClaimMonster, context: QuestionContext) -> Wording:
    def note(action: Action) -> str:
        foe = context.view.monster_kinds[action.detail_as(Monster).id]
        return commas(f"toughness {foe.toughness}", "endless" * ("endless" in foe.abilities))

    return Wording(f"takes a monster from the board as a trophy{context.cause}. Which?", note=note)
