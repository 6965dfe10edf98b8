"""Advice: the actions ranked by playing the same futures after each, and a bot's hint."""

from concurrent.futures import Executor
from math import hypot
from statistics import fmean

from attrs import field, frozen

from arkham.analysis.executors import check_executor
from arkham.analysis.futures import (
    Deficit,
    LineOfPlay,
    Samples,
    deficits_to,
    line_after,
    race,
    standard_error,
)
from arkham.analysis.reasons import reason_text
from arkham.bots import Heuristic
from arkham.commands.shown import command_text
from arkham.engine import reshuffle
from arkham.languages import say
from arkham.model.arguments import check_game, checked_seed
from arkham.model.errors import IllegalAction
from arkham.model.printing import Printable
from arkham.model.state import Action, Game
from arkham.model.values import integer

_MOST_FUTURES = 1_000_000


@frozen(repr=False)
class AdvisedAction(Printable):
    """One action, with the estimate that `Heuristic` wins after it. Errors are standard errors."""

    action: Action
    win_chance: float
    error: float
    reason: str
    # How far it is behind the best action over the same futures: more exact than either chance.
    behind: float
    behind_error: float
    is_clearly_worse: bool
    futures: int  # how many were played after it: fewer if it fell behind early
    number: int = field(eq=False)  # its number in the menu, from 1
    command: str = field(eq=False)  # what to type, in the language of the reason

    def __repr__(self) -> str:
        return f"<AdvisedAction {self.action}: {self.win_chance:.1%} +/- {self.error:.1%}>"


class Advice(Printable, tuple[AdvisedAction, ...]):
    """Every action of the menu, the best first."""

    __slots__ = ()

    @property
    def is_clear(self) -> bool:
        """False if the futures cannot tell the best action from another."""
        return all(it.is_clearly_worse for it in self[1:])

    def __repr__(self) -> str:
        more = f", and {len(self) - 3} more" if len(self) > 3 else ""
        best = ", ".join(f"{it.action} {it.win_chance:.1%}" for it in self[:3])
        return f"<Advice: {best}{more}>"


def advise(
    game: Game, *, futures: int = 100, seed: int = 0, executor: Executor | None = None
) -> Advice:
    """The actions, best first, each with its `action`, `win_chance`, `error` and `reason`.

    After each action `Heuristic` plays this turn and the next, in at most `futures` futures, and
    `win_chance` judges where it ends. The result depends on nothing hidden, nor on the `executor`.

    >>> import arkham as ah
    >>> town = ah.Scenario().investigator("joe", at="uptown", clues=5, fight=5)
    >>> town = town.gate("yuggoth", at="woods").seal("graveyard", "black cave").tracks(doom=4)
    >>> best = ah.advise(town.start("movement"), futures=20)[0]
    >>> print(best.action, best.reason, sep=": ")
    move woods: heads for the Woods with 5 clues, to seal it
    """
    check_game(game)
    futures, seed = integer("futures", futures, 1, _MOST_FUTURES), checked_seed(seed)
    check_executor(executor)
    if game.outcome:
        raise IllegalAction(say("The game is over, so there is nothing to advise on."))
    game = reshuffle(game, 0)
    usual = Heuristic()(game)
    actions = sorted(game.options, key=lambda action: action != usual)  # the bot's wins ties
    line_of = [line_after(game, action) for action in actions]
    # Two actions often lead to one position, as when two sliders are set in either order.
    lines: list[LineOfPlay] = []
    for line in line_of:
        if line not in lines:
            lines.append(line)
    first = seed * _MOST_FUTURES
    samples = race(lines, range(first, first + futures), executor.map if executor else map)
    best = max((it for it in samples if len(it) == futures), key=fmean)
    deficits = deficits_to(best, samples)
    advised = [
        _advised(game, action, samples[index], best, deficits[index])
        for action, index in zip(actions, map(lines.index, line_of), strict=True)
    ]
    return Advice(
        sorted(advised, key=lambda advice: (-advice.win_chance, advice.behind, -advice.futures))
    )


def _advised(
    game: Game, action: Action, samples: Samples, best: Samples, behind: Deficit
) -> AdvisedAction:
    """The advice on one action, from its win chances and those of the best action.

    An action that was dropped early is judged by how far it was behind the best until then.
    """
    is_dropped = len(samples) < len(best)
    return AdvisedAction(
        action,
        win_chance=max(0.0, fmean(best) - max(0.0, behind.size)),
        error=hypot(standard_error(best), behind.error) if is_dropped else standard_error(samples),
        reason=reason_text(game, action),
        behind=max(0.0, behind.size),
        behind_error=behind.error,
        is_clearly_worse=behind.is_clear,
        futures=len(samples),
        number=game.options.index(action) + 1,
        command=command_text(action, game.content),
    )


@frozen(eq=False, repr=False)
class Hint(Action):
    """A bot's action, with a `reason`. It equals the plain action, and prints as that does."""

    game: Game = field(kw_only=True)

    @property
    def reason(self) -> str:
        """What the action does here and what for, in words that follow the investigator's name."""
        return reason_text(self.game, self._plain)

    @property
    def _plain(self) -> Action:
        return Action(self.verb, self.args, self.detail)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Action) and (self.verb, self.args) == (other.verb, other.args)

    def __hash__(self) -> int:
        return hash(self._plain)
