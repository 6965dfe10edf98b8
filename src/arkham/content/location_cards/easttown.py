"""The location deck of Easttown, by card number."""

from typing import Final

from arkham.content.shared_effects import BLESSED, CURSED, EncountersByPlace
from arkham.effects import *

CARDS: Final[dict[int, EncountersByPlace]] = {
    1: {
        "hibbs_roadhouse": Pay(Cost(clues=3), then=Take("ryan_dean", otherwise=Draw("common", 2))),
        "police_station": Check(
            "will", -1, ok=Gain(clues=1), fail=[Move("street"), Lose(sanity=1)]
        ),
        "velmas_diner": PickAmount(6, GainSplit(Result()), paying="money"),
    },
    2: {
        "hibbs_roadhouse": Check(
            "luck",
            -1,
            ok=Gain(money=5),
            fail=When(Has("money", 3), Lose(money=3), otherwise=[Move("street"), Lose(stamina=1)]),
        ),
        "police_station": Check("luck", -1, fail=Lose(stamina=2)),
        "velmas_diner": May(Take("food")),
    },
    3: {
        "hibbs_roadhouse": May(Take("whiskey")),
        "police_station": Check("will", -1, ok=Gain(clues=2)),
        "velmas_diner": Pay(Cost(money=1), then=Gain(stamina=2)),
    },
    4: {
        "hibbs_roadhouse": MonsterAppears(),
        "police_station": Pay(Cost(money=5), otherwise=Discard("weapons", "all")),
        "velmas_diner": Check("luck", -1, ok=BLESSED, fail=CURSED),
    },
    5: {
        "hibbs_roadhouse": Buy("common", 3, most=3, surcharge=1),
        "police_station": Check("luck", -1, ok=May(Take("revolver_38"))),
        "velmas_diner": Check("will", -2, ok=Gain(money=5)),
    },
    6: {
        "hibbs_roadhouse": Check(
            "will",
            -1,
            ok=Gain(clues=2),
            fail=[Move("street"), Choose([Discard("items"), Lose(money="all")])],
        ),
        "police_station": Check("luck", -2, ok=Draw("unique")),
        "velmas_diner": Check("luck", -1, fail=Lose(stamina=2)),
    },
    7: {
        "hibbs_roadhouse": Check("luck", -1, fail=Lose(money="all")),
        "police_station": Check("sneak", ok=Take("research_materials")),
        "velmas_diner": May(Check("sneak", -1, ok=Gain(money=Dice()), fail=Move("street"))),
    },
}
