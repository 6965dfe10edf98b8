"""The Ancient Ones: worshippers, slumber, start of battle and attack."""

import pytest

import arkham as ah
from tests.harness.readers import checks, fates, held, monsters, of_kind
from tests.harness.scenes import HITS, MISSES, SIXES, for_cards

TRACKS = {
    "azathoth": 14,
    "cthulhu": 13,
    "hastur": 13,
    "ithaqua": 11,
    "nyarlathotep": 11,
    "shub_niggurath": 12,
    "yig": 10,
    "yog_sothoth": 12,
}
# Those that devour whoever runs out of something, with the skill that guards it and two of it.
DEMANDS = [
    ("nyarlathotep", "lore", "clues", 2),
    ("shub_niggurath", "sneak", "monster_trophies", ["ghoul", "ghoul"]),
    ("yog_sothoth", "will", "gate_trophies", ["abyss", "abyss"]),
]


def survivor(against, *cards, **state):
    """With all that it takes to live through any awakening."""
    demanded = {"clues": 1, "monster_trophies": ["ghoul"], "gate_trophies": ["abyss"]}
    return for_cards.with_partner.scene(*cards, against=against, **{**demanded, **state})


def mythos(town, card="family_found_butchered"):
    return town.stack(mythos=[card], cup=["zombie"]).run("mythos")


@pytest.mark.parametrize(("against", "track"), TRACKS.items())
def test_it_awakens_when_its_track_is_full(against, track):
    assert mythos(survivor(against).tracks(doom=track - 2)).game.awakened_by is None
    assert mythos(survivor(against).tracks(doom=track - 1)).game.awakened_by == "doom"


@pytest.mark.parametrize(
    ("against", "rating", "physical", "magical"),
    [
        ("cthulhu", -6, 5, 5),
        ("hastur", -2, 3, 5),  # at terror 2
        ("ithaqua", -3, 5, 5),
        ("nyarlathotep", -4, 5, 3),
        ("shub_niggurath", -5, 0, 5),
        ("yig", -3, 5, 5),
        ("yog_sothoth", -5, 5, 0),
    ],
)
def test_its_combat_rating_and_defenses(against, rating, physical, magical):
    for weapon, bonus in (("rifle", physical), ("lamp_of_alhazred", magical)):  # both give 5
        town = survivor(against, weapon, "tom_murphy", "fight", fight=4).tracks(terror=2)
        run = town.run("final_battle", SIXES).do("pass")
        if bonus:
            run.do(f"attack {weapon}")
        assert of_kind(run.events, ah.events.CheckRolled)[0].dice == (6,) * (7 + rating + bonus)


@pytest.mark.parametrize(
    ("against", "skill"),
    [("hastur", "luck"), ("ithaqua", "fight"), ("yig", "speed"), *(row[:2] for row in DEMANDS)],
)
def test_its_attack_starts_at_plus_one_and_gets_one_harder_each_round(against, skill):
    run = survivor(against, **{skill: 4}).run("final_battle", SIXES)
    for _ in range(4):
        run.do("pass")
    assert [check for check in checks(run) if check[0] != "combat"] == [
        (skill, 4 + modifier, True) for modifier in (+1, 0, -1, -2)
    ]
    assert (run.health, run.investigator.clues) == ((5, 5), 1)
    assert len(run.investigator.monster_trophies + run.investigator.gate_trophies) == 2


@pytest.mark.parametrize(
    ("against", "health"), [("hastur", (3, 5)), ("ithaqua", (5, 3)), ("yig", (4, 4))]
)
def test_what_a_failed_check_against_its_attack_costs(against, health):
    assert for_cards.scene(against=against).run("final_battle", MISSES).do("pass").health == health


def test_horror_and_combat_bonuses_do_not_count_against_an_attack():
    run = survivor("yog_sothoth", "cross").run("final_battle", SIXES).do("pass")
    assert checks(run)[-1] == ("will", 4 + 1, True)
    run = (
        for_cards.with_partner.scene("rifle", against="ithaqua")
        .run("final_battle", SIXES)
        .do("pass", "attack rifle")
    )
    assert checks(run)[-1] == ("fight", 1 + 1, True)


@pytest.mark.parametrize(("against", "what"), [(row[0], row[2]) for row in DEMANDS])
def test_it_devours_at_once_whoever_has_none_of_what_it_takes(against, what):
    town = survivor(against).investigator("joe")
    assert [who.devoured for who in town.run("final_battle").game.investigators] == [False, True]
    outcome = (
        survivor(against, **{what: 0 if what == "clues" else []}).run("final_battle").game.outcome
    )
    assert (outcome.won, outcome.reason) == (False, "devoured")


