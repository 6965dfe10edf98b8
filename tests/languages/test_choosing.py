"""English unless asked: by a call, by `set_language`, or by `ARKHAM_LANG`."""

from concurrent.futures import ThreadPoolExecutor

import pytest

import arkham as ah
from arkham import effects as fx
from arkham.languages import speaking

GAIN, ENGLISH, FRENCH = fx.Gain(clues=2), "Gain 2 clues.", "Gagnez 2 indices."


def test_the_library_does_not_follow_the_locale(monkeypatch):
    for variable in ("LANG", "LANGUAGE", "LC_ALL"):
        monkeypatch.setenv(variable, "fr_FR.UTF-8")
    assert ah.describe(GAIN) == ENGLISH


@pytest.mark.parametrize("name", ["fr", "FR", " fr ", "fr-CA", "fr_FR.UTF-8"])
def test_a_language_is_chosen_by_its_code_or_a_locale(name):
    ah.set_language(name)
    assert ah.describe(GAIN) == FRENCH


def test_a_call_comes_before_set_language_and_that_before_the_environment(monkeypatch):
    monkeypatch.setenv("ARKHAM_LANG", "fr")
    assert ah.describe(GAIN) == FRENCH
    ah.set_language("en")
    assert ah.describe(GAIN) == ENGLISH
    assert ah.describe(GAIN, language="fr") == FRENCH
    assert ah.describe(GAIN) == ENGLISH
    ah.set_language(None)
    assert ah.describe(GAIN) == FRENCH


def test_set_language_reaches_other_threads_and_a_call_does_not():
    with ThreadPoolExecutor(1) as thread:
        with speaking("fr"):
            assert thread.submit(ah.describe, GAIN).result() == ENGLISH
        ah.set_language("fr")
        assert thread.submit(ah.describe, GAIN).result() == FRENCH


def test_a_view_keeps_its_language():
    seen = ah.view(ah.Scenario().investigator("joe", at="woods").start("movement"), language="fr")
    assert seen.language == "fr"
    assert seen.question.startswith("Joe Diamond est aux Bois")
    assert seen.to_dict()["places"]["woods"]["description"].startswith("Lieu instable.")


@pytest.mark.parametrize("name", ["de", "french", "", "names", 3])
def test_an_unknown_language_is_refused_and_changes_nothing(name):
    ah.set_language("fr")
    with pytest.raises(ah.UnknownName, match="Langues disponibles\xa0: en, fr"):
        ah.set_language(name)
    assert ah.describe(GAIN) == FRENCH


def test_an_unknown_language_in_the_environment_is_named_as_such(monkeypatch):
    monkeypatch.setenv("ARKHAM_LANG", "klingon")
    with pytest.raises(ah.UnknownName, match=r'"klingon" \(ARKHAM_LANG\)'):
        ah.describe(GAIN)
