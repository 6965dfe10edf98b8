"""The King in Yellow's location cards and gate cards: every branch of every encounter."""

import pytest
from attrs import evolve

import arkham as ah
from arkham import events as ev
from arkham.effects import GateCard, LocationCard
from tests.content.expansions.king_in_yellow_scenes import (
    CONTENT,
    TESTER_PACK,
    alone,
    dice_rolled,
    for_decks,
    pieces_of_the_box,
)
from tests.content.expansions.king_in_yellow_table import LOCATIONS, WORLDS
from tests.harness.notation import ScriptedRun, branches
from tests.harness.readers import encounter_numbers, encounters, fates, monsters, of_kind
from tests.harness.scenes import AMANDA, HITS, MISSES, TESTER, TESTER_CARDS, TOP_CARDS

MEMBERSHIP = "silver_twilight_membership"
BRANCHES = branches(LOCATIONS) + branches(WORLDS)
KNOCKED_OUT = "unconscious stamina-9 @st_marys_hospital"
EMPTY_HANDED = {"cards": [], "clues": 0}
# The branches that the Tester's usual possessions do not lead to, each with what is different.
OTHER_BRANCHES = [
    (
        "abyss",
        205,
        {"stamina": 2, **EMPTY_HANDED},
        "fight+0=0, fight+0=0",
        "unconscious stamina-1 lost",
    ),
    ("abyss", 206, {"sanity": 1}, "choose reduce_sanity", "nothing"),
    ("abyss", 217, {"sanity": 17}, "", "stamina-3"),
    ("abyss", 217, {"sanity": 20}, "", "nothing"),
    ("bank_of_arkham", 201, {"cards": ["bank_loan"]}, "", "nothing"),
    (
        "bank_of_arkham",
        202,
        {"sanity": 1, **EMPTY_HANDED},
        "pay 1, die 5",
        "+blessing insane @arkham_asylum",
    ),
    ("city_of_the_great_race", 211, {"cards": ["heal"]}, "will-3=1", "sanity+2"),
    ("city_of_the_great_race", 222, {"sanity": 4}, "", "nothing"),
    ("city_of_the_great_race", 222, {"sanity": 3}, "", "lost"),
    (
        "general_store",
        203,
        {"cards": ["enchanted_knife", "heal"]},
        "accept",
        "-enchanted_knife money+3",
    ),
    (
        "great_hall_of_celeano",
        207,
        {"cards": ["old_journal", "ancient_tome"]},
        "pay 2",
        "-old_journal -ancient_tome +unique +unique",
    ),
    ("great_hall_of_celeano", 212, {"cards": ["knife"]}, "will-3=0", "delayed"),
    ("hibbs_roadhouse", 203, {"money": 4}, "speed-1=0", "stamina-9"),
    ("historical_society", 203, {"clues": 1}, "lore-1=0", "nothing"),
    ("newspaper", 204, {"monster_trophies": ["gug"]}, "pay", "-trophy:gug clues+2"),
    ("newspaper", 204, {"monster_trophies": ["gug"]}, "decline", "nothing"),
    ("newspaper", 204, {"monster_trophies": ["vampire"]}, "", "nothing"),
    ("other", 202, {"clues": 4}, "die 1", "devoured"),
    ("other", 206, {"cards": ["holy_water"]}, "", "nothing"),
    ("other", 210, {"cards": ["curse"]}, "", "-curse +blessing"),
    ("other", 210, {"cards": ["blessing"]}, "", "-blessing +curse"),
    ("other", 220, {"cards": []}, "", "clues-5 delayed"),
    ("plateau_of_leng", 211, {"cards": []}, "", "stamina-1"),
    ("river_docks", 201, {"cards": ["old_journal", "wither"]}, "", "stamina-2"),
    ("river_docks", 201, {"cards": []}, "", "nothing"),
    ("rlyeh", 213, {"clues": 2}, "", "devoured"),
    ("rlyeh", 213, {"clues": 2, "gate_trophies": ["abyss"]}, "", "-trophy:abyss"),
    (
        "rlyeh",
        213,
        {"clues": 2, "monster_trophies": ["gug", "vampire"]},
        "",
        "-trophy:gug -trophy:vampire",
    ),
    ("rlyeh", 213, {"gate_trophies": ["abyss"]}, "choose clues", "clues-3"),
    ("rlyeh", 219, {"stamina": 4}, "", "nothing"),
    ("rlyeh", 219, {"stamina": 3}, "", "lost"),
    ("science_building", 203, EMPTY_HANDED, "speed+0=0", KNOCKED_OUT),
    (
        "silver_twilight_lodge",
        204,
        {"cards": ["tom_murphy"]},
        "pay",
        f"-tom_murphy +{MEMBERSHIP} +unique +curse",
    ),
    ("south_church", 202, {"cards": ["knife"]}, "pay, luck+1=1", "-knife sanity+10"),
    *(
        ("south_church", 202, {"cards": [card]}, "pay, luck+1=0", f"-{card} sanity+1")
        for card in ("heal", "tom_murphy", "stealth", "blessing", MEMBERSHIP)
    ),
    ("south_church", 202, {"cards": ["curse", "bank_loan"]}, "", "nothing"),
    ("st_marys_hospital", 201, {"stamina": 18}, "accept, die 4 6", "clues+1"),
    ("train_station", 201, EMPTY_HANDED, "accept, speed-3=0", KNOCKED_OUT),
    (
        "velmas_diner",
        203,
        {"monster_trophies": ["gug", "ghoul"], "gate_trophies": ["abyss"]},
        "die 5 4 6",
        "stamina+2",
    ),
]
# This one needs a gate that the investigator came by, and has tests of its own below.
SET_APART = {("rlyeh", 224)}


