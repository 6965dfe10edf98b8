"""The bots: what any bot promises, and the play that the heuristic one is meant to show."""

import os
import pickle
import subprocess
import sys

import attrs
import pytest

import arkham as ah
from arkham import effects as fx
from arkham.model.mappings import FrozenMap
from tests.support import held, positions, varied_game

BOT = ah.bots.Heuristic()
RULEBOOK = ah.Rules.rulebook()
both_bots = pytest.mark.parametrize("bot", [BOT, ah.bots.Random(3)], ids=["heuristic", "random"])


def town(ancient_one="azathoth", **options):
    return ah.Scenario(ancient_one=ancient_one, rules=RULEBOOK, **options)


def choice(game):
    return str(BOT(game))


def until(game, phase):
    """The bot's choices up to the first question of a phase, and that position."""
    said = []
    while game.phase != phase and not game.outcome:
        said.append(choice(game))
        game = ah.step(game, said[-1])
    return said, game


def walks(game):
    """Where each investigator stands when the movement phase is over."""
    stops = {who.id: who.place for who in game.investigators}
    while game.phase == "movement" and game.turn == 1:
        action = BOT(game)
        if action.verb == "move" and game.decision.kind == "movement":
            stops[game.decision.investigator] = action.args[0]
        game = ah.step(game, action)
    return stops


def destination(scenario):
    (place,) = walks(scenario.start(phase="movement")).values()
    return place


# What a bot promises


@both_bots
def test_a_bot_is_a_frozen_picklable_value(bot):
    game = ah.new_game(seed=1)
    copy = pickle.loads(pickle.dumps(bot))
    assert (copy, hash(copy), copy(game)) == (bot, hash(bot), bot(game))
    with pytest.raises(AttributeError):
        bot.mood = "grim"


@both_bots
def test_a_finished_game_has_nothing_to_choose(bot):
    with pytest.raises(ah.IllegalAction, match="the game is over"):
        bot(ah.playout(ah.new_game(1, seed=1), bot))


def forget_everything():
    for name, module in list(sys.modules.items()):
        if name.startswith("arkham.bots.heuristic"):
            for function in vars(module).values():
                if hasattr(function, "cache_clear") and function.__module__ == name:
                    function.cache_clear()
    ah.bots.heuristic.content_facts._facts_by_id.clear()


@pytest.mark.parametrize("seed", [9, 27, 52])
def test_it_chooses_the_same_whatever_is_hidden_and_whatever_it_has_been_asked(seed):
    asked = list(positions(varied_game(seed), BOT))[:-1]
    chosen = [BOT(game) for game in asked]
    assert all(action in game.actions for game, action in zip(asked, chosen, strict=True))
    forget_everything()
    # Backwards, so that nothing that it worked out for one position is there for the next.
    again = [BOT(ah.reshuffle(game, number)) for number, game in enumerate(reversed(asked))]
    assert again[::-1] == chosen


def test_it_needs_no_hidden_field():
    piles = dict.fromkeys(("mythos_deck", "gate_deck", "gate_stack", "cup", "rigged", "seed"))
    streams = [field.name for field in attrs.fields(ah.Game) if field.name.endswith("_stream")]
    asked = list(positions(ah.new_game(3, seed=4, rules=RULEBOOK), BOT))[:-1]
    chosen = [BOT(game) for game in asked]
    forget_everything()
    for game, action in zip(asked, chosen, strict=True):
        backs = FrozenMap((deck, (None,) * len(pile)) for deck, pile in game.decks.items())
        assert BOT(attrs.evolve(game, decks=backs, **piles, **dict.fromkeys(streams))) == action


def test_it_plays_the_same_game_in_any_process():
    program = (
        "import arkham as ah\n"
        "game = ah.new_game(3, seed=5)\n"
        "while game.actions:\n"
        "    print(action := ah.bots.Heuristic()(game))\n"
        "    game = ah.step(game, action)"
    )
    expected = [choice(game) for game in positions(ah.new_game(3, seed=5), BOT) if game.actions]
    for hash_seed in ("1", "2"):
        environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
        told = subprocess.check_output([sys.executable, "-c", program], text=True, env=environment)
        assert told.splitlines() == expected


def test_it_can_take_over_from_a_poor_player_at_any_point():
    kinds = set()
    for seed in range(0, 64, 9):
        for game in positions(varied_game(seed)):
            if game.decision:
                kinds.add(game.decision.kind)
                assert BOT(game) in game.actions
    assert {"trade", "combat", "check", "discard", "offer", "place"} <= kinds


def test_it_wins_most_games_and_mostly_by_sealing_or_closing():
    games = [ah.playout(ah.new_game(4, seed=seed, rules=RULEBOOK), BOT) for seed in range(20)]
    wins = [game.outcome.reason for game in games if game.outcome.won]
    assert len(wins) >= 10
    assert wins.count("banished") <= len(wins) / 2


# Going places


def joe(scenario, at="rivertown", **state):
    return scenario.investigator("joe_diamond", at=at, **state)


def test_it_walks_to_the_bigger_pile_of_clues():
    scenario = joe(town(), money=0).clues(1, at="black_cave").clues(3, at="graveyard")
    assert destination(scenario) == "graveyard"


def test_it_fetches_the_last_clue_before_entering_a_gate():
    scenario = town().gate("another_dimension", at="graveyard").clues(1, at="black_cave")
    assert destination(joe(scenario, clues=4)) == "black_cave"
    assert destination(joe(scenario, clues=6)) == "graveyard"


