"""The location deck of Downtown, by card number."""

from typing import Final

from arkham.content.shared_effects import BLESSED, CURSED, EncountersByPlace
from arkham.effects import *

CARDS: Final[dict[int, EncountersByPlace]] = {
    1: {
        "arkham_asylum": Check(
            "lore",
            by_successes={
                0: [Lose(sanity=1), Gain(clues=1)],
                1: Gain(clues=2),
                2: Gain(clues=2),
                3: Gain(clues=3),
            },
        ),
        "bank_of_arkham": [Move("any_place"), Encounter()],
        "independence_square": Gain(stamina=1),
    },
    2: {
        "arkham_asylum": Check("speed", -1, ok=Draw("unique"), fail=Move("street")),
        "bank_of_arkham": Pay(
            Cost(money=2), then=Check("luck", -1, ok=Draw("unique"), fail=Draw("common"))
        ),
        "independence_square": Check("will", -1, ok=Take("anna_kaslow", otherwise=Gain(clues=2))),
    },
    3: {
        "arkham_asylum": Check("sneak", -1, ok=Move("street"), fail=Arrested()),
        "bank_of_arkham": Check("combat", -1, fail=Lose(money="all")),
        "independence_square": Check("will", -1, fail=Lose(sanity=1, stamina=1)),
    },
    4: {
        "arkham_asylum": May(Check("lore", -1, ok=Draw("spell"))),
        "bank_of_arkham": Check("luck", -2, ok=BLESSED, fail=CURSED),
        "independence_square": Check("luck", -2, fail=Discard("items")),
    },
    5: {
        "arkham_asylum": Check(
            "will",
            -1,
            difficulty=2,
            ok=Draw("skill"),
            fail=Choose(
                [Lose(clues=4), Discard("spells", 2), Discard("skills")], otherwise=NOTHING
            ),
        ),
        "bank_of_arkham": Check("speed", -1, ok=Gain(money=2)),
        "independence_square": Check("fight", -1, fail=Move("street")),
    },
    6: {
        "arkham_asylum": Check("lore", -2, ok=Gain(clues=2), fail=Lose(stamina=1)),
        "bank_of_arkham": Lose(sanity=1),
        "independence_square": May(
            Check("luck", -1, ok=Buy("unique", surcharge=-1), fail=[CURSED, Lose(stamina=1)])
        ),
    },
    7: {
        "arkham_asylum": May(
            Check("fight", -2, fail=[Gain(sanity=2), LoseTurn()]),
            otherwise=[Gain(sanity=2), LoseTurn()],
        ),
        "bank_of_arkham": [Gain(money=5), Lose(sanity=1)],
        "independence_square": Check(
            "luck",
            -1,
            ok=[Gain(clues=2), Draw("spell"), Lose(stamina=1)],
            fail=GateAppears(monsters=0),
        ),
    },
}
