"""Rulings 7 to 14: setup and terms."""

import pytest

import arkham as ah
from arkham import events as ev
from tests.harness.readers import held, monsters, of_kind, texts
from tests.harness.run import Run
from tests.harness.scenes import MISSES, SIXES
from tests.rulings.helpers import town


def test_r7_the_first_mythos_card_is_never_a_rumor_or_a_card_without_a_gate():
    kept = {"the_stars_are_right", "the_story_continues", "blackest_night"}
    content = ah.BASE.without(*(card for card in ah.BASE.mythos if card not in kept))
    skipped = set()
    for seed in range(12):
        run = Run(ah.new_game(["joe"], seed=seed, content=content)).do("pass")
        assert ([gate.place for gate in run.game.gates], run.game.rumor) == (["black_cave"], None)
        skipped |= {it.card for it in of_kind(run.events, ev.MythosChanged) if it.how == "skipped"}
    assert skipped == {"the_stars_are_right", "the_story_continues"}


@pytest.mark.parametrize(("others", "passes"), [(3, True), (4, False)])
def test_r8_a_card_that_counts_players_counts_investigators(others, passes):
    # The Great Ritual takes three spells, or four with five players or more.
    ritual = (
        town()
        .in_play("the_great_ritual")
        .investigator("joe", at="french_hill", cards=["wither"] * 3)
    )
    for name in ["amanda", "bob", "jenny", "dexter"][:others]:
        ritual = ritual.investigator(name, at="uptown")
    game = ritual.start("encounter")
    assert ah.is_legal(game, "use the_great_ritual") == passes


def test_r9_a_card_about_locations_leaves_out_the_streets():
    manhunt = (
        town().investigator("joe", at="uptown").seal("woods").stack(mythos=["manhunt_in_arkham"])
    )
    game = (
        manhunt.monster("zombie", at="graveyard").monster("cultist", at="rivertown").start("mythos")
    )
    assert monsters(game) == [("cultist", "rivertown")]


@pytest.mark.parametrize("place", ["library", "uptown", "abyss"])
def test_r9_carolyn_and_vincent_help_in_a_location_a_street_or_another_world(place):
    together = town().investigator("carolyn", at=place).investigator("vincent", at=place)
    together = together.investigator("joe", at=place, sanity=1, stamina=1)
    game = together.run("upkeep").do("use psychology", "pass", "use physician").game
    assert (game.investigator("joe").sanity, game.investigator("joe").stamina) == (2, 2)


def test_r9_kate_keeps_monsters_from_appearing_in_a_street():
    panic = (
        town()
        .investigator("kate", at="downtown")
        .seal("unvisited_isle")
        .stack(mythos=["picnickers_panic"])
    )
    game = panic.start("mythos")
    assert monsters(game) == []


def test_r10_a_sealed_location_is_stable():
    sealed = (
        town()
        .investigator("joe", at="uptown")
        .seal("graveyard")
        .stack(mythos=["family_found_butchered"])
    )
    game = sealed.start("mythos")
    assert (game.gates, game.monsters, game.doom) == ((), (), 0)


def test_r10_a_gate_on_an_unstable_location_can_be_sealed():
    woods = (
        town()
        .gate("the_dreamlands", at="woods")
        .investigator("joe", at="woods", explored=True, clues=5)
    )
    game = woods.dice(*SIXES).run("encounter").do("close fight", "seal").game
    assert game.seals == {"woods"}


def test_r10_a_gate_on_a_stable_location_cannot_be_sealed_with_clues():
    library = (
        town()
        .gate("the_dreamlands", at="library")
        .investigator("joe", at="library", explored=True, clues=5)
    )
    game = library.dice(*SIXES).run("encounter").do("close fight").game
    assert game.gates == ()
    assert not ah.is_legal(game, "seal")


def test_r10_a_gate_on_a_stable_location_cannot_be_sealed_with_an_elder_sign():
    library = town().gate("the_dreamlands", at="library")
    game = library.investigator("joe", at="library", explored=True, cards=["elder_sign"]).start(
        "encounter"
    )
    assert texts(game) == ["pass", "close lore", "close fight"]


def test_r11_monsters_in_the_sky_count_toward_the_limit():
    full_sky = town().investigator("joe", at="uptown")
    for flier in ("byakhee", "byakhee", "mi_go", "mi_go"):
        full_sky = full_sky.monster(flier, at="sky")
    game = full_sky.stack(mythos=["family_found_butchered"], cup=["ghoul"]).start("mythos")
    assert ("ghoul", "outskirts") in monsters(game)


def test_r11_a_card_that_clears_arkham_takes_the_sky_and_leaves_the_outskirts():
    dreams = town().investigator("joe", at="library").seal("science_building")
    dreams = dreams.monster("nightgaunt", at="sky").monster("gug", at="outskirts")
    game = dreams.stack(mythos=["bizarre_dreams_plague_citizens"]).start("mythos")
    assert monsters(game) == [("gug", "outskirts")]


def test_r12_the_items_are_common_and_unique_items_spells_and_the_deputys_gear():
    items = ["knife", "gate_box", "wither", "deputys_revolver", "patrol_wagon"]
    others = ["anna_kaslow", "bravery", "deputy_of_arkham", "silver_twilight_membership", "curse"]
    robbed = town().investigator("joe", at="independence_square", cards=items + others)
    game = robbed.stack(downtown=[4]).dice(*MISSES).start("encounter")
    assert sorted(texts(game)) == sorted(f"discard {item}" for item in items)
    assert "wither" not in held(ah.step(game, "discard wither"), "joe")


def test_r13_the_clues_never_run_out():
    hoard = (
        town().investigator("joe", at="administration", clues=500).stack(miskatonic_university=[2])
    )
    game = hoard.start("encounter")
    assert game.investigator("joe").clues == 501


def test_r14_an_activity_marker_only_shows_where_its_card_applies():
    carnival = (
        town().in_play("darkes_carnival_arrives").investigator("joe", at="downtown").dice(*SIXES)
    )
    walked_through = (
        carnival.run("movement").do("move northside", "move merchant_district", "pass").game
    )
    stopped = carnival.run("movement").do("move northside", "pass").game
    assert (walked_through.investigator("joe").clues, stopped.investigator("joe").clues) == (0, 1)
