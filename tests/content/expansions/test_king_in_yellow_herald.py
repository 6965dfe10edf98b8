"""The King in Yellow as a herald: the yellow signs, the blights and the riots."""

from functools import cache

import pytest
from attrs import evolve

import arkham as ah
from arkham import events as ev
from arkham.effects import NOTHING, Card, GateMarker, Pack
from tests.content.expansions.king_in_yellow_scenes import (
    BOX,
    HERALD,
    TESTER_PIECES,
    alone,
    drawing,
    for_decks_with_herald,
    laid,
    pieces_of_the_box,
    playing_on,
    untested,
    with_herald,
)
from tests.harness.notation import ScriptedRun
from tests.harness.readers import checks, fates, held, monsters, of_kind
from tests.harness.scenes import AMANDA, HITS, MISSES, RULEBOOK, SIXES

DOOM, BLIGHT = "choose doom", "choose blights"
BUTCHERED = "family_found_butchered"  # a mythos card that raises terror by 1
RIOTS = [("riot", street) for street in ("miskatonic_university", "northside", "southside")]
# The encounters that name each blight's person. The Black Goat's are numbered from 101.
NAMED = {
    "abigail_foreman": {"library": (1, 2, 101, 104)},
    "doctor_mintz": {"arkham_asylum": (5, 101)},
    "doyle_jeffries": {"newspaper": (1, 3, 4, 101, 104, 203), "arkham_asylum": (102,)},
    "father_michael": {"south_church": (2, 3, 4, 7, 101, 202, 203, 204)},
    "joey_the_rat": {"hibbs_roadhouse": (5,), "train_station": (4,)},
    "ma_mathison": {"mas_boarding_house": (3, 7, 101, 102, 203, 204)},
    "miriam_beecher": {"ye_olde_magick_shoppe": (4, 5, 6, 7, 102, 104, 202)},
    "nurse_sharon": {"st_marys_hospital": (5, 204)},
    "oliver_thomas": {"curiositie_shoppe": (104,)},
    "sheriff_engle": {"police_station": (4, 6, 104, 202, 204)},
    "the_dean": {"administration": (2, 3, 103)},
    "the_shopkeeper": {"general_store": (3, 4, 5, 102, 103, 104, 203, 204), "black_cave": (203,)},
    "velma": {"velmas_diner": (1, 2, 4, 5, 7, 102, 202, 203)},
}


def test_no_blight_is_left_out():
    blights = [card.id for card in pieces_of_the_box(Card) if card.deck == "blights"]
    assert sorted(NAMED) == sorted(blights)
    assert untested(blights, globals()) == []


def bringing(blight, scene=None):
    """A run in which terror has risen to bring this blight into play."""
    return drawing(BUTCHERED, (scene or with_herald.scene()).stack(blights=[blight])).do(BLIGHT)


def blighted(blight, *cards, **state):
    return with_herald.scene(*cards, **state).in_play(blight)


# The yellow signs


@pytest.mark.parametrize("ancient_one", list(BOX.ancient_ones))
def test_ky19_the_herald_goes_with_any_ancient_one(ancient_one):
    game = ah.new_game(1, ancient_one=ancient_one, content=BOX, herald="the king in yellow")
    assert (game.herald.id, sorted(game.decks["blights"])) == (HERALD, list(NAMED))


def test_ky19_without_the_herald_terror_brings_no_sign():
    run = drawing(BUTCHERED, alone.scene())
    assert (run.done, run.game.terror, run.game.doom, laid(run.game)) == (True, 1, 0, [])
    assert (run.game.herald, run.game.card_decks) == (None, [])


def test_ky20_the_first_player_must_put_a_sign_on_one_of_two_tracks():
    run = drawing(BUTCHERED, with_herald.scene().investigator(AMANDA).first_player(AMANDA))
    assert (run.game.decision.investigator, run.options) == (AMANDA, [DOOM, BLIGHT])


def test_ky20_full_outskirts_bring_a_sign_too():
    scene = with_herald.scene(at="abyss")
    for monster in ("ghost",) * 3 + ("warlock",):
        scene = scene.monster(monster, "library")
    for monster in ("ghoul", "zombie") * 3 + ("gug",):
        scene = scene.monster(monster, "outskirts")
    run = scene.stack(mythos=["the_festival"]).run("mythos")
    assert (run.game.terror, run.options) == (1, [DOOM, BLIGHT])


