"""Sanity and stamina, and what can befall an investigator."""

import pytest

import arkham as ah
from arkham.events import DiceRolled
from tests.rules.support import (
    AMANDA,
    DEXTER,
    HITS,
    MISSES,
    TEAM,
    after,
    asked,
    encounters,
    fates,
    hero,
    meeting,
    scene,
    wait,
)
from tests.support import held, of_kind, texts, told

LOST = "lost_in_time_and_space"
FALLS = [("sanity", "arkham_asylum"), ("stamina", "st_marys_hospital")]
either_fall = pytest.mark.parametrize("vital", ["sanity", "stamina"])


def felled(vital, **sheet):
    """The game as an encounter takes his last sanity, or his last stamina."""
    situation = scene(at="black_cave", **{vital: 1}, **sheet).dice(*MISSES)
    return situation.stack(rivertown=[2 if vital == "sanity" else 3]).start("encounter")


def doomed(**options):
    """An encounter that takes 1 sanity and 1 stamina, which is all that he has."""
    situation = scene(at="independence_square", sanity=1, stamina=1, **options)
    return situation.stack(downtown=[3]).dice(1, 1)


def replaced(game):
    while game.decision.kind in ("keep", "sliders"):
        game = after(game, game.actions[0])
    return game


@pytest.mark.parametrize(("before", "healed"), [(2, 4), (3, 5), (4, 5)])
def test_a_gain_stops_at_the_maximum(before, healed):
    game = scene(at="graveyard", sanity=before).stack(rivertown=[6]).start("encounter")
    assert hero(game).sanity == healed


def test_a_loss_stops_at_zero():
    game = after(meeting("dhole", *MISSES, sanity=2), "fight dhole")
    assert (hero(game).sanity, hero(game).stamina) == (1, 5)


def test_a_loss_can_be_reduced():
    game = after(meeting("ghost", *MISSES, name="harvey", speed=1), "fight ghost")
    assert hero(game).sanity == 7 - (2 - 1)


def test_a_loss_can_be_prevented():
    game = felled("sanity", cards=["whiskey"])
    assert asked(game) == (DEXTER, "loss")
    assert hero(after(game, "use whiskey")).place == "black_cave"


def test_a_cost_can_be_neither_reduced_nor_prevented():
    game = meeting("cultist", *HITS, name="harvey", speed=1, cards=["shrivelling", "whiskey"])
    game = after(game, "fight cultist", "attack shrivelling")
    assert (hero(game).sanity, asked(game)) == (7 - 1, (AMANDA, "movement"))


@pytest.mark.parametrize(("money", "offered"), [(7, False), (8, True)])
def test_a_cost_must_be_there_to_be_paid(money, offered):
    game = scene(at="administration", money=money).stack(miskatonic_university=[2])
    assert ("use classes" in game.start("encounter").actions) == offered


@pytest.mark.parametrize(("vital", "refuge"), FALLS)
def test_at_zero_he_wakes_in_the_asylum_or_the_hospital_with_one_point(vital, refuge):
    game = felled(vital, money=3)
    dexter = hero(game)
    assert fates(game.events) == ["insane" if vital == "sanity" else "unconscious"]
    assert (dexter.place, getattr(dexter, vital), dexter.sanity + dexter.stamina) == (refuge, 1, 6)
    assert (dexter.money, dexter.delayed) == (3, False)
    assert (encounters(game.events), asked(game)) == (
        [(DEXTER, "black_cave")],
        (AMANDA, "encounter"),
    )


def test_with_one_point_left_he_stays_on_his_feet():
    game = scene(at="black_cave", sanity=2).stack(rivertown=[2]).start("encounter")
    assert (hero(game).place, hero(game).sanity, fates(game.events)) == ("black_cave", 1, [])


@pytest.mark.parametrize(("clues", "left"), [(1, 1), (2, 1), (3, 2), (4, 2), (5, 3)])
def test_he_loses_half_his_clues_rounded_down(clues, left):
    assert hero(felled("sanity", clues=clues)).clues == left


