"""The pages of exact odds."""

from fractions import Fraction
from typing import Final

from arkham.display.blocks import Bar, Bars, Block, Column, Columns, Heading, Table
from arkham.languages import name_of
from arkham.odds.dice_pools import DicePool
from arkham.odds.encounters import EncounterOdds
from arkham.odds.gates import GateChances
from arkham.odds.meetings import Meeting
from arkham.text import odds as words
from arkham.text.labels import label_text

_MEETING_COLORS: Final = {"killed": "green", "evaded": "blue", "stalemate": "yellow"}


def meeting_page(meeting: Meeting) -> Block:
    bars = []
    for name, chance in meeting.outcomes.items():
        label, color = words.MEETING_OUTCOMES[name](), _MEETING_COLORS.get(name, "red")
        bars.append(Bar(label, [words.exact_percentage(chance)], float(chance), color))
    return [Heading(words.meeting_heading(meeting)), Bars(bars), *words.meeting_notes(meeting)]


def encounter_page(encounter: EncounterOdds) -> Block:
    on_average, may_bring, note = words.encounter_labels()
    chances = [
        (words.ENCOUNTER_CHANCES[name](), words.exact_percentage(chance))
        for name, chance in encounter.chances.items()
    ]
    tables = [Table(words.encounter_means(encounter), "lr", (on_average, ""))]
    tables += [Table(chances, "lr", (may_bring, ""))] if chances else []
    columns = Columns([Column(table, 220, 300) for table in tables])
    return [Heading(words.encounter_heading(encounter)), columns, note]


def pool_page(pool: DicePool) -> Block:
    bars = [
        Bar(words.dice_source(pool, id), [f"{dice:+}"], abs(dice), "red" if dice < 0 else "green")
        for id, dice in pool.parts
    ]
    return [Heading(words.pool_heading(pool)), Bars(bars)]


def next_gate_page(chances: GateChances) -> Block:
    named = [(name_of(chances.content.places[it]), Fraction(chances[it])) for it in chances]
    named.append((label_text("no_location"), 1 - Fraction(chances.total())))
    rows = [(name, words.exact_percentage(chance)) for name, chance in named if chance]
    return Table(rows, "lr", (label_text("next_gate"), label_text("gate_chance")))
