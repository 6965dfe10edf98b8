"""Kinds of fault that game engines are prone to, each with the cases that would show it."""

import os
import pickle
import random
import subprocess
import sys
from itertools import islice

import pytest
from attrs import evolve

import arkham as ah
from arkham.events import Awakened, MythosChanged
from tests.rules.support import (
    AMANDA,
    DEXTER,
    GATE_AT_WOODS,
    HITS,
    MISSES,
    TEAM,
    abroad,
    after,
    asked,
    checks,
    copies,
    count_at,
    crowded,
    encounters,
    fates,
    hero,
    meeting,
    scene,
    team,
    wait,
    with_gates,
    woods_card,
)
from tests.support import PRESETS, held, monsters, of_kind, positions, texts, varied_game

HER_MOVE, HER_ENCOUNTER = (AMANDA, "movement"), (AMANDA, "encounter")


def two_monsters(first, second, *dice, at="rivertown", **options):
    situation = scene(at=at, **options).monster(first, at=at).monster(second, at=at)
    return situation.dice(*dice)


# An interrupted sequence must not run on.


@pytest.mark.parametrize("place", ["rivertown", "graveyard"])
def test_going_insane_on_a_horror_check_ends_all_that_he_was_doing(place):
    situation = two_monsters("zombie", "cultist", *MISSES, at=place, sanity=1)
    game = situation.clues(2, at="graveyard").clues(2, at="arkham_asylum").start("movement")
    game, events = wait(after(game, "pass", "fight zombie"), 2)
    assert (checks(events), encounters(events)) == ([("horror", 2, False)], [])
    assert (hero(game).place, hero(game).clues, hero(game).stamina) == ("arkham_asylum", 0, 5)


def test_the_last_doom_token_drops_the_rest_of_the_mythos_card():
    situation = team(1, against="hastur").tracks(doom=12).monster("cultist", at="rivertown")
    game = situation.stack(mythos=["family_found_butchered"]).start("mythos")
    assert (game.awakened_by, monsters(game)) == ("doom", [("cultist", "rivertown")])
    assert (dict(game.clues), game.terror) == ({}, 0)


def test_the_rest_of_an_encounter_does_not_befall_a_replacement():
    # The card takes 3 sanity and 3 stamina, and then delays him.
    situation = scene(at="plateau_of_leng", sanity=3, stamina=3).stack(other_world=[28])
    game = after(situation.dice(*MISSES).start("encounter"), "use psychiatric_care")
    assert fates(game.events)[0] == "devoured"
    while game.turn == 1:
        game = after(game, game.actions[0])
    newcomer = hero(game)
    assert (newcomer.place, newcomer.delayed) == (newcomer.sheet.home, False)
    assert (newcomer.sanity, newcomer.stamina) == (newcomer.max_sanity, newcomer.max_stamina)


# A card is offered only in its window.


def test_a_tome_cannot_be_read_after_a_fight():
    game = scene(cards=["old_journal"]).monster("cultist", "rivertown").dice(*HITS)
    game = game.start("movement")
    assert "use old_journal" in game.actions
    assert asked(after(game, "move easttown", "fight cultist", "attack")) == HER_MOVE


@pytest.mark.parametrize("card", ["motorcycle", "old_journal", "patrol_wagon"])
def test_a_card_that_needs_movement_points_is_useless_to_one_who_has_none(card):
    assert f"use {card}" in scene(cards=[card]).start("movement").actions
    assert asked(scene(cards=[card], delayed=True).start("movement")) == HER_MOVE
    for area in (1, 2):
        assert asked(abroad(cards=[card], area=area).start("movement")) == HER_MOVE


# A standing effect reaches no further, and lasts no longer, than it should.


@pytest.mark.parametrize(
    ("place", "stack", "dice"),
    [
        ("newspaper", {"northside": [6]}, 3 - 1 - 1),
        ("another_dimension", {"other_world": [13]}, 3 - 1),
    ],
)
def test_an_environment_for_those_in_arkham_stops_at_the_gates(place, stack, dice):
    situation = scene(at=place).in_play("blackest_night").stack(**stack).dice(*MISSES)
    assert checks(wait(situation.start("encounter"), 2)[1]) == [("luck", dice, False)]


def test_a_second_environment_takes_the_first_ones_modifiers_with_it():
    situation = scene(mythos=[GATE_AT_WOODS]).in_play("blackest_night").seal("woods")
    game, _ = wait(situation.monster("zombie", "rivertown").start("mythos"), 2, "movement")
    game = after(game, "pass", "pass", "evade zombie")
    assert checks(game.events)[0][:2] == ("evade", 4 + 1)


