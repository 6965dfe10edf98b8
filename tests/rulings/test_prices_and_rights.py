"""No interruption drops a card's price, and no right is lost for want of a menu."""

from fractions import Fraction

import pytest
from attrs import evolve

import arkham as ah
from arkham import effects as fx
from arkham import odds
from tests.harness.readers import asked, checks, fates, held
from tests.harness.run import Run
from tests.harness.scenes import DEXTER, HITS, MISSES, for_rules

FLUTE, WILLIAM = "flute_of_the_outer_gods", "william_brinton"
JOE, JENNY = "joe_diamond", "jenny_barnes"


def with_flute(*monsters, doom=0, **state):
    """Dexter Drake is sure to pass the horror check, and plays the Flute at the first monster."""
    scene = for_rules.beside(*monsters, **{"cards": [FLUTE], **state}).tracks(doom=doom)
    return scene.run("movement", HITS).do("pass", f"fight {monsters[0]}", f"use {FLUTE}")


def test_the_flute_is_paid_for_when_overwhelming_fells_its_player():
    run = with_flute("cultist", "dhole", stamina=1)
    assert (run.health, fates(run)) == ((2, 1), ["unconscious"])
    assert sorted(run.investigator.monster_trophies) == ["cultist", "dhole"]


def test_a_price_that_takes_the_other_last_point_devours():
    assert fates(with_flute("cultist", "dhole", sanity=3, stamina=1), DEXTER)[:1] == ["devoured"]


@pytest.mark.parametrize(("others", "stamina"), [((), 2), (("dhole",), 1)])
def test_the_flute_and_overwhelming_are_paid_for_when_a_cultist_wakes_yig(others, stamina):
    run = with_flute("cultist", *others, against="yig", doom=9)
    assert (run.game.phase, run.health) == ("final_battle", (2, stamina))


def test_a_price_can_be_lessened_and_saved_as_the_ancient_one_awakens():
    run = with_flute("cultist", against="yig", doom=9, cards=[FLUTE, "whiskey"])
    assert Run(ah.loads(ah.dumps(run.game))).do("use whiskey").health == (3, 2)


def test_the_blue_watcher_is_paid_for_when_a_cultist_wakes_yig():
    scene = for_rules.with_partner.beside(
        "cultist", cards=["blue_watcher_of_the_pyramid"], against="yig"
    )
    run = scene.tracks(doom=9).run("movement").do("pass", "fight cultist", "use blue watcher")
    assert (run.game.phase, run.health) == ("final_battle", (5, 3))


def test_the_powder_is_paid_for_when_the_monster_fells_its_user():
    run = for_rules.fight("cultist", "powder_of_ibn_ghazi", stamina=1, dice=MISSES)
    run.do("attack powder_of_ibn_ghazi")
    assert (run.health, fates(run)) == ((4, 1), ["unconscious"])


def using(effect, drawback):
    charm = fx.Card("Charm", deck="common", abilities=[fx.Use("upkeep", effect, drawback=drawback)])
    setting = evolve(for_rules, content=ah.BASE.adding(charm))
    return setting.scene("charm", money=5).run("upkeep").do("use charm")


def test_one_part_of_a_price_does_not_drop_the_next():
    price = fx.When(fx.Has("money"), [fx.Lose(sanity="all"), fx.Lose(money=2)])
    run = using(fx.Gain(clues=1), price)
    assert (fates(run, DEXTER)[0], run.investigator.money) == ("insane", 3)


def test_the_town_pays_its_part_of_a_price_for_one_who_is_devoured():
    run = using(fx.Devoured(), [fx.Lose(sanity=1), fx.Terror(1)]).until("movement")
    assert (run.game.terror, run.investigator.sanity) == (1, run.investigator.max_sanity)


