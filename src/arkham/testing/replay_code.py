"""Played games and scenarios, and the Python that builds them in the report of a failing test."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby, takewhile
from operator import not_
from typing import Any, NamedTuple, Self

from attrs import define, evolve, field

from arkham.commands.playing import step
from arkham.content import BASE
from arkham.engine import PauseAt
from arkham.engine.editing.scenario import Scenario
from arkham.engine.queries import is_paused
from arkham.model.state import Action, Game, Rules, changed_options

_WIDTH = 88
_LONG_RUN = 4  # from this many, equal actions are written as `*["pass"] * 4`


def _call_code(function: str, *args: str, **options: str) -> str:
    """The Python for a call whose arguments are Python already. Empty options are left out."""
    named = [f"{name}={value}" for name, value in options.items() if value]
    return f"{function}({', '.join([*args, *named])})"


def _setup_options(game: Game, content_name: str) -> dict[str, str]:
    """A game's seed, rules and content as Python. Homebrew has no literal, and goes by a name."""
    changes = changed_options(game.rules)
    made = _call_code("ah.Rules", **{name: repr(value) for name, value in changes.items()})
    presets = {Rules(): "", Rules.rulebook(): "ah.Rules.rulebook()"}
    return {
        "herald": repr(game.herald.id) if game.herald else "",
        "seed": repr(game.seed),
        "rules": presets.get(game.rules, made),
        "content": "" if game.content == BASE else content_name,
    }


def pause_code(pause_at: PauseAt | None) -> str:
    """The Python for a moment that is given by its name or by an event class, or "" for None."""
    if isinstance(pause_at, type):
        return f"ah.events.{pause_at.__name__}"
    return repr(pause_at) if pause_at else ""


def play_code(start: str, script: Iterable[str], pause_at: PauseAt | None) -> str:
    """The Python that sets `game` to the position after a script. `start` is Python already."""
    items = []
    for text, run in groupby(script):
        times = len(list(run))
        items += [f"*[{text!r}] * {times}"] if times >= _LONG_RUN else [repr(text)] * times
    if "\n" in start and not items:
        return f"game = (\n    {start}\n)"
    pause = pause_code(pause_at)
    line = "game = " + _call_code("ah.play", start, f"[{', '.join(items)}]", pause_at=pause)
    if len(line) <= _WIDTH and "\n" not in line:
        return line
    rows = [start, f"[{_wrapped(items)}]", *([f"pause_at={pause}"] if pause else [])]
    return "game = ah.play(\n" + "".join(f"    {row},\n" for row in rows) + ")"


class Call(NamedTuple):
    """A call of a method of `Scenario`."""

    method: str
    args: Sequence[Any]
    options: dict[str, Any]

    def code(self, **more_options: str) -> str:
        """The call as Python, with any further options that are Python already."""
        named = {name: repr(value) for name, value in self.options.items()}
        return _call_code(f".{self.method}", *map(repr, self.args), **named, **more_options)


def scenario_of(box: Game, calls: Iterable[Call]) -> Scenario:
    """The scenario of these calls, with the Ancient One, seed, rules and content of `box`."""
    herald = box.herald.id if box.herald else None
    scenario = Scenario(
        box.ancient_one.id, herald=herald, seed=box.seed, rules=box.rules, content=box.content
    )
    for call in calls:
        scenario = getattr(scenario, call.method)(*call.args, **call.options)
    return scenario


def scenario_code(box: Game, calls: Iterable[Call], content_name: str = "content") -> list[str]:
    """The lines of Python that build what `scenario_of` gives."""
    first = _call_code("ah.Scenario", repr(box.ancient_one.id), **_setup_options(box, content_name))
    return [first, *(call.code() for call in calls)]


@define(repr=False)
class RecordedGame:
    """A position, and the actions that led to it from `opening`."""

    opening: Game
    game: Game
    script: list[str] = field(factory=list)  # with "" for each pause that was passed
    pause_at: PauseAt | None = None  # applies to every step
    source: str = ""  # the Python for `opening`, unless `new_game` gave it
    content_name: str = "content"

    @classmethod
    def of(cls, game: Game, source: str = "", pause_at: PauseAt | None = None) -> Self:
        return cls(game, game, source=source, pause_at=pause_at)

    def copy(self) -> Self:
        return evolve(self, script=[*self.script])

    def do(self, action: Action | str) -> None:
        """Take an action, which is recorded even if its step raises an error."""
        self.script.append("" if self.pause_at and is_paused(self.game) else str(action))
        self.game = step(self.game, action, pause_at=self.pause_at)

    def play(self, choose: Callable[[Game], Action | None]) -> Iterator[Game]:
        """Yield this position and each next one, until the game ends or nothing is chosen."""
        yield self.game
        while self.game.options and (action := choose(self.game)):
            try:
                self.do(action)
            except Exception as error:
                error.add_note(self.python())
                raise
            yield self.game

    def __repr__(self) -> str:
        return repr(self.game)

    def python(self) -> str:
        """The Python that sets `game` to this position."""
        code = play_code(self.source or self._new_game(), filter(None, self.script), self.pause_at)
        if passed := len(list(takewhile(not_, reversed(self.script)))):
            again = _call_code("ah.step", "game", "'pass'", pause_at=pause_code(self.pause_at))
            code += f"\nfor _ in range({passed}):\n    game = {again}"
        return code

    def _new_game(self) -> str:
        game = self.opening
        return _call_code(
            "ah.new_game",
            repr([who.id for who in game.investigators]),
            ancient_one=repr(game.ancient_one.id),
            **_setup_options(game, self.content_name),
        )


def _wrapped(items: list[str]) -> str:
    rows: list[list[str]] = [[]]
    for item in items:
        if rows[-1] and len(", ".join([*rows[-1], item])) > _WIDTH - len("    [],"):
            rows.append([])
        rows[-1].append(item)
    return ",\n     ".join(map(", ".join, rows))
