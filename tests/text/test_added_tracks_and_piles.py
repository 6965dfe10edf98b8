"""A track or a pile that is added to the view shows on every screen, with no change to any."""

import pytest

import arkham as ah
from arkham.gym import ArkhamEnv
from arkham.text import view as describing
from tests.table.live_board.positions import final_battle


@pytest.fixture(autouse=True)
def tide_and_scars(monkeypatch):
    tracks, piles = describing._tracks, describing._piles
    tide = describing.Track(2, 5)
    monkeypatch.setattr(describing, "_tracks", lambda *given: tracks(*given) | {"tide": tide})
    monkeypatch.setattr(describing, "_piles", lambda game: piles(game) | {"old_scars": 17})


@pytest.fixture(params=["town", "battle"])
def game(request):
    return ah.new_game(4, seed=1) if request.param == "town" else final_battle()


def test_the_summaries_and_the_pictures_show_them(game):
    for shown in (str(game), game._repr_html_(), str(game.map()), game.svg()):
        assert all(it in shown for it in ("Tide", "2/5", "Old scars", "17"))


def test_the_dict_lists_them(game):
    data = ah.view(game).to_dict()
    assert (data["track_names"]["tide"], data["pile_names"]["old_scars"]) == ("Tide", "Old scars")
    assert (data["tracks"]["tide"], data["piles"]["old_scars"]) == ({"level": 2, "limit": 5}, 17)


def test_the_live_board_counts_them(game):
    assert ah.Table(game).widget()._state["counters"][-2:] == [
        {"name": "Tide", "level": 2, "limit": 5},
        {"name": "Old scars deck", "level": 17, "limit": None},
    ]


def test_the_observation_has_them():
    env = ArkhamEnv(2)
    values = dict(zip(env.observation_names, env.reset(seed=1)[0], strict=True))
    assert [values[it] for it in ("track tide", "limit of tide", "pile old_scars")] == [2, 5, 17]
