"""The monsters: their numbers and abilities as they play, and their own rules."""

import pytest

import arkham as ah
from tests.harness.readers import checks, fates, held, monsters, of_kind
from tests.harness.run import after, in_phase
from tests.harness.scenes import HITS, MISSES, for_cards, for_rules

# Count, movement, symbol, awareness, horror and combat as (rating, damage), and toughness.
MARKERS = [
    ("byakhee", 3, "flying", "circle", -2, (-1, 1), (0, 2), 1),
    ("chthonian", 2, "unique", "triangle", 1, (-2, 2), (-3, 3), 3),
    ("cultist", 6, "normal", "crescent", -3, None, (1, 1), 1),
    ("dark_young", 3, "stationary", "hexagon", -2, (0, 3), (-1, 3), 3),
    ("dhole", 1, "normal", "circle", -1, (-1, 4), (-3, 4), 3),
    ("dimensional_shambler", 2, "fast", "square", -3, (-2, 1), (-2, 0), 1),
    ("elder_thing", 2, "normal", "diamond", -2, (-3, 2), (0, 1), 2),
    ("fire_vampire", 2, "flying", "star", 0, None, (-2, 2), 1),
    ("flying_polyp", 1, "flying", "hexagon", 0, (-2, 4), (-3, 3), 3),
    ("formless_spawn", 2, "normal", "hexagon", 0, (-1, 2), (-2, 2), 2),
    ("ghost", 3, "stationary", "crescent", -3, (-2, 2), (-3, 2), 1),
    ("ghoul", 3, "normal", "hexagon", -3, (0, 1), (-1, 1), 1),
    ("gug", 2, "normal", "slash", -2, (-1, 2), (-2, 4), 3),
    ("high_priest", 1, "normal", "plus", -2, (1, 1), (-2, 2), 2),
    ("hound_of_tindalos", 2, "unique", "square", -1, (-2, 4), (-1, 3), 2),
    ("maniac", 3, "normal", "crescent", -1, None, (1, 1), 1),
    ("mi_go", 3, "flying", "circle", -2, (-1, 2), (0, 1), 1),
    ("nightgaunt", 2, "flying", "slash", -2, (-1, 1), (-2, 0), 2),
    ("shoggoth", 2, "fast", "diamond", -1, (-1, 3), (-1, 3), 3),
    ("star_spawn", 2, "normal", "plus", -1, (-3, 2), (-3, 3), 3),
    ("vampire", 1, "normal", "crescent", -3, (0, 2), (-3, 3), 2),
    ("warlock", 2, "stationary", "circle", -2, (-1, 1), (-3, 1), 2),
    ("witch", 2, "normal", "circle", -1, None, (-3, 2), 1),
    ("zombie", 3, "normal", "crescent", 1, (-1, 1), (-1, 2), 1),
    ("god_of_the_bloody_tongue", 1, "normal", "triangle", 1, (-3, 3), (-4, 4), 4),
    ("haunter_of_the_dark", 1, "flying", "square", -3, (-2, 2), (-2, 2), 2),
    ("the_black_man", 1, "normal", "crescent", -3, None, (0, 0), 1),
    ("the_bloated_woman", 1, "normal", "hexagon", -1, (-1, 2), (-2, 2), 2),
    ("the_dark_pharaoh", 1, "normal", "slash", -1, (-1, 1), (-3, 3), 2),
]
ABILITIES = {
    "ambush": "fire_vampire ghoul",
    "endless": "god_of_the_bloody_tongue haunter_of_the_dark the_black_man "
    "the_bloated_woman the_dark_pharaoh",
    "magical_immunity": "high_priest warlock",
    "magical_resistance": "dhole witch",
    "physical_immunity": "fire_vampire formless_spawn ghost hound_of_tindalos",
    "physical_resistance": "dark_young dhole flying_polyp shoggoth vampire",
    "undead": "ghost vampire zombie",
    "nightmarish": "dark_young dhole flying_polyp shoggoth god_of_the_bloody_tongue",
    "overwhelming": "dhole flying_polyp gug god_of_the_bloody_tongue",
}
# A mythos card that moves each symbol on white, with its gate in the woods or the graveyard.
MOVERS = {
    "crescent": "family_found_butchered",
    "circle": "sheldon_gang_turns_to_police_for_aid",
    "hexagon": "ill_wind_grips_arkham",
    "plus": "the_festival",
    **dict.fromkeys(["diamond", "square"], "solar_eclipse"),
    **dict.fromkeys(["slash", "star", "triangle"], "rlyeh_rising"),
}
# These fight as others do, at least until they deal damage.
FIGHTERS = [row for row in MARKERS if row[0] not in ("the_black_man", "the_bloated_woman")]
MASKED = {"against": "nyarlathotep"}


