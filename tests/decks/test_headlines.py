"""The headlines' own effects."""

import pytest

import arkham as ah
from arkham import events as ev
from tests.decks.stage import QUIET, WITNESS, Played, drawing, in_the_streets, passing, stage
from tests.support import monsters, of_kind, texts

NEIGHBORHOODS = {
    "northside": "train_station newspaper curiositie_shoppe",
    "downtown": "bank_of_arkham arkham_asylum independence_square",
    "easttown": "hibbs_roadhouse velmas_diner police_station",
    "merchant_district": "unvisited_isle river_docks the_unnamable",
    "rivertown": "graveyard black_cave general_store",
    "miskatonic_university": "science_building administration library",
    "french_hill": "witch_house silver_twilight_lodge",
    "uptown": "st_marys_hospital woods ye_olde_magick_shoppe",
    "southside": "mas_boarding_house south_church historical_society",
}
LOCATIONS = " ".join(NEIGHBORHOODS.values()).split()
EVERYWHERE = [*NEIGHBORHOODS, *LOCATIONS, "sky", "outskirts"]


def headline(card, scenario, steps=""):
    return Played(drawing(scenario, card), steps, "mythos")


def around(street):
    return [street, *NEIGHBORHOODS[street].split()]


# Monsters come and go


@pytest.mark.parametrize(
    ("card", "cleared"),
    [
        ("big_storm_sweeps_arkham", ["sky", "outskirts"]),
        ("campus_security_increased", around("miskatonic_university")),
        ("church_group_reclaims_southside", around("southside")),
        ("feds_raid_arkham", [*NEIGHBORHOODS, "sky"]),
        ("gangs_clean_up_easttown", around("easttown")),
        ("lodge_members_watch_the_night", around("french_hill")),
        ("manhunt_in_arkham", LOCATIONS),
        ("merchants_march_on_crime", around("merchant_district")),
        ("police_step_up_patrols_in_northside", around("northside")),
        ("private_security_hired_in_uptown", around("uptown")),
        ("rivertown_residents_take_back_streets", around("rivertown")),
        ("vigilante_guards_the_night", around("downtown")),
    ],
)
def test_an_area_is_cleared_of_monsters(card, cleared):
    scenario = drawing(ah.Scenario().investigator("joe", at="abyss"), card)

    def is_cleared(place):
        monster = "byakhee" if place == "sky" else "ghost"
        return not scenario.monster(monster, at=place).start("mythos").monsters

    assert set(filter(is_cleared, EVERYWHERE)) == set(cleared)


HUNTS = {
    "bizarre_dreams_plague_citizens": ("gug", "nightgaunt"),
    "goat_like_creature_spotted_in_woods": ("dark_young", "dark_young"),
    "scientist_warns_of_dimensional_rift": ("dimensional_shambler", "hound_of_tindalos"),
    "strange_tremors_cease": ("chthonian", "dhole"),
}


@pytest.mark.parametrize("card", HUNTS)
def test_monsters_of_a_kind_leave_and_terror_rises_once(card):
    first, second = HUNTS[card]
    scenario = in_the_streets("library").monster(first, "library").monster(second, "southside")
    headline(card, scenario.monster("ghost", "uptown")).gives(
        f"-{first}@library -{second}@southside terror+1"
    )


@pytest.mark.parametrize("card", HUNTS)
def test_trophies_and_the_outskirts_are_spared_and_terror_stays(card):
    first, second = HUNTS[card]
    scenario = in_the_streets(monster_trophies=[second]).monster(first, "outskirts")
    headline(card, scenario.monster("ghost", "uptown")).gives("nothing")


def test_a_nightgaunt_in_the_sky_counts_as_in_arkham():
    scenario = stage("library").monster("nightgaunt", "sky")
    headline("bizarre_dreams_plague_citizens", scenario).gives("-nightgaunt@sky terror+1")


