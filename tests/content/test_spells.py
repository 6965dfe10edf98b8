"""The spells. The caster has lore 4."""

import pytest

from tests.harness.readers import checks, fates, texts
from tests.harness.run import in_phase
from tests.harness.scenes import HITS, MISSES, RULEBOOK, SIXES, for_cards, for_rules

RED_SIGN = "red_sign_of_shudde_mell"
COMBAT_SPELLS = [
    # casting modifier, sanity, hands, bonus
    ("dread_curse_of_azathoth", -2, 2, 2, 9),
    ("shrivelling", -1, 1, 1, 6),
    ("wither", 0, 0, 1, 3),
]


def caster_fights(monster, *cards, **state):
    return for_cards.fight(monster, *cards, lore=4, **state)


def caster(*cards, **state):
    return for_cards.scene(*cards, lore=4, **state)


@pytest.mark.parametrize(("spell", "modifier", "sanity", "hands", "bonus"), COMBAT_SPELLS)
def test_a_combat_spell(spell, modifier, sanity, hands, bonus):
    cast = caster_fights("cultist", spell, dice=HITS).do(f"attack {spell}")
    assert checks(cast) == [("spell", 4 + modifier, True), ("combat", 2 + bonus, True)]
    failed = caster_fights("cultist", spell, dice=MISSES).do(f"attack {spell}")
    assert checks(failed) == [("spell", 4 + modifier, False), ("combat", 2, False)]
    assert failed.options == ["attack", "flee"]
    for run in (cast, failed):
        assert (run.investigator.sanity, run.exhausted) == (5 - sanity, [spell])
    assert (f"attack axe {spell}" in caster_fights("cultist", spell, "axe").options) == (hands == 1)
    assert f"attack {spell}" not in caster_fights("high_priest", spell, dice=HITS).options
    assert f"attack {spell}" in caster_fights("ghost", spell, dice=HITS).options


def test_a_cast_spell_works_on_in_the_next_round():
    run = caster_fights("cultist", "shrivelling", dice=["555 11111111", *HITS]).do(
        *["attack shrivelling"] * 2
    )
    assert checks(run) == [("spell", 3, True), ("combat", 8, False), ("combat", 8, True)]
    assert run.investigator.sanity == 4


def test_a_spell_needs_its_sanity_and_may_take_the_last():
    curse = "dread_curse_of_azathoth"
    assert caster_fights("cultist", curse, sanity=1).options == ["attack", "flee"]
    run = caster_fights("cultist", curse, sanity=2, dice=HITS).do(f"attack {curse}")
    assert (checks(run), fates(run)) == ([("spell", 4 - 2, True)], ["insane"])


@pytest.mark.parametrize("spell", ["mists_of_releh", "flesh_ward"])
def test_the_game_does_not_stop_for_a_spell_that_cannot_succeed(spell):
    def offered(clues):  # Joe's lore is 0
        run = for_cards.evade("cultist", spell, who="joe", rules=RULEBOOK, clues=clues, dice=MISSES)
        if clues and spell == "flesh_ward":
            run.do("pass")  # Joe spends no clue on evading
        return f"use {spell}" in run.options

    assert offered(clues=1)
    assert not offered(clues=0)


def test_two_withers_are_one_choice_and_are_cast_separately():
    run = caster_fights("cultist", "wither", "wither", dice=MISSES)
    attacks = ["attack", "attack wither", "attack wither wither"]
    assert sorted(run.options) == [*attacks, "flee", "use wither"]
    assert run.do("attack wither").exhausted == ["wither"]
    assert run.do("attack wither").exhausted == ["wither", "wither"]


@pytest.mark.parametrize(("monster", "horror"), [("elder_thing", "5"), ("high_priest", "55555")])
def test_bind_monster_wins_the_combat_even_against_magical_immunity(monster, horror):
    run = caster_fights(monster, "bind_monster", dice=horror + "55111111").do("attack bind_monster")
    assert checks(run)[1:] == [("spell", 4 + 4, True), ("combat", 0, True)]
    assert (run.investigator.monster_trophies, run.investigator.sanity, run.cards) == (
        (monster,),
        3,
        [],
    )


