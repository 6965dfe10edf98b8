"""Strategies for rules, actions and reachable positions."""

from collections.abc import Callable, Iterable
from typing import Final, Self, TypeAlias, get_args

from attrs import field, fields, frozen
from hypothesis import note, reject
from hypothesis import strategies as st
from hypothesis.errors import InvalidArgument

from arkham import bots
from arkham.commands.playing import new_game
from arkham.content import BASE
from arkham.engine import PauseAt
from arkham.languages.typed_names import resolve
from arkham.model.arguments import check_game, check_rules
from arkham.model.components import Content
from arkham.model.errors import IllegalAction, SetupError
from arkham.model.events import Event
from arkham.model.names import quoted
from arkham.model.state import DEFAULT_RULES, Action, DecisionKind, Game, Rules, with_usual_numbers
from arkham.model.terms import Phase
from arkham.testing.failed_test import Fails, add_to_report
from arkham.testing.replay_code import RecordedGame
from arkham.testing.setup_choices import SetupChoices
from arkham.testing.short_scenario import short_scenario_code

_BOT_GAMES = 120
# Random play hardly ever comes back from another world.
_KINDS_NEEDING_SKILL = ("gate", "seal", "spend")
_PAUSES: Final[tuple[PauseAt, ...]] = ("phase_end", Event)


