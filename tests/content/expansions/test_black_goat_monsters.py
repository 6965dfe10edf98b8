"""The Black Goat's monsters, its herald with the hexagon cup, and what the box adds at setup."""

import re
from collections import Counter
from pathlib import Path

import pytest

import arkham as ah
from arkham import events as ev
from arkham.testing import check_invariants
from tests.content.expansions.black_goat_scenes import (
    BOX,
    FIRST,
    HERALD,
    QUIET,
    added,
    mythos,
    town,
    where,
    with_monsters,
    without_a_test,
)
from tests.harness.readers import checks, of_kind
from tests.harness.scenes import HITS, MISSES

CHILD, DRUID, SPAWN = "child_of_the_goat", "dark_druid", "goat_spawn"
HEXAGON_CUP = Counter(
    dark_young=6,
    ghoul=3,
    child_of_the_goat=3,
    formless_spawn=2,
    goat_spawn=2,
    flying_polyp=1,
    dark_druid=1,
)
# Its gate is at the Black Cave, its ability brings no monster, and it moves no hexagon.
GATE_CARD = "rituals_of_power"


def meet(monster, *cards, dice=HITS, **state):
    return town(*cards, **state).monster(monster, at="easttown").run("movement", dice).do("pass")


def heralded(*cards, team=1, **state):
    """A scene with the herald and so many investigators."""
    scene = town(*cards, herald=HERALD, **state)
    for name in ("joe", "jenny", "bob", "dexter")[: team - 1]:
        scene = scene.investigator(name, at="southside")
    return scene


def hexagons_drawn(run):
    """For each monster that came from the cup, in order, whether it has the hexagon."""
    moved = of_kind(run.events, ev.MonsterMoved)
    return [it.monster in HEXAGON_CUP for it in moved if it.origin == "cup"]


def test_no_monster_is_left_out():
    assert {it.id: (it.count, it.symbol) for it in added("monsters")} == {
        CHILD: (3, "hexagon"),
        DRUID: (1, "hexagon"),
        SPAWN: (2, "hexagon"),
    }
    assert without_a_test([CHILD, DRUID, SPAWN], globals()) == []
    assert list(BOX.heralds) == [HERALD]


def test_no_rule_is_left_out():
    files = Path(__file__).parent.glob("test_black_goat_*.py")
    names = " ".join(
        re.findall(r"^def (test_\w+)", "\n".join(it.read_text("utf-8") for it in files), re.M)
    )
    assert {int(it) for it in re.findall(r"_bg(\d+)", names)} == set(range(1, 33))


def test_bg1_the_new_pieces_join_those_of_the_base_box():
    def sizes(content):
        game = ah.Scenario(content=content).investigator("joe").start()
        piles = [game.decks[it] for it in ("common", "unique", "spell")]
        piles += [game.gate_deck, game.mythos_deck, game.cup, content.location_cards]
        return [len(it) for it in piles]

    more = [new - old for new, old in zip(sizes(BOX), sizes(ah.BASE), strict=True)]
    assert more == [11, 11, 4, 24, 23, 9, 36]


def test_bg3_the_cult_has_its_own_deck_and_eight_memberships():
    assert (len(BOX.card_numbers("cult")), BOX.cards["cult_membership"].count) == (24, 8)
    assert BOX.cards["cult_membership"].deck == "special"


# Monsters


@pytest.mark.parametrize(
    ("monster", "evade", "horror", "combat", "health"),
    [
        (CHILD, 3, None, 9, (10, 10)),
        (DRUID, 4, 5, 5, (9, 8)),
        (SPAWN, 5, 5, 5, (9, 8)),
        ("dark_young", 4, 6, 6, (7, 4)),
    ],
)
def test_a_monster_has_its_ratings_its_damage_and_its_resistance(
    monster, evade, horror, combat, health
):
    run = meet(monster, "crowbar", dice=MISSES).do(f"evade {monster}", "attack crowbar")
    horror_check = [("horror", horror, False)] if horror else []
    assert checks(run) == [("evade", evade, False), *horror_check, ("combat", combat, False)]
    assert run.health == health


@pytest.mark.parametrize(
    ("monster", "horror", "toughness"), [(CHILD, 0, 1), (DRUID, 5, 2), (SPAWN, 5, 2)]
)
@pytest.mark.parametrize("short", [0, 1])
def test_a_monster_has_its_toughness(monster, horror, toughness, short):
    run = meet(monster, dice=HITS[: horror + toughness - short] + MISSES)
    trophies = run.do(f"fight {monster}", "attack").investigator.monster_trophies
    assert trophies == (() if short else (monster,))


@pytest.mark.parametrize("actions", [[f"evade {CHILD}"], [f"fight {CHILD}", "attack"]])
def test_child_of_the_goat_delays_and_the_fight_goes_on(actions):
    run = meet(CHILD, dice=MISSES).do(*actions)
    assert (run.investigator.delayed, "attack" in run.options) == (True, True)


