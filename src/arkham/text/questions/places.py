"""The questions whose answer is a place, and the places within reach of a movement."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from arkham.languages import say, say_count
from arkham.model import effects as fx
from arkham.model.state import tasks
from arkham.text.board import token_text
from arkham.text.context import Context
from arkham.text.labels import label_text
from arkham.text.phrases import colon, commas, semicolons, with_note
from arkham.text.questions.wording import QuestionContext, Wording, wording
from arkham.text.views.game_view import GameView


def what_matters_at(place: str, view: GameView) -> str:
    """The gate, clues, activity and monsters in a place, in the fewest words."""
    return commas(
        *(
            label_text("gate") if token.kind == "gate" else token_text(token, view.content)
            for token in view.tokens_at(place)
            if token.kind in ("gate", "clue", "activity", "monster")
        )
    )


def reach_rows(view: GameView, *, is_brief: bool = False) -> Iterator[tuple[str, str]]:
    """The places within reach that the menu does not list, in a row for each number of steps.

    Brief rows have only the places with a gate or a clue.
    """
    ways = view.question.ways.values() if view.question else ()
    far = [way for way in ways if len(way) > 1 and (view.has_gate_or_clue(way[-1]) or not is_brief)]
    for steps, alike in groupby(far, len):
        yield say_count(steps, "{count} step", "{count} steps"), _goals(alike, view)


def _goals(ways: Iterable[tuple[str, ...]], view: GameView) -> str:
    """The ends of these ways, grouped by the monsters that are in the way, the fewest first."""
    context = Context(view.content)
    named = sorted(ways, key=lambda it: (not view.has_gate_or_clue(it[-1]), context.name(it[-1])))
    behind: dict[tuple[str, ...], list[str]] = {}
    for *passed, goal in named:
        foes = tuple(monster.id for monster in view.monsters if monster.place in passed)
        said = with_note(context.name(goal), what_matters_at(goal, view))
        behind.setdefault(foes, []).append(said)
    return semicolons(
        colon(say("past {foes:the}", foes=context.monsters(foes)) if foes else "", commas(*goals))
        for foes, goals in sorted(behind.items(), key=lambda it: len(it[0]))
    )


@wording.register
def _move(effect: fx.Move, context: QuestionContext) -> Wording:
    if effect.to == "any_location":
        return Wording(context.ask("{who} moves to any location{cause}. Where?"))
    return Wording(context.ask("{who} moves to any street or location{cause}. Where?"))


@wording.register
def _ride(effect: fx.Ride, context: QuestionContext) -> Wording:
    return Wording(context.ask("{who} rides to any street or location{cause}. Where?"))


@wording.register
def _return_to_arkham(effect: fx.ReturnToArkham, context: QuestionContext) -> Wording:
    return Wording(context.ask("{who} returns from {here:the}. Through which gate?"))


@wording.register
def _carried_off(effect: fx.CarriedOff, context: QuestionContext) -> Wording:
    return Wording(context.ask("{who} is carried off{cause}. Through which of the nearest gates?"))


@wording.register
def _close_gate(effect: fx.CloseGate, context: QuestionContext) -> Wording:
    return Wording(context.ask("{who} closes a gate{cause}, with no trophy or seal. Which one?"))


@wording.register
def _reveal_location_card(effect: fx.RevealLocationCard, context: QuestionContext) -> Wording:
    return Wording(
        context.ask("{who} turns up the next card of a location deck{cause}. Which deck?"),
        note=lambda action: say(
            "the {neighborhood} deck", neighborhood=context.piece(action.args[0])
        ),
    )


@wording.register
def _hunt(step: tasks.Hunt, context: QuestionContext) -> Wording:
    question = context.ask(
        "{who} breaks a tie as first player: where does {monster:the} {place:at} hunt?",
        monster=context.piece(step.monster),
        place=context.piece(step.at),
    )
    return Wording(question)


@wording.register
def _surge(step: tasks.Surge, context: QuestionContext) -> Wording:
    if context.question.places_odd_monster:
        choice = say("The monsters do not share out evenly: which gate gets one more?")
    else:
        choice = say("The town has no room for all the monsters: which gate gets the next one?")
    settles = context.ask(
        "{who} settles the surge {place:at} as first player.", place=context.piece(step.place)
    )
    return Wording(f"{settles} {choice}")
