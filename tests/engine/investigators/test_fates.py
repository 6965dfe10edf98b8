"""Going insane, falling unconscious, and being lost, devoured or arrested."""

import pytest

import arkham as ah
from tests.harness.readers import asked, checks, encounters, fates, held, investigator, texts
from tests.harness.run import Run, after, in_phase
from tests.harness.scenes import AMANDA, DEXTER, ENCOUNTERS_OVER, MISSES, for_rules
from tests.harness.town import TEAM

LOST = "lost_in_time_and_space"
COLLAPSES = [("sanity", "arkham_asylum"), ("stamina", "st_marys_hospital")]
either_collapse = pytest.mark.parametrize("vital", ["sanity", "stamina"])


def collapsed(vital, **sheet):
    """The game as an encounter takes the investigator's last sanity, or last stamina."""
    scenario = for_rules.scene(at="black_cave", **{vital: 1}, **sheet).dice(*MISSES)
    return scenario.stack(rivertown=[2 if vital == "sanity" else 3]).start("encounter")


def about_to_be_devoured(**options):
    """An encounter that takes 1 sanity and 1 stamina, which is all that the investigator has."""
    scenario = for_rules.with_partner.scene(
        at="independence_square", sanity=1, stamina=1, **options
    )
    return scenario.stack(downtown=[3]).dice(1, 1)


def replaced(game):
    while game.decision.kind in ("keep", "sliders"):
        game = in_phase(game, game.actions[0])
    return game


def test_a_loss_can_be_prevented():
    game = collapsed("sanity", cards=["whiskey"])
    assert asked(game) == (DEXTER, "loss")
    assert investigator(in_phase(game, "use whiskey")).place == "black_cave"


@pytest.mark.parametrize(("vital", "place"), COLLAPSES)
def test_at_zero_the_investigator_wakes_in_the_asylum_or_the_hospital_with_one_point(vital, place):
    game = collapsed(vital, money=3)
    dexter = investigator(game)
    assert fates(game, DEXTER) == ["insane" if vital == "sanity" else "unconscious"]
    assert (dexter.place, getattr(dexter, vital), dexter.sanity + dexter.stamina) == (place, 1, 6)
    assert (dexter.money, dexter.delayed) == (3, False)
    assert (encounters(game), asked(game)) == ([(DEXTER, "black_cave")], ENCOUNTERS_OVER)


def test_with_one_point_left_the_investigator_stays_conscious():
    game = for_rules.scene(at="black_cave", sanity=2).stack(rivertown=[2]).start("encounter")
    assert (investigator(game).place, investigator(game).sanity, fates(game, DEXTER)) == (
        "black_cave",
        1,
        [],
    )


@pytest.mark.parametrize(("clues", "left"), [(1, 1), (2, 1), (3, 2), (4, 2), (5, 3)])
def test_a_collapse_costs_half_the_clues_rounded_down(clues, left):
    assert investigator(collapsed("sanity", clues=clues)).clues == left


@either_collapse
@pytest.mark.parametrize(("items", "lost"), [(1, 0), (2, 1), (3, 1), (4, 2), (5, 2)])
def test_a_collapse_costs_half_the_items_rounded_down(items, lost, vital):
    cards = ["knife", "gate_box", "wither", "patrol_wagon", "rifle"][:items]
    game = collapsed(vital, cards=cards)
    game = in_phase(game, *(f"discard {card}" for card in cards[:lost]))
    assert (held(game, DEXTER), asked(game)) == (sorted(cards[lost:]), ENCOUNTERS_OVER)


def test_items_are_common_and_unique_items_spells_the_revolver_and_the_wagon():
    items = ["knife", "gate_box", "wither", "deputys_revolver", "patrol_wagon"]
    others = ["anna_kaslow", "bravery", "blessing", "deputy_of_arkham", "bank_loan"]
    game = collapsed("sanity", cards=items + others)
    assert texts(game) == [f"discard {item}" for item in items]
    game = in_phase(game, "discard knife", "discard wither")
    assert len(held(game, DEXTER)) == 8


