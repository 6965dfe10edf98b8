"""The upkeep phase."""

import pytest

import arkham as ah
from arkham.events import DiceRolled
from tests.harness.readers import asked, checks, held, investigator, of_kind, texts, verbs
from tests.harness.run import Run, after, in_phase
from tests.harness.scenes import AMANDA, DEXTER, MISSES, SIXES, UPKEEP_OVER, for_rules

LOST = "lost_in_time_and_space"


def settings(game, skill):
    return [int(it.args[1]) for it in game.actions if it.args[:1] == (skill,)]


def rolled_for(events):
    return [roll.source for roll in of_kind(events, DiceRolled)]


def test_one_who_was_lost_comes_back_to_any_street_or_open_location():
    game = for_rules.scene(at=LOST).tracks(terror=3).start()
    assert asked(game) == (DEXTER, "place")
    assert len(game.actions) == 9 + 26 - 1
    assert {"move uptown", "move library"} <= set(texts(game))
    assert not {"move general_store", "move jail", "move sky", "move abyss"} & set(texts(game))
    game = in_phase(game, "move library")
    assert (investigator(game).place, asked(game)) == ("library", (DEXTER, "upkeep"))


def test_one_who_is_lost_stays_there_until_they_have_missed_a_turn():
    game = for_rules.with_partner.scene(at=LOST, delayed=True).start()
    assert (investigator(game).place, asked(game)) == (LOST, (AMANDA, "upkeep"))
    game = Run(game).until("upkeep", turn=2).do("pass").game
    assert asked(game) == (DEXTER, "place")


def test_coming_back_onto_a_gate_gives_no_explored_marker():
    game = in_phase(for_rules.scene(at=LOST).gate("abyss", at="woods").start(), "move woods")
    assert not investigator(game).explored
    assert Run(game).until("encounter").investigator.place == "abyss"


def test_exhausted_cards_are_refreshed():
    game = after(
        for_rules.with_partner.scene(cards=["motorcycle"]).start("movement"), "use motorcycle"
    )
    assert Run(game).until("encounter").investigator.cards[0].exhausted
    assert not Run(game).until("movement", turn=2).investigator.cards[0].exhausted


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
    assert investigator(for_rules.scene(who=name, cards=cards).dice(6).start()).money == income


@pytest.mark.parametrize("card", ["blessing", "curse", "retainer"])
@pytest.mark.parametrize(("face", "kept"), [(1, False), (2, True)])
def test_a_blessing_a_curse_or_a_retainer_is_lost_on_a_one(card, face, kept):
    assert held(for_rules.scene(cards=[card]).dice(face).start(), DEXTER) == [card] * kept


def test_a_retainer_pays_before_it_is_rolled_for():
    assert investigator(for_rules.scene(cards=["retainer"]).dice(1).start()).money == 2


@pytest.mark.parametrize(("face", "money"), [(3, 0), (4, 1)])
def test_a_bank_loan_takes_a_dollar_on_one_to_three_without_a_question(face, money):
    game = for_rules.scene(cards=["bank_loan"], money=1).dice(face).start()
    assert (asked(game), investigator(game).money) == ((DEXTER, "upkeep"), money)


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
    game = (
        for_rules.with_partner.scene(at=place).stack(**stack).dice(1, 1, *SIXES).start("encounter")
    )
    run = Run(game).do(*script).until("movement", turn=2)
    assert (held(run.game, DEXTER), rolled_for(run.events)) == ([card], [])
    game = after(run.game, "pass", f"move {ah.BASE.places[place].street}")
    assert rolled_for(Run(game).until("movement", turn=3).events) == [card]


def test_a_starting_card_is_not_rolled_for_on_the_first_turn():
    game = ah.new_game(["mary"], ancient_one="azathoth", seed=0, rules=ah.Rules.beginner())
    run = Run(game).do("pass", "pass")
    assert (run.game.turn, run.game.phase, rolled_for(run.events)) == (1, "movement", [])
    assert rolled_for(run.do("move southside").until("movement", turn=2).events) == ["blessing"]


