"""Decisions, and the actions that answer them."""

from collections.abc import Container
from fractions import Fraction
from functools import lru_cache
from typing import TYPE_CHECKING, Final, Literal, NamedTuple, TypeAlias, TypeVar

from attrs import field, frozen

from arkham.model.components import Use, Wield
from arkham.model.effects import Effect, Reroll
from arkham.model.printing import Printable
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


if TYPE_CHECKING:
    from arkham.model.state.game import Game

D = TypeVar("D", bound=Detail)

DecisionKind = Literal[
    "sliders",  # setting them freely, at setup
    "upkeep",
    "movement",
    "trade",
    "monster",  # fight or evade
    "combat",
    "check",  # before or after a roll
    "loss",  # prevent it?
    "encounter",
    "gate",
    "seal",
    "offer",  # accept or pass
    "choice",
    "place",
    "investigator",
    "draw",  # from the top or the bottom
    "keep",
    "buy",
    "discard",
    "spend",  # trophies or clues
    "dice",  # under manual chance
    "reveal",
]


@frozen(cache_hash=True)
class Decision(Printable):
    """Who must decide, and what kind of thing."""

    investigator: str
    kind: DecisionKind


@frozen(cache_hash=True)
class Action(Printable):
    """An answer to a decision. `str(action)` is its text, which `step` reads back."""

    verb: str
    args: tuple[str, ...] = ()
    # What the asking task needs in order to carry it out, and the display to explain it.
    detail: Detail | None = field(default=None, eq=False)

    @property
    def probability(self) -> Fraction | None:
        """The chance of a roll or a draw, where the players give it. Otherwise None."""
        return self.detail.chance if isinstance(self.detail, Probability) else None

    def detail_as(self, kind: type[D]) -> D:
        """The detail, where the verb and the question make its kind certain."""
        if not isinstance(self.detail, kind):
            raise TypeError(f"{self!r} has no {kind.__name__}.")
        return self.detail

    def __str__(self) -> str:
        return " ".join(map(str, (self.verb, *self.args)))

    def __repr__(self) -> str:
        return f"<Action {self}>"


@lru_cache(maxsize=4096)
def action(verb: str, *args: str) -> Action:
    """An action with no detail, shared between the positions that offer it."""
    return Action(verb, args)


PASS: Final = action("pass")


class _TakesText(Container[Action | str]):
    """Tells a type checker that `"pass" in menu` can be true."""


class Menu(Printable, _TakesText, tuple[Action, ...]):
    """The legal actions. It prints as a menu numbered from 1, and `in` also takes a text."""

    game: "Game"

    def __contains__(self, wanted: object) -> bool:
        return any(wanted in (option, str(option)) for option in self)

    def __repr__(self) -> str:
        more = f", and {len(self) - 5} more" if len(self) > 5 else ""
        return f"<Menu: {', '.join(map(str, self[:5]))}{more}>"
