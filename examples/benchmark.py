"""Speed and memory, as ratios within one run. Needs the `benchmark` extra.

    python examples/benchmark.py [SECONDS]
    python examples/benchmark.py --long-run [GAMES]
    python examples/benchmark.py --pairing [GAMES]

Each measure runs for about SECONDS (default 10), with its two sides taking turns. `--long-run`
measures only the memory of simulating GAMES (default 5,000), and `--pairing` only what `compare`
saves over GAMES (default 1,000) in each variant. Each of those takes some minutes.
"""

import argparse
import gc
import random
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import chdir
from itertools import count
from operator import sub
from statistics import fmean, variance

import catanatron

import arkham as ah

CATAN_TURN_LIMIT = 1000


def catan_game(seed):
    """Play a random game. Give its decisions: the plies with more than one legal action."""
    game = catanatron.Game([catanatron.RandomPlayer(c) for c in catanatron.Color], seed=seed)
    choose, decisions = random.Random(seed).choice, 0
    while game.winning_color() is None and game.state.num_turns < CATAN_TURN_LIMIT:
        actions = game.state.playable_actions
        decisions += len(actions) > 1
        game.execute(choose(actions), validate_action=False)
    return decisions


def random_game(seed, **options):
    game, choose, decisions = ah.new_game(4, seed=seed, **options), random.Random(seed).choice, 0
    while actions := game.actions:
        game = ah.step(game, choose(actions))
        decisions += 1
    return decisions


def expansion_game(seed):
    both = ah.box("black goat", "king in yellow")
    return random_game(seed, content=both, herald=list(both.heralds)[seed % 2])


def heuristic_game(seed):
    ah.playout(ah.new_game(4, seed=seed, rules=ah.Rules.rulebook()), ah.bots.Heuristic())
    return 0


def race(seconds, *players):
    """Decisions and games per second of CPU, setup included. The one behind in time plays next."""
    spent, decisions, games = Counter(dict.fromkeys(players, 0.0)), Counter(), Counter()
    while spent.total() < seconds or len(games) < len(players):
        player = min(players, key=spent.get)
        began = time.process_time()
        decisions[player] += player(games[player] + 1)
        spent[player] += time.process_time() - began
        games[player] += 1
    return [
        (decisions[player] / spent[player], games[player] / spent[player]) for player in players
    ]


def speed(seconds):
    players = catan_game, random_game, expansion_game, heuristic_game
    for player in players:  # which loads what it needs
        player(0)
    catan, ours, both, bot = race(4 * seconds, *players)
    yield "random decisions/s, to catanatron's", ours[0], catan[0]
    yield "the same with both expansions, to the base box", both[0], ours[0]
    yield "Heuristic games/s, to catanatron's", bot[1], catan[1]


def timed(function, *args, **options):
    began = time.perf_counter()
    function(*args, **options)
    return time.perf_counter() - began


def two_cores(seconds):
    games = max(4, round(seconds / 3 / (timed(ah.simulate, 4, progress=False) / 4)))
    serial = parallel = 0.0
    for _ in range(2):
        serial += timed(ah.simulate, games, progress=False)
        with ProcessPoolExecutor(2) as pool:
            parallel += timed(ah.simulate, games, executor=pool, progress=False)
    yield "simulate games/s, two cores to one", 2 * games / parallel, 2 * games / serial


def history(seed, bot):
    games = [ah.new_game(4, seed=seed, rules=ah.Rules.rulebook())]
    while games[-1].outcome is None:
        games.append(ah.step(games[-1], bot(games[-1])))
    return games


def memory(seconds):
    gc.collect()
    tracemalloc.start()
    kept = [
        game for seed in range(max(1, int(seconds))) for game in history(seed, ah.bots.Random())
    ]
    size = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    yield "bytes per position kept, to 3,000", size / len(kept), 3000


def late_steps(seconds):
    """The same games' steps, replayed: those of turn 20 against those of turn 2."""
    bot, steps, began = ah.bots.Heuristic(), {2: [], 20: []}, time.perf_counter()
    for seed in count():
        games = [game for game in history(seed, bot)[:-1] if not game.awakened_by]
        if games[-1].turn >= 20:
            for game in games:
                steps.get(game.turn, []).append((game, bot(game)))
        if steps[20] and time.perf_counter() - began > seconds:
            break
    best = dict.fromkeys(steps, float("inf"))
    for turn in [2, 20] * 15:
        spent = timed(list, (ah.step(*move) and None for move in steps[turn]))
        best[turn] = min(best[turn], 1e6 * spent / len(steps[turn]))
    yield "microseconds a step, turn 20 to turn 2", best[20], best[2]


def manual_steps(seconds):
    """The steps of random games with `chance="manual"`, against those of seeded games."""
    spent, steps = Counter(), Counter()
    for seed in range(max(1, int(2 * seconds))):
        for chance in ("manual", "seeded"):
            game, choose = ah.new_game(4, seed=seed, chance=chance), random.Random(seed).choice
            began = time.process_time()
            while actions := game.actions:
                game = ah.step(game, choose(actions))
                steps[chance] += 1
            spent[chance] += 1e6 * (time.process_time() - began)
    manual, seeded = (spent[chance] / steps[chance] for chance in spent)
    yield "microseconds a step, manual to seeded", manual, seeded


def scaling(seconds):
    games, options = max(2, int(4 * seconds)), {"bot": ah.bots.Random(), "progress": False}
    few = sum(timed(ah.simulate, games, seed=seed, **options) for seed in range(5)) / 5
    yield "seconds, ten times the games", timed(ah.simulate, 10 * games, **options), few


