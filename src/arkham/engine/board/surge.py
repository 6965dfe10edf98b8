"""A monster surge. The players settle where the monsters go before any is drawn."""

from attrs import evolve

from arkham.engine.board.places import is_warded, move_actions
from arkham.engine.board.tracks import monster_limit, monsters_in_town, spawn_monsters
from arkham.engine.core.dispatch import Options, answer, rule
from arkham.engine.core.draft import Actor, Draft
from arkham.model.state import Action, Position
from arkham.model.state.tasks import Surge
from arkham.model.terms import MAX_TERROR
from arkham.model.tuples import distinct, less_each


def _size(game: Position) -> int:
    return max(len(game.gates), len(game.investigators))


def _room(game: Position) -> int:
    """How many of the monsters the limit lets into town."""
    if game.terror == MAX_TERROR:
        return _size(game)
    return min(_size(game), monster_limit(game) - monsters_in_town(game))


def _gates(game: Position, surge: Surge) -> list[str]:
    """The gates that take monsters, in the order in which they get the odd ones."""
    others = [gate.place for gate in game.gates if not is_warded(game, gate.place)]
    return distinct([surge.place, *surge.odd, *others])


def is_placing_odd_monster(game: Position, surge: Surge) -> bool:
    """Whether the players must still say which gate gets one monster more."""
    each, odd = divmod(_size(game), len(_gates(game, surge)))
    # The surging gate has the first. With little room, no gate would get its odd one anyway.
    return len(surge.odd) < odd - 1 and _room(game) > each


@rule(Surge)
def surge(draft: Draft, who: Actor, step: Surge) -> Options:
    gates = _gates(draft, step)
    if is_placing_odd_monster(draft, step):
        return move_actions(gates[1 + len(step.odd) :])
    rest = less_each((gates[index % len(gates)] for index in range(_size(draft))), step.first)
    if len(step.first) < _room(draft) < _size(draft):
        return move_actions(distinct(rest))
    spawn_monsters(draft, step.first + rest)
    return None


@answer(Surge, "place")
def gate_picked(draft: Draft, who: Actor, step: Surge, chosen: Action) -> None:
    if is_placing_odd_monster(draft, step):
        draft.push(evolve(step, odd=step.odd + chosen.args))
    else:
        draft.push(evolve(step, first=step.first + chosen.args))
