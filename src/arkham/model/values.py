"""What the model's values need besides attrs."""

from typing import TYPE_CHECKING, Any, ClassVar, Final

__all__ = ["MYPY", "ShortValue", "shared_fields"]

MYPY: Final = False  # mypy takes this name to be true, and pyright does not

# `shared_fields` declares the base of a frozen value and of the engine's mutable copy of it.
# mypy sees that the value freezes the fields that it inherits. pyright must be told that they are
# frozen already, or it would accept `game.doom = 3`.
if MYPY or not TYPE_CHECKING:
    from attrs import define as shared_fields
else:
    from attrs import frozen as shared_fields


class ShortValue:
    """The base of attrs classes whose `repr` leaves out defaults. Each needs `repr=False`."""

    __slots__ = ()
    __attrs_attrs__: ClassVar[Any]

    def __repr__(self) -> str:
        values = [(field, getattr(self, field.name)) for field in self.__attrs_attrs__]
        shown = [f"{field.name}={value!r}" for field, value in values if value != field.default]
        return f"{type(self).__name__}({', '.join(shown)})"
