"""The King in Yellow's common items, unique items, spells and magical effects.

The Tester has 6 in every skill, 1 focus, and 10 of their 20 sanity and stamina.
"""

import pytest

from arkham import events as ev
from arkham.effects import Card
from tests.content.expansions.king_in_yellow_scenes import (
    BOX,
    alone,
    dice_rolled,
    drawing,
    for_cards,
    laid,
    pieces_of_the_box,
    playing_on,
    untested,
)
from tests.harness.readers import checks, fates, held, monsters, of_kind
from tests.harness.scenes import AMANDA, HITS, MISSES, TESTER

FLAME, EYE, BEAST = "call_the_azure_flame", "open_the_third_eye", "summon_the_beast_within"
EFFECTS = {FLAME: "azure_flame", EYE: "third_eye", BEAST: "inner_beast"}
# Each card with its copies and its price, by deck.
COUNTS = {
    "common": """athame 2 3, directors_diary 2 4, ley_line_map 2 2, press_pass 2 5,
        safety_deposit_key 3 2, sedanette 2 4, time_bomb 3 3, understudys_script 3 3""",
    "unique": """book_of_the_believer 2 2, camillas_ruby 1 5, carcosan_page 1 4,
        cryptozoology_collection 1 4, cursed_sphere 1 4, elder_sign_pendant 1 4,
        gladius_of_carcosa 3 7, illuminated_manuscript 2 4, map_of_the_mind 1 3,
        masquerade_of_night 1 6, petrifying_solution 3 7, puzzle_box 1 6,
        seeker_of_the_yellow_sign 1 5, shrine_to_an_elder_god 1 5, throne_of_carcosa 1 5,
        warding_of_the_yellow_sign 1 6""",
    "spell": """arcane_insight 2 0, call_the_azure_flame 3 0, open_the_third_eye 2 0,
        storm_of_spirits 4 0, summon_the_beast_within 2 0, the_yellow_mist 2 0""",
}


@pytest.mark.parametrize(("deck", "total"), [("common", 19), ("unique", 22), ("spell", 15)])
def test_copies_and_prices(deck, total):
    cards = [card for card in pieces_of_the_box(Card) if card.deck == deck]
    listed = [row.strip() for row in COUNTS[deck].split(",")]
    assert sorted(f"{card.id} {card.count} {card.price}" for card in cards) == listed
    assert sum(card.count for card in cards) == total


def test_the_tomes():
    assert {card.id for card in pieces_of_the_box(Card) if card.tome} == {
        "directors_diary",
        "understudys_script",
        "book_of_the_believer",
        "illuminated_manuscript",
    }


def test_no_card_is_left_out():
    cards = [card.id for card in pieces_of_the_box(Card) if card.deck in COUNTS]
    assert untested([*cards, *EFFECTS.values()], globals()) == []


def combat_dice(run):
    return [dice for kind, dice in dice_rolled(run) if kind == "combat"]


def attack(monster, *cards, dice=HITS, **state):
    """A run in which the Tester has attacked with all these cards."""
    run = alone.fight(monster, *cards, dice=dice, **state)
    return run.do(" ".join(["attack", *cards]))


def bonus_in(run, monster):
    """The dice that cards added to the first combat check."""
    return combat_dice(run)[0] - 6 - BOX.monsters[monster].combat_rating


# Weapons


@pytest.mark.parametrize(
    ("card", "monster", "bonus"),
    [
        ("athame", "cultist", 1),
        ("athame", "witch", 3),  # magical resistance
        ("athame", "high_priest", 6),  # magical immunity
        ("athame", "dhole", 2),  # both resistances
        ("gladius_of_carcosa", "cultist", 5),
        ("gladius_of_carcosa", "ghost", 5),  # physical immunity
        ("gladius_of_carcosa", "witch", 3),
        ("petrifying_solution", "cultist", 8),
        ("petrifying_solution", "dark_young", 8),  # physical resistance
    ],
)
def test_a_weapons_bonus(card, monster, bonus):
    assert bonus_in(attack(monster, card), monster) == bonus


