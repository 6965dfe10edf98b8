"""What the players are being asked: a question, or a roll or a draw to give."""

from typing import Literal, NamedTuple, TypeAlias

from arkham.model.effects import Step
from arkham.model.state.pieces import Investigator
from arkham.model.terms import Pile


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
        """Equal for two rolls that the rules cannot tell apart."""
        total, failures = self.total(faces), sum(not self.worths[face - 1] for face in faces)
        return total, failures if total < self.rerolls_below else 0


class DiceRequest(NamedTuple):
    dice: int
    reading: DiceReading
    step: Step  # the check or effect that they are rolled for
    source: str
    seeded: tuple[int, ...]  # what the seed would roll, which the players must not be shown


class DrawRequest(NamedTuple):
    """Pieces are given by id, and location and gate cards by their numbers, as text."""

    pile: Pile | Literal["cup", "location_cards", "investigators"]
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
