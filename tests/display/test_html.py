"""The static HTML of a notebook: its structure, and what an untrusted notebook leaves of it."""

import re
import sys
from base64 import b64decode
from types import SimpleNamespace
from xml.etree import ElementTree

import attrs
import pytest

import arkham as ah
from arkham.display.notebook import COLORS
from tests.support import positions, varied_game

# All of these pass JupyterLab's sanitizer.
TAGS = "div p span strong em code table thead tbody tr th td details summary img"
ATTRIBUTES = "class style title scope open src alt"
HOSTILE = '<img onerror="x">&amp;'


def parsed(thing):
    """Parsing it as XML also shows that it is well formed."""
    page = ElementTree.fromstring(re.sub(r"(<img [^>]*)>", r"\1/>", thing._repr_html_()))
    assert {element.tag for element in page.iter()} <= set(TAGS.split())
    assert {name for element in page.iter() for name in element.attrib} <= set(ATTRIBUTES.split())
    return page


def words(element):
    return " ".join("".join(element.itertext()).split())


def rows(element):
    return [[words(cell) for cell in row] for row in element.iter("tr")]


def unfolded(page):
    for parent in list(page.iter()):
        parent[:] = [it for it in parent if it.tag != "details" or it.get("open")]
    return page


def meeting(content=ah.BASE):
    town = ah.Scenario("yig", content=content).gate("rlyeh", at="graveyard")
    town = town.investigator("joe_diamond", at="woods", fight=3, sneak=4, cards=["knife"], money=2)
    town = town.monster("cultist", at="woods").in_play("things_of_darkness")
    return ah.step(town.start("movement"), "pass")


def test_a_game_shows_board_team_and_menu_and_folds_the_sheets():
    assert "Hunches" in words(parsed(meeting()))
    page = unfolded(parsed(meeting()))
    assert "Hunches" not in words(page)
    assert ["Joe Diamond ★", "Woods", "4/4", "6/6", "$2", "0"] in rows(page)
    assert re.search(r"2 evade cultist 33%", " ".join(rows(page)[-1]))
    board = page.find(".//img").get("alt")
    assert "Woods: Cultist, Joe Diamond" in board
    assert "Graveyard: gate R'lyeh -3" in board


def test_the_map_is_the_drawing_in_an_image():
    kind, data = parsed(meeting().map()).find("img").get("src").split(",")
    assert (kind, b64decode(data).decode()) == ("data:image/svg+xml;base64", meeting().svg())


def test_the_final_battle_has_the_attack_in_place_of_the_board():
    game = next(it for it in positions(ah.new_game(2, ancient_one="yig", seed=1)) if it.round)
    page = unfolded(parsed(game))
    assert page.find(".//img") is None
    assert "Its attack" in words(page)


@pytest.mark.slow
def test_every_action_of_a_whole_game_is_in_its_menu():
    for game in list(positions(varied_game(11)))[::-17]:
        shown = " ".join(" ".join(parsed(game).itertext()).split())
        for first, last in re.findall(r"(\d+) \w+ \$1 \.\.\. (\d+) ", shown):  # a run of sums
            verb, numbers = game.actions[int(first) - 1].verb, range(int(first), int(last) + 1)
            shown += "".join(f" {number} {verb} ${sum} " for sum, number in enumerate(numbers, 1))
        assert all(f" {number} {it} " in shown for number, it in enumerate(game.actions, 1))


def test_the_end_of_a_long_menu_is_folded_and_numbered_on():
    game = ah.new_game(["joe"], chance="manual")
    shown, (more,) = rows(parsed(game.actions)), parsed(game.actions).iter("details")
    assert [row[0] for row in shown] == [str(n + 1) for n in range(len(game.actions))]
    assert words(more.find("summary")) == f"{len(game.actions) - 12} more actions"


def test_a_long_story_folds_all_but_its_last_turns():
    table = ah.Table(ah.new_game(2, seed=7), ah.bots.Random(1))
    table.auto(4)
    turns = parsed(table.log).findall("details")
    assert [words(it.find("summary")) for it in turns[:3]] == ["Setup", "Turn 1", "Turn 2"]
    assert [bool(it.get("open")) for it in turns[:4]] == [False, False, False, True]


def test_an_update_has_its_story_its_note_and_the_next_question():
    table = ah.Table(meeting())
    assert "enters combat with the Cultist" in words(parsed(table.do("fight cultist")))
    assert re.match(r'Took back "fight cultist".*must fight or evade', words(parsed(table.undo())))


def test_a_monster_and_a_sheet_have_their_numbers_in_tables():
    assert rows(parsed(ah.BASE.monsters["ghoul"])) == [
        ["Awareness", "Horror", "Combat", "Toughness"],
        ["-3", "+0 (lose 1 sanity)", "-1 (lose 1 stamina)", "1"],
    ]
    assert rows(parsed(meeting().investigators[0]))[0][2:4] == ["Fight", "2 [3] 4 5"]


