"""In a real JupyterLab, a game outlives its kernel."""

import os
import signal

import pytest
from playwright.sync_api import expect

from tests.table.live_board.jupyter_lab import CHROMIUM, open_notebook

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(CHROMIUM is None, reason="chromium is not on the PATH"),
]

CELLS = (
    "import arkham as ah",
    'table = ah.Table.open("game.json", ah.new_game(["Joe Diamond", "Jenny Barnes"]))',
    "table.widget()",
)


def run_all_cells(notebook):
    notebook.page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
    expect(notebook.board).to_have_attribute("data-version", "1")


def test_after_the_kernel_is_killed_running_all_cells_finds_the_game_as_it_was_left(tmp_path):
    with open_notebook(tmp_path, *CELLS) as notebook:
        page, alert = notebook.page, notebook.board.get_by_role("alert")
        run_all_cells(notebook)
        expect(notebook.board.locator(".ah-saving")).to_contain_text("game.json")
        for name in ("Auto", "Auto", "Auto", "Undo"):
            notebook.click(name)
        left = notebook.value("ah.dumps(table.game), table.script")
        asked = notebook.board.locator(".ah-asked").text_content()

        os.kill(notebook.value("__import__('os').getpid()"), signal.SIGKILL)
        expect(alert).to_contain_text("The kernel has stopped")
        expect(alert).to_contain_text("game.json")
        page.locator(".jp-Dialog .jp-mod-accept").click()  # JupyterLab's own notice
        notebook.wait_until_idle()
        run_all_cells(notebook)
        expect(notebook.board.locator(".ah-asked")).to_have_text(asked)
        assert notebook.value("ah.dumps(table.game), table.script") == left

        notebook.click("Undo")
        expect(alert).to_be_hidden()
        page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
        expect(alert).to_contain_text("game.json")
        assert notebook.errors == []
