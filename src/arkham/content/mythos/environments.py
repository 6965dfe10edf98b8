"""The environments."""

from functools import partial
from typing import Final

from arkham.content.mythos.arrows import BLACK_CIRCLE, BLACK_CRESCENT, BLACK_HEXAGON
from arkham.content.shared_effects import IN_ARKHAM
from arkham.effects import *
from arkham.model.terms import OUTSKIRTS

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
