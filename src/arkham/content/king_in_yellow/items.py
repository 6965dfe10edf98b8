"""The King in Yellow's common items, unique items, spells and magical effects."""

from functools import partial
from typing import Final

from attrs import evolve

from arkham.content.king_in_yellow import own_effects as own
from arkham.content.shared import BEFORE_FINAL_BATTLE, read_tome
from arkham.effects import *

_common = partial(Card, deck="common")
_unique = partial(Card, deck="unique")
_spell = partial(Card, deck="spell")

_AGAINST_MAGIC: Final = (("magical_immunity", 6), ("magical_resistance", 3))
_IN_ANOTHER_WORLD: Final = At("other_worlds")
_AGAINST_A_MONSTER: Final = Either(
    Either(During("evade"), During("horror")), Either(During("spell"), During("combat"))
)
_TO_THE_WARD: Final = When(
    About("insane"),
    Move("arkham_asylum"),
    otherwise=When(About("unconscious"), Move("st_marys_hospital")),
)
_AS_FROM_A_NEW_GATE: Final = When(
    Reached("players", 5), ReleaseMonsters("there", 2), otherwise=ReleaseMonsters("there")
)
_BOMB_GOES_OFF: Final = (
    RemoveFromPlay("time_bomb", at="there"),
    ReturnMonsters("there"),
    EachInvestigator(ReduceTo(stamina=0), At("there")),
)


def _discard_to_prevent(instead: Effect = NOTHING) -> May:
    """The effect of an `Instead` that its owner may choose, at the price of the card."""
    return May([DiscardIt(), instead] if instead is not NOTHING else DiscardIt(), AsUsual())


def _landmark(name: str, paying: str, gain: Gain) -> Card:
    """A card that is laid in a street, where anyone can then trade one health for the other."""
    exchange = Trigger("movement_ends", PickAmount(Count("focus"), gain, paying), when=At("there"))
    return _unique(name, price=5, on_gain=Pick("streets", LayIt("there")), laid=[exchange])


def _lasting_spell(name: str, casting: Casting, keeping: Cost | None, effect: Card) -> list[Card]:
    """A spell and its magical effect, which lasts for as long as the spell stays exhausted."""
    id = Card(name, deck="spell").id
    kept = Choose([Labeled("keep", NOTHING), Labeled("refresh", AsUsual())])
    upkeep = Pay(keeping, otherwise=AsUsual()) if keeping else kept
    lapsed = Both(About(id), own.holds_none_exhausted(id))
    ends = [Trigger(it, DiscardIt(), when=lapsed) for it in ("refreshes_card", "loses_card")]
    abilities = [
        Use("upkeep", Take(effect.id), casting=casting),
        Instead("card_refresh", upkeep, when=Both(About(id), Has(effect.id))),
    ]
    return [
        _spell(name, count=effect.count, abilities=abilities),
        evolve(effect, abilities=[*effect.abilities, *ends]),
    ]


