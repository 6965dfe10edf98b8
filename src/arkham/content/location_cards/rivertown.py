"""The location deck of Rivertown, by card number."""

from typing import Final

from arkham.content.shared_effects import EncountersByPlace
from arkham.effects import *

_MURPHY_JOINS: Final = Take("tom_murphy", otherwise=TakeFirst("common", "weapon"))

CARDS: Final[dict[int, EncountersByPlace]] = {
    1: {
        "black_cave": Check(
            "luck",
            by_successes={
                0: [Lose(sanity=1), MonsterAppears()],
                1: Lose(sanity=1),
                2: Draw("common"),
            },
        ),
        "general_store": Gain(money=1),
        "graveyard": MonsterAppears(),
    },
    2: {
        "black_cave": Lose(sanity=1),
        "general_store": NOTHING,
        "graveyard": Check("lore", -1, ok=[Gain(clues=1), Lose(sanity=1)], fail=Move("street")),
    },
    3: {
        "black_cave": Check("speed", -1, fail=Lose(stamina=1)),
        "general_store": Sell("common", times=2),
        "graveyard": Check(
            "combat", -2, ok=[Gain(clues=1), Draw("unique")], fail=Lose(stamina=Dice())
        ),
    },
    4: {
        "black_cave": MonsterAppears(),
        "general_store": Lose(sanity=1),
        "graveyard": Pay(Cost(toughness=5), then=Take("richard_pickman", otherwise=Draw("spell"))),
    },
    5: {
        "black_cave": Check("lore", -2, fail=[Lose(stamina=1), Delayed()]),
        "general_store": Check("will", -2, ok=Draw("common", 3, keep=1)),
        "graveyard": Check("luck", -2, ok=[Gain(clues=2), May([Move("any_place"), Encounter()])]),
    },
    6: {
        "black_cave": Pay(
            Cost(discard="whiskey"),
            then=_MURPHY_JOINS,
            otherwise=Check("luck", -2, ok=_MURPHY_JOINS),
        ),
        "general_store": Pay(Cost(money=1), then=Check("lore", -2, ok=Gain(money=5))),
        "graveyard": Gain(sanity=2),
    },
    7: {
        "black_cave": May(
            Check(
                "luck",
                by_successes={
                    0: Lose(sanity=1, stamina=1),
                    1: [Gain(clues=1), Lose(sanity=1)],
                    2: TakeFirst("unique", "tome"),
                },
            )
        ),
        "general_store": Draw("common"),
        "graveyard": ClaimMonster("cup"),
    },
}