@pytest.mark.parametrize(("against", "what", "two"), [(row[0], *row[2:]) for row in DEMANDS])
def test_each_failure_takes_one_and_the_last_devours(against, what, two):
    run = for_cards.scene(against=against, **{what: two}).run("final_battle", MISSES)
    while run.game.round == 1:
        run.idle()
    assert getattr(run.investigator, what) in (1, ("ghoul",), ("abyss",))
    while run.game.outcome is None:
        run.idle()
    assert (run.game.round, run.game.outcome.reason) == (2, "devoured")


def test_azathoths_maniacs_are_tougher():
    for dice, passed in (("51", False), ("55", True)):
        assert checks(for_cards.fight("maniac", dice=dice).do("attack")) == [("combat", 2, passed)]


def test_azathoth_ends_the_world_however_it_awakens():
    town = for_cards.scene()
    worlds = ["abyss", "rlyeh", "yuggoth", "the_dreamlands"] * 2
    places = "black_cave witch_house the_unnamable unvisited_isle hibbs_roadhouse science_building"
    for world, place in zip(worlds, [*places.split(), "historical_society"], strict=False):
        town = town.gate(world, at=place)
    for game, cause in (
        (mythos(town).game, "gates"),
        (for_cards.scene().run("final_battle").game, "doom"),
    ):
        assert (game.awakened_by, game.outcome.won) == (cause, False)
        assert game.outcome.reason == "world_ended"


def test_cthulhus_cultists_call_for_a_horror_check():
    run = for_cards.fight("cultist", against="cthulhu", dice=MISSES)
    assert (checks(run), run.investigator.sanity) == ([("horror", 4 - 2, False)], 4 - 2)


def test_cthulhu_lowers_both_maximums_from_setup_to_the_battle():
    (joe,) = ah.new_game(["joe"], ancient_one="cthulhu", seed=0).investigators
    assert (joe.sanity, joe.max_sanity, joe.stamina, joe.max_stamina) == (3, 3, 5, 5)
    investigator = for_cards.with_partner.scene(against="cthulhu").run("final_battle").investigator
    assert (investigator.max_sanity, investigator.max_stamina) == (4, 4)


def test_cthulhu_lowers_a_replacements_maximums():
    run = for_cards.may_close_gate("elder_sign", against="cthulhu", sanity=1, stamina=1).do(
        "use elder_sign"
    )
    while run.game.decision.kind == "keep":
        run.do(run.options[0])
    assert run.investigator.id != "amanda_sharpe"
    duke = "duke" in run.cards
    assert run.health == (
        run.investigator.sheet.sanity - 1 + duke,
        run.investigator.sheet.stamina - 1,
    )


@pytest.mark.parametrize(("what", "health"), [("sanity", (3, 4)), ("stamina", (4, 3))])
def test_cthulhus_attack_takes_a_point_of_a_maximum_until_one_is_gone(what, health):
    blow = ("pass", f"choose lower_max_{what}")
    run = for_cards.scene(against="cthulhu").run("final_battle").do(*blow)
    assert run.health == (run.investigator.max_sanity, run.investigator.max_stamina) == health
    assert run.game.doom == 13  # the track was full
    assert run.do(*blow * 2).game.outcome is None
    assert run.do(*blow).game.outcome.reason == "devoured"


def test_cthulhu_regains_one_doom_token_a_round_and_spare_successes_are_kept():
    town = for_cards.scene("dynamite", fight=3, against="cthulhu").investigator("joe")
    run = town.run("final_battle", SIXES)
    while "attack dynamite" not in run.options:
        run.idle()
    assert run.do("attack dynamite").game.doom == 13 - 2  # five successes, for two investigators
    game = run.do(*["choose lower_max_stamina"] * 2).game
    assert (game.doom, game.successes) == (12, 1)


def test_hasturs_cultists_fight_harder_and_fly():
    run = for_cards.fight("cultist", against="hastur", fight=4, dice=HITS).do("attack")
    assert checks(run) == [("combat", 4 - 2, True)]
    town = for_cards.scene(against="hastur", at="library").monster("cultist", at="northside")
    assert monsters(mythos(town.seal("graveyard")).game) == [("cultist", "sky")]


