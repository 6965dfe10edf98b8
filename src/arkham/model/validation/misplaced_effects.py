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
from arkham.model.effects.base import IdOf
from arkham.model.errors import Fault
from arkham.model.names import quoted
from arkham.model.terms import ARROW, HERE, IT, SHOWN, STAND_INS, THERE, Phase
from arkham.model.validation.ids import Ids, id_fields, is_for_town

# Occasions that are neither a `Window` nor a `Moment`, and so are named for their field.
_SPELL: Final = "Wield.on_cast"
_ATTACK: Final = "AncientOne.attack"
_WALKING: Final = ("movement", "movement_begins")
_FACING_A_MONSTER: Final = ("combat_round", "before_roll", "after_roll")
# These fields befall nobody in particular, so only what concerns the town can stand in them.
_IMPERSONAL_FIELDS: Final = (
    "Mythos.effect",
    "Mythos.gate_step",
    "Mythos.rumor",
    "AncientOne.after_attack",
    "MonsterKind.on_move",
)
_PERSONAL: Final = (c.Has, c.At, c.Against, c.Is, e.Count)
_MOMENTS_AND_STEPS: Final = frozenset({*get_args(a.Moment), *get_args(a.RuleStep)})
_ANYWHERE: Final = "anywhere"  # the occasion of what a function returns, which is not known


@frozen
class _Scope:
    """What is at hand where a value stands."""

    piece: object
    ids: Ids
    occasions: tuple[str, ...]
    somebody: bool  # an investigator whom it befalls
    card: bool  # a card in hand for `DiscardIt` and its like to act on
    owned: bool = False  # the piece is one investigator's
    result: bool = False
    replacing: bool = False
    moment: str = ""  # or the step or trait, whose topics `About` asks for
    # The words that stand for ids here, each with the kind of id if that is known.
    stand_ins: tuple[tuple[str, IdOf | None], ...] = ()

    def at(self, occasion: str) -> "_Scope":
        """The scope inside an ability, at its moment or its step."""
        subject = a.SUBJECTS.get(occasion, a.Subject())
        words = [(IT, subject.it)] * bool(subject.it) + [(THERE, None)] * subject.there
        inner = self.with_words(*words)
        moment = occasion if occasion in a.SUBJECTS or occasion in _MOMENTS_AND_STEPS else ""
        return evolve(inner, occasions=(occasion,), result=subject.result, moment=moment)

    def with_words(self, *words: tuple[str, IdOf | None]) -> "_Scope":
        return evolve(self, stand_ins=tuple(dict((*self.stand_ins, *words)).items()))


def timing_mistakes(piece: object, ids: Ids) -> Iterator[Fault]:
    if isinstance(piece, e.Custom):  # listed by itself, for another function to return
        return
    kind: type = type(piece)
    for field in attrs.fields(kind):
        where = f"{kind.__name__}.{field.name}"
        is_held = (
            isinstance(piece, Card) and field.name != "laid" and not is_for_town(piece.id, ids)
        )
        somebody = where not in _IMPERSONAL_FIELDS
        scope = _Scope(piece, ids, (), somebody, is_held, is_held or kind is Sheet).at(where)
        if field.name == "laid":
            scope = scope.with_words((THERE, None))
        if field.name == "on_move":
            scope = scope.with_words((ARROW, None))
        yield from _walk((getattr(piece, field.name),), scope)


def returned_timing_mistakes(effect: e.Effect, ids: Ids, known: tuple[str, ...]) -> Iterator[Fault]:
    """The words in what a function has returned that stand for nothing, though some are `known`."""
    scope = _Scope(None, ids, (_ANYWHERE,), somebody=True, card=True, result=True)
    scope = scope.with_words(*((word, None) for word in known))
    return (it for it in _walk((effect,), scope) if it.key == "stands_for_nothing")


