"""The words around a ranking of the actions."""

from typing import NamedTuple

from arkham.analysis.advice import Advice
from arkham.languages import listed, say, say_count, written_number


class AdviceText(NamedTuple):
    verdict: str  # whether the futures tell the best action from the others
    columns: tuple[str, ...]  # the headings of the chance, the gap and the action
    chances: tuple[str, ...]  # one for each action
    gaps: tuple[str, ...]  # to the best
    number: str  # the heading of the actions' numbers in the menu
    note: str  # what follows each figure


def advice_text(advice: Advice) -> AdviceText:
    return AdviceText(
        _verdict(advice),
        columns=(say("win chance"), say("vs. the best"), say("action")),
        chances=tuple(
            written_number(f"{it.win_chance:.1%} +/-{100 * it.error:.1f}") for it in advice
        ),
        gaps=tuple(
            written_number(f"{-100 * it.behind:+z.1f} +/-{100 * it.behind_error:.1f}")
            if rank
            else ""
            for rank, it in enumerate(advice)
        ),
        number=say("no.", "in the menu"),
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
