"""French keeps its no-break spaces, and stays readable on a console that lacks its letters."""

import io
import re
import sys

import pytest
from rich.text import Text

import arkham as ah
from arkham.display import renderable
from arkham.languages import language_called
from tests import catalogues
from tests.display.test_layouts import through_rich

NO_BREAK = "\N{NO-BREAK SPACE}"


@pytest.fixture(autouse=True)
def _french(_english):
    ah.set_language("fr")


@pytest.fixture(params=["ascii", "latin-1", "cp1252", "cp850"])
def encoding(request):
    return request.param


def town():
    scenario = ah.Scenario("yig").investigator("sister_mary", at="unvisited_isle", money=3)
    scenario = scenario.investigator("ashcan_pete", at="unvisited_isle", cards=["dragons_eye"])
    return scenario.monster("ghoul", at="south_church").start("movement")


def test_no_row_ends_at_a_no_break_space():
    text = Text("Il dit : « payez 3 $ ; sinon 50 % ! »".replace(" ", NO_BREAK))
    text = Text(" ").join([Text("mot"), text] * 3)
    for width in range(40, 50):
        rows = through_rich(renderable(text), width=width).splitlines()
        assert " ".join(rows).split(" ") == text.plain.split(" ")


@pytest.mark.parametrize(
    ("encoding", "shown"),
    [
        ("ascii", ["Soeur Marie", '"Ashcan" Pete', "Oeil du Dragon", "Ile Inexploree", "3 $"]),
        ("latin-1", ["Soeur Marie", "«_Ashcan_» Pete", "Oeil du Dragon", "Île Inexplorée", "3_$"]),
        ("cp1252", ["Sœur Marie", "«_Ashcan_» Pete", "Œil du Dragon", "Île Inexplorée", "3_$"]),
    ],
)
def test_a_console_keeps_what_it_can_write(encoding, shown, monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), encoding))
    for text in (str(town()), through_rich(town(), encoding)):
        assert [it for it in shown if it.replace("_", NO_BREAK) not in text] == []


def test_stand_ins_leave_the_columns_in_line(encoding):
    team = re.findall(r"(?m)^.*(?: +\w\w?){6}$", through_rich(town(), encoding))
    assert len(team) == 3
    assert len(set(map(len, team))) == 1
    frames = re.findall(r"(?m)^[|+].*", through_rich(town().map(), encoding))
    assert set(map(len, frames)) == {80}


def test_every_character_of_the_french_has_a_stand_in(encoding):

    texts = [it.name for it in language_called("fr").grammar.NAMES.values()]
    texts += ("".join(it.string) for it in catalogues.read("fr") if it.id)
    characters = " ".join(sorted({it for text in texts for it in text if not it.isascii()}))
    assert "?" not in through_rich(renderable(Text(characters)), encoding)
