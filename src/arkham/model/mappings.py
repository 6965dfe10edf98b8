"""Immutable, hashable, picklable mappings."""

from collections.abc import ItemsView, Iterable, Iterator, Mapping, ValuesView
from functools import partial
from typing import Any, Protocol, Self, TypeVar

from arkham.model.errors import Fault, SetupError
from arkham.model.names import ENGLISH, only_id, shown_id

K = TypeVar("K")
V = TypeVar("V")


class FrozenMap(Mapping[K, V]):
    # `get` is the inner dict's own method: it is called many times a step.
    __slots__ = ("_items", "get")
    _items: dict[K, V]

    def __init__(self, items: Mapping[K, V] | Iterable[tuple[K, V]] = ()) -> None:
        inner = dict(items)
        _set_items(self, inner)
        _set_get(self, inner.get)

    def __getitem__(self, key: K) -> V:
        return self._items[key]

    def __contains__(self, key: object) -> bool:
        return key in self._items

    def __iter__(self) -> Iterator[K]:
        return iter(self._items)

    def values(self) -> ValuesView[V]:
        return self._items.values()

    def items(self) -> ItemsView[K, V]:
        return self._items.items()

    def __len__(self) -> int:
        return len(self._items)

    def __hash__(self) -> int:
        return hash(frozenset(self._items.items()))

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(Fault("map_is_frozen", kind=type(self).__name__))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._items,)

    def __repr__(self) -> str:
        return repr(self._items)

    def with_item(self, key: K, value: V) -> Self:
        changed, items = object.__new__(type(self)), self._items.copy()
        items[key] = value
        _set_items(changed, items)
        _set_get(changed, items.get)
        return changed

    def without(self, key: K) -> Self:
        changed = type(self)(self._items)
        changed._items.pop(key, None)
        return changed


# Several times quicker than `object.__setattr__`, and a game makes a map at most steps.
_set_items, _set_get = (vars(FrozenMap)[slot].__set__ for slot in FrozenMap.__slots__)


class Counts(FrozenMap[str, int]):
    """Tokens by place. A place without any is not a key, and reads as 0."""

    __slots__ = ()

    def __getitem__(self, key: str) -> int:
        return self._items.get(key, 0)

    def __repr__(self) -> str:
        return repr(dict(sorted(self._items.items())))


class PileCounts(Counts):
    """Counts by pile. A pile without any is not a key, and reads as 0."""

    __slots__ = ()


class Named(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=Named)


class Catalog(FrozenMap[str, N]):
    """Components by id. Square brackets also take a piece, or a name as a player types it."""

    __slots__ = ("what",)
    what: str

    def __init__(self, what: str, components: Iterable[N]) -> None:
        super().__init__((component.id, component) for component in components)
        object.__setattr__(self, "what", what)

    def __getitem__(self, name: str | Named) -> N:
        try:
            return self._items[name]  # type: ignore[index]
        except (KeyError, TypeError):
            if hasattr(name, "id"):
                return self._own(name)
        names = {key: _names_of(component) for key, component in self._items.items()}
        return self._items[only_id(name, names, self.what, partial(shown_id, pieces=self))]

    def _own(self, piece: Any) -> N:
        """A piece stands for its id, but a changed copy must not pass for the original."""
        own = self[piece.id]
        if type(piece) is type(own) and piece != own:
            raise SetupError(Fault("changed_copy", name=piece.name))
        return own

    def __reduce__(self) -> tuple[Any, ...]:
        return Catalog, (self.what, tuple(self._items.values()))

    def __repr__(self) -> str:
        return f"<{self.what} catalog of {len(self)}: {', '.join(list(self)[:3])}, ...>"

    def _ipython_key_completions_(self) -> list[str]:
        return list(self)


def _names_of(component: Any) -> list[tuple[str, str]]:
    """The component's own name and those that it carries, each with the code of its language."""
    names = [(ENGLISH, component.name)]
    for code, translation in component.translations:
        names += [(code, it) for it in (translation.name, *getattr(translation, "other_names", ()))]
    return names


def aliases_of(component: Named) -> tuple[str, ...]:
    """The English names of a component, besides its id."""
    return (component.name,)
