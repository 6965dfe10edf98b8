"""The Black Goat's mythos cards: gates, bursts, clues and arrows, and what each card does."""

import pytest

import arkham as ah
from arkham import events as ev
from arkham.effects import MonsterKind
from tests.content.expansions.black_goat_scenes import (
    BOX,
    QUIET,
    SYMBOLS,
    added,
    mythos,
    town,
    where,
    with_monsters,
    without_a_test,
)
from tests.harness.readers import checks, fates, held, monsters, of_kind
from tests.harness.scenes import AMANDA, HITS, MISSES, TESTER

# Each card has its kind, its gate and its clues, under its `[white | black]` symbols. A star marks
# a gate burst.
TABLE = """
[hexagon | slash star triangle]
charity_auction headline hibbs_roadhouse woods
strange_whispers_promise_vengeance headline science_building silver_twilight_lodge
[slash star triangle | hexagon]
checkered_cab_trials_begin headline witch_house woods
superstitions_abound headline *the_unnamable unvisited_isle graveyard
funnel_clouds weather historical_society witch_house
[diamond square | circle]
construction_crew_conundrum headline graveyard black_cave
gypsy_caravan urban the_unnamable black_cave
[circle | diamond square]
lightning_strikes_twice headline unvisited_isle witch_house
pets_and_wildlife_mutilated headline *black_cave the_unnamable historical_society
rituals_of_power mystic black_cave graveyard
[crescent | plus]
mysterious_crates_found_empty headline woods independence_square
full_moon weather *graveyard independence_square woods
horns_of_the_black_goat mystic *unvisited_isle the_unnamable independence_square
[plus | crescent]
rash_of_missing_persons headline independence_square graveyard
vivisection_victim headline *witch_house historical_society science_building
fires_in_the_night mystic *independence_square hibbs_roadhouse silver_twilight_lodge
[crescent diamond hexagon square | circle plus slash star triangle]
strange_sightings_a headline -
parazoologist_visits_miskatonic_u urban *woods unvisited_isle black_cave
endlessly_breeding rumor -
[circle plus slash star triangle | crescent diamond hexagon square]
strange_sightings_b headline -
tongue_tied_teacher_taunted headline silver_twilight_lodge science_building
one_thousand_young rumor -
"""
BREEDING, YOUNG = "endlessly_breeding", "one_thousand_young"
BURST = "horns_of_the_black_goat"  # at the Unvisited Isle; it shows the crescent and the plus
WALKERS = BOX.adding(*(MonsterKind(symbol, symbol=symbol, awareness=0) for symbol in SYMBOLS))


def read_table():
    for line in TABLE.strip().splitlines():
        if line.startswith("["):
            white, black = (symbols.split() for symbols in line.strip("[]").split("|"))
        else:
            card, kind, gate, *clues = line.split()
            yield card, (kind, gate, clues, white, black)


CARDS = dict(read_table())
WITH_A_GATE = [card for card, facts in CARDS.items() if facts[1] != "-"]


def gate_of(card):
    return CARDS[card][1].lstrip("*")


def arrives(card, scene, *cup, dice=()):
    """The card is drawn. Its gate brings a stationary warlock, and `cup` is drawn after that."""
    return mythos(scene.stack(cup=["warlock", *cup]), card, QUIET, QUIET, dice=dice)


def stops(card, dice=(), **state):
    """The Tester stays put in the movement phase, with this card in play."""
    return town(**state).in_play(card).run("movement", dice).do("pass")


def of_each(run, what):
    return [getattr(who, what) for who in run.game.investigators]


def test_no_mythos_card_is_left_out():
    cards = added("mythos")
    assert {it.id: it.subtype or it.kind for it in cards} == {it: CARDS[it][0] for it in CARDS}
    assert [it.id for it in cards if it.count != 1] == ["strange_sightings_b"]
    assert sum(it.count for it in cards) == 23
    assert without_a_test(CARDS.keys() - RELEASES.keys() - set(SIGHTINGS), globals()) == []


