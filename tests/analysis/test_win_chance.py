"""`win_chance`. No test pins a fitted number, so that it can be fitted again."""

from statistics import fmean

import pytest
from attrs import evolve

import arkham as ah
from arkham import effects as fx
from arkham.analysis.estimate import features, fitted_networks
from arkham.bots.heuristic.battle_forecast import fighter
from tests.support import positions, varied_game

BOT = ah.bots.Heuristic()


def town(ancient_one="nyarlathotep", doom=5, **joe):
    scenario = ah.Scenario(ancient_one, rules=ah.Rules.rulebook())
    scenario = scenario.investigator("joe", **{"at": "uptown", "clues": 2} | joe)
    scenario = scenario.investigator("jenny", at="northside", clues=2).tracks(doom=doom).turn(6)
    return scenario.gate("yuggoth", at="woods").gate("abyss", at="black cave").seal("graveyard")


@pytest.mark.parametrize("seed", range(0, 72, 9))
def test_it_is_a_chance_at_every_moment_and_sees_nothing_hidden(seed):
    *going_on, last = positions(varied_game(seed))
    for game in going_on[::7]:
        assert 0 < ah.win_chance(game) == ah.win_chance(ah.reshuffle(game, 1)) < 1
    assert ah.win_chance(last) == last.outcome.won


def test_it_serves_manual_chance_from_the_first_question():
    for game in ah.trace(ah.new_game(2, seed=3, chance="manual"), BOT)[:-1:5]:
        assert 0 < ah.win_chance(game) == ah.win_chance(ah.reshuffle(game, 1)) < 1


def test_it_serves_homebrew_and_extreme_house_rules():
    attack = [fx.Lose(stamina="half"), fx.Roll({(1, 3): fx.Devoured(), (4, 6): fx.Gain(clues=1)})]
    content = ah.BASE.adding(fx.AncientOne("Brood Mother", doom_track=4, attack=attack))
    rules = ah.Rules(seal_clues=0, seals_to_win=11, extra_monsters=-5, extra_gates=500)
    start = ah.new_game(2, ancient_one="brood mother", seed=1, rules=rules, content=content)
    games = ah.trace(start, ah.bots.Random())[:-1]
    assert games[-1].awakened_by
    assert all(0 < ah.win_chance(game) < 1 for game in games)


def test_the_fitted_numbers_are_for_todays_features():
    games = ah.trace(ah.Scenario("yig").investigator("joe").tracks(doom=9).start(), BOT)[:-1]
    names = {network: list(inputs) for network, inputs in map(features, games)}
    assert names == {name: list(it.ranges) for name, it in fitted_networks().items()}


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        (town(), town(doom=9)),
        (town().seal("witch house", "the unnamable"), town()),
        (town(clues=6), town()),
        (town(), town(sanity=1, stamina=1)),
        (town(cards=["tommy gun", "enchanted blade"]), town()),
        (town(at="woods", clues=5, explored=True), town(at="woods", clues=5)),
        (town(at="yuggoth", area=2, clues=5), town(at="yuggoth", area=2, clues=1)),
    ],
    ids=["doom", "seals", "clues", "health", "weapons", "explored", "clues to seal"],
)
def test_it_values_what_a_player_would(better, worse):
    assert ah.win_chance(better.start()) > ah.win_chance(worse.start())


@pytest.mark.parametrize("grave", ["the stars are right", "the terrible experiment"])
def test_a_rumor_that_can_awaken_the_ancient_one_is_worse_than_one_that_cannot(grave):
    mild = town("azathoth").in_play("the southside strangler strikes")
    assert ah.win_chance(town("azathoth").in_play(grave).start()) < ah.win_chance(mild.start())


def test_a_second_gate_card_each_turn_counts_against_the_team():
    game = town("azathoth").start()
    doubled = evolve(game, tracks=game.tracks.with_item("extra_gate_cards", 1))
    assert ah.win_chance(doubled) < ah.win_chance(game) - 0.1


@pytest.mark.parametrize("foe", ah.BASE.ancient_ones.values(), ids=lambda foe: foe.id)
def test_more_doom_never_helps_even_in_a_town_without_gates(foe):
    scenario = ah.Scenario(foe.id).investigator("joe").investigator("jenny")
    chances = [ah.win_chance(scenario.tracks(doom=it).start()) for it in range(foe.doom_track)]
    assert chances == sorted(chances, reverse=True)


@pytest.mark.slow
def test_it_beats_the_base_rate_on_games_that_it_was_not_fitted_on():
    games = [ah.trace(ah.new_game(1 + seed % 3, seed=seed), BOT) for seed in range(96)]
    pairs = [(ah.win_chance(it), game[-1].outcome.won) for game in games for it in game[:-1:10]]
    rate = fmean(won for _, won in pairs)
    assert fmean((chance - won) ** 2 for chance, won in pairs) < rate * (1 - rate)


@pytest.mark.parametrize(
    ("ancient_one", "joe", "lives"),
    [
        ("nyarlathotep", {"clues": 3}, 3),  # each attack takes a clue
        ("ithaqua", {"stamina": 5}, 3),  # or 2 stamina
        ("yog sothoth", {}, 0),  # and he has no gate trophy
        ("cthulhu", {}, 7),  # maximums of 3 and 5, of which either may reach 0 last
    ],
)
def test_the_forecast_counts_the_attacks_that_an_investigator_can_fail(ancient_one, joe, lives):
    game = town(ancient_one, **joe).start()
    assert fighter(game, game.investigator("joe")).lives == lives


def test_the_estimate_counts_a_loss_that_an_ability_reduces():
    # Ithaqua takes 2 stamina, and Michael loses 1 fewer each time: 5 stamina last 5 attacks.
    game = ah.Scenario("ithaqua").investigator("michael", stamina=5).start()
    assert features(game)[1]["battle_lives"] == 5
