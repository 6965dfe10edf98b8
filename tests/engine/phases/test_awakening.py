"""The five ways in which the Ancient One awakens."""

import pytest

import arkham as ah
from arkham.events import Awakened, GateChanged
from tests.harness.readers import asked, fates, investigator, monsters, of_kind
from tests.harness.run import after, in_phase
from tests.harness.scenes import AMANDA, DEXTER, SIXES, for_rules
from tests.harness.town import GATE_AT_WOODS, after_gate_at_woods, team, with_gates, with_monsters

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
    cup = for_rules.scene().start().cup
    return for_rules.scene(monster_trophies=cup[count:], **options)


@pytest.mark.parametrize(("against", "track"), DOOM_TRACKS.items())
@pytest.mark.parametrize(("short", "cause"), [(1, None), (0, "doom")])
def test_it_awakens_when_the_doom_track_is_full(against, track, short, cause):
    game = after_gate_at_woods(team(1, against=against).tracks(doom=track - 1 - short))
    assert (game.awakened_by, game.doom) == (cause, track - short)


def test_it_awakens_at_once_even_in_the_middle_of_a_movement():
    scenario = (
        for_rules.with_partner.scene(against="yig").tracks(doom=9).monster("cultist", "rivertown")
    )
    game = scenario.monster("zombie", "rivertown").dice(*SIXES).start("movement")
    game = after(game, "pass", "fight cultist", "attack")
    assert (game.awakened_by, game.phase, game.decision.kind) == ("doom", "final_battle", "upkeep")


@pytest.mark.parametrize(
    ("size", "limit"), [(1, 8), (2, 8), (3, 7), (4, 7), (5, 6), (6, 6), (7, 5), (8, 5)]
)
@pytest.mark.parametrize(("short", "cause"), [(1, None), (0, "gates")])
def test_it_awakens_when_too_many_gates_are_open(size, limit, short, cause):
    game = after_gate_at_woods(with_gates(team(size), limit - 1 - short))
    assert (game.awakened_by, len(game.gates)) == (cause, limit - short)
    assert bool(game.monsters) == bool(short)


@pytest.mark.parametrize(("left", "cause"), [(1, None), (0, "no_gate_markers")])
def test_it_awakens_when_a_gate_must_open_and_no_marker_is_left(left, cause):
    scenario = team(1).investigator("bob", at="uptown", gate_trophies=(WORLDS * 2)[left:])
    game = after_gate_at_woods(scenario)
    assert (game.awakened_by, game.gate_stack) == (cause, ())


def test_an_empty_gate_stack_is_harmless_while_no_gate_must_open():
    scenario = team(1).investigator("bob", at="uptown", gate_trophies=WORLDS * 2)
    assert after_gate_at_woods(scenario.seal("woods")).awakened_by is None


@pytest.mark.parametrize(("left", "cause"), [(1, None), (0, "no_monsters")])
def test_it_awakens_when_a_monster_must_be_drawn_from_an_empty_cup(left, cause):
    game = in_phase(with_cup(left).stack(mythos=[GATE_AT_WOODS]).start("mythos"))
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
    scenario = team(size, rules=ah.Rules(overrun=option)).tracks(terror=10)
    game = after_gate_at_woods(with_monsters(scenario, town=total - 3, sky=2))
    assert (game.awakened_by, len(game.monsters)) == (cause, total)


def test_the_doom_track_is_filled_and_the_final_battle_follows():
    game = after_gate_at_woods(with_gates(team(1, against="hastur").tracks(doom=2), 7))
    assert (game.awakened_by, game.doom, game.phase) == ("gates", 13, "final_battle")
    assert (game.outcome, game.decision.investigator) == (None, DEXTER)


def test_azathoth_ends_the_world_instead():
    game = after_gate_at_woods(with_gates(team(1, against="azathoth"), 7))
    assert game.outcome == ah.Outcome(False, "world_ended", None)


def test_the_last_doom_token_drops_the_rest_of_the_mythos_card():
    scenario = team(1, against="hastur").tracks(doom=12).monster("cultist", at="rivertown")
    game = scenario.stack(mythos=["family_found_butchered"]).start("mythos")
    assert (game.awakened_by, monsters(game)) == ("doom", [("cultist", "rivertown")])
    assert (dict(game.clues), game.terror) == ({}, 0)


def test_being_lost_with_yigs_last_doom_token_awakens_it_once_and_devours_once():
    game = (
        for_rules.with_partner.scene(against="yig", at="abyss", area=2)
        .tracks(doom=9)
        .start("movement")
    )
    assert of_kind(game.events, Awakened) == [Awakened("yig", "doom")]
    assert (fates(game, DEXTER), game.doom, investigator(game).id) == (
        ["lost", "devoured"],
        10,
        DEXTER,
    )
    assert (game.phase, asked(game)) == ("final_battle", (AMANDA, "upkeep"))


def test_the_gate_that_fills_the_doom_track_never_opens():
    game = (
        for_rules.unpaused(against="yig")
        .stack(mythos=["the_festival"])
        .tracks(doom=9)
        .start("mythos")
    )
    assert (game.awakened_by, game.gates, of_kind(game.events, GateChanged)) == ("doom", (), [])
