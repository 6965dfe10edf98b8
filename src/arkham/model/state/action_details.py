"""What an action would do, as a value. The rules carry it out, and menus and bots read it."""

from fractions import Fraction
from typing import NamedTuple, TypeAlias

from arkham.model.components import Use, Wield
from arkham.model.effects import Effect, Reroll
from arkham.model.state.pieces import HeldCard, Monster


class SliderSetting(NamedTuple):
    """Of `set`. Sliders and their stops count from 0."""

    slider: int
    stop: int


class AbilityUse(NamedTuple):
    """Of `use`."""

    owner: int  # the seat that pays for it
    source: str
    use: Use

    @property
    def rerolls(self) -> str | None:
        """Which dice it rerolls, if that is all that it does."""
        match self.use.effect.sure_parts():
            case [Reroll(dice)]:
                return dice
        return None


class WieldedCard(NamedTuple):
    """A weapon or a spell that could be held. As the detail of `use`, a spell to cast by itself."""

    card: str
    wield: Wield
    sanity: int  # what it costs this round
    costly: bool  # it is used up, exhausted or paid for
    special: bool  # it does more than add dice


class WeaponSet(NamedTuple):
    """Of `attack`: the weapons and spells held in one round of combat."""

    cards: tuple[str, ...]
    dice: int  # that they add, if every spell is cast
    wielded: tuple[WieldedCard, ...]


class Seat(NamedTuple):
    """Of `trade` and `choose`: the investigator who is named."""

    seat: int


class Dollars(NamedTuple):
    """Of `buy`, `give` and `take`: the price, or the sum that changes hands."""

    amount: int


class BottomCard(NamedTuple):
    """Of `draw bottom`: the card that lies there."""

    card: str


class Probability(NamedTuple):
    """Of `roll` and `reveal`: the chance of this outcome."""

    chance: Fraction


# An `Effect` is the one accepted, paid for or chosen. A `HeldCard` is the very copy that is given,
# sold, discarded or spent as a clue. A `Monster` is the one claimed as a trophy.
Detail: TypeAlias = (
    SliderSetting
    | AbilityUse
    | WeaponSet
    | WieldedCard
    | Seat
    | Dollars
    | BottomCard
    | Probability
    | Effect
    | HeldCard
    | Monster
)
