"""The chance of each way in which a check or a meeting can end, by the engine's own rules."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from fractions import Fraction
from typing import NamedTuple, Protocol, TypeVar

from arkham.engine.core.manual_chance import OutcomeNeeded
from arkham.engine.lookahead import CheckResult, Stop, play_on
from arkham.engine.queries import (
    dice_count,
    outcome_actions,
    question,
    spendable_clues,
    successes_to_improve,
)
from arkham.languages import say
from arkham.model import effects as fx
from arkham.model.effects import Result
from arkham.model.errors import ArkhamError
from arkham.model.events import Befell, Checked, Fought, Moved
from arkham.model.state import Action, Game, Investigator
from arkham.model.state.tasks import OutcomeBySuccesses, RolledCheck, SkillCheck
from arkham.odds.checks import Pool, check_results

Last = TypeVar("Last")


def absorb(links: list[dict[int | Last, Fraction]]) -> dict[Last, Fraction]:
    """The chance of each end, from state 0. `links[state]` leads to states other than 0, or ends.

    What is missing from a total of 1 is the chance of going round for ever.
    """
    sources: dict[int | Last, set[int]] = defaultdict(set)
    for state, targets in enumerate(links):
        for target in targets:
            sources[target].add(state)
    for state in _earliest_first(links)[1:]:
        # Each state is taken out in turn: what led to it now leads to where it leads.
        onward = links[state]
        leaving = 1 - onward.pop(state, Fraction(0))
        for source in sources[state] - {state}:
            arriving = links[source].pop(state)
            for target, chance in onward.items():
                share = arriving * chance if leaving == 1 else arriving * chance / leaving
                links[source][target] = links[source].get(target, 0) + share
                sources[target].add(source)
        for target in onward:
            sources[target].discard(state)
    return {end: chance for end, chance in links[0].items() if not isinstance(end, int)}


def _earliest_first(links: list[dict[int | Last, Fraction]]) -> list[int]:
    """Each state after those that lead to it, as far as loops allow. Any order would be exact."""
    finished, seen, path = [], {0}, [(0, iter(links[0]))]
    while path:
        state, targets = path[-1]
        new = next((it for it in targets if isinstance(it, int) and it not in seen), None)
        if new is None:
            finished.append(state)
            path.pop()
        else:
            seen.add(new)
            path.append((new, iter(links[new])))
    return finished[::-1]


# How a meeting has ended, by the word that the engine's event has for it.
_RESULTS = {
    "defeats": "killed",
    "evades": "evaded",
    "flees": "evaded",
    "stalemate": "stalemate",
    "lost": "lost",
}
_MOST_BRANCHES = 25_000
_CERTAIN = Fraction(1)


class TooManyWays(ArkhamError):
    """The dice can fall in too many ways to follow them all."""


class Policy(Protocol):
    @property
    def clues_kept(self) -> int: ...

    def choose(self, game: Game) -> Action: ...


class End(NamedTuple):
    result: str  # "passed" or "failed" for the check awaited, or how the meeting ended
    fate: str = ""  # what befell the investigator, if anything did
    sanity: int = 0
    stamina: int = 0
    clues: int = 0


def endings(
    game: Game, seat: int, policy: Policy, first: Action | None = None, until: str = ""
) -> dict[End, Fraction]:
    """The chance of each way in which the agenda ends, or the first check of the kind `until`.

    `first` answers the question. The chances fall short of 1 by that of never ending.
    """
    numbers: dict[Hashable, int] = {}
    forks: list[tuple[Stop, str]] = []  # where dice decide, each with the result so far
    followed = 0

    def follow(
        game: Game, answer: Action | CheckResult | None, result: str
    ) -> Iterator[tuple[int | End, Fraction]]:
        """The forks and ends that come next."""
        for stop, chance in _stops(game, seat, answer):
            now, who = _result(stop.game, seat, until, result), stop.game.investigators[seat]
            if now in ("passed", "failed") or stop.is_final:
                yield End(now, stop.fate, who.sanity, who.stamina, spendable_clues(who)), chance
            elif stop.game.decision:
                for target, share in follow(stop.game, policy.choose(stop.game), now):
                    yield target, chance * share
            else:
                number = numbers.setdefault((stop.state(seat), now), len(numbers) + 1)
                if number > len(forks):
                    forks.append((stop, now))
                yield number, chance

    def branches(stop: Stop, result: str) -> Iterator[tuple[int | End, Fraction]]:
        if stop.check is None:
            yield from follow(stop.game, None, result)
            return
        who, check = question(stop.game).who, _skill_check(stop.check)
        for rolled, chance in _check_results(stop.game, who, stop.check, policy.clues_kept).items():
            if check.kind == until and who.seat == seat:
                yield End("passed" if rolled.successes >= check.difficulty else "failed"), chance
            else:
                for target, share in follow(stop.game, rolled, result):
                    yield target, chance * share

    def link(targets: Iterator[tuple[int | End, Fraction]]) -> dict[int | End, Fraction]:
        nonlocal followed
        onward: dict[int | End, Fraction] = defaultdict(Fraction)
        for target, chance in targets:
            onward[target] += chance
            if (followed := followed + 1) > _MOST_BRANCHES:
                raise TooManyWays(
                    say("This can go too many ways to count them all. Try fewer clues.")
                )
        return onward

    links = [link(follow(game, first, ""))]
    for stop, result in forks:  # which grows meanwhile
        links.append(link(branches(stop, result)))
    return absorb(links)


def chance_of_passing(
    game: Game, seat: int, policy: Policy, action: Action | None, kind: str
) -> Fraction:
    """The chance of passing the first check of a kind that follows an action."""
    found = endings(game, seat, policy, action, kind)
    return sum((chance for end, chance in found.items() if end.result == "passed"), Fraction(0))


def _stops(
    game: Game,
    seat: int,
    answer: Action | CheckResult | None,
    outcomes: tuple[str, ...] = (),
) -> list[tuple[Stop, Fraction]]:
    """The next stop, for each way in which the dice on the way there can fall."""
    try:
        return [(play_on(game, seat, answer, outcomes), _CERTAIN)]
    except OutcomeNeeded as needed:
        return [
            (stop, (outcome.probability or 0) * share)
            for outcome in outcome_actions(needed.request)
            for stop, share in _stops(game, seat, answer, (*outcomes, " ".join(outcome.args)))
        ]


def _result(game: Game, seat: int, until: str, result: str) -> str:
    """The result so far, once the game's events are taken into account."""
    for event in game.events:
        if getattr(event, "investigator", None) != game.investigators[seat].id:
            continue
        if isinstance(event, Checked) and event.kind == until:
            return "passed" if event.passed else "failed"
        if isinstance(event, Fought | Befell) and not result:
            result = _RESULTS.get(event.what if isinstance(event, Fought) else event.fate, "")
        elif isinstance(event, Moved) and not result:
            result = "carried_off"
    return result


def _skill_check(step: SkillCheck | RolledCheck) -> SkillCheck:
    return step.test if isinstance(step, RolledCheck) else step


def _check_results(
    game: Game, who: Investigator, step: SkillCheck | RolledCheck, clues_kept: int
) -> dict[CheckResult, Fraction]:
    check = _skill_check(step)
    lying = step.dice if isinstance(step, RolledCheck) else ()
    dice = 0 if isinstance(step, RolledCheck) else dice_count(game, who, check)
    clues = max(0, spendable_clues(who) - clues_kept)
    if clues and successes_to_improve(game, who, check, 0) is None:
        clues = 0
    counted = _counts_successes(check.ok) or _counts_successes(check.fail)
    merged: dict[CheckResult, Fraction] = defaultdict(Fraction)
    pool = Pool.of(game, who, check)
    for result, chance in check_results(pool, lying, dice, check.difficulty, clues):
        plain = check.difficulty if result.successes >= check.difficulty else 0
        merged[result if counted else CheckResult(plain, result.clues_spent)] += chance
    return merged


def _counts_successes(step: fx.Step) -> bool:
    return any(isinstance(part, Result | OutcomeBySuccesses) for part in fx.parts(step))
