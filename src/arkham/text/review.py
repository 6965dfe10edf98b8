"""The review of a game, and its turning points."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Final, NamedTuple

from arkham.analysis.reasons import deed, reason_for
from arkham.analysis.review.records import Missed, Review, TurnFigures, TurningPoint
from arkham.languages import Message, say, say_count, written_number
from arkham.model.components import Content
from arkham.model.events import Event, PhaseBegan
from arkham.model.state import Game
from arkham.text.paragraphs import Paragraph
from arkham.text.phrases import joined, lead_in
from arkham.text.reasons import reason_text
from arkham.text.story import paragraph_text
from arkham.text.story.town import phase_title

_COLUMNS: Final = {
    "turn": Message("Turn"),
    "win_chance": Message("Win chance"),
    "doom": Message("Doom"),
    "terror": Message("Terror"),
    "seals": Message("Seals"),
}
_CAUSES: Final = {
    ("luck", True): Message("good luck"),
    ("luck", False): Message("bad luck"),
    ("choice", True): Message("a good choice"),
    ("choice", False): Message("a costly choice"),
    ("edit", True): Message("an edit"),
    ("edit", False): Message("an edit"),
}
_MISSED: Final[dict[Missed, Message]] = {
    "gate": Message("No gate opens."),
    "collapse": Message("Nobody goes insane, falls unconscious or is lost."),
    "awakening": Message("The Ancient One does not awaken."),
    "closing": Message("No gate closes."),
    "win": Message("The game could have been won here."),
    "loss": Message("The game could have been lost here."),
}


class ReviewText(NamedTuple):
    headline: str
    columns: Mapping[str, str]  # the heading of each figure, the turn first
    chart: str  # what the chart shows
    turning_points: str  # their heading
    notes: tuple[str, ...]
    turn: Callable[[TurnFigures], str]  # the short label of a turn, or of a round
    chance: Callable[[float], str]


class TurningPointText(NamedTuple):
    heading: str
    story: str


def review_text(review: Review) -> ReviewText:
    return ReviewText(
        headline=_headline(review.game, review.turns[-1]),
        columns={key: heading() for key, heading in _COLUMNS.items()},
        chart=say("Win chance, doom, terror and seals at the end of each turn"),
        turning_points=say("When the game turned"),
        notes=_notes(review),
        turn=lambda row: say("R{round}", round=row.round) if row.round else str(row.turn),
        chance=_chance,
    )


def turning_point_text(point: TurningPoint) -> TurningPointText:
    if point.round:
        when = say("Round {round}", round=point.round)
    else:
        when = say("Turn {turn}", turn=point.turn) if point.turn else say("Setup")
    cause, game = _CAUSES[point.cause, point.change > 0](), point.position
    heading = say(
        "{when}, {cause}: {points}.", when=when, cause=cause, points=_points(point.change)
    )
    if point.cause == "edit" and not any(point.action.args):
        return TurningPointText(heading, say("The history jumps to the saved position."))
    if point.bot_action and game.decision:
        taken = reason_text(deed(game, point.action, point.walk), game.content)
        instead = reason_text(reason_for(game, point.bot_action), game.content)
        who = game.investigator(game.decision.investigator)
        said = Message("{who} {does}. The bot's choice: {who} {instead}.")
        return TurningPointText(heading, said(who=who, does=taken, instead=instead))
    missed = (_MISSED[it]() for it in point.missed)
    return TurningPointText(heading, joined([*_story(point.events, game.content), *missed]))


def _story(events: Sequence[Event], content: Content) -> Iterator[str]:
    """The log's own sentences. A card that comes last also says what it does."""
    for event in events:
        said = paragraph_text(Paragraph((event,)), content)
        yield lead_in(phase_title(event)) if isinstance(event, PhaseBegan) else said.text
        if event is events[-1]:
            yield said.card_text


def _headline(game: Game, now: TurnFigures) -> str:
    if game.outcome and game.outcome.won:
        said = Message("Won against {foe} on turn {turn}.")
    elif game.outcome:
        said = Message("Lost against {foe} on turn {turn}.")
    elif game.turn:
        said = Message("On turn {turn} against {foe}, the win chance is {chance}.")
    else:
        said = Message("At setup against {foe}, the win chance is {chance}.")
    return said(foe=game.ancient_one, turn=game.turn, chance=_chance(now.win_chance))


def _notes(review: Review) -> tuple[str, ...]:
    if not review.has_history:
        return (
            say(
                "There are no moves to review: this is a position, without the game that led to it."
            ),
        )
    notes = [] if review.turning_points else [say("No clear turning point was found.")]
    if review.unmeasured_choices:
        notes.append(
            say_count(
                review.unmeasured_choices,
                "{count} choice that was not the bot's was not measured, and may have mattered.",
                "{count} choices that were not the bot's were not measured, and may have mattered.",
            )
        )
    notes.append(say("Rolls and draws, in all: about {points}.", points=_points(review.luck)))
    if review.edits:
        notes.append(say("Edits, in all: {points}.", points=_points(review.edits)))
    notes.append(
        say(
            "Choices and the estimate's own error, in all: about {points}.",
            points=_points(review.rest),
        )
    )
    notes.append(say("Points are of the win chance, which is an estimate of how the bot would do."))
    if any(row.round for row in review.turns):
        notes.append(say("R marks a round of the final battle."))
    return tuple(notes)


def _chance(chance: float) -> str:
    """Only a finished game has 0% or 100%."""
    return written_number(f"{chance if chance in (0, 1) else min(0.99, max(0.01, chance)):.0%}")


def _points(change: float) -> str:
    points = round(100 * change)
    return say_count(
        points, "{count} point", "{count} points", count=f"{points:+}" if points else 0
    )
