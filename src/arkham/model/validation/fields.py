"""Holding each field to its type and its bounds, and finding those that contradict each other."""

import re
from collections.abc import Iterator
from functools import cache, singledispatch
from types import NoneType, UnionType
from typing import Any, Final, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

import attrs

from arkham.model import effects as e
from arkham.model.components import (
    AncientOne,
    Card,
    GateCard,
    MonsterKind,
    Mythos,
    Sheet,
    TokenTrack,
    Translation,
)
from arkham.model.components import abilities as a
from arkham.model.effects import FREE, NOTHING, Cost, Effect, Result
from arkham.model.effects.base import Least
from arkham.model.errors import Fault, WrongType
from arkham.model.names import nearest, quoted
from arkham.model.terms import DECKS, HANDS, SKILLS, STOPS

L = TypeVar("L")

_FEW = 6  # more choices than this are not listed in full
_PLAIN = (int, str, bool, NoneType)


def check_types(piece: object) -> list[object]:
    """The piece and every attrs value nested in it, or a `WrongType` for the first misfit."""
    nodes: list[object] = []
    _check_fields(piece, nodes)
    return nodes


def alternatives(hint: Any) -> tuple[Any, ...]:
    """The members of a union, or else the hint by itself."""
    return get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)


def literal_words(hint: Any) -> tuple[str, ...]:
    """The words that a hint allows by name."""
    literals = [option for option in alternatives(hint) if get_origin(option) is Literal]
    return tuple(word for literal in literals for word in get_args(literal))


def declared_limits(kind: type, limit: type[L]) -> list[tuple[str, L]]:
    """The fields whose annotation has a limit of this sort, each with its limit."""
    return [
        (field.name, note)
        for field in attrs.fields(kind)
        for note in getattr(field.type, "__metadata__", ())
        if isinstance(note, limit)
    ]


@attrs.frozen
class _Shape:
    """A type hint, taken apart once so that values are quick to hold against it."""

    plain: tuple[type, ...]
    words: tuple[str, ...]
    classes: tuple[type, ...]
    items: tuple["_Shape", ...]  # of a tuple
    any_length: bool


def _shape(hint: Any) -> _Shape:
    options = alternatives(hint)
    items = [item for option in options if get_origin(option) is tuple for item in get_args(option)]
    types = [option for option in options if get_origin(option) is None]
    return _Shape(
        plain=tuple(kind for kind in types if kind in _PLAIN),
        words=literal_words(hint),
        classes=tuple(kind for kind in types if kind not in _PLAIN),
        items=tuple(_shape(item) for item in items if item is not ...),
        any_length=... in items,
    )


@cache
def _shapes(kind: type) -> tuple[tuple[str, str, _Shape], ...]:
    hints = get_type_hints(kind)
    return tuple(
        (field.name, f"{kind.__name__}.{field.name}", _shape(hints[field.name]))
        for field in attrs.fields(kind)
        if field.init and field.eq  # which leaves out the function of an effect in Python
    )


def _check_fields(node: object, nodes: list[object]) -> None:
    nodes.append(node)
    kind: type = type(node)
    for name, where, shape in _shapes(kind):
        _check(getattr(node, name), shape, where, nodes)


def _check(value: object, shape: _Shape, where: str, nodes: list[object]) -> None:
    kind = type(value)
    if kind in shape.plain or (kind is str and value in shape.words):
        return
    if value is NOTHING and Effect in shape.classes:  # most fields, so worth a short cut
        return
    if isinstance(value, shape.classes):
        if not (attrs.has(kind) and kind.__module__.startswith("arkham.model.")):
            raise WrongType(Fault("foreign_class", where=where, kind=kind.__name__))
        _check_fields(value, nodes)
    elif isinstance(value, tuple) and (shape.any_length or 0 < len(value) == len(shape.items)):
        for index, item in enumerate(value):
            _check(item, shape.items[0 if shape.any_length else index], where, nodes)
    elif isinstance(value, type) and issubclass(value, shape.classes):
        raise WrongType(Fault("class_for_instance", where=where, kind=value.__name__))
    elif isinstance(value, str) and len(shape.words) > _FEW:
        close, known = nearest(value, shape.words), tuple(sorted(shape.words))
        raise WrongType(
            Fault("unknown_word", where=where, typed=quoted(value), close=close, known=known)
        )
    else:
        raise WrongType(
            Fault("wrong_type", where=where, expected=_expected(shape), typed=quoted(value))
        )


