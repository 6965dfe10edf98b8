"""`RulesView`: the rules that a game is played by, with the numbers that they come to."""

from typing import NamedTuple

from arkham.engine import queries
from arkham.model.components import NO_ABILITIES, AbilityIndex, Content
from arkham.model.state import DEFAULT_RULES, Game, Rules


class Limits(NamedTuple):
    """The numbers that depend on the size of the team."""

    monsters: int
    outskirts: int  # the most that they hold without emptying
    overrun: int
    gates: int
    gate_trophies: int


class RulesView(NamedTuple):
    """Outside any game, the rules are the usual ones, and there is no team to give them limits."""

    content: Content
    rules: Rules = DEFAULT_RULES
    seal_clues: int = DEFAULT_RULES.seal_clues  # for whoever decides
    limits: Limits | None = None
    town_abilities: AbilityIndex = NO_ABILITIES
    can_win_battle: bool = True


def rules_view(game: Game) -> RulesView:
    who = game.investigators[game.first_player] if game.outcome else queries.question(game).who
    limits = Limits(
        queries.monster_limit(game),
        queries.outskirts_room(game),
        queries.overrun_limit(game),
        queries.gate_limit(game),
        queries.gate_trophies_to_win(game),
    )
    return RulesView(
        game.content,
        game.rules,
        queries.seal_cost(game, who),
        limits,
        game.town_abilities,
        can_win_battle=game.ancient_one.attack is not None,
    )