def in_the_woods(card, *cards, dice=MISSES, **state):
    """Joe has this encounter, and Ithaqua's wind is to come. The gate of the mythos is sealed."""
    scenario = ah.Scenario("ithaqua").investigator(JOE, at="woods", cards=cards, **state)
    scenario = scenario.seal("independence_square").stack(mythos=["strange_tremors_cease"])
    return Run(scenario.stack(uptown=[card]).dice(*dice).start("encounter"))


def woods_card(effect):
    return next(n for n in range(1, 8) if ah.BASE.encounter("woods", n) == effect)


THROWN_OUT = woods_card(
    fx.Check("sneak", -2, ok=fx.Take("shotgun"), fail=[fx.Move("street"), fx.Lose(stamina=2)])
)


def test_one_who_is_hurt_by_an_encounter_is_asked_before_the_wind():
    run = in_the_woods(THROWN_OUT, WILLIAM, stamina=3)
    assert (run.options, run.investigator.stamina) == (["pass", f"use {WILLIAM}"], 1)
    assert "may use a card" in str(run.game)
    assert ah.loads(ah.dumps(run.game)) == run.game
    assert fates(ah.step(run.game, "pass"))[0] == "unconscious"
    run.do(f"use {WILLIAM}")
    assert (asked(run.game), run.investigator.stamina) == ((JOE, "upkeep"), 6 - 1)


def test_a_loss_that_the_card_cannot_give_back_raises_no_question():
    run = in_the_woods(THROWN_OUT, "duke", sanity=1)
    assert asked(run.game) == (JOE, "upkeep")


def test_nobody_is_asked_after_the_wind_since_upkeep_comes_next():
    scene = for_rules.unpaused(WILLIAM, against="ithaqua", stamina=3)
    run = scene.run("mythos")
    assert (run.game.phase, run.investigator.stamina) == ("upkeep", 2)


def test_one_who_has_lost_the_turn_is_asked_before_the_mythos_card():
    scene = for_rules.scene(WILLIAM, against="ithaqua", stamina=2, loses_turn=True)
    run = scene.run("mythos").until("mythos", turn=2)
    assert (run.investigator.stamina, run.options) == (1, ["pass", f"use {WILLIAM}"])


def test_duke_is_offered_between_a_spell_and_the_horror_check():
    run = for_rules.evade("ghoul", "duke", "flesh_ward", sanity=2, dice=MISSES, lore=4)
    run.do("use flesh_ward")
    assert (run.investigator.sanity, run.options) == (1, ["pass", "use duke"])
    assert "horror" not in [kind for kind, _, _ in checks(run)]


def test_an_ally_who_has_just_come_is_offered_before_the_mythos_card():
    scenario = ah.Scenario().investigator(JOE, at="woods", sanity=1, cards=["food"])
    run = Run(scenario.stack(uptown=[5]).start("encounter")).do("pay")
    assert (run.game.phase, run.options) == ("encounter", ["pass", "use duke"])


def test_a_loan_can_be_paid_off_with_money_given_after_the_movement():
    scenario = ah.Scenario().investigator(JOE, at="uptown", money=0, cards=["bank_loan"])
    run = Run(scenario.investigator(JENNY, at="uptown", money=10).start("movement"))
    run.do("pass", f"trade {JOE}", "give $10", "use bank_loan")
    assert held(run.game, JOE) == []


def at_the_estate_sale():
    scenario = ah.Scenario().investigator(JENNY, at="uptown")
    scenario = scenario.investigator(JOE, at="uptown", money=8).in_play("estate_sale")
    scenario = scenario.stack(unique=["gate_box", "pallid_mask"])
    return Run(scenario.start("movement")).do("pass", "pass")


def test_the_last_to_move_may_trade_what_they_buy_at_the_estate_sale():
    run = at_the_estate_sale().do("accept", "buy gate_box", "pass")
    assert (asked(run.game), run.options) == ((JOE, "movement"), ["pass", f"trade {JENNY}"])
    assert "may still trade" in str(run.game)
    assert held(run.do(f"trade {JENNY}", "give gate_box").game, JENNY) == ["gate_box"]


