"""What has no source is put down to the one rule that can cause it."""

import pytest

from arkham import events as ev
from arkham.model.state.tasks import Discarding
from arkham.text.paragraphs import implied_cause


@pytest.mark.parametrize(
    ("happening", "cause"),
    [
        (ev.Changed("joe_diamond", "clues", -5, "", paid=True), "seal"),
        (ev.PlaceChanged("woods", "warded"), "seal"),
        (ev.Changed("joe_diamond", "clues", -2, ""), "collapse"),
        (Discarding("items", 1), "collapse"),
        (ev.Rerolled("joe_diamond", (5,), (1, 5), ""), "clue"),
        (ev.CardMoved("joe_diamond", "knife", "gains", ""), "starting_possessions"),
        (ev.Changed("joe_diamond", "clues", 2, ""), None),
    ],
)
def test_a_cause_is_implied_only_without_a_source(happening, cause):
    assert implied_cause(happening, "") == cause
    assert implied_cause(happening, "woods") is None