@either_collapse
def test_a_collapse_costs_the_retainer_but_no_trophy(vital):
    game = collapsed(vital, cards=["retainer"], monster_trophies=["ghoul"], gate_trophies=["abyss"])
    assert held(game, DEXTER) == []
    assert (investigator(game).monster_trophies, investigator(game).gate_trophies) == (
        ("ghoul",),
        ("abyss",),
    )


def test_a_collapse_ends_the_movement_but_the_investigator_plays_the_next_turn():
    game = (
        for_rules.with_partner.scene(stamina=1, speed=5)
        .monster("cultist", "rivertown")
        .dice(*MISSES)
    )
    run = (
        Run(game.start("movement"))
        .do("move easttown", "fight cultist", "flee")
        .until("upkeep", turn=2)
    )
    assert (run.investigator.place, encounters(run)) == ("st_marys_hospital", [])
    assert asked(after(run.game, "pass")) == (DEXTER, "upkeep")


@pytest.mark.parametrize(("vital", "card"), [("sanity", 3), ("stamina", 29)])
def test_collapsing_in_another_world_the_investigator_is_lost_with_one_point(vital, card):
    scenario = for_rules.with_partner.scene(
        at="another_dimension", clues=4, cards=["knife", "knife"], **{vital: 1}
    )
    game = Run(scenario.stack(other_world=[card]).start("encounter")).until("upkeep", turn=2).game
    dexter = investigator(game)
    assert (dexter.place, getattr(dexter, vital), dexter.sanity + dexter.stamina) == (LOST, 1, 6)
    assert (dexter.clues, held(game, DEXTER), dexter.delayed) == (2, ["knife"], True)


def test_lost_in_time_and_space_the_investigator_misses_exactly_one_turn():
    game = for_rules.with_partner.scene(at="abyss", area=2).start("movement")
    assert (investigator(game).place, investigator(game).delayed) == (LOST, True)
    run = Run(game).until("upkeep", turn=3)
    assert fates(run, DEXTER) == ["lost", "misses_turn", "stands_up"]
    game = after(run.game, "move rivertown", "pass", "pass")
    assert (game.turn, "move easttown" in game.actions) == (3, True)


def test_with_both_at_zero_at_once_the_investigator_is_devoured():
    assert fates(about_to_be_devoured().start("encounter"), DEXTER)[0] == "devoured"


def test_with_a_maximum_at_zero_the_investigator_is_devoured():
    game = ah.Scenario("cthulhu").investigator("monterey").investigator(DEXTER)
    run = Run(game.dice(*MISSES).start("final_battle"))
    while not fates(run, "monterey_jack"):
        run.do(next(it for it in run.options if "stamina" not in it))
    assert (fates(run, "monterey_jack"), run.game.round) == (["devoured"], 3 - 1)


def test_all_that_a_devoured_investigator_held_goes_back():
    game = about_to_be_devoured(cards=["dark_cloak", "eric_colt", "curse"], money=50).start(
        "encounter"
    )
    game = replaced(game)
    assert "eric_colt" in game.decks["ally"]
    assert "curse" not in held(game, investigator(game).id)
    assert investigator(game).money == investigator(game).sheet.money


def test_a_devoured_investigators_clues_are_gone_too():
    game = replaced(after(about_to_be_devoured(clues=20).start("encounter"), "pass"))
    assert investigator(game).clues == investigator(game).sheet.clues


@pytest.mark.parametrize("keeps", [False, True])
def test_a_devoured_investigators_trophies_go_back_unless_the_option_keeps_them(keeps):
    rules = ah.Rules(devoured_keeps_trophies=keeps)
    scenario = about_to_be_devoured(
        rules=rules, monster_trophies=["dhole"], gate_trophies=["abyss"]
    )
    game = scenario.start("encounter")
    assert investigator(game).monster_trophies == ("dhole",) * keeps
    assert investigator(game).gate_trophies == ("abyss",) * keeps
    assert ("dhole" in game.cup, len(game.gate_stack)) == (not keeps, 16 - keeps)


def test_a_new_investigator_is_set_up_in_the_same_seat():
    game = about_to_be_devoured().start("encounter")
    while game.decision.kind == "keep":
        game = after(game, game.actions[0])
    newcomer, sheet = investigator(game), investigator(game).sheet
    assert (asked(game), len(game.actions)) == ((newcomer.id, "sliders"), 1 + 3 * 3)
    assert (newcomer.place, newcomer.speed) == (sheet.home, sheet.speed[1])
    assert (newcomer.sanity, newcomer.stamina) == (newcomer.max_sanity, newcomer.max_stamina)
    assert len(newcomer.cards) == len(sheet.fixed) + sum(count for _, count in sheet.random)


