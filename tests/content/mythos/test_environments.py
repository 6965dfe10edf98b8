"""The environments' standing rules."""

import pytest

import arkham as ah
from arkham import events as ev
from tests.harness.notation import ScriptedRun
from tests.harness.readers import held, monsters, of_kind, texts
from tests.harness.run import Run, after
from tests.harness.scenes import TESTER, TESTER_SKILL, during, in_a_street
from tests.harness.town import with_next_mythos

# Dice

DICE = {
    "an_evil_fog": {"will": -1, "sneak": +1},
    "blackest_night": {"luck": -1, "sneak": +1},
    "heat_wave": {"fight": -1, "lore": +1},
    "raining_cats_and_dogs": {"speed": -1, "sneak": +1},
    "sunny_and_clear": {"sneak": -1, "will": +1},
}
# For each skill, an encounter that begins with a check of it.
IN_ARKHAM = {
    "speed": ("black_cave", 3),
    "sneak": ("unvisited_isle", 7),
    "fight": ("independence_square", 5),
    "will": ("police_station", 3),
    "lore": ("administration", 1),
    "luck": ("witch_house", 2),
}
IN_OTHER_WORLDS = {
    "speed": ("abyss", 30),
    "sneak": ("abyss", 27),
    "fight": ("rlyeh", 35),
    "will": ("rlyeh", 40),
    "lore": ("abyss", 3),
    "luck": ("abyss", 33),
}


def extra_dice(events):
    """For each kind of check that the Tester made, how many more dice were rolled than usual."""
    rolls = [it for it in of_kind(events, ev.CheckRolled) if it.investigator == TESTER]
    extra = {it.kind: len(it.dice) - TESTER_SKILL - it.modifier for it in rolls}
    return {kind: dice for kind, dice in extra.items() if dice}


@pytest.mark.parametrize("card", DICE)
@pytest.mark.parametrize("encounters", [IN_ARKHAM, IN_OTHER_WORLDS], ids=["arkham", "elsewhere"])
def test_checks_change_in_arkham_only(card, encounters):
    events = []
    for at, number in encounters.values():
        events += ScriptedRun(during(card, at), f"card {at} {number}").events
    assert [it.kind for it in of_kind(events, ev.CheckRolled)] == list(encounters)
    assert extra_dice(events) == (DICE[card] if encounters is IN_ARKHAM else {})


@pytest.mark.parametrize(
    ("card", "expected"),
    [
        ("an_evil_fog", {"horror": -1, "evade": +1}),
        ("blackest_night", {"evade": +1}),
        ("heat_wave", {"combat": -1, "spell": +1}),
        ("raining_cats_and_dogs", {"evade": +1}),
        ("sunny_and_clear", {"evade": -1, "horror": +1}),
    ],
)
def test_special_checks_change_with_their_skills(card, expected):
    scenario = during(card, "uptown", clues=0, cards=["wither"]).monster("zombie", "uptown")
    game = scenario.dice(*[1] * 40).start("movement")
    run = Run(game).do("pass", "evade zombie", "attack wither")
    kinds = [it.kind for it in of_kind(run.events, ev.CheckRolled)]
    assert kinds == ["evade", "horror", "spell", "combat"]
    assert extra_dice(run.events) == expected


def test_a_second_environment_ends_the_first():
    game = with_next_mythos(in_a_street().in_play("icy_conditions"), "the_festival").start("mythos")
    assert (game.environment.id, game.mythos_deck[-1]) == ("the_festival", "icy_conditions")
    assert steps_allowed(after(game, *["pass"] * 3)) == TESTER_SKILL


# Movement


def steps_allowed(game):
    steps = 0
    while game.decision.investigator == TESTER and (
        moves := [action for action in game.actions if action.verb == "move"]
    ):
        game, steps = (after(game, moves[0]), steps + 1)
    return steps


@pytest.mark.parametrize(
    ("card", "points"),
    [("icy_conditions", 5), ("raining_cats_and_dogs", 5), ("an_evil_fog", 6)],
)
def test_movement_points(card, points):
    assert steps_allowed(during(card, "uptown").start("movement")) == points


CIRCLE_ON_WHITE = "gangs_clean_up_easttown"  # and diamond and square on black