def place_of(entry):
    return {"inner_sanctum": "silver_twilight_lodge", "other": "another_dimension"}.get(
        entry, entry
    )


def scene_for(entry, **state):
    if entry == "inner_sanctum":
        state = {"cards": (*TESTER_CARDS, MEMBERSHIP)} | state
    scene = for_decks.scene(at=place_of(entry), **state)
    unique = ["enchanted_knife"] * ("enchanted_knife" not in state.get("cards", ()))
    return scene.stack(unique=unique, ally=["eric_colt"])


def encounter(entry, number, scene, steps=""):
    drawn = entry if entry == "inner_sanctum" else place_of(entry)
    if "fight cultist" in steps:
        scene = scene.stack(cup=["cultist"])
    return ScriptedRun(scene, f"card {drawn} {number}, {steps}")


@pytest.mark.parametrize(("entry", "number", "steps", "changes"), BRANCHES)
def test_encounter(entry, number, steps, changes):
    encounter(entry, number, scene_for(entry), steps).assert_changes(changes)


@pytest.mark.parametrize(
    ("entry", "number", "state", "steps", "changes"),
    OTHER_BRANCHES,
    ids=[f"{entry} {number} {changes}" for entry, number, _, _, changes in OTHER_BRANCHES],
)
def test_encounter_with_other_possessions(entry, number, state, steps, changes):
    encounter(entry, number, scene_for(entry, **state), steps).assert_changes(changes)


def test_no_encounter_is_left_out():
    tested = {it.values[:2] for it in BRANCHES} | {it[:2] for it in OTHER_BRANCHES} | SET_APART
    cards = pieces_of_the_box((LocationCard, GateCard))
    assert tested == {(entry, card.number) for card in cards for entry, _ in card.entries}
    assert len(tested) == (36 + 24) * 3


def test_there_are_six_gate_cards_of_each_color():
    colors = [CONTENT.gate_cards[number].color for number in range(201, 225)]
    assert colors == [color for color in ("blue", "green", "red", "yellow") for _ in range(6)]


# Location cards


def test_the_bank_offers_no_loan_to_one_who_has_defaulted():
    scene = alone.scene("bank_loan", at="bank_of_arkham").stack(downtown=[201])
    run = scene.run("upkeep", dice="1").until("encounter")
    while run.options and not encounters(run):
        run.do("encounter")
    assert encounters(run) == [(TESTER, "bank_of_arkham")]
    assert (run.options, run.cards, run.investigator.money, run.health) == ([], [], 0, (10, 10))


def test_the_newspaper_offers_no_second_retainer():
    run = alone.scene("retainer", at="newspaper", clues=1).stack(northside=[201]).run("encounter")
    assert (run.done, run.cards, run.investigator.clues) == (True, ["retainer"], 1)


def test_the_deputy_is_not_arrested_at_the_diner():
    scene = alone.scene("deputy_of_arkham", at="velmas_diner").stack(easttown=[202])
    run = scene.run("encounter", MISSES)
    assert (dice_rolled(run), fates(run)) == ([("luck", 6)], [])


@pytest.mark.parametrize("card", ["retainer", "deputy_of_arkham"])
def test_the_church_takes_a_source_of_income_as_an_offering(card):
    scene = alone.scene(card, at="south_church").stack(southside=[202])
    run = scene.run("encounter", HITS).do("pay")
    assert (run.cards, run.health) == ([], (20, 10))


def test_the_square_rolls_a_die_for_each_point_of_toughness():
    scene = scene_for("independence_square").stack(cup=["gug"])
    steps = "fight gug, horror-1=1, attack, combat-2/3=3, accept, die 1 1 5, accept"
    run = encounter("independence_square", 201, scene, steps)
    run.assert_changes("+trophy:gug stamina-1 +eric_colt")


