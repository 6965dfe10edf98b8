"""The questions of upkeep, movement and trade, and the others whose answer is a place."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from arkham.languages import Message, say
from arkham.model import effects as fx
from arkham.model.state import Action, HeldCard, Investigator, SliderSetting, tasks
from arkham.model.terms import SLIDERS
from arkham.text.board import token_text
from arkham.text.context import Context
from arkham.text.descriptions.amounts import quantity
from arkham.text.descriptions.subjects import DECKS
from arkham.text.labels import label_text
from arkham.text.phrases import (
    clues,
    colon,
    commas,
    joined,
    semicolons,
    skill_name,
    steps,
    with_note,
)
from arkham.text.questions.wording import QuestionContext, Wording, asks, monster_facts, wording
from arkham.text.view import View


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

    said = Message("{who} is in upkeep, with no focus left.")
    if step.focus:
        said = Message("{who} is in upkeep, with {focus} focus left. Each moves a slider one stop.")
    ending = say("end the upkeep")
    if step.rolls_due:
        ending = say("make the upkeep rolls, and end the upkeep")
    return Wording(context.ask(said, focus=step.focus), ending, note, (_sliders(context.who),))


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
        left = quantity(points, "movement", context)
        state = ask("{who} is {here:at}, with {points} left.", points=left)
    elif step.stage == "delayed":
        state = ask("{who} is {here:at}, and was delayed.")
    else:
        state = ask("{who} is {here:at}, and goes no further.")
    if foes := list(context.question.monsters):
        barred = say("To stay or to leave means first fighting or evading {foes:the}.", foes=foes)
        state = joined([state, barred])
    return Wording(state, _stopping(context, step.stage == "delayed"), facts=facts)


@wording.register
def _end_movement(step: tasks.EndMovement, context: QuestionContext) -> Wording:
    question = context.ask("{who} has faced every monster {here:at}, and may still trade.")
    return Wording(question, _stopping(context, step.was_delayed))


asks(tasks.LastTrades, Message("{who} is {here:at}, and may still trade."), Message("do not trade"))
asks(tasks.AnyPhaseOffer, Message("{who} may use a card before play goes on."), Message("not now"))


def _stopping(context: QuestionContext, was_delayed: bool) -> str:
    view, who = context.view, context.who
    gate, found = view.gate_at(who.place), 0 if was_delayed else view.clues[who.place]
    if gate and who.explored:
        return say("stay here, to try to close the gate")
    if gate:
        world = context.piece(gate.world)
        return say("stop here, to be drawn through the gate to {world:the}", world=world)
    return say("stop here and take {clues}", clues=clues(found)) if found else say("stop here")


@wording.register
def _trading(step: tasks.Trading, context: QuestionContext) -> Wording:
    partner = context.view.investigators[step.partner]
    question = context.ask("{who} trades with {partner}. What changes hands?", partner=partner)
    return Wording(question, say("end the trade"), _gift)


def _gift(action: Action) -> str:
    """The kind of a card to trade, in a word or two, since two hands make a long menu."""
    if not isinstance(action.detail, HeldCard):
        return ""
    card = action.detail.card
    bonus = f" {card.wield.bonus:+}" if card.wield and card.wield.bonus else ""
    of_deck = DECKS[card.deck][0]() if card.deck in DECKS else say("item")
    kind = say("weapon") if card.weapon else say("tome") if card.tome else of_deck
    if "exhausted" in action.args:  # the command already says so: "give heal exhausted"
        return kind + bonus
    return commas(kind + bonus, say("exhausted") * action.detail.exhausted)


def what_matters_at(place: str, view: View) -> str:
    """The gate, clues, activity and monsters in a place, in the fewest words."""
    return commas(
        *(
            label_text("gate") if token.kind == "gate" else token_text(token, view.content)
            for token in view.tokens_at(place)
            if token.kind in ("gate", "clue", "activity", "monster")
        )
    )


def reach_rows(view: View, *, is_brief: bool = False) -> Iterator[tuple[str, str]]:
    """The places within reach that the menu does not list, in a row for each number of steps.

    Brief rows have only the places with a gate or a clue.
    """
    ways = view.asked.ways.values() if view.asked else ()
    far = [way for way in ways if len(way) > 1 and (view.has_gate_or_clue(way[-1]) or not is_brief)]
    for length, alike in groupby(far, len):
        yield steps(length), _goals(alike, view)


def _goals(ways: Iterable[tuple[str, ...]], view: View) -> str:
    """The ends of these ways, grouped by the monsters that are in the way, the fewest first."""
    context = Context(view.content)
    named = sorted(
        ways, key=lambda way: (not view.has_gate_or_clue(way[-1]), context.name(way[-1]))
    )
    behind: dict[tuple[str, ...], list[str]] = {}
    for *passed, goal in named:
        foes = tuple(monster.id for monster in view.monsters if monster.place in passed)
        said = with_note(context.name(goal), what_matters_at(goal, view))
        behind.setdefault(foes, []).append(said)
    return semicolons(
        colon(say("past {foes:the}", foes=context.monsters(foes)) if foes else "", commas(*goals))
        for foes, goals in sorted(behind.items(), key=lambda group: len(group[0]))
    )


@wording.register
def _move(effect: fx.Move, context: QuestionContext) -> Wording:
    if effect.to == "any_location":
        return Wording(context.ask("{who} moves to any location{cause}. Where?"))
    return Wording(context.ask("{who} moves to any street or location{cause}. Where?"))


def _deck(action: Action, context: QuestionContext) -> str:
    return say("the {neighborhood} deck", neighborhood=context.piece(action.args[0]))


asks(fx.Ride, Message("{who} rides to any street or location{cause}. Where?"))
asks(fx.ReturnToArkham, Message("{who} returns from {here:the}. Through which gate?"))
asks(fx.CarriedOff, Message("{who} is carried off{cause}. Through which of the nearest gates?"))
asks(fx.CloseGate, Message("{who} closes a gate{cause}, with no trophy or seal. Which one?"))
asks(
    fx.RevealLocationCard,
    Message("{who} turns up the next card of a location deck{cause}. Which deck?"),
    note=_deck,
)


@wording.register
def _hunt(step: tasks.Hunt, context: QuestionContext) -> Wording:
    said = Message("{who} breaks a tie as first player: where does {monster:the} {place:at} hunt?")
    monster, place = context.piece(step.monster), context.piece(step.at)
    return Wording(context.ask(said, monster=monster, place=place))


@wording.register
def _surge(step: tasks.Surge, context: QuestionContext) -> Wording:
    if context.question.places_odd_monster:
        choice = say("The monsters do not share out evenly: which gate gets one more?")
    else:
        choice = say("The town has no room for all the monsters: which gate gets the next one?")
    place = context.piece(step.place)
    settles = context.ask("{who} settles the surge {place:at} as first player.", place=place)
    return Wording(f"{settles} {choice}")


@wording.register
def _pause(step: tasks.Pause, context: QuestionContext) -> Wording:
    said = {
        "event": Message("The game is paused."),
        "phase_end": Message("The game is paused at the end of the phase."),
        "turn_end": Message("The game is paused at the end of the turn."),
    }
    return Wording(said[step.moment](), say("play on"))
