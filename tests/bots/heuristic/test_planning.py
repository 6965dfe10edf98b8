"""Where the heuristic bot goes, and how it sets its sliders."""

import arkham as ah
from tests.bots.support import choice, destination, joe, town, until, walks
from tests.support import held


def test_it_walks_to_the_bigger_pile_of_clues():
    scenario = joe(town(), money=0).clues(1, at="black_cave").clues(3, at="graveyard")
    assert destination(scenario) == "graveyard"


def test_it_fetches_the_last_clue_before_entering_a_gate():
    scenario = town().gate("another_dimension", at="graveyard").clues(1, at="black_cave")
    assert destination(joe(scenario, clues=4)) == "black_cave"
    assert destination(joe(scenario, clues=6)) == "graveyard"


def test_it_seals_where_gates_open_most_often():
    # Ten mythos cards open a gate at the witch house, and two at the lodge.
    scenario = joe(town(), at="french_hill", clues=6)
    scenario = scenario.gate("abyss", at="silver_twilight_lodge").gate("yuggoth", at="witch_house")
    assert destination(scenario) == "witch_house"


def test_two_investigators_take_two_gates():
    scenario = joe(town(), clues=6).investigator("michael_mcglen", at="rivertown", clues=6)
    scenario = scenario.gate("the_dreamlands", at="graveyard").gate("abyss", at="black_cave")
    assert sorted(walks(scenario.start(phase="movement")).values()) == ["black_cave", "graveyard"]


def test_it_goes_in_without_clues_only_when_the_gate_limit_looms():
    scenario = joe(town(), clues=0).gate("the_dreamlands", at="graveyard").clues(1, at="black_cave")
    scenario = scenario.gate("rlyeh", at="woods").gate("rlyeh", at="witch_house")
    assert destination(scenario) not in ("graveyard", "woods", "witch_house")
    for world, place in [
        ("abyss", "unvisited_isle"),
        ("abyss", "historical_society"),
        ("yuggoth", "independence_square"),
        ("yuggoth", "the_unnamable"),
    ]:
        scenario = scenario.gate(world, at=place)
    assert destination(scenario) == "graveyard"


def test_it_is_cured_before_a_trip():
    scenario = joe(town(), at="uptown", stamina=1, money=2, clues=6).gate("abyss", at="woods")
    assert destination(scenario) == "st_marys_hospital"


def test_it_shops_and_buys_the_card_that_seals():
    scenario = joe(town(), at="northside", money=8)
    game = scenario.stack(unique=["enchanted_blade", "elder_sign", "pallid_mask"])
    _, game = until(game.start(phase="movement"), "upkeep")
    assert held(game, "joe") == ["elder_sign"]


def test_it_turns_monster_trophies_into_the_clues_for_a_seal():
    scenario = joe(town(), at="miskatonic_university", clues=3, monster_trophies=["gug", "vampire"])
    said, _ = until(scenario.gate("abyss", at="woods").start(phase="movement"), "upkeep")
    assert "use dissection" in said


def test_it_ends_a_rumor_that_feeds_the_doom_track():
    scenario = joe(town(), at="easttown", cards=["ryan_dean"]).in_play("the_stars_are_right")
    _, game = until(scenario.start(phase="movement"), "upkeep")
    assert "the_stars_are_right" in game.boxed


def test_it_raises_the_skill_with_which_it_will_close_a_gate():
    scenario = joe(town(), at="yuggoth", area=2, clues=5).gate("yuggoth", at="woods")
    _, game = until(scenario.start(phase="upkeep"), "movement")
    assert game.investigator("joe").fight == 5


def test_it_hunts_when_the_town_is_full_and_terror_is_high():
    scenario = joe(town(), cards=["tommy_gun", "bank_loan"]).monster("zombie", at="easttown")
    scenario = scenario.clues(1, at="graveyard")
    assert destination(scenario) != "easttown"
    for monster in ("dark_young", "dark_young", "ghost"):
        scenario = scenario.monster(monster, at="woods")
    assert destination(scenario.tracks(terror=9)) == "easttown"


def test_one_who_prevents_gates_waits_where_they_open_most():
    scenario = town().investigator("kate", at="uptown", money=0).clues(1, at="woods")
    assert destination(scenario.clues(1, at="historical_society")) == "woods"


def test_it_goes_to_fight_the_monsters_on_a_rumor():
    scenario = joe(town(), cards=["tommy_gun"]).clues(2, at="graveyard")
    scenario = scenario.stack(cup=["zombie", "zombie", "ghoul", "cultist", "gug"])
    assert destination(scenario.in_play("the_terrible_experiment")) == "miskatonic_university"


def test_it_is_cured_before_it_fights_the_monsters_on_a_rumor():
    scenario = joe(town(), at="uptown", sanity=1, stamina=2, money=2, cards=["enchanted_knife"])
    scenario = scenario.stack(cup=["ghoul", "zombie", "witch", "gug", "vampire"])
    assert destination(scenario.in_play("the_terrible_experiment")) == "st_marys_hospital"


def test_it_recruits_the_ally_that_a_rumor_asks_for():
    scenario = joe(town(), at="southside", gate_trophies=["abyss", "yuggoth"], money=0)
    scenario = scenario.clues(2, at="historical_society")
    assert destination(scenario) != "mas_boarding_house"
    assert destination(scenario.in_play("the_stars_are_right")) == "mas_boarding_house"


def test_it_raises_its_lore_for_a_spell_that_leads_home():
    scenario = town().gate("abyss", at="woods").investigator("harvey", at="abyss", area=1, lore=3)
    game = ah.edit(scenario.start(phase="upkeep")).give("harvey", "find_gate").done()
    assert until(game, "movement")[1].investigator("harvey").lore == 5


def test_it_fights_the_monster_that_bars_its_way_rather_than_wait_behind_it():
    scenario = town().investigator("bob", at="newspaper", clues=6, cards=["tommy_gun"], sneak=0)
    scenario = scenario.monster("ghoul", at="northside").gate("abyss", at="independence_square")
    _, game = until(scenario.start(phase="movement"), "upkeep")
    assert game.investigator("bob").place != "newspaper"


def test_it_goes_through_the_gate_to_the_safer_world():
    for safer, other in [("graveyard", "black_cave"), ("black_cave", "graveyard")]:
        scenario = joe(town(), clues=6).gate("great_hall_of_celeano", at=safer)
        assert destination(scenario.gate("rlyeh", at=other)) == safer


def test_it_takes_a_loan_to_arm_for_a_battle_that_is_near():
    scenario = joe(town("cthulhu"), at="downtown", money=0).tracks(doom=10)
    _, game = until(scenario.clues(1, at="hibbs_roadhouse").start(phase="movement"), "upkeep")
    assert "bank_loan" in held(game, "joe")


def test_it_takes_no_loan_that_would_risk_its_weapons_for_a_whole_game():
    scenario = joe(town("cthulhu"), at="bank_of_arkham", cards=["tommy_gun", "enchanted_blade"])
    assert choice(scenario.start(phase="encounter")) == "encounter"
