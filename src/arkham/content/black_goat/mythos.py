"""The Black Goat's mythos cards."""

from functools import partial
from typing import Final

from arkham.content.shared import (
    BLACK_CIRCLE,
    BLACK_CRESCENT,
    BLACK_FOUR,
    BLACK_HEXAGON,
    BLESSED,
    CURSED,
    IN_ARKHAM,
    WHITE_CIRCLE,
    WHITE_CRESCENT,
    WHITE_FOUR,
    WHITE_HEXAGON,
    Game,
    Investigator,
    one_of,
)
from arkham.effects import *

_headline = partial(Mythos, kind="headline")
_environment = partial(Mythos, kind="environment")
_rumor = partial(Mythos, kind="rumor", gate_step=Doom(2))
_sightings = partial(_headline, gate_step=MonsterSurge(), effect=FirstPlayer(Gain(clues=1)))

_ONE_MORE_THAN_THE_PLAYERS: Final = Level("players", plus=1)


def _released_in(*streets: str) -> list[Effect]:
    return [ReleaseMonsters(street) for street in streets]


def _on_stopping(place: str, effect: Effect) -> Trigger:
    return Trigger("movement_ends", effect, when=At(place))


@custom_effect(
    "Choose an investigator who is blessed, and another who is cursed, if there are two.",
    translations={
        "fr": "Choisissez un investigateur qui est béni, et un autre qui est maudit, s'il y "
        "en a deux."
    },
)
def bless_one_and_curse_another(game: Game, who: Investigator) -> Effect:
    team = [it.id for it in game.in_play()]

    def blessing(lucky: str) -> list[Effect]:
        others = {it: EachInvestigator(CURSED, Is(it)) for it in team if it != lucky}
        return [EachInvestigator(BLESSED, Is(lucky)), one_of(others)]

    return one_of({it: blessing(it) for it in team if len(team) > 1})


@custom_effect(
    "Those with the most clues each lose 1 clue, and those with the fewest each gain 1.",
    translations={
        "fr": "Ceux qui ont le plus d'indices en perdent 1, et ceux qui en ont le moins en "
        "gagnent 1."
    },
)
def even_out_clues(game: Game, who: Investigator) -> list[Effect]:
    held = [it.clues for it in game.in_play()] or [who.clues]
    return [Lose(clues=int(who.clues == max(held))), Gain(clues=int(who.clues == min(held)))]


