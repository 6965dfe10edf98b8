"""The final battle against the Ancient One.

Most tests face Hastur at terror 0: it takes no die from an attack, and its own is a luck check.
"""

import pytest

import arkham as ah
from arkham import effects as fx
from arkham.events import AncientOneAttacked, Checked, DiceRolled, Used
from tests.harness.readers import asked, checks, fates, held, investigator, of_kind, texts, verbs
from tests.harness.run import Run, after
from tests.harness.scenes import AMANDA, BOB, DEXTER, MISSES, SIXES, either_clue_rule
from tests.harness.town import team


def facing(against="hastur", rules=None, **sheet):
    return ah.Scenario(against, rules=rules or ah.Rules()).investigator(DEXTER, **sheet)


def battle(scenario, *dice):
    return after(scenario.dice(*dice).start("final_battle"))


def rolls(events):
    return [(check.investigator, check.kind) for check in of_kind(events, Checked)]


def test_the_mythos_cards_in_play_are_discarded():
    game = battle(facing().in_play("heat_wave").in_play("the_great_ritual"))
    assert (game.environment, game.rumor, len(game.mythos_deck)) == (None, None, 67)


def test_whoever_is_lost_is_devoured_and_not_replaced():
    game = battle(facing(at="lost_in_time_and_space").investigator(AMANDA))
    assert (fates(game, DEXTER), investigator(game).id, investigator(game).devoured) == (
        ["devoured"],
        DEXTER,
        True,
    )
    assert asked(game) == (AMANDA, "upkeep")


@pytest.mark.parametrize("sheet", [{"at": "abyss"}, {"at": "jail"}, {"delayed": True}])
def test_everyone_else_fights_wherever_they_are(sheet):
    game = battle(facing(**sheet), *SIXES)
    assert asked(game) == (DEXTER, "upkeep")
    assert after(game, "pass").doom == 13 - 1


def test_the_start_of_the_battle_affects_each_investigator_once():
    game = battle(facing("yig").investigator(AMANDA, cards=["blessing"]), *SIXES)
    assert (held(game, DEXTER), held(game, AMANDA)) == (["curse"], [])
    assert held(after(game, "pass", "pass"), AMANDA) == []


def test_nobody_gains_money_or_rolls_for_a_retainer_or_a_loan():
    cards = ["retainer", "bank_loan", "deputy_of_arkham"]
    game = battle(ah.Scenario("hastur").investigator("jenny", cards=cards), *MISSES)
    assert (investigator(game).money, held(game, "jenny")) == (0, sorted(cards))
    assert of_kind(game.events, DiceRolled) == []


@pytest.mark.parametrize("card", ["blessing", "curse"])
def test_blessings_and_curses_are_still_rolled_for(card):
    assert held(battle(facing(cards=[card]), 1), DEXTER) == []


def test_each_round_has_an_upkeep_with_its_focus():
    game = after(battle(facing(), *SIXES), "set fight 3")
    assert (game.round, investigator(game).fight, game.doom) == (2, 3, 13 - 3)
    assert "set fight 4" in game.actions


def test_the_first_player_marker_passes_before_the_attacks_of_each_round():
    game = battle(team(2, against="hastur"), *SIXES)
    assert asked(game) == (DEXTER, "upkeep")
    game = after(game, "pass", "pass")
    order = [(AMANDA, "combat"), (DEXTER, "combat"), (AMANDA, "luck"), (DEXTER, "luck")]
    assert (rolls(game.events), asked(game)) == (order, (AMANDA, "upkeep"))
    assert rolls(after(game, "pass", "pass").events)[0] == (DEXTER, "combat")


def test_all_may_trade_as_if_in_one_place_but_never_clues_or_trophies():
    scenario = facing(at="abyss", cards=["knife"], clues=2, monster_trophies=["ghoul"])
    game = battle(scenario.investigator(BOB, at="woods"))
    while "trade bob_jenkins" not in game.actions:
        game = after(game, "pass")
    game = after(game, "trade bob_jenkins")
    assert texts(game) == ["pass", "give knife"]
    assert held(after(game, "give knife"), BOB) == ["knife"]


def pass_until_offered(game, name, wanted):
    """Pass until this investigator can do something."""
    while game.decision.investigator != name or wanted not in game.actions:
        game = after(game, "pass")
    return game


def test_a_card_is_refreshed_before_it_is_traded():
    game = battle(facing(cards=["wither"]).investigator(BOB), *SIXES)
    game = after(pass_until_offered(game, DEXTER, "attack wither"), "attack wither")
    game = after(
        pass_until_offered(game, BOB, "trade dexter_drake"), "trade dexter_drake", "take wither"
    )
    while game.decision.kind != "combat" and game.round == 2:
        game = after(game, "pass")
    assert (game.round, asked(game), "attack wither" in game.actions) == (2, (BOB, "combat"), True)


def test_trading_does_not_let_an_upkeep_spell_be_cast_twice_in_a_round():
    game = battle(facing(cards=["voice_of_ra"]).investigator(AMANDA, lore=3), *SIXES)
    game = pass_until_offered(after(game, "use voice_of_ra"), DEXTER, "trade amanda_sharpe")
    game = after(game, "trade amanda_sharpe", "give voice_of_ra")
    while game.round == 1:
        assert "use voice_of_ra" not in game.actions
        game = after(game, "pass")


def test_there_is_no_horror_check_no_fleeing_and_no_damage_for_a_miss():
    game = after(battle(facing(cards=["knife"]), 1, 1, *SIXES), "pass")
    assert verbs(game) == {"attack"}
    game = after(game, "attack knife")
    assert checks(game) == [("combat", 2, False), ("luck", 4, True)]
    assert (investigator(game).sanity, investigator(game).stamina, game.doom) == (5, 5, 13)


