"""The effects that come down to others, once the position is known."""

from collections.abc import Callable, Iterator
from typing import Any, Final

from attrs import evolve

from arkham.engine.board.monsters import monsters_to_put
from arkham.engine.cards.binding import bound, meanings_of, with_here
from arkham.engine.cards.conditions import arguments, cards_of, known_amount, places_in
from arkham.engine.cards.custom import custom_outcome
from arkham.engine.core.draft import Draft
from arkham.engine.investigators.costs import can_pay, cost_words
from arkham.model import effects as fx
from arkham.model.state import InvestigatorState, Position
from arkham.model.terms import HERE, IT, THERE
from arkham.model.validation import ids_of
from arkham.model.values import distinct


def expanded(
    game: Position, who: InvestigatorState, effect: fx.Effect, result: int = 0
) -> fx.Effect:
    """What an effect comes down to for an investigator now, which for most is the effect itself.

    `result` is the number that `Result` stands for in it.
    """
    if HERE in fx.words_in(effect) and not isinstance(effect, fx.ChosenInvestigator):
        effect = with_here(game, who, effect)
    expand = _EXPANSIONS.get(type(effect))
    return expand(game, who, effect, result) if expand else effect


def expands(draft: Draft, who: InvestigatorState, effect: fx.Effect) -> bool:
    """True if an effect comes down to another, which is then pushed in its place."""
    if is_other := (outcome := expanded(draft, who, effect, draft.number)) != effect:
        draft.push(outcome)
    return is_other


def _custom(
    game: Position, who: InvestigatorState, effect: fx.CustomEffect, result: int
) -> fx.Effect:
    outcome = custom_outcome(game, who, effect, arguments(game, who, effect.args, result))
    return bound(game, outcome, meanings_of(effect)) if effect.meanings else outcome


def _one_of(options: dict[str, fx.Effect]) -> fx.Effect:
    return fx.Choose([fx.Labeled(*it) for it in options.items()]) if options else fx.NOTHING


def _pick(game: Position, who: InvestigatorState, effect: fx.Pick, result: int) -> fx.Effect:
    word = THERE if ids_of(game.content).names_places(effect.among[0]) else IT
    things = distinct(it for name in effect.among for it in _things(game, who, name))
    return _one_of({it: bound(game, effect.then, {word: (it,)}) for it in things})


def _things(game: Position, who: InvestigatorState, name: str) -> Iterator[str]:
    ids = ids_of(game.content)
    if name == "gate_markers":
        yield from sorted(game.gate_stack)
    elif ids.names_places(name) and name not in game.content.places:
        yield from places_in(game, name)
    elif name in ids.groups:
        yield from (held.id for held in cards_of(who, name))
    else:
        yield name


def _pay_any(game: Position, who: InvestigatorState, effect: fx.PayAny, result: int) -> fx.Effect:
    ways = [
        fx.Labeled(
            " ".join(cost_words(cost, "money")) or "nothing", fx.Pay(cost, effect.then, must=True)
        )
        for cost in effect.costs
        if can_pay(game, who, cost)
    ]
    if not ways:
        return effect.otherwise
    if len(ways) == 1 and isinstance(only := ways[0].effect, fx.Pay):
        return evolve(only, otherwise=effect.otherwise, must=effect.must)
    return fx.Choose(ways) if effect.must else fx.May(fx.Choose(ways), effect.otherwise)


def _surge(
    game: Position, who: InvestigatorState, effect: fx.MonsterSurge, result: int
) -> fx.Effect:
    if effect.place:
        return effect
    return _one_of({gate.place: fx.MonsterSurge(gate.place) for gate in game.gates})


def _put(game: Position, who: InvestigatorState, effect: fx.PutMonsters, result: int) -> fx.Effect:
    """A choice of the first monster to put, where the effect does not take them all."""
    if effect.most is None:
        return effect
    most, monsters = (
        known_amount(game, who, effect.most, result),
        monsters_to_put(game, who, effect),
    )
    if most < 1 or not monsters:
        return fx.NOTHING
    if not effect.optional and (len(monsters) <= most or len(set(monsters)) == 1):
        return evolve(effect, most=most)
    rest = evolve(effect, most=most - 1) if most > 1 else fx.NOTHING
    choice = _one_of(
        {
            f"{it.id} {it.place}": fx.InOrder(
                [fx.PutMonsters(it.place, effect.to, it.id, most=1), rest]
            )
            for it in monsters
        }
    )
    return fx.May(choice) if effect.optional else choice


_EXPANSIONS: Final[dict[type, Callable[[Position, InvestigatorState, Any, int], fx.Effect]]] = {
    fx.CustomEffect: _custom,
    fx.Pick: _pick,
    fx.PayAny: _pay_any,
    fx.MonsterSurge: _surge,
    fx.PutMonsters: _put,
}