def test_against_hastur_a_seal_takes_eight_clues_or_an_elder_sign():
    assert for_cards.may_close_gate(against="hastur", clues=7, dice=HITS).do("close lore").done
    paid = for_cards.may_close_gate(against="hastur", clues=9, dice=HITS).do("close lore", "seal")
    assert ("graveyard" in paid.game.seals, paid.investigator.clues) == (True, 1)
    assert (
        "graveyard"
        in for_cards.may_close_gate("elder_sign", against="hastur").do("use elder_sign").game.seals
    )


@pytest.mark.parametrize("terror", [0, 3, 10])
def test_hasturs_rating_is_minus_the_terror_level(terror):
    town = for_cards.scene("powder_of_ibn_ghazi", against="hastur", fight=2).tracks(terror=terror)
    run = town.run("final_battle", HITS).do("pass", "attack powder_of_ibn_ghazi")
    assert checks(run)[0] == ("combat", 2 + 9 - terror, True)


def test_ithaquas_cultists_have_toughness_three():
    for dice, passed in (("551", False), ("555", True)):
        run = for_cards.fight("cultist", against="ithaqua", fight=2, dice=dice).do("attack")
        assert checks(run) == [("combat", 3, passed)]


@pytest.mark.parametrize(("place", "stamina"), [("uptown", 4), ("library", 5), ("abyss", 5)])
def test_ithaqua_takes_stamina_from_those_in_the_streets(place, stamina):
    assert (
        for_cards.scene(against="ithaqua", at=place).run("mythos").investigator.stamina == stamina
    )


def test_under_ithaqua_weather_does_all_but_come_into_play():
    town = for_cards.scene(against="ithaqua", at="library").in_play("the_festival")
    game = mythos(town.monster("high_priest", at="northside"), "an_evil_fog").game
    assert (game.environment.id, game.mythos_deck[-1]) == ("the_festival", "an_evil_fog")
    assert ([gate.place for gate in game.gates], game.clues["unvisited_isle"]) == (["graveyard"], 1)
    assert ("high_priest", "downtown") in monsters(game)
    assert mythos(town, "solar_eclipse").game.environment.id == "solar_eclipse"


def test_ithaqua_takes_each_item_that_fails_its_own_roll():
    items = ("knife", "gate_box", "wither", "patrol_wagon")
    others = ["deputys_revolver", "duke", "luck", "retainer"]
    town = for_cards.scene(*items, *others, against="ithaqua", clues=3)
    assert town.run("final_battle", "4 5 1 6").cards == sorted(
        ["gate_box", "patrol_wagon", *others]
    )
    run = town.run("final_battle", MISSES)
    assert (run.cards, checks(run), run.game.decision.kind) == (others, [], "upkeep")


def test_a_blessing_helps_on_ithaquas_roll_for_each_item():
    assert for_cards.scene("knife", "blessing", against="ithaqua").run(
        "final_battle", "4 6"
    ).cards == ["blessing", "knife"]


def test_nyarlathoteps_cultists_are_endless():
    run = for_cards.fight("cultist", against="nyarlathotep", dice=HITS).do("attack")
    assert (run.investigator.monster_trophies, run.game.cup.count("cultist")) == ((), 6)


@pytest.mark.parametrize("against", TRACKS)
def test_the_masks_are_in_the_cup_only_against_nyarlathotep(against):
    game = ah.new_game(1, ancient_one=against, seed=0)
    assert len(game.cup) == (60 if against == "nyarlathotep" else 55)


def test_spending_the_last_clue_on_nyarlathotep_is_fatal_only_after_its_attack():
    run = for_cards.scene("rifle", against="nyarlathotep", clues=1).run("final_battle", "11 5 55")
    run.do("pass", "attack rifle", "spend clue")
    assert checks(run) == [("combat", 2, True), ("lore", 2, True)]
    assert (run.game.doom, run.game.outcome.reason) == (10, "devoured")


def test_shub_niggurath_toughens_every_monster_and_makes_her_young_endless():
    def attack(monster, dice):
        run = for_cards.fight(monster, "sword_of_glory", against="shub_niggurath", dice=dice)
        return run.do("attack sword_of_glory")

    assert checks(attack("cultist", ["5", *MISSES]))[-1] == ("combat", 8, False)
    assert attack("cultist", ["55", *MISSES]).investigator.monster_trophies == ("cultist",)
    young = attack("dark_young", HITS)
    assert (young.game.monsters, young.investigator.monster_trophies) == ((), ())


def test_shub_nigguraths_toughness_holds_in_other_worlds_and_for_trophies():
    abyss = for_cards.scene(against="shub_niggurath", at="abyss").stack(
        other_world=[25], cup=["cultist"]
    )
    run = abyss.run("encounter", "51").do("fight cultist", "attack")
    assert checks(run) == [("combat", 2, False)]
    docks = for_cards.scene(
        against="shub_niggurath", at="river_docks", monster_trophies=["ghoul", "vampire"]
    )
    assert docks.run("encounter").do("use shady_character").investigator.money == 5


