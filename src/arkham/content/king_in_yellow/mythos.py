"""The King in Yellow's mythos cards, and the Acts that six of them bring."""

from functools import partial
from typing import Final

from arkham.content.king_in_yellow import own_effects as own
from arkham.content.shared import (
    BLACK_CIRCLE,
    BLACK_CRESCENT,
    BLACK_FOUR,
    BLACK_HEXAGON,
    DISCARDED_ON_AWAKENING,
    IN_ARKHAM,
    WHITE_CIRCLE,
    WHITE_CRESCENT,
    WHITE_FOUR,
    WHITE_HEXAGON,
)
from arkham.effects import *

_headline = partial(Mythos, kind="headline")
_environment = partial(Mythos, kind="environment")
_rumor = partial(Mythos, kind="rumor", gate_step=Doom(2))

_BY_THE_RIVER: Final = Either(
    At("rivertown_neighborhood"),
    Either(At("easttown_neighborhood"), At("merchant_district_neighborhood")),
)
_HOLD_ON: Final = Check("will", -1, fail=Devoured())
_GROWS: Final = AddToRumor(counter=1)

MYTHOS: Final = (
    _headline(
        "Bizarre Couriers",
        gate="graveyard",
        clue="unvisited_isle",
        **WHITE_CIRCLE,
        effect=FirstPlayer(own.trade_by_courier),
    ),
    _headline(
        "Fund Drive for the Arts",
        gate="the_unnamable",
        clue="woods",
        **BLACK_CIRCLE,
        effect=EachInvestigator(own.donate(Level("allies_left")), IN_ARKHAM),
    ),
    _headline(
        "High Tides",
        gate="woods",
        clue="independence_square",
        **WHITE_CIRCLE,
        effect=EachInvestigator(Check("fight", -1, fail=Delayed()), _BY_THE_RIVER),
    ),
    _headline("Intermission", effect=Terror(2)),
    _headline(
        "Police Proclaim Cult Crackdown",
        gate="unvisited_isle",
        clue="science_building",
        **BLACK_CRESCENT,
        effect=ReturnMonsters("arkham", kinds="cultist"),
    ),
    _headline(
        "The Repairer of Reputations",
        gate="independence_square",
        clue="the_unnamable",
        **WHITE_HEXAGON,
        effect=EachInvestigator(own.repair_a_reputation),
    ),
    _headline(
        "Theater Experiences Renewal!",
        gate="witch_house",
        clue="black_cave",
        **BLACK_HEXAGON,
        effect=EachInvestigator(
            PickAmount(Level("terror"), Gain(clues=Result()), paying="sanity"), IN_ARKHAM
        ),
    ),
    _headline(
        "Uptown Hosts Famous Publisher",
        gate="independence_square",
        clue="the_unnamable",
        **BLACK_CIRCLE,
        effect=EachInvestigator(
            May(Check("will", -1, ok=Pay(Cost(money=3), Draw("spell", 2, keep=1)))), IN_ARKHAM
        ),
    ),
    _environment(
        "Aldeberan Ascendant",
        subtype="mystic",
        gate="unvisited_isle",
        clue="science_building",
        **WHITE_CRESCENT,
        abilities=[Trait("no_sky"), Trait("no_closing", when=About("another_dimension"))],
    ),
    _environment(
        "Mirages of Lakes",
        subtype="weather",
        gate="graveyard",
        clue="unvisited_isle",
        **WHITE_CRESCENT,
        abilities=[
            Trait("no_entry", when=Both(About("step"), own.leaves_the_black_arrows("it", "there")))
        ],
    ),
    _environment(
        "New Miskatonic U. Curriculum",
        subtype="urban",
        gate="witch_house",
        clue="black_cave",
        **WHITE_HEXAGON,
        abilities=[Modifier("lore_checks", +2, when=Both(At("library"), About("tomes")))],
    ),
    _environment(
        "Off Broadway",
        subtype="urban",
        gate="woods",
        clue="independence_square",
        **BLACK_CRESCENT,
        abilities=[Modifier("surcharge", +1, when=IN_ARKHAM)],
    ),
    _environment(
        "Rash of Graffiti",
        subtype="urban",
        gate="woods",
        clue="independence_square",
        **WHITE_CRESCENT,
        abilities=[
            Modifier("lore_checks", -2, when=During("closing")),
            Modifier("fight_checks", -2, when=During("closing")),
        ],
    ),
    _environment(
        "Slugs",
        subtype="weather",
        gate="independence_square",
        clue="the_unnamable",
        **BLACK_HEXAGON,
        abilities=[
            Modifier("fight_checks", -1, when=IN_ARKHAM),
            Modifier("speed_checks", -1, when=IN_ARKHAM),
        ],
    ),
    _environment(
        "Spawn of Yog-Sothoth",
        subtype="mystic",
        gate="the_unnamable",
        clue="woods",
        **WHITE_HEXAGON,
        effect=EachInvestigator(_HOLD_ON, At("lost_in_time_and_space")),
        abilities=[
            MonsterChange("cultist", gains=["magical_immunity"]),
            Trigger("becomes_lost", _HOLD_ON),
        ],
    ),
    _environment(
        "Strange Murders",
        subtype="urban",
        gate="unvisited_isle",
        clue="science_building",
        **BLACK_HEXAGON,
        abilities=[MonsterChange("flying", toughness=+2, overwhelming=1)],
    ),
    _environment(
        "Strength of the Earth",
        subtype="mystic",
        gate="witch_house",
        clue="black_cave",
        **BLACK_CRESCENT,
        abilities=[MonsterChange("crescent", toughness=+1, extra_damage=+1, extra_horror=+1)],
    ),
    _environment(
        "Two Sunsets",
        subtype="weather",
        gate="black_cave",
        clue="hibbs_roadhouse",
        **WHITE_CIRCLE,
        abilities=[
            Modifier("sneak_checks", -1, when=IN_ARKHAM),
            Modifier("will_checks", -1, when=IN_ARKHAM),
        ],
    ),
    _environment(
        "Unusual Moonrises",
        subtype="weather",
        gate="black_cave",
        clue="hibbs_roadhouse",
        **BLACK_CIRCLE,
        abilities=[
            Modifier("sneak_checks", +1, when=IN_ARKHAM),
            Modifier("lore_checks", +1, when=IN_ARKHAM),
            Modifier("will_checks", -2, when=IN_ARKHAM),
        ],
    ),
    _rumor(
        "The Tattered King",
        **BLACK_FOUR,
        rumor=Rumor(
            ongoing=_GROWS,
            fails_when=Reached("rumor_counter", 5),
            failed=EachInvestigator(Devoured(), At("streets")),
        ),
    ),
    _rumor(
        "Virulent Disease",
        **WHITE_FOUR,
        activity="st_marys_hospital",
        abilities=[Trigger("movement_ends", May(Take("inoculated")), when=At("st_marys_hospital"))],
        rumor=Rumor(
            ongoing=_GROWS,
            fails_when=Reached("rumor_counter", 3),
            failed=EachInvestigator(
                When(
                    Has("inoculated"),
                    Discard("inoculated"),
                    otherwise=ReduceTo(sanity=1, stamina=1),
                )
            ),
        ),
    ),
    # This is no card of the box. It stands for the token that marks who is safe from the disease.
    Card("Inoculated", deck="special", count=None, abilities=[DISCARDED_ON_AWAKENING]),
)

_next_act = partial(
    _headline,
    count=3,
    effect=[Terror(1), FirstPlayer(own.bring_the_next_act), FirstPlayer(Gain(clues=1))],
)

ACTS: Final = (
    TokenTrack("Acts", top=3, on_full=LoseGame()),
    _next_act("The Next Act Begins! (black crescent)", id="the_next_act_begins_1", **BLACK_FOUR),
    _next_act("The Next Act Begins! (white crescent)", id="the_next_act_begins_2", **WHITE_FOUR),
)
