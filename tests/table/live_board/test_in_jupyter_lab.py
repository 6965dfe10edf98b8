"""The live board in a real JupyterLab, played with the mouse and the keyboard."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.table.live_board.jupyter_lab import CHROMIUM, open_notebook, wait_for
from tests.table.live_board.positions import MARKUP

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(CHROMIUM is None, reason="chromium is not on the PATH"),
]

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

# The marked places that no run of arrow keys leads to, from the control that has the focus.
BEYOND_THE_ARROWS = """(root) => {
    const reached = new Set([document.activeElement]);
    for (const start of reached)
        for (const key of ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]) {
            start.focus();
            start.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
            if (document.activeElement.matches(".ah-place")) reached.add(document.activeElement);
        }
    const marked = [...root.querySelectorAll(".ah-target")];
    return marked.filter((it) => !reached.has(it)).map((it) => it.dataset.place);
}"""


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    cells = "table.widget()", 'table.do("pass");'
    with open_notebook(tmp_path_factory.mktemp("jupyter"), *cells) as notebook:
        notebook.run(f"import sys; sys.path.insert(0, {str(Path(__file__).parents[3])!r})")
        notebook.run("from tests.table.live_board.positions import *")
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


def walked(notebook):
    """Joe has walked five steps, each a move of its own."""
    notebook.show("ah.Scenario().investigator('joe', at='rivertown', speed=6).start('movement')")
    for place in ("easttown", "downtown", "northside", "merchant_district", "rivertown"):
        with notebook.redrawing():
            notebook.run(f"table.go({place!r})")


def settled(notebook):
    """Waits until Python has answered every key and click so far."""
    notebook.board.get_by_role("textbox").fill("xyzzy")
    notebook.page.keyboard.press("Enter")
    expect(notebook.board.locator(".ah-notice")).to_contain_text("xyzzy")


def test_every_click_of_a_run_on_undo_takes_back_a_move(notebook):
    walked(notebook)
    notebook.button("Undo").hover()
    for count in (1, 2, 3, 4):
        with notebook.redrawing():
            notebook.page.mouse.down(click_count=count)
            notebook.page.mouse.up(click_count=count)
    assert notebook.value("table['joe'].place") == "easttown"


def test_a_key_pressed_once_too_often_plays_nothing(notebook):
    walked(notebook)
    keyboard, line = notebook.page.keyboard, notebook.board.get_by_role("textbox")
    notebook.button("Undo").focus()
    for _ in range(5):
        notebook.press("Enter")
    keyboard.press("Enter")
    notebook.button("Hint").focus()
    keyboard.press("Enter")
    expect(notebook.board.locator(".ah-notice")).to_contain_text("The bot suggests")
    keyboard.press("Enter")
    settled(notebook)
    assert notebook.value("len(table.history)") == 1
    expect(notebook.button("Redo")).to_be_enabled()
    line.fill("move easttown")
    notebook.press("Enter")
    keyboard.press("Enter")
    notebook.click("Move to Downtown")
    keyboard.press("Space")
    settled(notebook)
    assert notebook.value("len(table.history)") == 3


def test_jupyter_keeps_its_own_keys(notebook):
    notebook.show("before_a_gate()")
    page, model = notebook.page, "jupyterapp.shell.currentWidget.context.model"
    page.wait_for_function(f"{model}.dirty")
    notebook.button("End the upkeep").focus()
    page.keyboard.press("Control+s")
    page.wait_for_function(f"!{model}.dirty")
    runs = page.evaluate(f"{model}.cells.get(0).executionCount")
    notebook.button("End the upkeep").focus()
    page.keyboard.press("Shift+Enter")
    page.wait_for_function(f"{model}.cells.get(0).executionCount > {runs}")
    settled(notebook)
    assert notebook.value("len(table.history)") == 1


def test_a_number_key_plays_that_action_of_the_menu_on_any_keyboard(notebook):
    notebook.show("before_a_gate()")
    second = notebook.value("str(table.game.actions[1])")
    notebook.button("End the upkeep").focus()
    azerty = {"key": "é", "code": "Digit2", "bubbles": True}
    with notebook.redrawing():
        notebook.board.locator(":focus").dispatch_event("keydown", azerty)
    assert notebook.value("table.script").splitlines()[-1] == second


def test_a_place_is_reached_by_its_name_or_by_one_tab_and_the_arrows(notebook):
    notebook.show("ah.Scenario().investigator('joe', at='rivertown', speed=6).start('movement')")
    keyboard = notebook.page.keyboard
    notebook.board.locator(".ah-story").focus()
    keyboard.press("Tab")
    expect(notebook.board.locator(":focus")).to_have_attribute("data-place", "rivertown")
    assert notebook.board.evaluate(BEYOND_THE_ARROWS) == []
    keyboard.type("go woods")
    notebook.press("Enter")
    assert notebook.value("table['joe'].place") == "woods"


def test_the_typed_line_outlasts_another_sheet_and_another_language(notebook):
    notebook.show("ah.Scenario().investigator('joe').investigator('bob').start('upkeep')")
    line = notebook.board.get_by_role("textbox")
    line.fill("edit bob")
    notebook.button("Bob Jenkins").click()
    expect(notebook.board.locator(".ah-sheet")).to_contain_text("Bob Jenkins")
    notebook.run("ah.set_language('fr')")
    expect(notebook.board).to_have_attribute("lang", "fr")
    expect(line).to_have_value("edit bob")


def test_the_story_shows_the_start_of_what_is_new(notebook):
    notebook.show("eight_investigators()")
    notebook.click("Auto")
    news = notebook.board.locator(".ah-new")
    expect(news.first).to_be_in_viewport(ratio=0.9)
    expect(news.last).not_to_be_in_viewport()


def test_only_a_board_with_a_view_is_redrawn(notebook):
    notebook.show("before_a_gate()")
    notebook.run("from arkham.table.watchers import watchers_of; [first] = watchers_of(table)")
    notebook.run("table.widget()._ipython_display_()")  # which tells the first that it has none
    wait_for(lambda: notebook.value("first._is_shown"))
    notebook.page.evaluate("jupyterapp.commands.execute('notebook:clear-all-cell-outputs')")
    wait_for(lambda: not notebook.value("first._is_shown"))
    notebook.run("table.do('pass')")
    assert notebook.value("first._state['version']") == 1


def test_real_dice_and_cards_are_entered(notebook):
    notebook.show("evading_with_real_dice()")
    line = notebook.board.get_by_role("textbox")
    line.fill("roll 5 2")
    line.press("Enter")
    expect(notebook.board.locator(".ah-notice")).to_contain_text("3 dice")
    expect(line).to_have_value("roll 5 2")
    notebook.button("Erase").click()
    notebook.button("Face 6").dblclick()
    expect(line).to_have_value("roll 5 6 6")
    notebook.press("Enter")
    assert "roll 5 6 6" in notebook.value("table.script")
    expect(line).to_be_focused()
    notebook.page.keyboard.type("Fourth of July Parade")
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
        notebook.button("Hint").focus()
        notebook.page.keyboard.press("Escape")
        expect(notebook.board.locator(":focus")).to_have_css("outline-width", "3px")
