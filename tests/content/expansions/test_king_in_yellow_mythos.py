"""The King in Yellow's mythos cards and Acts, and how a game with the box is set up."""

from collections import Counter

import pytest

import arkham as ah
from arkham import events as ev
from arkham.effects import MonsterKind, Mythos
from tests.content.expansions.king_in_yellow_scenes import (
    BOX,
    CONTENT,
    alone,
    dice_rolled,
    drawing,
    for_decks,
    pieces_of_the_box,
    playing_on,
    untested,
)
from tests.harness.notation import ScriptedRun
from tests.harness.readers import fates, held, monsters, of_kind
from tests.harness.scenes import AMANDA, HITS, MISSES, TESTER, TESTER_SKILL

FOUR, FIVE = "crescent diamond hexagon square", "circle plus slash star triangle"
NEXT_ACTS = ("the_next_act_begins_1", "the_next_act_begins_2")
KING, DISEASE = "the_tattered_king", "virulent_disease"
# Every card with its kind, gate and clue, under its white and its black symbols.
MYTHOS = {
    ("circle", "diamond square"): """
        bizarre_couriers headline graveyard unvisited_isle
        high_tides headline woods independence_square
        two_sunsets weather black_cave hibbs_roadhouse""",
    ("diamond square", "circle"): """
        fund_drive_for_the_arts headline the_unnamable woods
        uptown_hosts_famous_publisher headline independence_square the_unnamable
        unusual_moonrises weather black_cave hibbs_roadhouse""",
    ("plus", "crescent"): """
        police_proclaim_cult_crackdown headline unvisited_isle science_building
        off_broadway urban woods independence_square
        strength_of_the_earth mystic witch_house black_cave""",
    ("crescent", "plus"): """
        aldeberan_ascendant mystic unvisited_isle science_building
        mirages_of_lakes weather graveyard unvisited_isle
        rash_of_graffiti urban woods independence_square""",
    ("hexagon", "slash star triangle"): """
        the_repairer_of_reputations headline independence_square the_unnamable
        new_miskatonic_u_curriculum urban witch_house black_cave
        spawn_of_yog_sothoth mystic the_unnamable woods""",
    ("slash star triangle", "hexagon"): """
        theater_experiences_renewal headline witch_house black_cave
        slugs weather independence_square the_unnamable
        strange_murders urban unvisited_isle science_building""",
    (FIVE, FOUR): """
        the_next_act_begins_1 headline - -
        the_tattered_king rumor - -""",
    (FOUR, FIVE): """
        the_next_act_begins_2 headline - -
        virulent_disease rumor - -""",
    ("", ""): """
        intermission headline - -""",
}
CARDS = {
    card: (*facts, white.split(), black.split())
    for (white, black), rows in MYTHOS.items()
    for card, *facts in map(str.split, rows.strip().splitlines())
}
SYMBOLS = f"{FOUR} {FIVE}".split()
WALKERS = BOX.adding(*(MonsterKind(symbol, symbol=symbol, awareness=0) for symbol in SYMBOLS))


def test_no_card_is_left_out():
    cards = [card.id for card in pieces_of_the_box(Mythos)]
    assert sorted(CARDS) == sorted(cards)
    assert untested(cards, globals()) == []


@pytest.mark.parametrize(("name", "facts"), [pytest.param(*it, id=it[0]) for it in CARDS.items()])
def test_kind_gate_clue_and_arrows(name, facts):
    kind, gate, clue, white, black = facts
    assert (BOX.mythos[name].subtype or BOX.mythos[name].kind) == kind
    scenario = ah.Scenario(rules=ah.Rules(mythos_abilities=False), content=WALKERS)
    scenario = scenario.investigator("joe", at="abyss").investigator("bob", at="abyss")
    scenario = scenario.tracks(terror=10)  # lifts the monster limit
    for symbol in SYMBOLS:
        scenario = scenario.monster(symbol, at="downtown")
    game = scenario.stack(mythos=[name], cup=["ghost"]).start("mythos")
    goals = dict.fromkeys(white, "easttown") | dict.fromkeys(black, "northside")
    walkers = [(symbol, goals.get(symbol, "downtown")) for symbol in SYMBOLS]
    gates = [gate] * (gate != "-")
    assert monsters(game) == sorted([*(("ghost", it) for it in gates), *walkers])
    assert [it.place for it in game.gates] == gates
    assert game.doom == (2 if kind == "rumor" else len(gates))
    assert dict(game.clues) == ({} if clue == "-" else {clue: 1})