@pytest.mark.parametrize(
    ("card", "hands", "immune"),
    [
        ("athame", 1, "ghost"),
        ("gladius_of_carcosa", 1, "high_priest"),
        ("petrifying_solution", 2, "ghost"),
    ],
)
def test_a_weapons_hands_and_kind(card, hands, immune):
    assert (f"attack {card} wither" in alone.fight("cultist", card, "wither").options) == (
        hands == 1
    )
    if f"attack {card}" in alone.fight(immune, card, dice=HITS).options:
        assert bonus_in(attack(immune, card), immune) == 0


def test_the_gladius_of_carcosa_gives_four_beside_another_weapon():
    assert bonus_in(attack("cultist", "gladius_of_carcosa", "knife"), "cultist") == 4 + 1


def test_the_petrifying_solution_is_used_up_and_makes_a_trophy_of_an_endless_monster():
    run = attack("haunter_of_the_dark", "petrifying_solution", against="nyarlathotep")
    assert (run.cards, run.investigator.monster_trophies) == ([], ("haunter_of_the_dark",))


@pytest.mark.parametrize(("cost", "health"), [("stamina", (10, 8)), ("sanity", (9, 9))])
def test_the_cursed_sphere_gives_six_dice_for_one_check(cost, health):
    run = alone.fight("cultist", "cursed_sphere", dice=["1" * 13, *HITS])
    run.do(f"use cursed_sphere {cost}", "attack cursed_sphere")
    assert (run.health, run.exhausted) == (health, ["cursed_sphere"])  # the cultist deals 1
    assert combat_dice(run.do("attack")) == [7 + 6, 7]


def test_paying_the_last_point_for_the_cursed_sphere_fells_before_the_roll():
    run = alone.fight("cultist", "cursed_sphere", stamina=1).do("use cursed_sphere stamina")
    assert (fates(run), combat_dice(run)) == (["unconscious"], [])


# Cards that are used in movement

SCRIPT, BOOK, MANUSCRIPT = "understudys_script", "book_of_the_believer", "illuminated_manuscript"


@pytest.mark.parametrize(
    ("card", "points", "check", "passed", "choice", "cards", "clues", "sanity"),
    [
        (SCRIPT, 2, ("will", -2), True, [], ["wither"], 2, 0),
        (SCRIPT, 2, ("will", -2), False, [], [SCRIPT], 0, -1),
        (BOOK, 2, ("lore", -2), True, [], ["wither"], 1, 0),
        (BOOK, 2, ("lore", -2), False, [], [], 1, 0),
        (MANUSCRIPT, 2, ("lore", -1), True, ["choose draw_skill"], ["bravery"], 0, -1),
        (MANUSCRIPT, 2, ("lore", -1), True, ["choose gain_clues"], [MANUSCRIPT], 1, -1),
        (MANUSCRIPT, 2, ("lore", -1), False, [], [MANUSCRIPT], 0, 0),
        ("puzzle_box", 1, ("luck", -1), True, [], ["puzzle_box"], 1, -1),
        ("puzzle_box", 1, ("luck", -1), False, [], ["puzzle_box"], 0, -1),
        ("safety_deposit_key", 1, ("luck", -2), True, [], ["holy_water"], 0, 0),
        ("safety_deposit_key", 1, ("luck", -2), False, [], [], 2, 0),
    ],
)
def test_a_card_used_in_movement(card, points, check, passed, choice, cards, clues, sanity):
    scene = alone.scene(card, at="bank_of_arkham")
    scene = scene.stack(spell=["wither"], skill=["bravery"], unique=["holy_water"])
    run = scene.run("movement", HITS if passed else MISSES).do(f"use {card}", *choice)
    skill, modifier = check
    assert checks(run) == [(skill, 6 + modifier, passed)]
    assert (run.cards, run.investigator.clues, run.health) == (cards, clues, (10 + sanity, 10))
    assert run.exhausted == [card] * (card in cards)
    assert run.do("move downtown").count_steps() == 6 - points - 1


