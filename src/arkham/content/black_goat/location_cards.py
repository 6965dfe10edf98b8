"""The Black Goat's location cards: four more for each neighborhood, numbered from 101."""

from typing import Final

from arkham.content.black_goat.cult import OFFERINGS
from arkham.content.shared import (
    BLESSED,
    CURSED,
    CardsByStreet,
    Game,
    Investigator,
    location_cards,
    one_of,
)
from arkham.effects import *


@custom_effect(
    "If any ally has left the game, you may shuffle one of those back into the ally deck. "
    "If none has, regain 1 sanity.",
    translations={
        "fr": "Si des alliés ont quitté la partie, vous pouvez en remélanger un dans leur paquet. "
        "Sinon, récupérez 1 point de santé mentale."
    },
)
def bring_back_an_ally(game: Game, who: Investigator) -> Effect:
    gone = [
        it.id for it in game.content.cards.values() if it.deck == "ally" and it.id in game.boxed
    ]
    return May(one_of({ally: Restore(ally) for ally in gone})) if gone else Gain(sanity=1)


_INVITATION: Final = PayAny(
    OFFERINGS, Take("cult_membership"), otherwise=Check("speed", -2, fail=Lose(stamina=2))
)
_TOM_MURPHY: Final = Take("tom_murphy", otherwise=TakeFirst("common", "weapon"))
_ALL_BUT_CRESCENT: Final = (
    "circle",
    "diamond",
    "hexagon",
    "plus",
    "slash",
    "square",
    "star",
    "triangle",
)

