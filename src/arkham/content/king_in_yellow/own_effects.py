"""The effects and conditions that serve one card of The King in Yellow each, written in Python."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import combinations, permutations, product
from typing import Final

from arkham.content.shared import SKILLS, Game, Investigator, giving_up, one_of
from arkham.effects import *
from arkham.effects import CustomEffect, Effects

_MOST_CLIMBS: Final = 20  # by then, one who is still trying can neither pass nor be hurt
_MOST_DOLLARS: Final = 10  # in one delivery by courier


def _effect(english: str, french: str) -> Callable[[Callable[..., Effects]], CustomEffect]:
    return custom_effect(english, translations={"fr": french})


def _take(cards: Iterable[str]) -> list[Effect]:
    return [Take(card, shuffles=False) for card in cards]


def _price(game: Game, markup: int, cards: Iterable[str]) -> int:
    return sum(max(0, game.content.cards[card].price + markup) for card in cards)


def _items(who: Investigator, other: Investigator) -> list[str]:
    """The items that can pass from one investigator to another."""
    may_trade = all("no_item_trades" not in it.abilities for it in (who, other))
    return [held.id for held in who.cards if held.card.item and may_trade]


# Items and spells


@_effect(
    "Pass one item between yourself and another investigator, wherever the two of you are.",
    "Faites passer un objet entre vous et un autre investigateur, où que vous soyez.",
)
def send_an_item(game: Game, who: Investigator) -> Effect:
    others = [it for it in game.in_play() if it.id != who.id]
    partners = [it.id for it in others if _items(who, it) or _items(it, who)]
    return one_of({partner: pass_an_item(partner) for partner in partners})


@_effect("Pass one item between yourself and {0}.", "Faites passer un objet entre vous et {0}.")
def pass_an_item(game: Game, who: Investigator, partner: str) -> Effect:
    other = game.investigator(partner)
    gifts = {f"give {it}": Give(who.id, other.id, card=it) for it in _items(who, other)}
    taken = {f"take {it}": Give(other.id, who.id, card=it) for it in _items(other, who)}
    return one_of(gifts | taken)


@_effect(
    "Put them back on top of the deck, in the order that you like.",
    "Remettez-les sur le paquet, dans l'ordre de votre choix.",
)
def put_back_in_any_order(game: Game, who: Investigator, *cards: str) -> Effect:
    return one_of({" ".join(order[:2]): PutOnTop(order) for order in permutations(cards)})


@custom_condition(
    "you now hold no exhausted copy of it",
    translations={"fr": "vous n'en avez plus d'exemplaire retourné"},
)
def holds_none_exhausted(game: Game, who: Investigator, spell: str) -> bool:
    return not any(held.exhausted for held in who.cards if held.id == spell)


@custom_condition(
    "the Warding of the Yellow Sign does not lie at that gate",
    translations={"fr": "la Protection du Signe Jaune n'est pas posée à ce portail"},
)
def is_unwarded(game: Game, who: Investigator, place: str) -> bool:
    return ("warding_of_the_yellow_sign", place) not in [
        (it.id, it.place) for it in game.town_cards
    ]


# Mythos cards


@_effect(
    "You may drop to 0 sanity to be rid of your Curse and your Bank Loan, and to leave jail.",
    "Vous pouvez tomber à 0 en santé mentale pour vous défaire de votre Malédiction et de votre "
    "Prêt Bancaire, et sortir de prison.",
)
def repair_a_reputation(game: Game, who: Investigator) -> Effect:
    debts = [Discard(held.id) for held in who.cards if held.id in ("curse", "bank_loan")]
    freedom = [Move("police_station"), Reprieve(stand_up=True)] * (who.place == "jail")
    return May([*debts, *freedom, ReduceTo(sanity=0)]) if debts or freedom else NOTHING


@_effect(
    "The investigators in Arkham may trade money and items as if they were in one place. Each "
    "then loses 1 sanity for every item that they gave or received.",
    "Les investigateurs présents à Arkham peuvent échanger de l'argent et des objets comme s'ils "
    "étaient au même endroit. Chacun perd ensuite 1 point de santé mentale par objet donné "
    "ou reçu.",
)
def trade_by_courier(game: Game, who: Investigator, *shaken: str) -> Effect:
    """`shaken` names the giver and the receiver of each item so far."""
    places = game.content.places
    team = [it for it in game.in_play() if places[it.place].street or it.place == "jail"]
    pairs = {
        f"{giver.id} {receiver.id}": send_by_courier(giver.id, receiver.id, *shaken)
        for giver, receiver in permutations(team, 2)
        if _items(giver, receiver) or giver.money
    }
    tolls = [
        EachInvestigator(Lose(sanity=shaken.count(it.id)), Is(it.id))
        for it in sorted(team, key=lambda it: it.id == who.id)  # last, since it may fell them
        if it.id in shaken
    ]
    return May(one_of(pairs), otherwise=tolls or NOTHING)


@_effect(
    "Pass an item or money from {0} to {1}.", "Faites passer un objet ou de l'argent de {0} à {1}."
)
def send_by_courier(
    game: Game, who: Investigator, giver: str, receiver: str, *shaken: str
) -> Effect:
    sender, give = game.investigator(giver), partial(Give, giver, receiver)
    gifts = {
        card: [give(card=card), trade_by_courier(*shaken, giver, receiver)]
        for card in _items(sender, game.investigator(receiver))
    }
    for money in range(1, min(sender.money, _MOST_DOLLARS) + 1):
        gifts[f"${money}"] = [give(money=money), trade_by_courier(*shaken)]
    return one_of(gifts)


@_effect(
    "You may pay $2 a card for any number of unique items, but no more dollars in all than {0}. "
    "Draw them, keep 1, and shuffle the others into their deck.",
    "Vous pouvez payer 2 $ par carte pour autant d'objets uniques que vous voulez, sans dépasser "
    "en dollars {0}. Piochez-les, gardez-en 1, et remélangez les autres dans leur paquet.",
)
def donate(game: Game, who: Investigator, most: int) -> Effect:
    def paying(cards: int) -> Effect:
        drawn = [Draw("unique", cards, keep=1), Shuffle("unique")]
        return Pay(Cost(money=2 * cards), drawn, must=True)

    return May(one_of({f"${2 * n}": paying(n) for n in range(1, min(most, who.money) // 2 + 1)}))


@custom_condition(
    "the step is from a street to another street than the one that its black arrow leads to",
    translations={"fr": "ce pas va d'une rue à une autre rue que celle où mène sa flèche noire"},
)
def leaves_the_black_arrows(game: Game, who: Investigator, start: str, goal: str) -> bool:
    places = game.content.places
    return places[start].kind == places[goal].kind == "street" and goal != places[start].black


@_effect(
    "The next Act begins, unless you prevent it: Act I by adding 2 doom tokens, or Act II by "
    "removing 2 seals. Act III cannot be prevented, and loses the game.",
    "L'acte suivant commence, sauf si vous l'empêchez : l'acte 1 en ajoutant 2 pions destin, ou "
    "l'acte 2 en retirant 2 sceaux. L'acte 3 ne peut pas être empêché, et fait perdre la partie.",
)
def bring_the_next_act(game: Game, who: Investigator) -> Effect:
    begins, in_play = AddTokens("acts", 1), game.tracks["acts"]
    if in_play == 0:
        return May(Doom(2), otherwise=begins)
    if in_play == 1 and len(game.seals) >= 2:
        return May(Repeat(2, Pick("sealed_places", RemoveSeals("there"))), otherwise=begins)
    return begins


# Location cards


@_effect(
    "Roll that many dice. With any success, you may take the Silver Twilight Lodge Membership. "
    "Then lose 1 sanity for each die that is no success.",
    "Lancez autant de dés. Avec au moins un succès, vous pouvez prendre la carte de membre de la "
    "Loge. Perdez ensuite 1 point de santé mentale par dé qui n'est pas un succès.",
)
def face_the_initiation(game: Game, who: Investigator, dice: int) -> Effect:
    accepted = [May(Take("silver_twilight_membership")), Lose(sanity=Result(-1, plus=dice))]
    return RollDice(dice, ok=accepted, fail=Lose(sanity=dice))


@_effect(
    "If reading it calls for a skill check, you may read it now, for no movement points.",
    "Si sa lecture demande un test, vous pouvez le lire maintenant, sans points de mouvement.",
)
def read_at_once(game: Game, who: Investigator, tome: str) -> Effect:
    for use in game.content.cards[tome].abilities:
        if isinstance(use, Use) and isinstance(use.effect, Check):
            reading: Effect = Pay(Cost(exhaust=tome), AsCard(tome, use.effect))
            if use.spend == "discard":
                reading = May(AsCard(tome, [DiscardIt(), use.effect]))
            return When(use.when, reading) if use.when else reading
    return NOTHING


@_effect(
    "You may buy any of them at list price. You may pay with money, with clues at $2 each and with "
    "spells at $3 each, all at once and with no change.",
    "Vous pouvez en acheter autant que vous voulez au prix indiqué. Vous pouvez payer en "
    "argent, en "
    "indices à 2 $ et en sorts à 3 $, en une seule fois et sans monnaie rendue.",
)
def barter(game: Game, who: Investigator, dearer: int, surcharge: int, *cards: str) -> Effect:
    means = who.money + 2 * who.clues + 3 * _spells(who)
    baskets = (it for size in range(len(cards)) for it in combinations(sorted(cards), size + 1))
    priced = ((it, _price(game, dearer + surcharge, it)) for it in baskets)
    return May(
        one_of({" ".join(it): pay_in_kind(price, *it) for it, price in priced if price <= means})
    )


def _spells(who: Investigator) -> int:
    return sum(held.card.deck == "spell" for held in who.cards)


@_effect(
    "Buy them for ${0}, in money, clues and spells.",
    "Achetez-les pour {0} $, en argent, indices et sorts.",
)
def pay_in_kind(game: Game, who: Investigator, price: int, *cards: str) -> Effect:
    ways = {}
    for clues, spells in product(range(who.clues + 1), range(_spells(who) + 1)):
        rest = price - 2 * clues - 3 * spells
        if -(2 if clues else 3) < rest <= who.money:  # so no clue and no spell is to spare
            cost = Cost(
                money=max(0, rest), clues=clues, discard="spells" * bool(spells), count=spells or 1
            )
            ways[f"{clues} clues {spells} spells"] = Pay(cost, _take(cards), must=True)
    return one_of(ways)


@_effect(
    "Buy all that is shown, at list price.", "Achetez tout ce qui est révélé, au prix indiqué."
)
def buy_together(game: Game, who: Investigator, dearer: int, surcharge: int, *cards: str) -> Effect:
    return Pay(Cost(money=_price(game, dearer + surcharge, cards)), _take(cards), must=True)


@_effect(
    "Bring to your place all that is {*} in Arkham or the outskirts, and fight or evade each. "
    "Then those from the outskirts go back, as far as the town is over its monster limit.",
    "Amenez là où vous êtes tout ce qui est {*} à Arkham ou dans la Périphérie, et combattez ou "
    "évitez chacun. Ceux de la Périphérie y retournent ensuite, si la ville dépasse sa limite.",
)
def gather_monsters(game: Game, who: Investigator, *kinds: str) -> Effects:
    outside = sum(it.place == "outskirts" and it.kind.is_of(kinds) for it in game.monsters)
    excess = (Level("monsters"), Level("monster_limit"))
    return [
        PutMonsters(("arkham", "outskirts"), who.place, kinds),
        MeetMonsters(kinds),
        send_back(outside, *excess, who.place, *kinds) if outside else NOTHING,
    ]


@_effect("The monsters over the limit go back.", "Les monstres en surnombre repartent.")
def send_back(
    game: Game, who: Investigator, outside: int, in_town: int, limit: int, place: str, *kinds: str
) -> Effect:
    most = min(outside, in_town - limit)
    return PutMonsters(place, "outskirts", kinds, most=most) if most > 0 else NOTHING


@_effect(
    "You may discard a common item, and roll a die for each dollar of its list price. With any "
    "success, you may draw 1 unique item per success and keep 1.",
    "Vous pouvez défausser un objet commun, et lancer un dé par dollar de son prix. Avec au moins "
    "un succès, vous pouvez piocher 1 objet unique par succès et en garder 1.",
)
def offer_a_specimen(game: Game, who: Investigator) -> Effect:
    prize = May(Draw("unique", Result(), keep=1))
    cards = [held.card for held in who.cards if held.card.deck == "common" and held.card.price]
    return May(one_of({it.id: giving_up(it.id, RollDice(it.price, ok=prize)) for it in cards}))


@_effect(
    "Keep it if its list price in dollars is the number picked.",
    "Gardez-la si son prix en dollars est le nombre choisi.",
)
def keep_if_it_costs(game: Game, who: Investigator, guess: int, card: str) -> Effects:
    return _take([card] * (game.content.cards[card].price == guess))


@_effect("Keep it unless it is a weapon.", "Gardez-la, sauf si c'est une arme.")
def keep_unless_a_weapon(game: Game, who: Investigator, card: str) -> Effects:
    return _take([card] * (not game.content.cards[card].weapon))


@_effect("Keep it if it is a tome.", "Gardez-la si c'est un tome.")
def keep_if_a_tome(game: Game, who: Investigator, card: str) -> Effects:
    return _take([card] * game.content.cards[card].tome)


@_effect(
    "Take the first common item in the deck whose list price is $4 or more.",
    "Prenez le premier objet commun du paquet dont le prix est d'au moins 4 $.",
)
def find_something_dear(game: Game, who: Investigator) -> Effect:
    dear = [it.id for it in game.content.cards.values() if it.deck == "common" and it.price >= 4]
    return Reveal("common", _take(["it"]), first=dear)


@_effect(
    "Gain the highest list price among them.", "Gagnez le prix le plus élevé parmi ces cartes."
)
def gain_the_best_price(game: Game, who: Investigator, *cards: str) -> Effect:
    return Gain(money=max(game.content.cards[card].price for card in cards))


@_effect(
    "You may sell any of your common and unique items, each for half its list price (rounded up).",
    "Vous pouvez vendre autant de vos objets communs et uniques que vous voulez, chacun à la "
    "moitié "
    "de son prix (arrondie au supérieur).",
)
def pawn_items(game: Game, who: Investigator) -> Effect:
    cards = [held.card for held in who.cards if held.card.deck in ("common", "unique")]
    sales = {it.id: giving_up(it.id, [Gain(money=(it.price + 1) // 2), pawn_items]) for it in cards}
    return May(one_of(sales))


@_effect(
    "Make a check of your lowest skill; if you pass, draw 1 skill.",
    "Faites un test de votre caractéristique la plus basse ; si vous le réussissez, piochez 1 "
    "compétence.",
)
def train_the_weakest_skill(game: Game, who: Investigator, *values: int) -> Effect:
    checks = zip(SKILLS, values, strict=True)
    return one_of({it: Check(it, ok=Draw("skill")) for it, value in checks if value == min(values)})


@_effect(
    "Make a Will +0 check. After each pass, gain $1, and you may make another at 1 lower. If you "
    "fail, lose 1 sanity for each pass before that.",
    "Faites un test de volonté +0. Après chaque réussite, gagnez 1 $, et vous pouvez en faire un "
    "autre, avec un dé de moins. En cas d'échec, perdez 1 point de santé mentale par réussite.",
)
def press_on(game: Game, who: Investigator, passes: int) -> Effect:
    onward = [Gain(money=1), May(press_on(passes + 1))]
    return Check("will", -passes, ok=onward, fail=Lose(sanity=passes) if passes else NOTHING)


# Gate cards


@_effect(
    "Make Fight +0 checks until you pass one, and lose 1 stamina for each that you fail.",
    "Faites des tests de combat +0 jusqu'à en réussir un, et perdez 1 point de résistance "
    "par échec.",
)
def climb_out(game: Game, who: Investigator, attempt: int) -> Effect:
    again = climb_out(attempt + 1) if attempt < _MOST_CLIMBS else NOTHING
    return Check("fight", fail=[Lose(stamina=1), again])


@_effect(
    "You may change places with another investigator, unless they are in jail or lost.",
    "Vous pouvez échanger votre place avec un autre investigateur, sauf s'il est en prison "
    "ou perdu.",
)
def change_places(game: Game, who: Investigator) -> Effect:
    def swap(other: Investigator) -> Effects:
        comes = EachInvestigator(Move(who.place, area=who.area or 1), Is(other.id))
        return [comes, Move(other.place, area=other.area or 1)]

    others = [it for it in game.in_play() if game.content.places[it.place].kind != "area"]
    return May(one_of({it.id: swap(it) for it in others if it.id != who.id}))


@custom_condition(
    "the gate that you came by is still open",
    translations={"fr": "le portail par lequel vous êtes venu est encore ouvert"},
)
def came_by_an_open_gate(game: Game, who: Investigator) -> bool:
    return who.entered_by is not None


# Only other functions return these, so the pack must list them.
ON_NO_CARD: Final = (pass_an_item, send_by_courier, pay_in_kind, send_back)
