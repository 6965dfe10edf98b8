"""The words of the live board, whose script has none of its own."""

from collections.abc import Sequence
from typing import Final

from arkham.model.components import Content
from arkham.model.state import Gate
from arkham.model.terms import SKILLS
from arkham.text.english.context import Context
from arkham.text.english.grammar import commas, counted

widget_labels: Final[dict[str, str]] = {
    **{skill: skill.title() for skill in SKILLS},
    # The parts of the board.
    "tools": "Tools",
    "question": "Question",
    "board": "Board",
    "worlds": "Other worlds",
    "team": "Team",
    "sheet": "Sheet",
    "story": "Story",
    # The tracks.
    "doom": "Doom",
    "terror": "Terror",
    "gates": "Gates",
    "seals": "Seals",
    "monsters": "Monsters",
    "outskirts": "Outskirts",
    "successes": "Successes",
    "win_chance": "To win",
    "win_chance_help": "An estimate of the chance that the bot would win from here.",
    # The pieces.
    "sanity": "Sanity",
    "stamina": "Stamina",
    "money": "Money",
    "clues": "Clues",
    "focus": "Focus",
    "trophies": "Trophies",
    "first_player": "First player",
    "sealed": "Sealed",
    "closed": "Closed",
    "environment": "Environment",
    "rumor": "Rumor",
    "headline": "Headline",
    "house_rule": "House rule",
    # The controls.
    "undo": "Undo",
    "redo": "Redo",
    "hint": "Hint",
    "advise": "Advise",
    "auto": "Auto",
    "undo_help": "Take back the last move (Ctrl+Z).",
    "redo_help": "Play again what was taken back (Ctrl+Shift+Z).",
    "hint_help": "Show what the bot would do (?).",
    "advise_help": "Rank the actions by the chance to win after each. It takes a second or two.",
    "auto_help": "Let the bot play to the end of this turn.",
    "auto_chance_help": "Let the computer make this roll or draw.",
    "end_upkeep": "End the upkeep for everyone",
    "sliders_help": "To move a slider, click a marked stop on the sheet.",
    "walks_help": "To walk further, click a marked place on the board.",
    "command": "Or type an action",
    "filter": "Type to filter the list",
    "dice": "Type or click the faces",
    "face": "Face",
    "erase": "Erase the last face",
    "submit": "Enter",
}


def walk_label(way: Sequence[str], monsters: Sequence[str], content: Content) -> str:
    context = Context(content)
    danger = f"you must get past {context.monsters(monsters)}" if monsters else ""
    return f"Walk to {context.place(way[-1])}: {commas(counted(len(way), 'step'), danger)}"


def gate_label(gate: Gate, content: Content) -> str:
    world = Context(content).the(gate.world)
    return f"Gate to {world} ({gate.modifier:+} to close, {gate.symbol})"


def hint_text(label: str, reason: str) -> str:
    return f"The bot suggests: {label}\nIt {reason}."
