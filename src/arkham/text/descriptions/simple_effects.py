"""The effects that hold no other effect, each as one clause."""

from functools import singledispatch
from typing import Final

from arkham.languages import Message, listed, say, say_count
from arkham.model import effects as e
from arkham.model.effects import Result
from arkham.model.terms import MAX_TERROR
from arkham.text.context import Context
from arkham.text.descriptions.amounts import cards, deck_name, maximum, per, quantities, quantity
from arkham.text.phrases import dollars, times, tokens

_FIXED: Final[dict[e.Effect, Message]] = {
    e.Nothing(): Message("nothing happens"),
    e.BanishAlly(): Message("{you:remove} a random card of the ally deck from the game"),
    e.Delayed(): Message("{you:be} delayed"),
    e.LoseTurn(): Message("{you:lose} {you:your/their} next turn"),
    e.Reprieve(): Message("{you:keep} the turn that you would lose"),
    e.Reprieve(stand_up=True): Message(
        "{you:keep} the turn that you would lose, and stop being delayed"
    ),
    e.Arrested(): Message("{you:be} arrested"),
    e.LostInTimeAndSpace(): Message("{you:be} lost in time and space"),
    e.Devoured(): Message("{you:be} devoured"),
    e.Retire(): Message(
        "{you:leave} the game with all you have, and pick an unused investigator to play"
    ),
    e.Ride(): Message("{you:go} straight to any street or open location instead of walking"),
    e.Advance(): Message(
        "{you:move} on to the second area of this world, or from there back to Arkham"
    ),
    e.ReturnToArkham(): Message("{you:return} to Arkham"),
    e.CarriedOff(): Message(
        "{you:be} carried out of the combat and through the nearest gate, "
        "or from another world back to Arkham"
    ),
    e.RevealLocationCard(): Message(
        "{you:turn} up the next card of a location deck of your choice"
    ),
    e.CloseGate("chosen"): Message("{you:close} a gate of your choice, with no trophy or seal"),
    e.CloseGate("entered"): Message(
        "{you:close} the gate that you came through, with no trophy or seal"
    ),
    e.CloseGate("rolled"): Message(
        "{you:roll} a die for each open gate and close it on a success, with no trophy or seal"
    ),
    e.SealGate(): Message(
        "{you:close} and seal the gate that you have explored, with no check and no clues, "
        "and take it as a trophy"
    ),
    e.RemoveSeals(): Message("{you:remove} every seal from the board"),
    e.MonsterAppears(): Message("{you:fight} or evade a monster from the cup"),
    e.ClaimMonster("cup"): Message("{you:take} a monster from the cup as a trophy"),
    e.ClaimMonster("board"): Message(
        "{you:take} any monster on the board as a trophy (an endless one goes to the cup instead)"
    ),
    e.ReshuffleMythos(): Message("{you:shuffle} the mythos deck and resolve another card"),
    e.ExtraGateCard(): Message(
        "{you:begin} every mythos phase from now on with an extra card, for its gate alone"
    ),
    e.FightRumorMonsters(): Message(
        "{you:fight} as many of the monsters on the rumor as you like, once each"
    ),
    e.EndRumor(passed=True): Message("{you:pass} the rumor"),
    e.EndRumor(passed=False): Message("{you:fail} the rumor"),
    e.Reroll("all"): Message("{you:reroll} all the dice"),
    e.Reroll("failures"): Message("{you:reroll} every die that is not a success"),
    e.Reroll("one"): Message("{you:reroll} one die that is not a success"),
    e.PassCheck(): Message("{you:pass} the check outright"),
    e.DefeatMonstersHere(): Message(
        "{you:defeat} every monster where you are, with no Combat check"
    ),
    e.EnchantWeapon(): Message(
        "{you:make} one of your physical weapons magical until the combat ends"
    ),
    e.WeakenMonster(): Message(
        "{you:lower} the monster's toughness by 1 (not below 1) and cancel one of its abilities "
        "(not magical immunity) while this spell is in hand"
    ),
    e.CaughtOffGuard(): Message("{you:fail} the Horror check and the first Combat check"),
    e.Redraw(): Message("{you:draw} another encounter card instead"),
    e.CancelAttack(): Message("{you:cancel} this round's attack for everyone"),
}
_MOVES: Final = {
    "street": Message("{you:move} to the street"),
    "any_place": Message("{you:move} to any street or location"),
    "any_location": Message("{you:move} to any location"),
    "next_gate": Message("{you:move} to the gate location of the next mythos card that names one"),
}


