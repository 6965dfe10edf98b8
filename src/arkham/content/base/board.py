"""The board: streets, locations, special areas, and the other worlds with their gate markers."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from arkham.content.shared import BLESSED
from arkham.effects import *
from arkham.model.names import to_id

_FEW_TROPHIES: Final = (Cost(toughness=5), Cost(gate_trophies=1))
_MANY_TROPHIES: Final = (
    Cost(toughness=10),
    Cost(gate_trophies=2),
    Cost(toughness=5, gate_trophies=1),
)

_offer = partial(Use, "location", spend="keep")


def _offers(effect: Effect, costs: Sequence[Cost]) -> list[Use]:
    return [_offer(effect, cost=cost) for cost in costs]


def _location(
    name: str,
    street: str,
    center: tuple[int, int],
    *,
    id: str = "",
    unstable: bool = False,
    closes_at_terror: int | None = None,
    ability_name: str = "",
    offers: Sequence[Use] = (),
    inner_room: tuple[str, str] | None = None,
) -> Place:
    """Make a location whose only neighbor is its street, to which both of its arrows lead."""
    x, y = center
    return Place(
        name,
        id=id or to_id(name),
        kind="location",
        x=x,
        y=y,
        street=street,
        neighbors=street,
        white=street,
        black=street,
        unstable=unstable,
        closes_at_terror=closes_at_terror,
        ability_name=ability_name,
        abilities=offers,
        inner_room=inner_room,
    )


# The `x` and `y` of the places are the layout of every picture: the printed board, squeezed so that
# no road runs under a place. Rows are 10 apart, and places in one row are at least 12 apart.
LOCATIONS: Final = (
    _location("Train Station", "northside", (20, 5)),
    _location("Newspaper", "northside", (8, 5)),
    _location(
        "Curiositie Shoppe",
        "northside",
        (8, 15),
        closes_at_terror=6,
        ability_name="Shop",
        offers=[_offer(Buy("unique", 3, must=True), when=Has("money"))],
    ),
    _location(
        "Bank of Arkham",
        "downtown",
        (32, 5),
        ability_name="Bank Loan",
        offers=[_offer(When(Not(Has("bank_loan")), Take("bank_loan")))],
    ),
    _location(
        "Arkham Asylum",
        "downtown",
        (44, 5),
        ability_name="Psychiatric Care",
        offers=[
            _offer(Gain(sanity=1, treatment=True)),
            _offer(Gain(sanity="all", treatment=True), cost=Cost(money=2)),
        ],
    ),
    _location("Independence Square", "downtown", (56, 5), unstable=True),
    _location("Hibb's Roadhouse", "easttown", (68, 5), unstable=True),
    _location("Velma's Diner", "easttown", (68, 15)),
    _location(
        "Police Station",
        "easttown",
        (68, 25),
        ability_name="Deputized",
        offers=_offers(Take("deputy_of_arkham"), _MANY_TROPHIES),
    ),
    _location("Unvisited Isle", "merchant_district", (8, 25), unstable=True),
    _location(
        "River Docks",
        "merchant_district",
        (8, 35),
        ability_name="Shady Character",
        offers=_offers(Gain(money=5), _FEW_TROPHIES),
    ),
    _location("The Unnamable", "merchant_district", (11, 45), unstable=True),
    _location("Graveyard", "rivertown", (56, 35), unstable=True),
    _location("Black Cave", "rivertown", (53, 45), unstable=True),
    _location(
        "General Store",
        "rivertown",
        (32, 45),
        closes_at_terror=3,
        ability_name="Shop",
        offers=[_offer(Buy("common", 3, must=True), when=Has("money"))],
    ),
    _location(
        "Science Building",
        "miskatonic_university",
        (8, 55),
        unstable=True,
        ability_name="Dissection",
        offers=_offers(Gain(clues=2), _FEW_TROPHIES),
    ),
    _location(
        "Administration",
        "miskatonic_university",
        (11, 65),
        ability_name="Classes",
        offers=[_offer(Draw("skill", 2, keep=1), cost=Cost(money=8))],
    ),
    _location("Library", "miskatonic_university", (32, 65)),
    _location(
        "The Witch House",
        "french_hill",
        (56, 55),
        id="witch_house",
        unstable=True,
    ),
    _location(
        "Silver Twilight Lodge",
        "french_hill",
        (53, 65),
        unstable=True,
        inner_room=("silver_twilight_membership", "inner_sanctum"),
    ),
    _location(
        "St. Mary's Hospital",
        "uptown",
        (8, 75),
        ability_name="Medical Care",
        offers=[
            _offer(Gain(stamina=1, treatment=True)),
            _offer(Gain(stamina="all", treatment=True), cost=Cost(money=2)),
        ],
    ),
    _location("Woods", "uptown", (23, 85), unstable=True),
    _location(
        "Ye Olde Magick Shoppe",
        "uptown",
        (11, 85),
        closes_at_terror=9,
        ability_name="Magic Lessons",
        offers=[_offer(Draw("spell", 2, keep=1), cost=Cost(money=5))],
    ),
    _location(
        "Ma's Boarding House",
        "southside",
        (56, 75),
        ability_name="Recruit",
        offers=_offers(Search("ally"), _MANY_TROPHIES),
    ),
    _location(
        "South Church",
        "southside",
        (53, 85),
        ability_name="Blessing",
        offers=_offers(ChosenInvestigator(When(Not(Has("blessing")), BLESSED)), _FEW_TROPHIES),
    ),
    _location("Historical Society", "southside", (41, 85), unstable=True),
)


def _locations_on(street: str) -> tuple[str, ...]:
    return tuple(location.id for location in LOCATIONS if location.street == street)


def neighborhood(street: str) -> tuple[str, ...]:
    """A street and its locations."""
    return (street, *_locations_on(street))


def _street(
    name: str,
    *,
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
        color="orange",
        x=23,
        y=15,
        connects=("downtown", "merchant_district"),
        white="downtown",
        black="merchant_district",
    ),
    _street(
        "Downtown",
        color="white",
        x=41,
        y=15,
        connects=("northside", "easttown", "merchant_district"),
        white="easttown",
        black="northside",
    ),
    _street(
        "Easttown",
        color="gray",
        x=56,
        y=15,
        connects=("downtown", "rivertown"),
        white="rivertown",
        black="downtown",
    ),
    _street(
        "Merchant District",
        color="green",
        x=23,
        y=35,
        connects=("northside", "downtown", "rivertown", "miskatonic_university"),
        white="northside",
        black="miskatonic_university",
    ),
    _street(
        "Rivertown",
        color="purple",
        x=41,
        y=35,
        connects=("easttown", "merchant_district", "french_hill"),
        white="french_hill",
        black="easttown",
    ),
    _street(
        "Miskatonic University",
        color="yellow",
        x=23,
        y=55,
        connects=("merchant_district", "french_hill", "uptown"),
        white="merchant_district",
        black="uptown",
    ),
    _street(
        "French Hill",
        color="blue",
        x=41,
        y=55,
        connects=("rivertown", "miskatonic_university", "southside"),
        white="southside",
        black="rivertown",
    ),
    _street(
        "Uptown",
        color="red",
        x=23,
        y=75,
        connects=("miskatonic_university", "southside"),
        white="miskatonic_university",
        black="southside",
    ),
    _street(
        "Southside",
        color="brown",
        x=41,
        y=75,
        connects=("french_hill", "uptown"),
        white="uptown",
        black="french_hill",
    ),
)

AREAS: Final = (
    _area("Jail Cell", id="jail", x=68, y=35, street="easttown"),
    _area("Outskirts", x=68, y=65),
    _area("The Sky", id="sky", x=68, y=55),
    _area("Lost in Time and Space", x=68, y=85),
)

OTHER_WORLDS: Final = (
    _world("R'lyeh", x=88, y=8, colors=("red", "yellow")),
    _world("Plateau of Leng", x=88, y=20, colors=("green", "red")),
    _world(
        "The Dreamlands",
        x=88,
        y=32,
        colors=("blue", "green", "red", "yellow"),
    ),
    _world(
        "Great Hall of Celeano",
        x=88,
        y=44,
        colors=("blue", "green"),
    ),
    _world("Yuggoth", x=88, y=56, colors=("blue", "yellow")),
    _world(
        "City of the Great Race",
        x=88,
        y=68,
        colors=("green", "yellow"),
    ),
    _world("The Abyss", id="abyss", x=88, y=80, colors=("blue", "red")),
    _world(
        "Another Dimension",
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
