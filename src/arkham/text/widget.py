"""The words of the live board, whose script has none of its own."""

from collections.abc import Sequence
from typing import Final

from arkham.languages import Message, say, say_count
from arkham.model.components import Content
from arkham.model.state import Gate
from arkham.model.terms import SKILLS
from arkham.text.context import Context
from arkham.text.phrases import commas
from arkham.text.vocabulary import CHECKS, SYMBOLS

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
    # The tracks.
    "doom": Message("Doom"),
    "terror": Message("Terror"),
    "gates": Message("Gates"),
    "seals": Message("Seals"),
    "monsters": Message("Monsters"),
    "outskirts": Message("Outskirts"),
    "successes": Message("Successes"),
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
    "filter": Message("Type to filter the list"),
    "dice": Message("Type or click the faces"),
    "face": Message("Face"),
    "erase": Message("Erase the last face"),
    "submit": Message("Enter"),
    "semicolon": Message("; "),
}


def widget_labels() -> dict[str, str]:
    return {key: said() for key, said in _LABELS.items()}


def walk_label(way: Sequence[str], monsters: Sequence[str], content: Content) -> str:
    """A walk through these places, on which these monsters must be evaded."""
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
