"""Is `advise` worth following? Where it clearly disagrees with `Heuristic`, play both to the end.

    python examples/advice_worth.py POSITIONS [--futures N] [--jobs N] [--log FILE]

Each position comes from another game of four investigators by the rulebook, on seeds that nothing
was fitted or tuned on. The log lets a stopped run go on; start a new one after any change.
"""

import argparse
import json
import random
from collections import Counter, deque
from concurrent.futures import ProcessPoolExecutor
from itertools import count
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev

import arkham as ah
from arkham.analysis.futures import future

FIRST_SEED = 4_000_000
BOT = ah.bots.Heuristic()
POSITIONS_TRIED = 12  # how many positions of each game are tried
# Most positions are no disagreement, so quick looks with few futures come first: each look gives
# its futures, and how far the bot's action must then be behind.
QUICK_LOOKS = ((4, 0.01), (16, 0.012))


def advice_against(game, usual):
    """The best action and how far it is ahead, if `advise` finds the bot's clearly worse."""
    for seed, (futures, least) in enumerate(QUICK_LOOKS, 1):
        advice = ah.advise(game, futures=futures, seed=seed)
        if next(it for it in advice if it.action == usual).behind < least:
            return None
    advice = ah.advise(game)
    advised = next(it for it in advice if it.action == usual)
    return (advice[0].action, advised.behind) if advised.is_clearly_worse else None


def share_won(game, action, seeds):
    return fmean(deque(future(game, action, seed), maxlen=1)[0].outcome.won for seed in seeds)


def study(seed, futures):
    """Find a position of one game where `advise` disagrees with the bot, and play out both.

    The row holds only the seed if none of the positions tried has a disagreement.
    """
    pick = random.Random(seed)
    games = ah.trace(ah.new_game(4, seed=seed, rules=ah.Rules.rulebook()), BOT)[:-1]
    for game in pick.sample(games, POSITIONS_TRIED):
        if found := advice_against(game, usual := BOT(game)):
            (best, promised), fresh = found, [-pick.getrandbits(60) for _ in range(futures)]
            return {
                "seed": seed,
                "kind": game.decision.kind,
                "actions": [str(best), str(usual)],
                "promised": promised,
                "gained": share_won(game, best, fresh) - share_won(game, usual, fresh),
            }
    return {"seed": seed}


def studies(first, futures, jobs):
    """The study of each game from seed `first` on, in order, with only a few begun ahead."""
    with ProcessPoolExecutor(jobs) as pool:
        running = deque()
        for seed in count(first):
            running.append(pool.submit(study, seed, futures))
            if len(running) >= 2 * jobs - 1:
                yield running.popleft().result()


def gain(rows):
    """The mean gain of the advised actions as text, in percentage points with its 95% interval."""
    gains = [100 * row["gained"] for row in rows]
    mean, margin = fmean(gains), 1.96 * stdev(gains) / sqrt(len(gains)) if gains[1:] else 100
    return f"{mean:+.1f} points ({mean - margin:+.1f} to {mean + margin:+.1f})"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("positions", type=int)
    parser.add_argument("--futures", type=int, default=32, help="to the end, after each action")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--log", type=Path, default=Path("advice_worth.jsonl"))
    options = parser.parse_args()
    if min(options.positions, options.futures, options.jobs) < 1:
        parser.error("every number must be at least 1")
    with options.log.open("a+") as log:
        log.seek(0)
        rows = [json.loads(line) for line in log]
        found = [row for row in rows if "gained" in row][: options.positions]
        more = studies(FIRST_SEED + len(rows), options.futures, options.jobs)
        while len(found) < options.positions:
            print(json.dumps(row := next(more)), file=log, flush=True)
            if "gained" in row:
                found.append(row)
                print(len(found), " instead of ".join(row["actions"]), "|", gain(found), flush=True)
        more.close()
    print(f"\nAdvice wins {gain(found)} more than the bot's action, over {len(found)} positions.")
    print(f"It promised {100 * fmean(row['promised'] for row in found):+.1f}.")
    for kind, number in Counter(row["kind"] for row in found).most_common(5):
        print(f"  {number:4} of kind {kind}: {gain([row for row in found if row['kind'] == kind])}")


if __name__ == "__main__":
    main()
