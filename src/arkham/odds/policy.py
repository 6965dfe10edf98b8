"""The plain way of playing that the odds assume."""

from collections.abc import Sequence
from fractions import Fraction

from attrs import frozen

from arkham.engine.core.draft import Draft, freeze
from arkham.model.effects import WeakenMonster
from arkham.model.state.actions import Action
from arkham.model.state.details import WeaponSet
from arkham.model.state.pieces import HeldCard
from arkham.model.state.tasks import Combat, Discarding
from arkham.odds.walk import passing

CHECK_OF = {"attack": "combat", "evade": "evade", "flee": "evade"}


@frozen
class Plain:
    """He takes the best chance of each round, and declines whatever else is optional."""

    clues_kept: int
    fleeing: bool = False

    def choose(self, draft: Draft, options: Sequence[Action]) -> Action:
        step = draft.agenda[-1][0]
        if isinstance(step, Combat):
            return self._round(draft, options)
        if isinstance(step, WeakenMonster):
            return max(options, key=lambda it: self._chance(draft, it))
        if isinstance(step, Discarding):
            return min(options, key=_combat_bonus)
        return options[0]

    def _round(self, draft: Draft, options: Sequence[Action]) -> Action:
        sanity = draft.investigators[draft.owner].sanity
        attacks = sorted((it for it in options if it.verb == "attack"), key=_price)
        attacks = [it for it in attacks if _price(it)[0] < sanity] or attacks[:1]
        flight = [it for it in options if it.verb == "flee"]
        if len(attacks + flight) <= 1:
            return (*attacks, *flight, *options)[0]
        for ways in (flight, attacks) if self.fleeing else (attacks, flight):
            chances = [self._chance(draft, it) for it in ways]
            if any(chances):
                return ways[chances.index(max(chances))]
        return attacks[0]

    def _chance(self, draft: Draft, option: Action) -> Fraction:
        position = freeze(draft, None, ())
        draft.thawed.clear()  # his copy is frozen now, and the draft will take another
        return passing(position, self, option, CHECK_OF.get(option.verb, "combat"))


def _price(attack: Action) -> tuple[int, int]:
    """The sanity that it costs, and the cards that it uses up."""
    arms = attack.detail_as(WeaponSet).wielded
    return sum(arm.sanity for arm in arms), sum(arm.costly for arm in arms)


def _combat_bonus(discard: Action) -> int:
    wield = discard.detail_as(HeldCard).card.wield
    return wield.bonus if wield else 0
