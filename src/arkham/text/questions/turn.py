"""The questions of upkeep, movement and trade."""

from arkham.languages import say
from arkham.model.state import Action, HeldCard, Investigator, SliderSetting, tasks
from arkham.model.terms import SLIDERS
from arkham.text.descriptions.amounts import DECKS, quantity
from arkham.text.phrases import clues, commas, joined
from arkham.text.questions.notes import monster_facts
from arkham.text.questions.wording import QuestionContext, Wording, wording
from arkham.text.vocabulary import skill_name


def _stop(who: Investigator, slider: int, stop: int) -> str:
    return " / ".join(f"{skill_name(it)} {getattr(who.sheet, it)[stop]}" for it in SLIDERS[slider])


def _sliders(who: Investigator) -> str:
    stops = (_stop(who, slider, stop) for slider, stop in enumerate(who.stops))
    return say("Now: {sliders}.", sliders=commas(*stops))


def _setting(action: Action, who: Investigator, costs_focus: bool) -> str:
    if action.verb != "set":
        return ""
    slider, stop = action.detail_as(SliderSetting)
    skills, focus = _stop(who, slider, stop), abs(stop - who.stops[slider])
    return say("{skills}, for {focus} focus", skills=skills, focus=focus) if costs_focus else skills


@wording.register
def _set_sliders(step: tasks.SetSliders, context: QuestionContext) -> Wording:
    return Wording(
        context.ask("{who} may set each slider freely before starting."),
        say("keep them as they are"),
        lambda action: _setting(action, context.who, costs_focus=False),
        (_sliders(context.who),),
    )


@wording.register
def _upkeep(step: tasks.Upkeep, context: QuestionContext) -> Wording:
    def note(action: Action) -> str:
        if action.verb == "roll":
            return say("make the upkeep rolls now, and then go on")
        return _setting(action, context.who, costs_focus=True)

    if step.focus:
        question = context.ask(
            "{who} is in upkeep, with {focus} focus left. Each moves a slider one stop.",
            focus=step.focus,
        )
    else:
        question = context.ask("{who} is in upkeep, with no focus left.")
    ending = (
        say("make the upkeep rolls, and end the upkeep")
        if step.rolls_due
        else say("end the upkeep")
    )
    return Wording(question, ending, note, (_sliders(context.who),))


@wording.register
def _moving(step: tasks.Moving, context: QuestionContext) -> Wording:
    ask, facts = context.ask, monster_facts(context)
    if step.stage == "absent":
        return Wording(
            ask("{who} is {here:at}, and has lost this turn but may trade."), say("do not trade")
        )
    if step.stage == "before":
        onward = (
            say("go on to the second area") if context.who.area == 1 else say("return to Arkham")
        )
        return Wording(ask("{who} is {here:at}, and about to move on."), onward)
    if step.stage == "returned":
        state = ask("{who} is back {here:at}, and need not face any monster this turn.")
        return Wording(state, say("end the movement"), facts=facts)
    if points := context.question.movement_points:
        state = ask(
            "{who} is {here:at}, with {points} left.", points=quantity(points, "movement", context)
        )
    elif step.stage == "delayed":
        state = ask("{who} is {here:at}, and was delayed.")
    else:
        state = ask("{who} is {here:at}, and goes no further.")
    if foes := list(context.question.monsters):
        state = joined(
            [
                state,
                say("To stay or to leave means first fighting or evading {foes:the}.", foes=foes),
            ]
        )
    return Wording(state, _stopping(context, step.stage == "delayed"), facts=facts)


@wording.register
def _end_movement(step: tasks.EndMovement, context: QuestionContext) -> Wording:
    question = context.ask("{who} has faced every monster {here:at}, and may still trade.")
    return Wording(question, _stopping(context, step.was_delayed))


@wording.register
def _last_trades(step: tasks.LastTrades, context: QuestionContext) -> Wording:
    question = context.ask("{who} is {here:at}, and may still trade.")
    return Wording(question, say("do not trade"))


@wording.register
def _any_phase_offer(step: tasks.AnyPhaseOffer, context: QuestionContext) -> Wording:
    return Wording(context.ask("{who} may use a card before play goes on."), say("not now"))


def _stopping(context: QuestionContext, was_delayed: bool) -> str:
    view, who = context.view, context.who
    gate, found = view.gate_at(who.place), 0 if was_delayed else view.clues[who.place]
    if gate and who.explored:
        return say("stay here, to try to close the gate")
    if gate:
        return say(
            "stop here, to be drawn through the gate to {world:the}",
            world=context.piece(gate.world),
        )
    return say("stop here and take {clues}", clues=clues(found)) if found else say("stop here")


@wording.register
def _trading(step: tasks.Trading, context: QuestionContext) -> Wording:
    partner = context.view.investigators[step.partner]
    question = context.ask("{who} trades with {partner}. What changes hands?", partner=partner)
    return Wording(question, say("end the trade"), _gift)


def _gift(action: Action) -> str:
    """Only a word or two, since two hands of cards make a long menu."""
    if not isinstance(action.detail, HeldCard):
        return ""
    card = action.detail.card
    bonus = f" {card.wield.bonus:+}" if card.wield and card.wield.bonus else ""
    kind = say("weapon") if card.weapon else say("tome") if card.tome else DECKS[card.deck][0]()
    if "exhausted" in action.args:  # the command already says so: "give heal exhausted"
        return kind + bonus
    return commas(kind + bonus, say("exhausted") * action.detail.exhausted)
