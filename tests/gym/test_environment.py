"""`ArkhamEnv`: Gymnasium's contract, the numbers of actions, and what an observation shows."""

import pickle
import subprocess
import sys
from functools import partial
from itertools import islice

import gymnasium
import numpy as np
import pytest
from gymnasium.envs.registration import EnvSpec
from gymnasium.utils.env_checker import check_env

import arkham as ah
from arkham import effects as fx
from arkham.gym import ArkhamEnv

JOE = ah.Scenario("yig").investigator("joe", at="woods", fight=4, sneak=2)


def started(game):
    env = ArkhamEnv(len(game.investigators), content=game.content)
    return env, env.reset(options={"start": game})[0]


def shown(game):
    env, observation = started(game)
    return {name: it for name, it in zip(env.observation_names, observation, strict=True) if it}


def legal_names(env):
    return {env.action_names[number] for number in np.flatnonzero(env.action_masks())}


def random_steps(env, seed):
    """The observation before each step of a game."""
    observation, info = env.reset(seed=seed)
    env.action_space.seed(seed)
    while not env.game.outcome:
        yield observation
        observation, *_, info = env.step(env.action_space.sample(mask=info["action_mask"]))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "make", [ArkhamEnv, partial(ArkhamEnv, ["joe"], seed=3, chance="manual", render_mode="ansi")]
)
def test_it_passes_gymnasiums_checker_without_a_warning(make):
    check_env(make())


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("mode", ["sync", "async"])
def test_a_vector_of_games_plays_on_past_their_ends(mode):
    rules = ah.Rules(starting_doom=12)
    many = gymnasium.make_vec("Arkham-v0", 2, mode, investigators=1, ancient_one="aza", rules=rules)
    _, infos = many.reset(seed=0)
    many.action_space.seed(0)
    total = np.zeros(2)
    for _ in range(100):
        numbers = many.action_space.sample(mask=tuple(infos["action_mask"]))
        observations, rewards, *_, infos = many.step(numbers)
        assert observations in many.observation_space
        assert not infos["illegal"].any()
        total += rewards
    many.close()
    assert (total <= -2).all()


@pytest.mark.parametrize("mode", ["sync", "async"])
def test_the_copies_of_a_seeded_vector_deal_the_games_of_successive_seeds(mode):
    many = gymnasium.make_vec("Arkham-v0", 3, mode, investigators=1, seed=7)
    many.reset()
    assert many.get_attr("game") == tuple(ah.new_game(1, seed=seed) for seed in (7, 8, 9))
    many.reset()
    assert len(set(many.get_attr("game"))) == 3
    many.close()


def test_a_seed_that_was_meant_for_one_environment_is_kept():
    by_hand = gymnasium.vector.SyncVectorEnv([partial(ArkhamEnv, 1, seed=it) for it in (5, 4)])
    alone = gymnasium.make("Arkham-v0", seed=7)
    by_hand.reset()
    alone.reset()
    assert [it.seed for it in (*by_hand.get_attr("game"), alone.unwrapped.game)] == [5, 4, 7]


def test_an_autoreset_goes_back_to_the_start():
    town = ah.Scenario("yig", rules=ah.Rules(seals_to_win=1)).gate("abyss", at="woods")
    town = town.investigator("joe", at="woods", explored=True, cards=["elder_sign"])
    start, many = town.start("encounter"), gymnasium.make_vec("Arkham-v0", 2, investigators=1)
    many.reset(seed=0, options={"start": start})
    win = [many.get_attr("action_names")[0].index("use elder_sign")] * 2
    for _ in range(2):
        assert many.step(win)[2].all()
        many.step(win)  # the autoreset
        assert many.get_attr("game") == (start, start)


@pytest.mark.parametrize("arguments", [{"seed": 3}, {"options": {}}])
def test_a_reset_with_arguments_forgets_the_start(arguments):
    env, _ = started(JOE.start())
    for given in (arguments, {}):
        env.reset(**given)
        assert env.game.phase == "setup"