@pytest.mark.parametrize(
    ("choice", "doom", "blights"), [(DOOM, 1, []), (BLIGHT, 0, [("oliver_thomas", "")])]
)
def test_ky21_a_sign_is_a_doom_token_or_brings_the_top_blight(choice, doom, blights):
    game = drawing(BUTCHERED, with_herald.scene().stack(blights=["oliver_thomas"])).do(choice).game
    assert (game.doom, laid(game)) == (doom, blights)


def test_ky22_each_point_has_its_consequences_and_then_its_own_sign():
    scene = with_herald.scene().tracks(terror=2).stack(blights=["oliver_thomas"])
    run = drawing("intermission", scene)
    assert (run.game.terror, len(run.game.decks["ally"])) == (3, 10)
    assert "general_store" in run.game.closed
    game = run.do(DOOM, BLIGHT).game
    assert (game.terror, game.doom, laid(game)) == (4, 1, [("oliver_thomas", "")])


@pytest.mark.parametrize(("terror", "signs"), [(9, 1), (10, 0)])
def test_ky22_a_point_past_ten_brings_no_sign(terror, signs):
    scene = with_herald.scene().tracks(terror=terror).stack(blights=["oliver_thomas"])
    run = drawing("intermission", scene).do(*[BLIGHT] * signs)
    assert (run.done, len(laid(run.game))) == (True, signs)


def test_ky22_a_point_that_the_directors_diary_spares_brings_no_sign():
    run = drawing("intermission", with_herald.scene("directors_diary")).do("accept", DOOM)
    assert (run.done, run.game.terror, run.game.doom) == (True, 1, 1)


def test_ky23_a_sign_can_awaken_the_ancient_one_and_then_no_more_are_placed():
    run = drawing("intermission", with_herald.scene(against="hastur").tracks(doom=12)).do(DOOM)
    assert (run.game.awakened_by, run.game.doom, laid(run.game)) == ("doom", 13, [])
    assert BLIGHT not in run.options


def test_ky33_an_environment_stops_the_terror_and_the_sign_but_not_the_act():
    scene = with_herald.scene().in_play("happy_days_are_here_again")
    run = drawing("the_next_act_begins_1", scene).do("pass")
    assert (run.done, run.game.terror, run.game.doom, run.game.tracks["acts"]) == (True, 0, 0, 1)


# The encounters that blights spoil


@cache
def with_both_boxes():
    """The herald's setting with both boxes, and a Ma Mathison who leaves her house open."""
    landlady = evolve(BOX.cards["ma_mathison"], on_gain=NOTHING)
    tester = Pack("Tester", TESTER_PIECES, replacing=[landlady])
    return evolve(with_herald, content=ah.box("black goat", "king in yellow", tester))


def spoils(blight, at, number):
    scene = with_both_boxes().scene(at=at).in_play(blight)
    run = scene.stack(**{BOX.places[at].street: [number]}).run("encounter")
    if DOOM in run.options:  # Velma has raised terror
        run.do(DOOM)
    if "encounter" in run.options:
        run.do("encounter")
    return any(it.source == blight for it in of_kind(run.events, ev.Replaced))


@pytest.mark.parametrize(("name", "named"), [pytest.param(*it, id=it[0]) for it in NAMED.items()])
def test_ky25_ky31_a_blight_spoils_just_the_encounters_that_name_its_person(name, named):
    numbers = (*range(1, 8), *range(101, 105), *range(201, 205))
    found = {at: tuple(it for it in numbers if spoils(name, at, it)) for at in named}
    assert found == named


@pytest.mark.parametrize("loss", ["sanity", "stamina"])
def test_ky25_a_spoiled_encounter_costs_a_sanity_or_a_stamina(loss):
    scene = for_decks_with_herald.scene(at="black_cave").in_play("the_shopkeeper")
    run = ScriptedRun(scene, f"card black_cave 203, choose lose_{loss}")
    run.assert_changes(f"{loss}-1")


def test_ky26_a_blight_leaves_a_locations_ability_and_a_gate_card_alone():
    run = blighted("father_michael", at="south_church", gate_trophies=["abyss"]).run("encounter")
    assert run.do(next(it for it in run.options if it.startswith("use"))).cards == ["blessing"]
    scene = for_decks_with_herald.scene(at="another_dimension").in_play("father_michael")
    ScriptedRun(scene, "card another_dimension 203, luck-1=1").assert_changes("nothing")


