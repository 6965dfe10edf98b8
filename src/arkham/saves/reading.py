"""From plain JSON data to the model's values, with nothing coerced and nothing ignored."""

import re
from collections.abc import Callable
from functools import cache, lru_cache, partial
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args

import attrs
from attrs import evolve
from cattrs import Converter
from cattrs.gen import make_dict_structure_fn, override

from arkham.languages import any_of, say
from arkham.model import rng
from arkham.model.arguments import checked_seed
from arkham.model.components import AncientOne, Card, Content, Herald, MonsterKind, Mythos, Sheet
from arkham.model.components.content import customs_of
from arkham.model.effects import NOTHING, Custom
from arkham.model.errors import SetupError
from arkham.model.mappings import Catalog, Counts, FrozenMap, PileCounts
from arkham.model.state import PILE_FIELDS, Game, Gate
from arkham.model.terms import DECKS, Phase, on_top, searched
from arkham.model.validation.fields import alternatives, literal_words
from arkham.saves import schema
from arkham.saves.fault_messages import (
    JSON_TYPES,
    Damage,
    expect,
    one_of,
    shown,
    under,
    unexpected,
    with_keys,
)
from arkham.saves.saved_ids import check_ids

Hook = Callable[[Any, Any], Any]

_PLAIN = (int, str, bool, NoneType)
_DIGITS = re.compile(r"-?[0-9]{1,2000}")


def from_data(data: object, content: Content) -> Game:
    """The game as the save has it: its types and ids are right, but nothing is derived yet."""
    return _reader(content).converter.structure(data, Game)


