"""The arithmetic of dice and clues."""

from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from math import comb
from typing import NamedTuple, Self

from arkham.engine.queries import dice_per_clue, lowest_success
from arkham.model.arguments import check_rules, flag
from arkham.model.state import DEFAULT_RULES, InvestigatorState, Position, Rules
from arkham.model.state.tasks import SkillCheck
from arkham.model.values import integer

MOST_DICE = 10_000
_LONGEST_PLAIN = 10**640  # Python can be set to refuse to write a longer integer


class _LongFraction(Fraction):
    """A fraction that prints even if it has more digits than Python will write for an integer."""

    __slots__ = ()

    def __str__(self) -> str:
        return f"{Decimal(self.numerator)}/{Decimal(self.denominator)}"

    def __format__(self, spec: str, /) -> str:
        return super().__format__(spec) if spec else str(self)

    def __repr__(self) -> str:
        return f"Fraction({str(self).replace('/', ', ')})"


def _printable(chance: Fraction) -> Fraction:
    """The same chance, in a form that can be printed however many dice went into it."""
    return chance if chance.denominator < _LONGEST_PLAIN else _LongFraction(chance)


def check(
    dice: int,
    difficulty: int = 1,
    *,
    clues: int = 0,
    blessed: bool = False,
    cursed: bool = False,
    rules: Rules = DEFAULT_RULES,
) -> Fraction:
    """The chance of passing a check, spending up to `clues` one at a time while they are needed.

    >>> from arkham import odds
    >>> odds.check(3), odds.check(3, clues=1)
    (Fraction(19, 27), Fraction(65, 81))
    """
    dice = max(0, integer("dice", dice, most=MOST_DICE))
    difficulty = integer("difficulty", difficulty, least=1)
    clues = integer("clues", clues, least=0, most=MOST_DICE)
    faces = 2 + flag("blessed", blessed) - flag("cursed", cursed)
    check_rules(rules)
    if rules.clues == "reroll" and dice < difficulty:
        return Fraction(0)
    # Otherwise a failed check always has a die to reroll, so each clue is one more throw.
    return _at_least(difficulty, dice + clues, faces)


def _at_least(wanted: int, throws: int, faces: int) -> Fraction:
    """The chance of so many successes, if `faces` of a die's six faces are a success."""
    if wanted > throws:
        return Fraction(0)
    failing, ways = 0, (6 - faces) ** throws
    for scored in range(wanted):
        failing += ways
        ways = ways * (throws - scored) * faces // ((scored + 1) * (6 - faces))
    return _printable(1 - Fraction(failing, 6**throws))


class Pool(NamedTuple):
    """How the dice of one check behave."""

    lowest: int  # the lowest face that is a success
    double_sixes: bool
    clues_reroll: bool  # a clue rerolls the worst die
    added: int  # the dice that each clue adds

    @classmethod
    def of(cls, game: Position, who: InvestigatorState, test: SkillCheck) -> Self:
        added = dice_per_clue(game, who, test)
        return cls(
            lowest_success(game, who), test.double_sixes, game.rules.clues == "reroll", added
        )

    def read(self, faces: Sequence[int]) -> "Dice":
        """Count the failures and the successes among these faces."""
        failures = sum(face < self.lowest for face in faces)
        doubles = faces.count(6) if self.double_sixes else 0
        return Dice(failures, len(faces) - failures - doubles, doubles)


class Dice(NamedTuple):
    """The dice on the table, counted by the successes that each is worth: none, one or two."""

    failures: int = 0
    singles: int = 0
    doubles: int = 0

    @property
    def successes(self) -> int:
        return self.singles + 2 * self.doubles


class Throw(NamedTuple):
    """So many `dice` about to be thrown, beside those that stay on the table."""

    dice: int
    kept: Dice = Dice()


def throw_for_reroll(dice: Dice, which: str) -> Throw:
    """The throw that rerolls `"all"` the dice, the `"failures"`, or the worst `"one"`."""
    failures, singles, doubles = dice
    if which == "all":
        return Throw(sum(dice))
    if which == "failures":
        return Throw(failures, Dice(0, singles, doubles))
    if failures:
        return Throw(1, Dice(failures - 1, singles, doubles))
    return Throw(1, Dice(0, singles - 1, doubles)) if singles else Throw(0, dice)


def throw_for_clue(pool: Pool, dice: Dice) -> Throw | None:
    """The throw that a clue buys, or None if it would reroll and no die can come up better."""
    if not pool.clues_reroll:
        return Throw(pool.added, dice)
    if not (dice.failures or (pool.double_sixes and dice.singles)):
        return None
    return Throw(1 + pool.added, throw_for_reroll(dice, "one").kept)


@lru_cache(maxsize=4096)
def results(pool: Pool, throw: Throw, enough: int) -> tuple[tuple[Dice, Fraction], ...]:
    """How a throw can leave the table. All results with `enough` successes are given as one."""
    count, kept = throw
    failing = pool.lowest - 1
    single = 6 - failing - pool.double_sixes
    found = {}
    for doubles in range(min(count, enough) + 1 if pool.double_sixes else 1):
        for singles in range(min(count - doubles + 1, enough - kept.successes - 2 * doubles)):
            failures = count - doubles - singles
            orders = comb(count, doubles) * comb(count - doubles, singles)
            dice = Dice(kept.failures + failures, kept.singles + singles, kept.doubles + doubles)
            found[dice] = Fraction(orders * single**singles * failing**failures, 6**count)
    found[Dice(singles=enough)] = Fraction(1) - sum(found.values())
    return tuple((dice, chance) for dice, chance in found.items() if chance)


@lru_cache(maxsize=4096)
def chance_of_reaching(pool: Pool, throw: Throw, goal: int, clues: int) -> Fraction:
    """The chance of `goal` successes from a throw, and from up to so many clues after it."""
    reached, throws = Fraction(0), {throw: Fraction(1)}
    for _ in range(clues + 1):
        before, throws = throws, defaultdict(Fraction)
        for thrown, chance in before.items():
            for dice, share in results(pool, thrown, goal):
                if dice.successes >= goal:
                    reached += chance * share
                elif again := throw_for_clue(pool, dice):
                    throws[again] += chance * share
        if not throws:
            break
    return _printable(reached)
