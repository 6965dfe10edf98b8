"""The numbers of `Rules`, and `HouseRule`, from setup to saves, scripts, pictures and bots."""

import json
import pickle
from fractions import Fraction

import numpy
import pytest
from attrs import evolve

import arkham as ah
from arkham import effects as fx
from arkham.bots.heuristic import weights
from arkham.bots.heuristic.evaluation import Evaluation
from arkham.bots.heuristic.values.gate_values import sealing_value
from arkham.cli import main
from arkham.engine.invariants import check_invariants
from arkham.table.setup_text import read_options
from tests.saves.kept import opened, sample_paths
from tests.support import positions

NUMBERS = {
    "seal_clues": 4,
    "seals_to_win": 5,
    "extra_monsters": 2,
    "extra_gates": -1,
    "starting_doom": 3,
    "starting_terror": 2,
}
THIN_AIR = fx.HouseRule("Thin Air", abilities=[fx.Modifier("fight", -1)])
GATE_AT_THE_WOODS = next(
    card.id for card in ah.BASE.mythos.values() if card.gate == "woods" and card.kind != "rumor"
)


def town(*abilities, **numbers):
    content = ah.BASE.adding(fx.HouseRule("Ours", abilities=abilities)) if abilities else ah.BASE
    return ah.Scenario("yig", rules=evolve(ah.Rules.beginner(), **numbers), content=content)


def gate_closed(scenario, clues):
    scenario = scenario.investigator("joe", at="woods", explored=True, clues=clues, fight=5)
    scenario = scenario.gate("yuggoth", at="woods").gate("abyss", at="graveyard")
    return ah.step(scenario.dice(6, 6, 6).start("encounter"), "close fight")


def next_gate_opened(scenario):
    return scenario.investigator("joe").stack(mythos=[GATE_AT_THE_WOODS]).start("mythos")


@pytest.mark.parametrize("cost", [0, 4, 7])
def test_a_seal_takes_seal_clues(cost):
    game = gate_closed(town(seal_clues=cost), clues=cost + 1)
    assert f"spend {cost} of your" in str(game.actions)
    game = ah.step(game, "seal")
    assert (game.seals, game.investigator("joe").clues) == ({"woods"}, 1)


def test_five_clues_do_not_seal_where_six_are_needed():
    assert not ah.is_legal(gate_closed(town(seal_clues=6), clues=5), "seal")


@pytest.mark.parametrize(("needed", "before", "won"), [(2, 1, True), (3, 1, False), (7, 5, False)])
def test_seals_to_win(needed, before, won):
    sealed = ["black_cave", "witch_house", "unnamable", "science_building", "hibbs_roadhouse"]
    game = gate_closed(town(seals_to_win=needed).seal(*sealed[:before]), clues=5)
    assert f"seal {before + 1} of the {needed}" in " ".join(str(game.actions).split())
    outcome = ah.step(game, "seal").outcome
    assert (outcome and outcome.reason) == ("sealed" if won else None)


@pytest.mark.parametrize(("extra", "in_town"), [(-4, 0), (-1, 3), (1, 5)])
def test_extra_monsters_moves_the_limit_of_4_for_one_investigator(extra, in_town):
    scenario = town(extra_monsters=extra).stack(cup=["ghoul"])
    for _ in range(min(4, in_town)):
        scenario = scenario.monster("cultist", at="rivertown")
    places = [monster.place for monster in next_gate_opened(scenario).monsters]
    assert len(places) - places.count("outskirts") == in_town
    assert places.count("outskirts") == (extra < 0)


@pytest.mark.parametrize(("extra", "cause"), [(-6, "gates"), (-5, None)])
def test_extra_gates_moves_the_limit_of_8_for_one_investigator(extra, cause):
    game = next_gate_opened(town(extra_gates=extra).gate("abyss", at="graveyard"))
    assert game.awakened_by == cause


def test_the_first_gate_adds_to_the_starting_doom():
    rules = evolve(ah.Rules.beginner(), starting_doom=3)
    game = ah.new_game(["joe"], seed=1, rules=rules)
    assert (game.doom, ah.step(game, "pass").doom) == (3, 4)


