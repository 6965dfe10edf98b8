"""The review of a game, and its turning points."""

from typing import Final

from arkham.advice.reasons import reason_for
from arkham.advice.review.records import Missed, Review, TurnFigures, TurningPoint
from arkham.model.state import Game
from arkham.text.english.advice import reason_text
from arkham.text.english.story import paragraph_text
from arkham.text.language import ReviewText, TurningPointText
from arkham.views.story_paragraphs import Paragraph

_COLUMNS: Final = {
    "turn": "Turn",
    "win_chance": "Win chance",
    "doom": "Doom",
    "terror": "Terror",
    "seals": "Seals",
}
_CAUSES: Final = {
    ("luck", True): "good luck",
    ("luck", False): "bad luck",
    ("choice", True): "a good choice",
    ("choice", False): "a costly choice",
    ("edit", True): "an edit",
    ("edit", False): "an edit",
}
_MISSED: Final[dict[Missed, str]] = {
    "gate": "No gate opens.",
    "collapse": "Nobody goes insane, falls unconscious or is lost.",
    "awakening": "The Ancient One does not awaken.",
    "closing": "The gate stays open.",
    "win": "The game could have been won here.",
    "loss": "The game could have been lost here.",
    "worse": "It could have gone worse.",
    "better": "It could have gone better.",
}


def review_text(review: Review) -> ReviewText:
    return ReviewText(
        headline=_headline(review.game, review.turns[-1]),
        columns=_COLUMNS,
        chart="Win chance, doom, terror and seals at the end of each turn",
        turning_points="When the game turned",
        notes=_notes(review),
        turn=lambda row: f"R{row.round}" if row.round else str(row.turn),
        chance=_chance,
    )


def turning_point_text(point: TurningPoint) -> TurningPointText:
    when = (
        f"Round {point.round}" if point.round else f"Turn {point.turn}" if point.turn else "Setup"
    )
    heading = f"{when}, {_CAUSES[point.cause, point.change > 0]}: {_points(point.change)}."
    game = point.position
    if point.cause == "edit":
        return TurningPointText(heading, f"Edited: {point.action.args[0]}.")
    if point.bot_action and game.decision:
        who = game.investigator(game.decision.investigator).name
        taken, instead = (
            reason_text(reason_for(game, it), game.content)
            for it in (point.action, point.bot_action)
        )
        return TurningPointText(heading, f"{who} {taken}. The bot's choice: {who} {instead}.")
    lines = [paragraph_text(Paragraph((event,)), game.content) for event in point.events]
    told = [line.text for line in lines]
    if len(lines) == 1 and lines[0].card_text:  # there is room to say what the card does
        told.append(lines[0].card_text)
    return TurningPointText(heading, " ".join([*told, *(_MISSED[it] for it in point.missed)]))


def _headline(game: Game, now: TurnFigures) -> str:
    foe = game.ancient_one.name
    if game.outcome is None and not game.turn:
        return f"At setup against {foe}, the win chance is {_chance(now.win_chance)}."
    if game.outcome is None:
        return f"On turn {game.turn} against {foe}, the win chance is {_chance(now.win_chance)}."
    if game.outcome.won:
        return f"Won against {foe} on turn {game.turn}."
    return f"Lost against {foe} on turn {game.turn}."


def _notes(review: Review) -> tuple[str, ...]:
    if not review.has_history:
        return (
            "There are no moves to review: this is a position, without the game that led to it.",
        )
    notes = [] if review.turning_points else ["No single moment clearly turned the game."]
    notes.append(f"Rolls and draws, in all: about {_points(review.luck)}.")
    if review.edits:
        notes.append(f"Edits, in all: {_points(review.edits)}.")
    notes.append(f"Choices and the estimate's own error, in all: about {_points(review.rest)}.")
    notes.append("Points are of the win chance, which is an estimate of how the bot would do.")
    if any(row.round for row in review.turns):
        notes.append("R marks a round of the final battle.")
    return tuple(notes)


def _chance(chance: float) -> str:
    """Only a finished game has 0% or 100%."""
    return f"{chance if chance in (0, 1) else min(0.99, max(0.01, chance)):.0%}"


def _points(change: float) -> str:
    points = round(100 * change)
    return (
        f"{points:+} point" if abs(points) == 1 else f"{points:+} points" if points else "0 points"
    )
