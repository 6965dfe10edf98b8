"""Everything prints well by itself, on any console."""

import io
import os
import subprocess
import sys
from html import unescape
from typing import get_args

import attrs
import pytest
from rich.console import Console

import arkham as ah
from arkham.model.state.actions import DecisionKind
from tests.support import positions, varied_game

TEAM = ["joe_diamond", "jenny_barnes", "sister_mary", "michael_mcglen"]


def busy_town(content=ah.BASE):
    town = ah.Scenario(ancient_one="yig", content=content)
    town = town.investigator(TEAM[0], at="rivertown", fight=4, cards=["knife"], clues=2)
    for name in TEAM[1:]:
        town = town.investigator(name, gate_trophies=["abyss"] * (name == TEAM[1]))
    town = town.gate("rlyeh", at="woods").seal("graveyard").clues(2, at="black_cave")
    town = town.monster("cultist", at="rivertown").monster("ghoul", at="outskirts")
    return town.in_play("things_of_darkness").tracks(doom=3, terror=3).start(phase="movement")


def renamed(name):
    box = ah.BASE
    pieces = box.investigators[TEAM[0]], box.monsters["cultist"], box.cards["knife"]
    pieces += box.ancient_ones["yig"], box.mythos["things_of_darkness"]
    return box.replacing(*(attrs.evolve(piece, name=name) for piece in pieces))


def named_things(game):
    who, fight = game.investigators[0], ah.play(game, ["pass", "fight cultist"])
    pieces = [who, who.sheet, who.cards[0], game.monsters[0], game.ancient_one, game.environment]
    return [game, game.actions, fight, fight.events, *pieces]


def through_rich(thing, encoding="utf-8", **options):
    file = io.TextIOWrapper(io.BytesIO(), encoding, newline="")
    Console(file=file, **{"width": 80, **options}).print(thing)
    file.seek(0)
    return file.read()


def test_a_game_shows_the_whole_situation_on_one_screen():
    shown = str(busy_town())
    assert len(shown.splitlines()) <= 40
    for fact in (
        "movement | Yig, doom 3/10 ###....... | terror 3/10",
        "Environment Things of Darkness",
        "Gates 1/7 Woods to R'lyeh (-3, plus)",
        "Seals 1/6 Graveyard",
        "Monsters 1/7 Rivertown: Cultist",
        "Outskirts 1/3 Ghoul",
        "Clues Black Cave x2",
        "Closed General Store",
        "Joe Diamond Rivertown 4/4 6/6 $0 2",
        "trophies: gate to The Abyss",
        "1 pass stop here",
    ):
        assert fact in " ".join(shown.split())


def test_a_sheet_shows_sliders_cards_and_ability():
    joe = busy_town().investigators[0]
    shown = str(attrs.evolve(joe, cards=(attrs.evolve(joe.cards[0], exhausted=True, tokens=2),)))
    for fact in ("Fight 2 3 [4] 5", "Will 3 2 [1] 0", "Knife (exhausted, 2 tokens)", "Hunches"):
        assert fact in " ".join(shown.split())


@pytest.mark.slow
@pytest.mark.parametrize("seed", [0, 11, 17])
def test_every_position_fits_80_columns_of_ascii(seed):
    for game in positions(varied_game(seed)):
        shown = str(game)
        assert shown.isascii()
        assert max(map(len, shown.splitlines())) <= 80


@pytest.mark.slow
def test_nothing_hidden_is_shown():
    for game in list(positions(varied_game(19)))[::6]:
        assert str(game) == str(ah.reshuffle(game, 1))
    assert game._repr_html_() == ah.reshuffle(game, 1)._repr_html_()


def test_rich_shows_nothing_hidden_inside_a_list():
    game = busy_town()
    assert through_rich([game]) == through_rich([ah.reshuffle(game, 1)])
    assert len(through_rich(game.investigators).splitlines()) < 50


@pytest.mark.slow
def test_everything_in_the_box_prints_its_name_and_what_it_does():
    for piece in ah.BASE.pieces:
        if hasattr(piece, "description"):
            title, *rest = str(piece).splitlines()
            assert title == getattr(piece, "name", title)
            assert " ".join(rest).split() == piece.description.split()


def test_small_things_print_as_a_sentence():
    game = busy_town()
    assert str(game.actions[0]) == through_rich(game.actions[0]).strip() == "pass"
    assert str(game.gates[0]).startswith("Gate to R'lyeh, at the Woods\n")
    assert str(ah.effects.Gain(clues=2)) == "Gain 2 clues."
    assert str(ah.Outcome(True, "sealed", 17)).endswith("win, and score 17.")
    kinds = get_args(DecisionKind)
    assert len({str(ah.Decision("joe_diamond", kind)) for kind in kinds}) == len(kinds)


def test_rich_prints_the_same_text_in_colour_or_narrower():
    game = busy_town()
    assert through_rich(game) == f"{game}\n"
    assert "\x1b[" in through_rich(game, force_terminal=True, color_system="standard")
    assert max(map(len, through_rich(game, width=50).splitlines())) <= 50


@pytest.mark.parametrize("name", ['[bold]<b>&"', "[/x]", ":smile:{0}"])
def test_a_homebrew_name_stays_text(name):
    for thing in named_things(busy_town(renamed(name))):
        page = thing._repr_html_()
        assert name in str(thing)
        assert name in through_rich(thing)
        assert name in unescape(page)
        assert "<b>" not in page


@pytest.mark.parametrize(
    ("encoding", "shown"), [("ascii", "Zoe ????"), ("cp1252", "Zoë ????"), ("utf-8", "Zoë 探偵")]
)
def test_a_console_gets_the_letters_that_it_can_write(encoding, shown, monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), encoding))
    game = busy_town(renamed("Zoë 探偵"))
    for thing in named_things(game):
        assert shown in str(thing)
        assert shown in through_rich(thing, encoding)
    assert str(game.map()).encode(encoding)
    assert through_rich(game.map(), encoding)


@pytest.mark.slow
def test_rich_is_loaded_only_to_print_and_a_pipe_gets_no_colour():
    program = (
        "import sys, arkham as ah\n"
        "game = ah.new_game(seed=1)\n"
        "assert repr(game) and 'rich' not in sys.modules\n"
        "import rich; rich.print(game); print(game)"
    )
    ascii_only = {"PATH": os.environ["PATH"], "PYTHONIOENCODING": "ascii"}
    shown = subprocess.check_output([sys.executable, "-c", program], env=ascii_only, text=True)
    assert shown == 2 * f"{ah.new_game(seed=1)}\n"


@pytest.mark.parametrize(
    ("piece", "says"),
    [
        ("food", "When you would lose stamina,"),
        ("whiskey", "When you would lose sanity,"),
        ("ashcan_pete", "common item, unique item or spell deck"),
        ("darrell_simmons", "which to resolve"),
        ("sister_mary", "the asylum or the hospital"),
        ("elder_sign", "as a trophy"),
        ("the_black_man", "no combat,"),
    ],
)
def test_a_card_says_neither_more_nor_less_than_it_does(piece, says):
    assert says in " ".join(str(ah.BASE.named[piece]).split())
