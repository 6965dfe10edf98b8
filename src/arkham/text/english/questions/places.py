"""The questions whose answer is a place."""

from arkham.model import effects as fx
from arkham.model.state import tasks
from arkham.text.english.questions.wording import QuestionContext, Wording, wording


@wording.register
def _move(effect: fx.Move, context: QuestionContext) -> Wording:
    goal = "location" if effect.to == "any_location" else "street or location"
    return Wording(f"moves to any {goal}{context.cause}. Where?")


@wording.register
def _ride(effect: fx.Ride, context: QuestionContext) -> Wording:
    return Wording(f"rides to any street or location{context.cause}. Where?")


@wording.register
def _return_to_arkham(effect: fx.ReturnToArkham, context: QuestionContext) -> Wording:
    return Wording(f"returns from {context.the(context.who.place)}. Through which gate?")


@wording.register
def _carried_off(effect: fx.CarriedOff, context: QuestionContext) -> Wording:
    return Wording(f"is carried off{context.cause}. Through which of the nearest gates?")


@wording.register
def _close_gate(effect: fx.CloseGate, context: QuestionContext) -> Wording:
    return Wording(f"closes a gate{context.cause}, with no trophy or seal. Which one?")


@wording.register
def _reveal_location_card(effect: fx.RevealLocationCard, context: QuestionContext) -> Wording:
    return Wording(
        f"turns up the next card of a location deck{context.cause}. Which deck?",
        note=lambda action: f"the {context.name(action.args[0])} deck",
    )


@wording.register
def _hunt(step: tasks.Hunt, context: QuestionContext) -> Wording:
    monster = f"{context.the(step.monster)} {context.at(step.at)}"
    return Wording(f"breaks a tie as first player: where does {monster} hunt?")


@wording.register
def _surge(step: tasks.Surge, context: QuestionContext) -> Wording:
    if context.question.places_odd_monster:
        choice = "The monsters do not share out evenly: which gate gets one more?"
    else:
        choice = "The town has no room for all the monsters: which gate gets the next one?"
    return Wording(f"settles the surge {context.at(step.place)} as first player. {choice}")
