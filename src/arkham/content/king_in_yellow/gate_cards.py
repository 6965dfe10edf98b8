"""The King in Yellow's gate cards: six more of each color, numbered from 201."""

from typing import Final

from arkham.content.king_in_yellow import own_effects as own
from arkham.content.shared import BLESSED, CURSED, IN_ARKHAM, CardsByColor, gate_cards
from arkham.effects import *

# Two of the gate cards can be kept. Each is then held as a special card, under a name of ours.
KEPT_CARDS: Final = (
    Card(
        "Words of Binding",
        deck="special",
        abilities=[Use("ancient_one_attacks", CancelAttack(), spend="discard")],
    ),
    Card(
        "Deathless Secret",
        deck="special",
        abilities=[Instead("devouring", [DiscardIt(), ReduceTo(sanity=1, stamina=1)])],
    ),
)

_CARDS: Final[CardsByColor] = {
    "blue": {
        201: {
            "yuggoth": May([Gain(clues=3), Delayed()]),
            "the_dreamlands": Check("will", fail=Lose(clues="all")),
            "other": Check("will", -2, ok=Gain(clues=3), fail=Lose(sanity=1, stamina=1)),
        },
        202: {
            "abyss": Check("will", -1, fail=Lose(sanity=1)),
            "great_hall_of_celeano": [Gain(clues=2), Delayed()],
            "other": Roll({(1, 1): Pay(Cost(clues=5), otherwise=Devoured())}),
        },
        203: {
            "yuggoth": Check("luck", -2, fail=[Slide("speed", -3), Lose(stamina=2)]),
            "great_hall_of_celeano": Check(
                "speed", -1, ok=Repeat(Result(), Reveal("unique", own.keep_if_a_tome("it")))
            ),
            "other": Check("luck", -1, fail=Lose(sanity=1, stamina=2)),
        },
        204: {
            "great_hall_of_celeano": May(
                Check("lore", -3, difficulty=2, ok=Take("words_of_binding"), fail=Lose(sanity=4))
            ),
            "the_dreamlands": Choose([Gain(sanity=1), Gain(stamina=1)]),
            "other": MonsterAppears(),
        },
        205: {
            "yuggoth": Check("speed", fail=Lose(stamina=3)),
            "abyss": own.climb_out(1),
            "other": Check("will", fail=Delayed()),
        },
        206: {
            "the_dreamlands": Check("will", -2, ok=BLESSED),
            "abyss": Choose([ReduceTo(sanity=1), ReduceTo(stamina=1)]),
            "other": When(Not(Has("unique")), Lose(sanity=2)),
        },
    },
    "green": {
        207: {
            "great_hall_of_celeano": PickAmount(
                Count("tomes"), Draw("unique", Result()), paying="tomes"
            ),
            "city_of_the_great_race": Check("will", +1, fail=Lose(sanity=1)),
            "other": [Gain(clues=2), Lose(sanity=1)],
        },
        208: {
            "plateau_of_leng": Check("luck", -2, ok=Draw("unique")),
            "the_dreamlands": Draw("spell"),
            "other": Delayed(),
        },
        209: {
            "plateau_of_leng": Check("fight", -1, fail=Lose(clues=2)),
            "great_hall_of_celeano": own.change_places,
            "other": Check("lore", -2, ok=Gain(clues=Result())),
        },
        210: {
            "the_dreamlands": Choose([Lose(sanity=2), Lose(stamina=1)]),
            "city_of_the_great_race": Check("lore", -2, ok=ReturnToArkham(), fail=Delayed()),
            "other": When(
                Has("curse"),
                [Discard("curse"), BLESSED],
                otherwise=When(Has("blessing"), [Discard("blessing"), CURSED]),
            ),
        },
        211: {
            "plateau_of_leng": Pay(
                Cost(discard="tomes"), then=Gain(stamina=2), otherwise=Lose(stamina=1)
            ),
            "city_of_the_great_race": Check("will", Count("common", plus=-3), ok=Gain(sanity=2)),
            "other": Check("fight", +1, ok=Gain(stamina=1)),
        },
        212: {
            "great_hall_of_celeano": Check("will", Count("spells", plus=-3), fail=Delayed()),
            "the_dreamlands": Check("sneak", -1, ok=Gain(clues=1)),
            "other": Choose([Lose(stamina=1), Check("will", -2, fail=Lose(sanity=2))]),
        },
    },
    "red": {
        213: {
            "rlyeh": PayAny(
                [Cost(gate_trophies=1), Cost(toughness=5), Cost(clues=3)],
                otherwise=Devoured(),
                must=True,
            ),
            "the_dreamlands": Check("will", -2, fail=Lose(sanity=1, stamina=1)),
            "other": NOTHING,
        },
        214: {
            "rlyeh": Check("lore", -1, ok=Gain(clues=1)),
            "plateau_of_leng": Check("speed", -2, fail=Lose(stamina=1)),
            "other": Check("fight", fail=LostInTimeAndSpace()),
        },
        215: {
            "plateau_of_leng": Check("luck", -1, fail=MonsterAppears()),
            "the_dreamlands": Check("will", -1, fail=Lose(sanity=2)),
            "other": Choose([Lose(stamina=1), Lose(sanity=1)]),
        },
        216: {
            "the_dreamlands": Delayed(),
            "abyss": Choose(
                [
                    EachInvestigator(Choose([Lose(sanity=1), Lose(stamina=1)]), others=True),
                    ReduceTo(sanity=1, stamina=1),
                ]
            ),
            "other": MonsterAppears(),
        },
        217: {
            "rlyeh": Check("lore", -2, difficulty=2, ok=Draw("ally")),
            "abyss": Lose(stamina=Count("missing_sanity")),
            "other": [Gain(clues=1), Check("will", fail=Lose(sanity=1))],
        },
        218: {
            "plateau_of_leng": Check("will", -3, fail=Lose(sanity=1)),
            "abyss": Check("speed", -1, fail=LostInTimeAndSpace()),
            "other": NOTHING,
        },
    },
    "yellow": {
        219: {
            "rlyeh": When(Not(Has("stamina", 4)), LostInTimeAndSpace()),
            "city_of_the_great_race": Check("will", -2, fail=Lose(sanity=2)),
            "other": Choose(
                [
                    [Gain(sanity=1, stamina=1), Delayed()],
                    Check("luck", -1, fail=Lose(sanity=1, stamina=1)),
                ]
            ),
        },
        220: {
            "city_of_the_great_race": [Delayed(), Lose(sanity=1)],
            "yuggoth": NOTHING,
            "other": Pay(Cost(discard="tomes"), otherwise=[Lose(clues="all"), Delayed()]),
        },
        221: {
            "rlyeh": May(Check("lore", -3, ok=Take("deathless_secret"), fail=Devoured())),
            "the_dreamlands": Gain(sanity=1),
            "other": Check("luck", fail=MonsterAppears()),
        },
        222: {
            "the_dreamlands": Check(
                "will", -2, ok=ChosenInvestigator(Gain(clues=Result()), where=IN_ARKHAM)
            ),
            "city_of_the_great_race": When(Not(Has("sanity", 4)), LostInTimeAndSpace()),
            "other": Check("sneak", -2, fail=Lose(stamina=1)),
        },
        223: {
            "yuggoth": Choose([Lose(sanity=2), Delayed()]),
            "the_dreamlands": Lose(sanity=1),
            "other": Check("speed", -1, fail=MonsterAppears()),
        },
        224: {
            "rlyeh": When(
                own.came_by_an_open_gate,
                May(
                    [
                        ReturnToArkham(same_gate=True),
                        Check("luck", -3, fail=[Lose(money="all"), Discard("items", "all")]),
                    ]
                ),
            ),
            "yuggoth": Check("lore", ok=[Gain(clues=1), Lose(sanity=1)]),
            "other": Check("speed", fail=ReduceTo(sanity=1)),
        },
    },
}

GATE_CARDS: Final = gate_cards(_CARDS, kept_as={204: "words_of_binding", 221: "deathless_secret"})
