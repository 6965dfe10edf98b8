"""Advice as text: a row for each action, and then whether the best is clear."""

from rich.console import Group, RenderableType
from rich.table import Column, Table
from rich.text import Text

from arkham.analysis.advice import Advice, AdvisedAction
from arkham.text.advice import advice_text
from arkham.text.notebook import more_actions
from arkham.text.phrases import lead_in

MOST_ROWS = 10


def advice_table(advice: Advice) -> RenderableType:
    said = advice_text(advice)
    chance, gap, action = said.columns
    table = Table(
        Column(chance, style="yellow", justify="right", no_wrap=True),
        Column(gap, justify="right", no_wrap=True),
        Column(said.number, justify="right", style="dim"),
        Column(action, overflow="fold"),
        box=None,
        header_style="dim",
        padding=(0, 2, 0, 0),
        pad_edge=False,
    )
    for it, *figures in zip(advice[:MOST_ROWS], said.chances, said.gaps, strict=False):
        table.add_row(*map(Text, figures), str(it.number), with_reason(it.command, it.reason))
    rest = [Text(more_actions(len(advice) - MOST_ROWS), "dim")] * (len(advice) > MOST_ROWS)
    return Group(table, *rest, Text(said.note, "dim"), Text(said.verdict, "bold"))


def with_reason(command: str, reason: str) -> Text:
    return Text.assemble((command, "cyan"), f"{lead_in('')} {reason}")


def advised_line(advised: AdvisedAction) -> Text:
    said = advice_text(Advice([advised]))
    chance = f"{said.columns[0]} {said.chances[0]}"
    return Text.assemble((chance, "yellow"), "  ", with_reason(advised.command, advised.reason))
