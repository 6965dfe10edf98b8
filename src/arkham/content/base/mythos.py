"""The mythos deck."""

from functools import partial
from typing import Final

from arkham.content.base.board import neighborhood
from arkham.content.shared import (
    BLACK_CIRCLE,
    BLACK_CRESCENT,
    BLACK_HEXAGON,
    BLESSED,
    CURSED,
    IN_ARKHAM,
    WHITE_CIRCLE,
    WHITE_CRESCENT,
    WHITE_HEXAGON,
)
from arkham.effects import *
from arkham.model.terms import JAIL, LOST, MAX_TERROR, OUTSKIRTS, SKY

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


_environment = partial(Mythos, kind="environment")

ENVIRONMENTS: Final = (
    _environment(
        "A Strange Plague",
        subtype="mystic",
        gate="independence_square",
        clue="the_unnamable",
        **BLACK_CIRCLE,
        abilities=[Trait("no_stamina_gain")],
    ),
    _environment(
        "Alien Technology",
        subtype="urban",
        gate="unvisited_isle",
        clue="science_building",
        **BLACK_CIRCLE,
        abilities=[
            MonsterChange("mi_go", toughness=+2),
            Trigger("wins_combat", Draw("unique"), when=Against("mi_go")),
        ],
    ),
    _environment(
        "An Evil Fog",
        subtype="weather",
        gate="graveyard",
        clue="unvisited_isle",
        **BLACK_CRESCENT,
        abilities=[
            Modifier("will_checks", -1, when=IN_ARKHAM),
            Modifier("sneak_checks", +1, when=IN_ARKHAM),
            Trait("no_flying"),
        ],
    ),
    _environment(
        "Blackest Night",
        subtype="mystic",
        gate="black_cave",
        clue="hibbs_roadhouse",
        **BLACK_CIRCLE,
        abilities=[
            Modifier("luck_checks", -1, when=IN_ARKHAM),
            Modifier("sneak_checks", +1, when=IN_ARKHAM),
        ],
    ),
    _environment(
        "Blood Magic",
        subtype="mystic",
        gate="independence_square",
        clue="the_unnamable",
        **BLACK_CIRCLE,
        activity="rivertown",
        abilities=[
            Trigger(
                "movement_ends",
                May(Ordeal("stamina", Gain(clues=3), fatal=True)),
                when=At("rivertown"),
            )
        ],
    ),
    _environment(
        "Curfew Enforced",
        subtype="urban",
        gate="unvisited_isle",
        clue="science_building",
        **BLACK_CRESCENT,
        abilities=[
            Trigger(
                "movement_ends",
                When(Not(Has("deputy_of_arkham")), Check("will", fail=Arrested())),
                when=At("streets"),
            )
        ],
    ),
    _environment(
        "Darke's Carnival Arrives",
        subtype="urban",
        gate="the_unnamable",
        clue="woods",
        **BLACK_CIRCLE,
        activity="northside",
        abilities=[
            Trigger(
                "movement_ends",
                [Gain(clues=1), Check("will", -1, fail=Lose(sanity=1))],
                when=At("northside"),
            )
        ],
    ),
    _environment(
        "Dreams of a Sunken City",
        subtype="mystic",
        gate="independence_square",
        clue="the_unnamable",
        **BLACK_CRESCENT,
        abilities=[Trait("no_sanity_gain")],
    ),
    _environment(
        "Egyptian Exhibit Visits Miskatonic U.",
        subtype="urban",
        gate="witch_house",
        clue="black_cave",
        **BLACK_CRESCENT,
        activity="miskatonic_university",
        abilities=[
            Trigger(
                "movement_ends",
                May(Check("lore", -1, ok=Gain(clues=1))),
                when=At("miskatonic_university"),
            )
        ],
    ),
    _environment(
        "Estate Sale",
        subtype="urban",
        gate="witch_house",
        clue="black_cave",
        **BLACK_CIRCLE,
        activity="uptown",
        abilities=[Trigger("movement_ends", May(Buy("unique", 2, most=2)), when=At("uptown"))],
    ),
    _environment(
        "Happy Days are Here Again",
        subtype="urban",
        gate="woods",
        clue="historical_society",
        **BLACK_CIRCLE,
        abilities=[Trait("no_terror")],
    ),
    _environment(
        "Heat Wave",
        subtype="weather",
        gate="woods",
        clue="independence_square",
        **BLACK_CIRCLE,
        abilities=[
            Modifier("fight_checks", -1, when=IN_ARKHAM),
            Modifier("lore_checks", +1, when=IN_ARKHAM),
            MonsterChange("fire_vampire", toughness=+1),
        ],
    ),
    _environment(
        "Icy Conditions",
        subtype="weather",
        gate="historical_society",
        clue="silver_twilight_lodge",
        **BLACK_CRESCENT,
        abilities=[Modifier("movement_points", -1, when=IN_ARKHAM), Trait("no_haste")],
    ),
    _environment(
        "No One Can Help You Now",
        subtype="mystic",
        gate="the_unnamable",
        clue="woods",
        **BLACK_CRESCENT,
        abilities=[Trait("no_sealing")],
    ),
    _environment(
        "Noden's Favor",
        subtype="mystic",
        gate="witch_house",
        clue="black_cave",
        **BLACK_HEXAGON,
        abilities=[Modifier("seal_clues", -2)],
    ),
    _environment(
        "Planetary Alignment",
        subtype="mystic",
        gate="witch_house",
        clue="black_cave",
        **BLACK_CIRCLE,
        abilities=[Trait("free_spells")],
    ),
    _environment(
        "Raining Cats and Dogs",
        subtype="weather",
        gate="hibbs_roadhouse",
        clue="independence_square",
        **BLACK_CRESCENT,
        effect=ReturnMonsters(("arkham", OUTSKIRTS), kinds="fire_vampire"),
        abilities=[
            Modifier("speed_checks", -1, when=IN_ARKHAM),
            Modifier("sneak_checks", +1, when=IN_ARKHAM),
            Modifier("movement_points", -1, when=IN_ARKHAM),
            MonsterChange("fire_vampire", banned=True),
        ],
    ),
    _environment(
        "R'lyeh Rising",
        subtype="mystic",
        gate="woods",
        clue="historical_society",
        **BLACK_HEXAGON,
        abilities=[
            MonsterChange(("star_spawn", "maniac"), toughness=+1),
            Modifier("close_difficulty", +1, when=Against("rlyeh")),
        ],
    ),
    _environment(
        "Solar Eclipse",
        subtype="mystic",
        gate="graveyard",
        clue="unvisited_isle",
        **BLACK_CIRCLE,
        abilities=[Trait("no_spells")],
    ),
    _environment(
        "Sunny and Clear",
        subtype="weather",
        gate="black_cave",
        clue="hibbs_roadhouse",
        **BLACK_CRESCENT,
        effect=ReturnMonsters(("arkham", OUTSKIRTS), kinds="haunter_of_the_dark"),
        abilities=[
            Modifier("sneak_checks", -1, when=IN_ARKHAM),
            Modifier("will_checks", +1, when=IN_ARKHAM),
            MonsterChange("haunter_of_the_dark", banned=True),
        ],
    ),
    _environment(
        "The Chill of the Grave",
        subtype="mystic",
        gate="unvisited_isle",
        clue="science_building",
        **BLACK_CRESCENT,
        abilities=[MonsterChange("undead", toughness=+1)],
    ),
    _environment(
        "The Festival",
        subtype="urban",
        gate="woods",
        clue="historical_society",
        **BLACK_CRESCENT,
        abilities=[MonsterChange(("cultist", "byakhee"), toughness=+1)],
    ),
    _environment(
        "The Man in Black",
        subtype="mystic",
        gate="witch_house",
        clue="black_cave",
        **BLACK_CRESCENT,
        activity="french_hill",
        abilities=[
            Trigger(
                "movement_ends",
                May(Ordeal("sanity", [Gain(clues=1), Draw("spell")], fatal=True)),
                when=At("french_hill"),
            )
        ],
    ),
    _environment(
        "Things of Darkness",
        subtype="mystic",
        gate="silver_twilight_lodge",
        clue="graveyard",
        **BLACK_CIRCLE,
        abilities=[
            MonsterChange(("ghoul", "formless_spawn", "shoggoth", "flying_polyp"), toughness=+1)
        ],
    ),
)