@either_fall
@pytest.mark.parametrize(("items", "lost"), [(1, 0), (2, 1), (3, 1), (4, 2), (5, 2)])
def test_he_discards_half_his_items_rounded_down(items, lost, vital):
    cards = ["knife", "gate_box", "wither", "patrol_wagon", "rifle"][:items]
    game = felled(vital, cards=cards)
    game = after(game, *(f"discard {card}" for card in cards[:lost]))
    assert (held(game, DEXTER), asked(game)) == (sorted(cards[lost:]), (AMANDA, "encounter"))


def test_items_are_common_and_unique_items_spells_the_revolver_and_the_wagon():
    items = ["knife", "gate_box", "wither", "deputys_revolver", "patrol_wagon"]
    others = ["anna_kaslow", "bravery", "blessing", "deputy_of_arkham", "bank_loan"]
    game = felled("sanity", cards=items + others)
    assert texts(game) == [f"discard {item}" for item in items]
    game = after(game, "discard knife", "discard wither")
    assert len(held(game, DEXTER)) == 8


@either_fall
def test_he_loses_his_retainer_but_keeps_his_trophies(vital):
    game = felled(vital, cards=["retainer"], monster_trophies=["ghoul"], gate_trophies=["abyss"])
    assert held(game, DEXTER) == []
    assert (hero(game).monster_trophies, hero(game).gate_trophies) == (("ghoul",), ("abyss",))


def test_falling_ends_his_movement_but_he_plays_the_next_turn():
    game = scene(stamina=1, speed=5).monster("cultist", "rivertown").dice(*MISSES)
    game, events = wait(after(game.start("movement"), "move easttown", "fight cultist", "flee"), 2)
    assert (hero(game).place, encounters(events)) == ("st_marys_hospital", [])
    assert asked(after(game, "pass")) == (DEXTER, "upkeep")


@pytest.mark.parametrize(("vital", "card"), [("sanity", 3), ("stamina", 29)])
def test_falling_in_another_world_he_is_lost_with_one_point(vital, card):
    situation = scene(at="another_dimension", clues=4, cards=["knife", "knife"], **{vital: 1})
    game, _ = wait(situation.stack(other_world=[card]).start("encounter"), 2)
    dexter = hero(game)
    assert (dexter.place, getattr(dexter, vital), dexter.sanity + dexter.stamina) == (LOST, 1, 6)
    assert (dexter.clues, held(game, DEXTER), dexter.delayed) == (2, ["knife"], True)


def test_lost_in_time_and_space_he_misses_exactly_one_turn():
    game = scene(at="abyss", area=2).start("movement")
    assert (hero(game).place, hero(game).delayed) == (LOST, True)
    game, events = wait(game, 3)
    assert fates(events) == ["lost", "misses_turn", "stands_up"]
    game = after(game, "move rivertown", "pass", "pass")
    assert (game.turn, "move easttown" in game.actions) == (3, True)


def test_with_both_at_zero_at_once_he_is_devoured():
    assert fates(doomed().start("encounter").events)[0] == "devoured"


def test_with_a_maximum_at_zero_he_is_devoured():
    game = ah.Scenario("cthulhu").investigator("monterey").investigator(DEXTER)
    game, events = game.dice(*MISSES).start("final_battle"), []
    while not fates(events, "monterey_jack"):
        game, events = told(game, next(it for it in game.actions if "stamina" not in str(it)))
    assert (fates(events, "monterey_jack"), game.round) == (["devoured"], 3 - 1)


def test_all_that_a_devoured_investigator_held_goes_back():
    game = doomed(cards=["dark_cloak", "eric_colt", "curse"], money=50).start("encounter")
    game = replaced(game)
    assert "eric_colt" in game.decks["ally"]
    assert "curse" not in held(game, hero(game).id)
    assert hero(game).money == hero(game).sheet.money


def test_his_clues_are_gone_too():
    game = replaced(after(doomed(clues=20).start("encounter"), "pass"))
    assert hero(game).clues == hero(game).sheet.clues


@pytest.mark.parametrize("keeps", [False, True])
def test_his_trophies_go_back_unless_the_option_keeps_them(keeps):
    rules = ah.Rules(devoured_keeps_trophies=keeps)
    situation = doomed(rules=rules, monster_trophies=["dhole"], gate_trophies=["abyss"])
    game = situation.start("encounter")
    assert hero(game).monster_trophies == ("dhole",) * keeps
    assert hero(game).gate_trophies == ("abyss",) * keeps
    assert ("dhole" in game.cup, len(game.gate_stack)) == (not keeps, 16 - keeps)


