"""The mythos phase: gates, surges, clues, monster movement and the card's ability."""

import pytest

import arkham as ah
from arkham.events import GateChanged, MonsterMoved, MythosChanged, PlaceChanged
from tests.rules.support import (
    DEXTER,
    GATE_AT_WOODS,
    HITS,
    STATIONARY,
    after,
    alone,
    asked,
    checks,
    count_at,
    crowded,
    encounters,
    hero,
    scene,
    team,
    wait,
    with_gates,
    woods_card,
)
from tests.support import monsters, of_kind, texts

GATES = ("woods", "graveyard", "black_cave", "witch_house")


def test_one_card_is_drawn_for_its_gate_clue_movement_and_ability_in_that_order():
    game = woods_card(team(1).monster("cultist", at="uptown"))
    steps = [
        event.how
        if isinstance(event, GateChanged | MythosChanged | PlaceChanged)
        else event.monster
        for event in of_kind(game.events, GateChanged | MythosChanged | PlaceChanged | MonsterMoved)
    ]
    assert steps == ["drawn", "opens", "ghost", "clue", "cultist", "enters"]


def test_a_seal_stops_the_gate_and_nothing_else_on_the_card():
    game = woods_card(team(2).seal("woods").monster("cultist", at="uptown"))
    assert (game.gates, game.doom, monsters(game)) == ((), 0, [("cultist", "southside")])
    assert (game.clues["historical_society"], game.environment.id) == (1, GATE_AT_WOODS)


@pytest.mark.parametrize(("size", "count"), [(1, 1), (4, 1), (5, 2), (8, 2)])
def test_a_gate_opens_with_a_doom_token_and_its_monsters_and_sweeps_the_clues(size, count):
    game = woods_card(team(size).tracks(doom=2).clues(3, at="woods").stack(gates=["rlyeh"]))
    assert game.gates == (ah.Gate("woods", "rlyeh", -3, "plus"),)
    assert (game.doom, game.clues["woods"], len(game.gate_stack)) == (3, 0, 15)
    assert monsters(game) == [("ghost", "woods")] * count


def surge(size, gates, **crowd):
    situation = with_gates(team(size).gate("another_dimension", at="woods"), gates - 1)
    return woods_card(crowded(situation, **crowd))


def spread(game, gates):
    return [count_at(game, place) for place in GATES[:gates]]


@pytest.mark.parametrize(
    ("size", "shares"),
    [
        (1, [1]),
        (3, [3]),
        (1, [1, 1, 1]),
        (3, [1, 1, 1]),
        (3, [2, 1]),
        (4, [2, 2]),
        (4, [2, 1, 1]),
        (7, [3, 2, 2]),
    ],
)
def test_a_surge_spreads_a_monster_a_gate_or_an_investigator_and_adds_no_doom(size, shares):
    game = surge(size, len(shares))
    assert (game.turn, spread(game, len(shares))) == (2, shares)
    assert (game.doom, len(game.gates), len(game.monsters)) == (0, len(shares), sum(shares))


@pytest.mark.parametrize(("gate", "shares"), [("graveyard", [2, 2, 1]), ("black_cave", [2, 1, 2])])
def test_the_players_place_the_odd_monsters_before_any_is_drawn(gate, shares):
    game = surge(5, 3)
    assert (texts(game), game.monsters) == (["move graveyard", "move black_cave"], ())
    assert spread(after(game, f"move {gate}"), 3) == shares


def test_no_gate_gets_two_of_the_odd_monsters():
    game = after(surge(7, 4), "move witch_house")
    assert texts(game) == ["move graveyard", "move black_cave"]
    assert spread(after(game, "move graveyard"), 4) == [2, 2, 1, 2]


def test_when_the_limit_will_stop_some_the_players_say_first_which_gates_get_theirs():
    game = after(surge(2, 3, town=3), "move black_cave")
    assert (texts(game), len(game.monsters)) == (["move woods", "move graveyard"], 3)
    game = after(game, "move graveyard")
    assert (spread(game, 3), count_at(game, "outskirts")) == ([0, 1, 1], 1)


