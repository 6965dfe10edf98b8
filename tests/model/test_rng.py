from collections import Counter
from itertools import permutations

from arkham.model import rng


def chi_squared(counts, cells):
    expected = sum(counts.values()) / len(cells)
    return sum((counts[cell] - expected) ** 2 / expected for cell in cells)


def test_the_generator_gives_the_published_splitmix64_outputs():
    state, outputs = 1234567, []
    for _ in range(5):
        state, value = rng.next_value(state)
        outputs.append(value)
    assert outputs == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
        4593380528125082431,
        16408922859458223821,
    ]


def test_a_draw_that_would_be_biased_is_made_again():
    # The third output above is past the only whole multiple of this bound, and the fourth is not.
    state = rng.next_value(rng.next_value(1234567)[0])[0]
    assert rng.below(state, 2**63 + 1)[1] == 4593380528125082431


def test_neighbouring_dice_are_fair_and_independent():
    _, dice = rng.roll(rng.stream(0, "test"), 36_000)
    pairs = Counter(zip(dice[::2], dice[1::2], strict=True))
    cells = [(a, b) for a in range(1, 7) for b in range(1, 7)]
    assert chi_squared(pairs, cells) < 66.6  # 35 degrees of freedom, p = 0.001


def test_every_order_of_a_shuffle_is_as_likely():
    state, orders = rng.stream(0, "test"), Counter()
    for _ in range(12_000):
        state, order = rng.shuffled(state, "abcd")
        orders[order] += 1
    assert chi_squared(orders, list(permutations("abcd"))) < 49.7  # 23 degrees, p = 0.001


def test_a_card_of_a_long_deck_can_end_up_anywhere():
    state, places = rng.stream(0, "test"), Counter()
    for _ in range(2_000):
        state, order = rng.shuffled(state, range(40))
        places[order.index(0)] += 1
    assert chi_squared(places, range(40)) < 72.1  # 39 degrees, p = 0.001


def test_streams_differ_by_name_and_by_every_bit_of_the_seed():
    seeds = (0, 1, -1, 2**63, 2**64, 2**64 + 1, -(2**64), 2**200)
    assert len({rng.stream(seed, name) for seed in seeds for name in ("dice", "cup")}) == 16