def test_bind_monster_needs_as_many_successes_as_the_toughness():
    run = caster_fights("high_priest", "bind_monster", dice="55555 51111111").do(
        "attack bind_monster"
    )
    assert checks(run)[1:] == [("spell", 8, False), ("combat", 0, False)]
    assert (run.investigator.sanity, run.exhausted) == (3, ["bind_monster"])


def test_bind_monster_takes_both_hands():
    assert "attack axe bind_monster" not in caster_fights("cultist", "bind_monster", "axe").options


@pytest.mark.parametrize("spell", ["bind_monster", RED_SIGN])
def test_the_ancient_one_can_be_neither_bound_nor_weakened(spell):
    run = caster(spell, "knife", against="hastur").run("final_battle").do("pass")
    assert run.options == ["attack", "attack knife"]


def test_enchant_weapon_makes_a_weapon_magical_for_the_whole_combat():
    run = caster_fights("fire_vampire", "enchant_weapon", "rifle", dice=["5555 1111", *HITS])
    run.do("use enchant_weapon", "attack rifle", "attack rifle")
    assert checks(run) == [("spell", 4, True), ("combat", 1 - 2 + 5, False), ("combat", 4, True)]
    assert (run.investigator.sanity, run.exhausted) == (4, ["enchant_weapon"])


def test_enchant_weapon_works_on_one_weapon_of_the_investigators_choice():
    run = caster_fights("ghost", "enchant_weapon", "knife", "automatic_45", dice=HITS)
    assert run.do("use enchant_weapon").options == ["choose knife", "choose automatic_45"]
    assert run.do("choose automatic_45").options == ["attack", "attack automatic_45", "flee"]


def test_a_failed_enchantment_leaves_the_weapon_physical():
    run = caster_fights("ghost", "enchant_weapon", "rifle", dice="55 1111").do("use enchant_weapon")
    assert (run.options, run.investigator.sanity) == (["attack", "flee"], 4)


def test_an_enchantment_ends_with_the_combat():
    town = caster("enchant_weapon", "rifle").monster("ghost", at="rivertown")
    run = town.monster("ghost", at="rivertown").run("movement", dice=HITS)
    run.do("pass", "fight ghost", "use enchant_weapon", "attack rifle", "fight ghost")
    assert run.options == ["attack", "flee"]


def test_enchant_weapon_is_offered_only_where_it_would_add_dice():
    assert "use enchant_weapon" not in caster_fights("cultist", "enchant_weapon", "rifle").options
    assert "use enchant_weapon" not in caster_fights("ghost", "enchant_weapon", dice=HITS).options


def explorer(**state):
    return caster("find_gate", at="abyss", **state).gate("abyss", at="graveyard")


@pytest.mark.parametrize("first", [[], ["pass"]], ids=["before the move", "after it"])
def test_find_gate_leads_home(first):
    run = explorer().run("movement", dice=HITS).do(*first)
    assert run.investigator.area == 1 + len(first)
    run.do("use find_gate")
    assert (checks(run), run.investigator.sanity, run.exhausted) == (
        [("spell", 3, True)],
        4,
        ["find_gate"],
    )
    assert (run.investigator.place, run.investigator.explored) == ("graveyard", True)


def test_a_failed_find_gate_leaves_the_usual_move():
    run = explorer().run("movement", dice=MISSES).do("use find_gate")
    assert (run.investigator.place, run.investigator.area, run.investigator.sanity) == (
        "abyss",
        2,
        4,
    )


def test_find_gate_is_not_cast_in_arkham_or_while_delayed():
    in_town = caster("find_gate").gate("abyss", at="graveyard")
    assert "use find_gate" not in in_town.run("movement").options
    assert explorer(delayed=True).run("movement").done


@pytest.mark.parametrize(("dice", "passed", "stamina"), [(HITS, True, 5), (MISSES, False, 3)])
def test_flesh_ward_cancels_a_loss_of_stamina(dice, passed, stamina):
    run = caster_fights("witch", "flesh_ward", dice=dice).do("attack", "use flesh_ward")
    assert checks(run)[-1] == ("spell", 4 - 2, passed)
    assert (run.health, run.exhausted) == ((4, stamina), ["flesh_ward"])


