"""Homebrew names in any script, and with characters that would steer a terminal."""

from xml.etree import ElementTree

import pytest

import arkham as ah
from arkham import effects as fx
from tests.harness.readers import monsters, texts
from tests.harness.run import Run
from tests.harness.scenes import SIXES


def meeting(*names):
    kinds = [fx.MonsterKind(name, symbol="circle", awareness=0, combat_damage=1) for name in names]
    scenario = ah.Scenario(content=ah.BASE.adding(*kinds)).investigator("joe", at="uptown")
    for name in names:
        scenario = scenario.monster(name, at="uptown")
    return ah.step(scenario.dice(*SIXES).start("movement"), "pass")


@pytest.mark.parametrize(
    ("name", "id"),
    [
        ("Bête Noire", "bete_noire"),
        ("ガス", "ガス"),
        ("Чайник", "чайник"),
        ("काली माता", "काली_माता"),
    ],
)
def test_only_latin_letters_lose_their_marks_in_an_id(name, id):
    game = meeting(name)
    assert texts(game) == [f"fight {id}", f"evade {id}"]
    assert ah.loads(ah.dumps(game), game.content) == game
    assert Run(game).do(f"Fight {name}", "attack").investigator.monster_trophies == (id,)


@pytest.mark.parametrize("verb", ["fight", "Fight"])
@pytest.mark.parametrize(
    ("name", "other"), [("ガス", "カス"), ("カス", "ガス"), ("काली", "कील"), ("Бой", "Бои")]
)
def test_names_that_differ_only_in_a_mark_are_two_names(name, other, verb):
    game = Run(meeting(other, name)).do(f"{verb} {name}", "attack").game
    assert monsters(game) == [(other.lower(), "uptown")]
    assert game.content.monsters[name].name == name


ESCAPE = "Red\x1b[31m\nThing"


def _error(game):
    with pytest.raises(ah.IllegalAction) as refusal:
        ah.step(game, f"move {ESCAPE}")
    return str(refusal.value)


SHOWN = {
    "print": str,
    "map": lambda game: str(game.map()),
    "svg": lambda game: " ".join(ElementTree.fromstring(game.svg()).itertext()),
    "html": lambda game: game._repr_html_(),
    "repr": lambda game: repr(game.monsters[0].kind),
    "story": lambda game: str(ah.step(game, game.actions[0]).events),
    "error": _error,
}


@pytest.mark.parametrize("how", SHOWN)
def test_an_escape_character_in_a_name_is_shown_nowhere(how):
    shown = SHOWN[how](meeting(ESCAPE))
    assert "red" in shown.lower()
    assert "\x1b" not in shown


@pytest.mark.parametrize(
    "mistake",
    [
        lambda: ah.BASE.cards[ESCAPE],
        lambda: ah.new_game([ESCAPE]),
        lambda: ah.BASE.adding(fx.Card("Ticket", id=ESCAPE, deck="common")),
        lambda: ah.BASE.adding(fx.Card(ESCAPE, deck="common", on_gain=fx.Move(ESCAPE))),
    ],
)
def test_an_error_quotes_a_name_without_its_escape_character(mistake):
    with pytest.raises(ah.ArkhamError, match="Red") as refusal:
        mistake()
    assert "\x1b" not in str(refusal.value)