def test_a_second_environment_takes_the_first_ones_marker_with_it():
    situation = scene(at="northside", mythos=[GATE_AT_WOODS]).in_play("darkes_carnival_arrives")
    game, _ = wait(situation.seal("woods").dice(*HITS).start("movement"), 2)
    assert hero(game).clues == 1
    assert hero(wait(game, 3)[0]).clues == 1


def test_an_enchanted_weapon_is_ordinary_again_in_the_next_combat():
    game = two_monsters("ghost", "ghost", *HITS, cards=["enchant_weapon", "rifle"])
    game = after(game.start("movement"), "pass", "fight ghost", "use enchant_weapon")
    game = after(game, "attack rifle", "fight ghost")
    assert (hero(game).monster_trophies, texts(game)) == (("ghost",), ["attack", "flee"])


def test_the_red_sign_does_not_weaken_the_next_monster():
    gloria = {"name": "gloria", "fight": 1, "lore": 2, "cards": ["red_sign_of_shudde_mell"]}
    game = two_monsters("elder_thing", "elder_thing", *HITS, **gloria).start("movement")
    game = after(game, "pass", "fight elder_thing", "attack red_sign_of_shudde_mell")
    assert checks(game.events)[-1] == ("combat", 1, True)
    game = after(game, "fight elder_thing", "attack")
    assert checks(game.events) == [("combat", 1, False)]


# A derived number never goes stale.


def test_the_speed_skill_gives_a_movement_point_as_soon_as_it_is_gained():
    situation = scene(cards=["cabala_of_saboth"], lore=3).stack(skill=["speed"]).dice(*HITS)
    game = after(situation.start("movement"), "use cabala_of_saboth", "move easttown")
    assert (hero(game).place, asked(game)) == ("easttown", HER_MOVE)


def test_the_speed_skill_gives_nothing_once_it_is_lost():
    situation = scene(at="arkham_asylum", cards=["speed"]).stack(downtown=[5]).dice(*MISSES)
    game, _ = wait(situation.start("encounter"), 2, "movement")
    game = after(game, "pass", "move downtown", "move easttown")
    assert (held(game, DEXTER), game.phase) == ([], "encounter")


def test_an_ally_helps_from_when_he_is_gained_until_he_is_lost():
    situation = scene(at="the_unnamable").in_play("the_stars_are_right").dice(*HITS)
    game = after(situation.stack(merchant_district=[1]).start("encounter"), "accept")
    assert held(game, DEXTER) == ["eric_colt"]  # who adds 2 to speed
    walk = ["move merchant_district", "move rivertown", "move easttown", "move downtown"]
    game = after(wait(game, 2, "movement")[0], "pass", *walk)
    game = after(game, "use psychiatric_care", "use the_stars_are_right")
    while (game.turn, game.phase) != (3, "movement"):
        game = after(game, game.actions[0])
    assert "move northside" in game.actions
    game = after(game, "move northside", "move downtown")
    assert "move northside" not in game.actions


def test_a_check_follows_an_ally_at_once():
    situation = scene("gloria", at="witch_house", lore=2).stack(
        french_hill=[1, 1], spell=["wither"]
    )
    _, events = wait(situation.dice(*HITS).start("encounter"), 3)  # Malone brings +1 lore
    assert checks(events) == [("lore", 2 - 1, True), ("lore", 2 - 1 + 1, True)]


def test_sanity_drops_to_the_new_maximum_when_duke_leaves():
    game = scene(at="downtown", cards=["duke"]).in_play("the_stars_are_right").start("encounter")
    assert hero(game).sanity == 5 + 1
    dexter = hero(after(game, "use the_stars_are_right"))
    assert (dexter.sanity, dexter.max_sanity) == (5, 5)


def test_cthulhu_lowers_the_maximums_at_setup():
    joe = hero(ah.new_game(["joe"], ancient_one="cthulhu", seed=0))
    assert (joe.sanity, joe.stamina, joe.max_sanity, joe.max_stamina) == (3, 5, 3, 5)


def test_cthulhu_lowers_the_maximums_of_a_replacement():
    situation = scene(against="cthulhu", at="independence_square", sanity=1, stamina=1)
    game = situation.stack(downtown=[3]).dice(1, 1).start("encounter")
    newcomer = hero(game)
    assert fates(game.events)[0] == "devoured"
    assert newcomer.sanity == newcomer.sheet.sanity - 1 + ("duke" in newcomer.sheet.fixed)
    assert newcomer.stamina == newcomer.sheet.stamina - 1


# Only a monster becomes a trophy, and nothing optional is forced.


