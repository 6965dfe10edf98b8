"""Rulings 65 to 75: items and special cards."""

import pytest

import arkham as ah
from arkham import events as ev
from tests.harness.readers import held, of_kind, texts
from tests.harness.run import Run
from tests.harness.scenes import MISSES, SIXES
from tests.rulings.helpers import check_results, dice_rolled, town

DEPUTY = ["deputy_of_arkham", "deputys_revolver", "patrol_wagon"]


def test_r65_a_named_card_is_fetched_from_anywhere_in_its_deck():
    diner = (
        town().investigator("joe", at="velmas_diner").stack(easttown=[2], common=["rifle", "axe"])
    )
    game = diner.run("encounter").do("accept").game
    assert held(game, "joe") == ["food"]


def test_r65_the_deck_is_shuffled_after_a_named_card_is_fetched():
    top = ("rifle", "axe", "knife")
    diner = (
        town()
        .investigator("joe", at="velmas_diner")
        .investigator("amanda", at="general_store", money=9)
    )
    run = diner.stack(easttown=[2], common=top).run("encounter").do("accept", "use shop")
    (shown,) = of_kind(run.events, ev.CardsShown)
    assert shown.cards != top


def test_r66_the_first_card_of_a_kind_is_taken_and_those_above_it_go_under_the_deck():
    # Pete, who can draw from the bottom, finds the card that Joe passed over.
    library = town().investigator("joe", at="library").investigator("pete", at="the_unnamable")
    library = library.stack(
        miskatonic_university=[1],
        merchant_district=[7],
        unique=["gate_box", "necronomicon", "silver_key"],
    )
    game = library.dice(*SIXES).start("encounter")
    assert held(game, "joe") == ["necronomicon"]
    assert held(ah.step(game, "draw top"), "pete") == ["silver_key"]
    assert held(ah.step(game, "draw bottom"), "pete") == ["gate_box"]


def test_r67_the_cross_and_the_bullwhip_help_without_being_in_hand():
    street = (
        town()
        .investigator("joe", at="uptown", cards=["cross", "bullwhip", "tommy_gun"])
        .monster("byakhee", at="uptown")
    )
    script = ["pass", "fight byakhee", "attack tommy_gun", "use bullwhip"]
    run = street.dice(6, 6, 6, *[1] * 8, 6).run("movement").do(*script)
    assert dice_rolled(run, "horror") == [3 - 1 + 1]
    assert run.game.investigator("joe").monster_trophies == ("byakhee",)


def test_r68_an_exhausted_bullwhip_still_adds_its_die():
    street = (
        town().investigator("joe", at="uptown", cards=["bullwhip"]).monster("cultist", at="uptown")
    )
    script = ["pass", "fight cultist", "attack bullwhip", "use bullwhip", "attack bullwhip"]
    run = street.dice(*MISSES).run("movement").do(*script)
    assert [card.exhausted for card in run.game.investigator("joe").cards] == [True]
    assert dice_rolled(run, "combat") == [3 + 1, 3 + 1]


def test_r69_the_gate_box_leads_home_by_any_gate_with_an_explored_marker():
    abyss = (
        town()
        .gate("yuggoth", at="woods")
        .gate("rlyeh", at="graveyard")
        .investigator("joe", at="abyss", area=2, cards=["gate_box"])
    )
    game = abyss.start("movement")
    assert texts(game) == ["move woods", "move graveyard"]
    joe = ah.step(game, "move graveyard").investigator("joe")
    assert (joe.place, joe.explored) == ("graveyard", True)


def test_r70_the_flute_is_played_after_the_evade_and_horror_checks():
    street = (
        town()
        .investigator("joe", at="uptown", cards=["flute_of_the_outer_gods"])
        .monster("zombie", at="uptown")
    )
    game = street.dice(*[1] * 5, *SIXES).run("movement").do("pass").game
    assert not ah.is_legal(game, "use flute_of_the_outer_gods")
    run = Run(game).do("evade zombie", "use flute_of_the_outer_gods")
    assert check_results(run) == [("evade", False), ("horror", True)]
    assert run.game.investigator("joe").monster_trophies == ("zombie",)


def test_r71_one_who_has_the_dollar_must_pay_the_interest():
    game = town().investigator("joe", money=3, cards=["bank_loan"]).dice(3).start("upkeep")
    assert (game.decision.kind, game.investigator("joe").money, held(game, "joe")) == (
        "upkeep",
        2,
        ["bank_loan"],
    )


@pytest.mark.parametrize("face", [4, 5, 6])
def test_r71_a_high_roll_neither_costs_interest_nor_ends_the_loan(face):
    game = town().investigator("joe", money=3, cards=["bank_loan"]).dice(face).start("upkeep")
    assert (game.investigator("joe").money, held(game, "joe")) == (3, ["bank_loan"])


def test_r71_the_holder_of_a_loan_may_give_everything_away():
    street = (
        town()
        .investigator("joe", at="uptown", money=3, cards=["bank_loan", "knife"])
        .investigator("amanda", at="uptown")
    )
    game = street.run("movement").do("trade amanda", "give $3", "give knife").game
    assert (game.investigator("amanda").money, held(game, "amanda")) == (3, ["knife"])


def test_r72_the_deputy_can_be_arrested_and_stays_deputy():
    station = (
        town()
        .investigator("joe", at="train_station", cards=DEPUTY)
        .investigator("amanda", at="uptown")
    )
    game = station.stack(northside=[1]).dice(*MISSES).start("encounter")
    assert (game.investigator("joe").place, held(game, "joe")) == ("jail", DEPUTY)


@pytest.mark.parametrize(("amandas_cards", "for_sale"), [([], True), (["deputy_of_arkham"], False)])
def test_r73_nobody_can_buy_the_post_or_its_gear_while_there_is_a_deputy(amandas_cards, for_sale):
    station = town().investigator("joe", at="police_station", gate_trophies=["abyss", "rlyeh"])
    game = (
        station.investigator("amanda", at="uptown", cards=amandas_cards)
        .stack(easttown=[3])
        .start("encounter")
    )
    assert ah.is_legal(game, "use deputized") == for_sale


def test_r74_the_wagon_meets_the_monsters_at_both_ends_and_none_between():
    ride = (
        town()
        .investigator("joe", at="uptown", cards=["patrol_wagon"])
        .monster("zombie", at="uptown")
        .monster("maniac", at="northside")
    )
    ride = (
        ride.monster("gug", at="miskatonic_university").monster("gug", at="southside").dice(*SIXES)
    )
    run = ride.run("movement").do(
        "use patrol_wagon", "move northside", "evade zombie", "evade maniac"
    )
    assert [event.foe for event in of_kind(run.events, ev.Fought)] == ["zombie", "maniac"]
    assert (run.game.turn, run.game.investigator("joe").place) == (2, "northside")


def test_r75_one_who_rides_the_wagon_does_not_walk_before_or_after():
    ride = town().investigator("joe", at="uptown", cards=["patrol_wagon"])
    walked = ride.run("movement").do("move southside").game
    rode = ride.run("movement").do("use patrol_wagon", "move northside").game
    assert not ah.is_legal(walked, "use patrol_wagon")
    assert rode.turn == 2
