"""Telling a table's widgets that it has changed.

They are listed here and not in the table, so a copy or a pickle of it has none. The list keeps
neither side alive.
"""

from typing import Final, Protocol
from weakref import WeakKeyDictionary, WeakSet


class Watcher(Protocol):
    def table_changed(self) -> None: ...


_WATCHERS: Final = WeakKeyDictionary[object, WeakSet[Watcher]]()


def watchers_of(table: object) -> WeakSet[Watcher]:
    return _WATCHERS.setdefault(table, WeakSet())


def tell_watchers(table: object) -> None:
    for watcher in list(_WATCHERS.get(table, ())):
        watcher.table_changed()