def test_the_safety_deposit_key_is_of_use_only_at_the_bank():
    assert "use safety_deposit_key" not in alone.scene("safety_deposit_key").run("movement").options


@pytest.mark.parametrize("counter", range(4))
def test_a_time_bomb_goes_off_in_the_first_upkeep_that_finds_its_counter_at_zero(counter):
    scene = alone.scene("time_bomb").monster("ghost", "rivertown").monster("ghost", "uptown")
    run = playing_on(scene, "movement", HITS).do("use time_bomb", f"choose {counter}")
    run.do("move french_hill", "evade ghost")
    assert (run.cards, laid(run.game)) == ([], [("time_bomb", "rivertown")])
    if counter:
        run.until("movement", turn=1 + counter)
        assert ("ghost", "rivertown") in monsters(run.game)
    game = run.until("movement", turn=2 + counter).game
    assert ("ghost", "rivertown") not in monsters(game)
    assert (laid(game), game.decks["common"][-1], fates(run)) == ([], "time_bomb", [])


def test_a_time_bomb_knocks_out_everyone_in_its_place():
    scene = alone.scene().investigator(AMANDA, at="rivertown").investigator("joe", at="graveyard")
    run = scene.monster("ghost", "graveyard").in_play("time_bomb", at="rivertown").run("upkeep")
    befell = [(it.investigator, it.fate) for it in of_kind(run.events, ev.Befell)]
    assert befell == [(TESTER, "unconscious"), (AMANDA, "unconscious")]
    assert monsters(run.game) == [("ghost", "graveyard")]


# Other items


@pytest.mark.parametrize(
    ("terror", "answer", "tracks", "cards"),
    [
        (0, ["accept"], (1, 0), []),
        (0, ["pass", "pass"], (2, 0), ["directors_diary"]),
        (10, ["accept"], (10, 1), []),
    ],
)
def test_the_directors_diary_makes_a_rise_of_terror_one_smaller(terror, answer, tracks, cards):
    scene = alone.scene("directors_diary", at="abyss").tracks(terror=terror)
    run = drawing("intermission", scene).do(*answer)
    assert ((run.game.terror, run.game.doom), run.cards) == (tracks, cards)


@pytest.mark.parametrize(
    ("at", "card", "dice"),
    [("arkham_asylum", 204, ("will", 6 - 1)), ("arkham_asylum", 203, ("lore", 6 - 1 + 1))],
)
def test_with_the_ley_line_map_an_environment_adds_dice_and_takes_none(at, card, dice):
    scene = alone.scene("ley_line_map", at=at, sanity=20).in_play("unusual_moonrises")
    run = scene.stack(downtown=[card]).run("encounter", HITS)
    assert (dice_rolled(run), run.cards) == ([dice], ["ley_line_map"])


def test_the_ley_line_map_does_not_give_back_movement_points():
    scene = alone.scene("ley_line_map").in_play("raining_cats_and_dogs")
    assert scene.run("movement").count_steps() == 6 - 1


def test_the_press_pass_adds_a_clue_once_until_it_is_refreshed():
    scene = alone.scene("press_pass", at="unvisited_isle").stack(merchant_district=[202])
    run = scene.run("encounter", HITS)
    assert (run.investigator.clues, run.exhausted) == (1 + 1 + 1, ["press_pass"])


def test_the_press_pass_adds_to_a_clue_from_the_board():
    run = alone.scene("press_pass").clues(1, "graveyard").run("movement")
    assert run.do("move graveyard", "pass").investigator.clues == 2


@pytest.mark.parametrize(
    ("monster", "at", "environment", "works"),
    [
        ("cultist", "rivertown", "slugs", True),
        ("cultist", "graveyard", "slugs", False),
        ("vampire", "rivertown", "slugs", False),
        ("cultist", "rivertown", "strength_of_the_earth", False),
    ],
)
def test_the_sedanette_evades_a_monster_of_toughness_one_in_a_street(
    monster, at, environment, works
):
    scene = alone.beside(monster, at=at, cards=["sedanette"]).in_play(environment)
    run = scene.run("movement", MISSES).do("pass", f"evade {monster}")
    assert ("use sedanette" in run.options) == works
    if works:
        assert checks(run.do("use sedanette")) == [("evade", 0, True)]
        assert (run.cards, run.exhausted) == (["sedanette"], [])


