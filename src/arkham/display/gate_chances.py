"""Where the next gate will open, as a table for the terminal or the notebook."""

from fractions import Fraction

from rich.table import Column, Table
from rich.text import Text

from arkham.display.notebook.markup import output, table
from arkham.languages import name_of, say, written_number
from arkham.odds.gates import GateChances
from arkham.odds.meetings import percent


def gate_chances_table(chances: GateChances) -> Table:
    (place, chance), *rows = _rows(chances)
    grid = Table(
        Column(Text(place)), Column(Text(chance), justify="right"), box=None, pad_edge=False
    )
    for row in rows:
        grid.add_row(*map(Text, row))
    return grid


def gate_chances_html(chances: GateChances) -> str:
    head, *rows = _rows(chances)
    return output(table(rows, "lr", head))


def _rows(chances: GateChances) -> list[tuple[str, str]]:
    """The headings, and then each name with its chance. The chances add up to 1."""
    named = [(name_of(chances.content.places[it]), Fraction(chances[it])) for it in chances]
    named.append((say("No location"), 1 - Fraction(chances.total())))
    rows = [(name, written_number(percent(chance))) for name, chance in named if chance]
    return [(say("The next mythos card names"), say("Chance", "of the next gate")), *rows]
