"""A card is offered only at the moments when it can be used."""

import pytest
from attrs import evolve

import arkham as ah
from arkham import effects as fx
from tests.harness.readers import asked, checks, fates
from tests.harness.run import in_phase
from tests.harness.scenes import ENCOUNTERS_OVER, MISSES, MOVEMENT_OVER, SIXES, for_rules


def test_a_tome_cannot_be_read_after_a_fight():
    game = for_rules.scene(cards=["old_journal"]).monster("cultist", "rivertown").dice(*SIXES)
    game = game.start("movement")
    assert "use old_journal" in game.actions
    assert asked(in_phase(game, "move easttown", "fight cultist", "attack")) == MOVEMENT_OVER


@pytest.mark.parametrize("card", ["motorcycle", "old_journal", "patrol_wagon"])
def test_a_card_that_needs_movement_points_is_useless_to_one_who_has_none(card):
    assert f"use {card}" in for_rules.scene(cards=[card]).start("movement").actions
    assert asked(for_rules.scene(cards=[card], delayed=True).start("movement")) == MOVEMENT_OVER
    for area in (1, 2):
        assert (
            asked(for_rules.in_other_world(cards=[card], area=area).start("movement"))
            == MOVEMENT_OVER
        )


with_homebrew = evolve(
    for_rules,
    content=ah.BASE.adding(
        fx.Card("Purse", deck="common", abilities=[fx.Use("any_phase", fx.Gain(money=1))]),
        fx.Card(
            "Wager",
            deck="common",
            abilities=[fx.Use("upkeep", fx.Gain(money=3), drawback=fx.Lose(sanity=2))],
        ),
        fx.Card(
            "Hot Poker",
            deck="common",
            wield=fx.Wield(hands=1, bonus=2, drawback=fx.Lose(sanity=2)),
        ),
    ),
)


def test_a_drawback_follows_the_effect_and_can_be_reduced():
    run = with_homebrew.scene("wager", "whiskey").run("upkeep").do("use wager")
    assert (run.investigator.money, run.health) == (3, (5, 5))
    assert run.do("use whiskey").health == (5 - 2 + 1, 5)


def test_a_drawback_need_not_be_affordable():
    run = with_homebrew.scene("wager", sanity=1).run("upkeep").do("use wager")
    assert (run.investigator.money, fates(run)) == (3, ["insane"])


def test_a_weapons_drawback_follows_each_check_with_it():
    run = with_homebrew.fight("cultist", "hot_poker", dice=MISSES)
    sanity = [run.do(it).health[0] for it in ("attack hot_poker", "attack", "attack hot_poker")]
    assert sanity == [3, 3, 1]


def test_a_weapon_wins_before_its_drawback_takes_the_last_point():
    run = with_homebrew.fight("cultist", "hot_poker", dice=SIXES, sanity=1).do("attack hot_poker")
    assert (checks(run), fates(run)) == ([("combat", 1 + 1 + 2, True)], ["insane"])
    assert run.investigator.monster_trophies == ("cultist",)


MENUS = {
    "upkeep": lambda: with_homebrew.scene("purse").run("upkeep"),
    "movement": lambda: with_homebrew.scene("purse").run("movement"),
    "monster": lambda: with_homebrew.meet("cultist", "purse"),
    "combat": lambda: with_homebrew.fight("cultist", "purse"),
    "encounter": lambda: with_homebrew.scene("purse", at="general_store", money=1).run("encounter"),
    "gate": lambda: with_homebrew.may_close_gate("purse"),
    "seal": lambda: with_homebrew.may_close_gate("purse", dice=SIXES, clues=5).do("close lore"),
}


@pytest.mark.parametrize("kind", MENUS)
def test_a_card_for_any_phase_is_a_further_action_after_which_the_menu_comes_again(kind):
    run = MENUS[kind]()
    money, others = run.investigator.money, [it for it in run.options if it != "use purse"]
    run.do("use purse")
    assert (run.game.decision.kind, run.options) == (kind, others)
    assert run.investigator.money == money + 1


def test_a_card_for_any_phase_raises_no_question_by_itself():
    assert asked(with_homebrew.scene("purse", delayed=True).start("movement")) == MOVEMENT_OVER
    assert asked(with_homebrew.scene("purse").start("encounter")) == ENCOUNTERS_OVER


def test_a_card_for_any_phase_is_not_offered_inside_an_encounter():
    scene = with_homebrew.scene("purse", at="black_cave").stack(rivertown=[4], cup=["cultist"])
    run = scene.run("encounter")
    assert run.options == ["fight cultist", "evade cultist"]
    assert run.do("fight cultist").options == ["attack", "flee"]
