"""What `games` is asked for, and how to get there when the drawn choices do not."""

from collections.abc import Callable
from typing import Self, get_args

from attrs import field, frozen
from hypothesis.errors import InvalidArgument

from arkham import bots
from arkham.model.errors import SetupError
from arkham.model.names import quoted, resolve
from arkham.model.state.actions import Action, DecisionKind
from arkham.model.state.game import Game
from arkham.model.state.rule_options import DEFAULT_RULES, Rules
from arkham.model.terms import Phase
from arkham.testing.records import Record
from arkham.testing.setups import Setups

_SPARE_GAMES = 120
# Aimless play hardly ever comes back from another world.
_EARNED_KINDS = ("gate", "seal", "spend")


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
