"""The effects that hold no other effect, each as one clause."""

from functools import singledispatch
from typing import Final

from arkham.display.descriptions.amounts import NOUNS, cards, quantities, quantity
from arkham.display.descriptions.prose import Context, counted, listed, times
from arkham.model import effects as e
from arkham.model.effects.amounts import Result
from arkham.model.terms import MAX_TERROR

_FIXED: Final[dict[e.Effect, str]] = {
    e.Nothing(): "nothing happens",
    e.BanishAlly(): "remove a random card of the ally deck from the game",
    e.Delayed(): "you are delayed",
    e.LoseTurn(): "lose your next turn",
    e.Reprieve(): "keep the turn that you would lose",
    e.Reprieve(stand_up=True): "keep the turn that you would lose, and stop being delayed",
    e.Arrested(): "you are arrested",
    e.LostInTimeAndSpace(): "you are lost in time and space",
    e.Devoured(): "you are devoured",
    e.Retire(): "leave the game with all you have, and pick an unused investigator to play",
    e.Ride(): "go straight to any street or open location instead of walking",
    e.Advance(): "move on to the second area of this world, or from there back to Arkham",
    e.ReturnToArkham(): "return to Arkham",
    e.CarriedOff(): (
        "you are carried out of the combat and through the nearest gate, "
        "or from another world back to Arkham"
    ),
    e.RevealLocationCard(): "turn up the next card of a location deck of your choice",
    e.CloseGate("chosen"): "close a gate of your choice, with no trophy or seal",
    e.CloseGate("entered"): "close the gate that you came through, with no trophy or seal",
    e.CloseGate("rolled"): (
        "roll a die for each open gate and close it on a success, with no trophy or seal"
    ),
    e.SealGate(): (
        "close and seal the gate that you have explored, with no check and no clues, "
        "and take it as a trophy"
    ),
    e.RemoveSeals(): "remove every seal from the board",
    e.MonsterAppears(): "fight or evade a monster from the cup",
    e.ClaimMonster("cup"): "take a monster from the cup as a trophy",
    e.ClaimMonster("board"): (
        "take any monster on the board as a trophy (an endless one goes to the cup instead)"
    ),
    e.Terror("max"): f"raise the terror level to {MAX_TERROR}",
    e.ReshuffleMythos(): "shuffle the mythos deck and resolve another card",
    e.ExtraGateCard(): (
        "begin every mythos phase from now on with an extra card, for its gate alone"
    ),
    e.FightRumorMonsters(): "fight as many of the monsters on the rumor as you like, once each",
    e.EndRumor(passed=True): "pass the rumor",
    e.EndRumor(passed=False): "fail the rumor",
    e.Reroll("all"): "reroll all the dice",
    e.Reroll("failures"): "reroll every die that is not a success",
    e.Reroll("one"): "reroll one die that is not a success",
    e.PassCheck(): "pass the check outright",
    e.DefeatMonstersHere(): "defeat every monster where you are, with no Combat check",
    e.EnchantWeapon(): "make one of your physical weapons magical until the combat ends",
    e.WeakenMonster(): (
        "lower the monster's toughness by 1 (not below 1) and cancel one of its abilities "
        "(not magical immunity) while this spell is in hand"
    ),
    e.CaughtOffGuard(): "fail the Horror check and the first Combat check",
    e.Redraw(): "draw another encounter card instead",
    e.CancelAttack(): "cancel this round's attack for everyone",
}
_DESTINATIONS: Final = {
    "street": "the street",
    "any_place": "any street or location",
    "any_location": "any location",
    "next_gate": "the gate location of the next mythos card that names one",
}


@singledispatch
def deed(effect: e.Effect, context: Context) -> str:
    if effect not in _FIXED:
        raise TypeError(f"There are no words for the effect {effect!r}.")
    return _FIXED[effect]


@deed.register
def _gain(gain: e.Gain, context: Context) -> str:
    gained = quantities(
        context,
        sanity=gain.sanity,
        stamina=gain.stamina,
        money=gain.money,
        clues=gain.clues,
        movement=gain.movement,
    )
    verb = "regain" if "all" in (gain.sanity, gain.stamina) else "gain"
    return f"{verb} {gained or 'nothing'}{', even if healing is barred' if gain.treatment else ''}"


@deed.register
def _gain_split(gain: e.GainSplit, context: Context) -> str:
    points = quantity(gain.points, "points", context)
    return f"gain {points}, split between sanity and stamina as you like"


@deed.register
def _lose(lose: e.Lose, context: Context) -> str:
    lost = quantities(
        context,
        sanity=lose.sanity,
        stamina=lose.stamina,
        money=lose.money,
        clues=lose.clues,
        monster_trophies=lose.monster_trophies,
        gate_trophies=lose.gate_trophies,
    )
    return f"lose {lost or 'nothing'}"


@deed.register
def _lower_max(lower: e.LowerMax, context: Context) -> str:
    points = {"sanity": lower.sanity, "stamina": lower.stamina}
    lost = listed(f"{count} maximum {what}" for what, count in points.items() if count)
    return f"lose {lost or 'nothing'} for good"


@deed.register
def _boost(boost: e.Boost, context: Context) -> str:
    return f"get {boost.dice:+} to all your checks until the turn ends"


