"""The corruption deck: sixteen kinds of card, each with a white and a black background."""

from typing import Final, NamedTuple

from arkham.content.shared import BLESSED, CURSED, IN_ARKHAM, SKILLS, Game, Investigator, one_of
from arkham.effects import *
from arkham.effects import Effects

CORRUPT: Final = Draw("corruption")
_CORRUPTED: Final = Has("corruption")


@custom_effect(
    "A monster in Arkham and a monster in the outskirts, both of your choice, change places.",
    translations={
        "fr": "Un monstre d'Arkham et un monstre de la Périphérie, tous deux de votre choix, "
        "échangent leurs places."
    },
)
def swap_monsters(game: Game, who: Investigator) -> Effect:
    outside = [it.id for it in game.monsters if it.place == "outskirts"]
    in_town = [
        it for it in game.monsters if it.place != "outskirts" and "spawn" not in it.abilities
    ]

    def replacing(leaving: str, place: str) -> Effect:
        goes = PutMonsters(place, "outskirts", leaving, most=1)
        return one_of({it: [PutMonsters("outskirts", place, it, most=1), goes] for it in outside})

    return one_of({f"{it.id} {it.place}": replacing(it.id, it.place) for it in in_town if outside})


@custom_effect(
    "Either discard half your items (rounded down, and at least one), or draw 1 Corruption card.",
    translations={
        "fr": "Soit défaussez la moitié de vos objets (arrondie à l'inférieur, et au moins un), "
        "soit piochez 1 carte Corruption."
    },
)
def part_with_half(game: Game, who: Investigator) -> Effect:
    half = sum(held.card.item for held in who.cards) // 2
    return Pay(Cost(discard="items", count=half), otherwise=CORRUPT) if half else CORRUPT


@custom_effect(
    "Move one of your sliders one stop.",
    translations={"fr": "Déplacez l'un de vos curseurs d'un cran."},
)
def move_a_slider(game: Game, who: Investigator) -> Effect:
    return one_of({it: Slide(it) for it in SKILLS})


@custom_effect(
    "Discard each of your Corruption cards that has the symbol of that gate.",
    translations={
        "fr": "Défaussez chacune de vos cartes Corruption qui a le symbole de ce portail."
    },
)
def be_cleansed(game: Game, who: Investigator, world: str) -> Effect:
    symbol = game.content.gate_markers[world].symbol
    return InOrder([Discard(held.id) for held in who.cards if _SYMBOLS.get(held.id) == symbol])


class _Kind(NamedTuple):
    name: str
    symbol: str
    effect: Effects  # when a mythos card shows the symbol on the card's own background
    standing: tuple[Ability, ...] = ()


_GREEN: Final = (
    _Kind("Call the Beast", "square", swap_monsters),
    _Kind("Creeping Doom", "slash", Banish("corruption", 2)),
    _Kind("Downward Spiral", "plus", Draw("corruption", 2)),
    _Kind(
        "Endless Greed",
        "hexagon",
        [Gain(money=4), CORRUPT],
        (
            Trait("no_money_loss", when=Not(About("bank_loan"))),
            Trait("no_giving_money"),
            Instead("card_roll", when=About("retainer")),
        ),
    ),
    _Kind(
        "Jealous Guardian", "circle", part_with_half, (Trait("safe_items"), Trait("no_item_trades"))
    ),
    _Kind("Nightmarish Visions", "star", [Gain(clues=2), Lose(sanity=2)]),
    _Kind(
        "Primal Surge",
        "diamond",
        [Repeat(3, May(move_a_slider)), EachInvestigator(move_a_slider, others=True)],
    ),
    _Kind(
        "Speak to Your Friend",
        "triangle",
        ChosenInvestigator(May(Take("cult_membership"), otherwise=Banish("corruption"))),
    ),
)
_RED: Final = (
    _Kind(
        "Fate and Fortune",
        "square",
        [EachInvestigator(CURSED, _CORRUPTED), EachInvestigator(BLESSED, Not(_CORRUPTED))],
    ),
    _Kind("Mental Paralysis", "circle", EachInvestigator(Take("paralysed"), _CORRUPTED)),
    _Kind("Ruination", "plus", EachInvestigator([CORRUPT, Lose(sanity=1)], _CORRUPTED)),
    _Kind(
        "Strength of Flesh",
        "star",
        [Gain(stamina="all"), EachInvestigator(Lose(sanity=1), _CORRUPTED)],
    ),
    _Kind(
        "The Skin Crawls",
        "triangle",
        [Terror(1), CORRUPT],
        (
            Trigger(
                "is_joined",
                EachInvestigator(Check("will", -2, fail=Lose(sanity=2)), Is("it")),
                when=At("locations"),
            ),
        ),
    ),
    _Kind(
        "Uncontrollable Rage",
        "slash",
        When(
            IN_ARKHAM,
            [Arrested(), BanishAlly(), Lose(sanity=1)],
            otherwise=When(At("other_worlds"), [Delayed(), Lose(sanity=1)]),
        ),
    ),
    _Kind(
        "Vessel of the Mythos",
        "hexagon",
        Doom(1),
        (
            Modifier("max_stamina", Count("corruption")),
            Modifier("max_sanity", Count("corruption", times=-1)),
            Trait("no_entry", when=About("stable_locations")),
        ),
    ),
    _Kind(
        "Weakness of Mind",
        "diamond",
        [EachInvestigator(Gain(stamina=1), _CORRUPTED), ReduceTo(sanity=1)],
    ),
)


def _card(kind: _Kind, background: str, layer: int) -> Card:
    trigger = Trigger("monsters_moved", kind.effect, when=About(f"{background}_{kind.symbol}"))
    name, abilities = f"{kind.name} ({background})", (trigger, *kind.standing)
    return Card(name, deck="corruption", layer=layer, abilities=abilities)


_CARDS: Final = {
    _card(kind, background, layer): kind.symbol
    for layer, kinds in enumerate((_GREEN, _RED))
    for kind in kinds
    for background in ("white", "black")
}
_SYMBOLS: Final = {card.id: symbol for card, symbol in _CARDS.items()}

CORRUPTION: Final = (
    CardDeck(
        "Corruption",
        discards="box",
        on_empty=Awaken(),
        abilities=[Trigger("gate_closes", EachInvestigator(be_cleansed("it"), _CORRUPTED))],
    ),
    *_CARDS,
    # This is no card of the box. It marks whoever is to miss an upkeep by Mental Paralysis.
    Card(
        "Paralysed",
        deck="special",
        count=None,
        abilities=[
            Instead("upkeep", DiscardIt()),
            Trigger("mythos_begins", DiscardIt()),
            Trigger("awakening", DiscardIt()),
        ],
    ),
)