@pytest.mark.parametrize(
    ("card", "ends_in"), [("icy_conditions", "southside"), ("the_festival", "french_hill")]
)
def test_ice_slows_fast_monsters_to_one_step(card, ends_in):
    scenario = with_next_mythos(
        during(card, "library").monster("shoggoth", "uptown"), CIRCLE_ON_WHITE
    )
    assert monsters(scenario.start("mythos")) == [("shoggoth", ends_in)]


@pytest.mark.parametrize("at", ["sky", "woods", "northside"])
def test_fog_grounds_flying_monsters(at):
    scenario = during("an_evil_fog", "uptown").monster("byakhee", at).monster("witch", "rivertown")
    assert monsters(with_next_mythos(scenario, CIRCLE_ON_WHITE).start("mythos")) == [
        ("byakhee", at),
        ("witch", "french_hill"),
    ]


def test_the_old_environment_still_governs_the_new_ones_monster_movement():
    scenario = during("an_evil_fog", "uptown").monster("byakhee", "sky")
    assert monsters(with_next_mythos(scenario, "heat_wave").start("mythos")) == [("byakhee", "sky")]


# Monsters

TOUGHER = {
    "alien_technology": {"mi_go": +2},
    "heat_wave": {"fire_vampire": +1},
    "rlyeh_rising": {"star_spawn": +1, "maniac": +1},
    "the_chill_of_the_grave": {"ghost": +1, "vampire": +1, "zombie": +1},
    "the_festival": {"cultist": +1, "byakhee": +1},
    "things_of_darkness": {"ghoul": +1, "formless_spawn": +1, "shoggoth": +1, "flying_polyp": +1},
    "the_great_ritual": {"cultist": +2, "witch": +2, "warlock": +2, "high_priest": +2},
}


def combat_check(scenario, monster):
    """The first combat check against a monster that appears in the Abyss."""
    game = scenario.stack(other_world=[25], cup=[monster]).dice(*[6] * 20).start("encounter")
    run = Run(game).do(f"fight {monster}", *([] if monster in AMBUSHERS else ["attack"]))
    return next(it for it in of_kind(run.events, ev.CheckRolled) if it.kind == "combat")


AMBUSHERS = ("ghoul", "fire_vampire")  # with no flight and no weapon, there is nothing to ask


@pytest.mark.parametrize("card", TOUGHER)
def test_some_monsters_are_tougher_even_in_other_worlds(card):
    scenario = during(card, "abyss", cards=[])
    changes = {
        monster.id: combat_check(scenario, monster.id).difficulty - monster.toughness
        for monster in ah.BASE.monsters.values()
        if "mask" not in monster.abilities
    }
    assert {monster: change for monster, change in changes.items() if change} == TOUGHER[card]


def test_a_tougher_monster_is_worth_more_as_a_trophy():
    scenario = during("the_festival", "graveyard", monster_trophies=["gug", "cultist"])
    ScriptedRun(scenario, "card graveyard 4, pay").assert_changes(
        "-trophy:gug -trophy:cultist +richard_pickman"
    )


@pytest.mark.parametrize(
    ("monster", "steps", "changes"),
    [
        ("mi_go", "horror-1=1, attack, combat+0/3=3", "+unique +unique"),
        ("mi_go", "horror-1=1, attack, combat+0/3=2, flee, evade-2=1", "stamina-1"),
        ("cultist", "attack, combat+1=1", "+trophy:cultist"),
    ],
)
def test_alien_technology_gives_a_second_item_for_beating_a_mi_go(monster, steps, changes):
    scenario = during("alien_technology", "black_cave").stack(cup=[monster])
    ScriptedRun(scenario, f"card black_cave 4, fight {monster}, {steps}").assert_changes(changes)


def test_a_mi_go_taken_without_a_fight_gives_no_item():
    scenario = during("alien_technology", "graveyard").stack(cup=["mi_go"])
    ScriptedRun(scenario, "card graveyard 7").assert_changes("+trophy:mi_go")


@pytest.mark.parametrize(("card", "rating"), [("blackest_night", -5), ("an_evil_fog", -2)])
def test_the_haunter_is_deadlier_in_the_blackest_night(card, rating):
    scenario = during(card, "abyss", cards=[], against="nyarlathotep")
    assert combat_check(scenario, "haunter_of_the_dark").modifier == rating


BANS = pytest.mark.parametrize(
    ("card", "banned"),
    [("raining_cats_and_dogs", "fire_vampire"), ("sunny_and_clear", "haunter_of_the_dark")],
)


