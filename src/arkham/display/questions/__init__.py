"""Each decision as a question: who decides and why, and what each answer costs and does."""

from fractions import Fraction

from rich.console import Group, RenderableType
from rich.text import Text

from arkham import odds
from arkham.display.questions import cards, dangers, encounters, places, turn  # noqa: F401
from arkham.display.questions.asking import Scene, Wording, wording
from arkham.display.questions.layout import Entry, laid_out
from arkham.display.questions.notes import usual_note
from arkham.display.story import tell_outcome
from arkham.display.words import Words
from arkham.engine import queries
from arkham.model.state.actions import Action
from arkham.model.state.game import Game

__all__ = ["menu", "question"]


def question(game: Game) -> Text:
    """Who decides and why, with what they need to know. Once the game is over, how it ended."""
    if outcome := game.outcome:
        return tell_outcome(outcome)
    scene, asked = _asked(game)
    facts = (f"\n{fact}" for fact in asked.facts if fact)
    return Text.assemble((f"{scene.who.name} {asked.question}", "bold"), *facts)


def menu(game: Game) -> RenderableType:
    """The legal actions from 1 up, with the chance of each that leads to a check."""
    if game.outcome:
        return Text("The game is over.")
    scene, asked = _asked(game)
    entries = [
        Entry(number, str(action), _chance(game, action), _note(action, asked, scene))
        for number, action in enumerate(game.options, 1)
    ]
    # The notes of `fight` and `evade` say themselves what the chance is of.
    if any(entry.chance and not entry.note.startswith("to ") for entry in entries):
        return Group(laid_out(entries), Text(f"    (% is the chance of {asked.chance_of})", "dim"))
    return laid_out(entries)


def _asked(game: Game) -> tuple[Scene, Wording]:
    step, who, source, _ = queries.question(game)
    scene = Scene(game, who, source, Words(game.content))
    return scene, wording(step, scene)


def _note(action: Action, asked: Wording, scene: Scene) -> str:
    if action.verb == "pass":
        return asked.passing
    return (asked.note(action) if asked.note else "") or usual_note(action, scene)


def _chance(game: Game, action: Action) -> str:
    chance = odds.of_action(game, action)
    return "" if chance is None else _percentage(chance)


def _percentage(chance: Fraction) -> str:
    """Only what is certain or impossible reads as 100% or 0%."""
    percent = round(chance * 100)
    if chance not in (0, 1) and percent in (0, 100):
        return ">99%" if percent else "<1%"
    return f"{percent}%"
