"""The ways to set a game up that a strategy may choose from."""

from collections.abc import Iterable
from typing import Self

from attrs import evolve, frozen

from arkham.commands.playing import new_game
from arkham.engine.editing import empty_town, pick_ancient_one, pick_herald, pick_team
from arkham.model.arguments import check_content
from arkham.model.components import Content
from arkham.model.errors import SetupError
from arkham.model.state import DEFAULT_RULES, Game, Rules, house_numbers
from arkham.model.terms import MAX_INVESTIGATORS


@frozen
class SetupChoices:
    """The teams, Ancient Ones and heralds that the filters allow, the simplest first."""

    teams: tuple[int | tuple[str, ...], ...]
    ancient_ones: tuple[str, ...]
    heralds: tuple[str | None, ...]
    content: Content

    @classmethod
    def allowed(
        cls,
        team: int | str | Iterable[str] | None,
        ancient_one: str | None,
        content: Content,
        herald: str | None = None,
    ) -> Self:
        """The choices that a user's filters leave. A filter that is `None` allows any."""
        check_content(content)
        most = min(MAX_INVESTIGATORS, len(content.investigators))
        teams: tuple[int | tuple[str, ...], ...] = tuple(range(1, most + 1))
        if team is not None:
            ids = tuple(sheet.id for sheet in pick_team(team, 0, content))
            teams = (ids if isinstance(team, Iterable) else len(ids),)
        enemies = tuple(content.ancient_ones)
        if ancient_one is not None:
            enemies = (pick_ancient_one(ancient_one, 0, DEFAULT_RULES, content).id,)
        named = pick_herald(herald, content)
        return cls(teams, enemies, (named.id,) if named else (None, *content.heralds), content)

    def herald_for(self, seed: int) -> str | None:
        """The herald of the game with this seed. Successive seeds try each of them, and none."""
        return self.heralds[seed % len(self.heralds)]

    def playable_by(self, rules: Rules) -> Self:
        """The teams and Ancient Ones that can play by these rules. None is a `SetupError`."""
        if not house_numbers(rules):
            return self
        # The limits depend on the team alone, and the starting doom on the Ancient One alone.
        longest = max(self.ancient_ones, key=self._doom_track)
        refusals = {team: self._refusal(team, longest, rules) for team in self.teams}
        if not (teams := tuple(team for team in self.teams if not refusals[team])):
            raise SetupError(refusals[self.teams[0]])
        enemies = (it for it in self.ancient_ones if self._doom_track(it) > rules.starting_doom)
        return evolve(self, teams=teams, ancient_ones=tuple(enemies))

    def _doom_track(self, enemy: str) -> int:
        return self.content.ancient_ones[enemy].doom_track

    def _refusal(self, team: int | tuple[str, ...], enemy: str, rules: Rules) -> str:
        box = self.content
        try:
            empty_town(pick_team(team, 0, box), box.ancient_ones[enemy], 0, rules, box)
        except SetupError as error:
            return str(error)
        return ""

    def numbered(self, number: int, rules: Rules) -> Game:
        """The new game of a number. Successive numbers pit every team against every Ancient One."""
        lap, team = divmod(number, len(self.teams))
        enemy = self.ancient_ones[(lap + team) % len(self.ancient_ones)]
        return new_game(
            self.teams[team],
            ancient_one=enemy,
            herald=self.herald_for(number),
            seed=number,
            rules=rules,
            content=self.content,
        )
