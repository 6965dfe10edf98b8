"""A real JupyterLab on 127.0.0.1, with one notebook open in chromium."""

import json
import os
import re
import secrets
import shutil
import subprocess
import sys
import time
from ast import literal_eval
from contextlib import contextmanager
from urllib.parse import urlsplit

import nbformat
from jupyter_client import BlockingKernelClient
from playwright.sync_api import expect, sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
PATIENCE = 120  # seconds, which only a failure or a very busy machine uses up
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "apputils-extension/themes": {"adaptive-theme": True},
    "docmanager-extension/plugin": {"autosave": False},
}


def wait_for(find):
    deadline = time.monotonic() + PATIENCE
    while not (found := find()):
        assert time.monotonic() < deadline, "JupyterLab took too long"
        time.sleep(0.1)
    return found


@contextmanager
def server(folder):
    """Its address and token. It reads and writes nothing outside the folder."""
    for name, values in SETTINGS.items():
        path = folder / "config/lab/user-settings/@jupyterlab" / f"{name}.jupyterlab-settings"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(values))
    (folder / "notebooks").mkdir()
    token = secrets.token_hex()
    homes = {f"JUPYTER_{it.upper()}_DIR": str(folder / it) for it in ("config", "data", "runtime")}
    options = [
        "--ip=127.0.0.1",
        "--port=0",
        "--no-browser",
        "--allow-root",
        "--expose-app-in-browser",
    ]
    options += ["--LabApp.extension_manager=readonly", "--LabApp.news_url=None"]
    options += ["--LanguageServerManager.autodetect=False"]
    options += ["--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"]
    with (folder / "server.log").open("w") as log:
        process = subprocess.Popen(
            [sys.executable, "-m", "jupyterlab", *options],
            cwd=folder / "notebooks",
            env=os.environ
            | homes
            | {"JUPYTER_TOKEN": token, "IPYTHONDIR": str(folder / "ipython")},
            stdout=log,
            stderr=log,
        )

    def address():
        assert process.poll() is None, (folder / "server.log").read_text()
        written = "".join(it.read_text() for it in folder.glob("runtime/jpserver-*.json"))
        return written.endswith("}") and json.loads(written)["url"]

    try:
        yield wait_for(address), token
    finally:
        process.terminate()
        process.wait(PATIENCE)


class Notebook:
    """A notebook with these cells of code, and a client of its kernel."""

    def __init__(self, page, folder, address, token, sources):
        self.page, self.errors, self.hosts = page, [], set()
        self.board = page.locator(".ah-widget")
        cells = [nbformat.v4.new_code_cell(it) for it in sources]
        kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
        notebook = nbformat.v4.new_notebook(cells=cells, metadata=kernel)
        nbformat.write(notebook, folder / "notebooks/game.ipynb")
        page.on("request", lambda request: self.hosts.add(urlsplit(request.url).hostname))
        page.goto(f"{address}lab/tree/game.ipynb?token={token}")
        self.wait_until_idle()
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        self.kernel = BlockingKernelClient()
        self.kernel.load_connection_file(next(folder.glob("runtime/kernel-*.json")))
        self.kernel.start_channels()
        self.run("import arkham as ah")

    def wait_until_idle(self):
        self.page.wait_for_function(
            """() => window.jupyterapp?.shell.currentWidget?.sessionContext
                ?.kernelDisplayStatus === "idle" """
        )

    def run(self, code, expression="None"):
        """Run code in the notebook's kernel, and give the `repr` of an expression."""
        reply = self.kernel.execute(
            code, user_expressions={"it": expression}, silent=True, reply=True, timeout=PATIENCE
        )["content"]
        assert reply["status"] == "ok", reply
        value = reply["user_expressions"]["it"]
        assert value["status"] == "ok", value
        return value["data"]["text/plain"]

    def value(self, expression):
        return literal_eval(self.run("", expression))

    def run_cell(self, index):
        self.page.evaluate(
            """async (index) => {
                jupyterapp.shell.currentWidget.content.activeCellIndex = index;
                await jupyterapp.commands.execute("notebook:run-cell");
            }""",
            index,
        )

    def show(self, game):
        """The board of a new table, for the game that this code makes."""
        self.run(f"table = ah.Table({game})")
        self.board.evaluate_all("boards => boards.forEach((it) => it.remove())")
        self.run_cell(0)
        expect(self.board).to_have_attribute("data-version", "1")

    @contextmanager
    def redrawing(self):
        """Wait for the one redraw that the block causes."""
        version = int(self.board.get_attribute("data-version"))
        yield
        expect(self.board).to_have_attribute("data-version", str(version + 1))

    def button(self, name):
        return self.board.get_by_role("button", name=re.compile(f"^{name}"))

    def click(self, name):
        with self.redrawing():
            self.button(name).first.click()

    def press(self, key):
        with self.redrawing():
            self.page.keyboard.press(key)


@contextmanager
def open_notebook(folder, *sources):
    expect.set_options(timeout=1000 * PATIENCE)
    with server(folder) as (address, token), sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        page = browser.new_page(viewport={"width": 1440, "height": 900})
        page.set_default_timeout(1000 * PATIENCE)
        notebook = Notebook(page, folder, address, token, sources)
        try:
            yield notebook
        finally:
            notebook.kernel.stop_channels()
