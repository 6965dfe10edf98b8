"""An action in words that can stand alone, as on a button."""

from arkham.commands.shown import command_text
from arkham.languages import listed, say
from arkham.languages.shown_commands import name_text, verb_text
from arkham.model.effects import Effect
from arkham.model.state import AbilityUse, Action, HeldCard, tasks
from arkham.text.context import Context
from arkham.text.phrases import capitalized, commas, joined, lead_in, titled, with_note
from arkham.text.questions.notes import chance_of, chance_phrase
from arkham.text.sheets import card_state
from arkham.text.views.game_view import GameView
from arkham.text.vocabulary import skill_name


def action_label(action: Action, note: str, view: GameView) -> str:
    """`note` is the action's note in the menu. What its chance measures follows the title."""
    title, measure = _title(action, view), note and _measure(action, view)
    note = note.removeprefix(lead_in(measure)).strip() if measure else note
    if action.verb in ("fight", "evade"):  # the note reads on: "evade the Ghoul, to slip past"
        label = with_note(commas(title, note), measure)
    elif action.verb == "set":
        label = joined([title, note])
    else:
        label = titled(with_note(title, measure), note) if title else with_note(note, measure)
    return capitalized(label or command_text(action, view.content))


def _measure(action: Action, view: GameView) -> str:
    """What the action's chance measures, unless it is simply that of a roll or a draw."""
    if view.question is None or action.probability is not None:
        return ""
    option = next((it for it in view.question.options if it.action == action), None)
    return chance_phrase(chance_of(option, view)) if option else ""


def _title(action: Action, view: GameView) -> str:
    """Empty where the note says it all."""
    context = Context(view.content)
    match action.verb, action.args:
        case ("pass" | "encounter" | "pay" | "roll", ()) | ("trade", _):
            return ""
        case "choose", _ if isinstance(action.detail, Effect):
            return ""
        case "reveal", (number,) if number.isdecimal():
            return ""
        case "set", _:
            return say("set the slider to")
        case "move", (place,) if view.question and isinstance(view.question.step, tasks.Moving):
            return say("move to {place:the}", place=context.piece(place))
        case "move", (place,):
            return say("{piece:the}", piece=context.place(place))
        case "fight", (monster,):
            return say("fight {monster:the}", monster=context.piece(monster))
        case "evade", (monster,):
            return say("evade {monster:the}", monster=context.piece(monster))
        case "attack", (_, *_):
            return say("attack with {cards}", cards=listed(map(context.card, action.args)))
        case "close", (skill,):
            return say("close with {skill}", skill=skill_name(skill))
        case verb, (card, _, *_) if isinstance(action.detail, HeldCard):
            # The words after the card tell one copy from another, as in "give heal exhausted".
            return with_note(f"{verb_text(verb)} {context.card(card)}", card_state(action.detail))
        case "take", (monster, place):
            return say(
                "take {monster:the} {place:at}",
                monster=context.piece(monster),
                place=context.piece(place),
            )
        case "spend", ("clue",):
            return say("spend a clue")
        case verb, (card,) if verb != "reveal" and _names_a_card(action, view):
            return f"{verb_text(verb)} {context.card(card)}"
    names = (
        context.name(it)
        if it in view.content.named
        else name_text(it, view.content).replace("_", " ")
        for it in action.args
    )
    return " ".join([verb_text(action.verb), *names])


def _names_a_card(action: Action, view: GameView) -> bool:
    """A location's ability may have the name of a card, as Blessing does."""
    named = action.detail.source if isinstance(action.detail, AbilityUse) else action.args[0]
    return named == action.args[0] and named in view.content.cards
