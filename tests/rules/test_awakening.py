"""The five ways in which the Ancient One awakens."""

import pytest

import arkham as ah
from tests.rules.support import (
    DEXTER,
    GATE_AT_WOODS,
    HITS,
    after,
    crowded,
    scene,
    team,
    with_gates,
    woods_card,
)
from tests.support import told

WORLDS = [place.id for place in ah.BASE.places.values() if place.kind == "world"]
DOOM_TRACKS = {
    "azathoth": 14,
    "cthulhu": 13,
    "hastur": 13,
    "ithaqua": 11,
    "nyarlathotep": 11,
    "shub_niggurath": 12,
    "yig": 10,
    "yog_sothoth": 12,
}


def with_cup(count, **options):
    """A scene in which all the other monsters are Dexter's trophies."""
    cup = scene().start().cup
    return scene(monster_trophies=cup[count:], **options)


@pytest.mark.parametrize(("against", "track"), DOOM_TRACKS.items())
@pytest.mark.parametrize(("short", "cause"), [(1, None), (0, "doom")])
def test_it_awakens_when_the_doom_track_is_full(against, track, short, cause):
    game = woods_card(team(1, against=against).tracks(doom=track - 1 - short))
    assert (game.awakened_by, game.doom) == (cause, track - short)


def test_it_awakens_at_once_even_in_the_middle_of_a_movement():
    situation = scene(against="yig").tracks(doom=9).monster("cultist", "rivertown")
    game = situation.monster("zombie", "rivertown").dice(*HITS).start("movement")
    game = after(game, "pass", "fight cultist", "attack")
    assert (game.awakened_by, game.phase, game.decision.kind) == ("doom", "final_battle", "upkeep")


@pytest.mark.parametrize(
    ("size", "limit"), [(1, 8), (2, 8), (3, 7), (4, 7), (5, 6), (6, 6), (7, 5), (8, 5)]
)
@pytest.mark.parametrize(("short", "cause"), [(1, None), (0, "gates")])
def test_it_awakens_when_too_many_gates_are_open(size, limit, short, cause):
    game = woods_card(with_gates(team(size), limit - 1 - short))
    assert (game.awakened_by, len(game.gates)) == (cause, limit - short)
    assert bool(game.monsters) == bool(short)


@pytest.mark.parametrize(("left", "cause"), [(1, None), (0, "no_gate_markers")])
def test_it_awakens_when_a_gate_must_open_and_no_marker_is_left(left, cause):
    situation = team(1).investigator("bob", at="uptown", gate_trophies=(WORLDS * 2)[left:])
    game = woods_card(situation)
    assert (game.awakened_by, game.gate_stack) == (cause, ())


def test_an_empty_gate_stack_is_harmless_while_no_gate_must_open():
    situation = team(1).investigator("bob", at="uptown", gate_trophies=WORLDS * 2)
    assert woods_card(situation.seal("woods")).awakened_by is None


@pytest.mark.parametrize(("left", "cause"), [(1, None), (0, "no_monsters")])
def test_it_awakens_when_a_monster_must_be_drawn_from_an_empty_cup(left, cause):
    game, _ = told(with_cup(left, mythos=[GATE_AT_WOODS]).start("mythos"))
    assert (game.awakened_by, game.cup) == (cause, ())


def test_a_monster_that_must_appear_in_an_encounter_counts():
    game = with_cup(0, at="graveyard").stack(rivertown=[1]).start("encounter")
    assert game.awakened_by == "no_monsters"


@pytest.mark.parametrize("size", [1, 4])
@pytest.mark.parametrize(
    ("option", "over", "cause"),
    [
        ("double", -1, None),
        ("double", 0, "overrun"),
        ("more_than_double", 0, None),
        ("more_than_double", 1, "overrun"),
    ],
)
def test_at_terror_ten_it_awakens_when_the_town_is_overrun(size, option, over, cause):
    total = 2 * (size + 3) + over
    situation = team(size, rules=ah.Rules(overrun=option)).tracks(terror=10)
    game = woods_card(crowded(situation, town=total - 3, sky=2))
    assert (game.awakened_by, len(game.monsters)) == (cause, total)


def test_the_doom_track_is_filled_and_the_final_battle_follows():
    game = woods_card(with_gates(team(1, against="hastur").tracks(doom=2), 7))
    assert (game.awakened_by, game.doom, game.phase) == ("gates", 13, "final_battle")
    assert (game.outcome, game.decision.investigator) == (None, DEXTER)


def test_azathoth_ends_the_world_instead():
    game = woods_card(with_gates(team(1, against="azathoth"), 7))
    assert game.outcome == ah.Outcome(False, "world_ended", None)