def has(monster, ability):
    return int(monster in ABILITIES[ability].split())


def plain_ancient_one(monster):
    """An Ancient One that has this monster in the cup, and leaves it as it is printed."""
    if has(monster, "endless"):
        return MASKED
    return {"against": "hastur" if monster == "maniac" else "azathoth"}


def mythos(town, symbol, dice=""):
    return town.seal("graveyard").stack(mythos=[MOVERS[symbol]]).run("mythos", dice)


@pytest.mark.parametrize(("monster", "count", "movement", "symbol"), [row[:4] for row in MARKERS])
def test_how_a_monster_moves(monster, count, movement, symbol):
    assert (ah.BASE.monsters[monster].count, ah.BASE.monsters[monster].symbol) == (count, symbol)
    town = for_cards.scene(
        at="abyss", rules=ah.Rules(mythos_abilities=False), **plain_ancient_one(monster)
    )
    run = mythos(town.monster(monster, at="northside"), symbol, MISSES)
    goals = {"normal": "downtown", "fast": "easttown", "flying": "sky"}
    assert monsters(run.game) == [(monster, goals.get(movement, "northside"))]


@pytest.mark.parametrize(("monster", "awareness"), [(row[0], row[4]) for row in MARKERS])
def test_a_monsters_awareness(monster, awareness):
    run = for_cards.evade(monster, dice=HITS, **plain_ancient_one(monster))
    assert (checks(run), run.done) == ([("evade", 4 + awareness, True)], True)


@pytest.mark.parametrize(("monster", "horror"), [(row[0], row[5]) for row in FIGHTERS])
def test_a_monsters_horror(monster, horror):
    def faces(dice):
        return for_cards.fight(monster, "sword_of_glory", dice=dice, **plain_ancient_one(monster))

    passed, failed = faces(HITS), faces(MISSES)
    rating, damage = horror or (None, 0)
    assert checks(failed) == ([("horror", 4 + rating, False)] if horror else [])
    assert (passed.investigator.sanity, failed.investigator.sanity) == (
        5 - has(monster, "nightmarish"),
        5 - damage,
    )
    assert fates(failed) == []
    assert ("flee" not in passed.options) == has(monster, "ambush")


@pytest.mark.parametrize(
    ("monster", "horror", "combat", "toughness"), [(row[0], *row[5:]) for row in FIGHTERS]
)
def test_a_monsters_combat(monster, horror, combat, toughness):
    rating, damage = combat
    weapon = "tommy_gun" if has(monster, "magical_immunity") else "sword_of_glory"
    dice = 3 + rating + (3 if has(monster, "magical_resistance") else 6)

    def attack(successes):  # Bob's will is 4, and his stamina 6
        faces = "5" * (4 + horror[0] if horror else 0) + ("5" * successes).ljust(dice, "1")
        run = for_cards.fight(
            monster, weapon, who="bob", fight=3, lore=3, dice=faces, **plain_ancient_one(monster)
        )
        return run.do(f"attack {weapon}")

    won, lost = attack(toughness), attack(toughness - 1)
    assert (checks(won)[-1], checks(lost)[-1]) == (("combat", dice, True), ("combat", dice, False))
    assert (won.investigator.stamina, lost.investigator.stamina) == (
        6 - has(monster, "overwhelming"),
        6 - damage,
    )
    kept = not has(monster, "endless") and monster not in ("mi_go", "warlock")
    assert (won.investigator.monster_trophies, won.game.monsters) == ((monster,) * kept, ())


