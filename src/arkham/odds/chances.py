"""The steps that throw dice, each as all the ways in which it can fall."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations_with_replacement, product
from math import factorial, prod

from attrs import astuple

from arkham.engine.cards.hand import discard
from arkham.engine.core.draft import Actor, Draft, thaw
from arkham.engine.queries import clue_cards, dice_count, spendable_clues, successes_to_improve
from arkham.model import effects as fx
from arkham.model.effects import amounts
from arkham.model.events import Checked
from arkham.model.state.game import Game, Rigged
from arkham.model.state.investigator import InvestigatorState
from arkham.model.state.tasks import OutcomeBySuccesses, RolledCheck, SkillCheck
from arkham.odds.dice import Pool, Result, results

_WITH_AMOUNTS = (fx.Gain, fx.GainSplit, fx.Lose, fx.Discard)


def throws(who: InvestigatorState, step: fx.Step) -> list[int]:
    """The dice in each roll that a step makes outside any check."""
    if isinstance(step, fx.Roll | fx.RollSuccess):
        return [1]
    if isinstance(step, fx.Ordeal):
        return [getattr(who, step.of)]
    if isinstance(step, _WITH_AMOUNTS):
        return [it.count for it in astuple(step, recurse=False) if isinstance(it, amounts.Dice)]
    return []


def branches(game: Game, clues_kept: int) -> Iterator[tuple[Draft, Fraction]]:
    """The position after each way in which the dice of the step on top can fall."""
    step, seat, _, _ = game.agenda[-1]
    who = game.investigators[seat]
    if not isinstance(step, SkillCheck | RolledCheck):
        for falls in product(*map(_falls, throws(who, step))):
            draft = thaw(game)
            draft.rigged = Rigged(dice=tuple(face for faces, _ in falls for face in faces))
            yield draft, prod((chance for _, chance in falls), start=Fraction(1))
        return
    test = step.test if isinstance(step, RolledCheck) else step
    for result, chance in _check_results(game, who, step, test, clues_kept).items():
        draft = thaw(game)
        _, draft.owner, draft.source, _ = draft.agenda.pop()
        _spend_clues(draft, draft.actor(seat), result.clues_spent)
        passed = result.successes >= test.difficulty
        draft.emit(Checked, who.id, test.kind, (), passed)
        draft.push_counted(test.ok if passed else test.fail, result.successes)
        yield draft, chance


def _falls(dice: int) -> Iterator[tuple[tuple[int, ...], Fraction]]:
    for faces in combinations_with_replacement(range(1, 7), dice):
        orders = factorial(dice) // prod(map(factorial, Counter(faces).values()))
        yield faces, Fraction(orders, 6**dice)


def _check_results(
    game: Game,
    who: InvestigatorState,
    step: SkillCheck | RolledCheck,
    test: SkillCheck,
    clues_kept: int,
) -> dict[Result, Fraction]:
    lying, dice = (
        (step.dice, 0) if isinstance(step, RolledCheck) else ((), dice_count(game, who, test))
    )
    clues = max(0, spendable_clues(who) - clues_kept)
    if clues and successes_to_improve(game, who, test, 0) is None:
        clues = 0
    counted = _counts_successes(test.ok) or _counts_successes(test.fail)
    merged: dict[Result, Fraction] = defaultdict(Fraction)
    for result, chance in results(Pool.of(game, who, test), lying, dice, test.difficulty, clues):
        plain = test.difficulty if result.successes >= test.difficulty else 0
        merged[result if counted else Result(plain, result.clues_spent)] += chance
    return merged


def _counts_successes(step: fx.Step) -> bool:
    if isinstance(step, fx.Effect):
        return any(isinstance(part, amounts.Result) for part in fx.parts(step))
    return isinstance(step, OutcomeBySuccesses)


def _spend_clues(draft: Draft, who: Actor, count: int) -> None:
    tokens = min(count, who.clues)
    who.clues -= tokens
    for _ in range(count - tokens):
        discard(draft, who, clue_cards(who)[0])