def test_an_attack_takes_the_ancient_ones_rating_and_defenses():
    game = battle(facing(fight=4, cards=["rifle"]).tracks(terror=2), *SIXES)
    assert checks(after(game, "pass", "attack rifle"))[0] == ("combat", 4 - 2 + 3, True)


def test_a_combat_spell_is_cast_anew_each_round():
    game = battle(facing(cards=["shrivelling"]), 6, *(1,) * 7, *SIXES)
    run = Run(game).do("pass", "attack shrivelling", "pass", "attack shrivelling")
    assert (len(of_kind(run.events, Used)), run.investigator.sanity) == (2, 5 - 2)


def test_successes_are_pooled_and_carry_over_into_the_next_round():
    game = battle(team(3, against="hastur"), 6, 6, 1, *(6,) * 14, 6, 6, 6, *SIXES)
    game = after(game, "pass", "pass", "pass")
    assert (game.doom, game.successes) == (13, 2)
    game = after(game, "pass", "pass", "pass")
    assert (game.doom, game.successes) == (12, 2)


def test_one_attack_can_remove_several_tokens():
    game = after(battle(facing(fight=4).investigator(AMANDA), *SIXES), "pass", "pass")
    assert (game.doom, game.successes) == (13 - 2, 1)


def test_the_devoured_still_count_toward_the_successes_for_a_token():
    scenario = facing(fight=3).investigator(AMANDA, at="lost_in_time_and_space")
    game = after(battle(scenario, *SIXES), "pass")
    assert (game.doom, game.successes) == (13 - 1, 1)


@either_clue_rule
def test_clues_are_offered_for_further_successes(rules):
    game = after(battle(facing(rules=rules, fight=2, clues=1), 6, 1, *SIXES), "pass")
    assert after(game, "spend clue").doom == 13 - 2


def test_removing_the_last_token_wins_at_once():
    scenario = facing(fight=4, cards=["dread_curse_of_azathoth"], lore=3)
    game = after(battle(scenario, *SIXES), "pass", "attack dread_curse_of_azathoth")
    assert (game.doom, game.outcome.won, game.outcome.reason) == (0, True, "banished")
    assert of_kind(game.events, AncientOneAttacked) == []


def test_with_one_token_left_the_battle_goes_on():
    scenario = facing(fight=3, cards=["dread_curse_of_azathoth"], lore=3)
    game = after(battle(scenario, *SIXES), "pass", "attack dread_curse_of_azathoth")
    assert (game.doom, game.outcome) == (1, None)


def test_the_ancient_ones_attack_gets_harder_each_round():
    run = Run(battle(facing(), *SIXES)).do("pass", "pass", "pass")
    assert [dice for kind, dice, _ in checks(run) if kind == "luck"] == [4, 3, 2]


def test_its_attack_is_a_plain_check_on_which_clues_may_be_spent():
    scenario = facing("ithaqua", fight=2, clues=1, cards=["deputys_revolver", "marksman"])
    game = after(battle(scenario, 1, 1, 1, 6), "pass", "attack")
    assert texts(game) == ["pass", "spend clue"]
    assert checks(after(game, "spend clue")) == [("fight", 2 + 1, True)]


def test_a_bonus_to_horror_checks_does_not_help_against_its_attack():
    game = battle(facing("yog_sothoth", cards=["cross"], gate_trophies=["abyss"]), *SIXES)
    assert checks(after(game, "pass"))[-1] == ("will", 3 + 1, True)


@pytest.mark.parametrize(("against", "vital"), [("hastur", "sanity"), ("ithaqua", "stamina")])
@pytest.mark.parametrize(("points", "devoured"), [(2, True), (3, False)])
def test_at_zero_sanity_or_stamina_the_investigator_is_devoured_for_good(
    against, vital, points, devoured
):
    scenario = facing(against, **{vital: points}).investigator(AMANDA)
    game = after(battle(scenario, *MISSES), "pass", "pass")
    assert (investigator(game).id, investigator(game).devoured, game.outcome) == (
        DEXTER,
        devoured,
        None,
    )


def test_an_investigator_who_pays_their_last_sanity_is_devoured_before_the_attack():
    scenario = facing(sanity=1, cards=["shrivelling"]).investigator(AMANDA)
    game = after(
        pass_until_offered(battle(scenario, *SIXES), DEXTER, "attack"), "attack shrivelling"
    )
    assert (game.doom, investigator(game).devoured) == (13, True)


def test_the_devoured_take_no_further_part():
    scenario = facing(sanity=1).investigator(AMANDA)
    game = after(battle(scenario, *MISSES), "pass", "pass")
    assert {who for who, _ in rolls(after(game, "pass").events)} == {AMANDA}


def test_with_nobody_left_the_game_is_lost():
    game = after(battle(facing(sanity=2), *MISSES), "pass")
    assert game.outcome == ah.Outcome(False, "devoured", None)


def test_an_investigator_with_dice_always_attacks():
    game = after(battle(facing(cards=["dynamite"])), "pass")
    assert texts(game) == ["attack", "attack dynamite"]


def test_a_battle_still_undecided_after_a_hundred_rounds_is_lost():
    sleeper = fx.AncientOne("The Sluggard", doom_track=5, combat_rating=-9, attack=fx.Gain(clues=1))
    game = ah.Scenario(sleeper.id, content=ah.BASE.adding(sleeper)).investigator(DEXTER)
    game = after(game.start("final_battle"), *["pass"] * 99)
    assert (game.round, game.outcome, investigator(game).clues) == (100, None, 0)
    assert after(game, "pass").outcome == ah.Outcome(False, "devoured", None)