def test_the_science_building_takes_a_die_for_each_point_of_terror():
    scene = scene_for("science_building").tracks(terror=2)
    encounter("science_building", 203, scene, "speed-2=1").assert_changes("nothing")


def test_the_historical_society_tests_the_lowest_skill():
    scene = alone.scene(at="historical_society", fight=9).stack(southside=[204], skill=["bravery"])
    run = scene.run("encounter", HITS)
    assert (dice_rolled(run), run.cards) == ([("will", 3)], ["bravery"])


def test_the_lowest_skill_counts_the_cards_that_change_it():
    scene = alone.scene("will", at="historical_society", fight=7, speed=7)
    run = scene.stack(southside=[204]).run("encounter", MISSES)
    assert dice_rolled(run) == [("sneak", 5)]


def test_a_weapon_found_in_the_woods_goes_under_its_deck():
    run = alone.scene(at="woods").stack(uptown=[204], common=["rifle"]).run("encounter")
    assert (run.cards, run.game.decks["common"][-1]) == ([], "rifle")


def test_a_pair_at_the_train_station_is_not_sold_to_one_who_cannot_pay_for_both():
    run = encounter("train_station", 204, scene_for("train_station", money=6), "luck+1=1, sees 2")
    game = run.assert_changes("nothing")
    assert (game.decks["unique"][-1], game.decks["common"][-1]) == (
        TOP_CARDS["unique"][0],
        TOP_CARDS["common"][0],
    )


def test_a_tome_of_one_use_that_is_read_at_the_witch_house_is_discarded():
    scene = alone.scene(at="witch_house").stack(french_hill=[201], unique=["book_of_the_believer"])
    run = scene.run("encounter", MISSES).do("accept")
    assert (dice_rolled(run), run.cards, run.investigator.clues) == ([("lore", 6 - 2)], [], 1)


@pytest.mark.parametrize(("seals", "options"), [([], ["pass", "pay"]), (["witch_house"], [])])
def test_a_tome_is_read_at_the_witch_house_only_if_it_can_be_read_there(seals, options):
    both_boxes = evolve(alone, content=ah.box("black goat", "king in yellow", TESTER_PACK))
    scene = both_boxes.scene(at="witch_house").seal(*seals)
    run = scene.stack(french_hill=[201], unique=["naacal_key"]).run("encounter")
    assert (run.cards, run.options) == (["naacal_key"], options)


def test_a_tome_read_at_the_witch_house_is_exhausted():
    run = encounter("witch_house", 201, scene_for("witch_house"), "sees 1, pay, lore-2=0")
    assert run.exhausted == ["necronomicon"]


@pytest.mark.parametrize(
    ("at", "deck", "called", "other"),
    [
        ("library", "miskatonic_university", ("cultist", "maniac"), "zombie"),
        ("graveyard", "rivertown", ("vampire", "zombie"), "cultist"),
    ],
)
def test_monsters_gather_from_the_streets_and_the_outskirts(at, deck, called, other):
    first, second = called
    scene = alone.scene(at=at).monster(first, "uptown").monster(second, "outskirts")
    run = scene.monster(other, "uptown").stack(**{deck: [202]}).run("encounter", HITS)
    assert sorted(run.options) == [f"{verb} {it}" for verb in ("evade", "fight") for it in called]
    run.do(f"evade {first}", f"evade {second}")
    assert run.done
    assert monsters(run.game) == sorted([(first, at), (second, at), (other, "uptown")])


def test_gathered_monsters_over_the_limit_go_back_to_the_outskirts():
    scene = alone.scene(at="library").monster("cultist", "outskirts")
    for monster in ("ghost", "ghost", "zombie", "zombie"):
        scene = scene.monster(monster, "uptown")
    run = scene.stack(miskatonic_university=[202]).run("encounter", HITS).do("evade cultist")
    assert ("cultist", "outskirts") in monsters(run.game)


# Gate cards


def test_yuggoth_slides_speed_to_its_lowest_stop():
    run = alone.scene(at="yuggoth", speed=9).stack(other_world=[203]).run("encounter", MISSES)
    assert (run.investigator.speed, run.health) == (6, (10, 8))


@pytest.mark.parametrize(("choice", "loss"), [("sanity", "sanity-1"), ("stamina", "stamina-1")])
def test_the_abyss_may_hurt_the_others_instead(choice, loss):
    run = encounter("abyss", 216, scene_for("abyss"), "choose each_investigator")
    run.do(f"choose lose_{choice}").assert_changes("nothing", partner=loss)


def test_the_abyss_does_nothing_to_a_lone_investigator_who_picks_the_others():
    run = alone.scene(at="abyss").stack(other_world=[216]).run("encounter")
    assert run.do("choose each_investigator").health == (10, 10)


