"""`Table.review`: its figures by turn, luck told apart from choices, and how it is shown."""

import base64
import json
import pickle
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from attrs import evolve

import arkham as ah
from arkham import effects as fx
from arkham.cli import main

FORMAT_1 = Path(__file__).parent.parent / "saves" / "format_1"


def last_seal(*dice, content=ah.BASE, cards=(), chance="seeded"):
    """Joe can win with one die to close a gate. If he fails, any new gate ends the world."""
    rules = ah.Rules(seals_to_win=1, seal_clues=0)
    town = ah.Scenario("azathoth", rules=rules, content=content, chance=chance)
    town = town.gate("abyss", at="woods").tracks(doom=13).dice(*dice)
    joe = {"at": "woods", "explored": True, "lore": 3, "fight": 2, "cards": cards}
    return ah.Table(town.investigator("joe", clues=0, **joe).start("encounter"))


def causes(review):
    return [(point.cause, point.change > 0) for point in review.turning_points]


@pytest.fixture(scope="module")
def table():
    table = ah.Table(ah.new_game(3, ancient_one="hastur", seed=2))
    table.auto(5)
    return table


@pytest.fixture(scope="module")
def review(table):
    return table.review()


def test_there_is_a_row_for_the_end_of_each_turn(table, review):
    ends = [next(game for game in table.history if game.turn == turn) for turn in range(1, 6)]
    assert review.turns == tuple(
        (turn, 0, ah.win_chance(game), game.doom, game.terror, len(game.seals))
        for turn, game in enumerate(ends)
    )


def test_the_bots_own_game_turns_only_by_luck(table, review):
    assert {point.cause for point in review.turning_points} == {"luck"}
    assert review.edits == 0
    for point in review.turning_points:
        assert table.history[point.index] == point.position
        assert abs(point.change) >= 2 * point.error


def test_a_review_is_the_same_after_undo_and_saving(table, review, tmp_path):
    table.save(tmp_path / "game.json")
    loaded = ah.Table.load(tmp_path / "game.json")
    loaded.edit("doom 12")
    loaded.undo()
    assert loaded.review() == review == pickle.loads(pickle.dumps(review))


@pytest.mark.parametrize("chance", ["seeded", "manual"])
def test_luck_is_what_came_against_the_exact_odds(chance):
    table = last_seal(*[6] * (chance == "seeded"), chance=chance)
    table.do("close lore", *["roll 6"] * (chance == "manual"))
    table.do("seal")
    assert table.game.outcome.won
    (point,) = [it for it in table.review().turning_points if it.cause == "luck"]
    # One die wins a time in three, and after a failure little hope is left.
    assert 1 - 1 / 3 - 0.3 < point.change < 1 - 1 / 3 + 2 * point.error
    assert "good luck" in str(point)
    assert any(isinstance(event, ah.events.Ended) for event in point.events)


def test_a_right_choice_that_goes_wrong_is_bad_luck_and_no_mistake():
    table = last_seal(1)
    table.do("close lore")
    assert causes(table.review()) == [("luck", False)]
    assert "The game could have been won here." in " ".join(str(table.review()).split())


def test_passing_up_a_sure_win_is_a_costly_choice_whatever_comes_next():
    table = last_seal(cards=["elder_sign"])
    other = ah.Table(ah.reshuffle(table.game, 1))
    table.do("pass")
    other.do("pass")
    point = table.review().turning_points[0]
    assert (point.cause, point.index, str(point.bot_action)) == ("choice", 0, "use elder_sign")
    assert point.change < -0.5
    assert other.review().turning_points[0].change == point.change
    assert re.search(
        r"costly choice.*Joe Diamond leaves.*bot's\s+choice.*Elder\s+Sign", str(point), re.S
    )


@pytest.mark.slow
def test_a_costly_walk_is_told_by_where_it_really_ended():
    town = ah.Scenario("azathoth").tracks(doom=13).gate("yuggoth", at="woods")
    town = town.seal("graveyard", "black cave", "witch house", "unvisited isle", "the unnamable")
    town = town.investigator("joe", at="southside", speed=3, cards=["elder_sign"])
    table = ah.Table(town.investigator("jenny").start("movement"))
    table.do("move french hill", "move rivertown", "move easttown")
    point = next(it for it in table.review().turning_points if it.cause == "choice")
    assert point.walk[-1] == "easttown"
    assert "Joe Diamond heads for the Easttown street" in " ".join(str(point).split())


