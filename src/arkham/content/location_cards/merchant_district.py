"""The location deck of Merchant District, by card number."""

from typing import Final

from arkham.content.shared_effects import CURSED, EncountersByPlace
from arkham.effects import *

CARDS: Final[dict[int, EncountersByPlace]] = {
    1: {
        "river_docks": Check("luck", -1, ok=Draw("spell")),
        "the_unnamable": May([Lose(sanity=2), Take("eric_colt", otherwise=Gain(clues=3))]),
        "unvisited_isle": [Draw("spell"), Lose(sanity=1)],
    },
    2: {
        "river_docks": [Draw("common", 2), Check("luck", -1, fail=Arrested())],
        "the_unnamable": May(Check("lore", -1, ok=Draw("spell"), fail=[Gain(clues=2), Delayed()])),
        "unvisited_isle": Check(
            "sneak", -1, ok=Take("john_legrasse", otherwise=Gain(sanity="all", stamina="all"))
        ),
    },
    3: {
        "river_docks": Check(
            "fight", ok=Gain(money=Result(3)), fail=[Move("street"), Lose(stamina=1)]
        ),
        "the_unnamable": GateAppears(),
        "unvisited_isle": [Lose(stamina=1), Check("will", -1, fail=Lose(sanity=1))],
    },
    4: {
        "river_docks": [Check("will", -1, ok=Lose(sanity=1), fail=Lose(sanity=2)), Draw("unique")],
        "the_unnamable": Check("speed", -1, ok=Move("street"), fail=Lose(stamina=2)),
        "unvisited_isle": Check("will", -1, fail=CURSED),
    },
    5: {
        "river_docks": Check("speed", -1, fail=Lose(sanity=1)),
        "the_unnamable": May(Check("luck", -1, ok=Draw("unique"), fail=Lose(sanity=1, stamina=2))),
        "unvisited_isle": Check("will", -2, fail=Lose(sanity=3)),
    },
    6: {
        "river_docks": Check("will", +1, fail=LostInTimeAndSpace()),
        "the_unnamable": Check("speed", -1, fail=LostInTimeAndSpace()),
        "unvisited_isle": [Gain(clues=1), Lose(sanity=1)],
    },
    7: {
        "river_docks": Check("luck", -1, ok=Draw("common"), fail=Lose(sanity=1, stamina=3)),
        "the_unnamable": Check("luck", -1, ok=Draw("unique")),
        "unvisited_isle": Check("sneak", -1, ok=Gain(clues=2)),
    },
}
