"""Meeting monsters: evading, horror, combat, hands, spells and abilities."""

import pytest

from arkham.events import Fought
from tests.rules.support import (
    AMANDA,
    DEXTER,
    EXTRA_DIE,
    HITS,
    MISSES,
    REROLL,
    after,
    asked,
    checks,
    fates,
    hero,
    meeting,
    scene,
    verbs,
)
from tests.support import monsters, of_kind, texts, told

HER_MOVE = (AMANDA, "movement")
MICHAEL = "michael_mcglen"  # who shrugs off 1 stamina of every loss


def fighting(monster, *dice, **options):
    return after(meeting(monster, *dice, **options), f"fight {monster}")


def attacks(game):
    return {text for text in texts(game) if text.startswith("attack")}


def combat_dice(game, *script):
    return [dice for kind, dice, _ in checks(told(game, *script)[1]) if kind == "combat"]


@pytest.mark.parametrize(("monster", "dice"), [("cultist", 4 - 3), ("zombie", 4 + 1)])
def test_an_evaded_monster_stays_and_does_no_harm(monster, dice):
    game = after(meeting(monster, 5, *MISSES), f"evade {monster}")
    assert checks(game.events) == [("evade", dice, True)]
    assert (monsters(game), asked(game)) == ([(monster, "rivertown")], HER_MOVE)
    assert (hero(game).sanity, hero(game).stamina) == (5, 5)


def test_a_failed_evade_brings_combat_damage_and_then_a_combat():
    game = after(meeting("zombie", *MISSES), "evade zombie")
    assert checks(game.events) == [("evade", 5, False), ("horror", 2, False)]
    assert (hero(game).stamina, texts(game)) == (5 - 2, ["attack", "flee"])


@pytest.mark.parametrize(("face", "sanity"), [(5, 5), (4, 5 - 2)])
def test_a_failed_horror_check_costs_the_horror_damage(face, sanity):
    game = fighting("ghost", face)
    assert checks(game.events) == [("horror", 3 - 2, face == 5)]
    assert (hero(game).sanity, hero(game).stamina) == (sanity, 5)


def test_there_is_one_horror_check_in_a_combat():
    _, events = told(fighting("zombie", *MISSES, fight=2), "attack", "flee")
    assert [kind for kind, _, _ in checks(events)] == ["horror", "combat", "evade"]


def test_a_monster_without_a_horror_rating_calls_for_no_check():
    game = fighting("cultist")
    assert (checks(game.events), asked(game)) == ([], (DEXTER, "combat"))


def test_a_horror_rating_of_zero_still_calls_for_one():
    assert checks(fighting("vampire", *MISSES).events) == [("horror", 3, False)]


def test_a_successful_flight_ends_the_combat():
    game = after(fighting("witch", 1, 1, 5), "flee")
    assert checks(game.events) == [("evade", 4 - 1, True)]
    assert (hero(game).stamina, asked(game)) == (5, HER_MOVE)
    assert monsters(game) == [("witch", "rivertown")]


@pytest.mark.parametrize("round", ["attack", "flee"])
def test_a_failed_round_brings_combat_damage_and_another_round(round):
    game = after(fighting("witch", *MISSES, fight=4), round)
    assert (hero(game).stamina, texts(game)) == (5 - 2, ["attack", "flee"])


def test_a_defeated_monster_is_his_trophy():
    game = after(fighting("cultist", 1, 1, 1, 5, fight=3), "attack")
    assert checks(game.events) == [("combat", 3 + 1, True)]
    assert (hero(game).monster_trophies, game.monsters, hero(game).stamina) == (("cultist",), (), 5)


@pytest.mark.parametrize(("dice", "won"), [((5, 1), False), ((5, 5), True)])
def test_its_toughness_is_the_difficulty(dice, won):
    game = after(fighting("high_priest", 6, *dice, fight=4), "attack")
    assert checks(game.events) == [("combat", 4 - 2, won)]


def test_successes_do_not_carry_over():
    game = after(fighting("high_priest", 6, 5, 1, 5, 1, fight=4), "attack", "attack")
    assert (hero(game).monster_trophies, hero(game).stamina) == ((), 5 - 2 - 2)


def test_two_hands_hold_two_small_weapons_or_one_large():
    game = fighting("cultist", *MISSES, cards=["revolver_38", "automatic_45", "cavalry_saber"])
    assert max(len(action.args) for action in game.actions) == 2
    assert combat_dice(game, "attack automatic_45 revolver_38") == [1 + 1 + 4 + 3]
    assert attacks(fighting("cultist", cards=["rifle", "knife"])) == {"attack", "attack rifle"}


def test_spells_need_hands_too():
    game = fighting("cultist", cards=["rifle", "shrivelling", "knife"])
    assert attacks(game) == {"attack", "attack rifle", "attack knife shrivelling"}


def test_he_chooses_his_weapons_anew_each_round():
    game = fighting("cultist", *MISSES, cards=["dynamite", "knife"])
    assert combat_dice(game, "attack knife", "attack dynamite", "attack") == [3, 10, 2]


