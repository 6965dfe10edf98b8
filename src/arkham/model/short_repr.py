"""A shared `repr` for the many small frozen classes."""

from typing import Any

import attrs


class Value:
    """Its `repr` leaves out defaults, and spares each subclass compiling one at import."""

    __slots__ = ()

    def __repr__(self) -> str:
        kind: Any = type(self)
        shown = [
            f"{field.name}={value!r}"
            for field in attrs.fields(kind)
            if (value := getattr(self, field.name)) != field.default
        ]
        return f"{kind.__name__}({', '.join(shown)})"
