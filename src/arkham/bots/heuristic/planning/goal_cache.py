"""One `Goals` is reused for every step of a movement, and for every setting of the sliders."""

from functools import lru_cache
from operator import attrgetter
from typing import Any

from attrs import evolve, field, fields, frozen

from arkham.bots.heuristic.evaluation import TYPICAL_STOPS, Evaluation
from arkham.bots.heuristic.planning.goals import Goals
from arkham.model.state import Investigator

# The fields that change during a movement, and the fixed values that `Goals` sees in their place.
_IGNORED: dict[str, Any] = {
    "area": None,
    "stops": TYPICAL_STOPS,
    "explored": False,
    "points_spent": 0,
    "moved": False,
    "halted": False,
    "faced": (),
    "trades": (),
}
# All that `Goals` does read, of the investigator and of the game.
_INVESTIGATOR = attrgetter(
    *(it.name for it in fields(Investigator) if it.eq and it.name not in ("place", *_IGNORED))
)
_TRACKS = attrgetter("rules", "ancient_one", "first_player", "doom", "terror", "round", "boxed")
_BOARD = attrgetter("monsters", "aside", "gates", "seals", "closed", "clues", "awakened_by")
_MYTHOS = attrgetter("environment", "rumor", "rumor_counter", "headlines")


@frozen
class _CacheKey:
    hashed: tuple[int, ...]
    compared: tuple[object, ...] = field(hash=False)  # too slow to hash
    evaluation: Evaluation = field(eq=False)


def goals_for(evaluation: Evaluation) -> Goals:
    game, who = evaluation.game, evaluation.who
    compared = (_INVESTIGATOR(who), evaluation.others, _TRACKS(game), _BOARD(game), _MYTHOS(game))
    return _cached_goals(_CacheKey((id(game.content), game.turn, who.seat), compared, evaluation))


@lru_cache(maxsize=16)
def _cached_goals(key: _CacheKey) -> Goals:
    game, who = key.evaluation.game, key.evaluation.who
    who = evolve(who, place=who.sheet.home, **_IGNORED)
    seated = tuple(who if it.seat == who.seat else it for it in game.investigators)
    return Goals(Evaluation(evolve(game, investigators=seated, agenda=()), who))
