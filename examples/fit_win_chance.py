"""Fit `win_chance` on `Heuristic`'s own games, and score it on games that it has not seen.

    python examples/fit_win_chance.py GAMES [--jobs N] [--cache FILE] [--refine] [--write]

It needs the `fit` extra. The games are kept in the cache file, so a second run only replays them,
and a stopped run goes on where it was. Start a new file when the bot or the rules have changed.
`--refine` starts from the package's numbers and stays near them, so that a few hundred games are
enough after a small change to a feature. `--write` puts the fitted numbers into the package.
"""

import argparse
import json
import random
import re
from concurrent.futures import ProcessPoolExecutor
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import attrs
import numpy as np
from scipy.optimize import Bounds, minimize
from scipy.special import expit
from threadpoolctl import threadpool_limits

import arkham as ah
from arkham.analysis.estimate import FITTED, features, fitted_networks

FIRST_SEED = 2_000_000
UNSEEN = 5  # one game in this many is kept for scoring
# How often each team size and each set of rules is played.
TEAMS = {1: 14, 2: 14, 3: 10, 4: 46, 5: 5, 6: 5, 7: 3, 8: 3}
RULES = {ah.Rules.rulebook(): 60, ah.Rules(): 36, ah.Rules.beginner(): 4}
HOUSE_RULES = {
    "seal_clues": (3, 7),
    "seals_to_win": (4, 8),
    "extra_monsters": (-2, 2),
    "extra_gates": (-2, 2),
    "starting_doom": (0, 4),
    "starting_terror": (0, 5),
}
# TD(λ): a position's target is a blend of the estimates in later turns, and of the result.
# That is far less noisy than the result alone. Each pass refits on the last one's estimates.
LAMBDAS = (1, 0.7, 0.7, 0.7, 0.7, 0.7)
STEPS_PER_PASS = 60
HIDDEN_UNITS = {"town": 12, "battle": 6}
PENALTY = {"town": 100, "battle": 40}  # on the squares of the weights
REFINING_PENALTY = 2000  # on the squares of their distances from the package's weights, instead
# A decision or an edit can change these features of the town, and more can only help, or only hurt.
# Holding the network to that keeps a chance pattern in the games from becoming advice.
HELP = """
    sanity stamina money clues clues_held clues_gathered sealing_cards weapons magical_weapons
    common_items unique_items spells allies_and_skills monster_trophies gate_trophies faces
    seals_soon seals_now sealing_victory closing_victory doom_left doom_left_log turns_left_log
    battle_margin battle_narrow_margin battle_expected_to_needed
"""
HURT = """
    frailty frailty_away no_way_back held_up lost debt seals_left seals_left_log
    doom_near terror terror_near overrun_near
"""


class Position(NamedTuple):
    seed: int
    players: int
    won: bool
    network: str
    inputs: np.ndarray
    starts_turn: bool  # whether it is the first of a turn, or of a round of the final battle
    decisions: int  # how many of its turn's decisions it stands for


def new_game(seed):
    pick = random.Random(seed)
    (team,) = pick.choices(list(TEAMS), TEAMS.values())
    (rules,) = pick.choices(list(RULES), RULES.values())
    if pick.random() < 0.12:
        changed = pick.sample(list(HOUSE_RULES), 2)
        rules = attrs.evolve(rules, **{it: pick.randint(*HOUSE_RULES[it]) for it in changed})
    return ah.new_game(team, rules=rules, seed=seed)


def play(seed, known):
    """A game's actions, by their places in the menus, and two positions from each of its turns."""
    game, bot, games, choices = new_game(seed), ah.bots.Heuristic(), [], []
    while not game.outcome:
        choices.append(known[len(choices)] if known else game.options.index(bot(game)))
        games.append(game)
        game = ah.step(game, game.options[choices[-1]])
    pick, ending, positions = random.Random(seed), (len(game.investigators), game.outcome.won), []
    for _, turn in groupby(games, lambda game: (game.turn, game.awakened_by, game.round)):
        first, *rest = turn
        samples = [(first, 1), (pick.choice(rest), len(rest))] if rest else [(first, 1)]
        for sample, decisions in samples:
            network, inputs = features(sample)
            inputs = np.array(list(inputs.values()), np.float32)
            positions.append(Position(seed, *ending, network, inputs, sample is first, decisions))
    return choices, positions


