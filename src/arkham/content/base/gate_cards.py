"""The gate deck: twelve cards of each color, and one that reshuffles the deck."""

from typing import Final

from arkham.content.shared import BLESSED, CURSED, CardsByColor, EncountersByPlace, gate_cards
from arkham.effects import *

_BLUE: Final[dict[int, EncountersByPlace]] = {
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


_GREEN: Final[dict[int, EncountersByPlace]] = {
    13: {
        "city_of_the_great_race": Check(
            "sneak",
            -1,
            difficulty=2,
            ok=[Draw("unique"), ReturnToArkham()],
            fail=Lose(sanity=3, stamina=1),
        ),
        "plateau_of_leng": May(Check("lore", -2, ok=Gain(money=6), fail=LostInTimeAndSpace())),
        "other": Check("luck", -1, ok=Gain(clues=2)),
    },
    14: {
        "city_of_the_great_race": Check("luck", -1, ok=May([Gain(money=10), CURSED])),
        "great_hall_of_celeano": Delayed(),
        "other": Check("fight", -1, ok=ReturnToArkham(), fail=[Lose(stamina=2), Delayed()]),
    },
    15: {
        "city_of_the_great_race": Check("lore", -2, difficulty=2, ok=Draw("spell", 2)),
        "great_hall_of_celeano": Check("lore", +2, ok=Gain(clues=Result())),
        "other": Gain(money=3),
    },
    16: {
        "plateau_of_leng": NOTHING,
        "great_hall_of_celeano": Check("luck", -1, difficulty=2, ok=Draw("skill")),
        "other": Check("sneak", -1, ok=Gain(money=3), fail=Lose(stamina=2)),
    },
    17: {
        "plateau_of_leng": Check("will", difficulty=2, ok=Draw("skill")),
        "great_hall_of_celeano": Check("luck", -2, ok=TakeFirst("unique", "tome")),
        "other": Draw("spell"),
    },
    18: {
        "city_of_the_great_race": May(
            Check("sneak", -1, ok=Draw("unique", 2, keep=1), fail=LostInTimeAndSpace())
        ),
        "plateau_of_leng": Check("will", ok=Gain(sanity="all")),
        "other": Gain(clues=1),
    },
    19: {
        "the_dreamlands": Check("will", ok=Draw("spell")),
        "city_of_the_great_race": Check("luck", -1, ok=Draw("unique")),
        "other": Gain(sanity=1),
    },
    20: {
        "the_dreamlands": Check("luck", -1, ok=Draw("common")),
        "great_hall_of_celeano": Check("luck", -2, ok=TakeFirst("unique", "tome")),
        "other": Gain(stamina=1),
    },
    21: {
        "the_dreamlands": Check("luck", -1, ok=Gain(sanity="all", stamina="all")),
        "great_hall_of_celeano": Check("lore", -1, ok=BLESSED),
        "other": Check("fight", -2, ok=Draw("unique")),
    },
    22: {
        "the_dreamlands": Check("will", -1, ok=Gain(money=Dice(2))),
        "plateau_of_leng": Check("luck", -2, ok=[Draw("common"), Draw("spell")]),
        "other": Check("luck", -1, ok=ReturnToArkham()),
    },
    23: {
        "the_dreamlands": Check("luck", -1, ok=Advance()),
        "plateau_of_leng": Check("fight", -1, ok=Draw("unique"), fail=LostInTimeAndSpace()),
        "other": Check("luck", -1, ok=[ClaimMonster("cup"), Gain(clues=2)]),
    },
    24: {
        "the_dreamlands": Check("luck", -1, ok=Draw("spell"), fail=Discard("items")),
        "city_of_the_great_race": Check("fight", -1, ok=ReturnToArkham()),
        "other": May(Check("sneak", -1, ok=Draw("spell"), fail=Lose(sanity=3))),
    },
}


_RED: Final[dict[int, EncountersByPlace]] = {
    25: {
        "abyss": MonsterAppears(),
        "the_dreamlands": Check("speed", -2, fail=Lose(stamina=2)),
        "other": Check("luck", -2, ok=[Draw("spell"), Gain(clues=2)], fail=MonsterAppears()),
    },
    26: {
        "abyss": May(Check("luck", -1, ok=Gain(stamina=Dice()), fail=Lose(stamina=Dice()))),
        "plateau_of_leng": MonsterAppears(),
        "other": Check("sneak", fail=Lose(stamina=2)),
    },
    27: {
        "abyss": Check("sneak", -1, fail=Lose(sanity=2)),
        "plateau_of_leng": Check(
            "fight",
            -1,
            difficulty=2,
            ok=[Draw("unique"), Gain(clues=1)],
            fail=Lose(sanity=1, stamina=2),
        ),
        "other": Ordeal("stamina", Gain(clues=Result())),
    },
    28: {
        "plateau_of_leng": Check("sneak", -1, fail=[Lose(sanity=3, stamina=3), Delayed()]),
        "the_dreamlands": Check("sneak", -1, ok=[Gain(clues=3), ReturnToArkham()], fail=Devoured()),
        "other": Check("speed", -1, ok=Draw("spell")),
    },
    29: {
        "plateau_of_leng": Check("speed", -1, fail=Lose(stamina=2)),
        "the_dreamlands": Check("speed", -1, fail=Lose(stamina=3)),
        "other": Lose(stamina=1),
    },
    30: {
        "abyss": Check("speed", -1, fail=Lose(stamina=Dice())),
        "the_dreamlands": Check("luck", -1, fail=LostInTimeAndSpace()),
        "other": Lose(stamina=1),
    },
    31: {
        "rlyeh": Check("luck", fail=[Lose(sanity=1), Delayed()]),
        "plateau_of_leng": Check("sneak", fail=Lose(stamina=Dice())),
        "other": NOTHING,
    },
    32: {
        "rlyeh": MonsterAppears(),
        "abyss": Check("speed", -1, fail=LostInTimeAndSpace()),
        "other": Check("lore", -1, fail=Delayed()),
    },
    33: {
        "rlyeh": Check("speed", -1, fail=Lose(stamina=3)),
        "abyss": Check("luck", -1, fail=Lose(sanity=3)),
        "other": Check("fight", -1, fail=Delayed()),
    },
    34: {
        "rlyeh": Check("fight", -2, fail=[Lose(stamina=2), Delayed()]),
        "the_dreamlands": Check("luck", -2, ok=Gain(clues=1, sanity=1), fail=LostInTimeAndSpace()),
        "other": Check("luck", -1, ok=Gain(sanity=2, stamina=2)),
    },
    35: {
        "rlyeh": Check("fight", -1, fail=Lose(stamina=3)),
        "the_dreamlands": Check("fight", -1, fail=Lose(stamina=2)),
        "other": MonsterAppears(),
    },
    36: {
        "rlyeh": Check("luck", -1, fail=Lose(stamina=Dice())),
        "plateau_of_leng": Check("lore", -2, ok=Draw("spell"), fail=LostInTimeAndSpace()),
        "other": Check("luck", -1, ok=Draw("unique")),
    },
}


_YELLOW: Final[dict[int, EncountersByPlace]] = {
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


_BY_COLOR: Final[CardsByColor] = {
    "blue": _BLUE,
    "green": _GREEN,
    "red": _RED,
    "yellow": _YELLOW,
}

GATE_CARDS: Final = (*gate_cards(_BY_COLOR), GateCard(49, None))
