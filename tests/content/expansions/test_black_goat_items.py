"""The Black Goat's common items, unique items and spells."""

import pytest

import arkham as ah
from tests.content.expansions.black_goat_scenes import (
    QUIET,
    added,
    town,
    where,
    with_monsters,
    without_a_test,
)
from tests.harness.readers import attack_texts, checks, encounter_numbers, fates
from tests.harness.scenes import HITS, MISSES

MILK = "milk_of_shub_niggurath"
# The deck, the number of copies and the price of each card.
PRINTED = {
    "magnum_357": ("common", 2, 8),
    "crowbar": ("common", 2, 4),
    "grays_anatomy": ("common", 1, 3),
    "lucky_rabbits_foot": ("common", 1, 4),
    "magnifying_glass": ("common", 2, 2),
    "military_motorcycle": ("common", 1, 6),
    "student_newspaper": ("common", 2, 1),
    "ancient_spear": ("unique", 2, 6),
    "astral_mirror": ("unique", 1, 3),
    MILK: ("unique", 3, 4),
    "naacal_key": ("unique", 1, 5),
    "ritual_blade": ("unique", 2, 5),
    "soul_gem": ("unique", 2, 3),
    "call_ancient_one": ("spell", 1, 0),
    "steal_life": ("spell", 2, 0),
    "summon_monster": ("spell", 1, 0),
}


def meet(monsters, *cards, dice=HITS, **state):
    """The Tester has stopped beside these monsters."""
    made = town(*cards, **state).stack(mythos=[QUIET])
    return with_monsters(made, easttown=monsters).run("movement", dice).do("pass")


def fight(monster, *cards, **options):
    return meet(monster, *cards, **options).do(f"fight {monster}")


def test_no_item_is_left_out():
    items = [it for it in added("cards") if it.item]
    assert {it.id: (it.deck, it.count, it.price) for it in items} == PRINTED
    assert [it.id for it in items if it.tome] == ["naacal_key"]
    assert without_a_test(PRINTED, globals()) == []


@pytest.mark.parametrize(
    ("card", "bonus", "hands", "magical"),
    [("crowbar", 2, 1, False), ("ancient_spear", 4, 2, False), ("ritual_blade", 2, 1, True)],
)
def test_a_weapon_has_its_bonus_its_hands_and_its_kind(card, bonus, hands, magical):
    assert checks(fight("cultist", card).do(f"attack {card}")) == [("combat", 7 + bonus, True)]
    paired = " ".join(["attack", *sorted([card, "knife"])])
    assert (paired in fight("cultist", card, "knife").options) == (hands == 1)
    assert (f"attack {card}" in fight("ghost", card).options) == magical
    assert (f"attack {card}" in fight("high_priest", card).options) != magical


# Common items


def test_magnum_357_gives_five_dice_in_one_hand_for_a_whole_combat():
    run = fight("cultist", "magnum_357", "knife", dice=MISSES[:13] + HITS).do("use magnum_357")
    run.do("attack knife magnum_357", "attack magnum_357")
    assert checks(run) == [("combat", 13, False), ("combat", 12, True)]
    assert run.exhausted == ["magnum_357"]


def test_magnum_357_gives_nothing_in_the_next_combat():
    run = meet("cultist maniac", "magnum_357").do("fight cultist", "use magnum_357")
    run.do("attack magnum_357", "fight maniac")
    assert "use magnum_357" not in run.options
    assert checks(run.do(max(attack_texts(run.game))))[-1] == ("combat", 7, True)


def test_magnum_357_is_useless_against_physical_immunity():
    assert attack_texts(fight("ghost", "magnum_357").do("use magnum_357").game) == {"attack"}


@pytest.mark.parametrize(
    ("answer", "money", "tired"), [("pay", 10, []), ("pass", 11, ["magnum_357"])]
)
def test_magnum_357_is_refreshed_only_for_a_dollar(answer, money, tired):
    run = town("magnum_357", "heal", exhausted=["magnum_357", "heal"]).run("upkeep").do(answer)
    assert (run.investigator.money, run.exhausted) == (money, tired)


