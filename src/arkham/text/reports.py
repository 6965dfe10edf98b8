"""The words around figures: advice, the review of a game, and the report of a simulation."""

from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Final, NamedTuple

from arkham.analysis.advice import Advice
from arkham.analysis.progress_bar import Progress
from arkham.analysis.reasons import deed, reason_for
from arkham.analysis.report import Report
from arkham.analysis.review.records import Missed, Review, TurnFigures, TurningPoint
from arkham.analysis.study import Study
from arkham.languages import Message, listed, say, say_count, written_number
from arkham.model.components import Content
from arkham.model.events import Event, PhaseBegan
from arkham.model.names import as_printable
from arkham.model.terms import Ending
from arkham.text.paragraphs import Paragraph
from arkham.text.phrases import colon, commas, joined, lead_in
from arkham.text.reasons import reason_text
from arkham.text.story import paragraph_text
from arkham.text.story.town import phase_title
from arkham.text.words import words

_ENDINGS: Final[dict[Ending, Message]] = {
    "closed": Message("closed", "ending"),
    "sealed": Message("sealed", "ending"),
    "banished": Message("banished", "ending"),
    "devoured": Message("devoured", "ending"),
    "world_ended": Message("world ended", "ending"),
    "victory": Message("by an effect", "ending"),
    "defeat": Message("by an effect", "ending"),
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


class AdviceText(NamedTuple):
    """The words and the figures of a ranking of the actions."""

    verdict: str  # whether the futures tell the best action from the others
    columns: tuple[str, ...]  # the headings of the chance, the gap, the number and the action
    chances: tuple[str, ...]  # one for each action
    gaps: tuple[str, ...]  # to the best
    note: str  # what follows each figure


class TurningPointText(NamedTuple):
    """When and by how much a game turned, and then what happened."""

    heading: str
    story: str


class ReportText(NamedTuple):
    """The sentences that sum up a simulation."""

    headline: str
    averages: str


def more_actions(count: int) -> str:
    return say_count(count, "{count} more action", "{count} more actions")


def advice_text(advice: Advice) -> AdviceText:
    return AdviceText(
        _verdict(advice),
        columns=(say("win chance"), say("vs. the best"), say("no.", "in the menu"), say("action")),
        chances=tuple(
            written_number(f"{it.win_chance:.1%} +/-{100 * it.error:.1f}") for it in advice
        ),
        gaps=tuple(
            written_number(f"{-100 * it.behind:+z.1f} +/-{100 * it.behind_error:.1f}")
            if rank
            else ""
            for rank, it in enumerate(advice)
        ),
        note=say("Gaps are in points of the win chance, and +/- is one standard error."),
    )


def _verdict(advice: Advice) -> str:
    best, close = advice[0], [it for it in advice if not it.is_clearly_worse]
    futures = say_count(best.futures, "{count} future", "{count} futures")
    if best.action.probability is not None:
        return say("Chance decides here. These are its outcomes, the best first.")
    if advice.is_clear:
        return say(
            '"{action}" is clearly the best, over {futures}.', action=best.command, futures=futures
        )
    more = say("{count} more", "actions", count=len(close) - 3) if len(close) > 3 else ""
    tied = listed([*(say('"{action}"', action=it.command) for it in close[:3]), more])
    return say(
        "Too close to call: {futures} cannot tell {actions} apart.", futures=futures, actions=tied
    )


def turn_label(row: TurnFigures) -> str:
    """The short label of a turn, or of a round of the final battle."""
    return say("R{round}", round=row.round) if row.round else str(row.turn)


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
    """The log's sentences for these events, and the text of a card if that comes last."""
    for event in events:
        said = paragraph_text(Paragraph((event,)), content)
        yield lead_in(phase_title(event)) if isinstance(event, PhaseBegan) else said.text
        if event is events[-1]:
            yield said.card_text


def review_headline(review: Review) -> str:
    """The sentence that says how the game ended, or what its win chance now is."""
    game, now = review.game, review.turns[-1]
    if game.outcome and game.outcome.won:
        said = Message("Won against {foe} on turn {turn}.")
    elif game.outcome:
        said = Message("Lost against {foe} on turn {turn}.")
    elif game.turn:
        said = Message("On turn {turn} against {foe}, the win chance is {chance}.")
    else:
        said = Message("At setup against {foe}, the win chance is {chance}.")
    return said(foe=game.ancient_one, turn=game.turn, chance=win_chance_text(now.win_chance))


def review_notes(review: Review) -> tuple[str, ...]:
    """The sentences under a review: what luck, edits and choices came to, and how to read it."""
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


def win_chance_text(chance: float) -> str:
    """A win chance as a whole percentage, which is 0% or 100% only for a finished game."""
    return written_number(f"{chance if chance in (0, 1) else min(0.99, max(0.01, chance)):.0%}")


def _points(change: float) -> str:
    points = round(100 * change)
    return say_count(
        points, "{count} point", "{count} points", count=f"{points:+}" if points else 0
    )


def report_text(report: Report) -> ReportText:
    note, (low, high) = say("interrupted") * report.interrupted, report.interval
    wins = commas(say("Won {wins:,} of {games:,}", wins=report.wins, games=report.games), note)
    rate = say(
        "{rate:.1%} (95% interval {low:.1%} to {high:.1%})",
        rate=report.win_rate,
        low=low,
        high=high,
    )
    if report.mean_score is None:
        averages = Message("On average a game lasts {turns:.1f} turns.")
    else:
        averages = Message(
            "On average a game lasts {turns:.1f} turns, and a win scores {score:.1f}."
        )
    return ReportText(
        colon(wins, rate) if report.games else commas(say("No game finished"), note),
        averages(turns=report.mean_turns, score=report.mean_score),
    )


@words.register
def _headline(report: Report) -> str:
    return report_text(report).headline


def study_heading(study: Study) -> str:
    """The sentence that says how many games a comparison rests on."""
    if not study.games:
        return commas(say("No game finished"), say("interrupted"))
    games = say_count(
        study.games, "{count:,} game in each variant", "{count:,} games in each variant"
    )
    return commas(games, say("interrupted") * study.interrupted)


def study_head(of: str) -> list[str]:
    """The headings of the table that compares the variants by one number."""
    what = say("won", "the share of games") if of == "won" else as_printable(of)
    return [say("variant"), what, say("change"), say("95% interval"), ""]


def study_row(study: Study, variant: str, of: str) -> list[str]:
    """The cells that give one variant's mean of a number, and how it differs from the baseline."""
    scale, unit = (100, "%") if of == "won" else (1, "")
    numbers = [it[of] for it in study.reports[variant].records() if of in it]
    digits = 1 if of == "won" else 2
    mean = written_number(f"{scale * fmean(numbers):.{digits}f}{unit}") if numbers else ""
    difference = study.difference(variant, of)
    if variant == study.baseline or not difference.games:
        return [as_printable(variant), mean, "", "", say("baseline") * (variant == study.baseline)]
    change, low, high = (
        written_number(f"{scale * it:+z.{digits}f}")
        for it in (difference.change, *difference.interval)
    )
    verdict = say("higher", "a variant") if difference.change > 0 else say("lower", "a variant")
    if not difference.is_clear:
        verdict = (
            say("the same games")
            if difference.interval == (0, 0) and of == "won"
            else say("too close to call")
        )
    return [
        as_printable(variant),
        mean,
        change,
        say("{low} to {high}", "an interval", low=low, high=high),
        verdict,
    ]


def study_chart_description() -> str:
    return say("The change in the share of games won, in points, with its 95% interval")


def ending_label(ending: Ending, won: bool) -> str:
    return colon(say("won") if won else say("lost", "a game"), _ENDINGS[ending]())


@words.register
def progress_text(progress: Progress) -> str:
    """The words that say how many games of a simulation are done, and how long the rest needs."""
    finished, games, seconds = progress.finished, progress.games, progress.seconds
    done = say_count(
        games,
        "{finished:,} of {count:,} game",
        "{finished:,} of {count:,} games",
        finished=finished,
    )
    if progress.is_review:
        done = say("{finished}% reviewed", finished=finished)
    if finished == games:
        return say("{games} in {time}", games=done, time=_clock(seconds))
    if not finished:
        return done
    return say(
        "{games}, {time} left", games=done, time=_clock(seconds * (games - finished) / finished)
    )


def _clock(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(round(seconds), 60))
