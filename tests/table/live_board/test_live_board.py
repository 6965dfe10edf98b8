"""The Python side of the live board: what it sends to its script, and what a click does."""

import gc
import html
import json
import pickle
import re
import subprocess
import sys
import weakref

import pytest

import arkham as ah
from arkham import effects as fx
from arkham.table.live_board import widget as assets
from arkham.table.live_board.board_state import town_layout
from arkham.text.widget import widget_labels
from tests.engine.board.test_surge import surge
from tests.support import positions, varied_game
from tests.table.live_board.positions import evading_with_real_dice

SHORTCUTS = ("pass all", "place rest", "spend all")


def joe(at="rivertown", chance="seeded", **details):
    return ah.Scenario("azathoth", chance=chance).investigator("joe", at=at, **details)


def shown_board(table):
    board = table.widget()
    board.set_state({"_is_shown": True})  # as the script does, once it has drawn a view
    return board


def board_of(game, bot=None):
    table = ah.Table(game, bot)
    return table, shown_board(table)


def click(board, command, text="", version=None):
    message = {"version": version or board._state["version"], "command": command, "text": text}
    board._handle_custom_msg(message, [])


def test_a_click_changes_the_table_and_the_table_redraws_every_board():
    table, board = board_of(joe().start("movement"))
    other = shown_board(table)
    click(board, "go", "easttown")
    assert table.game.investigator("joe").place == "easttown"
    table.do("move rivertown")
    assert board._state["view"] == other._state["view"] == ah.view(table.game).to_dict()


def test_a_click_meant_for_an_earlier_position_does_nothing():
    table, board = board_of(joe().start("movement"))
    drawn = board._state["version"]
    click(board, "go", "easttown", drawn)
    click(board, "do", "pass", drawn)
    click(board, "undo", version=drawn)
    assert len(table.history) == 2


def test_a_refusal_is_shown_until_the_next_move():
    table, board = board_of(joe().start("movement"))
    with pytest.raises(ah.IllegalAction) as refusal:
        table.do("seal")
    click(board, "do", "seal")
    assert board._notice == {"kind": "refusal", "text": str(refusal.value)}
    table.go("graveyard")
    assert board._notice == {}


def test_a_bots_bug_is_shown():
    _, board = board_of(joe().start("movement"), bot=lambda game: 1 / 0)
    click(board, "auto")
    assert "ZeroDivisionError" in board._notice["text"]


def test_a_hint_names_a_choice_and_plays_nothing():
    game = joe().clues(3, at="graveyard").start("movement")
    table, board = board_of(game, bot=lambda game: "move graveyard")
    click(board, "hint")
    assert board._notice["action"] == "move graveyard"
    assert "Move to the Graveyard" in board._notice["text"]
    assert "heads for the Graveyard" in board._notice["text"]
    assert len(table.history) == 1


@pytest.mark.slow
def test_the_board_shows_the_win_chance_and_gives_advice_on_request():
    table, board = board_of(joe("woods").start("movement"))
    assert board._state["win_chance"] == f"{ah.win_chance(table.game):.0%}"
    click(board, "advise")
    best = table.advise()[0]
    assert board._notice["action"] == str(best.action)
    assert best.reason in board._notice["text"].splitlines()[0]
    assert len(table.history) == 1


def test_the_places_within_the_movement_points_are_marked():
    game = joe("woods", speed=3).monster("ghoul", at="southside").tracks(terror=9)
    targets = board_of(game.start("movement"))[1]._state["targets"]
    # The Magick Shoppe has closed, and the Woods are where the walk would stop.
    assert {place: len(it["way"]) for place, it in targets.items()} == {
        "woods": 0,
        "uptown": 1,
        **dict.fromkeys(["st_marys_hospital", "southside", "miskatonic_university"], 2),
        **dict.fromkeys(["mas_boarding_house", "south_church", "historical_society"], 3),
        **dict.fromkeys(["science_building", "administration", "library"], 3),
        **dict.fromkeys(["french_hill", "merchant_district"], 3),
    }
    risky = {place for place, it in targets.items() if it.get("is_risky")}
    assert risky == {"mas_boarding_house", "south_church", "historical_society"}
    assert targets["south_church"]["label"].endswith("3 steps, you must get past the Ghoul")


@pytest.mark.slow
@pytest.mark.parametrize("seed", [2, 19])
def test_every_action_has_a_control_with_its_number_in_the_menu(seed):
    for game in list(positions(varied_game(seed)))[::-9]:
        board = ah.Table(game).widget()
        state = json.loads(json.dumps(board._state))
        offered = [it for it in state["choices"] + state["slider_stops"] if "number" in it]
        numbered = sorted((it["number"], it["text"]) for it in offered)
        assert numbered == list(enumerate(map(str, game.actions), 1))
        assert all(it["key"] in (None, str(it["number"])) for it in offered)
        assert all(it["text"] in SHORTCUTS for it in state["choices"] if "number" not in it)
        board.close()