@pytest.mark.parametrize("make", [ArkhamEnv, partial(gymnasium.make, "Arkham-v0")])
@pytest.mark.parametrize(
    "options",
    [
        {"seed": 1},
        {"seed": np.int64(2), "investigators": np.int64(2), "rules": ah.Rules.rulebook()},
        {"seed": 3, "investigators": ("joe", ah.BASE.investigators["kate"])},
        {"seed": 4, "ancient_one": ah.BASE.ancient_ones["yig"], "content": ah.BASE},
    ],
)
def test_the_spec_goes_through_json_and_makes_the_same_environment(make, options):
    again = EnvSpec.from_json(make(**options).spec.to_json()).make()
    again.reset()
    assert again.unwrapped.game == ah.new_game(**options)


@pytest.mark.filterwarnings("ignore:.*render_mode")
def test_pictures_are_refused_with_the_error_after_which_stable_baselines_does_without():
    with pytest.raises(TypeError, match="render_mode must be") as caught:
        gymnasium.make("Arkham-v0", render_mode="rgb_array")
    assert isinstance(caught.value, ah.SetupError)


def test_a_seed_gives_the_game_of_new_game_and_fixes_those_that_follow():
    options = {"ancient_one": "hastur", "rules": ah.Rules(seal_clues=3)}
    one, other = ArkhamEnv(iter(["joe", "kate"]), **options), ArkhamEnv(2, seed=7, **options)
    one.reset(seed=7)
    other.reset()
    assert one.game == ah.new_game(["joe", "kate"], seed=7, **options)
    assert other.game == ah.new_game(2, seed=7, **options)
    one.reset()
    other.reset()
    assert one.game.seed == other.game.seed != 7


@pytest.mark.parametrize("size", [1, 4, 8])
def test_each_action_has_one_number_which_names_it(size):
    env = ArkhamEnv(size)
    assert env.action_names == ArkhamEnv(2, rules=ah.Rules.rulebook()).action_names
    for observation in random_steps(env, seed=size):
        assert observation in env.observation_space
        numbers = env.action_numbers
        assert set(numbers) == set(env.game.actions)
        assert sorted(numbers.values()) == list(np.flatnonzero(env.action_masks()))
        for action, number in numbers.items():
            if env.action_names[number].startswith("spare"):
                assert {"exhausted", "worn"} & set(action.args) or int(action.args[0][1:]) > 20
            else:
                assert str(action).startswith(env.action_names[number])


def test_the_bots_game_is_the_same_by_numbers_and_only_its_end_is_rewarded():
    env, bot, rewards = ArkhamEnv(), ah.bots.Heuristic(), []
    env.reset(seed=2)
    while not env.game.outcome:
        _, reward, is_over, truncated, _ = env.step(env.action_numbers[bot(env.game)])
        assert (is_over, truncated) == (env.game.outcome is not None, False)
        rewards.append(reward)
    assert env.game == ah.playout(ah.new_game(seed=2), bot)
    assert rewards == [0] * (len(rewards) - 1) + [1 if env.game.outcome.won else -1]
    assert not env.action_masks().any()
    assert env.step(0)[1:3] == (0, True)


def test_a_win_is_worth_one():
    town = ah.Scenario("yig", rules=ah.Rules(seals_to_win=1)).gate("abyss", at="woods")
    town = town.investigator("joe", at="woods", explored=True, cards=["elder_sign"])
    env, _ = started(town.start("encounter"))
    assert env.step(env.action_names.index("use elder_sign"))[1:3] == (1, True)


def test_every_sum_of_a_rich_trade_is_on_some_page():
    town = ah.Scenario().investigator("joe", at="woods", money=70)
    game = ah.step(
        town.investigator("jenny", at="woods", money=25).start("movement"), "trade jenny"
    )
    env, _ = started(game)
    reached = set()
    for page in (1, 2, 3, 0):  # 55 sums are above $20
        reached |= set(env.action_numbers)
        observation, reward, *_, info = env.step(env.action_names.index("next page"))
        assert (observation[-1], reward, info["illegal"], env.game) == (page, 0, False, game)
    assert reached == set(game.actions)
    env.step(env.action_names.index("next page"))
    env.step(env.action_names.index("spare 1"))
    assert env.game == ah.step(game, "give $37")