@pytest.mark.parametrize("monster", [row[0] for row in FIGHTERS])
def test_what_weapons_are_worth_against_a_monster(monster):
    def bonus(weapon):
        run = for_cards.fight(monster, weapon, dice=HITS, **plain_ancient_one(monster))
        if f"attack {weapon}" not in run.options:
            return 0
        rolls = of_kind(run.do(f"attack {weapon}").events, ah.events.CheckRolled)
        return dict(rolls[-1].bonuses)[weapon]

    for kind, weapon in (("physical", "rifle"), ("magical", "lamp_of_alhazred")):  # both give 5
        halved = has(monster, f"{kind}_resistance")
        assert bonus(weapon) == (0 if has(monster, f"{kind}_immunity") else 3 if halved else 5)
    assert bonus("cross") == 3 * has(monster, "undead")


@pytest.mark.parametrize(("dice", "loss"), [("33", 0), ("41", 1), ("46", 2)])
def test_each_chthonian_may_shake_all_arkham(dice, loss):
    town = (
        for_cards.with_partner.scene(at="library")
        .investigator("joe", at="uptown")
        .investigator("bob", at="abyss")
    )
    town = town.monster("chthonian", at="northside").monster("chthonian", at="downtown")
    game = mythos(town, "triangle", dice).game
    assert [who.stamina for who in game.investigators[:3]] == [5 - loss, 6 - loss, 6]
    assert monsters(game) == [("chthonian", "downtown"), ("chthonian", "northside")]


def test_a_chthonian_beside_an_investigator_does_not_quake():
    assert mythos(
        for_cards.scene().monster("chthonian", at="rivertown"), "triangle", "6"
    ).health == (5, 5)


def test_an_investigator_hit_by_a_shambler_is_lost_in_time_and_space():
    spotted = for_cards.evade("dimensional_shambler", dice=MISSES)
    beaten = for_cards.fight("dimensional_shambler", dice=HITS).do("attack")
    for run in (spotted, beaten):
        assert (run.investigator.place, run.health, run.done) == (
            "lost_in_time_and_space",
            (5, 5),
            True,
        )
        assert monsters(run.game) == [("dimensional_shambler", "rivertown")]


def test_an_elder_thing_takes_a_weapon_or_a_spell_of_the_investigators_choice():
    run = for_cards.fight("elder_thing", "knife", "heal", "lantern", dice="5 1").do("attack")
    assert run.options == ["discard knife", "discard heal"]
    assert (run.do("discard heal").cards, run.investigator.stamina) == (["knife", "lantern"], 4)


def test_an_elder_thing_takes_it_after_a_failed_evade_and_with_its_damage_prevented():
    run = for_cards.evade("elder_thing", "food", "knife", "lantern", dice="11 5").do("use food")
    assert (run.cards, run.investigator.stamina) == (["lantern"], 5)
    assert for_cards.evade("elder_thing", "lantern", dice="11 5").cards == ["lantern"]


def hunt(*prey):
    """Where a hound goes from Rivertown. Each prey is (investigator, place, sneak)."""
    town = for_cards.with_partner.empty_town().monster("hound_of_tindalos", at="rivertown")
    for who, place, sneak in prey:
        town = town.investigator(who, at=place, sneak=sneak)
    return mythos(town, "square")


