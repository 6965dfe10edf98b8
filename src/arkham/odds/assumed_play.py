"""The play that the odds assume: what it aims at, and the actions among which it chooses."""

from collections.abc import Sequence
from typing import NamedTuple

from arkham.engine.queries import question
from arkham.model.effects import WeakenMonster
from arkham.model.state import Action, Game, HeldCard, WeaponSet
from arkham.model.state.tasks import Combat, Discarding


class AssumedPlay(NamedTuple):
    """What the odds of a meeting take for granted about the investigator."""

    clues: int = 0  # the most that they spend
    clues_kept: int = 0  # the others that they have
    evade: bool = False  # they aim to get away, and not to kill
    cards: tuple[str, ...] | None = None  # held in place of their own
    # A meeting that can go too many ways gives up the first of these, and then the second.
    plans_attacks: bool = True  # for the whole fight, and not each for its own round
    rerolls: bool = True


def actions_weighed(game: Game, play: AssumedPlay) -> Sequence[Action]:
    """The actions that the odds choose among, beginning with the one that wins a tie.

    They are the ways to attack, to flee, to weaken a monster and to discard. Any other question
    gets its first action, which declines what is optional.
    """
    step, who, _, _ = question(game)
    if isinstance(step, Discarding) and not play.plans_attacks:
        return [min(game.options, key=_combat_bonus)]
    if isinstance(step, WeakenMonster | Discarding):
        return game.options
    if not isinstance(step, Combat):
        return game.options[:1]
    attacks = sorted((it for it in game.options if it.verb == "attack"), key=_price)
    attacks = [it for it in attacks if _price(it)[0] < who.sanity] or attacks[:1]
    flight = [it for it in game.options if it.verb == "flee"]
    return attacks + flight or game.options[:1]


def _price(attack: Action) -> tuple[int, int]:
    """The sanity that an attack costs, and how many cards it uses up."""
    wielded = attack.detail_as(WeaponSet).wielded
    return sum(it.sanity for it in wielded), sum(it.costly for it in wielded)


def _combat_bonus(discard: Action) -> int:
    wield = discard.detail_as(HeldCard).card.wield
    return wield.bonus if wield else 0