_DECKS: Final[CardsByStreet] = {
    "downtown": {
        101: {
            "arkham_asylum": PickAmount(
                Count("clues"), Draw("spell", Result(), keep=1), paying="clues"
            ),
            "bank_of_arkham": Pay(Cost(money=5), then=Take("retainer")),
            "independence_square": Check(
                "will", -1, ok=Take("anna_kaslow", otherwise=Gain(clues=2))
            ),
        },
        102: {
            "arkham_asylum": Check("sneak", -1, ok=Gain(money=3), fail=Move("street")),
            "bank_of_arkham": Pay(Cost(money=3), then=Gain(sanity=1)),
            "independence_square": Check("speed", fail=Lose(stamina=1)),
        },
        103: {
            "arkham_asylum": Check("luck", -2, ok=Gain(sanity=2), fail=Lose(stamina=2)),
            "bank_of_arkham": Check("luck", ok=Gain(clues=1)),
            "independence_square": GateAppears(),
        },
        104: {
            "arkham_asylum": Lose(sanity=1),
            "bank_of_arkham": [
                Check("will", -2, fail=ClosePlace("bank_of_arkham")),
                Move("street"),
            ],
            "independence_square": Check(
                "luck", by_successes={0: CURSED, 1: Gain(clues=1), 2: Draw("spell")}
            ),
        },
    },
    "easttown": {
        101: {
            "hibbs_roadhouse": Pay(
                Cost(clues=3), then=Take("ryan_dean", otherwise=Draw("common", 2))
            ),
            "police_station": Check("fight", fail=Lose(stamina=1)),
            "velmas_diner": Check("sneak", -1, ok=Gain(clues=Result())),
        },
        102: {
            "hibbs_roadhouse": Pay(Cost(money=3), then=Draw("spell")),
            "police_station": Gain(money=Count("clues")),
            "velmas_diner": Gain(money=1),
        },
        103: {
            "hibbs_roadhouse": PickAmount(3, Gain(clues=Result()), paying="money"),
            "police_station": Check("will", -1, fail=Lose(sanity=2)),
            "velmas_diner": Lose(sanity=1),
        },
        104: {
            "hibbs_roadhouse": MonsterAppears(),
            "police_station": Check("will", -3, ok=Pick("arkham", PutMonsters("there", "cup"))),
            "velmas_diner": Check("speed", -1, ok=Draw("unique"), fail=Lose(sanity=1)),
        },
    },
    "french_hill": {
        101: {
            "silver_twilight_lodge": MonsterAppears(),
            "inner_sanctum": May(ChosenInvestigator(Discard("bank_loan"))),
            "witch_house": Check("will", -1, fail=Lose(sanity=2)),
        },
        102: {
            "silver_twilight_lodge": Gain(clues=1),
            "inner_sanctum": Pick(_ALL_BUT_CRESCENT, PutMonsters("arkham", "cup", "it")),
            "witch_house": Check("lore", -1, ok=Take("thomas_malone", otherwise=Gain(clues=2))),
        },
        103: {
            "silver_twilight_lodge": Pay(
                Cost(money=3),
                then=Take("silver_twilight_membership"),
                otherwise=[Check("will", -1, fail=Lose(stamina=3)), Move("street")],
            ),
            "inner_sanctum": When(
                Has("cult_membership"),
                [
                    Choose([Discard("silver_twilight_membership"), Discard("cult_membership")]),
                    Lose(stamina=2),
                ],
            ),
            "witch_house": Check("lore", -2, ok=Draw("spell")),
        },
        104: {
            "silver_twilight_lodge": Check("will", fail=Lose(sanity=1)),
            "inner_sanctum": Check("lore", ok=EachInvestigator(Gain(sanity=Result()))),
            "witch_house": Check("lore", -1, ok=Gain(clues=Result())),
        },
    },
    "merchant_district": {
        101: {
            "river_docks": Gain(clues=1),
            "the_unnamable": MonsterAppears(),
            "unvisited_isle": Check("will", -1, fail=Draw("corruption")),
        },
        102: {
            "river_docks": Check("fight", -1, ok=Draw("common"), fail=Lose(stamina=1)),
            "the_unnamable": Delayed(),
            "unvisited_isle": _INVITATION,
        },
        103: {
            "river_docks": BLESSED,
            "the_unnamable": Check("lore", ok=Gain(clues=1)),
            "unvisited_isle": Check("luck", -1, ok=Draw("common")),
        },
        104: {
            "river_docks": [Gain(money=3), Lose(sanity=1)],
            "the_unnamable": Lose(stamina=2),
            "unvisited_isle": Check(
                "sneak", -1, ok=Take("john_legrasse", otherwise=Gain(sanity="all", stamina="all"))
            ),
        },
    },
    "miskatonic_university": {
        101: {
            "administration": Check("lore", -2, ok=Gain(clues=Result())),
            "library": Check("fight", +1, ok=Gain(money=3), fail=Lose(stamina=1)),
            "science_building": May(Check("sneak", ok=Gain(money=3))),
        },
        102: {
            "administration": Delayed(),
            "library": Check("speed", ok=Move("street"), fail=Delayed()),
            "science_building": [Discard("blessing"), Discard("curse")],
        },
        103: {
            "administration": Check("will", -1, ok=Take("retainer")),
            "library": Lose(sanity=1),
            "science_building": [ReleaseMonsters("miskatonic_university"), Lose(sanity=1)],
        },
        104: {
            "administration": Pay(
                Cost(money=3),
                then=Check("luck", by_successes={0: NOTHING, 1: Gain(clues=1), 2: Draw("common")}),
            ),
            "library": [TakeFirst("unique", "tome"), Delayed()],
            "science_building": Repeat(
                Count("corruption"), Pay(Cost(money=3), then=Discard("corruption"))
            ),
        },
    },
    "northside": {
        101: {
            "curiositie_shoppe": Pay(Cost(money=3), then=Check("lore", -1, ok=Draw("spell"))),
            "newspaper": Check("will", -2, fail=Terror(1)),
            "train_station": ReleaseMonsters("outskirts"),
        },
        102: {
            "curiositie_shoppe": Buy(
                "common", 2, also="unique", also_count=2, most=4, everyone=True
            ),
            "newspaper": Buy("common", half_price=True),
            "train_station": Draw("unique", 3, keep=1),
        },
        103: {
            "curiositie_shoppe": Lose(sanity=1),
            "newspaper": Pay(Cost(money=3), then=Gain(clues=2)),
            "train_station": May([Move("any_place"), Encounter()]),
        },
        104: {
            "curiositie_shoppe": Check(
                "speed", -1, fail=When(Has("money", 3), Lose(money=3), otherwise=Move("street"))
            ),
            "newspaper": Take("retainer"),
            "train_station": Check("luck", -1, fail=Lose(money="all")),
        },
    },
    "rivertown": {
        101: {
            "black_cave": _INVITATION,
            "general_store": NOTHING,
            "graveyard": Check("speed", fail=Lose(stamina=1)),
        },
        102: {
            "black_cave": MonsterAppears(),
            "general_store": May(
                Check("luck", +1, ok=Gain(stamina=Result()), fail=Lose(stamina=2))
            ),
            "graveyard": Check("luck", -2, ok=May(Draw("unique"))),
        },
        103: {
            "black_cave": Pay(
                Cost(discard="whiskey"), _TOM_MURPHY, otherwise=Check("luck", -2, ok=_TOM_MURPHY)
            ),
            "general_store": Check("will", fail=Lose(sanity=1)),
            "graveyard": GateAppears(),
        },
        104: {
            "black_cave": Check("will", -1, fail=Draw("corruption")),
            "general_store": Sell("common", 2),
            "graveyard": ClaimMonster("cup"),
        },
    },
    "southside": {
        101: {
            "historical_society": May([Move("the_unnamable"), Encounter(2)]),
            "mas_boarding_house": May(
                Check("fight", -1, ok=Gain(money=3), fail=[Lose(stamina=1), Delayed()])
            ),
            "south_church": May([BLESSED, Delayed()]),
        },
        102: {
            "historical_society": MonsterAppears(),
            "mas_boarding_house": Lose(sanity=1),
            "south_church": Check("lore", -1, ok=Gain(clues=1)),
        },
        103: {
            "historical_society": When(
                Has("cult_membership"), [Gain(clues=3), Lose(sanity=1)], otherwise=Gain(clues=1)
            ),
            "mas_boarding_house": Gain(clues=1),
            "south_church": Pay(Cost(money=1), then=Gain(stamina=1)),
        },
        104: {
            "historical_society": Check("will", -1, fail=LostInTimeAndSpace()),
            "mas_boarding_house": Check("speed", -2, ok=Gain(money=5), fail=Lose(stamina=1)),
            "south_church": bring_back_an_ally,
        },
    },
    "uptown": {
        101: {
            "st_marys_hospital": Gain(stamina=1),
            "woods": Check("will", -1, fail=Draw("corruption")),
            "ye_olde_magick_shoppe": Draw("common"),
        },
        102: {
            "st_marys_hospital": Check("sneak", -1, ok=Gain(clues=Result())),
            "woods": GateAppears(),
            "ye_olde_magick_shoppe": Pay(Cost(money=3), then=Gain(stamina=2)),
        },
        103: {
            "st_marys_hospital": Gain(stamina=2),
            "woods": _INVITATION,
            "ye_olde_magick_shoppe": May(
                Check("will", -2, ok=Gain(clues=Result()), fail=Lose(sanity=1))
            ),
        },
        104: {
            "st_marys_hospital": Check("luck", -2, ok=Draw("unique")),
            "woods": _INVITATION,
            "ye_olde_magick_shoppe": Pay(Cost(money=5), then=Search("spell")),
        },
    },
}

LOCATION_CARDS: Final = location_cards(_DECKS)
