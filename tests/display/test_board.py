"""The terminal map and the SVG drawing."""

import re
import runpy
import sys
from html import unescape
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pytest
from attrs import evolve

import arkham as ah
from arkham.display.board import board_svg
from arkham.display.board.svg_board import small_drawing
from arkham.display.board.svg_shapes import label
from arkham.display.board.terminal import terminal_map
from arkham.languages import name_of
from arkham.text.view import wordless_view
from tests.support import positions, varied_game

ROOT = Path(__file__).parents[2]
SVG = "{http://www.w3.org/2000/svg}"
AWKWARD = '[bold]<b>&"'


def busy():
    return (
        ah.Scenario("yig")
        .investigator("joe", at="rivertown")
        .investigator("jenny", at="yuggoth", area=2)
        .investigator("bob", at="jail")
        .investigator("kate", at="lost", delayed=True)
        .gate("yuggoth", at="woods")
        .seal("graveyard")
        .clues(2, at="black_cave")
        .monster("cultist", at="library")
        .monster("cultist", at="library")
        .monster("byakhee", at="sky")
        .monster("zombie", at="outskirts")
        .tracks(doom=4, terror=3)
        .start()
    )


def crowded(place):
    scenario = ah.Scenario().tracks(terror=10)
    for name in list(ah.BASE.investigators)[:8]:
        scenario = scenario.investigator(name, at=place)
    for name in list(ah.BASE.monsters)[:20]:
        scenario = scenario.monster(name, at="woods" if place == "abyss" else place)
    return scenario.start()


def renamed(name):
    ids = ("joe_diamond", "cultist", "yig", "woods", "uptown", "yuggoth")
    content = ah.BASE.replacing(*(evolve(ah.BASE.named[id], name=name) for id in ids))
    scenario = ah.Scenario("yig", content=content).investigator("joe_diamond", at="uptown")
    return scenario.monster("cultist", at="uptown").gate("yuggoth", at="woods").start()


def drawn(game, draw=board_svg):
    """The page's size, each text's box at a usual letter width, and each filled rectangle."""
    root = ElementTree.fromstring(draw(game))
    texts, rectangles = [], []

    def visit(node, x, y):
        if moved := node.get("transform"):
            dx, dy = map(float, re.findall(r"-?[\d.]+", moved))
            x, y = x + dx, y + dy
        if node.tag == f"{SVG}text":
            size, base = float(node.get("font-size")), y + float(node.get("y"))
            texts.append((node.text, (x, base - size, x + 0.45 * size * len(node.text), base)))
        elif node.tag == f"{SVG}rect" and node.get("fill") != "none":
            rectangles.append((x, y, x + float(node.get("width")), y + float(node.get("height"))))
        for child in node:
            visit(child, x, y)

    visit(root, 0, 0)
    return (0, 0, float(root.get("width")), float(root.get("height"))), texts, rectangles


def small_svg(game):
    return small_drawing(wordless_view(game))


def overlap(a, b):
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def within(a, b):
    return b[0] <= a[0] and b[1] <= a[1] and a[2] <= b[2] and a[3] <= b[3]


def words_drawn(game):
    return " ".join(text for text, _ in drawn(game)[1])


@pytest.mark.parametrize(
    "shown",
    [
        "Doom [####......] 4/10",
        "Terror [###.......] 3/10",
        "Gates 1/7   Seals 1/6   Monsters 3/7   Outskirts 1/3",
        "In the street: @Joe Diamond",
        "Woods*: GATE Yuggoth -2",
        "Graveyard*: SEALED",
        "Black Cave*: 2 clues",
        "General Store: CLOSED",
        "Library: !Cultist x2",
        "The Sky: !Byakhee",
        "Outskirts: !Zombie",
        "Jail Cell: @Bob Jenkins",
        "area 2: @Jenny Barnes",
        "@Kate Winthrop (delayed)",
    ],
)
def test_the_terminal_map_reads_without_colour(shown):
    assert shown in terminal_map(wordless_view(busy())).plain


def test_the_terminal_map_links_the_streets_as_the_board_does():
    lines = terminal_map(wordless_view(busy())).plain.splitlines()
    frames = [(y, re.findall(r"\+- ([\w ]+) -", line)) for y, line in enumerate(lines)]
    tops = {tuple(names): y for y, names in frames if names}
    assert list(tops) == [
        ("Northside", "Downtown"),
        ("Easttown",),
        ("Merchant District", "Rivertown"),
        ("Miskatonic University", "French Hill"),
        ("Uptown", "Southside"),
    ]
    assert sum("|====|" in line for line in lines) == 4
    roads_down = [re.findall(r"\|\||//", lines[y]) for y in list(tops.values())[1:]]
    assert roads_down == [["||", "//", "||"]] * 2 + [["||", "||"]] * 2