@BANS
@pytest.mark.parametrize("at", ["uptown", "library", "sky", "outskirts"])
def test_the_weather_drives_a_monster_off_the_whole_board(card, banned, at):
    scenario = in_a_street(against="nyarlathotep").monster(banned, at)
    scenario = with_next_mythos(scenario.monster("ghost", "woods"), card)
    ScriptedRun(scenario, phase="mythos").assert_changes(f"-{banned}@{at}")


@BANS
def test_a_banned_monster_is_put_back_and_another_drawn(card, banned):
    def cup(at):
        return during(card, at, against="nyarlathotep").stack(cup=[banned, "ghost"])

    at_a_gate = cup("uptown").stack(mythos=["family_found_butchered"]).start("mythos")
    assert monsters(at_a_gate) == [("ghost", "graveyard")]
    assert banned in at_a_gate.cup
    for at, number in (("black_cave", 4), ("abyss", 25)):
        assert texts(ScriptedRun(cup(at), f"card {at} {number}").game) == [
            "fight ghost",
            "evade ghost",
        ]
    on_the_rumor = with_next_mythos(cup("uptown"), "the_terrible_experiment").start("mythos").aside
    assert len(on_the_rumor) == 5
    assert banned not in [monster.id for monster in on_the_rumor]


def test_a_banned_monster_can_still_be_drawn_as_a_trophy():
    scenario = during("raining_cats_and_dogs", "graveyard").stack(cup=["fire_vampire"])
    ScriptedRun(scenario, "card graveyard 7").assert_changes("+trophy:fire_vampire")


# No sanity or stamina

PLAGUE, DREAMS = "a_strange_plague", "dreams_of_a_sunken_city"


@pytest.mark.parametrize(
    ("card", "at", "steps", "changes"),
    [
        (PLAGUE, "the_dreamlands", "card the_dreamlands 21, luck-1=1", "sanity+10"),
        (DREAMS, "the_dreamlands", "card the_dreamlands 21, luck-1=1", "stamina+10"),
        (PLAGUE, "train_station", "card train_station 3", "sanity+2"),
        (DREAMS, "train_station", "card train_station 3", "stamina+2"),
        (PLAGUE, "st_marys_hospital", "card st_marys_hospital 3, die 3", "nothing"),
        (DREAMS, "arkham_asylum", "card arkham_asylum 7, decline", "loses_turn"),
    ],
)
def test_nothing_is_gained_by_an_encounter(card, at, steps, changes):
    ScriptedRun(during(card, at), steps).assert_changes(changes)


@pytest.mark.parametrize(
    ("card", "at", "vital"),
    [(PLAGUE, "st_marys_hospital", "stamina"), (DREAMS, "arkham_asylum", "sanity")],
)
def test_care_at_the_hospital_or_the_asylum_still_works(card, at, vital):
    game = during(card, at).start("encounter")
    uses = [it for it in game.actions if it.verb == "use"]
    cared_for = [during(card, at).run("encounter").do(use).investigator for use in uses]
    assert sorted(getattr(tester, vital) for tester in cared_for) == [11, 20]


@pytest.mark.parametrize(
    ("card", "name", "ability", "vital"),
    [(PLAGUE, "vincent", "physician", "stamina"), (DREAMS, "carolyn", "psychology", "sanity")],
)
def test_the_doctors_own_ability_still_works(card, name, ability, vital):
    game = ah.Scenario().investigator(name, **{vital: 2}).in_play(card).start()
    assert getattr(after(game, f"use {ability}").investigator(name), vital) == 3


@pytest.mark.parametrize(
    ("card", "vital", "number", "changes"),
    [
        (PLAGUE, "stamina", "3, speed-1=0", "unconscious @st_marys_hospital"),
        (DREAMS, "sanity", "2", "insane @arkham_asylum"),
    ],
)
def test_a_collapse_still_leaves_one_point(card, vital, number, changes):
    scenario = during(card, "black_cave", clues=0, cards=[], **{vital: 1})
    ScriptedRun(scenario, f"card black_cave {number}").assert_changes(changes)


# Terror


@pytest.mark.parametrize("terror", [2, 10])
def test_happy_days_cancel_a_rise_of_terror_and_all_that_follows(terror):
    scenario = in_a_street().in_play("happy_days_are_here_again").tracks(terror=terror)
    run = ScriptedRun(with_next_mythos(scenario, "family_found_butchered"), phase="mythos")
    game = run.assert_changes("nothing")
    assert (len(game.decks["ally"]), game.closed) == (11, run.before.closed)


