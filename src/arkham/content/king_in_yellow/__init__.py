"""The King in Yellow, in the permanent style: magical effects, the Acts, and a herald."""

from typing import Final

from arkham.content.king_in_yellow import own_effects
from arkham.content.king_in_yellow.french import FRENCH
from arkham.content.king_in_yellow.gate_cards import GATE_CARDS, KEPT_CARDS
from arkham.content.king_in_yellow.herald import HERALD
from arkham.content.king_in_yellow.items import ITEMS
from arkham.content.king_in_yellow.location_cards import LOCATION_CARDS
from arkham.content.king_in_yellow.mythos import ACTS, MYTHOS
from arkham.content.shared import with_french
from arkham.effects import *

_PIECES: Final = with_french(
    [*ITEMS, *MYTHOS, *LOCATION_CARDS, *GATE_CARDS, *KEPT_CARDS, *HERALD, *own_effects.ON_NO_CARD],
    FRENCH,
)

PACK: Final = Pack(
    "The King in Yellow",
    [*_PIECES, *with_french(ACTS, FRENCH)],
    id="king_in_yellow",
    translations={"fr": "Le Roi en Jaune"},
)
WITHOUT_ACTS: Final = Pack(
    "The King in Yellow without Acts",
    _PIECES,
    id="king_in_yellow_without_acts",
    translations={"fr": "Le Roi en Jaune sans les Actes"},
)
