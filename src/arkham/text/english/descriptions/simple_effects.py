"""The effects that hold no other effect, each as one clause."""

from functools import singledispatch
from typing import Final

from arkham.model import effects as e
from arkham.model.effects import Result
from arkham.model.terms import MAX_TERROR
from arkham.text.english.context import Context
from arkham.text.english.descriptions.amounts import NOUNS, cards, quantities, quantity
from arkham.text.english.grammar import (
    BE,
    DISCARD,
    DRAW,
    GAIN,
    LOSE,
    MAY,
    MOVE,
    REGAIN,
    RETURN,
    Statement,
    counted,
    listed,
    times,
)

_FIXED: Final[dict[e.Effect, str | Statement]] = {
    e.Nothing(): "nothing happens",
    e.BanishAlly(): "remove a random card of the ally deck from the game",
    e.Delayed(): BE("delayed"),
    e.Reprieve(): "keep the turn that you would lose",
    e.Reprieve(stand_up=True): "keep the turn that you would lose, and stop being delayed",
    e.Arrested(): BE("arrested"),
    e.LostInTimeAndSpace(): BE("lost in time and space"),
    e.Devoured(): BE("devoured"),
    e.Retire(): "leave the game with all you have, and pick an unused investigator to play",
    e.Ride(): "go straight to any street or open location instead of walking",
    e.Advance(): "move on to the second area of this world, or from there back to Arkham",
    e.ReturnToArkham(): RETURN("to Arkham"),
    e.CarriedOff(): BE(
        "carried out of the combat and through the nearest gate, "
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
def simple_effect(effect: e.Effect, context: Context) -> str | Statement:
    """Plain text is an imperative, which reads the same after "may" or "to"."""
    match effect:
        case e.GainSplit(points=points):
            gained = quantity(points, "points", context)
            return f"gain {gained}, split between sanity and stamina as you like"
        case e.LoseTurn():
            return LOSE(f"{context.your} next turn")
        case e.Boost(dice=dice):
            return f"get {dice:+} to all your checks until the turn ends"
        case e.Penalty(points=points):
            return f"take {counted(points, 'point')} off the final score"
        case e.Draw(deck=deck, count=count, keep=keep):
            return DRAW(quantity(count, deck, context) + f" and keep {keep}" * (keep is not None))
        case e.Search(deck=deck, buying=buying):
            card = f"{NOUNS[deck][0]} of your choice from the deck"
            return f"buy 1 {card} at its price if you like" if buying else f"take 1 {card}"
        case e.TakeFirst(deck=deck, kind=kind):
            return f"take the first {kind} in the {NOUNS[deck][0]} deck"
        case e.Sell(group=group, times=factor):
            price = "its price" if factor == 1 else f"{times(factor)} its price"
            return MAY(f"sell {quantity(1, group, context)} for {price}")
        case e.Discard():
            return DISCARD(cards(effect.count, effect.what, context))
        case e.DiscardIt(barred=barred):
            return f"discard {context.it}{' and never take it again' if barred else ''}"
        case e.BoxIt():
            return f"remove {context.it} from the game"
        case e.Wear(limit=limit):
            return f"put a token on {context.it} (discard it at {counted(limit, 'token')})"
        case e.Move(to=to):
            return MOVE(f"to {_DESTINATIONS.get(to) or context.place(to)}")
        case e.Encounter(cards=drawn):
            choice = f", drawing {drawn} cards and picking one" if drawn != 1 else ""
            return f"have a new encounter{choice}"
        case e.Visit(world=world):
            return f"have one encounter in {context.the(world)} and come straight back"
        case e.GateAppears():
            monsters = counted(effect.monsters, "monster") if effect.monsters else "no monster"
            return f"open a gate where you are, with {monsters}"
        case e.ReleaseMonsters(place=place):
            return f"put {counted(effect.count, 'monster')} from the cup {context.at_place(place)}"
        case e.ReleaseTrophies(monster=monster, place=place):
            return (
                f"bring every {context.name(monster)} trophy back to life {context.at_place(place)}"
            )
        case e.ReleaseRumorMonsters(place=place):
            return f"move the monsters on the rumor to {context.place(place)}"
        case e.Terror(points=rise):
            return "raise the terror level " + (
                f"to {MAX_TERROR}" if rise == "max" else f"by {rise}"
            )
        case e.Doom(tokens=tokens):
            return f"{'remove' if tokens < 0 else 'add'} {counted(abs(tokens), 'doom token')}"
    if effect not in _FIXED:
        raise TypeError(f"There are no words for the effect {effect!r}.")
    return _FIXED[effect]


@simple_effect.register
def _gain(gain: e.Gain, context: Context) -> Statement:
    gained = quantities(
        context,
        sanity=gain.sanity,
        stamina=gain.stamina,
        money=gain.money,
        clues=gain.clues,
        movement=gain.movement,
    )
    verb = REGAIN if "all" in (gain.sanity, gain.stamina) else GAIN
    return verb((gained or "nothing") + ", even if healing is barred" * gain.treatment)


@simple_effect.register
def _lose(lose: e.Lose, context: Context) -> Statement:
    lost = quantities(
        context,
        sanity=lose.sanity,
        stamina=lose.stamina,
        money=lose.money,
        clues=lose.clues,
        monster_trophies=lose.monster_trophies,
        gate_trophies=lose.gate_trophies,
    )
    return LOSE(lost or "nothing")


@simple_effect.register
def _lower_max(lower: e.LowerMax, context: Context) -> Statement:
    points = {"sanity": lower.sanity, "stamina": lower.stamina}
    lost = listed(f"{count} maximum {what}" for what, count in points.items() if count)
    return LOSE(f"{lost or 'nothing'} for good")


@simple_effect.register
def _buy(buy: e.Buy, context: Context) -> str:
    also = quantity(1, buy.also, context) if buy.also else ""
    seen = listed([quantity(buy.count, buy.deck, context), also])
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


@simple_effect.register
def _add_to_rumor(add: e.AddToRumor, context: Context) -> str:
    change, each = add.counter, ""
    if isinstance(change, Result):
        change, each = change.times, f" per {context.unit}"
    counter = f"{'lower' if change < 0 else 'raise'} the rumor's counter by {abs(change)}{each}"
    monsters = f"put {counted(add.monsters, 'monster')} from the cup on the rumor"
    return listed([counter if change or not add.monsters else "", monsters if add.monsters else ""])


@simple_effect.register
def _prevent(prevent: e.Prevent, context: Context) -> str:
    points = {"sanity": prevent.sanity, "stamina": prevent.stamina}
    spared = listed(
        f"all the {what}" if count == "all" else f"{count} {what}"
        for what, count in points.items()
        if count
    )
    return f"prevent the loss of {spared or 'nothing'}"
