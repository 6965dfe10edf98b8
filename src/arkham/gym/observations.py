"""A `GameView` as one flat array: the game, the board, the question, and each investigator."""

from collections.abc import Iterator
from typing import Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

from arkham.gym import features
from arkham.gym.features import Feature, Values
from arkham.model.components import Content
from arkham.views.game_view import GameView

Observation: TypeAlias = NDArray[np.float32]
LARGEST_VALUE: Final = 99


class _Section:
    """Some features, and their latest values."""

    def __init__(self, names: list[Feature]) -> None:
        self.index_of = {name: index for index, name in enumerate(names)}
        self.array = np.zeros(len(self.index_of), np.float32)
        self._made_from: object = None

    def fill(self, values: Values) -> None:
        """The values of one feature add up. One that the content gave no place is left out."""
        totals: dict[int, int] = {}
        for feature, value in values:
            if (index := self.index_of.get(feature)) is not None:
                totals[index] = totals.get(index, 0) + value
        array = self.array
        array.fill(0)
        for index, total in totals.items():
            is_in_range = -LARGEST_VALUE <= total <= LARGEST_VALUE
            array[index] = total if is_in_range else LARGEST_VALUE * np.sign(total)

    def fill_if_changed(self, pieces: tuple[object, ...], values: Values) -> None:
        """Most steps leave the board and all but one investigator as they were."""
        if pieces != self._made_from:
            self.fill(values)
            self._made_from = pieces

    def names(self, prefix: str = "") -> Iterator[str]:
        return (f"{prefix}{group} {item}" for group, item in self.index_of)


class Observer:
    """Makes the observations of games with one content and one number of investigators."""

    def __init__(self, content: Content, team_size: int) -> None:
        self._game = _Section(features.game_features(content))
        self._board = _Section(features.board_features(content))
        self._question = _Section(features.question_features(content))
        self._seats = [_Section(features.investigator_features(content)) for _ in range(team_size)]
        self._page = _Section([("page of", "spares")])  # the environment fills this in
        self.names = (
            *(name for part in (self._game, self._board, self._question) for name in part.names()),
            *(name for n, it in enumerate(self._seats) for name in it.names(f"investigator {n} ")),
            *self._page.names(),
        )

    def observe(self, seen: GameView) -> Observation:
        """The investigator who decides comes first, and the others follow clockwise."""
        asked = seen.question
        self._game.fill(features.game_values(seen))
        self._board.fill_if_changed(features.board_pieces(seen), features.board_values(seen))
        self._question.fill(features.question_values(asked, seen) if asked else iter(()))
        for seat, who in zip(self._seats, seen.investigators, strict=True):
            seat.fill_if_changed((who,), features.investigator_values(who, seen))
        first = asked.who.seat if asked else seen.first_player
        seats = self._seats[first:] + self._seats[:first]
        sections = (self._game, self._board, self._question, *seats, self._page)
        return np.concatenate([section.array for section in sections])
