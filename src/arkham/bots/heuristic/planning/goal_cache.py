"""One `Goals` is reused for every step of a movement, and for every setting of the sliders.

It is worked out from a simplified position, which holds only what it is cached by. So the bot
chooses the same whatever it was asked before.
"""

from functools import lru_cache
from operator import attrgetter
from typing import Any

from attrs import evolve, field, fields, frozen

from arkham.bots.heuristic.evaluation import TYPICAL_STOPS, Evaluation, cached
from arkham.bots.heuristic.planning.goals import Goals
from arkham.bots.heuristic.planning.place_values import Rival
from arkham.bots.heuristic.values.gate_values import can_seal, gate_of
from arkham.model.mappings import Counts
from arkham.model.state import Game, HeldCard, Investigator
from arkham.model.terms import LOST

# The fields that change during a movement, and the fixed values that `Goals` sees in their place.
_IGNORED: dict[str, Any] = {
    "area": None,
    "stops": TYPICAL_STOPS,
    "explored": False,
    "entered_by": None,
    "ability_used": False,
    "points_spent": 0,
    "moved": False,
    "halted": False,
    "faced": (),
    "trades": (),
}
# All that `Goals` does read, of the investigator and of the game.
_INVESTIGATOR = attrgetter(
    *(
        it.name
        for it in fields(Investigator)
        if it.eq and it.name not in ("place", "cards", *_IGNORED)
    )
)
_TRACKS = attrgetter("rules", "ancient_one", "doom", "terror", "round", "boxed")
_BOARD = attrgetter("monsters", "aside", "gates", "seals", "closed", "awakened_by")
_MYTHOS = attrgetter("environment", "rumor", "rumor_counter", "headlines")


@frozen
class _CacheKey:
    hashed: tuple[int, ...]
    compared: tuple[object, ...] = field(hash=False)  # too slow to hash
    evaluation: Evaluation = field(eq=False)


@cached
def goals_for(evaluation: Evaluation) -> Goals:
    game, who, town = evaluation.game, evaluation.who, evaluation.facts.distances
    team = [
        (
            it.sheet,
            [held.card for held in it.cards],
            it.gate_trophies,
            it is who or _busy_at(game, it),
        )
        for it in game.investigators
    ]
    compared = (_INVESTIGATOR(who), team, _TRACKS(game), _BOARD(game), _MYTHOS(game))
    key = _CacheKey((id(game.content), game.turn, who.seat), compared, evaluation)
    rivals = [
        Rival(it.place, max(it.sheet.speed), it.clues, can_seal(game, it))
        for it in evaluation.others
        if it.place in town
    ]
    return _cached_goals(_simplified(key), tuple(game.clues.items()), tuple(rivals))


_cached_goals = lru_cache(maxsize=16)(Goals)


def _busy_at(game: Game, who: Investigator) -> str:
    """The place of the gate that the investigator is dealing with, or else a place with none."""
    gate = gate_of(game, who)
    return gate.place if gate else LOST


def _fresh_cards(who: Investigator) -> tuple[HeldCard, ...]:
    return tuple(
        [HeldCard(it.card) if it.exhausted or it.tokens or it.fresh else it for it in who.cards]
    )


def _stand_in(game: Game, who: Investigator) -> Investigator:
    """Another investigator, with only their cards, their gate trophies and their gate."""
    sheet = who.sheet
    return Investigator(
        sheet,
        who.seat,
        _busy_at(game, who),
        sanity=sheet.sanity,
        stamina=sheet.stamina,
        max_sanity=sheet.sanity,
        max_stamina=sheet.stamina,
        cards=_fresh_cards(who),
        gate_trophies=who.gate_trophies,
        abilities=who.abilities,
    )


@lru_cache(maxsize=16)
def _simplified(key: _CacheKey) -> Evaluation:
    """The position without what the others' movements change most often: places and clues."""
    game, who = key.evaluation.game, key.evaluation.who
    who = evolve(who, place=who.sheet.home, cards=_fresh_cards(who), **_IGNORED)
    seated = tuple(
        [who if it.seat == who.seat else _stand_in(game, it) for it in game.investigators]
    )
    game = evolve(game, investigators=seated, first_player=0, clues=Counts(), agenda=())
    return Evaluation(game, who)