# Each blight's own rule

GATES = ("graveyard", "black_cave", "witch_house", "the_unnamable", "unvisited_isle", "library")
WORLDS = ("abyss", "rlyeh", "yuggoth") * 2


def with_gates(scene, count):
    for world, place in zip(WORLDS[:count], GATES, strict=False):
        scene = scene.gate(world, place)
    return scene


@pytest.mark.parametrize(("gates", "cause"), [(5, None), (6, "gates")])
def test_under_abigail_foreman_seven_gates_awaken_the_ancient_one(gates, cause):
    scene = with_gates(blighted("abigail_foreman", against="hastur"), gates)
    assert scene.stack(mythos=["the_festival"]).run("mythos").game.awakened_by == cause


def test_abigail_foreman_awakens_it_at_once_if_seven_gates_are_open():
    scene = with_gates(with_herald.scene(against="hastur"), 6).gate("the_dreamlands", "woods")
    run = drawing("intermission", scene.stack(blights=["abigail_foreman"]))
    assert (run.game.awakened_by, run.do(BLIGHT).game.awakened_by) == (None, "gates")


@pytest.mark.parametrize(
    ("blight", "at", "offer", "health"),
    [
        ("doctor_mintz", "arkham_asylum", -1, (20, 9)),
        ("doctor_mintz", "arkham_asylum", 0, (11, 10)),
        ("doctor_mintz", "st_marys_hospital", -1, (10, 20)),
        ("nurse_sharon", "st_marys_hospital", -1, (9, 20)),
        ("nurse_sharon", "st_marys_hospital", 0, (10, 11)),
    ],
)
def test_paid_care_hurts_and_free_care_does_not(blight, at, offer, health):
    run = blighted(blight, at=at, money=2).run("encounter")
    assert run.do([it for it in run.options if it.startswith("use")][offer]).health == health


@pytest.mark.parametrize(("die", "cards"), [("5", []), ("6", ["blessing"])])
def test_under_father_michael_a_blessing_lasts_only_on_a_six(die, cards):
    assert blighted("father_michael", "blessing").run("upkeep", die).cards == cards


def test_under_father_michael_a_new_blessing_is_spared_its_first_roll():
    scene = blighted("father_michael", at="bank_of_arkham").stack(downtown=[203])
    run = playing_on(scene, "encounter", ["5555", *MISSES])
    assert run.do("encounter").until("movement", turn=2).cards == ["blessing"]


def test_ky24_joey_the_rat_stays_for_the_final_battle_and_each_doom_takes_a_success_more():
    scene = blighted("joey_the_rat", against="hastur")
    assert scene.run("final_battle", SIXES).do("pass").game.doom == 13 - 6 // 2


def test_ma_mathison_closes_her_house_and_sends_every_ally_under_the_deck():
    scene = with_herald.scene("duke", "tom_murphy", at="mas_boarding_house")
    run = bringing("ma_mathison", scene.investigator(AMANDA, cards=["eric_colt"]))
    assert (run.cards, held(run.game, AMANDA), run.health) == ([], [], (10, 10))
    assert sorted(run.game.decks["ally"][-3:]) == ["duke", "eric_colt", "tom_murphy"]
    assert ("mas_boarding_house" in run.game.closed, run.investigator.place) == (True, "southside")


@pytest.mark.parametrize(("spell", "sanity"), [("wither", 1), ("shrivelling", 2)])
def test_miriam_beecher_makes_every_spell_cost_one_more(spell, sanity):
    run = blighted("miriam_beecher", spell).monster("cultist", "rivertown").run("movement", HITS)
    assert run.do("pass", "fight cultist", f"attack {spell}").health == (10 - sanity, 10)


def test_ky33_under_a_planetary_alignment_a_spell_costs_nothing_despite_the_blight():
    scene = blighted("miriam_beecher", "heal").in_play("planetary_alignment")
    assert scene.run("upkeep", MISSES).do("use heal").health == (10, 10)


