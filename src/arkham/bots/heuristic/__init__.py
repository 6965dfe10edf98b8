"""A bot that plays like a competent table.

It weighs everything on one scale, whose rates are in `weights`. `worth`, `fortunes`, `cards`,
`fights`, `gates` and `rumors` apply them to effects. `places`, `goals`, `routes` and `sliders` plan
a turn. The modules that are imported below answer the questions.
"""

from attrs import frozen

from arkham.bots.errors import nothing_to_choose
from arkham.bots.heuristic import combat, offers, rolls, trades, turns  # noqa: F401
from arkham.bots.heuristic.outlook import Outlook
from arkham.bots.heuristic.questions import ANSWERS, at_face_value
from arkham.engine.queries import question
from arkham.model.state.actions import Action
from arkham.model.state.game import Game


@frozen
class Heuristic:
    """Gathers clues, shops, fights by the odds, and seals. It sees only what the players see."""

    def __call__(self, game: Game) -> Action:
        if game.decision is None:
            raise nothing_to_choose()
        step, who, _, _ = question(game)
        return ANSWERS.get(type(step), at_face_value)(Outlook(game, who), step)