def test_flesh_ward_does_not_guard_sanity():
    assert caster_fights("gug", "flesh_ward", dice=MISSES).health == (3, 5)


def test_flesh_ward_is_discarded_when_the_ancient_one_awakens():
    assert caster("flesh_ward", "flesh_ward", "heal", against="hastur").run(
        "final_battle"
    ).cards == ["heal"]


@pytest.mark.parametrize(("dice", "stamina"), [("11111", 1), ("56111", 3), ("55555", 5)])
def test_heal_gives_a_point_of_stamina_for_each_success(dice, stamina):
    run = caster("heal", stamina=1).run("upkeep", dice).do("use heal")
    assert checks(run) == [("spell", 4 + 1, stamina > 1)]
    assert (run.health, run.exhausted) == ((4, stamina), ["heal"])


def test_heal_reaches_those_in_the_same_place():
    town = caster("heal", stamina=1).investigator("joe", at="rivertown", stamina=1)
    run = town.run("upkeep", "55111").do("use heal")
    assert run.options == ["choose amanda_sharpe", "choose joe_diamond"]
    assert (run.do("choose joe_diamond").game.investigator("joe").stamina, run.health) == (
        3,
        (4, 1),
    )


def test_heal_is_offered_only_in_upkeep_and_with_someone_hurt_at_hand():
    assert "use heal" not in caster("heal").run("upkeep").options
    assert "use heal" not in caster("heal", stamina=1).run("movement").options


@pytest.mark.parametrize(("monster", "awareness"), [("cultist", -3), ("zombie", +1)])
def test_the_mists_pass_a_failed_evade_check_at_the_monsters_awareness(monster, awareness):
    run = for_cards.evade(monster, "mists_of_releh", lore=4, dice=["1" * (4 + awareness), *HITS])
    run.do("use mists_of_releh")
    assert checks(run) == [("spell", 4 + awareness, True), ("evade", 4 + awareness, True)]
    assert (run.health, run.exhausted, run.done) == ((5, 5), ["mists_of_releh"], True)


def test_failed_mists_leave_the_evade_check_failed():
    run = for_cards.evade("cultist", "mists_of_releh", lore=4, dice=MISSES).do("use mists_of_releh")
    assert (checks(run), run.health) == ([("spell", 1, False), ("evade", 1, False)], (5, 4))


def test_the_mists_help_to_flee_with_no_dice_at_all():
    run = caster_fights("cultist", "mists_of_releh", sneak=1, dice=HITS).do(
        "flee", "use mists_of_releh"
    )
    assert (checks(run)[-1], run.done) == (("evade", 0, True), True)


def test_the_mists_are_only_for_a_failed_evade_check():
    assert for_cards.evade("cultist", "mists_of_releh", lore=4, dice=HITS).done
    assert for_cards.skill_check("sneak", "mists_of_releh", lore=4, dice=MISSES).done


def test_the_red_sign_takes_a_point_of_toughness():
    run = caster_fights("elder_thing", RED_SIGN, dice="5 511 5").do(f"attack {RED_SIGN}")
    assert checks(run)[1:] == [("spell", 4 - 1, True), ("combat", 1, True)]
    assert (run.investigator.sanity, run.exhausted) == (4, [RED_SIGN])


def test_a_failed_red_sign_changes_nothing():
    run = caster_fights("elder_thing", RED_SIGN, dice="5 111 5").do(f"attack {RED_SIGN}")
    assert checks(run)[-1] == ("combat", 1, False)


def test_the_red_sign_leaves_a_toughness_of_one():
    run = caster_fights("ghoul", RED_SIGN, "knife", dice="5555 555 1").do(
        f"attack knife {RED_SIGN}"
    )
    assert checks(run)[-1] == ("combat", 1, False)
    assert "flee" in run.options  # its ambush is gone


