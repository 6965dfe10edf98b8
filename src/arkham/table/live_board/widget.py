"""`LiveBoard`: the widget. It plays each click on its table, and redraws when the table changes."""

import html
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib.resources import files
from itertools import dropwhile
from os.path import exists, getmtime
from pathlib import Path
from typing import Any, Final, NamedTuple

from arkham.commands.at_table import moving_investigator, walk
from arkham.files import shown_path
from arkham.languages import current_language, say
from arkham.model.errors import ArkhamError
from arkham.model.state import AbilityUse, Action, Game
from arkham.table.autosave import autosave_of, keep_on_disk
from arkham.table.live_board.board_state import board_state
from arkham.table.table import Table, Update
from arkham.table.watchers import watchers_of
from arkham.text.view import wordless_view
from arkham.text.widget import (
    after_restart_text,
    earlier_games_text,
    hint_text,
    ranking_text,
    resuming_text,
    saving_text,
)

try:
    import anywidget
    import traitlets
    from IPython.core.getipython import get_ipython
    from IPython.display import publish_display_data
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        say(
            "The live board needs {package}, which comes with the `notebook` extra. In a "
            'clone of arkham, run: pip install ".[notebook]"',
            package=error.name,
        ),
        name=error.name,
    ) from None


def _joined(folder: str, suffix: str) -> str:
    found = (it for it in (files(__package__) / folder).iterdir() if it.name.endswith(suffix))
    return "\n".join(it.read_text("utf-8") for it in sorted(found, key=lambda it: it.name))


# Once joined, the modules share one scope, and so need not import one another.
SCRIPT: Final = re.sub(r"^import [^;]*;$", "", _joined("scripts", ".js"), flags=re.MULTILINE)
STYLES: Final = _joined("styles", ".css")


_MOST_EARLIER_GAMES: Final = 3


def start_saving(table: Table) -> str:
    """Give the table a file, save the moves that it has, and return any note about the saving."""
    keep_on_disk(table)
    return autosave_of(table).after_move() if _has_unsaved_moves(table) else ""


def earlier_games(table: Table) -> list[Path]:
    """The latest files of other unnamed games in the folder. A table with a name lists none."""
    if table.path and not autosave_of(table).opened_path:
        with suppress(OSError):
            found = (it for it in table.path.parent.glob("arkham-*.json") if it != table.path)
            return sorted(found, key=getmtime, reverse=True)[:_MOST_EARLIER_GAMES]
    return []


def saving_state(table: Table, earlier: list[Path]) -> dict[str, str]:
    """What the board says of its file: now, under its static picture, and after a restart."""
    path = None if _has_unsaved_moves(table) else table.path
    name = str(shown_path(path)) if path else None
    others = earlier_games_text([str(shown_path(it)) for it in earlier])
    is_named = path is not None and path == autosave_of(table).opened_path
    return {
        "status": "\n".join(filter(None, [saving_text(name), others])),
        "under_picture": resuming_text(name) if name else "",
        "after_restart": after_restart_text(name if path and exists(path) else None, is_named),
    }


def _has_unsaved_moves(table: Table) -> bool:
    return autosave_of(table).has_unsaved_changes and len(table.history) > 1


class Walk(NamedTuple):
    """A click on a place: the position that it was made in, and the one that it led to."""

    goal: str
    start: Game
    end: Game


def ends_movement(game: Game, place: str) -> bool:
    """True if a click on a place also stops there: it is a location with nothing more to do."""
    goal = game.content.places[place]
    *_, arrival = game, *(later for _, later in walk(game, goal))
    return goal.kind == "location" and not any(map(_is_worth_a_pause, arrival.options))


def _is_worth_a_pause(action: Action) -> bool:
    """True for a trade, or for reading a tome with the movement points that are left."""
    offer = action.detail
    return action.verb == "trade" or (isinstance(offer, AbilityUse) and offer.use.cost.movement > 0)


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
    return last.goal in wordless_view(now).reachable