def test_crowbar_steals_a_common_item_for_each_success_and_takes_no_movement():
    run = town("crowbar").run("movement", "5511").do("use crowbar")
    assert (checks(run), run.cards) == ([("sneak", 4, True)], ["dark_cloak", "map_of_arkham"])
    assert run.count_steps() == 6


def test_crowbar_leads_to_jail_on_a_failure():
    run = town("crowbar").run("movement", MISSES).do("use crowbar")
    assert (run.cards, run.investigator.place) == ([], "jail")


def test_crowbar_is_not_for_another_world():
    run = town("crowbar", "find_gate", at="abyss").gate("abyss", at="woods").run("movement")
    assert run.options == ["pass", "use find_gate"]


def test_grays_anatomy_makes_a_trophy_worth_one_more():
    made = town("grays_anatomy", at="river_docks", monster_trophies=["gug", "ghoul"])
    run = made.run("encounter")
    run.do(next(it for it in run.options if it.startswith("use")))
    assert (run.investigator.money, run.investigator.monster_trophies) == (16, ())
    assert run.exhausted == ["grays_anatomy"]


def test_grays_anatomy_does_not_serve_in_the_movement_phase():
    made = town("grays_anatomy", at="miskatonic_university", monster_trophies=["gug", "ghoul"])
    run = made.in_play("parazoologist_visits_miskatonic_u").run("movement").do("pass")
    assert (run.done, run.cards) == (True, ["grays_anatomy"])


def test_lucky_rabbits_foot_is_discarded_to_draw_another_encounter():
    run = town("lucky_rabbits_foot", at="velmas_diner").stack(easttown=[103, 102]).run("encounter")
    run.do("use lucky_rabbits_foot")
    assert (run.cards, run.health, run.investigator.money) == ([], (10, 10), 12)


def test_lucky_rabbits_foot_redraws_a_cult_encounter_bg12():
    made = town("lucky_rabbits_foot", "cult_membership", at="woods").stack(cult=[15, 6])
    run = made.run("encounter").do("use lucky_rabbits_foot")
    assert (encounter_numbers(run), run.health, run.game.terror) == ([15, 6], (10, 10), 1)


@pytest.mark.parametrize(
    "made",
    [
        town("lucky_rabbits_foot", at="abyss").stack(other_world=[117]),
        town("lucky_rabbits_foot", at="velmas_diner", exhausted=["lucky_rabbits_foot"]).stack(
            easttown=[103]
        ),
    ],
    ids=["in another world", "exhausted"],
)
def test_lucky_rabbits_foot_redraws_only_face_up_and_in_arkham(made):
    run = made.run("encounter")
    assert (run.done, run.cards) == (True, ["lucky_rabbits_foot"])


def test_lucky_rabbits_foot_adds_a_die_to_a_luck_check():
    made = town("lucky_rabbits_foot", at="another_dimension").stack(other_world=[123])
    run = made.gate("another_dimension", at="woods").run("encounter", HITS)
    run.do("use lucky_rabbits_foot")
    assert (checks(run), run.exhausted) == ([("luck", 7, True)], ["lucky_rabbits_foot"])


def test_magnifying_glass_adds_a_clue_to_one_from_an_encounter():
    made = town("magnifying_glass", at="river_docks").stack(merchant_district=[101])
    run = made.run("encounter").do("pay")
    assert (run.cards, run.investigator.clues) == ([], 2)


@pytest.mark.parametrize(("answer", "clues"), [("pay", 2), ("pass", 1)])
def test_magnifying_glass_may_add_a_clue_to_one_from_the_board(answer, clues):
    run = town("magnifying_glass", at="woods").clues(1, at="woods").run("movement")
    assert run.do("pass", answer).investigator.clues == clues


def test_magnifying_glass_discards_the_copy_that_was_face_up():
    made = town("magnifying_glass", "magnifying_glass", at="woods", exhausted=["magnifying_glass"])
    run = made.clues(1, at="woods").run("movement").do("pass", "pay")
    assert (run.investigator.clues, run.cards, run.done) == (2, ["magnifying_glass"], True)


