"""All that other packages may ask of a position. Nothing here changes one."""

from arkham.engine.board.gates import closing_check, seal_cost
from arkham.engine.board.monsters import effective_monster, total_toughness
from arkham.engine.board.places import closed_places, gates_back_to_arkham, open_places
from arkham.engine.board.surge import is_placing_odd_monster
from arkham.engine.board.tracks import (
    gate_limit,
    in_outskirts,
    monster_limit,
    monsters_in_town,
    outskirts_room,
)
from arkham.engine.cards.conditions import cards_of, condition_holds, in_same_place
from arkham.engine.cards.drawing import cards_to_deal, purchase_price
from arkham.engine.cards.standing_abilities import modifier_total
from arkham.engine.checks.dice_pool import (
    CHECK_STATS,
    check_bonuses,
    count_successes,
    dice_count,
    dice_per_clue,
    successes_to_improve,
)
from arkham.engine.checks.rolls import lowest_success
from arkham.engine.combat.meeting import evade_check
from arkham.engine.combat.opponents import monster_topics, opponent, weapon_bonus, worth_enchanting
from arkham.engine.combat.rounds import combat_check
from arkham.engine.investigators.costs import (
    can_pay,
    casting_cost,
    clue_cards,
    movement_points,
    spendable_clues,
)
from arkham.engine.phases.movement import unfaced_monsters
from arkham.engine.phases.mythos import stays_in_play
from arkham.engine.phases.rumors import on_rumor
from arkham.model.state.game import NOBODY, Game
from arkham.model.state.question import Question

__all__ = [
    "CHECK_STATS",
    "can_pay",
    "cards_of",
    "cards_to_deal",
    "casting_cost",
    "check_bonuses",
    "closed_places",
    "closing_check",
    "clue_cards",
    "combat_check",
    "condition_holds",
    "count_successes",
    "dice_count",
    "dice_per_clue",
    "effective_monster",
    "evade_check",
    "gate_limit",
    "gates_back_to_arkham",
    "in_outskirts",
    "in_same_place",
    "is_placing_odd_monster",
    "lowest_success",
    "modifier_total",
    "monster_limit",
    "monster_topics",
    "monsters_in_town",
    "movement_points",
    "on_rumor",
    "open_places",
    "opponent",
    "outskirts_room",
    "pending_step_count",
    "purchase_price",
    "question",
    "seal_cost",
    "spendable_clues",
    "stays_in_play",
    "successes_to_improve",
    "total_toughness",
    "unfaced_monsters",
    "weapon_bonus",
    "worth_enchanting",
]


def pending_step_count(game: Game) -> int:
    """How many steps are under way or waiting, the one that asks included."""
    return len(game.agenda)


def question(game: Game) -> Question:
    """What is being asked, in a game that is not over."""
    step, seat, source, result = game.agenda[-1]
    who = game.investigators[game.first_player if seat == NOBODY else seat]
    return Question(step, who, source, result)
