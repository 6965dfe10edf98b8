"""What can be clicked in a position: choices, places and slider stops."""

from collections.abc import Sequence
from itertools import dropwhile
from typing import Any, Final, NamedTuple

from arkham.commands.at_table import is_at_surge
from arkham.commands.reading import SPEND_CLUE
from arkham.commands.walking import moving_investigator, walk
from arkham.display.menu import percentage
from arkham.engine import queries
from arkham.engine.queries import shortest_way
from arkham.languages import name_of
from arkham.languages.typed_names import verb_text
from arkham.model.state import AbilityUse, Action, DiceRequest, Game, SliderSetting
from arkham.text.descriptions import description
from arkham.text.questions import action_label
from arkham.text.view import Option, View
from arkham.text.views.game_view import GameView
from arkham.text.widget import walk_label, widget_labels

_LONGEST_UNFILTERED: Final = 9


def controls(game: Game, public: View, seen: GameView) -> dict[str, Any]:
    choices: list[dict[str, Any]] = []
    stops: list[dict[str, Any]] = []
    for number, option in enumerate(public.options, 1):
        if isinstance(setting := option.action.detail, SliderSetting):
            stop = {**setting._asdict(), "text": option.text, "label": option.label}
            stops.append(stop | {"number": number})
        else:
            choices.append(_choice(option, seen) | {"number": number})
    request = queries.chance_request(game)
    # A key plays at once, so it must not be a die's face, nor the first digit of another choice.
    keys = set() if request else set(range(1, 10)) - {it["number"] // 10 for it in choices}
    for it in (*choices, *stops):
        it["key"] = str(it["number"]) if it["number"] in keys else None
    if shortcut := _shortcut(game, seen):
        text, label = shortcut
        place = 1 if text == "pass all" else len(choices)  # beside the `pass` that it repeats
        button = {"text": text, "key": "+", "title": "", "note": widget_labels()[label]}
        choices.insert(place, button)
    if isinstance(request, DiceRequest):
        entry = "dice"
    else:
        entry = "filter" if request or len(choices) > _LONGEST_UNFILTERED else "command"
    return {
        "choices": choices,
        "slider_stops": stops,
        "targets": _named_places(game, public) | _walks(game, seen),
        "entry": entry,
        "dice_to_roll": request.dice if isinstance(request, DiceRequest) else 0,
        "roll_verb": verb_text("roll"),
        "is_chance": request is not None,
    }


def ends_movement(game: Game, place: str) -> bool:
    """Whether a click on a place also stops there: in a location with nothing to do but leave."""
    goal = game.content.places[place]
    *_, arrival = game, *(later for _, later in walk(game, goal))
    return goal.kind == "location" and not any(map(_is_worth_a_pause, arrival.options))


class Walk(NamedTuple):
    """A click on a place: the position that it was made in, and the one that it led to."""

    goal: str
    start: Game
    end: Game


def can_walk_on(last: Walk, history: Sequence[Game]) -> bool:
    """True if the walk was interrupted, and its walker is now first asked again where to move."""
    since = list(dropwhile(lambda game: game is not last.end, history))
    if len(since) < 2 or any(map(moving_investigator, since[:-1])):
        return False
    now = since[-1]
    walker = moving_investigator(now)
    if not walker or (now.decision, now.turn) != (last.start.decision, last.start.turn):
        return False
    if walker.place == last.goal:
        return ends_movement(now, last.goal)
    way = shortest_way(now, walker.place, last.goal)
    return way is not None and len(way) <= queries.movement_points(now, walker)


def _is_worth_a_pause(action: Action) -> bool:
    """A trade, or a tome to read with the movement points that are left."""
    offer = action.detail
    return action.verb == "trade" or (isinstance(offer, AbilityUse) and offer.use.cost.movement > 0)


def _shortcut(game: Game, seen: GameView) -> tuple[str, str] | None:
    """The command that answers this question several times over, and the key of its label."""
    if _upkeeps_are_waiting(game):
        return "pass all", "end_upkeep"
    if is_at_surge(game):
        return "place rest", "place_rest"
    asked = seen.question
    must_pass = asked and asked.roll and not asked.roll.more_is_better
    if asked and must_pass and asked.who.clues > 1 and SPEND_CLUE in game.options:
        return "spend all", "spend_clues"
    return None


def _upkeeps_are_waiting(game: Game) -> bool:
    """Whether somebody's upkeep comes after the one that is being asked about."""
    if game.decision is None or game.decision.kind != "upkeep":
        return False
    return queries.question(game).who.seat in game.seats()[:-1]


def _choice(option: Option, seen: GameView) -> dict[str, Any]:
    action, content = option.action, seen.content
    title = action_label(action, "", seen)
    # A label with no title of its own, such as "Stop here", is all note.
    title = title if option.label.startswith(title) else ""
    named = (
        content.cards.get(it) or content.mythos.get(it) or seen.monster_kinds.get(it)
        for it in action.args
    )
    return {
        "text": option.text,
        "title": title,
        "note": option.label.removeprefix(title),
        "chance": None if option.chance is None else float(option.chance),
        "percentage": percentage(option.chance),
        "explanation": [(name_of(it), description(it, content)) for it in named if it],
    }


def _named_places(game: Game, public: View) -> dict[str, dict[str, Any]]:
    """Places that are themselves answers. The place of one who is walking ends the walk."""
    walker, found = moving_investigator(game), {}
    for option in public.options:
        if option.action.verb == "move":
            place = option.action.args[0]
        elif walker and option.action.verb == "pass":
            place = walker.place
        else:
            continue
        found[place] = {"command": "do", "text": option.text, "label": option.label, "way": []}
    return found


def _walks(game: Game, seen: GameView) -> dict[str, dict[str, Any]]:
    """The places within the movement points of the investigator who is walking."""
    asked, found = seen.question, {}
    for goal, way in asked.ways.items() if asked else ():
        monsters = queries.unfaced_monsters(game, queries.question(game).who)
        monsters += [it.id for it in game.monsters if it.place in way[:-1]]
        found[goal] = {
            "command": "go",
            "text": goal,
            "label": walk_label(way, monsters, game.content),
            "way": way,
            "is_risky": bool(monsters),
        }
    return found