# Setup


@pytest.mark.parametrize(
    ("deck", "added"), [("common", 19), ("unique", 22), ("spell", 15), ("mythos", 27)]
)
def test_ky3_the_new_cards_are_shuffled_into_the_old_decks(deck, added):
    def pile(content):
        return ah.Scenario(content=content).investigator("joe").start().pile(deck)

    new = Counter(pile(BOX)) - Counter(pile(ah.BASE))
    assert (new.total(), len(pile(BOX))) == (added, len(pile(ah.BASE)) + added)
    assert {card in new for card in pile(BOX)[:added]} == {True, False}
    assert {card in new for card in pile(BOX)[-added:]} == {True, False}


def test_ky3_each_location_deck_has_eleven_cards_and_the_gate_deck_24_more():
    streets = [place.id for place in BOX.places.values() if place.kind == "street"]
    assert [len(BOX.card_numbers(street)) for street in streets] == [11] * 9
    assert len(ah.new_game(1, content=BOX).gate_deck) == len(ah.new_game(1).gate_deck) + 24


def test_ky2_the_magical_effects_lie_with_the_special_cards_and_no_act_is_in_play():
    game = ah.new_game(1, content=BOX)
    special = Counter(game.decks["special"])
    assert [special[it] for it in ("azure_flame", "third_eye", "inner_beast")] == [3, 2, 2]
    assert dict(game.tracks) == {"acts": 0}


@pytest.mark.parametrize("box", ["king in yellow", "king in yellow without acts"])
def test_ky1_six_seals_still_win(box):
    scenario = ah.Scenario(content=ah.box(box), herald="the king in yellow")
    scenario = scenario.investigator("joe", at="woods", explored=True, cards=["elder_sign"])
    scenario = scenario.gate("abyss", "woods").gate("rlyeh", "black_cave")
    scenario = scenario.seal(
        "graveyard", "witch_house", "the_unnamable", "unvisited_isle", "science_building"
    )
    outcome = ah.step(scenario.start("encounter"), "use elder_sign").outcome
    assert (outcome.won, outcome.reason) == (True, "sealed")


def test_ky7_setup_passes_over_the_nine_cards_without_a_gate():
    passed_over = [*NEXT_ACTS * 3, "intermission", KING, DISEASE]
    game = ah.new_game(["joe"], ancient_one="yig", content=BOX, seed=1)
    game = ah.edit(game).stack(mythos=[*passed_over, "slugs"]).done()
    while game.phase == "setup":
        game = ah.step(game, game.actions[0])
    assert (game.environment.id, game.rumor, game.mythos_deck[-9:]) == (
        "slugs",
        None,
        tuple(passed_over),
    )
    assert (game.doom, game.terror, game.tracks["acts"]) == (1, 0, 0)


# Headlines


def headline(card, steps="", at="easttown", partner=None, terror=0, **state):
    """A scripted mythos phase. Unless a test says otherwise, the partner is out of its reach."""
    scene = for_decks.scene(at=at, partner=partner or {"at": "abyss"}, **state)
    gates = {CONTENT.mythos[card].gate} - {None}
    return ScriptedRun(
        scene.tracks(terror=terror).stack(mythos=[card]).seal(*gates), steps, "mythos"
    )


FUND, REPAIRER = "fund_drive_for_the_arts", "the_repairer_of_reputations"
THEATER, PUBLISHER = "theater_experiences_renewal", "uptown_hosts_famous_publisher"
INSANE = "insane sanity-9 @arkham_asylum"


