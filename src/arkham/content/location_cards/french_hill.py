"""The location deck of French Hill, by card number."""

from typing import Final

from arkham.content.shared_effects import CURSED, EncountersByPlace
from arkham.effects import *

_MEMBERSHIP_OFFER: Final = Pay(
    Cost(money=3),
    then=Take("silver_twilight_membership"),
    otherwise=[Check("will", -1, fail=Lose(stamina=3)), Move("street")],
)

CARDS: Final[dict[int, EncountersByPlace]] = {
    1: {
        "silver_twilight_lodge": Check("lore", -1, ok=Draw("spell", 2, keep=1)),
        "inner_sanctum": Check("luck", -2, ok=Search("unique")),
        "witch_house": Check("lore", -1, ok=Take("thomas_malone", otherwise=Gain(clues=2))),
    },
    2: {
        "silver_twilight_lodge": May(
            Check("fight", -1, ok=Take("ruby_standish", otherwise=Draw("unique")))
        ),
        "inner_sanctum": Pay(Cost(sanity=1), then=Check("luck", -1, ok=ClaimMonster("board"))),
        "witch_house": Check("luck", -1, ok=Draw("unique")),
    },
    3: {
        "silver_twilight_lodge": Check("luck", -1, fail=CURSED),
        "inner_sanctum": PickAmount(3, [Gain(clues=Result()), Lose(sanity=Result())]),
        "witch_house": Check(
            "luck",
            by_successes={0: Lose(sanity=3), 1: Delayed(), 2: Lose(stamina=1), 3: Gain(stamina=3)},
        ),
    },
    4: {
        "silver_twilight_lodge": _MEMBERSHIP_OFFER,
        "inner_sanctum": Pay(
            Cost(money=3), otherwise=[Discard("silver_twilight_membership"), Lose(sanity=2)]
        ),
        "witch_house": Lose(sanity=1),
    },
    5: {
        "silver_twilight_lodge": Check(
            "lore", -1, ok=Gain(clues=3), fail=[Lose(clues="all"), Move("street")]
        ),
        "inner_sanctum": Check("luck", -2, fail=CURSED),
        "witch_house": GateAppears(),
    },
    6: {
        "silver_twilight_lodge": _MEMBERSHIP_OFFER,
        "inner_sanctum": MonsterAppears(),
        "witch_house": Roll({(1, 6): [Gain(clues=Result()), Lose(sanity=Result())]}),
    },
    7: {
        "silver_twilight_lodge": Check(
            "sneak", -2, ok=Repeat(2, RollSuccess(ok=Draw("unique"), fail=Draw("common")))
        ),
        "inner_sanctum": Pay(Cost(clues=2, sanity=1), then=Check("lore", -2, ok=CloseGate())),
        "witch_house": Check("will", -2, ok=Draw("spell"), fail=Discard("items", "half")),
    },
}
