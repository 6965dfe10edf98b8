"""What can be clicked in a position: choices, places and slider stops."""

from collections.abc import Iterator
from typing import Any, Final

from arkham.commands.at_table import is_at_surge
from arkham.commands.reading import SPEND_CLUE
from arkham.commands.walking import moving_investigator, walk
from arkham.display.menu import percentage
from arkham.engine import queries
from arkham.engine.queries import shortest_way
from arkham.front_end.view import Option, View
from arkham.languages import name_of
from arkham.model.state import AbilityUse, Action, DiceRequest, Game, SliderSetting
from arkham.text.action_labels import action_label
from arkham.text.descriptions import description
from arkham.text.widget import walk_label, widget_labels
from arkham.views.game_view import GameView

_LONGEST_UNFILTERED: Final = 9


def controls(game: Game, public: View, seen: GameView) -> dict[str, Any]:
    choices, stops = [], []
    for option in public.options:
        if isinstance(setting := option.action.detail, SliderSetting):
            stops.append({**setting._asdict(), "text": option.text, "label": option.label})
        else:
            choices.append(_choice(option, seen))
    if _upkeeps_are_waiting(game):
        label = widget_labels()["end_upkeep"]
        choices.insert(1, {"text": "pass all", "title": "", "note": label})
    choices += [{"text": text, "title": "", "note": note} for text, note in _shortcuts(game, seen)]
    request = queries.chance_request(game)
    if isinstance(request, DiceRequest):
        entry = "dice"
    else:
        entry = "filter" if request or len(choices) > _LONGEST_UNFILTERED else "command"
    return {
        "choices": choices,
        "slider_stops": stops,
        "targets": _named_places(game, public) | _walks(game, public),
        "entry": entry,
        "dice_to_roll": request.dice if isinstance(request, DiceRequest) else 0,
        "is_chance": request is not None,
    }


def ends_movement(game: Game, place: str) -> bool:
    """Whether a click on a place also stops there: in a location with nothing to do but leave."""
    goal = game.content.places[place]
    *_, arrival = game, *(later for _, later in walk(game, goal))
    return goal.kind == "location" and not any(map(_is_worth_a_pause, arrival.options))


def _is_worth_a_pause(action: Action) -> bool:
    """A trade, or a tome to read with the movement points that are left."""
    offer = action.detail
    return action.verb == "trade" or (isinstance(offer, AbilityUse) and offer.use.cost.movement > 0)


def _shortcuts(game: Game, seen: GameView) -> Iterator[tuple[str, str]]:
    """Commands that answer one question several times over, each with its label."""
    if is_at_surge(game):
        yield "place rest", widget_labels()["place_rest"]
    asked = seen.question
    must_pass = asked and asked.roll and not asked.roll.more_is_better
    if asked and must_pass and asked.who.clues > 1 and SPEND_CLUE in game.options:
        yield "spend all", widget_labels()["spend_clues"]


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


def _walks(game: Game, public: View) -> dict[str, dict[str, Any]]:
    """The places within the movement points of the investigator who is walking."""
    walker, found = moving_investigator(game), {}
    if walker is None or not any(option.action.verb == "move" for option in public.options):
        return {}
    points = queries.movement_points(game, walker)
    for goal in game.content.places:
        way = shortest_way(game, walker.place, goal)
        if way and len(way) <= points:
            monsters = queries.unfaced_monsters(game, walker)
            monsters += [it.id for it in game.monsters if it.place in way[:-1]]
            label = walk_label(way, monsters, game.content)
            found[goal] = {
                "command": "go",
                "text": goal,
                "label": label,
                "way": way,
                "is_risky": bool(monsters),
            }
    return found
