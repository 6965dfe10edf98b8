"""Fit `win_chance` on games that `Heuristic` plays to the end, or score it on others.

    python examples/fit_win_chance.py GAMES [--jobs N] [--cache FILE] [--refine] [--write]
    python examples/fit_win_chance.py GAMES --score [--jobs N]

It needs the `fit` extra. Each game is also played on from an edit, and from a spell of poor play.
The games are kept in the cache file, so a second run only replays them, and a stopped run goes on
where it was. Start a new file when the bot or the rules have changed. `--refine` starts from the
package's numbers and stays near them, which takes fewer games. `--write` puts the fitted numbers
into the package. `--score` fits nothing: it holds the package's numbers against games, and a tenth
as many edited positions, whose seeds are set aside for that.
"""

import argparse
import json
import random
import re
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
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

FIRST_SEED, FIRST_SEED_TO_SCORE = 2_000_000, 5_000_000
UNSEEN = 10  # one game in this many is kept out of a fit, to check it
PLAYOUTS = 100  # of each edited position that is scored
# How often each team size, each set of rules and each box is played.
TEAMS = {1: 14, 2: 14, 3: 10, 4: 46, 5: 5, 6: 5, 7: 3, 8: 3}
RULES = {ah.Rules.rulebook(): 60, ah.Rules(): 36, ah.Rules.beginner(): 4}
BOXES = {
    (): 60,
    ("black goat",): 15,
    ("king in yellow",): 15,
    ("black goat", "king in yellow"): 10,
}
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
REFINING_PENALTY = 300  # on the squares of their distances from the package's weights, instead
# A decision or an edit can change these features of the town, and more can only help, or only hurt.
# Holding the network to that keeps a chance pattern in the games from becoming advice.
HELP = """
    sanity stamina money clues clues_held clues_gathered sealing_cards weapons magical_weapons
    common_items unique_items spells allies_and_skills monster_trophies gate_trophies faces
    seals_soon seals_now sealing_victory closing_victory doom_left doom_left_log turns_left_log
    battle_margin battle_narrow_margin battle_expected_to_needed
    victory_odds in_time_odds any_way_odds no_way_but_time in_time victory_near
    turns_by_doom_log turns_by_gates_log turns_by_overrun_log best_fighter best_closer
    rerolls upkeep_uses movement_uses quick_return
"""
HURT = """
    frailty frailty_away no_way_back held_up lost debt seals_left seals_left_log
    doom_near terror terror_near overrun_near burdens defeat_near awakening_near awakening_soon
    rumor_monsters rumor_overruns_near rumor_devours_near rumor_dooms_near
    extra_gate_cards defeat_soon
"""


class Position(NamedTuple):
    seed: int
    line: int  # 0 in the game as the bot played it, 1 after the edit, and 2 after the poor play
    players: int
    has_packs: bool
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
    content = ah.box(*pick.choices(list(BOXES), BOXES.values())[0])
    herald = pick.choice([None, *content.heralds])
    return ah.new_game(team, rules=rules, seed=seed, content=content, herald=herald)


def edits(game, pick):
    """What a player might wonder about, each as a function from an `Edit` to the next."""
    who, top = pick.choice(game.investigators), game.ancient_one.doom_track
    taken = {*game.seals, *(gate.place for gate in game.gates)}
    free = [it.id for it in game.content.places.values() if it.unstable and it.id not in taken]
    pick.shuffle(free)
    seals = max(0, game.rules.seals_to_win - len(game.seals) - pick.randint(1, 3))
    cards = list(game.unseen(pick.choice(["common", "unique", "unique", "ally"])))
    health = {
        "sanity": pick.randint(1, who.max_sanity),
        "stamina": pick.randint(1, who.max_stamina),
    }
    own = {it.id: pick.randrange(it.top or 5) for it in game.token_tracks}
    yield lambda edit: edit.tracks(doom=pick.randrange(top))
    yield lambda edit: edit.tracks(doom=top - pick.randint(1, 2))
    yield lambda edit: edit.tracks(terror=pick.randrange(10), **own)
    yield lambda edit: edit.seal(*free[:seals])
    yield lambda edit: edit.gate(pick.choice(list(game.unseen("gates"))), at=free[-1])
    yield lambda edit: edit.monster(pick.choice(list(game.unseen("cup"))), at=who.place)
    yield lambda edit: edit.investigator(
        who.id, clues=pick.randint(0, 10), money=pick.randint(0, 15)
    )
    yield lambda edit: edit.investigator(who.id, **health)
    yield lambda edit: edit.give(who.id, *pick.sample(cards, min(len(cards), pick.randint(1, 3))))
    for gate in game.gates[:1]:
        yield lambda edit, at=gate.place: edit.seal(*free[:seals]).investigator(
            who.id, at=at, explored=True, clues=pick.randint(4, 9)
        )