def test_child_of_the_goat_keeps_its_victim_down_for_the_next_turn():
    made = town().monster(CHILD, at="easttown").stack(mythos=[QUIET])
    run = made.run("movement", MISSES[:3] + HITS).do("pass", f"evade {CHILD}", "attack")
    assert run.until("upkeep", turn=2).investigator.delayed


@pytest.mark.parametrize(
    ("monster", "ends_at"),
    [(SPAWN, "miskatonic_university"), (CHILD, "uptown"), ("dark_young", "woods")],
)
def test_goat_spawn_is_faster_than_the_others(monster, ends_at):
    assert where(mythos(town().monster(monster, at="woods"), "only_white_hexagon")) == {
        ends_at: monster
    }


@pytest.mark.parametrize("monster", [CHILD, DRUID])
def test_bg21_a_monster_that_counts_as_a_cultist_is_a_worshipper_of_yig(monster):
    run = meet(monster, against="yig").do(f"fight {monster}", "attack")
    assert (checks(run)[-1], run.game.doom) == (("combat", 6, True), 1)


@pytest.mark.parametrize(("monster", "dice"), [(CHILD, "5"), (DRUID, "55555 55")])
def test_bg21_it_takes_the_toughness_that_a_mythos_card_gives_to_cultists(monster, dice):
    made = town().in_play("the_festival").monster(monster, at="easttown")
    run = made.run("movement", dice + "1" * 9).do("pass", f"fight {monster}", "attack")
    assert (checks(run)[-1][2], run.investigator.monster_trophies) == (False, ())


def with_druid(at="woods", **state):
    made = town(at="library", partner={"at": "newspaper"}, **state).tracks(terror=10)
    return with_monsters(
        made.monster(DRUID, at=at),
        downtown="cultist ghost shoggoth ghoul",
        graveyard="byakhee",
        library="gug",
    )


def test_dark_druid_on_a_black_arrow_moves_every_other_monster_bg22():
    assert where(mythos(with_druid(), "only_black_hexagon")) == {
        "uptown": DRUID,
        "downtown": "ghost",
        "northside": "cultist",
        "merchant_district": "ghoul shoggoth",
        "sky": "byakhee",
        "library": "gug",
    }


def test_dark_druid_on_a_white_arrow_moves_alone():
    found = where(mythos(with_druid(), "only_white_hexagon"))
    assert (found["uptown"], found["downtown"]) == (DRUID, "cultist ghost shoggoth")


def test_dark_druid_that_stays_with_an_investigator_moves_no_other():
    found = where(mythos(with_druid("newspaper"), "only_black_hexagon"))
    assert (found["newspaper"], found["downtown"]) == (DRUID, "cultist ghost shoggoth")


def test_dark_druid_flies_against_hastur_and_moves_no_other():
    found = where(mythos(with_druid(against="hastur"), "only_black_hexagon"))
    assert (found["sky"], found["downtown"]) == (DRUID, "cultist ghost shoggoth")


def test_bg22_the_second_move_triggers_no_corruption_and_comes_before_the_triggers():
    made = town("nightmarish_visions_black", "endless_greed_black").stack(corruption=[FIRST])
    run = mythos(with_monsters(made, woods=DRUID, library="gug"), "only_black_hexagon")
    order = [type(it) for it in of_kind(run.events, (ev.MonsterMoved, ev.Changed))]
    assert (order, run.investigator.clues) == ([ev.MonsterMoved, ev.MonsterMoved, ev.Changed], 0)


# The herald


@pytest.mark.parametrize("ancient_one", ah.BASE.ancient_ones)
def test_bg23_the_herald_serves_any_ancient_one_with_a_cup_of_hexagons(ancient_one):
    game = ah.new_game(["joe"], ancient_one=ancient_one, content=BOX, herald=HERALD, seed=1)
    mask = Counter(the_bloated_woman=ancient_one == "nyarlathotep")
    hexagons = Counter(it for it in game.cup if BOX.monsters[it].symbol == "hexagon")
    assert (game.herald.id, hexagons) == (HERALD, HEXAGON_CUP + mask)


@pytest.mark.parametrize(("team", "drawn"), [(1, [False, True]), (5, [False, False, True])])
def test_bg24_a_new_gate_brings_a_hexagon_monster_after_its_usual_ones(team, drawn):
    assert hexagons_drawn(mythos(heralded(team=team), GATE_CARD)) == drawn


def test_bg24_a_burst_and_an_encounters_gate_bring_one_too_but_not_the_naacal_key():
    burst = mythos(heralded().seal("graveyard"), "full_moon")
    encounter = heralded(at="woods").stack(uptown=[102]).run("encounter")
    key = (
        heralded("naacal_key", at="woods")
        .run("movement", HITS)
        .do("use naacal_key", "choose abyss")
    )
    assert [hexagons_drawn(it) for it in (burst, encounter, key)] == [[False, True]] * 2 + [[]]


