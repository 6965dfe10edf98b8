"""All that the script draws: the view of a position, and the words and controls around it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import count
from typing import Any, Final

from arkham.analysis.estimate import win_chance
from arkham.languages import name_of
from arkham.languages.typed_names import verb_text
from arkham.model.components import Content
from arkham.model.state import DiceRequest, Game, SliderSetting, tasks
from arkham.model.terms import SLIDERS
from arkham.table.table import Table, can_redo
from arkham.text.board import TOWN_TRACKS, added_counts, sheet_text, situation_text
from arkham.text.descriptions import description
from arkham.text.paragraphs import paragraphs
from arkham.text.phrases import percentage
from arkham.text.questions import action_label
from arkham.text.story import paragraph_text
from arkham.text.terms import term_called
from arkham.text.view import View
from arkham.text.view_parts import Option, QuestionView
from arkham.text.widget import gate_label, walk_label, widget_labels
from arkham.text.worded_view import view

_POSITIONS: Final = 80  # about two turns, so that a late click costs no more than an early one
_LONGEST_UNFILTERED: Final = 9
# The town is a grid whose rows grow to fit. A place is 4 of its 24 columns wide.
_PLACE_WIDTH: Final = 4
_COLUMNS: Final = 24
# The `x` of a place that starts in the first column, and the `x` and `y` that a cell measures.
_FIRST_X: Final = 8
_COLUMN_WIDTH: Final = 3
_ROW_HEIGHT: Final = 10


def board_state(table: Table, positions_drawn: int) -> dict[str, Any]:
    """All that the script draws. The story after the first `positions_drawn` is marked as new."""
    return {
        **position_state(view(table.game)),
        "win_chance": percentage(Fraction(win_chance(table.game))),
        "story": recent_story(table.history, positions_drawn),
        "can_undo": len(table.history) > 1,
        "can_redo": can_redo(table),
    }


def position_state(seen: View) -> dict[str, Any]:
    """The part of the board's state that follows from the view alone."""
    situation, content = situation_text(seen), seen.content
    return {
        "view": seen.to_dict(),
        "labels": widget_labels(),
        "moment": situation.moment,
        "first_citizen": situation.first_citizen,
        "counters": _counters(seen),
        "layout": town_layout(content),
        "gate_labels": {gate.place: gate_label(gate, content) for gate in seen.gates},
        "initials": _initials(content),
        "sliders": SLIDERS,
        "sheets": dict(_sheets(seen)),
        "terms": _terms(seen),
        **_controls(seen),
    }


def recent_story(history: Sequence[Game], positions_drawn: int) -> list[dict[str, Any]]:
    """The paragraphs of the latest positions, as the script shows them."""
    first_new = max(positions_drawn, len(history) - 2 * _POSITIONS)
    old, new = history[:first_new], history[first_new:]
    old = old[max(0, len(history) - _POSITIONS) :]
    return [*_told(old, is_new=False), *_told(new, is_new=True)]


def _told(games: Sequence[Game], is_new: bool) -> Iterator[dict[str, Any]]:
    for paragraph in paragraphs(event for game in games for event in game.events):
        yield {
            **paragraph_text(paragraph, games[0].content)._asdict(),
            "is_heading": paragraph.is_heading,
            "passed": bool(paragraph.verdict and paragraph.verdict.passed),
            "is_new": is_new,
        }


def town_layout(content: Content) -> dict[str, dict[str, Any]]:
    """The row, column and color of each place but the other worlds, from its `x` and `y`.

    A place without them, or whose cells are taken or off the grid, goes in a row underneath.
    """
    town = [place for place in content.places.values() if place.kind != "world"]
    cells: dict[str, tuple[int, int]] = {}
    for place in town:
        row, column = place.y // _ROW_HEIGHT, (place.x - _FIRST_X) // _COLUMN_WIDTH
        is_free = all(y != row or abs(x - column) >= _PLACE_WIDTH for y, x in cells.values())
        if is_free and row >= 0 and 0 <= column <= _COLUMNS - _PLACE_WIDTH:
            cells[place.id] = row, column
    spare_rows = count(max((row + 1 for row, _ in cells.values()), default=0))
    spare = ((row, column) for row in spare_rows for column in range(0, _COLUMNS, _PLACE_WIDTH))
    layout = {}
    for place in town:
        row, column = cells.get(place.id) or next(spare)
        colors = content.places[place.street].colors if place.street else ()
        layout[place.id] = {"row": row, "column": column, "color": next(iter(colors), "")}
    return layout


def _counters(seen: View) -> list[dict[str, Any]]:
    """The numbers in the header. Those of the town go once the Ancient One is awake."""
    town = () if seen.awakened_by else TOWN_TRACKS
    return [
        *({"id": id, "name": seen.track_names[id], **seen.tracks[id]._asdict()} for id in town),
        *({"name": name, **track._asdict()} for name, track in added_counts(seen)),
    ]


