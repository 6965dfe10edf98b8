"""The unique items."""

import pytest

import arkham as ah
from arkham.events import MonsterMoved
from tests.harness.cards import assert_weapon, use_in_movement
from tests.harness.readers import checks, fates, held, monsters, of_kind
from tests.harness.run import Run, in_phase
from tests.harness.scenes import HITS, MISSES, for_cards, for_rules

WATCHER, FLUTE = "blue_watcher_of_the_pyramid", "flute_of_the_outer_gods"
POWDER = "powder_of_ibn_ghazi"


@pytest.mark.parametrize(
    ("card", "bonus", "hands", "kept"),
    [
        ("enchanted_blade", 4, 1, True),
        ("enchanted_knife", 3, 1, True),
        ("holy_water", 6, 2, False),
        ("lamp_of_alhazred", 5, 2, True),
        (POWDER, 9, 2, False),
        ("sword_of_glory", 6, 2, True),
    ],
)
def test_a_magical_weapon(card, bonus, hands, kept):
    assert_weapon(card, bonus, hands, magical=True)
    for dice in (HITS, MISSES):
        run = for_cards.fight("cultist", card, dice=dice).do(f"attack {card}")
        assert (run.cards, run.investigator.sanity) == ([card] * kept, 4 if card == POWDER else 5)


def test_the_powder_takes_the_last_sanity_only_after_the_check():
    run = for_cards.fight("cultist", POWDER, sanity=1, dice=HITS).do(f"attack {POWDER}")
    assert (run.investigator.monster_trophies, fates(run)) == (("cultist",), ["insane"])


@pytest.mark.parametrize(
    ("tome", "points", "modifier", "cards", "clues", "sanity"),
    [
        ("book_of_dzyan", 2, -1, ["book_of_dzyan", "wither"], 0, 1),
        ("cabala_of_saboth", 2, -2, ["luck"], 0, 0),
        ("cultes_des_goules", 2, -2, ["wither"], 1, 2),
        ("nameless_cults", 1, -1, ["wither"], 0, 1),
        ("necronomicon", 2, -2, ["necronomicon", "wither"], 0, 2),
        ("the_king_in_yellow", 2, -2, [], 4, 1),
    ],
)
def test_a_tome(tome, points, modifier, cards, clues, sanity):
    passed = use_in_movement(tome, HITS)
    assert checks(passed) == [("lore", 4 + modifier, True)]
    assert (passed.cards, passed.investigator.clues, passed.investigator.sanity) == (
        cards,
        clues,
        6 - sanity,
    )
    assert (passed.exhausted, passed.count_steps()) == ([tome] * (tome in cards), 3 - points)
    failed = use_in_movement(tome, MISSES)
    assert (failed.cards, failed.investigator.clues, failed.investigator.sanity) == ([tome], 0, 6)
    assert (failed.exhausted, failed.count_steps()) == ([tome], 3 - points)


@pytest.mark.parametrize(("tome", "kept"), [("book_of_dzyan", False), ("necronomicon", True)])
def test_the_book_of_dzyan_gives_two_spells_and_the_necronomicon_any_number(tome, kept):
    run = use_in_movement(tome, HITS).until("movement", turn=2, own_decision=True).do(f"use {tome}")
    assert run.cards == sorted(["heal", "wither", *[tome] * kept])


def test_the_tokens_on_a_book_go_along_in_a_trade():
    town = for_cards.scene("book_of_dzyan", speed=2, lore=2).investigator("joe", at="rivertown")
    run = town.run("movement", dice=HITS).do("use book_of_dzyan", "trade joe_diamond")
    (book,) = run.do("give book_of_dzyan").game.investigator("joe").cards
    assert (book.tokens, book.exhausted) == (1, True)


@pytest.mark.parametrize(
    ("die", "script", "cards", "clues", "stamina"),
    [
        ("5", ["choose draw_spell"], ["alien_statue", "wither"], 0, 4),
        ("5", ["choose gain_clues"], ["alien_statue"], 3, 4),
        ("4", [], ["alien_statue"], 0, 2),
    ],
)
def test_the_alien_statue(die, script, cards, clues, stamina):
    run = use_in_movement("alien_statue", die).do(*script)
    assert (run.cards, run.investigator.clues, run.health) == (cards, clues, (5, stamina))
    assert (run.exhausted, run.count_steps()) == (["alien_statue"], 1)


@pytest.mark.parametrize(
    ("dice", "cards", "clues"),
    [("56", ["heal", "wither"], 0), ("54", ["wither"], 2), ("14", [], 4)],
)
def test_the_ancient_tablet(dice, cards, clues):
    run = use_in_movement("ancient_tablet", dice)
    assert (run.cards, run.investigator.clues, run.count_steps()) == (cards, clues, 0)
    assert (
        "use ancient_tablet"
        not in for_cards.scene("ancient_tablet", speed=2).run("movement").options
    )


