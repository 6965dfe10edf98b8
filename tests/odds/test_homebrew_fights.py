"""The rules, the menus and the odds read a homebrew effect in the same way."""

from fractions import Fraction as F

import pytest

import arkham as ah
from arkham import effects as fx
from arkham import events, odds
from tests.support import of_kind, texts

HIT, MISS = F(1, 3), F(2, 3)
each_wrapping = pytest.mark.parametrize(
    "wrap",
    [
        lambda effect: effect,
        lambda effect: fx.InOrder([effect]),
        lambda effect: fx.Repeat(1, effect),
        lambda effect: fx.Roll({(1, 6): effect}),
        lambda effect: fx.Roll({(1, 2): effect, (3, 6): effect}),
    ],
    ids=["plain", "in_order", "repeat", "roll", "split_roll"],
)


def facing_thing(numbers, *pieces, team=(), **sheet):
    """Jenny Barnes, who must now fight or evade a monster of our own."""
    thing = fx.MonsterKind("Thing", symbol="circle", awareness=0, **numbers)
    scenario = ah.Scenario(content=ah.BASE.adding(thing, *pieces))
    scenario = scenario.investigator("jenny", at="uptown", **sheet).monster("thing", at="uptown")
    for name in team:
        scenario = scenario.investigator(name)
    game = scenario.start("movement")
    return ah.step(game, "pass") if game.decision.kind == "movement" else game


def fates(game):
    return [event.fate for event in of_kind(game.events, events.Befell)]


@each_wrapping
def test_a_wrapped_loss_wears_the_investigator_down(wrap):
    ambusher = {"abilities": ["ambush"], "toughness": 9, "on_damage": wrap(fx.Lose(stamina=1))}
    game = facing_thing(ambusher)
    assert odds.meeting(game, "thing").outcomes == {"unconscious": 1}
    assert "unconscious" in fates(ah.step(game, "fight thing"))


@each_wrapping
def test_a_wrapped_penalty_that_cannot_be_met_is_no_choice(wrap):
    choice = fx.Choose([wrap(fx.Lose(money=5)), fx.Lose(sanity=1), fx.Lose(stamina=1)])
    game = ah.step(facing_thing({"instead_of_combat": choice}, money=4), "fight thing")
    assert texts(game) == ["choose lose_sanity", "choose lose_stamina"]


@each_wrapping
def test_a_wrapped_reroll_has_the_odds_of_a_reroll(wrap):
    charm = fx.Card("Charm", deck="common", abilities=[fx.Use("after_roll", wrap(fx.Reroll()))])
    scenario = ah.Scenario(content=ah.BASE.adding(charm)).monster("cultist", at="uptown")
    scenario = scenario.investigator("joe", at="uptown", sneak=4, cards=["charm"]).dice(1)
    game = ah.play(scenario.start("movement"), ["pass", "evade cultist"])
    assert odds.of_action(game, "use charm") == HIT


@pytest.mark.parametrize("team", [(), ("joe", "kate")], ids=["alone", "three"])
@pytest.mark.parametrize("reach", [fx.EachInvestigator, fx.FirstPlayer])
def test_damage_to_everyone_counts_in_the_odds(reach, team):
    numbers = {"toughness": 2, "combat_damage": 1, "on_damage": reach(fx.Lose(stamina=2))}
    game = facing_thing(numbers, team=team, fight=3)
    # Each miss takes 3 of her 4 stamina, so she has two tries at 2 successes on 3 dice.
    winning = 3 * HIT**2 * MISS + HIT**3
    assert odds.meeting(game, "thing").killed == 1 - (1 - winning) ** 2


@pytest.mark.parametrize(
    "gives_back",
    [fx.Gain(stamina=1), fx.InOrder([fx.Lose(sanity=1), fx.Gain(sanity=1, stamina=1)])],
)
def test_a_monster_that_gives_back_what_it_takes_is_a_stalemate(gives_back):
    numbers = {"abilities": ["ambush"], "toughness": 9, "combat_damage": 1}
    game = facing_thing({**numbers, "on_damage": gives_back})
    assert odds.meeting(game, "thing").outcomes == {"insane": 1}
    assert of_kind(ah.step(game, "fight thing").events, events.Fought)[-1].what == "stalemate"


def test_armor_that_works_only_in_an_attack_is_a_stalemate_too():
    bonus = fx.Modifier("stamina_loss", -1, when=fx.During("combat"))
    armor = fx.Card("Armor", deck="common", abilities=[bonus])
    numbers = {"abilities": ["ambush"], "toughness": 9, "combat_damage": 1}
    game = ah.step(facing_thing(numbers, armor, cards=["armor"]), "fight thing")
    assert of_kind(game.events, events.Fought)[-1].what == "stalemate"


def test_effects_that_lead_to_one_another_for_ever_are_refused_by_name():
    coin = fx.Card("Bad Penny", deck="common", on_gain=[fx.DiscardIt(), fx.Take("bad_penny")])
    game = facing_thing({"instead_of_combat": fx.Take("bad_penny")}, coin)
    with pytest.raises(ah.SetupError, match="Bad Penny never end"):
        ah.step(game, "fight thing")


def test_a_monster_that_appears_in_the_final_battle_has_odds():
    mother = fx.AncientOne("Brood Mother", doom_track=10, attack=fx.MonsterAppears())
    scenario = ah.Scenario("brood_mother", content=ah.BASE.adding(mother)).stack(cup=["cultist"])
    game = ah.step(scenario.investigator("jenny", fight=1).start("final_battle"), "pass")
    # Two dice a round against a cultist, and at 0 stamina she is devoured after four misses.
    assert odds.meeting(game, "cultist").outcomes == {"killed": 1 - MISS**8, "devoured": MISS**8}
    assert "96%" in str(game)
