"""What an Ancient One does in the final battle, and how long an investigator survives it."""

from functools import lru_cache
from typing import NamedTuple

from arkham.bots.heuristic.dice_odds import pass_chance
from arkham.bots.heuristic.float_sum import add_up
from arkham.model import effects as fx
from arkham.model.components import AncientOne, Content, Modifier, Trigger

MOST_ROUNDS = 20
_HOLDINGS = ("sanity", "stamina", "clues", "monster_trophies", "gate_trophies")
_ROLLED_LOSS = 3  # what a loss counts for that is no plain number


class Attack(NamedTuple):
    """As far as the Ancient One's effects show it."""

    check: fx.Check | None  # that spares an investigator its attack
    losses: tuple[tuple[str, int], ...]  # to one attack, of holdings that are fatal to run out of
    lowers_maximums: bool
    regained_doom: int  # in each round
    takes_items: bool  # as it awakens
    gives: tuple[str, ...]  # cards, as it awakens

    def faces_given(self, content: Content) -> int:
        """The change that those cards make to the faces of a die that are a success."""
        abilities = [it for card in self.gives for it in content.cards[card].abilities]
        modifiers = [it for it in abilities if isinstance(it, Modifier)]
        return sum(it.amount for it in modifiers if it.stat == "success_faces")


@lru_cache(maxsize=64)
def attack_of(ancient_one: AncientOne) -> Attack:
    attack = list(fx.parts(ancient_one.attack or fx.NOTHING))
    triggers = [it for it in ancient_one.abilities if isinstance(it, Trigger)]
    awakening = list(fx.parts(tuple(it for it in triggers if it.moment == "awakening")))
    fatal = {"sanity", "stamina"} | {it.what for it in attack if isinstance(it, fx.Has)}
    amounts = [
        (holding, getattr(loss, holding))
        for loss in attack
        if isinstance(loss, fx.Lose)
        for holding in _HOLDINGS
        if holding in fatal and getattr(loss, holding)
    ]
    return Attack(
        check=next((it for it in attack if isinstance(it, fx.Check)), None),
        losses=tuple((it, lost if isinstance(lost, int) else _ROLLED_LOSS) for it, lost in amounts),
        lowers_maximums=any(isinstance(it, fx.LowerMax) for it in attack),
        regained_doom=sum(
            it.tokens for it in fx.parts(ancient_one.after_attack) if isinstance(it, fx.Doom)
        ),
        takes_items=any(isinstance(it, fx.EachItem) for it in awakening),
        gives=tuple(it.card for it in awakening if isinstance(it, fx.Take)),
    )


@lru_cache(maxsize=4096)
def rounds_survived(
    lives: int, dice: int, change: int, needed: int, faces: int
) -> tuple[float, float]:
    """The mean and variance of the rounds that someone lasts, whose dice `change` each round.

    They are devoured once they have failed `lives` checks.
    """
    by_failures = [1.0] + [0.0] * (lives - 1) if lives else []
    mean = mean_square = 0.0
    for number in range(MOST_ROUNDS):
        alive = add_up(by_failures)
        mean, mean_square = mean + alive, mean_square + (2 * number + 1) * alive
        spared = pass_chance(dice + number * change, needed, faces)
        by_failures = [
            same * spared + one_fewer * (1 - spared)
            for same, one_fewer in zip(by_failures, [0, *by_failures], strict=False)
        ]
    return mean, max(0, mean_square - mean**2)
