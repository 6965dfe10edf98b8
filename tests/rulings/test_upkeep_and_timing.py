"""Rulings 15 to 20: upkeep and timing."""

import pytest

import arkham as ah
from arkham import events as ev
from tests.harness.readers import fates, held, of_kind, texts
from tests.harness.scenes import MISSES, SIXES
from tests.rulings.helpers import encounter_places, town


def test_r15_cards_refresh_before_anything_else_in_upkeep():
    # Lost at the docks, Joe is asked where he comes back as the upkeep of turn 3 begins.
    docks = (
        town()
        .investigator("joe", at="river_docks", cards=["motorcycle"])
        .stack(merchant_district=[6])
    )
    game = docks.dice(*MISSES).run("movement").do("use motorcycle", "pass").game
    assert (game.turn, game.phase, game.decision.kind) == (3, "upkeep", "place")
    assert [card.exhausted for card in game.investigator("joe").cards] == [False]


@pytest.mark.parametrize(
    ("card", "at", "pile", "script"),
    [
        ("blessing", "south_church", {"southside": [2]}, []),
        ("curse", "silver_twilight_lodge", {"french_hill": [3]}, []),
        ("retainer", "newspaper", {"northside": [3]}, []),
    ],
)
def test_r16_a_new_blessing_curse_or_retainer_is_first_rolled_for_in_its_second_upkeep(
    card, at, pile, script
):
    game = (
        town()
        .investigator("joe", at=at)
        .stack(**pile)
        .dice(*MISSES)
        .run("encounter")
        .do(*script)
        .game
    )
    assert (game.turn, held(game, "joe")) == (2, [card])
    game = ah.play(game, ["pass", f"move {ah.BASE.places[at].street}", "pass"])
    assert (game.turn, held(game, "joe")) == (3, [])


def test_r16_a_new_loan_is_not_rolled_for_in_its_first_upkeep():
    bank = town().investigator("joe", at="bank_of_arkham").dice(*MISSES)
    run = bank.run("encounter").do("use bank_loan", "pass")
    assert (run.game.turn, run.game.phase, run.game.investigator("joe").money) == (
        2,
        "movement",
        10,
    )
    assert of_kind(run.events, ev.DiceRolled) == []


@pytest.mark.parametrize(
    ("card", "at", "pile"),
    [
        ("blessing", "south_church", {"southside": [2]}),
        ("curse", "silver_twilight_lodge", {"french_hill": [3]}),
        ("retainer", "newspaper", {"northside": [3]}),
    ],
)
def test_r17_gaining_a_special_card_again_skips_its_next_roll(card, at, pile):
    again = town().investigator("joe", at=at, cards=[card]).stack(**pile).dice(*MISSES)
    run = again.run("encounter")
    assert (run.game.turn, held(run.game, "joe"), of_kind(run.events, ev.DiceRolled)) == (
        2,
        [card],
        [],
    )


@pytest.mark.parametrize("phase", ["upkeep", "movement"])
def test_r18_duke_can_be_let_go_in_upkeep_and_in_movement(phase):
    game = town().investigator("joe", sanity=1, cards=["duke"]).run(phase).do("use duke").game
    assert game.investigator("joe").sanity == 4


def test_r18_duke_can_be_let_go_at_a_gate():
    woods = (
        town()
        .gate("abyss", at="woods")
        .investigator("joe", at="woods", explored=True, sanity=1, cards=["duke"])
    )
    game = woods.run("encounter").do("use duke").game
    assert game.investigator("joe").sanity == 4
    assert ah.is_legal(game, "close fight")


def test_r18_sir_william_can_be_let_go_before_an_encounter_is_drawn():
    store = town().investigator(
        "joe", at="general_store", money=1, stamina=1, cards=["william_brinton"]
    )
    game = store.run("encounter").do("use william_brinton").game
    assert game.investigator("joe").stamina == 6
    assert texts(game) == ["encounter", "use shop"]


def test_r18_duke_can_be_let_go_before_facing_a_monster():
    street = (
        town()
        .investigator("joe", at="uptown", sanity=1, cards=["duke"])
        .monster("zombie", at="uptown")
    )
    game = street.run("movement").do("pass", "use duke").game
    assert game.investigator("joe").sanity == 4
    assert texts(game) == ["fight zombie", "evade zombie"]


def test_r18_a_loan_can_be_paid_off_in_movement():
    game = (
        town()
        .investigator("joe", money=10, cards=["bank_loan"])
        .run("movement")
        .do("use bank_loan")
        .game
    )
    assert (game.phase, game.investigator("joe").money, held(game, "joe")) == ("movement", 0, [])


def test_r18_a_loan_can_be_paid_off_before_an_encounter_is_drawn():
    store = town().investigator("joe", at="general_store", money=11, cards=["bank_loan"])
    game = store.run("encounter").do("use bank_loan").game
    assert (game.investigator("joe").money, held(game, "joe")) == (1, [])
    assert texts(game) == ["encounter", "use shop"]


def test_r18_duke_cannot_save_one_whom_an_encounter_takes_to_no_sanity():
    library = (
        town()
        .investigator("joe", at="library", sanity=1, cards=["duke"])
        .stack(miskatonic_university=[5])
    )
    run = library.run("encounter")
    assert (fates(run), held(run.game, "joe")) == (["insane"], ["duke"])


def test_r18_duke_cannot_be_let_go_in_the_middle_of_an_encounter():
    cave = (
        town()
        .investigator("joe", at="black_cave", sanity=1, cards=["duke"])
        .stack(rivertown=[4], cup=["cultist"])
    )
    game = cave.start("encounter")
    assert texts(game) == ["fight cultist", "evade cultist"]
    assert texts(ah.step(game, "fight cultist")) == ["attack", "flee"]


@pytest.mark.parametrize(("card", "stamina"), [("flesh_ward", 5), ("food", 4)])
def test_r19_a_card_that_answers_a_loss_can_be_used_inside_an_encounter(card, stamina):
    diner = (
        town().investigator("amanda", at="velmas_diner", lore=4, cards=[card]).stack(easttown=[6])
    )
    game = diner.dice(*SIXES).run("encounter").do(f"use {card}").game
    assert game.investigator("amanda").stamina == stamina


def test_r20_one_whose_turn_an_encounter_ends_does_nothing_more_that_turn():
    # The card would give a unique item after the loss, and the asylum would offer its care.
    docks = (
        town().investigator("joe", at="river_docks", sanity=1, money=2).stack(merchant_district=[4])
    )
    run = docks.run("encounter")
    assert (run.game.turn, run.game.investigator("joe").place, held(run.game, "joe")) == (
        2,
        "arkham_asylum",
        [],
    )
    assert encounter_places(run) == ["river_docks"]