def test_the_watcher_passes_a_combat_check_for_two_stamina():
    run = for_cards.fight("star_spawn", WATCHER, dice=HITS).do(f"use {WATCHER}")
    assert (checks(run)[-1], run.investigator.monster_trophies) == (
        ("combat", 0, True),
        ("star_spawn",),
    )
    assert (run.health, run.cards) == ((5, 3), [])


@pytest.mark.parametrize("skill", ["lore", "fight"])
def test_the_watcher_closes_a_gate_for_two_stamina(skill):
    run = for_cards.may_close_gate(WATCHER, against="yog_sothoth").do(
        f"close {skill}", f"use {WATCHER}"
    )
    assert (checks(run), run.game.gates) == ([(skill, 0, True)], ())
    assert (run.health, run.cards) == ((5, 3), [])


def test_the_watcher_may_take_the_last_stamina_and_the_trophy_is_kept():
    run = for_cards.fight("cultist", WATCHER, stamina=2).do(f"use {WATCHER}")
    assert (run.investigator.monster_trophies, fates(run)) == (("cultist",), ["unconscious"])


def test_the_watcher_passes_no_other_check():
    assert checks(for_cards.skill_check("fight", WATCHER, dice=MISSES)) == [("fight", 3, False)]


@pytest.mark.parametrize("card", [WATCHER, FLUTE])
def test_neither_the_watcher_nor_the_flute_works_on_the_ancient_one(card):
    run = for_cards.scene(card, "rifle", against="hastur").run("final_battle").do("pass")
    assert run.options == ["attack", "attack rifle"]


def test_the_flute_defeats_every_monster_in_the_place_after_one_horror_check():
    town = (
        for_cards.scene(FLUTE)
        .monster("zombie", at="rivertown")
        .monster("star_spawn", at="rivertown")
    )
    run = town.monster("ghoul", at="easttown").run("movement", dice=HITS)
    run.do("pass", "fight zombie", f"use {FLUTE}")
    assert sorted(run.investigator.monster_trophies) == ["star_spawn", "zombie"]
    assert monsters(run.game) == [("ghoul", "easttown")]
    assert (checks(run), run.health, run.cards) == ([("horror", 3, True)], (2, 2), [])


@pytest.mark.parametrize(("short", "fate"), [("sanity", "insane"), ("stamina", "unconscious")])
def test_the_flute_wins_before_its_loss_takes_the_last_point(short, fate):
    run = for_cards.fight("cultist", FLUTE, **{short: 2}).do(f"use {FLUTE}")
    assert (run.investigator.monster_trophies, fates(run)) == (("cultist",), [fate])


@pytest.mark.parametrize(
    ("who", "aid", "health"), [("harvey", "food", (7, 3)), ("michael", "whiskey", (3, 7))]
)
def test_the_loss_to_an_elder_sign_can_be_reduced(who, aid, health):
    run = for_cards.may_close_gate("elder_sign", aid, who=who).do("use elder_sign", f"use {aid}")
    assert (run.health, run.done) == (health, True)


def test_the_loss_to_the_watcher_the_flute_or_the_powder_can_be_reduced():
    run = for_cards.fight("cultist", WATCHER, who="michael").do(f"use {WATCHER}")
    assert run.health == (3, 7 - 2 + 1)
    run = for_cards.fight("cultist", FLUTE, "food", "whiskey")
    assert run.do(f"use {FLUTE}", "use food", "use whiskey").health == (5 - 3 + 1, 5 - 3 + 1)
    run = for_cards.fight("cultist", POWDER, who="harvey", speed=1, dice=HITS)
    assert run.do(f"attack {POWDER}").health == (7, 3)


@pytest.mark.parametrize(
    ("place", "pile", "money"),
    [("newspaper", {"northside": [7, 2]}, 5), ("yuggoth", {"other_world": [46, 48]}, 0)],
)
def test_the_dragons_eye_draws_another_card_for_one_sanity(place, pile, money):
    run = for_cards.scene("dragons_eye", at=place).stack(**pile).run("encounter")
    run.until("encounter", own_decision=True).do("use dragons_eye")
    drawn = [event.number for event in of_kind(run.events, ah.events.EncounterDrawn)]
    assert [drawn] == list(pile.values())
    assert (run.health, run.investigator.money, run.exhausted) == ((4, 5), money, ["dragons_eye"])
    assert (checks(run), run.done) == ([], True)


def test_the_dragons_eye_may_let_the_card_stand():
    run = (
        for_cards.scene("dragons_eye", at="newspaper")
        .stack(northside=[2])
        .run("encounter")
        .do("pass")
    )
    assert (run.investigator.money, run.health, run.exhausted) == (5, (5, 5), [])