class LiveBoard(anywidget.AnyWidget):
    """The board that `table.widget()` gives. Show it as the last line of a cell."""

    _esm = SCRIPT
    _css = STYLES
    # All that the script draws. Its `version` counts the redraws.
    _state: "traitlets.Dict[str, Any]" = traitlets.Dict(read_only=True).tag(sync=True)
    # A refusal, a hint or a remark, which lasts until the next change.
    _notice: "traitlets.Dict[str, str]" = traitlets.Dict(read_only=True).tag(sync=True)
    # Of the static picture, which the script hides.
    _picture_class = traitlets.Unicode().tag(sync=True)
    # True while the board has a view, as the script reports. Only then is it redrawn.
    _is_shown = traitlets.Bool(False).tag(sync=True)

    def __init__(self, table: Table) -> None:
        super().__init__()
        self._table, self._picture_class = table, f"ah-picture-{self.model_id}"
        self._positions_drawn = len(table.history) - 1
        self._is_stale, self._is_answering = True, False
        # The first of the versions since which nothing has happened but clicks on Undo and Redo.
        self._undoing_since = 0
        self._last_walk: Walk | None = None
        self._shell = get_ipython()
        note = start_saving(table)
        self._earlier_games = earlier_games(table)
        self._redraw(_remark(note))
        self.on_msg(lambda _widget, click, _buffers: self._answer(click))
        self.observe(self._on_shown, "_is_shown")
        watchers_of(table).add(self)

    def table_changed(self) -> None:
        self._is_stale = True
        self._refresh()

    def close(self) -> None:
        self._is_shown = False
        super().close()

    def _on_shown(self, _change: object) -> None:
        if shell := self._shell:  # any cell may have called `set_language`
            listen = shell.events.register if self._is_shown else shell.events.unregister
            listen("post_execute", self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        if self._is_shown and not self._is_answering and self._is_out_of_date():
            self._redraw({})

    def _is_out_of_date(self) -> bool:
        return self._is_stale or self._state["view"]["language"] != current_language().code

    def _redraw(self, notice: dict[str, str], is_undoing: bool = False) -> None:
        self._is_stale, version = False, self._state.get("version", 0) + 1
        state = board_state(self._table, self._positions_drawn)
        state |= {"version": version, "saving": saving_state(self._table, self._earlier_games)}
        self._positions_drawn = len(self._table.history)
        if not is_undoing:
            self._undoing_since = version
        with self.hold_sync():
            self.set_trait("_state", state)
            self.set_trait("_notice", notice)

    def _answer(self, click: dict[str, Any]) -> None:
        self._is_shown = True
        # A click that waited behind another, or behind a busy cell, was meant for an old position.
        # Each of a run of clicks on Undo is meant, however slowly the board follows them.
        is_undoing = click["command"] in ("undo", "redo")
        if click["version"] < (self._undoing_since if is_undoing else self._state["version"]):
            return
        self._is_answering = True
        try:
            notice = self._play(click["command"], click.get("text", ""))
        except Exception as error:  # a notebook would hide even a bot's bug in its log
            text = str(error) if isinstance(error, ArkhamError) else repr(error)
            notice = {"kind": "refusal", "text": text}
        finally:
            self._is_answering = False
        if self._is_stale:
            self._redraw(notice, is_undoing)
        else:
            self.set_trait("_notice", notice)

    def _play(self, command: str, text: str) -> dict[str, str]:
        table = self._table
        labels = {it["text"]: it["label"] for it in self._state["view"]["options"]}
        if command == "hint":
            action, reason = str(hint := table.hint()), hint.reason
            said = hint_text(labels.get(action, action), reason)
            return {"kind": "hint", "text": said, "action": action}
        if command == "advise":
            advice = table.advise()
            labels |= {it["text"]: it["title"] for it in self._state["choices"] if it["title"]}
            said = ranking_text(advice, labels)
            return {"kind": "hint", "text": said, "action": str(advice[0].action)}
        calls: dict[str, Callable[[], Update]] = {
            "do": lambda: table.do(text),
            "go": lambda: self._go(text),
            "undo": table.undo,
            "redo": table.redo,
            "auto": table.auto,
        }
        note = calls[command]().note
        last = self._last_walk
        if command in ("do", "auto") and last and can_walk_on(last, table.history):
            note = f"{note} {self._go(last.goal).note}".strip()
        return _remark(note)

    def _go(self, place: str) -> Update:
        start = self._table.game
        update = self._table.go(place, stop=ends_movement(start, place))
        self._last_walk = Walk(place, start, update.game)
        return update

    def _ipython_display_(self) -> None:
        """Show the board, and a static picture for a notebook that is read without its kernel.

        It is an output of its own, since JupyterLab shows only an error for a widget that is gone.
        """
        # A view can go without a word, as when its page is reloaded. One that is left will object.
        for board in watchers_of(self._table):
            if isinstance(board, LiveBoard):
                board._is_shown = board is self
        saving = f"<p>{html.escape(self._state['saving']['under_picture'])}</p>"
        picture = f'<div class="{self._picture_class}">{self._table._repr_html_()}{saving}</div>'
        live, _ = self._repr_mimebundle_() or ({}, {})
        for output in ({"text/html": picture, "text/plain": str(self._table)}, live):
            publish_display_data(output)  # type: ignore[no-untyped-call]

    def __repr__(self) -> str:
        return f"<LiveBoard of {self._table!r}>"


def _remark(note: str) -> dict[str, str]:
    return {"kind": "remark", "text": note} if note else {}
