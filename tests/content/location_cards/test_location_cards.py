"""The location decks: every branch of every encounter, then the cases that need a setting."""

import pytest

import arkham as ah
from arkham import events as ev
from tests.content.location_cards.table import LOCATIONS
from tests.harness.notation import ScriptedRun, branches
from tests.harness.readers import held, of_kind, texts
from tests.harness.run import Run, after
from tests.harness.scenes import AMANDA, TESTER, TESTER_CARDS, TOP_CARDS, for_decks

BRANCHES = branches(LOCATIONS)
# These need monsters, gates or a later turn, and have tests of their own below.
SET_APART = {("inner_sanctum", 2), ("inner_sanctum", 7), ("ye_olde_magick_shoppe", 2)}


def sanctum(**state):
    return for_decks.scene(
        at="silver_twilight_lodge", cards=(*TESTER_CARDS, "silver_twilight_membership"), **state
    )


@pytest.mark.parametrize(("entry", "number", "steps", "changes"), BRANCHES)
def test_encounter(entry, number, steps, changes):
    scenario = sanctum() if entry == "inner_sanctum" else for_decks.scene(at=entry)
    scenario = scenario.tracks(doom=2).stack(gates=["yuggoth"], mythos=["family_found_butchered"])
    if "ghost" in changes:
        scenario = scenario.stack(cup=["ghost"])
    ScriptedRun(scenario, f"card {entry} {number}, {steps}").assert_changes(changes)


def test_no_encounter_is_left_out():
    tested = {branch.values[:2] for branch in BRANCHES} | SET_APART
    cards = ah.BASE.location_cards.values()
    assert tested == {(entry, card.number) for card in cards for entry, _ in card.entries}
    assert len(tested) == 189


# Allies and named cards


@pytest.mark.parametrize(
    ("ally", "at", "steps", "instead"),
    [
        ("anna_kaslow", "independence_square", "2, will-1=1", "clues+2"),
        ("ryan_dean", "hibbs_roadhouse", "1, pay", "clues-3 +common +common"),
        ("thomas_malone", "witch_house", "1, lore-1=1", "clues+2"),
        ("ruby_standish", "silver_twilight_lodge", "2, accept, fight-1=1", "+unique"),
        ("eric_colt", "the_unnamable", "1, accept", "sanity-2 clues+3"),
        ("john_legrasse", "unvisited_isle", "2, sneak-1=1", "sanity+10 stamina+10"),
        ("william_brinton", "science_building", "4, accept", "stamina-2 money+5"),
        ("tom_murphy", "black_cave", "6, luck-2=1", "+rifle"),
        ("duke", "woods", "5, speed-2=1", "money+3"),
    ],
)
def test_an_ally_who_is_taken_leaves_something_else(ally, at, steps, instead):
    ScriptedRun(
        for_decks.scene(at=at, partner={"cards": [ally]}), f"card {at} {steps}"
    ).assert_changes(instead)


@pytest.mark.parametrize(
    ("at", "gift", "steps", "taken", "changes"),
    [
        ("black_cave", "whiskey", "6, pay", [], "-whiskey +tom_murphy"),
        ("black_cave", "whiskey", "6, pay", ["tom_murphy"], "-whiskey +rifle"),
        ("black_cave", "whiskey", "6, decline, luck-2=1", [], "+tom_murphy"),
        ("black_cave", "whiskey", "6, decline, luck-2=0", [], "nothing"),
        ("woods", "food", "5, pay", [], "-food +duke max_sanity+1"),
        ("woods", "food", "5, pay", ["duke"], "-food money+3"),
        ("woods", "food", "5, decline, speed-2=1", [], "+duke max_sanity+1"),
        ("woods", "food", "5, decline, speed-2=0", [], "nothing"),
    ],
)
def test_whiskey_or_food_wins_an_ally_without_a_check(at, gift, steps, taken, changes):
    ScriptedRun(
        for_decks.scene(at=at, cards=[gift], partner={"cards": taken}), f"card {at} {steps}"
    ).assert_changes(changes)