def test_starting_terror_closes_shops_and_sends_away_allies_that_nobody_starts_with():
    game = ah.new_game(["pete", "bob"], seed=1, rules=ah.Rules(starting_terror=6))
    check_invariants(game)
    assert (game.terror, game.closed) == (6, {"general_store", "curiositie_shoppe"})
    assert [game.content.cards[card].deck for card in game.boxed] == ["ally"] * 6
    assert "duke" in [card.id for card in game.investigator("pete").cards]
    assert game.investigator("bob").place == "rivertown"  # outside his home, the General Store


def test_at_a_real_table_the_players_say_which_allies_leave():
    game = ah.new_game(["joe"], seed=1, rules=ah.Rules(starting_terror=2), chance="manual")
    assert ah.loads(ah.dumps(game)) == game
    assert ah.play(game, "reveal duke; reveal eric_colt").boxed == ("duke", "eric_colt")


def test_starting_at_the_top_of_the_terror_track_adds_no_doom():
    assert ah.new_game(["joe"], seed=1, rules=ah.Rules(starting_terror=10)).doom == 0


def test_a_scenario_starts_from_the_starting_tracks_unless_it_sets_them():
    scenario = town(starting_doom=4, starting_terror=3).investigator("joe")
    game, calm = scenario.start(), scenario.tracks(terror=0).start()
    assert (game.doom, game.terror, game.closed) == (4, 3, {"general_store"})
    assert (calm.doom, calm.terror, calm.closed) == (4, 0, set())


@pytest.mark.parametrize("change", [*NUMBERS.items(), ("fliers", "adjacent")])
def test_beginners_with_a_house_rule_still_meet_yig(change):
    rules = evolve(ah.Rules.beginner(), **dict([change]))
    assert {ah.new_game(1, seed=it, rules=rules).ancient_one.id for it in range(6)} == {"yig"}
    assert ah.Scenario(rules=rules).investigator("joe").start().ancient_one.id == "yig"


def test_a_drawn_ancient_one_has_room_for_the_starting_doom():
    rules = ah.Rules(starting_doom=12)
    assert all(ah.new_game(1, seed=it, rules=rules).ancient_one.doom_track > 12 for it in range(9))


@pytest.mark.parametrize("name", NUMBERS)
@pytest.mark.parametrize("value", [True, 2.0, "2", None, -12, 10**30])
def test_what_is_no_number_for_any_game_is_refused_at_once(name, value):
    with pytest.raises(ah.SetupError, match=f"Rules.{name} must be"):
        ah.Rules(**{name: value})


@pytest.mark.parametrize(
    ("name", "last", "too_far", "team"),
    [
        ("starting_doom", 9, 10, 1),  # Yig's track has 10 spaces
        ("starting_terror", 10, 11, 1),
        ("seal_clues", 0, -1, 1),
        ("seals_to_win", 1, 0, 1),
        ("seals_to_win", 11, 12, 1),  # the unstable locations
        ("extra_monsters", -4, -5, 1),
        ("extra_monsters", -11, -12, 8),
        ("extra_gates", -6, -7, 1),
        ("extra_gates", -3, -4, 8),
    ],
)
def test_the_last_value_that_makes_a_game_is_played_to_its_end(name, last, too_far, team):
    with pytest.raises(ah.SetupError, match=name):
        ah.new_game(team, ancient_one="yig", rules=ah.Rules(**{name: too_far}))
    game = ah.new_game(team, ancient_one="yig", seed=1, rules=ah.Rules(**{name: last}))
    check_invariants(ah.playout(game, ah.bots.Heuristic()))


def test_numpy_integers_are_converted():
    rules = ah.Rules(**{name: numpy.int8(value) for name, value in NUMBERS.items()})
    assert repr(rules) == repr(ah.Rules(**NUMBERS))


def test_a_house_rule_changes_dice_and_odds():
    joe = {"name": "joe", "at": "woods", "fight": 4}
    game = town(*THIN_AIR.abilities).investigator(**joe).gate("yuggoth", at="woods").start()
    assert ah.odds.closing(game, skill="fight") == Fraction(1, 3)  # 4 - 1 - 2 dice
    assert ah.odds.pool(game, "fight").dice == 4 - 1