@pytest.mark.parametrize(
    ("card", "state", "steps", "changes"),
    [
        (FUND, {}, "accept, choose $2", "money-2 +unique"),
        (FUND, {}, "accept, choose $6, sees 3, take necronomicon", "money-6 +necronomicon"),
        (FUND, {}, "decline", "nothing"),
        (FUND, {"at": "rlyeh"}, "", "nothing"),
        ("high_tides", {}, "fight-1=1", "nothing"),
        ("high_tides", {}, "fight-1=0", "delayed"),
        ("high_tides", {"at": "general_store"}, "fight-1=0", "delayed"),
        ("high_tides", {"at": "river_docks"}, "fight-1=0", "delayed"),
        ("high_tides", {"at": "downtown"}, "", "nothing"),
        ("intermission", {}, "", "terror+2"),
        (REPAIRER, {}, "", "nothing"),
        (REPAIRER, {"cards": ["curse"]}, "decline", "nothing"),
        (REPAIRER, {"cards": ["curse"], "clues": 0}, "accept", f"-curse {INSANE}"),
        (REPAIRER, {"cards": ["bank_loan"], "clues": 0}, "accept", f"-bank_loan {INSANE}"),
        (REPAIRER, {"cards": [], "clues": 0, "at": "jail"}, "accept", INSANE),
        (THEATER, {"terror": 2}, "pay 2", "sanity-2 clues+2"),
        (THEATER, {"terror": 2}, "decline", "nothing"),
        (THEATER, {}, "", "nothing"),
        (THEATER, {"terror": 2, "at": "rlyeh"}, "", "nothing"),
        (PUBLISHER, {}, "accept, will-1=1, pay, sees 2, take find_gate", "money-3 +spell"),
        (
            PUBLISHER,
            {"terror": 9},
            "accept, will-1=1, pay, sees 2, take find_gate",
            "money-3 +spell",
        ),
        (PUBLISHER, {}, "accept, will-1=1, decline", "nothing"),
        (PUBLISHER, {}, "accept, will-1=0", "nothing"),
        (PUBLISHER, {}, "decline", "nothing"),
        (PUBLISHER, {"at": "rlyeh"}, "", "nothing"),
    ],
)
def test_a_headline(card, state, steps, changes):
    headline(card, steps, **state).assert_changes(changes)


def test_the_fund_drive_takes_no_more_dollars_than_there_are_allies():
    allies = ["duke", "tom_murphy", "eric_colt", "ryan_dean"]
    run = drawing(FUND, alone.scene(*allies, money=20)).do("accept")
    assert run.options == ["choose $2", "choose $4", "choose $6"]


def test_the_theater_takes_no_more_sanity_than_the_terror_level():
    assert drawing(THEATER, alone.scene().tracks(terror=2)).options == ["pass", "pay 1", "pay 2"]


def test_the_repairer_frees_a_prisoner_for_the_next_turn():
    run = drawing(REPAIRER, alone.scene(at="jail", delayed=True, loses_turn=True)).do("accept")
    who = run.investigator
    assert (who.place, who.delayed, who.loses_turn) == ("arkham_asylum", False, False)


def couriers():
    scene = alone.scene("knife", "rifle", money=3).investigator(AMANDA, at="library")
    return drawing("bizarre_couriers", scene.investigator("joe", at="abyss", cards=["axe"]))


def test_bizarre_couriers_cost_each_side_a_sanity_for_each_item_and_nothing_for_money():
    run = couriers().do("accept", "choose knife")
    for gift in ("$2", "rifle"):
        run.do("accept", f"choose {TESTER} {AMANDA}", f"choose {gift}")
    game = run.do("pass").game
    assert [(who.sanity, who.money) for who in game.investigators] == [(8, 1), (3, 2), (4, 0)]
    assert held(game, AMANDA) == ["knife", "rifle"]
    assert [it.amount for it in of_kind(run.events, ev.Changed) if it.what == "sanity"] == [-2, -2]


def test_bizarre_couriers_reach_nobody_in_another_world():
    run = couriers().do("accept", "choose knife", "accept")
    assert run.options == [f"choose {TESTER} {AMANDA}", f"choose {AMANDA} {TESTER}"]


def test_police_proclaim_cult_crackdown_clears_the_cultists_of_arkham():
    scene = alone.scene(at="abyss").monster("cultist", "uptown").monster("cultist", "library")
    scene = scene.monster("cultist", "outskirts").monster("ghost", "uptown")
    game = drawing("police_proclaim_cult_crackdown", scene).game
    assert monsters(game) == [("cultist", "outskirts"), ("ghost", "uptown")]