@pytest.mark.parametrize(
    ("card", "street"),
    [
        ("ghost_ship_docks_by_itself", "merchant_district"),
        ("horror_at_groundbreaking", "miskatonic_university"),
        ("lodge_member_held_for_questioning", "french_hill"),
        ("picnickers_panic", "downtown"),
        ("sheldon_gang_turns_to_police_for_aid", "uptown"),
        ("slum_murders_continue", "easttown"),
        ("southside_strangler_suspected", "southside"),
        ("terror_at_the_train_station", "northside"),
        ("witch_burning_anniversary", "rivertown"),
    ],
)
@pytest.mark.parametrize("crowded", [False, True])
def test_two_monsters_are_released_within_the_limit_and_not_met_now(card, street, crowded):
    scenario = in_the_streets(street).stack(cup=["cultist", "witch"])
    for monster in ("ghost", "ghost", "ghost", "warlock") if crowded else ():
        scenario = scenario.monster(monster, "library")
    headline(card, scenario).gives(f"+cultist@{street} +witch@{'outskirts' if crowded else street}")


def test_every_elder_thing_trophy_comes_alive():
    scenario = in_the_streets(
        monster_trophies=["elder_thing", "gug"], witness={"monster_trophies": ["elder_thing"]}
    )
    headline("miskatonic_arctic_expedition_returns", scenario).gives(
        "-trophy:elder_thing +elder_thing@river_docks +elder_thing@river_docks",
        witness="-trophy:elder_thing",
    )


def test_an_elder_thing_beyond_the_limit_goes_to_the_outskirts():
    scenario = in_the_streets(monster_trophies=["elder_thing"] * 2)
    for monster in ("ghost", "ghost", "ghost", "warlock"):
        scenario = scenario.monster(monster, "library")
    headline("miskatonic_arctic_expedition_returns", scenario).gives(
        "-trophy:elder_thing -trophy:elder_thing +elder_thing@river_docks +elder_thing@outskirts"
    )


def test_with_no_elder_thing_trophy_the_expedition_brings_nothing():
    headline("miskatonic_arctic_expedition_returns", in_the_streets()).gives("nothing")


def test_a_butchered_family_raises_terror():
    headline("family_found_butchered", in_the_streets()).gives("terror+1")


# Luck


@pytest.mark.parametrize("at", ["easttown", "abyss"])
@pytest.mark.parametrize(
    ("steps", "changes"),
    [("decline", "nothing"), ("accept, luck-1=0", "nothing"), ("accept, luck-1=1", "+blessing")],
)
def test_all_quiet_lets_everyone_try_for_a_blessing(at, steps, changes):
    game = headline("all_quiet_in_arkham", in_the_streets(at), steps).gives(changes)
    assert (game.decision.investigator, texts(game)) == (WITNESS, ["pass", "accept"])


def test_all_quiet_renews_the_grace_of_a_blessing():
    game = headline("all_quiet_in_arkham", in_the_streets(cards=["blessing"])).game
    assert (game.decision.investigator, texts(game)) == ("hero", ["pass", "accept"])


@pytest.mark.parametrize("at", ["easttown", "lost_in_time_and_space"])
@pytest.mark.parametrize(("steps", "changes"), [("luck-1=1", "nothing"), ("luck-1=0", "+curse")])
def test_the_ill_wind_blows_on_the_first_player_wherever_he_is(at, steps, changes):
    played = headline("ill_wind_grips_arkham", in_the_streets(at), steps)
    played.gives(changes)
    assert len(of_kind(played.events, ev.Checked)) == 1


# Coming back


def test_missing_people_must_return_and_stay_delayed_but_keep_their_turn():
    scenario = in_the_streets("lost_in_time_and_space", delayed=True).tracks(terror=3)
    scenario = scenario.gate("abyss", "graveyard")
    menu = texts(headline("missing_people_return", scenario).game)
    assert set(menu) == {f"move {it}" for it in [*NEIGHBORHOODS, *LOCATIONS]} - {
        "move general_store"
    }
    game = headline("missing_people_return", scenario, "move graveyard").gives("@graveyard delayed")
    assert ah.step(game, "pass").decision == ah.Decision("hero", "upkeep")


