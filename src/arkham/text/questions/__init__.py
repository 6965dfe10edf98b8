"""Each decision as a question: who decides and why, and what each answer costs and does."""

from typing import NamedTuple

from arkham.languages import say
from arkham.model.state import Action
from arkham.text.phrases import colon, semicolons, unnested
from arkham.text.questions import cards, chance, checks_and_combat, encounters, places, turn  # noqa: F401
from arkham.text.questions.notes import chance_of, chance_phrase, downfall_note, usual_note
from arkham.text.questions.wording import QuestionContext, wording
from arkham.text.views.game_view import GameView
from arkham.text.views.question_view import QuestionView


class QuestionText(NamedTuple):
    sentence: str
    facts: tuple[str, ...]  # a line each, under the sentence
    notes: tuple[str, ...]  # what each option costs and does
    footnote: str  # what the chances measure, unless the notes say so


def question_text(question: QuestionView, view: GameView) -> QuestionText:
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