# Environments

# For each skill, an encounter that begins with a check of it.
IN_ARKHAM = {
    "speed": ("independence_square", 204),
    "sneak": ("graveyard", 203),
    "fight": ("river_docks", 203),
    "will": ("the_unnamable", 203),
    "lore": ("administration", 203),
    "luck": ("hibbs_roadhouse", 204),
}
IN_OTHER_WORLDS = {
    skill: ("another_dimension", number)
    for skill, number in zip(IN_ARKHAM, (224, 222, 211, 205, 209, 203), strict=True)
}


@pytest.mark.parametrize(
    ("card", "dice"),
    [
        ("slugs", {"fight": -1, "speed": -1}),
        ("two_sunsets", {"sneak": -1, "will": -1}),
        ("unusual_moonrises", {"sneak": +1, "lore": +1, "will": -2}),
        ("rash_of_graffiti", {}),
    ],
)
@pytest.mark.parametrize("encounters", [IN_ARKHAM, IN_OTHER_WORLDS], ids=["arkham", "elsewhere"])
def test_checks_change_in_arkham_only(card, dice, encounters):
    extra = {}
    for at, number in encounters.values():
        run = ScriptedRun(for_decks.scene(at=at).in_play(card), f"card {at} {number}")
        roll = of_kind(run.events, ev.CheckRolled)[0]
        extra[roll.kind] = len(roll.dice) - TESTER_SKILL - roll.modifier
    assert extra == dict.fromkeys(encounters, 0) | (dice if encounters is IN_ARKHAM else {})


@pytest.mark.parametrize(("origin", "goal"), [("woods", "woods"), ("sky", "uptown")])
def test_under_aldeberan_ascendant_no_flier_goes_to_the_sky(origin, goal):
    scene = (
        alone.scene(at="uptown" if origin == "sky" else "library")
        .in_play("aldeberan_ascendant")
        .monster("byakhee", origin)
    )
    assert monsters(drawing("high_tides", scene, HITS).game) == [("byakhee", goal)]


@pytest.mark.parametrize(("world", "closes"), [("another_dimension", False), ("abyss", True)])
def test_under_aldeberan_ascendant_no_gate_to_another_dimension_closes(world, closes):
    run = alone.at_gate("elder_sign", world=world).in_play("aldeberan_ascendant").run("encounter")
    ways = {"close lore", "close fight", "use elder_sign"}
    assert ways & set(run.options) == (ways if closes else set())


def test_mirages_of_lakes_leave_only_the_black_arrow_between_streets():
    run = alone.scene(at="downtown").in_play("mirages_of_lakes").run("movement")
    steps = {it.removeprefix("move ") for it in run.options if it.startswith("move ")}
    assert steps == {"northside", "bank_of_arkham", "arkham_asylum", "independence_square"}
    assert "move downtown" in run.do("move bank_of_arkham").options


def test_mirages_of_lakes_do_not_hinder_the_patrol_wagon():
    run = alone.scene("patrol_wagon", at="downtown").in_play("mirages_of_lakes").run("movement")
    assert run.do("use patrol_wagon", "move easttown").investigator.place == "easttown"


@pytest.mark.parametrize(("at", "extra"), [("library", 2), ("woods", 0)])
def test_the_new_miskatonic_u_curriculum_helps_to_read_a_tome_at_the_library(at, extra):
    scene = alone.scene("old_journal", at=at).in_play("new_miskatonic_u_curriculum")
    run = scene.run("movement", HITS).do("use old_journal")
    assert dice_rolled(run) == [("lore", 6 - 1 + extra)]


def test_the_new_miskatonic_u_curriculum_helps_no_other_lore_check():
    scene = alone.scene("old_journal", at="library").in_play("new_miskatonic_u_curriculum")
    run = scene.stack(miskatonic_university=[201]).run("encounter", MISSES)
    assert dice_rolled(run) == [("lore", 6 - 1)]