def offered(what: str, context: Context) -> str:
    """After "may" or "to", an offer need not say again that it is one."""
    return what if context.you.form == "infinitive" else say("you may {do}", do=what)


@singledispatch
def simple_effect(effect: e.Effect, context: Context) -> str:
    if effect not in _FIXED:
        raise TypeError(f"There are no words for the effect {effect!r}.")
    return _FIXED[effect](you=context.you)


# Gains and losses


@simple_effect.register
def _gain(gain: e.Gain, context: Context) -> str:
    gained = quantities(
        context,
        sanity=gain.sanity,
        stamina=gain.stamina,
        money=gain.money,
        clues=gain.clues,
        movement=gain.movement,
    )
    if "all" in (gain.sanity, gain.stamina):
        said = context.say("{you:regain} {what}", what=gained)
    else:
        said = context.say("{you:gain} {what}", what=gained or say("nothing"))
    return say("{gain}, even if healing is barred", gain=said) if gain.treatment else said


@simple_effect.register
def _gain_split(gain: e.GainSplit, context: Context) -> str:
    points = quantity(gain.points, "points", context)
    return context.say(
        "{you:gain} {points}, split between sanity and stamina as you like", points=points
    )


@simple_effect.register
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
    return context.say("{you:lose} {what}", what=lost or say("nothing"))


@simple_effect.register
def _lower_max(lower: e.LowerMax, context: Context) -> str:
    points = {"sanity": lower.sanity, "stamina": lower.stamina}
    lost = listed(maximum(count, what) for what, count in points.items() if count)
    return context.say("{you:lose} {what} for good", what=lost or say("nothing"))


@simple_effect.register
def _prevent(prevent: e.Prevent, context: Context) -> str:
    points = (
        (prevent.sanity, "sanity", Message("all the sanity")),
        (prevent.stamina, "stamina", Message("all the stamina")),
    )
    spared = listed(
        whole() if count == "all" else quantity(count, what, context)
        for count, what, whole in points
        if count
    )
    return context.say("{you:prevent} the loss of {what}", what=spared or say("nothing"))


@simple_effect.register
def _boost(boost: e.Boost, context: Context) -> str:
    return context.say("{you:get} {dice:+} to all your checks until the turn ends", dice=boost.dice)


@simple_effect.register
def _penalty(penalty: e.Penalty, context: Context) -> str:
    points = quantity(penalty.points, "points", context)
    return context.say("{you:take} {points} off the final score", points=points)


# Cards


@simple_effect.register
def _draw(draw: e.Draw, context: Context) -> str:
    drawn = quantity(draw.count, draw.deck, context)
    if draw.keep is None:
        return context.say("{you:draw} {cards}", cards=drawn)
    return context.say("{you:draw} {cards} and keep {kept}", cards=drawn, kept=draw.keep)


@simple_effect.register
def _search(search: e.Search, context: Context) -> str:
    card = quantity(1, search.deck, context)
    if search.buying:
        return context.say(
            "{you:buy} {card} of your choice from the deck at its price if you like", card=card
        )
    return context.say("{you:take} {card} of your choice from the deck", card=card)


@simple_effect.register
def _take_first(take: e.TakeFirst, context: Context) -> str:
    if take.kind == "tome":
        return context.say("{you:take} the first tome in the {deck}", deck=deck_name(take.deck))
    return context.say("{you:take} the first weapon in the {deck}", deck=deck_name(take.deck))


@simple_effect.register
def _buy(buy: e.Buy, context: Context) -> str:
    also = quantity(1, buy.also, context) if buy.also else ""
    shown = buy.count + bool(buy.also)
    if buy.most == shown:
        bought = say("it", "to buy") if shown == 1 else say("any of them")
    else:
        bought = say("one", "to buy") if buy.most == 1 else say("up to {most}", most=buy.most)
    price = say("at half price (rounded up)") if buy.half_price else say("at list price")
    if buy.surcharge:
        said = Message("{price} plus {sum}") if buy.surcharge > 0 else Message("{price} less {sum}")
        price = said(price=price, sum=dollars(abs(buy.surcharge)))
    if buy.everyone:
        said = Message(
            "{you:look} at {cards} and have each investigator in turn buy {bought} {price} {how}"
        )
    else:
        said = Message("{you:look} at {cards} and buy {bought} {price} {how}")
    freely = say("if they like") if buy.everyone else say("if you like")
    return said(
        you=context.you,
        cards=listed([quantity(buy.count, buy.deck, context), also]),
        bought=bought,
        price=price,
        how=say("if able") if buy.must else freely,
    )


