"""All that is printed comes from the current language."""

import re
from types import SimpleNamespace

import pytest

import arkham as ah
from arkham import text


def masked(value):
    """With a question mark for each letter, at any depth."""
    if isinstance(value, str):
        return re.sub("[A-Za-z]", "?", value)
    if isinstance(value, dict):
        return {key: masked(inner) for key, inner in value.items()}
    if isinstance(value, tuple):
        return getattr(value, "_make", tuple)(map(masked, value))
    return lambda *arguments: masked(value(*arguments))


@pytest.fixture
def game(monkeypatch):
    """A game that prints in a language without letters."""
    parts = {name: masked(getattr(text.english, name)) for name in text.english.__all__}
    monkeypatch.setattr(text, "english", SimpleNamespace(**parts))
    town = ah.Scenario("yig").investigator("joe", at="rivertown", cards=["knife"])
    town = town.investigator("jenny", at="yuggoth").gate("yuggoth", at="woods").seal("graveyard")
    town = town.monster("cultist", at="rivertown").in_play("things_of_darkness")
    return ah.play(town.start("movement"), ["pass", "fight cultist"])


def test_the_layout_adds_no_words_but_names_and_actions(game):
    who = game.investigators[0]
    names = [piece.name for piece in ah.BASE.named.values()]
    allowed = set(re.findall("[A-Za-z]+", " ".join([*names, who.sheet.occupation])))
    allowed |= {word for action in game.actions for word in str(action).split()}
    for thing in (game, game.map(), game.events, game.decision, game.gates[0], who, *who.cards):
        assert set(re.findall("[A-Za-z]+", str(thing))) <= allowed
    assert set(re.findall("[A-Za-z]+", re.sub("<.*?>|&.*?;", " ", game.svg()))) <= allowed


def test_refusals_and_descriptions_are_in_the_language(game):
    assert ah.describe(ah.effects.Gain(clues=2)) == "???? 2 ?????."
    with pytest.raises(ah.IllegalAction, match=r"\A[^A-Za-z]+\Z"):
        ah.step(game, "dance")
