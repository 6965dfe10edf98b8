"""The cult: its membership card, and the encounters that its members have in three locations."""

from typing import Final

from arkham.content.black_goat.corruption import CORRUPT
from arkham.content.shared import BLESSED, CURSED, Game, Investigator, giving_up, one_of
from arkham.effects import *
from arkham.effects import Effects

OFFERINGS: Final = (Cost(toughness=2), Cost(stamina=3), Cost(discard="allies"))
_LEAVE: Final = Move("street")
_EXPELLED: Final = (Discard("cult_membership"), _LEAVE)
_BEATEN: Final = (_LEAVE, Lose(stamina=2))
_MILK: Final = "milk_of_shub_niggurath"


@custom_effect(
    "Draw 1 common item. Then either discard one of your other items, or draw 1 Corruption card.",
    translations={
        "fr": "Piochez 1 objet commun. Puis soit défaussez l'un de vos autres objets, soit piochez "
        "1 carte Corruption."
    },
)
def make_a_simple_choice(game: Game, who: Investigator) -> list[Effect]:
    items = {held.id: giving_up(held.id) for held in who.cards if held.card.item}
    return [Draw("common"), one_of({**items, "corruption": CORRUPT})]


@custom_effect(
    "You may pay $3, or discard items whose list prices add up to $3 or more. If you do, gain 2 "
    "clues and draw 1 Corruption card. If you do not, discard your membership and go to the "
    "street.",
    translations={
        "fr": "Vous pouvez payer 3 $, ou défausser des objets dont les prix font au moins 3 $ en "
        "tout. Dans ce cas, gagnez 2 indices et piochez 1 carte Corruption. Sinon, défaussez votre "
        "carte de membre et allez dans la rue."
    },
)
def pay_the_tithe(game: Game, who: Investigator) -> Effect:
    reward = [Gain(clues=2), CORRUPT]

    def in_kind(owed: int, items: list[Card]) -> dict[str, Effects]:
        """Each item with which the rest of the tithe can begin, and what follows it."""
        ways: dict[str, Effects] = {}
        for index, item in enumerate(items if sum(it.price for it in items) >= owed else ()):
            rest, left = owed - item.price, items[:index] + items[index + 1 :]
            ways[item.id] = giving_up(item.id, one_of(in_kind(rest, left)) if rest > 0 else reward)
        return ways

    ways = in_kind(3, [held.card for held in who.cards if held.card.item and held.card.price])
    if who.money >= 3:
        ways = {"money": Pay(Cost(money=3), reward, must=True), **ways}
    return May(one_of(ways), otherwise=_EXPELLED) if ways else InOrder(_EXPELLED)


@custom_condition(
    "a Milk of Shub-Niggurath is in the unique item deck",
    translations={"fr": "un Lait de Shub-Niggurath est dans le paquet des objets uniques"},
)
def milk_is_left(game: Game, who: Investigator) -> bool:
    held = [it.id for anyone in game.investigators for it in anyone.cards]
    return [*held, *game.boxed].count(_MILK) != game.content.cards[_MILK].count


# By title, each with its number of copies. The deck numbers them in this order.
_ENCOUNTERS: Final[dict[str, tuple[int, Effects]]] = {
    "A Simple Choice": (2, make_a_simple_choice),
    "Baptized in Blood": (
        1,
        May([BLESSED, CORRUPT, Lose(sanity=2)], otherwise=[CURSED, *_EXPELLED]),
    ),
    "Birthing Chant": (1, MonsterAppears()),
    "Blood Offering": (1, PayAny(OFFERINGS, otherwise=_EXPELLED)),
    "Blood-Drenched Altar": (1, Terror(1)),
    "Calling Forth the Darkness": (1, Choose([EachInvestigator(CORRUPT), MonsterSurge()])),
    "Curious Endowment": (1, May([Draw("unique", 2, keep=1), CORRUPT], otherwise=_LEAVE)),
    "Dance of the Chosen": (2, May([Draw("spell", 2, keep=1), CORRUPT], otherwise=_LEAVE)),
    "No Turning Back": (2, CORRUPT),
    "Questioned Loyalty": (
        1,
        When(
            Not(Has("corruption")),
            Pay(Cost(clues=2), otherwise=_BEATEN),
            otherwise=When(Not(Has("corruption", 2)), Pay(Cost(clues=1), otherwise=_BEATEN)),
        ),
    ),
    "Startling Revelation": (1, Repeat(2, BanishAlly())),
    "Teetering Sanity": (1, Lose(sanity=2)),
    "Temptations of Power": (
        1,
        May([Search("spell"), CORRUPT, Lose(sanity=1)], otherwise=_EXPELLED),
    ),
    "The Chosen One": (1, Choose([[Draw("corruption", 2), Doom(1)], [Doom(-1), Devoured()]])),
    "Tithes That Bind": (2, pay_the_tithe),
    "Unbreakable Oath": (
        1,
        When(milk_is_left, May([Take(_MILK), CORRUPT], otherwise=_LEAVE), otherwise=_LEAVE),
    ),
    "Watching and Waiting": (
        2,
        Choose([Gain(clues=1), Labeled("corruption", [Gain(clues=3), CORRUPT])]),
    ),
    "Whispers in Shadows": (2, Choose([[Gain(money=3), CORRUPT], _LEAVE])),
}

CULT: Final = (
    EncounterDeck(
        "Cult", [effect for copies, effect in _ENCOUNTERS.values() for _ in range(copies)]
    ),
    Card(
        "Cult Membership",
        deck="special",
        count=8,
        abilities=[
            Instead(
                "location_deck",
                Encounter(Result(), deck="cult"),
                when=About(("black_cave", "unvisited_isle", "woods")),
            )
        ],
    ),
)
