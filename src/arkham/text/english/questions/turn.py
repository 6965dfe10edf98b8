"""The questions of upkeep, movement and trade."""

from arkham.model.state import Action, HeldCard, Investigator, SliderSetting, tasks
from arkham.model.terms import SLIDERS
from arkham.text.english.descriptions.amounts import NOUNS
from arkham.text.english.grammar import commas, counted, listed
from arkham.text.english.questions.notes import monster_facts
from arkham.text.english.questions.wording import QuestionContext, Wording, wording


def _sliders(who: Investigator) -> str:
    pairs = (" / ".join(f"{s.title()} {getattr(who, s)}" for s in pair) for pair in SLIDERS)
    return f"Now: {', '.join(pairs)}."


def _setting(action: Action, who: Investigator, costs_focus: bool) -> str:
    if action.verb != "set":
        return ""
    slider, stop = action.detail_as(SliderSetting)
    skills = " / ".join(f"{s.title()} {getattr(who.sheet, s)[stop]}" for s in SLIDERS[slider])
    return f"{skills}, for {abs(stop - who.stops[slider])} focus" if costs_focus else skills


@wording.register
def _set_sliders(step: tasks.SetSliders, context: QuestionContext) -> Wording:
    return Wording(
        "may set each slider freely before starting.",
        "keep them as they are",
        lambda action: _setting(action, context.who, costs_focus=False),
        (_sliders(context.who),),
    )


@wording.register
def _upkeep(step: tasks.Upkeep, context: QuestionContext) -> Wording:
    def note(action: Action) -> str:
        if action.verb == "roll":
            return "make the upkeep rolls now, and then go on"
        return _setting(action, context.who, costs_focus=True)

    return Wording(
        f"is in upkeep, with {step.focus or 'no'} focus left."
        + " Each moves a slider one stop." * (step.focus > 0),
        "make the upkeep rolls, and end the upkeep" if step.rolls_due else "end the upkeep",
        note,
        (_sliders(context.who),),
    )


@wording.register
def _moving(step: tasks.Moving, context: QuestionContext) -> Wording:
    who, monsters = context.who, context.question.monsters
    here, facts = context.at(who.place), monster_facts(context)
    if step.stage == "absent":
        return Wording(f"is {here}, and has lost this turn but may trade.", "do not trade")
    if step.stage == "before":
        onward = "go on to the second area" if who.area == 1 else "return to Arkham"
        return Wording(f"is {here}, and about to move on.", onward)
    if step.stage == "returned":
        state = f"is back {here}, and need not face any monster this turn."
        return Wording(state, "end the movement", facts=facts)
    if points := context.question.movement_points:
        state = f"is {here}, with {counted(points, 'movement point')} left."
    else:
        state = f"is {here}, and {'was delayed' if step.stage == 'delayed' else 'goes no further'}."
    if monsters:
        foes = listed(context.the(monster.id) for monster in monsters)
        state += f" To stay or to leave means first fighting or evading {foes}."
    return Wording(state, _stopping(context, step.stage == "delayed"), facts=facts)


@wording.register
def _end_movement(step: tasks.EndMovement, context: QuestionContext) -> Wording:
    question = f"has faced every monster {context.at(context.who.place)}, and may still trade."
    return Wording(question, _stopping(context, step.was_delayed))


def _stopping(context: QuestionContext, was_delayed: bool) -> str:
    view, who = context.view, context.who
    gate, clues = view.gate_at(who.place), 0 if was_delayed else view.clues[who.place]
    if gate and who.explored:
        return "stay here, to try to close the gate"
    if gate:
        return f"stop here, to be drawn through the gate to {context.the(gate.world)}"
    return f"stop here and take {counted(clues, 'clue')}" if clues else "stop here"


@wording.register
def _trading(step: tasks.Trading, context: QuestionContext) -> Wording:
    partner = context.view.investigators[step.partner].name
    return Wording(f"trades with {partner}. What changes hands?", "end the trade", _gift)


def _gift(action: Action) -> str:
    """Only a word or two, since two hands of cards make a long menu."""
    if not isinstance(action.detail, HeldCard):
        return ""
    card = action.detail.card
    bonus = f" {card.wield.bonus:+}" if card.wield and card.wield.bonus else ""
    kind = "weapon" if card.weapon else "tome" if card.tome else NOUNS[card.deck][0]
    return commas(kind + bonus, "exhausted" * action.detail.exhausted)
