"""The red gate cards, by card number."""

from typing import Final

from arkham.content.shared_effects import EncountersByPlace
from arkham.effects import *

CARDS: Final[dict[int, EncountersByPlace]] = {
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
