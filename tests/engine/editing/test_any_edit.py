"""Any edit is refused, or gives a sound position that saves, prints and plays to an end."""

import pytest

from tests.engine.editing.random_edits import check_seed


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(5))
def test_any_edit_is_refused_or_gives_a_game_like_any_other(seed):
    assert check_seed(seed, count=12)["made"] > 0
