"""Rulings 137 to 144, which come from the rulebook."""

import pytest

import arkham as ah
from arkham import events as ev
from tests.harness.readers import fates, held, monsters, of_kind, texts
from tests.harness.scenes import SIXES
from tests.rulings.helpers import check_results, town


@pytest.mark.parametrize(
    ("name", "deck", "count"),
    [
        ("amanda", "skill", 2),
        ("bob", "common", 2),
        ("dexter", "spell", 2),
        ("monterey", "unique", 2),
    ],
)
def test_r137_one_who_draws_an_extra_card_does_so_at_setup_too(name, deck, count):
    (shown,) = of_kind(ah.new_game([name], seed=1).events, ev.CardsShown)
    assert [ah.BASE.cards[card].deck for card in shown.cards] == [deck] * (count + 1)


def test_r137_pete_may_draw_his_possessions_from_the_bottom():
    game = ah.new_game(["pete"], seed=1)
    assert texts(game) == ["draw top", "draw bottom"]  # his common item
    assert texts(ah.step(game, "draw bottom")) == ["draw top", "draw bottom"]  # his unique item


@pytest.mark.parametrize(
    "script", [["set speed 4", "use healing_stone"], ["use healing_stone", "set speed 4"]]
)
def test_r138_cards_and_sliders_come_in_either_order(script):
    game = (
        town()
        .investigator("joe", stamina=1, cards=["healing_stone"])
        .run("upkeep")
        .do(*script)
        .game
    )
    assert (game.investigator("joe").speed, game.investigator("joe").stamina) == (4, 2)


def test_r138_a_loan_can_be_paid_off_before_its_roll():
    run = town().investigator("joe", money=10, cards=["bank_loan"]).dice(5).run("upkeep")
    assert of_kind(run.events, ev.DiceRolled) == []
    assert len(of_kind(ah.step(run.game, "pass").events, ev.DiceRolled)) == 1
    game = ah.step(run.game, "use bank_loan")
    assert (
        game.investigator("joe").money,
        held(game, "joe"),
        of_kind(game.events, ev.DiceRolled),
    ) == (0, [], [])


def test_r138_a_spell_can_be_cast_before_the_blessing_is_rolled_for():
    blessed = town().investigator("dexter", cards=["blessing", "voice_of_ra"]).dice(4, 1)
    run = blessed.run("upkeep").do("use voice_of_ra")
    assert check_results(run) == [("spell", True)]


@pytest.mark.parametrize(
    ("script", "place"),
    [
        (["evade cultist", "pass"], "southside"),
        (["fight cultist", "attack"], "uptown"),
        (["fight cultist", "flee"], "uptown"),
    ],
    ids=["evaded", "won", "fled"],
)
def test_r139_a_combat_takes_all_the_movement_points_that_are_left(script, place):
    street = (
        town()
        .investigator("joe", at="uptown", cards=["motorcycle"])
        .monster("cultist", at="uptown")
        .dice(*SIXES)
    )
    game = street.run("movement").do("move southside", *script).game
    assert (game.turn, game.investigator("joe").place) == (2, place)


def test_r140_a_gate_that_opens_on_a_monster_leaves_it_there():
    graveyard = (
        town()
        .investigator("joe", at="uptown")
        .monster("gug", at="graveyard")
        .stack(mythos=["an_evil_fog"], cup=["ghoul"])
    )
    game = graveyard.run("mythos").do("pass", "pass").game
    assert (game.turn, monsters(game)) == (3, [("ghoul", "graveyard"), ("gug", "graveyard")])


@pytest.mark.parametrize(
    ("card", "prey"), [("ruby_standish", "northside"), ("pallid_mask", "uptown")]
)
def test_r141_a_flier_counts_the_cards_that_raise_sneak_and_not_those_that_help_to_evade(
    card, prey
):
    streets = (
        town()
        .investigator("joe", at="uptown", sneak=1, cards=[card])
        .investigator("amanda", at="northside", sneak=2)
    )
    streets = (
        streets.monster("byakhee", at="sky")
        .seal("the_unnamable")
        .stack(mythos=["vigilante_guards_the_night"])
    )
    game = streets.start("mythos")
    assert monsters(game) == [("byakhee", prey)]


@pytest.mark.parametrize(
    ("sanity", "stamina", "fate"), [(1, 2, "insane"), (2, 1, "unconscious"), (1, 1, "devoured")]
)
def test_r142_an_elder_sign_seals_even_if_it_fells_its_user(sanity, stamina, fate):
    woods = town().gate("abyss", at="woods").gate("rlyeh", at="graveyard")
    woods = woods.investigator(
        "joe", at="woods", explored=True, sanity=sanity, stamina=stamina, cards=["elder_sign"]
    )
    run = woods.run("encounter").do("use elder_sign")
    assert (run.game.seals, fates(run)[0]) == ({"woods"}, fate)


def test_r143_location_cards_drawn_together_come_from_one_shuffle_and_so_differ():
    for seed in range(40):
        run = town(seed=seed).investigator("darrell", at="woods").run("encounter")
        first, second = of_kind(run.events, ev.EncounterDrawn)
        assert first.number != second.number


def test_r144_what_the_players_settle_together_is_asked_of_that_turns_first_player():
    # The marker passes to Amanda for turn 2, whose card gives the byakhee two equal victims.
    tie = (
        town()
        .investigator("joe", at="uptown", sneak=3)
        .investigator("amanda", at="northside", sneak=3)
    )
    tie = tie.monster("byakhee", at="sky").seal("the_unnamable", "graveyard")
    game = (
        tie.stack(mythos=["family_found_butchered", "vigilante_guards_the_night"])
        .run("mythos")
        .do(*["pass"] * 4)
        .game
    )
    assert (game.turn, game.decision.kind, game.decision.investigator) == (
        2,
        "place",
        "amanda_sharpe",
    )
