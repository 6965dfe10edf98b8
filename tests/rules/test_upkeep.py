"""The upkeep phase."""

import pytest

import arkham as ah
from arkham.events import DiceRolled
from tests.rules.support import (
    AMANDA,
    DEXTER,
    HITS,
    MISSES,
    after,
    asked,
    checks,
    hero,
    scene,
    verbs,
    wait,
)
from tests.support import held, of_kind, texts, told

LOST = "lost_in_time_and_space"


def settings(game, skill):
    return [int(it.args[1]) for it in game.actions if it.args[:1] == (skill,)]


def rolled_for(events):
    return [roll.source for roll in of_kind(events, DiceRolled)]


def test_one_who_was_lost_comes_back_to_any_street_or_open_location():
    game = scene(at=LOST).tracks(terror=3).start()
    assert asked(game) == (DEXTER, "place")
    assert len(game.actions) == 9 + 26 - 1
    assert {"move uptown", "move library"} <= set(texts(game))
    assert not {"move general_store", "move jail", "move sky", "move abyss"} & set(texts(game))
    game = after(game, "move library")
    assert (hero(game).place, asked(game)) == ("library", (DEXTER, "upkeep"))


def test_one_who_is_lost_stays_there_until_he_has_missed_his_turn():
    game = scene(at=LOST, delayed=True).start()
    assert (hero(game).place, asked(game)) == (LOST, (AMANDA, "upkeep"))
    game = after(wait(game, 2)[0], "pass")
    assert asked(game) == (DEXTER, "place")


def test_coming_back_onto_a_gate_gives_no_explored_marker():
    game = after(scene(at=LOST).gate("abyss", at="woods").start(), "move woods")
    assert not hero(game).explored
    assert hero(wait(game, 1, "encounter")[0]).place == "abyss"


def test_exhausted_cards_are_refreshed():
    game = after(scene(cards=["motorcycle"]).start("movement"), "use motorcycle")
    assert hero(wait(game, 1, "encounter")[0]).cards[0].exhausted
    assert not hero(wait(game, 2, "movement")[0]).cards[0].exhausted


@pytest.mark.parametrize(
    ("name", "cards", "income"),
    [
        (DEXTER, [], 0),
        (DEXTER, ["retainer"], 2),
        (DEXTER, ["deputy_of_arkham"], 1),
        ("jenny", ["retainer"], 3),
    ],
)
def test_incomes_are_paid(name, cards, income):
    assert hero(scene(name, cards=cards).dice(6).start()).money == income


@pytest.mark.parametrize("card", ["blessing", "curse", "retainer"])
@pytest.mark.parametrize(("face", "kept"), [(1, False), (2, True)])
def test_a_blessing_a_curse_or_a_retainer_is_lost_on_a_one(card, face, kept):
    assert held(scene(cards=[card]).dice(face).start(), DEXTER) == [card] * kept


def test_a_retainer_pays_before_it_is_rolled_for():
    assert hero(scene(cards=["retainer"]).dice(1).start()).money == 2


@pytest.mark.parametrize(("face", "question"), [(3, "offer"), (4, "upkeep")])
def test_a_bank_loan_asks_for_a_dollar_on_one_to_three(face, question):
    assert asked(scene(cards=["bank_loan"], money=1).dice(face).start()) == (DEXTER, question)


@pytest.mark.parametrize(
    ("card", "place", "stack", "script"),
    [
        ("blessing", "south_church", {"southside": [2]}, []),
        ("curse", "unvisited_isle", {"merchant_district": [4]}, []),
        ("retainer", "newspaper", {"northside": [3]}, []),
        ("bank_loan", "bank_of_arkham", {}, ["use bank_loan"]),
    ],
)
def test_a_new_card_is_not_rolled_for_until_the_second_upkeep(card, place, stack, script):
    game = scene(at=place).stack(**stack).dice(1, 1, *HITS).start("encounter")
    game, events = wait(after(game, *script), 2, "movement")
    assert (held(game, DEXTER), rolled_for(events)) == ([card], [])
    game = after(game, "pass", f"move {ah.BASE.places[place].street}")
    assert rolled_for(wait(game, 3)[1]) == [card]


def test_a_starting_card_is_not_rolled_for_on_the_first_turn():
    game = ah.new_game(["mary"], ancient_one="azathoth", seed=0, rules=ah.Rules.beginner())
    game, events = told(game, "pass", "pass")
    assert (game.turn, game.phase, rolled_for(events)) == (1, "movement", [])
    game = after(game, "move southside", "pass")
    assert (game.turn, rolled_for(game.events)) == (2, ["blessing"])


def test_an_upkeep_roll_is_no_skill_check():
    game = scene(cards=["blessing", "lucky_cigarette_case"], clues=3).dice(*MISSES).start()
    assert (asked(game), checks(game.events)) == ((DEXTER, "upkeep"), [])
    assert held(game, DEXTER) == ["lucky_cigarette_case"]


@pytest.mark.parametrize(("name", "speeds"), [("bob", [3]), (DEXTER, [3, 4]), ("joe", [4, 5, 6])])
def test_a_slider_moves_as_far_as_his_focus(name, speeds):
    assert settings(scene(name).start(), "speed") == speeds


def test_a_slider_moves_both_ways_and_sets_both_of_its_skills():
    game = scene(fight=3).start()
    assert settings(game, "fight") == [1, 2, 4]
    dexter = hero(after(game, "set will 2"))
    assert (dexter.fight, dexter.will) == (2, 2)


def test_focus_is_shared_between_the_sliders():
    game = after(scene().start(), "set speed 3")
    assert (settings(game, "fight"), settings(game, "lore")) == ([2], [3])
    assert asked(after(game, "set lore 3")) == (AMANDA, "upkeep")
    assert asked(after(scene().start(), "set speed 4")) == (AMANDA, "upkeep")


def test_each_slider_is_set_at_most_once():
    assert settings(after(scene("joe").start(), "set speed 4"), "speed") == []


def test_focus_comes_back_each_turn():
    game, _ = wait(after(scene().start(), "set speed 4"), 2)
    assert settings(after(game, "pass"), "fight") == [2, 3]


@pytest.mark.parametrize(
    ("script", "dice"), [(["set lore 4", "use heal"], 5), (["use heal", "set lore 4"], 3)]
)
def test_cards_and_sliders_come_in_any_order(script, dice):
    game, events = told(scene(cards=["heal"], stamina=1).dice(*MISSES).start(), *script)
    assert (hero(game).lore, checks(events)) == (4, [("spell", dice, False)])


def test_pass_ends_his_upkeep():
    game = scene(cards=["heal"], stamina=1).start()
    assert verbs(game) == {"pass", "set", "use"}
    assert asked(after(game, "pass")) == (AMANDA, "upkeep")
