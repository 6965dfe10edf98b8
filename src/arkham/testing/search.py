"""What `games` is asked for, and how to get there when the drawn choices do not."""

from collections.abc import Callable, Iterable
from typing import Self, get_args

from attrs import field, frozen
from hypothesis.errors import InvalidArgument

from arkham import bots
from arkham.engine.setup import pick_ancient_one, pick_team
from arkham.model.actions import Action, DecisionKind
from arkham.model.arguments import check_options
from arkham.model.content import Content
from arkham.model.errors import SetupError
from arkham.model.game import Game
from arkham.model.names import quoted, resolve
from arkham.model.options import DEFAULT_RULES, Rules
from arkham.model.terms import MAX_INVESTIGATORS, Phase
from arkham.start import new_game
from arkham.testing.records import Record

_SPARE_GAMES = 120
# Aimless play hardly ever comes back from another world.
_EARNED_KINDS = ("gate", "seal", "spend")


@frozen
class Setups:
    """The teams and Ancient Ones that the filters allow, the simplest first."""

    teams: tuple[int | tuple[str, ...], ...]
    ancient_ones: tuple[str, ...]
    content: Content

    @classmethod
    def allowed(
        cls, team: int | str | Iterable[str] | None, ancient_one: str | None, content: Content
    ) -> Self:
        check_options(DEFAULT_RULES, content)
        most = min(MAX_INVESTIGATORS, len(content.investigators))
        teams: tuple[int | tuple[str, ...], ...] = tuple(range(1, most + 1))
        if team is not None:
            ids = tuple(sheet.id for sheet in pick_team(team, 0, content))
            teams = (ids if isinstance(team, Iterable) else len(ids),)
        foes = tuple(content.ancient_ones)
        if ancient_one is not None:
            foes = (pick_ancient_one(ancient_one, 0, DEFAULT_RULES, content).id,)
        return cls(teams, foes, content)

    def numbered(self, number: int, rules: Rules) -> Game:
        """Successive numbers go through every team against every Ancient One."""
        lap, team = divmod(number, len(self.teams))
        foe = self.ancient_ones[(lap + team) % len(self.ancient_ones)]
        return new_game(
            self.teams[team], ancient_one=foe, seed=number, rules=rules, content=self.content
        )


@frozen
class Goal:
    """The positions that are wanted. `None` stands for any."""

    phase: str | None
    kind: str | None
    finished: bool | None
    _found: dict[tuple[int, Rules], Record | None] = field(factory=dict, init=False, repr=False)

    @classmethod
    def read(cls, phase: str | None, kind: str | None, finished: bool | None) -> Self:
        if phase is not None:
            phase = resolve(phase, dict.fromkeys(Phase, ()), "phase")
        if kind is not None:
            kind = resolve(kind, dict.fromkeys(get_args(DecisionKind), ()), "kind of decision")
        if not isinstance(finished, bool | None):
            raise SetupError(f"finished must be True, False or None, not {quoted(finished)}.")
        if finished and kind:
            raise SetupError(f"A finished game has no decision, so none of the kind {kind}.")
        return cls(phase, kind, finished)

    def holds(self, game: Game) -> bool:
        return (
            self.phase in (None, game.phase)
            and self.kind in (None, game.decision and game.decision.kind)
            and self.finished in (None, game.outcome is not None)
        )

    def reach(self, record: Record, setups: Setups, rules: Rules | None) -> Record:
        """Play on by the plainest actions. Failing that, take a spare game that a bot plays.

        The spares are always the same ones, so a goal is met every time or never.
        """
        if any(map(self.holds, record.play(lambda game: game.options[0]))):
            return record
        for offset in range(_SPARE_GAMES):
            number = (record.game.seed + offset) % _SPARE_GAMES
            key = number, rules or (Rules.rulebook() if number % 3 else DEFAULT_RULES)
            if key not in self._found:
                spare = Record.of(setups.numbered(*key))
                met = any(map(self.holds, spare.play(self._bot(number))))
                self._found[key] = spare if met else None
            if found := self._found[key]:
                return found.copy()
        raise InvalidArgument(
            f"None of {_SPARE_GAMES} games had a position with phase={self.phase!r}, "
            f"kind={self.kind!r} and finished={self.finished}. Loosen the filters of games(), "
            "or build the position with a Scenario."
        )

    def _bot(self, seed: int) -> Callable[[Game], Action]:
        needs_skill = self.kind in _EARNED_KINDS or self.finished
        return bots.Heuristic() if needs_skill else bots.Random(seed)
