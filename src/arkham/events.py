"""What a step caused: the values in `game.events`. `str(event)` tells one in a sentence."""

import typing

from arkham.model.events import *

# A type checker finds every name through the import. Tab offers only the classes of events.
if not typing.TYPE_CHECKING:
    __all__ = sorted(
        name for name, it in globals().items() if isinstance(it, type) and issubclass(it, Event)
    )

    def __dir__() -> list[str]:
        return __all__