def test_the_dreamlands_give_clues_to_somebody_in_arkham():
    scene = alone.scene(at="the_dreamlands").investigator(AMANDA, at="uptown")
    game = scene.stack(other_world=[222]).run("encounter", "5511").game
    assert [who.clues for who in game.investigators] == [0, 2]


def changing_places(first=(), **partner):
    """A scene in which the Tester draws the exchange, after the gate cards that come `first`."""
    scene = alone.scene(at="great_hall_of_celeano", area=2).investigator(AMANDA, **partner)
    return scene.gate("abyss", "woods").stack(other_world=[*first, 209])


@pytest.mark.parametrize(("place", "area"), [("uptown", None), ("abyss", 1)])
def test_two_investigators_change_places_and_get_no_encounter_from_it(place, area):
    scene = changing_places(at=place, delayed=True, first=[202] * bool(area))
    run = scene.first_player(AMANDA).run("encounter", HITS)
    earlier = encounters(run)
    run.do("accept")
    assert [(who.place, who.area, who.delayed) for who in run.game.investigators] == [
        (place, area, False),
        ("great_hall_of_celeano", 2, True),
    ]
    assert encounters(run) == earlier


def test_changing_places_gives_no_explored_marker_and_takes_one_away():
    run = changing_places(at="woods", explored=True).run("encounter").do("pass", "accept")
    assert [(who.place, who.explored) for who in run.game.investigators] == [
        ("woods", False),
        ("great_hall_of_celeano", False),
    ]


@pytest.mark.parametrize("place", ["jail", "lost_in_time_and_space"])
def test_nobody_changes_places_with_one_who_is_jailed_or_lost(place):
    run = changing_places(at=place).run("encounter")
    assert (run.done, run.investigator.place) == (True, "great_hall_of_celeano")


def drawn_into_rlyeh(dice):
    scene = alone.scene("knife", "heal", "stealth", at="woods", money=3)
    scene = scene.gate("rlyeh", "graveyard").gate("rlyeh", "woods")
    return scene.stack(other_world=[224]).run("encounter", dice)


@pytest.mark.parametrize(
    ("dice", "money", "cards"), [(HITS, 3, ["heal", "knife", "stealth"]), (MISSES, 0, ["stealth"])]
)
def test_rlyeh_lets_one_out_by_the_gate_that_they_came_by(dice, money, cards):
    run = drawn_into_rlyeh(dice).do("accept")
    assert (run.investigator.place, run.investigator.explored) == ("woods", True)
    assert (dice_rolled(run), run.investigator.money, run.cards) == ([("luck", 3)], money, cards)


def test_the_way_out_of_rlyeh_may_be_declined():
    assert drawn_into_rlyeh(HITS).do("pass").investigator.place == "rlyeh"


def test_rlyeh_has_no_way_out_for_one_whose_gate_is_gone():
    run = alone.scene(at="rlyeh").stack(other_world=[224]).run("encounter")
    assert (run.done, run.investigator.place) == (True, "rlyeh")


# The gate cards that are kept


@pytest.mark.parametrize(
    ("world", "number", "card"),
    [("great_hall_of_celeano", 204, "words_of_binding"), ("rlyeh", 221, "deathless_secret")],
)
def test_a_kept_gate_card_is_not_drawn(world, number, card):
    scene = alone.scene(card, at=world).stack(other_world=[number, 202, 214])
    assert encounter_numbers(scene.run("encounter")) in ([202], [214])


def test_the_deathless_secret_spares_its_holder_once():
    run = alone.scene("deathless_secret", at="rlyeh").stack(other_world=[213]).run("encounter")
    assert (fates(run), run.health, run.cards, run.investigator.place) == ([], (1, 1), [], "rlyeh")


def test_a_kept_gate_card_that_is_discarded_goes_under_the_gate_deck():
    run = alone.scene("deathless_secret", at="rlyeh").stack(other_world=[213]).run("encounter")
    assert run.game.gate_deck[-1] == 221


def test_the_deathless_secret_gives_back_the_last_sanity_and_stamina():
    scene = alone.scene("deathless_secret", at="the_dreamlands", sanity=1, stamina=1)
    run = scene.stack(other_world=[213]).run("encounter", MISSES)
    assert (fates(run), run.health, run.investigator.place) == ([], (1, 1), "the_dreamlands")


def test_the_deathless_secret_works_in_the_final_battle():
    run = alone.scene("deathless_secret", against="hastur", sanity=1).run("final_battle", MISSES)
    run.do("pass")
    assert len(of_kind(run.events, ev.AncientOneAttacked)) == 1
    assert (fates(run), run.health, run.cards) == ([], (1, 1), [])