def _walk(value: object, scope: _Scope) -> Iterator[Fault]:
    for node in e.nested_in(value):
        if node is not e.NOTHING:
            yield from _misplaced(node, scope)
            yield from _stand_ins(node, scope)
            yield from _walk(node, _inside(node, scope))


def _inside(node: object, scope: _Scope) -> _Scope:
    match node:
        case e.Effect() if node.facts.sets_result:
            return evolve(scope, result=True)
        case e.Custom():
            return evolve(scope, somebody=True)
        case e.Effect() if node.facts.picks_investigators:
            # What is under way, and the card, are somebody else's.
            occasion = _ATTACK if _ATTACK in scope.occasions else type(node).__name__
            return evolve(scope, occasions=(occasion,), somebody=True, card=False)
        case e.Awaken():
            return evolve(scope, occasions=("Awaken.then",), somebody=True, card=False)
        case e.EachItem() | e.AsCard():
            return evolve(scope, card=True)
        case e.Pick():
            return scope.with_words((THERE if scope.ids.names_places(node.among[0]) else IT, None))
        case e.Reveal():
            kind = IdOf.MYTHOS if node.deck == "mythos" else IdOf.CARD
            return scope.with_words((IT, kind), (SHOWN, kind))
        case a.Use():
            return evolve(scope, occasions=node.windows, result=node.casting is not None)
        case a.Wield():
            return evolve(scope, occasions=(_SPELL,), result=True)
        case a.Trigger():
            return scope.at(node.moment)
        case a.Instead():
            return evolve(scope.at(node.step), replacing=True)
        case a.Trait():
            return evolve(scope.at(node.name), somebody=not _is_town_wide(node))
        case a.Ability() if _is_town_wide(node):
            return evolve(scope, somebody=False)
    return scope


def _is_town_wide(ability: a.Ability) -> bool:
    if isinstance(ability, a.Trait):
        return ability.name in get_args(a.TownTrait)
    if isinstance(ability, a.Modifier):
        return ability.stat in get_args(a.TownStat)
    return isinstance(ability, a.MonsterChange | a.SecondCup)


def _stand_ins(node: object, scope: _Scope) -> Iterator[Fault]:
    """The words such as "it" that stand for nothing here, or for the wrong kind of thing."""
    kind: type = type(node)
    fields: list[tuple[str, IdOf | None]] = [(name, what) for name, what, _ in id_fields(kind)]
    meant = dict(scope.stand_ins)
    for name, what in fields + [("args", None)] * isinstance(node, e.Custom):
        for word in e.as_names(getattr(node, name) or ()):
            if word not in STAND_INS or (word == HERE and _can_be_here(node, what, scope)):
                continue
            where = node.name if isinstance(node, e.Custom) else f"{kind.__name__}.{name}"
            if word not in meant:
                yield Fault("stands_for_nothing", typed=quoted(word), where=where)
            elif what and not _fits(word, meant[word], what, scope.ids):
                yield Fault("stands_for_another_kind", typed=quoted(word), where=where, what=what)


def _can_be_here(node: object, what: IdOf | None, scope: _Scope) -> bool:
    if isinstance(node, e.ChosenInvestigator):
        return True
    is_resolved = isinstance(node, e.Effect) and not isinstance(node, e.Move | e.Ride | e.Visit)
    return is_resolved and (what is None or _fits(HERE, None, what, scope.ids))


def _fits(word: str, meant: IdOf | None, what: IdOf, ids: Ids) -> bool:
    """Whether something that a word can stand for is of the kind that a field takes."""
    if meant is None and word not in (HERE, THERE):
        return True
    possible = ids.of[meant or IdOf.TOWN_PLACE]
    return any(id in ids.of[what] for id in possible)


