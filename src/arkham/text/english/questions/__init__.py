"""Each decision as a question: who decides and why, and what each answer costs and does."""

from arkham.model.state import Action
from arkham.text.english.grammar import unnested
from arkham.text.english.questions import cards, chance, checks_and_combat, encounters, places, turn  # noqa: F401
from arkham.text.english.questions.notes import says_its_chance, usual_note
from arkham.text.english.questions.wording import QuestionContext, wording
from arkham.text.language import QuestionText
from arkham.views.game_view import GameView
from arkham.views.question_view import QuestionView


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
        f"{question.who.name} {worded.question}",
        tuple(filter(None, worded.facts)),
        tuple(unnested(note(option.action)) for option in question.options),
        "" if explained else f"(% is the chance of {worded.chance_of})",
    )