def test_one_choice_ends_every_upkeep_and_the_last_investigator_is_not_offered_it():
    table, board = board_of(joe().investigator("bob").start("upkeep"))
    click(board, "do", board._state["choices"][1]["text"])
    assert table.game.phase == "movement"
    table.undo()
    table.do("pass")
    assert [it["text"] for it in board._state["choices"]] == ["pass"]


def test_one_choice_places_the_rest_of_a_surge():
    table, board = board_of(surge(2, 4, town=2))
    assert board._state["choices"][-1]["note"] == "Let the bot place the rest"
    click(board, "do", board._state["choices"][-1]["text"])
    assert table.game.turn == 2


def test_one_choice_spends_clues_until_the_check_passes():
    town = joe(sneak=4, clues=3).monster("ghoul", at="rivertown").investigator("bob")
    table, board = board_of(town.dice(1, 1, 1, 6).start("movement"))
    table.do("pass; evade")
    click(board, "do", board._state["choices"][-1]["text"])
    assert (table["joe"].clues, table.game.decision.investigator) == (1, "bob_jenkins")


def test_nothing_hidden_reaches_the_browser():
    game = ah.new_game(2, seed=5)
    one, other = (board_of(ah.reshuffle(game, seed))[1]._state for seed in (1, 2))
    assert one == other


def test_the_dice_pad_is_given_the_verb_of_a_roll(language):
    scenario = joe(chance="manual", sneak=2).monster("zombie", at="rivertown")
    table, board = board_of(ah.play(scenario.start("movement"), "pass; evade zombie"))
    assert board._state["dice_to_roll"] == 3
    click(board, "do", board._state["roll_verb"] + " 5 2 1")
    assert "roll 5 2 1" in table.script


def test_only_the_story_of_the_last_move_is_new():
    table, board = board_of(joe().start("movement"))
    table.do("move graveyard")
    table.do("move rivertown")
    walks = [it["is_new"] for it in board._state["story"] if "walks" in it["text"]]
    assert walks == [False, True]


def test_no_two_places_overlap_with_homebrew_among_them():
    places = [
        fx.Place(
            f"Alley {it}",
            kind="street",
            street=f"alley_{it}",
            neighbors="uptown",
            white="uptown",
            black="uptown",
        )
        for it in "abcdefg"
    ]
    layout = town_layout(ah.BASE.adding(*places))
    cells = [(it["row"], it["column"] + offset) for it in layout.values() for offset in range(4)]
    assert len(set(cells)) == len(cells) == 4 * (9 + 26 + 4 + 7)


def test_a_homebrew_place_lies_at_its_x_and_y_if_there_is_room():
    islet = fx.Place("Islet", kind="area", x=32, y=25)
    cellar = fx.Place("Cellar", kind="area", x=ah.BASE.places["woods"].x, y=85)
    layout = town_layout(ah.BASE.adding(islet, cellar))
    assert (layout["islet"]["row"], layout["islet"]["column"]) == (2, 8)
    assert (layout["woods"]["row"], layout["cellar"]["row"]) == (8, 9)


def test_a_static_picture_comes_as_an_output_of_its_own(monkeypatch):
    table, board = board_of(joe().start("movement"))
    outputs = []
    monkeypatch.setattr(
        "arkham.table.live_board.widget.publish_display_data", lambda data, *_: outputs.append(data)
    )
    board._ipython_display_()
    picture, live = outputs
    assert live["application/vnd.jupyter.widget-view+json"]["model_id"] == board.model_id
    assert picture["text/plain"] == str(table)
    start = f'<div class="ah-picture-{board.model_id}">{table._repr_html_()}'
    assert picture["text/html"].startswith(start)
    assert f"ah.Table.open({table.path.name!r})" in html.unescape(picture["text/html"])


@pytest.mark.parametrize(
    ("place", "cards", "next_to_move"),
    [
        ("graveyard", [], "bob_jenkins"),
        ("easttown", [], "joe_diamond"),  # a street
        ("black_cave", [], "joe_diamond"),  # where Joe can trade with Bob
        ("graveyard", ["ancient_tome"], "joe_diamond"),
    ],
)
def test_a_click_on_a_location_stops_there_unless_more_can_be_done(place, cards, next_to_move):
    town = joe(speed=4, cards=cards).investigator("bob", at="black_cave", money=1)
    table, board = board_of(town.start("movement"))
    click(board, "go", place)
    assert table["joe"].place == place
    assert table.game.decision == ah.Decision(next_to_move, "movement")
    click(board, "undo")
    assert (table["joe"].place, board._state["can_redo"]) == ("rivertown", True)


def beside_a_zombie():
    """Joe has five movement points, and rolls only sixes."""
    town = joe(speed=5, cards=["dark cloak"]).monster("zombie", at="rivertown")
    return town.investigator("bob", at="woods").dice(*[6] * 20).start("movement")


