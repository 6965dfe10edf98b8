"""The words around exact odds."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Final

from arkham.languages import Message, listed, say, say_count, written_number
from arkham.odds.dice_pools import DicePool
from arkham.odds.encounters import MEANS, EncounterOdds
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
ENCOUNTER_CHANCES: Final = {
    **MEETING_OUTCOMES,
    "monster": Message("a monster appears", "chance"),
    "gate": Message("a gate appears", "chance"),
    "encounter": Message("a further encounter"),
    "arrested": Message("arrested", "chance"),
    "delayed": Message("delayed", "chance"),
    "loses_turn": Message("next turn lost"),
    "retires": Message("retires", "chance"),
}
_MEANS: Final = {
    "money": Message("money", "mean"),
    "clues": Message("clues", "mean"),
    "sanity": Message("sanity", "mean"),
    "stamina": Message("stamina", "mean"),
    "cards": Message("cards gained"),
}


def exact_percentage(chance: Fraction) -> str:
    """A chance as a percentage with one decimal, which is never rounded to a certainty."""
    return written_number(percent(chance))


def meeting_heading(meeting: Meeting) -> str:
    who, monster = map(Context(content_of(meeting)).piece, (meeting.investigator, meeting.monster))
    return say("{who} meets {monster:the}", who=who, monster=monster)


def meeting_notes(meeting: Meeting) -> list[str]:
    """The sentences under a meeting: the chance that both fall, the losses, what is assumed."""
    notes = []
    if meeting.pyrrhic:
        chance = exact_percentage(meeting.pyrrhic)
        felled = say("{chance} with the investigator felled too", chance=chance)
        notes.append(say("Monster killed: {note}", note=felled))
    losses = [(said, getattr(meeting, name)) for name, said in _LOSSES.items()]
    if shown := commas(*(said(amount=float(amount)) for said, amount in losses if amount)):
        notes.append(say("On average: {losses}", losses=shown))
    return notes + list(_assumptions(meeting))


def _assumptions(meeting: Meeting) -> Iterator[str]:
    play = meeting.assumed
    if play.clues:
        clues = say_count(play.clues, "up to {count} clue", "up to {count} clues")
    else:
        clues = say("no clue", "spent")
    if not play.rerolls:
        said = Message("Assumes the best attack of each round, with no reroll and {clues}.")
    elif not play.plans_attacks:
        said = Message(
            "Assumes the best attack of each round, with any rerolls in hand and {clues}."
        )
    elif play.evade:
        said = Message("Assumes the best play to get away, with any rerolls in hand and {clues}.")
    else:
        said = Message("Assumes the best play to kill it, with any rerolls in hand and {clues}.")
    yield said(clues=clues)
    if play.clues_kept and not play.clues:
        yield say("Pass clues={count} to count on the clues in hand.", count=play.clues_kept)
    if play.cards is not None:
        names = [*map(Context(content_of(meeting)).source_name, play.cards)]
        yield say("Cards assumed: {cards}.", cards=listed(names) if names else say("none", "cards"))


def encounter_heading(encounter: EncounterOdds) -> str:
    who, place = map(
        Context(content_of(encounter)).piece, (encounter.investigator, encounter.place)
    )
    return say("{who} has an encounter {place:at}", who=who, place=place)


def encounter_means(encounter: EncounterOdds) -> list[tuple[str, str]]:
    """The name of each thing that an encounter changes, and its mean change."""
    means = ((_MEANS[it](), float(getattr(encounter, it))) for it in MEANS)
    return [(name, written_number(f"{mean:+z.2f}")) for name, mean in means]


def encounter_labels() -> tuple[str, str, str]:
    """The headings of an encounter's mean changes and of its chances, and the note under them."""
    note = say("Choices are the bot's. What a monster, a gate or a fate leads to is left out.")
    return say("On average"), say("It may bring"), note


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