@pytest.mark.parametrize("card", CARDS)
def test_gate_clues_and_arrows(card):
    kind, gate, clues, white, black = CARDS[card]
    scenario = ah.Scenario(rules=ah.Rules(mythos_abilities=False), content=WALKERS)
    scenario = scenario.investigator("joe", at="abyss").investigator("bob", at="abyss")
    scenario = scenario.tracks(terror=10)  # lifts the monster limit
    for symbol in SYMBOLS:
        scenario = scenario.monster(symbol, at="downtown")
    game = scenario.stack(mythos=[card], cup=["ghost"]).start("mythos", pause_at="phase_end")
    goals = dict.fromkeys(white, "easttown") | dict.fromkeys(black, "northside")
    walkers = [(symbol, goals.get(symbol, "downtown")) for symbol in SYMBOLS]
    gates = [gate_of(card)] * (gate != "-")
    assert monsters(game) == sorted([("ghost", it) for it in gates] + walkers)
    assert [it.place for it in game.gates] == gates
    assert game.doom == (2 if kind == "rumor" else len(gates))
    assert dict(game.clues) == dict.fromkeys(clues, 1)


# Gate bursts, and cards without a gate


@pytest.mark.parametrize("card", WITH_A_GATE)
def test_bg4_only_a_burst_breaks_a_seal_and_it_adds_no_doom(card):
    place, bursts = gate_of(card), CARDS[card][1].startswith("*")
    game = arrives(card, town().seal(place)).game
    assert ([it.place for it in game.gates], game.doom) == ([place] * bursts, 0)
    assert (place in game.seals, ("warlock", place) in monsters(game)) == (not bursts, bursts)


def test_bg4_a_burst_takes_the_investigators_there():
    run = arrives(BURST, town(at="unvisited_isle").seal("unvisited_isle").stack(gates=["abyss"]))
    assert (run.investigator.place, run.investigator.delayed) == ("abyss", True)


def test_bg4_a_burst_counts_toward_the_gates_that_awaken_the_ancient_one():
    made = town().seal("unvisited_isle")
    worlds = ("abyss", "yuggoth", "rlyeh", "the_dreamlands")
    places = ("woods", "graveyard", "black_cave", "witch_house")
    more = ("the_unnamable", "science_building", "hibbs_roadhouse")
    for world, place in zip((worlds * 2)[:7], places + more, strict=True):
        made = made.gate(world, at=place)
    assert arrives(BURST, made).game.awakened_by == "gates"


def test_bg5_a_burst_at_an_open_gate_is_a_surge():
    run = arrives(BURST, town(partner={}).gate("abyss", at="unvisited_isle"), "ghost")
    assert (where(run), run.game.doom) == ({"unvisited_isle": "ghost warlock"}, 0)


def test_bg5_kate_winthrop_stops_a_burst_and_bg6_the_flying_monsters_still_move():
    made = town().investigator("kate_winthrop", at="unvisited_isle").seal("unvisited_isle")
    run = arrives(BURST, made.monster("byakhee", at="sky"))
    assert (run.game.seals, run.game.gates) == ({"unvisited_isle"}, ())
    assert where(run) == {"easttown": "byakhee"}


@pytest.mark.parametrize("card", [BURST, "pets_and_wildlife_mutilated"])
def test_bg6_a_burst_moves_each_flying_monster_once_but_not_away_from_an_investigator(card):
    made = with_monsters(town(partner={}), woods="byakhee", southside="mi_go", library="gug")
    moved = of_kind(arrives(card, made, "ghost", "ghost").events, ev.MonsterMoved)
    flights = [(it.monster, it.place) for it in moved if it.origin != "cup"]
    assert flights == [("byakhee", "southside")]


def test_bg6_flying_monsters_trigger_no_corruption_card():
    made = town("nightmarish_visions_white", "nightmarish_visions_black")
    run = arrives(BURST, made.monster("fire_vampire", at="sky"))
    assert (where(run)["easttown"], run.investigator.clues) == ("fire_vampire", 0)


