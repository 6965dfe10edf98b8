"""`win_chance`: two small networks, one for the town and one for the final battle.

Each reads features of what the players can see. `examples/fit_win_chance.py` fits them.
"""

from arkham.advice.estimate.battle_features import battle_features
from arkham.advice.estimate.network import fitted_networks
from arkham.advice.estimate.town_features import town_features
from arkham.model.arguments import check_game
from arkham.model.state import Game


def win_chance(game: Game) -> float:
    """A quick estimate of the chance that `Heuristic` wins from here. It sees nothing hidden.

    It is 0 or 1 for a finished game, and never for another.

    >>> import arkham as ah
    >>> game = ah.Scenario().investigator("joe").investigator("jenny").start()
    >>> ah.win_chance(game) > ah.win_chance(ah.edit(game).tracks(doom=8).done())
    True
    """
    check_game(game)
    if game.outcome:
        return float(game.outcome.won)
    network, inputs = features(game)
    return fitted_networks()[network].chance(inputs)


def features(game: Game) -> tuple[str, dict[str, float]]:
    """The name of the network for an unfinished game, and that network's inputs."""
    return ("battle", battle_features(game)) if game.awakened_by else ("town", town_features(game))