_rumor = partial(Mythos, kind="rumor")
_street_ability = partial(Use, "street", spend="keep")
_pass_rumor = partial(_street_ability, EndRumor(passed=True))

RUMORS: Final = (
    _rumor(
        "Disturbing the Dead",
        gate="black_cave",
        **BLACK_HEXAGON,
        activity="rivertown",
        abilities=[_pass_rumor(cost=Cost(gate_trophies=2), when=At("rivertown"))],
        rumor=Rumor(
            ongoing=Roll({(1, 2): Terror(1)}),
            fails_when=Reached("terror", MAX_TERROR),
            passed=EachInvestigator(Draw("spell")),
            failed=EachInvestigator(CURSED),
        ),
    ),
    _rumor(
        "Good Work Undone",
        gate="unvisited_isle",
        **BLACK_HEXAGON,
        activity="easttown",
        abilities=[
            _street_ability(
                PickAmount(10, AddToRumor(counter=Result(-1)), paying="clues"), when=At("easttown")
            )
        ],
        rumor=Rumor(
            counter=6,
            ongoing=Repeat(2, Roll({(1, 2): AddToRumor(counter=1)})),
            passes_when=Not(Reached("rumor_counter", 1)),
            fails_when=Reached("rumor_counter", 10),
            passed=EachInvestigator(Draw("unique")),
            failed=RemoveSeals(),
        ),
    ),
    _rumor(
        "The Great Ritual",
        gate="graveyard",
        **BLACK_HEXAGON,
        activity="french_hill",
        abilities=[
            MonsterChange(("cultist", "witch", "warlock", "high_priest"), toughness=+2),
            _pass_rumor(
                cost=Cost(discard="spells", count=3),
                when=Both(At("french_hill"), Not(Reached("players", 5))),
            ),
            _pass_rumor(
                cost=Cost(discard="spells", count=4),
                when=Both(At("french_hill"), Reached("players", 5)),
            ),
        ],
        rumor=Rumor(
            ongoing=AddToRumor(counter=1),
            fails_when=Reached("rumor_counter", 5),
            passed=EachInvestigator(Gain(clues=2)),
            failed=ExtraGateCard(),
        ),
    ),
    _rumor(
        "The Southside Strangler Strikes",
        gate="independence_square",
        **BLACK_HEXAGON,
        activity="southside",
        abilities=[_pass_rumor(cost=Cost(clues=5), when=At("southside"))],
        rumor=Rumor(
            ongoing=When(Reached("allies_left", 1), BanishAlly(), otherwise=EndRumor(passed=False)),
            passed=EachInvestigator(Gain(money=5)),
            failed=EachInvestigator(Choose([LowerMax(sanity=1), LowerMax(stamina=1)])),
        ),
    ),
    _rumor(
        "The Stars Are Right",
        gate="science_building",
        **BLACK_HEXAGON,
        activity="downtown",
        abilities=[_pass_rumor(cost=Cost(discard="allies"), when=At("downtown"))],
        rumor=Rumor(ongoing=Roll({(1, 2): Doom(1)}), passed=EachInvestigator(Draw("common", 2))),
    ),
    _rumor(
        "The Terrible Experiment",
        gate="unvisited_isle",
        **BLACK_HEXAGON,
        activity="miskatonic_university",
        effect=AddToRumor(monsters=5),
        abilities=[_street_ability(FightRumorMonsters(), when=At("miskatonic_university"))],
        rumor=Rumor(
            ongoing=AddToRumor(monsters=1),
            passes_when=Not(Reached("rumor_monsters", 1)),
            fails_when=Reached("rumor_monsters", 8),
            passed=EachInvestigator(Draw("skill")),
            failed=[Terror("max"), ReleaseRumorMonsters("miskatonic_university")],
        ),
    ),
)


MYTHOS: Final = (
    *HEADLINES,
    *ENVIRONMENTS,
    *RUMORS,
    Mythos("The Story Continues...", kind="special", effect=ReshuffleMythos()),
)
