"""Rulings 81 to 87: locations."""

import pytest

import arkham as ah
from tests.harness.readers import held, monsters, texts
from tests.harness.scenes import SIXES
from tests.rulings.helpers import encounter_places, town


def test_r81_each_investigator_uses_an_ability_once_and_draws_no_card():
    ward = (
        town()
        .investigator("joe", at="st_marys_hospital", stamina=1)
        .investigator("amanda", at="st_marys_hospital", stamina=1)
    )
    run = ward.run("encounter").do("use medical_care", "use medical_care")
    assert (
        run.game.turn,
        [who.stamina for who in run.game.investigators],
        encounter_places(run),
    ) == (2, [2, 2], [])


def test_r81_an_ability_is_no_encounter_so_one_sent_for_an_encounter_cannot_use_it():
    sent = (
        town()
        .investigator("joe", at="administration", sanity=2)
        .stack(miskatonic_university=[5], downtown=[6])
    )
    run = sent.run("encounter")
    assert (run.game.turn, encounter_places(run)) == (2, ["administration", "arkham_asylum"])


@pytest.mark.parametrize(
    ("at", "ability", "too_little", "enough"),
    [
        ("general_store", "shop", {"money": 0}, {"money": 1}),
        ("curiositie_shoppe", "shop", {"money": 0}, {"money": 1}),
        (
            "river_docks",
            "shady_character",
            {"monster_trophies": ["gug"]},
            {"monster_trophies": ["gug", "gug"]},
        ),
        ("science_building", "dissection", {}, {"gate_trophies": ["abyss"]}),
    ],
)
def test_r82_an_ability_is_offered_only_to_one_who_can_carry_it_out(
    at, ability, too_little, enough
):
    poor = town().investigator("joe", at=at, **too_little).start("encounter")
    rich = town().investigator("joe", at=at, **enough).start("encounter")
    assert (ah.is_legal(poor, f"use {ability}"), ah.is_legal(rich, f"use {ability}")) == (
        False,
        True,
    )


@pytest.mark.parametrize(
    ("shop", "deck", "wares"),
    [
        ("general_store", "common", ["knife", "axe", "tommy_gun"]),
        ("curiositie_shoppe", "unique", ["the_king_in_yellow", "gate_box", "sword_of_glory"]),
    ],
)
def test_r83_a_shopper_who_can_afford_a_card_buys_exactly_one(shop, deck, wares):
    game = (
        town()
        .investigator("joe", at=shop, money=6)
        .stack(**{deck: wares})
        .run("encounter")
        .do("use shop")
        .game
    )
    assert texts(game) == [f"buy {wares[0]}", f"buy {wares[1]}"]
    game = ah.step(game, f"buy {wares[0]}")
    assert (game.turn, held(game, "joe"), game.investigator("joe").money) == (2, wares[:1], 4)


def test_r83_the_cards_that_are_not_bought_go_under_the_deck():
    store = (
        town()
        .investigator("joe", at="general_store", money=2)
        .investigator("pete", at="mas_boarding_house")
    )
    game = (
        store.stack(common=["knife", "rifle", "rifle"], southside=[5])
        .run("encounter")
        .do("use shop", "draw bottom")
        .game
    )
    assert (held(game, "joe"), held(game, "pete")) == (["knife"], ["rifle"])


@pytest.mark.parametrize(
    ("scenario", "enough"),
    [(town(), False), (town("shub_niggurath"), True), (town().in_play("the_festival"), True)],
    ids=["as_printed", "shub_niggurath", "the_festival"],
)
def test_r84_a_trophy_is_worth_its_toughness_with_the_changes_now_in_force(scenario, enough):
    game = scenario.investigator("joe", at="river_docks", monster_trophies=["cultist"] * 3).start(
        "encounter"
    )
    assert ah.is_legal(game, "use shady_character") == enough


def test_r85_trophies_may_add_up_to_more_than_the_price_with_no_change():
    docks = town().investigator("joe", at="river_docks", monster_trophies=["gug", "gug"])
    game = docks.run("encounter").do("use shady_character").game
    assert (game.investigator("joe").money, game.investigator("joe").monster_trophies) == (5, ())


def test_r85_a_trophy_that_the_price_does_not_need_cannot_be_handed_over():
    # Toughness 1, 2 and 3 for a price of 5: both of the last two must go, and they are enough.
    docks = town().investigator(
        "joe", at="river_docks", monster_trophies=["cultist", "elder_thing", "gug"]
    )
    game = docks.run("encounter").do("use shady_character").game
    assert not ah.is_legal(game, "spend cultist")


@pytest.mark.parametrize(
    ("mythos", "gate"),
    [("city_gripped_by_blackouts", "unvisited_isle"), ("family_found_butchered", "graveyard")],
    ids=["for_a_turn", "for_good"],
)
def test_r86_a_location_that_closes_puts_everyone_out_into_the_street(mythos, gate):
    store = (
        town()
        .tracks(terror=2)
        .investigator("joe", at="general_store")
        .monster("witch", at="general_store")
    )
    game = store.seal(gate).stack(mythos=[mythos]).start("mythos")
    assert (game.investigator("joe").place, monsters(game)) == (
        "rivertown",
        [("witch", "rivertown")],
    )


def test_r87_a_closed_location_stays_open_for_as_long_as_its_gate():
    campus = (
        town().gate("the_dreamlands", at="science_building").in_play("strange_lights_on_campus")
    )
    campus = campus.investigator("joe", at="science_building", explored=True).monster(
        "witch", at="science_building"
    )
    game = campus.dice(*SIXES).start("encounter")
    assert (game.closed, game.investigator("joe").place) == (
        {"administration", "library"},
        "science_building",
    )
    game = ah.step(game, "close fight")
    assert (game.investigator("joe").place, monsters(game)) == (
        "miskatonic_university",
        [("witch", "miskatonic_university")],
    )
