"""Scripts: a game's moves as plain text, and the moves that a saved script still gives."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import chain, repeat
from typing import TYPE_CHECKING, Final

from attrs import evolve

from arkham.commands.playing import Move, replay
from arkham.commands.tokens import script_lines
from arkham.engine import reshuffle
from arkham.languages import say
from arkham.model.errors import IllegalAction
from arkham.model.state import Action, Game
from arkham.model.terms import Phase
from arkham.table.script_header import header, set_up_again

if TYPE_CHECKING:
    from arkham.saves.table_saves import SavedTable

MAX_LINES: Final = 20_000  # that are replayed when a save is opened
_GAP_LINE: Final = "# The game goes on from a saved position, which Table.save keeps.\n"


class Gap(Move):
    """A jump to a saved position that the script before it does not lead to.

    It counts as an edit. Its `script` is the text since the gap before, as saved.
    """

    script: str

    @classmethod
    def to(cls, game: Game, script: str) -> "Gap":
        gap = cls(Action("edit", (say("the position as it was saved"),)), game)
        gap.script = script if script.endswith("\n") else f"{script}\n"
        return gap


def script_text(start: Game | None, moves: Iterable[Move]) -> str:
    """The header, and an action a line, with a comment wherever a turn begins."""
    earlier, lines = [], [header(start)] if start else []
    game, moment = start, ""
    for move in moves:
        if isinstance(move, Gap):
            earlier += [move.script, _GAP_LINE]
            lines, moment = [], ""
        else:
            if game and moment != (moment := _turn_heading(game)):
                lines.append(f"\n# {moment}\n")
            lines.append(f"{move.action}\n")
        game = move.game
    return "".join(earlier + lines)


def restored_history(saved: "SavedTable") -> tuple[Game | None, list[Move]]:
    """The start of a saved table, if it is known, and the moves from there to its position."""
    if not (saved.resumed or any(script_lines(saved.script))):
        return set_up_again(saved.game) or saved.game, []
    start = saved.start and (set_up_again(saved.start) or saved.start)
    *earlier, latest = saved.script.split(_GAP_LINE)
    parts = [*zip(earlier, chain(saved.resumed, repeat(None)), strict=False), (latest, saved.game)]
    moves: list[Move] = []
    game, script, spare_lines = start, "", MAX_LINES
    for text, end in parts:
        script += text
        if end is None:
            continue
        lines = _line_count(script)
        replayed = []
        if game and lines <= spare_lines:
            replayed, spare_lines = _replayed(game, script, end), spare_lines - lines
        moves += replayed or [Gap.to(end, script)] * (game != end or any(script_lines(script)))
        game, script = end, ""
    return start, moves


def _replayed(start: Game, script: str, end: Game) -> list[Move]:
    """The moves of a script as far as they can be played, and a gap if they do not reach `end`."""
    moves: list[Move] = []
    with suppress(IllegalAction):
        for move in replay(start, script):
            moves.append(move)
        if moves and _is_saved_as(last := moves[-1].game, end):
            ending = evolve(end, pending_events=last.pending_events)
            return [*moves[:-1], Move(moves[-1].action, ending)]
    # What comes after the saved position, or in a later turn, was never played.
    played = next((n for n, it in enumerate(moves, 1) if it.game == end), len(moves))
    kept = [it for it in moves[:played] if (it.game.turn, it.game.round) <= (end.turn, end.round)]
    return [*kept, Gap.to(end, script)] if kept else []


def _is_saved_as(game: Game, saved: Game) -> bool:
    """Whether two positions differ only in how earlier releases kept the piles."""
    game = evolve(game, seen=saved.seen)  # format 1 did not record what the players saw
    # Where the players give the draws, the hidden order of a pile decides nothing.
    return game == saved or (saved.chance == "manual" and reshuffle(game, 0) == reshuffle(saved, 0))


def gap_message(name: str, gap: Gap) -> str:
    if _line_count(gap.script) > MAX_LINES:
        return say(
            "The script in {path} is over the limit of {most:,} lines, and is kept but not "
            "replayed. The game goes on from its saved position.",
            path=name,
            most=MAX_LINES,
        )
    return say(
        "The script in {path} no longer leads to its position. The game goes on from the saved "
        "position, and its history has the moves that still replay.",
        path=name,
    )


def _line_count(script: str) -> int:
    return len(script.splitlines()) + script.count(";")


def _turn_heading(game: Game) -> str:
    if game.phase == Phase.FINAL_BATTLE:
        return f"Final battle, round {game.round}"
    return f"Turn {game.turn}" if game.turn else "Setup"
