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


# The final battle


@pytest.mark.parametrize(("doom", "spends"), [(0, True), (11, False)])
def test_it_keeps_the_trophies_that_the_ancient_one_will_demand(doom, spends):
    scenario = joe(town("shub_niggurath"), at="science_building", monster_trophies=["gug", "ghoul"])
    game = scenario.tracks(doom=doom).start(phase="encounter")
    assert (choice(game) == "use dissection") is spends


@pytest.mark.parametrize(("ancient_one", "spends"), [("cthulhu", True), ("nyarlathotep", False)])
def test_it_attacks_with_its_clues_unless_they_keep_it_alive(ancient_one, spends):
    scenario = joe(town(ancient_one), fight=5, clues=2, cards=["rifle"]).dice(*[1] * 6)
    game = scenario.start(phase="final_battle")
    while game.decision.kind != "check":
        game = ah.step(game, BOT(game))
    assert (choice(game) == "spend clue") is spends