def test_the_combat_check_of_an_encounter_gives_no_trophy():
    situation = scene(at="graveyard", cards=["rifle"]).stack(rivertown=[3]).dice(*HITS)
    start = situation.start("encounter")
    game = after(start, "attack rifle")
    assert checks(game.events) == [("combat", 1 - 2 + 5, True)]
    assert (hero(game).monster_trophies, game.cup, len(game.cup)) == ((), start.cup, 55)


def test_the_monster_at_his_gate_can_be_ignored_for_one_turn_only():
    game = abroad(area=2).monster("ghost", at="woods").start("movement")
    game, events = wait(after(game, "pass"), 2, "movement")
    assert (checks(events), hero(game).stamina) == ([], 5)
    assert texts(after(game, "pass", "pass")) == ["fight ghost", "evade ghost"]


# Where a choice has no legal answer, he does what he can and the game goes on.


@pytest.mark.parametrize("cards", [[], ["knife"]])
def test_discarding_two_items_takes_what_there_is(cards):
    game = scene(at="woods", cards=cards).stack(uptown=[4]).dice(*MISSES).start("encounter")
    assert (held(game, DEXTER), hero(game).stamina, asked(game)) == ([], 5 - 2, HER_ENCOUNTER)


@pytest.mark.parametrize(
    ("place", "stack"),
    [("general_store", {"rivertown": [2]}), ("hibbs_roadhouse", {"easttown": [5]})],
)
def test_a_shop_with_an_empty_deck_sells_nothing(place, stack):
    situation = scene(at=place, money=9).investigator("bob", at="uptown", cards=copies("common"))
    game = after(situation.stack(**stack).start("encounter"))
    assert (hero(game).money, held(game, DEXTER), asked(game)) == (9, [], HER_ENCOUNTER)


def test_closing_a_gate_with_none_open_is_skipped():
    situation = scene(at="silver_twilight_lodge", cards=["silver_twilight_membership"], clues=2)
    game = situation.stack(french_hill=[7]).dice(*HITS).start("encounter")
    assert encounters(game.events) == [(DEXTER, "inner_sanctum")]
    assert (hero(game).clues, game.outcome, asked(game)) == (2, None, HER_ENCOUNTER)


# Every fight ends, and triggers do not feed each other.


def test_michael_mcglen_with_no_dice_against_a_ghoul_does_not_fight_for_ever():
    michael = ah.BASE.investigators["michael_mcglen"]
    content = ah.BASE.replacing(evolve(michael, fight=(1, 2, 3, 4)))
    situation = ah.Scenario(content=content).investigator("michael", at="rivertown")
    game = situation.investigator(AMANDA).monster("ghoul", "rivertown").dice(*HITS)
    game = after(game.start("movement"), "pass", "fight ghoul")
    assert (asked(game), hero(game).stamina) == (HER_MOVE, 7)
    assert monsters(game) == [("ghoul", "rivertown")]


def test_nor_does_he_with_fewer_dice_than_its_toughness():
    situation = scene("michael", against="shub_niggurath").in_play("heat_wave")
    game = situation.monster("ghoul", "rivertown").dice(*HITS).start("movement")
    game = after(game, "pass", "fight ghoul")
    assert (asked(game), monsters(game)) == (HER_MOVE, [("ghoul", "rivertown")])


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("favorite", ["trade", "flee", "use", "give", "set"])
def test_no_stubborn_policy_keeps_a_turn_going(favorite, seed):
    def stubborn(game):
        return next((it for it in game.actions if it.verb == favorite), game.actions[-seed % 2])

    situation = ah.Scenario(seed=seed, rules=PRESETS[seed % 2])
    cards = ["motorcycle", "patrol_wagon", "necronomicon", "heal", "wither"]
    situation = situation.investigator("michael", at="rivertown", cards=cards, money=3, clues=2)
    situation = situation.investigator(DEXTER, at="rivertown", cards=["knife"], money=3)
    game = situation.monster("warlock", "rivertown").monster("ghoul", "easttown").start()
    assert any(later.turn == 2 for later in islice(positions(game, stubborn), 200))


def test_being_lost_with_yigs_last_doom_token_awakens_it_once_and_devours_him_once():
    game = scene(against="yig", at="abyss", area=2).tracks(doom=9).start("movement")
    assert of_kind(game.events, Awakened) == [Awakened("yig", "doom")]
    assert (fates(game.events), game.doom, hero(game).id) == (["lost", "devoured"], 10, DEXTER)
    assert (game.phase, asked(game)) == ("final_battle", (AMANDA, "upkeep"))


# Counting.


def test_a_surge_with_more_gates_than_investigators_and_room_for_one():
    situation = with_gates(team(2).gate("another_dimension", at="woods"), 3)
    game = woods_card(crowded(situation, town=4))
    assert len(game.actions) == 4
    game = after(game, "move witch_house")
    assert (count_at(game, "witch_house"), count_at(game, "outskirts")) == (1, 3)
    assert (len(game.monsters), game.turn) == (4 + 4, 2)


