"""The ways to set a game up that a strategy may choose from."""

from collections.abc import Iterable
from typing import Self

from attrs import frozen

from arkham.engine.editing import pick_ancient_one, pick_team
from arkham.model.arguments import check_content
from arkham.model.components import Content
from arkham.model.state import DEFAULT_RULES, Game, Rules
from arkham.model.terms import MAX_INVESTIGATORS
from arkham.playing import new_game


@frozen
class SetupChoices:
    """The teams and Ancient Ones that the filters allow, the simplest first."""

    teams: tuple[int | tuple[str, ...], ...]
    ancient_ones: tuple[str, ...]
    content: Content

    @classmethod
    def allowed(
        cls, team: int | str | Iterable[str] | None, ancient_one: str | None, content: Content
    ) -> Self:
        check_content(content)
        most = min(MAX_INVESTIGATORS, len(content.investigators))
        teams: tuple[int | tuple[str, ...], ...] = tuple(range(1, most + 1))
        if team is not None:
            ids = tuple(sheet.id for sheet in pick_team(team, 0, content))
            teams = (ids if isinstance(team, Iterable) else len(ids),)
        enemies = tuple(content.ancient_ones)
        if ancient_one is not None:
            enemies = (pick_ancient_one(ancient_one, 0, DEFAULT_RULES, content).id,)
        return cls(teams, enemies, content)

    def numbered(self, number: int, rules: Rules) -> Game:
        """Successive numbers go through every team against every Ancient One."""
        lap, team = divmod(number, len(self.teams))
        enemy = self.ancient_ones[(lap + team) % len(self.ancient_ones)]
        return new_game(
            self.teams[team], ancient_one=enemy, seed=number, rules=rules, content=self.content
        )