def test_an_upkeep_roll_is_no_skill_check():
    game = (
        for_rules.scene(cards=["blessing", "lucky_cigarette_case"], clues=3).dice(*MISSES).start()
    )
    assert (asked(game), checks(game)) == ((DEXTER, "upkeep"), [])
    assert held(game, DEXTER) == ["lucky_cigarette_case"]


@pytest.mark.parametrize(("name", "speeds"), [("bob", [3]), (DEXTER, [3, 4]), ("joe", [4, 5, 6])])
def test_a_slider_moves_as_far_as_the_focus(name, speeds):
    assert settings(for_rules.scene(who=name).start(), "speed") == speeds


def test_a_slider_moves_both_ways_and_sets_both_of_its_skills():
    game = for_rules.scene(fight=3).start()
    assert settings(game, "fight") == [1, 2, 4]
    dexter = investigator(in_phase(game, "set will 2"))
    assert (dexter.fight, dexter.will) == (2, 2)


def test_focus_is_shared_between_the_sliders():
    game = in_phase(for_rules.scene().start(), "set speed 3")
    assert (settings(game, "fight"), settings(game, "lore")) == ([2], [3])
    assert asked(in_phase(game, "set lore 3")) == UPKEEP_OVER
    assert asked(in_phase(for_rules.scene().start(), "set speed 4")) == UPKEEP_OVER


def test_each_slider_is_set_at_most_once():
    assert settings(in_phase(for_rules.scene(who="joe").start(), "set speed 4"), "speed") == []


def test_focus_comes_back_each_turn():
    game = (
        Run(for_rules.with_partner.scene().start()).do("set speed 4").until("upkeep", turn=2).game
    )
    assert settings(after(game, "pass"), "fight") == [2, 3]


@pytest.mark.parametrize(
    ("script", "dice"), [(["set lore 4", "use heal"], 5), (["use heal", "set lore 4"], 3)]
)
def test_cards_and_sliders_come_in_any_order(script, dice):
    run = for_rules.scene(cards=["heal"], stamina=1).dice(*MISSES).run("upkeep").do(*script)
    assert (run.investigator.lore, checks(run)) == (4, [("spell", dice, False)])


def test_pass_ends_the_upkeep():
    game = for_rules.scene(cards=["heal"], stamina=1).start()
    assert verbs(game) == {"pass", "set", "use"}
    assert asked(in_phase(game, "pass")) == UPKEEP_OVER


@pytest.mark.parametrize(
    ("cards", "money", "waits"),
    [
        (["bank_loan"], 10, True),
        (["bank_loan"], 9, False),
        (["bank_loan", "voice_of_ra"], 0, True),  # a default would take the spell
        (["blessing", "voice_of_ra"], 0, True),
        (["blessing"], 0, False),
        (["curse", "voice_of_ra"], 0, False),  # the spell is never better cast under the curse
        (["retainer", "voice_of_ra"], 0, False),
    ],
)
def test_the_rolls_wait_only_for_what_is_better_done_first(cards, money, waits):
    game = for_rules.scene(cards=cards, money=money).dice(6).start()
    assert ("roll" in game.actions, rolled_for(game.events)) == (waits, [] if waits else cards[:1])


def test_roll_makes_the_rolls_once_and_the_upkeep_goes_on():
    run = for_rules.scene(cards=["bank_loan"], money=11).run("upkeep", [1])
    run.do("set speed 3", "roll")
    assert (run.investigator.money, asked(run.game)) == (10, (DEXTER, "upkeep"))
    assert ("roll" in run.options, "use bank_loan" in run.options) == (False, True)
    assert (settings(run.game, "speed"), settings(run.game, "fight")) == ([], [2])
    assert rolled_for(run.do("pass").events) == ["bank_loan"]


def test_pass_makes_the_rolls_that_were_waiting_and_ends_the_upkeep():
    run = for_rules.scene(cards=["blessing", "voice_of_ra"]).run("upkeep", [1]).do("pass")
    assert (run.cards, asked(run.game)) == (["voice_of_ra"], UPKEEP_OVER)
