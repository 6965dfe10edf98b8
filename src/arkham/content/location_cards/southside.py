"""The location deck of Southside, by card number."""

from typing import Final

from arkham.content.shared_effects import BLESSED, CURSED, EncountersByPlace
from arkham.effects import *

CARDS: Final[dict[int, EncountersByPlace]] = {
    1: {
        "historical_society": May([Move("woods"), Encounter(cards=2)]),
        "mas_boarding_house": Check("luck", ok=Visit("the_dreamlands"), fail=Visit("abyss")),
        "south_church": Lose(sanity=1),
    },
    2: {
        "historical_society": Pay(
            Cost(money=3),
            then=Check("luck", -1, ok=Draw("spell"), fail=Visit("the_dreamlands")),
            otherwise=Move("street"),
        ),
        "mas_boarding_house": May([Move("silver_twilight_lodge"), Encounter(cards=2)]),
        "south_church": BLESSED,
    },
    3: {
        "historical_society": Check(
            "sneak", -1, ok=Gain(sanity=1), fail=[Move("street"), CURSED, Lose(stamina=2)]
        ),
        "mas_boarding_house": Gain(stamina=Dice()),
        "south_church": Choose([Lose(money="half_up"), Discard("items", "half_up")]),
    },
    4: {
        "historical_society": Check("luck", -1, difficulty=2, ok=[Draw("skill"), Delayed()]),
        "mas_boarding_house": May(
            Check("will", ok=Choose([Buy("common"), Buy("unique")]), fail=Delayed())
        ),
        "south_church": May(Take("holy_water")),
    },
    5: {
        "historical_society": Lose(sanity=1),
        "mas_boarding_house": Draw("common"),
        "south_church": Check(
            "luck",
            by_successes={
                0: [Move("street"), Lose(sanity=3)],
                1: Move("street"),
                2: Gain(sanity="all"),
            },
        ),
    },
    6: {
        "historical_society": Pay(
            Cost(gate_trophies=1), then=Take("professor_armitage", otherwise=Draw("unique"))
        ),
        "mas_boarding_house": Check("luck", -1, fail=Choose([Lose(sanity=1), Lose(stamina=1)])),
        "south_church": Pay(Cost(clues=1), then=RollSuccess(ok=Doom(-1))),
    },
    7: {
        "historical_society": May([Move("black_cave"), Encounter(cards=2)]),
        "mas_boarding_house": Pay(Cost(money=3), then=GainSplit(4)),
        "south_church": [Check("speed", -1, fail=Lose(stamina=2)), Move("street")],
    },
}
