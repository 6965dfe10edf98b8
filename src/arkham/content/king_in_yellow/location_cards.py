"""The King in Yellow's location cards: four more for each neighborhood, numbered from 201."""

from typing import Final

from arkham.content.king_in_yellow import own_effects as own
from arkham.content.shared import BLESSED, CURSED, SKILLS, CardsByStreet, location_cards
from arkham.effects import *

_KEEP_IT: Final = Take("it", shuffles=False)
_MARKUPS: Final = (Count("list_price"), Count("surcharge"))  # that a piece in play adds to a price
_BUY_THEM: Final = own.buy_together(*_MARKUPS, "shown_cards")
_BENEFITS: Final = ("blessing", "retainer", "silver_twilight_membership", "deputy_of_arkham")
_OFFERINGS: Final = [Cost(discard=it) for it in ("items", "allies", "skills", *_BENEFITS)]

_DECKS: Final[CardsByStreet] = {
    "downtown": {
        201: {
            "arkham_asylum": Check("will", -2, ok=Take("retainer")),
            "bank_of_arkham": When(
                Not(Has("bank_loan")),
                May([Take("bank_loan"), When(Has("bank_loan"), [Gain(money=2), Lose(sanity=1)])]),
            ),
            "independence_square": MonsterAppears(
                reward=May(RollDice(Result(), ok=May(Draw("ally")), fail=May(Draw("unique"))))
            ),
        },
        202: {
            "arkham_asylum": PickAmount(3, [Gain(clues=Result()), Lose(sanity=Result(2))]),
            "bank_of_arkham": PickAmount(
                Count("sanity"), RollDice(Result(), ok=BLESSED), paying="sanity"
            ),
            "independence_square": Check("lore", -2, ok=Draw("unique")),
        },
        203: {
            "arkham_asylum": Check("lore", -1, ok=Gain(clues=1)),
            "bank_of_arkham": Check("fight", -2, ok=BLESSED, fail=Lose(stamina=1)),
            "independence_square": Check("sneak", -2, ok=Gain(clues=2), fail=MonsterAppears()),
        },
        204: {
            "arkham_asylum": Check("will", -1, ok=Gain(clues=2), fail=Lose(sanity=1)),
            "bank_of_arkham": Pay(Cost(money=1), then=Check("luck", -2, ok=Draw("unique"))),
            "independence_square": Check("speed", -1, ok=Gain(clues=1)),
        },
    },
    "easttown": {
        201: {
            "hibbs_roadhouse": Check("will", ok=Buy("common", Result(), most=Result())),
            "police_station": Check("lore", -1, ok=Gain(clues=1)),
            "velmas_diner": Check("sneak", -1, ok=Choose([Gain(clues=1), Gain(money=1)])),
        },
        202: {
            "hibbs_roadhouse": Choose([Gain(money=1), Draw("common", 2, keep=1)]),
            "police_station": Check("lore", -1, ok=Gain(clues=2), fail=Delayed()),
            "velmas_diner": Check("luck", fail=When(Not(Has("deputy_of_arkham")), Arrested())),
        },
        203: {
            "hibbs_roadhouse": Check(
                "speed",
                -1,
                ok=Gain(money=2),
                fail=Pay(Cost(money=5), otherwise=ReduceTo(stamina=1)),
            ),
            "police_station": Check("luck", +1, ok=Draw("common", Result(), keep=1)),
            "velmas_diner": RollDice(Count("trophies"), ok=Gain(stamina=Result())),
        },
        204: {
            "hibbs_roadhouse": Check("luck", ok=Gain(money=2)),
            "police_station": Check(
                "fight", -1, ok=May(TakeFirst("common", "weapon")), fail=Lose(stamina=1)
            ),
            "velmas_diner": Check("fight", +1, fail=Lose(stamina=1)),
        },
    },
    "french_hill": {
        201: {
            "silver_twilight_lodge": PickAmount(Count("sanity"), own.face_the_initiation(Result())),
            "inner_sanctum": Check("lore", -1, ok=[Gain(clues=2), Draw("spell")]),
            "witch_house": Reveal("unique", [_KEEP_IT, own.read_at_once("it")], first="tomes"),
        },
        202: {
            "silver_twilight_lodge": Check("sneak", -2, ok=Gain(clues=2), fail=Move("street")),
            "inner_sanctum": Check(
                "speed", -2, ok=May(TakeFirst("unique", "weapon")), fail=Lose(stamina=2)
            ),
            "witch_house": Check("luck", -2, ok=Draw("spell"), fail=MonsterAppears()),
        },
        203: {
            "silver_twilight_lodge": Check("luck", -1, ok=Gain(clues=2)),
            "inner_sanctum": Check(
                "will",
                -1,
                ok=Reveal("unique", own.barter(*_MARKUPS, "shown_cards"), count=Result()),
            ),
            "witch_house": Check("fight", -2, ok=Draw("ally"), fail=MonsterAppears()),
        },
        204: {
            "silver_twilight_lodge": Pay(
                Cost(discard="allies"),
                then=[Take("silver_twilight_membership"), Draw("unique"), CURSED],
                otherwise=Check("fight", -3, fail=LostInTimeAndSpace()),
            ),
            "inner_sanctum": May(Check("will", ok=Gain(clues=1), fail=Lose(sanity=1))),
            "witch_house": [Gain(clues=1), Check("will", fail=Lose(sanity=1))],
        },
    },
    "merchant_district": {
        201: {
            "river_docks": When(Has("tomes"), When(Not(Has("weapons")), Lose(stamina=2))),
            "the_unnamable": Check(
                "will", -2, ok=Gain(clues=Result()), fail=Choose([Lose(stamina=1), Lose(sanity=1)])
            ),
            "unvisited_isle": MonsterAppears(
                reward=May(Choose([Draw("ally"), Draw("spell")])), earned_by="first_check"
            ),
        },
        202: {
            "river_docks": Check("luck", -1, ok=Draw("common"), fail=Arrested()),
            "the_unnamable": May(Check("speed", -3, ok=Draw("unique"), fail=Lose(stamina=1))),
            "unvisited_isle": [
                Gain(clues=1),
                Check("sneak", -2, ok=Gain(clues=1), fail=MonsterAppears()),
            ],
        },
        203: {
            "river_docks": Check("fight", -2, ok=Draw("common")),
            "the_unnamable": [Gain(clues=1), Check("will", -2, fail=Lose(sanity=1))],
            "unvisited_isle": MonsterAppears(reward=May(Draw("spell")), earned_by="combat_check"),
        },
        204: {
            "river_docks": Check("fight", -2, ok=Draw("common"), fail=Lose(stamina=1)),
            "the_unnamable": Reveal(
                "unique", Choose([[_KEEP_IT, CURSED], Gain(clues=1)]), first="weapons"
            ),
            "unvisited_isle": Check("lore", -1, ok=Gain(clues=1)),
        },
    },
    "miskatonic_university": {
        201: {
            "administration": Pay(Cost(money=5), then=Draw("skill", 2, keep=1)),
            "library": Check("lore", -1, ok=May(Draw("unique"))),
            "science_building": May(Check("fight", -2, ok=Draw("unique"), fail=Lose(stamina=2))),
        },
        202: {
            "administration": Check("luck", ok=Gain(money=2), fail=Lose(money=1)),
            "library": own.gather_monsters("maniac", "cultist"),
            "science_building": own.offer_a_specimen,
        },
        203: {
            "administration": Check("lore", -1, ok=Gain(money=Result())),
            "library": Check("will", ok=Draw("spell"), fail=Lose(sanity=1)),
            "science_building": Check("speed", Level("terror", times=-1), fail=ReduceTo(stamina=0)),
        },
        204: {
            "administration": [Gain(money=4), Check("will", -2, fail=Lose(sanity=2))],
            "library": [Delayed(), May(TakeFirst("unique", "tome"))],
            "science_building": Check("sneak", -1, ok=Take("petrifying_solution"), fail=Delayed()),
        },
    },
    "northside": {
        201: {
            "curiositie_shoppe": PickAmount(5, Draw("common", Result(), keep=1), paying="money"),
            "newspaper": When(Not(Has("retainer")), Pay(Cost(clues=1), then=Take("retainer"))),
            "train_station": May(
                Check("speed", -3, ok=May(Draw("unique")), fail=ReduceTo(stamina=0))
            ),
        },
        202: {
            "curiositie_shoppe": PickAmount(
                10, Reveal("common", own.keep_if_it_costs(Result(), "it"))
            ),
            "newspaper": Check("sneak", -3, ok=Gain(clues=2), fail=Arrested()),
            "train_station": Check(
                "fight", -2, by_successes={0: Lose(stamina=1), 1: Draw("common"), 2: Draw("unique")}
            ),
        },
        203: {
            "curiositie_shoppe": Check("luck", -1, ok=TakeFirst("common", "weapon")),
            "newspaper": May([Gain(money=5), Delayed()]),
            "train_station": May([Draw("common"), Lose(sanity=2)]),
        },
        204: {
            "curiositie_shoppe": Check("lore", -1, ok=Draw("common"), fail=Lose(stamina=1)),
            "newspaper": Pay(Cost(toughness=3), then=Gain(clues=2)),
            "train_station": Check("luck", +1, ok=Reveal("unique", May(_BUY_THEM), also="common")),
        },
    },
    "rivertown": {
        201: {
            "black_cave": Check("fight", -2, ok=own.find_something_dear),
            "general_store": Check(
                "lore", -2, ok=Gain(money=Result()), fail=Check("luck", -2, fail=Arrested())
            ),
            "graveyard": Check(
                "will",
                -2,
                ok=May([Gain(clues=2), Move("black_cave"), Encounter()]),
                fail=Lose(sanity=2),
            ),
        },
        202: {
            "black_cave": Check("lore", -2, ok=Draw("spell"), fail=MonsterAppears()),
            "general_store": Check(
                "will", ok=Reveal("common", own.gain_the_best_price("shown_cards"), count=Result())
            ),
            "graveyard": own.gather_monsters("undead"),
        },
        203: {
            "black_cave": Check("fight", -1, ok=Draw("common"), fail=Lose(stamina=1)),
            "general_store": own.pawn_items,
            "graveyard": Check("sneak", -2, ok=Gain(clues=2), fail=Delayed()),
        },
        204: {
            "black_cave": Check("speed", -2, ok=Draw("spell", Result(), keep=1)),
            "general_store": Check("luck", -1, ok=Gain(money=2), fail=Move("street")),
            "graveyard": Gain(clues=1),
        },
    },
    "southside": {
        201: {
            "historical_society": MonsterAppears(reward=Draw("spell"), earned_by="combat_check"),
            "mas_boarding_house": [
                Gain(stamina=1),
                Check("fight", +1, fail=[Gain(stamina=1), Delayed()]),
            ],
            "south_church": Check("fight", -2, ok=Gain(sanity=1), fail=Lose(stamina=2)),
        },
        202: {
            "historical_society": Check(
                "will", -2, ok=Draw("skill", Result(), keep=1), fail=CURSED
            ),
            "mas_boarding_house": Check("speed", fail=LostInTimeAndSpace()),
            "south_church": PayAny(
                _OFFERINGS, Check("luck", +1, ok=Gain(sanity="all"), fail=Gain(sanity=1))
            ),
        },
        203: {
            "historical_society": Check(
                "lore", -1, ok=Draw("spell"), fail=When(Has("clues", 2), Lose(clues=2))
            ),
            "mas_boarding_house": Check("sneak", -1, ok=Gain(stamina=2), fail=Lose(stamina=1)),
            "south_church": Check("fight", -1, fail=CURSED),
        },
        204: {
            "historical_society": own.train_the_weakest_skill(*map(Count, SKILLS)),
            "mas_boarding_house": [Gain(stamina=1), Check("luck", -1, fail=Lose(sanity=1))],
            "south_church": Check("fight", -2, ok=Gain(sanity=2), fail=ReduceTo(sanity=1)),
        },
    },
    "uptown": {
        201: {
            "st_marys_hospital": May(RollDice(Count("missing_stamina"), ok=Gain(clues=Result()))),
            "woods": Check("sneak", -1, ok=TakeFirst("common", "weapon"), fail=Lose(stamina=2)),
            "ye_olde_magick_shoppe": Buy("unique", half_price=True),
        },
        202: {
            "st_marys_hospital": Check("will", -2, ok=Gain(clues=2), fail=Lose(stamina=1)),
            "woods": own.press_on(0),
            "ye_olde_magick_shoppe": Draw("spell", 2, keep=1),
        },
        203: {
            "st_marys_hospital": Check("sneak", -3, ok=Gain(clues=Result())),
            "woods": Check("luck", +1, ok=Gain(money=3), fail=Lose(stamina=2)),
            "ye_olde_magick_shoppe": Reveal(
                "unique",
                Choose(
                    [Labeled("nothing", NOTHING), Labeled("buy", _BUY_THEM), [_KEEP_IT, CURSED]]
                ),
            ),
        },
        204: {
            "st_marys_hospital": Check("lore", ok=Gain(clues=1)),
            "woods": Reveal("common", own.keep_unless_a_weapon("it")),
            "ye_olde_magick_shoppe": May(
                Check("will", -2, ok=May(Draw("unique")), fail=Arrested())
            ),
        },
    },
}

LOCATION_CARDS: Final = location_cards(_DECKS)