def test_a_new_investigator_is_set_up_in_the_same_seat():
    game = doomed().start("encounter")
    while game.decision.kind == "keep":
        game = after(game, game.actions[0])
    newcomer, sheet = hero(game), hero(game).sheet
    assert (asked(game), len(game.actions)) == ((newcomer.id, "sliders"), 1 + 3 * 3)
    assert (newcomer.place, newcomer.speed) == (sheet.home, sheet.speed[1])
    assert (newcomer.sanity, newcomer.stamina) == (newcomer.max_sanity, newcomer.max_stamina)
    assert len(newcomer.cards) == len(sheet.fixed) + sum(count for _, count in sheet.random)


def test_the_newcomer_is_any_unused_sheet_the_devoured_one_included():
    drawn = set()
    for seed in range(60):
        situation = ah.Scenario(seed=seed).stack(downtown=[3]).dice(1, 1)
        situation = situation.investigator(DEXTER, at="independence_square", sanity=1, stamina=1)
        for name in TEAM[1:]:
            situation = situation.investigator(name, at="library")
        drawn.add(hero(situation.start("encounter")).id)
    assert drawn == set(ah.BASE.investigators) - set(TEAM[1:])


def test_the_newcomer_acts_from_the_next_upkeep():
    game = meeting("cultist", *MISSES, cards=["shrivelling"], sanity=1, stamina=1)
    game = replaced(after(game, "fight cultist", "attack shrivelling"))
    assert asked(game) == (AMANDA, "movement")
    game, events = wait(game, 2)
    assert encounters(events) == []
    assert asked(after(game, "pass")) == (hero(game).id, "upkeep")


def arrested(**sheet):
    return scene(at="train_station", **sheet).stack(northside=[1]).dice(*MISSES).start("encounter")


@pytest.mark.parametrize(("money", "left"), [(0, 0), (1, 1), (4, 2), (5, 3)])
def test_arrested_he_goes_to_jail_and_loses_half_his_money_rounded_down(money, left):
    game = arrested(money=money)
    assert (hero(game).place, hero(game).money) == ("jail", left)


def test_he_is_let_out_into_the_police_station_in_the_turn_that_he_loses():
    game, _ = wait(arrested(), 2)
    assert (hero(game).place, asked(after(game, "pass"))) == ("jail", (AMANDA, "movement"))
    game, events = wait(game, 3)
    assert (hero(game).place, encounters(events)) == ("police_station", [])
    assert "move easttown" in after(game, "pass", "pass").actions


def test_arrested_in_his_movement_he_loses_the_next_turn_all_the_same():
    game = scene().in_play("curfew_enforced").dice(*MISSES).start("movement")
    game, _ = wait(after(game, "pass"), 2)
    assert hero(game).place == "jail"
    game, events = wait(game, 3)
    assert (hero(game).place, fates(events)) == ("police_station", ["misses_turn", "stands_up"])


@pytest.mark.parametrize(
    ("card", "place", "stack"),
    [
        ("blessing", "south_church", {"southside": [2]}),
        ("retainer", "newspaper", {"northside": [3]}),
    ],
)
def test_gaining_a_special_card_again_only_spares_it_the_next_roll(card, place, stack):
    game = scene(at=place, cards=[card]).stack(**stack).dice(*MISSES).start("encounter")
    game, events = wait(game, 2, "movement")
    assert (held(game, DEXTER), of_kind(events, DiceRolled)) == ([card], [])


def test_a_blessed_investigator_is_offered_the_chance_to_renew_his_blessing():
    situation = scene(cards=["blessing"], mythos=["all_quiet_in_arkham"]).seal("woods")
    game = situation.dice(6, 6, *MISSES).start("mythos")
    assert asked(game) == (DEXTER, "offer")
    assert held(wait(after(game, "accept"), 2, "movement")[0], DEXTER) == ["blessing"]


@pytest.mark.parametrize(("card", "dice"), [("curse", HITS), ("blessing", MISSES)])
def test_a_blessing_and_a_curse_cancel_each_other(card, dice):
    situation = scene(at="velmas_diner", cards=[card]).stack(easttown=[4]).dice(*dice)
    assert held(situation.start("encounter"), DEXTER) == []
