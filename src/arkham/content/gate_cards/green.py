"""The green gate cards, by card number."""

from typing import Final

from arkham.content.shared_effects import BLESSED, CURSED, EncountersByPlace
from arkham.effects import *

CARDS: Final[dict[int, EncountersByPlace]] = {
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