@pytest.mark.parametrize(
    ("trophies", "steps", "taken", "changes"),
    [
        (["gug", "vampire"], "pay", [], "-trophy:gug -trophy:vampire +richard_pickman"),
        (["gug", "vampire"], "pay", ["richard_pickman"], "-trophy:gug -trophy:vampire +spell"),
        (["gug", "vampire"], "decline", [], "nothing"),
        (["gug", "ghoul"], "", [], "nothing"),
    ],
)
def test_pickman_costs_five_toughness(trophies, steps, taken, changes):
    scenario = for_decks.scene(at="graveyard", monster_trophies=trophies, partner={"cards": taken})
    ScriptedRun(scenario, f"card graveyard 4, {steps}").assert_changes(changes)


@pytest.mark.parametrize(
    ("steps", "taken", "changes"),
    [
        ("pay", [], "-trophy:abyss +professor_armitage"),
        ("pay", ["professor_armitage"], "-trophy:abyss +unique"),
        ("decline", [], "nothing"),
    ],
)
def test_armitage_costs_a_gate_trophy(steps, taken, changes):
    scenario = for_decks.scene(
        at="historical_society", gate_trophies=["abyss"], partner={"cards": taken}
    )
    ScriptedRun(scenario, f"card historical_society 6, {steps}").assert_changes(changes)


def test_a_named_item_is_taken_only_from_its_deck():
    scenario = for_decks.scene(at="woods", partner={"cards": ["shotgun", "shotgun"]})
    ScriptedRun(scenario, "card woods 3, sneak-2=1").assert_changes("nothing")


# Short of means


@pytest.mark.parametrize(
    ("at", "state", "steps", "changes"),
    [
        ("arkham_asylum", {"clues": 3, "cards": ["heal"]}, "5, will-1/2=0", "nothing"),
        ("arkham_asylum", {"clues": 4, "cards": ["heal"]}, "5, will-1/2=0", "clues-4"),
        ("hibbs_roadhouse", {"money": 3}, "2, luck-1=0", "money-3"),
        ("hibbs_roadhouse", {"money": 2}, "2, luck-1=0", "@easttown stamina-1"),
        ("hibbs_roadhouse", {"cards": []}, "6, will-1=0", "@easttown money-11"),
        ("hibbs_roadhouse", {"clues": 2}, "1", "nothing"),
        ("police_station", {"money": 4, "cards": ["axe", "cross", "wither"]}, "4", "-axe -cross"),
        ("library", {"money": 3}, "6", "@miskatonic_university"),
        ("woods", {"cards": ["knife"]}, "4, luck-1=0", "-knife stamina-2"),
        ("st_marys_hospital", {"clues": 0}, "1", "nothing"),
        ("science_building", {"cards": ["heal", "heal", "wither"]}, "3", "nothing"),
        ("general_store", {"cards": ["holy_water", "heal"]}, "3", "nothing"),
        (
            "curiositie_shoppe",
            {"cards": []},
            "4, luck-1=0, card curiositie_shoppe 1, luck-2=0",
            "+curse",
        ),
    ],
)
def test_an_encounter_depends_on_what_the_investigator_has(at, state, steps, changes):
    ScriptedRun(for_decks.scene(at=at, **state), f"card {at} {steps}").assert_changes(changes)


@pytest.mark.parametrize(
    ("at", "steps", "changes"),
    [
        ("the_unnamable", "1, accept", ""),
        ("river_docks", "4, will-1=1", ""),
        ("st_marys_hospital", "2", ""),
        ("black_cave", "1, luck+0=0", ""),
        ("unvisited_isle", "1", "+spell"),
        ("bank_of_arkham", "7", "money+5"),
        ("witch_house", "6, die 3", "clues+2"),
    ],
)
def test_what_follows_a_loss_is_skipped_after_a_collapse(at, steps, changes):
    scenario = for_decks.scene(at=at, sanity=1, clues=0, cards=[])
    ScriptedRun(scenario, f"card {at} {steps}").assert_changes(f"insane @arkham_asylum {changes}")