@pytest.mark.parametrize(
    ("at", "steps", "changes"),
    [
        (
            "hibbs_roadhouse",
            "card hibbs_roadhouse 201, will+0=1, sees 1, buy map_of_arkham",
            "money-3 +common",
        ),
        (
            "ye_olde_magick_shoppe",
            "card ye_olde_magick_shoppe 201, sees 1, buy alien_statue",
            "money-4 +unique",
        ),
        (
            "ye_olde_magick_shoppe",
            "card ye_olde_magick_shoppe 203, sees 1, choose buy",
            "money-6 +unique",
        ),
        (
            "train_station",
            "card train_station 204, luck+1=1, sees 2, accept",
            "money-9 +unique +common",
        ),
        ("administration", "card administration 201, pay, sees 2, take bravery", "money-5 +skill"),
    ],
)
def test_off_broadway_adds_a_dollar_to_each_item_bought(at, steps, changes):
    ScriptedRun(for_decks.scene(at=at).in_play("off_broadway"), steps).assert_changes(changes)


@pytest.mark.parametrize("skill", ["lore", "fight"])
def test_a_rash_of_graffiti_takes_two_dice_from_closing_a_gate(skill):
    run = alone.at_gate().in_play("rash_of_graffiti").run("encounter", MISSES).do(f"close {skill}")
    assert dice_rolled(run) == [(skill, 6 - 2)]


def test_the_spawn_of_yog_sothoth_makes_cultists_immune_to_magic():
    scene = alone.beside("cultist", cards=["holy_water"]).in_play("spawn_of_yog_sothoth")
    assert scene.run("movement").do("pass", "fight cultist").options == ["attack", "flee"]


@pytest.mark.parametrize(("dice", "devoured"), [(HITS, False), (MISSES, True)])
def test_the_spawn_of_yog_sothoth_threatens_whoever_is_or_becomes_lost(dice, devoured):
    already = drawing("spawn_of_yog_sothoth", alone.scene(at="lost_in_time_and_space"), dice)
    scene = alone.scene(at="rlyeh", stamina=3).in_play("spawn_of_yog_sothoth")
    later = scene.stack(other_world=[219]).run("encounter", dice)
    for run in (already, later):
        assert (dice_rolled(run), "devoured" in fates(run)) == ([("will", 6 - 1)], devoured)


def fighting(environment, monster, dice):
    run = alone.beside(monster).in_play(environment).run("movement", dice)
    return run.do("pass", f"fight {monster}", "attack")


@pytest.mark.parametrize(
    ("card", "monster", "toughness", "overwhelming"),
    [
        ("strange_murders", "byakhee", 1 + 2, 1),
        ("strange_murders", "zombie", 1, 0),
        ("strength_of_the_earth", "zombie", 1 + 1, 0),
        ("strength_of_the_earth", "byakhee", 1, 0),
    ],
)
def test_some_monsters_are_tougher(card, monster, toughness, overwhelming):
    run = fighting(card, monster, HITS)
    assert of_kind(run.events, ev.CheckRolled)[-1].difficulty == toughness
    assert run.health == (10, 10 - overwhelming)


@pytest.mark.parametrize(("monster", "health"), [("zombie", (8, 7)), ("cultist", (10, 8))])
def test_strength_of_the_earth_adds_to_each_damage_that_a_crescent_monster_has(monster, health):
    assert fighting("strength_of_the_earth", monster, MISSES).health == health


# Rumors


@pytest.mark.parametrize("rumor", [KING, DISEASE])
def test_a_rumor_adds_two_doom_even_when_another_is_in_play(rumor):
    first = drawing(rumor, alone.scene()).game
    second = drawing(rumor, alone.scene().in_play("the_great_ritual")).game
    assert (first.rumor.id, first.rumor_counter, first.doom) == (rumor, 0, 2)
    assert (second.rumor.id, second.doom) == ("the_great_ritual", 2)


@pytest.mark.parametrize(("counter", "devoured"), [(3, []), (4, [TESTER])])
def test_the_tattered_king_devours_those_in_the_streets_at_five(counter, devoured):
    scene = alone.scene().investigator(AMANDA, at="library").in_play(KING)
    run = scene.clues(counter, "rumor").run("mythos")
    befell = of_kind(run.events, ev.Befell)
    assert [it.investigator for it in befell if it.fate == "devoured"] == devoured
    if not devoured:
        assert run.game.rumor_counter == 4


