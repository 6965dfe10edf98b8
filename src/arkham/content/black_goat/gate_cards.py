"""The Black Goat's gate cards: six more of each color, numbered from 101."""

from typing import Final

from arkham.content.shared import BLESSED, CURSED, CardsByColor, Game, Investigator, gate_cards
from arkham.effects import *


@custom_effect(
    "Lose all your clues but one for each success.",
    translations={"fr": "Perdez tous vos indices, sauf un par succès."},
)
def keep_only_clues(game: Game, who: Investigator, kept: int) -> Effect:
    return Lose(clues=max(0, who.clues - kept))


_CARDS: Final[CardsByColor] = {
    "blue": {
        101: {
            "yuggoth": Check("fight", -2, ok=Draw("unique"), fail=LostInTimeAndSpace()),
            "great_hall_of_celeano": Gain(sanity=2),
            "other": Check("fight", -2, fail=LostInTimeAndSpace()),
        },
        102: {
            "the_dreamlands": Pay(Cost(discard="common"), then=Gain(clues=2)),
            "yuggoth": MonsterAppears(),
            "other": Check("will", -2, fail=Lose(sanity="all")),
        },
        103: {
            "abyss": [Gain(stamina="all"), Delayed()],
            "great_hall_of_celeano": PickAmount(
                Count("sanity"), Draw("spell", Result(), keep=1), paying="sanity"
            ),
            "other": Gain(clues=1),
        },
        104: {
            "the_dreamlands": MonsterAppears(),
            "abyss": Check("will", -1, ok=keep_only_clues(Result()), fail=Lose(clues="all")),
            "other": Gain(sanity=2),
        },
        105: {
            "abyss": MonsterAppears(),
            "yuggoth": Check("speed", -1, fail=Discard("common_or_unique")),
            "other": Check("lore", -1, ok=Draw("spell")),
        },
        106: {
            "the_dreamlands": May([Search("unique"), CURSED, Lose(sanity=3)]),
            "great_hall_of_celeano": Check(
                "fight", -2, ok=TakeFirst("unique", "tome"), fail=Lose(stamina=1)
            ),
            "other": MonsterAppears(),
        },
    },
    "green": {
        107: {
            "the_dreamlands": Delayed(),
            "plateau_of_leng": Check("sneak", +1, ok=Draw("common")),
            "other": May([ClaimMonster("cup"), Delayed()]),
        },
        108: {
            "the_dreamlands": MonsterAppears(),
            "great_hall_of_celeano": Lose(sanity=1),
            "other": Delayed(),
        },
        109: {
            "the_dreamlands": Gain(sanity=2),
            "city_of_the_great_race": Check("sneak", -3, fail=Delayed()),
            "other": Pay(Cost(money=1), then=Check("luck", -2, ok=BLESSED)),
        },
        110: {
            "city_of_the_great_race": Check("will", -1, fail=Lose(sanity=2)),
            "plateau_of_leng": MonsterAppears(),
            "other": Check("speed", -2, fail=[Lose(sanity=2), Delayed()]),
        },
        111: {
            "city_of_the_great_race": Gain(clues=2),
            "great_hall_of_celeano": MonsterAppears(),
            "other": [ReturnToArkham(), CURSED],
        },
        112: {
            "plateau_of_leng": Gain(stamina=1),
            "great_hall_of_celeano": May(
                Check("luck", -2, ok=Gain(clues=2), fail=[Gain(clues=2), Delayed()])
            ),
            "other": MonsterAppears(),
        },
    },
    "red": {
        113: {
            "plateau_of_leng": [Check("lore", -2, ok=Gain(clues=Result())), Lose(sanity=1)],
            "the_dreamlands": Draw("skill"),
            "other": MonsterAppears(),
        },
        114: {
            "abyss": Check("sneak", +1, fail=Devoured()),
            "plateau_of_leng": ClaimMonster("cup"),
            "other": Lose(stamina=1),
        },
        115: {
            "rlyeh": May([Draw("spell"), Delayed()]),
            "plateau_of_leng": When(
                Has("common_or_unique"), Discard("common_or_unique"), otherwise=Lose(stamina=1)
            ),
            "other": Check("fight", +2, ok=[Draw("common"), Lose(sanity=1)], fail=Lose(stamina=1)),
        },
        116: {
            "rlyeh": Check("lore", -2, fail=CURSED),
            "the_dreamlands": MonsterAppears(reward=Draw("unique"), trophy=False),
            "other": Gain(stamina=1),
        },
        117: {
            "rlyeh": MonsterAppears(),
            "abyss": Gain(sanity=Count("common")),
            "other": Pay(
                Cost(discard="spells", count=2), then=Gain(clues=5), otherwise=Gain(sanity=1)
            ),
        },
        118: {
            "abyss": Check("will", -2, ok=Gain(sanity=1), fail=LostInTimeAndSpace()),
            "the_dreamlands": Check("will", -2, fail=Lose(sanity=2)),
            "other": Check("speed", -1, fail=Lose(stamina=1)),
        },
    },
    "yellow": {
        119: {
            "rlyeh": Check("will", -2, fail=[Lose(sanity=2), LostInTimeAndSpace()]),
            "yuggoth": Lose(sanity=1),
            "other": MonsterAppears(),
        },
        120: {
            "rlyeh": Discard("common_or_unique"),
            "city_of_the_great_race": Check("fight", -2, fail=Discard("common_or_unique")),
            "other": Gain(money=3),
        },
        121: {
            "rlyeh": Gain(clues=Count("missing_sanity")),
            "the_dreamlands": Check("fight", -2, fail=Lose(stamina=2)),
            "other": PickAmount(Count("sanity"), Gain(clues=Result()), paying="sanity"),
        },
        122: {
            "yuggoth": Check("speed", +1, fail=Devoured()),
            "the_dreamlands": Check("speed", -2, fail=Lose(stamina=2)),
            "other": Gain(money=3),
        },
        123: {
            "city_of_the_great_race": Check("lore", -2, ok=Draw("spell")),
            "yuggoth": Check("lore", -2, ok=Draw("spell")),
            "other": Check("luck", ok=ReturnToArkham(), fail=LostInTimeAndSpace()),
        },
        124: {
            "city_of_the_great_race": Gain(money=3),
            "the_dreamlands": Gain(sanity=1),
            "other": Check("will", -2, ok=ReturnToArkham(), fail=Lose(sanity=2)),
        },
    },
}

GATE_CARDS: Final = gate_cards(_CARDS)