@pytest.mark.parametrize(("town", "shares", "outskirts"), [(2, [1, 1, 1], 0), (5, [0, 0, 0], 3)])
def test_with_room_for_all_or_for_none_there_is_nothing_to_choose(town, shares, outskirts):
    game = surge(2, 3, town=town)
    assert (game.turn, spread(game, 3), count_at(game, "outskirts")) == (2, shares, outskirts)


def test_with_room_for_one_the_odd_monster_is_not_asked_about():
    game = after(surge(5, 3, town=7), "move black_cave")
    assert (game.turn, spread(game, 3)) == (2, [0, 0, 1])


def test_with_room_for_two_one_gate_can_get_its_share_and_the_odd_monster():
    game = after(surge(5, 3, town=6), "move black_cave", "move black_cave", "move black_cave")
    assert (game.turn, spread(game, 3)) == (2, [0, 0, 2])


def test_at_the_top_of_the_terror_track_no_limit_stops_a_surge():
    situation = with_gates(team(2).gate("another_dimension", at="woods"), 2).tracks(terror=10)
    assert spread(woods_card(crowded(situation, town=4)), 3) == [1, 1, 1]


def test_a_surge_swallows_nobody():
    situation = scene(at="woods", explored=True, mythos=[GATE_AT_WOODS]).gate("abyss", at="woods")
    game = situation.stack(cup=STATIONARY).start("mythos")
    assert (hero(game).place, hero(game).explored, count_at(game, "woods")) == ("woods", True, 2)


def swallowed(option):
    situation = scene(at="woods", rules=ah.Rules(swallowed=option), mythos=[GATE_AT_WOODS])
    situation = situation.stack(gates=["another_dimension"], cup=["ghost"], other_world=[18, 39])
    return situation.start("mythos")


@pytest.mark.parametrize("option", ["loses_turn", "delayed"])
def test_an_investigator_on_whom_a_gate_opens_is_swallowed_and_delayed(option):
    game = swallowed(option)
    assert (hero(game).place, hero(game).area, hero(game).delayed) == ("another_dimension", 1, True)
    assert (monsters(game), encounters(game.events)) == ([("ghost", "woods")], [])
    game, _ = wait(game, 3)
    assert (hero(game).area, hero(game).delayed, asked(game)) == (1, False, (DEXTER, "upkeep"))
    assert hero(wait(game, 3, "encounter")[0]).area == 2


@pytest.mark.parametrize(("option", "plays"), [("loses_turn", False), ("delayed", True)])
def test_one_option_also_takes_his_next_upkeep_and_encounter(option, plays):
    game = after(swallowed(option), "pass")
    assert (asked(game) == (DEXTER, "upkeep")) == plays
    assert encounters(wait(game, 3)[1]) == [(DEXTER, "another_dimension")] * plays


def test_everyone_in_the_location_is_swallowed():
    situation = team(1).investigator("bob", at="woods").investigator("joe", at="woods")
    game = woods_card(situation.stack(gates=["abyss"]))
    assert [who.place for who in game.investigators] == ["library", "abyss", "abyss"]


def test_the_clue_joins_those_already_there():
    assert woods_card(team(1).clues(2, at="historical_society")).clues["historical_society"] == 3


def test_a_sealed_location_gets_its_clue():
    assert woods_card(team(1).seal("historical_society")).clues["historical_society"] == 1


def test_no_clue_appears_at_an_open_gate():
    assert dict(woods_card(team(1).gate("abyss", at="historical_society")).clues) == {}


def test_an_investigator_there_takes_the_clue_at_once():
    situation = team(1).investigator("bob", at="historical_society")
    game = woods_card(situation.clues(2, at="historical_society"))
    assert (game.investigator("bob").clues, game.clues["historical_society"]) == (1, 2)


def test_the_first_player_says_who_takes_a_shared_clue():
    situation = team(1).investigator("bob", at="historical_society")
    game = woods_card(situation.investigator("joe", at="historical_society"))
    assert asked(game) == (DEXTER, "investigator")
    game = after(game, "choose joe_diamond")
    assert [who.clues for who in game.investigators] == [0, 0, 1]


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
    situation = team(1).seal(card.gate).monster(monster, at=at)
    for name, place, sneak in others:
        situation = situation.investigator(name, at=place, sneak=sneak)
    return after(situation.stack(mythos=[card.id]).dice(*HITS).start("mythos"))


