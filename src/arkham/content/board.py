"""The streets, the special areas such as the sky, the other worlds and the gate markers."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from arkham.content.locations import LOCATIONS
from arkham.effects import *
from arkham.model.names import to_id


def _locations_on(street: str) -> tuple[str, ...]:
    return tuple(location.id for location in LOCATIONS if location.street == street)


def neighborhood(street: str) -> tuple[str, ...]:
    """A street and its locations."""
    return (street, *_locations_on(street))


def _street(
    name: str,
    *,
    french_name: str,
    color: str,
    x: int,
    y: int,
    connects: Sequence[str],
    white: str,
    black: str,
) -> Place:
    street = to_id(name)
    return Place(
        name,
        french_name=french_name,
        kind="street",
        x=x,
        y=y,
        street=street,
        neighbors=(*connects, *_locations_on(street)),
        white=white,
        black=black,
        colors=color,
    )


_area = partial(Place, kind="area")
_world = partial(Place, kind="world")

STREETS: Final = (
    _street(
        "Northside",
        french_name="Quartier Nord",
        color="orange",
        x=24,
        y=18,
        connects=("downtown", "merchant_district"),
        white="downtown",
        black="merchant_district",
    ),
    _street(
        "Downtown",
        french_name="Centre-Ville",
        color="white",
        x=42,
        y=18,
        connects=("northside", "easttown", "merchant_district"),
        white="easttown",
        black="northside",
    ),
    _street(
        "Easttown",
        french_name="Quartier Est",
        color="gray",
        x=51,
        y=28,
        connects=("downtown", "rivertown"),
        white="rivertown",
        black="downtown",
    ),
    _street(
        "Merchant District",
        french_name="Quartier Marchand",
        color="green",
        x=31,
        y=36,
        connects=("northside", "downtown", "rivertown", "miskatonic_university"),
        white="northside",
        black="miskatonic_university",
    ),
    _street(
        "Rivertown",
        french_name="Quartier de la Rivière",
        color="purple",
        x=50,
        y=36,
        connects=("easttown", "merchant_district", "french_hill"),
        white="french_hill",
        black="easttown",
    ),
    _street(
        "Miskatonic University",
        french_name="Université Miskatonic",
        color="yellow",
        x=31,
        y=51,
        connects=("merchant_district", "french_hill", "uptown"),
        white="merchant_district",
        black="uptown",
    ),
    _street(
        "French Hill",
        french_name="French Hill",
        color="blue",
        x=50,
        y=53,
        connects=("rivertown", "miskatonic_university", "southside"),
        white="southside",
        black="rivertown",
    ),
    _street(
        "Uptown",
        french_name="Quartier Résidentiel",
        color="red",
        x=34,
        y=72,
        connects=("miskatonic_university", "southside"),
        white="miskatonic_university",
        black="southside",
    ),
    _street(
        "Southside",
        french_name="Quartier Sud",
        color="brown",
        x=52,
        y=72,
        connects=("french_hill", "uptown"),
        white="uptown",
        black="french_hill",
    ),
)

AREAS: Final = (
    _area("Jail Cell", id="jail", french_name="Cellule de Prison", x=63, y=29, street="easttown"),
    _area("Outskirts", french_name="Périphérie", x=49, y=95),
    _area("The Sky", id="sky", french_name="Ciel", x=60, y=95),
    _area("Lost in Time and Space", french_name="Perdu dans le Temps et l'Espace", x=71, y=95),
)

OTHER_WORLDS: Final = (
    _world("R'lyeh", french_name="R'lyeh", x=88, y=8, colors=("red", "yellow")),
    _world("Plateau of Leng", french_name="Plateau de Leng", x=88, y=20, colors=("green", "red")),
    _world(
        "The Dreamlands",
        french_name="Les Contrées du Rêve",
        x=88,
        y=32,
        colors=("blue", "green", "red", "yellow"),
    ),
    _world(
        "Great Hall of Celeano",
        french_name="Grand Hall de Celeano",
        x=88,
        y=44,
        colors=("blue", "green"),
    ),
    _world("Yuggoth", french_name="Yuggoth", x=88, y=56, colors=("blue", "yellow")),
    _world(
        "City of the Great Race",
        french_name="Cité de la Grande Race",
        x=88,
        y=68,
        colors=("green", "yellow"),
    ),
    _world("The Abyss", id="abyss", french_name="Les Abysses", x=88, y=80, colors=("blue", "red")),
    _world(
        "Another Dimension",
        french_name="Une Autre Dimension",
        x=88,
        y=93,
        colors=("blue", "green", "red", "yellow"),
    ),
)

PLACES: Final = (*STREETS, *LOCATIONS, *AREAS, *OTHER_WORLDS)

GATE_MARKERS: Final = (
    GateMarker("rlyeh", modifier=-3, symbol="plus"),
    GateMarker("plateau_of_leng", modifier=-1, symbol="diamond"),
    GateMarker("the_dreamlands", modifier=+1, symbol="slash"),
    GateMarker("great_hall_of_celeano", modifier=-1, symbol="star"),
    GateMarker("yuggoth", modifier=-2, symbol="circle"),
    GateMarker("city_of_the_great_race", modifier=0, symbol="triangle"),
    GateMarker("abyss", modifier=-2, symbol="hexagon"),
    GateMarker("another_dimension", modifier=0, symbol="square"),
)
