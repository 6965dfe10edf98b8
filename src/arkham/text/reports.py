"""The odds of a meeting with a monster, and the report of a simulation."""

from fractions import Fraction
from typing import Final, NamedTuple, Protocol

from arkham.languages import Message, say, say_count, written_number
from arkham.model.terms import Ending
from arkham.odds.meetings import Meeting, percent
from arkham.text.context import Context, content_of
from arkham.text.phrases import colon, commas

_LOSSES: Final = {
    "sanity_lost": Message("{amount:.2f} sanity lost"),
    "stamina_lost": Message("{amount:.2f} stamina lost"),
    "clues_spent": Message("{amount:.2f} clues spent"),
}
MEETING_OUTCOMES: Final = {
    "killed": Message("killed", "meeting"),
    "evaded": Message("evaded", "meeting"),
    "stalemate": Message("stalemate", "meeting"),
    "insane": Message("insane", "meeting"),
    "unconscious": Message("unconscious", "meeting"),
    "devoured": Message("devoured", "meeting"),
    "lost": Message("lost", "meeting"),
    "carried_off": Message("carried off", "meeting"),
}
_ENDINGS: Final[dict[Ending, Message]] = {
    "closed": Message("closed", "ending"),
    "sealed": Message("sealed", "ending"),
    "banished": Message("banished", "ending"),
    "devoured": Message("devoured", "ending"),
    "world_ended": Message("world ended", "ending"),
}


class ReportFigures(Protocol):
    """What is read of a simulation's `Report`, which lies in a layer above this one."""

    games: int
    wins: int
    win_rate: float
    interval: tuple[float, float]
    mean_turns: float
    mean_score: float | None
    interrupted: bool


class ReportText(NamedTuple):
    headline: str
    averages: str
    endings: str  # the headings of the two charts
    turns: str


def meeting_text(meeting: Meeting) -> str:
    names = [MEETING_OUTCOMES[name]() for name in meeting.outcomes]
    lines, width = [meeting_heading(meeting)], max(12, *map(len, names))
    figures = 1 + len(_percent(Fraction(1)))
    for name, (outcome, chance) in zip(names, meeting.outcomes.items(), strict=True):
        lines.append(f"  {name:<{width}}{_percent(chance):>{figures}}")
        if outcome == "killed" and meeting.pyrrhic:
            lines[-1] += f"  ({pyrrhic_note(meeting)})"
    return "\n".join(filter(None, [*lines, average_losses(meeting)]))


def meeting_heading(meeting: Meeting) -> str:
    who, monster = map(Context(content_of(meeting)).piece, (meeting.investigator, meeting.monster))
    return say("{who} meets {monster:the}", who=who, monster=monster)


def pyrrhic_note(meeting: Meeting) -> str:
    return say("{chance} with the investigator felled too", chance=_percent(meeting.pyrrhic))


def _percent(chance: Fraction) -> str:
    return written_number(percent(chance))


def average_losses(meeting: Meeting) -> str:
    losses = [(said, getattr(meeting, name)) for name, said in _LOSSES.items()]
    shown = commas(*(said(amount=float(amount)) for said, amount in losses if amount))
    return shown and say("On average: {losses}", losses=shown)


def report_text(report: ReportFigures) -> ReportText:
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
        say("Endings"),
        say("Turns"),
    )


def count_and_share(games: int, total: int) -> tuple[str, str]:
    return written_number(f"{games:,}"), written_number(f"{games / total:.1%}")


def ending_label(ending: Ending, won: bool) -> str:
    return colon(say("won") if won else say("lost", "a game"), _ENDINGS[ending]())


def progress_text(finished: int, games: int, seconds: float) -> str:
    """How far a simulation is after so many seconds."""
    done = say_count(
        games,
        "{finished:,} of {count:,} game",
        "{finished:,} of {count:,} games",
        finished=finished,
    )
    if finished == games:
        return say("{games} in {time}", games=done, time=_clock(seconds))
    if not finished:
        return done
    return say(
        "{games}, {time} left", games=done, time=_clock(seconds * (games - finished) / finished)
    )


def _clock(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(round(seconds), 60))