def test_an_edit_is_neither_luck_nor_a_choice():
    table = ah.Table(ah.new_game(4, ancient_one="azathoth", seed=1))
    table.edit("doom 13")
    review, (before, after) = table.review(), map(ah.win_chance, table.history)
    assert causes(review) == [("edit", False)]
    assert (review.luck, review.edits, review.rest) == (0, after - before, 0)
    assert "Edited: doom, from 0 to 13." in str(review)


def test_the_rounds_of_the_final_battle_have_rows():
    town = ah.Scenario("yig").investigator("joe", cards=["shotgun"]).tracks(doom=9)
    table = ah.Table(town.start())
    table.auto(50)
    review = table.review()
    assert [row.round for row in review.turns if row.round] == [*range(1, table.game.round + 1)]
    assert review.turns[-1].win_chance == table.game.outcome.won
    assert re.search(r"^ +R1 ", str(review), re.M)


def test_a_long_game_fits_80_columns_of_ascii(review):
    rows = tuple(review.turns[-1]._replace(turn=turn, doom=12, terror=10) for turn in range(41))
    points = (evolve(review.turning_points[0], turn=40),) * 13
    lines = str(evolve(review, turns=rows, turning_points=points)).splitlines()
    assert max(map(len, lines)) <= 80
    assert all(line.isascii() for line in lines)
    assert sum(bool(re.match(r" +\d+ +\d+% #+\.* 12 #{12}\. 10 #{10} ", it)) for it in lines) == 41


def test_a_narrow_terminal_keeps_every_figure(review, monkeypatch):
    monkeypatch.setenv("COLUMNS", "55")
    lines, last = str(review).splitlines(), review.turns[-1]
    assert max(map(len, lines)) <= 55
    assert any(re.match(rf" +4 +\d+% [#.]+ +{last.doom} +{last.terror} ", it) for it in lines)


def test_the_notebooks_chart_is_an_image_with_its_figures_as_text(review):
    html = review._repr_html_()
    assert not re.search("<svg|<script|<style", html)
    (source,) = re.findall(r'<img src="data:image/svg\+xml;base64,([^"]+)"', html)
    lines = ElementTree.fromstring(base64.b64decode(source)).findall("{*}polyline")
    assert [len(line.get("points").split()) for line in lines] == [5] * 4
    assert f"{review.turns[-1].win_chance:.0%}</td>" in html


def test_homebrew_names_stay_text():
    sign = evolve(ah.BASE.cards["elder_sign"], name="<b>[red]Sign", id="sign")
    content = ah.BASE.adding(sign, fx.HouseRule("Rich", abilities=[fx.Modifier("luck", 1)]))
    table = last_seal(content=content, cards=["sign"])
    table.do("pass")
    assert "<b>[red]Sign" in str(table.review())
    assert "&lt;b&gt;[red]Sign" in table.review()._repr_html_()


def test_the_command_reviews_a_save(table, review, tmp_path, capsys):
    table.save(tmp_path / "game.json")
    assert main(["review", str(tmp_path / "game.json")]) == 0
    assert str(review) in capsys.readouterr().out


def test_a_bare_position_has_its_figures_and_says_why_no_more(table, tmp_path, capsys):
    ah.save(table.game, tmp_path / "game.json")
    assert main(["review", str(tmp_path / "game.json")]) == 0
    said = capsys.readouterr().out
    assert f"the win chance is {ah.win_chance(table.game):.0%}" in said
    assert "no moves to review" in said
    assert "<img" not in ah.Table(table.game).review()._repr_html_()


@pytest.mark.slow
def test_a_save_of_format_1_is_reviewed():
    assert json.loads((FORMAT_1 / "table.json").read_text())["version"] == 1
    table = ah.Table.load(FORMAT_1 / "table.json")
    review = table.review()
    assert review.has_history
    assert review.turns[-1].win_chance == ah.win_chance(table.game)
