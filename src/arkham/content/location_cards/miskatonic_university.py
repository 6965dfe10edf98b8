"""The location deck of Miskatonic University, by card number."""

from typing import Final

from arkham.content.shared_effects import BLESSED, CURSED, EncountersByPlace
from arkham.effects import *

CARDS: Final[dict[int, EncountersByPlace]] = {
    1: {
        "administration": Check("lore", -1, ok=Gain(money=5)),
        "library": Check("will", -1, ok=TakeFirst("unique", "tome"), fail=Move("street")),
        "science_building": BLESSED,
    },
    2: {
        "administration": Gain(clues=1),
        "library": Check(
            "will", by_successes={0: Move("street"), 1: Draw("spell", 2, keep=1), 2: Draw("unique")}
        ),
        "science_building": [Draw("spell"), Check("fight", -1, fail=Discard("items"))],
    },
    3: {
        "administration": Check("will", -1, ok=Take("retainer")),
        "library": Check("lore", -2, ok=Gain(clues=Dice()), fail=Lose(sanity=2, stamina=2)),
        "science_building": When(Not(Has("spells", 3)), [Draw("unique"), Move("street")]),
    },
    4: {
        "administration": May(Check("lore", -2, ok=Draw("spell"), fail=CURSED)),
        "library": Visit("the_dreamlands"),
        "science_building": May(
            [Lose(stamina=2), Take("william_brinton", otherwise=Gain(money=5))]
        ),
    },
    5: {
        "administration": [Move("arkham_asylum"), Encounter()],
        "library": Lose(sanity=1),
        "science_building": May(Check("luck", ok=GainSplit(Dice()), fail=Gain(stamina=1))),
    },
    6: {
        "administration": Check("lore", -1, ok=Gain(money=5)),
        "library": Pay(Cost(money=4), otherwise=Move("street")),
        "science_building": Check("luck", -1, ok=May(Retire())),
    },
    7: {
        "administration": May(Check("will", -2, ok=Gain(money=8), fail=Arrested())),
        "library": Check("luck", -2, ok=Gain(money=5)),
        "science_building": May(
            Check(
                "lore",
                -2,
                ok=CloseGate("rolled"),
                fail=[Move("st_marys_hospital"), Lose(stamina=Dice())],
            )
        ),
    },
}