def test_the_sedanette_flees_too():
    run = alone.fight("cultist", "sedanette").do("flee", "use sedanette")
    assert checks(run) == [("evade", 0, True)]


def test_camillas_ruby_gives_one_more_focus():
    options = alone.scene("camillas_ruby").run("upkeep").options
    assert [it for it in options if "speed" in it] == ["set speed 7", "set speed 8"]


@pytest.mark.parametrize(
    ("choice", "own", "others"),
    [
        ("give knife", ["carcosan_page"], ["knife", "wither"]),
        ("take wither", ["carcosan_page", "knife", "wither"], []),
        ("give carcosan_page", ["knife"], ["carcosan_page", "wither"]),
    ],
)
def test_the_carcosan_page_passes_one_item_over_any_distance(choice, own, others):
    scene = alone.scene("carcosan_page", "knife")
    scene = scene.investigator(AMANDA, at="abyss", cards=["wither"], exhausted=["wither"])
    run = scene.run("movement").do("use carcosan_page", f"choose {choice}")
    assert (run.cards, held(run.game, AMANDA)) == (own, others)
    cards = [card for who in run.game.investigators for card in who.cards]
    assert sorted(card.id for card in cards if card.exhausted) == ["carcosan_page", "wither"]


@pytest.mark.parametrize(
    ("monster", "script", "dice"),
    [
        ("cultist", ["evade cultist"], ("evade", 6 - 3 + 1)),
        ("zombie", ["fight zombie"], ("horror", 6 - 1 + 1)),
        ("cultist", ["fight cultist", "attack wither"], ("spell", 6 + 1)),
        ("high_priest", ["fight high_priest", "pass", "attack"], ("combat", 6 - 2 + 1)),
    ],
)
def test_the_cryptozoology_collection_adds_a_die(monster, script, dice):
    run = alone.meet(monster, "cryptozoology_collection", "wither", dice=HITS).do(*script)
    assert dice in dice_rolled(run.do("use cryptozoology_collection"))
    assert "cryptozoology_collection" in run.exhausted


def test_the_cryptozoology_collection_adds_nothing_to_a_plain_check():
    run = alone.skill_check("will", "cryptozoology_collection", dice=MISSES)
    assert (dice_rolled(run), run.exhausted) == ([("will", 4 - 1)], [])


@pytest.mark.parametrize(
    ("others", "answer", "at_woods", "in_all"),
    [(0, "accept", 1, 1), (3, "accept", 1, 1), (4, "accept", 2, 2), (3, "pass", 2, 4)],
)
def test_the_elder_sign_pendant_stops_a_surge(others, answer, at_woods, in_all):
    scene = alone.scene("elder_sign_pendant", at="abyss")
    for name in ("joe", "bob", "jenny", "gloria")[:others]:
        scene = scene.investigator(name, at="library")
    scene = scene.gate("abyss", "woods").gate("rlyeh", "graveyard")
    scene = scene.stack(mythos=["the_festival"], cup=["ghost"] * 3 + ["dark_young"])
    run = scene.run("mythos").do(answer)
    places = [monster.place for monster in run.game.monsters]
    assert (places.count("woods"), len(places), run.game.doom) == (at_woods, in_all, 0)
    assert run.cards == ["elder_sign_pendant"] * (answer == "pass")


def with_the_map(number, *cards, at="another_dimension", **state):
    scene = alone.scene("map_of_the_mind", *cards, at=at, **state)
    return scene.stack(other_world=[number]).run("encounter", MISSES)


@pytest.mark.parametrize("number", [208, 214], ids=["delayed", "lost"])
def test_the_map_of_the_mind_cancels_a_delay_or_being_lost(number):
    run = with_the_map(number).do("accept")
    who = run.investigator
    assert (who.place, who.delayed, who.loses_turn, run.cards) == (
        "another_dimension",
        False,
        False,
        [],
    )


