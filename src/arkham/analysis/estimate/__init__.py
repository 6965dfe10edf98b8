"""`win_chance`: two small networks, one for the town and one for the final battle.

Each reads features of what the players can see. `examples/fit_win_chance.py` fits them.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from math import exp, fsum, tanh
from operator import mul
from pathlib import Path
from typing import NamedTuple

from arkham.analysis.estimate.battle_features import battle_features
from arkham.analysis.estimate.town_features import town_features
from arkham.model.arguments import check_game
from arkham.model.state import Game

FITTED = Path(__file__).with_name("fitted_networks.json")
_SUREST = 9  # the largest log odds given, which leave about one chance in 8,000


class Network(NamedTuple):
    """A network with one hidden layer. Each of its lists of weights ends with a constant term."""

    # The range of each feature in the fitted games. A value outside it is clamped to it.
    ranges: Mapping[str, Sequence[float]]
    hidden: Sequence[Sequence[float]]  # for each hidden unit, its weights on the features
    output: Sequence[float]  # the weights on the hidden units, and then on the features

    def chance(self, features: Mapping[str, float]) -> float:
        """The chance of a win that the network gives for these features."""
        inputs = [min(max(features[it], low), high) for it, (low, high) in self.ranges.items()]
        inputs.append(1)
        units = [tanh(_weighted(inputs, weights)) for weights in self.hidden]
        log_odds = _weighted(units + inputs, self.output)
        return 1 / (1 + exp(-min(max(log_odds, -_SUREST), _SUREST)))


def _weighted(values: Iterable[float], weights: Iterable[float]) -> float:
    return fsum(map(mul, values, weights))  # `sum` rounds differently from Python 3.12 on


@cache
def fitted_networks() -> dict[str, Network]:
    """The networks that come with the package, named "town" and "battle"."""
    fitted = json.loads(FITTED.read_text(encoding="utf-8"))
    return {name: Network(**numbers) for name, numbers in fitted.items()}


def win_chance(game: Game) -> float:
    """A quick estimate of the chance that `Heuristic` wins from here. It sees nothing hidden.

    It is 0 or 1 for a finished game, and never for another.

    >>> import arkham as ah
    >>> game = ah.Scenario().investigator("joe").investigator("jenny").start()
    >>> ah.win_chance(game) > ah.win_chance(ah.edit(game).tracks(doom=8).done())
    True
    """
    check_game(game)
    if game.outcome:
        return float(game.outcome.won)
    network, inputs = features(game)
    return fitted_networks()[network].chance(inputs)


def features(game: Game) -> tuple[str, dict[str, float]]:
    """The name of the network for an unfinished game, and that network's inputs."""
    return ("battle", battle_features(game)) if game.awakened_by else ("town", town_features(game))
