"""The nine location decks, of seven cards each."""

from typing import Final

from arkham.content.shared import BLESSED, CURSED, EncountersByPlace, location_cards
from arkham.effects import *

_DOWNTOWN: Final[dict[int, EncountersByPlace]] = {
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


_EASTTOWN: Final[dict[int, EncountersByPlace]] = {
    1: {
        "hibbs_roadhouse": Pay(Cost(clues=3), then=Take("ryan_dean", otherwise=Draw("common", 2))),
        "police_station": Check(
            "will", -1, ok=Gain(clues=1), fail=[Move("street"), Lose(sanity=1)]
        ),
        "velmas_diner": PickAmount(6, GainSplit(Result()), paying="money"),
    },
    2: {
        "hibbs_roadhouse": Check(
            "luck",
            -1,
            ok=Gain(money=5),
            fail=When(Has("money", 3), Lose(money=3), otherwise=[Move("street"), Lose(stamina=1)]),
        ),
        "police_station": Check("luck", -1, fail=Lose(stamina=2)),
        "velmas_diner": May(Take("food")),
    },
    3: {
        "hibbs_roadhouse": May(Take("whiskey")),
        "police_station": Check("will", -1, ok=Gain(clues=2)),
        "velmas_diner": Pay(Cost(money=1), then=Gain(stamina=2)),
    },
    4: {
        "hibbs_roadhouse": MonsterAppears(),
        "police_station": Pay(Cost(money=5), otherwise=Discard("weapons", "all")),
        "velmas_diner": Check("luck", -1, ok=BLESSED, fail=CURSED),
    },
    5: {
        "hibbs_roadhouse": Buy("common", 3, most=3, surcharge=1),
        "police_station": Check("luck", -1, ok=May(Take("revolver_38"))),
        "velmas_diner": Check("will", -2, ok=Gain(money=5)),
    },
    6: {
        "hibbs_roadhouse": Check(
            "will",
            -1,
            ok=Gain(clues=2),
            fail=[Move("street"), Choose([Discard("items"), Lose(money="all")])],
        ),
        "police_station": Check("luck", -2, ok=Draw("unique")),
        "velmas_diner": Check("luck", -1, fail=Lose(stamina=2)),
    },
    7: {
        "hibbs_roadhouse": Check("luck", -1, fail=Lose(money="all")),
        "police_station": Check("sneak", ok=Take("research_materials")),
        "velmas_diner": May(Check("sneak", -1, ok=Gain(money=Dice()), fail=Move("street"))),
    },
}


_MEMBERSHIP_OFFER: Final = Pay(
    Cost(money=3),
    then=Take("silver_twilight_membership"),
    otherwise=[Check("will", -1, fail=Lose(stamina=3)), Move("street")],
)

_FRENCH_HILL: Final[dict[int, EncountersByPlace]] = {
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


_MERCHANT_DISTRICT: Final[dict[int, EncountersByPlace]] = {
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


_MISKATONIC_UNIVERSITY: Final[dict[int, EncountersByPlace]] = {
    1: {
        "administration": Check("lore", -1, ok=Gain(money=5)),
        "library": Check("will", -1, ok=TakeFirst("unique", "tome"), fail=Move("street")),
        "science_building": BLESSED,
    },
    2: {
        "administration": Gain(clues=1),
        "library": Check(
            "will", by_successes={0: Move("street"), 1: Draw("spell", 2, keep=1), 2: Draw("unique")}
        ),
        "science_building": [Draw("spell"), Check("fight", -1, fail=Discard("items"))],
    },
    3: {
        "administration": Check("will", -1, ok=Take("retainer")),
        "library": Check("lore", -2, ok=Gain(clues=Dice()), fail=Lose(sanity=2, stamina=2)),
        "science_building": When(Not(Has("spells", 3)), [Draw("unique"), Move("street")]),
    },
    4: {
        "administration": May(Check("lore", -2, ok=Draw("spell"), fail=CURSED)),
        "library": Visit("the_dreamlands"),
        "science_building": May(
            [Lose(stamina=2), Take("william_brinton", otherwise=Gain(money=5))]
        ),
    },
    5: {
        "administration": [Move("arkham_asylum"), Encounter()],
        "library": Lose(sanity=1),
        "science_building": May(Check("luck", ok=GainSplit(Dice()), fail=Gain(stamina=1))),
    },
    6: {
        "administration": Check("lore", -1, ok=Gain(money=5)),
        "library": Pay(Cost(money=4), otherwise=Move("street")),
        "science_building": Check("luck", -1, ok=May(Retire())),
    },
    7: {
        "administration": May(Check("will", -2, ok=Gain(money=8), fail=Arrested())),
        "library": Check("luck", -2, ok=Gain(money=5)),
        "science_building": May(
            Check(
                "lore",
                -2,
                ok=CloseGate("rolled"),
                fail=[Move("st_marys_hospital"), Lose(stamina=Dice())],
            )
        ),
    },
}


_NORTHSIDE: Final[dict[int, EncountersByPlace]] = {
    1: {
        "curiositie_shoppe": Check("luck", -2, fail=CURSED),
        "newspaper": [Gain(money=2), Move("any_place"), Encounter()],
        "train_station": Check("sneak", -1, ok=Draw("unique"), fail=Arrested()),
    },
    2: {
        "curiositie_shoppe": Check("fight", -1, fail=Visit("abyss")),
        "newspaper": Gain(money=5),
        "train_station": Check("speed", -2, ok=Draw("spell"), fail=Lose(sanity=Dice())),
    },
    3: {
        "curiositie_shoppe": Choose([Search("common", buying=True), Search("unique", buying=True)]),
        "newspaper": Take("retainer"),
        "train_station": GainSplit(2),
    },
    4: {
        "curiositie_shoppe": Check(
            "luck", -1, fail=When(Has("items"), Discard("items"), otherwise=Encounter())
        ),
        "newspaper": Take("retainer"),
        "train_station": Buy("common", surcharge=1),
    },
    5: {
        "curiositie_shoppe": Buy("common", 3, also="unique", most=4, everyone=True),
        "newspaper": Check("lore", -1, ok=Gain(clues=3)),
        "train_station": May([Move("any_place"), Encounter()]),
    },
    6: {
        "curiositie_shoppe": Check(
            "luck", -1, ok=Buy("common", also="unique", most=2), fail=Buy("common")
        ),
        "newspaper": Check("luck", -1, ok=Gain(clues=1)),
        "train_station": Pay(
            Cost(money=3), then=Check("luck", -2, ok=Draw("unique"), fail=Draw("common"))
        ),
    },
    7: {
        "curiositie_shoppe": Check("speed", -1, fail=[Move("next_gate"), Encounter()]),
        "newspaper": Lose(sanity=1),
        "train_station": Check("luck", -1, ok=Draw("unique"), fail=Lose(stamina=Dice())),
    },
}


_MURPHY_JOINS: Final = Take("tom_murphy", otherwise=TakeFirst("common", "weapon"))

_RIVERTOWN: Final[dict[int, EncountersByPlace]] = {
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


_SOUTHSIDE: Final[dict[int, EncountersByPlace]] = {
    1: {
        "historical_society": May([Move("woods"), Encounter(cards=2)]),
        "mas_boarding_house": Check("luck", ok=Visit("the_dreamlands"), fail=Visit("abyss")),
        "south_church": Lose(sanity=1),
    },
    2: {
        "historical_society": Pay(
            Cost(money=3),
            then=Check("luck", -1, ok=Draw("spell"), fail=Visit("the_dreamlands")),
            otherwise=Move("street"),
        ),
        "mas_boarding_house": May([Move("silver_twilight_lodge"), Encounter(cards=2)]),
        "south_church": BLESSED,
    },
    3: {
        "historical_society": Check(
            "sneak", -1, ok=Gain(sanity=1), fail=[Move("street"), CURSED, Lose(stamina=2)]
        ),
        "mas_boarding_house": Gain(stamina=Dice()),
        "south_church": Choose([Lose(money="half_up"), Discard("items", "half_up")]),
    },
    4: {
        "historical_society": Check("luck", -1, difficulty=2, ok=[Draw("skill"), Delayed()]),
        "mas_boarding_house": May(
            Check("will", ok=Choose([Buy("common"), Buy("unique")]), fail=Delayed())
        ),
        "south_church": May(Take("holy_water")),
    },
    5: {
        "historical_society": Lose(sanity=1),
        "mas_boarding_house": Draw("common"),
        "south_church": Check(
            "luck",
            by_successes={
                0: [Move("street"), Lose(sanity=3)],
                1: Move("street"),
                2: Gain(sanity="all"),
            },
        ),
    },
    6: {
        "historical_society": Pay(
            Cost(gate_trophies=1), then=Take("professor_armitage", otherwise=Draw("unique"))
        ),
        "mas_boarding_house": Check("luck", -1, fail=Choose([Lose(sanity=1), Lose(stamina=1)])),
        "south_church": Pay(Cost(clues=1), then=RollSuccess(ok=Doom(-1))),
    },
    7: {
        "historical_society": May([Move("black_cave"), Encounter(cards=2)]),
        "mas_boarding_house": Pay(Cost(money=3), then=GainSplit(4)),
        "south_church": [Check("speed", -1, fail=Lose(stamina=2)), Move("street")],
    },
}


_DUKE_JOINS: Final = Take("duke", otherwise=Gain(money=3))

_UPTOWN: Final[dict[int, EncountersByPlace]] = {
    1: {
        "st_marys_hospital": Lose(clues=1),
        "woods": May(
            Check(
                "luck",
                by_successes={
                    0: Lose(sanity=1),
                    1: Draw("common"),
                    2: Draw("unique"),
                    3: Gain(money=10),
                },
            )
        ),
        "ye_olde_magick_shoppe": Lose(sanity=1),
    },
    2: {
        "st_marys_hospital": [
            Lose(sanity=1),
            Check("combat", -1, ok=Gain(clues=1), fail=Move("street")),
        ],
        "woods": [Check("sneak", -1, fail=Lose(stamina=2)), Move("street")],
        "ye_olde_magick_shoppe": RevealLocationCard(),
    },
    3: {
        "st_marys_hospital": Roll(
            {(1, 1): Gain(stamina=1), (2, 2): Gain(stamina=2), (3, 3): Gain(stamina=3)}
        ),
        "woods": Check("sneak", -2, ok=Take("shotgun"), fail=[Move("street"), Lose(stamina=2)]),
        "ye_olde_magick_shoppe": Pay(
            Cost(money=5),
            then=Check(
                "luck", by_successes={0: NOTHING, 1: Gain(money=Dice(2)), 2: Draw("unique", 2)}
            ),
        ),
    },
    4: {
        "st_marys_hospital": Check(
            "luck", -1, ok=Gain(sanity=2, money=3), fail=[Move("street"), Lose(sanity=2)]
        ),
        "woods": Check("luck", -1, fail=[Discard("items", 2), Lose(stamina=2)]),
        "ye_olde_magick_shoppe": Check("lore", -1, fail=CURSED),
    },
    5: {
        "st_marys_hospital": Check("sneak", -1, ok=Draw("spell")),
        "woods": Pay(
            Cost(discard="food"), then=_DUKE_JOINS, otherwise=Check("speed", -2, ok=_DUKE_JOINS)
        ),
        "ye_olde_magick_shoppe": Gain(clues=1),
    },
    6: {
        "st_marys_hospital": Check(
            "will", -1, ok=Draw("unique"), fail=[Move("street"), Lose(sanity=1)]
        ),
        "woods": GateAppears(),
        "ye_olde_magick_shoppe": Check("lore", -1, ok=Buy("unique", half_price=True)),
    },
    7: {
        "st_marys_hospital": Check("lore", ok=Gain(clues=1)),
        "woods": May(
            [
                LoseTurn(),
                Check("lore", -2, ok=Choose([Draw("skill"), Draw("spell", 2), Gain(clues=4)])),
            ]
        ),
        "ye_olde_magick_shoppe": [Move("street"), Lose(sanity=1)],
    },
}


_DECKS: Final = {
    "downtown": _DOWNTOWN,
    "easttown": _EASTTOWN,
    "french_hill": _FRENCH_HILL,
    "merchant_district": _MERCHANT_DISTRICT,
    "miskatonic_university": _MISKATONIC_UNIVERSITY,
    "northside": _NORTHSIDE,
    "rivertown": _RIVERTOWN,
    "southside": _SOUTHSIDE,
    "uptown": _UPTOWN,
}

LOCATION_CARDS: Final = location_cards(_DECKS)