@pytest.mark.parametrize(("face", "bonus"), [(5, 6), (4, 0)])
def test_a_spell_is_exhausted_and_paid_for_whether_or_not_it_works(face, bonus):
    game = after(fighting("cultist", face, *MISSES, cards=["shrivelling"]), "attack shrivelling")
    assert checks(game.events) == [("spell", 2 - 1, face == 5), ("combat", 2 + bonus, False)]
    assert (hero(game).sanity, hero(game).cards[0].exhausted) == (4, True)
    assert ("attack shrivelling" in game.actions) == (face == 5)


def test_a_failed_spell_takes_its_hands_for_the_round():
    game = fighting("cultist", *MISSES, cards=["dread_curse_of_azathoth", "knife"], lore=3)
    assert combat_dice(game, "attack dread_curse_of_azathoth", "attack knife") == [2, 3]


def test_a_cast_spell_goes_on_working_without_a_new_check_or_cost():
    game = after(fighting("cultist", 5, *MISSES, cards=["shrivelling"]), "attack shrivelling")
    game = after(game, "attack shrivelling")
    assert (checks(game.events), hero(game).sanity) == ([("combat", 2 + 6, False)], 4)


def test_a_spell_stops_working_once_he_frees_its_hands():
    game = fighting("cultist", 5, *MISSES, cards=["shrivelling", "dynamite"])
    game = after(game, "attack shrivelling", "attack dynamite")
    assert attacks(game) == {"attack"}


def test_a_spell_stops_working_when_the_combat_ends():
    situation = scene(cards=["wither"]).monster("cultist", "rivertown")
    game = situation.monster("maniac", "rivertown").dice(*HITS).start("movement")
    game = after(game, "pass", "fight cultist", "attack wither", "fight maniac")
    assert attacks(game) == {"attack"}


@pytest.mark.parametrize(("sanity", "castable"), [(1, False), (2, True)])
def test_he_needs_the_sanity_that_a_spell_costs(sanity, castable):
    game = fighting("cultist", cards=["dread_curse_of_azathoth"], sanity=sanity, lore=3)
    assert ("attack dread_curse_of_azathoth" in game.actions) == castable


@pytest.mark.parametrize(("sanity", "castable"), [(1, False), (2, True)])
def test_two_spells_need_the_sanity_for_both(sanity, castable):
    game = fighting("cultist", cards=["shrivelling"] * 2, sanity=sanity)
    assert ("attack shrivelling shrivelling" in game.actions) == castable


@pytest.mark.parametrize(("dice", "trophies"), [(HITS, ("cultist",)), (MISSES, ())])
def test_paying_his_last_sanity_he_finishes_the_combat_check_and_then_goes_insane(dice, trophies):
    game = fighting("cultist", 6, *dice, cards=["shrivelling"], sanity=1)
    game = after(game, "attack shrivelling")
    assert checks(game.events) == [("spell", 1, True), ("combat", 8, bool(trophies))]
    assert (hero(game).monster_trophies, hero(game).place) == (trophies, "arkham_asylum")


@pytest.mark.parametrize(
    ("monster", "cards", "dice"),
    [
        ("vampire", ["automatic_45"], 4 - 3 + 2),
        ("vampire", ["revolver_38"], 4 - 3 + 2),
        ("vampire", ["knife", "revolver_38"], 4 - 3 + 1 + 2),
        ("vampire", ["enchanted_blade"], 4 - 3 + 4),
        ("witch", ["enchanted_blade"], 4 - 3 + 2),
        ("witch", ["enchanted_knife", "enchanted_knife"], 4 - 3 + 2 + 2),
        ("witch", ["wither"], 4 - 3 + 2),
        ("witch", ["automatic_45"], 4 - 3 + 4),
        ("ghost", ["enchanted_blade"], 4 - 3 + 4),
        ("high_priest", ["automatic_45"], 4 - 2 + 4),
    ],
)
def test_resistance_halves_each_bonus_of_its_kind_rounding_up(monster, cards, dice):
    game = fighting(monster, *HITS, fight=4, cards=cards)
    assert combat_dice(game, " ".join(["attack", *cards])) == [dice]


@pytest.mark.parametrize(
    ("monster", "card"),
    [("ghost", "rifle"), ("high_priest", "enchanted_blade"), ("high_priest", "wither")],
)
def test_a_card_to_which_it_is_immune_is_not_worth_holding(monster, card):
    assert attacks(fighting(monster, *HITS, cards=[card])) == {"attack"}


def test_immunity_cancels_a_bonus_but_not_the_cards_other_effects():
    game = fighting("formless_spawn", 6, 1, fight=4, cards=["shotgun"])
    game = after(game, "attack shotgun")  # whose sixes count double
    assert checks(game.events) == [("combat", 4 - 2, True)]


def test_there_is_no_fleeing_from_an_ambush():
    assert verbs(fighting("ghoul", *HITS, cards=["knife"])) == {"attack"}


