"""Filling in the words of an effect that stand for ids, such as "it" and "there"."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import groupby
from typing import Any, Final, TypeAlias, TypeVar

from attrs import evolve, has

from arkham.engine.cards.conditions import is_about
from arkham.model import effects as fx
from arkham.model.components import SUBJECTS, Subject
from arkham.model.state import InvestigatorState, Position
from arkham.model.terms import HERE, IT, SHOWN, STAND_INS, THERE
from arkham.model.validation import ids_of, reference_mistakes

V = TypeVar("V")
Meanings: TypeAlias = Mapping[str, tuple[str, ...]]  # the ids for each word
_ALWAYS: Final = fx.Reached("players", 1)
_NEVER: Final = fx.Not(_ALWAYS)


def for_occasion(
    game: Position, effect: fx.Effect, occasion: str, about: tuple[str, ...]
) -> fx.Effect:
    """The effect of a trigger or of an `Instead`, for the moment or the step that is at hand."""
    if not _has_stand_ins(effect):
        return effect
    subject = SUBJECTS.get(occasion, Subject())
    words = zip((subject.it and IT, subject.there and THERE), about, strict=False)
    return bound(game, effect, {word: (id,) for word, id in words if word}, about)


def bound(game: Position, value: V, meanings: Meanings, about: tuple[str, ...] | None = None) -> V:
    """A value with ids for these words, and with each `About` decided if the topics are given.

    An effect that would then name the wrong kind of thing, such as a gate in a street, is nothing.
    """
    result: V = _bound(game, value, meanings, about)
    return result


@lru_cache(maxsize=4096)
def _has_stand_ins(value: object) -> bool:
    return any(
        isinstance(part, fx.About | fx.CustomEffect) or not STAND_INS.isdisjoint(fx.words_in(part))
        for part in fx.parts(value)
    )


def _bound(game: Position, value: Any, meanings: Meanings, about: tuple[str, ...] | None) -> Any:
    if isinstance(value, str):
        return meanings.get(value, (value,))[0]
    if isinstance(value, tuple):
        ids = (meanings.get(it) if isinstance(it, str) else None for it in value)
        each = (
            own or [_bound(game, it, meanings, about)] for it, own in zip(value, ids, strict=True)
        )
        return tuple([it for some in each for it in some])
    if not (has(type(value)) and _has_stand_ins(value)):
        return value
    if isinstance(value, fx.About) and about is not None:
        return _ALWAYS if is_about(game, value.topics, about) else _NEVER
    fields = {}
    for field in value.__attrs_attrs__:
        own = _inner_meanings(game, value, meanings) if field.name == "then" else meanings
        if field.name not in _NO_IDS.get(type(value), ()):
            fields[field.name] = _bound(game, getattr(value, field.name), own, about)
    if isinstance(value, fx.CustomEffect):
        known = sorted({**meanings_of(value), **meanings}.items())
        fields["meanings"] = tuple([(word, id) for word, ids in known for id in ids])
    value = evolve(value, **fields)
    if isinstance(value, fx.When) and value.condition in (_ALWAYS, _NEVER, fx.Not(_NEVER)):
        return value.otherwise if value.condition == _NEVER else value.then
    if isinstance(value, fx.Effect) and any(reference_mistakes(value, ids_of(game.content))):
        return fx.NOTHING
    return value


def meanings_of(custom: fx.CustomEffect) -> Meanings:
    """The ids that words stand for in what a function returns."""
    rows = groupby(custom.meanings, lambda row: row[0])
    return {word: tuple([id for _, id in some]) for word, some in rows}


# In these fields a word such as "here" is no stand-in.
_NO_IDS: Final[dict[type, tuple[str, ...]]] = {
    fx.ChosenInvestigator: ("place",),
    fx.CustomEffect: ("name", "text", "translations", "meanings"),
    fx.CustomCondition: ("name", "text"),
}


def _inner_meanings(game: Position, effect: object, meanings: Meanings) -> Meanings:
    """The meanings that reach into `then`, where a pick or a reveal gives some words new ones."""
    taken: tuple[str, ...] = (IT, SHOWN) if isinstance(effect, fx.Reveal) else ()
    if isinstance(effect, fx.Pick):
        among = meanings.get(effect.among[0], effect.among)
        taken = (THERE if ids_of(game.content).names_places(among[0]) else IT,)
    return {word: ids for word, ids in meanings.items() if word not in taken}


def with_here(game: Position, who: InvestigatorState, effect: fx.Effect) -> fx.Effect:
    """An effect with the investigator's place for "here" in its own fields."""
    fields: dict[str, Any] = {}
    for field in effect.__attrs_attrs__:
        value = getattr(effect, field.name)
        if value == HERE or (isinstance(value, tuple) and HERE in value):
            fields[field.name] = _bound(game, value, {HERE: (who.place,)}, None)
    effect = evolve(effect, **fields)  # type: ignore[misc]
    return fx.NOTHING if any(reference_mistakes(effect, ids_of(game.content))) else effect
