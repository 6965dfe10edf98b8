"""Damaged input gives one of our errors, or a game that plays on to its end.

ARKHAM_FUZZ sets how many saves, and how many scripts, are tried. Run with `-s` for the counts.
"""

import os
from collections import Counter
from functools import cache
from random import Random

import pytest

import arkham as ah
from tests.saves.damage import damaged_save, damaged_script
from tests.saves.kept import content_of, sample_paths
from tests.saves.playing import play_to_the_end
from tests.support import positions, varied_game

COUNT = int(os.environ.get("ARKHAM_FUZZ", 240))
BATCHES = 4


@cache
def saves():
    kept = [path.read_text() for path in sample_paths() if content_of(path) is ah.BASE]
    games = [varied_game(seed * 13) for seed in range(min(40, 2 + COUNT // 500))]
    return kept + [ah.dumps(it) for game in games for it in list(positions(game))[5::31]]


@cache
def scripted(seed):
    """A position from the middle of a game, and the next actions."""
    bot = ah.bots.Random(seed)
    played = list(positions(varied_game(seed * 13), bot))[:-1]
    stretch = played[len(played) // 2 :][:40]
    return stretch[0], [str(bot(game)) for game in stretch]


def open_damaged_save(rng):
    return ah.loads(damaged_save(rng.choice(saves()), rng.choice(saves()), rng))


def play_damaged_script(rng):
    start, lines = scripted(rng.randrange(min(60, 4 + COUNT // 300)))
    return ah.play(start, damaged_script(lines, rng))


@pytest.mark.slow
@pytest.mark.parametrize("batch", range(BATCHES))
@pytest.mark.parametrize(
    ("attempt", "refusal"),
    [(open_damaged_save, ah.SaveError), (play_damaged_script, ah.IllegalAction)],
)
def test_damaged_input_is_refused_or_plays_on(attempt, refusal, batch):
    tally = Counter()
    for seed in range(batch, COUNT, BATCHES):
        try:
            try:
                game = attempt(Random(seed))
            except refusal:
                tally["refused"] += 1
            else:
                play_to_the_end(game)
                tally["played"] += 1
        except Exception as error:
            error.add_note(f"To repeat it with ARKHAM_FUZZ={COUNT}: {attempt.__name__}({seed=})")
            raise
    print(attempt.__name__, dict(tally))
    assert tally["refused"]
    assert tally["played"]
