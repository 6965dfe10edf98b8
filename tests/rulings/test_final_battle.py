"""Rulings 129 to 136: the final battle. At terror 0, Hastur changes no combat check."""

import pytest

import arkham as ah
from arkham import effects as fx
from arkham import events as ev
from tests.harness.readers import held, of_kind
from tests.harness.scenes import MISSES, SIXES
from tests.rulings.helpers import BOX, dice_rolled, town


def test_r129_the_environment_and_the_rumor_are_discarded():
    game = (
        town("hastur")
        .in_play("heat_wave")
        .in_play("the_great_ritual")
        .investigator("joe")
        .start("final_battle")
    )
    assert (game.environment, game.rumor) == (None, None)


def test_r130_no_money_is_gained_and_no_retainer_or_loan_is_rolled_for():
    cards = ["bank_loan", "deputy_of_arkham", "retainer"]
    run = town("hastur").investigator("jenny", cards=cards).dice(*MISSES).run("final_battle")
    assert (
        run.game.investigator("jenny").money,
        held(run.game, "jenny"),
        of_kind(run.events, ev.DiceRolled),
    ) == (0, cards, [])


def test_r130_no_clues_are_gained():
    # No card of the base box would give any.
    diary = fx.Card(
        "Diary", deck="common", abilities=[fx.Trigger("upkeep_begins", fx.Gain(clues=1))]
    )
    reader = town("hastur", content=BOX.adding(diary)).investigator("joe", cards=["diary"])
    before = reader.start("upkeep")
    during = reader.start("final_battle")
    assert (before.investigator("joe").clues, during.investigator("joe").clues) == (1, 0)


def test_r131_each_round_starts_with_a_whole_upkeep():
    battle = town("hastur").investigator("joe", cards=["blessing"]).dice(2, *[6] * 6, 1)
    game = battle.run("final_battle").do("pass").game
    assert (game.round, held(game, "joe")) == (2, [])
    assert ah.is_legal(game, "set fight 5")


def test_r131_trades_can_be_made_before_and_after_the_other_upkeep_actions():
    battle = (
        town("hastur")
        .investigator("joe", at="uptown", cards=["knife"])
        .investigator("amanda", at="uptown", cards=["axe"])
    )
    game = (
        battle.run("final_battle")
        .do("trade amanda", "give knife", "pass", "set fight 3", "trade amanda", "take axe")
        .game
    )
    assert (held(game, "joe"), held(game, "amanda")) == (["axe"], ["knife"])


def test_r132_investigators_can_trade_wherever_they_were():
    battle = (
        town("hastur")
        .investigator("joe", at="uptown", cards=["knife"])
        .investigator("amanda", at="abyss")
    )
    game = battle.run("final_battle").do("trade amanda", "give knife").game
    assert held(game, "amanda") == ["knife"]


@pytest.mark.parametrize(
    ("helper", "cards", "help_", "left"),
    [
        ("vincent", [], "physician", (1, 2)),
        ("carolyn", [], "psychology", (2, 1)),
        ("dexter", ["heal"], "heal", (1, 4)),
    ],
)
def test_r132_abilities_and_spells_reach_one_who_was_elsewhere(helper, cards, help_, left):
    battle = (
        town("hastur")
        .investigator(helper, at="uptown", cards=cards)
        .investigator("joe", at="abyss", sanity=1, stamina=1)
    )
    game = battle.dice(*SIXES).run("final_battle").do(f"use {help_}").game
    assert (game.investigator("joe").sanity, game.investigator("joe").stamina) == left


def test_r133_a_combat_spell_is_cast_again_for_every_attack():
    battle = town("hastur").investigator("dexter", cards=["shrivelling"]).dice(6, *[1] * 7, *SIXES)
    run = battle.run("final_battle").do("pass", "attack shrivelling", "pass", "attack shrivelling")
    assert (dice_rolled(run, "spell"), dice_rolled(run, "combat")) == ([1, 1], [1 + 6, 1 + 6])
    assert run.game.investigator("dexter").sanity == 5 - 2


def test_r134_successes_are_pooled_and_the_rest_is_kept_for_the_next_round():
    battle = (
        town("hastur")
        .investigator("joe", fight=2)
        .investigator("amanda", fight=1)
        .investigator("bob", fight=2)
        .dice(*SIXES)
    )
    game = battle.run("final_battle").do("pass", "pass", "pass").game
    assert (game.round, game.doom, game.successes) == (2, 13 - 1, 2)
    game = ah.play(game, ["pass"] * 3)
    assert (game.round, game.doom, game.successes) == (3, 13 - 3, 1)


def test_r135_ithaqua_has_one_die_rolled_for_each_item_that_can_be_lost():
    cards = ["knife", "derringer_18", "wither", "deputys_revolver", "anna_kaslow"]
    run = town("ithaqua").investigator("joe", cards=cards).dice(1, 6).run("final_battle")
    assert [(roll.source, roll.dice) for roll in of_kind(run.events, ev.DiceRolled)] == [
        ("knife", (1,)),
        ("wither", (6,)),
    ]
    assert held(run.game, "joe") == ["anna_kaslow", "deputys_revolver", "derringer_18", "wither"]


def test_r136_a_cancelled_attack_still_makes_the_next_one_harder():
    battle = town("hastur").investigator("joe", luck=3, cards=["warding_statue"]).dice(*SIXES)
    run = battle.run("final_battle").do("pass", "use warding_statue", "pass")
    assert dice_rolled(run, "luck") == [3 + 0]  # and not the first round's +1
