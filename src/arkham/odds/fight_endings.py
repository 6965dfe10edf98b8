"""The chance of each way in which a check or a meeting ends, when it is played as well as can be.

The engine plays everything but the dice of a check, which `checks` counts without throwing them.
"""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple, TypeAlias, cast

from attrs import define, field

from arkham.engine.lookahead import Answer, Payment, Stop, next_stops, reads_result, rerolls_in_hand
from arkham.engine.queries import (
    SPEND_CLUE,
    clues_for_checks,
    dice_count,
    question,
    successes_to_improve,
)
from arkham.languages import say
from arkham.model.events import Befell, Checked, Fought, Moved
from arkham.model.state import AbilityUse, Action, Game, Investigator
from arkham.model.state.tasks import RolledCheck, SkillCheck
from arkham.odds.assumed_play import AssumedPlay, actions_weighed
from arkham.odds.branches import Aims, Branches, TooManyWays, absorb, best_play, explore
from arkham.odds.checks import (
    MOST_DICE,
    Dice,
    Pool,
    Throw,
    chance_of_reaching,
    results,
    throw_for_clue,
    throw_for_reroll,
)

# How a meeting has ended, by the word that the engine's event has for it.
_RESULTS = {
    "defeats": "killed",
    "evades": "evaded",
    "flees": "evaded",
    "stalemate": "stalemate",
    "lost": "lost",
}
_MOST_BRANCHES = 100_000


class End(NamedTuple):
    """How a check or a meeting has ended, and what the investigator has left."""

    result: str  # "passed" or "failed" for the check awaited, or how the meeting ended
    fate: str = ""  # what befell the investigator, if anything did
    sanity: int = 0
    stamina: int = 0
    clues: int = 0


class _Fork:
    """A stop at which the dice or the investigator decide. There is one object for each."""

    def __init__(self, stop: Stop, result: str) -> None:
        self.stop, self.result = stop, result
        self.answered: dict[Answer, list[tuple[_State | End, Fraction]]] = {}

    @cached_property
    def check(self) -> "_Check":
        step, who, _, _ = question(game := self.stop.game)
        test = step.test if isinstance(step, RolledCheck) else cast(SkillCheck, step)
        pool = Pool.of(game, who, test)
        if isinstance(step, RolledCheck):
            return _Check(who, test, pool, Throw(0, pool.read(step.dice)))
        return _Check(who, test, pool, Throw(dice_count(game, who, test)))


class _Check(NamedTuple):
    """The check at a fork, and its first throw."""

    who: Investigator
    test: SkillCheck
    pool: Pool
    throw: Throw


_State: TypeAlias = tuple[_Fork, Dice | None]  # with the dice, if they have failed a check so far
_Next: TypeAlias = Branches[_State | End]


