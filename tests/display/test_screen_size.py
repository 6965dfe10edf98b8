"""The game and the map fit a screen, use a wide one, and lose nothing in a narrow one."""

import re
from collections import Counter

import pytest

import arkham as ah
from arkham.languages import name_of
from tests.display.test_board import busy
from tests.display.test_layouts import busy_town


@pytest.fixture
def rows(monkeypatch):
    def printed(thing, columns):
        monkeypatch.setenv("COLUMNS", str(columns))
        lines = str(thing).splitlines()
        assert max(map(len, lines)) <= columns
        return lines

    return printed


@pytest.fixture(scope="module")
def sample():
    bots = ah.bots.Heuristic(), ah.bots.Random(1)
    games = (ah.trace(ah.new_game(4, seed=seed), bot) for seed, bot in enumerate(bots))
    return [game for positions in games for game in positions[::12]]


def words(lines):
    return Counter(re.findall(r"[\w$/]*\w", " ".join(lines)))


@pytest.mark.slow
def test_nineteen_positions_in_twenty_take_28_rows_at_most(sample, rows, language):
    assert sum(len(rows(game, 80)) <= 28 for game in sample) >= 0.95 * len(sample)


@pytest.mark.slow
def test_so_do_those_of_a_town_with_a_herald_and_its_blights(rows, language):
    both = ah.box("black goat", "king in yellow")
    starts = (ah.new_game(4, seed=it, content=both, herald="king in yellow") for it in range(4))
    sample = [game for start in starts for game in ah.trace(start, ah.bots.Heuristic())[::7]]
    assert sum(len(rows(game, 80)) <= 28 for game in sample) >= 0.95 * len(sample)


@pytest.mark.slow
def test_the_map_takes_32_rows_at_most(sample, rows, language):
    assert max(len(rows(game.map(), 100)) for game in sample) <= 32


@pytest.mark.slow
@pytest.mark.parametrize("columns", [40, 60, 79])
def test_a_narrow_terminal_loses_no_word(sample, rows, columns, language):
    for game in sample[::12]:
        for thing in (game, game.map(), game.investigators[0]):
            assert not words(rows(thing, 80)) - words(rows(thing, columns))


def test_a_wide_terminal_is_used(rows):
    assert len(rows(busy_town(), 140)) < len(rows(busy_town(), 80))
    assert max(map(len, rows(busy().map(), 140))) == 140


def test_the_longest_name_and_place_leave_a_row_of_the_team_whole(rows):
    scenario = ah.Scenario().investigator("darrell", at="great race", area=2, money=12, clues=11)
    (row,) = (it for it in rows(scenario.start(), 80) if it.startswith("* Darrell"))
    assert re.fullmatch(r".* City of the Great Race 2 +4/4 +6/6 +\$12 +11( +\d){6}", row)


@pytest.mark.parametrize("place", ["lost", "silver_twilight_lodge", "city_of_the_great_race"])
def test_no_place_splits_a_row_of_the_team(rows, place, language):
    scenario = ah.Scenario().investigator("darrell", at=place, money=12, clues=11).start()
    shown = rows(scenario, 80)
    (row,) = (it for it in shown if it.startswith("* Darrell"))
    assert re.search(r" 4/4 +6/6 +(\$12|12\s\$) +11( +\d){6}$", row)
    name = name_of(ah.BASE.places[place])
    assert name in row or shown[shown.index(row) + 1].startswith(f"    {name}")


def test_the_sliders_of_a_sheet_stay_whole_and_in_line(rows, language):
    sheet = "\n".join(rows(busy_town().investigators[0], 80))
    stops = [it.start() for row in sheet.splitlines() for it in re.finditer(r"\[\d\]", row)]
    assert len(re.findall(r"\w+ +(?:[ \[]\d[ \]]){3}[ \[]\d", sheet)) == len(stops) == 6
    assert stops[:3] == stops[3:] or stops[::2] == stops[1::2]


def test_what_happened_and_the_question_come_last(rows):
    game = ah.step(busy_town(), "pass")
    game = ah.step(game, "evade cultist")
    assert "\n".join(rows(game, 80)).endswith(f"\n\n{game.actions}")
    assert "Evade check" in "\n".join(rows(game, 80)).rpartition("----")[2]


def test_a_draw_by_name_takes_a_few_rows_and_a_numbered_card_says_what_it_does(rows):
    town = ah.Scenario(chance="manual").investigator("joe", at="woods")
    mythos = town.start("mythos")
    assert len(mythos.actions) > 60
    assert len(rows(mythos.actions, 80)) <= 7
    encounter = town.start("encounter")
    assert all(re.search(rf"{it} +14%  \w", str(encounter.actions)) for it in encounter.actions)


def test_a_new_turn_uses_the_rows_of_a_tall_terminal(rows, monkeypatch):
    update = ah.Table(ah.new_game(["joe", "michael"], ancient_one="yig", seed=21)).do("pass all")
    monkeypatch.setenv("LINES", "24")
    short = rows(update, 100)
    monkeypatch.setenv("LINES", "35")
    tall = rows(update, 100)
    assert len(short) <= 28 < len(tall) <= 34
    assert words(tall)["Tommy"] > words(short)["Tommy"]  # Michael's cards