def test_nobody_else_is_moved_with_the_missing_people():
    headline("missing_people_return", in_the_streets("abyss")).gives("nothing")


@pytest.mark.parametrize(
    ("hero", "steps", "changes"),
    [
        ({"area": 1}, "decline", "nothing"),
        ({"area": 1}, "accept", "returned"),
        ({"area": 2}, "accept", "returned"),
        ({"delayed": True}, "accept", "returned delayed"),
    ],
)
def test_the_power_flux_offers_a_way_home(hero, steps, changes):
    scenario = in_the_streets("abyss", **hero)
    headline("strange_power_flux_plagues_city", scenario, steps).gives(changes)


def test_the_power_flux_leaves_him_where_he_is_without_a_gate():
    scenario = in_the_streets(witness={"at": "abyss"}).gate("rlyeh", "woods")
    assert headline("strange_power_flux_plagues_city", scenario).gives("nothing").turn == 2


def test_home_by_the_power_flux_he_faces_the_monsters_next_turn():
    scenario = in_the_streets("abyss").monster("ghost", "graveyard")
    game = passing(
        headline("strange_power_flux_plagues_city", scenario, "accept").game, 2, "movement"
    )
    assert texts(ah.play(game, ["pass", "pass"])) == ["fight ghost", "evade ghost"]


# Headlines that last


def test_blue_flu_frees_a_prisoner_for_his_next_turn():
    game = headline("blue_flu", in_the_streets("jail")).gives("@police_station")
    game = ah.step(passing(game, 2, "movement"), "pass")
    assert game.decision.investigator == "hero"
    assert "move easttown" in game.actions


def test_under_blue_flu_an_arrest_does_nothing_and_the_rest_happens():
    scenario = stage("river_docks").in_play("blue_flu")
    Played(scenario, "card river_docks 2, luck-1=0").gives("+common +common")


def test_blue_flu_lasts_through_the_next_turn_and_no_longer():
    scenario = drawing(in_the_streets().in_play("curfew_enforced"), "blue_flu", *QUIET[:2])
    game = passing(scenario.dice(*[1] * 20).start("mythos"), 3, "upkeep")
    assert [who.place for who in game.investigators] == ["easttown", "southside"]
    assert game.mythos_deck[-1] == "blue_flu"
    assert ah.play(passing(game, 3, "movement"), ["pass", "pass"]).investigator("hero").place == (
        "jail"
    )


CLOSURES = {
    "city_gripped_by_blackouts": {
        "general_store": "rivertown",
        "curiositie_shoppe": "northside",
        "ye_olde_magick_shoppe": "uptown",
    },
    "strange_lights_on_campus": dict.fromkeys(
        ("administration", "library", "science_building"), "miskatonic_university"
    ),
    "temperence_fever_sweeps_city": {"hibbs_roadhouse": "easttown"},
}


@pytest.mark.parametrize(
    ("card", "place"), [(card, place) for card, places in CLOSURES.items() for place in places]
)
def test_a_location_is_emptied_and_shut_for_the_next_turn(card, place):
    street = CLOSURES[card][place]
    scenario = drawing(in_the_streets(place).monster("ghost", place), card, QUIET[-1])
    game = Played(scenario, phase="mythos").gives(f"@{street} -ghost@{place} +ghost@{street}")
    assert game.closed == set(CLOSURES[card])
    game = ah.step(passing(game, 2, "movement"), "pass")
    assert game.decision == ah.Decision("hero", "movement")
    assert f"move {place}" not in game.actions