def gather(count, cache, jobs):
    """The sampled positions of `count` games. Games that the cache holds are only replayed."""
    known = dict(map(json.loads, cache.read_text().splitlines())) if cache.exists() else {}
    seeds, positions = range(FIRST_SEED, FIRST_SEED + count), []
    with ProcessPoolExecutor(jobs) as pool, cache.open("a") as file:
        played = pool.map(play, seeds, map(known.get, seeds), chunksize=10)
        for seed, (choices, sampled) in zip(seeds, played, strict=True):
            positions += sampled
            if seed not in known:
                print(json.dumps([seed, choices], separators=(",", ":")), file=file, flush=True)
    return positions


def feature_names():
    """The names of each network's inputs, read from a short game that ends in the final battle."""
    start = ah.Scenario("yig").investigator("joe").tracks(doom=9).start()
    games = ah.trace(start, ah.bots.Random())[:-1]
    return {network: list(inputs) for network, inputs in map(features, games)}


class Model:
    """One network while it is fitted. Its weights are on standardized inputs."""

    def __init__(self, name, inputs):
        self.low, self.high = inputs.min(axis=0), inputs.max(axis=0)
        self.mean, self.scale = inputs.mean(axis=0), np.maximum(inputs.std(axis=0), 0.05)
        self.inputs, self.penalty = self.standardized(inputs), PENALTY[name]
        self.shape = units, width = HIDDEN_UNITS[name], self.inputs.shape[1]
        self.names = feature_names()[name]
        signs = [(it in HELP.split()) - (it in HURT.split()) for it in [*self.names, "constant"]]
        signs = np.array(signs * units + [1] * units + signs) * (name == "town")
        self.bounds = Bounds(np.where(signs > 0, 0, -np.inf), np.where(signs < 0, 0, np.inf))
        weights = np.random.default_rng(0).normal(0, 0.05, units * width + units + width)
        self.weights = np.where(signs, signs * abs(weights), weights)
        self.anchor = np.zeros_like(weights)  # the weights toward which the penalty pulls

    def start_from(self, network):
        """Take the weights and the ranges of a fitted network, and stay near those weights."""

        def scaled(weights):
            slopes = np.array(weights[:-1])
            return [*slopes * self.scale, weights[-1] + slopes @ self.mean]

        units = len(network.hidden)
        hidden = [weight for unit in network.hidden for weight in scaled(unit)]
        self.anchor = np.array([*hidden, *network.output[:units], *scaled(network.output[units:])])
        self.weights, self.penalty = self.anchor, REFINING_PENALTY
        low, high = np.array(list(network.ranges.values()), np.float32).T
        self.low, self.high = np.minimum(low, self.low), np.maximum(high, self.high)

    def standardized(self, inputs):
        scaled = (inputs.clip(self.low, self.high) - self.mean) / self.scale
        return np.column_stack([scaled, np.ones(len(inputs), np.float32)])

    def layers(self, weights):
        units, width = self.shape
        hidden, on_units, on_inputs = np.split(weights, [units * width, units * width + units])
        return hidden.reshape(self.shape), on_units, on_inputs

    def forward(self, weights, inputs):
        hidden, on_units, on_inputs = self.layers(weights.astype(np.float32))
        units = np.tanh(inputs @ hidden.T)
        return units, units @ on_units + inputs @ on_inputs

    def loss_and_gradient(self, weights, targets):
        units, log_odds = self.forward(weights, self.inputs)
        loss = (np.logaddexp(0, log_odds) - targets * log_odds).sum(dtype=float)
        errors, on_units = expit(log_odds) - targets, self.layers(weights.astype(np.float32))[1]
        hidden = (np.outer(errors, on_units) * (1 - units**2)).T @ self.inputs
        gradient = np.concatenate([hidden.ravel(), errors @ units, errors @ self.inputs])
        moved = weights - self.anchor
        return loss + self.penalty * moved @ moved / 2, gradient + self.penalty * moved

    def fit(self, targets):
        self.weights = minimize(
            self.loss_and_gradient,
            self.weights,
            args=(targets.astype(np.float32),),
            jac=True,
            bounds=self.bounds,
            options={"maxiter": STEPS_PER_PASS},
        ).x

    def chances(self, inputs):
        return expit(self.forward(self.weights, self.standardized(inputs))[1])

    def numbers(self):
        """The weights and ranges as `Network` takes them, for inputs that are not standardized."""

        def unscaled(weights):
            slopes = weights[:-1] / self.scale
            return [*slopes, weights[-1] - slopes @ self.mean]

        def rounded(numbers):
            return [float(f"{it:.5g}") for it in numbers]

        hidden, on_units, on_inputs = self.layers(self.weights)
        ranges = zip(self.names, self.low, self.high, strict=True)
        return {
            "ranges": {name: rounded(ends) for name, *ends in ranges},
            "hidden": [rounded(unscaled(it)) for it in hidden],
            "output": rounded([*on_units, *unscaled(on_inputs)]),
        }


