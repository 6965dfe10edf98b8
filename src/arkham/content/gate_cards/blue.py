"""The blue gate cards, by card number."""

from typing import Final

from arkham.content.shared_effects import CURSED, EncountersByPlace
from arkham.effects import *

CARDS: Final[dict[int, EncountersByPlace]] = {
    1: {
        "abyss": Check("luck", -1, ok=ReturnToArkham(), fail=MonsterAppears()),
        "great_hall_of_celeano": Check("sneak", -2, ok=Search("spell"), fail=Lose(stamina=2)),
        "other": Check("fight", -1, ok=Draw("spell")),
    },
    2: {
        "abyss": Gain(stamina=1),
        "yuggoth": Check("fight", -2, fail=LostInTimeAndSpace()),
        "other": [
            Check("speed", -2, ok=ReturnToArkham(), fail=LostInTimeAndSpace()),
            CloseGate("entered"),
        ],
    },
    3: {
        "abyss": Check("lore", -1, fail=Delayed()),
        "yuggoth": Check("sneak", -1, fail=[Discard("items", "half"), ReturnToArkham()]),
        "other": Lose(sanity=1),
    },
    4: {
        "abyss": Check(
            "luck",
            +1,
            by_successes={
                0: Move("black_cave"),
                1: Move("black_cave"),
                2: Move("the_dreamlands"),
                3: Check("luck", -1, ok=Draw("unique")),
            },
        ),
        "great_hall_of_celeano": May(
            Check("fight", -1, difficulty=2, ok=Draw("spell", 3, keep=2), fail=Lose(stamina=3))
        ),
        "other": MonsterAppears(),
    },
    5: {
        "the_dreamlands": NOTHING,
        "abyss": Check("luck", -1, ok=[Draw("unique"), Gain(money=3)]),
        "other": Check("luck", -1, ok=Gain(clues=Result())),
    },
    6: {
        "the_dreamlands": Check("speed", -1, fail=Lose(money="all")),
        "great_hall_of_celeano": Check("lore", -1, fail=CURSED),
        "other": MonsterAppears(),
    },
    7: {
        "the_dreamlands": Check("luck", -1, ok=Gain(clues=2), fail=Delayed()),
        "great_hall_of_celeano": Check(
            "luck", -1, ok=Gain(sanity=2, stamina=2), fail=Discard("items", 2)
        ),
        "other": Check("fight", -2, ok=Gain(money=8), fail=Lose(stamina=1)),
    },
    8: {
        "the_dreamlands": Check("lore", ok=ReturnToArkham(), fail=LostInTimeAndSpace()),
        "yuggoth": Check("speed", -1, ok=Gain(money=5, clues=2), fail=LostInTimeAndSpace()),
        "other": Draw("common"),
    },
    9: {
        "the_dreamlands": Check("sneak", fail=[Discard("items", "half_up"), Lose(money="half_up")]),
        "yuggoth": Check("will", -2, fail=Discard("items")),
        "other": Lose(sanity=1),
    },
    10: {
        "the_dreamlands": Check("luck", -1, fail=[Lose(stamina=1), Delayed()]),
        "abyss": Check("luck", -2, fail=[Lose(sanity=1), Delayed()]),
        "other": Check("lore", -1, fail=Delayed()),
    },
    11: {
        "yuggoth": MonsterAppears(),
        "great_hall_of_celeano": Check(
            "luck", -1, fail=RollSuccess(ok=Delayed(), fail=MonsterAppears())
        ),
        "other": Check("luck", -1, ok=TakeFirst("common", "weapon")),
    },
    12: {
        "yuggoth": Check(
            "will",
            -2,
            fail=When(
                Has("spells", 2),
                Choose([Discard("spells", 2), Lose(sanity=2)]),
                otherwise=Lose(sanity=2),
            ),
        ),
        "great_hall_of_celeano": MonsterAppears(),
        "other": Check("sneak", -2, fail=Delayed()),
    },
}