def long_run_memory(games):
    """Peak memory less the rows, in a process that starts with empty caches."""
    simulate, bot, peaks = ah.simulate, ah.bots.Random(), []  # imports are not counted
    tracemalloc.start()
    for seed, size in enumerate((games // 10, games)):
        tracemalloc.reset_peak()
        report = simulate(size, bot=bot, seed=seed, progress=False)
        gc.collect()
        with_rows, peak = tracemalloc.get_traced_memory()
        del report
        gc.collect()
        rows = with_rows - tracemalloc.get_traced_memory()[0]
        peaks.append((peak - rows) / 1000)
    tracemalloc.stop()
    yield f"peak kB beyond the rows, {games:,} games to {games // 10:,}", peaks[1], peaks[0]


def give_an_elder_sign(game):
    who = game.investigators[0]
    return ah.edit(game).investigator(who.id, cards=[*who.cards, "elder sign"]).done()


def pairing(games):
    """The games that a comparison needs for its interval go as the variance of its differences."""
    sabre = ah.effects.Card("Sabre", deck="unique", wield=ah.effects.Wield(hands=1, bonus=5))
    variants = {
        "anyone": {},
        "one seat": {"investigators": ["mandy", None, None, None]},
        "one card in hand": {"setup": give_an_elder_sign},
        "one card in a deck": {"content": ah.BASE.adding(sabre)},
    }
    with ProcessPoolExecutor() as pool:
        study = ah.compare(games, variants, rules=ah.Rules.rulebook(), executor=pool)
    baseline, *others = ([row.won for row in it.results] for it in study.reports.values())
    for name, wins in zip(list(variants)[1:], others, strict=True):
        paired = variance(map(sub, wins, baseline))
        unpaired = variance(wins) + variance(baseline)
        yield f"games paired to unpaired, {name}", games * paired, games * unpaired


def clicks(seconds):
    """CPU time from the message of a click on the live board to its next state."""
    bot, spent = ah.bots.Heuristic(), []
    for seed in count():
        table = ah.Table(ah.new_game(4, seed=seed))
        with tempfile.TemporaryDirectory() as folder, chdir(folder):  # a board saves each move
            board = table.widget()
            while table.game.outcome is None and sum(spent) < 2 * seconds:
                text = str(bot(table.game))
                click = {"version": len(table.history), "command": "do", "text": text}
                began = time.process_time()
                board._handle_custom_msg(click, [])
                spent.append(time.process_time() - began)
            board.close()
        if table.game.outcome is None:
            break
    slow = 1000 * sorted(spent)[int(0.95 * len(spent))]
    yield "ms a click, 95th percentile, to 100", slow, 100


def advice(seconds):
    """`advise` with its defaults, at random positions, against the games that they come from."""
    bot, games, spent = ah.bots.Heuristic(), [], []
    while sum(spent) < 2 * seconds:
        began = time.process_time()
        positions = history(len(games), bot)[:-1]
        games.append(time.process_time() - began)
        # Every other one has the longest menu of its game.
        longest = max(positions, key=lambda game: len(game.actions))
        game = longest if len(games) % 2 == 0 else random.Random(len(games)).choice(positions)
        began = time.process_time()
        ah.advise(game)
        spent.append(time.process_time() - began)
    a_game = 1000 * sum(games) / len(games)
    yield "ms to advise, to a Heuristic game", 1000 * sum(spent) / len(spent), a_game
    yield "the same, at its slowest", 1000 * max(spent), a_game


def reviews(seconds):
    """`review` of whole games with one action in seven at random, against `Heuristic` games."""
    bot, games, spent = ah.bots.Heuristic(), [], []
    while sum(spent) < 2 * seconds:
        pick = random.Random(seed := len(spent))
        table = ah.Table(ah.new_game(4, seed=seed, rules=ah.Rules.rulebook()))
        while actions := table.game.actions:
            table.do(pick.choice(actions) if pick.random() < 1 / 7 else bot(table.game))
        games += [timed(heuristic_game, 5 * seed + it) for it in range(5)]
        spent.append(timed(table.review))
    yield "ms to review, to a Heuristic game", 1000 * fmean(spent), 1000 * fmean(games)


def import_time(seconds):
    def milliseconds(code):
        program = f"from time import perf_counter as now; t = now(); {code}; print(now() - t)"
        return 1000 * float(subprocess.check_output([sys.executable, "-c", program]))

    programs = ("import rich.console", "import arkham", "import arkham; arkham.new_game(seed=0)")
    runs = [[milliseconds(code) for code in programs] for _ in range(int(seconds) + 1)]
    rich, bare, loaded = map(min, zip(*runs, strict=True))
    yield "ms to import, to rich.console", bare, rich
    yield "ms to import and set up, to rich.console", loaded, rich


def show(rows):
    for name, this, that in rows:
        print(f"{name:50}{this:10,.1f}{that:10,.1f}{this / that:8.2f}", flush=True)


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("seconds", type=float, nargs="?", default=10)
    parser.add_argument("--long-run", type=int, nargs="?", const=5000, metavar="GAMES")
    parser.add_argument("--pairing", type=int, nargs="?", const=1000, metavar="GAMES")
    options = parser.parse_args()
    print(f"{'measure':50}{'this':>10}{'that':>10}{'ratio':>8}")
    if options.long_run:
        show(long_run_memory(options.long_run))
        return
    if options.pairing:
        show(pairing(options.pairing))
        return
    for measure in (
        speed,
        two_cores,
        memory,
        late_steps,
        manual_steps,
        scaling,
        clicks,
        advice,
        reviews,
        import_time,
    ):
        show(measure(options.seconds))


if __name__ == "__main__":
    main()
