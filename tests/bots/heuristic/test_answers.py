"""What the heuristic bot trades, which monsters it fights, and when it spends clues."""

import pytest

import arkham as ah
from tests.bots.support import BOT, choice, joe, town, until
from tests.support import held


def test_it_hands_a_spare_weapon_to_the_unarmed():
    scenario = joe(town(), cards=["tommy_gun", "rifle"]).investigator("bob", at="rivertown")
    _, game = until(scenario.start(phase="movement"), "encounter")
    assert {*held(game, "bob")} & {"tommy_gun", "rifle"}
    assert {*held(game, "joe")} & {"tommy_gun", "rifle"}


@pytest.mark.parametrize(
    ("monster", "cards", "verb"),
    [
        ("cultist", ["rifle"], "fight"),
        ("star_spawn", [], "evade"),
        ("formless_spawn", ["tommy_gun"], "evade"),  # which is immune to it
    ],
)
def test_it_picks_its_fights(monster, cards, verb):
    game = joe(town(), cards=cards).monster(monster, at="rivertown").start(phase="movement")
    assert choice(ah.step(game, "pass")) == f"{verb} {monster}"


def test_it_saves_a_weapon_for_one_use_when_another_will_do():
    game = joe(town(), fight=5, cards=["dynamite", "rifle"]).monster("cultist", at="rivertown")
    game = ah.play(game.start(phase="movement"), ["pass", "fight cultist"])
    assert choice(game) == "attack rifle"


@pytest.mark.parametrize(("clues", "expected"), [(5, "pass"), (6, "spend clue")])
def test_it_spends_only_spare_clues_on_a_gate_that_it_can_seal(clues, expected):
    scenario = joe(town(), at="woods", explored=True, clues=clues).dice(1, 1, 1)
    scenario = scenario.gate("the_dreamlands", at="woods").gate("abyss", at="graveyard")
    assert choice(ah.step(scenario.start(phase="encounter"), "close fight")) == expected


def test_it_spends_any_clue_on_the_gate_that_wins_the_game():
    scenario = joe(town(), at="woods", explored=True, clues=5).dice(1, 1, 1)
    game = scenario.gate("the_dreamlands", at="woods").start(phase="encounter")
    assert choice(ah.step(game, "close fight")) == "spend clue"


def test_it_casts_a_spell_by_itself_and_flees_if_that_fails():
    scenario = town().investigator(
        "harvey", at="rivertown", cards=["shrivelling"], lore=6, sneak=2, fight=3
    )
    game = scenario.monster("witch", at="rivertown").dice(*[1] * 5)
    game = ah.play(game.start(phase="movement"), ["pass", "fight witch"])
    assert choice(game) == "use shrivelling"
    assert choice(ah.step(game, "use shrivelling")) == "flee"


def test_it_waits_at_a_gate_while_a_mythos_card_forbids_seals():
    scenario = joe(town(), at="woods", explored=True, clues=5).gate("abyss", at="woods")
    scenario = scenario.gate("yuggoth", at="graveyard")
    assert choice(scenario.start(phase="encounter")).startswith("close")
    assert choice(scenario.in_play("no_one_can_help_you_now").start(phase="encounter")) == "pass"


def test_it_waits_to_seal_until_a_rumor_has_removed_the_seals():
    scenario = joe(town(), at="woods", explored=True, clues=5).gate("abyss", at="woods")
    scenario = scenario.gate("yuggoth", at="graveyard").in_play("good_work_undone")
    assert choice(scenario.start(phase="encounter")).startswith("close")
    assert choice(scenario.clues(9, at="rumor").start(phase="encounter")) == "pass"


@pytest.mark.parametrize(
    ("world", "expected"), [("the_dreamlands", "pass"), ("rlyeh", "spend clue")]
)
def test_it_spends_a_spare_clue_on_a_gate_that_would_keep_it_waiting(world, expected):
    scenario = town().investigator("jenny", at="woods", explored=True, clues=6, fight=4)
    scenario = scenario.gate(world, at="woods").gate("abyss", at="graveyard").dice(*[1] * 5)
    assert choice(ah.step(scenario.start(phase="encounter"), "close fight")) == expected


def test_it_keeps_the_gate_trophy_that_a_rumor_asks_for():
    scenario = joe(town(), at="science_building", gate_trophies=["abyss"])
    assert choice(scenario.start(phase="encounter")) == "use dissection"
    scenario = scenario.in_play("the_stars_are_right")
    assert choice(scenario.start(phase="encounter")) == "encounter"


def test_it_spends_a_clue_of_its_seal_to_escape_a_collapse_that_would_take_two():
    scenario = joe(town(), at="uptown", clues=5, stamina=1, sneak=4).monster("ghoul", at="uptown")
    game = scenario.gate("abyss", at="woods").dice(*[1] * 6).start("movement")
    assert choice(ah.play(game, "pass; evade ghoul")) == "spend clue"


def test_it_does_not_spend_its_last_dollars_on_an_unseen_spell():
    scenario = town().investigator("vincent", at="ye_olde_magick_shoppe", money=5)
    assert choice(scenario.start(phase="encounter")) == "encounter"


def test_one_who_is_blessed_buys_the_blessing_for_another():
    scenario = joe(
        town(), at="south_church", cards=["blessing"], monster_trophies=["gug", "vampire"]
    )
    _, game = until(scenario.investigator("bob", at="uptown").start(phase="encounter"), "upkeep")
    assert "blessing" in held(game, "bob")


# The final battle


@pytest.mark.parametrize(("doom", "spends"), [(0, True), (11, False)])
def test_it_keeps_the_trophies_that_the_ancient_one_will_demand(doom, spends):
    scenario = joe(town("shub_niggurath"), at="science_building", monster_trophies=["gug", "ghoul"])
    for name in ("bob", "jenny", "harvey"):  # so that the battle is unlikely at first
        scenario = scenario.investigator(name, at="uptown")
    game = scenario.tracks(doom=doom).start(phase="encounter")
    assert (choice(game) == "use dissection") is spends


@pytest.mark.parametrize(("ancient_one", "spends"), [("cthulhu", True), ("nyarlathotep", False)])
def test_it_attacks_with_its_clues_unless_they_keep_it_alive(ancient_one, spends):
    scenario = joe(town(ancient_one), fight=5, clues=2, cards=["rifle"]).dice(*[1] * 6)
    game = scenario.start(phase="final_battle")
    while game.decision.kind != "check":
        game = ah.step(game, BOT(game))
    assert (choice(game) == "spend clue") is spends