def test_in_happy_days_the_outskirts_still_empty():
    scenario = in_a_street().in_play("happy_days_are_here_again")
    for monster in ("ghost", "ghost", "ghost", "warlock", "warlock"):
        scenario = scenario.monster(monster, "library").monster("cultist", "outskirts")
    game = scenario.stack(mythos=["church_group_reclaims_southside"]).start("mythos")
    assert ({monster.place for monster in game.monsters}, game.terror) == ({"library"}, 0)


# Gates


def at_a_gate(card, world="abyss", **state):
    return during(card, "woods", explored=True, **state).gate(world, "woods")


def test_with_no_one_to_help_gates_close_but_cannot_be_sealed():
    scenario = at_a_gate("no_one_can_help_you_now", cards=["elder_sign"]).seal("graveyard")
    assert texts(scenario.start("encounter")) == ["pass", "close lore", "close fight"]
    game = ScriptedRun(scenario, "close lore, lore-2=1").assert_changes("-gate@woods +trophy:abyss")
    assert game.seals == {"graveyard"}


@pytest.mark.parametrize(
    ("clues", "steps", "changes", "seals"), [(3, "seal", "clues-3", {"woods"}), (2, "", "", set())]
)
def test_with_nodens_favor_three_clues_seal_a_gate(clues, steps, changes, seals):
    run = ScriptedRun(at_a_gate("nodens_favor", clues=clues), f"close lore, lore-2=1, {steps}")
    assert run.assert_changes(f"-gate@woods +trophy:abyss {changes}").seals == seals


@pytest.mark.parametrize(
    ("ancient_one", "world", "steps", "changes"),
    [
        ("sleeper", "rlyeh", "close lore, lore-3/2=1", "explored"),
        ("sleeper", "rlyeh", "close fight, fight-3/2=2, seal", "clues-5"),
        ("sleeper", "abyss", "close lore, lore-2=1, seal", "clues-5"),
        ("yog_sothoth", "rlyeh", "close lore, lore-3/3=2", "explored"),
        ("yog_sothoth", "rlyeh", "close lore, lore-3/3=3, seal", "clues-5"),
    ],
)
def test_rlyeh_rising_makes_its_gate_harder_to_close(ancient_one, world, steps, changes):
    closed = f"-gate@woods +trophy:{world}" if "seal" in steps else ""
    scenario = at_a_gate("rlyeh_rising", world, against=ancient_one)
    ScriptedRun(scenario, steps).assert_changes(f"{changes} {closed}")


def test_rlyeh_rising_does_not_hinder_an_elder_sign():
    scene = at_a_gate("rlyeh_rising", "rlyeh", cards=["elder_sign"])
    assert scene.run("encounter").do("use elder_sign").game.seals == {"woods"}


# Spells


def test_aligned_planets_make_spells_free_everywhere():
    scenario = during("planetary_alignment", "abyss", sanity=1, cards=["find_gate"])
    run = Run(scenario.dice(5).start("movement")).do("use find_gate")
    assert [(it.kind, it.modifier) for it in of_kind(run.events, ev.CheckRolled)] == [("spell", -1)]
    tester = run.game.investigator(TESTER)
    assert (tester.place, tester.sanity, tester.cards[0].exhausted) == ("graveyard", 1, True)


def test_aligned_planets_make_a_combat_spell_free():
    scenario = during("planetary_alignment", "uptown", sanity=1, cards=["dread_curse_of_azathoth"])
    game = scenario.monster("cultist", "uptown").dice(*[5] * 5).start("movement")
    game = after(game, "pass", "fight cultist", "attack dread_curse_of_azathoth")
    tester = game.investigator(TESTER)
    assert (tester.place, tester.sanity, tester.monster_trophies) == ("uptown", 1, ("cultist",))


def test_in_an_eclipse_no_spell_is_cast_anywhere():
    scenario = during("solar_eclipse", "abyss", cards=["heal", "find_gate", "wither"])
    assert "use heal" not in scenario.start().actions
    assert "use find_gate" not in scenario.start("movement").actions
    run = ScriptedRun(scenario.stack(cup=["cultist"]), "card abyss 25, fight cultist")
    assert sorted(texts(run.game)) == ["attack", "flee"]


def test_in_an_eclipse_spells_are_still_gained():
    game = ScriptedRun(during("solar_eclipse", "unvisited_isle"), "card unvisited_isle 1").game
    assert "find_gate" in held(game, TESTER)