def test_the_diner_takes_six_dollars_at_most():
    game = ScriptedRun(for_decks.scene(at="velmas_diner"), "card velmas_diner 1").game
    assert texts(game) == ["pass", "pay 1", "pay 2", "pay 3", "pay 4", "pay 5", "pay 6"]


def test_the_roadhouse_sells_all_three_items():
    steps = "card hibbs_roadhouse 5, sees 3, buy rifle, buy dark_cloak, buy map_of_arkham"
    ScriptedRun(for_decks.scene(at="hibbs_roadhouse", money=13), steps).assert_changes(
        "money-13 +rifle +common +common"
    )


# The inner sanctum


def test_the_sanctum_trades_three_sanity_at_most():
    game = ScriptedRun(sanctum(), "card inner_sanctum 3").game
    assert texts(game) == ["pass", "choose 1", "choose 2", "choose 3"]


@pytest.mark.parametrize(
    ("steps", "changes"),
    [
        ("decline", "nothing"),
        ("pay, luck-1=0", "sanity-1"),
        ("pay, luck-1=1, take gug woods", "sanity-1 -gug@woods +trophy:gug"),
        ("pay, luck-1=1, take mi_go sky", "sanity-1 -mi_go@sky +trophy:mi_go"),
        ("pay, luck-1=1, take dhole outskirts", "sanity-1 -dhole@outskirts +trophy:dhole"),
        ("pay, luck-1=1, take maniac uptown", "sanity-1 -maniac@uptown"),  # endless at terror 6
    ],
)
def test_the_sanctum_binds_a_monster(steps, changes):
    scenario = sanctum().tracks(terror=6).monster("gug", "woods").monster("mi_go", "sky")
    scenario = scenario.monster("dhole", "outskirts").monster("maniac", "uptown")
    ScriptedRun(scenario, f"card inner_sanctum 2, {steps}").assert_changes(changes)


def two_gates(scenario):
    """The ghoul bears the symbol of the gate to the Abyss."""
    return scenario.gate("abyss", "woods").gate("rlyeh", "graveyard").monster("ghoul", "uptown")


@pytest.mark.parametrize(
    ("steps", "changes"),
    [
        ("decline", "nothing"),
        ("pay, lore-2=0", "clues-2 sanity-1"),
        ("pay, lore-2=1, move woods", "clues-2 sanity-1 -gate@woods -ghoul@uptown"),
    ],
)
def test_the_sanctum_closes_a_gate_with_no_trophy_or_seal(steps, changes):
    game = ScriptedRun(
        two_gates(sanctum(clues=9)), f"card inner_sanctum 7, {steps}"
    ).assert_changes(changes)
    assert not game.seals


# The science building


@pytest.mark.parametrize(
    ("dice", "changes"),
    [
        ("4 4", "nothing"),
        ("5 4", "-gate@woods -ghoul@uptown"),
        ("5 6", "-gate@woods -gate@graveyard -ghoul@uptown"),
    ],
)
def test_the_experiment_rolls_for_each_gate(dice, changes):
    steps = f"card science_building 7, accept, lore-2=1, die {dice}"
    assert (
        not ScriptedRun(two_gates(for_decks.scene(at="science_building")), steps)
        .assert_changes(changes)
        .seals
    )