def _terms(seen: View) -> dict[str, tuple[str, str]]:
    """The name and the meaning of each track, and of each ability of the monsters in play."""
    abilities = (it for monster in seen.monsters + seen.monsters_aside for it in monster.abilities)
    terms = {id: term_called(id, seen.rules_in_force) for id in (*seen.tracks, *abilities)}
    return {id: (term.name, term.description) for id, term in terms.items() if term}


def _initials(content: Content) -> dict[str, dict[str, str]]:
    """The few letters on each pawn and monster, which no other has. The pawns choose first."""
    names_that_fit, taken = Counter[str](), set[str]()
    found: dict[str, dict[str, str]] = {"investigators": {}, "monsters": {}}
    for kind, letters in found.items():
        names = {it.id: name_of(it) for it in getattr(content, kind).values()}
        forms = {id: _short_forms(name) for id, name in names.items()}
        names_that_fit.update(form for its in forms.values() for form in set(its))
        for id, name in names.items():
            free = (it for it in forms[id] if it not in taken)
            letters[id] = min(free, key=names_that_fit.__getitem__, default=name)
            taken.add(letters[id])
    return found


def _short_forms(name: str) -> list[str]:
    """The ways to shorten a name, the best first: "DS", "Dim", "Die" and so on."""
    first, *others = words = re.findall(r"[^\W_]+", name) or [name]
    letters = "".join(words)
    initials = first[0] + others[-1][0] if others else first[:2]
    return [initials, *(letters[:2] + it for it in letters[2:])]


def _sheets(seen: View) -> Iterator[tuple[str, dict[str, Any]]]:
    for who in seen.investigators:
        said = sheet_text(who, seen.content)
        words = {"place": said.place, "ability": said.ability, "trophies": said.trophies}
        yield who.id, {**words, "stops": who.stops}


def _controls(seen: View) -> dict[str, Any]:
    """What can be clicked or typed in a position: choices, places and slider stops."""
    choices: list[dict[str, Any]] = []
    stops: list[dict[str, Any]] = []
    for number, option in enumerate(seen.options, 1):
        if isinstance(setting := option.action.detail, SliderSetting):
            stop = {**setting._asdict(), "text": option.text, "label": option.label}
            stops.append(stop | {"number": number})
        else:
            choices.append(_choice(option, seen) | {"number": number})
    step = seen.asked and seen.asked.step
    request = step.request if isinstance(step, tasks.AwaitChance) else None
    # A key plays at once, so it must not be a die's face, nor the first digit of another choice.
    keys = set() if request else set(range(1, 10)) - {it["number"] // 10 for it in choices}
    for it in (*choices, *stops):
        it["key"] = str(it["number"]) if it["number"] in keys else None
    if shortcut := _shortcut(seen):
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
        "targets": dict(_targets(seen.asked, seen)) if seen.asked else {},
        "entry": entry,
        "dice_to_roll": request.dice if isinstance(request, DiceRequest) else 0,
        "roll_verb": verb_text("roll"),
        "is_chance": request is not None,
    }


def _shortcut(seen: View) -> tuple[str, str] | None:
    """The command that answers this question several times over, and the key of its label."""
    if not (seen.decision and (asked := seen.asked)):
        return None
    if seen.decision.kind == "upkeep" and asked.others_follow:
        return "pass all", "end_upkeep"
    if isinstance(asked.step, tasks.Surge):
        return "place rest", "place_rest"
    must_pass = asked.roll and not asked.roll.more_is_better
    if must_pass and asked.who.clues > 1 and any(it.text == "spend clue" for it in asked.options):
        return "spend all", "spend_clues"
    return None


def _choice(option: Option, seen: View) -> dict[str, Any]:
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


def _targets(asked: QuestionView, seen: View) -> Iterator[tuple[str, dict[str, Any]]]:
    """What a click on each place does. A walk there takes the place of a single move."""
    for option in asked.options:
        answer = {"command": "do", "text": option.text, "label": option.label, "way": []}
        if option.action.verb == "move":
            yield option.action.args[0], answer
        elif option.action.verb == "pass" and isinstance(asked.step, tasks.Moving):
            yield asked.who.place, answer
    for goal, way in asked.ways.items():
        on_the_way = (monster for monster in seen.monsters if monster.place in way[:-1])
        foes = [it.id for it in asked.monsters] + [it.id for it in on_the_way]
        walk = {"command": "go", "text": goal, "label": walk_label(way, foes, seen.content)}
        yield goal, {**walk, "way": way, "is_risky": bool(foes)}