def test_bg7_no_card_without_a_gate_is_the_card_of_setup():
    gateless = [it for it in CARDS if it not in WITH_A_GATE]
    others = [it for it in BOX.mythos if it not in (*gateless, BURST)]
    content = BOX.without("haunter_of_the_dark", *others)
    skipped = set()
    for seed in range(6):
        game = ah.new_game(["joe"], ancient_one="yig", content=content, seed=seed)
        events = []
        while game.phase == "setup":
            game = ah.step(game, game.actions[0])
            events += game.events
        skipped |= {it.card for it in of_kind(events, ev.MythosChanged) if it.how == "skipped"}
        assert ([it.place for it in game.gates], game.doom) == (["unvisited_isle"], 1)
    assert skipped == set(gateless)


def test_bg7_a_second_rumor_still_adds_its_doom_tokens():
    game = mythos(town().in_play(YOUNG), BREEDING).game
    assert (game.doom, game.rumor.id, game.mythos_deck[-1]) == (2, YOUNG, BREEDING)


def test_bg7_a_rumor_adds_its_doom_tokens_as_the_extra_card_of_the_great_ritual():
    made = town().in_play("the_great_ritual").clues(4, at="rumor")
    run = mythos(made, "only_white_star", YOUNG, "only_white_star").until("upkeep", turn=3)
    assert (run.game.extra_gate_cards, run.game.doom, run.game.rumor) == (1, 2, None)


SIGHTINGS = ("strange_sightings_a", "strange_sightings_b")


@pytest.mark.parametrize("card", SIGHTINGS)
def test_bg8_strange_sightings_surge_at_the_chosen_gate_before_monsters_move(card):
    made = town(partner={}).investigator("joe", at="library").gate("abyss", at="woods")
    made = made.gate("rlyeh", at="graveyard").stack(cup=["ghost", "warlock", "gug"])
    run = mythos(made, card)
    assert run.game.decision.investigator == TESTER
    run.do("choose woods")
    assert where(run) == {"woods": "ghost", "graveyard": "warlock", "uptown": "gug"}
    assert (of_each(run, "clues"), run.game.doom) == ([1, 0, 0], 0)


@pytest.mark.parametrize("card", SIGHTINGS)
def test_bg8_there_is_no_surge_without_a_gate(card):
    run = mythos(town(), card)
    assert (where(run), run.investigator.clues) == ({}, 1)


# Headlines

RELEASES = {
    "construction_crew_conundrum": ("downtown", "miskatonic_university"),
    "lightning_strikes_twice": ("french_hill", "uptown"),
    "mysterious_crates_found_empty": ("rivertown", "northside"),
    "pets_and_wildlife_mutilated": ("merchant_district", "southside"),
}


@pytest.mark.parametrize("card", RELEASES)
def test_a_headline_releases_a_monster_in_two_streets_bg32(card):
    first, second = RELEASES[card]
    run = arrives(card, town(), "gug", "witch")
    assert where(run) == {gate_of(card): "warlock", first: "gug", second: "witch"}


def test_charity_auction_sells_each_investigator_one_item_for_a_dollar_more():
    made = town(partner={"at": "abyss", "money": 7}).investigator("joe", at="library")
    run = arrives("charity_auction", made)
    assert run.options == ["pass", "buy map_of_arkham", "buy dark_cloak", "buy rifle"]
    run.do("buy dark_cloak", "buy rifle")
    assert (run.cards, held(run.game, AMANDA)) == (["dark_cloak"], ["rifle"])
    assert (of_each(run, "money"), run.game.decks["common"][-1]) == ([8, 0, 0], "map_of_arkham")


CAB = "checkered_cab_trials_begin"


def test_checkered_cab_trials_begin_with_a_ride_to_any_street_in_the_next_turn_only():
    run = arrives(CAB, town()).until("movement", turn=2, own_decision=True).do(f"use {CAB}")
    assert {BOX.places[it.split()[1]].kind for it in run.options} == {"street"}
    assert (run.do("move uptown").investigator.place, run.count_steps()) == ("uptown", 0)
    assert f"use {CAB}" not in run.until("movement", turn=3, own_decision=True).options


def test_checkered_cab_trials_begin_for_nobody_who_has_walked_or_is_delayed():
    assert f"use {CAB}" not in town().in_play(CAB).run("movement").do("move downtown").options
    assert f"use {CAB}" not in town(delayed=True).in_play(CAB).run("movement").options