def test_the_newcomer_is_any_unused_sheet_the_devoured_one_included():
    drawn = set()
    for seed in range(60):
        scenario = ah.Scenario(seed=seed).stack(downtown=[3]).dice(1, 1)
        scenario = scenario.investigator(DEXTER, at="independence_square", sanity=1, stamina=1)
        for name in TEAM[1:]:
            scenario = scenario.investigator(name, at="library")
        drawn.add(investigator(scenario.start("encounter")).id)
    assert drawn == set(ah.BASE.investigators) - set(TEAM[1:])


def test_the_newcomer_acts_from_the_next_upkeep():
    game = for_rules.with_partner.meet(
        "cultist", dice=MISSES, cards=["shrivelling"], sanity=1, stamina=1
    ).game
    game = replaced(after(game, "fight cultist", "attack shrivelling"))
    assert asked(game) == (AMANDA, "movement")
    run = Run(game).until("upkeep", turn=2)
    assert encounters(run) == []
    assert asked(after(run.game, "pass")) == (run.investigator.id, "upkeep")


def arrested(**sheet):
    return (
        for_rules.with_partner.scene(at="train_station", **sheet)
        .stack(northside=[1])
        .dice(*MISSES)
        .start("encounter")
    )


@pytest.mark.parametrize(("money", "left"), [(0, 0), (1, 1), (4, 2), (5, 3)])
def test_an_arrest_leads_to_jail_and_costs_half_the_money_rounded_down(money, left):
    game = arrested(money=money)
    assert (investigator(game).place, investigator(game).money) == ("jail", left)


def test_a_prisoner_is_let_out_into_the_police_station_in_the_lost_turn():
    game = Run(arrested()).until("upkeep", turn=2).game
    assert (investigator(game).place, asked(after(game, "pass"))) == ("jail", (AMANDA, "movement"))
    run = Run(game).until("upkeep", turn=3)
    assert (run.investigator.place, encounters(run)) == ("police_station", [])
    assert "move easttown" in after(run.game, "pass", "pass").actions


def test_an_arrest_during_movement_costs_the_next_turn_all_the_same():
    game = for_rules.with_partner.scene().in_play("curfew_enforced").dice(*MISSES).start("movement")
    game = Run(game).do("pass").until("upkeep", turn=2).game
    assert investigator(game).place == "jail"
    run = Run(game).until("upkeep", turn=3)
    assert (run.investigator.place, fates(run, DEXTER)) == (
        "police_station",
        ["misses_turn", "stands_up"],
    )


@pytest.mark.parametrize("place", ["rivertown", "graveyard"])
def test_going_insane_on_a_horror_check_ends_the_rest_of_the_turn(place):
    scenario = for_rules.beside("zombie", "cultist", at=place, sanity=1).dice(*MISSES)
    game = scenario.clues(2, at="graveyard").clues(2, at="arkham_asylum").start("movement")
    run = Run(game).do("pass", "fight zombie").until("upkeep", turn=2)
    assert (checks(run), encounters(run)) == ([("horror", 2, False)], [])
    assert (run.investigator.place, run.investigator.clues, run.investigator.stamina) == (
        "arkham_asylum",
        0,
        5,
    )


def test_the_rest_of_an_encounter_does_not_affect_a_replacement():
    # The card takes 3 sanity and 3 stamina, and then delays the investigator.
    scenario = for_rules.with_partner.scene(at="plateau_of_leng", sanity=3, stamina=3).stack(
        other_world=[28]
    )
    game = after(scenario.dice(*MISSES).start("encounter"), "use psychiatric_care")
    assert fates(game, DEXTER)[0] == "devoured"
    while game.turn == 1:
        game = after(game, game.actions[0])
    newcomer = investigator(game)
    assert (newcomer.place, newcomer.delayed) == (newcomer.sheet.home, False)
    assert (newcomer.sanity, newcomer.stamina) == (newcomer.max_sanity, newcomer.max_stamina)
