"""Strategies for rules, actions and reachable positions."""

from collections.abc import Iterable
from typing import TypeAlias, get_args

from attrs import fields
from hypothesis import note
from hypothesis import strategies as st

from arkham.content import BASE
from arkham.model.arguments import check_rules
from arkham.model.components.content import Content
from arkham.model.errors import IllegalAction, SetupError
from arkham.model.names import quoted
from arkham.model.state.actions import Action
from arkham.model.state.game import Game
from arkham.model.state.rule_options import Rules
from arkham.playing import new_game
from arkham.testing.records import Record
from arkham.testing.search import Goal
from arkham.testing.setups import Setups

RulesFilter: TypeAlias = Rules | st.SearchStrategy[Rules] | None

SEEDS = st.integers(0, 2**16 - 1)
LAST_INDEX = 79
# A choice is an index plus 1, or 0 to stop. It is one draw, with the same range at every decision,
# so the shrinker can delete a decision whole and those that follow remain valid.
_CHOICES = st.integers(0, LAST_INDEX + 1)
# Without some turns of plainest actions first, few examples would get far beyond the setup.
# Those actions are drawn too, so that the shrinker sees them and can drop them.
_IDLE_TURNS = st.integers(0, 4)
_PLAINEST = st.integers(1, 1)


def rules() -> st.SearchStrategy[Rules]:
    """Any combination of the rule options. It shrinks to `Rules()`."""
    options = {}
    for option in fields(Rules):
        choices = (option.default, *(get_args(option.type) or (True, False)))
        options[option.name] = st.sampled_from(list(dict.fromkeys(choices)))
    return st.builds(Rules, **options)


def rules_allowed(wanted: RulesFilter) -> st.SearchStrategy[Rules]:
    if wanted is None:
        return rules()
    if isinstance(wanted, st.SearchStrategy):
        return wanted
    check_rules(wanted)
    return st.just(wanted)


def actions(game: Game) -> st.SearchStrategy[Action]:
    """Any of `game.actions`. It shrinks to the first, which is the plainest."""
    if not isinstance(game, Game):
        raise SetupError(f"actions() takes a Game, not {quoted(game)}.")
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
    rules: RulesFilter = None,
    content: Content = BASE,
) -> st.SearchStrategy[Game]:
    """Positions that legal play reaches from `new_game`. A filter that is `None` allows any.

    A failing test reports the Python that leads to its position.
    """
    goal = Goal.read(phase, kind, finished)
    return records(goal, Setups.allowed(investigators, ancient_one, content), rules).map(_reported)


def _reported(record: Record) -> Game:
    note(record.python())
    return record.game


def records(goal: Goal, setups: Setups, wanted: RulesFilter) -> st.SearchStrategy[Record]:
    """Games that have been played as far as a position that meets the goal."""
    teams, foes = st.sampled_from(setups.teams), st.sampled_from(setups.ancient_ones)
    allowed = rules_allowed(wanted)

    @st.composite
    def played(draw: st.DrawFn) -> Record:
        def choose(game: Game) -> Action | None:
            choice = draw(_PLAINEST if game.turn < idle_turns else _CHOICES)
            return game.options[(choice - 1) % len(game.options)] if choice else None

        def wander(record: Record, strays: bool) -> list[tuple[int, Game]]:
            walk = record.play(lambda game: choose(game) if strays or goal.holds(game) else None)
            return [(len(record.script), game) for game in walk if goal.holds(game)]

        team, foe, seed, options = draw(teams), draw(foes), draw(SEEDS), draw(allowed)
        start = new_game(team, ancient_one=foe, seed=seed, rules=options, content=setups.content)
        record, idle_turns = Record.of(start), draw(_IDLE_TURNS)
        if not (met := wander(record, strays=True)):
            record = goal.reach(record, setups, None if wanted is None else options)
            idle_turns = 0
            met = wander(record, strays=False)
        if not goal.holds(record.game):
            length, record.game = met[draw(st.integers(0, len(met) - 1))]
            del record.script[length:]
        return record

    return played()