@pytest.mark.parametrize(
    ("short", "ward"), [("sanity", "arkham_asylum"), ("stamina", "st_marys_hospital")]
)
def test_the_map_of_the_mind_leads_to_a_ward_and_is_not_among_the_items_lost(short, ward):
    run = with_the_map(201, "knife", **{short: 1}).do("accept")
    assert (run.investigator.place, run.investigator.delayed, run.cards) == (ward, False, ["knife"])


def test_the_map_of_the_mind_keeps_one_without_a_gate_in_the_second_area():
    run = alone.scene("map_of_the_mind", at="abyss", area=2).run("movement").do("accept")
    assert (run.investigator.place, run.investigator.area) == ("abyss", 2)


def test_the_map_of_the_mind_cancels_the_delay_of_a_gate_that_opens():
    scene = alone.scene("map_of_the_mind", at="woods").stack(mythos=["the_festival"])
    who = scene.stack(gates=["abyss"]).run("mythos").do("accept").investigator
    assert (who.place, who.delayed) == ("abyss", False)


def test_the_map_of_the_mind_is_of_no_use_in_arkham():
    run = alone.scene("map_of_the_mind", at="graveyard").stack(rivertown=[203])
    run = run.run("encounter", MISSES)
    assert (run.investigator.delayed, run.cards) == (True, ["map_of_the_mind"])


def test_the_masquerade_of_night_cancels_the_damage_of_a_failed_horror_check():
    run = alone.fight("dhole", "masquerade_of_night", dice=MISSES).do("use masquerade_of_night")
    assert (run.health, run.cards) == ((10, 10), [])


def test_the_masquerade_of_night_is_of_no_use_after_a_passed_horror_check():
    run = alone.fight("dhole", "masquerade_of_night", dice=HITS)  # a dhole is nightmarish
    assert ("use masquerade_of_night" in run.options, run.health) == (False, (9, 10))


def test_the_seeker_of_the_yellow_sign_passes_a_horror_check():
    run = alone.fight("zombie", "seeker_of_the_yellow_sign").do("use seeker_of_the_yellow_sign")
    assert (checks(run), run.health, run.cards) == ([("horror", 0, True)], (10, 8), [])


@pytest.mark.parametrize("skill", ["lore", "fight"])
def test_the_seeker_of_the_yellow_sign_closes_a_gate(skill):
    run = alone.may_close_gate("seeker_of_the_yellow_sign")
    run.do(f"close {skill}", "use seeker_of_the_yellow_sign")
    assert (checks(run), run.game.gates, run.health) == ([(skill, 0, True)], (), (10, 8))


# Items that are laid on the board

SHRINE, THRONE, WARDING = (
    "shrine_to_an_elder_god",
    "throne_of_carcosa",
    "warding_of_the_yellow_sign",
)


@pytest.mark.parametrize(
    ("card", "kind", "place"),
    [(SHRINE, "street", "uptown"), (THRONE, "street", "uptown"), (WARDING, "location", "woods")],
)
def test_a_card_must_be_laid_as_it_is_gained(card, kind, place):
    scene = alone.scene(at="independence_square").stack(downtown=[202], unique=[card])
    run = scene.run("encounter", HITS)
    assert sorted(run.options) == sorted(
        f"choose {it.id}" for it in BOX.places.values() if it.kind == kind
    )
    assert (laid(run.do(f"choose {place}").game), run.cards) == ([(card, place)], [])


@pytest.mark.parametrize("card", [SHRINE, THRONE, WARDING])
def test_a_card_dealt_at_setup_is_laid_too(card):
    scene = for_cards.scene(who="jenny_barnes").starting_possessions().stack(unique=[card])
    run = scene.run("upkeep")
    assert [it for it, _ in laid(run.do(run.options[0]).game)] == [card]


