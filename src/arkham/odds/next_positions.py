"""The positions that an action can lead to, each with its exact chance."""

from fractions import Fraction
from typing import NamedTuple

from arkham.commands.refusing import read_action
from arkham.commands.shown import command_text
from arkham.engine import PauseAt, take_action
from arkham.engine.lookahead import with_chance_of, with_manual_chance
from arkham.engine.queries import chance_request
from arkham.languages import say
from arkham.model.arguments import check_game
from arkham.model.state import Action, Game
from arkham.model.values import integer
from arkham.odds.branches import TooManyWays, absorb

_LIMIT = 10_000


class _Reached(NamedTuple):
    """A position by its number, which is quicker to hash than the position itself."""

    number: int


def outcomes(
    game: Game, action: Action | str, *, limit: int = _LIMIT, pause_at: PauseAt | None = None
) -> dict[Game, Fraction]:
    """Each position at the players' next decision or at `pause_at`, with its chance.

    The likeliest comes first. More than `limit` positions raise `ArkhamError`.
    Nothing hidden is read.

    >>> import arkham as ah
    >>> scenario = ah.Scenario().investigator("joe", at="woods", sneak=4).investigator("kate")
    >>> game = ah.step(scenario.monster("cultist", at="woods").start("movement"), "pass")
    >>> for position, chance in ah.odds.outcomes(game, "evade cultist").items():
    ...     print(chance, position.decision.kind)
    2/3 combat
    1/3 movement
    """
    check_game(game)
    first, limit = read_action(game, action), integer("limit", limit, least=1)
    reached: dict[Game, _Reached] = {}
    forks: dict[Game, int] = {}  # where chance decides, each with its index in `links`
    links: list[dict[int | _Reached, Fraction]] = [{}]
    # The last is taken first, so that a step with too many outcomes shows it soon.
    waiting = [(0, with_manual_chance(game), first, Fraction(1))]
    for _ in range(max(limit, _LIMIT) * 4):
        if not waiting:
            chances, positions = absorb(links), list(reached)
            return {
                positions[it.number]: chances[it]
                for it in sorted(chances, key=lambda it: -chances[it])
            }
        origin, position, answer, chance = waiting.pop()
        position = take_action(position, answer, pause_at)
        is_final = chance_request(position) is None
        position = with_chance_of(position, game, is_final)
        target: int | _Reached
        if is_final:
            target = reached.setdefault(position, _Reached(len(reached)))
        elif (target := forks.setdefault(position, len(links))) == len(links):
            links.append({})
            waiting += [
                (target, position, it, it.probability or Fraction(0)) for it in position.options
            ]
        links[origin][target] = links[origin].get(target, 0) + chance
        if len(reached) > limit:
            break
    raise TooManyWays(
        say(
            '"{action}" can lead to more than {limit:,} positions, or by too many ways.',
            action=command_text(first, game.content),
            limit=limit,
        )
    )
