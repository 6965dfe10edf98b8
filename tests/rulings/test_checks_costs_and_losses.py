"""Rulings 38 to 43: checks, costs and losses."""

import pytest

import arkham as ah
from arkham import events as ev
from tests.harness.readers import fates, held, of_kind
from tests.harness.scenes import MISSES, SIXES
from tests.rulings.helpers import check_results, dice_rolled, town


def test_r38_a_reroll_takes_in_the_dice_bought_with_clues():
    diner = town().investigator(
        "amanda", at="velmas_diner", luck=3, clues=1, cards=["lucky_cigarette_case"]
    )
    run = (
        diner.stack(easttown=[6])
        .dice(*MISSES)
        .run("encounter")
        .do("spend clue", "use lucky_cigarette_case")
    )
    assert [len(reroll.rolled) for reroll in of_kind(run.events, ev.Rerolled)] == [1, 3 - 1 + 1]


def test_r39_a_check_cannot_be_failed_on_purpose():
    # Failing would give two clues, which may be worth more than the spell.
    house = town().investigator(
        "amanda", at="the_unnamable", lore=2, cards=["lucky_cigarette_case"]
    )
    game = (
        house.stack(merchant_district=[2], spell=["wither"])
        .dice(6)
        .run("encounter")
        .do("accept")
        .game
    )
    assert (game.turn, game.investigator("amanda").clues) == (2, 0)
    assert "wither" in held(game, "amanda")


def test_r39_every_success_counts_when_the_result_is_read_from_a_table():
    # One success would only delay Amanda. Two cost a stamina.
    house = (
        town().investigator("amanda", at="witch_house", luck=2).stack(french_hill=[3]).dice(6, 6)
    )
    game = house.start("encounter")
    assert (
        game.turn,
        game.investigator("amanda").stamina,
        game.investigator("amanda").delayed,
    ) == (2, 4, False)


@pytest.mark.parametrize(
    ("skill", "at", "pile"),
    [
        ("speed", "river_docks", {"merchant_district": [5]}),
        ("sneak", "unvisited_isle", {"merchant_district": [7]}),
        ("fight", "independence_square", {"downtown": [5]}),
        ("will", "independence_square", {"downtown": [3]}),
        ("lore", "newspaper", {"northside": [5]}),
        ("luck", "newspaper", {"northside": [6]}),
    ],
)
def test_r40_a_skill_card_raises_its_skill_and_adds_a_die_to_each_clue(skill, at, pile):
    trained = town().investigator("amanda", at=at, clues=1, cards=[skill], **{skill: 2})
    run = trained.stack(**pile).dice(*MISSES).run("encounter").do("spend clue")
    assert dice_rolled(run, skill) == [2 + 1 - 1]
    assert [len(reroll.rolled) for reroll in of_kind(run.events, ev.Rerolled)] == [2]


def test_r41_harvey_and_michael_lessen_their_losses():
    square = (
        town()
        .investigator("harvey", at="independence_square")
        .investigator("michael", at="independence_square")
    )
    game = square.stack(downtown=[3, 3]).dice(*MISSES).start("encounter")  # 1 sanity, 1 stamina
    assert [(who.sanity, who.stamina) for who in game.investigators] == [(7, 2), (2, 7)]


def test_r41_harvey_pays_the_whole_cost_of_a_spell():
    game = (
        town()
        .investigator("harvey", cards=["voice_of_ra"])
        .run("upkeep")
        .do("use voice_of_ra")
        .game
    )
    assert game.investigator("harvey").sanity == 6


def test_r41_harvey_pays_the_whole_of_a_sacrifice():
    lodge = town().investigator(
        "harvey", at="silver_twilight_lodge", cards=["silver_twilight_membership"]
    )
    game = (
        lodge.monster("gug", at="uptown")
        .stack(french_hill=[2])
        .dice(*MISSES)
        .run("encounter")
        .do("pay")
        .game
    )
    assert game.investigator("harvey").sanity == 6


def _facing_a_cultist(name, **options):
    street = town().investigator(name, at="uptown", **options).monster("cultist", at="uptown")
    return street.dice(*SIXES).run("movement").do("pass", "fight cultist").game


def test_r41_whiskey_cancels_the_sanity_lost_to_the_powder_after_the_check():
    game = ah.step(
        _facing_a_cultist("joe", cards=["powder_of_ibn_ghazi", "whiskey"]),
        "attack powder_of_ibn_ghazi",
    )
    assert check_results(game) == [("combat", True)]
    joe = ah.step(game, "use whiskey").investigator("joe")
    assert (joe.sanity, joe.monster_trophies) == (4, ("cultist",))


@pytest.mark.parametrize(("name", "left"), [("harvey", (7, 2)), ("michael", (2, 7))])
def test_r41_harvey_and_michael_lessen_the_loss_to_an_elder_sign(name, left):
    woods = (
        town()
        .gate("abyss", at="woods")
        .gate("rlyeh", at="graveyard")
        .investigator(name, at="woods", explored=True, cards=["elder_sign"])
    )
    game = woods.run("encounter").do("use elder_sign").game
    assert game.seals == {"woods"}
    assert (game.investigator(name).sanity, game.investigator(name).stamina) == left


def test_r41_the_blue_watcher_wins_a_combat_for_one_with_a_single_stamina():
    game = _facing_a_cultist("joe", stamina=1, cards=["blue_watcher_of_the_pyramid"])
    game = ah.step(game, "use blue_watcher_of_the_pyramid")
    assert (game.investigator("joe").monster_trophies, fates(game)) == (
        ("cultist",),
        ["unconscious"],
    )


def test_r41_the_blue_watcher_closes_a_gate_for_one_with_a_single_stamina():
    woods = town().gate("abyss", at="woods").gate("rlyeh", at="graveyard")
    woods = woods.investigator(
        "joe", at="woods", explored=True, stamina=1, cards=["blue_watcher_of_the_pyramid"]
    )
    run = woods.run("encounter").do("close fight", "use blue_watcher_of_the_pyramid")
    assert (run.game.investigator("joe").gate_trophies, fates(run)) == (("abyss",), ["unconscious"])


def test_r41_the_flute_can_be_played_with_less_than_three_sanity():
    game = ah.step(
        _facing_a_cultist("joe", sanity=2, cards=["flute_of_the_outer_gods"]),
        "use flute_of_the_outer_gods",
    )
    joe = game.investigator("joe")
    assert (joe.monster_trophies, joe.stamina, fates(game)) == (("cultist",), 3, ["insane"])


def test_r41_harvey_loses_no_sanity_to_the_dragons_eye():
    graveyard = town().investigator("harvey", at="graveyard", sanity=3, cards=["dragons_eye"])
    game = graveyard.stack(rivertown=[1, 7]).run("encounter").do("use dragons_eye").game
    assert (game.turn, game.investigator("harvey").sanity) == (2, 3)


def test_r42_duke_given_up_as_a_payment_restores_no_sanity():
    street = (
        town()
        .in_play("the_stars_are_right")
        .investigator("joe", at="downtown", sanity=1, cards=["duke"])
    )
    game = street.run("encounter").do("use the_stars_are_right").game
    assert (game.rumor, game.investigator("joe").sanity) == (None, 1)
    assert "duke" not in held(game, "joe")


def test_r43_one_with_no_money_cannot_give_all_of_it_to_keep_an_item():
    roadhouse = town().investigator("joe", at="hibbs_roadhouse", money=0, cards=["knife"])
    game = roadhouse.stack(easttown=[6]).dice(*MISSES).start("encounter")
    assert (game.turn, held(game, "joe")) == (2, [])