def test_rash_of_missing_persons_loses_the_investigator_of_the_first_players_choice():
    run = arrives("rash_of_missing_persons", town(partner={}))
    assert (run.game.decision.investigator, len(run.options)) == (TESTER, 2)
    assert of_each(run.do(f"choose {AMANDA}"), "place") == ["easttown", "lost_in_time_and_space"]


def test_strange_whispers_promise_vengeance_in_the_street_of_the_first_players_choice():
    run = arrives("strange_whispers_promise_vengeance", town(partner={}), "gug")
    assert len(run.options) == 9
    assert where(run.do("choose uptown")) == {"science_building": "warlock", "uptown": "gug"}


def test_superstitions_abound_to_bless_one_and_curse_another():
    run = arrives("superstitions_abound", town(partner={})).do(f"choose {AMANDA}")
    assert (run.done, run.cards, held(run.game, AMANDA)) == (True, ["curse"], ["blessing"])


def test_superstitions_abound_in_vain_for_a_single_investigator():
    run = arrives("superstitions_abound", town())
    assert (run.done, run.cards) == (True, [])


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ((3, 3, 0), [2, 2, 1]),
        ((1, 0, 0), [0, 1, 1]),
        ((4, 2, 1), [3, 2, 2]),
        ((2, 2, 2), [2, 2, 2]),
        ((0, 0, 0), [1, 1, 1]),
    ],
)
def test_tongue_tied_teacher_taunted_evens_out_the_clues(before, after):
    made = town(clues=before[0], partner={"clues": before[1]})
    made = made.investigator("joe", at="library", clues=before[2])
    assert of_each(arrives("tongue_tied_teacher_taunted", made), "clues") == after


def test_vivisection_victim_may_bring_a_monster_to_the_science_building():
    made = with_monsters(town(), woods="gug", outskirts="witch")
    assert where(arrives("vivisection_victim", made).do("pass"))["woods"] == "gug"
    run = arrives("vivisection_victim", made).do("accept")
    assert run.options == ["choose gug woods", "choose warlock witch_house"]
    assert where(run.do("choose gug woods"))["science_building"] == "gug"


# Environments


@pytest.mark.parametrize(
    ("monster", "at", "arrow", "ends_at"),
    [
        ("cultist", "woods", "white_crescent", "woods"),
        ("cultist", "uptown", "white_crescent", "woods"),
        ("cultist", "uptown", "black_crescent", "woods"),
        ("cultist", "uptown", "white_star", "uptown"),
        ("cultist", "southside", "white_crescent", "uptown"),
        ("byakhee", "uptown", "white_circle", "woods"),
        ("byakhee", "woods", "white_circle", "woods"),
        ("hound_of_tindalos", "uptown", "white_square", "woods"),
        ("shoggoth", "southside", "white_diamond", "woods"),
        ("shoggoth", "uptown", "white_diamond", "woods"),
        ("ghost", "uptown", "white_crescent", "uptown"),
        ("chthonian", "uptown", "white_triangle", "uptown"),
    ],
)
def test_fires_in_the_night_draw_monsters_to_the_woods(monster, at, arrow, ends_at):
    made = town(at="library").in_play("fires_in_the_night").monster(monster, at=at)
    assert where(mythos(made, f"only_{arrow}")) == {ends_at: monster}


@pytest.mark.parametrize(("at", "stamina"), [("woods", 10), ("uptown", 9)])
def test_fires_in_the_night_keep_a_chthonian_in_the_woods_from_its_roll(at, stamina):
    made = town().in_play("fires_in_the_night").monster("chthonian", at=at)
    assert mythos(made, "only_white_triangle", dice=HITS).investigator.stamina == stamina


def mauled(card, monster, dice=MISSES):
    """The Tester has fought one round against a monster, with this card in play."""
    made = town().in_play(card).monster(monster, at="easttown")
    return made.run("movement", dice).do("pass", f"fight {monster}", "attack")


@pytest.mark.parametrize(("monster", "health"), [("zombie", (8, 8)), ("cultist", (10, 9))])
def test_full_moon_adds_to_the_horror_damage_of_monsters_that_have_any(monster, health):
    assert mauled("full_moon", monster).health == health