def test_one_who_buys_nothing_is_not_asked_again():
    assert at_the_estate_sale().do("pass").game.phase != "movement"


def test_the_last_to_move_may_trade_at_the_hospital_after_discarding():
    scenario = ah.Scenario().investigator(JENNY, at="st_marys_hospital", money=3)
    scenario = scenario.investigator(JOE, at="uptown", stamina=1, cards=["knife", "lantern"])
    run = Run(scenario.monster("cultist", at="uptown").dice(*MISSES).start("movement"))
    run.do("pass", "evade cultist", "discard knife", f"trade {JENNY}", "take $3")
    assert run.game.investigator(JENNY).money == 0


def test_a_trade_that_came_to_nothing_can_be_opened_again_after_using_a_card():
    scenario = ah.Scenario().investigator(JOE, at="uptown", lore=3, cards=["ancient_tome"])
    run = Run(scenario.investigator(JENNY, at="uptown").dice(*HITS).start("movement"))
    assert f"trade {JENNY}" in run.do(f"trade {JENNY}", "pass", "use ancient_tome").options


BRUTE = fx.MonsterKind(
    "Brute", symbol="star", awareness=0, toughness=2, combat_rating=-4, combat_damage=4
)


def one_die_with_the_shotgun(*dice, clues=1):
    """Fight 1 and the Shotgun's 4, less 4: one die against a toughness of 2. A failure fells."""
    setting = evolve(for_rules, content=ah.BASE.adding(BRUTE))
    return setting.fight("brute", "shotgun", clues=clues, stamina=4, dice=dice)


def test_a_clue_rerolls_a_five_when_the_shotgun_needs_a_six():
    run = one_die_with_the_shotgun(5, 6).do("attack shotgun")
    assert odds.of_action(run.game, "spend clue") == Fraction(1, 6)
    assert checks(run.do("spend clue")) == [("combat", 1, True)]


def test_the_bot_spends_a_spare_clue_on_that_five():
    run = one_die_with_the_shotgun(5, clues=8).do("attack shotgun")
    assert str(ah.bots.Heuristic()(run.game)) == "spend clue"


def chance_of_passing(game):
    """By the engine alone: every roll is followed, and every clue that is offered is spent."""
    if finished := checks(game):
        return finished[0][2]
    if game.decision.kind == "check":
        return chance_of_passing(ah.step(game, "spend clue"))
    return sum(it.probability * chance_of_passing(ah.step(game, it)) for it in game.actions)


@pytest.mark.parametrize("name", [DEXTER, JOE])
@pytest.mark.parametrize("toughness", [3, 4])
def test_the_odds_of_the_shotgun_are_those_of_the_engine(name, toughness):
    brute = evolve(BRUTE, toughness=toughness)
    scenario = ah.Scenario(content=ah.BASE.adding(brute), chance="manual").monster(
        "brute", "uptown"
    )
    scenario = scenario.investigator(name, at="uptown", fight=2, clues=2, cards=["shotgun"])
    game = ah.play(scenario.start("movement"), "pass; fight brute")
    expected = chance_of_passing(ah.step(game, "attack shotgun"))
    assert odds.of_action(game, "attack shotgun", clues=2) == expected


@pytest.mark.parametrize("clues", [1, 2, 3])
def test_the_odds_count_a_throw_for_each_clue_whatever_the_die_shows(clues):
    game = one_die_with_the_shotgun(clues=clues).game
    expected = 1 - Fraction(5, 6) ** (1 + clues)
    assert odds.of_action(game, "attack shotgun", clues=clues) == expected


def test_the_bot_does_not_risk_a_success_against_the_ancient_one():
    scene = for_rules.unpaused("shotgun", against="nyarlathotep", clues=3)
    run = scene.run("final_battle", (5, 5)).do("pass", "attack shotgun")
    assert run.options == ["pass", "spend clue"]
    assert str(ah.bots.Heuristic()(run.game)) == "pass"
