"""The live board in a real JupyterLab, played with the mouse and the keyboard."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.widget.jupyter_lab import CHROMIUM, open_notebook
from tests.widget.positions import MARKUP

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="chromium is not on the PATH")

# What overlaps, or sticks out of the box that should hold it.
FAULTS = """(root) => {
    const all = (selector, within = root) => [...within.querySelectorAll(selector)];
    const box = (node) => node.getBoundingClientRect();
    const overlap = (a, b) =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    const holds = (a, b) =>
        b.left > a.left - 1 && b.right < a.right + 1 &&
        b.top > a.top - 1 && b.bottom < a.bottom + 1;
    const faults = [];
    const parts = all(".ah-place, .ah-in-play, .ah-member, .ah-slider, .ah-card, .ah-tool," +
        ".ah-track, .ah-counter, .ah-ancient-one, .ah-question, .ah-story");
    for (const [index, part] of parts.entries()) {
        if (!holds(box(root), box(part))) faults.push(`outside: ${part.textContent}`);
        for (const other of parts.slice(index + 1).filter((it) => overlap(box(part), box(it))))
            faults.push(`overlap: ${part.textContent}, ${other.textContent}`);
    }
    for (const part of all(".ah-place, .ah-member, .ah-choice"))
        for (const inner of all(".ah-name, .ah-piece, .ah-pawn, b, .ah-odds", part))
            if (inner.textContent && !holds(box(part), box(inner)))
                faults.push(`spills: ${inner.textContent}`);
    return faults;
}"""
IS_IN_SIGHT = """(root) => {
    const board = root.getBoundingClientRect();
    const pane = root.closest(".jp-Notebook").getBoundingClientRect();
    return board.top >= pane.top && board.bottom <= pane.bottom && board.right <= pane.right;
}"""


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    with open_notebook(tmp_path_factory.mktemp("jupyter")) as notebook:
        notebook.run(f"import sys; sys.path.insert(0, {str(Path(__file__).parents[2])!r})")
        notebook.run("from tests.widget.positions import *")
        yield notebook


@pytest.fixture
def notebook(lab):
    lab.errors.clear()
    lab.run("ah.set_language(None)")
    lab.page.set_viewport_size({"width": 1440, "height": 900})
    yield lab
    assert lab.errors == []
    assert lab.hosts - {None} == {"127.0.0.1"}  # `data:` and `blob:` have no host


def test_turns_are_played_by_clicking_through_a_fight_and_a_gate(notebook):
    notebook.show("before_a_gate()")
    notebook.click("Set the slider to Fight 4")
    notebook.click("End the upkeep")
    notebook.click("Walk to the Graveyard: 2 steps")
    expect(notebook.button("Fight the Cultist")).to_contain_text(re.compile(r"\d+%"))
    notebook.click("Fight the Cultist")
    notebook.click("Attack with Rifle")
    assert notebook.value("table['joe'].monster_trophies") == ("cultist",)
    assert notebook.value("table['joe'].place") == "the_dreamlands"
    while notebook.value("table.game.decision.kind") != "gate":
        with notebook.redrawing():
            notebook.board.locator(".ah-choice").first.click()
    notebook.click("Close with Fight")
    while notebook.value("table.game.decision.kind") != "seal":
        with notebook.redrawing():
            notebook.board.locator(".ah-choice").first.click()
    notebook.click("Seal")
    assert notebook.value("table.game.seals == {'graveyard'}")
    expect(notebook.board.locator("[data-place=graveyard]")).to_have_accessible_name(
        re.compile("Sealed")
    )


def test_the_keyboard_alone_plays_and_jupyter_takes_none_of_its_keys(notebook):
    notebook.show("before_a_gate()")
    keyboard, focused = notebook.page.keyboard, notebook.board.locator(":focus")
    notebook.button("Hint").focus()
    keyboard.press("Escape")
    expect(focused).to_have_accessible_name("End the upkeep")
    for _ in range(3):  # past the line to type in, and the story
        keyboard.press("Tab")
    expect(focused).to_have_accessible_name(re.compile("^Set the slider to Speed"))
    notebook.press("Space")
    notebook.press("1")
    expect(focused).to_have_accessible_name("Stop here")
    keyboard.press("ArrowDown")
    notebook.press("Enter")
    assert notebook.value("table['joe'].place") == "rivertown"
    notebook.press("Control+z")
    assert notebook.value("table['joe'].place") == "black_cave"
    notebook.press("Control+Shift+z")
    notebook.button("Walk to the General Store").focus()
    keyboard.press("ArrowRight")
    expect(notebook.board.get_by_role("tooltip")).to_be_visible()
    keyboard.press("?")
    expect(focused).to_have_class(re.compile("ah-hinted"))
    expect(notebook.page.locator(".jp-Notebook .jp-CodeCell")).to_have_count(2)


def test_another_cell_redraws_the_board_and_a_double_click_plays_once(notebook):
    notebook.show("ah.Scenario().investigator('joe').investigator('bob').start('upkeep')")
    with notebook.redrawing():
        notebook.run_cell(1)
    expect(notebook.board.locator(".ah-asked")).to_contain_text("Bob Jenkins")
    notebook.button("End the upkeep").first.hover()
    mouse = notebook.page.mouse
    with notebook.redrawing():
        mouse.down()
        mouse.up()
    mouse.down(click_count=2)  # on the next question's first choice
    mouse.up(click_count=2)
    notebook.click("Undo")
    assert notebook.value("len(table.history)") == 2


def test_real_dice_and_cards_are_entered(notebook):
    notebook.show("evading_with_real_dice()")
    line = notebook.board.get_by_role("textbox")
    line.fill("5 2")
    line.press("Enter")
    expect(notebook.board.locator(".ah-notice")).to_contain_text("3 dice")
    expect(line).to_have_value("5 2")
    notebook.button("Erase").click()
    notebook.button("Face 6").dblclick()
    notebook.click("Enter")
    assert "roll 5 6 6" in notebook.value("table.script")
    expect(line).to_be_focused()
    notebook.page.keyboard.type("fourth july")
    expect(notebook.board.locator(".ah-choice:visible")).to_have_count(1)
    notebook.press("Enter")
    assert "reveal fourth_of_july_parade" in notebook.value("table.script")


def test_pieces_explain_themselves_and_a_name_stays_text(notebook):
    notebook.show("markup_names()")
    tooltip = notebook.board.get_by_role("tooltip")
    notebook.board.locator(".ah-monster").hover()
    expect(tooltip).to_contain_text(f"{MARKUP} ghoul")
    expect(tooltip).to_contain_text("Awareness -3")
    notebook.board.locator(".ah-card", has_text="knife").click()
    expect(tooltip).to_contain_text("+1 to Combat checks")
    notebook.click("Fight")
    expect(notebook.board.locator(".ah-story")).to_contain_text(MARKUP)
    assert notebook.board.evaluate(FAULTS) == []
    assert notebook.board.locator("img").count() == 0
    assert notebook.page.evaluate("window.hacked") is None


@pytest.mark.parametrize("position", ["eight_investigators", "crowded_board", "final_battle"])
def test_it_fits_the_window_and_nothing_overlaps_even_in_a_narrow_one(notebook, position, language):
    notebook.run(f"ah.set_language({language!r})")
    notebook.show(f"{position}()")
    expect(notebook.board).to_have_attribute("lang", language)
    notebook.page.locator(".jp-CodeCell .jp-InputArea").first.scroll_into_view_if_needed()
    assert notebook.board.evaluate(IS_IN_SIGHT)
    assert notebook.board.evaluate(FAULTS) == []
    notebook.page.set_viewport_size({"width": 960, "height": 900})
    notebook.page.wait_for_function("document.querySelector('.ah-widget').offsetWidth < 900")
    assert notebook.board.evaluate(FAULTS) == []


def test_the_static_picture_shows_only_without_the_live_board(notebook):
    notebook.show("before_a_gate()")
    picture = notebook.page.locator("[class^=ah-picture-]")
    expect(picture).to_have_count(1)
    expect(picture).to_be_hidden()
    notebook.run("import ipywidgets; ipywidgets.Widget.close_all()")
    expect(picture).to_be_visible()


def test_it_follows_the_theme(notebook):
    notebook.show("final_battle()")
    for theme in ("dark", "light"):
        notebook.page.emulate_media(color_scheme=theme)
        expect(notebook.board).to_have_css("color-scheme", theme)
