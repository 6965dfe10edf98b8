"""The questions of encounters and gates, and the choices that cards give."""

from arkham.display.descriptions import cost_phrase, describe, phrase
from arkham.display.descriptions.prose import counted, infinitive
from arkham.display.questions.asking import Scene, Wording, wording
from arkham.display.words import commas
from arkham.engine.queries import closing_check, effective_monster, seal_cost, spendable_clues
from arkham.model import effects as fx
from arkham.model.state import tasks
from arkham.model.state.actions import PASS, Action
from arkham.model.state.details import Seat
from arkham.model.state.investigator import Investigator
from arkham.model.state.pieces import Monster
from arkham.model.terms import SEALS_TO_WIN


def _does(effect: fx.Effect, scene: Scene) -> str:
    return phrase(effect, scene.game.content)


def _health(who: Investigator, more_sanity: int = 0, more_stamina: int = 0) -> str:
    sanity, stamina = who.sanity + more_sanity, who.stamina + more_stamina
    return f"sanity {sanity}/{who.max_sanity}, stamina {stamina}/{who.max_stamina}"


def _declining(otherwise: fx.Effect, scene: Scene) -> str:
    return "decline" if otherwise == fx.NOTHING else f"decline: {_does(otherwise, scene)}"


@wording.register
def _arkham_encounter(step: tasks.ArkhamEncounter, scene: Scene) -> Wording:
    here = scene.words.at(scene.who.place)
    if PASS in scene.game.options:
        return Wording(f"may use an ability {here}.", "do nothing")
    return Wording(
        f"has an encounter {here}, or uses an ability instead.",
        note=lambda action: "draw a location card" * (action.verb == "encounter"),
    )


@wording.register
def _pick_encounter(step: tasks.PickEncounter, scene: Scene) -> Wording:
    question = f"picks the encounter to have {scene.words.at(step.entry)}."
    return Wording(question, note=lambda action: _does(action.detail_as(fx.Effect), scene))


@wording.register
def _encountering(step: tasks.Encountering, scene: Scene) -> Wording:
    effect = scene.game.content.encounter(step.entry, step.number)
    question = f"has drawn an encounter {scene.words.at(step.entry)}. Keep it?"
    return Wording(question, f"keep it: {_does(effect, scene)}")


@wording.register
def _at_gate(step: tasks.AtGate, scene: Scene) -> Wording:
    game, who = scene.game, scene.who
    gate = next(gate for gate in game.gates if gate.place == who.place)

    def note(action: Action) -> str:
        if action.verb != "close":
            return ""
        test = closing_check(game, who, gate, "lore" if action.args == ("lore",) else "fight")
        return f"a {test.skill.title()} {gate.modifier:+} check: {scene.pool(test)}"

    clues = f"{counted(seal_cost(game, who), 'clue')}, and {who.name} has {spendable_clues(who)}"
    question = f"may try to close the gate to {scene.words.the(gate.world)}."
    return Wording(question, "leave it open", note, (f"A seal then takes {clues}.",))


@wording.register
def _offer_seal(step: tasks.OfferSeal, scene: Scene) -> Wording:
    game, who = scene.game, scene.who
    price = f"spend {seal_cost(game, who)} of your {counted(spendable_clues(who), 'clue')}"
    return Wording(
        f"may seal {scene.words.the(step.place)}, so that no gate opens there again.",
        "keep the clues",
        lambda action: f"{price}, for seal {len(game.seals) + 1} of the {SEALS_TO_WIN} that win",
    )


@wording.register
def _may(effect: fx.May, scene: Scene) -> Wording:
    return Wording(
        f"has an offer{scene.cause}.",
        _declining(effect.otherwise, scene),
        lambda action: infinitive(_does(effect.effect, scene)),
    )


@wording.register
def _pay(effect: fx.Pay, scene: Scene) -> Wording:
    cost = cost_phrase(effect.cost, scene.game.content)
    bought = "" if effect.then == fx.NOTHING else f": {_does(effect.then, scene)}"
    declining = _declining(effect.otherwise, scene)
    return Wording(f"may {cost}{scene.cause}.", declining, lambda action: cost + bought)


@wording.register
def _pick_amount(effect: fx.PickAmount, scene: Scene) -> Wording:
    def note(action: Action) -> str:
        amount = int(action.args[0])
        return {"money": f"${amount}", "clues": counted(amount, "clue"), None: ""}[effect.paying]

    facts = (describe(effect, scene.game.content),)
    return Wording(f"may pick an amount{scene.cause}.", "decline", note, facts)


@wording.register
def _choose(effect: fx.Choose, scene: Scene) -> Wording:
    return Wording(
        f"must choose{scene.cause}.", note=lambda action: _does(action.detail_as(fx.Effect), scene)
    )


@wording.register
def _gain_split(effect: fx.GainSplit, scene: Scene) -> Wording:
    def note(action: Action) -> str:
        return f"to {_health(scene.who, int(action.args[0]), int(action.args[2]))}"

    return Wording(f"shares a gain between sanity and stamina{scene.cause}.", note=note)


@wording.register
def _chosen_investigator(effect: fx.ChosenInvestigator, scene: Scene) -> Wording:
    def note(action: Action) -> str:
        who = scene.game.investigators[action.detail_as(Seat).seat]
        return commas(_health(who), f"${who.money}", counted(who.clues, "clue"))

    question = f"chooses who is to {infinitive(_does(effect.effect, scene))}{scene.cause}."
    return Wording(question, note=note)


@wording.register
def _retire(effect: fx.Retire, scene: Scene) -> Wording:
    def note(action: Action) -> str:
        sheet = scene.game.content.investigators[action.args[0]]
        return commas(sheet.occupation, f"sanity {sheet.sanity}, stamina {sheet.stamina}")

    return Wording("leaves the investigation. Who takes over?", note=note)


@wording.register
def _claim_monster(effect: fx.ClaimMonster, scene: Scene) -> Wording:
    def note(action: Action) -> str:
        foe = effective_monster(scene.game, action.detail_as(Monster).id)
        return commas(f"toughness {foe.toughness}", "endless" * ("endless" in foe.abilities))

    return Wording(f"takes a monster from the board as a trophy{scene.cause}. Which?", note=note)
