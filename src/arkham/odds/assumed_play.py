"""The plain way of playing that the odds assume."""

from fractions import Fraction

from attrs import frozen

from arkham.engine.queries import question
from arkham.model.effects import WeakenMonster
from arkham.model.state import Action, Game, HeldCard, WeaponSet
from arkham.model.state.tasks import Combat, Discarding
from arkham.odds.fight_endings import chance_of_passing

CHECK_OF = {"attack": "combat", "evade": "evade", "flee": "evade"}


@frozen
class AssumedPlay:
    """Takes the best chance of each round, and declines whatever else is optional."""

    clues_kept: int
    fleeing: bool = False

    def choose(self, game: Game) -> Action:
        step = question(game).step
        if isinstance(step, Combat):
            return self._round(game)
        if isinstance(step, WeakenMonster):
            return max(game.options, key=lambda it: self._chance(game, it))
        if isinstance(step, Discarding):
            return min(game.options, key=_combat_bonus)
        return game.options[0]

    def _round(self, game: Game) -> Action:
        sanity, options = question(game).who.sanity, game.options
        attacks = sorted((it for it in options if it.verb == "attack"), key=_price)
        attacks = [it for it in attacks if _price(it)[0] < sanity] or attacks[:1]
        flight = [it for it in options if it.verb == "flee"]
        if len(attacks + flight) <= 1:
            return (*attacks, *flight, *options)[0]
        for ways in (flight, attacks) if self.fleeing else (attacks, flight):
            chances = [self._chance(game, it) for it in ways]
            if any(chances):
                return ways[chances.index(max(chances))]
        return attacks[0]

    def _chance(self, game: Game, option: Action) -> Fraction:
        kind = CHECK_OF.get(option.verb, "combat")
        return chance_of_passing(game, question(game).who.seat, self, option, kind)


def _price(attack: Action) -> tuple[int, int]:
    """The sanity that it costs, and the cards that it uses up."""
    wielded = attack.detail_as(WeaponSet).wielded
    return sum(it.sanity for it in wielded), sum(it.costly for it in wielded)


def _combat_bonus(discard: Action) -> int:
    wield = discard.detail_as(HeldCard).card.wield
    return wield.bonus if wield else 0
