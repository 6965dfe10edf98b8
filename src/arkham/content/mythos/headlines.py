"""The headlines."""

from functools import partial
from typing import Final

from arkham.content.board import neighborhood
from arkham.content.mythos.arrows import BLACK_HEXAGON, WHITE_CIRCLE, WHITE_CRESCENT, WHITE_HEXAGON
from arkham.content.shared_effects import BLESSED, CURSED
from arkham.effects import *
from arkham.model.terms import JAIL, LOST, OUTSKIRTS, SKY

_headline = partial(Mythos, kind="headline")

HEADLINES: Final = (
    _headline(
        "All Quiet in Arkham!",
        gate="woods",
        clue="historical_society",
        **WHITE_HEXAGON,
        effect=EachInvestigator(May(Check("luck", -1, ok=BLESSED))),
    ),
    _headline(
        "Big Storm Sweeps Arkham!",
        gate="independence_square",
        clue="the_unnamable",
        **WHITE_CRESCENT,
        effect=ReturnMonsters([SKY, OUTSKIRTS]),
    ),
    _headline(
        "Bizarre Dreams Plague Citizens!",
        gate="science_building",
        clue="witch_house",
        **WHITE_HEXAGON,
        effect=ReturnMonsters("arkham", kinds=("gug", "nightgaunt"), if_any=Terror(1)),
    ),
    _headline(
        "Blue Flu!",
        gate="the_unnamable",
        clue="woods",
        **WHITE_HEXAGON,
        effect=EachInvestigator([Move("police_station"), Reprieve(stand_up=True)], where=At(JAIL)),
        abilities=[Trait("no_arrest")],
    ),
    _headline(
        "Campus Security Increased!",
        gate="independence_square",
        clue="the_unnamable",
        **WHITE_CIRCLE,
        effect=ReturnMonsters(neighborhood("miskatonic_university")),
    ),
    _headline(
        "Church Group Reclaims Southside!",
        gate="black_cave",
        clue="hibbs_roadhouse",
        **WHITE_HEXAGON,
        effect=ReturnMonsters(neighborhood("southside")),
    ),
    _headline(
        "City Gripped by Blackouts!",
        gate="unvisited_isle",
        clue="science_building",
        **WHITE_HEXAGON,
        closes=["general_store", "curiositie_shoppe", "ye_olde_magick_shoppe"],
    ),
    _headline(
        "Family Found Butchered!",
        gate="graveyard",
        clue="unvisited_isle",
        **WHITE_CRESCENT,
        effect=Terror(1),
    ),
    _headline(
        "Feds Raid Arkham!",
        gate="black_cave",
        clue="hibbs_roadhouse",
        **WHITE_CRESCENT,
        effect=ReturnMonsters("streets"),
    ),
    _headline(
        "Fourth of July Parade!",
        gate="witch_house",
        clue="black_cave",
        **WHITE_CRESCENT,
        closes=["merchant_district"],
    ),
    _headline(
        "Gangs Clean Up Easttown!",
        gate="witch_house",
        clue="black_cave",
        **WHITE_CIRCLE,
        effect=ReturnMonsters(neighborhood("easttown")),
    ),
    _headline(
        "Ghost Ship Docks by Itself!",
        gate="the_unnamable",
        clue="woods",
        **WHITE_CRESCENT,
        effect=ReleaseMonsters("merchant_district", 2),
    ),
    _headline(
        "Goat-like Creature Spotted in Woods!",
        gate="independence_square",
        clue="the_unnamable",
        **WHITE_HEXAGON,
        effect=ReturnMonsters("arkham", kinds="dark_young", if_any=Terror(1)),
    ),
    _headline(
        "Horror at Groundbreaking!",
        gate="historical_society",
        clue="silver_twilight_lodge",
        **WHITE_CRESCENT,
        effect=ReleaseMonsters("miskatonic_university", 2),
    ),
    _headline(
        "Ill Wind Grips Arkham!",
        gate="graveyard",
        clue="unvisited_isle",
        **WHITE_HEXAGON,
        effect=FirstPlayer(Check("luck", -1, fail=CURSED)),
    ),
    _headline(
        "Lodge Member Held for Questioning!",
        gate="black_cave",
        clue="hibbs_roadhouse",
        **WHITE_CIRCLE,
        effect=ReleaseMonsters("french_hill", 2),
    ),
    _headline(
        "Lodge Members Watch the Night!",
        gate="unvisited_isle",
        clue="science_building",
        **WHITE_CIRCLE,
        effect=ReturnMonsters(neighborhood("french_hill")),
    ),
    _headline(
        "Manhunt in Arkham!",
        gate="woods",
        clue="independence_square",
        **BLACK_HEXAGON,
        effect=ReturnMonsters("locations"),
    ),
    _headline(
        "Merchants March on Crime!",
        gate="independence_square",
        clue="the_unnamable",
        **WHITE_CIRCLE,
        effect=ReturnMonsters(neighborhood("merchant_district")),
    ),
    _headline(
        "Miskatonic Arctic Expedition Returns!",
        gate="hibbs_roadhouse",
        clue="independence_square",
        **WHITE_CRESCENT,
        effect=ReleaseTrophies("elder_thing", "river_docks"),
    ),
    _headline(
        "Missing People Return!",
        gate="the_unnamable",
        clue="woods",
        **BLACK_HEXAGON,
        effect=EachInvestigator([Move("any_place"), Reprieve()], where=At(LOST)),
    ),
    _headline(
        "Picnickers Panic!",
        gate="unvisited_isle",
        clue="science_building",
        **WHITE_CRESCENT,
        effect=ReleaseMonsters("downtown", 2),
    ),
    _headline(
        "Police Step Up Patrols in Northside!",
        gate="silver_twilight_lodge",
        clue="graveyard",
        **WHITE_CIRCLE,
        effect=ReturnMonsters(neighborhood("northside")),
    ),
    _headline(
        "Private Security Hired in Uptown!",
        gate="woods",
        clue="historical_society",
        **WHITE_CIRCLE,
        effect=ReturnMonsters(neighborhood("uptown")),
    ),
    _headline(
        "Rivertown Residents Take Back Streets!",
        gate="witch_house",
        clue="black_cave",
        **WHITE_CIRCLE,
        effect=ReturnMonsters(neighborhood("rivertown")),
    ),
    _headline(
        "Scientist Warns of Dimensional Rift!",
        gate="unvisited_isle",
        clue="science_building",
        **WHITE_HEXAGON,
        effect=ReturnMonsters(
            "arkham", kinds=("dimensional_shambler", "hound_of_tindalos"), if_any=Terror(1)
        ),
    ),
    _headline(
        "Sheldon Gang Turns to Police for Aid!",
        gate="graveyard",
        clue="unvisited_isle",
        **WHITE_CIRCLE,
        effect=ReleaseMonsters("uptown", 2),
    ),
    _headline(
        "Slum Murders Continue!",
        gate="woods",
        clue="historical_society",
        **WHITE_CRESCENT,
        effect=ReleaseMonsters("easttown", 2),
    ),
    _headline(
        "Southside Strangler Suspected!",
        gate="woods",
        clue="historical_society",
        **WHITE_CIRCLE,
        effect=ReleaseMonsters("southside", 2),
    ),
    _headline(
        "Strange Lights on Campus!",
        gate="woods",
        clue="historical_society",
        **WHITE_HEXAGON,
        closes=["administration", "library", "science_building"],
    ),
    _headline(
        "Strange Power Flux Plagues City!",
        gate="independence_square",
        clue="the_unnamable",
        **BLACK_HEXAGON,
        effect=EachInvestigator(May(ReturnToArkham()), where=At("other_worlds")),
    ),
    _headline(
        "Strange Tremors Cease!",
        gate="independence_square",
        clue="the_unnamable",
        **WHITE_HEXAGON,
        effect=ReturnMonsters("arkham", kinds=("chthonian", "dhole"), if_any=Terror(1)),
    ),
    _headline(
        "Temperence Fever Sweeps City",
        gate="witch_house",
        clue="black_cave",
        **WHITE_HEXAGON,
        closes=["hibbs_roadhouse"],
        effect=EachInvestigator(
            When(
                Has("whiskey"),
                Check("sneak", -1, fail=[Arrested(), When(At(JAIL), Discard("whiskey", "all"))]),
            ),
        ),
    ),
    _headline(
        "Terror at the Train Station!",
        gate="witch_house",
        clue="black_cave",
        **WHITE_CRESCENT,
        effect=ReleaseMonsters("northside", 2),
    ),
    _headline(
        "Vigilante Guards the Night!",
        gate="the_unnamable",
        clue="woods",
        **WHITE_CIRCLE,
        effect=ReturnMonsters(neighborhood("downtown")),
    ),
    _headline(
        "Witch Burning Anniversary!",
        gate="unvisited_isle",
        clue="science_building",
        **WHITE_CRESCENT,
        effect=ReleaseMonsters("rivertown", 2),
    ),
)