ITEMS: Final = (
    _common(
        "Athame",
        count=2,
        price=3,
        wield=Wield(hands=1, bonus=1, versus=_AGAINST_MAGIC),
    ),
    _common(
        "Director's Diary",
        count=2,
        price=4,
        tome=True,
        abilities=[Instead("terror_rise", _discard_to_prevent())],
    ),
    _common(
        "Ley Line Map",
        count=2,
        price=2,
        abilities=[Trait("ignores_penalties", when=About("environment"))],
    ),
    _common(
        "Press Pass",
        count=2,
        price=5,
        abilities=[Trigger("gains_clues", Gain(clues=1), exhausts=True)],
    ),
    _common(
        "Safety Deposit Key",
        count=3,
        price=2,
        abilities=[
            Use(
                "movement",
                Check("luck", -2, ok=Draw("unique"), fail=Gain(clues=2)),
                cost=Cost(movement=1),
                when=At("bank_of_arkham"),
                spend="discard",
            )
        ],
    ),
    _common(
        "Sedanette",
        count=2,
        price=4,
        abilities=[
            Use(
                "before_roll",
                PassCheck(),
                when=Both(During("evade"), Both(At("streets"), Against("toughness_1"))),
                spend="keep",
            )
        ],
    ),
    _common(
        "Time Bomb",
        count=3,
        price=3,
        abilities=[
            Use(
                "movement",
                Choose([Labeled(str(wait), LayIt(wait=wait)) for wait in range(4)]),
                when=Either(At("streets"), At("locations")),
                spend="keep",
            )
        ],
        laid=[Trigger("upkeep_begins", _BOMB_GOES_OFF, when=BEFORE_FINAL_BATTLE)],
    ),
    _common(
        "Understudy's Script",
        count=3,
        price=3,
        tome=True,
        abilities=[
            Use(
                "movement",
                Check(
                    "will", -2, ok=[Draw("spell"), Gain(clues=2), DiscardIt()], fail=Lose(sanity=1)
                ),
                cost=Cost(movement=2),
            )
        ],
    ),
    _unique(
        "Book of the Believer",
        count=2,
        price=2,
        tome=True,
        abilities=[
            Use(
                "movement",
                Check("lore", -2, ok=[Draw("spell"), Gain(clues=1)], fail=Gain(clues=1)),
                cost=Cost(movement=2),
                spend="discard",
            )
        ],
    ),
    _unique("Camilla's Ruby", price=5, abilities=[Modifier("focus", +1)]),
    _unique("Carcosan Page", price=4, abilities=[Use(("upkeep", "any_phase"), own.send_an_item)]),
    _unique(
        "Cryptozoology Collection",
        price=4,
        abilities=[Use("before_roll", AddDice(1), when=_AGAINST_A_MONSTER)],
    ),
    _unique(
        "Cursed Sphere",
        price=4,
        wield=Wield(hands=1, magical=True),
        abilities=[
            Use("combat_round", Empower(bonus=6, one_check=True), cost=cost)
            for cost in (Cost(stamina=1), Cost(sanity=1))
        ],
    ),
    _unique(
        "Elder Sign Pendant",
        price=4,
        abilities=[
            Instead(
                "surge",
                _discard_to_prevent(When(own.is_unwarded("there"), _AS_FROM_A_NEW_GATE)),
                when=During("mythos"),
            )
        ],
    ),
    _unique(
        "Gladius of Carcosa", count=3, price=7, wield=Wield(hands=1, bonus=4, alone=5, magical=True)
    ),
    _unique(
        "Illuminated Manuscript",
        count=2,
        price=4,
        tome=True,
        abilities=[
            read_tome(
                movement=2,
                lore=-1,
                ok=[Choose([[Draw("skill"), DiscardIt()], Gain(clues=1)]), Lose(sanity=1)],
            )
        ],
    ),
    _unique(
        "Map of the Mind",
        price=3,
        abilities=[
            Instead("delay", _discard_to_prevent(), when=_IN_ANOTHER_WORLD),
            Instead("being_lost", _discard_to_prevent(_TO_THE_WARD), when=_IN_ANOTHER_WORLD),
        ],
    ),
    _unique(
        "Masquerade of Night",
        price=6,
        abilities=[
            Use("loss", Prevent(sanity="all"), when=During("horror"), spend="discard"),
            Use("ancient_one_attacks", CancelAttack(), spend="discard"),
        ],
    ),
    _unique(
        "Petrifying Solution",
        count=3,
        price=7,
        wield=Wield(hands=2, bonus=8, one_use=True, pierces=("physical_resistance", "endless")),
    ),
    _unique(
        "Puzzle Box",
        price=6,
        abilities=[
            Use(
                "movement",
                [Check("luck", -1, ok=Gain(clues=1)), Lose(sanity=1)],
                cost=Cost(movement=1),
            )
        ],
    ),
    _unique(
        "Seeker of the Yellow Sign",
        price=5,
        abilities=[
            Use(
                "before_roll",
                PassCheck(),
                drawback=Lose(stamina=2),
                when=Either(During("horror"), During("closing")),
                spend="discard",
            )
        ],
    ),
    _landmark("Shrine to an Elder God", "stamina", Gain(sanity=Result())),
    _landmark("Throne of Carcosa", "sanity", Gain(stamina=Result())),
    _unique(
        "Warding of the Yellow Sign",
        price=6,
        on_gain=Pick("locations", LayIt("there")),
        laid=[
            Trait("no_gate_monsters", when=About("there")),
            Use(
                "before_roll",
                PassCheck(),
                when=Both(During("evade"), Both(At("there"), During("encounter"))),
                spend="keep",
            ),
        ],
    ),
    _spell(
        "Arcane Insight",
        count=2,
        abilities=[
            Use(
                "upkeep",
                Reveal("mythos", own.put_back_in_any_order("shown_cards"), count=3),
                casting=Casting(-4, sanity=1),
            ),
            Modifier("spell_checks", Count("tomes"), when=About("arcane_insight")),
        ],
    ),
    *_lasting_spell(
        "Call the Azure Flame",
        Casting(+1, sanity=1),
        Cost(sanity=1),
        Card(
            "Azure Flame",
            deck="special",
            count=3,
            wield=Wield(hands=2, bonus=4, magical=True, double_sixes=True),
        ),
    ),
    *_lasting_spell(
        "Open the Third Eye",
        Casting(0),
        None,
        Card(
            "Third Eye",
            deck="special",
            count=2,
            abilities=[
                Modifier("max_sanity", +1),
                Modifier("max_stamina", -2),
                Modifier("horror_checks", +2),
                Instead("gaining_card", when=About("curse")),
            ],
        ),
    ),
    _spell(
        "Storm of Spirits",
        count=4,
        wield=Wield(hands=2, bonus=3, magical=True, skill="lore", casting=Casting(-1)),
    ),
    *_lasting_spell(
        "Summon the Beast Within",
        Casting(-2),
        None,
        Card(
            "Inner Beast",
            deck="special",
            count=2,
            wield=Wield(hands=0, bonus=2, magical=True),
            abilities=[
                Modifier("max_stamina", +1),
                Modifier("max_sanity", -2),
                Modifier("movement_points", +1),
            ],
        ),
    ),
    _spell(
        "The Yellow Mist",
        count=2,
        abilities=[
            Use(
                "upkeep",
                PutMonsters("outskirts", "cup", most=Result(), optional=True),
                casting=Casting(-3, sanity=1),
                when=Reached("outskirts", 1),
            )
        ],
    ),
)
