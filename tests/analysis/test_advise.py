"""`advise`: the ranking, its errors, and how it prints."""

import pickle
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from itertools import takewhile

import pytest

import arkham as ah
from arkham import effects as fx
from arkham.analysis import futures as race
from arkham.analysis.futures import future


def last_seal(chance="seeded"):
    """Joe has explored the gate, and a sixth seal wins. Otherwise the world soon ends."""
    town = ah.Scenario("azathoth", chance=chance).tracks(doom=13).gate("yuggoth", at="woods")
    town = town.gate("abyss", at="historical society")
    town = town.seal("graveyard", "black cave", "witch house", "the unnamable", "unvisited isle")
    return town.investigator("joe", at="woods", clues=5, explored=True, fight=5)


MIDGAME = ah.trace(ah.new_game(2, seed=5), ah.bots.Heuristic())[40]


def test_a_winning_move_comes_first_and_is_clear():
    advice = ah.advise(last_seal().start("movement"), futures=40)
    assert sorted(map(str, (it.action for it in advice))) == ["move uptown", "pass"]
    best, other = advice
    assert (str(best.action), advice.is_clear, other.is_clearly_worse) == ("pass", True, True)
    assert other.behind == pytest.approx(best.win_chance - other.win_chance)
    assert other.futures < best.futures == 40
    assert '"pass" is clearly the best' in str(advice)


def test_a_certain_win_has_no_error():
    game = ah.step(last_seal().dice(6, 6, 6).start("encounter"), "close fight")
    best = ah.advise(game, futures=5)[0]
    assert (str(best.action), best.win_chance, best.error) == ("seal", 1, 0)


def test_it_says_so_when_the_futures_cannot_tell_the_best_apart():
    advice = ah.advise(last_seal().start("upkeep"), futures=8)  # speed is of no use to him
    assert not advice.is_clear
    assert "Too close to call" in str(advice)
    assert "Too close to call" in advice._repr_html_()


def test_it_sees_nothing_hidden_and_the_seed_picks_the_futures():
    advice = ah.advise(MIDGAME, futures=6)
    assert advice == ah.advise(ah.reshuffle(MIDGAME, 9), futures=6)
    assert advice != ah.advise(MIDGAME, futures=6, seed=1)
    loaded = [last_seal().dice(*[face] * 9).start("encounter") for face in (1, 6)]
    assert ah.advise(loaded[0], futures=6) == ah.advise(loaded[1], futures=6)


@pytest.mark.slow
@pytest.mark.parametrize("kind", [ThreadPoolExecutor, ProcessPoolExecutor])
def test_every_executor_gives_the_same(kind):
    with kind(2) as executor:
        assert ah.advise(MIDGAME, futures=24, executor=executor) == ah.advise(MIDGAME, futures=24)


@pytest.mark.slow
@pytest.mark.parametrize("chance", ["seeded", "manual"])
def test_any_position_gets_every_action_once_and_in_order(chance):
    games = ah.trace(ah.new_game(2, ancient_one="yig", seed=4, chance=chance), ah.bots.Random())
    by_kind = {(game.phase, game.decision.kind): game for game in games[:-1]}
    for game in by_kind.values():
        advice = ah.advise(game, futures=1)
        assert [it.action for it in sorted(advice, key=lambda it: it.number)] == list(game.actions)
        chances = [it.win_chance for it in advice]
        assert 0 <= chances[-1] <= chances[0] <= 1
        assert chances == sorted(chances, reverse=True)
        assert advice == ah.advise(ah.reshuffle(game, 3), futures=1)


def test_a_roll_is_ranked_but_called_chance():
    advice = ah.advise(ah.step(last_seal("manual").start("encounter"), "close fight"), futures=4)
    assert advice[0].win_chance == 1 > advice[-1].win_chance
    assert "Chance decides" in str(advice)


def test_the_error_shrinks_with_more_futures():
    game = last_seal().start("encounter")
    assert ah.advise(game, futures=160)[0].error < ah.advise(game, futures=20)[0].error


@pytest.mark.parametrize("lines", [2, 3, 6, 13, 26, 50])
def test_a_long_menu_gets_no_more_than_five_times_the_futures(lines):
    def all_alike(_, lines, seeds):
        return [[0.5] * len(it) for it in seeds]

    samples = race.race([None] * lines, range(100), all_alike)
    assert len(samples[0]) == 100
    assert sum(map(len, samples)) <= 500


def test_two_futures_are_judged_by_the_spread_of_the_other_actions():
    best, steady = [0.6, 0.7] * 10, [0.58, 0.7, 0.6, 0.68] * 5
    far_behind, lucky_twice = [0.3, 0.5], [0.595, 0.695]
    _, _, far, near = race.deficits_to(best, [best, steady, far_behind, lucky_twice])
    assert far.is_clear != race.deficit(best, far_behind).is_clear
    assert near.is_clear != race.deficit(best, lucky_twice).is_clear
    assert (far.is_clear, near.is_clear) == (True, False)


def test_what_one_investigator_rolls_does_not_change_the_luck_of_the_next():
    town = ah.Scenario("azathoth").investigator("joe", at="woods", sneak=4, cards=["tommy gun"])
    town = town.monster("cultist", at="woods").investigator("jenny", at="yuggoth", area=1)
    game = ah.step(town.gate("yuggoth", at="graveyard").start("movement"), "pass")

    def jenny_after(action, seed):
        games = list(takewhile(lambda it: it.turn == game.turn, future(game, action, seed)))
        last = next(it for it in future(game, action, seed) if it.turn > game.turn)
        events = [event for it in (*games, last) for event in it.events]
        return [it for it in events if getattr(it, "investigator", "") == "jenny_barnes"][:4]

    for seed in range(5):
        fighting, evading = (jenny_after(action, seed) for action in game.actions)
        assert fighting == evading != []


def test_bad_arguments_are_named():
    with pytest.raises(ah.SetupError, match="futures must be from 1"):
        ah.advise(MIDGAME, futures=0)
    with pytest.raises(ah.IllegalAction, match="game is over"):
        ah.Table(ah.playout(last_seal().start(), ah.bots.Random())).advise()


def test_advice_is_a_value_and_names_in_it_stay_text():
    content = ah.BASE.adding(
        fx.Card("[red]<b>{Axe}", deck="common", wield=fx.Wield(hands=1, bonus=2))
    )
    town = ah.Scenario(content=content).investigator("joe", at="woods", cards=["red_b_axe"])
    game = ah.play(town.monster("cultist", at="woods").start("movement"), "pass; fight cultist")
    advice = ah.advise(game, futures=2)
    assert pickle.loads(pickle.dumps(advice)) == advice
    assert "[red]<b>{Axe}" in str(advice)
    assert "[red]&lt;b&gt;{Axe}" in advice._repr_html_()
    assert advice[0].reason in " ".join(str(advice[0]).split())
