"""The headlines' own effects."""

import pytest

import arkham as ah
from arkham import events as ev
from tests.harness.notation import ScriptedRun
from tests.harness.readers import fates, monsters, of_kind, texts
from tests.harness.run import Run, after
from tests.harness.scenes import AMANDA, MISSES, QUIET_MYTHOS, TESTER, for_decks, in_a_street
from tests.harness.town import with_next_mythos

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
    return ScriptedRun(with_next_mythos(scenario, card), steps, "mythos")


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
    scenario = with_next_mythos(ah.Scenario().investigator("joe", at="abyss"), card)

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
    scenario = in_a_street("library").monster(first, "library").monster(second, "southside")
    headline(card, scenario.monster("ghost", "uptown")).assert_changes(
        f"-{first}@library -{second}@southside terror+1"
    )


@pytest.mark.parametrize("card", HUNTS)
def test_trophies_and_the_outskirts_are_spared_and_terror_stays(card):
    first, second = HUNTS[card]
    scenario = in_a_street(monster_trophies=[second]).monster(first, "outskirts")
    headline(card, scenario.monster("ghost", "uptown")).assert_changes("nothing")


def test_a_nightgaunt_in_the_sky_counts_as_in_arkham():
    scenario = for_decks.scene(at="library").monster("nightgaunt", "sky")
    headline("bizarre_dreams_plague_citizens", scenario).assert_changes("-nightgaunt@sky terror+1")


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
    scenario = in_a_street(street).stack(cup=["cultist", "witch"])
    for monster in ("ghost", "ghost", "ghost", "warlock") if crowded else ():
        scenario = scenario.monster(monster, "library")
    headline(card, scenario).assert_changes(
        f"+cultist@{street} +witch@{'outskirts' if crowded else street}"
    )


def test_every_elder_thing_trophy_comes_alive():
    scenario = in_a_street(
        monster_trophies=["elder_thing", "gug"], partner={"monster_trophies": ["elder_thing"]}
    )
    headline("miskatonic_arctic_expedition_returns", scenario).assert_changes(
        "-trophy:elder_thing +elder_thing@river_docks +elder_thing@river_docks",
        partner="-trophy:elder_thing",
    )


def test_an_elder_thing_beyond_the_limit_goes_to_the_outskirts():
    scenario = in_a_street(monster_trophies=["elder_thing"] * 2)
    for monster in ("ghost", "ghost", "ghost", "warlock"):
        scenario = scenario.monster(monster, "library")
    headline("miskatonic_arctic_expedition_returns", scenario).assert_changes(
        "-trophy:elder_thing -trophy:elder_thing +elder_thing@river_docks +elder_thing@outskirts"
    )


def test_with_no_elder_thing_trophy_the_expedition_brings_nothing():
    headline("miskatonic_arctic_expedition_returns", in_a_street()).assert_changes("nothing")


def test_a_butchered_family_raises_terror():
    headline("family_found_butchered", in_a_street()).assert_changes("terror+1")


# Luck


@pytest.mark.parametrize("at", ["easttown", "abyss"])
@pytest.mark.parametrize(
    ("steps", "changes"),
    [("decline", "nothing"), ("accept, luck-1=0", "nothing"), ("accept, luck-1=1", "+blessing")],
)
def test_all_quiet_lets_everyone_try_for_a_blessing(at, steps, changes):
    game = headline("all_quiet_in_arkham", in_a_street(at), steps).assert_changes(changes)
    assert (game.decision.investigator, texts(game)) == (AMANDA, ["pass", "accept"])


def test_all_quiet_offers_a_blessed_investigator_a_renewal():
    game = headline("all_quiet_in_arkham", in_a_street(cards=["blessing"])).game
    assert (game.decision.investigator, texts(game)) == (TESTER, ["pass", "accept"])


@pytest.mark.parametrize("at", ["easttown", "lost_in_time_and_space"])
@pytest.mark.parametrize(("steps", "changes"), [("luck-1=1", "nothing"), ("luck-1=0", "+curse")])
def test_the_ill_wind_blows_on_the_first_player_wherever_they_are(at, steps, changes):
    run = headline("ill_wind_grips_arkham", in_a_street(at), steps)
    run.assert_changes(changes)
    assert len(of_kind(run.events, ev.Checked)) == 1