def _expected(shape: _Shape) -> Fault:
    """What a field of this shape takes, as a part of a message."""
    words = [quoted(word) for word in shape.words]
    choices = [Fault("instance", kind=kind) for kind in shape.classes]
    if shape.items:
        choices += [
            Fault("tuple") if shape.any_length else Fault("tuple_of", size=len(shape.items))
        ]
    choices += [Fault("word_such_as", word=words[0])] if len(words) > _FEW else words
    return Fault("any_of", items=choices + [Fault("instance", kind=kind) for kind in shape.plain])


_FACES: Final = 6


def value_mistakes(node: object) -> Iterator[Fault]:
    kind: type = type(node)
    for name, least in _minimums(kind):
        value = getattr(node, name)
        if type(value) is int and value < least:
            yield Fault("field_too_low", kind=kind.__name__, name=name, least=least, value=value)
        if isinstance(value, Result | e.Measure) and value.times < 0 and value.plus <= 0:
            yield Fault("negative_result", kind=kind.__name__, name=name)
    needed = getattr(node, "needs_one_of", ())
    if needed and not any(_is_set(node, name) for name in needed):
        yield Fault("needs_one_of", kind=kind.__name__, choices=Fault("any_of", items=list(needed)))
    for code, _ in getattr(node, "translations", ()):
        if not re.fullmatch("[a-z]{2,3}", code):
            yield Fault("not_a_language_code", typed=quoted(code))
    yield from _contradictions(node)


@cache
def _minimums(kind: type) -> tuple[tuple[str, int], ...]:
    declared = dict(declared_limits(kind, Least))
    least = {
        it.name: declared[it.name].value if it.name in declared else 0 for it in attrs.fields(kind)
    }
    return tuple((name, number) for name, number in least.items() if number is not None)


def _is_set(node: object, name: str) -> bool:
    value = getattr(node, name)
    if isinstance(node, a.MonsterChange) and name.startswith(("horror_", "combat_")):
        return value is not None  # it replaces the marker's number, so 0 counts
    if isinstance(node, e.ReduceTo):
        return value is not None
    return bool(value) and value != e.NOTHING


@singledispatch
def _contradictions(node: object) -> Iterator[Fault]:
    yield from ()


@_contradictions.register
def _translation(translation: Translation) -> Iterator[Fault]:
    if not translation.name.strip():
        yield Fault("nameless_translation")


@_contradictions.register
def _sheet(sheet: Sheet) -> Iterator[Fault]:
    for skill in SKILLS:
        stops = getattr(sheet, skill)
        if len(stops) != STOPS or min(stops) < 0:
            yield Fault("wrong_stops", skill=skill, stops=STOPS, given=str(stops))
    for deck, count in sheet.random:
        if count < 0:
            yield Fault("negative_draws", deck=deck, count=count)
        yield from _never_drawn(deck)


def _never_drawn(*decks: str | None) -> Iterator[Fault]:
    if "special" in decks:
        yield Fault("special_card_drawn")


@_contradictions.register
def _card(card: Card) -> Iterator[Fault]:
    if card.count is None and card.deck != "special":
        yield Fault("endless_copies")
    lays = any(isinstance(part, e.LayIt) for part in e.parts(card))
    is_held = card.deck in DECKS  # any other may be laid by `PutInPlay`
    if (
        card.laid
        and is_held
        and not (lays or any(isinstance(it, e.CustomEffect) for it in e.parts(card)))
    ):
        yield Fault("never_laid")
    if card.cancels == card.id:
        yield Fault("cancels_itself")


@_contradictions.register
def _monster(kind: MonsterKind) -> Iterator[Fault]:
    if (kind.movement == "unique") != (kind.on_move != e.NOTHING):
        yield Fault("unique_move")
    if kind.horror_rating is None and (kind.horror_damage or kind.nightmarish):
        yield Fault("no_horror_rating")
    if not all(isinstance(own, a.MonsterChange) and not own.monsters for own in kind.changes):
        yield Fault("changes_to_others")


@_contradictions.register
def _ancient_one(one: AncientOne) -> Iterator[Fault]:
    if one.attack is None and one.after_attack != e.NOTHING:
        yield Fault("no_attack")
    for defense in one.defenses:
        if not defense.endswith(("_resistance", "_immunity")):
            yield Fault("not_a_defense", defense=defense)


