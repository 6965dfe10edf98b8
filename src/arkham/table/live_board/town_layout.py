"""Where each place of the town lies on the live board, in a grid whose rows grow to fit."""

from itertools import count
from typing import Any, Final

from arkham.model.components import Content
from arkham.model.terms import LOST

# The printed board, squeezed so that no road runs under a place. A place is 4 columns wide.
_WIDTH: Final = 4
_COLUMNS: Final = 24
_ROWS: Final = (
    {
        "newspaper": 0,
        "train_station": 4,
        "bank_of_arkham": 8,
        "arkham_asylum": 12,
        "independence_square": 16,
        "hibbs_roadhouse": 20,
    },
    {"curiositie_shoppe": 0, "northside": 5, "downtown": 11, "easttown": 16, "velmas_diner": 20},
    {"unvisited_isle": 0, "police_station": 20},
    {"river_docks": 0, "merchant_district": 5, "rivertown": 11, "graveyard": 16, "jail": 20},
    {"the_unnamable": 1, "general_store": 8, "black_cave": 15},
    {
        "science_building": 0,
        "miskatonic_university": 5,
        "french_hill": 11,
        "witch_house": 16,
        "sky": 20,
    },
    {"administration": 1, "library": 8, "silver_twilight_lodge": 15, "outskirts": 20},
    {"st_marys_hospital": 0, "uptown": 5, "southside": 11, "mas_boarding_house": 16},
    {
        "ye_olde_magick_shoppe": 1,
        "woods": 5,
        "historical_society": 11,
        "south_church": 15,
        LOST: 20,
    },
)


def town_layout(content: Content) -> dict[str, dict[str, Any]]:
    """The row, column and color of each place but the other worlds. Homebrew goes underneath."""
    cells = {id: (row, column) for row, ids in enumerate(_ROWS) for id, column in ids.items()}
    spare = ((row, column) for row in count(len(_ROWS)) for column in range(0, _COLUMNS, _WIDTH))
    layout = {}
    for place in content.places.values():
        if place.kind != "world":
            row, column = cells.get(place.id) or next(spare)
            colors = content.places[place.street].colors if place.street else ()
            layout[place.id] = {"row": row, "column": column, "color": next(iter(colors), "")}
    return layout
