"""All that the script draws: the view of a position, and the words and controls around it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any, Final

from arkham.analysis.estimate import win_chance
from arkham.display.menu import percentage
from arkham.languages import name_of
from arkham.model.components import Content
from arkham.model.state import Game, Investigator
from arkham.model.terms import SLIDERS
from arkham.table.live_board.controls import controls
from arkham.table.live_board.town_layout import town_layout
from arkham.table.table import Table, can_redo
from arkham.text.board import situation_text
from arkham.text.sheets import sheet_text
from arkham.text.story import paragraph_text
from arkham.text.terms import term_called
from arkham.text.view import View, view
from arkham.text.views.game_view import GameView, game_view
from arkham.text.views.rules_view import RulesView, rules_view
from arkham.text.views.story_paragraphs import paragraphs
from arkham.text.widget import gate_label, widget_labels

_POSITIONS: Final = 80  # about two turns, so that a late click costs no more than an early one


def recent_story(history: Sequence[Game], positions_drawn: int) -> list[dict[str, Any]]:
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


def board_state(table: Table, positions_drawn: int) -> dict[str, Any]:
    """The story of the positions after the first `positions_drawn` is marked as new."""
    game, history = table.game, table.history
    public, seen = view(game), game_view(game)
    situation = situation_text(seen)
    return {
        "view": public.to_dict(),
        "labels": widget_labels(),
        "moment": situation.moment,
        "win_chance": percentage(Fraction(win_chance(game))),
        "first_citizen": situation.first_citizen,
        "layout": town_layout(game.content),
        "gate_labels": {gate.place: gate_label(gate, game.content) for gate in game.gates},
        "initials": _initials(game.content),
        "sliders": SLIDERS,
        "sheets": {who.id: _sheet(who, seen) for who in game.investigators},
        "terms": _terms(public, rules_view(game)),
        "story": recent_story(history, positions_drawn),
        "can_undo": len(history) > 1,
        "can_redo": can_redo(table),
        **controls(game, public, seen),
    }


def _terms(public: View, rules: RulesView) -> dict[str, tuple[str, str]]:
    """What the tracks and the abilities of the monsters in play mean."""
    abilities = (
        it for monster in public.monsters + public.monsters_aside for it in monster.abilities
    )
    terms = {id: term_called(id, rules) for id in (*public.tracks, *abilities)}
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


def _sheet(who: Investigator, seen: GameView) -> dict[str, Any]:
    said = sheet_text(who, seen.content)
    return {
        "place": said.place,
        "ability": said.ability,
        "trophies": said.trophies,
        "stops": who.stops,
    }
