"""Playing one game of a simulation, from its options and its seed to its row."""

import re
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from numbers import Real
from typing import Any, Final, NamedTuple, TypeAlias

from attrs import field, frozen

from arkham.bots import Heuristic
from arkham.commands.playing import Bot, bot_action, checked_bot, step
from arkham.commands.refusing import read_action
from arkham.content import BASE
from arkham.engine import Team, pick_ancient_one, pick_team, reshuffle, set_up
from arkham.engine.lookahead import SharedLuck
from arkham.languages import say
from arkham.model import rng
from arkham.model.arguments import check_game, checked_seed
from arkham.model.components import Content
from arkham.model.errors import ArkhamError, IllegalAction, SetupError
from arkham.model.mappings import FrozenMap
from arkham.model.names import quoted
from arkham.model.state import DEFAULT_RULES, Action, Game, Rules
from arkham.model.terms import Awakening, Ending

MOST_GAMES: Final = 10**9
_BLOCKS: Final = (
    10**6
)  # of that many seeds each, so a seed has the 15 digits that a spreadsheet keeps


class Row(NamedTuple):
    """One finished game. `row.won` and `row["won"]` are the same."""

    seed: int
    won: bool
    reason: Ending
    score: int | None
    turns: int
    ancient_one: str
    investigators: tuple[str, ...]  # those who began it
    awakened_by: Awakening | None
    terror: int
    seals: int

    def __getitem__(self, key: Any) -> Any:
        if not isinstance(key, str):
            return tuple.__getitem__(self, key)
        if key not in self._fields:
            raise KeyError(f"{key!r} is not one of {', '.join(self._fields)}")
        return getattr(self, key)


class BotError(ArkhamError):
    """A bot raised, or chose what is not legal. `script` leads there in the game of this `seed`.

    A game of `compare` has luck of its own, so its error has the position itself, as `game`.
    """

    def __init__(self, problem: str, seed: int, script: str, game: Game | None = None) -> None:
        super().__init__(problem, seed, script, game)
        self.problem, self.seed, self.script, self.game = problem, seed, script, game

    def __str__(self) -> str:
        if self.game:
            return f"{self.problem}\nThat was in {self.game!r}, which is error.game."
        if not self.script:
            return (
                f"{self.problem}\nThat was at the first decision of the game with seed {self.seed}."
            )
        return (
            f"{self.problem}\nThis script leads there:\n{self.script}"
            f"Play it (error.script) in the game with seed {self.seed}."
        )


Trace: TypeAlias = tuple[Game, ...]
Measures: TypeAlias = FrozenMap[str, float]
_NO_MEASURES: Final[Measures] = FrozenMap()


class Shared(NamedTuple):
    """What the variants of a comparison draw their open seats and their Ancient One from."""

    ids: frozenset[str]  # of the sheets and the Ancient Ones that all of them have
    rules: Rules


def _as_bot(bot: Bot | None) -> Bot:
    return Heuristic() if bot is None else checked_bot(bot)


def _as_team(team: Team) -> Team:
    return list(team) if isinstance(team, Iterator) else team