@pytest.mark.parametrize(
    ("monster", "health"), [("zombie", (9, 7)), ("child_of_the_goat", (10, 10))]
)
def test_rituals_of_power_add_to_the_combat_damage_of_monsters_that_have_any(monster, health):
    assert mauled("rituals_of_power", monster).health == health


@pytest.mark.parametrize(("roll", "trophies"), [("55511", ()), ("55551", ("dark_young",))])
def test_horns_of_the_black_goat_give_the_dark_young_a_toughness_of_four(roll, trophies):
    assert mauled(BURST, "dark_young", "555555" + roll).investigator.monster_trophies == trophies


def test_funnel_clouds_return_the_flying_monsters_once():
    made = with_monsters(
        town(at="library"), sky="byakhee", woods="mi_go ghost", outskirts="nightgaunt"
    )
    run = arrives("funnel_clouds", made)
    assert where(run) == {"woods": "ghost", "historical_society": "warlock"}
    later = town().in_play("funnel_clouds").monster("byakhee", at="sky")
    assert where(mythos(later, QUIET)) == {"sky": "byakhee"}


@pytest.mark.parametrize(
    ("at", "dice", "rolled"),
    [
        ("uptown", HITS, [("luck", 7, True)]),
        ("uptown", MISSES, [("luck", 7, False)]),
        ("woods", (), []),
    ],
)
def test_funnel_clouds_devour_the_unlucky_in_a_street(at, dice, rolled):
    run = stops("funnel_clouds", dice, at=at)
    assert (checks(run), "devoured" in fates(run)) == (rolled, dice == MISSES)


@pytest.mark.parametrize(
    ("answer", "die", "money"), [("accept", 5, 13), ("accept", 4, 10), ("pass", 5, 11)]
)
def test_gypsy_caravan_offers_a_bet_in_southside(answer, die, money):
    assert stops("gypsy_caravan", [die], at="southside").do(answer).investigator.money == money
    assert stops("gypsy_caravan", at="south_church").done


def test_parazoologist_visits_miskatonic_u_to_give_a_spell_for_five_toughness():
    card, at = "parazoologist_visits_miskatonic_u", "miskatonic_university"
    run = stops(card, at=at, monster_trophies=["gug", "vampire"]).do("pay")
    assert (run.cards, run.investigator.monster_trophies) == (["find_gate"], ())
    assert stops(card, at=at, monster_trophies=["gug", "ghoul"]).done


# Rumors


def test_endlessly_breeding_moves_monsters_by_a_second_card_from_the_phase_of_its_arrival():
    made = town("nightmarish_visions_white").monster("gug", at="woods")
    run = mythos(made, BREEDING, "superstitions_abound")
    assert (where(run), run.investigator.clues) == ({"miskatonic_university": "gug"}, 2)
    assert (run.game.gates, dict(run.game.clues), run.game.doom) == ((), {}, 2)
    assert run.game.mythos_deck[-1] == "superstitions_abound"


def test_endlessly_breeding_draws_no_card_when_a_scenario_lays_it_out():
    run = town(partner={}).in_play(BREEDING).run("movement")
    assert of_kind(run.events, ev.MythosChanged) == []


def test_endlessly_breeding_draws_one_second_card_for_the_whole_team():
    run = mythos(town(partner={}).in_play(BREEDING), QUIET, "only_white_star")
    assert [it.how for it in of_kind(run.events, ev.MythosChanged)].count("drawn") == 2


def test_endlessly_breeding_takes_no_burst_and_no_doom_from_the_second_card():
    made = with_monsters(town().in_play(BREEDING), sky="byakhee", woods="cultist")
    assert where(mythos(made, "only_white_star", BURST)) == {"sky": "byakhee", "uptown": "cultist"}
    assert mythos(made, "only_white_star", YOUNG).game.doom == 0


@pytest.mark.parametrize(
    ("at", "state", "deck", "counter"),
    [
        ("velmas_diner", {"sanity": 1}, {"easttown": [103]}, 1),
        ("the_unnamable", {"stamina": 2}, {"merchant_district": [104]}, 1),
        ("yuggoth", {"sanity": 1}, {"other_world": [119]}, 1),
        ("velmas_diner", {}, {"easttown": [103]}, 0),
        ("abyss", {}, {"other_world": [114]}, 0),
    ],
)
def test_endlessly_breeding_counts_each_fall_to_zero(at, state, deck, counter):
    run = town(at=at, **state).in_play(BREEDING).stack(**deck).run("encounter", MISSES)
    assert run.game.rumor_counter == counter


