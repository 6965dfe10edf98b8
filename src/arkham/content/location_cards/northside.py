"""The location deck of Northside, by card number."""

from typing import Final

from arkham.content.shared_effects import CURSED, EncountersByPlace
from arkham.effects import *

CARDS: Final[dict[int, EncountersByPlace]] = {
    1: {
        "curiositie_shoppe": Check("luck", -2, fail=CURSED),
        "newspaper": [Gain(money=2), Move("any_place"), Encounter()],
        "train_station": Check("sneak", -1, ok=Draw("unique"), fail=Arrested()),
    },
    2: {
        "curiositie_shoppe": Check("fight", -1, fail=Visit("abyss")),
        "newspaper": Gain(money=5),
        "train_station": Check("speed", -2, ok=Draw("spell"), fail=Lose(sanity=Dice())),
    },
    3: {
        "curiositie_shoppe": Choose([Search("common", buying=True), Search("unique", buying=True)]),
        "newspaper": Take("retainer"),
        "train_station": GainSplit(2),
    },
    4: {
        "curiositie_shoppe": Check(
            "luck", -1, fail=When(Has("items"), Discard("items"), otherwise=Encounter())
        ),
        "newspaper": Take("retainer"),
        "train_station": Buy("common", surcharge=1),
    },
    5: {
        "curiositie_shoppe": Buy("common", 3, also="unique", most=4, everyone=True),
        "newspaper": Check("lore", -1, ok=Gain(clues=3)),
        "train_station": May([Move("any_place"), Encounter()]),
    },
    6: {
        "curiositie_shoppe": Check(
            "luck", -1, ok=Buy("common", also="unique", most=2), fail=Buy("common")
        ),
        "newspaper": Check("luck", -1, ok=Gain(clues=1)),
        "train_station": Pay(
            Cost(money=3), then=Check("luck", -2, ok=Draw("unique"), fail=Draw("common"))
        ),
    },
    7: {
        "curiositie_shoppe": Check("speed", -1, fail=[Move("next_gate"), Encounter()]),
        "newspaper": Lose(sanity=1),
        "train_station": Check("luck", -1, ok=Draw("unique"), fail=Lose(stamina=Dice())),
    },
}