def test_a_second_monster_of_a_kind_to_claim_takes_a_spare():
    net = fx.Card("Net", deck="common", abilities=[fx.Use("movement", fx.ClaimMonster("board"))])
    town = ah.Scenario(content=ah.BASE.adding(net)).investigator("joe", cards=["net"])
    town = town.monster("ghoul", at="woods").monster("ghoul", at="uptown")
    env, _ = started(town.start("movement"))
    env.step(env.action_names.index("use net"))
    assert legal_names(env) == {"take ghoul", "spare 1"}


def test_homebrew_has_numbers_and_features_of_its_own():
    crowbar = fx.Card("Crowbar", deck="common", wield=fx.Wield(hands=1, bonus=2))
    thin_air = fx.HouseRule("Thin Air", abilities=[fx.Modifier("max_stamina", -1)])
    town = ah.Scenario("yig", content=ah.BASE.adding(crowbar, thin_air))
    town = town.investigator("joe", at="woods", cards=["crowbar", "knife"])
    game = ah.play(town.monster("cultist", at="woods").start("movement"), "pass; fight cultist")
    assert "attack crowbar knife" in legal_names(started(game)[0])
    assert shown(game)["investigator 0 holds crowbar"] == 1
    assert shown(game)["investigator 0 has max_stamina"] == 5


def test_an_illegal_action_changes_nothing_and_many_truncate_the_episode():
    env, before = started(JOE.start("movement"))
    game, flee = env.game, env.action_names.index("flee")
    after, reward, is_over, truncated, info = env.step(flee)
    assert (env.game, reward, is_over, truncated) == (game, -0.01, False, False)
    assert info["illegal"]
    assert after is not before
    assert (after == before).all()
    assert [env.step(flee)[3] for _ in range(999)] == [False] * 998 + [True]


@pytest.mark.parametrize("wrong", [-1, 10**6, 1.0, "pass", None, np.array([0, 1])])
def test_what_is_no_number_of_the_space_is_refused(wrong):
    with pytest.raises(ah.IllegalAction, match="a number from 0 to"):
        started(JOE.start())[0].step(wrong)


def test_a_step_needs_a_reset():
    with pytest.raises(gymnasium.error.ResetNeeded, match="call reset"):
        ArkhamEnv().step(0)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"begin": JOE.start()}, "can only be"),
        ({"start": ah.Table(JOE.start())}, "table.game"),
        ({"start": ah.new_game(2)}, "has 2"),
        ({"start": ah.new_game(1, content=ah.BASE.without("yig"))}, "another content"),
        ({"start": ah.playout(JOE.start(), ah.bots.Random())}, "already over"),
    ],
)
def test_a_start_that_does_not_fit_is_refused(options, cause):
    with pytest.raises(ah.SetupError, match=cause):
        ArkhamEnv(1).reset(options=options)


def test_the_seed_answers_manual_chance():
    env = ArkhamEnv(1, chance="manual")
    kinds = {env.game.decision.kind for _ in random_steps(env, seed=1)}
    assert "movement" in kinds
    assert not kinds & {"dice", "reveal"}


def test_an_observation_depends_on_nothing_hidden_and_on_no_earlier_step():
    env, other = ArkhamEnv(3), ArkhamEnv(3)
    for step, observation in enumerate(random_steps(env, seed=5)):
        other.reset(seed=step)  # so that it has nothing of the last position to reuse
        assert (
            other.reset(options={"start": ah.reshuffle(env.game, step)})[0] == observation
        ).all()


