"""The filters of `games`, and the search for a matching position when drawn play finds none."""

from collections.abc import Callable
from typing import Self, get_args

from attrs import field, frozen
from hypothesis.errors import InvalidArgument

from arkham import bots
from arkham.model.errors import SetupError
from arkham.model.names import quoted, resolve
from arkham.model.state import DEFAULT_RULES, Action, DecisionKind, Game, Rules
from arkham.model.terms import Phase
from arkham.testing.replay_code import RecordedGame
from arkham.testing.setup_choices import SetupChoices

_BOT_GAMES = 120
# Random play hardly ever comes back from another world.
_KINDS_NEEDING_SKILL = ("gate", "seal", "spend")


@frozen
class PositionFilter:
    """The positions that are wanted. `None` stands for any."""

    phase: str | None
    kind: str | None
    finished: bool | None
    _found: dict[tuple[int, Rules], RecordedGame | None] = field(
        factory=dict, init=False, repr=False
    )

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

    def matches(self, game: Game) -> bool:
        return (
            self.phase in (None, game.phase)
            and self.kind in (None, game.decision and game.decision.kind)
            and self.finished in (None, game.outcome is not None)
        )

    def reach(
        self, record: RecordedGame, setups: SetupChoices, rules: Rules | None
    ) -> RecordedGame:
        """Play on by the first action of each menu. Failing that, look in games that a bot plays.

        Those games are always the same, so a position is found every time or never.
        """
        if any(map(self.matches, record.play(lambda game: game.options[0]))):
            return record
        for offset in range(_BOT_GAMES):
            number = (record.game.seed + offset) % _BOT_GAMES
            key = number, rules or (Rules.rulebook() if number % 3 else DEFAULT_RULES)
            if key not in self._found:
                bot_game = RecordedGame.of(setups.numbered(*key))
                met = any(map(self.matches, bot_game.play(self._bot(number))))
                self._found[key] = bot_game if met else None
            if found := self._found[key]:
                return found.copy()
        raise InvalidArgument(
            f"None of {_BOT_GAMES} games had a position with phase={self.phase!r}, "
            f"kind={self.kind!r} and finished={self.finished}. Loosen the filters of games(), "
            "or build the position with a Scenario."
        )

    def _bot(self, seed: int) -> Callable[[Game], Action]:
        needs_skill = self.kind in _KINDS_NEEDING_SKILL or self.finished
        return bots.Heuristic() if needs_skill else bots.Random(seed)
