"""Advice in a notebook. The end of a long ranking is folded away."""

from arkham.analysis.advice import Advice
from arkham.display.advice import MOST_ROWS
from arkham.display.notebook import markup
from arkham.display.notebook.markup import Html, code, colored, faint, tag
from arkham.text.advice import advice_text
from arkham.text.notebook import more_actions


def advice_table(advice: Advice) -> Html:
    said = advice_text(advice)
    rows = [
        (colored(chance, "yellow"), gap, faint(str(it.number)), code(it.command), it.reason)
        for it, chance, gap in zip(advice, said.chances, said.gaps, strict=True)
    ]
    chance, gap, action = said.columns
    head = (chance, gap, said.number, action, "")
    parts = [markup.table(rows[:MOST_ROWS], "rrrll", head)]
    if rest := rows[MOST_ROWS:]:
        parts.append(markup.folded(more_actions(len(rest)), markup.table(rest, "rrrll", head)))
    notes = faint(said.note), tag("strong", said.verdict)
    return markup.joined([*parts, *map(markup.paragraph, notes)])
