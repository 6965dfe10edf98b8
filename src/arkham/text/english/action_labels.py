"""An action in words that can stand alone, as on a button."""

from typing import Final

from arkham.model.effects import Effect
from arkham.model.state import Action, tasks
from arkham.text.english.context import Context
from arkham.text.english.grammar import listed, spaced
from arkham.views.game_view import GameView

# After these verbs the menu's note reads on, as in "evade the Ghoul, to slip past".
_JOINTS: Final = {"fight": ", ", "evade": ", ", "set": " "}


def action_label(action: Action, note: str, view: GameView) -> str:
    title = _title(action, view)
    label = _JOINTS.get(action.verb, ": ").join(filter(None, [title, note])) or str(action)
    return label[0].upper() + label[1:]


def _title(action: Action, view: GameView) -> str:
    """Empty where the note says it all."""
    context = Context(view.content)
    names = [context.name(it) if it in view.content.named else spaced(it) for it in action.args]
    match action.verb, action.args:
        case ("pass" | "encounter" | "pay" | "roll", ()) | ("trade", _):
            return ""
        case "choose", _ if isinstance(action.detail, Effect):
            return ""
        case "reveal", (number,) if number.isdecimal():
            return ""
        case "set", _:
            return "set the slider to"
        case "move", (place,):
            is_walking = view.question and isinstance(view.question.step, tasks.Moving)
            return f"move to {context.the(place)}" if is_walking else context.place(place)
        case "fight" | "evade", (monster,):
            return f"{action.verb} {context.the(monster)}"
        case "attack" | "close", (_, *_):
            return f"{action.verb} with {listed(names)}"
        case "take", (monster, place):
            return f"take {context.the(monster)} {context.at(place)}"
        case "spend", ("clue",):
            return "spend a clue"
    return " ".join([action.verb, *names])