@pytest.mark.parametrize(("card", "health"), [(SHRINE, (12, 8)), (THRONE, (8, 12))])
def test_sanity_and_stamina_are_exchanged_up_to_ones_focus(card, health):
    run = alone.scene("camillas_ruby").in_play(card, at="easttown").run("movement")
    assert run.do("move easttown", "pass").options == ["pass", "pay 1", "pay 2"]
    assert run.do("pay 2").health == health
    assert alone.scene().in_play(card, at="easttown").run("movement").do("pass").done


def test_a_gate_opens_at_the_warding_of_the_yellow_sign_with_no_monster():
    scene = alone.scene().in_play(WARDING, at="woods").stack(mythos=["the_festival"])
    game = scene.run("mythos").game
    assert ([gate.place for gate in game.gates], game.doom, game.monsters) == (["woods"], 1, ())


@pytest.mark.parametrize(("gates", "places"), [(1, []), (2, ["graveyard"] * 2)])
def test_a_surge_at_the_warding_of_the_yellow_sign_goes_to_the_other_gates(gates, places):
    scene = alone.scene().in_play(WARDING, at="woods")
    for place in ("woods", "graveyard")[:gates]:
        scene = scene.gate("abyss", place)
    game = scene.stack(mythos=["the_festival"], cup=["ghost"] * 2).run("mythos").game
    assert [monster.place for monster in game.monsters] == places


def test_no_monster_comes_out_at_the_warding_of_the_yellow_sign_in_place_of_a_surge():
    scene = alone.scene("elder_sign_pendant").in_play(WARDING, at="woods")
    scene = scene.gate("abyss", "woods").gate("abyss", "graveyard").stack(mythos=["the_festival"])
    assert monsters(scene.run("mythos").do("accept").game) == []


def test_the_warding_of_the_yellow_sign_evades_only_the_monster_of_an_encounter():
    scene = alone.scene(at="unvisited_isle").in_play(WARDING, at="unvisited_isle")
    run = scene.stack(merchant_district=[203], cup=["dhole"]).run("encounter")
    assert checks(run.do("evade dhole", f"use {WARDING}")) == [("evade", 0, True)]
    run = scene.monster("dhole", "unvisited_isle").run("movement", HITS).do("pass", "evade dhole")
    assert checks(run) == [("evade", 6 - 1, True)]


# Spells


@pytest.mark.parametrize(
    ("spell", "modifier", "sanity"),
    [
        ("arcane_insight", -4, 1),
        (FLAME, +1, 1),
        (EYE, 0, 0),
        (BEAST, -2, 0),
        ("the_yellow_mist", -3, 1),
    ],
)
def test_a_spell_that_fails_in_upkeep_costs_its_sanity_and_gives_nothing(spell, modifier, sanity):
    run = alone.scene(spell).monster("ghost", "outskirts").run("upkeep", MISSES).do(f"use {spell}")
    assert checks(run) == [("spell", 6 + modifier, False)]
    assert (run.health, run.cards, run.exhausted) == ((10 - sanity, 10), [spell], [spell])
    assert f"use {spell}" not in alone.scene(spell).run("movement").options


def test_arcane_insight_has_a_die_for_each_tome_and_orders_three_mythos_cards():
    scene = alone.scene("arcane_insight", "old_journal", "necronomicon")
    run = scene.stack(mythos=["slugs", "high_tides", "two_sunsets"]).run("upkeep", HITS)
    assert len(run.do("use arcane_insight").options) == 6
    assert dice_rolled(run) == [("spell", 6 - 4 + 2)]
    game = run.do("choose two_sunsets slugs").game
    assert game.mythos_deck[:3] == ("two_sunsets", "slugs", "high_tides")


def test_arcane_insight_gives_no_dice_to_another_spell():
    run = alone.scene("arcane_insight", "old_journal", EYE).run("upkeep", HITS).do(f"use {EYE}")
    assert dice_rolled(run) == [("spell", 6)]


def test_the_yellow_mist_clears_a_monster_from_the_outskirts_for_each_success():
    scene = alone.scene("the_yellow_mist")
    for monster in ("ghost", "gug", "zombie"):
        scene = scene.monster(monster, "outskirts")
    run = scene.run("upkeep", "551").do("use the_yellow_mist")
    run.do("accept", "choose ghost outskirts", "accept", "choose zombie outskirts")
    assert (monsters(run.game), run.game.decision.kind) == ([("gug", "outskirts")], "upkeep")


