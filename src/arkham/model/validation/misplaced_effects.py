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
from arkham.model.errors import Fault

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


def timing_mistakes(piece: object) -> Iterator[Fault]:
    kind: type = type(piece)
    for field in attrs.fields(kind):
        where = f"{kind.__name__}.{field.name}"
        scope = _Scope(piece, (where,), where not in _IMPERSONAL_FIELDS, card=kind is Card)
        yield from _walk((getattr(piece, field.name),), scope)


def _walk(value: object, scope: _Scope) -> Iterator[Fault]:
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


def _misplaced(node: object, scope: _Scope) -> Iterator[Fault]:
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
        yield from _only_in(Fault("casting_by_monster"), (*_FACING_A_MONSTER, _SPELL), scope)
    elif facts and facts.acts_on == "card" and not scope.card:
        yield Fault("no_card_to_act_on", name=name)
    elif isinstance(node, Result) and not scope.result:
        yield Fault("no_result")
    elif facts and facts.acts_on == "rumor" and not getattr(scope.piece, "rumor", None):
        yield Fault("not_on_a_rumor", name=name)
    elif isinstance(node, e.LostInTimeAndSpace) and "becomes_lost" in scope.occasions:
        yield Fault("lost_for_ever")
    if scope.somebody:
        return
    if isinstance(node, _PERSONAL_CONDITIONS):
        yield Fault("nobody_to_ask_about", name=name, occasion=scope.occasions[0])
    if facts and facts.befalls == "investigator":
        where = scope.occasions[0]
        yield Fault("nobody_to_befall", name=name, where=where)


def _only_in(name: str | Fault, allowed: tuple[str, ...], scope: _Scope) -> Iterator[Fault]:
    for occasion in scope.occasions:
        if occasion not in allowed:
            yield Fault(
                "wrong_occasion",
                name=name,
                occasion=occasion,
                choices=Fault("any_of", items=list(allowed)),
            )


def _ability(ability: a.Ability, piece: object) -> Iterator[Fault]:
    if isinstance(piece, Place) and getattr(ability, "windows", ()) != ("location",):
        yield Fault("place_ability_window")
    if isinstance(piece, Place) and piece.kind != "location":
        yield Fault("ability_outside_location")
    if _is_town_wide(ability) and isinstance(piece, Card | Sheet):
        name = (
            ability.name if isinstance(ability, a.Trait) else Fault("instance", kind=type(ability))
        )
        yield Fault("town_wide_ability", name=name)
    if isinstance(ability, a.Use):
        yield from _use(ability, piece)
    if isinstance(ability, a.Trigger):
        if ability.exhausts and not isinstance(piece, Card | Sheet):
            yield Fault("nothing_to_exhaust")
        if ability.moment == "awakening" and isinstance(piece, Mythos):
            yield Fault("mythos_at_awakening")


def _use(use: a.Use, piece: object) -> Iterator[Fault]:
    repeated = [window for window in use.windows if window not in ONCE_A_TURN]
    if use.anyone and use.windows != ("after_roll",):
        yield Fault("anyone_window")
    if not isinstance(piece, Card) and (use.wear or use.spend in ("discard", "box")):
        yield Fault("nothing_to_discard")
    if repeated and not isinstance(piece, Card | Sheet):
        yield Fault("nothing_to_spend", repeated=repeated[0])
    if repeated and use.spend == "keep" and not use.wear and use.effect != e.Ride():
        yield Fault("endless_use", repeated=repeated[0])