def test_an_observation_has_the_numbers_of_the_view():
    env = ArkhamEnv(2)
    for observation in islice(random_steps(env, seed=4), 0, None, 10):
        values = dict(zip(env.observation_names, observation, strict=True))
        seen = ah.view(env.game)
        assert all(values[f"track {name}"] == it.level for name, it in seen.tracks.items())
        assert values[f"decision {seen.decision.kind}"] == 1
        assert values[f"investigator 0 is {seen.decision.investigator}"] == 1
        for place in {monster.place for monster in seen.monsters}:
            here = [monster.toughness for monster in seen.monsters if monster.place == place]
            assert values[f"toughness at {place}"] == sum(here)


def test_an_observation_says_what_is_asked():
    met = ah.step(JOE.monster("ghoul", at="woods").start("movement"), "pass")
    expected = {
        "decision monster": 1,
        "facing ghoul": 1,
        "monster ambush": 1,
        "monsters at woods": 1,
    }
    assert expected.items() <= shown(met).items()
    town = ah.Scenario("yig").investigator("joe", at="woods", sneak=4, clues=1).dice(1)
    rolled = ah.play(town.monster("cultist", at="woods").start("movement"), "pass; evade cultist")
    expected = {
        "decision check": 1,
        "check evade": 1,
        "roll dice": 1,
        "question spendable_clues": 1,
    }
    assert expected.items() <= shown(rolled).items()


def test_a_number_too_large_for_the_space_is_capped():
    game = ah.Scenario().investigator("joe", money=500).start()
    assert shown(game)["investigator 0 has money"] == 99


def test_a_pickled_environment_plays_on_as_the_original_does():
    env = ArkhamEnv(2)
    env.reset(seed=1)
    env.step(0)
    copy = pickle.loads(pickle.dumps(env))
    assert (copy.step(0)[0] == env.step(0)[0]).all()
    assert (copy.reset()[0] == env.reset()[0]).all()


def test_rendering_gives_or_prints_the_position(capsys):
    env = ArkhamEnv(1, render_mode="ansi")
    env.reset(seed=1)
    assert env.render() == str(env.game)
    ArkhamEnv(1, render_mode="human").reset(seed=1)
    assert capsys.readouterr().out == f"{env.game}\n"


def test_without_gymnasium_the_error_names_the_extra():
    program = "import sys; sys.modules['gymnasium'] = None; import arkham.gym"
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.stderr.splitlines()[-1].endswith('python -m pip install ".[gym]"')


def test_two_gates_cannot_swap_worlds_unseen():
    one = JOE.gate("abyss", at="graveyard").gate("yuggoth", at="black_cave")
    other = JOE.gate("yuggoth", at="graveyard").gate("abyss", at="black_cave")
    assert shown(one.start()) != shown(other.start())


@pytest.mark.slow
@pytest.mark.parametrize("packs", [[], ["black goat", "king in yellow"]], ids=str)
def test_an_observation_tells_apart_any_two_positions_that_a_view_does(packs):
    content = ah.box(*packs)
    env, views = ArkhamEnv(2, content=content, herald=min(content.heralds, default=None)), {}
    for seed in range(2):
        for observation in islice(random_steps(env, seed), 200):
            view = ah.view(env.game).to_dict() | {"story": None}  # which is of the last step
            assert views.setdefault(observation.tobytes(), view) == view


@pytest.mark.slow
def test_the_rewards_of_win_chance_add_up_to_the_result_less_the_first_chance():
    env, bot = ArkhamEnv(2, content=["black goat"], reward="win_chance"), ah.bots.Heuristic()
    env.reset(seed=1)
    first, rewards = ah.win_chance(env.game), []
    while not env.game.outcome:
        before = ah.win_chance(env.game)
        rewards.append(env.step(env.action_numbers[bot(env.game)])[1])
        assert rewards[-1] == pytest.approx(ah.win_chance(env.game) - before)
    assert sum(rewards) == pytest.approx(env.game.outcome.won - first)
    assert sum(map(bool, rewards)) > env.game.turn