def test_endlessly_breeding_counts_once_when_sanity_and_stamina_fall_together():
    made = town("elder_sign", at="woods", explored=True, sanity=1, stamina=1).in_play(BREEDING)
    run = made.gate("abyss", at="woods").gate("rlyeh", at="graveyard").run("encounter")
    run.do("use elder_sign")
    while not run.done:  # the replacement takes cards and sets the sliders
        run.do(run.options[0])
    assert (fates(run)[0], run.game.rumor_counter) == ("devoured", 1)


def test_endlessly_breeding_is_passed_for_ten_dollars_at_the_docks_bg32():
    made = town(at="river_docks", partner={}).in_play(BREEDING).stack(merchant_district=[101])
    made = with_monsters(made, woods="gug", sky="byakhee", outskirts="witch")
    run = made.run("encounter").do("pay", "choose byakhee sky")
    assert of_each(run, "monster_trophies") == [("byakhee",), ("gug",)]
    assert (run.game.rumor, BREEDING in run.game.boxed) == (None, True)
    assert (run.investigator.money, run.investigator.clues) == (1, 1)


def test_endlessly_breeding_fails_at_three_with_a_surge_and_doom_for_each_hexagon():
    made = town(at="velmas_diner", sanity=1).in_play(BREEDING).clues(2, at="rumor")
    made = with_monsters(made, uptown="ghoul gug", sky="flying_polyp", outskirts="ghoul")
    run = made.gate("abyss", at="woods").stack(easttown=[103], cup=["goat_spawn"]).run("encounter")
    assert (run.game.rumor, where(run)["woods"], run.game.doom) == (None, "goat_spawn", 3)


@pytest.mark.parametrize(("dice", "counter"), [(HITS, 1), (MISSES, 0)])
def test_one_thousand_young_count_a_lore_check_in_uptown(dice, counter):
    run = stops(YOUNG, dice, at="uptown").do("accept")
    assert (checks(run), run.game.rumor_counter) == ([("lore", 5, bool(counter))], counter)


def test_one_thousand_young_are_passed_at_one_more_than_the_investigators():
    made = town(at="uptown", partner={}).in_play(YOUNG).clues(2, at="rumor")
    made = made.monster("dhole", at="rumor").stack(cup=["gug", "witch"])
    run = made.run("movement", HITS).do("pass", "accept")
    assert of_each(run, "monster_trophies") == [("gug",), ("witch",)]
    assert (run.game.rumor, run.game.aside, "dhole" in run.game.cup) == (None, (), True)


@pytest.mark.parametrize(
    ("monster", "at", "card"),
    [
        ("cultist", "woods", "only_white_crescent"),
        ("shoggoth", "southside", "only_white_diamond"),
        ("byakhee", "sky", "only_white_circle"),
    ],
)
def test_one_thousand_young_take_each_monster_that_comes_into_uptown(monster, at, card):
    run = mythos(town(at="uptown").in_play(YOUNG).monster(monster, at=at), card)
    assert (where(run), [it.id for it in run.game.aside]) == ({}, [monster])


def test_one_thousand_young_take_a_monster_that_is_released_there_but_not_one_that_was_there():
    made = town().in_play(YOUNG).monster("ghost", at="uptown")
    run = arrives("lightning_strikes_twice", made, "witch", "gug")
    assert (where(run)["uptown"], [it.id for it in run.game.aside]) == ("ghost", ["gug"])


def test_one_thousand_young_devour_everyone_at_one_more_monster_than_the_investigators():
    made = with_monsters(town(partner={}).in_play(YOUNG), rumor="gug dhole", woods="cultist")
    run = mythos(made, QUIET)
    while not run.done:
        run.idle()
    assert (fates(run).count("devoured"), run.game.rumor, run.game.aside) == (2, None, ())
    assert (run.game.outcome, "dhole" in run.game.cup) == (None, True)