def _misplaced(node: object, scope: _Scope) -> Iterator[Fault]:
    name = type(node).__name__
    facts = node.facts if isinstance(node, e.Effect) else None
    if isinstance(node, a.Ability):
        yield from _ability(node, scope)
    elif isinstance(node, c.About) and scope.moment:
        yield from _idle_topics(node, scope.moment)
    elif isinstance(node, e.AsUsual):
        yield from () if scope.replacing else _only_in(name, node.facts.only_in, scope)
    elif facts and facts.acts_on == "card" and not scope.card:
        yield Fault("no_card_to_act_on", name=name)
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
    elif isinstance(node, Result) and not scope.result:
        yield Fault("no_result")
    elif facts and facts.acts_on == "rumor" and not getattr(scope.piece, "rumor", None):
        yield Fault("not_on_a_rumor", name=name)
    elif isinstance(node, e.LostInTimeAndSpace) and "becomes_lost" in scope.occasions:
        yield Fault("lost_for_ever")
    if scope.somebody:
        return
    if isinstance(node, _PERSONAL) or (isinstance(node, c.During) and node.check not in set(Phase)):
        yield Fault("nobody_to_ask_about", name=name, occasion=scope.occasions[0])
    if isinstance(node, e.Effect) and node.befalls() == "investigator":
        yield Fault("nobody_to_befall", name=name, where=scope.occasions[0])


def _idle_topics(about: c.About, moment: str) -> Iterator[Fault]:
    """The topics that a moment, a step or a trait never has."""
    for topic in about.topics:
        if moment not in a.TOPICS.get(topic, a.SUBJECTS):
            yield Fault("idle_topic", typed=quoted(topic), occasion=moment)


def _only_in(name: str | Fault, allowed: tuple[str, ...], scope: _Scope) -> Iterator[Fault]:
    for occasion in scope.occasions:
        if occasion not in allowed:
            yield Fault(
                "wrong_occasion",
                name=name,
                occasion=occasion,
                choices=Fault("any_of", items=list(allowed)),
            )


def _ability(ability: a.Ability, scope: _Scope) -> Iterator[Fault]:
    piece = scope.piece
    if isinstance(piece, Place) and getattr(ability, "windows", ()) != ("location",):
        yield Fault("place_ability_window")
    if isinstance(piece, Place) and piece.kind != "location":
        yield Fault("ability_outside_location")
    if _is_town_wide(ability) and scope.owned:
        name = getattr(ability, "name", "") or getattr(ability, "stat", "")
        yield Fault("town_wide_ability", name=name or Fault("instance", kind=type(ability)))
    if isinstance(ability, a.Trait) and ability.name == "no_clues_on_checks" and ability.when:
        yield Fault("takes_no_condition", name=ability.name)
    if isinstance(ability, a.Use):
        yield from _use(ability, scope)
    if isinstance(ability, a.Trigger):
        if ability.exhausts and not scope.owned:
            yield Fault("nothing_to_exhaust")
        if ability.moment == "awakening" and isinstance(piece, Mythos):
            yield Fault("mythos_at_awakening")


def _use(use: a.Use, scope: _Scope) -> Iterator[Fault]:
    repeated = [window for window in use.windows if window not in ONCE_A_TURN]
    if use.anyone and (use.windows != ("after_roll",) or not scope.owned):
        yield Fault("anyone_window")
    if not scope.card and (use.wear or use.spend in ("discard", "box")):
        yield Fault("nothing_to_discard")
    if repeated and use.spend == "keep" and not (use.wear or _ends(use.effect) or _runs_out(use)):
        yield Fault("endless_use", repeated=repeated[0])


def _ends(effect: e.Effect) -> bool:
    """True if an effect is sure to end its window, or its card's stay in the hand."""
    return any(
        isinstance(it, e.Ride | e.PassCheck | e.DiscardIt | e.LayIt)
        or (isinstance(it, e.Choose) and all(map(_ends, it.options)))
        for it in effect.sure_parts()
    )


def _runs_out(use: a.Use) -> bool:
    """True if a use has a cost, and does nothing but change the roll or the loss at hand."""
    parts = use.effect.sure_parts()
    return use.cost != e.FREE and all(
        isinstance(it, e.AddDice | e.Reroll | e.Prevent) for it in parts
    )