# Coming back


def test_missing_people_must_return_and_stay_delayed_but_keep_their_turn():
    scenario = in_a_street("lost_in_time_and_space", delayed=True).tracks(terror=3)
    scenario = scenario.gate("abyss", "graveyard")
    menu = texts(headline("missing_people_return", scenario).game)
    assert set(menu) == {f"move {it}" for it in [*NEIGHBORHOODS, *LOCATIONS]} - {
        "move general_store"
    }
    game = headline("missing_people_return", scenario, "move graveyard").assert_changes(
        "@graveyard delayed"
    )
    assert after(game, "pass").decision == ah.Decision(TESTER, "upkeep")


def test_nobody_else_is_moved_with_the_missing_people():
    headline("missing_people_return", in_a_street("abyss")).assert_changes("nothing")


@pytest.mark.parametrize(
    ("state", "steps", "changes"),
    [
        ({"area": 1}, "decline", "nothing"),
        ({"area": 1}, "accept", "returned"),
        ({"area": 2}, "accept", "returned"),
        ({"delayed": True}, "accept", "returned delayed"),
    ],
)
def test_the_power_flux_offers_a_way_home(state, steps, changes):
    scenario = in_a_street("abyss", **state)
    headline("strange_power_flux_plagues_city", scenario, steps).assert_changes(changes)


def test_the_power_flux_moves_nobody_whose_world_has_no_gate():
    scenario = in_a_street(partner={"at": "abyss"}).gate("rlyeh", "woods")
    assert headline("strange_power_flux_plagues_city", scenario).assert_changes("nothing").turn == 2


def test_home_by_the_power_flux_the_investigator_faces_the_monsters_next_turn():
    scenario = in_a_street("abyss").monster("ghost", "graveyard")
    game = (
        Run(headline("strange_power_flux_plagues_city", scenario, "accept").game)
        .until("movement", turn=2)
        .game
    )
    assert texts(after(game, "pass", "pass")) == ["fight ghost", "evade ghost"]


# Headlines that last


def test_blue_flu_frees_a_prisoner_for_their_next_turn():
    game = headline("blue_flu", in_a_street("jail")).assert_changes("@police_station")
    game = Run(game).until("movement", turn=2).do("pass").game
    assert game.decision.investigator == TESTER
    assert "move easttown" in game.actions


def test_under_blue_flu_an_arrest_does_nothing_and_the_rest_happens():
    scenario = for_decks.scene(at="river_docks").in_play("blue_flu")
    ScriptedRun(scenario, "card river_docks 2, luck-1=0").assert_changes("+common +common")


def test_blue_flu_lasts_through_the_next_turn_and_no_longer():
    # This card arrests whoever fails a sneak check at the station.
    station = in_a_street("train_station").stack(northside=[1, 1])
    scenario = with_next_mythos(station, "blue_flu", *QUIET_MYTHOS[:2])
    run = Run(scenario.dice(*MISSES).start("mythos")).until("upkeep", turn=3)
    assert (fates(run, TESTER), run.investigator.place) == (["spared"], "train_station")
    assert run.game.mythos_deck[-1] == "blue_flu"
    assert run.until("upkeep", turn=4).investigator.place == "jail"


def test_an_environment_arrests_even_under_blue_flu():
    scenario = in_a_street().in_play("curfew_enforced").in_play("blue_flu")
    ScriptedRun(scenario, "decline, will+0=0", "movement").assert_changes("jailed money-5")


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
    scenario = with_next_mythos(in_a_street(place).monster("ghost", place), card, QUIET_MYTHOS[-1])
    game = ScriptedRun(scenario, phase="mythos").assert_changes(
        f"@{street} -ghost@{place} +ghost@{street}"
    )
    assert game.closed == set(CLOSURES[card])
    game = Run(game).until("movement", turn=2).do("pass").game
    assert game.decision == ah.Decision(TESTER, "movement")
    assert f"move {place}" not in game.actions


