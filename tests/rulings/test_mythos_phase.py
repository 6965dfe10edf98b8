"""Rulings 111 to 123: the mythos phase."""

from collections import Counter

import pytest

import arkham as ah
from arkham import events as ev
from tests.harness.readers import fates, held, monsters, of_kind, texts
from tests.harness.scenes import MISSES, SIXES
from tests.rulings.helpers import town

# Its gate is the graveyard, and its clue goes to the Unvisited Isle.
GRAVEYARD_CARD = "an_evil_fog"
# None of these moves on that card.
SLOW_MONSTERS = ["ghoul", "ghoul", "ghoul", "gug", "gug", "witch", "witch", "shoggoth"]


def _team(size, scenario=None):
    scenario = scenario or town()
    for name in ["joe", "amanda", "bob", "jenny", "dexter", "harvey", "michael"][:size]:
        scenario = scenario.investigator(name, at="library")
    return scenario


def _with_monsters(scenario, count, at):
    for monster in (["ghost"] * 3 + ["dark_young"] * 3 if at != "outskirts" else ["cultist"] * 6)[
        :count
    ]:
        scenario = scenario.monster(monster, at=at)
    return scenario


def _count_by_place(game):
    return Counter(monster.place for monster in game.monsters)


def _at_the_graveyard(scenario, *script):
    return scenario.stack(mythos=[GRAVEYARD_CARD], cup=SLOW_MONSTERS).run("mythos").do(*script).game


def _three_gates():
    return (
        town()
        .gate("abyss", at="woods")
        .gate("rlyeh", at="graveyard")
        .gate("yuggoth", at="black_cave")
    )


@pytest.mark.parametrize(("team", "count"), [(4, 1), (5, 2)])
def test_r111_with_five_investigators_a_new_gate_brings_two_monsters(team, count):
    assert _count_by_place(_at_the_graveyard(_team(team))) == {"graveyard": count}


@pytest.mark.parametrize(("team", "count"), [(1, 3), (4, 4)])
def test_r112_a_surge_brings_as_many_monsters_as_gates_or_investigators(team, count):
    game = _at_the_graveyard(_team(team, _three_gates()))
    assert (len(game.monsters), len(game.gates), game.doom) == (count, 3, 0)


def test_r113_a_surge_is_shared_evenly_and_no_gate_gets_more_than_the_one_named():
    assert _count_by_place(_at_the_graveyard(_team(7, _three_gates()))) == {
        "graveyard": 3,
        "woods": 2,
        "black_cave": 2,
    }


def test_r113_near_the_limit_the_first_player_picks_the_gates_before_any_monster_is_seen():
    game = _at_the_graveyard(_with_monsters(_team(2, _three_gates()), 4, at="downtown"))
    assert (game.decision.investigator, of_kind(game.events, ev.MonsterMoved)) == (
        "joe_diamond",
        [],
    )
    assert _count_by_place(ah.step(game, "move woods")) == {
        "downtown": 4,
        "woods": 1,
        "outskirts": 2,
    }


@pytest.mark.parametrize(("in_town", "place"), [(5, "graveyard"), (6, "outskirts")])
def test_r114_the_limit_is_the_investigators_plus_three(in_town, place):
    assert ("ghoul", place) in monsters(
        _at_the_graveyard(_with_monsters(_team(3), in_town, at="downtown"))
    )


@pytest.mark.parametrize(("waiting", "left", "terror"), [(2, 5, 0), (3, 0, 1), (4, 1, 1)])
def test_r114_the_monster_that_overfills_the_outskirts_empties_them_and_raises_terror(
    waiting, left, terror
):
    # With three investigators they hold five, and the surge brings three.
    full = _with_monsters(_team(3, _three_gates()), 6, at="downtown")
    game = _at_the_graveyard(_with_monsters(full, waiting, at="outskirts"))
    assert (_count_by_place(game)["outskirts"], game.terror) == (left, terror)


def _terror_rises_from(terror, scenario):
    return (
        scenario.tracks(terror=terror)
        .seal("graveyard")
        .stack(mythos=["family_found_butchered"])
        .start("mythos")
    )


def test_r115_reaching_terror_ten_empties_the_outskirts():
    game = _terror_rises_from(9, _with_monsters(_team(1), 2, at="outskirts"))
    assert (game.terror, monsters(game)) == (10, [])


def test_r115_past_ten_a_point_of_terror_is_a_doom_token():
    game = _terror_rises_from(10, _team(1))
    assert (game.terror, game.doom) == (10, 1)


def test_r116_no_clue_appears_at_an_open_gate():
    game = _at_the_graveyard(
        town()
        .gate("abyss", at="unvisited_isle")
        .investigator("joe", at="unvisited_isle", explored=True)
    )
    assert (game.investigator("joe").clues, game.clues["unvisited_isle"]) == (0, 0)


@pytest.mark.parametrize(
    ("mythos", "dice", "script", "card"),
    [
        ("all_quiet_in_arkham", SIXES, ["accept"], "blessing"),
        ("ill_wind_grips_arkham", MISSES, [], "curse"),
    ],
    ids=["all_quiet", "ill_wind"],
)
def test_r117_a_headline_reaches_the_other_worlds(mythos, dice, script, card):
    game = (
        town()
        .investigator("joe", at="abyss")
        .stack(mythos=[mythos])
        .dice(*dice)
        .run("mythos")
        .do(*script)
        .game
    )
    assert held(game, "joe") == [card]