@pytest.mark.parametrize(
    ("joe", "amanda", "goal"),
    [
        (("witch_house", 4), ("south_church", 1), "witch_house"),
        (("witch_house", 4), ("river_docks", 1), "river_docks"),
        (("easttown", 1), ("train_station", 4), "train_station"),
        (("arkham_asylum", 1), ("south_church", 4), "south_church"),
        (("arkham_asylum", 1), ("easttown", 1), "rivertown"),
    ],
    ids=["the nearest", "the lowest sneak", "no street", "no asylum", "no goal, nor the hospital"],
)
def test_whom_a_hound_hunts(joe, amanda, goal):
    run = hunt(("joe", *joe), ("amanda", *amanda))
    assert monsters(run.game) == [("hound_of_tindalos", goal)]


def test_the_first_player_breaks_a_hounds_tie():
    run = hunt(("joe", "witch_house", 2), ("amanda", "river_docks", 2))
    assert run.game.decision.investigator == "joe_diamond"
    assert sorted(run.options) == ["move river_docks", "move witch_house"]


@pytest.mark.parametrize(
    ("terror", "rating", "damage", "trophies"), [(5, +1, 1, ("maniac",)), (6, -2, 3, ())]
)
def test_maniacs_are_stronger_and_endless_from_terror_six(terror, rating, damage, trophies):
    town = (
        for_cards.scene(fight=4, against="hastur")
        .monster("maniac", at="rivertown")
        .tracks(terror=terror)
    )
    run = town.run("movement", dice=["1" * (4 + rating), *HITS]).do(
        "pass", "fight maniac", "attack", "attack"
    )
    assert checks(run)[-1] == ("combat", 4 + rating, True)
    assert (run.investigator.stamina, run.investigator.monster_trophies) == (5 - damage, trophies)


@pytest.mark.parametrize(
    ("weapon", "action"), [("tommy_gun", "attack"), ("blue_watcher_of_the_pyramid", "use")]
)
@pytest.mark.parametrize(("monster", "uniques", "clues"), [("mi_go", 1, 0), ("warlock", 0, 2)])
def test_a_mi_go_or_a_warlock_leaves_the_game_for_a_reward(monster, uniques, clues, weapon, action):
    run = for_cards.fight(monster, weapon, dice=HITS)
    top = run.game.decks["unique"][0]
    run.do(f"{action} {weapon}")
    assert (run.cards.count(top), run.investigator.clues, run.investigator.monster_trophies) == (
        uniques,
        clues,
        (),
    )
    assert run.game.boxed == (monster,)


@pytest.mark.parametrize("monster", ["mi_go", "warlock"])
def test_without_a_combat_check_they_are_ordinary_trophies(monster):
    run = for_cards.fight(monster, "flute_of_the_outer_gods", dice=HITS).do(
        "use flute_of_the_outer_gods"
    )
    assert (run.investigator.monster_trophies, run.cards, run.investigator.clues) == (
        (monster,),
        [],
        0,
    )


def carried_off(*places):
    town = for_cards.scene().monster("nightgaunt", at="rivertown")
    for world, place in zip(("abyss", "rlyeh"), places, strict=False):
        town = town.gate(world, at=place)
    return town.run("movement", dice="555").do("pass", "fight nightgaunt", "attack")


def test_a_nightgaunt_drops_the_investigator_through_the_nearest_gate():
    run = carried_off("witch_house", "graveyard")
    assert (run.investigator.place, run.investigator.area, run.investigator.delayed, run.done) == (
        "rlyeh",
        1,
        False,
        True,
    )
    assert (monsters(run.game), run.health) == ([("nightgaunt", "rivertown")], (5, 5))


def test_the_investigator_picks_among_gates_equally_near_the_nightgaunt():
    run = carried_off("black_cave", "graveyard")
    assert sorted(run.options) == ["move black_cave", "move graveyard"]
    assert run.do("move black_cave").investigator.place == "abyss"