class _Reader:
    """A cattrs converter that knows the ids of one `Content`."""

    def __init__(self, content: Content) -> None:
        self.content = content
        self.object_hook = cache(self._object_hook)
        converter = self.converter = Converter(detailed_validation=False)
        # The last to be registered is tried first.
        converter.register_structure_hook_factory(attrs.has, self.object_hook)
        converter.register_structure_hook_factory(schema.is_tagged, self._choice_hook)
        is_choice = schema.generic(Union, UnionType, Literal)
        converter.register_structure_hook_factory(is_choice, self._choice_hook)
        converter.register_structure_hook_factory(schema.generic(tuple), self._tuple_hook)
        converter.register_structure_hook_func(schema.generic(frozenset), self._set)
        converter.register_structure_hook_func(schema.generic(FrozenMap), self._decks)
        self.catalogs: dict[type, Catalog[Any]] = {
            AncientOne: content.ancient_ones,
            Card: content.cards,
            Herald: content.heralds,
            MonsterKind: content.monsters,
            Mythos: content.mythos,
            Sheet: content.investigators,
        }
        hooks: dict[Any, Hook] = {
            **dict.fromkeys((int, str, bool), _plain),
            **dict.fromkeys(self.catalogs, self._component),
            schema.Seed: _seed,
            schema.Stream: _stream,
            Phase: lambda value, _: Phase(one_of(value, list(Phase), "phase")),
            Counts: self._counts,
            PileCounts: self._pile_counts,
            Gate: self._gate,
        }
        for hint, hook in hooks.items():
            converter.register_structure_hook(hint, hook)

    def _at(self, key: str | int, value: object, hint: Any) -> Any:
        try:
            return self.converter.structure(value, hint)
        except Damage as fault:
            raise fault.under(key) from None

    def _field_hook(self, field: schema.Field) -> Hook:
        return lambda value, _: self._at(field.key, value, field.hint)

    def _object_hook(self, kind: type) -> Hook:
        if issubclass(kind, Custom):
            return partial(self._custom, kind)
        fields = schema.saved_fields(kind)
        options: dict[str, Any] = {it: override(omit=True) for it in schema.DERIVED.get(kind, ())}
        for field in fields:
            options[field.name] = override(rename=field.key, struct_hook=self._field_hook(field))
        given = {"content": None} if kind is Game else {}
        options.update(dict.fromkeys(given, override(struct_hook=lambda *_: self.content)))
        build: Hook = make_dict_structure_fn(kind, self.converter, **options)
        known = dict.fromkeys(field.key for field in fields)
        needed = [field.key for field in fields if field.needed]

        def read(value: object, _: Any) -> Any:
            try:
                built = build(with_keys(value, known, needed) | given, kind)
            except SetupError as error:  # `Rules` checks its own numbers
                raise Damage(str(error).removesuffix(".")) from None
            check_ids(built, self.content)
            return attrs.astuple(built, recurse=False) if issubclass(kind, schema.Row) else built

        return read

    def _choice_hook(self, hint: Any) -> Hook:
        """Make the function that reads a JSON value whose type hint is a choice among alternatives.

        The hint is a literal word, a tagged object, or a union of those with each other and other
        types.
        """
        options, words = alternatives(hint), literal_words(hint)
        bases = tuple(it for it in options if schema.is_tagged(it))
        kinds = {name: kind for name, kind in schema.KINDS.items() if issubclass(kind, bases)}
        plain = [it for it in options if it in _PLAIN]
        others = [it for it in options if attrs.has(it) and it not in bases]

        def read(value: Any, _: Any) -> Any:
            if type(value) in plain or value in words:
                return value
            if kinds and isinstance(value, dict):
                return self._tagged(value, kinds)
            if others:
                return self.converter.structure(value, others[0])
            wanted = [*map(shown, words), *(JSON_TYPES[it]() for it in plain)]
            wanted += [say('an object with a "{key}"', key=schema.TAG)] if kinds else []
            raise unexpected(value, any_of(wanted))

        return read

    def _tagged(self, value: dict[str, Any], kinds: dict[str, type]) -> Any:
        fields = dict(with_keys(value, value, [schema.TAG]))
        with under(schema.TAG):
            kind = kinds[one_of(fields.pop(schema.TAG), kinds, "type that can stand here")]
        built = self.object_hook(kind)(fields, kind)
        return NOTHING if built == NOTHING else built  # the engine knows it by identity

    def _tuple_hook(self, hint: Any) -> Hook:
        return partial(self._items, get_args(hint)[0])

    def _items(self, item: Any, value: object, _: Any = None) -> tuple[Any, ...]:
        items = expect(value, list)
        return tuple([self._at(index, inner, item) for index, inner in enumerate(items)])

    def _set(self, value: object, _: Any) -> frozenset[str]:
        items = self._items(str, value)
        if len(set(items)) < len(items):
            raise Damage(say("an id is listed twice"))
        return frozenset(items)

    def _decks(self, value: object, _: Any) -> FrozenMap[str, tuple[str, ...]]:
        decks = (*DECKS, *self.content.card_decks)
        piles = with_keys(value, decks, decks)
        return FrozenMap((deck, self._at(deck, piles[deck], tuple[str, ...])) for deck in decks)

    def _counts(self, value: object, _: Any) -> Counts:
        return Counts((key, self._at(key, it, int)) for key, it in expect(value, dict).items())

    def _custom(self, kind: type[Custom], value: object, _: Any) -> Custom:
        """A function that the content has, by its name. Nothing is imported for it."""
        saved = {field.key: field.hint for field in schema.saved_fields(kind)}
        fields = with_keys(value, saved, ["name"])
        known = {name: it for name, (it, _) in customs_of(self.content).items() if type(it) is kind}
        custom = known[one_of(fields["name"], known, "function")]
        given = {key: self._at(key, it, saved[key]) for key, it in fields.items()}
        return evolve(custom, **{"args": (), **given})

    def _pile_counts(self, value: object, _: Any) -> PileCounts:
        piles = (*DECKS, *self.content.card_decks, *PILE_FIELDS)
        counts = with_keys(value, (*piles, *map(searched, piles), *map(on_top, piles)), ())
        return PileCounts((pile, self._at(pile, counts[pile], int)) for pile in counts)

    def _component(self, value: object, kind: type) -> Any:
        catalog = self.catalogs[kind]
        return catalog[one_of(value, catalog, catalog.what)]

    def _gate(self, value: object, _: Any) -> Gate:
        gate = self.converter.structure(value, schema.GateInPlay)
        marker = self.content.gate_markers[gate.world]
        return Gate(gate.place, gate.world, marker.modifier, marker.symbol)


_reader = lru_cache(maxsize=8)(_Reader)


def _plain(value: object, kind: type) -> Any:
    return expect(value, kind)


def _digits(value: object) -> int:
    if not (isinstance(value, str) and _DIGITS.fullmatch(value)):
        raise unexpected(value, say('a whole number in quotes, such as "7"'))
    return int(value)


def _seed(value: object, _: Any) -> int:
    try:
        return checked_seed(_digits(value))
    except SetupError:
        raise Damage(say("it is too long for a seed")) from None


def _stream(value: object, _: Any) -> int:
    if not 0 <= (state := _digits(value)) < rng.STATES:
        raise Damage(
            say(
                "{value} is not from {least} to {most}",
                value=shown(value),
                least=0,
                most=rng.STATES - 1,
            )
        )
    return state