@deed.register
def _penalty(penalty: e.Penalty, context: Context) -> str:
    return f"take {counted(penalty.points, 'point')} off the final score"


@deed.register
def _draw(draw: e.Draw, context: Context) -> str:
    kept = "" if draw.keep is None else f" and keep {draw.keep}"
    return f"draw {quantity(draw.count, draw.deck, context)}{kept}"


@deed.register
def _search(search: e.Search, context: Context) -> str:
    card = f"{NOUNS[search.deck][0]} of your choice from the deck"
    return f"buy 1 {card} at its price if you like" if search.buying else f"take 1 {card}"


@deed.register
def _take_first(take: e.TakeFirst, context: Context) -> str:
    return f"take the first {take.kind} in the {NOUNS[take.deck][0]} deck"


@deed.register
def _buy(buy: e.Buy, context: Context) -> str:
    seen = listed([quantity(buy.count, buy.deck, context), _one_from(buy.also, context)])
    shown = buy.count + bool(buy.also)
    if buy.most == shown:
        bought = "it" if shown == 1 else "any of them"
    else:
        bought = "one" if buy.most == 1 else f"up to {buy.most}"
    price = "half price (rounded up)" if buy.half_price else "list price"
    if buy.surcharge:
        price += f" {'plus' if buy.surcharge > 0 else 'less'} ${abs(buy.surcharge)}"
    ending = "if able" if buy.must else "if they like" if buy.everyone else "if you like"
    verb = "have each investigator in turn buy" if buy.everyone else "buy"
    return f"look at {seen} and {verb} {bought} at {price} {ending}"


def _one_from(deck: str | None, context: Context) -> str:
    return quantity(1, deck, context) if deck else ""


@deed.register
def _sell(sell: e.Sell, context: Context) -> str:
    price = "its price" if sell.times == 1 else f"{times(sell.times)} its price"
    return f"you may sell {quantity(1, sell.group, context)} for {price}"


@deed.register
def _discard(discard: e.Discard, context: Context) -> str:
    return f"discard {cards(discard.count, discard.what, context)}"


@deed.register
def _discard_it(discard: e.DiscardIt, context: Context) -> str:
    return f"discard {context.it}{' and never take it again' if discard.barred else ''}"


@deed.register
def _box_it(box: e.BoxIt, context: Context) -> str:
    return f"remove {context.it} from the game"


@deed.register
def _wear(wear: e.Wear, context: Context) -> str:
    return f"put a token on {context.it} (discard it at {counted(wear.limit, 'token')})"


@deed.register
def _move(move: e.Move, context: Context) -> str:
    return f"move to {_DESTINATIONS.get(move.to) or context.place(move.to)}"


@deed.register
def _encounter(encounter: e.Encounter, context: Context) -> str:
    choice = f", drawing {encounter.cards} cards and picking one" if encounter.cards != 1 else ""
    return f"have a new encounter{choice}"


@deed.register
def _visit(visit: e.Visit, context: Context) -> str:
    return f"have one encounter in {context.the(visit.world)} and come straight back"


@deed.register
def _gate_appears(gate: e.GateAppears, context: Context) -> str:
    monsters = counted(gate.monsters, "monster") if gate.monsters else "no monster"
    return f"open a gate where you are, with {monsters}"


@deed.register
def _release_monsters(release: e.ReleaseMonsters, context: Context) -> str:
    monsters = counted(release.count, "monster")
    where = f"{context.preposition(release.place)} {context.place(release.place)}"
    return f"put {monsters} from the cup {where}"


@deed.register
def _release_trophies(release: e.ReleaseTrophies, context: Context) -> str:
    monster, place = context.name(release.monster), context.place(release.place)
    return f"bring every {monster} trophy back to life {context.preposition(release.place)} {place}"


@deed.register
def _terror(terror: e.Terror, context: Context) -> str:
    return _FIXED.get(terror) or f"raise the terror level by {terror.points}"


@deed.register
def _doom(doom: e.Doom, context: Context) -> str:
    return f"{'remove' if doom.tokens < 0 else 'add'} {counted(abs(doom.tokens), 'doom token')}"


@deed.register
def _add_to_rumor(add: e.AddToRumor, context: Context) -> str:
    change, each = add.counter, ""
    if isinstance(change, Result):
        change, each = change.times, f" per {context.unit}"
    counter = f"{'lower' if change < 0 else 'raise'} the rumor's counter by {abs(change)}{each}"
    monsters = f"put {counted(add.monsters, 'monster')} from the cup on the rumor"
    return listed([counter if change or not add.monsters else "", monsters if add.monsters else ""])


@deed.register
def _release_rumor_monsters(release: e.ReleaseRumorMonsters, context: Context) -> str:
    return f"move the monsters on the rumor to {context.place(release.place)}"


@deed.register
def _prevent(prevent: e.Prevent, context: Context) -> str:
    points = {"sanity": prevent.sanity, "stamina": prevent.stamina}
    spared = listed(
        f"all the {what}" if count == "all" else f"{count} {what}"
        for what, count in points.items()
        if count
    )
    return f"prevent the loss of {spared or 'nothing'}"
