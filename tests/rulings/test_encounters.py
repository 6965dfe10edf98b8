"""Rulings 88 to 93: encounters."""

import pytest

import arkham as ah
from arkham import events as ev
from tests.harness.readers import held, monsters, of_kind, texts
from tests.harness.scenes import MISSES, SIXES
from tests.rulings.helpers import encounter_places, town


def test_r88_one_sent_elsewhere_draws_a_card_and_ignores_monsters_and_clues():
    society = (
        town()
        .investigator("joe", at="historical_society")
        .monster("gug", at="black_cave")
        .clues(1, at="black_cave")
    )
    run = (
        society.stack(southside=[7], rivertown=[2, 4])
        .run("encounter")
        .do("accept", "choose card 2")
    )
    joe = run.game.investigator("joe")
    assert (run.game.turn, joe.place, joe.sanity, joe.clues, of_kind(run.events, ev.Fought)) == (
        2,
        "black_cave",
        3,
        0,
        [],
    )


def test_r88_one_sent_to_a_gate_is_drawn_through_it():
    society = town().investigator("joe", at="historical_society").gate("abyss", at="black_cave")
    run = society.stack(southside=[7], other_world=[2]).run("encounter").do("accept")
    assert (run.game.investigator("joe").place, encounter_places(run)) == (
        "abyss",
        ["historical_society", "abyss"],
    )


def _visit_to_the_abyss(gate_card, *dice):
    """Amanda, with no die for the fight check at the shop, has one encounter in the Abyss."""
    shop = (
        town()
        .investigator("amanda", at="curiositie_shoppe", fight=1, luck=2)
        .gate("abyss", at="woods")
    )
    return (
        shop.stack(northside=[2], other_world=[gate_card], cup=["zombie"])
        .dice(*dice)
        .run("encounter")
    )


def test_r89_a_visitor_whom_the_abyss_sends_to_the_black_cave_ends_where_the_visit_began():
    run = _visit_to_the_abyss(4, 1, 1, 1)
    assert encounter_places(run) == ["curiositie_shoppe", "abyss"]
    assert run.game.investigator("amanda").place == "curiositie_shoppe"


@pytest.mark.parametrize(
    ("gate_card", "dice"),
    [(4, (6, 6, 1)), (1, (6,))],
    ids=["sent_to_the_dreamlands", "sent_home_by_the_gate"],
)
def test_r89_a_visitor_whom_the_encounter_moves_ends_where_the_visit_began(gate_card, dice):
    game = _visit_to_the_abyss(gate_card, *dice).game
    assert (game.investigator("amanda").place, game.investigator("amanda").explored) == (
        "curiositie_shoppe",
        False,
    )


def test_r89_a_visitor_plays_out_all_that_the_encounter_leads_to():
    game = _visit_to_the_abyss(1, 1, *SIXES).game
    assert (game.investigator("amanda").place, texts(game)) == (
        "abyss",
        ["fight zombie", "evade zombie"],
    )
    assert ah.step(game, "evade zombie").investigator("amanda").place == "curiositie_shoppe"


def test_r90_a_visitor_who_is_delayed_comes_back_and_is_delayed_there():
    game = _visit_to_the_abyss(3, *MISSES).game
    assert (game.investigator("amanda").place, game.investigator("amanda").delayed) == (
        "curiositie_shoppe",
        True,
    )


def test_r91_a_reward_is_kept_when_a_gate_cuts_the_stay_short():
    society = town().investigator("joe", at="historical_society").dice(*SIXES)
    society = society.stack(
        southside=[4], skill=["bravery"], mythos=["horror_at_groundbreaking"], gates=["abyss"]
    )
    game = society.start("encounter")
    assert (game.investigator("joe").place, held(game, "joe")) == ("abyss", ["bravery"])


@pytest.mark.parametrize(
    ("ancient_one", "script", "trophies"),
    [
        ("azathoth", ["fight cultist", "attack"], ("cultist",)),
        ("nyarlathotep", ["fight cultist", "attack"], ()),
        ("azathoth", ["evade cultist"], ()),
        ("azathoth", ["fight cultist", "flee"], ()),
    ],
    ids=["beaten", "beaten_but_endless", "evaded", "fled"],
)
def test_r92_a_monster_that_appears_is_a_trophy_or_goes_back_to_the_cup(
    ancient_one, script, trophies
):
    graveyard = (
        town(ancient_one).investigator("joe", at="graveyard").stack(rivertown=[1], cup=["cultist"])
    )
    run = graveyard.dice(*SIXES).run("encounter").do(*script)
    to_the_cup = [
        move.monster for move in of_kind(run.events, ev.MonsterMoved) if move.place == "cup"
    ]
    assert (monsters(run.game), run.game.investigator("joe").monster_trophies) == ([], trophies)
    assert to_the_cup == ([] if trophies else ["cultist"])


def _gate_and_monster():
    woods = town().investigator("joe", at="woods").investigator("amanda", at="woods")
    return woods.stack(uptown=[6], gates=["abyss"], cup=["ghoul"], other_world=[2, 8])


def test_r93_doom_comes_first_then_the_gate_takes_everyone_and_the_monster_comes_last():
    run = _gate_and_monster().run("encounter")
    steps = (ev.TrackMoved, ev.GateChanged, ev.Moved, ev.MonsterMoved)
    assert [type(event) for event in of_kind(run.events, steps)] == [
        ev.TrackMoved,
        ev.GateChanged,
        ev.Moved,
        ev.Moved,
        ev.MonsterMoved,
    ]
    assert [who.place for who in run.game.investigators] == ["abyss", "abyss"]
    assert (run.game.doom, [gate.place for gate in run.game.gates], monsters(run.game)) == (
        1,
        ["woods"],
        [("ghoul", "woods")],
    )


def test_r93_the_monster_that_comes_with_a_gate_is_subject_to_the_limit():
    full = _gate_and_monster()
    for _ in range(2 + 3):
        full = full.monster("cultist", at="downtown")
    game = full.start("encounter")
    assert ("ghoul", "outskirts") in monsters(game)