def test_magnifying_glass_adds_two_dice_to_every_tome_of_the_phase():
    run = town("magnifying_glass", "old_journal", "ancient_tome").run("movement", MISSES)
    run.do("use old_journal", "use magnifying_glass", "use ancient_tome")
    assert (checks(run), "magnifying_glass" in run.exhausted) == ([("lore", 7, False)] * 2, True)


def test_magnifying_glass_does_not_help_another_lore_check():
    made = town("magnifying_glass", at="the_unnamable").stack(merchant_district=[103])
    assert checks(made.run("encounter", MISSES)) == [("lore", 6, False)]


def test_military_motorcycle_gives_two_movement_points():
    run = town("military_motorcycle").run("movement").do("use military_motorcycle")
    assert (run.count_steps(), run.exhausted) == (8, ["military_motorcycle"])


def test_military_motorcycle_adds_a_die_to_evade_checks():
    assert checks(meet("cultist", "military_motorcycle").do("evade cultist")) == [
        ("evade", 4, True)
    ]


def test_student_newspaper_takes_one_clue_from_any_location():
    made = town("student_newspaper").clues(2, at="woods").clues(1, at="library")
    run = made.run("movement").do("use student_newspaper", "choose woods")
    assert (run.cards, run.investigator.clues) == ([], 1)
    assert dict(run.game.clues) == {"woods": 1, "library": 1}


def test_student_newspaper_needs_a_clue_on_the_board():
    assert "use student_newspaper" not in town("student_newspaper").run("movement").options


# Unique items


def test_ancient_spear_can_be_made_magical():
    run = fight("ghost", "ancient_spear").do("use ancient_spear", "attack ancient_spear")
    assert (checks(run)[-1], run.exhausted) == (("combat", 7, True), ["ancient_spear"])


def test_ancient_spear_is_physical_again_in_the_next_combat():
    run = meet("ghost ghost", "ancient_spear").do("fight ghost", "use ancient_spear")
    assert attack_texts(run.do("attack ancient_spear", "fight ghost").game) == {"attack"}


@pytest.mark.parametrize(
    ("card", "against", "first", "second"),
    [("magnum_357", "yig", 6 - 3 + 5, 6 - 3), ("ancient_spear", "hastur", 6 + 4, 6 + 2)],
)
def test_an_empowered_weapon_serves_one_attack_of_the_final_battle(card, against, first, second):
    # Yig's rating is -3. Hastur's is 0 without terror, and he resists physical weapons.
    game, dice = town(card, against=against).dice(*MISSES * 3).start("final_battle"), []
    while len(dice) < 2:
        wanted = ["attack", "pass"] if dice else [f"use {card}", "attack", "pass"]
        game = ah.step(game, next(max(it) for word in wanted if (it := starting(game, word))))
        dice += [count for kind, count, _ in checks(game) if kind == "combat"]
    assert dice == [first, second]


def starting(game, word):
    return [str(it) for it in game.actions if str(it).startswith(word)]


def test_ancient_spear_keeps_its_dice_while_exhausted():
    run = fight("cultist", "ancient_spear", exhausted=["ancient_spear"]).do("attack ancient_spear")
    assert checks(run) == [("combat", 11, True)]


@pytest.mark.parametrize("phase", ["upkeep", "movement"])
def test_astral_mirror_ends_the_environment(phase):
    run = town("astral_mirror").in_play("full_moon").run(phase).do("use astral_mirror")
    assert (run.game.environment, run.game.mythos_deck[-1]) == (None, "full_moon")
    assert (run.cards, run.health) == ([], (9, 10))


def test_astral_mirror_needs_an_environment():
    assert "use astral_mirror" not in town("astral_mirror").run("movement").options