def test_an_elder_sign_seals_a_gate_and_takes_back_a_doom_token():
    run = for_cards.may_close_gate("elder_sign", clues=5).do("use elder_sign")
    game = run.game
    assert (game.gates, "graveyard" in game.seals, game.doom) == ((), True, 2)
    assert (run.investigator.gate_trophies, run.investigator.clues) == (("another_dimension",), 5)
    assert (run.health, checks(run), run.cards) == ((4, 4), [], [])
    assert game.decks["unique"].count("elder_sign") == 3


@pytest.mark.parametrize(
    ("last", "fate"),
    [
        ({"sanity": 1}, "insane"),
        ({"stamina": 1}, "unconscious"),
        ({"sanity": 1, "stamina": 1}, "devoured"),
    ],
)
def test_an_elder_sign_seals_even_if_it_takes_the_last_point(last, fate):
    run = for_cards.may_close_gate("elder_sign", **last).do("use elder_sign")
    assert ("graveyard" in run.game.seals, fates(run)[0]) == (True, fate)


def test_an_elder_sign_needs_an_explored_gate_and_replaces_the_check():
    unexplored = for_cards.scene("elder_sign", at="graveyard").gate("abyss", at="graveyard")
    assert unexplored.run("encounter").investigator.place == "abyss"
    assert for_cards.may_close_gate("elder_sign", dice=MISSES).do("close lore").done


def test_an_elder_sign_is_not_offered_while_nothing_can_be_sealed():
    town = for_cards.scene("elder_sign", at="graveyard", explored=True).gate(
        "abyss", at="graveyard"
    )
    run = town.tracks(doom=3).in_play("no_one_can_help_you_now").run("encounter")
    assert run.options == ["pass", "close lore", "close fight"]


def test_an_elder_sign_costs_a_point_of_the_score():
    town = for_cards.with_partner.scene("elder_sign", at="graveyard", explored=True).gate(
        "abyss", at="graveyard"
    )
    town = town.seal("black_cave", "witch_house", "the_unnamable", "unvisited_isle")
    outcome = town.run("encounter").do("use elder_sign").game.outcome
    assert (outcome.reason, outcome.score) == ("sealed", 14 - 1 + 1 + 2)


def test_the_jewelry_takes_three_points_of_stamina_loss_one_by_one():
    run = for_cards.fight("witch", "enchanted_jewelry").do("attack", *["use enchanted_jewelry"] * 2)
    assert (run.health, run.investigator.cards[0].tokens) == ((5, 5), 2)
    run.do("attack", "use enchanted_jewelry")
    assert (run.health, run.cards) == ((5, 4), [])


def test_the_jewelry_does_not_guard_sanity():
    assert for_cards.fight("gug", "enchanted_jewelry", dice=MISSES).health == (3, 5)


def test_the_gate_box_leads_out_of_any_open_gate():
    town = for_cards.scene("gate_box", at="abyss", area=2).gate("abyss", at="graveyard")
    run = town.gate("rlyeh", at="black_cave").run("movement")
    assert sorted(run.options) == ["move black_cave", "move graveyard"]
    assert (run.do("move black_cave").investigator.place, run.investigator.explored) == (
        "black_cave",
        True,
    )
    assert (
        for_cards.scene("gate_box", at="abyss", area=2).run("movement").investigator.place
        == "lost_in_time_and_space"
    )


@pytest.mark.parametrize(("what", "health"), [("sanity", (3, 2)), ("stamina", (2, 3))])
def test_the_healing_stone_gives_one_point_in_upkeep(what, health):
    run = for_cards.scene("healing_stone", sanity=2, stamina=2).run("upkeep")
    run.do("use healing_stone", f"choose gain_{what}")
    assert (run.health, run.exhausted) == (health, ["healing_stone"])
    assert "use healing_stone" not in run.options


def test_the_healing_stone_asks_only_what_matters():
    assert "use healing_stone" not in for_cards.scene("healing_stone").run("upkeep").options
    assert (
        "use healing_stone"
        not in for_cards.scene("healing_stone", sanity=2).run("movement").options
    )
    assert for_cards.scene("healing_stone", sanity=2).run("upkeep").do(
        "use healing_stone"
    ).health == (3, 5)


def test_the_healing_stone_is_discarded_when_the_ancient_one_awakens():
    assert for_cards.scene("healing_stone", "knife", against="hastur").run(
        "final_battle"
    ).cards == ["knife"]


def test_the_obsidian_statue_cancels_a_whole_loss():
    horror = for_cards.fight("hound_of_tindalos", "obsidian_statue", dice=MISSES).do(
        "use obsidian_statue"
    )
    assert (horror.health, horror.cards) == ((5, 5), [])
    wound = for_cards.fight("witch", "obsidian_statue").do("attack", "use obsidian_statue")
    assert (wound.health, wound.cards) == ((5, 5), [])


