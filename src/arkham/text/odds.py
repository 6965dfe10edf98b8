"""The words around exact odds."""

from fractions import Fraction
from typing import Final

from arkham.languages import Message, say, say_count, written_number
from arkham.odds.dice_pools import DicePool
from arkham.odds.meetings import Meeting, percent
from arkham.text.context import Context, content_of
from arkham.text.phrases import commas, skill_name

_LOSSES: Final = {
    "sanity_lost": Message("{amount:.2f} sanity lost"),
    "stamina_lost": Message("{amount:.2f} stamina lost"),
    "clues_spent": Message("{amount:.2f} clues spent"),
}
MEETING_OUTCOMES: Final = {
    "killed": Message("monster killed"),
    "evaded": Message("evaded", "meeting"),
    "stalemate": Message("stalemate", "meeting"),
    "insane": Message("insane", "meeting"),
    "unconscious": Message("unconscious", "meeting"),
    "devoured": Message("devoured", "meeting"),
    "lost": Message("lost in time and space"),
    "carried_off": Message("carried off", "meeting"),
}


def exact_percentage(chance: Fraction) -> str:
    """A chance as a percentage with one decimal, which is never rounded to a certainty."""
    return written_number(percent(chance))


def meeting_heading(meeting: Meeting) -> str:
    who, monster = map(Context(content_of(meeting)).piece, (meeting.investigator, meeting.monster))
    return say("{who} meets {monster:the}", who=who, monster=monster)


def meeting_notes(meeting: Meeting) -> list[str]:
    """The sentences under the odds of a meeting: the chance that both fall, and the mean losses."""
    notes = []
    if meeting.pyrrhic:
        chance = exact_percentage(meeting.pyrrhic)
        felled = say("{chance} with the investigator felled too", chance=chance)
        notes.append(say("Monster killed: {note}", note=felled))
    losses = [(said, getattr(meeting, name)) for name, said in _LOSSES.items()]
    if shown := commas(*(said(amount=float(amount)) for said, amount in losses if amount)):
        notes.append(say("On average: {losses}", losses=shown))
    return notes


def pool_heading(pool: DicePool) -> str:
    dice = say_count(pool.dice, "{count} die", "{count} dice")
    successes = say_count(pool.difficulty, "{count} success", "{count} successes")
    return dice + say(", needing {successes}", successes=successes)


def dice_source(pool: DicePool, source: str) -> str:
    """The name of something that adds dice to a pool, or takes them away."""
    if source == "slider":
        return say("{skill} slider", skill=skill_name(pool.skill))
    if source == "minimum":
        return say("never fewer than none")
    return Context(content_of(pool)).source_name(source)