@pytest.mark.parametrize(
    ("against", "environment", "clues"),
    [("yig", "slugs", 6), ("hastur", "slugs", 9), ("yig", "nodens_favor", 4)],
)
def test_oliver_thomas_makes_a_seal_take_one_more_clue(against, environment, clues):
    scene = with_herald.at_gate(against=against, clues=10).gate("abyss", "woods")
    run = scene.in_play("oliver_thomas").in_play(environment).run("encounter", HITS)
    assert run.do("close lore", "seal").investigator.clues == 10 - clues


def test_sheriff_engle_takes_the_deputys_cards_out_of_the_game():
    cards = ["deputy_of_arkham", "deputys_revolver", "patrol_wagon"]
    for run in (bringing("sheriff_engle"), bringing("sheriff_engle", with_herald.scene(*cards))):
        assert (run.cards, set(cards) - set(run.game.boxed)) == ([], set())


def test_under_sheriff_engle_the_police_station_has_no_ability():
    def offered(blight):
        scene = blighted(blight, at="police_station", gate_trophies=["abyss", "rlyeh"])
        return any(
            it.startswith("use") for it in scene.stack(easttown=[203]).run("encounter").options
        )

    assert (offered("sheriff_engle"), offered("oliver_thomas")) == (False, True)


@pytest.mark.parametrize(("waiting", "left", "terror"), [(5, 5, 1), (6, 0, 2)])
def test_sheriff_engle_lowers_the_limit_of_the_outskirts_at_once(waiting, left, terror):
    scene = with_herald.scene(rules=RULEBOOK)  # whose outskirts hold 7 for a lone investigator
    for monster in (("ghoul", "zombie") * 3)[:waiting]:
        scene = scene.monster(monster, "outskirts")
    game = bringing("sheriff_engle", scene).game
    assert (len(game.monsters), game.terror) == (left, terror)


def test_the_dean_takes_a_seal_off_the_board():
    game = bringing("the_dean", with_herald.scene().seal("woods")).do("choose woods").game
    assert (game.seals, game.doom) == ({"graveyard", "independence_square"}, 0)


@pytest.mark.parametrize("phase", ["upkeep", "final_battle"])
def test_under_the_dean_only_one_card_is_refreshed(phase):
    cards = ["heal", "wither", "shrivelling"]
    run = blighted("the_dean", *cards, exhausted=cards, against="hastur").run(phase)
    assert run.do("choose wither").exhausted == ["heal", "shrivelling"]


def test_under_the_dean_a_spell_that_stays_exhausted_keeps_its_effect_for_nothing():
    spells = ["call_the_azure_flame", "wither"]
    run = blighted("the_dean", *spells, "azure_flame", exhausted=spells).run("upkeep")
    run.do("choose wither")
    assert (run.game.decision.kind, run.health) == ("upkeep", (10, 10))
    assert "azure_flame" in run.cards


@pytest.mark.parametrize(
    ("at", "steps", "changes"),
    [
        ("hibbs_roadhouse", "201, will+0=1, sees 1, buy map_of_arkham", "money-5 +common"),
        ("ye_olde_magick_shoppe", "201, sees 1, buy alien_statue", "money-4 +unique"),
        ("ye_olde_magick_shoppe", "203, sees 1, choose buy", "money-8 +unique"),
        ("general_store", "202, will+0=1, sees 1", "money+2"),
    ],
)
def test_the_shopkeeper_adds_three_dollars_to_the_list_price_of_what_is_bought(at, steps, changes):
    scene = for_decks_with_herald.scene(at=at).in_play("the_shopkeeper")
    ScriptedRun(scene, f"card {at} {steps}").assert_changes(changes)


def test_velma_raises_terror_and_so_brings_another_sign():
    run = bringing("velma")
    assert (run.game.terror, run.options) == (2, [DOOM, BLIGHT])


# The riots


def test_ky27_riots_are_never_in_the_cup_and_come_with_doyle_jeffries():
    run = bringing("doyle_jeffries", with_herald.scene(at="northside"))
    assert (monsters(run.game), "riot" in run.game.cup, run.done) == (RIOTS, False, True)
    assert "riot" not in ah.new_game(1, content=BOX, herald=HERALD).cup


def crowded(scene, count):
    for monster in (("ghost",) * 3 + ("dark_young",) * 3 + ("warlock",) * 2)[:count]:
        scene = scene.monster(monster, "library")
    return scene