@frozen
class PositionFilter:
    """The phase, the kind of decision and the ending that a position must have. None allows any."""

    phase: str | None
    kind: str | None
    finished: bool | None
    _found: dict[tuple[int, Rules, PauseAt | None], RecordedGame | None] = field(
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
        """A record that ends at a matching position: this one played on, or else a bot's game.

        The record is played on by the first action of each menu. The bots' games are always the
        same, so a position is found every time or never.
        """
        if any(map(self.matches, record.play(lambda game: game.options[0]))):
            return record
        for offset in range(_BOT_GAMES):
            number = (record.game.seed + offset) % _BOT_GAMES
            options = rules or (Rules.rulebook() if number % 3 else DEFAULT_RULES)
            if (key := (number, options, record.pause_at)) not in self._found:
                start = setups.numbered(number, options)
                bot_game = RecordedGame.of(start, pause_at=record.pause_at)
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


RulesFilter: TypeAlias = Rules | st.SearchStrategy[Rules] | None

SEEDS = st.integers(0, 2**16 - 1)
LAST_INDEX = 79
# A choice is an index plus 1, or 0 to stop. It is one draw, with the same range at every decision,
# so the shrinker can delete a decision whole and those that follow remain valid.
_CHOICES = st.integers(0, LAST_INDEX + 1)
# An example opens with some turns of first actions, or few would get far beyond the setup.
# Those actions are drawn too, so that the shrinker sees them and can drop them.
_IDLE_TURNS = st.integers(0, 4)
_FIRST_ACTION = st.integers(1, 1)
# Any of these makes a game of the base box, for every team and Ancient One, and one long enough
# for the filters of `games` to find their positions.
_NUMBERS = {
    "seal_clues": range(7),
    "seals_to_win": range(3, 9),
    "extra_monsters": range(-2, 4),
    "extra_gates": range(-1, 3),
    "starting_doom": range(4),
    "starting_terror": range(5),
}


def rules() -> st.SearchStrategy[Rules]:
    """A strategy for any rule options, with numbers near the usual. It shrinks to `Rules()`.

    >>> import arkham as ah
    >>> from hypothesis import find
    >>> find(ah.testing.rules(), lambda rules: rules.clues != "reroll").clues
    'extra_die'
    """
    options = {}
    for option in fields(Rules):
        choices = _NUMBERS.get(option.name) or get_args(option.type) or (True, False)
        options[option.name] = st.sampled_from(list(dict.fromkeys((option.default, *choices))))
    return st.builds(Rules, **options)


def rules_and_setups(
    wanted: RulesFilter, setups: SetupChoices
) -> st.SearchStrategy[tuple[Rules, SetupChoices]]:
    """A strategy for rules, each with the teams and Ancient Ones that can play by them."""

    def with_setups(drawn: Rules) -> tuple[Rules, SetupChoices]:
        check_rules(drawn)
        try:
            return drawn, setups.playable_by(drawn)
        except SetupError:
            if wanted is not None:
                reject()
            return with_usual_numbers(drawn), setups  # homebrew, such as a short doom track

    if wanted is None or isinstance(wanted, st.SearchStrategy):
        return (rules() if wanted is None else wanted).map(with_setups)
    check_rules(wanted)
    return st.just((wanted, setups.playable_by(wanted)))


def team_enemy_and_seed(
    setups: SetupChoices,
) -> st.SearchStrategy[tuple[int | tuple[str, ...], str, int]]:
    """A strategy for a team, the id of an Ancient One, and a seed."""
    return st.tuples(st.sampled_from(setups.teams), st.sampled_from(setups.ancient_ones), SEEDS)


def actions(game: Game) -> st.SearchStrategy[Action]:
    """A strategy for one of `game.actions`. It shrinks to the first, which is often `pass`.

    >>> import arkham as ah
    >>> from hypothesis import find
    >>> find(ah.testing.actions(ah.new_game(["joe"], seed=1)), lambda action: True)
    <Action pass>
    """
    check_game(game, "actions() takes a Game")
    if game.outcome:
        raise IllegalAction("There is no action to draw: the game is over.")
    return st.sampled_from(game.options)


def games(
    *,
    phase: str | None = None,
    kind: str | None = None,
    finished: bool | None = False,
    investigators: int | str | Iterable[str] | None = None,
    ancient_one: str | None = None,
    herald: str | None = None,
    rules: RulesFilter = None,
    content: Content = BASE,
) -> st.SearchStrategy[Game]:
    """A strategy for positions that legal play reaches. A filter that is `None` allows any.

    Only `kind="pause"` gives paused positions. A failing test reports the Python that leads to its
    position, and a short `Scenario` that fails too, if there is one. Leave out hypothesis'
    `explain` phase, which makes a failure several times slower.

    >>> import arkham as ah
    >>> from hypothesis import Phase, given, settings
    >>> @settings(max_examples=5, deadline=None, phases=set(Phase) - {Phase.explain})
    ... @given(ah.testing.games(phase="movement", investigators=2))
    ... def test_terror_stays_on_its_track(game):
    ...     assert 0 <= game.terror <= 10
    >>> test_terror_stays_on_its_track()
    """
    wanted = PositionFilter.read(phase, kind, finished)
    setups = SetupChoices.allowed(investigators, ancient_one, content, herald)

    def is_allowed(game: Game) -> bool:
        team = tuple(who.id for who in game.investigators)
        return wanted.matches(game) and (team in setups.teams or len(team) in setups.teams)

    def reported(record: RecordedGame) -> Game:
        def short_failure(fails: Fails) -> str:
            code = short_scenario_code(record, lambda game: is_allowed(game) and fails(game))
            return code and f"# This scenario fails in the same way:\n{code}"

        note(record.python())
        add_to_report(record.game, short_failure)
        return record.game

    return recorded_games(wanted, setups, rules).map(reported)


def recorded_games(
    wanted: PositionFilter, setups: SetupChoices, rules: RulesFilter
) -> st.SearchStrategy[RecordedGame]:
    """A strategy for games that have been played as far as a position that matches the filter."""
    allowed = rules_and_setups(rules, setups)

    @st.composite
    def played(draw: st.DrawFn) -> RecordedGame:
        def choose(game: Game) -> Action | None:
            choice = draw(_FIRST_ACTION if game.turn < idle_turns else _CHOICES)
            return game.options[(choice - 1) % len(game.options)] if choice else None

        def matches_in(positions: Iterable[Game]) -> list[tuple[int, Game]]:
            """Each matching position, with the length of the script that leads to it."""
            return [(len(record.script), game) for game in positions if wanted.matches(game)]

        options, playable = draw(allowed)
        team, enemy, seed = draw(team_enemy_and_seed(playable))
        start = new_game(
            team,
            ancient_one=enemy,
            herald=setups.herald_for(seed),
            seed=seed,
            rules=options,
            content=setups.content,
        )
        pause_at = draw(st.sampled_from(_PAUSES)) if wanted.kind == "pause" else None
        record, idle_turns = RecordedGame.of(start, pause_at=pause_at), draw(_IDLE_TURNS)
        if not (found := matches_in(record.play(choose))):
            if rules is None:
                record = wanted.reach(record, setups, None)
            else:
                record = wanted.reach(record, playable, options)
            idle_turns = 0
            found = matches_in(record.play(lambda it: choose(it) if wanted.matches(it) else None))
        if not wanted.matches(record.game):
            length, record.game = found[draw(st.integers(0, len(found) - 1))]
            del record.script[length:]
        return record

    return played()