def test_milk_of_shub_niggurath_gathers_the_monsters_and_drives_its_owner_insane():
    made = town(MILK, at="woods", partner={})
    made = with_monsters(made, southside="gug", library="ghost", sky="byakhee", outskirts="witch")
    run = made.run("movement").do(f"use {MILK}")
    assert where(run) == {"woods": "byakhee ghost gug", "outskirts": "witch"}
    assert (fates(run), run.investigator.place, checks(run)) == (["insane"], "arkham_asylum", [])
    assert run.cards == []


@pytest.mark.parametrize("card", [MILK, "summon_monster", "naacal_key"])
def test_a_card_for_locations_is_not_for_a_street(card):
    assert f"use {card}" not in town(card).monster("gug", at="woods").run("movement").options


def test_naacal_key_opens_the_gate_of_the_readers_choice():
    made = town("naacal_key", at="woods", partner={"at": "woods"}).clues(2, at="woods")
    run = made.run("movement", HITS).do("use naacal_key", "choose rlyeh")
    game = run.game
    assert ([(it.place, it.world) for it in game.gates], game.doom) == ([("woods", "rlyeh")], 1)
    assert (checks(run), run.cards, run.health) == ([("lore", 4, True)], [], (9, 10))
    assert (game.monsters, dict(game.clues)) == ((), {})
    assert [it.place for it in game.investigators] == ["rlyeh", "rlyeh"]
    assert run.investigator.delayed


def test_naacal_key_takes_two_movement_points_and_stays_on_a_failure():
    run = town("naacal_key", at="graveyard").run("movement", MISSES).do("use naacal_key")
    assert (run.exhausted, run.health, run.count_steps()) == (["naacal_key"], (10, 10), 4)


@pytest.mark.parametrize("at", ["library", "woods", "graveyard"])
def test_naacal_key_needs_an_unstable_location_with_no_seal_and_no_gate(at):
    made = town("naacal_key", at=at).seal("woods").gate("abyss", at="graveyard")
    assert "use naacal_key" not in made.run("movement").options


def test_ritual_blade_adds_a_die_to_a_spell_check_with_no_hand_free():
    run = fight("cultist", "ritual_blade", "steal_life").do("use steal_life")
    assert checks(run)[0] == ("spell", 5, True)


def soul_taken(*cards, **state):
    """The Tester has defeated a gug, and put it on the Soul Gem."""
    return fight("gug", "soul_gem", *cards, **state).do("attack", "pay")


def test_soul_gem_takes_a_defeated_monster_and_heals_by_its_toughness():
    run = soul_taken()
    assert (run.investigator.monster_trophies, run.exhausted) == ((), ["soul_gem"])
    stamina = run.investigator.stamina
    assert run.game.cup.count("gug") == 1
    run.until("upkeep", turn=2, own_decision=True).do("use soul_gem")
    assert (run.cards, run.investigator.stamina - stamina) == ([], 3)
    assert "gug" in run.game.cup


def test_soul_gem_leaves_the_trophy_if_its_owner_declines():
    run = fight("cultist", "soul_gem").do("attack", "pass")
    assert (run.investigator.monster_trophies, run.exhausted) == (("cultist",), [])


def test_soul_gem_takes_no_endless_monster():
    run = fight("the_bloated_woman", "soul_gem", against="nyarlathotep").do("attack")
    assert (run.done, run.investigator.cards[0].monsters) == (True, ())


def test_soul_gem_with_a_second_copy_holds_the_monster_on_the_one_that_is_exhausted():
    run = soul_taken("soul_gem")
    assert sorted((it.exhausted, it.monsters) for it in run.investigator.cards) == [
        (False, ()),
        (True, ("gug",)),
    ]
    stamina = run.investigator.stamina
    run.until("upkeep", turn=2, own_decision=True).do("use soul_gem")
    assert (run.investigator.stamina - stamina, run.investigator.cards[0].monsters) == (3, ())


def test_soul_gem_takes_its_monsters_along_in_a_trade():
    run = soul_taken(partner={"at": "easttown"})
    run.until("movement", turn=2).do("trade tester", "take soul_gem")
    assert [it.monsters for it in run.game.investigators[1].cards] == [("gug",)]