def test_ky28_riots_enter_a_full_town():
    game = bringing("doyle_jeffries", crowded(with_herald.scene(), 4)).game
    assert [it for it in monsters(game) if it[0] == "riot"] == RIOTS


@pytest.mark.parametrize(("terror", "others"), [(0, 3), (10, 6)])
def test_ky28_riots_count_toward_no_limit(terror, others):
    scene = crowded(with_herald.scene().tracks(terror=terror), others).monster("riot", "uptown")
    game = scene.stack(mythos=["the_festival"], cup=["gug"]).run("mythos").game
    assert (("gug", "woods") in monsters(game), game.awakened_by) == (True, None)


@pytest.mark.parametrize(("die", "terror"), [("3", 0), ("4", 1)])
def test_ky29_a_defeated_riot_leaves_the_game_and_takes_its_toll(die, terror):
    run = with_herald.fight("riot", "rifle", dice=["5551111", die]).do("attack rifle")
    run.do(*[DOOM] * terror)
    assert (checks(run), run.health, run.game.terror) == (
        [("combat", 6 - 4 + 5, True)],
        (9, 9),
        terror,
    )
    assert (run.investigator.monster_trophies, run.game.boxed.count("riot")) == ((), 1)


def test_a_riots_tolls_are_lost_together():
    run = with_herald.fight("riot", "rifle", sanity=1, stamina=1, dice="5551111 1")
    assert fates(run.do("attack rifle"))[:1] == ["devoured"]


def test_a_riot_may_raise_terror_even_if_its_toll_fells_the_victor():
    run = with_herald.fight("riot", "rifle", sanity=1, dice="5551111 4").do("attack rifle", DOOM)
    assert (fates(run), run.game.terror) == (["insane"], 1)


def test_ky29_a_riot_that_the_flute_defeats_leaves_the_game_and_costs_no_sanity():
    flute = "flute_of_the_outer_gods"
    run = with_herald.fight("riot", flute, dice=SIXES).do(f"use {flute}")
    assert (run.health, run.game.terror, run.game.monsters) == ((10 - 3, 10 - 3 - 1), 0, ())
    assert [it.place for it in of_kind(run.events, ev.MonsterMoved)] == ["box"]
    assert run.investigator.monster_trophies == ()


def test_ky29_no_card_takes_a_riot_as_a_trophy():
    scene = with_herald.scene("silver_twilight_membership", at="silver_twilight_lodge")
    scene = scene.monster("riot", "uptown").monster("ghoul", "uptown").stack(french_hill=[2])
    run = scene.run("encounter", HITS)
    while run.options:
        run.do(run.options[-1])
    assert (run.investigator.monster_trophies, monsters(run.game)) == (
        ("ghoul",),
        [("riot", "uptown")],
    )


def test_ky30_a_riot_moves_as_a_crescent_monster():
    game = drawing("off_broadway", with_herald.scene().monster("riot", "downtown")).game
    assert monsters(game) == [("riot", "northside")]


def test_ky30_a_riot_is_evaded_and_fought_like_any_monster():
    run = with_herald.evade("riot", "rifle", dice="1111 5511111")
    assert run.health == (10, 10 - 4)
    run.do("attack rifle")
    assert (checks(run), run.health) == ([("evade", 4, False), ("combat", 7, False)], (10, 2))


def test_ky32_a_closing_gate_leaves_a_riot_where_it_is():
    crescent = GateMarker("abyss", modifier=0, symbol="crescent")  # no gate of the box has one
    content = ah.box("king in yellow", Pack("Tester", TESTER_PIECES, replacing=[crescent]))
    scene = evolve(with_herald, content=content).at_gate(world="abyss")
    scene = scene.monster("riot", "uptown").monster("zombie", "uptown")
    assert monsters(scene.run("encounter", HITS).do("close lore").game) == [("riot", "uptown")]


def test_ky32_a_mythos_card_that_clears_the_streets_leaves_a_riot():
    scene = with_herald.scene().monster("riot", "rivertown").monster("ghost", "rivertown")
    assert monsters(drawing("feds_raid_arkham", scene).game) == [("riot", "rivertown")]


def test_ky32_a_time_bomb_leaves_a_riot():
    scene = with_herald.scene().monster("riot", "uptown").monster("ghost", "uptown")
    game = scene.in_play("time_bomb", at="uptown").run("upkeep").game
    assert monsters(game) == [("riot", "uptown")]
