"""A bot that plays like a competent group of players.

It puts a value on everything, on the one scale of `weights`. `values` works those values out,
`planning` uses them to plan a turn, and `answers` picks the action for each kind of question.
"""

from attrs import frozen

from arkham.bots.heuristic.answers.dispatch import best_action
from arkham.bots.random import chance_answer
from arkham.model.state import Action, Game


@frozen
class Heuristic:
    """Gathers clues, shops, fights by the odds, and seals. It sees only what the players see.

    >>> import arkham as ah
    >>> scenario = ah.Scenario().investigator("joe", at="rivertown").clues(3, at="graveyard")
    >>> ah.bots.Heuristic()(scenario.start(phase="movement"))
    <Action move graveyard>
    """

    def __call__(self, game: Game) -> Action:
        if outcome := chance_answer(game):
            return outcome
        if len(game.options) == 1:  # an edit or an old save can leave a single answer
            return game.options[0]
        return best_action(game)