MYTHOS: Final = (
    _headline(
        "Charity Auction!",
        gate="hibbs_roadhouse",
        clue="woods",
        **WHITE_HEXAGON,
        effect=FirstPlayer(Buy("common", Level("players"), surcharge=1, everyone=True)),
    ),
    _headline(
        "Checkered Cab Trials Begin!",
        gate="witch_house",
        clue="woods",
        **BLACK_HEXAGON,
        abilities=[Use("movement", Ride("streets"), when=IN_ARKHAM, spend="keep")],
    ),
    _headline(
        "Construction Crew Conundrum!",
        gate="graveyard",
        clue="black_cave",
        **BLACK_CIRCLE,
        effect=_released_in("downtown", "miskatonic_university"),
    ),
    _headline(
        "Lightning Strikes Twice!",
        gate="unvisited_isle",
        clue="witch_house",
        **WHITE_CIRCLE,
        effect=_released_in("french_hill", "uptown"),
    ),
    _headline(
        "Mysterious Crates Found Empty!",
        gate="woods",
        clue="independence_square",
        **WHITE_CRESCENT,
        effect=_released_in("rivertown", "northside"),
    ),
    _headline(
        "Pets and Wildlife Mutilated!",
        gate="black_cave",
        burst=True,
        clue="the_unnamable",
        second_clue="historical_society",
        **WHITE_CIRCLE,
        effect=_released_in("merchant_district", "southside"),
    ),
    _headline(
        "Rash of Missing Persons!",
        gate="independence_square",
        clue="graveyard",
        **BLACK_CRESCENT,
        effect=FirstPlayer(ChosenInvestigator(LostInTimeAndSpace())),
    ),
    _sightings("Strange Sightings! (white crescent)", id="strange_sightings_a", **WHITE_FOUR),
    _sightings(
        "Strange Sightings! (black crescent)", id="strange_sightings_b", count=2, **BLACK_FOUR
    ),
    _headline(
        "Strange Whispers Promise Vengeance!",
        gate="science_building",
        clue="silver_twilight_lodge",
        **WHITE_HEXAGON,
        effect=FirstPlayer(Pick("streets", ReleaseMonsters("there"))),
    ),
    _headline(
        "Superstitions Abound!",
        gate="the_unnamable",
        burst=True,
        clue="unvisited_isle",
        second_clue="graveyard",
        **BLACK_HEXAGON,
        effect=FirstPlayer(bless_one_and_curse_another),
    ),
    _headline(
        "Tongue-Tied Teacher Taunted!",
        gate="silver_twilight_lodge",
        clue="science_building",
        **BLACK_FOUR,
        effect=even_out_clues,
    ),
    _headline(
        "Vivisection Victim!",
        gate="witch_house",
        burst=True,
        clue="historical_society",
        second_clue="science_building",
        **BLACK_CRESCENT,
        effect=FirstPlayer(PutMonsters("arkham", "science_building", most=1, optional=True)),
    ),
    _environment(
        "Fires in the Night",
        subtype="mystic",
        gate="independence_square",
        burst=True,
        clue="hibbs_roadhouse",
        second_clue="silver_twilight_lodge",
        **BLACK_CRESCENT,
        abilities=[
            Instead("monster_move", when=About("woods")),
            Instead(
                "monster_move",
                MoveMonster("woods"),
                when=Both(About("uptown"), Not(About("chthonian"))),
            ),
        ],
    ),
    _environment(
        "Full Moon",
        subtype="weather",
        gate="graveyard",
        burst=True,
        clue="independence_square",
        second_clue="woods",
        **WHITE_CRESCENT,
        abilities=[MonsterChange(extra_horror=+1)],
    ),
    _environment(
        "Funnel Clouds",
        subtype="weather",
        gate="historical_society",
        clue="witch_house",
        **BLACK_HEXAGON,
        effect=ReturnMonsters(("arkham", "outskirts"), kinds="flying"),
        abilities=[_on_stopping("streets", Check("luck", +1, fail=Devoured()))],
    ),
    _environment(
        "Gypsy Caravan",
        subtype="urban",
        gate="the_unnamable",
        clue="black_cave",
        **BLACK_CIRCLE,
        abilities=[
            _on_stopping("southside", May(RollSuccess(ok=Gain(money=2), fail=Lose(money=1))))
        ],
    ),
    _environment(
        "Horns of the Black Goat",
        subtype="mystic",
        gate="unvisited_isle",
        burst=True,
        clue="the_unnamable",
        second_clue="independence_square",
        **WHITE_CRESCENT,
        abilities=[MonsterChange("dark_young", toughness=+1)],
    ),
    _environment(
        "Parazoologist Visits Miskatonic U.",
        subtype="urban",
        gate="woods",
        burst=True,
        clue="unvisited_isle",
        second_clue="black_cave",
        **WHITE_FOUR,
        abilities=[_on_stopping("miskatonic_university", Pay(Cost(toughness=5), Draw("spell")))],
    ),
    _environment(
        "Rituals of Power",
        subtype="mystic",
        gate="black_cave",
        clue="graveyard",
        **WHITE_CIRCLE,
        abilities=[MonsterChange(extra_damage=+1)],
    ),
    _rumor(
        "Endlessly Breeding",
        **WHITE_FOUR,
        activity="river_docks",
        abilities=[
            # Unlike what is `ongoing`, this also happens in the phase in which the rumor arrives.
            Trigger("mythos_ends", AnotherMythos("movement")),
            Trigger("collapses", AddToRumor(counter=1)),
            Trigger("devoured", AddToRumor(counter=1), when=About("at_zero")),
            Trigger(
                "encounter_begins",
                Pay(Cost(money=10), EndRumor(passed=True)),
                when=At("river_docks"),
            ),
        ],
        rumor=Rumor(
            fails_when=Reached("rumor_counter", 3),
            passed=EachInvestigator(PutMonsters("arkham", "trophy", most=1)),
            failed=[MonsterSurge(), Doom(Level("hexagon"))],
        ),
    ),
    _rumor(
        "One Thousand Young",
        **BLACK_FOUR,
        activity="uptown",
        abilities=[
            _on_stopping("uptown", May(Check("lore", -1, ok=AddToRumor(counter=1)))),
            Trigger(
                "monster_arrives", PutMonsters("there", "rumor", "it", most=1), when=About("uptown")
            ),
        ],
        rumor=Rumor(
            passes_when=Reached("rumor_counter", _ONE_MORE_THAN_THE_PLAYERS),
            fails_when=Reached("rumor_monsters", _ONE_MORE_THAN_THE_PLAYERS),
            passed=[PutMonsters("rumor", "cup"), EachInvestigator(ClaimMonster("cup"))],
            failed=EachInvestigator(Devoured()),
        ),
    ),
)