@pytest.mark.parametrize(
    ("ability", "bonus", "stamina"), [("physical_resistance", 4, 4), ("overwhelming", 2, 5)]
)
def test_the_red_sign_removes_one_ability_of_the_investigators_choice(ability, bonus, stamina):
    run = caster_fights("dhole", RED_SIGN, "automatic_45", fight=3, dice=HITS)
    run.do("pass")  # no spell before the horror check
    run.do(f"attack automatic_45 {RED_SIGN}", f"choose {ability}")
    assert (checks(run)[-1], run.investigator.stamina) == (("combat", 3 - 3 + bonus, True), stamina)


def test_the_red_sign_never_removes_magical_immunity():
    run = caster_fights("high_priest", RED_SIGN, "enchanted_blade", fight=3, dice="555 555 1")
    assert f"attack enchanted_blade {RED_SIGN}" not in run.options
    assert f"attack enchanted_blade {RED_SIGN}" not in run.do(f"attack {RED_SIGN}").options
    assert checks(run)[-1] == ("combat", 1, False)


def test_the_red_sign_lasts_for_one_combat():
    town = caster(RED_SIGN, "knife").monster("elder_thing", at="rivertown")
    run = town.monster("elder_thing", at="rivertown").run("movement", dice="5 555 1 5 5 5")
    run.do("pass", "fight elder_thing", f"attack {RED_SIGN}", "discard knife")
    run.do(f"attack {RED_SIGN}", "fight elder_thing", "attack")
    assert [passed for kind, _, passed in checks(run) if kind == "combat"] == [False, True, False]


def test_the_red_sign_is_not_offered_where_there_is_nothing_to_weaken():
    assert caster_fights("cultist", RED_SIGN).options == ["attack", "flee"]


@pytest.mark.parametrize(("dice", "bonus"), [("511", 1), ("111", 0)])
def test_the_voice_of_ra_adds_a_die_to_every_check_of_this_turn(dice, bonus):
    town = caster("voice_of_ra").monster("zombie", at="rivertown").monster("cultist", "rivertown")
    run = town.run("upkeep", [dice, *HITS]).do("use voice_of_ra")
    assert (checks(run), run.investigator.sanity) == ([("spell", 3, bool(bonus))], 4)
    run.until("movement", own_decision=True).do("pass", "evade cultist", "fight zombie", "attack")
    assert [count - bonus for _, count, _ in checks(run)[1:]] == [4 - 3, 4 - 1, 1 - 1]


def test_the_voice_of_ra_gives_no_movement_and_ends_with_the_turn():
    run = caster("voice_of_ra").monster("cultist", at="easttown").run("upkeep", HITS)
    run.do("use voice_of_ra").until("movement", own_decision=True).do(
        "move easttown", "evade cultist"
    )
    run.until("movement", turn=2, own_decision=True).do("pass", "evade cultist")
    assert checks(run)[1:] == [("evade", 2, True), ("evade", 1, True)]


def test_bind_monster_earns_the_reward_of_a_passed_combat_check():
    scenario = (
        for_rules.scene(cards=["bind_monster"]).monster("warlock", at="rivertown").dice(*SIXES)
    )
    game = scenario.start("movement")
    game = in_phase(game, "pass", "fight warlock", "attack bind_monster")
    assert (game.investigator("dexter").clues, game.investigator("dexter").monster_trophies) == (
        2,
        (),
    )


def test_the_red_sign_ends_when_its_hand_is_freed():
    scenario = for_rules.scene(cards=["red_sign_of_shudde_mell", "rifle"], lore=5)
    scenario = scenario.monster("ghoul", at="rivertown").dice(6, 6, 6, 6, 6, 6, 6, *MISSES)
    game = scenario.start("movement")
    game = in_phase(game, "pass", "fight ghoul", "attack red_sign_of_shudde_mell")
    assert "flee" in texts(game)
    assert "flee" not in texts(in_phase(game, "attack rifle"))


@pytest.mark.parametrize(("area", "gate"), [(1, "yuggoth"), (2, "abyss")])
def test_find_gate_is_not_offered_with_no_way_home_or_on_the_way_there(area, gate):
    scenario = for_rules.scene(at="abyss", area=area, cards=["find_gate"]).gate(gate, at="woods")
    game = scenario.start("movement")
    assert (game.phase, game.decision.kind) == ("movement", "pause")
