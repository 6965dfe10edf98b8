"""Rolling dice, and settling the amounts printed on cards."""

from collections.abc import Callable

from arkham.engine.board.monsters import total_toughness
from arkham.engine.cards.conditions import known_amount, modifier_total
from arkham.engine.cards.hand import source_card
from arkham.engine.core import chance
from arkham.engine.core.draft import Draft
from arkham.model.effects import Amount, Count, Dice, Quantity
from arkham.model.events import DiceRolled
from arkham.model.state import NOBODY, DiceReading, InvestigatorState, Position

_LOWEST_SUCCESS = 5
_BY_SUM = DiceReading((1, 2, 3, 4, 5, 6), "points")


def roll_openly(
    draft: Draft, who: InvestigatorState, count: int, reading: Callable[[], DiceReading]
) -> tuple[int, ...]:
    """Roll dice outside a skill check, and record the roll as an event."""
    dice, unnamed = chance.roll(draft, count, reading)
    roller = None if draft.owner == NOBODY else who.id
    if not unnamed:
        draft.emit(DiceRolled, roller, dice, draft.source)
        return dice
    read, named = reading(), dice[: unnamed.start]
    total = read.total(dice)
    between = {"row": read.alike(dice[0]), "points": (total, total), "successes": ()}[read.unit]
    successes = None if between else total
    draft.emit(DiceRolled, roller, named, draft.source, len(unnamed), successes, between)
    return dice


def lowest_success(game: Position, who: InvestigatorState) -> int:
    """The lowest face that is a success for the investigator. A 6 always is, and a 1 never."""
    if "success_faces" not in who.abilities:
        return _LOWEST_SUCCESS
    return min(6, max(2, _LOWEST_SUCCESS - modifier_total(game, who, "success_faces")))


def success_reading(lowest: int, six: int = 1, rerolls_below: int = 0) -> DiceReading:
    worths = (*(int(face >= lowest) for face in range(1, 6)), six)
    return DiceReading(worths, "successes", rerolls_below)


def roll_successes(draft: Draft, who: InvestigatorState, count: int) -> int:
    lowest = lowest_success(draft, who)
    dice = roll_openly(draft, who, count, lambda: success_reading(lowest))
    return sum(face >= lowest for face in dice)


def amount_of(draft: Draft, who: InvestigatorState, amount: Amount, whole: int) -> int:
    """The number that a card's amount comes to, rolling any dice. "all" stands for `whole`."""
    if isinstance(amount, int):
        return amount
    if isinstance(amount, str):
        return share_of(whole, amount)
    return max(0, signed_amount(draft, who, amount))


def signed_amount(draft: Draft, who: InvestigatorState, amount: Quantity) -> int:
    """The number that an amount comes to, where that may be below 0."""
    if isinstance(amount, Dice):
        return sum(roll_openly(draft, who, amount.count, lambda: _BY_SUM))
    if isinstance(amount, Count) and amount.what in ("toughness_on_card", "tokens_on_card"):
        if not (held := source_card(draft, who)):
            return amount.scaled(0)
        is_tokens = amount.what == "tokens_on_card"
        return amount.scaled(held.tokens if is_tokens else total_toughness(draft, held.monsters))
    return known_amount(draft, who, amount, draft.number)


def share_of(whole: int, share: str) -> int:
    """The number that "all", "half" or "half_up" of a whole stands for."""
    return {"all": whole, "half": whole // 2, "half_up": (whole + 1) // 2}[share]
