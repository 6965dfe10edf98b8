"""What the players are asked, be it a question, a roll or a draw, and the actions that answer."""

from collections.abc import Container
from fractions import Fraction
from functools import lru_cache
from typing import TYPE_CHECKING, Final, Literal, NamedTuple, TypeAlias, TypeVar

from attrs import field, frozen

from arkham.model.components import Use, Wield
from arkham.model.effects import Effect, Reroll, Step
from arkham.model.errors import Fault
from arkham.model.printing import Printable
from arkham.model.state.pieces import HeldCard, Investigator, Monster
from arkham.model.terms import Pile


class SliderSetting(NamedTuple):
    """The slider that a `set` action moves, and the stop that it moves to. Both count from 0."""

    slider: int
    stop: int


class AbilityUse(NamedTuple):
    """The ability that a `use` action uses, and who pays for it."""

    owner: int  # the seat that pays for it
    source: str
    use: Use

    @property
    def rerolls(self) -> str | None:
        """The dice that the ability rerolls, if that is all that it does."""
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
    """The weapons and spells that an `attack` action holds in one round of combat."""

    cards: tuple[str, ...]
    dice: int  # that they add, if every spell is cast
    wielded: tuple[WieldedCard, ...]


class Seat(NamedTuple):
    """The investigator whom a `trade` or a `choose` action names."""

    seat: int


class Dollars(NamedTuple):
    """The price of a `buy` action, or the sum that changes hands by a `give` or a `take`."""

    amount: int


class BottomCard(NamedTuple):
    """The card that a `draw bottom` action would draw."""

    card: str


class Probability(NamedTuple):
    """The chance of the outcome that a `roll` or a `reveal` action gives."""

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
    "pause",  # where `pause_at` has stopped the game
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
        """The action's detail, typed as `kind`. A detail of another kind raises `TypeError`."""
        if not isinstance(self.detail, kind):
            raise TypeError(Fault("no_such_detail", action=repr(self), kind=kind.__name__))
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


class Question(NamedTuple):
    step: Step  # the task or effect that asks
    who: Investigator  # who answers
    source: str  # the id of the card, monster or place that brought it about, if any
    result: int  # the number that `Result` stands for in the step


class DiceReading(NamedTuple):
    """What the rules can tell from a roll: the sum of what its faces are worth."""

    worths: tuple[int, ...]  # of the faces 1 to 6
    unit: Literal["successes", "points", "row"]  # "row" is one die against a card's table
    # Below this many successes, the number of failed dice matters too: they can be rerolled.
    rerolls_below: int = 0

    def total(self, faces: tuple[int, ...]) -> int:
        return sum(self.worths[face - 1] for face in faces)

    def alike(self, face: int) -> tuple[int, int]:
        """The lowest and the highest face that are worth the same as this one."""
        faces = [it for it, worth in enumerate(self.worths, 1) if worth == self.worths[face - 1]]
        return faces[0], faces[-1]

    def result(self, faces: tuple[int, ...]) -> tuple[int, int]:
        """A summary of a roll, which is equal for two rolls that the rules cannot tell apart."""
        total, failures = self.total(faces), sum(not self.worths[face - 1] for face in faces)
        return total, failures if total < self.rerolls_below else 0


class DiceRequest(NamedTuple):
    dice: int
    reading: DiceReading
    step: Step  # the check or effect that they are rolled for
    source: str
    seeded: tuple[int, ...]  # what the seed would roll, which the players must not be shown


class DrawRequest(NamedTuple):
    """A draw for the players to give. It has pieces by id, and numbered cards by number as text."""

    pile: Pile  # or "cup", "location_cards" or "investigators"
    weights: dict[str, int]  # in proportion to each piece's chance
    allowed: tuple[str, ...]  # all that is in the pile, since a real table may have shuffled it
    step: Step
    source: str
    seeded: str
    entry: str = ""  # the location or world whose encounter is read, or the neighborhood
    is_bottom_card: bool = False  # looked at, and not drawn
    # In a search for the first card that fits, the players may name those that they pass over.
    top: str = ""  # the seed's very next card, whether or not it fits
    passed: tuple[str, ...] = ()  # those named so far


ChanceRequest: TypeAlias = DiceRequest | DrawRequest