def test_soul_gem_returns_its_monsters_to_the_cup_when_it_is_lost():
    made = town("soul_gem", at="rlyeh").gate("rlyeh", at="woods")
    run = made.stack(other_world=[117, 120], cup=["dhole"], mythos=[QUIET]).run("encounter", HITS)
    run.do("fight dhole", "attack", "pay").until("mythos", turn=2)
    assert (run.cards, "dhole" in run.game.cup) == ([], True)


# Spells


def call(x, dice):
    made = town(
        "call_ancient_one", against="yig", monster_trophies=["gug"], gate_trophies=["abyss"]
    )
    return made.run("movement", dice).do("use call_ancient_one", f"choose {x}")


@pytest.mark.parametrize("x", [0, 2])
def test_call_ancient_one_awakens_it_with_fewer_doom_tokens(x):
    run = call(x, HITS)
    who = run.investigator
    assert (checks(run)[0], who.sanity) == (("spell", 6 - x, True), 10 - x)
    assert "call_ancient_one" not in run.cards
    assert (run.game.phase, run.game.doom) == ("final_battle", 10 - x)
    assert len(who.monster_trophies + who.gate_trophies) == 2 - x


def test_call_ancient_one_costs_its_trophies_and_sanity_even_on_a_failure():
    run = call(2, MISSES)
    who = run.investigator
    assert (who.monster_trophies, who.gate_trophies, who.sanity) == ((), (), 8)
    assert (run.exhausted, run.game.awakened_by) == (["call_ancient_one"], None)


def test_call_ancient_one_cannot_be_cast_for_more_than_the_casters_sanity():
    made = town("call_ancient_one", sanity=1, monster_trophies=["gug", "ghoul"])
    assert made.run("movement").do("use call_ancient_one").options == ["choose 0", "choose 1"]


def test_call_ancient_one_is_not_for_the_final_battle():
    run = town("call_ancient_one", against="yig").run("final_battle")
    assert (run.done, "use call_ancient_one" in run.options) == (False, False)


@pytest.mark.parametrize(("roll", "passed", "stamina"), [("55111", True, 12), ("51111", False, 8)])
def test_steal_life_heals_for_each_success_of_a_combat_check(roll, passed, stamina):
    run = fight("vampire", "steal_life", dice="555555 5551" + roll + "1")
    run.do("use steal_life", "attack steal_life")
    assert checks(run)[1:] == [("spell", 4, True), ("combat", 6, passed)]
    assert run.health == (9, stamina)


def test_steal_life_heals_before_the_monsters_damage():
    run = fight("vampire", "steal_life", stamina=3, dice="555555 5551 511111")
    assert (run.do("attack steal_life").health, fates(run)) == ((9, 1), [])


def test_steal_life_heals_once_with_a_second_copy_that_is_not_cast():
    run = fight("cultist", "steal_life", "steal_life", dice="5551 5" + "1" * 9)
    assert run.do("attack steal_life").health == (9, 11)


def test_steal_life_heals_nothing_if_it_is_not_in_hand():
    assert fight("cultist", "steal_life").do("attack").health == (10, 10)


def test_steal_life_takes_both_hands():
    run = fight("cultist", "steal_life", "knife")
    assert attack_texts(run.game) == {"attack", "attack knife", "attack steal_life"}


@pytest.mark.parametrize("at", ["woods", "library", "graveyard"])
def test_summon_monster_brings_one_to_any_location_to_be_faced_at_once(at):
    made = town("summon_monster", at=at).seal("graveyard").stack(cup=["gug"])
    run = made.run("movement", HITS).do("use summon_monster")
    assert (checks(run), run.health, where(run)) == ([("spell", 6, True)], (9, 10), {at: "gug"})
    assert "fight gug" in run.do("pass").options


def test_summon_monster_obeys_the_monster_limit():
    made = with_monsters(town("summon_monster", at="woods"), library="ghost ghost ghost witch")
    run = made.stack(cup=["gug"]).run("movement", HITS).do("use summon_monster")
    assert where(run)["outskirts"] == "gug"