def test_with_no_gate_a_nightgaunts_fight_just_ends():
    run = carried_off()
    assert (run.investigator.place, run.done) == ("rivertown", True)


def test_in_another_world_a_nightgaunt_carries_the_investigator_home():
    abyss = (
        for_cards.scene(at="abyss")
        .gate("abyss", at="graveyard")
        .stack(other_world=[25], cup=["nightgaunt"])
    )
    run = abyss.run("encounter", MISSES).do("evade nightgaunt")
    assert (run.investigator.place, run.investigator.explored, run.game.monsters) == (
        "graveyard",
        True,
        (),
    )
    assert checks(run) == [("evade", 2, False)]


def test_the_haunter_is_stronger_in_the_blackest_night():
    town = for_cards.scene("tommy_gun", **MASKED).monster("haunter_of_the_dark", at="rivertown")
    run = town.in_play("blackest_night").run("movement", dice=HITS)
    run.do("pass", "fight haunter_of_the_dark", "attack tommy_gun")
    assert checks(run)[-1] == ("combat", 1 + 6 - 5, True)


@pytest.mark.parametrize(("how", "first"), [("fight", ""), ("evade", "1")])
@pytest.mark.parametrize(("dice", "passed"), [("115", True), ("111", False)])
def test_the_black_man_calls_for_a_luck_check_in_place_of_a_combat(how, first, dice, passed):
    run = for_cards.meet("the_black_man", "john_legrasse", dice=first + dice, **MASKED)
    run.do(f"{how} the_black_man")
    assert checks(run)[len(first) :] == [("luck", 4 - 1, passed)]
    assert ("devoured" in fates(run)) != passed
    assert (run.game.monsters, "the_black_man" in run.game.cup) == ((), True)
    if passed:
        assert (run.investigator.clues, run.health) == (2, (5, 5))


def test_a_strong_will_meets_the_bloated_woman_as_any_monster():
    run = for_cards.fight("the_bloated_woman", "rifle", dice="15 511 5111 5511", **MASKED)
    assert (checks(run), run.health) == ([("will", 4 - 2, True), ("horror", 4 - 1, True)], (5, 5))
    run.do("attack rifle", "attack rifle")
    assert checks(run)[2:] == [("combat", 1 - 2 + 5, False), ("combat", 4, True)]
    assert (run.health, run.investigator.monster_trophies) == ((5, 3), ())


def test_a_weak_will_fails_the_horror_check_and_the_first_combat_check():
    run = for_cards.fight("the_bloated_woman", "rifle", dice=["11", *HITS], **MASKED)
    assert checks(run) == [("will", 2, False), ("horror", 0, False), ("combat", 0, False)]
    assert run.health == (3, 3)
    assert checks(run.do("attack rifle"))[-1] == ("combat", 4, True)


def test_the_dark_pharaoh_is_fought_with_lore():
    cards = ("rifle", "lore", "tom_murphy")
    run = for_cards.fight("the_dark_pharaoh", *cards, fight=1, lore=4, dice=HITS, **MASKED)
    assert checks(run.do("attack rifle"))[-1] == ("combat", 4 + 1 - 3 + 5, True)


def test_a_nightgaunt_in_another_world_just_ends_the_fight_with_no_gate_open():
    scenario = (
        for_rules.unpaused(at="abyss").stack(other_world=[6], cup=["nightgaunt"]).dice(*MISSES)
    )
    game = after(scenario.start("encounter"), "evade nightgaunt")
    assert game.investigator("dexter").place == "abyss"


def test_an_elder_thing_takes_a_weapon_even_as_it_knocks_the_investigator_out():
    scenario = for_rules.scene(stamina=1, cards=["knife"]).monster("elder_thing", at="rivertown")
    game = scenario.dice(*MISSES).start("movement")
    game = in_phase(game, "pass", "evade elder_thing")
    assert (game.investigator("dexter").place, held(game, "dexter")) == ("st_marys_hospital", [])
