"""The words of the live board, whose script has none of its own."""

from collections.abc import Mapping, Sequence
from typing import Final

from attrs import evolve

from arkham.analysis.advice import Advice
from arkham.languages import Message, listed, say, say_count, written_number
from arkham.model.components import Content
from arkham.model.state import Gate
from arkham.model.terms import SKILLS
from arkham.text.context import Context
from arkham.text.phrases import CHECKS, SYMBOLS, commas
from arkham.text.reports import advice_text

_ADVISED_ACTIONS: Final = 3
_LABELS: Final[dict[str, Message]] = {
    **{skill: CHECKS[skill] for skill in SKILLS},
    # The parts of the board.
    "tools": Message("Tools"),
    "question": Message("Question"),
    "board": Message("Board"),
    "worlds": Message("Other worlds"),
    "team": Message("Team"),
    "sheet": Message("Sheet"),
    "story": Message("Story"),
    # The header.
    "win_chance": Message("To win"),
    "win_chance_help": Message("An estimate of the chance that the bot would win from here."),
    # The pieces.
    "sanity": Message("Sanity"),
    "stamina": Message("Stamina"),
    "money": Message("Money"),
    "clues": Message("Clues"),
    "focus": Message("Focus"),
    "trophies": Message("Trophies"),
    "first_player": Message("First player"),
    "sealed": Message("Sealed"),
    "closed": Message("Closed"),
    "environment": Message("Environment"),
    "rumor": Message("Rumor"),
    "headline": Message("Headline"),
    "house_rule": Message("House rule"),
    "herald": Message("Herald"),
    # The controls.
    "undo": Message("Undo"),
    "redo": Message("Redo"),
    "hint": Message("Hint"),
    "advise": Message("Advise"),
    "auto": Message("Auto"),
    "undo_help": Message("Take back the last move (Ctrl+Z)."),
    "redo_help": Message("Play again what was taken back (Ctrl+Shift+Z)."),
    "hint_help": Message("Show what the bot would do (?)."),
    "advise_help": Message(
        "Rank the actions by the chance to win after each. It takes a second or two."
    ),
    "auto_help": Message("Let the bot play to the end of this turn."),
    "auto_chance_help": Message("Let the computer make this roll or draw."),
    "end_upkeep": Message("End the upkeep for everyone"),
    "spend_clues": Message("Spend clues until the check passes"),
    "place_rest": Message("Let the bot place the rest"),
    "sliders_help": Message("To move a slider, click a marked stop on the sheet."),
    "walks_help": Message(
        "Click a location to walk there and stop, or a street to walk on from it."
    ),
    "command": Message("Or type an action"),
    "filter": Message("Type a name, a number or an action"),
    "edit_help": Message("To correct the game, type `edit doom +1`"),
    "dice": Message("Type or click the faces"),
    "face": Message("Face"),
    "erase": Message("Erase the last face"),
    "submit": Message("Enter"),
    "semicolon": Message("; "),
}


def widget_labels() -> dict[str, str]:
    return {key: said() for key, said in _LABELS.items()}


def walk_label(way: Sequence[str], monsters: Sequence[str], content: Content) -> str:
    """The label of a walk along `way`, on which `monsters` must be fought or evaded."""
    context = Context(content)
    danger = (
        say("you must get past {foes:the}", foes=context.monsters(monsters)) if monsters else ""
    )
    steps = say_count(len(way), "{count} step", "{count} steps")
    return say(
        "Walk to {place:the}: {way}", place=context.place(way[-1]), way=commas(steps, danger)
    )


def gate_label(gate: Gate, content: Content) -> str:
    return say(
        "Gate to {world:the} ({modifier:+} to close, {symbol})",
        world=Context(content).piece(gate.world),
        modifier=gate.modifier,
        symbol=SYMBOLS[gate.symbol](),
    )


def hint_text(label: str, reason: str) -> str:
    return say("The bot suggests: {action}\nIt {reason}.", action=label, reason=reason)


def ranking_text(advice: Advice, labels: Mapping[str, str]) -> str:
    """A line for each of the best few actions, in the words of its button, and the verdict."""
    advice = Advice(evolve(it, command=labels[str(it.action)]) for it in advice)
    lines = (
        say(
            "{action}: {chance} to win, give or take {error}.",
            action=it.command,
            chance=written_number(f"{it.win_chance:.1%}"),
            error=written_number(f"{100 * it.error:.1f}"),
        )
        + (it.reason and " " + say("It {reason}.", reason=it.reason))
        for it in advice[:_ADVISED_ACTIONS]
    )
    return "\n".join([*lines, advice_text(advice).verdict])


def saving_text(path: str | None) -> str:
    """The sentence that says where the game is saved, or with no path that the save failed."""
    if path is None:
        return say("The game is not saved. The next move will try again.")
    return say("Every move is saved to `{path}`.", path=path)


def earlier_games_text(paths: Sequence[str]) -> str:
    """The sentence that names the files of earlier games, and says how to open the latest."""
    if not paths:
        return ""
    said = say("To go on with an earlier game: `{code}`", code=_opening_code(paths[0]))
    older = listed([f"`{it}`" for it in paths[1:]])
    return f"{said} {say('(before it: {paths})', paths=older)}" if older else said


def resuming_text(path: str) -> str:
    """What the static picture of a live board says, to one who reads it without its kernel."""
    return say(
        "The moves made on this board are saved to {path}. To go on: {code}",
        path=path,
        code=_opening_code(path),
    )


def after_restart_text(path: str | None, is_named: bool) -> str:
    """What a board says once its kernel is gone. A named file was given to `Table.open`."""
    stopped = say("The kernel has stopped, so this board no longer plays.")
    if path is None:
        way_on = say("Run the notebook's cells again.")
    elif is_named:
        way_on = say("The game is saved to `{path}`. To go on, run the cells again.", path=path)
    else:
        way_on = say(
            "The game is saved to `{path}`. To go on, make the table with this line, and run the "
            "cells again:\n`{code}`",
            path=path,
            code=_opening_code(path),
        )
    return f"{stopped}\n{way_on}"


def _opening_code(path: str) -> str:
    return f"table = ah.Table.open({path!r})"