def edited(games, pick):
    """One of these positions, after one to three edits that can be made in it."""
    while True:
        game = pick.choice(games)
        edit = ah.edit(game)
        with suppress(ah.ArkhamError, IndexError):  # there may be no piece or no place for one
            for change in pick.sample(list(edits(game, pick)), pick.randint(1, 3)):
                edit = change(edit)
            return edit.done()


def played_poorly(games, pick):
    """One of these positions, after up to four turns of random play."""
    game, turns = pick.choice(games), pick.randint(1, 4)
    last = game.turn + turns
    while game.turn < last and not game.outcome:
        game = ah.step(game, pick.choice(game.actions))
    return game


def to_the_end(game, known=None):
    """Every position as the bot plays on, and its actions by their places in the menus."""
    bot, games, choices = ah.bots.Heuristic(), [game], []
    while not game.outcome:
        choices.append(known[len(choices)] if known else game.actions.index(bot(game)))
        games.append(game := ah.step(game, game.actions[choices[-1]]))
    return games, choices


def in_town(games):
    """The positions of a game at which an investigator is about to do something in town."""
    kinds = ("upkeep", "movement", "encounter", "gate")
    return [it for it in games[:-1] if it.decision.kind in kinds and not it.awakened_by]


def sampled(seed, line, games):
    """Two positions from each turn of a game."""
    pick, end = random.Random(seed), games[-1]
    about = seed, line, len(end.investigators), bool(end.content.packs), end.outcome.won
    for _, turn in groupby(games[:-1], lambda game: (game.turn, game.awakened_by, game.round)):
        first, *rest = turn
        for game, decisions in (
            [(first, 1), (pick.choice(rest), len(rest))] if rest else [(first, 1)]
        ):
            network, inputs = features(game)
            inputs = np.array(list(inputs.values()), np.float32)
            yield Position(*about, network, inputs, game is first, decisions)


def play(seed, known):
    """The actions and the sampled positions of a game, and of the two lines that leave it."""
    known, pick = known or [None] * 3, random.Random(seed)
    lines = [to_the_end(new_game(seed), known[0])]
    if town := in_town(lines[0][0]):
        lines += map(to_the_end, (edited(town, pick), played_poorly(town, pick)), known[1:])
    positions = [it for line, (games, _) in enumerate(lines) for it in sampled(seed, line, games)]
    return [choices for _, choices in lines], positions


def gather(count, cache, pool):
    """The sampled positions of `count` games. Games that the cache holds are only replayed."""
    known = dict(map(json.loads, cache.read_text().splitlines())) if cache.exists() else {}
    seeds, positions = range(FIRST_SEED, FIRST_SEED + count), []
    with cache.open("a") as file:
        played = pool.map(play, seeds, map(known.get, seeds), chunksize=10)
        for seed, (choices, more) in zip(seeds, played, strict=True):
            positions += more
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
        """Take the weights of a fitted network, with 0 for a new feature, and stay near them."""

        def scaled(weights):
            by_name = dict(zip(network.ranges, weights, strict=False))
            slopes = np.array([by_name.get(name, 0) for name in self.names])
            return [*slopes * self.scale, weights[-1] + slopes @ self.mean]

        units = len(network.hidden)
        hidden = [weight for unit in network.hidden for weight in scaled(unit)]
        self.anchor = np.array([*hidden, *network.output[:units], *scaled(network.output[units:])])
        self.weights, self.penalty = self.anchor, REFINING_PENALTY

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
    targets, game, later = np.zeros(len(positions)), None, 0
    for index, position in reversed(list(enumerate(positions))):
        if (position.seed, position.line) != game:
            game, later = (position.seed, position.line), position.won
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


