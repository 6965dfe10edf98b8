"""The Black Goat's common items, unique items and spells."""

from functools import partial
from typing import Final

from arkham.content.shared import BEFORE_FINAL_BATTLE, IN_ARKHAM, Game, Investigator, one_of
from arkham.effects import *

_common = partial(Card, deck="common")
_unique = partial(Card, deck="unique")
_spell = partial(Card, deck="spell")

_IN_AN_ARKHAM_ENCOUNTER: Final = Both(During("encounter"), IN_ARKHAM)
_READING_A_TOME: Final = Both(During("lore"), Both(About("tomes"), During("movement")))
_STEALING_LIFE: Final = Both(During("combat"), About("steal_life"))


@custom_condition(
    "a monster lies on your Soul Gem",
    translations={"fr": "un monstre est posé sur votre Gemme des Âmes"},
)
def gem_holds_a_soul(game: Game, who: Investigator) -> bool:
    return any(held.monsters for held in who.cards if held.id == "soul_gem")


@custom_effect(
    "Cast it for any X from 0: give up X trophies of any kind, pay X sanity and make a Spell -X "
    "check. If the spell works, discard it, awaken the Ancient One and remove X doom tokens.",
    translations={
        "fr": "Lancez ce sort pour un X de votre choix, 0 ou plus : dépensez X trophées de "
        "n'importe quel type, payez X points de santé mentale et faites un test de sort -X. Si le "
        "sort réussit, défaussez-le, réveillez le Grand Ancien et retirez X pions destin."
    },
)
def call_it_early(game: Game, who: Investigator) -> Effect:
    def cast(x: int) -> Effect:
        weakened = Doom(-x) if x else NOTHING
        return Cast(-x, x, cost=Cost(trophies=x), ok=[DiscardIt(), Awaken(weakened)])

    trophies = len(who.monster_trophies + who.gate_trophies)
    return one_of({str(x): cast(x) for x in range(trophies + 1)})


ITEMS: Final = (
    _common(
        ".357 Magnum",
        id="magnum_357",
        count=2,
        price=8,
        wield=Wield(hands=1),
        abilities=[
            Use("combat_round", Empower(bonus=5)),
            Instead("card_refresh", Pay(Cost(money=1), AsUsual()), when=About("magnum_357")),
        ],
    ),
    _common(
        "Crowbar",
        count=2,
        price=4,
        wield=Wield(hands=1, bonus=2),
        abilities=[
            Use(
                "movement",
                Check("sneak", -2, ok=Draw("common", Result()), fail=Arrested()),
                when=IN_ARKHAM,
                spend="discard",
            )
        ],
    ),
    _common(
        "Gray's Anatomy",
        price=3,
        abilities=[Modifier("trophy_toughness", +1, when=_IN_AN_ARKHAM_ENCOUNTER)],
    ),
    _common(
        "Lucky Rabbit's Foot",
        price=4,
        abilities=[
            Use("card_drawn", Redraw(), when=_IN_AN_ARKHAM_ENCOUNTER, spend="discard"),
            Use("before_roll", AddDice(1), when=During("luck")),
        ],
    ),
    _common(
        "Magnifying Glass",
        count=2,
        price=2,
        abilities=[
            Trigger(
                "gains_clues", Pay(Cost(exhaust="magnifying_glass"), [DiscardIt(), Gain(clues=1)])
            ),
            Use("before_roll", Boost(2, when=_READING_A_TOME), when=_READING_A_TOME),
        ],
    ),
    _common(
        "Military Motorcycle",
        price=6,
        abilities=[Modifier("evade_checks", +1), Use("movement", Gain(movement=2))],
    ),
    _common(
        "Student Newspaper",
        count=2,
        price=1,
        abilities=[
            Use(
                "movement",
                Pick("clue_places", [PlaceClues("there", -1), Gain(clues=1)]),
                spend="discard",
            )
        ],
    ),
    _unique(
        "Ancient Spear",
        count=2,
        price=6,
        wield=Wield(hands=2, bonus=4),
        abilities=[Use("combat_round", Empower(magical=True))],
    ),
    _unique(
        "Astral Mirror",
        price=3,
        abilities=[
            Use(
                ("upkeep", "any_phase"),
                RemoveFromPlay("environment"),
                drawback=Lose(sanity=1),
                spend="discard",
            )
        ],
    ),
    _unique(
        "Milk of Shub-Niggurath",
        count=3,
        price=4,
        abilities=[
            Use(
                "movement",
                [PutMonsters("arkham", "here"), ReduceTo(sanity=0)],
                when=At("locations"),
                spend="discard",
            )
        ],
    ),
    _unique(
        "Naacal Key",
        price=5,
        tome=True,
        abilities=[
            Use(
                "movement",
                Check(
                    "lore",
                    -2,
                    ok=[
                        Pick("gate_markers", OpenGate("here", monsters=0, world="it")),
                        DiscardIt(),
                        Lose(sanity=1),
                    ],
                ),
                cost=Cost(movement=2),
                when=Both(At("unstable_locations"), Not(At("gate_places"))),
            )
        ],
    ),
    _unique(
        "Ritual Blade",
        count=2,
        price=5,
        wield=Wield(hands=1, bonus=2, magical=True),
        abilities=[Modifier("spell_checks", +1)],
    ),
    _unique(
        "Soul Gem",
        count=2,
        price=3,
        abilities=[
            Trigger(
                "defeats_monster",
                Pay(Cost(exhaust="soul_gem"), PutMonsters("trophies", "this_card", "it", most=1)),
            ),
            Use(
                "upkeep",
                [Gain(stamina=Count("toughness_on_card")), DiscardIt()],
                when=gem_holds_a_soul,
                spend="keep",
            ),
        ],
    ),
    _spell(
        "Call Ancient One",
        abilities=[Use(("upkeep", "any_phase"), call_it_early, when=BEFORE_FINAL_BATTLE)],
    ),
    _spell(
        "Steal Life",
        count=2,
        wield=Wield(hands=2, bonus=3, magical=True, casting=Casting(-2, sanity=1)),
        abilities=[
            Trigger("passes_check", Gain(stamina=Result()), when=_STEALING_LIFE),
            Trigger("fails_check", Gain(stamina=Result()), when=_STEALING_LIFE),
        ],
    ),
    _spell(
        "Summon Monster",
        abilities=[
            Use(
                "movement",
                ReleaseMonsters("here", despite_wards=True),
                casting=Casting(0, sanity=1),
                when=At("locations"),
            )
        ],
    ),
)
