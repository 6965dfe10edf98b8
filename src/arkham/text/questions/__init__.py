"""Each decision as a question: who decides and why, and what each answer costs and does."""

from typing import NamedTuple

from arkham.commands.shown import command_text
from arkham.languages import listed, say
from arkham.languages.typed_names import name_text, verb_text
from arkham.model.effects import Effect
from arkham.model.state import AbilityUse, Action, HeldCard, tasks
from arkham.text.board import card_state
from arkham.text.context import Context
from arkham.text.phrases import (
    capitalized,
    colon,
    commas,
    joined,
    lead_in,
    semicolons,
    skill_name,
    titled,
    unnested,
    with_note,
)
from arkham.text.questions import encounters, rolls, turn  # noqa: F401
from arkham.text.questions.wording import (
    QuestionContext,
    chance_of,
    chance_phrase,
    downfall_note,
    usual_note,
    wording,
)
from arkham.text.view import View
from arkham.text.view_parts import QuestionView


class QuestionText(NamedTuple):
    sentence: str
    facts: tuple[str, ...]  # a line each, under the sentence
    notes: tuple[str, ...]  # what each option costs and does
    footnote: str  # what the chances measure, unless the notes say so


def question_text(question: QuestionView, view: View) -> QuestionText:
    context = QuestionContext(view.content, view=view, question=question)
    worded = wording(question.step, context)

    def note(action: Action) -> str:
        if action.verb == "pass":
            return worded.passing
        return (worded.note(action) if worded.note else "") or usual_note(action, context)

    # Percentages that all measure one thing share a footnote. Otherwise each says what it measures.
    measures = {chance_of(it, view) for it in question.options if it.chance is not None}
    shared = measures.pop() if len(measures) == 1 else ""
    notes = (
        colon(
            "" if shared else chance_phrase(chance_of(option, view)),
            semicolons([unnested(note(option.action)), downfall_note(option)]),
        )
        for option in question.options
    )
    return QuestionText(
        worded.question,
        tuple(filter(None, worded.facts)),
        tuple(notes),
        shared and say("(% is the chance of {what})", what=shared),
    )


def action_label(action: Action, note: str, view: View) -> str:
    """An action in words that stand alone, as on a button, given its `note` in the menu."""
    title, measure = _title(action, view), note and _measure(action, view)
    note = note.removeprefix(lead_in(measure)).strip() if measure else note
    if action.verb in ("fight", "evade"):  # the note reads on: "evade the Ghoul, to slip past"
        label = with_note(commas(title, note), measure)
    elif action.verb == "set":
        label = joined([title, note])
    else:
        label = titled(with_note(title, measure), note) if title else with_note(note, measure)
    return capitalized(label or command_text(action, view.content))


def _measure(action: Action, view: View) -> str:
    """The words for what the action's chance measures, unless that is a roll or a draw."""
    if view.asked is None or action.probability is not None:
        return ""
    option = next((it for it in view.asked.options if it.action == action), None)
    return chance_phrase(chance_of(option, view)) if option else ""


def _title(action: Action, view: View) -> str:
    """The words that name an action, or nothing where its note says it all."""
    context = Context(view.content)
    match action.verb, action.args:
        case ("pass" | "encounter" | "pay" | "roll", ()) | ("trade", _):
            return ""
        case "choose", _ if isinstance(action.detail, Effect):
            return ""
        case "reveal", (number,) if number.isdecimal():
            return ""
        case "set", _:
            return say("set the slider to")
        case "move", (place,) if view.asked and isinstance(view.asked.step, tasks.Moving):
            return say("move to {place:the}", place=context.piece(place))
        case "move", (place,):
            return say("{piece:the}", piece=context.place(place))
        case "fight", (monster,):
            return say("fight {monster:the}", monster=context.piece(monster))
        case "evade", (monster,):
            return say("evade {monster:the}", monster=context.piece(monster))
        case "attack", (_, *_):
            return say("attack with {cards}", cards=listed(map(context.card, action.args)))
        case "close", (skill,):
            return say("close with {skill}", skill=skill_name(skill))
        case verb, (card, _, *_) if isinstance(action.detail, HeldCard):
            # The words after the card tell one copy from another, as in "give heal exhausted".
            return with_note(f"{verb_text(verb)} {context.card(card)}", card_state(action.detail))
        case "take", (monster, place):
            return say(
                "take {monster:the} {place:at}",
                monster=context.piece(monster),
                place=context.piece(place),
            )
        case "spend", ("clue",):
            return say("spend a clue")
        case verb, (card,) if verb != "reveal" and _names_a_card(action, view):
            return f"{verb_text(verb)} {context.card(card)}"
    names = (
        context.name(it)
        if it in view.content.named
        else name_text(it, view.content).replace("_", " ")
        for it in action.args
    )
    return " ".join([verb_text(action.verb), *names])


def _names_a_card(action: Action, view: View) -> bool:
    """True if the action names a card, and not a location's ability of the same name."""
    named = action.detail.source if isinstance(action.detail, AbilityUse) else action.args[0]
    return named == action.args[0] and named in view.content.cards
