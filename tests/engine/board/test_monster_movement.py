"""How monsters move in the mythos phase."""

import pytest

import arkham as ah
from tests.harness.readers import asked, checks, investigator, monsters, texts
from tests.harness.run import Run, after
from tests.harness.scenes import DEXTER, SIXES
from tests.harness.town import GATE_AT_WOODS, team

# Cards that keep every monster on the board, by the symbols that take the white arrow.
WHITE = {
    "crescent": "family_found_butchered",  # plus takes the black
    "plus": "the_festival",  # crescent takes the black
    "circle": "vigilante_guards_the_night",  # diamond and square take the black
    "diamond": "things_of_darkness",  # with square; circle takes the black
    "hexagon": "blue_flu",  # slash, star and triangle take the black
}


def moving(monster, at, white, *others):
    """The game once a monster has had the chance to move. `others` are (name, place, sneak)."""
    card = ah.BASE.mythos[WHITE[white]]
    scenario = team(1).seal(card.gate).monster(monster, at=at)
    for name, place, sneak in others:
        scenario = scenario.investigator(name, at=place, sneak=sneak)
    return after(scenario.stack(mythos=[card.id]).dice(*SIXES).start("mythos"))


def moves_to(*arguments):
    (monster,) = moving(*arguments).monsters
    return monster.place


@pytest.mark.parametrize(
    ("start", "white", "end"),
    [
        ("rivertown", "crescent", "french_hill"),
        ("rivertown", "plus", "easttown"),
        ("rivertown", "circle", "rivertown"),
        ("black_cave", "crescent", "rivertown"),
        ("black_cave", "plus", "rivertown"),
        ("outskirts", "crescent", "outskirts"),
    ],
)
def test_a_monster_with_a_symbol_on_the_card_takes_one_step_along_that_arrow(start, white, end):
    assert moves_to("cultist", start, white) == end


def test_a_monster_just_placed_moves_too():
    game = team(1).stack(mythos=[GATE_AT_WOODS], cup=["cultist"]).start("mythos")
    assert monsters(game) == [("cultist", "uptown")]


@pytest.mark.parametrize(
    ("monster", "white"),
    [
        ("cultist", "crescent"),
        ("shoggoth", "diamond"),
        ("byakhee", "circle"),
        ("hound_of_tindalos", "diamond"),
    ],
)
def test_a_monster_that_shares_its_place_with_an_investigator_never_moves(monster, white):
    others = ("bob", "rivertown", 3), ("joe", "easttown", 1)
    assert moves_to(monster, "rivertown", white, *others) == "rivertown"


@pytest.mark.parametrize(("monster", "white"), [("byakhee", "circle"), ("hound", "diamond")])
def test_not_even_a_flying_monster_or_a_hound_leaves_the_outskirts(monster, white):
    assert moves_to(monster, "outskirts", white, ("bob", "uptown", 3)) == "outskirts"


def test_a_stationary_monster_stays():
    assert moves_to("ghost", "rivertown", "crescent") == "rivertown"


def test_a_unique_monster_moves_as_its_marker_says():
    assert moves_to("hound_of_tindalos", "woods", "diamond") == "library"
    game = moving("chthonian", "rivertown", "hexagon")
    assert (monsters(game), investigator(game).stamina) == ([("chthonian", "rivertown")], 4)


@pytest.mark.parametrize(("white", "end"), [("diamond", "southside"), ("circle", "easttown")])
def test_a_fast_monster_takes_two_steps(white, end):
    start = {"diamond": "rivertown", "circle": "french_hill"}[white]
    assert moves_to("shoggoth", start, white) == end


def test_a_fast_monster_stops_where_it_meets_an_investigator():
    assert moves_to("shoggoth", "rivertown", "diamond", ("bob", "french_hill", 3)) == "french_hill"


@pytest.mark.parametrize(
    ("start", "prey", "end"),
    [
        ("rivertown", "easttown", "easttown"),
        ("rivertown", "merchant_district", "merchant_district"),
        ("graveyard", "rivertown", "rivertown"),
        ("rivertown", "uptown", "uptown"),
        ("rivertown", "graveyard", "sky"),
        ("sky", "uptown", "uptown"),
        ("sky", "graveyard", "sky"),
        ("sky", "jail", "sky"),
    ],
)
def test_a_flying_monster_goes_to_an_investigator_in_a_street_or_to_the_sky(start, prey, end):
    assert moves_to("byakhee", start, "circle", ("bob", prey, 3)) == end


def test_a_flying_monster_without_its_symbol_on_the_card_stays():
    assert moves_to("byakhee", "sky", "crescent", ("bob", "uptown", 3)) == "sky"


@pytest.mark.parametrize("start", ["sky", "rivertown"])
@pytest.mark.parametrize(("sneak", "end"), [(1, "french_hill"), (3, "easttown")])
def test_a_flying_monster_hunts_the_lowest_sneak(start, sneak, end):
    others = ("bob", "easttown", 2), ("joe", "french_hill", sneak)
    assert moves_to("byakhee", start, "circle", *others) == end


def test_the_first_player_breaks_a_tie_between_its_prey():
    game = moving("byakhee", "sky", "circle", ("bob", "easttown", 2), ("joe", "uptown", 2))
    assert (asked(game), texts(game)) == ((DEXTER, "place"), ["move easttown", "move uptown"])
    assert monsters(after(game, "move uptown")) == [("byakhee", "uptown")]


def test_a_monster_that_reaches_an_investigator_is_met_in_their_next_movement():
    game = moving("cultist", "rivertown", "crescent", ("bob", "french_hill", 3))
    assert (game.turn, game.phase, checks(game)) == (2, "upkeep", [])
    game = Run(game).until("movement", turn=2).do("pass").game
    assert asked(game) == ("bob_jenkins", "monster")