@pytest.mark.parametrize("goal", ["general_store", "police_station"])
def test_a_walk_goes_on_and_stops_once_the_monster_is_evaded(goal):
    table, board = board_of(beside_a_zombie())
    click(board, "go", goal)
    click(board, "do", "evade zombie")
    assert (table["joe"].place, table.game.decision.investigator) == (goal, "bob_jenkins")
    assert any(it["is_new"] and "Zombie" in it["text"] for it in board._state["story"])


def test_a_walk_that_was_taken_back_is_forgotten():
    table, board = board_of(beside_a_zombie())
    click(board, "go", "police_station")
    click(board, "undo")
    click(board, "do", "move easttown")
    click(board, "do", "evade zombie")
    assert (table["joe"].place, table.game.decision.investigator) == ("easttown", "joe_diamond")


def test_each_of_a_run_of_clicks_on_undo_counts_even_before_the_redraw():
    table, board = board_of(joe(speed=6).start("movement"))
    for place in ("easttown", "downtown", "northside", "merchant_district", "rivertown"):
        table.go(place)
    drawn = board._state["version"]
    for _ in range(4):
        click(board, "undo", version=drawn)
    assert table["joe"].place == "easttown"


def test_a_board_with_no_view_is_not_redrawn_until_it_has_one():
    table, gone = board_of(joe().start("movement"))
    gone.set_state({"_is_shown": False})
    never_shown = table.widget()
    table.go("easttown")
    assert gone._state["version"] == never_shown._state["version"] == 1
    gone.set_state({"_is_shown": True})
    assert gone._state["view"] == ah.view(table.game).to_dict()


def test_showing_a_board_again_leaves_only_one_to_redraw(monkeypatch):
    monkeypatch.setattr("arkham.table.live_board.widget.publish_display_data", lambda _: None)
    table = ah.Table(joe().start("movement"))
    boards = [table.widget() for _ in range(3)]
    for board in boards:
        board._ipython_display_()
    table.go("easttown")
    assert [it._state["version"] for it in boards] == [1, 1, 2]


def test_no_two_pieces_have_the_same_letters(language):
    pawns, monsters = board_of(joe().start())[1]._state["initials"].values()
    letters = [*pawns.values(), *monsters.values()]
    assert len(set(letters)) == len(ah.BASE.investigators) + len(ah.BASE.monsters)
    assert max(map(len, letters)) <= 3
    assert pawns["darrell_simmons"] == "DS"


def test_a_digit_that_begins_the_number_of_another_choice_is_no_key():
    cards = ["knife", "rifle", "axe", "lantern", "whiskey", "food", "cross", "bullwhip", "wither"]
    town = joe(cards=cards, money=2).investigator("bob", at="rivertown")
    table, board = board_of(ah.step(town.start("movement"), "trade bob"))
    assert 10 <= len(table.game.actions) < 20
    assert [it["key"] for it in board._state["choices"][:10]] == [None, *"23456789", None]


@pytest.mark.slow
def test_advice_has_the_words_of_the_buttons_and_says_what_its_figures_are():
    town = joe(cards=[".45 automatic"], fight=5).monster("cultist", at="rivertown")
    _, board = board_of(ah.play(town.start("movement"), "pass; fight cultist"))
    click(board, "advise")
    said = board._notice["text"]
    assert re.search(r"Attack with \.45 Automatic: [\d.]+% to win, give or take [\d.]+\.", said)
    assert "automatic_45" not in said


@pytest.mark.parametrize("typed", ["521", "5 2 1", "roll 521", "2", "Vampire", "give 3", "pass"])
def test_the_typed_line_does_what_the_table_does(typed):
    table, board = board_of(game := evading_with_real_dice())
    other, refusal = ah.Table(game), None
    try:
        refusal = other.do(typed).note or None
    except ah.ArkhamError as error:
        refusal = str(error)
    click(board, "do", typed)
    assert (table.game, board._notice.get("text")) == (other.game, refusal)


@pytest.mark.slow
def test_a_table_with_a_board_pickles_and_lets_a_closed_board_go():
    table, board = board_of(joe().start("movement"))
    assert pickle.loads(pickle.dumps(table)).game == table.game
    board.close()
    table.go("graveyard")
    assert board._state["version"] == 1
    closed = weakref.ref(board)
    del board
    gc.collect()
    assert closed() is None


@pytest.mark.slow
def test_without_anywidget_the_error_names_the_extra():
    program = (
        "import sys, arkham as ah; sys.modules['anywidget'] = None\n"
        "ah.Table(ah.new_game(1)).widget()"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.stderr.splitlines()[-1].endswith('pip install ".[notebook]"')


def test_the_script_writes_no_html_and_names_no_address():
    assert not re.search("innerHTML|outerHTML|insertAdjacentHTML|import[ (]", assets.SCRIPT)
    addresses = re.findall(r"https?://[\w./]+", assets.SCRIPT + assets.STYLES)
    assert set(addresses) == {"http://www.w3.org/2000/svg"}  # a namespace, which is never fetched


def test_the_language_has_each_label_that_the_script_names():
    named = set(re.findall(r"\blabels\.(\w+)", assets.SCRIPT))
    assert "story" in named
    assert named <= set(widget_labels())
