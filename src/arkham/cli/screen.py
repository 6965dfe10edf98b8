"""Where the commands print."""

from rich.console import Console

from arkham.display.terminal import WIDTH
from arkham.languages import name_of, say
from arkham.model.state import Game
from arkham.text.board import rules_rows
from arkham.text.phrases import colon
from arkham.text.view import wordless_view


class Screen(Console):
    """A console on which strings are plain text, and whose output in a pipe is always the same."""

    def __init__(self) -> None:
        super().__init__(markup=False, highlight=False, emoji=False)
        if not self.is_terminal:
            self.width = WIDTH

    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # where rich would exit, and so leave a game unsaved

    def say(self, text: str, style: str = "") -> None:
        """A message, left unwrapped so that a path or a command in it can be copied."""
        self.print(text, style=style, soft_wrap=True)

    def introduce(self, game: Game) -> None:
        team = ", ".join(name_of(who) for who in game.investigators)
        said = say(
            "{team} against {ancient_one} (seed {seed})",
            team=team,
            ancient_one=name_of(game.ancient_one),
            seed=game.seed,
        )
        self.print(said, style="bold")
        for row in rules_rows(wordless_view(game)):
            self.print(colon(*row))