def test_r117_a_change_of_toughness_reaches_the_other_worlds_but_a_change_for_arkham_does_not():
    abyss = (
        town()
        .in_play("heat_wave")
        .investigator("joe", at="abyss", fight=5)
        .stack(other_world=[25], cup=["fire_vampire"])
    )
    run = abyss.dice(*SIXES).run("encounter").do("fight fire_vampire")
    (attack,) = of_kind(run.events, ev.CheckRolled)
    assert (attack.difficulty, len(attack.dice)) == (1 + 1, 5 - 2)


def test_r117_temperence_fever_reaches_the_other_worlds():
    abyss = (
        town()
        .investigator("joe", at="abyss", cards=["whiskey"])
        .investigator("amanda", at="uptown")
    )
    game = abyss.stack(mythos=["temperence_fever_sweeps_city"]).dice(*MISSES).start("mythos")
    assert (game.investigator("joe").place, held(game, "joe")) == ("jail", [])


def test_r118_an_environment_overrides_another_mythos_card():
    assert _terror_rises_from(0, _team(1).in_play("happy_days_are_here_again")).terror == 0


def test_r118_under_planetary_alignment_a_spell_costs_nothing():
    street = (
        town()
        .in_play("planetary_alignment")
        .investigator("dexter", at="uptown", sanity=1, lore=5, cards=["dread_curse_of_azathoth"])
    )
    game = (
        street.monster("cultist", at="uptown")
        .dice(*SIXES)
        .run("movement")
        .do("pass", "fight cultist", "attack dread_curse_of_azathoth")
        .game
    )
    assert (game.investigator("dexter").sanity, game.investigator("dexter").place) == (1, "uptown")


def test_r119_a_mythos_card_drawn_by_an_encounter_does_only_what_it_was_drawn_for():
    shop = (
        town()
        .investigator("amanda", at="curiositie_shoppe", speed=1)
        .stack(northside=[7], rivertown=[6], mythos=["family_found_butchered"])
    )
    game = shop.start("encounter")
    assert (game.turn, game.investigator("amanda").place) == (2, "graveyard")
    assert (game.gates, game.terror, game.clues["unvisited_isle"]) == ((), 0, 0)


@pytest.mark.parametrize(("cards", "arrested"), [([], True), (["deputy_of_arkham"], False)])
def test_r120_the_curfew_spares_the_deputy(cards, arrested):
    street = (
        town()
        .in_play("curfew_enforced")
        .investigator("joe", at="uptown", cards=cards)
        .dice(*MISSES)
    )
    run = street.run("movement").do("pass")
    assert ("arrested" in fates(run)) == arrested


def test_r121_one_thrown_out_into_the_parade_picks_a_street_next_to_it():
    house = (
        town()
        .in_play("fourth_of_july_parade")
        .investigator("joe", at="the_unnamable")
        .stack(merchant_district=[4])
    )
    game = house.dice(*SIXES).start("encounter")
    assert sorted(texts(game)) == [
        "move downtown",
        "move miskatonic_university",
        "move northside",
        "move rivertown",
    ]
    assert ah.step(game, "move rivertown").investigator("joe").place == "rivertown"


def _experiment(**joes_options):
    """Joe stands in the street where five cultists on the rumor can be fought."""
    campus = town().in_play("the_terrible_experiment").stack(cup=["cultist"] * 5).dice(*SIXES)
    return campus.investigator("joe", at="miskatonic_university", **joes_options)


def test_r122_the_monsters_of_the_experiment_can_be_fought_but_are_not_on_the_board():
    game = (
        _experiment()
        .run("movement")
        .do("pass", "use the_terrible_experiment", "fight cultist", "attack")
        .game
    )
    assert (monsters(game), game.investigator("joe").monster_trophies) == ([], ("cultist",))


def test_r122_campus_security_leaves_the_monsters_of_the_experiment():
    campus = _experiment().seal("independence_square").stack(mythos=["campus_security_increased"])
    game = campus.run("mythos").do("pass", "pass", "use the_terrible_experiment").game
    assert ah.is_legal(game, "fight cultist")


def test_r122_the_flute_is_of_no_use_against_a_monster_of_the_experiment():
    game = (
        _experiment(cards=["flute_of_the_outer_gods"])
        .run("encounter")
        .do("use the_terrible_experiment", "fight cultist")
        .game
    )
    assert texts(game) == ["attack", "flee"]


def test_r122_the_flute_played_in_the_street_leaves_the_monsters_of_the_experiment():
    campus = _experiment(cards=["flute_of_the_outer_gods"]).monster(
        "witch", at="miskatonic_university"
    )
    game = campus.run("movement").do("pass", "fight witch", "use flute_of_the_outer_gods").game
    assert game.investigator("joe").monster_trophies == ("witch",)


@pytest.mark.parametrize(
    ("weather", "gate", "banned"),
    [
        ("raining_cats_and_dogs", "hibbs_roadhouse", "fire_vampire"),
        ("sunny_and_clear", "black_cave", "haunter_of_the_dark"),
    ],
)
def test_r123_a_monster_that_the_weather_bans_goes_to_the_cup_when_the_experiment_fails(
    weather, gate, banned
):
    # The rumor starts with five monsters, and fails with its eighth at the end of turn 3.
    campus = town("nyarlathotep").in_play("the_terrible_experiment").seal(gate)
    campus = campus.stack(mythos=[weather], cup=[banned, *["cultist"] * 6, "ghoul"])
    campus = campus.investigator("joe", at="uptown").investigator("amanda", at="downtown")
    game = campus.run("mythos").do(*["pass"] * 8).game
    assert (game.turn, game.rumor, game.terror) == (4, None, 10)
    assert [monster for monster, _ in monsters(game)] == [*["cultist"] * 6, "ghoul"]
