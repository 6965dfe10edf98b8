"""The nine location decks, of seven cards each."""

from typing import Final

from arkham.content.location_cards import (
    downtown,
    easttown,
    french_hill,
    merchant_district,
    miskatonic_university,
    northside,
    rivertown,
    southside,
    uptown,
)
from arkham.effects import *

_DECKS: Final = {
    "downtown": downtown.CARDS,
    "easttown": easttown.CARDS,
    "french_hill": french_hill.CARDS,
    "merchant_district": merchant_district.CARDS,
    "miskatonic_university": miskatonic_university.CARDS,
    "northside": northside.CARDS,
    "rivertown": rivertown.CARDS,
    "southside": southside.CARDS,
    "uptown": uptown.CARDS,
}

LOCATION_CARDS: Final = tuple(
    LocationCard(street, number, entries)
    for street, deck in _DECKS.items()
    for number, entries in deck.items()
)