def test_toughness_changes_add_up():
    town = (
        for_cards.scene(against="ithaqua", fight=3)
        .in_play("the_festival")
        .monster("cultist", "rivertown")
    )
    for dice, passed in (("5551", False), ("5555", True)):
        run = town.run("movement", dice=dice).do("pass", "fight cultist", "attack")
        assert checks(run) == [("combat", 4, passed)]


def test_yigs_cultists_are_harder_to_fight_and_deal_more_damage():
    run = for_cards.fight("cultist", against="yig", dice=MISSES).do("attack")
    assert (checks(run), run.investigator.stamina, run.game.doom) == ([("combat", 1, False)], 1, 0)
    assert fates(run) == []


@pytest.mark.parametrize(
    ("card", "verb"),
    [
        ("rifle", "attack"),
        ("bind_monster", "attack"),
        ("blue_watcher_of_the_pyramid", "use"),
        ("flute_of_the_outer_gods", "use"),
    ],
)
def test_defeating_a_cultist_adds_doom_against_yig(card, verb):
    assert (
        for_cards.fight("cultist", card, against="yig", dice=HITS).do(f"{verb} {card}").game.doom
        == 1
    )
    assert (
        for_cards.fight("witch", card, against="yig", dice=HITS).do(f"{verb} {card}").game.doom == 0
    )


def test_a_cultist_that_is_not_defeated_adds_no_doom_against_yig():
    assert for_cards.evade("cultist", against="yig", dice=HITS).game.doom == 0
    town = for_cards.scene(against="yig", at="another_dimension").stack(
        other_world=[23], cup=["cultist"]
    )
    run = town.monster("cultist", at="uptown").run("encounter", HITS).idle()
    assert (run.investigator.monster_trophies, run.game.monsters, run.game.doom) == (
        ("cultist",),
        (),
        0,
    )


def lost(against):
    """With no gate to come home by, and insane in another world."""
    insane = for_cards.with_partner.scene(against=against, at="abyss", sanity=1).stack(
        other_world=[9]
    )
    return (
        for_cards.with_partner.scene(against=against, at="abyss", area=2).run("movement"),
        insane.run("encounter").idle(),
    )


def test_being_lost_adds_doom_against_yig():
    for run in lost("yig"):
        assert (run.investigator.place, run.game.doom) == ("lost_in_time_and_space", 1)


def test_yig_curses_all_and_devours_the_cursed():
    town = for_cards.with_partner.scene(against="yig").investigator("joe", cards=["blessing"])
    town = town.investigator("bob", cards=["curse"])
    amanda, joe, bob = town.run("final_battle", SIXES).game.investigators
    assert ([card.id for card in amanda.cards], joe.cards) == (["curse"], ())
    assert (amanda.devoured, joe.devoured, bob.devoured) == (False, False, True)


def test_yog_sothoths_cultists_fight_harder_and_are_immune_to_magic():
    run = for_cards.fight("cultist", "sword_of_glory", against="yog_sothoth", fight=4, dice=HITS)
    assert run.options == ["attack", "flee"]
    assert checks(run.do("attack")) == [("combat", 4 - 1, True)]


@pytest.mark.parametrize("skill", ["lore", "fight"])
def test_against_yog_sothoth_closing_takes_two_successes_and_sealing_five_clues(skill):
    def close(dice, clues):
        return for_cards.may_close_gate(
            against="yog_sothoth", clues=clues, dice=dice, **{skill: 2}
        ).do(f"close {skill}")

    assert checks(close("51", 0)) == [(skill, 2, False)]
    run = close("55", 5).do("seal")
    assert ("graveyard" in run.game.seals, run.investigator.clues) == (True, 0)


def test_an_elder_sign_works_as_ever_against_yog_sothoth():
    assert (
        "graveyard"
        in for_cards.may_close_gate("elder_sign", against="yog").do("use elder_sign").game.seals
    )


def test_yog_sothoth_devours_the_lost():
    for run in lost("yog_sothoth"):
        assert fates(run).count("devoured") == 1
        assert run.investigator.id != "amanda_sharpe"


def test_ithaqua_cannot_take_the_derringer():
    scenario = ah.Scenario("ithaqua").investigator("dexter", cards=["derringer_18", "knife"])
    assert held(scenario.dice(*MISSES).start("final_battle"), "dexter") == ["derringer_18"]
