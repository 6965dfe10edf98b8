"""The six patterns of monster movement, each named for one symbol and the arrow it follows."""

from typing import Final, TypedDict

from arkham.model.terms import Symbol


class Arrows(TypedDict):
    white: tuple[Symbol, ...]
    black: tuple[Symbol, ...]


WHITE_HEXAGON: Final = Arrows(white=("hexagon",), black=("slash", "star", "triangle"))
BLACK_HEXAGON: Final = Arrows(white=("slash", "star", "triangle"), black=("hexagon",))
WHITE_CRESCENT: Final = Arrows(white=("crescent",), black=("plus",))
BLACK_CRESCENT: Final = Arrows(white=("plus",), black=("crescent",))
WHITE_CIRCLE: Final = Arrows(white=("circle",), black=("diamond", "square"))
BLACK_CIRCLE: Final = Arrows(white=("diamond", "square"), black=("circle",))