@pytest.mark.parametrize(("what", "health"), [("sanity", (5, 4)), ("stamina", (4, 5))])
def test_the_obsidian_statue_cancels_one_half_of_a_double_loss(what, health):
    run = for_cards.skill_check("will", "obsidian_statue", dice=MISSES)
    assert run.do("use obsidian_statue", f"choose prevent_{what}").health == health


def test_the_pallid_mask_helps_to_evade_but_not_to_sneak():
    assert checks(for_cards.evade("cultist", "pallid_mask", dice=HITS)) == [
        ("evade", 4 - 3 + 2, True)
    ]
    assert checks(for_cards.skill_check("sneak", "pallid_mask", dice=HITS)) == [("sneak", 3, True)]


def test_the_ruby_gives_three_movement_points_every_turn():
    run = for_cards.scene("ruby_of_rlyeh").run("movement")
    assert run.count_steps() == 1 + 3
    assert run.until("movement", turn=2, own_decision=True).count_steps() == 1 + 3


def test_the_ruby_serves_one_investigator_a_turn():
    run = (
        for_cards.with_partner.scene("ruby_of_rlyeh")
        .investigator("joe", at="rivertown")
        .run("movement")
    )
    run.do("trade joe_diamond", "give ruby_of_rlyeh", "pass")
    assert run.game.decision.investigator == "joe_diamond"
    assert held(run.game, "joe") == ["ruby_of_rlyeh"]
    assert run.count_steps() == 3


def test_the_ruby_does_not_move_one_who_is_delayed():
    assert for_cards.scene("ruby_of_rlyeh", delayed=True).run("movement").done


def test_the_silver_key_passes_three_evade_checks_without_dice():
    town = for_cards.scene("silver_key")
    for _ in range(3):
        town = town.monster("cultist", at="rivertown")
    run = town.run("movement").do("pass", *["evade cultist", "use silver_key"] * 2)
    assert run.cards == ["silver_key"]
    run.do("evade cultist", "use silver_key")
    assert (checks(run), run.cards) == ([("evade", 0, True)] * 3, [])


def test_the_silver_key_comes_before_the_roll_and_only_for_evading():
    run = for_cards.evade("cultist", "silver_key", dice="1").do("pass")
    assert (checks(run), run.options) == ([("evade", 1, False)], ["attack", "flee"])
    assert checks(for_cards.skill_check("sneak", "silver_key", dice=MISSES)) == [
        ("sneak", 3, False)
    ]


def test_the_warding_statue_stops_the_damage_of_a_failed_combat_check():
    run = for_cards.fight("witch", "warding_statue").do("attack", "use warding_statue")
    assert (run.health, run.cards) == ((5, 5), [])


def test_the_warding_statue_stops_no_other_loss():
    assert for_cards.evade("witch", "warding_statue", dice=MISSES).health == (5, 3)
    assert for_cards.fight("witch", "warding_statue", dice=MISSES).do("flee").health == (5, 3)
    overwhelmed = for_cards.fight("gug", "warding_statue", "rifle", dice=HITS).do("attack rifle")
    assert overwhelmed.health == (5, 4)


def test_the_warding_statue_cancels_one_attack_of_the_ancient_one_for_everybody():
    team = for_cards.with_partner.scene("warding_statue", against="cthulhu").investigator("joe")
    run = team.run("final_battle")
    while "use warding_statue" not in run.options:
        run.idle()
    game = run.do("use warding_statue").game
    assert (game.round, run.cards) == (2, [])
    assert [(who.sanity, who.stamina) for who in game.investigators] == [(4, 4), (3, 5)]


def test_the_flute_pays_for_overwhelming_and_keeps_no_endless_monster():
    scenario = for_rules.scene(against="nyarlathotep", cards=["flute_of_the_outer_gods"])
    scenario = scenario.monster("cultist", at="rivertown").monster("gug", at="rivertown")
    game = in_phase(scenario.start("movement"), "pass", "fight cultist", "use flute")
    dexter = game.investigator("dexter")
    assert (dexter.stamina, dexter.monster_trophies, game.monsters) == (5 - 3 - 1, ("gug",), ())


def test_the_last_sanity_paid_for_the_dragons_eye_ends_the_encounter():
    scenario = for_rules.unpaused(at="abyss", sanity=1, cards=["dragons_eye"]).gate(
        "abyss", at="woods"
    )
    game = scenario.stack(other_world=[1, 6], cup=["cultist"]).start("encounter")
    run = Run(game).do("use dragons_eye")
    assert run.game.investigator("dexter").place == "lost_in_time_and_space"
    assert not [it for it in of_kind(run.events, MonsterMoved) if it.place == "encounter"]
