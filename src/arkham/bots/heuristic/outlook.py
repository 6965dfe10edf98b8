"""`Outlook`: one investigator's dice, and what his health and his means are worth to him now."""

from collections.abc import Callable
from functools import cached_property, lru_cache, wraps
from typing import Any, TypeVar

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.chances import MOST_CLUES, Luck
from arkham.bots.heuristic.sums import add_up
from arkham.engine.queries import (
    CHECK_STATS,
    gate_limit,
    lowest_success,
    modifier_total,
    seal_cost,
    spendable_clues,
)
from arkham.model.components.kinds import AncientOne
from arkham.model.effects import Check, parts
from arkham.model.effects.conditions import Has
from arkham.model.state.game import Game
from arkham.model.state.investigator import Investigator
from arkham.model.terms import SKILL_OF, CheckKind

F = TypeVar("F", bound=Callable[..., Any])


def remembered(function: F) -> F:
    """Work a function of an outlook out once for each of its further arguments."""

    @wraps(function)
    def recall(outlook: "Outlook", *args: object) -> Any:
        key = (function, *args)
        known = outlook.known.get(key)
        if known is None:
            known = outlook.known[key] = function(outlook, *args)
        return known

    return recall  # type: ignore[return-value]


@lru_cache(maxsize=64)
def demands(ancient_one: AncientOne) -> frozenset[str]:
    """What the Ancient One asks everybody to have, once it is awake."""
    everything = parts((ancient_one.attack, ancient_one.abilities))
    return frozenset(part.what for part in everything if isinstance(part, Has))


@lru_cache(maxsize=64)
def attack_checks(ancient_one: AncientOne) -> list[Check]:
    """The checks with which its attack can be warded off."""
    return [part for part in parts(ancient_one.attack) if isinstance(part, Check)]


@lru_cache(maxsize=64)
def vitality(points: int) -> float:
    """The worth of so much sanity or stamina: the last points count most."""
    return add_up(weights.VITALITY / point for point in range(1, points))


def loss_cost(points: int, lost: int, collapse: float) -> float:
    """The cost of losing some of his sanity or stamina."""
    if lost <= 0:
        return 0
    return vitality(points) + (collapse if lost >= points else -vitality(points - lost))


def _wealth(money: int, reserve: int) -> float:
    useful = min(money, weights.PLENTY) * weights.DOLLAR
    return useful + min(money, reserve) * weights.RESERVED_DOLLAR + money * weights.IDLE_DOLLAR


class Outlook:
    """A position as one investigator sees it."""

    def __init__(
        self, game: Game, who: Investigator, ordinary: bool = False, pondering: tuple[str, ...] = ()
    ) -> None:
        self.game, self.who = game, who
        self.ordinary = ordinary  # a made-up position, which stands for any
        self.pondering = pondering  # what is being weighed, in case its effects lead back to it
        self.known: dict[tuple[object, ...], Any] = {}
        self._bonuses: dict[CheckKind, int] = {}

    def about(self, topic: str) -> "Outlook":
        return Outlook(self.game, self.who, self.ordinary, (*self.pondering, topic))

    def bonus(self, kind: CheckKind) -> int:
        """The dice that he adds to his slider in a check."""
        if kind in self._bonuses:
            return self._bonuses[kind]
        game, who, about = self.game, self.who, (kind, SKILL_OF[kind])
        extra = sum(dice for _, dice in who.boosts) if who.boosts else 0
        for stat in CHECK_STATS[kind, SKILL_OF[kind]]:
            if who.abilities.get(stat):
                extra += modifier_total(game, who, stat, about)
        self._bonuses[kind] = extra
        return extra

    def dice(self, kind: CheckKind) -> int:
        shown: int = getattr(self.who, SKILL_OF[kind])
        return shown + self.bonus(kind)

    @cached_property
    def faces(self) -> int:
        return 7 - lowest_success(self.game, self.who)

    @cached_property
    def spare_clues(self) -> int:
        """How many clues he has beyond the cost of a seal. Less than 0, if he lacks some."""
        return spendable_clues(self.who) - seal_cost(self.game, self.who)

    @cached_property
    def luck(self) -> Luck:
        game, who, spare = self.game, self.who, self.spare_clues
        clues, price = spendable_clues(who), weights.CLUE
        if game.awakened_by:
            price = weights.BATTLE_CLUE if attack_checks(game.ancient_one) else weights.TRIFLE
            price += weights.LIFELINE * self.needs("clues")
        elif spare > 0:
            clues, price = spare, weights.SPARE_CLUE
        elif spare == 0:
            price = weights.LAST_CLUE if who.area or who.explored else weights.LAST_CLUE_IN_TOWN
        each = 1 + modifier_total(game, who, "clue_dice")
        rerolling = game.rules.clues == "reroll"
        return Luck(self.faces, min(clues, MOST_CLUES), price, each, rerolling)

    def clues_worth(self, more: int) -> float:
        """What it is worth to have so many more clues, or with a negative number fewer."""
        if more < 0:
            return more * min(self.luck.price, weights.CLUE + weights.LAST_CLUE / -more)
        wanted = min(more, max(0, weights.CLUE_MARGIN - self.spare_clues))
        spare = weights.SPARE_CLUE + weights.LIFELINE * self.needs("clues")
        return wanted * max(spare, weights.CLUE) + (more - wanted) * spare

    def money_worth(self, more: int) -> float:
        """Likewise for dollars. The first few keep him in health, and his creditors quiet."""
        who = self.who
        indebted = any(it.amount < 0 for _, it in who.abilities.get("score", ()))
        reserve = weights.DEBTORS_RESERVE if indebted else weights.RESERVE
        return _wealth(max(0, who.money + more), reserve) - _wealth(who.money, reserve)

    @cached_property
    def spare_trophies(self) -> int:
        """How many gate trophies a closing victory would leave over, once every gate is closed."""
        game = self.game
        needed = len(game.investigators) + (game.rules.gate_victory == "more_than_players")
        return sum(len(who.gate_trophies) for who in game.investigators) + len(game.gates) - needed

    @cached_property
    def dread(self) -> float:
        """How near the final battle is, from 0 to 1. It is 0 if there will be none."""
        game = self.game
        if game.awakened_by or game.ancient_one.attack is None:
            return float(game.awakened_by is not None)
        left = min(
            game.ancient_one.doom_track - game.doom, 2 * (gate_limit(game) - len(game.gates))
        )
        return max(0, 1 - (left - 1) / weights.WARNING)

    def needs(self, holding: str) -> float:
        """How badly he needs clues or trophies in order to last in the final battle, up to 1."""
        return self.dread if holding in demands(self.game.ancient_one) else 0

    @cached_property
    def collapse(self) -> float:
        """The cost of going insane or falling unconscious."""
        who = self.who
        if self.game.awakened_by:
            return weights.DEVOURED
        items = sum(held.card.item for held in who.cards)
        cost = weights.COLLAPSE + who.clues // 2 * weights.CLUE + items // 2 * weights.LOST_ITEM
        return cost + (weights.LOST if who.area or who.explored else 0)

    def harm(self, sanity: int, stamina: int) -> float:
        """The cost of losing so much sanity and stamina."""
        who = self.who
        falls = 0 < who.sanity <= sanity or 0 < who.stamina <= stamina
        collapse = self.collapse if falls else 0
        return loss_cost(who.sanity, sanity, collapse) + loss_cost(who.stamina, stamina, collapse)
