"""A logistic model with one hidden layer beside it, evaluated in plain Python."""

import json
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from math import exp, fsum, tanh
from operator import mul
from pathlib import Path
from typing import NamedTuple

FITTED = Path(__file__).with_name("fitted_networks.json")
_SUREST = 9  # in log odds: about one chance in 8,000


class Network(NamedTuple):
    """Each list of weights ends with a constant."""

    # The range of each feature in the fitted games. Homebrew that lies beyond is held to it.
    ranges: Mapping[str, Sequence[float]]
    hidden: Sequence[Sequence[float]]  # for each hidden unit, its weights on the features
    output: Sequence[float]  # on the hidden units, and then on the features

    def chance(self, features: Mapping[str, float]) -> float:
        inputs = [min(max(features[it], low), high) for it, (low, high) in self.ranges.items()]
        inputs.append(1)
        units = [tanh(_weighted(inputs, weights)) for weights in self.hidden]
        log_odds = _weighted(units + inputs, self.output)
        return 1 / (1 + exp(-min(max(log_odds, -_SUREST), _SUREST)))


def _weighted(values: Iterable[float], weights: Iterable[float]) -> float:
    return fsum(map(mul, values, weights))  # `sum` rounds differently from Python 3.12 on


@cache
def fitted_networks() -> dict[str, Network]:
    fitted = json.loads(FITTED.read_text(encoding="utf-8"))
    return {name: Network(**numbers) for name, numbers in fitted.items()}
