"""The model and the engine raise faults, which are worded only when they are shown."""

import ast
import inspect
import os
import pickle
import subprocess
import sys
from pathlib import Path
from string import Formatter

import attrs
import pytest

import arkham as ah
from arkham import effects as fx
from arkham.languages import Message, name_of, speaking
from arkham.text.errors import SENTENCES


def faults_in_the_source():
    for package in ("model", "languages", "content", "engine", "odds"):
        for path in (Path(ah.__file__).parent / package).rglob("*.py"):
            for node in ast.walk(ast.parse(path.read_bytes())):
                if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Fault":
                    yield node.args[0].value, {keyword.arg for keyword in node.keywords}


def values_taken_by(sentence):
    if isinstance(sentence, Message):
        return sentence.placeholders
    if isinstance(sentence, str):
        return {name for _, name, _, _ in Formatter().parse(sentence) if name}
    return set(inspect.signature(sentence).parameters)


def test_every_fault_has_a_sentence_for_its_values_and_every_sentence_a_fault():
    faults = list(faults_in_the_source())
    assert {key for key, _ in faults} == set(SENTENCES)
    assert [key for key, values in faults if values != values_taken_by(SENTENCES[key])] == []


def raised_by(call):
    with pytest.raises(ah.ArkhamError) as raised:
        call()
    return raised.value


def test_an_error_is_worded_in_the_language_in_which_it_is_shown():
    error = raised_by(lambda: ah.BASE.cards["rifel"])
    assert str(error).startswith('No card is called "rifel". Nearest: rifle')
    with speaking("fr"):
        assert "Fusil" in str(error)


def test_the_error_of_a_call_with_a_language_keeps_that_language():
    assert "Noms proches" in str(raised_by(lambda: ah.describe("zzzz", language="fr")))


@pytest.mark.parametrize(
    "call",
    [
        lambda: ah.BASE.cards["rifel"],
        lambda: ah.new_game(seed=lambda: 1),
        lambda: ah.Rules(clues="none"),
        lambda: ah.BASE.adding(fx.Card("Crowbar", deck="common", price="3")),
        lambda: ah.Scenario().investigator("joe").clues(1, at="rumor").start(),
    ],
)
def test_an_error_has_its_message_in_args_and_repr_and_after_pickling(call):
    error = raised_by(call)
    copy = pickle.loads(pickle.dumps(error))
    assert error.args == copy.args == (str(error),)
    assert repr(copy) == f"{type(error).__name__}({str(error)!r})"


@pytest.mark.slow
def test_an_unknown_language_in_the_environment_hides_no_other_error():
    program = "import arkham as ah; ah.Rules(seal_clues=-1)"
    environment = os.environ | {"ARKHAM_LANG": "xx"}
    run = subprocess.run([sys.executable, "-c", program], env=environment, capture_output=True)
    assert b"SetupError: Rules.seal_clues must be from 0 to 1,000, not -1." in run.stderr


def test_a_piece_of_the_base_box_carries_its_french_until_it_is_renamed():
    cultist = ah.BASE.monsters["cultist"]
    assert dict(attrs.evolve(cultist, toughness=2).translations)["fr"].name == "Cultiste"
    with speaking("fr"):
        assert name_of(attrs.evolve(cultist, name="Zealot")) == "Zealot"


def test_the_french_name_of_a_place_is_that_of_its_translation():
    station = ah.BASE.places["la gare"]
    assert station.french_name == "Gare"
    halt = attrs.evolve(station, french_name="Halte")
    assert dict(halt.translations)["fr"].name == attrs.evolve(halt, x=1).french_name == "Halte"
    assert ah.BASE.replacing(halt).places["halte"] is halt