def test_an_ambusher_can_be_evaded_beforehand():
    assert asked(after(meeting("ghoul", 6), "evade ghoul")) == HER_MOVE


def test_an_endless_monster_goes_back_to_the_cup():
    game = after(fighting("cultist", *HITS, against="nyarlathotep"), "attack")
    assert (hero(game).monster_trophies, game.monsters, game.cup.count("cultist")) == ((), (), 6)


@pytest.mark.parametrize(("dice", "sanity"), [(HITS, 5 - 1), (MISSES, 5 - 3)])
def test_a_nightmarish_monster_costs_sanity_on_a_pass_and_no_extra_on_a_failure(dice, sanity):
    assert hero(fighting("shoggoth", *dice)).sanity == sanity


@pytest.mark.parametrize(("dice", "stamina"), [(HITS, 5 - 1), (MISSES, 5 - 4)])
def test_an_overwhelming_monster_costs_stamina_only_when_defeated(dice, stamina):
    assert hero(after(fighting("gug", *dice, cards=["rifle"]), "attack rifle")).stamina == stamina


def test_he_keeps_the_trophy_of_a_monster_that_overwhelms_him():
    game = after(fighting("gug", *HITS, cards=["rifle"], stamina=1), "attack rifle")
    assert (hero(game).monster_trophies, hero(game).place) == (("gug",), "st_marys_hospital")


@pytest.mark.parametrize(
    ("monster", "script", "sheet", "fate"),
    [
        ("zombie", ["fight zombie"], {"sanity": 1}, "insane"),
        ("zombie", ["evade zombie"], {"stamina": 2}, "unconscious"),
        ("witch", ["fight witch", "attack"], {"stamina": 2}, "unconscious"),
        ("dimensional_shambler", ["evade dimensional_shambler"], {}, "lost"),
    ],
)
def test_a_combat_ends_when_he_falls_or_is_moved_away(monster, script, sheet, fate):
    game, events = told(meeting(monster, *MISSES, **sheet), *script)
    assert (fates(events), len(checks(events)), asked(game)) == ([fate], 1, HER_MOVE)
    assert monsters(game) == [(monster, "rivertown")]


def test_a_combat_ends_when_he_is_devoured():
    game = fighting("cultist", *MISSES, cards=["shrivelling"], sanity=1, stamina=1)
    game = after(game, "attack shrivelling")
    assert fates(game.events)[0] == "devoured"
    assert game.decision.kind in ("keep", "sliders")
    assert monsters(game) == [("cultist", "rivertown")]


def warlock_fight(*dice, **options):
    """It deals 1 damage, takes 3 dice from an attack and 2 from a flight, and has toughness 2."""
    return fighting("warlock", 6, *dice, name=MICHAEL, **options)


def stalemates(events):
    return [event.what for event in of_kind(events, Fought)].count("stalemate")


@pytest.mark.parametrize("fight", [3, 4])
def test_a_combat_in_which_nothing_can_change_ends_as_if_he_had_fled(fight):
    game = warlock_fight(*HITS, fight=fight, sneak=2)
    assert (stalemates(game.events), asked(game)) == (1, HER_MOVE)
    assert (monsters(game), hero(game).stamina) == ([("warlock", "rivertown")], 7)


def test_against_a_harmless_monster_only_what_could_end_the_combat_is_offered():
    game = warlock_fight(sneak=3, cards=["cavalry_saber"])
    assert texts(game) == ["attack cavalry_saber", "flee"]


@pytest.mark.parametrize(
    ("sheet", "last"),
    [({"fight": 5, "sneak": 2}, ("combat", 2, True)), ({"sneak": 3}, ("evade", 1, True))],
)
def test_the_one_way_out_is_tried_until_it_works(sheet, last):
    game = warlock_fight(1, 1, 1, 1, *HITS, **sheet)
    assert (checks(game.events)[-1], stalemates(game.events)) == (last, 0)


def test_a_monster_that_can_hurt_him_is_never_a_stalemate():
    game = fighting("witch", *MISSES, name=MICHAEL, sneak=1)
    assert texts(game) == ["attack", "flee"]
    assert hero(after(game, *["flee"] * 7)).place == "st_marys_hospital"


def test_a_clue_that_adds_a_die_is_a_way_out():
    game = warlock_fight(*HITS, sneak=2, clues=1, rules=EXTRA_DIE)
    game = after(game, "spend clue")
    assert (checks(game.events), asked(game)) == ([("evade", 1, True)], HER_MOVE)


def test_a_clue_that_only_rerolls_is_no_way_out():
    assert stalemates(warlock_fight(sneak=2, clues=5, rules=REROLL).events) == 1


def test_keeping_his_clue_does_not_keep_the_combat_going():
    game = after(warlock_fight(sneak=2, clues=1, rules=EXTRA_DIE), "pass")
    assert (stalemates(game.events), asked(game)) == (1, HER_MOVE)