def moves_to(*situation):
    (monster,) = moving(*situation).monsters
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
def test_not_even_a_hunter_leaves_the_outskirts(monster, white):
    assert moves_to(monster, "outskirts", white, ("bob", "uptown", 3)) == "outskirts"


def test_a_stationary_monster_stays():
    assert moves_to("ghost", "rivertown", "crescent") == "rivertown"


def test_a_unique_monster_moves_as_its_marker_says():
    assert moves_to("hound_of_tindalos", "woods", "diamond") == "library"
    game = moving("chthonian", "rivertown", "hexagon")
    assert (monsters(game), hero(game).stamina) == ([("chthonian", "rivertown")], 4)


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
        ("rivertown", "uptown", "sky"),
        ("rivertown", "graveyard", "sky"),
        ("sky", "uptown", "uptown"),
        ("sky", "graveyard", "sky"),
        ("sky", "jail", "sky"),
    ],
)
def test_a_flying_monster_swoops_on_a_street_within_reach_or_takes_to_the_sky(start, prey, end):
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


def test_a_monster_that_reaches_an_investigator_is_met_in_his_next_movement():
    game = moving("cultist", "rivertown", "crescent", ("bob", "french_hill", 3))
    assert (game.turn, game.phase, checks(game.events)) == (2, "upkeep", [])
    game = after(wait(game, 2, "movement")[0], "pass")
    assert asked(game) == ("bob_jenkins", "monster")


def drawing(*cards, **options):
    situation = alone(mythos=cards, **options).seal("woods", "graveyard", "black_cave")
    return situation.dice(*HITS).start("mythos")


def test_a_headline_is_resolved_and_discarded():
    game = drawing("family_found_butchered")
    assert (game.terror, game.mythos_deck[-1]) == (1, "family_found_butchered")
    assert (game.environment, game.rumor) == (None, None)


def test_an_environment_stays_until_the_next_environment():
    game = drawing("the_festival", "family_found_butchered", "disturbing_the_dead", "heat_wave")
    game, _ = wait(game, 4)
    assert (game.environment.id, "the_festival" in game.mythos_deck) == ("the_festival", False)
    game, _ = wait(game, 5)
    assert (game.environment.id, game.mythos_deck[-1]) == ("heat_wave", "the_festival")
    assert game.rumor.id == "disturbing_the_dead"


def test_a_rumor_stays_until_it_is_passed():
    game, _ = wait(drawing("disturbing_the_dead", gate_trophies=["abyss"] * 2), 3, "encounter")
    assert game.rumor.id == "disturbing_the_dead"
    assert after(game, "use disturbing_the_dead").rumor is None


def test_a_rumor_stays_until_it_is_failed():
    situation = alone(mythos=["family_found_butchered"]).seal("graveyard").tracks(terror=9)
    assert situation.in_play("disturbing_the_dead").start("mythos").rumor is None


def test_a_second_rumor_opens_its_gate_but_its_ability_is_ignored():
    situation = alone(mythos=["the_terrible_experiment"]).in_play("disturbing_the_dead")
    game = situation.stack(cup=["ghost"]).dice(6).start("mythos")
    assert (game.rumor.id, game.mythos_deck[-1]) == (
        "disturbing_the_dead",
        "the_terrible_experiment",
    )
    assert (monsters(game), len(game.cup)) == ([("ghost", "unvisited_isle")], 55 - 1)


@pytest.mark.parametrize("card", ["family_found_butchered", "the_festival", "disturbing_the_dead"])
@pytest.mark.parametrize("abilities", [True, False])
def test_without_mythos_abilities_only_the_last_step_is_skipped(card, abilities):
    situation = alone(mythos=[card], rules=ah.Rules(mythos_abilities=abilities))
    game = situation.stack(cup=["ghost"]).start("mythos")
    assert (game.doom, len(game.gates), len(game.monsters)) == (1, 1, 1)
    assert bool(game.terror or game.environment or game.rumor) == abilities
