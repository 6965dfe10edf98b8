"""The bot's win rate by Ancient One and team size, and what each rule option does to it.

    python examples/win_rates.py [GAMES [GAMES_PER_OPTION]]

GAMES (default 50) are played for each cell, and by default twenty times as many for each option. It
prints two tables and draws win_rates.svg, for which it needs the `plot` extra.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import attrs
import matplotlib.pyplot as plt

import arkham as ah

RULEBOOK, SUMMARY = ah.Rules.rulebook(), ah.Rules()
TEAM_SIZES = range(1, 9)
SEED = 2


def variants():
    """The rulebook, the rulebook with one option changed, and the other two presets."""
    yield "Rules.rulebook()", RULEBOOK
    for option, value in attrs.asdict(ah.Rules.beginner()).items():
        if value != getattr(RULEBOOK, option):
            yield f"{option}={value!r}", attrs.evolve(RULEBOOK, **{option: value})
    yield "Rules()", SUMMARY
    yield "Rules.beginner()", ah.Rules.beginner()


def print_tables(grid, options):
    print("| Ancient One |", " | ".join(map(str, TEAM_SIZES)), "|")
    print("|---" * (len(TEAM_SIZES) + 1) + "|")
    for name, rates in grid.items():
        print(f"| {name} |", " | ".join(f"{rate:.0%}" for rate in rates), "|")
    print("\n| rules | won | 95% interval | wins by sealing or closing |\n|---|---|---|---|")
    for name, report in options.items():
        low, high = report.interval
        at_gates = sum(row.reason in ("sealed", "closed") for row in report.results)
        share = at_gates / max(1, report.wins)
        print(f"| `{name}` | {report.win_rate:.1%} | {low:.1%} to {high:.1%} | {share:.0%} |")


def draw(grid, options, path):
    plt.rcParams["svg.fonttype"] = "none"
    figure, (left, right) = plt.subplots(1, 2, figsize=(11, 4), layout="constrained")
    left.imshow(list(grid.values()), vmin=0, vmax=1.6, cmap="Greens", aspect="auto")
    for row, rates in enumerate(grid.values()):
        for column, rate in enumerate(rates):
            left.text(column, row, f"{rate:.0%}", ha="center", va="center", fontsize=8)
    left.set_xticks(range(len(TEAM_SIZES)), TEAM_SIZES)
    left.set_yticks(range(len(grid)), grid)
    left.set(xlabel="investigators", title="Games won, by the rulebook")

    for row, report in enumerate(options.values()):
        right.plot([100 * end for end in report.interval], [row, row], color="seagreen")
        right.plot(100 * report.win_rate, row, "o", color="seagreen")
    right.set_yticks(range(len(options)), options)
    right.invert_yaxis()
    right.grid(axis="x", alpha=0.3)
    right.set(xlabel="% won, with 95% interval", title="Four investigators, by rule option")
    figure.savefig(path, metadata={"Date": None})


def main(games=50, games_per_option=None):
    games_per_option = games_per_option or 20 * games
    with ProcessPoolExecutor() as pool:
        simulate = partial(ah.simulate, seed=SEED, executor=pool, progress=False)
        grid = {
            foe.name: [
                simulate(games, investigators=size, ancient_one=foe.id, rules=RULEBOOK).win_rate
                for size in TEAM_SIZES
            ]
            for foe in ah.BASE.ancient_ones.values()
        }
        options = {name: simulate(games_per_option, rules=rules) for name, rules in variants()}
    print_tables(grid, options)
    draw(grid, options, "win_rates.svg")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
