"""Effects and abilities that stand where they would do nothing, or never end."""

from collections.abc import Iterator
from typing import Final, get_args

import attrs
from attrs import evolve, frozen

from arkham.model import effects as e
from arkham.model.components import ONCE_A_TURN, Card, Mythos, Place, Sheet
from arkham.model.components import abilities as a
from arkham.model.effects import ByRound, Cost, Result
from arkham.model.effects import conditions as c

# Occasions that are neither a `Window` nor a `Moment`, and so are named for their field.
_SPELL: Final = "Wield.on_cast"
_ATTACK: Final = "AncientOne.attack"
_WALKING: Final = ("movement", "movement_begins")
_FACING_A_MONSTER: Final = ("combat_round", "before_roll", "after_roll")
# These fields befall nobody in particular, so only what concerns the town can stand in them.
_IMPERSONAL_FIELDS: Final = (
    "Mythos.effect",
    "Mythos.rumor",
    "AncientOne.after_attack",
    "MonsterKind.on_move",
)
_PERSONAL_CONDITIONS: Final = (c.Has, c.At, c.During, c.Against)


@frozen
class _Scope:
    """What is at hand where a value stands."""

    piece: object
    occasions: tuple[str, ...]
    somebody: bool  # an investigator whom it befalls
    card: bool  # something for "it" to mean
    result: bool = False


def timing_mistakes(piece: object) -> Iterator[str]:
    kind: type = type(piece)
    for field in attrs.fields(kind):
        where = f"{kind.__name__}.{field.name}"
        scope = _Scope(piece, (where,), where not in _IMPERSONAL_FIELDS, card=kind is Card)
        yield from _walk((getattr(piece, field.name),), scope)


def _walk(value: object, scope: _Scope) -> Iterator[str]:
    for node in e.nested_in(value):
        if node is not e.NOTHING:
            yield from _misplaced(node, scope)
            yield from _walk(node, _inside(node, scope))


def _inside(node: object, scope: _Scope) -> _Scope:
    match node:
        case e.Effect() if node.facts.sets_result:
            return evolve(scope, result=True)
        case e.Effect() if node.facts.picks_investigators:
            # What is under way, and the card, are somebody else's.
            occasion = _ATTACK if _ATTACK in scope.occasions else type(node).__name__
            return evolve(scope, occasions=(occasion,), somebody=True, card=False)
        case e.EachItem():
            return evolve(scope, card=True)
        case a.Use():
            return evolve(scope, occasions=node.windows, result=node.casting is not None)
        case a.Wield():
            return evolve(scope, occasions=(_SPELL,), result=True)
        case a.Trigger():
            return evolve(scope, occasions=(node.moment,))
        case a.MonsterChange():
            return evolve(scope, somebody=False)
        case a.Trait() if _is_town_wide(node):
            return evolve(scope, somebody=False)
    return scope


def _is_town_wide(ability: a.Ability) -> bool:
    if isinstance(ability, a.Trait):
        return ability.name in get_args(a.TownTrait)
    return isinstance(ability, a.MonsterChange)


def _misplaced(node: object, scope: _Scope) -> Iterator[str]:
    name = type(node).__name__
    facts = node.facts if isinstance(node, e.Effect) else None
    if isinstance(node, a.Ability):
        yield from _ability(node, scope.piece)
    elif facts and facts.only_in:
        yield from _only_in(name, facts.only_in, scope)
    elif isinstance(node, ByRound):
        yield from _only_in(name, (_ATTACK,), scope)
    elif isinstance(node, e.Gain | Cost) and node.movement:
        yield from _only_in(f"{name}(movement=...)", _WALKING, scope)
    elif isinstance(node, a.Casting) and {node.modifier, node.difficulty} & {
        "awareness",
        "toughness",
    }:
        yield from _only_in("a Casting set by a monster", (*_FACING_A_MONSTER, _SPELL), scope)
    elif facts and facts.acts_on == "card" and not scope.card:
        yield f"{name} has no card to act on: it belongs to a Card's owner, or under EachItem"
    elif isinstance(node, Result) and not scope.result:
        yield "Result needs a Check, Roll, Ordeal, PickAmount or casting around it"
    elif facts and facts.acts_on == "rumor" and not getattr(scope.piece, "rumor", None):
        yield f"{name} belongs on a rumor"
    elif isinstance(node, e.LostInTimeAndSpace) and "becomes_lost" in scope.occasions:
        yield 'LostInTimeAndSpace in a "becomes_lost" trigger would never end'
    if scope.somebody:
        return
    if isinstance(node, _PERSONAL_CONDITIONS):
        yield f"{name} asks about an investigator, and there is none in {scope.occasions[0]}"
    if facts and facts.befalls == "investigator":
        where = scope.occasions[0]
        yield f"{name} befalls nobody in {where}: put it under EachInvestigator or FirstPlayer"


def _only_in(name: str, allowed: tuple[str, ...], scope: _Scope) -> Iterator[str]:
    for occasion in scope.occasions:
        if occasion not in allowed:
            yield f"{name} does nothing in {occasion}: it belongs in {' or '.join(allowed)}"


def _ability(ability: a.Ability, piece: object) -> Iterator[str]:
    if isinstance(piece, Place) and getattr(ability, "windows", ()) != ("location",):
        yield 'the ability of a place must be a Use in the "location" window'
    if isinstance(piece, Place) and piece.kind != "location":
        yield "only a location can have an ability"
    if _is_town_wide(ability) and isinstance(piece, Card | Sheet):
        name = ability.name if isinstance(ability, a.Trait) else "a MonsterChange"
        yield (
            f"{name} concerns the whole town, so it belongs on a mythos card or an Ancient One, "
            "or in a HouseRule"
        )
    if isinstance(ability, a.Use):
        yield from _use(ability, piece)
    if isinstance(ability, a.Trigger):
        if ability.exhausts and not isinstance(piece, Card | Sheet):
            yield "a Trigger that exhausts needs a card or a sheet"
        if ability.moment == "awakening" and isinstance(piece, Mythos):
            yield 'an "awakening" trigger never fires: mythos cards are discarded first'


def _use(use: a.Use, piece: object) -> Iterator[str]:
    repeated = [window for window in use.windows if window not in ONCE_A_TURN]
    if use.anyone and use.windows != ("after_roll",):
        yield 'a Use for anyone belongs in "after_roll" alone'
    if not isinstance(piece, Card) and (use.wear or use.spend in ("discard", "box")):
        yield "only a Card can be discarded, boxed or worn by its Use"
    if repeated and not isinstance(piece, Card | Sheet):
        yield f"a Use with no card to spend needs street, location or gate, not {repeated[0]}"
    if repeated and use.spend == "keep" and not use.wear and use.effect != e.Ride():
        yield f'a Use with spend="keep" and no wear could be repeated for ever in "{repeated[0]}"'