def test_a_house_rule_has_triggers_traits_monster_changes_and_uses():
    scenario = town(
        fx.Trigger("upkeep_begins", fx.Gain(money=2)),
        fx.Trait("no_terror"),
        fx.MonsterChange("cultist", toughness=2),
        fx.Use("street", [fx.Gain(clues=1), fx.Terror(1)], cost=fx.Cost(money=1)),
    ).investigator("joe", at="rivertown")
    game = scenario.monster("cultist", at="uptown").start()
    assert ah.Table(game)["cultist"].kind.toughness == 3
    game = ah.play(game, "pass; pass; use ours")
    joe = game.investigator("joe")
    assert (game.turn, game.terror, joe.clues, joe.money) == (2, 0, 1, 2 - 1 + 2)


def test_the_bot_plays_with_a_use_that_is_offered_in_every_street():
    game = town(fx.Use("street", fx.Gain(clues=2))).investigator("joe", at="rivertown")
    game = game.start("encounter")
    assert str(ah.bots.Heuristic()(game)) == "use ours"
    check_invariants(ah.playout(game, ah.bots.Heuristic()))


def test_a_house_rule_holds_in_the_final_battle():
    game = (
        town(fx.Trigger("awakening", fx.Lose(sanity=3))).investigator("joe").start("final_battle")
    )
    assert game.investigator("joe").sanity == 4 - 3
    assert "House rules" in str(game)


@pytest.mark.parametrize(
    ("abilities", "mistake"),
    [
        ([], "does nothing without abilities"),
        ([fx.Gain(money=1)], "abilities"),
        ([fx.Modifier("flight", 1)], "flight"),
        ([fx.MonsterChange("gool", toughness=1)], "ghoul"),
        ([fx.Use("upkeep", fx.Gain(money=1), spend="discard")], "only a Card in hand"),
        ([fx.Trigger("upkeep_begins", fx.Gain(money=1), exhausts=True)], "needs a card"),
    ],
)
def test_a_mistake_in_a_house_rule(abilities, mistake):
    with pytest.raises(ah.SetupError, match=f'HouseRule "Ours": .*{mistake}'):
        ah.BASE.adding(fx.HouseRule("Ours", abilities=abilities))


def test_a_house_rule_that_nobody_survives_makes_no_game():
    content = ah.BASE.adding(fx.HouseRule("No Air", abilities=[fx.Modifier("max_stamina", -7)]))
    with pytest.raises(ah.SetupError, match=r"No Air.* leave 0 of the investigators"):
        ah.new_game(1, content=content)


def test_house_rules_are_named_and_the_limits_shown():
    content = ah.BASE.adding(THIN_AIR)
    game = ah.new_game(2, ancient_one="yig", seed=1, rules=ah.Rules(**NUMBERS), content=content)
    for picture in (str(game), str(game.map()), game.svg()):
        for words in ("Thin Air", "clues to seal 4", "Gates 0/7", "Seals 0/5", "Monsters 0/7"):
            assert words in picture
    assert ah.describe("thin air", content) == f"House rule. {ah.describe(THIN_AIR.abilities[0])}"
    seen = ah.view(game).to_dict()
    assert (seen["house_rules"][0]["name"], seen["tracks"]["seals"]["limit"]) == ("Thin Air", 5)
    assert "House rules" not in str(ah.new_game(seed=1))


@pytest.mark.slow
def test_a_game_with_house_rules_is_saved_and_pickled():
    content = ah.BASE.adding(THIN_AIR)
    start = ah.new_game(2, seed=1, rules=ah.Rules(**NUMBERS), content=content)
    for game in list(positions(start))[::10]:
        assert ah.loads(ah.dumps(game), content) == game == pickle.loads(pickle.dumps(game))
    with pytest.raises(ah.SaveError, match="thin_air added"):
        ah.loads(ah.dumps(start))


def test_a_save_of_version_1_has_the_usual_numbers():
    old = [it for it in sample_paths() if json.loads(it.read_text())["version"] == 1]
    numbers = {tuple(getattr(opened(it).rules, name) for name in NUMBERS) for it in old}
    assert numbers == {(5, 6, 0, 0, 0, 0)}


