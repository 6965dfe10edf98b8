"""One survey of the town serves for all the steps of a walk, and for all his sliders."""

from functools import lru_cache
from operator import attrgetter
from typing import Any

from attrs import evolve, field, fields, frozen

from arkham.bots.heuristic.almanac import TYPICAL_STOPS
from arkham.bots.heuristic.goals import Survey
from arkham.bots.heuristic.outlook import Outlook
from arkham.model.state.game import Game
from arkham.model.state.investigator import Investigator

# What a survey is blind to, and what it takes instead.
_ON_THE_WAY: dict[str, Any] = {
    "area": None,
    "stops": TYPICAL_STOPS,
    "explored": False,
    "points_spent": 0,
    "moved": False,
    "halted": False,
    "faced": (),
    "trades": (),
}
# All that it does read, of the investigator who makes it and of the town.
_HIMSELF = attrgetter(
    *(it.name for it in fields(Investigator) if it.eq and it.name not in ("place", *_ON_THE_WAY))
)
_TRACKS = attrgetter("rules", "ancient_one", "first_player", "doom", "terror", "round", "boxed")
_BOARD = attrgetter("monsters", "aside", "gates", "seals", "closed", "clues", "awakened_by")
_MYTHOS = attrgetter("environment", "rumor", "rumor_counter", "headlines")


@frozen
class _Standpoint:
    """A position, less where he has got to and how his sliders stand."""

    label: tuple[int, ...]
    facts: tuple[object, ...] = field(hash=False)
    game: Game = field(eq=False)
    who: Investigator = field(eq=False)


def survey(game: Game, who: Investigator) -> Survey:
    others = game.investigators[: who.seat] + game.investigators[who.seat + 1 :]
    facts = (_HIMSELF(who), others, _TRACKS(game), _BOARD(game), _MYTHOS(game))
    return _survey(_Standpoint((id(game.content), game.turn, who.seat), facts, game, who))


@lru_cache(maxsize=16)
def _survey(standpoint: _Standpoint) -> Survey:
    game, who = standpoint.game, standpoint.who
    who = evolve(who, place=who.sheet.home, **_ON_THE_WAY)
    seated = tuple(who if it.seat == who.seat else it for it in game.investigators)
    return Survey(Outlook(evolve(game, investigators=seated, agenda=()), who))