@pytest.mark.parametrize("rules", [ah.Rules(), ah.Rules.rulebook()])
def test_changing_investigator_gives_up_everything_and_is_not_being_devoured(rules):
    scenario = for_decks.scene(
        at="science_building", rules=rules, monster_trophies=["gug"], gate_trophies=["abyss"]
    )
    run = ScriptedRun(scenario, "card science_building 6, luck-1=1, accept")
    assert f"choose {AMANDA}" not in texts(run.game)
    run = Run(run.game).do("choose joe_diamond")
    joe = run.game.investigators[0]
    assert (joe.id, joe.place, joe.sanity, joe.stamina) == ("joe_diamond", "police_station", 4, 6)
    assert (joe.money, joe.clues, joe.monster_trophies, joe.gate_trophies) == (8, 3, (), ())
    assert "automatic_45" in held(run.game, "joe")
    assert "devoured" not in [event.fate for event in of_kind(run.events, ev.Befell)]


# Shops


def test_everyone_may_buy_at_the_sale_wherever_they_are():
    scenario = for_decks.scene(at="curiositie_shoppe", partner={"at": "abyss", "money": 9})
    run = ScriptedRun(
        scenario,
        "card curiositie_shoppe 5, sees 4, buy rifle, decline, buy alien_statue, buy dark_cloak, "
        "decline",
    )
    game = run.assert_changes("money-6 +rifle", partner="money-7 +common +unique")
    assert game.decks["common"][-1] == "map_of_arkham"


@pytest.mark.parametrize("deck", ["common", "unique"])
def test_a_deck_that_was_looked_through_is_shuffled(deck):
    steps = f"card curiositie_shoppe 3, choose search_{deck}, decline"
    run = ScriptedRun(for_decks.scene(at="curiositie_shoppe"), steps)
    assert sorted(run.game.decks[deck]) == sorted(run.before.decks[deck])
    assert run.game.decks[deck][:3] != TOP_CARDS[deck]


def test_the_card_turned_up_is_the_next_one_drawn():
    scenario = for_decks.scene(at="ye_olde_magick_shoppe", partner={"at": "library"})
    run = ScriptedRun(
        scenario.stack(miskatonic_university=[1]),
        "card ye_olde_magick_shoppe 2, move miskatonic_university",
    )
    game = run.assert_changes("nothing")
    (revealed,) = of_kind(run.events, ev.LocationCardRevealed)
    assert revealed.neighborhood == "miskatonic_university"
    assert of_kind(game.events, ev.EncounterDrawn) == [
        ev.EncounterDrawn(AMANDA, "library", revealed.number)
    ]
    assert not game.face_up


# Combat without a monster


def test_weapons_help_in_a_combat_check_that_gives_no_trophy():
    scenario = for_decks.scene(at="graveyard", cards=["tommy_gun"]).stack(rivertown=[3]).dice(5)
    run = scenario.run("encounter").do("attack tommy_gun")
    assert [(it.kind, len(it.dice)) for it in of_kind(run.events, ev.Checked)] == [("combat", 10)]
    assert not run.game.investigator(TESTER).monster_trophies


def test_the_graveyard_gives_an_endless_monster_too():
    scenario = for_decks.scene(at="graveyard", against="nyarlathotep").stack(
        cup=["the_dark_pharaoh"]
    )
    ScriptedRun(scenario, "card graveyard 7").assert_changes("+trophy:the_dark_pharaoh")


# Being sent elsewhere


def test_mythos_cards_that_lead_the_way_go_under_the_deck_unresolved():
    cards = ("the_story_continues", "family_found_butchered")
    steps = "card curiositie_shoppe 7, speed-1=0, card graveyard 6"
    run = ScriptedRun(for_decks.scene(at="curiositie_shoppe").stack(mythos=cards), steps)
    assert run.assert_changes("@graveyard sanity+2").mythos_deck[-2:] == cards


def test_sent_to_a_location_the_investigator_ignores_its_monsters_and_clues():
    scenario = (
        for_decks.scene(at="bank_of_arkham").monster("gug", "graveyard").clues(2, "graveyard")
    )
    steps = "card bank_of_arkham 1, move graveyard, card graveyard 6"
    assert (
        ScriptedRun(scenario, steps).assert_changes("@graveyard sanity+2").clues["graveyard"] == 2
    )