@simple_effect.register
def _sell(sell: e.Sell, context: Context) -> str:
    card = quantity(1, sell.group, context)
    if sell.times == 1:
        return offered(say("sell {card} for its price", card=card), context)
    return offered(
        say("sell {card} for {times} its price", card=card, times=times(sell.times)), context
    )


@simple_effect.register
def _discard(discard: e.Discard, context: Context) -> str:
    return context.say("{you:discard} {what}", what=cards(discard.count, discard.what, context))


@simple_effect.register
def _discard_it(discard: e.DiscardIt, context: Context) -> str:
    if discard.barred:
        return context.say("{you:discard} {it} and never take it again", it=context.it())
    return context.say("{you:discard} {what}", what=context.it())


@simple_effect.register
def _box_it(box: e.BoxIt, context: Context) -> str:
    return context.say("{you:remove} {it} from the game", it=context.it())


@simple_effect.register
def _wear(wear: e.Wear, context: Context) -> str:
    return context.say(
        "{you:put} a token on {it} (discard it at {tokens})",
        it=context.it(),
        tokens=tokens(wear.limit),
    )


# Travel and encounters


@simple_effect.register
def _move(move: e.Move, context: Context) -> str:
    if move.to in _MOVES:
        return _MOVES[move.to](you=context.you)
    return context.say("{you:move} to {place:the}", place=context.place(move.to))


@simple_effect.register
def _encounter(encounter: e.Encounter, context: Context) -> str:
    if encounter.cards == 1:
        return context.say("{you:have} a new encounter")
    return context.say(
        "{you:have} a new encounter, drawing {count} cards and picking one", count=encounter.cards
    )


@simple_effect.register
def _visit(visit: e.Visit, context: Context) -> str:
    world = context.piece(visit.world)
    return context.say(
        "{you:have} one encounter in {world:the} and come straight back", world=world
    )


# The town


def _monsters(count: int) -> str:
    return say_count(count, "{count} monster", "{count} monsters")


@simple_effect.register
def _gate_appears(gate: e.GateAppears, context: Context) -> str:
    if not gate.monsters:
        return context.say("{you:open} a gate where you are, with no monster")
    return context.say(
        "{you:open} a gate where you are, with {monsters}", monsters=_monsters(gate.monsters)
    )


@simple_effect.register
def _release_monsters(release: e.ReleaseMonsters, context: Context) -> str:
    monsters, place = _monsters(release.count), context.place(release.place)
    return context.say(
        "{you:put} {monsters} from the cup {place:at}", monsters=monsters, place=place
    )


@simple_effect.register
def _release_trophies(release: e.ReleaseTrophies, context: Context) -> str:
    monster, place = context.piece(release.monster), context.place(release.place)
    return context.say(
        "{you:bring} every {monster} trophy back to life {place:at}", monster=monster, place=place
    )


@simple_effect.register
def _release_rumor_monsters(release: e.ReleaseRumorMonsters, context: Context) -> str:
    place = context.place(release.place)
    return context.say("{you:move} the monsters on the rumor to {place:the}", place=place)


@simple_effect.register
def _terror(terror: e.Terror, context: Context) -> str:
    if terror.points == "max":
        return context.say("{you:raise} the terror level to {level}", level=MAX_TERROR)
    return context.say("{you:raise} the terror level by {points}", points=terror.points)


@simple_effect.register
def _doom(doom: e.Doom, context: Context) -> str:
    said = Message("{you:remove} {tokens}") if doom.tokens < 0 else Message("{you:add} {tokens}")
    moved = say_count(abs(doom.tokens), "{count} doom token", "{count} doom tokens")
    return said(you=context.you, tokens=moved)


@simple_effect.register
def _add_to_rumor(add: e.AddToRumor, context: Context) -> str:
    change = add.counter.times if isinstance(add.counter, Result) else add.counter
    size = per(str(abs(change)), context) if isinstance(add.counter, Result) else abs(change)
    if change < 0:
        counter = context.say("{you:lower} the rumor's counter by {size}", size=size)
    else:
        counter = context.say("{you:raise} the rumor's counter by {size}", size=size)
    monsters = context.say(
        "{you:put} {monsters} from the cup on the rumor", monsters=_monsters(add.monsters)
    )
    return listed([counter if change or not add.monsters else "", monsters if add.monsters else ""])
