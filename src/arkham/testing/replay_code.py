"""A game's actions so far, and the Python that replays them in the report of a failing test."""

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import Self

from attrs import define, evolve, field

from arkham.commands.playing import step
from arkham.content import BASE
from arkham.model.components import Content
from arkham.model.state import Action, Game, Rules, changed_options

_WIDTH = 88
_LONG_RUN = 4  # from this many, equal actions are written as `*["pass"] * 4`


def call_code(function: str, *args: str, **options: str) -> str:
    """A call whose arguments are Python already. Empty options are left out."""
    named = [f"{name}={value}" for name, value in options.items() if value]
    return f"{function}({', '.join([*args, *named])})"


def box_options(rules: Rules, content: Content, content_name: str = "content") -> dict[str, str]:
    """The `rules` and `content` of a call. Homebrew has no literal, and goes by a name."""
    changes = changed_options(rules)
    made = call_code("ah.Rules", **{name: repr(value) for name, value in changes.items()})
    presets = {Rules(): "", Rules.rulebook(): "ah.Rules.rulebook()"}
    return {"rules": presets.get(rules, made), "content": "" if content == BASE else content_name}


@define(repr=False)
class RecordedGame:
    """A position, and the actions that led to it from `opening`."""

    opening: Game
    game: Game
    script: list[str] = field(factory=list)
    source: str = ""  # the Python for `opening`, unless `new_game` gave it
    content_name: str = "content"

    @classmethod
    def of(cls, game: Game, source: str = "") -> Self:
        return cls(game, game, source=source)

    def copy(self) -> Self:
        return evolve(self, script=[*self.script])

    def do(self, action: Action | str) -> None:
        self.script.append(str(action))  # first, so that a step that raises is in the script
        self.game = step(self.game, action)

    def play(self, choose: Callable[[Game], Action | None]) -> Iterator[Game]:
        """This position and the next ones, until the game ends or nothing is chosen."""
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
        start, items = self.source or self._new_game(), []
        for text, run in groupby(self.script):
            times = len(list(run))
            items += [f"*[{text!r}] * {times}"] if times >= _LONG_RUN else [repr(text)] * times
        if len(line := f"game = ah.play({start}, [{', '.join(items)}])") <= _WIDTH:
            return line
        return f"game = ah.play(\n    {start},\n    [{_wrapped(items)}],\n)"

    def _new_game(self) -> str:
        game = self.opening
        return call_code(
            "ah.new_game",
            repr([who.id for who in game.investigators]),
            ancient_one=repr(game.ancient_one.id),
            seed=repr(game.seed),
            **box_options(game.rules, game.content, self.content_name),
        )


def _wrapped(items: list[str]) -> str:
    rows: list[list[str]] = [[]]
    for item in items:
        if rows[-1] and len(", ".join([*rows[-1], item])) > _WIDTH - len("    [],"):
            rows.append([])
        rows[-1].append(item)
    return ",\n     ".join(map(", ".join, rows))
