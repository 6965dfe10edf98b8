"""Following the engine's own rules down every way in which the dice can fall."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from fractions import Fraction
from typing import NamedTuple, Protocol

from arkham.engine.core.dispatch import ANSWERS, RULES
from arkham.engine.core.draft import Actor, Draft, freeze, thaw
from arkham.engine.queries import spendable_clues
from arkham.model import effects as fx
from arkham.model.errors import ArkhamError
from arkham.model.events import Befell, Checked, Fought
from arkham.model.state.actions import Action
from arkham.model.state.game import Game
from arkham.model.state.tasks import CheckCollapse, RolledCheck, SkillCheck
from arkham.odds.chain import absorb
from arkham.odds.chances import branches, throws

# Any other effect is passed over: it draws on what is hidden, or befalls the town and not him.
_FOLLOWED = frozenset(
    {
        *(fx.InOrder, fx.Repeat, fx.When, fx.May, fx.Choose, fx.Pay, fx.PickAmount),
        *(fx.Check, fx.Roll, fx.RollSuccess, fx.Ordeal),
        *(fx.Gain, fx.GainSplit, fx.Lose, fx.LowerMax, fx.Boost, fx.LostInTimeAndSpace),
        *(fx.Take, fx.Discard, fx.DiscardIt, fx.BoxIt, fx.Wear),
        *(fx.Prevent, fx.PassCheck, fx.EnchantWeapon, fx.WeakenMonster, fx.CaughtOffGuard),
    }
)
_TAKES_AWAY = (fx.CarriedOff, fx.Move, fx.Arrested, fx.Visit)
# How a meeting has ended, by the word that the engine's event has for it.
_RESULTS = {
    "defeats": "killed",
    "evades": "evaded",
    "flees": "evaded",
    "stalemate": "stalemate",
    "lost": "lost",
    "spared": "carried_off",  # to his refuge, in place of being lost
}
_MOST_BRANCHES = 25_000


class TooManyWays(ArkhamError):
    """The dice can fall in too many ways to follow them all."""


class Policy(Protocol):
    @property
    def clues_kept(self) -> int: ...

    def choose(self, draft: Draft, options: Sequence[Action]) -> Action:
        """The answer to the step on top of the agenda."""


class End(NamedTuple):
    result: str  # "passed" or "failed" for the check awaited, or how the meeting ended
    fate: str  # what befell him, if anything did
    sanity: int
    stamina: int
    clues: int


def ends(
    game: Game, seat: int, policy: Policy, first: Action | None = None, until: str = ""
) -> dict[End, Fraction]:
    """The chance of each way in which the agenda ends, or the first check of the kind `until`.

    `first` answers the step on top. The chances fall short of 1 by that of never ending.
    """
    numbers: dict[Hashable, int] = {}
    forks: list[tuple[Game, str]] = []

    def follow(draft: Draft, result: str, chosen: Action | None = None) -> int | End:
        result, fate = _run(draft, seat, policy, until, result, chosen)
        who = draft.investigators[seat]
        if fate is not None:
            return End(result, fate, who.sanity, who.stamina, spendable_clues(who))
        means = (who.sanity, who.stamina, who.clues, who.money, who.lowered, who.boosts)
        held = tuple((it.id, it.exhausted, it.tokens) for it in who.cards)
        state = (tuple(draft.agenda), result, means, held, who.monster_trophies, who.gate_trophies)
        number = numbers.setdefault(state, len(numbers) + 1)
        if number > len(forks):
            forks.append((freeze(draft, None, ()), result))
        return number

    start = thaw(game)
    start.rigged = None
    links: list[dict[int | End, Fraction]] = [{follow(start, "", first): Fraction(1)}]
    followed = 0
    for fork, result in forks:  # which grows meanwhile
        onward: dict[int | End, Fraction] = defaultdict(Fraction)
        for draft, chance in branches(fork, policy.clues_kept):
            onward[follow(draft, result)] += chance
            followed += 1
        if followed > _MOST_BRANCHES:
            raise TooManyWays("This can go too many ways to count them all. Try fewer clues.")
        links.append(onward)
    return absorb(links)


def passing(game: Game, policy: Policy, action: Action | None, kind: str) -> Fraction:
    """The chance of passing the first check of a kind that follows an action."""
    found = ends(game, game.agenda[-1][1], policy, action, kind)
    return sum((chance for end, chance in found.items() if end.result == "passed"), Fraction(0))


def _run(
    draft: Draft, seat: int, policy: Policy, until: str, result: str, chosen: Action | None
) -> tuple[str, str | None]:
    """Run the agenda, and give the result so far and his fate, which is None if dice are next."""
    while True:
        for kind, values in draft.pending_events:
            event = kind(*values)
            if isinstance(event, Checked) and event.kind == until:
                return "passed" if event.passed else "failed", ""
            if isinstance(event, Fought | Befell) and not result:
                result = _RESULTS.get(event.what if isinstance(event, Fought) else event.fate, "")
        draft.pending_events.clear()
        if not draft.agenda:
            return result, ""
        step, who = draft.agenda[-1][0], draft.actor(seat)
        if chosen is None:
            if fate := _fate(who, step):
                return result, fate
            if isinstance(step, SkillCheck | RolledCheck) or (
                not draft.rigged and throws(who, step)
            ):
                return result, None
        _take_step(draft, seat, policy, chosen)
        chosen = draft.rigged = None


def _fate(who: Actor, step: fx.Step) -> str:
    """What a step does to him, if it takes him out of the combat."""
    if isinstance(step, fx.Devoured):
        return "devoured"
    if not isinstance(step, (CheckCollapse, *_TAKES_AWAY)):
        return ""
    if not (who.max_sanity and who.max_stamina and (who.sanity or who.stamina)):
        return "devoured"
    if not (who.sanity and who.stamina):
        return "unconscious" if who.sanity else "insane"
    return "" if isinstance(step, CheckCollapse) else "carried_off"


def _take_step(draft: Draft, seat: int, policy: Policy, chosen: Action | None) -> None:
    task = draft.agenda.pop()
    draft.step, draft.owner, draft.source, draft.number = task
    step, kind = draft.step, type(draft.step)
    if chosen is None:
        if isinstance(step, fx.Effect) and kind not in _FOLLOWED:
            return
        if not (options := RULES[kind](draft, draft.actor(seat), step)):
            return
        draft.agenda.append(task)
        chosen = policy.choose(draft, options) if len(options) > 1 else options[0]
        draft.agenda.pop()
    ANSWERS[kind](draft, draft.actor(seat), step, chosen)