def test_taking_the_first_tome_when_none_is_left_takes_nothing():
    tomes = [card for card in copies("unique") if ah.BASE.cards[card].tome]
    situation = scene(at="library").investigator("bob", at="uptown", cards=tomes)
    game = after(situation.stack(miskatonic_university=[1]).dice(*HITS).start("encounter"))
    assert (checks(game.events), held(game, DEXTER)) == ([("will", 2, True)], [])
    assert sorted(game.decks["unique"] + tuple(tomes)) == sorted(copies("unique"))


@pytest.mark.parametrize("first", [["evade cultist"], ["fight cultist", "attack"]])
def test_two_cultists_share_their_actions_but_are_faced_one_by_one(first):
    game = after(two_monsters("cultist", "cultist", *HITS).start("movement"), "pass")
    assert texts(game) == ["fight cultist", "evade cultist"]
    game = after(game, *first)
    assert texts(game) == ["fight cultist", "evade cultist"]
    game = after(game, "fight cultist", "attack")
    assert (asked(game), len(game.monsters)) == (HER_MOVE, int(first == ["evade cultist"]))


def test_two_withers_share_an_action_but_are_exhausted_one_by_one():
    game = after(meeting("cultist", *MISSES, cards=["wither", "wither"]), "fight cultist")
    assert sorted(texts(game)) == ["attack", "attack wither", "attack wither wither", "flee"]
    game = after(game, "attack wither")
    assert sorted(card.exhausted for card in hero(game).cards) == [False, True]
    assert texts(after(game, "attack wither")) == ["attack", "flee"]


# Randomness belongs to a position, and a copy is the same position.


def opening(game, bot=None, length=120):
    return list(islice(positions(game, bot), length))


def test_two_games_stepped_in_turn_each_equal_the_game_played_alone():
    apart = [opening(varied_game(seed)) for seed in (10, 11)]
    together = zip(positions(varied_game(10)), positions(varied_game(11)), strict=False)
    assert list(islice(together, 120)) == list(zip(*apart, strict=True))


def test_a_bot_that_looks_ahead_does_not_disturb_the_game():
    bot = ah.bots.Random(3)

    def peeking(game):
        for action in game.actions[:3]:
            ah.step(ah.reshuffle(game, 1), action)
            ah.step(game, action)
        return bot(game)

    assert opening(varied_game(10), peeking, 60) == opening(varied_game(10), bot, 60)


def test_a_game_neither_reads_nor_moves_pythons_own_generator():
    state = random.getstate()
    games = opening(varied_game(10))
    assert random.getstate() == state
    random.random()
    assert opening(varied_game(10)) == games


def test_neither_the_team_nor_its_choices_reshuffle_the_mythos_deck():
    def drawn(size, bot):
        rules = ah.Rules(mythos_abilities=False)
        game = ah.new_game(TEAM[:size], ancient_one="azathoth", seed=5, rules=rules)
        events = (event for later in positions(game, bot) for event in later.events)
        cards = (it.card for it in events if isinstance(it, MythosChanged) and it.how == "drawn")
        return list(islice(cards, 4))

    assert drawn(1, ah.bots.Random(1)) == drawn(3, ah.bots.Random(2))


ELSEWHERE = """
import pickle, sys
import arkham as ah

game, script = pickle.load(sys.stdin.buffer)
native = ah.play(ah.new_game(3, ancient_one="yig", seed=4), script)
same = game == native and hash(game) == hash(native)
pickle.dump((same, ah.playout(game, ah.bots.Random(1))), sys.stdout.buffer)
"""


def test_a_game_pickled_in_a_fight_is_the_same_game_in_another_process():
    game, script, bot = ah.new_game(3, ancient_one="yig", seed=4), [], ah.bots.Random()
    while game.decision.kind != "combat":
        script.append(str(bot(game)))
        game = ah.step(game, script[-1])
    other = subprocess.run(
        [sys.executable, "-c", ELSEWHERE],
        input=pickle.dumps((game, script)),
        env={**os.environ, "PYTHONHASHSEED": "123"},
        capture_output=True,
        check=True,
    )
    assert pickle.loads(other.stdout) == (True, ah.playout(game, ah.bots.Random(1)))


@pytest.mark.parametrize("seed", [9, 18, 27])
def test_the_random_bot_chooses_the_same_whatever_is_hidden(seed):
    bot = ah.bots.Random(seed)
    for number, game in enumerate(opening(varied_game(seed), length=80)):
        if game.outcome is None:
            other = ah.reshuffle(game, number)
            assert other.mythos_deck != game.mythos_deck
            assert bot(other) == bot(game)