@pytest.mark.slow
def test_everything_in_the_box_shows_each_word_of_its_description():
    for piece in ah.BASE.pieces:
        if hasattr(piece, "description"):
            shown = set(re.findall(r"\w+", " ".join(parsed(piece).itertext()).lower()))
            said = set(re.findall(r"\w+", piece.description.lower()))
            assert said - shown <= {"the", "no", "check", "street"}, piece


def test_a_term_and_a_gate_have_a_title_and_their_words():
    table = ah.Table(meeting())
    for thing in (table["ambush"], table.game.gates[0]):
        assert " ".join(map(words, parsed(thing).iter("p"))).split() == str(thing).split()


def test_odds_are_tables_of_figures():
    game = meeting()
    pool = parsed(ah.odds.pool(game, "combat", against="cultist", cards=["knife"]))
    assert words(pool.find("p")) == "4 dice, needing 1 success"
    assert rows(pool) == [["Fight slider", "+3", ""], ["Cultist", "+0", ""], ["Knife", "+1", ""]]
    odds = parsed(ah.odds.meeting(game, "cultist"))
    assert words(odds.find("p")) == "Joe Diamond meets the Cultist"
    # Yig's cultists deal 4 damage, so Joe has two rounds of four dice: 1 - (2/3)^8.
    assert rows(odds) == [["monster killed", "96.1%", ""], ["unconscious", "3.9%", ""]]


def test_a_report_has_bars_in_proportion():
    (row,) = ah.simulate(1, investigators=1, bot=ah.bots.Random(), progress=False).results
    lost = row._replace(won=False, reason="devoured", turns=9, score=None)
    page = parsed(ah.Report((lost, lost, lost, lost._replace(won=True, reason="sealed"))))
    assert [row[:3] for row in rows(page)] == [
        ["Endings", "Games", "Share"],
        ["lost: devoured", "3", "75.0%"],
        ["won: sealed", "1", "25.0%"],
        ["Turns", "Games", "Share"],
        ["9", "4", "100.0%"],
    ]
    widths = [re.match(r"width:(\d+)", bar.get("style"))[1] for bar in page.findall(".//td/div")]
    assert widths == ["160", "53", "160"]
    assert words(parsed(ah.Report(()))) == "No game finished"


def test_a_homebrew_name_stays_text_and_a_price_is_no_formula():
    ids = ("joe_diamond", "cultist", "knife", "yig", "woods", "things_of_darkness")
    renamed = (attrs.evolve(ah.BASE.named[id], name=HOSTILE) for id in ids)
    game = meeting(ah.BASE.replacing(*renamed))
    who, update = game.investigators[0], ah.Table(game).do("fight cultist")
    things = [game, game.actions, ah.view(game), update, update.events, who, who.sheet]
    for thing in (*things, who.cards[0], game.monsters[0], game.ancient_one, game.environment):
        assert HOSTILE in words(parsed(thing))
        assert "mathjax_ignore" in parsed(thing).get("class")
    assert HOSTILE in parsed(game.map()).find("img").get("alt")


def test_small_things_are_a_sentence():
    game = meeting()
    small = game.actions[0], game.decision, ah.effects.Gain(clues=2), ah.Outcome(True, "sealed", 9)
    for thing in (*small, ah.step(game, "fight cultist").events[0], game.events[:0]):
        assert words(parsed(thing)) == " ".join(str(thing).split())


def test_in_a_kernel_the_progress_bar_is_one_output_unless_turned_off(monkeypatch, capsys):
    frames = []

    def display(frame, raw, display_id):
        frames.append(frame)
        return SimpleNamespace(update=lambda frame, raw: frames.append(frame))

    shell, module = SimpleNamespace(kernel=None), SimpleNamespace(display=display)
    ipython = SimpleNamespace(get_ipython=lambda: shell, display=module)
    monkeypatch.setitem(sys.modules, "IPython", ipython)
    ah.simulate(1, investigators=1, bot=ah.bots.Random(), progress=False)
    assert not frames
    ah.simulate(2, investigators=1, bot=ah.bots.Random())
    assert frames[0]["text/plain"] == "0 of 2 games"
    assert frames[-1]["text/plain"].startswith("2 of 2 games in ")
    assert capsys.readouterr() == ("", "")


def luminance(color):
    red, green, blue = (((part / 255 + 0.055) / 1.055) ** 2.4 for part in bytes.fromhex(color))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def test_text_has_contrast_on_a_light_page_and_a_dark_one():
    assert {*re.findall(r"color:(#\w{6})", meeting()._repr_html_())} <= {*COLORS.values()}
    for color in COLORS.values():
        assert 1.05 / (luminance(color[1:]) + 0.05) > 4
        assert (luminance(color[1:]) + 0.05) / (luminance("111111") + 0.05) > 4
