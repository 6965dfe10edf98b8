"""The questions whose answer is a place."""

from arkham.languages import say
from arkham.model import effects as fx
from arkham.model.state import tasks
from arkham.text.questions.wording import QuestionContext, Wording, wording


@wording.register
def _move(effect: fx.Move, context: QuestionContext) -> Wording:
    if effect.to == "any_location":
        return Wording(context.ask("{who} moves to any location{cause}. Where?"))
    return Wording(context.ask("{who} moves to any street or location{cause}. Where?"))


@wording.register
def _ride(effect: fx.Ride, context: QuestionContext) -> Wording:
    return Wording(context.ask("{who} rides to any street or location{cause}. Where?"))


@wording.register
def _return_to_arkham(effect: fx.ReturnToArkham, context: QuestionContext) -> Wording:
    return Wording(context.ask("{who} returns from {here:the}. Through which gate?"))


@wording.register
def _carried_off(effect: fx.CarriedOff, context: QuestionContext) -> Wording:
    return Wording(context.ask("{who} is carried off{cause}. Through which of the nearest gates?"))


@wording.register
def _close_gate(effect: fx.CloseGate, context: QuestionContext) -> Wording:
    return Wording(context.ask("{who} closes a gate{cause}, with no trophy or seal. Which one?"))


@wording.register
def _reveal_location_card(effect: fx.RevealLocationCard, context: QuestionContext) -> Wording:
    return Wording(
        context.ask("{who} turns up the next card of a location deck{cause}. Which deck?"),
        note=lambda action: say(
            "the {neighborhood} deck", neighborhood=context.piece(action.args[0])
        ),
    )


@wording.register
def _hunt(step: tasks.Hunt, context: QuestionContext) -> Wording:
    question = context.ask(
        "{who} breaks a tie as first player: where does {monster:the} {place:at} hunt?",
        monster=context.piece(step.monster),
        place=context.piece(step.at),
    )
    return Wording(question)


@wording.register
def _surge(step: tasks.Surge, context: QuestionContext) -> Wording:
    if context.question.places_odd_monster:
        choice = say("The monsters do not share out evenly: which gate gets one more?")
    else:
        choice = say("The town has no room for all the monsters: which gate gets the next one?")
    settles = context.ask(
        "{who} settles the surge {place:at} as first player.", place=context.piece(step.place)
    )
    return Wording(f"{settles} {choice}")