def test_a_virulent_disease_spares_only_those_who_have_been_to_the_hospital():
    scene = alone.scene(at="uptown").investigator(AMANDA, at="southside").in_play(DISEASE)
    run = playing_on(scene.clues(1, "rumor"), "movement")
    run.do("move st_marys_hospital", "pass", "accept")
    assert run.cards == ["inoculated"]
    assert run.until("movement", turn=2).game.investigator(AMANDA).stamina == 5
    game = run.do("move uptown").until("upkeep", turn=3).game
    assert (game.rumor, run.cards, run.investigator.sanity) == (None, [], 10)
    assert (game.investigator(AMANDA).sanity, game.investigator(AMANDA).stamina) == (1, 1)


# The Acts

SEALS = ("woods", "graveyard")  # besides the one that every scene has


def next_act(acts, card=NEXT_ACTS[0], seals=SEALS, **tracks):
    return drawing(card, alone.scene().tracks(acts=acts, **tracks).seal(*seals))


def standing(run):
    """The Acts in play, the doom and the number of seals."""
    return run.game.tracks["acts"], run.game.doom, len(run.game.seals)


@pytest.mark.parametrize("card", NEXT_ACTS)
@pytest.mark.parametrize(("answer", "acts"), [("pass", 1), ("accept", 0)])
def test_ky8_an_act_is_due_and_the_terror_and_the_clue_come_either_way(card, answer, acts):
    scene = alone.scene().investigator(AMANDA, at="library").first_player(AMANDA)
    game = drawing(card, scene).do(answer).game
    assert (game.tracks["acts"], game.terror) == (acts, 1)
    assert [who.clues for who in game.investigators] == [0, 1]


def test_ky8_a_card_that_is_drawn_for_its_gate_brings_no_act():
    scene = for_decks.scene(at="curiositie_shoppe").stack(mythos=[NEXT_ACTS[0], "mirages_of_lakes"])
    run = ScriptedRun(scene, "card curiositie_shoppe 7, speed-1=0, card graveyard 204")
    game = run.assert_changes("@graveyard clues+1")
    assert (game.tracks["acts"], game.mythos_deck[-2]) == (0, NEXT_ACTS[0])


def test_ky9_two_doom_tokens_prevent_act_one():
    assert standing(next_act(0).do("accept")) == (0, 2, 3)


def test_ky9_two_seals_prevent_act_two():
    run = next_act(1).do("accept", "choose woods", "choose independence_square")
    assert (standing(run), run.game.seals) == ((1, 0, 1), {"graveyard"})


def test_ky9_one_seal_cannot_prevent_act_two():
    assert standing(next_act(1, seals=())) == (2, 0, 1)


def test_ky10_a_prevented_act_is_due_again():
    run = playing_on(alone.scene().stack(mythos=NEXT_ACTS), "mythos").do("accept")
    assert standing(run.until("mythos", turn=2).do("accept")) == (0, 4, 1)


def test_ky10_the_doom_may_be_added_even_if_it_awakens_the_ancient_one():
    scene = alone.scene(against="yig").tracks(doom=9)
    game = drawing(NEXT_ACTS[0], scene).do("accept").game
    assert (game.awakened_by, game.tracks["acts"]) == ("doom", 0)


@pytest.mark.parametrize("acts", [0, 1])
def test_ky11_an_act_that_is_not_prevented_enters_play_and_does_nothing_more(acts):
    run = next_act(acts).do("pass")
    assert (standing(run), run.game.outcome) == ((acts + 1, 0, 3), None)


def test_ky12_act_three_loses_the_game_with_no_final_battle():
    game = next_act(2).game
    assert (game.outcome.won, game.awakened_by, game.tracks["acts"]) == (False, None, 3)


def test_ky13_without_the_acts_only_their_six_cards_are_left_out():
    def start(box):
        return ah.Scenario(content=ah.box(box)).investigator("joe").start()

    whole, without = start("king in yellow"), start("king in yellow without acts")
    assert Counter(whole.mythos_deck) == Counter([*without.mythos_deck, *NEXT_ACTS * 3])
    assert (dict(without.tracks), without.content.cards) == ({}, whole.content.cards)
