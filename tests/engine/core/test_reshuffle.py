"""`reshuffle` changes what is hidden, and nothing else."""

import attrs

import arkham as ah
from arkham.engine.invariants import check_invariants


def test_reshuffle_deals_again_only_what_is_hidden():
    game = ah.play(ah.new_game(["joe", "jenny"], seed=4), ["pass", "pass"])
    twin = ah.reshuffle(game, 1)
    check_invariants(twin)
    hidden = {"decks", "mythos_deck", "gate_deck", "gate_stack"}
    for field in attrs.fields_dict(ah.Game).keys() - {"cup"}:  # which has no order
        differs = getattr(twin, field) != getattr(game, field)
        assert differs == (field in hidden or field.endswith("_stream")), field


def test_a_reshuffle_keeps_no_trace_of_the_earlier_order():
    game = ah.new_game(["joe", "jenny"], seed=4)
    assert ah.reshuffle(ah.reshuffle(game, 1), 2) == ah.reshuffle(game, 2)


def test_a_reshuffle_keeps_the_bottom_cards_that_ashcan_pete_knows():
    game = ah.new_game(["pete"], seed=4)
    for deck in ("common", "unique", "spell"):
        assert {ah.reshuffle(game, s).decks[deck][-1] for s in range(5)} == {game.decks[deck][-1]}
