"""The board: its places, and the gate markers that lead away from it."""

from collections.abc import Iterable
from typing import Annotated, Literal

from attrs import field, frozen

from arkham.model.components.abilities import Ability, as_abilities
from arkham.model.components.sheets_cards_monsters import Component
from arkham.model.effects import as_names
from arkham.model.effects.field_limits import IdOf, Positive, Signed
from arkham.model.names import as_printable
from arkham.model.terms import Symbol


@frozen(kw_only=True, cache_hash=True, repr=False)
class Place(Component):
    """A street, a location, another world, or an area such as the sky or the jail."""

    french_name: str = field(default="", converter=as_printable)
    kind: Literal["street", "location", "world", "area"]
    x: int = 0  # its centre on the printed board, from 0 to 100
    y: int = 0
    street: Annotated[str, IdOf.STREET] = ""  # of its neighborhood; a street's is itself
    neighbors: Annotated[tuple[str, ...], IdOf.TOWN_PLACE] = field(
        default=(), converter=as_names
    )  # one step away
    white: Annotated[str, IdOf.TOWN_PLACE] = ""  # where a monster goes along each arrow
    black: Annotated[str, IdOf.TOWN_PLACE] = ""
    colors: tuple[str, ...] = field(default=(), converter=as_names)  # a street's, or a world's
    unstable: bool = False
    closes_at_terror: int | None = None
    ability_name: str = field(default="", converter=as_printable)
    abilities: tuple[Ability, ...] = field(default=(), converter=as_abilities)  # "location" uses
    # (card, entry): holders of that card resolve that entry of the location card instead.
    inner_room: tuple[str, str] | None = None


@frozen(cache_hash=True)
class GateMarker:
    world: Annotated[str, IdOf.WORLD]
    modifier: Signed[int]
    symbol: Symbol
    count: Positive[int] = 2


def steps_from(start: str, places: Iterable[Place]) -> dict[str, int]:
    """How many steps each place is from `start`, nearest first."""
    neighbors = {place.id: place.neighbors for place in places}
    steps = {start: 0}
    frontier = [start]
    for place in frontier:
        for neighbor in neighbors[place]:
            if neighbor not in steps:
                steps[neighbor] = steps[place] + 1
                frontier.append(neighbor)
    return steps