def print_scores(unseen, chances):
    """Print the Brier scores over every decision, and the calibration, of some estimates."""
    seeds, line, players, has_packs, won, _, _, _, decisions = zip(*unseen, strict=True)
    seeds, line, players, has_packs, won = map(np.array, (seeds, line, players, has_packs, won))
    decisions, as_played = np.array(decisions), line == 0
    print("| games | how many | Brier score |\n|---|---|---|")
    for name, kept in {
        "all": as_played,
        "four investigators, base box": as_played & (players == 4) & ~has_packs,
        "four investigators, expansions": as_played & (players == 4) & has_packs,
        "after an edit": line == 1,
        "after poor play": line == 2,
    }.items():
        if kept.any():
            errors = won, (chances - won) ** 2
            rate, brier = (np.average(it, weights=kept * decisions) for it in errors)
            base = rate * (1 - rate)
            below = f": {1 - brier / base:.1%} below" if base else ""
            score = f"{brier:.3f} against {base:.3f}{below}"
            print(f"| {name} | {len(set(seeds[kept]))} | {score} |")
    print("\n| tenth | estimated | won |\n|---|---|---|")
    for tenth in range(10):
        if (kept := np.minimum(chances // 0.1, 9) == tenth).any():
            guess, rate = (np.average(it, weights=kept * decisions) for it in (chances, won))
            print(f"| {tenth * 10}-{tenth * 10 + 10}% | {guess:.1%} | {rate:.1%} |")


def estimate_and_play(seed):
    """`win_chance` at an edited position, and the share of its futures that the bot wins."""
    game = edited(in_town(to_the_end(new_game(seed))[0]), random.Random(seed))
    ends = (ah.playout(ah.reshuffle(game, it), ah.bots.Heuristic()) for it in range(PLAYOUTS))
    return ah.win_chance(game), np.mean([end.outcome.won for end in ends])


def as_played(seed):
    return list(sampled(seed, 0, to_the_end(new_game(seed))[0]))


def score(count, pool):
    seeds = range(FIRST_SEED_TO_SCORE, FIRST_SEED_TO_SCORE + count)
    unseen = [it for game in pool.map(as_played, seeds, chunksize=10) for it in game]
    names = feature_names()
    rows = ((it.network, zip(names[it.network], it.inputs, strict=True)) for it in unseen)
    print_scores(unseen, np.array([fitted_networks()[name].chance(dict(it)) for name, it in rows]))
    guesses, rates = np.array(list(pool.map(estimate_and_play, seeds[::10]))).T
    errors, is_decided = abs(guesses - rates), abs(rates - 0.5) >= 0.48
    for name, own in {"edited": errors, "as good as decided": errors[is_decided]}.items():
        if own.size:
            print(f"{own.size} {name}: off by {own.mean():.1%}, and at most by {own.max():.1%}")


def write(models):
    text = json.dumps({name: model.numbers() for name, model in models.items()}, indent=1)
    FITTED.write_text(re.sub(r"\n +(?=[-\d])|(?<=\d)\n +", "", text) + "\n")  # a row on each line


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", type=int, help="a tenth of them are kept to check the fit")
    parser.add_argument("--jobs", type=int, default=1, help="processes that play")
    parser.add_argument("--cache", type=Path, default=Path("win_chance_games.jsonl"))
    parser.add_argument("--refine", action="store_true", help="start from the package's numbers")
    parser.add_argument("--write", action="store_true", help="replace the package's numbers")
    parser.add_argument("--score", action="store_true", help="score the package's numbers")
    options = parser.parse_args()
    if options.games < 30:
        parser.error("it takes at least 30 games to meet some final battles")
    with ProcessPoolExecutor(options.jobs) as pool:
        if options.score:
            score(options.games, pool)
            return
        positions = gather(options.games, options.cache, pool)
    with threadpool_limits(1):  # these matrices are too small to share out
        models = fit([it for it in positions if it.seed % UNSEEN], options.refine)
    unseen = [it for it in positions if not it.seed % UNSEEN]
    print_scores(unseen, estimates(models, unseen))
    if options.write:
        write(models)


if __name__ == "__main__":
    main()
