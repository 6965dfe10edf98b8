"""The streets, the arrows, the other worlds and the gate markers."""

import pytest

import arkham as ah
from tests.harness.readers import checks, monsters, of_kind
from tests.harness.scenes import HITS, for_cards

STREETS = {
    "northside": "downtown merchant_district",
    "downtown": "northside easttown merchant_district",
    "easttown": "downtown rivertown",
    "rivertown": "easttown merchant_district french_hill",
    "french_hill": "rivertown miskatonic_university southside",
    "southside": "french_hill uptown",
    "uptown": "miskatonic_university southside",
    "miskatonic_university": "merchant_district french_hill uptown",
    "merchant_district": "northside downtown rivertown miskatonic_university",
}
CLOCKWISE = list(STREETS)
LOCATIONS = {
    "northside": "train_station newspaper curiositie_shoppe",
    "downtown": "bank_of_arkham arkham_asylum independence_square",
    "easttown": "hibbs_roadhouse velmas_diner police_station",
    "rivertown": "graveyard black_cave general_store",
    "french_hill": "witch_house silver_twilight_lodge",
    "southside": "mas_boarding_house south_church historical_society",
    "uptown": "st_marys_hospital woods ye_olde_magick_shoppe",
    "miskatonic_university": "science_building administration library",
    "merchant_district": "unvisited_isle river_docks the_unnamable",
}
UNSTABLE = {
    *("independence_square", "hibbs_roadhouse", "unvisited_isle", "the_unnamable", "graveyard"),
    *("black_cave", "science_building", "witch_house", "silver_twilight_lodge", "woods"),
    "historical_society",
}
WORLDS = [
    ("rlyeh", -3, "plus", "star_spawn", "red yellow"),
    ("plateau_of_leng", -1, "diamond", "shoggoth", "green red"),
    ("the_dreamlands", +1, "slash", "gug", "blue green red yellow"),
    ("great_hall_of_celeano", -1, "star", "fire_vampire", "blue green"),
    ("yuggoth", -2, "circle", "witch", "blue yellow"),
    ("city_of_the_great_race", 0, "triangle", "chthonian", "green yellow"),
    ("abyss", -2, "hexagon", "ghoul", "blue red"),
    ("another_dimension", 0, "square", "hound_of_tindalos", "blue green red yellow"),
]
A_GATE_CARD = {"blue": 3, "green": 18, "red": 29, "yellow": 44}


def steps_from(place, terror=0):
    options = for_cards.scene(at=place).tracks(terror=terror).run("movement").options
    return {option.removeprefix("move ") for option in options if option.startswith("move")}


@pytest.mark.parametrize("street", STREETS)
def test_a_street_leads_to_its_neighbors_and_a_location_only_to_its_street(street):
    assert steps_from(street) == {*STREETS[street].split(), *LOCATIONS[street].split()}
    for location in LOCATIONS[street].split():
        assert steps_from(location) == {street}


def follow_arrows(place):
    """Where a crescent goes on white, and a plus on black."""
    town = for_cards.scene(at="abyss").monster("cultist", at=place).monster("high_priest", at=place)
    run = town.seal("graveyard").stack(mythos=["family_found_butchered"]).run("mythos")
    return tuple(place for _, place in monsters(run.game))


@pytest.mark.parametrize("street", STREETS)
def test_white_arrows_run_clockwise_and_black_ones_back(street):
    index = CLOCKWISE.index(street)
    assert follow_arrows(street) == (CLOCKWISE[(index + 1) % 9], CLOCKWISE[index - 1])


@pytest.mark.parametrize("street", STREETS)
def test_both_arrows_lead_out_of_a_location(street):
    for location in set(LOCATIONS[street].split()) - {"st_marys_hospital"}:  # the partner's
        assert follow_arrows(location) == (street, street)


def test_the_unstable_locations_start_with_a_clue():
    game = ah.new_game(1, seed=0)
    assert dict(game.clues) == dict.fromkeys(UNSTABLE, 1)


def test_gates_open_in_the_unstable_locations():
    assert {card.gate for card in ah.BASE.mythos.values() if card.gate} == UNSTABLE


@pytest.mark.parametrize(
    ("shop", "street", "terror"),
    [
        ("general_store", "rivertown", 3),
        ("curiositie_shoppe", "northside", 6),
        ("ye_olde_magick_shoppe", "uptown", 9),
    ],
)
def test_terror_closes_the_shops(shop, street, terror):
    assert shop in steps_from(street, terror - 1)
    assert steps_from(street) - steps_from(street, terror) == {shop}


@pytest.mark.parametrize(("world", "modifier", "symbol", "monster"), [row[:4] for row in WORLDS])
def test_a_gate_is_closed_at_its_modifier_and_takes_its_monsters(world, modifier, symbol, monster):
    town = for_cards.scene(at="graveyard", explored=True, lore=4).gate(world, at="graveyard")
    town = town.monster(monster, at="uptown").monster("cultist", at="uptown")
    run = town.run("encounter", HITS)
    assert run.game.gates[0].symbol == symbol
    run.do("close lore")
    assert checks(run) == [("lore", 4 + modifier, True)]
    assert monsters(run.game) == [("cultist", "uptown")]


@pytest.mark.parametrize(("world", "colors"), [(row[0], row[4]) for row in WORLDS])
def test_a_world_takes_the_gate_cards_of_its_colors(world, colors):
    met = set()
    for color, number in A_GATE_CARD.items():
        run = for_cards.scene(at=world).stack(other_world=[number]).run("encounter", HITS)
        if of_kind(run.events, ah.events.EncounterDrawn)[0].number == number:
            met.add(color)
    assert met == set(colors.split())
