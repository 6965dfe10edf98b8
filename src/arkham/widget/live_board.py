"""`LiveBoard`: the widget. It plays each click on its table, and redraws when the table changes."""

from collections.abc import Callable
from typing import Any

from arkham.display.advice import brief_advice
from arkham.languages import say
from arkham.languages.shown_commands import verb_text
from arkham.model.errors import ArkhamError
from arkham.table.table import Table, Update
from arkham.table.watchers import watchers_of
from arkham.text.widget import hint_text
from arkham.widget import assets
from arkham.widget.board_state import board_state
from arkham.widget.controls import ends_movement

try:
    import anywidget
    import traitlets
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


class LiveBoard(anywidget.AnyWidget):
    """What `table.widget()` gives. Show it as the last line of a notebook's cell."""

    _esm = assets.SCRIPT
    _css = assets.STYLES
    # All that the script draws. Its `version` counts the table's changes.
    _state: "traitlets.Dict[str, Any]" = traitlets.Dict(read_only=True).tag(sync=True)
    # A refusal, a hint or a remark, which lasts until the next change.
    _notice: "traitlets.Dict[str, str]" = traitlets.Dict(read_only=True).tag(sync=True)
    # Of the static picture, which the script hides.
    _picture_class = traitlets.Unicode().tag(sync=True)

    def __init__(self, table: Table) -> None:
        super().__init__()
        self._table, self._picture_class = table, f"ah-picture-{self.model_id}"
        self._positions_drawn = len(table.history) - 1
        self.table_changed()
        self.on_msg(lambda _widget, click, _buffers: self._answer(click))
        watchers_of(table).add(self)

    def table_changed(self) -> None:
        if self.comm is None:  # it has been closed
            return
        state = board_state(self._table, self._positions_drawn)
        self._positions_drawn = len(self._table.history)
        with self.hold_sync():
            self.set_trait("_state", state | {"version": self._state.get("version", 0) + 1})
            self.set_trait("_notice", {})

    def _answer(self, click: dict[str, Any]) -> None:
        # A click that waited behind another, or behind a busy cell, was meant for an old position.
        if click["version"] != self._state["version"]:
            return
        with self.hold_sync():
            try:
                notice = self._play(click["command"], click.get("text", ""))
            except Exception as error:  # a notebook would hide even a bot's bug in its log
                text = str(error) if isinstance(error, ArkhamError) else repr(error)
                notice = {"kind": "refusal", "text": text}
            self.set_trait("_notice", notice)

    def _play(self, command: str, text: str) -> dict[str, str]:
        table = self._table
        if command == "hint":
            action, reason = str(hint := table.hint()), hint.reason
            labels = {it["text"]: it["label"] for it in self._state["view"]["options"]}
            said = hint_text(labels.get(action, action), reason)
            return {"kind": "hint", "text": said, "action": action}
        if command == "advise":
            advice = table.advise()
            return {"kind": "hint", "text": brief_advice(advice), "action": str(advice[0].action)}
        calls: dict[str, Callable[[], Update]] = {
            "do": lambda: table.do(text),
            "go": lambda: table.go(text, stop=ends_movement(table.game, text)),
            "dice": lambda: table.do(_roll(text)),
            "undo": table.undo,
            "redo": table.redo,
            "auto": table.auto,
        }
        note = calls[command]().note
        return {"kind": "remark", "text": note} if note else {}

    def _ipython_display_(self) -> None:
        """A static picture too, for a notebook read without its kernel.

        It is an output of its own, since JupyterLab shows only an error for a widget that is gone.
        """
        picture = f'<div class="{self._picture_class}">{self._table._repr_html_()}</div>'
        live, _ = self._repr_mimebundle_() or ({}, {})
        for output in ({"text/html": picture, "text/plain": str(self._table)}, live):
            publish_display_data(output)  # type: ignore[no-untyped-call]

    def __repr__(self) -> str:
        return f"<LiveBoard of {self._table!r}>"


def _roll(typed: str) -> str:
    """Faces may be run together, as in "521". A bare "2" is a face, and no line of the menu."""
    digits = "".join(typed.split())
    return " ".join([verb_text("roll"), *digits]) if digits.isdecimal() else typed