@frozen(kw_only=True)
class Variant:
    """The options of `simulate` that say which games are played, and what is measured in them."""

    bot: Bot = field(default=None, converter=_as_bot)
    seed: int = field(default=0, converter=checked_seed)
    start: Game | None = None
    investigators: Team = field(default=4, converter=_as_team)
    ancient_one: str | None = None
    herald: str | None = None
    rules: Rules = DEFAULT_RULES
    content: Content = BASE
    setup: Callable[[Game], Game] | None = None
    measure: Callable[[Trace], Mapping[str, float]] | None = None

    def __attrs_post_init__(self) -> None:
        """Find a mistake in the options here, and not in a worker."""
        for name, takes in (("setup", "a game"), ("measure", "the trace of a game")):
            if not ((given := getattr(self, name)) is None or callable(given)):
                raise SetupError(f"{name} must be a function of {takes}, not {quoted(given)}.")
        if self.start is None:
            self._new_game(self.investigators, self.ancient_one, self.seed_of(0))
            return
        check_game(self.start, "start must be a Game")
        if self.start.outcome:
            raise SetupError(say("There is nothing to simulate: the game given as start is over."))
        given = (self.investigators, self.ancient_one, self.herald, self.rules, self.content)
        if given != (4, None, None, DEFAULT_RULES, BASE):
            raise SetupError(
                "A game given as start has its own investigators, ancient_one, herald, rules and "
                "content, so leave those out."
            )

    def seed_of(self, number: int) -> int:
        """The seed of one game. Each `seed` from 0 to 999,999 has a block of its own.

        Any other starts at random in a block's second half, which no practical run reaches.
        """
        if 0 <= self.seed < _BLOCKS:
            return self.seed * MOST_GAMES + number
        state, block = rng.below(rng.stream(self.seed, "simulation"), _BLOCKS - 1)
        _, offset = rng.below(state, MOST_GAMES // 4)
        return block * MOST_GAMES + MOST_GAMES // 2 + offset + number

    def play(self, number: int, shared: Shared | None = None) -> tuple[Row, Measures]:
        """Let the bot play one game. With `shared`, it has the luck of the other variants."""
        seed = self.seed_of(number)
        luck = SharedLuck(seed) if shared else None
        if self.start:
            game = reshuffle(self.start, seed)
        elif shared and luck:
            team = [it.id for it in pick_team(self.investigators, seed, self.content, shared.ids)]
            foe = pick_ancient_one(self.ancient_one, seed, shared.rules, self.content, shared.ids)
            game = self._new_game(team, foe.id, seed, run=luck.run)
        else:
            game = self._new_game(self.investigators, self.ancient_one, seed)
        if self.setup:
            check_game(game := self.setup(game), "setup must return a Game")
        positions = _positions(game, self.bot, seed, luck)
        trace = tuple(positions if self.measure else deque(positions, maxlen=1))
        return _row(seed, game, trace[-1]), _checked(self.measure(trace) if self.measure else {})

    def _new_game(self, team: Team, foe: str | None, seed: int, **how: Any) -> Game:
        return set_up(team, foe, seed, self.rules, self.content, "seeded", self.herald, **how)


def _positions(game: Game, bot: Bot, seed: int, luck: SharedLuck | None) -> Iterator[Game]:
    """Every position of the bot's game, or a `BotError` that says how to get to its mistake."""
    played: list[Action | str] = []

    def failure(problem: str) -> BotError:
        return BotError(problem, seed, _script(played), game if luck else None)

    yield game
    while game.outcome is None:
        try:
            chosen = bot_action(game, bot)
        except Exception as error:
            raise failure(f"The bot raised {type(error).__name__}: {error}") from error
        try:
            game = luck.take_action(game, read_action(game, chosen)) if luck else step(game, chosen)
        except IllegalAction as error:
            raise failure(f"The bot chose an illegal action. {error}") from None
        played.append(chosen)
        yield game


def _row(seed: int, first: Game, last: Game) -> Row:
    assert last.outcome
    return Row(
        seed=seed,
        won=last.outcome.won,
        reason=last.outcome.reason,
        score=last.outcome.score,
        turns=last.turn,
        ancient_one=last.ancient_one.id,
        investigators=tuple([who.id for who in first.investigators]),
        awakened_by=last.awakened_by,
        terror=last.terror,
        seals=len(last.seals),
    )


def _checked(measured: object) -> Measures:
    """What `measure` has returned, if that is numbers under names of their own."""
    if not isinstance(measured, Mapping):
        raise SetupError(f"measure must return a dict of numbers, not {quoted(measured)}.")
    for name, number in measured.items():
        if not isinstance(name, str) or name in (*Row._fields, "variant"):
            raise SetupError(
                f"measure needs a name of its own for each number, not {quoted(name)}."
            )
        if not isinstance(number, Real):
            raise SetupError(f"measure gave {quoted(number)} for {quoted(name)}, and no number.")
    numbers = {name: it if isinstance(it, int) else float(it) for name, it in measured.items()}
    return FrozenMap(numbers) if numbers else _NO_MEASURES


def _script(played: list[Action | str]) -> str:
    # A bot's own text may hold what a script takes for a comment or the end of an action.
    lines = (" ".join(re.sub("[#;]", " ", str(action)).split()) for action in played)
    return "".join(f"{line}\n" for line in lines)
