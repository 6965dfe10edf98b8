"""A refusal names the true cause."""

import pytest

import arkham as ah
from arkham import text

GAME = ah.Scenario("yig").investigator("joe", at="rivertown").start("movement")


@pytest.mark.parametrize(
    ("wanted", "reason"),
    [
        (3, "that is neither an action nor its text"),
        ("seal", "that is no answer to the question at hand"),
        ("move", "the action is incomplete"),
        ("move woods", "that is not an open place one step from Rivertown"),
        ("move g", "that could be move g.* or move g"),
        ("pass twice", "that is not among the choices"),
    ],
)
def test_the_reason_is_given(wanted, reason):
    assert not ah.is_legal(GAME, wanted)
    with pytest.raises(ah.IllegalAction, match=f"Joe Diamond cannot .*: {reason}"):
        ah.step(GAME, wanted)


def test_is_legal_needs_no_language(monkeypatch):
    monkeypatch.delattr(text, "current_language")
    assert not ah.is_legal(GAME, "move woods")
    assert ah.is_legal(GAME, "move grave")
