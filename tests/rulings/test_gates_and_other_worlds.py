"""Rulings 94 to 101: gates and other worlds."""

import pytest

import arkham as ah
from tests.harness.readers import monsters
from tests.harness.scenes import MISSES, SIXES
from tests.rulings.helpers import town

ABYSS_GATE = town().gate("abyss", at="woods")


def test_r94_a_gate_takes_one_who_stands_on_it_in_the_encounter_phase():
    game = (
        ABYSS_GATE.investigator("joe", at="woods")
        .stack(other_world=[2])
        .run("upkeep")
        .do("pass")
        .game
    )
    assert (game.phase, game.investigator("joe").place) == ("movement", "woods")
    assert ah.step(game, "pass").investigator("joe").place == "abyss"


def test_r94_a_gate_leaves_one_who_walks_by_or_has_explored_it():
    passing = (
        ABYSS_GATE.investigator("joe", at="uptown")
        .run("movement")
        .do("move woods", "move uptown", "pass")
        .game
    )
    explored = (
        ABYSS_GATE.investigator("joe", at="woods", explored=True).run("encounter").do("pass").game
    )
    assert (passing.investigator("joe").place, explored.investigator("joe").place) == (
        "uptown",
        "woods",
    )


@pytest.mark.parametrize(
    ("phase", "pile"),
    [("mythos", {"mythos": ["manhunt_in_arkham"]}), ("encounter", {"uptown": [6]})],
)
def test_r95_a_gate_that_opens_on_an_investigator_delays_them(phase, pile):
    game = (
        town()
        .investigator("joe", at="woods")
        .stack(gates=["abyss"], other_world=[2], **pile)
        .start(phase)
    )
    joe = game.investigator("joe")
    assert (game.turn, joe.place, joe.delayed) == (2, "abyss", True)


def test_r95_entering_an_open_gate_does_not_delay():
    game = ABYSS_GATE.investigator("joe", at="woods").stack(other_world=[2]).start("encounter")
    assert (game.investigator("joe").place, game.investigator("joe").delayed) == ("abyss", False)


@pytest.mark.parametrize(
    ("area", "cards", "phase", "script"),
    [
        (2, [], "movement", []),
        (1, [], "encounter", []),
        (2, [], "encounter", []),
        (1, ["find_gate"], "movement", ["use find_gate"]),
        (1, ["find_gate"], "movement", ["pass", "use find_gate"]),
    ],
    ids=[
        "the_move",
        "encounter_in_area_1",
        "encounter_in_area_2",
        "spell_in_area_1",
        "spell_in_area_2",
    ],
)
def test_r96_every_return_is_to_a_gate_to_that_world_with_an_explored_marker(
    area, cards, phase, script
):
    abyss = ABYSS_GATE.gate("rlyeh", at="graveyard").investigator(
        "dexter", at="abyss", area=area, cards=cards
    )
    game = abyss.stack(other_world=[1]).dice(*SIXES).run(phase).do(*script).game
    assert (game.investigator("dexter").place, game.investigator("dexter").explored) == (
        "woods",
        True,
    )


def test_r97_coming_back_from_being_lost_gives_no_explored_marker():
    game = (
        ABYSS_GATE.investigator("joe", at="lost_in_time_and_space")
        .run("upkeep")
        .do("move woods")
        .game
    )
    assert (game.investigator("joe").place, game.investigator("joe").explored) == ("woods", False)


def test_r98_the_way_from_the_abyss_to_the_black_cave_gives_no_explored_marker():
    abyss = (
        town()
        .gate("abyss", at="black_cave")
        .investigator("joe", at="abyss")
        .stack(other_world=[4])
        .dice(*MISSES)
    )
    game = abyss.start("encounter")
    assert (game.investigator("joe").place, game.investigator("joe").explored) == (
        "black_cave",
        False,
    )


def _two_gates(**options):
    """Joe enters by the second of two gates to one world, and a card closes it behind him."""
    gates = town().gate("the_dreamlands", at="graveyard").gate("the_dreamlands", at="woods")
    return gates.investigator("joe", at="woods", **options).stack(other_world=[2]).dice(*SIXES)


def test_r99_only_the_very_gate_that_was_entered_closes():
    game = _two_gates().run("encounter").do("move graveyard").game
    assert [gate.place for gate in game.gates] == ["graveyard"]


def test_r100_a_gate_closed_by_a_card_is_no_trophy_and_cannot_be_sealed():
    game = _two_gates(clues=5, cards=["elder_sign"]).run("encounter").do("move woods").game
    assert (game.turn, [gate.place for gate in game.gates]) == (2, ["graveyard"])
    assert (game.investigator("joe").gate_trophies, game.seals) == ((), frozenset())


def test_r100_a_gate_closed_by_a_card_goes_under_the_stack():
    next_gate = _two_gates().stack(gates=["rlyeh"], mythos=["picnickers_panic"])
    game = next_gate.run("encounter").do("move graveyard").game
    assert [gate.world for gate in game.gates] == ["the_dreamlands", "rlyeh"]


def test_r101_a_closing_gate_takes_its_monsters_from_the_outskirts_too():
    hexagons = (
        ABYSS_GATE.monster("ghoul", at="outskirts")
        .monster("ghoul", at="downtown")
        .monster("flying_polyp", at="sky")
    )
    woods = hexagons.monster("zombie", at="outskirts").investigator(
        "joe", at="woods", explored=True, fight=5
    )
    game = woods.dice(*SIXES).run("encounter").do("close fight").game
    assert monsters(game) == [("zombie", "outskirts")]
