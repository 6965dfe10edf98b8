"""`GameMachine`: a state machine that plays a game, for subclasses to watch or steer."""

from typing import ClassVar

from hypothesis import note
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from arkham.content import BASE
from arkham.engine.editing.scenario import Scenario
from arkham.engine.invariants import check_invariants
from arkham.model.components import Content
from arkham.model.errors import SetupError
from arkham.model.names import quoted
from arkham.model.state import Action, Game, Rules
from arkham.testing.game_strategies import LAST_INDEX, PositionFilter, RulesFilter, recorded_games
from arkham.testing.replay_code import RecordedGame
from arkham.testing.setup_choices import SetupChoices


class GameMachine(RuleBasedStateMachine):
    """A state machine that takes legal actions, and checks the invariants after each.

    It begins at `start`, or else at any position that play reaches under `game_rules` and
    `content`. A failure reports the Python that replays it.

    >>> import arkham as ah
    >>> from hypothesis.stateful import invariant
    >>> class Turns(ah.testing.GameMachine):
    ...     @invariant()
    ...     def never_go_back(self):
    ...         assert self.game.turn >= self.before.turn
    >>> TestTurns = Turns.TestCase  # for pytest or unittest
    """

    game_rules: ClassVar[RulesFilter] = None
    content: ClassVar[Content] = BASE
    start: ClassVar[Game | Scenario | st.SearchStrategy[Game | Scenario] | None] = None

    before: Game  # the position before the last action; at first it is `game`
    _record: RecordedGame

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if isinstance(getattr(cls, "rules", None), Rules | st.SearchStrategy):
            raise SetupError(f"Set {cls.__name__}.game_rules: hypothesis uses the name `rules`.")
        if cls.start is not None and (cls.game_rules is not None or cls.content is not BASE):
            raise SetupError(
                f"{cls.__name__}.start brings its own rules and content: give them to it, "
                "and not as game_rules or content."
            )

    @property
    def game(self) -> Game:
        """The position now."""
        return self._record.game

    def do(self, action: Action | str) -> None:
        """Take an action, and keep it for the report. A subclass's rules play through this."""
        self.before = self.game
        self._record.do(action)

    @initialize(data=st.data())
    def begin(self, data: st.DataObject) -> None:
        self._record = self._first_position(data)
        self.before = self.game

    def _first_position(self, data: st.DataObject) -> RecordedGame:
        name, start = type(self).__name__, self.start
        if start is None:
            setups = SetupChoices.allowed(None, None, self.content)
            record = data.draw(
                recorded_games(PositionFilter(None, None, False), setups, self.game_rules)
            )
            record.content_name = f"{name}.content"
            return record
        source = f"{name}.start"
        if isinstance(start, st.SearchStrategy):
            start = data.draw(start)
            source = "game" if isinstance(start, Game) else "scenario"  # as the strategies report
        if isinstance(start, Scenario):
            return RecordedGame.of(start.start(), source=f"{source}.start()")
        if not isinstance(start, Game):
            raise SetupError(f"{name}.start must give a Game or a Scenario, not {quoted(start)}.")
        return RecordedGame.of(start, source=source)

    @rule(index=st.integers(0, LAST_INDEX))
    def act(self, index: int) -> None:
        if options := self.game.options:
            self.do(options[index % len(options)])

    @invariant()
    def position_is_possible(self) -> None:
        check_invariants(self.game)

    def teardown(self) -> None:
        if hasattr(self, "_record"):
            note(self._record.python())