def test_it_seals_where_gates_open_most_often():
    # Ten mythos cards open a gate at the witch house, and two at the lodge.
    scenario = joe(town(), at="french_hill", clues=6)
    scenario = scenario.gate("abyss", at="silver_twilight_lodge").gate("yuggoth", at="witch_house")
    assert destination(scenario) == "witch_house"


def test_two_investigators_take_two_gates():
    scenario = joe(town(), clues=6).investigator("michael_mcglen", at="rivertown", clues=6)
    scenario = scenario.gate("the_dreamlands", at="graveyard").gate("abyss", at="black_cave")
    assert sorted(walks(scenario.start(phase="movement")).values()) == ["black_cave", "graveyard"]


def test_it_goes_in_without_clues_only_when_the_gate_limit_looms():
    scenario = joe(town(), clues=0).gate("the_dreamlands", at="graveyard").clues(1, at="black_cave")
    scenario = scenario.gate("rlyeh", at="woods").gate("rlyeh", at="witch_house")
    assert destination(scenario) not in ("graveyard", "woods", "witch_house")
    for world, place in [
        ("abyss", "unvisited_isle"),
        ("abyss", "historical_society"),
        ("yuggoth", "independence_square"),
        ("yuggoth", "the_unnamable"),
    ]:
        scenario = scenario.gate(world, at=place)
    assert destination(scenario) == "graveyard"


def test_it_is_cured_before_a_trip():
    scenario = joe(town(), at="uptown", stamina=1, money=2, clues=6).gate("abyss", at="woods")
    assert destination(scenario) == "st_marys_hospital"


def test_it_shops_and_buys_the_card_that_seals():
    scenario = joe(town(), at="northside", money=8)
    game = scenario.stack(unique=["enchanted_blade", "elder_sign", "pallid_mask"])
    _, game = until(game.start(phase="movement"), "upkeep")
    assert held(game, "joe") == ["elder_sign"]


def test_it_turns_monster_trophies_into_the_clues_for_a_seal():
    scenario = joe(town(), at="miskatonic_university", clues=3, monster_trophies=["gug", "vampire"])
    said, _ = until(scenario.gate("abyss", at="woods").start(phase="movement"), "upkeep")
    assert "use dissection" in said


def test_it_ends_a_rumor_that_feeds_the_doom_track():
    scenario = joe(town(), at="easttown", cards=["ryan_dean"]).in_play("the_stars_are_right")
    _, game = until(scenario.start(phase="movement"), "upkeep")
    assert "the_stars_are_right" in game.boxed


def test_it_hands_a_spare_weapon_to_the_unarmed():
    scenario = joe(town(), cards=["tommy_gun", "rifle"]).investigator("bob", at="rivertown")
    _, game = until(scenario.start(phase="movement"), "encounter")
    assert {*held(game, "bob")} & {"tommy_gun", "rifle"}
    assert {*held(game, "joe")} & {"tommy_gun", "rifle"}


# Sliders, monsters and dice


def test_it_raises_the_skill_with_which_it_will_close_a_gate():
    scenario = joe(town(), at="yuggoth", area=2, clues=5).gate("yuggoth", at="woods")
    _, game = until(scenario.start(phase="upkeep"), "movement")
    assert game.investigator("joe").fight == 5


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


# Homebrew


WARD = fx.Card(
    "Brass Ward", deck="unique", price=4, abilities=[fx.Use("gate", fx.SealGate(), spend="box")]
)
HARPOON = fx.Card("Harpoon", deck="unique", price=4, wield=fx.Wield(hands=1, bonus=7))
MILLSTONE = fx.Card("Millstone", deck="unique", price=4, abilities=[fx.Modifier("speed", -2)])
# Each of these two leads to the other.
HEN = fx.Card("Hen", deck="common", abilities=[fx.Use("upkeep", fx.Take("egg"), spend="discard")])
EGG = fx.Card("Egg", deck="common", abilities=[fx.Use("upkeep", fx.Take("hen"), spend="discard")])
HOMEBREW = ah.BASE.adding(WARD, HARPOON, MILLSTONE, HEN, EGG)


@pytest.mark.parametrize("best", ["brass_ward", "harpoon"])
def test_it_buys_a_homebrew_card_for_what_it_does(best):
    scenario = joe(town(content=HOMEBREW), at="curiositie_shoppe", money=4)
    game = scenario.stack(unique=["millstone", best, "gate_box"]).start(phase="encounter")
    assert choice(ah.step(game, "use shop")) == f"buy {best}"


def test_it_takes_a_homebrew_card_through_a_gate_and_seals_with_it():
    scenario = joe(town(content=HOMEBREW), cards=["brass_ward"]).gate("abyss", at="graveyard")
    assert destination(scenario) == "graveyard"
    scenario = joe(town(content=HOMEBREW), at="woods", explored=True, cards=["brass_ward"])
    assert choice(scenario.gate("abyss", at="woods").start(phase="encounter")) == "use brass_ward"


def test_it_plays_on_with_cards_that_lead_to_each_other():
    game = joe(town(content=HOMEBREW), cards=["hen"]).start(phase="upkeep")
    assert ah.playout(game, BOT).outcome


def test_its_choices_do_not_depend_on_how_this_python_adds_floats(monkeypatch):
    plain_sum, floats = sum, []

    def watched_sum(terms, start=0):
        terms = list(terms)
        floats.extend(term for term in terms if isinstance(term, float))
        return plain_sum(terms, start)

    monkeypatch.setattr("builtins.sum", watched_sum)
    for seed in range(900, 904):
        ah.playout(ah.new_game(seed=seed), ah.bots.Heuristic())
    monkeypatch.undo()
    assert floats == []
