"""The odds of a meeting with a monster, and the report of a simulation."""

from typing import Final

from arkham.odds.meetings import Meeting, percent
from arkham.text.english.grammar import spaced
from arkham.text.language import ReportFigures, ReportText

_LOSSES: Final = ("sanity_lost", "stamina_lost", "clues_spent")


def meeting_text(meeting: Meeting) -> str:
    lines = [f"{meeting.investigator} meets {meeting.monster}"]
    for name, chance in meeting.outcomes.items():
        lines.append(f"  {spaced(name):<12}{percent(chance):>7}")
        if name == "killed" and meeting.pyrrhic:
            lines[-1] += f"  ({pyrrhic_note(meeting)})"
    return "\n".join(filter(None, [*lines, average_losses(meeting)]))


def pyrrhic_note(meeting: Meeting) -> str:
    return f"{percent(meeting.pyrrhic)} with the investigator felled too"


def average_losses(meeting: Meeting) -> str:
    losses = [(spaced(name), getattr(meeting, name)) for name in _LOSSES]
    shown = [f"{float(amount):.2f} {name}" for name, amount in losses if amount]
    return f"On average: {', '.join(shown)}" if shown else ""


def report_text(report: ReportFigures) -> ReportText:
    note, (low, high) = ", interrupted" * report.interrupted, report.interval
    wins = f"Won {report.wins:,} of {report.games:,}{note}"
    rate = f"{report.win_rate:.1%} (95% interval {low:.1%} to {high:.1%})"
    score = "" if report.mean_score is None else f", and a win scores {report.mean_score:.1f}"
    return ReportText(
        f"{wins}: {rate}" if report.games else f"No game finished{note}",
        f"On average a game lasts {report.mean_turns:.1f} turns{score}.",
        "Endings",
        "Turns",
        lambda ending, won: f"{'won' if won else 'lost'}: {spaced(ending)}",
    )
