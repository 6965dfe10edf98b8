"""Rulings 76 to 80: the investigators' abilities."""

import pytest

from arkham import effects as fx
from arkham import events as ev
from tests.harness.readers import monsters, of_kind, texts
from tests.rulings.helpers import BOX, encounter_places, town


def test_r76_darrell_picks_from_three_cards_when_told_to_draw_two():
    society = (
        town()
        .investigator("darrell", at="historical_society")
        .stack(southside=[1, 5], uptown=[2, 3, 4])
    )
    game = society.run("encounter").do("choose card 1", "accept").game
    assert texts(game) == ["choose card 2", "choose card 3", "choose card 4"]


def test_r76_gloria_picks_from_three_cards_when_told_to_draw_two():
    # No gate card of the base box says so.
    fork = fx.GateCard(50, "blue", {"other": fx.Encounter(cards=2)})
    abyss = (
        town(content=BOX.adding(fork))
        .investigator("gloria", at="abyss")
        .stack(other_world=[50, 1, 2, 3, 4])
    )
    game = abyss.run("encounter").do("choose card 50").game
    assert texts(game) == ["choose card 2", "choose card 3", "choose card 4"]


@pytest.mark.parametrize(
    ("at", "pile"), [("graveyard", {"rivertown": [1]}), ("abyss", {"other_world": [25]})]
)
def test_r77_kate_keeps_away_the_monster_of_an_encounter_in_any_world(at, pile):
    run = town().investigator("kate", at=at).stack(**pile).run("encounter")
    assert (run.game.turn, encounter_places(run), of_kind(run.events, ev.MonsterMoved)) == (
        2,
        [at],
        [],
    )


def test_r77_kate_keeps_away_a_monster_that_a_card_names():
    docks = (
        town()
        .investigator("kate", at="river_docks", monster_trophies=["elder_thing"])
        .seal("hibbs_roadhouse")
    )
    game = docks.stack(mythos=["miskatonic_arctic_expedition_returns"]).start("mythos")
    assert monsters(game) == []


def _surge_at_the_graveyard(kate_at):
    gates = (
        town()
        .gate("abyss", at="graveyard")
        .gate("rlyeh", at="woods")
        .gate("yuggoth", at="black_cave")
    )
    gates = gates.investigator("kate", at=kate_at, explored=True)
    game = gates.stack(mythos=["family_found_butchered"], cup=["ghoul"] * 3).start("mythos")
    return sorted(monster.place for monster in game.monsters)


def test_r78_a_surge_at_kates_gate_brings_no_monster_anywhere():
    assert _surge_at_the_graveyard(kate_at="graveyard") == []


def test_r79_in_a_surge_elsewhere_the_other_gates_share_all_the_monsters():
    assert _surge_at_the_graveyard(kate_at="woods") == ["black_cave", "graveyard", "graveyard"]


def test_r80_a_gate_that_fails_to_open_adds_no_doom():
    game = (
        town()
        .investigator("kate", at="graveyard")
        .stack(mythos=["family_found_butchered"])
        .start("mythos")
    )
    assert (game.gates, game.doom) == ((), 0)
