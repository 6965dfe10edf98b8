"""`ArkhamEnv`: one agent makes every decision of the whole team."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from multiprocessing import current_process
from traceback import walk_stack
from typing import Any, Final, Literal, SupportsIndex, TypeAlias

import gymnasium
import numpy as np
from gymnasium.envs.registration import EnvSpec
from gymnasium.vector import SyncVectorEnv
from numpy.typing import NDArray

from arkham.analysis.estimate import win_chance
from arkham.commands.playing import new_game
from arkham.content import BASE, box, without_homebrew
from arkham.engine import take_action
from arkham.engine.queries import is_paused, seeded_answer_with_faces
from arkham.gym.action_numbers import ActionNumbers
from arkham.gym.observations import LARGEST_VALUE, Observation, Observer
from arkham.model.arguments import check_game, checked_seed
from arkham.model.components import Content
from arkham.model.errors import ArkhamError, IllegalAction, SetupError, WrongType
from arkham.model.names import quoted
from arkham.model.state import DEFAULT_RULES, PASS, Action, Game, Rules, changed_options
from arkham.model.terms import ChanceMode
from arkham.text.view import wordless_view


def index_in_vector(env: object) -> int:
    """The place of an environment in the vector that is now calling it, or 0 if none is."""
    for frame, _ in walk_stack(None):
        if isinstance(vector := frame.f_locals.get("self"), SyncVectorEnv):
            return next((index for index, it in enumerate(vector.envs) if it.unwrapped is env), 0)
    worker = re.fullmatch(r"Worker<\w+>-(\d+)", current_process().name)
    return int(worker[1]) if worker else 0


Info: TypeAlias = dict[str, Any]
ENVIRONMENT_ID: Final = "Arkham-v0"
ENTRY_POINT: Final = "arkham.gym:ArkhamEnv"
_ILLEGAL_REWARD: Final = -0.01
_MOST_IDLE_STEPS: Final = 1000


class ResetNeeded(ArkhamError, gymnasium.error.ResetNeeded):
    pass


class ArkhamEnv(gymnasium.Env[Observation, SupportsIndex]):
    """A Gymnasium environment with the options of `new_game`. A step is one decision.

    The reward is 1 for a win and -1 for a loss, or with `reward="win_chance"` the change in that
    chance at each step. An illegal action changes nothing, and costs 0.01.

    >>> from arkham.gym import ArkhamEnv
    >>> env = ArkhamEnv(["joe"], ancient_one="yig")
    >>> observation, info = env.reset(seed=7)
    >>> [env.action_names[number] for number in env.action_masks().nonzero()[0]]
    ['pass', 'set speed 3', 'set speed 5', 'set speed 6', ...]
    >>> observation, reward, *_ = env.step(env.action_names.index("set speed 6"))
    >>> print(observation[env.observation_names.index("investigator 0 has speed")])
    6.0
    """

    metadata = {"render_modes": ["ansi", "human"], "render_fps": 4}  # noqa: RUF012

    def __init__(
        self,
        investigators: int | str | Iterable[str] = 4,
        *,
        ancient_one: str | None = None,
        seed: int | None = None,
        rules: Rules | Mapping[str, Any] = DEFAULT_RULES,
        content: Content | list[str] = BASE,
        chance: ChanceMode = "seeded",
        herald: str | None = None,
        reward: Literal["outcome", "win_chance"] = "outcome",
        render_mode: Literal["ansi", "human"] | None = None,
    ) -> None:
        if reward not in ("outcome", "win_chance"):
            raise SetupError(f'reward must be "outcome" or "win_chance", not {quoted(reward)}.')
        if render_mode not in (None, *self.metadata["render_modes"]):
            # stable-baselines3 asks for "rgb_array", and does without only after a `TypeError`.
            raise WrongType(f'render_mode must be "ansi" or "human", not {quoted(render_mode)}.')
        content = box(*content) if isinstance(content, list) else content
        self._options: dict[str, Any] = {
            "investigators": investigators
            if isinstance(investigators, str) or not isinstance(investigators, Iterable)
            else list(investigators),
            "ancient_one": ancient_one,
            "rules": Rules(**rules) if isinstance(rules, Mapping) else rules,
            "content": content,
            "chance": chance,
            "herald": herald,
        }
        # A wrong option is refused now, and not at the first reset.
        example = new_game(**self._options, seed=seed)
        self._reward, self._win_chance = reward, 0.0
        self._team_size, self._herald = len(example.investigators), example.herald
        self._first_seed = None if seed is None else checked_seed(seed)
        self._start: Game | None = None
        self._numbers = ActionNumbers(content)
        self._observer = Observer(wordless_view(example))
        self._game: Game | None = None
        self._legal: dict[int, Action] = {}
        self._page, self._pages, self._idle_steps = 0, 1, 0
        self.render_mode = render_mode
        self.action_space = gymnasium.spaces.Discrete(len(self.action_names))
        shape = (len(self.observation_names),)
        self.observation_space = gymnasium.spaces.Box(-LARGEST_VALUE, LARGEST_VALUE, shape)
        self._made_by: EnvSpec | None = None

    @property
    def spec(self) -> EnvSpec | None:
        """The recipe to make this environment again. It has `to_json()`, but for homebrew."""
        arguments = dict(self._options, seed=self._first_seed, render_mode=self.render_mode)
        arguments["reward"] = self._reward
        arguments["rules"] = changed_options(self._options["rules"])
        content: Content = self._options["content"]
        if content == without_homebrew(content):
            arguments["content"] = [pack.id for pack in content.packs]
        team = arguments["investigators"]
        arguments["investigators"] = list(map(_id, team)) if isinstance(team, list) else _id(team)
        arguments |= {name: _id(arguments[name]) for name in ("ancient_one", "herald")}
        return replace(self._made_by or EnvSpec(ENVIRONMENT_ID, ENTRY_POINT), kwargs=arguments)

    @spec.setter
    def spec(self, spec: EnvSpec | None) -> None:
        self._made_by = spec

    @property
    def action_names(self) -> tuple[str, ...]:
        """What each number of the action space stands for."""
        return self._numbers.names

    @property
    def observation_names(self) -> tuple[str, ...]:
        """What each entry of an observation stands for."""
        return self._observer.names

    @property
    def game(self) -> Game:
        """The position that the agent now faces."""
        if self._game is None:
            raise ResetNeeded("There is no game yet: call reset() first.")
        return self._game

    @property
    def action_numbers(self) -> dict[Action, int]:
        """The number that `step` now takes for each legal action."""
        return {action: number for number, action in self._legal.items()}

    def action_masks(self) -> NDArray[np.bool_]:
        """A flag for each action number, true if it is legal now. None is once the game is over."""
        mask = np.zeros(len(self._numbers.names), np.bool_)
        for number in self._legal:
            mask[number] = True
        mask[self._numbers.next_page] = self._pages > 1
        return mask

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        """Start the game that `new_game` gives for this seed, or from `options={"start": game}`.

        Without a seed, the game's seed is drawn from the last one that was given. A reset with no
        argument at all, such as an autoreset, goes back to the `start` of the reset before it.
        """
        if seed is not None or options is not None:
            self._start = self._start_in(options)
        if seed is None and self._game is None and self._first_seed is not None:
            # `make_vec` gives all of its copies the same arguments.
            seed = self._first_seed + (index_in_vector(self) if self._made_by else 0)
        if seed is None:
            seed = int(self.np_random.integers(2**32))
        else:
            seed = checked_seed(seed)
            super().reset(seed=seed if seed >= 0 else seed % 2**64)  # it takes no negative seed
        self._go_to(self._start or new_game(**self._options, seed=seed))
        return self._observation.copy(), self._info(is_illegal=False)

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Info]:
        """Take an action by its number. An episode is truncated if 1,000 in a row play nothing."""
        game, number = self.game, self._checked_number(action)
        reward, is_illegal = 0.0, False
        if chosen := self._legal.get(number):
            before = self._win_chance
            self._go_to(take_action(game, chosen))
            if self._reward == "win_chance":
                reward = self._win_chance - before
            elif outcome := self.game.outcome:
                reward = 1.0 if outcome.won else -1.0
        else:
            self._idle_steps += 1
            if number == self._numbers.next_page and self._pages > 1:
                self._show_page((self._page + 1) % self._pages)
            else:
                reward, is_illegal = 0.0 if game.outcome else _ILLEGAL_REWARD, True
        is_over, is_stuck = self.game.outcome is not None, self._idle_steps >= _MOST_IDLE_STEPS
        return self._observation.copy(), reward, is_over, is_stuck, self._info(is_illegal)

    def render(self) -> Any:
        """The position and its menu as text: returned for `"ansi"`, and printed for `"human"`."""
        if self.render_mode == "human":
            print(self.game)
        return str(self.game) if self.render_mode == "ansi" else None

    def _go_to(self, game: Game) -> None:
        # An agent is asked neither to end a pause, nor for a roll or a draw.
        while unasked := PASS if is_paused(game) else seeded_answer_with_faces(game):
            game = take_action(game, unasked)
        self._game, self._idle_steps = game, 0
        self._win_chance = win_chance(game) if self._reward == "win_chance" else 0.0
        self._observation = self._observer.observe(wordless_view(game))
        self._show_page(0)
        if self.render_mode == "human":
            self.render()

    def _show_page(self, page: int) -> None:
        self._page = self._observation[-1] = page
        self._legal, self._pages = self._numbers.numbered(self.game.options, page)

    def _info(self, is_illegal: bool) -> Info:
        # `action_space.sample` takes its mask as int8.
        return {"action_mask": self.action_masks().view(np.int8), "illegal": is_illegal}

    def _checked_number(self, action: SupportsIndex) -> int:
        try:
            return range(len(self._numbers.names)).index(action.__index__())
        except (AttributeError, TypeError, ValueError):
            last = len(self._numbers.names) - 1
            raise IllegalAction(
                f"An action is a number from 0 to {last}, not {quoted(action)}. "
                "`action_numbers` has the number of each legal action."
            ) from None

    def _start_in(self, options: dict[str, Any] | None) -> Game | None:
        if options is not None and (not isinstance(options, Mapping) or set(options) - {"start"}):
            raise SetupError(f'options can only be {{"start": game}}, not {quoted(options)}.')
        if not options:
            return None
        start: Game = options["start"]
        check_game(start)
        if start.outcome:
            raise SetupError("The game to start from is already over.")
        if len(start.investigators) != self._team_size:
            raise SetupError(
                f"This environment has {self._team_size} seats, "
                f"and the game to start from has {len(start.investigators)}."
            )
        if (start.content, start.herald) != (self._options["content"], self._herald):
            raise SetupError("The game to start from has another content or herald than this one.")
        return start


def _id(option: object) -> object:
    """An option as JSON can hold it: a piece by its id, and an integer of NumPy as an `int`."""
    return int(option) if isinstance(option, SupportsIndex) else getattr(option, "id", option)