@pytest.mark.parametrize(("monster", "bonus"), [("cultist", 3), ("high_priest", 0)])
def test_the_storm_of_spirits_fights_with_lore(monster, bonus):
    run = attack(monster, "storm_of_spirits", lore=9)
    assert ("spell", 9 - 1) in dice_rolled(run)
    assert (bonus_in(run, monster), run.health) == (9 - 6 + bonus, (10, 10))


def test_the_storm_of_spirits_takes_both_hands_and_does_nothing_if_it_fails():
    options = alone.fight("cultist", "storm_of_spirits", "knife").options
    assert "attack knife storm_of_spirits" not in options
    assert bonus_in(attack("cultist", "storm_of_spirits", lore=9, dice=MISSES), "cultist") == 0


# Magical effects


def under(spell, *cards, **state):
    """The state of an investigator who has cast this spell and holds its magical effect."""
    return {"cards": [spell, EFFECTS[spell], *cards], "exhausted": [spell], **state}


@pytest.mark.parametrize("spell", EFFECTS)
def test_ky14_a_spell_gives_its_magical_effect(spell):
    run = alone.scene(spell).run("upkeep", HITS).do(f"use {spell}")
    assert (run.cards, run.exhausted) == (sorted([spell, EFFECTS[spell]]), [spell])


@pytest.mark.parametrize("spell", EFFECTS)
def test_ky15_a_magical_effect_cannot_be_traded(spell):
    run = alone.scene(**under(spell)).investigator(AMANDA, at="rivertown").run("movement")
    gifts = [it for it in run.do(f"trade {AMANDA}").options if it.startswith("give")]
    assert gifts == [f"give {spell}"]


@pytest.mark.parametrize("spell", EFFECTS)
def test_ky15_a_magical_effect_is_not_counted_among_the_items_to_lose(spell):
    scene = alone.scene(**under(spell, at="train_station")).stack(northside=[201])
    run = scene.run("encounter", MISSES).do("accept")
    assert (fates(run), run.cards, run.done) == (
        ["unconscious"],
        sorted(under(spell)["cards"]),
        True,
    )


@pytest.mark.parametrize("spell", [FLAME, BEAST])
def test_ky15_a_magical_effect_is_no_weapon(spell):
    scene = alone.scene(**under(spell, "old_journal", at="river_docks"))
    assert scene.stack(merchant_district=[201]).run("encounter").health == (10, 8)


@pytest.mark.parametrize(
    ("spell", "answer", "kept", "sanity"),
    [
        (FLAME, "pay", True, 9),
        (FLAME, "pass", False, 10),
        (EYE, "choose keep", True, 10),
        (EYE, "choose refresh", False, 10),
        (BEAST, "choose keep", True, 10),
        (BEAST, "choose refresh", False, 10),
    ],
)
def test_ky16_a_magical_effect_lasts_while_its_spell_stays_exhausted(spell, answer, kept, sanity):
    run = alone.scene(**under(spell)).run("upkeep").do(answer)
    assert (EFFECTS[spell] in run.cards, run.exhausted) == (kept, [spell] * kept)
    assert (run.investigator.sanity, checks(run)) == (sanity, [])


@pytest.mark.parametrize("spell", EFFECTS)
def test_ky16_a_magical_effect_ends_when_its_spell_is_traded(spell):
    run = alone.scene(**under(spell)).investigator(AMANDA, at="rivertown").run("movement")
    run.do(f"trade {AMANDA}", f"give {spell}")
    assert (run.cards, held(run.game, AMANDA)) == ([], [spell])


def test_ky16_a_magical_effect_ends_when_its_spell_is_discarded():
    scene = alone.scene(**under(EYE, at="south_church")).stack(southside=[202])
    assert scene.run("encounter").do("pay").cards == []


