"""Cases in which two rulings meet."""

import arkham as ah
from arkham import events
from tests.harness.readers import fates, held, texts
from tests.harness.run import Run
from tests.support import of_kind


def michael_meets_a_warlock(*cards, dice, **sheet):
    """The warlock's 1 damage never hurts him, and with sneak 2 he has no die to flee with."""
    town = ah.Scenario("yig").investigator("michael", at="rivertown", sneak=2, cards=cards, **sheet)
    game = town.monster("warlock", at="rivertown").dice(*dice).start("movement")
    return Run(game).do("pass", "fight warlock")


def dexter_meets(monster, *cards, dice, **sheet):
    town = ah.Scenario().investigator("dexter", at="rivertown", lore=5, cards=cards, **sheet)
    game = town.monster(monster, at="rivertown").dice(*dice).start("movement")
    return Run(game).do("pass", f"fight {monster}")


def test_r52_r59_hands_that_a_failed_spell_took_for_one_round_make_no_stalemate():
    run = michael_meets_a_warlock("tommy_gun", "bind_monster", fight=3, dice=(6,) * 3 + (1,) * 9)
    run.do("use bind_monster", "attack")
    assert "insane" not in fates(run)
    attacks = [it.cards for it in of_kind(run.events, events.Fought) if it.what == "attacks"]
    assert attacks[:2] == [(), ("tommy_gun",)]


def test_r52_there_is_no_stalemate_while_a_spell_could_still_get_the_investigator_away():
    run = michael_meets_a_warlock(
        "mists_of_releh", "fight", fight=3, lore=3, clues=2, dice=(6, 6, 6, 1, 1, 1)
    )
    run.do("attack", "spend clue", "pass")
    assert "insane" not in fates(run)
    assert "flee" in texts(run.game)


def test_r49_a_spell_that_is_discarded_in_a_combat_stops_at_once():
    run = dexter_meets("elder_thing", "wither", dice=(6,) * 5 + (1,) * 4).do("attack wither")
    assert held(run.game, "dexter") == []
    assert not ah.is_legal(run.game, "attack wither")


def test_r49_casting_a_third_spell_puts_one_of_two_down():
    dice = (6,) * 10 + (1,) * 8 + (6,) * 4
    run = dexter_meets("cultist", "wither", "wither", "shrivelling", sneak=1, dice=dice)
    run.do("attack wither wither", "use shrivelling", "flee")
    assert ah.is_legal(run.game, "attack shrivelling wither")
    assert not ah.is_legal(run.game, "attack wither wither")


def test_r138_an_item_can_be_used_before_a_loans_roll_takes_it():
    town = ah.Scenario().investigator("joe", stamina=2, cards=["bank_loan", "healing_stone"])
    game = ah.play(town.dice(1).start("upkeep"), ["use healing_stone"])
    assert (game.investigator("joe").stamina, held(game, "joe")) == (3, [])


def test_r138_going_insane_before_the_upkeep_rolls_does_not_spare_them():
    town = ah.Scenario().investigator("dexter", sanity=1, lore=2, cards=["blessing", "voice_of_ra"])
    run = Run(town.investigator("joe").dice(6, 1).start("upkeep")).do("use voice_of_ra")
    assert fates(run) == ["insane"]
    assert [roll.source for roll in of_kind(run.events, events.DiceRolled)] == ["blessing"]
    assert "blessing" not in held(run.game, "dexter")


def test_r36_one_let_out_of_jail_can_trade_with_one_who_has_already_stopped_there():
    town = ah.Scenario().investigator("joe", at="police_station")
    game = ah.step(town.investigator("jenny", at="jail", cards=["knife"]).start("movement"), "pass")
    assert held(ah.play(game, ["trade joe", "give knife"]), "joe") == ["knife"]


def test_r18_a_fight_on_a_rumor_is_no_encounter_so_duke_can_be_let_go():
    town = ah.Scenario().investigator("pete", at="miskatonic_university", sanity=2, cards=["duke"])
    town = town.stack(cup=["cultist"] * 5).in_play("the_terrible_experiment")
    game = ah.step(town.start("encounter"), "use the_terrible_experiment")
    assert "use duke" in game.actions
    assert "use duke" in ah.step(game, "fight cultist").actions
