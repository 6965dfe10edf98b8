"""The location deck of Uptown, by card number."""

from typing import Final

from arkham.content.shared_effects import CURSED, EncountersByPlace
from arkham.effects import *

_DUKE_JOINS: Final = Take("duke", otherwise=Gain(money=3))

CARDS: Final[dict[int, EncountersByPlace]] = {
    1: {
        "st_marys_hospital": Lose(clues=1),
        "woods": May(
            Check(
                "luck",
                by_successes={
                    0: Lose(sanity=1),
                    1: Draw("common"),
                    2: Draw("unique"),
                    3: Gain(money=10),
                },
            )
        ),
        "ye_olde_magick_shoppe": Lose(sanity=1),
    },
    2: {
        "st_marys_hospital": [
            Lose(sanity=1),
            Check("combat", -1, ok=Gain(clues=1), fail=Move("street")),
        ],
        "woods": [Check("sneak", -1, fail=Lose(stamina=2)), Move("street")],
        "ye_olde_magick_shoppe": RevealLocationCard(),
    },
    3: {
        "st_marys_hospital": Roll(
            {(1, 1): Gain(stamina=1), (2, 2): Gain(stamina=2), (3, 3): Gain(stamina=3)}
        ),
        "woods": Check("sneak", -2, ok=Take("shotgun"), fail=[Move("street"), Lose(stamina=2)]),
        "ye_olde_magick_shoppe": Pay(
            Cost(money=5),
            then=Check(
                "luck", by_successes={0: NOTHING, 1: Gain(money=Dice(2)), 2: Draw("unique", 2)}
            ),
        ),
    },
    4: {
        "st_marys_hospital": Check(
            "luck", -1, ok=Gain(sanity=2, money=3), fail=[Move("street"), Lose(sanity=2)]
        ),
        "woods": Check("luck", -1, fail=[Discard("items", 2), Lose(stamina=2)]),
        "ye_olde_magick_shoppe": Check("lore", -1, fail=CURSED),
    },
    5: {
        "st_marys_hospital": Check("sneak", -1, ok=Draw("spell")),
        "woods": Pay(
            Cost(discard="food"), then=_DUKE_JOINS, otherwise=Check("speed", -2, ok=_DUKE_JOINS)
        ),
        "ye_olde_magick_shoppe": Gain(clues=1),
    },
    6: {
        "st_marys_hospital": Check(
            "will", -1, ok=Draw("unique"), fail=[Move("street"), Lose(sanity=1)]
        ),
        "woods": GateAppears(),
        "ye_olde_magick_shoppe": Check("lore", -1, ok=Buy("unique", half_price=True)),
    },
    7: {
        "st_marys_hospital": Check("lore", ok=Gain(clues=1)),
        "woods": May(
            [
                LoseTurn(),
                Check("lore", -2, ok=Choose([Draw("skill"), Draw("spell", 2), Gain(clues=4)])),
            ]
        ),
        "ye_olde_magick_shoppe": [Move("street"), Lose(sanity=1)],
    },
}