def test_sent_to_a_location_the_investigator_cannot_use_its_ability():
    steps = "card administration 5, card arkham_asylum 3, sneak-1=1"
    run = ScriptedRun(for_decks.scene(at="administration"), steps)
    run.assert_changes("@downtown")
    assert not of_kind(run.events, ev.Used)


def test_sent_to_a_gate_the_investigator_goes_through_it():
    scenario = for_decks.scene(at="bank_of_arkham", partner={"at": "abyss"}).gate(
        "yuggoth", "woods"
    )
    ScriptedRun(scenario, "card bank_of_arkham 1, move woods, card yuggoth 48").assert_changes(
        "@yuggoth"
    )


def test_a_closed_location_cannot_be_picked():
    game = ScriptedRun(
        for_decks.scene(at="bank_of_arkham").tracks(terror=3), "card bank_of_arkham 1"
    ).game
    assert "move general_store" not in texts(game)
    assert len(game.actions) == 9 + 26 - 1


def test_sent_to_a_closed_location_the_investigator_stays_in_its_street():
    scenario = for_decks.scene(at="curiositie_shoppe").in_play("strange_lights_on_campus")
    scenario = scenario.stack(mythos=["the_stars_are_right"])  # its gate: the science building
    ScriptedRun(scenario, "card curiositie_shoppe 7, speed-1=0").assert_changes(
        "@miskatonic_university"
    )


@pytest.mark.parametrize(
    ("steps", "changes"),
    [
        ("7, luck-1=0", "delayed"),
        ("8, lore+0=1", "nothing"),
        ("8, lore+0=0", "lost"),
        ("23, luck-1=1", "nothing"),
    ],
)
def test_a_visit_to_another_world_ends_where_it_began(steps, changes):
    scenario = for_decks.scene(at="library").gate("the_dreamlands", "woods")
    ScriptedRun(scenario, f"card library 4, card the_dreamlands {steps}").assert_changes(changes)


def test_a_visitor_counts_as_being_in_another_world():
    scenario = for_decks.scene(at="library", sanity=1, clues=0, cards=[]).in_play("blackest_night")
    ScriptedRun(scenario, "card library 4, card the_dreamlands 44, luck+0=0").assert_changes(
        "insane lost"
    )


# Gates and monsters that appear


def test_swallowed_by_a_new_gate_the_investigator_has_an_encounter_beyond_it():
    scenario = for_decks.scene(at="woods", partner={"at": "abyss"}).stack(
        gates=["yuggoth"], cup=["ghost"]
    )
    ScriptedRun(scenario, "card woods 6, card yuggoth 48").assert_changes(
        "@yuggoth delayed loses_turn doom+1 +gate@woods +ghost@woods"
    )


@pytest.mark.parametrize(
    ("at", "steps"),
    [("woods", "6"), ("black_cave", "4"), ("independence_square", "7, luck-1=0")],
)
def test_nothing_appears_on_a_seal(at, steps):
    ScriptedRun(for_decks.scene(at=at).seal(at), f"card {at} {steps}").assert_changes("nothing")


def test_a_monster_that_appears_can_be_taken_as_a_trophy():
    steps = "card black_cave 4, fight cultist, attack, combat+1=1"
    ScriptedRun(for_decks.scene(at="black_cave").stack(cup=["cultist"]), steps).assert_changes(
        "+trophy:cultist"
    )


def test_a_turn_lost_in_the_woods_is_the_next_one():
    scenario = for_decks.scene(at="woods", partner={"at": "uptown"}).stack(
        mythos=["big_storm_sweeps_arkham"]
    )
    run = ScriptedRun(scenario.seal("independence_square"), "card woods 7, accept, lore-2=0")
    game = Run(run.game).until("movement", turn=2).game
    assert game.decision.investigator == AMANDA
    assert after(game, "pass").phase != "movement"
