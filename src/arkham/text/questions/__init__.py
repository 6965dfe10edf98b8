"""Each decision as a question: who decides and why, and what each answer costs and does."""

from typing import NamedTuple

from arkham.languages import say
from arkham.model.state import Action
from arkham.text.phrases import unnested
from arkham.text.questions import cards, chance, checks_and_combat, encounters, places, turn  # noqa: F401
from arkham.text.questions.notes import says_its_chance, usual_note
from arkham.text.questions.wording import QuestionContext, wording
from arkham.views.game_view import GameView
from arkham.views.question_view import QuestionView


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

    with_chance = (option.action for option in question.options if option.chance is not None)
    explained = all(says_its_chance(action, context) for action in with_chance)
    return QuestionText(
        worded.question,
        tuple(filter(None, worded.facts)),
        tuple(unnested(note(option.action)) for option in question.options),
        "" if explained else say("(% is the chance of {what})", what=worded.chance_of()),
    )
