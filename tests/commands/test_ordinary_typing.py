"""An action may be typed as a sentence, and a line of a script may hold several."""

import pytest

import arkham as ah
from tests.commands.test_refusals import (
    GAME,
    SETUP,
    TRADE,
    after,
    at_gate,
    fighting,
    joe,
    meeting,
    pair,
)

ARMED = fighting(cards=["knife", "bullwhip", "rifle"], dice=[1] * 20)


@pytest.mark.parametrize(
    ("game", "typed", "meant"),
    [
        (GAME, "move to Easttown", "move easttown"),
        (GAME, "Move to the Black Cave.", "move black_cave"),
        (after(joe(at="merchant_district")), "move to the unnamable", "move the_unnamable"),
        (SETUP, "set speed to 6", "set speed 6"),
        (SETUP, "set my sneak to 1", "set speed 6"),
        (SETUP, "1. set speed 6", "set speed 6"),
        (meeting(script="pass"), "fight the cultist", "fight cultist"),
        (pair(), "trade with jenny", "trade jenny_barnes"),
        (TRADE, "give the knife to Jenny", "give knife"),
        (TRADE, "take $2 from jenny", "take $2"),
        (ARMED, "attack with knife and bullwhip", "attack bullwhip knife"),
        (ARMED, "attack the cultist with the rifle", "attack rifle"),
        (ARMED, "attack with a knife", "attack knife"),  # which the menu leaves out
        (ARMED, "attack with bare hands", "attack"),
        (ARMED, "flee from the cultist", "flee"),
        (fighting(), "attack the cultist", "attack"),
        (fighting("attack", dice=[1] * 9, clues=1), "spend a clue", "spend clue"),
        (at_gate(), "close the gate with lore", "close lore"),
        (at_gate("close fight", fight=5, clues=5), "seal the gate", "seal"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_sentence_means_its_action(game, typed, meant):
    expected = ah.step(game, meant)
    assert ah.step(game, typed) == ah.play(game, typed) == ah.Table(game).do(typed).game == expected


def test_naming_only_the_foe_does_not_put_down_a_weapon():
    with pytest.raises(ah.IllegalAction, match=r"incomplete\. Did you mean: attack rifle"):
        ah.step(ARMED, "attack the cultist")


def test_a_small_word_is_never_the_start_of_a_name():
    game = fighting(cards=["wither", "knife", "derringer"])
    for typed in ("attack with knife", "attack with the knife", "attack le knife"):
        assert ah.step(game, typed) == ah.step(game, "attack knife")
    for typed in ("attack with", "attack de knife", "attack w/ knife", "attack knife -wither"):
        assert not ah.is_legal(game, typed)
    assert ah.step(game, "attack knife + wither") == ah.step(game, "attack knife wither")


@pytest.mark.parametrize("typed", ["aller à la pension de ma", "aller pension ma", "move ma"])
def test_a_name_may_end_in_a_small_word(typed):
    game = after(joe(at="southside"))
    assert ah.step(game, typed) == ah.step(game, "move mas_boarding_house")


@pytest.mark.parametrize(
    ("game", "line", "meant"),
    [
        (ARMED, "attack bullwhip; knife", ["attack bullwhip knife"]),
        (ARMED, "attack bullwhip; knife; 2. pass", ["attack bullwhip knife", "pass"]),
        (at_gate(), "close; fight", ["close fight"]),
        (SETUP, "1. set speed to 6;; 2) set fight 2;", ["set speed 6", "set fight 2"]),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_semicolon_splits_a_line_only_where_an_action_begins(game, line, meant):
    assert ah.play(game, line) == ah.play(game, meant)


def test_a_misspelled_verb_after_a_semicolon_is_named():
    with pytest.raises(ah.IllegalAction, match=r'Line 1: .* "ste" is no action'):
        ah.play(SETUP, "set speed 6; ste fight 2")


def test_a_table_reads_a_name_after_its_article():
    table = ah.Table(GAME)
    assert table["the cultist"] == table["cultist"]
    assert table.go("to the Witch House").game.investigator("joe").place == "witch_house"
    assert ah.Table(GAME).do("1. the graveyard").game == ah.step(GAME, "move graveyard")