def test_bg24_the_monster_limit_applies_to_the_hexagon_monster():
    run = mythos(with_monsters(heralded(), library="ghost ghost ghost"), GATE_CARD)
    assert where(run)["outskirts"] in HEXAGON_CUP


@pytest.mark.parametrize("team", [1, 2, 3, 5])
def test_bg25_a_surge_alternates_between_the_cups_and_adds_a_doom_token(team):
    run = mythos(heralded(team=team).gate("abyss", at="black_cave"), GATE_CARD)
    assert (hexagons_drawn(run), run.game.doom) == ([False, True, False, True, False][:team], 1)


def test_bg25_only_a_surge_that_takes_place_adds_a_doom_token():
    kate = heralded().investigator("kate", at="black_cave").gate("abyss", at="black_cave")
    called = mythos(heralded().gate("abyss", at="woods"), "strange_sightings_a")
    runs = [called, mythos(heralded(), "strange_sightings_a"), mythos(kate, GATE_CARD)]
    assert [it.game.doom for it in runs] == [1, 0, 0]


def all_taken(hexagons, but=()):
    """Every monster of the hexagon cup, or every one of the ordinary cup, except for some."""
    cup = Counter(town().run("upkeep").game.cup) - Counter(but)
    return [it for it in cup.elements() if (it in HEXAGON_CUP) == hexagons]


def test_bg26_any_other_draw_is_from_the_ordinary_cup():
    made = heralded(at="graveyard", monster_trophies=all_taken(False, but=["dhole"]))
    run = made.stack(rivertown=[104]).run("encounter")
    assert run.investigator.monster_trophies[-1] == "dhole"


def test_bg26_a_hexagon_monster_goes_back_to_its_own_cup():
    made = heralded("cult_membership", at="woods", monster_trophies=[SPAWN])
    made = made.investigator("joe", at="uptown", monster_trophies=all_taken(True, but=[SPAWN]))
    run = made.stack(cult=[5], mythos=[GATE_CARD]).run("encounter").do("accept", "choose monsters")
    assert hexagons_drawn(run.idle()) == [False, True]


@pytest.mark.parametrize("hexagons", [True, False])
def test_bg27_a_monster_due_from_an_empty_cup_comes_from_the_other(hexagons):
    run = mythos(heralded(monster_trophies=all_taken(hexagons)), GATE_CARD)
    assert (hexagons_drawn(run), run.game.awakened_by) == ([not hexagons] * 2, None)


def test_bg27_two_empty_cups_awaken_the_ancient_one():
    run = mythos(heralded(monster_trophies=all_taken(True) + all_taken(False)), GATE_CARD)
    assert run.game.awakened_by == "no_monsters"


@pytest.mark.parametrize(
    ("herald", "left"), [(HERALD, {"uptown": "ghoul", "outskirts": SPAWN}), (None, {})]
)
def test_bg28_a_hexagon_gate_leaves_its_monsters_and_takes_its_corruption_cards(herald, left):
    made = town("endless_greed_white", at="woods", explored=True, herald=herald)
    made = with_monsters(made.gate("abyss", at="woods"), uptown="ghoul", outskirts=SPAWN)
    run = made.run("encounter", HITS).do("close lore")
    assert (where(run), run.cards) == (left, [])


@pytest.mark.parametrize(
    ("monster", "herald", "cards"),
    [
        (CHILD, HERALD, 1),
        ("the_bloated_woman", HERALD, 1),
        ("cultist", HERALD, 0),
        (CHILD, None, 0),
    ],
)
def test_bg29_defeating_a_hexagon_monster_corrupts(monster, herald, cards):
    run = meet(monster, herald=herald, against="nyarlathotep").do(f"fight {monster}", "attack")
    assert (where(run), [it.card.deck for it in run.investigator.cards]) == (
        {},
        ["corruption"] * cards,
    )


def test_bg29_a_trophy_without_a_fight_does_not_corrupt():
    made = heralded(at="graveyard", monster_trophies=all_taken(False)).stack(rivertown=[104])
    run = made.run("encounter")
    assert (run.investigator.monster_trophies[-1] in HEXAGON_CUP, run.cards) == (True, [])


@pytest.mark.parametrize(
    "bot", [ah.bots.Heuristic(), ah.bots.Random()], ids=["heuristic", "random"]
)
def test_a_whole_game_with_the_herald_loses_no_piece(bot):
    positions = ah.trace(ah.new_game(3, content=BOX, herald=HERALD, seed=9), bot)
    for position in positions:
        check_invariants(position)
    assert positions[-1].outcome is not None


def test_bg30_the_dark_young_move():
    run = mythos(heralded().monster("dark_young", at="woods"), "only_white_hexagon")
    assert where(run) == {"uptown": "dark_young"}
