"""The yellow gate cards, by card number."""

from typing import Final

from arkham.content.shared_effects import EncountersByPlace
from arkham.effects import *

CARDS: Final[dict[int, EncountersByPlace]] = {
    37: {
        "city_of_the_great_race": [Gain(clues=2), Check("luck", -1, fail=Lose(sanity=2))],
        "yuggoth": Check("will", -2, fail=Lose(sanity=2)),
        "other": MonsterAppears(),
    },
    38: {
        "city_of_the_great_race": NOTHING,
        "the_dreamlands": Check("lore", -1, fail=Lose(sanity=3)),
        "other": Check("will", -1, fail=Lose(sanity=1, stamina=1)),
    },
    39: {
        "city_of_the_great_race": Check("speed", -1, fail=LostInTimeAndSpace()),
        "the_dreamlands": Check(
            "lore", -1, difficulty=2, ok=Gain(clues=4), fail=Lose(sanity="all")
        ),
        "other": Gain(clues=1),
    },
    40: {
        "rlyeh": Check("will", -1, fail=Lose(sanity=1, stamina=1)),
        "city_of_the_great_race": [Lose(sanity=1), Gain(clues=1)],
        "other": Check("luck", -1, ok=ReturnToArkham(), fail=Delayed()),
    },
    41: {
        "rlyeh": Lose(sanity=Dice()),
        "city_of_the_great_race": Check("will", -1, fail=Lose(sanity=2)),
        "other": Check("will", -2, fail=Delayed()),
    },
    42: {
        "city_of_the_great_race": Check("fight", -1, fail=Lose(sanity=1, stamina=1)),
        "yuggoth": Check("luck", -2, ok=Gain(clues=2), fail=Delayed()),
        "other": Gain(money=2),
    },
    43: {
        "rlyeh": Check("speed", -1, fail=Lose(sanity=1)),
        "yuggoth": Check(
            "luck",
            -1,
            fail=Roll(
                {
                    (3, 3): Lose(sanity=1, stamina=1),
                    (4, 4): Lose(sanity=2, stamina=2),
                    (5, 5): Lose(sanity=3, stamina=3),
                    (6, 6): Lose(sanity=4, stamina=4),
                }
            ),
        ),
        "other": MonsterAppears(),
    },
    44: {
        "rlyeh": Check("will", fail=[Lose(stamina=1), Delayed()]),
        "the_dreamlands": Check("luck", fail=[Lose(sanity=2), Delayed()]),
        "other": Gain(clues=1),
    },
    45: {
        "rlyeh": Check("speed", -1, fail=LostInTimeAndSpace()),
        "the_dreamlands": Check("will", -2, fail=Lose(sanity=2)),
        "other": MonsterAppears(),
    },
    46: {
        "yuggoth": Check("will", -1, fail=Lose(sanity=2)),
        "the_dreamlands": Lose(sanity=1),
        "other": Check("lore", -1, fail=Discard("spells")),
    },
    47: {
        "yuggoth": Check(
            "sneak", -2, ok=[ReturnToArkham(), Gain(clues=2)], fail=LostInTimeAndSpace()
        ),
        "the_dreamlands": Check("luck", -1, fail=Delayed()),
        "other": Ordeal("sanity", Gain(clues=Result())),
    },
    48: {
        "rlyeh": Check("speed", -1, difficulty=2, ok=Gain(clues=5), fail=Delayed()),
        "yuggoth": NOTHING,
        "other": Check("lore", -2, ok=[Draw("spell"), Lose(sanity=1)]),
    },
}