@pytest.mark.parametrize("card", [*CLOSURES, "fourth_of_july_parade"])
def test_a_closure_ends_with_the_next_turn_and_takes_no_slot(card):
    scenario = in_the_streets().in_play("the_festival").in_play("the_great_ritual")
    game = passing(drawing(scenario, card, QUIET[0]).start("mythos"), 2, "movement")
    assert game.closed
    assert (game.environment.id, game.rumor.id) == ("the_festival", "the_great_ritual")
    game = passing(game, 3, "upkeep")
    assert (game.closed, game.mythos_deck[-1]) == (frozenset(), card)


def test_a_shop_closed_by_terror_stays_closed_after_the_blackouts():
    scenario = drawing(in_the_streets().tracks(terror=3), "city_gripped_by_blackouts", QUIET[0])
    assert passing(scenario.start("mythos"), 3, "upkeep").closed == {"general_store"}


def test_a_gate_keeps_a_location_open_until_it_closes():
    scenario = stage("science_building", explored=True, clues=0).gate("abyss", "science_building")
    scenario = scenario.in_play("strange_lights_on_campus")
    assert scenario.start().closed == {"administration", "library"}
    Played(scenario, "close lore, lore-2=1").gives(
        "@miskatonic_university -gate@science_building +trophy:abyss"
    )


def test_the_parade_evicts_nobody():
    scenario = in_the_streets("merchant_district").monster("ghost", "merchant_district")
    headline("fourth_of_july_parade", scenario).gives("nothing")


def during_the_parade(at, **hero):
    return stage(at, **hero).in_play("fourth_of_july_parade")


@pytest.mark.parametrize("at", ["merchant_district", "river_docks"])
def test_nobody_walks_out_of_the_parade_or_into_it(at):
    game = during_the_parade(at, cards=["old_journal"]).start("movement")
    assert texts(game) == ["pass", "use old_journal"]


def test_the_patrol_wagon_neither_enters_nor_leaves_the_parade():
    game = during_the_parade("northside", cards=["patrol_wagon"]).start("movement")
    assert "move merchant_district" not in game.actions
    rides = texts(ah.step(game, "use patrol_wagon"))
    assert "move river_docks" in rides
    assert "move merchant_district" not in rides
    game = during_the_parade("merchant_district", cards=["patrol_wagon"]).start("movement")
    assert game.decision.investigator == WITNESS


def test_monsters_pass_through_the_parade():
    scenario = during_the_parade("library").monster("witch", "miskatonic_university")
    scenario = scenario.monster("elder_thing", "merchant_district")
    assert monsters(headline("gangs_clean_up_easttown", scenario).game) == [
        ("elder_thing", "miskatonic_university"),
        ("witch", "merchant_district"),
    ]


def test_the_parade_does_not_stop_a_forced_move():
    scenario = during_the_parade("merchant_district").in_play("curfew_enforced")
    Played(scenario, "decline, will+0=0", "movement").gives("jailed money-5")
    Played(during_the_parade("the_unnamable"), "card the_unnamable 4, speed-1=1").gives(
        "@merchant_district"
    )


@pytest.mark.parametrize(
    ("at", "cards", "steps", "changes"),
    [
        ("uptown", ["knife"], "", "nothing"),
        ("abyss", ["whiskey"], "", "nothing"),
        ("uptown", ["whiskey", "whiskey"], "sneak-1=1", "nothing"),
        ("uptown", ["whiskey", "whiskey"], "sneak-1=0", "jailed money-5 -whiskey -whiskey"),
        ("jail", ["whiskey"], "sneak-1=0", "delayed loses_turn money-5 -whiskey"),
    ],
)
def test_temperance_fever_catches_those_in_arkham_with_whiskey(at, cards, steps, changes):
    headline("temperence_fever_sweeps_city", in_the_streets(at, cards=cards), steps).gives(changes)


def test_he_keeps_his_whiskey_if_he_cannot_be_arrested():
    scenario = in_the_streets(cards=["whiskey"]).in_play("blue_flu")
    headline("temperence_fever_sweeps_city", scenario, "sneak-1=0").gives("nothing")
