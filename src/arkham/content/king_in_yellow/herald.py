"""The King in Yellow as a herald, with the blights and the riots that come only with it."""

from collections.abc import Iterable, Mapping
from typing import Final

from arkham.content.shared import BEFORE_FINAL_BATTLE
from arkham.effects import *
from arkham.effects import Effects

_ID: Final = "the_king_in_yellow_herald"
_RIOTING: Final = ("northside", "southside", "miskatonic_university")
_DEPUTYS_CARDS: Final = ("deputy_of_arkham", "deputys_revolver", "patrol_wagon")


def _blight(
    name: str,
    encounters: Mapping[str, Iterable[int]],
    *abilities: Ability,
    on_gain: Effects = NOTHING,
) -> Card:
    """A blight, which also spoils the encounters that name its person, by location and number."""
    named = [f"{place}_{number}" for place, numbers in encounters.items() for number in numbers]
    spoiled = Instead("encounter_card", Choose([Lose(sanity=1), Lose(stamina=1)]), About(named))
    return Card(name, deck="blights", abilities=[*abilities, spoiled], on_gain=on_gain)


def _after_paying(location: str, loss: Lose) -> Trigger:
    return Trigger("uses_ability", loss, when=Both(About(location), About("paid")))


HERALD: Final = (
    Herald(
        "The King in Yellow",
        id=_ID,
        abilities=[
            Trigger(
                "terror_rises",
                FirstPlayer(Choose([Doom(1), Labeled("blights", PutInPlay("blights"))])),
                when=BEFORE_FINAL_BATTLE,
            )
        ],
    ),
    MonsterKind(
        "Riot",
        count=3,
        symbol="crescent",
        awareness=-2,
        combat_rating=-4,
        combat_damage=4,
        toughness=3,
        abilities=["spawn"],
        overwhelming=1,
        reward=[Roll({(4, 6): Terror(1)}), Lose(sanity=1)],
    ),
    CardDeck("Blights", for_town=True, herald=_ID),
    _blight("Abigail Foreman", {"library": (1, 2, 101, 104)}, Modifier("gate_limit", -1)),
    _blight(
        "Doctor Mintz", {"arkham_asylum": (5, 101)}, _after_paying("arkham_asylum", Lose(stamina=1))
    ),
    _blight(
        "Doyle Jeffries",
        {"newspaper": (1, 3, 4, 101, 104, 203), "arkham_asylum": (102,)},
        on_gain=[ReleaseMonsters(street, kinds="riot") for street in _RIOTING],
    ),
    _blight(
        "Father Michael",
        {"south_church": (2, 3, 4, 7, 101, 202, 203, 204)},
        Instead("card_roll", AsCard("blessing", Roll({(1, 5): DiscardIt()})), About("blessing")),
    ),
    _blight(
        'Joey "The Rat"',
        {"hibbs_roadhouse": (5,), "train_station": (4,)},
        Modifier("successes_per_doom", +1),
    ),
    _blight(
        "Ma Mathison",
        {"mas_boarding_house": (3, 7, 101, 102, 203, 204)},
        on_gain=[EachInvestigator(Discard("allies", "all")), ClosePlace("mas_boarding_house")],
    ),
    _blight(
        "Miriam Beecher",
        {"ye_olde_magick_shoppe": (4, 5, 6, 7, 102, 104, 202)},
        Modifier("spell_cost", +1),
    ),
    _blight(
        "Nurse Sharon",
        {"st_marys_hospital": (5, 204)},
        _after_paying("st_marys_hospital", Lose(sanity=1)),
    ),
    _blight("Oliver Thomas", {"curiositie_shoppe": (104,)}, Modifier("seal_clues", +1)),
    _blight(
        "Sheriff Engle",
        {"police_station": (4, 6, 104, 202, 204)},
        Modifier("outskirts_limit", -2),
        Trait("no_uses", when=About("police_station")),
        on_gain=[Banish(card) for card in _DEPUTYS_CARDS],
    ),
    _blight(
        "The Dean",
        {"administration": (2, 3, 103)},
        Instead("refreshing", Pick("exhausted_cards", Refresh("it"))),
        on_gain=FirstPlayer(Pick("sealed_places", RemoveSeals("there"))),
    ),
    _blight(
        "The Shopkeeper",
        {"general_store": (3, 4, 5, 102, 103, 104, 203, 204), "black_cave": (203,)},
        Modifier("list_price", +3),
    ),
    _blight("Velma", {"velmas_diner": (1, 2, 4, 5, 7, 102, 202, 203)}, on_gain=Terror(1)),
)