def test_ky16_keeping_the_azure_flame_is_no_casting_cost():
    run = alone.scene(**under(FLAME)).in_play("planetary_alignment").run("upkeep").do("pay")
    assert run.investigator.sanity == 9


@pytest.mark.parametrize(
    ("spell", "monster", "bonus"),
    [
        (FLAME, "cultist", 4),
        (FLAME, "ghost", 4),
        (FLAME, "witch", 2),
        (FLAME, "high_priest", 0),
        (BEAST, "cultist", 2),
        (BEAST, "witch", 1),
    ],
)
def test_ky17_the_bonus_of_a_magical_effect_is_magical(spell, monster, bonus):
    run = alone.fight(monster, dice=HITS, **under(spell)).do(f"attack {EFFECTS[spell]}")
    assert bonus_in(run, monster) == bonus


def test_ky17_the_azure_flame_takes_both_hands_and_the_inner_beast_none():
    assert "attack azure_flame knife" not in alone.fight("cultist", **under(FLAME, "knife")).options
    assert "attack inner_beast rifle" in alone.fight("cultist", **under(BEAST, "rifle")).options


def test_ky17_the_azure_flame_doubles_sixes_even_against_magical_immunity():
    run = alone.fight("high_priest", dice="5555555 6111", **under(FLAME)).do("attack azure_flame")
    assert run.investigator.monster_trophies == ("high_priest",)


def test_ky18_nobody_holds_two_of_one_magical_effect():
    run = alone.scene(EYE, EYE).run("upkeep", HITS).do(f"use {EYE}")
    while f"use {EYE}" in run.options:
        run.do(f"use {EYE}")
    assert run.cards.count("third_eye") == 1


def test_ky18_a_ban_on_casting_does_not_end_a_magical_effect():
    run = alone.scene(**under(FLAME)).in_play("solar_eclipse").run("upkeep").do("pay")
    assert "azure_flame" in run.cards


@pytest.mark.parametrize(("answer", "kept"), [("pay", True), ("pass", False)])
def test_ky18_a_magical_effect_may_be_kept_in_the_final_battle(answer, kept):
    run = alone.scene(against="hastur", **under(FLAME)).run("final_battle").do(answer)
    assert ("azure_flame" in run.cards) == kept


@pytest.mark.parametrize(
    ("spell", "maximums", "health"), [(BEAST, (3, 6), (3, 5)), (EYE, (6, 3), (5, 3))]
)
def test_a_higher_maximum_adds_no_points_and_a_lower_one_cuts(spell, maximums, health):
    run = for_cards.scene(spell, lore=4).run("upkeep", HITS).do(f"use {spell}")
    who = run.investigator
    assert ((who.max_sanity, who.max_stamina), run.health) == (maximums, health)


def test_the_inner_beast_gives_a_movement_point():
    assert alone.scene(**under(BEAST)).run("movement").count_steps() == 6 + 1


def test_the_third_eye_adds_two_dice_to_a_horror_check():
    assert dice_rolled(alone.fight("zombie", dice=HITS, **under(EYE))) == [("horror", 6 - 1 + 2)]


@pytest.mark.parametrize("cards", [[], ["blessing"], ["curse"]])
def test_a_curse_does_nothing_to_one_with_the_third_eye(cards):
    scene = alone.scene(**under(EYE, *cards, at="south_church")).stack(southside=[203])
    assert scene.run("encounter", MISSES).cards == sorted([EYE, "third_eye", *cards])


@pytest.mark.parametrize("card", ["masquerade_of_night", "words_of_binding"])
def test_ky34_a_cancelled_attack_still_counts_as_a_round(card):
    scene = alone.scene(card, against="hastur").investigator(AMANDA)
    run = scene.run("final_battle", MISSES).do("pass", "pass", f"use {card}")
    assert (run.cards, [who.sanity for who in run.game.investigators]) == ([], [10, 5])
    run.do("pass", "pass")
    luck = [it for it in of_kind(run.events, ev.CheckRolled) if it.kind == "luck"]
    assert [it.modifier for it in luck] == [+1 - 1] * 2