def by_network(positions):
    """For each network, which of the positions are its own, and their inputs."""
    for name in HIDDEN_UNITS:
        if own := [index for index, it in enumerate(positions) if it.network == name]:
            yield name, own, np.array([positions[index].inputs for index in own])


def estimates(models, positions):
    chances = np.zeros(len(positions))
    for name, own, inputs in by_network(positions):
        chances[own] = models[name].chances(inputs)
    return chances


def td_targets(positions, chances, blend):
    """The target of each position: a blend of the game's result and the later turns' estimates."""
    targets, seed, later = np.zeros(len(positions)), None, 0
    for index, position in reversed(list(enumerate(positions))):
        if position.seed != seed:
            seed, later = position.seed, position.won
        targets[index] = later
        if position.starts_turn:
            later = blend * later + (1 - blend) * chances[index]
    return targets


def fit(positions, refine):
    groups = list(by_network(positions))
    models = {name: Model(name, inputs) for name, _, inputs in groups}
    if refine:
        for name, model in models.items():
            model.start_from(fitted_networks()[name])
    for blend in LAMBDAS[1:] if refine else LAMBDAS:
        targets = td_targets(positions, estimates(models, positions), blend)
        for name, own, _ in groups:
            models[name].fit(targets[own])
    return models


def print_scores(models, unseen):
    """Print the Brier scores and the calibration on the games that were kept out of the fit."""
    chances = estimates(models, unseen)
    seeds, players, won, _, _, starts_turn, decisions = zip(*unseen, strict=True)
    seeds, players, won, decisions = map(np.array, (seeds, players, won, decisions))

    def below_base_rate(weights):
        rate, brier = (np.average(it, weights=weights) for it in (won, (chances - won) ** 2))
        base = max(rate * (1 - rate), 1e-9)
        return f"{brier:.3f} against {base:.3f}: {1 - brier / base:.1%} below"

    print("| team | unseen games | Brier score, by decision | by turn |\n|---|---|---|---|")
    for team, kept in {"any": players > 0, **{it: players == it for it in (1, 2, 4)}}.items():
        if kept.any():
            scores = (below_base_rate(kept * it) for it in (decisions, starts_turn))
            print(f"| {team} | {len(set(seeds[kept]))} |", " | ".join(scores), "|")
    print("\n| tenth | games | estimated | won | with four: games | estimated | won |")
    print("|---" * 7 + "|")
    for tenth in range(10):
        inside, cells = np.minimum(chances // 0.1, 9) == tenth, []
        for kept in (inside, inside & (players == 4)):
            shares = (np.average(it[kept], weights=decisions[kept]) for it in (chances, won))
            cells += (
                [len(set(seeds[kept])), *(f"{it:.1%}" for it in shares)] if kept.any() else "0  "
            )
        print(f"| {tenth * 10}-{tenth * 10 + 10}% |", " | ".join(map(str, cells)), "|")


def write(models):
    text = json.dumps({name: model.numbers() for name, model in models.items()}, indent=1)
    FITTED.write_text(re.sub(r"\n +(?=[-\d])|(?<=\d)\n +", "", text) + "\n")  # a row on each line


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", type=int, help="a fifth of them are kept for scoring")
    parser.add_argument("--jobs", type=int, default=1, help="processes that play")
    parser.add_argument("--cache", type=Path, default=Path("win_chance_games.jsonl"))
    parser.add_argument("--refine", action="store_true", help="start from the package's numbers")
    parser.add_argument("--write", action="store_true", help="replace the package's numbers")
    options = parser.parse_args()
    if options.games < 30:
        parser.error("it takes at least 30 games to meet some final battles")
    positions = gather(options.games, options.cache, options.jobs)
    with threadpool_limits(1):  # these matrices are too small to share out
        models = fit([it for it in positions if it.seed % UNSEEN], options.refine)
    print_scores(models, [it for it in positions if not it.seed % UNSEEN])
    if options.write:
        write(models)


if __name__ == "__main__":
    main()