def test_the_drawing_names_every_place_and_piece():
    text = words_drawn(busy())
    pieces = ["Yuggoth -2", "SEALED", "CLOSED", "2 clues", "Cultist x2", "Byakhee", "Jenny Barnes"]
    for name in (*(place.name for place in ah.BASE.places.values()), *pieces, "Doom 4/10"):
        assert name in text


LAYOUTS = {
    "busy": busy,
    "crowded street": lambda: crowded("easttown"),
    "crowded location": lambda: crowded("woods"),
    "crowded world": lambda: crowded("abyss"),
    "long names": lambda: renamed("Wm. " * 20 + "W" * 50),
    "wide letters": lambda: renamed("\u5927" * 30 + "\n\x07"),
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("draw", [board_svg, small_svg])
def test_nothing_overlaps_or_is_cut_off(layout, draw):
    game = LAYOUTS[layout]()
    page, texts, rectangles = drawn(game, draw)
    boxes = [box for _, box in texts]
    assert all(within(box, page) for box in boxes + rectangles)
    assert not any(overlap(a, b) for a, b in combinations(boxes, 2))
    assert all(within(a, b) for a in boxes for b in rectangles if overlap(a, b))
    assert all(within(b, a) for a, b in combinations(rectangles, 2) if overlap(a, b))
    assert max(line.cell_len for line in terminal_map(wordless_view(game)).split()) == 80


@pytest.mark.parametrize("layout", ["busy", "crowded street", "crowded world"])
@pytest.mark.parametrize("draw", [board_svg, small_svg])
def test_nothing_overlaps_in_french_either(layout, draw):
    ah.set_language("fr")
    test_nothing_overlaps_or_is_cut_off(layout, draw)


def test_no_name_is_cut_inside_a_word(language):
    """On the narrowest tile, that of a street in the small drawing."""
    active = [card for card in ah.BASE.mythos.values() if card.activity]
    for piece in (*ah.BASE.monsters.values(), *ah.BASE.investigators.values(), *active):
        lines = re.findall(r">([^<]+)</text", label(name_of(piece), 11, "red", 74).markup)
        assert re.findall(r"\w+", unescape(" ".join(lines))) == re.findall(r"\w+", name_of(piece))


def test_the_small_drawing_has_every_piece_and_no_empty_world():
    words = " ".join(text for text, _ in drawn(busy(), small_svg)[1])
    for shown in ("Woods Yuggoth -2", "Cultist x2", "Yuggoth 2 Jenny Barnes", "The Sky Byakhee"):
        assert shown in words
    for shown in ("Joe Diamond", "Bob Jenkins", "Kate Winthrop", "Zombie", "SEALED", "2 clues"):
        assert shown in words
    assert "Abyss" not in words


def test_a_crowd_is_shown_in_full():
    game = crowded("woods")
    for text in (terminal_map(wordless_view(game)).plain, words_drawn(game)):
        assert all(piece.name in text for piece in (*game.investigators, *game.monsters))


def test_a_whole_game_is_ascii_and_shows_nothing_hidden():
    for game in list(positions(varied_game(3)))[::-60]:
        other, text = ah.reshuffle(game, 99), terminal_map(wordless_view(game)).plain
        assert text.isascii()
        assert (text, game.svg()) == (terminal_map(wordless_view(other)).plain, other.svg())


def test_names_stay_text():
    game = renamed(AWKWARD)
    assert str(game.map()).count(AWKWARD) == 7
    assert words_drawn(game).count(AWKWARD) == 7
    assert "<b>" not in game.map()._repr_html_()


def test_the_drawing_needs_nothing_from_its_page():
    svg = busy().svg()
    assert not re.search(r"href|url\(|<style|<script|currentColor| id=", svg)
    page, _, rectangles = drawn(busy())
    assert rectangles[0] == (1, 1, page[2] - 1, page[3] - 1)


def test_the_map_saves_its_drawing(tmp_path):
    picture = busy().map()
    picture.save(tmp_path / "board.svg")
    assert (tmp_path / "board.svg").read_text("utf-8") == picture._repr_svg_() == busy().svg()
    with pytest.raises(ah.SaveError, match="nowhere"):
        picture.save(tmp_path / "nowhere" / "board.svg")


def test_the_manual_shows_todays_drawing(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["draw_board.py", str(tmp_path / "board.svg")])
    runpy.run_path(str(ROOT / "examples" / "draw_board.py"))
    assert (tmp_path / "board.svg").read_text() == (ROOT / "docs" / "board.svg").read_text()