@define
class _Search:
    """All that can follow a position, until the agenda ends or a check of the kind `until` does."""

    seat: int
    play: AssumedPlay
    until: str = ""
    most_branches: int = _MOST_BRANCHES
    _forks: dict[Hashable, _Fork] = field(factory=dict)
    _payments: dict[_Fork, list[tuple[str | None, _Fork]]] = field(factory=dict)

    def endings(self, game: Game, first: Action | None) -> dict[End, Fraction]:
        start = self._after(_Fork(Stop(game), ""), first)
        if not (choices := explore(start, self._options, End, self.most_branches)):
            raise TooManyWays(say("This can go too many ways to count them all. Try fewer clues."))
        return absorb(best_play(choices, self._aims))

    def _aims(self, end: End) -> Aims:
        """Whether an end is the one aimed at, and whether the investigator comes out standing."""
        aim = "passed" if self.until else "evaded" if self.play.evade else "killed"
        return end.result == aim, end.result in ("killed", "evaded") and not end.fate

    def _options(self, state: _State) -> Iterator[_Next]:
        fork, dice = state
        if dice is not None:
            yield self._ended(fork, dice)
            for reroll, paid in self._second_tries(fork):
                pool = fork.check.pool
                throw = throw_for_reroll(dice, reroll) if reroll else throw_for_clue(pool, dice)
                if throw and throw.dice:
                    yield self._thrown(paid, throw)
        elif fork.stop.game.decision:
            yield from (self._after(fork, it) for it in self._actions(fork.stop.game))
        elif fork.stop.check:
            yield self._thrown(fork, fork.check.throw)
        else:
            yield self._after(fork, None)

    def _actions(self, game: Game) -> Sequence[Action]:
        actions = actions_weighed(game, self.play)
        attacks = [it for it in actions if it.verb == "attack"]
        if self.play.plans_attacks or self.until or len(attacks) < 2:
            return actions
        seat = question(game).who.seat
        best = max(attacks, key=lambda it: chance_of_passing(game, seat, self.play, it, "combat"))
        return [best, *actions[len(attacks) :]]

    def _after(self, fork: _Fork, answer: Answer) -> list[tuple[_State | End, Fraction]]:
        """Where the engine leads from a fork, when it is given an answer."""
        if answer not in fork.answered:
            stops = next_stops(fork.stop.game, self.seat, answer)
            fork.answered[answer] = [(self._state(it, fork.result), odds) for it, odds in stops]
        return fork.answered[answer]

    def _state(self, stop: Stop, result: str) -> _State | End:
        result, who = self._result(stop.game, result), stop.game.investigators[self.seat]
        if result in ("passed", "failed") or stop.is_final:
            return End(result, stop.fate, who.sanity, who.stamina, clues_for_checks(who))
        return self._forks.setdefault((stop.state(self.seat), result), _Fork(stop, result)), None

    def _result(self, game: Game, result: str) -> str:
        """The result so far, once the game's events are taken into account."""
        for event in game.events:
            if getattr(event, "investigator", None) != game.investigators[self.seat].id:
                continue
            if isinstance(event, Checked) and event.kind == self.until:
                return "passed" if event.passed else "failed"
            if isinstance(event, Fought | Befell) and not result:
                result = _RESULTS.get(event.what if isinstance(event, Fought) else event.fate, "")
            elif isinstance(event, Moved) and not result:
                result = "carried_off"
        return result

    def _thrown(self, fork: _Fork, throw: Throw) -> _Next:
        """Where a throw for the check at a fork leads."""
        who, test, pool, _ = fork.check
        if test.kind == self.until and who.seat == self.seat:
            clues = max(0, clues_for_checks(who) - self.play.clues_kept) * self._matters(fork)
            chance = chance_of_reaching(pool, throw, test.difficulty, clues)
            yield from ((End("passed"), chance), (End("failed"), 1 - chance))
            return
        is_graded = reads_result(test.ok) or reads_result(test.fail)
        for dice, chance in results(pool, throw, MOST_DICE if is_graded else test.difficulty):
            if dice.successes < test.difficulty and self._second_tries(fork):
                yield (fork, dice), chance
            else:
                yield from ((it, chance * share) for it, share in self._ended(fork, dice))

    def _ended(self, fork: _Fork, dice: Dice) -> _Next:
        """Where the check at a fork leads if it ends with these dice."""
        test = fork.check.test
        is_plain_failure = dice.successes < test.difficulty and not reads_result(test.fail)
        return self._after(fork, 0 if is_plain_failure else dice.successes)

    def _matters(self, fork: _Fork) -> bool:
        """True if the engine would let clues be spent on the check: passing changes something."""
        who, test, _, _ = fork.check
        return successes_to_improve(fork.stop.game, who, test, 0) is not None

    def _second_tries(self, fork: _Fork) -> list[tuple[str | None, _Fork]]:
        """Each reroll (None for a clue) that a check could have, with the fork once it is paid."""
        if fork not in self._payments:
            self._payments[fork] = list(self._paid_for(fork))
        return self._payments[fork]

    def _paid_for(self, fork: _Fork) -> Iterator[tuple[str | None, _Fork]]:
        who, test, _, _ = fork.check
        means = rerolls_in_hand(fork.stop.game, who, test) if self.play.rerolls else []
        means += [SPEND_CLUE] * (clues_for_checks(who) > self.play.clues_kept)
        if not (means and who.seat == self.seat and self._matters(fork)):
            return
        for action in means:
            (state, chance), *_ = self._after(fork, Payment(action))
            if isinstance(state, End) or chance < 1 or state[0].stop.check != fork.stop.check:
                continue  # its price takes a roll or a choice, as that of a spell does
            if clues_for_checks(state[0].check.who) >= self.play.clues_kept:
                offer = action.detail
                yield offer.rerolls if isinstance(offer, AbilityUse) else None, state[0]


def endings(
    game: Game, seat: int, play: AssumedPlay, most_branches: int
) -> tuple[dict[End, Fraction], AssumedPlay]:
    """The chance of each way in which a meeting ends, and the play that gives these chances.

    The play is plainer than the one asked for if that has more than `most_branches`. What is
    missing from a total of 1 is the chance of never ending.
    """
    by_rounds = play._replace(plans_attacks=False)
    for tried in (play, by_rounds):
        with suppress(TooManyWays):
            return _Search(seat, tried, "", most_branches).endings(game, None), tried
    plainest = by_rounds._replace(rerolls=False)
    return _Search(seat, plainest).endings(game, None), plainest


def chance_of_passing(
    game: Game, seat: int, play: AssumedPlay, action: Action | None, kind: str
) -> Fraction:
    """The chance of passing the first check of a kind that follows an action, with no reroll."""
    found = _Search(seat, play._replace(rerolls=False), kind).endings(game, action)
    return sum((chance for end, chance in found.items() if end.result == "passed"), Fraction(0))