@_contradictions.register
def _mythos(card: Mythos) -> Iterator[Fault]:
    if (card.kind == "rumor") != (card.rumor is not None):
        yield Fault("rumor_mismatch")
    if card.subtype and card.kind != "environment":
        yield Fault("stray_subtype")
    ignored = (card.gate, card.clue, card.white, card.black, card.abilities, card.closes)
    if card.burst and not card.gate:
        yield Fault("burst_without_gate")
    if card.kind == "special" and (any(ignored) or card.second_clue or card.gate_step != e.NOTHING):
        yield Fault("special_mythos_fields")


@_contradictions.register
def _gate_card(card: GateCard) -> Iterator[Fault]:
    if (card.color is None) != (not card.entries):
        yield Fault("gate_card_mismatch")


@_contradictions.register
def _wield(wield: a.Wield) -> Iterator[Fault]:
    if wield.hands > HANDS:
        yield Fault("too_many_hands", hands=HANDS, given=wield.hands)
    if wield.alone is not None and wield.hands == HANDS:
        yield Fault("no_empty_hand")
    if wield.on_cast != e.NOTHING and wield.casting is None:
        yield Fault("no_casting")
    if wield.sanity and wield.casting is not None:
        yield Fault("spell_cost")


@_contradictions.register
def _use(use: a.Use) -> Iterator[Fault]:
    leaves = use.spend in ("discard", "box")
    if use.wear and leaves:
        yield Fault("wear_and_spend", spend=use.spend)
    if use.effect == e.NOTHING and not leaves:
        yield Fault("use_without_effect")


@_contradictions.register
def _cost(cost: Cost) -> Iterator[Fault]:
    if cost.count != FREE.count and not cost.discard:
        yield Fault("count_without_discard")


@_contradictions.register
def _skill_check(check: e.Check) -> Iterator[Fault]:
    if check.by_successes and (check.ok, check.fail) != (e.NOTHING, e.NOTHING):
        yield Fault("two_kinds_of_outcome")
    if any(successes < 0 for successes, _ in check.by_successes):
        yield Fault("negative_successes")


@_contradictions.register
def _roll(roll: e.Roll) -> Iterator[Fault]:
    faces: list[int] = []
    for (low, high), _ in roll.outcomes:
        if not 1 <= low <= high <= _FACES:
            yield Fault("wrong_faces", faces=_FACES, low=low, high=high)
        faces += range(low, high + 1)
    if len(faces) != len(set(faces)):
        yield Fault("face_used_twice")


@_contradictions.register
def _gain(gain: e.Gain | e.GainSplit) -> Iterator[Fault]:
    for name, amount in attrs.asdict(gain, recurse=False).items():
        if isinstance(amount, str) and (amount != "all" or name not in ("sanity", "stamina")):
            yield Fault("wrong_amount", kind=type(gain).__name__, name=name, amount=amount)


@_contradictions.register
def _draw(draw: e.Draw) -> Iterator[Fault]:
    if draw.keep is not None and isinstance(draw.count, int) and draw.keep > draw.count:
        yield Fault("keeps_too_many", keep=draw.keep, count=draw.count)
    yield from _never_drawn(draw.deck)


@_contradictions.register
def _look_through(effect: e.Search | e.TakeFirst | e.Buy | e.Reveal | e.Shuffle) -> Iterator[Fault]:
    yield from _never_drawn(effect.deck, getattr(effect, "also", None))
    if (
        isinstance(effect, e.Reveal)
        and effect.first
        and (effect.deck == "mythos" or effect.count != 1)
    ):
        yield Fault("first_of_many")


@_contradictions.register
def _token_track(track: TokenTrack) -> Iterator[Fault]:
    if track.top is None and track.on_full != e.NOTHING:
        yield Fault("never_full")
    if track.top is not None and track.start > track.top:
        yield Fault("starts_above_top", start=track.start, top=track.top)


@_contradictions.register
def _modifier(modifier: a.Modifier) -> Iterator[Fault]:
    # Only the dice of a check can follow another number, since no number follows them.
    measures = [it for it in e.parts(modifier) if isinstance(it, e.Measure | e.Reached)]
    followed = {word for it in measures for word in e.words_in(it)}
    if not modifier.stat.endswith("_checks") and (stats := followed & {*get_args(a.Stat)}):
        yield Fault("stat_follows_stat", stat=modifier.stat, other=min(stats))


@_contradictions.register
def _move(move: e.Move) -> Iterator[Fault]:
    if move.area > 2:
        yield Fault("no_such_area", area=move.area)