@pytest.mark.parametrize(
    ("name", "value"), [("seal_clues", -1), ("seal_clues", True), ("extra_monsters", -6)]
)
def test_a_save_whose_rules_make_no_game_is_refused(name, value):
    document = json.loads(ah.dumps(ah.new_game(2, seed=1)))
    document["game"]["rules"][name] = value
    with pytest.raises(ah.SaveError, match=rf"game\.rules.*{name}"):
        ah.loads(json.dumps(document))


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        ("Rulebook, seal_clues=4", evolve(ah.Rules.rulebook(), seal_clues=4)),
        ("extra gates = -1; extra_monsters=+2", ah.Rules(extra_gates=-1, extra_monsters=2)),
        ("clue=extra_die", ah.Rules(clues="extra_die")),
    ],
)
def test_rules_as_text(text, rules):
    assert read_options({"rules": text}) == {"rules": rules}


def test_a_script_keeps_its_house_rules(tmp_path, capsys):
    rules = evolve(ah.Rules.rulebook(), seal_clues=4, extra_gates=-1, starting_terror=3)
    table = ah.Table(ah.new_game(1, seed=3, rules=rules), ah.bots.Random())
    table.auto(100)
    assert "# rules: rulebook, seal_clues=4, extra_gates=-1, starting_terror=3\n" in table.script
    (path := tmp_path / "game.txt").write_text(table.script)
    assert main(["replay", str(path)]) == 0
    assert str(table.game.outcome) in capsys.readouterr().out


def test_a_header_that_differs_only_in_a_sign_contradicts_itself(tmp_path, capsys):
    (path := tmp_path / "game.txt").write_text(
        "# seed: 1\n# rules: extra_gates=1\n# rules: extra_gates=-1\npass\n"
    )
    assert main(["replay", str(path)]) == 1
    assert "contradicts" in capsys.readouterr().err


def test_the_rules_flag_takes_changes_and_names_a_wrong_one(tmp_path, capsys):
    (path := tmp_path / "game.txt").write_text("# investigators: joe\n# seed: 1\npass\n")
    assert main(["replay", str(path), "--rules", "rulebook, seal_clues=4"]) == 0
    assert "clues to seal 4" in capsys.readouterr().out
    with pytest.raises(SystemExit, match="2"):
        main(["demo", "--rules", "seal_clues=4.5"])
    assert 'Rules.seal_clues must be an integer, not "4.5"' in capsys.readouterr().err


def test_the_bot_counts_clues_and_seals_by_the_rules():
    def evaluation(**numbers):
        game = town(**numbers).investigator("joe", clues=3).seal("graveyard").start()
        return Evaluation(game, game.investigators[0])

    usual, easy = evaluation(), evaluation(seal_clues=2, seals_to_win=2)
    assert (usual.spare_clues, easy.spare_clues) == (-2, 1)
    assert easy.typical.spare_clues - usual.typical.spare_clues == 3
    gain = sealing_value(easy, "woods") - sealing_value(usual, "woods")
    assert gain == pytest.approx(weights.VICTORY)


@pytest.mark.parametrize(("less", "team", "left"), [(7, 1, 0), (6, 3, 2)])
def test_an_ancient_one_that_too_few_survive_makes_no_game(less, team, left):
    """Only Harvey and Mary have a sanity of 7."""
    foe = fx.AncientOne("Dread", doom_track=10, abilities=[fx.Modifier("max_sanity", -less)])
    with pytest.raises(ah.SetupError, match=f"Dread leave {left} of the investigators"):
        ah.new_game(team, ancient_one="dread", content=ah.BASE.adding(foe))


@pytest.mark.parametrize("seed", range(3))
def test_too_much_doom_for_any_ancient_one_is_refused_by_the_longest_track(seed):
    with pytest.raises(ah.SetupError, match=r"under 14, .* Azathoth"):
        ah.new_game(seed=seed, rules=ah.Rules(starting_doom=14))


def test_an_environment_that_nobody_survives_does_not_replace_them_for_ever():
    abilities = [fx.Modifier("max_sanity", -9)]
    gloom = fx.Mythos("Gloom", kind="environment", gate="woods", abilities=abilities)
    scenario = ah.Scenario(content=ah.BASE.adding(gloom)).investigator("joe")
    with pytest.raises(ah.SetupError, match="Gloom leave 0 of the investigators"):
        scenario.stack(mythos=["gloom"]).start("mythos")