@pytest.mark.parametrize("card", [*CLOSURES, "fourth_of_july_parade"])
def test_a_closure_ends_with_the_next_turn_and_takes_no_slot(card):
    scenario = in_a_street().in_play("the_festival").in_play("the_great_ritual")
    game = (
        Run(with_next_mythos(scenario, card, QUIET_MYTHOS[0]).start("mythos"))
        .until("movement", turn=2)
        .game
    )
    assert game.closed
    assert (game.environment.id, game.rumor.id) == ("the_festival", "the_great_ritual")
    game = Run(game).until("upkeep", turn=3).game
    assert (game.closed, game.mythos_deck[-1]) == (frozenset(), card)


def test_a_shop_closed_by_terror_stays_closed_after_the_blackouts():
    scenario = with_next_mythos(
        in_a_street().tracks(terror=3), "city_gripped_by_blackouts", QUIET_MYTHOS[0]
    )
    assert Run(scenario.start("mythos")).until("upkeep", turn=3).game.closed == {"general_store"}


def test_a_gate_keeps_a_location_open_until_it_closes():
    scenario = for_decks.scene(at="science_building", explored=True, clues=0).gate(
        "abyss", "science_building"
    )
    scenario = scenario.in_play("strange_lights_on_campus")
    assert scenario.start().closed == {"administration", "library"}
    ScriptedRun(scenario, "close lore, lore-2=1").assert_changes(
        "@miskatonic_university -gate@science_building +trophy:abyss"
    )


def test_the_parade_evicts_nobody():
    scenario = in_a_street("merchant_district").monster("ghost", "merchant_district")
    headline("fourth_of_july_parade", scenario).assert_changes("nothing")


def during_the_parade(at, **state):
    return for_decks.scene(at=at, **state).in_play("fourth_of_july_parade")


@pytest.mark.parametrize("at", ["merchant_district", "river_docks"])
def test_nobody_walks_out_of_the_parade_or_into_it(at):
    game = during_the_parade(at, cards=["old_journal"]).start("movement")
    assert texts(game) == ["pass", "use old_journal"]


def test_the_patrol_wagon_neither_enters_nor_leaves_the_parade():
    game = during_the_parade("northside", cards=["patrol_wagon"]).start("movement")
    assert "move merchant_district" not in game.actions
    rides = texts(after(game, "use patrol_wagon"))
    assert "move river_docks" in rides
    assert "move merchant_district" not in rides
    game = during_the_parade("merchant_district", cards=["patrol_wagon"]).start("movement")
    assert game.decision.investigator == AMANDA


def test_monsters_pass_through_the_parade():
    scenario = during_the_parade("library").monster("witch", "miskatonic_university")
    scenario = scenario.monster("elder_thing", "merchant_district")
    assert monsters(headline("gangs_clean_up_easttown", scenario).game) == [
        ("elder_thing", "miskatonic_university"),
        ("witch", "merchant_district"),
    ]


def test_the_parade_does_not_stop_an_arrest():
    scenario = during_the_parade("merchant_district").in_play("curfew_enforced")
    ScriptedRun(scenario, "decline, will+0=0", "movement").assert_changes("jailed money-5")


@pytest.mark.parametrize(
    ("at", "cards", "steps", "changes"),
    [
        ("uptown", ["knife"], "", "nothing"),
        ("abyss", ["whiskey"], "sneak-1=1", "nothing"),
        ("uptown", ["whiskey", "whiskey"], "sneak-1=1", "nothing"),
        ("uptown", ["whiskey", "whiskey"], "sneak-1=0", "jailed money-5 -whiskey -whiskey"),
        ("jail", ["whiskey"], "sneak-1=0", "delayed loses_turn money-5 -whiskey"),
    ],
)
def test_temperance_fever_catches_anyone_with_whiskey(at, cards, steps, changes):
    headline("temperence_fever_sweeps_city", in_a_street(at, cards=cards), steps).assert_changes(
        changes
    )


def test_an_investigator_who_cannot_be_arrested_keeps_the_whiskey():
    scenario = in_a_street(cards=["whiskey"]).in_play("blue_flu")
    headline("temperence_fever_sweeps_city", scenario, "sneak-1=0").assert_changes("nothing")
