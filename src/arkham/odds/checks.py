"""The arithmetic of dice and clues."""

from collections import defaultdict
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple, Self

from arkham.engine.lookahead import CheckResult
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
    """The chance of so many successes, where `faces` of a die's six are one."""
    if wanted > throws:
        return Fraction(0)
    failing, ways = 0, (6 - faces) ** throws
    for scored in range(wanted):
        failing += ways
        ways = ways * (throws - scored) * faces // ((scored + 1) * (6 - faces))
    return _printable(1 - Fraction(failing, 6**throws))


class Pool(NamedTuple):
    """How the dice of one check behave."""

    lowest: int  # face that is a success
    six: int  # the successes that a 6 is worth
    rerolling: bool  # a clue rerolls the worst die
    added: int  # dice for each clue

    @classmethod
    def of(cls, game: Position, who: InvestigatorState, test: SkillCheck) -> Self:
        rerolling = game.rules.clues == "reroll"
        added = dice_per_clue(game, who, test)
        return cls(lowest_success(game, who), 1 + test.double_sixes, rerolling, added)

    def worth(self, face: int) -> int:
        return self.six if face == 6 else int(face >= self.lowest)


class _Table(NamedTuple):
    """The dice that have been thrown."""

    scored: int
    failures: int
    lesser: int  # successes that are worth less than a 6

    def with_die(self, pool: Pool, worth: int, goal: int) -> "_Table":
        scored = self.scored + worth
        # Dice beyond the successes still lacking are never needed for a reroll.
        failures = min(self.failures + (not worth), max(0, goal - scored))
        lesser = self.lesser + (0 < worth < pool.six) if pool.rerolling and scored < goal else 0
        return _Table(scored, failures, lesser)

    def without_worst_die(self) -> "_Table":
        if self.failures:
            return self._replace(failures=self.failures - 1)
        return _Table(self.scored - 1, 0, self.lesser - 1)


_Tables = dict[_Table, Fraction]


@lru_cache(maxsize=4096)
def check_results(
    pool: Pool, lying: tuple[int, ...], dice: int, goal: int, clues: int
) -> tuple[tuple[CheckResult, Fraction], ...]:
    """How a check can end if `dice` are thrown beside those `lying` on the table.

    Clues are then spent for as long as they could still bring the successes up to `goal`.
    """
    table = _Table(0, 0, 0)
    for face in lying:
        table = table.with_die(pool, pool.worth(face), goal)
    tables = _throw(pool, {table: Fraction(1)}, dice, goal)
    ends: dict[CheckResult, Fraction] = defaultdict(Fraction)
    for spent in range(clues + 1):
        going_on: _Tables = defaultdict(Fraction)
        for table, chance in tables.items():
            if 0 < goal - table.scored <= _most_from_clues(pool, table, clues - spent):
                going_on[table.without_worst_die() if pool.rerolling else table] += chance
            else:
                ends[CheckResult(table.scored, spent)] += chance
        if not going_on:
            break
        tables = _throw(pool, going_on, pool.rerolling + pool.added, goal)
    return tuple(ends.items())


def chance_of_reaching(
    pool: Pool, lying: tuple[int, ...], dice: int, goal: int, clues: int
) -> Fraction:
    """The chance that such a check ends with `goal` successes or more."""
    ends = check_results(pool, lying, dice, goal, clues)
    return _printable(sum((chance for end, chance in ends if end.successes >= goal), Fraction(0)))


def _most_from_clues(pool: Pool, table: _Table, clues: int) -> int:
    """The further successes that the clues would bring if every die came up 6."""
    if pool.rerolling and not (table.failures or table.lesser):
        return 0
    mended = min(table.failures, clues) * pool.rerolling
    bettered = min(table.lesser, clues - mended)
    return (clues * pool.added + mended) * pool.six + bettered * (pool.six - 1)


def _throw(pool: Pool, tables: _Tables, dice: int, goal: int) -> _Tables:
    worths = [pool.worth(face) for face in range(1, 7)]
    die = {worth: Fraction(worths.count(worth), 6) for worth in worths}
    for _ in range(dice):
        before, tables = tables, defaultdict(Fraction)
        for table, chance in before.items():
            for worth, share in die.items():
                tables[table.with_die(pool, worth, goal)] += chance * share
    return tables
