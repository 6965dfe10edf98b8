"""Bringing a position from an older version of the format up to the current one."""

from collections.abc import Callable
from typing import Any

from arkham.saves.faults import Fault
from arkham.saves.positions import DIGEST, digest, is_intact

# The first takes the data of a position from version 1 to 2, the next from 2 to 3, and so on.
MIGRATIONS: list[Callable[[dict[str, Any]], None]] = []


def current_version() -> int:
    return 1 + len(MIGRATIONS)


def migrate(data: dict[str, Any], version: int) -> None:
    """Change the data in place. An agenda that matched its digest before does so after."""
    for older, migration in enumerate(MIGRATIONS[version - 1 :], version):
        was_intact = is_intact(data)
        try:
            migration(data)
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            # A migration sees unchecked data, and may take it to be well formed.
            raise Fault(f"it is not as version {older} wrote it ({error!r:.80})") from error
        if was_intact:
            data[DIGEST] = digest(data.get("agenda"))
