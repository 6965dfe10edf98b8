"""The rules of a new game, the result of a roll and a command's note are all in sight."""

import re

import pytest
from attrs import evolve

import arkham as ah
from arkham.cli.screen import Screen
from tests.display.test_moving import text_and_html


@pytest.mark.parametrize(
    ("rules", "named"),
    [
        (ah.Rules(), "the rules summary"),
        (ah.Rules.rulebook(), "the rulebook and its FAQ"),
        (ah.Rules.beginner(), "the rules summary, for beginners"),
        (ah.Rules(clues="extra_die"), "the rules summary (clues=extra_die)"),
        (evolve(ah.Rules.rulebook(), clues="reroll"), "the rulebook and its FAQ (clues=reroll)"),
    ],
)
def test_a_first_screen_names_the_rules(rules, named, capsys):
    game = ah.new_game(4, seed=7, rules=evolve(rules, seal_clues=4))
    Screen().introduce(game)
    for shown in (*text_and_html(game), " ".join(capsys.readouterr().out.split())):
        assert re.search(rf"Rules:? {re.escape(named)}\W+House rules:? clues to seal 4", shown)


def last_roll_of_a_turn():
    """Joe is about to fail to close a gate, and the mythos phase will follow."""
    town = ah.Scenario("azathoth").gate("yuggoth", at="woods").gate("abyss", at="black_cave")
    town = town.investigator("jenny", at="uptown").investigator("harvey", at="southside")
    town = town.investigator("kate", at="northside")
    town = town.investigator("joe", at="woods", fight=5, explored=True, clues=0)
    return ah.Table(town.dice(1, 2, 3).start("encounter"))


def test_a_situation_keeps_the_roll_that_ended_the_turn():
    table = last_roll_of_a_turn()
    table.do("close fight")
    assert table.game.turn == 2
    assert len(str(table.game).splitlines()) <= 28
    assert "[1 2 3]. Failed." in " ".join(str(table.game).split())
    assert "[1 2 3]" in text_and_html(table.game)[1].partition("What just happened")[0]


@pytest.mark.slow
@pytest.mark.parametrize("lines", range(14, 36, 3))
def test_the_roll_that_ends_a_turn_is_on_the_screen_with_the_next_question(lines, monkeypatch):
    update = last_roll_of_a_turn().do("close fight")
    monkeypatch.setenv("LINES", str(lines))
    screen = str(update).splitlines()[-(lines - 1) :]
    assert " ".join(screen).count("[1 2 3]") == 1
    assert all(row in str(update) for row in str(update.events).splitlines())


def test_a_row_of_dice_is_never_split(monkeypatch, language):
    events = last_roll_of_a_turn().do("close fight").events[:2]
    for columns in range(20, 81):
        monkeypatch.setenv("COLUMNS", str(columns))
        assert "[1 2 3]" in str(events)


def test_a_note_comes_before_the_story():
    update = evolve(last_roll_of_a_turn().do("close fight"), note="Take note.")
    assert all(it.index("Take note.") < it.index("[1 2 3]") for it in text_and_html(update))
